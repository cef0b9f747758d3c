import { useEffect, useRef, useState } from "preact/hooks";
import type { PagesNode } from "../../generated/components";
import { useDrag } from "../../input/drag";
import { takeAsPress } from "../../input/hooks";
import { usePresentation } from "../../layout/presentation-context";
import { viewport } from "../../layout/viewport";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import { Icon, SHAPES } from "../../widgets/icon";
import { useSend, useStatus } from "../../widgets/use-press";
import "./style.css";

/** The share of the screen's width that a swipe covers at least. */
const SWIPE = 0.08;
const FEW = 3;
/** A page comes sooner than this, unless the network is slow. Until then, marking it only costs. */
const SLOW_MS = 150;

/** The server sends only the open page, so turning one asks it for the next. */
export function Tabs({ node }: { node: PagesNode }) {
  const { words, format } = useLocale();
  const { frame } = usePresentation();
  const send = useSend();
  const [status, setStatus] = useStatus();
  const [marked, setMarked] = useState<string>();
  const slowTimer = useRef(0);
  useEffect(() => () => clearTimeout(slowTimer.current), []);

  const pages = node.children.filter((child) => child.type === "page");
  const turnTo = (key: string) => {
    const mark = (next: typeof status) => {
      setMarked(key);
      setStatus(next);
    };
    clearTimeout(slowTimer.current);
    const timer = setTimeout(() => mark("sending"), SLOW_MS);
    slowTimer.current = timer;
    send({ type: "turn", key }).then(({ accepted }) => {
      clearTimeout(timer);
      if (slowTimer.current !== timer) return;
      if (accepted) setStatus("ready");
      else mark("unsent");
    });
  };

  useDrag(frame, {
    end(travel) {
      const next = pages[pages.findIndex((page) => page.open) - Math.sign(travel)];
      if (next && Math.abs(travel) > SWIPE * viewport.width) turnTo(next.key);
    },
  });

  if (pages.length < 2) return null;
  return (
    <div class={pages.length > FEW ? "tabs many" : "tabs"} role="tablist">
      {pages.map(({ key, title, icon, open }) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={Boolean(open)}
          aria-label={format.value(title)}
          class={classes(icon ? "has-icon" : undefined, key === marked && status)}
          // A page does nothing to the house, so it need not wait for the finger to lift.
          onTouchStart={(touch) => takeAsPress(touch) && turnTo(key)}
          onClick={() => turnTo(key)}
        >
          <Icon path={icon} />
          <span>{format.value(title)}</span>
          {key === marked && status === "unsent" && (
            <span class="feedback" role="alert" aria-label={words.notDone}>
              <Icon path={SHAPES.cross} />
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
