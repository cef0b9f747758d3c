import { useLocale } from "../../locale/context";
import { inOneText, worded } from "../../locale/measurement";
import type { OfferedNode } from "./operate";

/** Such as "Open · 60 %". */
export function useStateLine({ available, state, lacksPin }: OfferedNode): string {
  const { words, format } = useLocale();
  if (!available) return words.unavailable;
  const parts = state.map((one) => inOneText(worded(one, format, 0), format));
  return parts.concat(lacksPin ? words.noPin : []).join(" · ");
}
