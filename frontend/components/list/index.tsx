import type { ListNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Nothing } from "../../widgets/nothing";
import "../../widgets/prose.css";
import "./style.css";

function List({ node }: NodeProps<ListNode>) {
  const { format } = useLocale();
  if (!node.items.length) return <Nothing />;
  const Tag = node.ordered ? "ol" : "ul";
  return (
    <Tag data-scrolls>
      {node.items.map((item, index) => (
        <li key={index}>{format.value(item)}</li>
      ))}
    </Tag>
  );
}

export const list: Definition<ListNode> = { View: List };
