import { useLocale } from "../../locale/context";
import type { Panel } from "./panels";

/** Each axis has its unit above it, and its series beside that. */
export function Legend({ panel }: { panel: Panel }) {
  const { format } = useLocale();
  const sides = [0, 1].map((side) => panel.series.filter((series) => series.side === side));
  return (
    <div class="legend">
      {sides.map((all, side) => {
        const unit = all[0]?.unit;
        return (
          <div key={side}>
            {unit !== undefined && <span class="axis-unit">{format.value(unit)}</span>}
            {all.map(
              ({ label, index }) =>
                label !== undefined && (
                  <span key={index}>
                    <i style={{ background: `var(--series-${index})` }} />
                    {format.value(label)}
                  </span>
                ),
            )}
          </div>
        );
      })}
    </div>
  );
}
