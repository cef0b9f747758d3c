import { useLayoutEffect } from "preact/hooks";
import { isInSight } from "../input/sight";
import { useLocale } from "../locale/context";
import type { OpenPresentation } from "../store/presentations";

/** A component marks the box around its answers with `data-answers`. */
const FIRST_ANSWER = ".full > .sheet > .node:last-child > [data-answers] button";

/** A question's first answer gets the focus, unless it would have to be scrolled to. */
export function useFocusOnQuestions(full?: OpenPresentation, over?: OpenPresentation): void {
  const localeId = useLocale().id;
  const question = full?.asks && full.arrival;
  useLayoutEffect(() => {
    if (!question) return;
    const first = document.querySelector<HTMLElement>(FIRST_ANSWER);
    if (first && isInSight(first)) first.focus();
  }, [question, localeId]);

  // Enter must not go to what lies under a banner's or corner's. The first arrow leads into it.
  const questionOver = over?.asks && over.arrival;
  useLayoutEffect(() => {
    if (questionOver) (document.activeElement as HTMLElement | null)?.blur();
  }, [questionOver, question, localeId]);
}
