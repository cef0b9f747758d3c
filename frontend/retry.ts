// Stands inside the page. If its script does not come, the page would stay empty for good.
const PAUSE_MS = 3_000;

function tryAgain({ target }: Event): void {
  // Only the page's own is deferred.
  if (!(target instanceof HTMLScriptElement && target.defer)) return;
  target.remove();
  const script = Object.assign(document.createElement("script"), { src: target.src, defer: true });
  setTimeout(() => document.head.appendChild(script), PAUSE_MS);
}

addEventListener("error", tryAgain, true);

export {};
