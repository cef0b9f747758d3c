import type { Alarms, ClientMessage, Timer } from "../generated/protocol";
import { clockListeners, now } from "../locale/house-time";
import {
  type Answer,
  answeredAlarm,
  answeredTimers,
  isNews,
  nextChange,
  type Ring,
  ringsAt,
} from "../store/ringing";
import { INITIAL_STATE } from "../store/state";
import type { Store } from "../store/store";
import { load, save } from "./storage";

const VERSION = 1;
/** A long timeout runs late on a device that has slept. */
const LONGEST_WAIT_S = 20;

interface Kept {
  version: number;
  timers: readonly Timer[];
  list: Alarms;
  answers: Answer[];
}

const NOTHING: Kept = { version: VERSION, timers: [], list: INITIAL_STATE.alarms, answers: [] };

/** Rings timers and alarms at their time. It keeps them through an outage, and through a reload. */
export class Timekeeper {
  private kept = stored();
  private timeout = 0;

  constructor(
    private readonly store: Store,
    private readonly send: (message: ClientMessage) => void,
  ) {
    clockListeners.add(() => this.publish());
    this.publish();
  }

  /** After `ready`, there are no timers until some are listed. */
  startOver(): void {
    this.keep({ timers: [] });
  }

  receive(listed: Pick<Kept, "timers"> | Pick<Kept, "list">): void {
    const { timers, list, answers } = { ...this.kept, ...listed };
    const news = answers.filter((answer) => isNews(answer, timers, list, now() / 1000));
    for (const answer of news) this.send(answer);
    this.keep({ ...listed, answers: news });
  }

  /** It falls silent here at once, whether or not the server can be told. */
  answer({ kind, id, since }: Ring, snoozes: boolean): void {
    const snoozed_until = Math.round(now() / 1000) + this.kept.list.snooze_s;
    const answer: Answer =
      kind === "timer"
        ? { type: "timer", id, command: "cancel" }
        : { type: "alarm_answer", id, rang_at: since, ...(snoozes && { snoozed_until }) };
    this.send(answer);
    this.keep({ answers: [...this.kept.answers.filter((one) => one.id !== id), answer] });
  }

  forget(): void {
    this.keep(NOTHING);
  }

  private keep(changes: Partial<Kept>): void {
    this.kept = { ...this.kept, ...changes };
    const { timers, list, answers } = this.kept;
    const isEmpty = timers.length + list.alarms.length + answers.length === 0;
    save("timekeeping", isEmpty ? null : JSON.stringify(this.kept));
    this.publish();
  }

  private publish(): void {
    const { answers } = this.kept;
    const time = now() / 1000;
    const timers = answeredTimers(this.kept.timers, answers);
    const alarms = this.kept.list.alarms.map((alarm) => answeredAlarm(alarm, answers));
    const list = { ...this.kept.list, alarms };
    const upcoming = alarms.map(({ rings_at }) => rings_at.find((one) => one > time) ?? Infinity);
    const next = Math.min(...upcoming);
    this.store.setTimekeeping({
      timers,
      alarms: list,
      ringing: ringsAt(time, timers, list),
      nextAlarm: Number.isFinite(next) ? next : null,
    });

    clearTimeout(this.timeout);
    const wait = nextChange(time, timers, list) - time;
    if (!Number.isFinite(wait)) return;
    this.timeout = setTimeout(() => this.publish(), 1000 * Math.min(wait, LONGEST_WAIT_S));
  }
}

function stored(): Kept {
  const kept: Kept | null = JSON.parse(load("timekeeping") ?? "null");
  return kept?.version === VERSION ? kept : NOTHING;
}
