import { useLayoutEffect, useRef } from "preact/hooks";
import type { WebRtcSetup } from "../../generated/components";
import { useDisplay } from "../../store/context";
import { playWebRtc } from "./webrtc";

const STALLED_SECONDS = 4;
const GIVE_UP_SECONDS = 8;

interface Props {
  setup: WebRtcSetup;
  onPlaying(isPlaying: boolean): void;
  onFailure(): void;
}

/** A WebRTC stream that says when its frames stop. */
export function Video(props: Props) {
  const { actions } = useDisplay();
  const element = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const video = element.current as HTMLVideoElement;
    const fail = () => latest.current.onFailure();
    const hangUp = playWebRtc(actions, latest.current.setup, video, fail);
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
  }, [actions]);

  return <video ref={element} autoplay muted playsInline onPlaying={() => props.onPlaying(true)} />;
}
