import { useEffect, useState } from "preact/hooks";
import { usePressHold, useUntilForgotten } from "../../input/hooks";
import { useLocale } from "../../locale/context";
import type { Words } from "../../locale/words";
import { LanguagePicker } from "../../widgets/language-picker";
import { CAN_CAPTURE, CAN_STREAM_AUDIO, type DeviceChoice, possible } from "./choice";
import "./setup.css";

interface OptionsProps<Option> {
  name: string;
  options: Array<[Option, string]>;
  chosen: Option;
  disabled?: boolean;
  choose(option: Option): void;
}

function Options<Option>({ name, options, chosen, disabled, choose }: OptionsProps<Option>) {
  return (
    <div class="setting">
      <span>{name}</span>
      <fieldset aria-label={name} disabled={disabled}>
        {options.map(([option, label]) => (
          <button
            key={label}
            type="button"
            aria-pressed={option === chosen}
            onClick={() => choose(option)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </div>
  );
}

function HttpsAdvice() {
  const { words } = useLocale();
  const [port, setPort] = useState<number | null>();
  useEffect(() => {
    fetch("/api/display/https")
      .then((response) => response.json())
      .then((listener) => setPort(listener.port), console.warn);
  }, []);
  const address = `https://${location.hostname}:${port}/app`;
  return (
    <p class="advice">
      {`${words.needsHttps} `}
      {port === null && words.turnOnHttps}
      {port && `${words.useAddress} `}
      {port && <a href={address}>{address}</a>}
    </p>
  );
}

interface SetupProps {
  initial: DeviceChoice;
  /** It has been started before, so the button only closes this. */
  isRunning: boolean;
  whoListens(words: Words): string | null;
  onChange(choice: DeviceChoice): void;
  onDone(choice: DeviceChoice): void;
}

export function Setup({ initial, isRunning, whoListens, onChange, onDone }: SetupProps) {
  const { words } = useLocale();
  usePressHold();
  const [choice, setChoice] = useState(possible(initial));
  const change = (changes: Partial<DeviceChoice>) => {
    setChoice({ ...choice, ...changes });
    onChange({ ...choice, ...changes });
  };
  // Left open, it would undo the child lock.
  useUntilForgotten(() => isRunning && onDone(choice));
  const listening = whoListens(words);
  const offOrOn: Array<[boolean, string]> = [
    [false, words.off],
    [true, words.on],
  ];
  return (
    <div class="screen setup" role="dialog" aria-modal="true">
      <h1>{words.setupTitle}</h1>
      <div class="settings">
        <Options
          name={words.microphone}
          options={offOrOn}
          chosen={choice.microphone}
          disabled={!CAN_CAPTURE || !CAN_STREAM_AUDIO}
          choose={(microphone) => change({ microphone })}
        />
        <Options
          name={words.speaker}
          options={offOrOn}
          chosen={choice.speaker}
          choose={(speaker) => change({ speaker })}
        />
        <Options<DeviceChoice["camera"]>
          name={words.camera}
          options={(["off", "front", "back"] as const).map((side) => [side, words[side]])}
          chosen={choice.camera}
          disabled={!CAN_CAPTURE}
          choose={(camera) => change({ camera })}
        />
        {CAN_CAPTURE && (
          <Options
            name={words.motionSensor}
            options={offOrOn}
            chosen={choice.motion}
            choose={(motion) => change({ motion })}
          />
        )}
        {CAN_CAPTURE &&
          CAN_STREAM_AUDIO &&
          (["wakeTone", "noiseSuppression"] as const).map((name) => (
            <Options
              key={name}
              name={words[name]}
              options={offOrOn}
              chosen={choice[name]}
              disabled={!choice.microphone}
              choose={(isOn) => change({ [name]: isOn })}
            />
          ))}
      </div>
      {choice.motion && choice.camera === "off" && (
        <p class="advice calm">{words.motionStaysHere}</p>
      )}
      {listening && <p class="advice calm">{listening}</p>}
      {choice.microphone && !choice.speaker && <p class="advice">{words.needsSpeaker}</p>}
      {isSecureContext ? (
        !CAN_STREAM_AUDIO && <p class="advice">{words.tooOld}</p>
      ) : (
        <HttpsAdvice />
      )}
      <button type="button" class="start" onClick={() => onDone(choice)}>
        {isRunning ? words.done : words.start}
      </button>
      <LanguagePicker isOpen />
    </div>
  );
}
