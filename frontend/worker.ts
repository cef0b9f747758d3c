// Home Assistant's service worker would serve a stale page. This one, with its narrower scope,
// takes its place for the display and leaves every request to the network.
addEventListener("install", () => (self as unknown as { skipWaiting(): void }).skipWaiting());
