import type { IconPath } from "../generated/protocol";
import { classes } from "./classes";
import { Icon } from "./icon";
import "./pill.css";

interface Props {
  icon: IconPath;
  level?: "warning" | "error" | undefined;
  text: string | undefined;
  details: string[];
}

/** One low line with an icon, such as "Window · Open · 12 min ago". */
export function Pill({ icon, level, text, details }: Props) {
  return (
    <div class={classes("pill", level)}>
      <Icon path={icon} />
      <div>
        {text}
        {details.length > 0 && <span class="details">{` · ${details.join(" · ")}`}</span>}
      </div>
    </div>
  );
}
