import { type ComponentChild, render } from "preact";
import { dropUnseenFocus } from "../input/sight";
import { directAllText } from "../layout/text-direction";
import { measureViewport } from "../layout/viewport";
import { LocaleProvider } from "../locale/context";
import { browserLocale } from "../locale/language";
import { type Display, DisplayContext, HasPin, NextAlarmTime } from "../store/context";
import { shownLanguage } from "../store/state";

directAllText();

/** Draw the whole page now, from the display's state. */
export function draw(display: Display, content: ComponentChild, region = browserLocale()): void {
  const { words, settings, appearance, nextAlarm } = display.state;
  const language = shownLanguage(display.state);
  if (!words) return;
  measureViewport();
  setPageAttribute("lang", language);
  setPageAttribute("data-theme", appearance.theme);
  render(
    <DisplayContext.Provider value={display}>
      <LocaleProvider language={language} region={region} words={words} settings={settings}>
        <HasPin.Provider value={Boolean(settings?.has_pin)}>
          <NextAlarmTime.Provider value={nextAlarm}>{content}</NextAlarmTime.Provider>
        </HasPin.Provider>
      </LocaleProvider>
    </DisplayContext.Provider>,
    document.getElementById("app") as HTMLElement,
  );
  dropUnseenFocus();
}

/** Even setting the same value can make an old browser work out all styles again. */
function setPageAttribute(name: string, value: string): void {
  const page = document.documentElement;
  if (page.getAttribute(name) !== value) page.setAttribute(name, value);
}
