// Home Assistant's service worker would serve a stale page. This one, with its narrower scope,
// takes its place for the display and caches nothing.

/** The server puts each language's words in its place. */
declare const CONNECTING_WORDS: Record<string, string>;

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const OUR_PAGES = /^\/(display\/?|display\/app|app)$/;
const STYLE =
  "margin:45vh 5vw 0;background:#0b0f17;color:#a4afc2;font:4vmin sans-serif;text-align:center";

/** A browser's own error page would stay on the wall for good. This one tries again. */
function waiting(): Response {
  const words = CONNECTING_WORDS;
  const connecting = words[navigator.language] ?? words[navigator.language.slice(0, 2)] ?? words.en;
  const page = `<!doctype html><meta http-equiv="refresh" content="3">
<meta name="viewport" content="width=device-width"><title>JuStAI Display</title>
<body style="${STYLE}">${connecting}`;
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** A starting Home Assistant answers 404 until it has loaded the integration. */
function orWaiting(answer: Response): Response {
  return answer.status === 404 || answer.status >= 500 ? waiting() : answer;
}

addEventListener("install", () => (self as unknown as { skipWaiting(): void }).skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (request.mode !== "navigate" || !OUR_PAGES.test(new URL(request.url).pathname)) return;
  (event as FetchEvent).respondWith(fetch(request).then(orWaiting, waiting));
});
