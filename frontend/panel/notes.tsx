import { useState } from "preact/hooks";
import { type Refusal, useHost } from "./host";

export interface Note {
  level: "success" | "warning" | "error";
  text: string;
}

/** What came of the last thing that the admin did. */
export function useNotes() {
  const { texts } = useHost();
  const [notes, setNotes] = useState<Note[]>([]);
  const fail = ({ message }: Refusal) =>
    setNotes([{ level: "error", text: message ?? texts.noAnswer }]);
  const view = (
    <div class="findings" role="status">
      {notes.map(({ level, text }, index) => (
        <p key={index} class={`alert ${level}`}>
          {text}
        </p>
      ))}
    </div>
  );
  return { view, setNotes, fail };
}
