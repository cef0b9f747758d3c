import type { KvNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { useMeasurements } from "../../locale/use-measurements";
import { Nothing } from "../../widgets/nothing";
import { Unit } from "../../widgets/unit";
import "../../widgets/pair.css";
import "./style.css";

/** In rem. */
const PAIR_WIDTH = 22;

function Kv({ node, width }: NodeProps<KvNode>) {
  const { format } = useLocale();
  const word = useMeasurements(node.items);
  if (!node.items.length) return <Nothing />;
  // Two columns keep a label near its value on a wide screen.
  const isSplit = width > 2 * PAIR_WIDTH && node.items.length > 3;
  const half = isSplit ? Math.ceil(node.items.length / 2) : node.items.length;
  const columns = isSplit ? [node.items.slice(0, half), node.items.slice(half)] : [node.items];
  return (
    <div class="columns" data-scrolls>
      {columns.map((pairs, column) => (
        <dl key={column} data-fit>
          {pairs.map((pair, index) => {
            const { text, unit } = word(pair);
            return (
              <div key={index} class="pair">
                <dt>{format.value(pair.label)}</dt>
                <dd class={typeof pair.value === "number" ? "unbroken" : undefined}>
                  {text}
                  <Unit unit={unit} />
                </dd>
              </div>
            );
          })}
        </dl>
      ))}
    </div>
  );
}

export const kv: Definition<KvNode> = { View: Kv };
