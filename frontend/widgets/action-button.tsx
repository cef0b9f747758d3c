import type { Answer, IconPath, Value } from "../generated/protocol";
import { useLocale } from "../locale/context";
import { Icon, SHAPES } from "./icon";
import { Pressable } from "./pressable";
import { usePress } from "./use-press";

interface Props {
  label: Value;
  action: string;
  value?: Answer | undefined;
  icon?: IconPath | undefined;
}

/** Sends an interaction, and says for a moment whether it arrived. */
export function ActionButton(props: Props) {
  return (
    <Pressable does={[props.action, props.value]}>
      <Face {...props} />
    </Pressable>
  );
}

function Face({ label, action, value = null, icon }: Props) {
  const { words, format } = useLocale();
  const { status, press } = usePress();
  return (
    <button
      type="button"
      class={status}
      onClick={() => press({ type: "interaction", action, value })}
    >
      <Icon path={icon} />
      <span class="label">{format.value(label)}</span>
      <span class="feedback" role="status">
        {status === "sent" && <Icon path={SHAPES.check} />}
        {status === "unsent" && words.notSent}
      </span>
    </button>
  );
}
