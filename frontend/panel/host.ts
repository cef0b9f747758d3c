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
  connected: boolean;
  config: { time_zone: string; state: string };
  user: { id: string };
  states: Record<string, { attributes: { friendly_name?: string } } | undefined>;
  connection: {
    sendMessagePromise<T>(command: Command): Promise<T>;
    subscribeMessage<T>(
      listener: (event: T) => void,
      to: Command,
      options: { resubscribe: boolean },
    ): Promise<() => Promise<void>>;
  };
}

/** How a command fails. A lost connection has no code. */
export interface Refusal {
  code?: string;
  message?: string;
}

export interface Host {
  connection: Hass["connection"];
  /** How far Home Assistant has started, or null while it cannot be reached. */
  serverState: string | null;
  language: string;
  texts: Texts;
  timeZone: string;
  staticUrl: string;
  /** Where the panel's own pages are. */
  prefix: string;
  live: LiveHass;
}

/** Home Assistant's own elements need each new `hass`. Ours are not drawn again for it. */
export interface LiveHass {
  hass: Hass;
  elements: Set<{ hass?: Hass }>;
  /** Resolves once those elements are defined. */
  loaded: Promise<unknown>;
}

export function hostOf(live: LiveHass, staticUrl: string, prefix: string): Host {
  const { hass } = live;
  const language = Object.keys(TEXTS).find((code) => code === hass.language.split("-")[0]) ?? "en";
  const texts = TEXTS[language] as Texts;
  const timeZone = hass.config.time_zone;
  const serverState = hass.connected ? hass.config.state : null;
  return {
    connection: hass.connection,
    serverState,
    language,
    texts,
    timeZone,
    staticUrl,
    prefix,
    live,
  };
}

export const HostContext = createContext<Host | null>(null);

export function useHost(): Host {
  return useContext(HostContext) as Host;
}

/** Returns what sends one of the integration's commands. */
export function useCommands() {
  const { connection } = useHost();
  return <T>(name: string, fields: object = {}) =>
    connection.sendMessagePromise<T>({ type: `justai_display/${name}`, ...fields });
}

export function nameOf({ hass }: LiveHass, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

export function navigate(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new CustomEvent("location-changed", { detail: { replace: false } }));
}

/** Subscribe anew whenever the command changes. Late events of the previous one are dropped. */
export function useSubscription<T>(
  command: Command,
  onEvent: (event: T) => void,
  onRefusal: (refusal: Refusal) => void = console.warn,
): void {
  const { connection, serverState } = useHost();
  useEffect(() => {
    if (!serverState) return;
    let isCurrent = true;
    // The connection would try once, after a restart, before the integration is there to answer.
    const subscribed = connection.subscribeMessage<T>((one) => isCurrent && onEvent(one), command, {
      resubscribe: false,
    });
    subscribed.catch((refusal) => isCurrent && onRefusal(refusal));
    return () => {
      isCurrent = false;
      // If that fails, there was no subscription left to end.
      subscribed.then((unsubscribe) => unsubscribe()).catch(() => {});
    };
  }, [connection, serverState, JSON.stringify(command)]);
}
