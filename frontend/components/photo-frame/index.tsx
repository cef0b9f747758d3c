import type { PhotoFrameNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { Nodes } from "../../layout/node";
import { useLocale } from "../../locale/context";
import { Photos } from "./photos";
import "./style.css";

function PhotoFrame({ node, width }: NodeProps<PhotoFrameNode>) {
  const { words } = useLocale();
  const hasPhotos = node.photos.length > 0;
  return (
    <div class={hasPhotos ? "framed" : undefined}>
      {hasPhotos && <Photos sources={node.photos} />}
      <Nodes nodes={node.children} width={width} />
      {node.unreadable && <p class="caption no-photos">{words.noPhotos}</p>}
    </div>
  );
}

export const photoFrame: Definition<PhotoFrameNode> = { View: PhotoFrame };
