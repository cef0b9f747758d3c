import type { TextNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import "./style.css";

const LONGEST_CENTRED = 280;

function Text({ node }: NodeProps<TextNode>) {
  const { format } = useLocale();
  const text = format.value(node.text);
  const textAlign = node.align ?? (text.length > LONGEST_CENTRED ? "start" : "");
  return (
    <p class={node.size} style={{ textAlign }} data-scrolls>
      {text}
    </p>
  );
}

export const text: Definition<TextNode> = { View: Text };
