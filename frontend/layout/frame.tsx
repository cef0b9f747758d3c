import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { holdMovedControls } from "../input/movement";
import { useLocale } from "../locale/context";
import { withCount } from "../locale/words";
import type { OpenPresentation } from "../store/presentations";
import { classes } from "../widgets/classes";
import { Nothing } from "../widgets/nothing";
import { AutoScroller } from "./auto-scroll";
import { definitionOf } from "./definitions";
import { Fitter } from "./fitter";
import { Nodes } from "./node";
import { usePresentation } from "./presentation-context";
import { refitFrames, refitListeners } from "./refit";
import { scrollersIn } from "./scrollers";
import { allNodes, bleeds, traitsOf } from "./tree";
import { isSmall, usableWidth, viewport } from "./viewport";

const BOXES = { full: "full", idle: "full", banner: "banner", corner: "inset" };

export interface FrameProps {
  presentation: OpenPresentation;
  /** Notifications that wait behind it. */
  waitingCount?: number;
  /** It is a banner or a corner, and the keys are meant for something else. */
  yields?: boolean;
  /** Gets the element that holds the nodes, and scrolls inside the frame. */
  sheet: RefObject<HTMLDivElement>;
}

/** The full screen, or the box of a banner or corner, with the document fitted into it. */
export function Frame({ presentation, waitingCount = 0, yields, sheet }: FrameProps) {
  const { document: nodes, layout, revision, serial, arrival } = presentation;
  const { words } = useLocale();
  const { fitListeners, frame } = usePresentation();
  const isBanner = layout === "banner";
  const everyNode = useMemo(() => allNodes(nodes), [nodes]);
  const page = everyNode.find((node) => "open" in node)?.key;
  const fitter = useMemo(() => new Fitter(), []);
  const scroller = useMemo(() => new AutoScroller(), [arrival]);

  const layOut = useRef(() => {});
  layOut.current = () => {
    if (!frame.current || !sheet.current) return;
    fitter.refit(frame.current, sheet.current, layout, nodes, revision);
    // Controls that hang on a wall all day must be where they were.
    const staysPut = layout === "idle" && everyNode.some((node) => traitsOf(node).flows);
    scroller.watch([...(staysPut ? [] : [frame.current]), ...scrollersIn(sheet.current)]);
    for (const listener of fitListeners) listener();
    holdMovedControls(sheet.current);
  };

  const shown = useRef(`${arrival} ${page}`);
  useLayoutEffect(() => {
    layOut.current();
    if (shown.current !== `${arrival} ${page}` && frame.current && sheet.current) {
      shown.current = `${arrival} ${page}`;
      for (const box of [frame.current, ...scrollersIn(sheet.current)]) box.scrollTop = 0;
    }
    // What it takes of the screen, the content below it loses.
    if (isBanner) refitFrames();
  }, [serial, nodes, viewport.width, viewport.height, waitingCount]);

  useLayoutEffect(() => {
    if (isBanner) return;
    const listener = () => layOut.current();
    refitListeners.add(listener);
    return () => void refitListeners.delete(listener);
  }, [isBanner]);
  useLayoutEffect(() => () => scroller.stop(), [scroller]);

  const waiting = waitingCount === 1 ? words.waitingOne : words.waitingMany;
  const bars = everyNode.map((node) => {
    const { Bar } = definitionOf(node);
    return Bar && <Bar key={node.key} node={node} />;
  });
  return (
    <>
      <div class={classes("place", bars.some(Boolean) && "over-bar")}>
        <section
          ref={frame}
          class={classes(
            "presentation",
            BOXES[layout],
            !isBanner && bleeds(nodes) && "bleed",
            presentation.asks && "asks",
            yields && "yields",
          )}
          role={isSmall(layout) ? "status" : undefined}
        >
          <div ref={sheet} class="sheet">
            {nodes.length ? <Nodes nodes={nodes} width={usableWidth(layout)} /> : <Nothing />}
            {waitingCount > 0 && <p class="caption waiting">{withCount(waiting, waitingCount)}</p>}
          </div>
        </section>
      </div>
      {bars.filter(Boolean)}
    </>
  );
}
