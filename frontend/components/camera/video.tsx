import { useLayoutEffect, useRef } from "preact/hooks";
import type { WebRtcSetup } from "../../generated/components";
import { useDisplay } from "../../store/context";
import { startPlaying, stopPlaying } from "../../widgets/soundtracks";
import { playWebRtc } from "./webrtc";

const STALLED_SECONDS = 3;
const GIVE_UP_SECONDS = 8;
/** A camera on a battery has to wake up first. */
const FIRST_FRAME_SECONDS = 30;
/** After so long, a session that ends has not failed, but run out. */
const GOOD_SECONDS = 10;
const LONGEST_PAUSE_SECONDS = 300;

interface Props {
  setup: WebRtcSetup;
  hasSound: boolean;
  /** False also when a session has failed. */
  onPlaying(isPlaying: boolean): void;
}

/** A WebRTC stream that says when its frames stop, and starts anew whenever it ends. */
export function Video(props: Props) {
  const { actions } = useDisplay();
  const element = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const video = element.current as HTMLVideoElement;
    let pauseSeconds = 1;
    let stop: () => void;

    const start = () => {
      const restart = () => {
        stop();
        latest.current.onPlaying(false);
        const pause = setTimeout(start, pauseSeconds * 1_000);
        stop = () => clearTimeout(pause);
        pauseSeconds = Math.min(pauseSeconds * 4, LONGEST_PAUSE_SECONDS);
      };
      const { setup, hasSound } = latest.current;
      const hangUp = playWebRtc(actions, setup, video, hasSound, restart);
      // A live video's clock runs on when its frames stop, so the frames are counted.
      let frames = 0;
      let playedSeconds = 0;
      let silentSeconds = 0;
      const watch = setInterval(() => {
        const count = video.getVideoPlaybackQuality?.().totalVideoFrames || video.currentTime;
        silentSeconds = count === frames ? silentSeconds + 1 : 0;
        frames = count;
        if (!silentSeconds && ++playedSeconds >= GOOD_SECONDS) pauseSeconds = 1;
        if (silentSeconds >= (frames ? GIVE_UP_SECONDS : FIRST_FRAME_SECONDS)) restart();
        else if (frames) latest.current.onPlaying(silentSeconds < STALLED_SECONDS);
      }, 1_000);
      stop = () => {
        clearInterval(watch);
        hangUp();
      };
    };

    start();
    return () => stop();
  }, [actions]);

  // At once, with no stream yet, so that the confirmation can say whether sound is blocked.
  const play = () => startPlaying(element.current as HTMLVideoElement, props.hasSound);
  useLayoutEffect(() => {
    const video = element.current as HTMLVideoElement;
    play();
    return () => stopPlaying(video);
  }, []);

  return (
    // biome-ignore lint/a11y/useMediaCaption: It is live.
    <video ref={element} playsInline onLoadStart={play} onPlaying={() => props.onPlaying(true)} />
  );
}
