import type { Loading } from "../layout/loading";

/** WebKit may say that a frame is there a moment before it knows of any picture. */
const BLIND_SECONDS = 0.5;
const EVENTS = ["emptied", "loadeddata", "resize", "timeupdate", "ended", "error"];

/** A browser plays the sound of a video whose picture it cannot decode, and reports no error. */
export function pictureOf(video: HTMLVideoElement): Loading {
  const { played } = video;
  if (video.error) return "missing";
  if (video.videoWidth) {
    return video.readyState >= video.HAVE_CURRENT_DATA || played.length ? "loaded" : "pending";
  }
  const hasPlayed = played.length > 0 && played.end(0) - played.start(0) > BLIND_SECONDS;
  return hasPlayed || video.ended ? "missing" : "pending";
}

/** Returns what ends the watch. */
export function watchPicture(video: HTMLVideoElement, changed: (picture: Loading) => void) {
  const report = () => changed(pictureOf(video));
  for (const type of EVENTS) video.addEventListener(type, report);
  return () => {
    for (const type of EVENTS) video.removeEventListener(type, report);
  };
}
