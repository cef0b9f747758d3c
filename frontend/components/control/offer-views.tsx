// Each kind of offer, as the details and the full-screen player show it.
import { useRef } from "preact/hooks";
import type {
  AnyOfferNode,
  ControlNode,
  Option,
  OptionsNode,
  SliderNode,
  SwitchNode,
} from "../../generated/components";
import { useDrag } from "../../input/drag";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import "../../widgets/knob.css";
import "../../widgets/plain-control.css";
import { Amount, filledTo } from "./amount";
import { Key } from "./key";
import { useOperate } from "./operate";
import { asSlider } from "./slider-role";
import { shareOf } from "./steps";
import { useSliding } from "./use-sliding";
import "./offer-views.css";

interface Props<Offer> {
  node: ControlNode;
  offer: Offer;
}

export function SliderView({ node, offer }: Props<SliderNode>) {
  const { words } = useLocale();
  const sliding = useSliding(node, offer);
  const { value, status, drag } = sliding;
  const track = useRef<HTMLDivElement>(null);
  useDrag(track, drag);
  return (
    <div class={`offer slider-${offer.name}`}>
      <div class="offer-name">
        <span class="caption">{words[offer.name]}</span>
        <span class={status === "unsent" ? "refused" : undefined}>
          {status === "unsent" ? words.notDone : <Amount offer={offer} value={value} />}
        </span>
      </div>
      <div
        ref={track}
        class={classes("rail", status === "sending" && status)}
        {...asSlider(offer, sliding, words[offer.name], true)}
      >
        {value !== null && <div class="tinted edged" style={filledTo(shareOf(value, offer))} />}
      </div>
    </div>
  );
}

function SwitchView({ node, offer }: Props<SwitchNode>) {
  const { words } = useLocale();
  const { status, operate } = useOperate(node);
  return (
    <button
      type="button"
      role="switch"
      aria-checked={offer.on === true}
      class={`offer plain ${status}`}
      onClick={() => operate(offer, !offer.on)}
    >
      <span class="label">{words[offer.name]}</span>
      <span class={offer.on === null ? "knob undecided" : "knob"} />
      <span class="feedback">{status === "unsent" && words.notDone}</span>
    </button>
  );
}

function OptionView({ node, offer, option }: Props<OptionsNode> & { option: Option }) {
  const { words, format } = useLocale();
  const { status, operate } = useOperate(node);
  return (
    <button
      type="button"
      aria-pressed={option.value === offer.value}
      data-start={offer.name === "option" && option.value === offer.value ? "" : undefined}
      class={`key worded ${status}`}
      onClick={() => operate(offer, option.value)}
    >
      {format.value(option.label)}
      {status === "unsent" && <span class="feedback">{words.notDone}</span>}
    </button>
  );
}

function OptionsView({ node, offer }: Props<OptionsNode>) {
  const { words } = useLocale();
  return (
    <fieldset class="offer">
      {offer.name !== "option" && <legend class="caption">{words[offer.name]}</legend>}
      {offer.options.map((option) => (
        <OptionView key={option.value} node={node} offer={offer} option={option} />
      ))}
    </fieldset>
  );
}

export function OfferView({ node, offer }: Props<AnyOfferNode>) {
  if (offer.kind === "slider") return <SliderView node={node} offer={offer} />;
  if (offer.kind === "switch") return <SwitchView node={node} offer={offer} />;
  if (offer.kind === "options") return <OptionsView node={node} offer={offer} />;
  return <Key node={node} offer={offer} isWorded />;
}
