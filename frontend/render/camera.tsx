import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CameraNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import { loadingMarks } from "./confirm";
import type { NodeProps } from "./node";
import { Img, identity, Placeholder } from "./pictures";
import { useStage } from "./stage";
import type { WebRtcSetup } from "./values";
import { canPlayWebRtc, playWebRtc } from "./webrtc";

const STALLED_SECONDS = 4;
const GIVE_UP_SECONDS = 8;
const RENEW_MS = 3_000;

export function Camera({ node }: NodeProps<CameraNode>) {
  const { session } = useStage();
  // The server ends every stream when the socket closes or the page is hidden.
  return <Feed key={`${identity(node.src)} ${session.epoch}`} node={node} />;
}

/** A still at once, and over it WebRTC if that works, or else MJPEG. */
function Feed({ node }: { node: CameraNode }) {
  const { session, presentationId } = useStage();
  const [still, setStill] = useState<"pending" | "loaded" | "missing">("pending");
  const [isPlaying, setPlaying] = useState(false);
  const [hasPlayed, setHasPlayed] = useState(false);
  const [triesWebRtc, setTriesWebRtc] = useState(canPlayWebRtc);
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const isBroken = brokenSrc === node.src;
  const webrtc = triesWebRtc && node.webrtc;

  useEffect(() => {
    if (!isBroken) return;
    const renew = () => session.send({ type: "renew", presentation_id: presentationId });
    const timer = setInterval(renew, RENEW_MS);
    return () => clearInterval(timer);
  }, [isBroken, session, presentationId]);

  const play = (playing: boolean) => {
    setPlaying(playing);
    if (playing) setHasPlayed(true);
  };
  const hasPicture = hasPlayed || still === "loaded";
  const isStalled = isBroken || (webrtc ? hasPlayed && !isPlaying : node.stalled);
  const label = formatValue(node.label);
  return (
    <span
      class={`picture contain${isStalled ? " stalled" : ""}`}
      {...loadingMarks(node.key, hasPicture ? "loaded" : "pending")}
    >
      {!hasPicture && <Placeholder text={label} />}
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
      <span class="badge">{texts.stalled}</span>
    </span>
  );
}

interface VideoProps {
  setup: WebRtcSetup;
  onPlaying(isPlaying: boolean): void;
  onFailure(): void;
}

function Video(props: VideoProps) {
  const { session } = useStage();
  const element = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const video = element.current as HTMLVideoElement;
    const fail = () => latest.current.onFailure();
    const hangUp = playWebRtc(session, latest.current.setup, video, fail);
    // A live video's clock runs on when its frames stop, so the frames are counted.
    let frames = 0;
    let silentSeconds = 0;
    const timer = setInterval(() => {
      const count = video.getVideoPlaybackQuality?.().totalVideoFrames || video.currentTime;
      silentSeconds = count === frames ? silentSeconds + 1 : 0;
      frames = count;
      if (silentSeconds >= GIVE_UP_SECONDS) fail();
      else if (frames) latest.current.onPlaying(silentSeconds < STALLED_SECONDS);
    }, 1_000);
    return () => {
      clearInterval(timer);
      hangUp();
    };
  }, [session]);

  return <video ref={element} autoplay muted playsInline onPlaying={() => props.onPlaying(true)} />;
}
