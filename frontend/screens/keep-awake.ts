import { assetUrl } from "../connection/build";

/** Late enough that starting a video does not compete with the first frame. */
const START_MS = 2_000;

let video: HTMLVideoElement | undefined;

/** Most browsers stay awake while a large video plays, even a black one behind the page. */
function playVideo(): void {
  if (!video) {
    video = document.createElement("video");
    video.className = "keep-awake";
    video.muted = video.loop = true;
    video.setAttribute("playsinline", "");
    video.src = assetUrl(video.canPlayType("video/webm") ? "awake.webm" : "awake.mp4");
    document.body.insertBefore(video, document.body.firstChild);
  }
  if (video.paused) video.play()?.catch(() => {});
}

let lock: WakeLockSentinel | undefined;

function stayAwake(): void {
  if (document.hidden || lock?.released === false) return;
  // Pages on plain HTTP have no wake lock.
  if (!navigator.wakeLock) {
    playVideo();
    return;
  }
  navigator.wakeLock.request("screen").then((granted) => {
    lock?.release();
    lock = granted;
  }, playVideo);
}

export function keepAwake(): void {
  setTimeout(stayAwake, START_MS);
  // Some browsers allow either only after a touch or key.
  for (const type of ["visibilitychange", "click", "keydown"]) {
    document.addEventListener(type, stayAwake);
  }
}
