import type { Node } from "../generated/components";
import type { Answer, QrPicture } from "../render/values";

export type Layout = "full" | "banner" | "idle";

export type Priority = "low" | "normal" | "high";

export interface Appearance {
  theme: "dark" | "light" | "night";
  /** From 0, which is black, to 1. */
  brightness: number;
}

export type Press =
  | { type: "interaction"; action: string; value: Answer }
  | { type: "control"; key: string; on: boolean; item?: string };

export interface Settings {
  name: string;
  room: string | null;
  time_zone: string;
}

export interface Show {
  type: "show";
  presentation_id: string;
  document: Node[];
  revision: number;
  layout: Layout;
  priority: Priority;
  personal: boolean;
  remaining_s: number | null;
  asks: boolean;
  /** It lights a page that is dim or black. */
  wakes: boolean;
  update: boolean;
  /** It was on screen before, so a picture that fails now is no reason to drop it. */
  restored: boolean;
}

export type Signal =
  | { type: "answer"; answer: string }
  | { type: "candidate"; candidate: RTCIceCandidateInit }
  | { type: "error" };

export interface Indicator {
  state: "idle" | "listening" | "processing" | "responding";
  cloud: boolean | null;
}

export interface Timer {
  id: string;
  name: string | null;
  /** Seconds since 1970, by Home Assistant's clock. A paused timer has `paused_s` instead. */
  ends_at?: number;
  paused_s?: number;
  ringing?: boolean;
}

export type Channel = "media" | "announcement" | "chime";
export type PlaybackState = "playing" | "paused" | "ended" | "blocked" | "failed";

export type SoundMessage =
  | { type: "play"; sound: string; channel: Channel; url: string }
  | { type: "pause" | "resume" | "stop"; sound: string }
  | { type: "volume"; level: number; media: number };

export interface MicrophoneState {
  streaming: boolean;
  muted: boolean;
}

export interface Conversation {
  heard?: string;
  answer?: string | null;
  error?: string;
}

export type ServerMessage =
  | Show
  | SoundMessage
  | ({ type: "appearance" } & Appearance)
  | { type: "stream" | "drain"; sound: string }
  | ({ type: "microphone" } & MicrophoneState)
  | ({ type: "conversation" } & Conversation)
  | ({ type: "indicator" } & Indicator)
  | { type: "timers"; timers: Timer[] }
  | { type: "pairing"; code: string; build: string }
  | { type: "pairing_link"; picture: QrPicture }
  | { type: "paired"; token: string }
  | ({
      type: "ready";
      build: string;
      time: number;
      presentations: string[];
      appearance: Appearance;
    } & Settings)
  | ({ type: "settings" } & Settings)
  | { type: "error"; code: string }
  | { type: "patch"; presentation_id: string; nodes: Node[] }
  | { type: "close"; presentation_id: string }
  | { type: "pressed"; press: number; accepted: boolean }
  | { type: "webrtc"; session: number; signal: Signal }
  | { type: "waiting"; count: number }
  | { type: "pong"; time: number };

export interface View {
  visible: boolean;
  screen: [number, number];
}

export type Verdict =
  | { status: "displayed"; missing: string[]; loading?: string[] }
  | { status: "failed"; reason: "hidden" | "render_error"; missing?: string[] };

/** Names exactly what was on the screen. */
export interface Revision {
  presentation_id: string;
  revision: number;
}

export type ClientMessage =
  | ({
      type: "hello";
      token: string | null;
      user_agent: string;
      capabilities: string[];
      extensions: string[];
      origin: string;
    } & View)
  | ({ type: "view" } & View)
  | ({ type: "ack" } & Revision & Verdict)
  | ({ type: "loading"; loading: string[] } & Revision)
  | (Press & Revision & { press: number })
  | ({ type: "dismiss" } & Revision)
  | { type: "renew"; presentation_id: string }
  | { type: "awake"; awake: boolean }
  | { type: "webrtc"; session: number; media?: string; offer?: string; candidate?: object }
  | { type: "playback"; sound: string; state: PlaybackState }
  | { type: "voice"; command: "talk" | "silence" }
  | { type: "ping" };
