import type { ComponentChild } from "preact";
import type { ClientMessage, ServerMessage } from "../generated/protocol";
import type { State } from "../store/state";

/** Something that a page can do besides drawing. Several attach side by side. */
export interface Feature {
  /** What it adds to `hello`. Both are read anew for each connection. */
  readonly capabilities?: string[];
  readonly extensions?: string[];
  /** It has sound to play, but the browser wants a touch first. */
  readonly isSoundBlocked?: boolean;
  /** It shows something that a dim or black page must not hide. */
  readonly needsLight?: boolean;
  /** It dims the screen itself, so the page need not darken its pixels. */
  readonly hasBacklight?: boolean;

  /** Hears each message before the store does. */
  receive?(message: ServerMessage): void;
  receiveFrame?(frame: ArrayBuffer): void;
  disconnected?(): void;
  stateChanged?(state: State): void;
  /** From 0, which is off, to 1. */
  setBacklight?(level: number): void;
  /** Drawn in the strip under every screen, where it covers nothing. */
  docked?(): ComponentChild;
  /** Drawn over every screen, in the order in which the features were attached. */
  overlay?(): ComponentChild;
}

/** What a feature gets from the page. */
export interface FeatureHost {
  readonly state: State;
  /** What the socket was given, and has not yet put on the network. */
  readonly unsentBytes: number;
  send(message: ClientMessage | ArrayBuffer): void;
  /** Connect, or connect anew because the capabilities have changed. */
  connect(): void;
  /** For a change in the feature's own state. */
  redraw(): void;
}
