import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ControlNode, SliderNode } from "../../generated/components";
import type { Drag } from "../../input/drag";
import { isContactSound, isHeld } from "../../input/guard";
import { ARROWS } from "../../input/remote";
import { usePresentation } from "../../layout/presentation-context";
import { type Status, useSend, useStatus } from "../../widgets/use-press";
import { LatestSender } from "./latest-sender";
import { type GuardedWish, operation } from "./operate";
import { snapped, stepped, strideOf } from "./steps";

/** How long the house has to show a value that it has taken. Then its own value is shown again. */
const CATCH_UP_MS = 3_000;
const ENTER = 13;

export interface Sliding {
  /** What the person has chosen, until the house has caught up or refused. */
  value: number | null;
  isWished: boolean;
  status: Status;
  step(direction: number): void;
  /** Something else has been pressed, which a late value must not undo. */
  abandon(): void;
  drag: Drag;
  onClick(event: MouseEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** One value that follows a finger or key at once, and the house otherwise. */
export function useSliding(node: ControlNode, offer: SliderNode): Sliding {
  const send = useSend();
  const { openDialog } = usePresentation();
  const [status, setStatus] = useStatus();
  const [wish, setWish] = useState<number>();
  const [isHeldBack, setHeldBack] = useState(false);
  // Events can follow each other before the next drawing.
  const latest = useRef<number>();

  const forget = () => {
    latest.current = undefined;
    setWish(undefined);
    setHeldBack(false);
  };
  const sender = useMemo(() => {
    const settled = (accepted: boolean) => {
      setStatus(accepted ? "ready" : "unsent");
      if (!accepted) forget();
    };
    const sendValue = (value: number) => send(operation(node, offer.name, value));
    return new LatestSender((value) => sendValue(value).then((one) => one.accepted), settled);
  }, [offer.name]);

  const isSettled = wish !== undefined && !isHeldBack && status !== "sending";
  const hasCaughtUp = isSettled && Math.abs((offer.value ?? Number.NaN) - wish) < offer.step / 2;
  useEffect(() => {
    if (!isSettled) return;
    const timer = setTimeout(forget, hasCaughtUp ? 0 : CATCH_UP_MS);
    return () => clearTimeout(timer);
  }, [isSettled, hasCaughtUp, wish]);

  const deliver = (value: number) => {
    setStatus("sending");
    sender.offer(value);
  };
  // A code is asked for once, and a song is not scrubbed through.
  const waitsForTheEnd = offer.guard !== undefined || offer.name === "seek";
  const choose = (value: number) => {
    if (value === latest.current) return;
    latest.current = value;
    setWish(value);
    if (!waitsForTheEnd) deliver(value);
  };
  const finish = () => {
    const { current: value } = latest;
    setHeldBack(false);
    if (value === undefined || !waitsForTheEnd) return;
    if (!offer.guard) return deliver(value);
    openDialog(node, { offer: offer.name, guard: offer.guard, value } satisfies GuardedWish);
    forget();
  };

  const point = (x: number, { left, width }: DOMRect) =>
    choose(snapped(offer.min + ((x - left) / width) * (offer.max - offer.min), offer));
  const stepBy = (direction: number, stride: number) => {
    const from = latest.current ?? offer.value;
    // Down from nothing would switch a lamp on.
    if (from !== null || direction > 0)
      choose(stepped(from ?? offer.min, direction, offer, stride));
  };

  return {
    value: wish ?? offer.value,
    isWished: wish !== undefined,
    status: isHeldBack && status === "sending" ? "ready" : status,
    step: (direction) => stepBy(direction, 1),
    abandon() {
      sender.dropWaiting();
      forget();
      setStatus("ready");
    },
    onClick({ clientX, currentTarget }) {
      point(clientX, (currentTarget as Element).getBoundingClientRect());
      finish();
    },
    drag: {
      move(x, box) {
        if (!isContactSound()) return;
        setHeldBack(true);
        point(x, box);
      },
      end: (travel) => (waitsForTheEnd && !(travel && isContactSound()) ? forget() : finish()),
    },
    onKeyDown(event) {
      const [direction = 0] = ARROWS[event.keyCode] ?? [];
      if (!direction && event.keyCode !== ENTER) return;
      event.preventDefault();
      if (isHeld(event.target as Element)) return;
      if (direction) stepBy(direction, strideOf(offer));
      // With a guard, Enter ends the choice.
      if (offer.guard && direction) setHeldBack(true);
      else finish();
    },
  };
}
