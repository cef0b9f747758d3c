import { useRef } from "preact/hooks";
import type { SliderNode } from "../../generated/components";
import { useDrag } from "../../input/drag";
import { usePresentation } from "../../layout/presentation-context";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import { coloured } from "../../widgets/colour";
import { Icon, SHAPES } from "../../widgets/icon";
import { Amount, filledTo } from "./amount";
import { Key } from "./key";
import { type OfferedNode, useOperate } from "./operate";
import { asSlider } from "./slider-role";
import { useStateLine } from "./state-line";
import { Stepper } from "./stepper";
import { shareOf } from "./steps";
import { useSliding } from "./use-sliding";

/** Stands in where there is nothing to drag, as a hook cannot be left out. */
const NO_SLIDER: SliderNode = {
  kind: "slider",
  name: "value",
  value: null,
  min: 0,
  max: 0,
  step: 1,
};

/** A tap does the plain thing, a drag sets the level, and the rest is in the details. */
export function Tile({ node }: { node: OfferedNode }) {
  const { words, format } = useLocale();
  const { openDialog } = usePresentation();
  const { status: tapStatus, operate } = useOperate(node);
  const { tap, drag, keys, steppers, colour } = node;
  const sliding = useSliding(node, drag ?? NO_SLIDER);
  const element = useRef<HTMLDivElement>(null);
  useDrag(element, drag ? sliding.drag : undefined);

  const label = format.value(node.label);
  const stateLine = useStateLine(node);
  const hasDetails = Boolean(drag) || node.details.length + steppers.length > 0;
  const showDetails = () => openDialog(node, null);
  const isSwitch = tap?.kind === "switch";
  const status = tapStatus === "ready" ? sliding.status : tapStatus;
  const isFilled = !drag || (sliding.value === null && colour !== null);
  const share = isFilled ? Number(colour !== null) : shareOf(sliding.value, drag);

  return (
    <div
      ref={element}
      onClickCapture={sliding.isWished ? sliding.abandon : undefined}
      class={classes(
        "device",
        `as-${node.shape}`,
        !node.available && "absent",
        share > 0 && "lit",
        status === "sending" && status,
      )}
      style={coloured(colour ?? (sliding.isWished ? "amber" : null))}
    >
      <div class="level" {...(drag && asSlider(drag, sliding, label))}>
        {share > 0 && (
          <div class={classes("tinted", share < 1 && "edged")} style={filledTo(share)} />
        )}
      </div>
      {(tap || hasDetails) && (
        <button
          type="button"
          class="whole"
          {...(isSwitch && { role: "switch", "aria-checked": tap.on === true })}
          aria-haspopup={tap ? undefined : "dialog"}
          aria-label={label}
          onClick={tap ? () => operate(tap, isSwitch ? !tap.on : undefined) : showDetails}
        />
      )}
      <div class="top">
        <Icon path={tapStatus === "sent" && !isSwitch ? SHAPES.check : node.icon} />
        {keys.length > 0 && (
          <span class="keys">
            {keys.map((offer, index) => (
              <Key key={index} node={node} offer={offer} />
            ))}
          </span>
        )}
        {hasDetails && tap && (
          <button
            type="button"
            class="key round faint"
            aria-label={`${words.details}: ${label}`}
            aria-haspopup="dialog"
            onClick={showDetails}
          >
            <Icon path={SHAPES.dots} />
          </button>
        )}
        {hasDetails && !tap && !keys.length && <Icon path={SHAPES.dots} />}
      </div>
      <div class="names">
        <div class="name">{label}</div>
        {status === "unsent" ? (
          <div class="state refused" role="alert">
            {words.notDone}
          </div>
        ) : (
          <div class="state">
            {drag && sliding.isWished ? <Amount offer={drag} value={sliding.value} /> : stateLine}
          </div>
        )}
      </div>
      {!tap && keys.length > 0 && node.details.length > 0 && (
        <span class="hint">
          <Icon path={SHAPES.dots} />
        </span>
      )}
      {steppers.map((offer) => (
        <Stepper key={offer.name} node={node} offer={offer} />
      ))}
    </div>
  );
}
