import type { QrNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { QrCode } from "../../widgets/qr-code";
import "./style.css";

function Qr({ node }: NodeProps<QrNode>) {
  return <QrCode picture={node.picture} />;
}

export const qr: Definition<QrNode> = { View: Qr };
