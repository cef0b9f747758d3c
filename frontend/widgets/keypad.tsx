import { useRef, useState } from "preact/hooks";
import type { Guard } from "../generated/protocol";
import { digitOf } from "../input/guard";
import { BACKSPACE } from "../input/remote";
import { useLocale } from "../locale/context";
import { countdown } from "../locale/countdown";
import { now } from "../locale/house-time";
import { useTime } from "../locale/use-time";
import type { Outcome } from "../store/actions";
import { classes } from "./classes";
import { Dialog } from "./dialog";
import { Icon, SHAPES } from "./icon";
import { TextEntry } from "./text-entry";
import "./keypad.css";

const LONGEST_CODE = 24;
/** So soon after it opened, a tap is the second half of a double tap. */
const ECHO_MS = 200;

/** Until when each secret rests, so that a keypad says so before anyone types. */
const pauses = new Map<string, number>();

interface Props {
  title: string;
  guard: Guard;
  /** Names whose code it is, unless it is the PIN. */
  owner: string;
  submit(code: string): Promise<Outcome>;
  close(): void;
}

/** Asks for a PIN or code. Only the server knows whether it is right, and counts the tries. */
export function Keypad({ title, guard, owner, submit, close }: Props) {
  const { words } = useLocale();
  const [code, setCode] = useState("");
  const [isWaiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState("");
  const [openedAt] = useState(() => performance.now());
  const secret = guard === "pin" ? "" : owner;
  const pausedUntil = pauses.get(secret) ?? 0;
  const pausedSeconds = (pausedUntil - useTime(pausedUntil > now() ? 1_000 : undefined)) / 1000;
  const isBlocked = isWaiting || pausedSeconds > 0;
  const confirmKey = useRef<HTMLButtonElement>(null);

  const edit = (change: (before: string) => string) => {
    if (isBlocked) return;
    setRefusal("");
    setCode((before) => change(before).slice(0, LONGEST_CODE));
  };
  const erase = () => edit((before) => before.slice(0, -1));

  const confirm = () => {
    if (isBlocked || !code) return;
    setWaiting(true);
    submit(code).then(({ accepted, reason, paused_s }) => {
      if (accepted) return close();
      pauses.set(secret, paused_s ? now() + paused_s * 1000 : 0);
      setWaiting(false);
      setCode("");
      setRefusal(reason ? words.wrongCode : paused_s ? "" : words.notDone);
    });
  };

  const takeKey = ({ keyCode }: KeyboardEvent) => {
    if (guard === "text") return false;
    const digit = digitOf(keyCode);
    if (digit === undefined && !(keyCode === BACKSPACE && code)) return false;
    if (digit === undefined) erase();
    else edit((before) => before + digit);
    confirmKey.current?.focus();
    return true;
  };

  const digitKey = (digit: string) => (
    <button
      key={digit}
      type="button"
      data-types
      onClick={() => performance.now() - openedAt > ECHO_MS && edit((before) => before + digit)}
    >
      {digit}
    </button>
  );
  const prompt = guard === "pin" ? words.enterPin : words.enterCode;
  const pause = pausedSeconds > 0 && words.tryAgainIn.replace("{time}", countdown(pausedSeconds));
  const problem = pause || refusal;
  return (
    <Dialog
      title={title}
      close={close}
      onKey={takeKey}
      look={guard === "text" ? "at-the-top" : undefined}
    >
      <p
        class={classes("verdict", problem ? "refused" : guard !== "text" && code && "typed")}
        role="status"
      >
        {problem || (guard !== "text" && "•".repeat(code.length)) || prompt}
      </p>
      {guard === "text" ? (
        <TextEntry
          label={prompt}
          verb={words.confirm}
          text={code}
          maxLength={LONGEST_CODE}
          isSecret
          onText={(text) => edit(() => text)}
          onDone={confirm}
        />
      ) : (
        <div class={classes("keypad", isBlocked && "sending")}>
          {"123456789".split("").map(digitKey)}
          <button type="button" data-types aria-label={words.erase} onClick={erase}>
            <Icon path={SHAPES.erase} />
          </button>
          {digitKey("0")}
          <button ref={confirmKey} type="button" class="loud" onClick={confirm}>
            {words.confirm}
          </button>
        </div>
      )}
    </Dialog>
  );
}
