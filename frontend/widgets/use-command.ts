import type { Commands, Node } from "../generated/components";
import type { Press } from "../store/actions";
import { usePress } from "./use-press";

/** Like `usePress`, for the commands that a component declares on the server. */
export function useCommand<Type extends keyof Commands>(node: Pick<Node, "key"> & { type: Type }) {
  const { status, press } = usePress();
  function command<Name extends keyof Commands[Type]>(name: Name, args: Commands[Type][Name]) {
    press({ type: "command", key: node.key, name, args } as Press);
  }
  return { status, command };
}
