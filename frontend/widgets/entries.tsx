import type { ComponentChildren } from "preact";
import { useLocale } from "../locale/context";
import { withCount } from "../locale/words";
import "./entries.css";

interface Props {
  title: string;
  /** Drawn at the other end of the title's line. */
  aside?: ComponentChildren;
  /** How many were left out. */
  more: number;
  children: ComponentChildren;
}

/** Entries that scroll under a title, and a note if they were cut short. */
export function Entries({ title, aside, more, children }: Props) {
  const { words } = useLocale();
  return (
    <>
      <header class="entries-head">
        <h3>{title}</h3>
        {aside}
      </header>
      <div class="entries" data-scrolls>
        {children}
        {more > 0 && <p class="caption more">{withCount(words.more, more)}</p>}
      </div>
    </>
  );
}
