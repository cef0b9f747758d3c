import type {
  AlarmChange,
  AlarmRequest,
  Command,
  Interaction,
  Pressed,
  TimerRequest,
  Turn,
  WebRtcRequest,
} from "../generated/protocol";
import type { OpenPresentation } from "./presentations";
import type { Ring } from "./ringing";
import type { ClockPage } from "./state";

/** Names exactly what was on the screen. */
export interface Revision {
  presentation_id: string;
  revision: number;
}

/** The connection adds what was seen, and the press's number. */
export type Press =
  | Pick<Interaction, "type" | "action" | "value">
  | Pick<Command, "type" | "key" | "name" | "args" | "code">
  | Pick<Turn, "type" | "key">;

export type Outcome = Omit<Pressed, "type" | "press">;

export type Verdict =
  | { status: "displayed"; missing: string[]; loading: string[] }
  | { status: "failed"; reason: "hidden" | "render_error"; missing?: string[] };

/** What a camera's WebRTC provider says. The server passes it on as it is. */
export type Signal =
  | { type: "answer"; answer: string }
  | { type: "candidate"; candidate: RTCIceCandidateInit }
  | { type: "error" };

/** One WebRTC session's line to the server. */
export interface SignalChannel {
  send(fields: Omit<WebRtcRequest, "type" | "session">): void;
  close(): void;
}

/** All that a view can do, besides drawing. */
export interface Actions {
  acknowledge(presentation: OpenPresentation, verdict: Verdict): void;
  /** There is nothing to see until these nodes have loaded, so the verdict has to wait. */
  reportLoading(seen: Revision, keys: string[]): void;
  press(seen: Revision, press: Press): Promise<Outcome>;
  dismiss(seen: Revision): void;
  /** Its video has played to the end. */
  reportFinished(seen: Revision): void;
  /** Ask for fresh addresses for a presentation's media. */
  renew(presentationId: string): void;
  openSignalChannel(listener: (signal: Signal) => void): SignalChannel;
  /** The server sends nothing to a black page, unless it hears that it is awake. */
  reportAwake(isAwake: boolean): void;
  reportResting(isResting: boolean): void;
  /** Stop it, or for an alarm snooze it. This works offline too. */
  answerRing(ring: Ring, snoozes: boolean): void;
  request(request: TimerRequest | AlarmChange | AlarmRequest): void;
  openPage(page: ClockPage | null): void;
  chooseLanguage(language: string): void;
  /** Do it at once if the display has no PIN, and otherwise once that has been typed. */
  pastTheLock(act: () => void): void;
  unlock(code: string): Promise<Outcome>;
  stopAskingForPin(): void;
  /** Take over from another tab. */
  reconnect(): void;
}
