// Tells when text is painted: in the task after the first animation frame in which it is laid out.
// It reads only what mutations touch, so a large page pays no more per frame than a small one.
(() => {
  const roots = [new WeakRef(document)];
  let observer = null;
  // The frontend keeps a view that it has drawn, and brings it back with no change inside it.
  const earlierHolders = new Map();

  const observe = (root) =>
    observer?.observe(root, { subtree: true, childList: true, characterData: true });

  // An observer does not see into shadow roots, and Home Assistant's frontend is made of them.
  const attachShadow = Element.prototype.attachShadow;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    roots.push(new WeakRef(root));
    observe(root);
    return root;
  };

  function holderOf(text, node) {
    if (!node.textContent?.includes(text)) return null;
    for (const child of node.childNodes) {
      const holder = holderOf(text, child);
      if (holder) return holder;
    }
    return node;
  }

  function isLaidOut(node) {
    if (!node?.isConnected) return false;
    const range = document.createRange();
    range.selectNode(node);
    return range.getBoundingClientRect().width > 0;
  }

  function afterThisFrame(callback) {
    const channel = new MessageChannel();
    channel.port1.onmessage = callback;
    channel.port2.postMessage(null);
  }

  /** Sets `window.painted` to a promise of the time when all texts and selectors are on screen. */
  window.watchForPaint = (texts, selectors) => {
    const holders = new Map(texts.map((text) => [text, [earlierHolders.get(text)?.deref()]]));
    observer = new MutationObserver((mutations) => {
      const touched = mutations.flatMap((mutation) =>
        mutation.type === "characterData" ? [mutation.target] : [...mutation.addedNodes],
      );
      for (const [text, nodes] of holders) {
        nodes.push(...touched.map((node) => holderOf(text, node)).filter(Boolean));
      }
    });
    for (const root of roots.map((reference) => reference.deref())) if (root) observe(root);

    const isOnScreen = ([text, nodes]) => {
      const holder = nodes.find((node) => node?.textContent.includes(text) && isLaidOut(node));
      if (holder) earlierHolders.set(text, new WeakRef(holder));
      return Boolean(holder);
    };
    const isComplete = () =>
      [...holders].every(isOnScreen) &&
      selectors.every((selector) => isLaidOut(document.querySelector(selector)));

    window.painted = new Promise((resolve) => {
      requestAnimationFrame(function check() {
        if (!isComplete()) return requestAnimationFrame(check);
        afterThisFrame(() => {
          resolve({ sinceNavigation: performance.now(), sinceEpoch: Date.now() });
          observer.disconnect();
          observer = null;
        });
      });
    });
  };

  performance.setResourceTimingBufferSize(10000);
})();
