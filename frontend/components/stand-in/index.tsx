import type { StandInNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";

function StandIn({ node }: NodeProps<StandInNode>) {
  const { words } = useLocale();
  return <p class="caption">{node.loading ? words.loading : words.unavailable}</p>;
}

export const standIn: Definition<StandInNode> = { View: StandIn };
