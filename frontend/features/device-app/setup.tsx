import { useEffect, useState } from "preact/hooks";
import { usePressHold } from "../../input/hooks";
import { useLocale } from "../../locale/context";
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
  onStart(choice: DeviceChoice): void;
}

export function Setup({ initial, onStart }: SetupProps) {
  const { words } = useLocale();
  usePressHold();
  const [choice, setChoice] = useState(possible(initial));
  const offOrOn: Array<[boolean, string]> = [
    [false, words.off],
    [true, words.on],
  ];
  return (
    <div class="screen setup" role="dialog" aria-modal="true">
      <h1>{words.setupTitle}</h1>
      <Options
        name={words.microphone}
        options={offOrOn}
        chosen={choice.microphone}
        disabled={!CAN_CAPTURE || !CAN_STREAM_AUDIO}
        choose={(microphone) => setChoice({ ...choice, microphone })}
      />
      <Options
        name={words.speaker}
        options={offOrOn}
        chosen={choice.speaker}
        choose={(speaker) => setChoice({ ...choice, speaker })}
      />
      <Options<DeviceChoice["camera"]>
        name={words.camera}
        options={(["off", "front", "back"] as const).map((side) => [side, words[side]])}
        chosen={choice.camera}
        disabled={!CAN_CAPTURE}
        choose={(camera) => setChoice({ ...choice, camera })}
      />
      {isSecureContext ? (
        !CAN_STREAM_AUDIO && <p class="advice">{words.tooOld}</p>
      ) : (
        <HttpsAdvice />
      )}
      <button type="button" class="start" onClick={() => onStart(choice)}>
        {words.start}
      </button>
      <LanguagePicker />
    </div>
  );
}
