import { useEffect, useState } from "preact/hooks";
import type { Conversation } from "../connection/messages";
import type { Session } from "../connection/session";
import { usePressHold } from "../input/hooks";
import { Icon } from "../render/icon";
import type { Device } from "./device";
import { deviceTexts } from "./texts";

const LINGER_MS = 6_000;
const MICROPHONE =
  "M9 5a3 3 0 016 0v6a3 3 0 01-6 0zm-4 6h2a5 5 0 0010 0h2a7 7 0 01-6 6.9V21h-2v-3.1A7 7 0 015 11z";
const CAMERA = "M3 6h13v4.5l5-3.5v10l-5-3.5V18H3z";
const GEAR =
  "M10.4 2h3.2l.5 2.7 1.6.7L18 3.8 20.2 6l-1.6 2.3.7 1.6 2.7.5v3.2l-2.7.5-.7 1.6 1.6 2.3-2.2 2.2-2.3-1.6-1.6.7-.5 2.7h-3.2l-.5-2.7-1.6-.7L6 20.2 3.8 18l1.6-2.3-.7-1.6-2.7-.5v-3.2l2.7-.5.7-1.6L3.8 6 6 3.8l2.3 1.6 1.6-.7zM12 8.5a3.5 3.5 0 000 7 3.5 3.5 0 000-7z";

interface Props {
  device: Device;
  session: Session;
}

/** The gear, and a mark for as long as the browser holds the microphone or the camera. */
export function Corner({ device, onGear }: { device: Device; onGear(): void }) {
  const texts = deviceTexts();
  const isMuted = device.microphoneState?.muted;
  return (
    <div class="corner">
      {device.microphone.stream && (
        <span class={isMuted ? "chip muted" : "chip on"} role="img" aria-label={texts.microphoneOn}>
          <Icon path={MICROPHONE} />
          {isMuted && texts.muted}
        </span>
      )}
      {device.camera.stream && (
        <span class="chip on" role="img" aria-label={texts.cameraOn}>
          <Icon path={CAMERA} />
        </span>
      )}
      <button type="button" class="round gear" aria-label={texts.settings} onClick={onGear}>
        <Icon path={GEAR} />
      </button>
    </div>
  );
}

export function TalkButton({ device, session }: Props) {
  const { microphone, speaker } = device.choice ?? {};
  if (!microphone || !speaker || device.microphoneState?.muted !== false) return null;
  return (
    <button
      type="button"
      class={session.indicator?.state === "listening" ? "round talk active" : "round talk"}
      aria-label={deviceTexts().talk}
      onClick={() => session.send({ type: "voice", command: "talk" })}
    >
      <Icon path={MICROPHONE} />
    </button>
  );
}

/** What was heard and answered. It lingers for a moment after the conversation, or until a tap. */
export function Captions({ device: { conversation }, session }: Props) {
  const [expired, setExpired] = useState<Conversation>();
  const isBusy = (session.indicator?.state ?? "idle") !== "idle";
  useEffect(() => {
    if (isBusy) return;
    const timer = setTimeout(() => setExpired(conversation), LINGER_MS);
    return () => clearTimeout(timer);
  }, [conversation, isBusy]);

  const { heard, answer, error } = conversation;
  const isShown = expired !== conversation && Boolean(heard || answer || error);
  usePressHold(isShown);
  if (!isShown) return null;
  return (
    <button
      type="button"
      class="captions"
      aria-live="polite"
      onClick={() => setExpired(conversation)}
    >
      {heard && <span class="heard">{heard}</span>}
      {answer && <span>{answer}</span>}
      {error && <span class="error">{error}</span>}
    </button>
  );
}

export function TapToStart({ device }: { device: Device }) {
  const isShown = device.microphone.hasFailed || device.camera.hasFailed;
  usePressHold(isShown);
  if (!isShown) return null;
  const texts = deviceTexts();
  return (
    <button type="button" class="tap-to-start" onClick={() => device.retry()}>
      {texts.tapToStart}
      <small>{texts.notAllowed}</small>
    </button>
  );
}
