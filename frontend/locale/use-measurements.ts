import type { Measurement } from "../generated/components";
import { useRefitOn } from "../layout/refit";
import { useLocale } from "./context";
import { now } from "./house-time";
import { refreshPeriod, type Worded, worded } from "./measurement";
import { useTime } from "./use-time";

/** Returns what words these, and draws again as often as they change with the time. */
export function useMeasurements(all: Measurement[]): (one: Measurement) => Worded {
  const { format } = useLocale();
  const period = refreshPeriod(all, now());
  const time = useTime(period);
  useRefitOn(period && all.map((one) => worded(one, format, time).text.length).join());
  return (one) => worded(one, format, time);
}
