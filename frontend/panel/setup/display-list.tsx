import { useHost } from "../host";
import { type Display, useDisplays } from "../house";
import type { Texts } from "../texts/en";

const PAIRING_FORM = "/config/integrations/dashboard/add?domain=justai_display";

export function NoDisplays() {
  const { texts } = useHost();
  return (
    <p>
      {texts.noDisplays(`${location.origin}/display`)} <a href={PAIRING_FORM}>{texts.pair}</a>
    </p>
  );
}

export function whatItShows({ showing, rests_as, screen, home }: Display, texts: Texts): string {
  if (showing.length) return showing.map((title) => title ?? texts.personal).join(" · ");
  const awake = screen ?? texts.homes[home];
  return rests_as ? texts.restingAs(awake, texts.homes[rests_as]) : awake;
}

export function DisplayList() {
  const { texts, prefix } = useHost();
  const displays = useDisplays();
  if (!displays) return null;
  const byName = displays.slice().sort((one, other) => one.name.localeCompare(other.name));
  return (
    <main class="display-list">
      <section class="card">
        <div class="line">
          <h2 class="grow">{texts.displays}</h2>
          <a class="button" href={PAIRING_FORM}>
            {texts.pairAnother}
          </a>
        </div>
        {!displays.length && <NoDisplays />}
        {byName.map((display) => (
          <a
            key={display.device_id}
            class="display"
            href={`${prefix}/displays/${display.device_id}`}
          >
            <span class="grow">
              <b>{display.name}</b> <small>{display.room}</small>
              <br />
              {whatItShows(display, texts)}
            </span>
            <span class={`status ${display.status}`}>{texts.statuses[display.status]}</span>
          </a>
        ))}
      </section>
    </main>
  );
}
