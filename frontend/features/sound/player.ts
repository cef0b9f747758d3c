import type { Channel, ClientMessage, PlaybackReport } from "../../generated/protocol";
import { filmScreen } from "../../widgets/film-screen";
import { setSoundtrackVolume } from "../../widgets/soundtracks";

const DUCKED = 0.2;

/** A film is on the media channel, but needs an element that can be seen. */
type TrackName = Channel | "film";

interface Track {
  audio: HTMLMediaElement;
  sound: string | null;
}

/** Plays what Home Assistant sends by address. It needs no HTTPS, unlike streamed speech. */
export class Player {
  private readonly tracks = new Map<TrackName, Track>();
  private volume = { level: 1, media: 1 };
  private isDucked = false;
  private isSpeaker = true;

  constructor(
    private readonly send: (message: ClientMessage) => void,
    private readonly noteBlocked: () => void,
  ) {}

  play(sound: string, name: TrackName, url: string): void {
    const track = this.track(name);
    track.sound = sound;
    track.audio.src = url;
    this.start(track);
  }

  pause(sound: string): void {
    const track = this.trackPlaying(sound);
    if (!track) return;
    track.audio.pause();
    // An element that is still loading would not say so.
    this.report(track, "paused");
  }

  resume(sound: string): void {
    const track = this.trackPlaying(sound);
    if (track) this.start(track);
  }

  stop(sound: string): void {
    const track = this.trackPlaying(sound);
    if (track) this.empty(track);
  }

  setVolume(volume: { level: number; media: number }): void {
    this.volume = volume;
    this.applyVolume();
  }

  setRepeat(repeats: boolean): void {
    for (const name of ["media", "film"] as const) this.track(name).audio.loop = repeats;
  }

  /** A display that is no speaker shows videos and cameras in silence. */
  setSpeaker(isSpeaker: boolean): void {
    this.isSpeaker = isSpeaker;
    this.applyVolume();
  }

  /** Keep music down while something rings. */
  duck(isDucked: boolean): void {
    if (isDucked === this.isDucked) return;
    this.isDucked = isDucked;
    this.applyVolume();
  }

  /** The server forgets its sounds when the connection ends. */
  reset(): void {
    for (const track of this.tracks.values()) {
      if (track.sound) this.empty(track);
      track.audio.loop = false;
    }
  }

  private trackPlaying(sound: string): Track | undefined {
    return Array.from(this.tracks.values()).find((track) => track.sound === sound);
  }

  private track(name: TrackName): Track {
    const known = this.tracks.get(name);
    if (known) return known;
    const track: Track = { audio: name === "film" ? filmScreen() : new Audio(), sound: null };
    const { audio } = track;
    audio.onplaying = () => this.report(track, "playing");
    audio.onpause = () =>
      audio.paused && !audio.ended && audio.readyState && this.report(track, "paused");
    audio.onended = () => this.report(track, "ended");
    audio.onerror = () => this.report(track, "failed");
    this.tracks.set(name, track);
    this.applyVolume();
    return track;
  }

  private start(track: Track): void {
    const { sound } = track;
    track.audio.play()?.catch((error: Error) => {
      if (error.name !== "NotAllowedError" || track.sound !== sound) return;
      this.report(track, "blocked");
      this.noteBlocked();
    });
  }

  private empty(track: Track): void {
    track.sound = null;
    track.audio.removeAttribute("src");
    track.audio.load();
  }

  private report({ sound, audio }: Track, state: PlaybackReport["state"]): void {
    const { currentTime: position_s, duration: duration_s } = audio;
    // A radio station has no end.
    const progress = Number.isFinite(duration_s) && { position_s, duration_s };
    if (sound) this.send({ type: "playback", sound, state, ...progress });
  }

  private applyVolume(): void {
    const { level, media } = this.volume;
    const music = this.isDucked ? Math.min(media, level * DUCKED) : media;
    setSoundtrackVolume(this.isSpeaker ? music : 0);
    for (const [name, { audio }] of this.tracks) {
      const volume = name === "media" || name === "film" ? music : level;
      audio.volume = volume;
      // iOS ignores the volume, but can mute.
      audio.muted = volume === 0 || (audio.volume !== volume && volume < level);
    }
  }

  /** Safari and old Android allow each element only once it was loaded during a gesture. */
  unblock(): void {
    for (const name of ["media", "film", "announcement", "chime"] as const) {
      const { audio } = this.track(name);
      if (!audio.hasAttribute("src")) audio.load();
    }
  }
}
