import type { ComponentChildren } from "preact";
import type { Value } from "../generated/protocol";
import { useLocale } from "../locale/context";
import { withCount } from "../locale/words";
import "./entries.css";

interface Props {
  label: Value;
  /** How many were left out. */
  more: number;
  children: ComponentChildren;
}

/** Entries under a title, and a note if they were cut short. */
export function Entries({ label, more, children }: Props) {
  const { words, format } = useLocale();
  return (
    <div class="entries">
      <h3>{format.value(label)}</h3>
      {children}
      {more > 0 && <p class="caption more">{withCount(words.more, more)}</p>}
    </div>
  );
}
