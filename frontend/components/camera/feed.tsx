import { useEffect, useState } from "preact/hooks";
import type { CameraNode } from "../../generated/components";
import { loadingMarks } from "../../layout/loading";
import { usePresentation } from "../../layout/presentation-context";
import { useLocale } from "../../locale/context";
import { useDisplay } from "../../store/context";
import { Img } from "../../widgets/img";
import { Placeholder } from "../../widgets/placeholder";
import { Video } from "./video";
import { canPlayWebRtc } from "./webrtc";

const RENEW_MS = 3_000;

/** A still at once, and over it WebRTC if that works, or else MJPEG. */
export function Feed({ node }: { node: CameraNode }) {
  const { actions } = useDisplay();
  const { words, format } = useLocale();
  const { seen } = usePresentation();
  const [still, setStill] = useState<"pending" | "loaded" | "missing">("pending");
  const [isPlaying, setPlaying] = useState(false);
  const [hasPlayed, setHasPlayed] = useState(false);
  const [triesWebRtc, setTriesWebRtc] = useState(canPlayWebRtc);
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const isBroken = brokenSrc === node.src;
  const webrtc = triesWebRtc && node.webrtc;

  useEffect(() => {
    if (!isBroken) return;
    const timer = setInterval(() => actions.renew(seen.current.presentation_id), RENEW_MS);
    return () => clearInterval(timer);
  }, [isBroken, actions, seen]);

  const play = (playing: boolean) => {
    setPlaying(playing);
    if (playing) setHasPlayed(true);
  };
  const hasPicture = hasPlayed || still === "loaded";
  const isStalled = isBroken || (webrtc ? hasPlayed && !isPlaying : node.stalled);
  const label = format.value(node.label);
  return (
    <span
      class={`picture contain${isStalled ? " stalled" : ""}`}
      {...loadingMarks(node.key, hasPicture ? "loaded" : "pending")}
    >
      {!hasPicture && <Placeholder label={label} />}
      {still !== "missing" && !(hasPlayed && isPlaying) && (
        <Img
          key="still"
          src={node.still}
          alt=""
          onLoad={() => setStill("loaded")}
          onError={() => setStill("missing")}
        />
      )}
      {webrtc ? (
        <Video
          key="video"
          setup={webrtc}
          onPlaying={play}
          onFailure={() => setTriesWebRtc(false)}
        />
      ) : (
        !isBroken && (
          <Img
            key="stream"
            isStream
            src={node.src}
            alt={hasPlayed ? label : ""}
            onLoad={() => play(true)}
            onError={() => {
              play(false);
              setBrokenSrc(node.src);
            }}
          />
        )
      )}
      <span class="badge">{words.stalled}</span>
    </span>
  );
}
