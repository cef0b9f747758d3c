// uPlot listens to a media query as it loads, in a way that Safari learned only in version 14.
const prototype = Object.getPrototypeOf(matchMedia("all"));
if (!prototype.addEventListener) {
  prototype.addEventListener = function (_: string, listener: () => void) {
    this.addListener(listener);
  };
  prototype.removeEventListener = function (_: string, listener: () => void) {
    this.removeListener(listener);
  };
}

// It also formats by the browser's language, which on a bare Linux kiosk is "C", and no language.
if (!/^[a-z]{2,3}(-|$)/i.test(navigator.language)) {
  Object.defineProperty(navigator, "language", { value: "en" });
}
