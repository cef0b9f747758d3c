import type { Node } from "../generated/components";
import type { Layout, Show } from "./messages";

export const IDLE_DOCUMENT = "display:idle";
const LONGEST_TIMER_MS = 3_600_000;

export interface Held extends Show {
  /** By `performance.now()`. It matters only while the server cannot be heard. */
  expiresAt: number;
  /** Changes when other content takes its id. An update, or a reconnect, keeps it. */
  arrival: number;
  /** What it replaced, until it is known to be drawable. */
  previous?: Held | undefined;
  isBroken?: boolean;
}

/** Copy only the branches that change, so that the others need not be drawn again. */
function patched(nodes: Node[], replacement: Node): Node[] {
  return nodes.map((node) => {
    if (node.key === replacement.key) return replacement;
    if (!("children" in node) || !replacement.key.startsWith(`${node.key}.`)) return node;
    return { ...node, children: patched(node.children, replacement) };
  });
}

/** What the server has sent and not yet closed. The newest of each layout is drawn. */
export class Presentations {
  private held: Held[] = [];
  private arrivals = 0;
  private expiryTimer = 0;

  top(layout: Layout): Held | undefined {
    return this.held.filter((one) => one.layout === layout).pop();
  }

  add(show: Show): void {
    const replaced = this.find(show.presentation_id);
    const previous = replaced?.previous ?? replaced;
    const expiresAt = performance.now() + (show.remaining_s ?? Number.POSITIVE_INFINITY) * 1000;
    this.keep((one) => one !== replaced);
    // The owner's idle document is drawn like any other; only the clock has a screen of its own.
    const layout = show.presentation_id === IDLE_DOCUMENT ? "full" : show.layout;
    const isSame = replaced && (show.update || show.restored);
    const arrival = isSame ? replaced.arrival : ++this.arrivals;
    this.held.push({ ...show, layout, expiresAt, arrival, previous });
  }

  patch(id: string, nodes: Node[]): void {
    const held = this.find(id);
    if (held) held.document = nodes.reduce(patched, held.document);
  }

  /** Take out what could not be drawn, and bring back what it replaced. */
  revert(failed: Held): void {
    if (!this.held.includes(failed)) return;
    this.keep((one) => one !== failed);
    if (failed.previous) this.held.push(failed.previous);
  }

  keep(isWanted: (held: Held) => boolean): void {
    this.held = this.held.filter(isWanted);
  }

  close(id: string): void {
    this.keep((one) => one.presentation_id !== id);
  }

  /** A new brightness holds for what is already open too. */
  stopWaking(): void {
    for (const held of this.held) held.wakes = false;
  }

  clear(): void {
    this.held = [];
  }

  /** Offline, nobody else can close what has run out, or what may have become too personal. */
  expireAlone(changed: () => void): void {
    this.keep((one) => !one.personal && one.expiresAt > performance.now());
    this.afterNextExpiry(() => this.expireAlone(changed), 0);
    changed();
  }

  /** Only the latest call counts. */
  afterNextExpiry(act: () => void, graceMs: number): void {
    clearTimeout(this.expiryTimer);
    const delay = Math.min(...this.held.map((one) => one.expiresAt)) - performance.now();
    if (delay === Number.POSITIVE_INFINITY) return;
    this.expiryTimer = setTimeout(act, Math.min(Math.max(delay, 0) + graceMs, LONGEST_TIMER_MS));
  }

  private find(id: string): Held | undefined {
    return this.held.find((one) => one.presentation_id === id);
  }
}
