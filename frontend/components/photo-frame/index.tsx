import type { PhotoFrameNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { Nodes } from "../../layout/node";
import { Photos } from "./photos";
import "./style.css";

function PhotoFrame({ node, width }: NodeProps<PhotoFrameNode>) {
  return (
    <div class={node.src ? "framed" : undefined}>
      {node.src && <Photos src={node.src} />}
      <Nodes nodes={node.children} width={width} />
    </div>
  );
}

export const photoFrame: Definition<PhotoFrameNode> = { View: PhotoFrame };
