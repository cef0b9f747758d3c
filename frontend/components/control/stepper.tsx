import type { ControlNode, SliderNode } from "../../generated/components";
import { useRefitOn } from "../../layout/refit";
import { useLocale } from "../../locale/context";
import { Icon, SHAPES } from "../../widgets/icon";
import { Amount } from "./amount";
import { asSlider } from "./slider-role";
import { useSliding } from "./use-sliding";

/** A value between a minus and a plus. */
export function Stepper({ node, offer }: { node: ControlNode; offer: SliderNode }) {
  const { words, format } = useLocale();
  const sliding = useSliding(node, offer);
  const { value, status, step } = sliding;
  useRefitOn(`${value}`.length);
  const label = format.value(node.label);
  const name = node.steppers.length > 1 ? `${label}: ${words[offer.name]}` : label;
  const button = (direction: number, word: string, icon: string) => (
    <button
      type="button"
      class="key round"
      aria-label={`${word}: ${name}`}
      onClick={() => step(direction)}
    >
      <Icon path={icon} />
    </button>
  );
  return (
    <div class={`stepper ${offer.name}`}>
      {button(-1, words.decrease, SHAPES.minus)}
      <span class={`target unbroken ${status}`} {...asSlider(offer, sliding, name)}>
        <Amount offer={offer} value={value} />
        {status === "unsent" && <span class="feedback">{words.notDone}</span>}
      </span>
      {button(1, words.increase, SHAPES.plus)}
    </div>
  );
}
