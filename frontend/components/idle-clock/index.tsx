import type { IdleClockNode } from "../../generated/components";
import { holdPresses } from "../../input/guard";
import { useRecently } from "../../input/hooks";
import type { Definition, NodeProps } from "../../layout/definitions";
import { NodeView } from "../../layout/node";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { newest } from "../../store/presentations";
import { CurrentTime } from "../../widgets/current-time";
import { Icon, SHAPES } from "../../widgets/icon";
import { LanguagePicker } from "../../widgets/language-picker";
import { useCrowd } from "../badge/crowd";
import "./style.css";

const PICKER_MS = 10_000;

/** A calm clock. A touch or key brings up alarms, the display's name and the languages. */
function IdleClock({ node, width }: NodeProps<IdleClockNode>) {
  const { state, actions } = useDisplay();
  const { words } = useLocale();
  const { presentations, settings } = state;
  // Under a banner or a corner's question, a touch or key is meant for that.
  const isCovered = Boolean(
    newest(presentations, "banner") || newest(presentations, "corner")?.asks,
  );
  const isForTheClock = ({ target }: Event) =>
    !isCovered && !(target instanceof Element && target.closest(".dock, .dialog, .in-corner"));
  const wasTouched = useRecently(isForTheClock, PICKER_MS, isCovered);
  const { isCrowded, drawn } = useCrowd(node.children);
  return (
    <div class="screen idle">
      <div class={isCrowded ? "face crowded" : "face"}>
        <CurrentTime withDate alarm="if-set" />
        {drawn((child) => (
          <NodeView key={child.key} node={child} width={width} />
        ))}
      </div>
      {wasTouched && (
        <footer ref={holdPresses}>
          <p class="caption">{[settings?.name, settings?.room].filter(Boolean).join(" · ")}</p>
          <LanguagePicker />
        </footer>
      )}
      {wasTouched && (
        <button
          type="button"
          class="to-alarms"
          ref={holdPresses}
          onClick={() => actions.openPage("alarms")}
        >
          <Icon path={SHAPES.alarm} />
          {words.alarms}
        </button>
      )}
    </div>
  );
}

export const idleClock: Definition<IdleClockNode> = { View: IdleClock };
