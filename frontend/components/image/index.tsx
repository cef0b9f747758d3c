import type { ImageNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Picture } from "../../widgets/picture";

function Image({ node }: NodeProps<ImageNode>) {
  const { format } = useLocale();
  const { key, ...source } = node;
  const alt = node.alt === undefined ? undefined : format.value(node.alt);
  return <Picture {...source} nodeKey={key} alt={alt} />;
}

export const image: Definition<ImageNode> = { View: Image };
