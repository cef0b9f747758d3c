import { type ComponentChildren, Fragment } from "preact";
import { useStage } from "./stage";

/** A control that comes to do something else is a new one: no focus or feedback carries over. */
export function Pressable({ does, children }: { does: unknown[]; children: ComponentChildren }) {
  return <Fragment key={JSON.stringify([useStage().arrival, ...does])}>{children}</Fragment>;
}
