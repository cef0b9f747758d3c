import { Component } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Held } from "../connection/presentations";
import type { Session } from "../connection/session";
import { holdMovedControls } from "../input/movement";
import { texts } from "../locale/language";
import { AutoScroller } from "./auto-scroll";
import { confirmPaint } from "./confirm";
import { fit, initialScale, usableWidth } from "./fit";
import { Nodes } from "./node";
import { type Stage, StageContext } from "./stage";
import { viewport } from "./viewport";

interface Props {
  held: Held;
  session: Session;
  /** Pixels to leave free above it. */
  top?: number;
  /** Notifications that wait behind it. */
  waiting?: number;
  /** Learns where it ends, in pixels from the top of the screen. */
  onLayout?: ((bottom: number) => void) | undefined;
}

/** The error boundary: content that cannot be drawn is reported, and taken off the screen. */
export class Presentation extends Component<Props, { broken?: Held }> {
  override componentDidCatch(error: unknown): void {
    const { held, session } = this.props;
    console.warn("Content could not be shown", error);
    held.isBroken = true;
    this.setState({ broken: held }, () =>
      session.acknowledge(held, { status: "failed", reason: "render_error" }),
    );
  }

  render() {
    return this.props.held.isBroken ? null : <Sheet {...this.props} />;
  }
}

function Sheet({ held, session, top = 0, waiting = 0, onLayout }: Props) {
  const frame = useRef<HTMLElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const scale = useRef({ value: 1, basis: "", of: 0 });
  const { presentation_id: presentationId, document: nodes, layout, revision, arrival } = held;
  const seen = useRef(held);
  seen.current = held;
  const stage = useMemo<Stage>(
    () => ({ session, presentationId, arrival, seen, fitListeners: new Set() }),
    [session, presentationId, arrival],
  );
  const scroller = useMemo(() => new AutoScroller(), []);
  // The next presentation takes over the frame, unless a scroll or a fling could carry over.
  const frameKey = useRef(0);
  if (scale.current.of !== arrival && scroller.isRunning) {
    scroller.stop();
    frameKey.current++;
  }
  const basis = `${presentationId} ${revision} ${viewport.width} ${viewport.height} ${top} ${waiting}`;

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    const isPatch = basis === scale.current.basis;
    const scrollTop = scale.current.of === arrival ? frame.current.scrollTop : 0;
    // Live values only ever shrink the type, or it would twitch with every change.
    const start = isPatch ? scale.current.value : initialScale(layout, nodes, sheet.current);
    scale.current = { value: fit(frame.current, sheet.current, start), basis, of: arrival };
    if (frame.current.scrollTop !== scrollTop) frame.current.scrollTop = scrollTop;
    scroller.watch(frame.current);
    for (const listener of stage.fitListeners) listener();
    holdMovedControls(sheet.current);
    onLayout?.(frame.current.offsetTop + frame.current.offsetHeight);
  }, [held, arrival, nodes, layout, basis, stage, scroller, onLayout]);

  useLayoutEffect(() => {
    if (!sheet.current) return;
    const { presentation_id, revision } = held;
    return confirmPaint(held, sheet.current, {
      decided: (verdict) => held.isBroken || session.acknowledge(held, verdict),
      delayed: (loading) => session.send({ type: "loading", presentation_id, revision, loading }),
    });
  }, [held, session]);

  useLayoutEffect(() => () => scroller.stop(), [scroller]);

  const only = nodes.length === 1 ? nodes[0]?.type : undefined;
  const bleeds = layout === "full" && (only === "camera" || only === "image");
  return (
    <section
      key={frameKey.current}
      ref={frame}
      class={`presentation ${layout}${bleeds ? " bleed" : ""}${held.asks ? " asks" : ""}`}
      style={top ? { top: `${top}px`, height: `calc(100% - ${top}px)` } : undefined}
      role={layout === "banner" ? "status" : undefined}
    >
      <div ref={sheet} class="sheet">
        <StageContext.Provider value={stage}>
          <Nodes nodes={nodes} width={usableWidth()} />
        </StageContext.Provider>
        {waiting > 0 && <p class="caption waiting">{texts.waiting(waiting)}</p>}
      </div>
    </section>
  );
}
