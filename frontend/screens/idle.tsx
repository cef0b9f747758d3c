import { useEffect, useState } from "preact/hooks";
import type { Session } from "../connection/session";
import { Clock } from "../render/clock";
import { LanguagePicker } from "./language-picker";

const PICKER_MS = 10_000;
const WAKING_EVENTS = ["click", "keydown"];

/** A calm clock. A touch or key brings up the display's name and the languages for a moment. */
export function Idle({ session }: { session: Session }) {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    let timer = 0;
    const wake = () => {
      setAwake(true);
      clearTimeout(timer);
      timer = setTimeout(() => setAwake(false), PICKER_MS);
    };
    for (const type of WAKING_EVENTS) addEventListener(type, wake);
    return () => {
      clearTimeout(timer);
      for (const type of WAKING_EVENTS) removeEventListener(type, wake);
    };
  }, []);

  const { name, room } = session.settings ?? {};
  return (
    <div class="screen idle">
      <Clock node={{ date: true }} />
      {isAwake && (
        <footer>
          <p class="caption">{[name, room].filter(Boolean).join(" · ")}</p>
          <LanguagePicker onChange={session.changed} />
        </footer>
      )}
    </div>
  );
}
