import { useState } from "preact/hooks";
import { useHost, useSubscription } from "../host";
import { Screen } from "../preview/screen";
import { useContent } from "../preview/use-content";
import { Segments } from "../segments";
import { whatItShows } from "./display-list";
import { useSetup } from "./use-setup";

/** For a display that has not connected since Home Assistant started. */
const TABLET = [1280, 800] as const;

/** The display's home screen, live, as the display itself would draw it. */
export function HomePreview({ canRest }: { canRest: boolean }) {
  const { texts, timeZone } = useHost();
  const { display, settings, language, region, revision } = useSetup();
  const { content, warnings, page, receive } = useContent();
  const [view, setView] = useState<keyof typeof texts.views>("awake");
  const at_rest = canRest && view === "atRest";
  const { device_id, viewport } = display;
  useSubscription(
    { type: "justai_display/display/preview", device_id, language, at_rest, page, revision },
    receive,
  );

  const { time_format, number_format, pin_hash: has_pin } = settings;
  const scene = {
    ...content,
    region,
    layout: "idle",
    theme: settings.theme === "light" ? "light" : "dark",
    settings: { language, time_zone: timeZone, time_format, number_format, has_pin },
  } as const;
  return (
    <section class="card home-preview">
      <div class="line">
        <h2 class="grow">
          {display.name} <small>{display.room}</small>
        </h2>
        <span class={`status ${display.status}`}>{texts.statuses[display.status]}</span>
      </div>
      <Screen scene={scene} size={viewport ?? TABLET} />
      <div class="line">
        <p class="grow hint">
          {[whatItShows(display, texts), viewport?.join(" × ")].filter(Boolean).join(" · ")}
        </p>
        {canRest && <Segments labels={texts.views} chosen={view} onChoose={setView} />}
      </div>
      {warnings.map((warning) => (
        <p key={warning} class="alert warning">
          {warning}
        </p>
      ))}
    </section>
  );
}
