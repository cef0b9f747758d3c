import { useRef, useState } from "preact/hooks";
import { useHost } from "../host";

const VERSION = 1;
const MOST_KEPT = 10;

export interface Draft {
  text: string;
  /** As it was opened or last saved. While the text is that, nothing would be lost. */
  original: string;
  name: string;
  /** The id of the saved screen that it is. */
  screen?: string | undefined;
}

interface Drafts {
  version: number;
  current?: Draft;
  /** What had been typed when something else was opened, the latest first. */
  earlier: Draft[];
}

export function freshDraft(text: string, name = ""): Draft {
  return { text, original: text, name };
}

function read(key: string): Drafts {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}");
    if (stored.version === VERSION) return stored;
  } catch (error) {
    console.warn("The drafts could not be read", error);
  }
  return { version: VERSION, earlier: [] };
}

/** The admin's drafts. They are in this browser's storage, and so outlast a reload. */
export function useDrafts() {
  const key = `justai_display.drafts.${useHost().live.hass.user.id}`;
  const [drafts, setDrafts] = useState(() => read(key));
  // What comes late, such as the answer to saving, must not undo what was typed meanwhile.
  const latest = useRef(drafts);
  const keep = (changed: Drafts) => {
    latest.current = changed;
    setDrafts(changed);
    try {
      localStorage.setItem(key, JSON.stringify(changed));
    } catch (error) {
      console.warn("The drafts could not be kept", error);
    }
  };

  const open = (draft: Draft) => {
    const { current, earlier } = latest.current;
    const typed = current && current.text !== current.original ? [current] : [];
    const others = [...typed, ...earlier.filter((one) => one !== draft)];
    keep({ version: VERSION, current: draft, earlier: others.slice(0, MOST_KEPT) });
  };
  const edit = (changes: Partial<Draft>) => {
    const { current = freshDraft("") } = latest.current;
    keep({ ...latest.current, current: { ...current, ...changes } });
  };
  return { current: drafts.current, earlier: drafts.earlier, open, edit };
}
