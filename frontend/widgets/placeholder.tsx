import { Icon, SHAPES } from "./icon";
import "./placeholder.css";

/** Stands where a picture is missing, or still loading. */
export function Placeholder({ label }: { label: string }) {
  return (
    <span class="placeholder">
      <Icon path={SHAPES.picture} />
      {label}
    </span>
  );
}
