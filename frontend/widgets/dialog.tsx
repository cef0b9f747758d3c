import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { holdPresses, swallow } from "../input/guard";
import { useUntilForgotten } from "../input/hooks";
import { stopsInSight } from "../input/neighbours";
import { isBack } from "../input/remote";
import { useLocale } from "../locale/context";
import { classes } from "./classes";
import { Icon, SHAPES } from "./icon";
import "./dialog.css";

interface Props {
  title: string;
  close(): void;
  /** Sees each key first, and says whether it has used it. */
  onKey?(event: KeyboardEvent): boolean;
  look?: "whole-screen" | "at-the-top" | "roomy";
  children: ComponentChildren;
}

/** Lies over the document until it is closed: by its cross, Back, a tap beside it, or time. */
export function Dialog(props: Props) {
  const { words } = useLocale();
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  const stayOpen = useUntilForgotten(props.close);

  useLayoutEffect(() => {
    const dialog = element.current as HTMLElement;
    const opener = document.activeElement as HTMLElement | null;
    const takeKey = (event: KeyboardEvent) => {
      if (event.defaultPrevented) return;
      const isUsed = latest.current.onKey?.(event);
      if (!isUsed && !isBack(event)) return;
      swallow(event);
      stayOpen();
      if (!isUsed && !event.repeat) latest.current.close();
    };
    holdPresses(dialog);
    // The first stop is the cross. Focus also scrolls a long list to what is chosen.
    const start = dialog.querySelector<HTMLElement>("input, [data-start]");
    (start ?? stopsInSight(dialog)[1])?.focus();
    addEventListener("keydown", takeKey, true);
    return () => {
      removeEventListener("keydown", takeKey, true);
      holdPresses();
      // Once the dialog has gone, which is when the opener is in sight again.
      setTimeout(() => document.querySelector(".dialog") ?? opener?.focus());
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Back does the same.
    <div
      ref={element}
      class={classes("dialog", props.look)}
      role="dialog"
      aria-modal="true"
      aria-label={props.title}
      onClick={(event) => event.target === element.current && props.close()}
    >
      <div class="dialog-box scrolling">
        <header>
          <h2>{props.title}</h2>
          <button type="button" class="round" aria-label={words.close} onClick={props.close}>
            <Icon path={SHAPES.cross} />
          </button>
        </header>
        {props.children}
      </div>
    </div>
  );
}
