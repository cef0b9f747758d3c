import type { TodoNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { usePresentation } from "../../layout/presentation-context";
import { ANY } from "../../layout/shape";
import { useLocale } from "../../locale/context";
import { Entries } from "../../widgets/entries";
import { Icon, SHAPES } from "../../widgets/icon";
import { Pressable } from "../../widgets/pressable";
import { AddItem } from "./add-item";
import { Item } from "./item";
import "./style.css";

function Todo({ node }: NodeProps<TodoNode>) {
  const { words, format } = useLocale();
  const { openDialog } = usePresentation();
  const { items, more } = node;
  const openCount = (items ?? []).filter((item) => !item.done).length + more;
  const count = openCount > 0 && <span class="caption">{format.number(openCount)}</span>;
  return (
    <>
      <Entries title={format.value(node.label)} aside={count} more={more}>
        {!items?.length && <p class="caption">{items ? words.allDone : words.unavailable}</p>}
        <Pressable does={[node.label]}>
          {items?.map((item) => (
            <Item key={item.uid} node={node} item={item} />
          ))}
        </Pressable>
      </Entries>
      {node.extendable && (
        <button type="button" class="add-item" onClick={() => openDialog(node, null)}>
          <Icon path={SHAPES.plus} />
          {words.addItem}
        </button>
      )}
    </>
  );
}

export const todo: Definition<TodoNode> = {
  View: Todo,
  Dialog: AddItem,
  shape: () => ({ narrowest: 12, tallest: ANY, aspect: ANY }),
};
