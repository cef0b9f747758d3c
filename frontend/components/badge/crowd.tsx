import type { JSX } from "preact";
import type { Node } from "../../generated/components";
import { useLocale } from "../../locale/context";
import { withCount } from "../../locale/words";
import { Pill } from "../../widgets/pill";

const FEW = 2;
const MOST_NAMED = 4;

/** With many warnings, the first have only their names, and the rest are counted. Errors all stay. */
export function useCrowd(nodes: Node[]) {
  const { words } = useLocale();
  const warnings = nodes.filter((node) => node.type === "badge" && node.level === "warning");
  const counted = warnings.length > MOST_NAMED + 1 ? warnings.slice(MOST_NAMED) : [];
  const [first] = counted;
  return {
    isCrowded: warnings.length > FEW,
    /** What to draw of each node, given how it is drawn otherwise. */
    drawn: (draw: (node: Node) => JSX.Element) =>
      nodes.map((node) => {
        if (!counted.includes(node)) return draw(node);
        if (node !== first) return null;
        return (
          <div key="more" class="node">
            <Pill
              icon={null}
              level="warning"
              text={withCount(words.more, counted.length)}
              details={[]}
            />
          </div>
        );
      }),
  };
}
