import { useContext } from "preact/hooks";
import type { AnyOfferNode, ControlNode, OfferName, Operate } from "../../generated/components";
import type { Guard } from "../../generated/protocol";
import { usePresentation } from "../../layout/presentation-context";
import type { Press } from "../../store/actions";
import { HasPin } from "../../store/context";
import { commandOf } from "../../widgets/use-command";
import { usePress } from "../../widgets/use-press";

/** What is to be done once a code has been typed. */
export interface GuardedWish extends Operate {
  offer: OfferName;
  guard: Guard;
}

export interface OfferedNode extends ControlNode {
  /** Something was left out, because the display has no PIN. */
  lacksPin?: boolean;
}

export function operation(
  node: ControlNode,
  offer: OfferName,
  value: Operate["value"],
  code?: string,
): Press {
  return commandOf(node, "operate", { offer, value }, code);
}

/** The node without what cannot be done at this display. */
export function useOffered(node: ControlNode): OfferedNode {
  const hasPin = useContext(HasPin);
  const { tap, drag, keys, details } = node;
  const needsPin = (offer: AnyOfferNode | null) => offer?.guard === "pin";
  if (hasPin || ![tap, drag, ...keys, ...details].some(needsPin)) return node;
  return {
    ...node,
    tap: needsPin(tap) ? null : tap,
    drag: needsPin(drag) ? null : drag,
    keys: keys.filter((offer) => !needsPin(offer)),
    details: details.filter((offer) => !needsPin(offer)),
    lacksPin: true,
  };
}

/** Use an offer: at once, or by way of the keypad. */
export function useOperate(node: ControlNode) {
  const { openDialog } = usePresentation();
  const { status, press } = usePress();
  const operate = ({ name, guard }: AnyOfferNode, value?: Operate["value"]) => {
    if (guard) openDialog(node, { offer: name, guard, value } satisfies GuardedWish);
    else press(operation(node, name, value));
  };
  return { status, operate };
}
