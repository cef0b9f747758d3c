import type { ClockNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { CurrentTime } from "../../widgets/current-time";
import "./style.css";

function Clock({ node }: NodeProps<ClockNode>) {
  return <CurrentTime timeZone={node.time_zone} withDate={node.date} withSeconds={node.seconds} />;
}

export const clock: Definition<ClockNode> = { View: Clock };
