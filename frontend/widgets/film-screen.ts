let element: HTMLVideoElement | undefined;

/** The one element in which the speaker plays films, and which their component puts on the page. */
export function filmScreen(): HTMLVideoElement {
  if (!element) {
    element = document.createElement("video");
    element.setAttribute("playsinline", "");
  }
  return element;
}

/** A browser plays the sound of a video whose picture it cannot decode, and reports no error. */
export function hasNoPicture(video: HTMLVideoElement): boolean {
  return video.error !== null || (video.readyState >= video.HAVE_CURRENT_DATA && !video.videoWidth);
}
