import type {
  Alarms,
  Appearance,
  IdentityChange,
  Indicator,
  QrPicture,
  Timer,
} from "../generated/protocol";
import type { Words } from "../locale/words";
import type { OpenPresentation } from "./presentations";
import type { Ring } from "./ringing";

export type Phase = "starting" | "pairing" | "paired" | "replaced";

export type ClockPage = "timers" | "alarms";

export type Timekeeping = Readonly<{
  timers: readonly Readonly<Timer>[];
  alarms: Readonly<Alarms>;
  ringing: readonly Ring[];
  /** In seconds since 1970. */
  nextAlarm: number | null;
}>;

/** All that the screens draw. A change makes a new one. */
export type State = Readonly<{
  phase: Phase;
  online: boolean;
  /** When the house's values were last known to be current, by its clock. Set on going offline. */
  lastHeardAt: number;
  /** Counts each return of the connection or the screen. Streams do not outlive one. */
  streamEpoch: number;
  /** Content is on its way with fresh addresses for its media, so the old is not drawn again. */
  awaitsContent: boolean;

  pairingCode: string | null;
  pairingLink: QrPicture | null;
  /** Too many displays are waiting to be paired. */
  isServerBusy: boolean;

  /** The one chosen on the device, or else the browser's. A setting can override it. */
  language: string;
  /** Null until the first have loaded. Nothing is drawn before that. */
  words: Words | null;
  settings: Readonly<Omit<IdentityChange, "type">> | null;
  appearance: Readonly<Appearance>;

  /** Oldest first. The newest of each layout is drawn. */
  presentations: readonly OpenPresentation[];
  /** Notifications that wait for their turn. */
  waitingCount: number;
  indicator: Readonly<Indicator> | null;
  /** Counts each time that someone has asked for the home screen. */
  homeEpoch: number;
  openPage: ClockPage | null;
  /** What is done once the PIN has been typed. */
  awaitingPin: (() => void) | null;
}> &
  Timekeeping;

export const INITIAL_STATE: State = {
  phase: "starting",
  online: false,
  lastHeardAt: 0,
  streamEpoch: 0,
  awaitsContent: false,
  pairingCode: null,
  pairingLink: null,
  isServerBusy: false,
  language: "en",
  words: null,
  settings: null,
  appearance: { type: "appearance", theme: "dark", brightness: 1 },
  presentations: [],
  waitingCount: 0,
  indicator: null,
  homeEpoch: 0,
  openPage: null,
  awaitingPin: null,
  timers: [],
  alarms: { type: "alarms", alarms: [], ring_s: 0, snooze_s: 0, most: 0 },
  ringing: [],
  nextAlarm: null,
};

export function shownLanguage({ language, settings }: State): string {
  return settings?.language ?? language;
}

/** A tab that another has taken over from leaves it to that one. */
export function isRinging({ ringing, phase }: State, kind?: Ring["kind"]): boolean {
  return phase === "paired" && ringing.some((ring) => !kind || ring.kind === kind);
}

/** Whether a satellite in this room is listening, thinking or speaking. */
export function isConversing({ indicator }: State): boolean {
  return indicator !== null && indicator.state !== "idle";
}
