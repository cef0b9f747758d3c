import type { SliderNode } from "../../generated/components";
import type { Sliding } from "./use-sliding";

/** What makes an element a slider. A rail is nothing else, so a remote stops at it and a tap sets it. */
export function asSlider(offer: SliderNode, sliding: Sliding, label: string, isRail = false) {
  return {
    role: "slider",
    tabIndex: isRail ? 0 : -1,
    "aria-label": label,
    "aria-valuemin": offer.min,
    "aria-valuemax": offer.max,
    "aria-valuenow": sliding.value ?? offer.min,
    onKeyDown: sliding.onKeyDown,
    onClick: isRail ? sliding.onClick : undefined,
  } as const;
}
