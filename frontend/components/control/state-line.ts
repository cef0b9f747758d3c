import { useLocale } from "../../locale/context";
import { worded } from "../../locale/measurement";
import type { OfferedNode } from "./operate";

/** Such as "Open · 60 %". */
export function useStateLine({ available, state, lacksPin }: OfferedNode): string {
  const { words, format } = useLocale();
  if (!available) return words.unavailable;
  const parts = state.map((one) => {
    const { text, unit } = worded(one, format, 0);
    return unit ? `${text}\u00a0${format.value(unit)}` : text;
  });
  return parts.concat(lacksPin ? words.noPin : []).join(" · ");
}
