import type { CardNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { stackLines } from "../../layout/lines";
import { Nodes } from "../../layout/node";
import { useLocale } from "../../locale/context";
import "./style.css";

/** In rem. */
const PADDING = 2;

function Card({ node, width }: NodeProps<CardNode>) {
  const { format } = useLocale();
  return (
    <>
      {node.title !== undefined && <h3 class="caption">{format.value(node.title)}</h3>}
      <Nodes nodes={node.children} width={width - PADDING} />
    </>
  );
}

export const card: Definition<CardNode> = {
  View: Card,
  lines: (node, width) => stackLines(node.children, width - PADDING),
};
