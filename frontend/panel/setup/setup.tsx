import { useHost } from "../host";
import { useDisplays } from "../house";
import { HomeScreen, Resting } from "./home";
import { HomePreview } from "./home-preview";
import { Appearance, Formats } from "./looks";
import { Pages } from "./pages";
import { Photos } from "./photos";
import { Pin } from "./pin";
import { Things } from "./things";
import { SetupContext, useSettings } from "./use-setup";
import { Waking } from "./waking";

/** All that can be chosen for one display, beside its preview. */
export function Setup({ deviceId }: { deviceId: string }) {
  const { texts } = useHost();
  const displays = useDisplays();
  const described = useSettings(deviceId);
  if (!displays || described === undefined) return null;
  const display = displays.find((one) => one.device_id === deviceId);
  if (!display || !described) {
    return (
      <main>
        <p class="alert warning">{texts.displayGone}</p>
      </main>
    );
  }

  const { idle, rest } = described.settings;
  const isAlwaysAtRest = idle === "clock" || idle === "photos";
  return (
    <SetupContext.Provider value={{ ...described, display, displays }}>
      <main class="setup">
        <HomePreview canRest={!isAlwaysAtRest && (rest === "clock" || rest === "photos")} />
        <div class="sections">
          <HomeScreen />
          {idle === "room" && <Things />}
          {idle === "room" && <Pages />}
          {!isAlwaysAtRest && <Resting />}
          {(isAlwaysAtRest ? idle : rest) === "photos" && <Photos />}
          <Appearance />
          <Waking />
          <Pin />
          <Formats />
        </div>
      </main>
    </SetupContext.Provider>
  );
}
