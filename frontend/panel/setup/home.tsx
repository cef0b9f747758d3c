import { freshDraft, useDrafts } from "../composer/drafts";
import { draftOf } from "../composer/opener";
import { navigate, useCommands, useHost } from "../host";
import { type HomeKind, useScreens } from "../house";
import { Choice, Picked, Typed } from "./fields";
import { Section } from "./section";
import { useSetup } from "./use-setup";

const WEATHER = { entity: { domain: "weather" } };

export function HomeScreen() {
  const { texts, prefix } = useHost();
  const { settings, display, change } = useSetup();
  const command = useCommands();
  const { open } = useDrafts();
  const screens = useScreens() ?? [];
  const { idle } = settings;
  const saved = screens.find((one) => idle === "screen" && one.id === settings.screen);
  const kinds: HomeKind[] = ["room", "clock", "photos"];
  if (settings.idle_document) kinds.push("document");

  const choose = (value: string) =>
    change(
      kinds.includes(value as HomeKind)
        ? { idle: value as HomeKind }
        : { idle: "screen", screen: value },
    );
  const edit = async () => {
    const { device_id } = display;
    open(saved ? draftOf(saved) : freshDraft(await command("display/as_yaml", { device_id })));
    navigate(`${prefix}/composer`);
  };

  return (
    <Section title={texts.homeScreen} names={["idle", "screen", "idle_document", "weather"]}>
      <div class="line">
        <label class="grow">
          {texts.shows}
          <select value={saved?.id ?? idle} onChange={(event) => choose(event.currentTarget.value)}>
            {kinds.map((kind) => (
              <option key={kind} value={kind}>
                {texts.homes[kind]}
              </option>
            ))}
            {screens.length > 0 && (
              <optgroup label={texts.savedScreens}>
                {screens.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            )}
          </select>
        </label>
        {idle !== "clock" && idle !== "photos" && (
          <button type="button" onClick={edit}>
            {texts.openInComposer}
          </button>
        )}
      </div>
      {idle === "room" && (
        <p class="hint">{display.room ? texts.roomHint(display.room) : texts.noRoom}</p>
      )}
      <Picked name="weather" label={texts.weather} helper={texts.weatherHint} selector={WEATHER} />
    </Section>
  );
}

export function Resting() {
  const { texts } = useHost();
  const { settings } = useSetup();
  return (
    <Section title={texts.resting} names={["rest", "rest_seconds"]}>
      <div class="line">
        <Choice name="rest" label={texts.whenUntouched} options={texts.rests} />
        {settings.rest !== "never" && (
          <Typed name="rest_seconds" label={texts.afterSeconds} range={[5, 86400]} />
        )}
      </div>
    </Section>
  );
}
