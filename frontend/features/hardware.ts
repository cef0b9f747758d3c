import type { Feature, FeatureHost } from "../connection/feature";
import { type Fully, inFully } from "./kiosk/fully";
import { Kiosk } from "./kiosk/kiosk";
import { inKioskSatellite, type KioskSatellite } from "./kiosk/kiosk-satellite";
import { Sensors } from "./sensors/sensors";

/** The features for the device itself: its sensors and, inside a kiosk app, its screen. */
export function hardwareOf(host: FeatureHost): { sensors: Sensors; features: Feature[] } {
  const { fully, kioskSatellite } = window as { fully?: Fully; kioskSatellite?: KioskSatellite };
  const app = kioskSatellite ? inKioskSatellite(kioskSatellite) : fully && inFully(fully);
  const sensors = new Sensors(host, app);
  if (!app) return { sensors, features: [sensors] };
  const kiosk = new Kiosk(host, app);
  app.listen({
    screenChanged: () => kiosk.look(),
    batteryChanged: () => sensors.report(),
    moved: () => sensors.noteMotion(),
  });
  return { sensors, features: [sensors, kiosk] };
}
