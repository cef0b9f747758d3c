import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FilmNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { type Loading, loadingMarks } from "../../layout/loading";
import { filmScreen, hasNoPicture } from "../../widgets/film-screen";
import { PauseKey } from "./pause-key";
import "../../widgets/picture.css";

const EVENTS = ["emptied", "loadeddata", "error", "play", "pause"];

function loadingOf(video: HTMLVideoElement): Loading {
  if (hasNoPicture(video)) return "missing";
  return video.readyState >= video.HAVE_CURRENT_DATA ? "loaded" : "pending";
}

/** It only gives the speaker's film a place. The sound feature plays it. */
function Film({ node }: NodeProps<FilmNode>) {
  const box = useRef<HTMLSpanElement>(null);
  const video = filmScreen();
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const follow = () => redraw({});
    box.current?.appendChild(video);
    for (const type of EVENTS) video.addEventListener(type, follow);
    return () => {
      for (const type of EVENTS) video.removeEventListener(type, follow);
      video.remove();
    };
  }, [video]);
  const loading = loadingOf(video);
  return (
    <>
      <span ref={box} class="picture contain" {...loadingMarks(node.key, loading)} />
      {loading === "loaded" && <PauseKey video={video} />}
    </>
  );
}

export const film: Definition<FilmNode> = { View: Film, shape: () => ({ aspect: 9 / 16 }) };
