import { useState } from "preact/hooks";
import type { VideoNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { type Loading, loadingMarks } from "../../layout/loading";
import { usePresentation } from "../../layout/presentation-context";
import { useLocale } from "../../locale/context";
import { identity } from "../../widgets/editions";
import { Placeholder } from "../../widgets/placeholder";
import { useClip } from "./use-clip";
import "../../widgets/picture.css";

function Clip({ node }: { node: VideoNode }) {
  const { words } = useLocale();
  const [loading, setLoading] = useState<Loading>("pending");
  const element = useClip(node, setLoading);
  return (
    <span class="picture contain" {...loadingMarks(node.key, loading)}>
      {/* biome-ignore lint/a11y/useMediaCaption: A document brings none. */}
      <video ref={element} loop={node.loop} playsInline hidden={loading === "missing"} />
      {loading !== "loaded" && <Placeholder label={loading === "missing" ? words.noVideo : ""} />}
    </span>
  );
}

/** Shown anew, it starts again. An update, or a new connection, lets it go on. */
function Video({ node }: NodeProps<VideoNode>) {
  const { arrival } = usePresentation();
  return <Clip key={`${identity(node.src)} ${arrival}`} node={node} />;
}

export const video: Definition<VideoNode> = { View: Video, shape: () => ({ aspect: 9 / 16 }) };
