import { Component } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Held } from "../connection/presentations";
import type { Session } from "../connection/session";
import { AutoScroller } from "./auto-scroll";
import { confirmPaint } from "./confirm";
import { fit, initialScale, usableWidth } from "./fit";
import { Nodes } from "./node";
import { type Stage, StageContext } from "./stage";
import { viewport } from "./viewport";

interface Props {
  held: Held;
  session: Session;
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

function Sheet({ held, session }: Props) {
  const frame = useRef<HTMLElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const scale = useRef({ value: 1, basis: "", of: "" });
  const { presentation_id: presentationId, document: nodes, layout, revision } = held;
  const stage = useMemo<Stage>(
    () => ({ session, presentationId, fitListeners: new Set() }),
    [session, presentationId],
  );
  const scroller = useMemo(() => new AutoScroller(), []);
  // The next presentation takes over the frame, unless a scroll or a fling could carry over.
  const frameKey = useRef(0);
  if (scale.current.of !== presentationId && scroller.isRunning) {
    scroller.stop();
    frameKey.current++;
  }
  const basis = `${presentationId} ${revision} ${viewport.width} ${viewport.height}`;

  useLayoutEffect(() => {
    if (!frame.current || !sheet.current) return;
    const isPatch = basis === scale.current.basis;
    const isSame = scale.current.of === presentationId;
    const keepsPlace = isSame && (isPatch || held.update || held.restored);
    const scrollTop = keepsPlace ? frame.current.scrollTop : 0;
    // Live values only ever shrink the type, or it would twitch with every change.
    const start = isPatch ? scale.current.value : initialScale(layout, nodes, sheet.current);
    scale.current = { value: fit(frame.current, sheet.current, start), basis, of: presentationId };
    if (frame.current.scrollTop !== scrollTop) frame.current.scrollTop = scrollTop;
    scroller.watch(frame.current);
    for (const listener of stage.fitListeners) listener();
  }, [held, presentationId, nodes, layout, basis, stage, scroller]);

  useLayoutEffect(() => {
    if (!sheet.current) return;
    return confirmPaint(held, sheet.current, (verdict) => {
      if (!held.isBroken) session.acknowledge(held, verdict);
    });
  }, [held, session]);

  useLayoutEffect(() => () => scroller.stop(), [scroller]);

  const only = nodes.length === 1 ? nodes[0]?.type : undefined;
  const bleeds = layout === "full" && (only === "camera" || only === "image");
  return (
    <section
      key={frameKey.current}
      ref={frame}
      class={`presentation ${layout}${bleeds ? " bleed" : ""}`}
      role={layout === "banner" ? "status" : undefined}
    >
      <div ref={sheet} class="sheet">
        <StageContext.Provider value={stage}>
          <Nodes nodes={nodes} width={usableWidth()} />
        </StageContext.Provider>
      </div>
    </section>
  );
}
