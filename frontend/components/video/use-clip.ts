import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isHidden } from "../../connection/visibility";
import type { VideoNode } from "../../generated/components";
import type { Loading } from "../../layout/loading";
import { usePresentation } from "../../layout/presentation-context";
import { useDisplay } from "../../store/context";
import { startPlaying, stopPlaying } from "../../widgets/soundtracks";
import { watchPicture } from "../../widgets/video-picture";

/** A media source may start after Home Assistant, or be away for a while. */
const RETRY_MS = 30_000;

/** Plays a node in the element, and takes it up where it was after any break. */
export function useClip(
  node: VideoNode,
  setLoading: (loading: Loading) => void,
): RefObject<HTMLVideoElement> {
  const { state, actions } = useDisplay();
  const { seen } = usePresentation();
  const element = useRef<HTMLVideoElement>(null);
  const position = useRef(0);
  const [tries, setTries] = useState(0);

  // Not for each new signature: an address holds for as long as its connection and its screen.
  useLayoutEffect(() => {
    const video = element.current as HTMLVideoElement;
    let retry = 0;
    const stopWatching = watchPicture(video, (picture) => {
      // The last frame or the failure stays, while it is loaded again.
      if (picture !== "pending") setLoading(picture);
      if (picture !== "missing") return;
      stopPlaying(video);
      retry ||= setTimeout(() => setTries(tries + 1), RETRY_MS);
    });
    const followSight = () =>
      isHidden() ? stopPlaying(video) : video.ended || startPlaying(video, Boolean(node.sound));
    video.onloadedmetadata = () => {
      if (position.current) video.currentTime = position.current;
    };
    video.onended = () => video.videoWidth && actions.reportFinished(seen.current);
    video.src = node.src;
    startPlaying(video, Boolean(node.sound));
    document.addEventListener("visibilitychange", followSight);
    return () => {
      document.removeEventListener("visibilitychange", followSight);
      stopWatching();
      clearTimeout(retry);
      position.current = video.currentTime || position.current;
      stopPlaying(video);
      // Only this makes a browser let go of the connection and the decoder.
      video.removeAttribute("src");
      video.load();
    };
  }, [state.streamEpoch, tries, node.sound]);

  return element;
}
