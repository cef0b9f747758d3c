import { ownsScreen } from "../layout/tree";
import { newest, type OpenPresentation } from "../store/presentations";
import type { State } from "../store/state";
import { LOCAL_IDLE } from "./local-idle";

interface Drawn {
  full: OpenPresentation | undefined;
  banner: OpenPresentation | undefined;
  /** What has the screen, under any banner. */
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
  return { full, banner: newest(presentations, "banner"), base, content };
}
