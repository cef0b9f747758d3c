import { useLayoutEffect, useRef } from "preact/hooks";
import { useDisplay } from "../store/context";
import { isRinging } from "../store/state";
import { drawnIn } from "./drawn";

/** For a dialog of the page's own, which ends when anything arrives or rings. Says if it has. */
export function useGivingWay(close: () => void, isNeedless = false): boolean {
  const { state } = useDisplay();
  const { full, banner, corner } = drawnIn(state);
  const latest = Math.max(...[full, banner, corner].map((one) => one?.arrival ?? 0));
  const covered = useRef(latest).current;
  const isOver = latest > covered || isRinging(state) || isNeedless;
  // Not while the page is being drawn, which a change of the store would start again.
  useLayoutEffect(() => void (isOver && setTimeout(close)), [isOver]);
  return isOver;
}
