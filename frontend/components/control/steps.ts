import type { SliderNode } from "../../generated/components";

type Range = Pick<SliderNode, "min" | "max" | "step">;

/** A remote crosses any range in about so many presses. */
const PRESSES = 20;

export function snapped(value: number, { min, max, step }: Range): number {
  if (value >= max) return max;
  const onStep = min + Math.round((value - min) / step) * step;
  return Math.min(Math.max(Number(onStep.toFixed(8)), min), max);
}

/** The next step up or down, also from a value between two. */
export function stepped(value: number, direction: number, range: Range, stride = 1): number {
  const position = (value - range.min) / range.step;
  // A fan reports a third as 33.
  const isOnStep = Math.abs(position - Math.round(position)) < 0.05;
  const nearest = direction > 0 ? Math.floor(position) : Math.ceil(position);
  const from = isOnStep ? Math.round(position) : nearest;
  return snapped(range.min + (from + direction * stride) * range.step, range);
}

export function strideOf({ min, max, step }: Range): number {
  return Math.max(Math.round((max - min) / step / PRESSES), 1);
}

/** From 0 to 1. */
export function shareOf(value: number | null, { min, max }: Range): number {
  if (value === null || max <= min) return 0;
  return Math.min(Math.max((value - min) / (max - min), 0), 1);
}

/** As many as its steps need, unless they are endless, as thirds are. */
export function decimalsOf({ min, step }: Range, value: number | null): number {
  const needed = (number: number) =>
    [0, 1, 2, 3, 4].find((count) => Number(number.toFixed(count)) === number);
  const ofSteps = Math.max(needed(step) ?? 0, needed(min) ?? 0);
  return Math.max(ofSteps, Math.min(needed(value ?? 0) ?? 0, 1));
}
