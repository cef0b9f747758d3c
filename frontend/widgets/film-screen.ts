let element: HTMLVideoElement | undefined;

/** The one element in which the speaker plays films, and which their component puts on the page. */
export function filmScreen(): HTMLVideoElement {
  if (!element) {
    element = document.createElement("video");
    element.setAttribute("playsinline", "");
  }
  return element;
}
