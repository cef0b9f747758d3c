import { assetUrl } from "../connection/build";
import type { Channel, ClientMessage, PlaybackState, SoundMessage } from "../connection/messages";

const GESTURES = ["click", "touchend", "keydown"];

interface Track {
  audio: HTMLAudioElement;
  sound: string | null;
}

/** Plays what Home Assistant sends by address. It needs no HTTPS, unlike streamed speech. */
export class Player {
  /** The browser has refused to play, and will until someone touches it. */
  isBlocked = false;

  private readonly tracks = new Map<Channel | "ring", Track>();
  private volume = { level: 1, media: 1 };
  private isRinging = false;

  constructor(
    private readonly send: (message: ClientMessage) => void,
    private readonly changed: () => void,
  ) {
    for (const type of GESTURES) addEventListener(type, () => this.unblock(), true);
  }

  receive(message: SoundMessage): void {
    if (message.type === "volume") {
      this.volume = message;
      this.applyVolume();
    } else if (message.type === "play") {
      const track = this.track(message.channel);
      track.sound = message.sound;
      track.audio.src = message.url;
      this.start(track);
    } else {
      const track = Array.from(this.tracks.values()).find(({ sound }) => sound === message.sound);
      if (track && message.type === "stop") this.empty(track);
      if (track && message.type === "pause") {
        track.audio.pause();
        // An element that is still loading would not say so.
        this.report(track, "paused");
      }
      if (track && message.type === "resume") this.start(track);
    }
  }

  /** The server forgets its sounds when the connection ends. A ringing timer rings on. */
  reset(): void {
    for (const track of this.tracks.values()) if (track.sound) this.empty(track);
    this.volume = { level: 1, media: 1 };
  }

  ring(isRinging: boolean): void {
    if (isRinging === this.isRinging) return;
    this.isRinging = isRinging;
    const track = this.track("ring");
    if (isRinging) {
      track.audio.src = assetUrl("chime.wav");
      track.audio.loop = true;
      this.start(track);
    } else {
      this.empty(track);
    }
  }

  private track(channel: Channel | "ring"): Track {
    const known = this.tracks.get(channel);
    if (known) return known;
    const track: Track = { audio: new Audio(), sound: null };
    const { audio } = track;
    audio.onplaying = () => this.report(track, "playing");
    audio.onpause = () =>
      audio.paused && !audio.ended && audio.readyState && this.report(track, "paused");
    audio.onended = () => this.report(track, "ended");
    audio.onerror = () => this.report(track, "failed");
    this.tracks.set(channel, track);
    this.applyVolume();
    return track;
  }

  private start(track: Track): void {
    const { sound } = track;
    track.audio.play()?.catch((error: Error) => {
      if (error.name !== "NotAllowedError" || track.sound !== sound) return;
      this.report(track, "blocked");
      this.isBlocked = true;
      this.changed();
    });
  }

  private empty(track: Track): void {
    track.sound = null;
    track.audio.removeAttribute("src");
    track.audio.load();
  }

  private report({ sound }: Track, state: PlaybackState): void {
    if (sound) this.send({ type: "playback", sound, state });
  }

  private applyVolume(): void {
    for (const [channel, { audio }] of this.tracks) {
      const volume = channel === "media" ? this.volume.media : this.volume.level;
      audio.volume = volume;
      // iOS ignores the volume, but can mute.
      audio.muted = volume === 0 || (audio.volume !== volume && volume < this.volume.level);
    }
  }

  /** Safari and old Android allow each element only once it was loaded during a gesture. */
  unblock(): void {
    for (const channel of ["media", "announcement", "chime", "ring"] as const) {
      const track = this.track(channel);
      if (!track.audio.hasAttribute("src")) track.audio.load();
      else if (channel === "ring") this.start(track);
    }
    if (this.isBlocked) {
      this.isBlocked = false;
      this.changed();
    }
  }
}
