import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Node } from "../generated/components";
import { useDisplay } from "../store/context";
import { newest, type OpenPresentation } from "../store/presentations";
import { definitionOf } from "./definitions";
import { allNodes } from "./tree";
import { isSmall } from "./viewport";

function identityOf(node: Node): string {
  return JSON.stringify([node.key, node.type, "label" in node && node.label]);
}

/** It is kept apart from its node's view, so that it outlasts a new arrangement of the tiles. */
export function useDialog({ document, arrival, layout }: OpenPresentation) {
  const [opened, setOpened] = useState<{ identity: string; subject: unknown }>();
  const close = useCallback(() => setOpened(undefined), []);
  const openDialog = useCallback(
    (node: Node, subject: unknown) => setOpened({ identity: identityOf(node), subject }),
    [],
  );

  // That of a banner or corner lies over the whole screen, and must not hide what arrives there.
  const { presentations } = useDisplay().state;
  const below = isSmall(layout) && newest(presentations, "full")?.arrival;
  const node = opened && allNodes(document).find((one) => identityOf(one) === opened.identity);
  const isOrphan = Boolean(opened && !node);
  useLayoutEffect(close, [arrival, below, isOrphan]);

  const Dialog = node && definitionOf(node).Dialog;
  const dialog = Dialog && <Dialog node={node} subject={opened.subject} close={close} />;
  return { dialog, openDialog };
}
