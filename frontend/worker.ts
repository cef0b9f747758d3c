// Home Assistant's service worker would serve a stale page. This one, with its narrower scope,
// takes its place for the display and caches nothing.
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** A browser's own error page would stay on the wall for good. This one tries again. */
const WAITING_PAGE = `<!doctype html><meta http-equiv="refresh" content="3">
<title>JuStAI Display</title><body style="background:#0b0f17">`;

function waiting(): Response {
  return new Response(WAITING_PAGE, { headers: { "Content-Type": "text/html" } });
}

addEventListener("install", () => (self as unknown as { skipWaiting(): void }).skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (request.mode !== "navigate") return;
  const page = fetch(request).then((answer) => (answer.status < 500 ? answer : waiting()), waiting);
  (event as FetchEvent).respondWith(page);
});
