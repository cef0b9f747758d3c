import { usePressHold } from "../../input/hooks";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import type { ClockPage as Page } from "../../store/state";
import { Dialog } from "../../widgets/dialog";
import { useGivingWay } from "../giving-way";
import { AlarmsPage } from "./alarms-page";
import { countingTimers } from "./timer-chips";
import { TimersPage } from "./timers-page";
import "./clock-page.css";

/** The page of timers or of alarms. It gives way to whatever arrives or rings. */
export function ClockPage({ page, canSound }: { page: Page; canSound: boolean }) {
  const { state, actions } = useDisplay();
  const { words } = useLocale();
  const close = () => actions.openPage(null);

  const timerCount = countingTimers(state).length;
  const isOver = useGivingWay(close, page === "timers" && !timerCount);
  // A row that comes or goes moves the others.
  usePressHold(page === "timers" ? timerCount : state.alarms.alarms.length);

  if (isOver) return null;
  return (
    <Dialog title={words[page]} close={close}>
      <fieldset class="clock-page" disabled={!state.online}>
        {page === "timers" ? <TimersPage /> : <AlarmsPage canSound={canSound} />}
      </fieldset>
    </Dialog>
  );
}
