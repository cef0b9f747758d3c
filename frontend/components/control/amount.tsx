import type { SliderNode } from "../../generated/components";
import { useLocale } from "../../locale/context";
import { countdown } from "../../locale/countdown";
import { Unit } from "../../widgets/unit";
import { decimalsOf } from "./steps";

/** A slider's value, with its unit. */
export function Amount({ offer, value }: { offer: SliderNode; value: number | null }) {
  const { format } = useLocale();
  if (offer.name === "seek") return <>{`${countdown(value ?? 0)} / ${countdown(offer.max)}`}</>;
  const text = format.number(value, decimalsOf(offer, value));
  if (value === null) return <>{text}</>;
  // The house has one scale of temperature.
  if (`${offer.unit}`.startsWith("°")) return <>{`${text}°`}</>;
  return (
    <>
      {text}
      <Unit unit={offer.unit} />
    </>
  );
}

/** Only a transform changes while a finger drags. */
export function filledTo(share: number) {
  return { transform: `translateX(${(share - 1) * 100}%)` };
}
