import type { Value } from "../generated/protocol";
import { useLocale } from "../locale/context";

/** It never parts from the figure before it. */
export function Unit({ unit }: { unit: Value | undefined }) {
  const { format } = useLocale();
  return unit ? <span class="unit">{`\u00a0${format.value(unit)}`}</span> : null;
}
