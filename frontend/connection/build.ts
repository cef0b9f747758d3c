import { isBlocked, load, save } from "./storage";

const BUILD = document.documentElement.getAttribute("data-build");
const RELOAD_PAUSE_MS = 10 * 60_000;

export function assetUrl(name: string): string {
  return `/api/display/static/${BUILD}/${name}`;
}

export function reloadIfStale(serverBuild: string): void {
  if (serverBuild === BUILD) return;
  // Without storage a reload would lose the token, and only the browser knows of the last one.
  const { navigation } = performance;
  if (isBlocked() && (load("token") || navigation.type === navigation.TYPE_RELOAD)) return;
  // A cache that keeps serving the old page must not make the display reload forever.
  const [build, time] = (load("reloaded") ?? "").split(" ");
  if (build === serverBuild && Math.abs(Date.now() - Number(time)) < RELOAD_PAUSE_MS) return;
  save("reloaded", `${serverBuild} ${Date.now()}`);
  location.reload();
}

export function installWorker(): void {
  try {
    const registration = navigator.serviceWorker?.register("/api/display/worker.js", {
      scope: location.pathname.startsWith("/display") ? "/display" : "/app",
    });
    registration?.catch(() => {});
  } catch {
    // A browser that refuses ours does not run Home Assistant's either.
  }
}
