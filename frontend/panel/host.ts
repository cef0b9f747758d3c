import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { de } from "./texts/de";
import { en, type Texts } from "./texts/en";
import { it } from "./texts/it";

const TEXTS: Record<string, Texts> = { en, de, it };

type Command = { type: string } & Record<string, unknown>;

/** As much of Home Assistant's `hass` object as the panel uses. */
export interface Hass {
  language: string;
  dockedSidebar: string;
  themes: { darkMode: boolean };
  config: { time_zone: string };
  connection: {
    sendMessagePromise<T>(command: Command): Promise<T>;
    subscribeMessage<T>(listener: (event: T) => void, to: Command): Promise<() => Promise<void>>;
  };
}

/** How a command fails. A lost connection has no code. */
export interface Refusal {
  code?: string;
  message?: string;
}

export interface Host {
  connection: Hass["connection"];
  language: string;
  texts: Texts;
  timeZone: string;
  staticUrl: string;
}

export function hostOf(hass: Hass, staticUrl: string): Host {
  const language = Object.keys(TEXTS).find((code) => code === hass.language.split("-")[0]) ?? "en";
  const texts = TEXTS[language] as Texts;
  const timeZone = hass.config.time_zone;
  return { connection: hass.connection, language, texts, timeZone, staticUrl };
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  return useContext(HostContext) as Host;
}

/** Subscribe anew whenever the command changes. Late events of the previous one are dropped. */
export function useSubscription<T>(
  command: Command,
  onEvent: (event: T) => void,
  onRefusal: (refusal: Refusal) => void = console.warn,
): void {
  const { connection } = useHost();
  useEffect(() => {
    let isCurrent = true;
    const subscribed = connection.subscribeMessage<T>((one) => isCurrent && onEvent(one), command);
    subscribed.catch((refusal) => isCurrent && onRefusal(refusal));
    return () => {
      isCurrent = false;
      // If that fails, there was no subscription left to end.
      subscribed.then((unsubscribe) => unsubscribe()).catch(() => {});
    };
  }, [connection, JSON.stringify(command)]);
}
