import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import type { NumberFormat, TimeFormat } from "../../generated/protocol";
import { type Refusal, useCommands, useHost, useSubscription } from "../host";
import type { Display, HomeKind } from "../house";

export interface Settings {
  idle: HomeKind;
  screen: string | null;
  idle_document: unknown;
  weather: string | null;
  room_added: string[];
  room_removed: string[];
  room_order: string[];
  calendars: string[];
  todo_lists: string[];
  cameras: string[];
  rest: "first_page" | "clock" | "photos" | "never";
  rest_seconds: number;
  photo_folder: string;
  photo_seconds: number;
  theme: "dark" | "light" | "auto";
  night: boolean;
  night_start: string;
  night_end: string;
  night_brightness: number;
  presence: string[];
  presence_seconds: number;
  wake_script: string | null;
  language: string | null;
  time_format: TimeFormat;
  number_format: NumberFormat;
  /** Only whether there is one. */
  pin_hash: boolean;
}

export type Name = keyof Settings;
type Changes = Partial<Settings>;

export interface Thing {
  entity_id: string;
  name: string;
  kind: string;
  by_itself: boolean;
  guarded: boolean;
  has_room: boolean;
}

export interface Described {
  settings: Settings;
  /** The id of its photo folder. */
  album: string;
  /** The settings that it does not inherit. */
  own: Name[];
  others: Array<{ device_id: string; own: Name[] }>;
  things: Thing[];
  language: string;
  region: string | null;
  revision: number;
}

/** What has been chosen here and is not saved: not yet, or because it was refused. */
interface Unsaved {
  changes: Changes;
  refusals: { [name in Name]?: string };
}

export interface Setup extends Described {
  display: Display;
  displays: Display[];
  refusals: Unsaved["refusals"];
  /** Save at once. What is unsaved of `along` is tried again with it. */
  change(changes: Changes, along?: Name[]): void;
  /** Forget what is unsaved of these. */
  drop(names: Name[]): void;
}

export const SetupContext = createContext<Setup | null>(null);
export const useSetup = () => useContext(SetupContext) as Setup;

const namesIn = (changes: Changes) => Object.keys(changes) as Name[];

/** One display's settings, with what is on its way laid over them. Null if it is not loaded. */
export function useSettings(device_id: string) {
  const { texts, language } = useHost();
  const command = useCommands();
  const [described, setDescribed] = useState<Described | null>();
  const unsaved = useRef<Unsaved>({ changes: {}, refusals: {} }).current;
  const [, setDrawn] = useState({});
  const newsCount = useRef(0);
  useSubscription<Described | null>(
    { type: "justai_display/display/subscribe", device_id },
    (news) => {
      newsCount.current++;
      setDescribed(news);
    },
  );

  const drop = (names: Name[]) => {
    for (const name of names) {
      delete unsaved.changes[name];
      delete unsaved.refusals[name];
    }
    setDrawn({});
  };

  const change = (chosen: Changes, along: Name[] = []) => {
    Object.assign(unsaved.changes, chosen);
    const names = namesIn(unsaved.changes).filter((name) => name in chosen || along.includes(name));
    const changes: Changes = Object.assign(
      {},
      ...names.map((name) => ({ [name]: unsaved.changes[name] })),
    );
    const notChangedSince = () => names.filter((name) => unsaved.changes[name] === changes[name]);
    const newsBefore = newsCount.current;
    setDrawn({});
    command<Described>("display/change", { device_id, changes, language }).then(
      (saved) => {
        // An answer and the news that follow it can come together, and are then heard news first.
        if (newsCount.current === newsBefore) setDescribed(saved);
        drop(notChangedSince());
      },
      ({ message }: Refusal) => {
        for (const name of notChangedSince()) unsaved.refusals[name] = message ?? texts.noAnswer;
        setDrawn({});
      },
    );
  };

  if (!described) return described;
  const settings = { ...described.settings, ...unsaved.changes };
  return { ...described, settings, refusals: unsaved.refusals, change, drop };
}
