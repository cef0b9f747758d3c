// What rings is worked out on the page, so that it rings with no server too.
import type { Alarm, AlarmAnswer, Alarms, Timer, TimerRequest } from "../generated/protocol";

/** Times are in seconds since 1970, by the house's clock. */
export interface Ring {
  kind: "timer" | "alarm";
  id: string;
  name: string | null;
  /** For an alarm, which of its times this is. */
  since: number;
}

/** Someone has stopped or snoozed a ring. It holds here until the server's list shows it. */
export type Answer = AlarmAnswer | TimerRequest;

export function answeredTimers(timers: readonly Timer[], answers: Answer[]): Timer[] {
  return timers.filter(({ id }) => !answers.some((one) => one.type === "timer" && one.id === id));
}

export function answeredAlarm(alarm: Alarm, answers: Answer[]): Alarm {
  const answer = answers.find((one) => one.id === alarm.id && one.type === "alarm_answer");
  if (answer?.type !== "alarm_answer") return alarm;
  const { rang_at, snoozed_until } = answer;
  const times = alarm.rings_at.filter((time) => time > rang_at && time !== snoozed_until);
  if (snoozed_until) times.push(snoozed_until);
  times.sort((one, other) => one - other);
  return { ...alarm, rings_at: times, ringing: alarm.ringing && times[0] === alarm.rings_at[0] };
}

/** Whether the server has yet to hear of an answer. */
export function isNews(
  answer: Answer,
  timers: readonly Timer[],
  list: Alarms,
  now: number,
): boolean {
  if (answer.type === "timer") return timers.some(({ id }) => id === answer.id);
  const { id, rang_at, snoozed_until: until } = answer;
  const times = list.alarms.find((alarm) => alarm.id === id)?.rings_at ?? [];
  // After a long outage, the server no longer lists an alarm that is still being snoozed.
  const isSnoozeUnknown =
    until !== undefined && until + list.ring_s > now && !times.includes(until);
  return isSnoozeUnknown || times.some((time) => time <= rang_at);
}

export function ringsAt(now: number, timers: readonly Timer[], list: Alarms): Ring[] {
  const rings: Ring[] = [];
  for (const { id, label, rings_at, ringing } of list.alarms) {
    // The server's word counts too, as this clock may be a second behind.
    const due = rings_at.filter((time, index) => time <= now || (ringing && index === 0)).pop();
    if (due && now < due + list.ring_s) rings.push({ kind: "alarm", id, name: label, since: due });
  }
  for (const { id, name, own, ends_at, ringing } of timers) {
    const hasEnded = own && ends_at !== undefined && ends_at <= now;
    if (ringing || hasEnded) rings.push({ kind: "timer", id, name, since: 0 });
  }
  return rings;
}

/** The next time after `now` at which something begins or ceases to ring. */
export function nextChange(now: number, timers: readonly Timer[], list: Alarms): number {
  const times = timers.map(({ own, ends_at }) => (own && ends_at) || 0);
  for (const { rings_at } of list.alarms) {
    for (const time of rings_at) times.push(time, time + list.ring_s);
  }
  return Math.min(...times.filter((time) => time > now));
}
