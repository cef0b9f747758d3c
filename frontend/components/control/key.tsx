import type { ControlNode, KeyNode } from "../../generated/components";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import { Icon, SHAPES } from "../../widgets/icon";
import { useOperate } from "./operate";

interface Props {
  node: ControlNode;
  offer: KeyNode;
  /** It shows its word, also if it has an icon. */
  isWorded?: boolean;
  look?: string | undefined;
}

export function Key({ node, offer, isWorded = !offer.icon, look }: Props) {
  const { words } = useLocale();
  const { status, operate } = useOperate(node);
  return (
    <button
      type="button"
      class={classes("key", isWorded ? "worded" : "round", look, status)}
      aria-label={words[offer.name]}
      onClick={() => operate(offer)}
    >
      <Icon path={offer.icon} />
      {isWorded && words[offer.name]}
      {status === "unsent" && (
        <span class="feedback" role="alert" aria-label={words.notDone}>
          <Icon path={SHAPES.cross} />
        </span>
      )}
    </button>
  );
}
