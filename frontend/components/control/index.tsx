import type { ControlNode } from "../../generated/components";
import type { Definition, DialogProps, NodeProps } from "../../layout/definitions";
import { usePresentation } from "../../layout/presentation-context";
import type { Shape } from "../../layout/shape";
import { isSmall } from "../../layout/viewport";
import { useLocale } from "../../locale/context";
import { Keypad } from "../../widgets/keypad";
import { Pressable } from "../../widgets/pressable";
import { useSend } from "../../widgets/use-press";
import { Details } from "./details";
import { NowPlaying } from "./now-playing";
import { type GuardedWish, operation, useOffered } from "./operate";
import { PlayerTile } from "./player-tile";
import { Tile } from "./tile";
import "./style.css";

function Control({ node: sent }: NodeProps<ControlNode>) {
  const node = useOffered(sent);
  const { document, layout } = usePresentation().seen.current;
  const hasTheScreen = !isSmall(layout) && document.length === 1 && document[0] === sent;
  let View = Tile;
  if (node.shape === "player") View = hasTheScreen ? NowPlaying : PlayerTile;
  return (
    <Pressable does={[node.label]}>
      <View node={node} />
    </Pressable>
  );
}

function ControlDialog({
  node: sent,
  subject,
  close,
}: DialogProps<ControlNode, GuardedWish | null>) {
  const node = useOffered(sent);
  const { words, format } = useLocale();
  const send = useSend();
  if (!subject) return <Details node={node} close={close} />;
  const { offer, guard, value } = subject;
  const amount = typeof value === "number" ? ` ${format.number(value, 0)}\u00a0%` : "";
  return (
    <Keypad
      title={`${format.value(node.label)}: ${words[offer]}${amount}`}
      guard={guard}
      owner={format.value(node.label)}
      submit={(code) => send(operation(node, offer, value, code))}
      close={close}
    />
  );
}

const SHAPES: Record<ControlNode["shape"], Partial<Shape>> = {
  tile: { narrowest: 9, widest: 20, area: 105 },
  chip: { narrowest: 9, widest: 20, tallest: 0, area: 40 },
  player: { narrowest: 19, tallest: 8, area: 260 },
};

export const control: Definition<ControlNode, GuardedWish | null> = {
  View: Control,
  Dialog: ControlDialog,
  shape: (node) => SHAPES[node.shape],
};
