import { Component } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useLocale } from "../locale/context";
import type { Verdict } from "../store/actions";
import { type Display, DisplayContext, useDisplay } from "../store/context";
import type { OpenPresentation } from "../store/presentations";
import { Icon, SHAPES } from "../widgets/icon";
import { confirmPaint } from "./confirm-paint";
import { Frame, type FrameProps } from "./frame";
import { NodeView } from "./node";
import { PresentationContext, type PresentationScope } from "./presentation-context";
import { ownsScreen } from "./tree";
import { useDialog } from "./use-dialog";
import { usableWidth } from "./viewport";

const STAGES = { full: "stage", idle: "stage", banner: "stage on-top", corner: "stage in-corner" };

type Props = Omit<FrameProps, "sheet">;

/** The error boundary: content that cannot be drawn is reported, and taken off the screen. */
export class Presentation extends Component<Props> {
  static override contextType = DisplayContext;
  declare context: Display;
  private brokenSerial?: number;

  override componentDidCatch(error: unknown): void {
    const { presentation } = this.props;
    console.warn("Content could not be shown", error);
    this.brokenSerial = presentation.serial;
    this.setState({}, () =>
      this.context.actions.acknowledge(presentation, { status: "failed", reason: "render_error" }),
    );
  }

  private readonly acknowledge = (presentation: OpenPresentation, verdict: Verdict) => {
    if (presentation.serial === this.brokenSerial) return;
    this.context.actions.acknowledge(presentation, verdict);
  };

  render() {
    if (this.props.presentation.serial === this.brokenSerial) return null;
    return <Content {...this.props} acknowledge={this.acknowledge} />;
  }
}

interface ContentProps extends Props {
  acknowledge(presentation: OpenPresentation, verdict: Verdict): void;
}

/** Draws the document, and tells the server once it has been painted. */
function Content({ acknowledge, ...props }: ContentProps) {
  const { presentation } = props;
  const { presentation_id: id, document, serial, arrival } = presentation;
  const { actions } = useDisplay();
  const { id: localeId, words } = useLocale();
  const root = useRef<HTMLDivElement>(null);
  const seen = useRef(presentation);
  seen.current = presentation;
  const frame = useRef<HTMLElement>(null);
  const { dialog, openDialog } = useDialog(presentation);
  const scope = useMemo<PresentationScope>(
    () => ({ arrival, seen, frame, openDialog, fitListeners: new Set() }),
    [arrival],
  );

  useLayoutEffect(() => {
    // What has no id is the display's own, and the server does not know of it.
    if (!id || !root.current) return;
    return confirmPaint(presentation, root.current, {
      decided: (verdict) => acknowledge(presentation, verdict),
      delayed: (keys) => actions.reportLoading(presentation, keys),
    });
  }, [serial, localeId]);

  const [first] = document;
  return (
    <PresentationContext.Provider value={scope}>
      <div class={STAGES[presentation.layout]}>
        {first && ownsScreen(document) ? (
          // With no key, one such screen takes over from another unseen.
          <div ref={root}>
            <NodeView node={first} width={usableWidth()} />
          </div>
        ) : (
          <Frame key={`${id} ${localeId}`} {...props} sheet={root} />
        )}
        {presentation.layout === "corner" && (
          <button
            type="button"
            class="round"
            aria-label={words.close}
            onClick={() => actions.dismiss(presentation)}
          >
            <Icon path={SHAPES.cross} />
          </button>
        )}
        {dialog}
      </div>
    </PresentationContext.Provider>
  );
}
