// Notes what each frame paints. It knows none of the client's code, classes or messages.
// A sighting is a marker in the text, "№12", or a marker and the shape of a picture, "№12 1.5".
(() => {
  let sightings = {};

  const isOnScreen = (element, box) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    Math.min(box.right, innerWidth) > Math.max(box.left, 0) &&
    Math.min(box.bottom, innerHeight) > Math.max(box.top, 0);

  function* markers() {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement: holder } = walker.currentNode;
      const marker = /№\d+/.exec(data)?.[0];
      if (marker && isOnScreen(holder, holder.getBoundingClientRect())) yield marker;
    }
  }

  const shapes = () =>
    [...document.querySelectorAll("img, canvas")]
      .filter((picture) => isOnScreen(picture, picture.getBoundingClientRect()))
      .map((one) => (one.naturalWidth ?? one.width) / (one.naturalHeight ?? one.height))
      .filter(Number.isFinite)
      .map((shape) => shape.toFixed(1));

  // A message posted during an animation frame arrives once that frame is painted.
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = ({ data: { seen, time } }) => {
    for (const sighting of seen) sightings[sighting] ??= time;
  };

  requestAnimationFrame(function look() {
    const endings = ["", ...shapes().map((shape) => ` ${shape}`)];
    const seen = [...markers()].flatMap((marker) => endings.map((ending) => marker + ending));
    if (seen.length) afterPaint.port2.postMessage({ seen, time: Date.now() / 1000 });
    requestAnimationFrame(look);
  });

  /** When each was first seen. They are forgotten here, so that they do not count as a leak. */
  window.takeSightings = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        resolve(sightings);
        sightings = {};
      }),
    );
})();
