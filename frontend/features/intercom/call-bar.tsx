import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { CallEnding, CallState } from "../../generated/protocol";
import { swallow } from "../../input/guard";
import { usePressHold } from "../../input/hooks";
import { isBack } from "../../input/remote";
import { useLocale } from "../../locale/context";
import type { Words } from "../../locale/words";
import { Icon } from "../../widgets/icon";
import { PHONE_ICON } from "./room-picker";
import "./call-bar.css";

const ENDINGS: Record<CallEnding, keyof Words> = {
  hung_up: "callEnded",
  declined: "callDeclined",
  unanswered: "callUnanswered",
  missed: "callMissed",
  taken: "callTaken",
  busy: "callBusy",
  lost: "callLost",
  muted: "callMuted",
  muted_here: "muted",
  unreachable: "callUnreachable",
  refused: "callRefused",
};
const LINGER_MS = 6_000;
/** For what someone has to come and read. */
const LONGER_MS: Partial<Record<CallEnding, number>> = { refused: 20_000, missed: 5 * 60_000 };
/** One ring, so that nobody is overheard unawares. */
const ANSWERS_ITSELF_MS = 1_200;

interface Props {
  call: CallState;
  /** The address of the other side's latest picture. */
  picture: string | null;
  onAnswer(): void;
  onHangUp(): void;
  onGone(): void;
}

/** In the dock, where it covers no alert and no content can cover it. */
export function CallBar({ call, picture, onAnswer, onHangUp, onGone }: Props) {
  const { words } = useLocale();
  const { state, name, reason = "hung_up" } = call;
  usePressHold(state);
  // An effect runs after the paint.
  useEffect(() => {
    let timer = 0;
    if (state === "ended") timer = setTimeout(onGone, LONGER_MS[reason] ?? LINGER_MS);
    else if (call.answers_itself) timer = setTimeout(onAnswer, ANSWERS_ITSELF_MS);
    return () => clearTimeout(timer);
  }, [call]);

  // For a remote: Enter answers, and Back declines.
  const answerKey = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (state !== "ringing") return;
    answerKey.current?.focus();
    const decline = (event: KeyboardEvent) => {
      if (event.defaultPrevented || !isBack(event)) return;
      swallow(event);
      if (!event.repeat) onHangUp();
    };
    addEventListener("keydown", decline, true);
    return () => removeEventListener("keydown", decline, true);
  }, [state]);

  const doing = {
    calling: words.calling,
    ringing: words.incomingCall,
    connected: picture ? words.inVideoCall : words.inCall,
    ended: words[ENDINGS[reason]],
  };
  return (
    <div class={`call is-${state}`} role="alert">
      {picture ? <img src={picture} alt={name} /> : <Icon path={PHONE_ICON} />}
      <p>
        <b dir="auto">{name}</b>
        {doing[state]}
      </p>
      {/* Hang up takes the place of Decline, so a second tap on Answer does nothing. */}
      <div class="keys-row" data-always-works>
        {state === "ringing" && (
          <button ref={answerKey} type="button" class="answer" onClick={onAnswer}>
            {words.answer}
          </button>
        )}
        {state === "ended" ? (
          <button type="button" onClick={onGone}>
            {words.close}
          </button>
        ) : (
          <button type="button" class="hang-up" onClick={onHangUp}>
            {state === "ringing" ? words.decline : words.hangUp}
          </button>
        )}
      </div>
    </div>
  );
}
