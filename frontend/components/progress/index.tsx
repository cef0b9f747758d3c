import type { ProgressNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Unit } from "../../widgets/unit";
import "../../widgets/pair.css";
import "./style.css";

function Progress({ node }: NodeProps<ProgressNode>) {
  const { format } = useLocale();
  const { value = null, label } = node;
  const max = node.max ?? 100;
  // An entity that counts in per cent says so.
  const isPercent = !node.live && max === 100;
  const unit = node.unit ?? (isPercent ? "%" : node.max && `/ ${format.number(max)}`);
  const share = Math.min(Math.max((value ?? 0) / max, 0), 1);
  return (
    <>
      <div class="pair">
        <span class="caption">{label !== undefined && format.value(label)}</span>
        <span class="unbroken">
          {format.number(value === null ? null : Math.round(value * 100) / 100)}
          <Unit unit={unit} />
        </span>
      </div>
      <div class="track" role="progressbar" aria-valuenow={value ?? undefined} aria-valuemax={max}>
        <div style={{ transform: `translateX(${(share - 1) * 100}%)` }} />
      </div>
    </>
  );
}

export const progress: Definition<ProgressNode> = { View: Progress };
