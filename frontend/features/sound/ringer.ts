import { assetUrl } from "../../connection/build";

/** Whatever the volume, and when muted too: a ring that nobody hears has failed. */
const QUIETEST = 0.4;
const HUSHED = 0.2;
const RISING_MS = 30_000;
const RISES_FROM = 0.1;
const STEP_MS = 500;

export interface RingWish {
  rings: boolean;
  rises: boolean;
  /** Someone is speaking, or being spoken to. */
  isHushed: boolean;
}

/** The sound of timers and alarms. It needs no server once it has been prepared. */
export class Ringer {
  private element: HTMLAudioElement | undefined;
  private source: string | undefined;
  private fetching: Promise<void> | undefined;
  private wish: RingWish = { rings: false, rises: false, isHushed: false };
  private level = 1;
  private startedAt = 0;
  private steps = 0;

  constructor(private readonly noteBlocked: (isBlocked: boolean) => void) {}

  /** Fetch the sound while that can be done, and find out whether the browser would play it. */
  prepare(): void {
    this.fetching ??= this.fetchSound();
    this.play();
    if (!this.wish.rings) this.audio.pause();
  }

  follow(wish: RingWish): void {
    const wasRinging = this.wish.rings;
    this.wish = wish;
    if (wish.rings && !wasRinging) this.start();
    else if (wasRinging && !wish.rings) this.stop();
    this.applyVolume();
  }

  setLevel(level: number): void {
    this.level = level;
    this.applyVolume();
  }

  /** During a gesture. */
  unblock(): void {
    if (this.wish.rings) this.play();
    else this.audio.load();
  }

  private get audio(): HTMLAudioElement {
    this.element ??= new Audio();
    return this.element;
  }

  private fetchSound(): Promise<void> {
    return fetch(assetUrl("chime.wav"))
      .then((response) => (response.ok ? response.blob() : Promise.reject(response.status)))
      .then(
        (sound) => {
          this.source = URL.createObjectURL(sound);
          if (this.wish.rings) this.load();
        },
        () => {
          this.fetching = undefined;
        },
      );
  }

  private start(): void {
    this.startedAt = performance.now();
    this.steps = setInterval(() => this.applyVolume(), STEP_MS);
    this.load();
  }

  private load(): void {
    this.audio.src = this.source ?? assetUrl("chime.wav");
    this.audio.loop = true;
    this.play();
  }

  private stop(): void {
    clearInterval(this.steps);
    this.audio.removeAttribute("src");
    this.audio.load();
  }

  /** An old browser returns no promise. */
  private play(): void {
    Promise.resolve(this.audio.play()).then(
      () => this.noteBlocked(false),
      (error: Error) => this.noteBlocked(error.name === "NotAllowedError"),
    );
  }

  private applyVolume(): void {
    const { rings, rises, isHushed } = this.wish;
    if (!rings) return;
    const risen = rises ? Math.min((performance.now() - this.startedAt) / RISING_MS, 1) : 1;
    const share = RISES_FROM + (1 - RISES_FROM) * risen;
    this.audio.volume = Math.max(this.level, QUIETEST) * Math.min(share, isHushed ? HUSHED : 1);
  }
}
