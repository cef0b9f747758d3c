import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { holdMovedControls } from "../input/movement";
import { useLocale } from "../locale/context";
import { withCount } from "../locale/words";
import type { OpenPresentation } from "../store/presentations";
import { classes } from "../widgets/classes";
import { AutoScroller } from "./auto-scroll";
import { fit } from "./fit";
import { initialScale } from "./initial-scale";
import { usePresentation } from "./presentation-context";
import { bleeds } from "./tree";
import { viewport } from "./viewport";

export interface FrameProps {
  presentation: OpenPresentation;
  /** Pixels to leave free above it. */
  top?: number;
  /** Notifications that wait behind it. */
  waitingCount?: number;
  /** Learns where it ends, in pixels from the top of the screen. */
  onLayout?: ((bottom: number) => void) | undefined;
  /** Gets the element that holds the nodes, and scrolls inside the frame. */
  sheet: RefObject<HTMLDivElement>;
  children: ComponentChildren;
}

/** The full screen or the banner's box, with the type sized so that the content fits it. */
export function Frame(props: FrameProps) {
  const { presentation, top = 0, waitingCount = 0, onLayout, sheet } = props;
  const { document: nodes, layout, revision, serial, arrival } = presentation;
  const { words } = useLocale();
  const { fitListeners } = usePresentation();
  const frame = useRef<HTMLElement>(null);
  const scroller = useMemo(() => new AutoScroller(), []);
  const lastFit = useRef({ scale: 1, conditions: "", arrival });
  const conditions = [revision, viewport.width, viewport.height, top, waitingCount].join();

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    const last = lastFit.current;
    if (last.arrival !== arrival) {
      scroller.stop();
      frame.current.scrollTop = frame.current.scrollLeft = 0;
    }
    // A new frame is at its top, and asking it would cost a layout.
    const scrollTop = last.conditions ? frame.current.scrollTop : 0;
    // Live values only ever shrink the type, or it would twitch with every change.
    const isPatch = conditions === last.conditions;
    const letterCount = (sheet.current.textContent ?? "").length;
    const start = isPatch ? last.scale : initialScale(layout, nodes, letterCount);
    lastFit.current = { scale: fit(frame.current, sheet.current, start), conditions, arrival };
    if (frame.current.scrollTop !== scrollTop) frame.current.scrollTop = scrollTop;
    scroller.watch(frame.current);
    for (const listener of fitListeners) listener();
    holdMovedControls(sheet.current);
    onLayout?.(frame.current.offsetTop + frame.current.offsetHeight);
  }, [serial, nodes, conditions, onLayout]);

  useLayoutEffect(() => () => scroller.stop(), [scroller]);

  const isBanner = layout === "banner";
  const waiting = waitingCount === 1 ? words.waitingOne : words.waitingMany;
  return (
    <section
      ref={frame}
      class={classes(
        "presentation",
        isBanner ? "banner" : "full",
        !isBanner && bleeds(nodes) && "bleed",
        presentation.asks && "asks",
      )}
      style={top ? { top: `${top}px`, height: `calc(100% - ${top}px)` } : undefined}
      role={isBanner ? "status" : undefined}
    >
      <div ref={sheet} class="sheet">
        {props.children}
        {waitingCount > 0 && <p class="caption waiting">{withCount(waiting, waitingCount)}</p>}
      </div>
    </section>
  );
}
