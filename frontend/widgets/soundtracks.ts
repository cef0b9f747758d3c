// The videos on the page that play by themselves. The sound feature gives them their volume.

/** Each, and whether it is meant to be heard. */
const videos = new Map<HTMLVideoElement, boolean>();
/** Where nothing sets it, as in the panel's preview, all stays silent. */
let volume = 0;
let onBlocked = () => {};

function play(video: HTMLVideoElement): void {
  video.play()?.catch((error: Error) => {
    if (error.name !== "NotAllowedError" || !videos.has(video)) return;
    onBlocked();
    if (video.muted) return;
    // The picture need not wait for a touch.
    video.muted = true;
    play(video);
  });
}

function applyVolume(video: HTMLVideoElement): void {
  const wasMuted = video.muted;
  video.volume = volume;
  video.muted = !volume || !videos.get(video);
  // A browser that wants a touch first pauses what is unmuted without one.
  if (wasMuted && !video.muted && !video.ended && !document.hidden) play(video);
}

/** Call it again for each new source. */
export function startPlaying(video: HTMLVideoElement, hasSound: boolean): void {
  videos.set(video, hasSound);
  applyVolume(video);
  play(video);
}

export function stopPlaying(video: HTMLVideoElement): void {
  videos.delete(video);
  video.pause();
}

export function setSoundtrackVolume(level: number): void {
  if (level === volume) return;
  volume = level;
  for (const video of Array.from(videos.keys())) applyVolume(video);
}

/** During a gesture. */
export function unblockSoundtracks(): void {
  for (const video of Array.from(videos.keys())) {
    applyVolume(video);
    if (video.paused && !video.ended) play(video);
  }
}

export function whenSoundtrackIsBlocked(listener: () => void): void {
  onBlocked = listener;
}
