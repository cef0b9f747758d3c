import type { Node } from "../generated/components";
import type {
  Appearance,
  IdentityChange,
  Indicator,
  QrPicture,
  Ready,
  Show,
} from "../generated/protocol";
import type { Words } from "../locale/words";
import { patched } from "./patch";
import { type OpenPresentation, withReverted, withShown } from "./presentations";
import { type ClockPage, INITIAL_STATE, type State, type Timekeeping } from "./state";

const WELCOMED = { online: true, isServerBusy: false };

/** Holds the state. Each method is one change, of which the listeners hear at once. */
export class Store {
  private current = INITIAL_STATE;
  private shownCount = 0;
  private readonly listeners: Array<() => void> = [];

  get state(): State {
    return this.current;
  }

  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  startPairing(pairingCode: string): void {
    const { appearance, settings, presentations } = INITIAL_STATE;
    this.change({
      ...WELCOMED,
      phase: "pairing",
      pairingCode,
      awaitingPin: null,
      appearance,
      settings,
      presentations,
    });
  }

  setPairingLink(pairingLink: QrPicture): void {
    this.change({ pairingLink });
  }

  markServerBusy(): void {
    this.change({ isServerBusy: true });
  }

  becomeReady(ready: Ready): void {
    this.change({
      ...WELCOMED,
      phase: "paired",
      streamEpoch: this.current.streamEpoch + 1,
      settings: ready,
      appearance: ready.appearance,
      presentations: this.only((one) => ready.presentations.includes(one.presentation_id)),
      awaitsContent: ready.presentations.length > 0,
    });
  }

  /** The display is connecting anew, of its own accord. */
  startConnecting(lastHeardAt: number): void {
    const { phase } = this.current;
    this.change({ ...disconnected(lastHeardAt), phase: phase === "replaced" ? "starting" : phase });
  }

  goOffline(hasToken: boolean, lastHeardAt: number, now: number): void {
    this.change({
      ...disconnected(lastHeardAt),
      phase: hasToken ? "paired" : "pairing",
      presentations: this.safeOffline(now),
    });
  }

  /** Another tab has taken over. */
  becomeReplaced(lastHeardAt: number): void {
    this.change({ ...disconnected(lastHeardAt), phase: "replaced", presentations: [] });
  }

  /** The page is visible again. */
  wake(): void {
    this.change({ streamEpoch: this.current.streamEpoch + 1 });
  }

  setLanguage(language: string): void {
    this.change({ language });
  }

  setWords(words: Words): void {
    this.change({ words });
  }

  setSettings(settings: IdentityChange): void {
    this.change({ settings });
  }

  /** A new brightness holds for what is already open too. */
  setAppearance(appearance: Appearance): void {
    const presentations = this.current.presentations.map((one) => ({ ...one, wakes: false }));
    this.change({ appearance, presentations });
  }

  setWaitingCount(waitingCount: number): void {
    this.change({ waitingCount });
  }

  setIndicator(indicator: Indicator): void {
    this.change({ indicator });
  }

  /** Most calls change nothing that can be seen, and then nothing is drawn. */
  setTimekeeping(timekeeping: Timekeeping): void {
    const seen = ({ timers, alarms, ringing, nextAlarm }: Timekeeping) =>
      JSON.stringify([timers, alarms.alarms, ringing, nextAlarm]);
    const { awaitsContent } = this.current;
    if (seen(timekeeping) === seen(this.current))
      this.current = { ...this.current, ...timekeeping };
    else this.change({ ...timekeeping, awaitsContent });
  }

  openPage(openPage: ClockPage | null): void {
    this.change({ openPage });
  }

  setAwaitingPin(awaitingPin: (() => void) | null): void {
    this.change({ awaitingPin });
  }

  goHome(): void {
    this.change({ openPage: null, awaitingPin: null, homeEpoch: this.current.homeEpoch + 1 });
  }

  show(show: Show, now: number): void {
    const presentations = withShown(this.current.presentations, show, ++this.shownCount, now);
    this.change({ presentations });
  }

  /** `document` replaces the top-level list. */
  patch(id: string, nodes: Node[], document?: Node[]): void {
    const presentations = this.current.presentations.map((one) => {
      if (one.presentation_id !== id) return one;
      return { ...one, document: patched(document ?? one.document, nodes) };
    });
    this.change({ presentations });
  }

  close(id: string): void {
    this.change({ presentations: this.only((one) => one.presentation_id !== id) });
  }

  closeAll(): void {
    this.change({ presentations: [] });
  }

  expireOffline(now: number): void {
    this.change({ presentations: this.safeOffline(now) });
  }

  /** Lets go of what it replaced. Nothing on the screen changes, so no listener is told. */
  markDisplayed(serial: number): void {
    const presentations = this.current.presentations.map((one) =>
      one.serial === serial ? { ...one, previous: undefined } : one,
    );
    this.current = { ...this.current, presentations };
  }

  markUndrawable(serial: number): void {
    this.change({ presentations: withReverted(this.current.presentations, serial) });
  }

  /** Offline, nobody else can close what has run out, or what may have become too personal. */
  private safeOffline(now: number): OpenPresentation[] {
    return this.only((one) => !one.personal && one.expiresAt > now);
  }

  private only(isKept: (presentation: OpenPresentation) => boolean): OpenPresentation[] {
    return this.current.presentations.filter(isKept);
  }

  private change(changes: Partial<State>): void {
    this.current = { ...this.current, awaitsContent: false, ...changes };
    for (const listener of this.listeners) listener();
  }
}

function disconnected(lastHeardAt: number): Partial<State> {
  return { online: false, lastHeardAt, pairingCode: null, indicator: null, waitingCount: 0 };
}
