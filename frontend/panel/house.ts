// What the server keeps the panel told of.
import { useState } from "preact/hooks";
import { useSubscription } from "./host";

export type HomeKind = "room" | "screen" | "clock" | "photos" | "document";

export interface Display {
  device_id: string;
  name: string;
  room: string | null;
  status: "offline" | "hidden" | "idle" | "showing";
  home: HomeKind;
  /** The name of the saved one. */
  screen: string | null;
  rests_as: "clock" | "photos" | null;
  /** A few words of each thing that is over its home screen, or null for what is personal. */
  showing: Array<string | null>;
  viewport: [number, number] | null;
}

export interface SavedScreen {
  id: string;
  name: string;
  yaml: string;
}

function useLatest<T>(type: string): T | undefined {
  const [latest, setLatest] = useState<T>();
  useSubscription({ type }, setLatest);
  return latest;
}

export const useDisplays = () => useLatest<Display[]>("justai_display/displays/subscribe");
export const useScreens = () => useLatest<SavedScreen[]>("justai_display/screens/subscribe");
