import { useLayoutEffect, useState } from "preact/hooks";
import { useInput, useRecently } from "../../input/hooks";
import { useLocale } from "../../locale/context";
import { Icon } from "../../widgets/icon";
import "./style.css";

const OFFERED_MS = 5_000;
/** Enter, space, and play/pause on a keyboard and on Samsung's remotes. */
const TOGGLES = [13, 32, 179, 10252];
const CHANGES = ["play", "pause"];
const PLAY_ICON = "M8 5v14l11-7z";
const PAUSE_ICON = "M6 5h4v14H6zm8 0h4v14h-4z";

/** The speaker hears of it from the element, as of any pause that the device makes. */
export function PauseKey({ video }: { video: HTMLVideoElement }) {
  const { words } = useLocale();
  const wasTouched = useRecently(({ type }) => type === "click", OFFERED_MS);
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const follow = () => redraw({});
    for (const type of CHANGES) video.addEventListener(type, follow);
    return () => {
      for (const type of CHANGES) video.removeEventListener(type, follow);
    };
  }, [video]);
  const toggle = () => (video.paused ? video.play()?.catch(() => {}) : video.pause());
  useInput((event) => {
    const isFree = event.target === document.body && !document.querySelector(".asks");
    if (isFree && TOGGLES.includes((event as KeyboardEvent).keyCode)) toggle();
  });
  if (!wasTouched && !video.paused) return null;
  return (
    <button
      type="button"
      class="round pause-key"
      aria-label={video.paused ? words.resume : words.pause}
      onClick={toggle}
    >
      <Icon path={video.paused ? PLAY_ICON : PAUSE_ICON} />
    </button>
  );
}
