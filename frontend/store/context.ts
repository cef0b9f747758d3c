import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Actions } from "./actions";
import type { State } from "./state";

/** What views get. It is always the same object: each change draws the page from the top. */
export interface Display {
  readonly state: State;
  readonly actions: Actions;
}

export const DisplayContext = createContext<Display | null>(null);

export function useDisplay(): Display {
  return useContext(DisplayContext) as Display;
}

/** A context of its own, so that views hear of a change although their node stays the same. */
export const HasPin = createContext(false);

/** In seconds since 1970. */
export const NextAlarmTime = createContext<number | null>(null);
