import { useEffect, useState } from "preact/hooks";
import type { CameraNode } from "../../generated/components";
import { loadingMarks } from "../../layout/loading";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import { Img } from "../../widgets/img";
import { Placeholder } from "../../widgets/placeholder";
import { Frames } from "./frames";
import { Video } from "./video";
import { canPlayWebRtc } from "./webrtc";

const WEBRTC_ALONE_MS = 2_500;

/** A still at once. Over it WebRTC while that plays, and single frames while it does not. */
export function Feed({ node }: { node: CameraNode }) {
  const { words, format } = useLocale();
  const webrtc = canPlayWebRtc() && node.webrtc;
  const [still, setStill] = useState<"pending" | "loaded" | "gone">("pending");
  const [video, setVideo] = useState<"starting" | "absent" | "playing" | "lost">("starting");
  const [hasFrames, setHasFrames] = useState(false);
  const [isLate, setLate] = useState(false);

  useEffect(() => {
    if (video !== "starting") return;
    const timer = setTimeout(() => setVideo("absent"), WEBRTC_ALONE_MS);
    return () => clearTimeout(timer);
  }, [video]);

  const followVideo = (isPlaying: boolean) => {
    const hasPlayed = video === "playing" || video === "lost";
    setVideo(isPlaying ? "playing" : hasPlayed ? "lost" : "absent");
    if (!isPlaying) return;
    setStill("gone");
    setHasFrames(false);
  };
  const followFrames = () => {
    setStill("gone");
    setHasFrames(true);
  };
  const hasVideo = Boolean(webrtc) && video === "playing";
  const awaitsVideo = Boolean(webrtc) && video === "starting";
  const hasPicture = hasVideo || hasFrames || still === "loaded";
  const isStalled = !hasVideo && (hasPicture ? node.stalled : video === "lost");
  const isOld = !hasVideo && (node.not_live || isLate);
  // A placeholder or a recording confirms nothing, while the real picture may be about to come.
  const isLoaded = hasPicture && !(awaitsVideo && node.not_live);
  const label = format.value(node.label);
  return (
    <span
      class={classes("picture contain", isStalled ? "stalled" : hasPicture && isOld && "old")}
      {...loadingMarks(node.key, isLoaded ? "loaded" : "pending")}
    >
      {!hasPicture && video !== "lost" && <Placeholder label={label} />}
      {still !== "gone" && (
        <Img
          key="still"
          src={node.still}
          alt=""
          onLoad={() => setStill("loaded")}
          onError={() => setStill("gone")}
        />
      )}
      {webrtc && (
        <Video key="video" setup={webrtc} hasSound={Boolean(node.sound)} onPlaying={followVideo} />
      )}
      {!hasVideo && !awaitsVideo && (
        <Frames key="frames" src={node.src} label={label} onFrame={followFrames} onLate={setLate} />
      )}
      {hasPicture && <span class={node.named ? "nameplate always" : "nameplate"}>{label}</span>}
      <span class="stamp">{isOld && !isStalled ? words.notLive : words.stalled}</span>
    </span>
  );
}
