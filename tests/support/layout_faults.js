// Lists what overlaps, is cut off, breaks or cannot be reached. Chromium 53 runs it too.
(function () {
  const faults = [];
  const all = (selector, root) => Array.from((root || document).querySelectorAll(selector));
  const boxOf = (element) => element.getBoundingClientRect();
  const say = (fault, element) =>
    faults.push(`${fault}: ${element.className} ${element.textContent.slice(0, 30)}`);
  const overlap = (one, other, slack) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > slack;
  const isWithin = (inner, outer, slack) =>
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const isAcross = (inner, outer) => inner.left >= outer.left - 2 && inner.right <= outer.right + 2;

  // These end in an ellipsis on purpose, or are not seen.
  const SHORTENED = ".song .name, .song .state, .nameplate, .feedback, .placeholder, .stamp";

  function rectsOf(text, from, to) {
    const range = document.createRange();
    range.setStart(text, from);
    range.setEnd(text, to);
    return Array.from(range.getClientRects()).filter((rect) => rect.width > 1);
  }

  function checkText(leaf) {
    const walker = document.createTreeWalker(leaf, NodeFilter.SHOW_TEXT, null, false);
    const seen = [];
    while (walker.nextNode()) {
      const text = walker.currentNode;
      const parent = text.parentElement;
      if (!text.data.trim() || parent.closest(SHORTENED)) continue;
      const scroller = parent.closest("[data-confined], .scrolling");
      // Spaces at the end of a line may hang over its edge.
      text.data.replace(/\S+/g, (word, at) => {
        const rects = rectsOf(text, at, at + word.length);
        if (/^[\d.,:]+$/.test(word) && rects.some((one) => one.top > rects[0].top + 4)) {
          say("broken figure", parent);
        }
        for (const rect of rects) {
          // A line of large type is lower than its letters' box.
          const slack = rect.height * 0.3;
          if (!isAcross(rect, boxOf(scroller || leaf))) say("cut off at the side", parent);
          if (!scroller && !isWithin(rect, boxOf(leaf), slack)) say("spills", parent);
          if (scroller && !isWithin(rect, boxOf(scroller), slack)) continue;
          if (seen.some((one) => one.text !== text && overlap(one.rect, rect, slack + 2))) {
            say("text overlaps", parent);
          }
          if (seen.length < 300) seen.push({ text, rect });
        }
      });
    }
    for (const key of all("button:not(.whole)", leaf)) {
      const covers = (one) => !key.contains(one.text) && overlap(one.rect, boxOf(key), 6);
      if (!key.closest("[data-confined]") && seen.some(covers)) say("key over text", key);
    }
  }

  for (const frame of all(".presentation")) {
    if (frame.scrollWidth > frame.clientWidth + 1) say("too wide", frame);
    if (/undefined|NaN|\[object/.test(frame.innerText)) say("unworded", frame);
    const leaves = all(".leaf", frame);
    leaves.forEach((leaf, index) => {
      const box = boxOf(leaf);
      if (box.height < 10 || box.top + frame.scrollTop < boxOf(frame).top - 1) say("lost", leaf);
      if (leaves.slice(index + 1).some((one) => overlap(box, boxOf(one), 2))) say("overlaps", leaf);
      if (!isWithin(box, boxOf(leaf.parentElement), 2)) say("leaves its place", leaf);
      checkText(leaf);
    });
  }
  for (const unit of all(".unbroken > .unit")) {
    const figure = unit.previousSibling;
    const digits = rectsOf(figure, 0, figure.length).pop();
    if (digits && boxOf(unit).bottom > digits.bottom + 4) say("parted from its unit", unit);
  }
  const places = all(".presentation, .tabs, .dock > *");
  places.forEach((place, index) => {
    const others = places.slice(index + 1);
    if (others.some((one) => overlap(boxOf(place), boxOf(one), 2))) say("covers", place);
  });

  for (const control of all("button")) {
    const scrollers = all("[data-confined], .presentation").filter((one) => one.contains(control));
    for (const scroller of scrollers.reverse()) {
      const middleOf = (element) => boxOf(element).top + boxOf(element).height / 2;
      scroller.scrollTop += middleOf(control) - middleOf(scroller);
    }
    const box = boxOf(control);
    const isWhole = control.matches(".whole");
    const x = box.left + (isWhole ? 8 : box.width / 2);
    if (!control.contains(document.elementFromPoint(x, box.top + box.height / 2))) {
      say("out of reach", control);
    }
    if (box.width < 40 || box.height < 40) say("too small to touch", control);
    for (const scroller of scrollers) scroller.scrollTop = 0;
  }
  return Array.from(new Set(faults));
})()
