import { useEffect } from "preact/hooks";
import type { Held } from "../connection/presentations";
import type { Session } from "../connection/session";
import type { WeatherNode } from "../generated/components";
import { holdPresses } from "../input/guard";
import { useRecently } from "../input/hooks";
import { formatNumber, formatValue } from "../locale/format";
import { Clock } from "../render/clock";
import { Icon } from "../render/icon";
import { LanguagePicker } from "./language-picker";
import { PhotoFrame } from "./photo-frame";

const PICKER_MS = 10_000;

/** What the server may put behind the clock. */
type Extra = WeatherNode | { type: "photo"; src: string | null };

interface Props {
  session: Session;
  held: Held | undefined;
  /** A touch or key is then meant for the banner. */
  isCovered: boolean;
}

/** A calm clock. A touch or key brings up the display's name and the languages for a moment. */
export function Idle({ session, held, isCovered }: Props) {
  const isAwake = useRecently(isCovered ? [] : ["click", "keydown"], PICKER_MS, isCovered);
  useEffect(() => {
    if (held) session.acknowledge(held, { status: "displayed", missing: [] });
  }, [held, session]);

  const extras = (held?.document ?? []) as Extra[];
  const weather = extras.find((extra) => extra.type === "weather");
  const photo = extras.find((extra) => extra.type === "photo")?.src;
  const { name, room } = session.settings ?? {};
  return (
    <div class={photo ? "screen idle framed" : "screen idle"}>
      {photo && <PhotoFrame src={photo} />}
      <div class="face">
        <Clock node={{ date: true }} />
        {typeof weather?.temperature === "number" && (
          <div class={`weather outside live ${weather.condition}`}>
            <Icon path={weather.icon} />
            {`${formatNumber(weather.temperature, 0)}°`}
            {weather.summary && <span class="unit">{formatValue(weather.summary)}</span>}
          </div>
        )}
      </div>
      {isAwake && (
        <footer ref={holdPresses}>
          <p class="caption">{[name, room].filter(Boolean).join(" · ")}</p>
          <LanguagePicker onChange={session.changed} />
        </footer>
      )}
    </div>
  );
}
