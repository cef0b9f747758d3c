import type { Value } from "../generated/protocol";
import { useLocale } from "../locale/context";

/** It never parts from the figure before it. */
export function Unit({ unit }: { unit: Value | undefined }) {
  const { format } = useLocale();
  if (!unit) return null;
  // The inner one may run from the right, which must not take the space along.
  return (
    <span class="unit">
      {"\u00a0"}
      <span>{format.value(unit)}</span>
    </span>
  );
}
