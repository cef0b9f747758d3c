import type { CameraNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useDisplay } from "../../store/context";
import { identity } from "../../widgets/editions";
import { Feed } from "./feed";
import "../../widgets/picture.css";
import "./style.css";

function Camera({ node }: NodeProps<CameraNode>) {
  const { streamEpoch } = useDisplay().state;
  // The server ends every stream when the socket closes or the page is hidden.
  return <Feed key={`${identity(node.src)} ${streamEpoch} ${node.sound}`} node={node} />;
}

export const camera: Definition<CameraNode> = { View: Camera, shape: () => ({ aspect: 9 / 16 }) };
