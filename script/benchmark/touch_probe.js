// Notes when fingers land and lift, whether the next frame shows it, and how evenly frames come during a drag.
(() => {
  window.touches = { landedMs: 0, liftedMs: 0, clickedMs: 0, hadFeedback: false, frames: [] };
  let isDragging = false;
  const noteFrame = (time) => {
    if (!isDragging) return;
    touches.frames.push(time);
    requestAnimationFrame(noteFrame);
  };
  const listen = (type, listener) => addEventListener(type, listener, { capture: true, passive: true });

  // The time of the touch itself, so that waiting for a busy page counts.
  listen("touchstart", (event) => {
    touches.landedMs = performance.timeOrigin + event.timeStamp;
  });
  listen("touchmove", () => {
    if (isDragging) return;
    isDragging = true;
    touches.frames = [];
    requestAnimationFrame(noteFrame);
  });
  listen("touchend", (event) => {
    isDragging = false;
    touches.liftedMs = performance.timeOrigin + event.timeStamp;
  });
  listen("click", ({ target }) => {
    touches.clickedMs = performance.timeOrigin + performance.now();
    const before = target.getAttribute("aria-checked");
    requestAnimationFrame(() => {
      const isMarked = target.closest(".sending") !== null;
      touches.hadFeedback = isMarked || target.getAttribute("aria-checked") !== before;
    });
  });
})();
