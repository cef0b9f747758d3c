import { type ComponentChildren, Fragment } from "preact";
import { usePresentation } from "../layout/presentation-context";

/** A control that comes to do something else is a new one: no focus or feedback carries over. */
export function Pressable({ does, children }: { does: unknown[]; children: ComponentChildren }) {
  const { arrival } = usePresentation();
  return <Fragment key={JSON.stringify([arrival, ...does])}>{children}</Fragment>;
}
