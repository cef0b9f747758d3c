import { FRAME_TYPE } from "../frames";

const INTERVAL_MS = 500;
const WIDEST = 960;
const LARGEST_BYTES = 2 * 1024 * 1024;

/** Send a JPEG twice a second while the link is free. Returns what stops that. */
export function sendSnapshots(
  video: HTMLVideoElement,
  stream: MediaStream,
  isFree: () => boolean,
  send: (frame: ArrayBuffer) => void,
): () => void {
  const canvas = document.createElement("canvas");
  let isEncoding = false;

  const timer = setInterval(() => {
    if (isEncoding || document.hidden || !video.videoWidth || !isFree()) return;
    if (stream.getVideoTracks().some((track) => track.muted || track.readyState !== "live")) return;
    if (video.paused) video.play().catch(() => {});
    canvas.width = Math.min(video.videoWidth, WIDEST);
    canvas.height = Math.round((canvas.width * video.videoHeight) / video.videoWidth);
    canvas.getContext("2d")?.drawImage(video, 0, 0, canvas.width, canvas.height);
    isEncoding = true;
    const pass = (jpeg: Blob | null) => {
      isEncoding = false;
      if (!jpeg || jpeg.size > LARGEST_BYTES) return;
      const frame = new Blob([new Uint8Array([FRAME_TYPE.snapshot]), jpeg]);
      new Response(frame).arrayBuffer().then(send);
    };
    canvas.toBlob(pass, "image/jpeg", 0.75);
  }, INTERVAL_MS);

  return () => clearInterval(timer);
}
