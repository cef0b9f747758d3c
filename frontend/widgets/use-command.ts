import type { Commands, Node } from "../generated/components";
import type { Press } from "../store/actions";
import { usePress } from "./use-press";

type Commanded<Type> = Pick<Node, "key"> & { type: Type };

/** One of the commands that a component declares on the server. */
export function commandOf<Type extends keyof Commands, Name extends keyof Commands[Type]>(
  node: Commanded<Type>,
  name: Name,
  args: Commands[Type][Name],
  code?: string,
): Press {
  return { type: "command", key: node.key, name, args, code } as Press;
}

/** Like `usePress`, for commands. */
export function useCommand<Type extends keyof Commands>(node: Commanded<Type>) {
  const { status, press } = usePress();
  function command<Name extends keyof Commands[Type]>(name: Name, args: Commands[Type][Name]) {
    press(commandOf(node, name, args));
  }
  return { status, command };
}
