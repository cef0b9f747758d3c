import { useHost } from "../host";
import { Choice, Picked, Tick, Typed } from "./fields";
import { Section } from "./section";
import { type Name, useSetup } from "./use-setup";

const NIGHT: Name[] = ["night", "night_start", "night_end", "night_brightness"];
const LANGUAGE = { language: {} };
const NUMBERS = {
  comma_decimal: "1,234.5",
  decimal_comma: "1.234,5",
  space_comma: "1 234,5",
  quote_decimal: "1’234.5",
};

export function Appearance() {
  const { texts } = useHost();
  const { settings, change } = useSetup();
  return (
    <Section title={texts.appearance} names={["theme", ...NIGHT]}>
      <div class="line">
        <Choice name="theme" label={texts.theme} options={texts.themes} />
      </div>
      <Tick
        label={texts.dimAtNight}
        isTicked={settings.night}
        onChange={(night) => change({ night }, NIGHT)}
      />
      {settings.night && (
        <div class="line">
          <Typed name="night_start" label={texts.from} along={NIGHT} />
          <Typed name="night_end" label={texts.until} along={NIGHT} />
          <Typed name="night_brightness" label={texts.nightBrightness} range={[0, 100]} />
        </div>
      )}
    </Section>
  );
}

export function Formats() {
  const { texts } = useHost();
  const auto = texts.asInTheBrowser;
  return (
    <Section title={texts.formats} names={["language", "time_format", "number_format"]}>
      <Picked
        name="language"
        label={texts.language}
        helper={texts.languageHint}
        selector={LANGUAGE}
      />
      <div class="line">
        <Choice
          name="time_format"
          label={texts.timeFormat}
          options={{ auto, 12: "7:30 PM", 24: "19:30" }}
        />
        <Choice name="number_format" label={texts.numberFormat} options={{ auto, ...NUMBERS }} />
      </div>
    </Section>
  );
}
