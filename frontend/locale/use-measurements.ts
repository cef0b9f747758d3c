import type { Measurement } from "../generated/components";
import { useLocale } from "./context";
import { now } from "./house-time";
import { refreshPeriod, type Worded, worded } from "./measurement";
import { useTime } from "./use-time";

/** Returns what words these, and draws again as often as they change with the time. */
export function useMeasurements(all: Measurement[]): (one: Measurement) => Worded {
  const { format } = useLocale();
  const time = useTime(refreshPeriod(all, now()));
  return (one) => worded(one, format, time);
}
