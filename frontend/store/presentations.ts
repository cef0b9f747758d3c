import type { Layout, Show } from "../generated/protocol";

/** What the server has shown and not yet closed. */
export interface OpenPresentation extends Readonly<Show> {
  /** Counts the `show` messages, each of which is acknowledged once. A patch keeps it. */
  readonly serial: number;
  /** Changes when other content takes its id. An update, or a reconnect, keeps it. */
  readonly arrival: number;
  /** By `performance.now()`. It matters only while the server cannot be heard. */
  readonly expiresAt: number;
  /** What it replaced, until it is known to be drawable. */
  readonly previous?: OpenPresentation | undefined;
}

type List = readonly OpenPresentation[];

export function newest(list: List, layout: Layout): OpenPresentation | undefined {
  return list.filter((one) => one.layout === layout).pop();
}

export function withShown(list: List, show: Show, serial: number, now: number): List {
  const replaced = list.find((one) => one.presentation_id === show.presentation_id);
  const isSameContent = replaced && (show.update || show.restored);
  const shown: OpenPresentation = {
    ...show,
    serial,
    arrival: isSameContent ? replaced.arrival : serial,
    expiresAt: now + (show.remaining_s ?? Number.POSITIVE_INFINITY) * 1000,
    previous: replaced?.previous ?? replaced,
  };
  return [...list.filter((one) => one !== replaced), shown];
}

/** Take out what could not be drawn, and bring back what it replaced. */
export function withReverted(list: List, serial: number): List {
  const failed = list.find((one) => one.serial === serial);
  const others = list.filter((one) => one !== failed);
  return failed?.previous ? [...others, failed.previous] : others;
}

/** Infinity if nothing expires. */
export function nextExpiry(list: List): number {
  return Math.min(...list.map((one) => one.expiresAt));
}
