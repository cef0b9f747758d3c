import { ownsScreen } from "../layout/tree";
import { newest, type OpenPresentation } from "../store/presentations";
import type { State } from "../store/state";
import { LOCAL_IDLE } from "./local-idle";

const PRIORITIES = ["low", "normal", "high"];

interface Drawn {
  full: OpenPresentation | undefined;
  banner: OpenPresentation | undefined;
  corner: OpenPresentation | undefined;
  /** What has the screen, under any banner or corner. */
  base: OpenPresentation;
  /** The same, unless it is the clock or the photo frame. */
  content: OpenPresentation | undefined;
}

export function drawnIn({ presentations }: State): Drawn {
  const full = newest(presentations, "full");
  const idle = newest(presentations, "idle");
  // While all of an idle screen is hidden, the clock stands in.
  const base = full ?? (idle?.document.length ? idle : LOCAL_IDLE);
  const content = ownsScreen(base.document) ? undefined : base;
  const banner = newest(presentations, "banner");
  return { full, banner, corner: newest(presentations, "corner"), base, content };
}

/** What Back and the arrows are for: the highest priority, and then what lies on top. */
export function topOf({ full, banner, corner }: Drawn): OpenPresentation | undefined {
  // A camera may hang in the corner all day, and must not take the keys from a question.
  const order = full?.asks && !corner?.asks ? [banner, full, corner] : [banner, corner, full];
  const rank = (one?: OpenPresentation) => (one ? PRIORITIES.indexOf(one.priority) : -1);
  return order.reduce((top, one) => (rank(one) > rank(top) ? one : top));
}

/** Whether keys are meant for a banner or a corner, and not for the screen under it. */
export function isBusyOnTop({ banner, corner }: Drawn): boolean {
  return Boolean(banner || corner?.asks);
}
