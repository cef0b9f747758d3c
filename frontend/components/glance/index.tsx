import type { GlanceNode, Node } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { NodeView } from "../../layout/node";
import { usableWidth, viewport } from "../../layout/viewport";
import { classes } from "../../widgets/classes";
import { useCrowd } from "../badge/crowd";
import "./style.css";

/** In rem. From `BROAD` on, two things stand side by side in it. */
const NARROWEST = 12;
const BROAD = 27;

function Glance({ node, width }: NodeProps<GlanceNode>) {
  const badges = node.children.filter((child) => child.type === "badge");
  const others = node.children.filter((child) => child.type !== "badge");
  const isBroad = width >= BROAD && others.length === 2;
  const { isCrowded, drawn } = useCrowd(badges);
  const draw = (child: Node) => (
    <NodeView key={child.key} node={child} width={isBroad ? width / 2 : width} />
  );
  return (
    <>
      <div class={classes("headlines", isBroad && "broad", isCrowded && "crowded")}>
        {others.map(draw)}
      </div>
      {badges.length > 0 && (
        <div class={classes("badges", "scrolling", isCrowded && "crowded")} data-scrolls>
          {drawn(draw)}
        </div>
      )}
    </>
  );
}

export const glance: Definition<GlanceNode> = {
  View: Glance,
  // On an upright screen it stands above its neighbours.
  shape: () => ({ narrowest: viewport.height > viewport.width ? usableWidth() : NARROWEST }),
};
