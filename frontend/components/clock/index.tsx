import type { ClockNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { CurrentTime } from "../../widgets/current-time";
import "./style.css";

function Clock({ node }: NodeProps<ClockNode>) {
  const { actions } = useDisplay();
  const { words } = useLocale();
  return (
    <>
      <CurrentTime
        timeZone={node.time_zone}
        withDate={node.date}
        withSeconds={node.seconds}
        alarm={node.alarms ? "always" : undefined}
      />
      {node.alarms && (
        <button
          type="button"
          class="whole opens-alarms"
          aria-label={words.alarms}
          onClick={() => actions.openPage("alarms")}
        />
      )}
    </>
  );
}

export const clock: Definition<ClockNode> = { View: Clock };
