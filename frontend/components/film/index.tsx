import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { FilmNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { type Loading, loadingMarks } from "../../layout/loading";
import { filmScreen } from "../../widgets/film-screen";
import { pictureOf, watchPicture } from "../../widgets/video-picture";
import { PauseKey } from "./pause-key";
import "../../widgets/picture.css";

/** It only gives the speaker's film a place. The sound feature plays it. */
function Film({ node }: NodeProps<FilmNode>) {
  const box = useRef<HTMLSpanElement>(null);
  const video = filmScreen();
  const [, redraw] = useState({});
  const drawn = useRef<Loading>();
  useLayoutEffect(() => {
    box.current?.appendChild(video);
    const stopWatching = watchPicture(video, (now) => now !== drawn.current && redraw({}));
    return () => {
      stopWatching();
      video.remove();
    };
  }, [video]);
  // Read anew, as the next film may have taken the element over since.
  const picture = pictureOf(video);
  drawn.current = picture;
  return (
    <>
      <span ref={box} class="picture contain" {...loadingMarks(node.key, picture)} />
      {picture === "loaded" && <PauseKey video={video} />}
    </>
  );
}

export const film: Definition<FilmNode> = { View: Film, shape: () => ({ aspect: 9 / 16 }) };
