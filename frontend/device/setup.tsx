import { useEffect, useState } from "preact/hooks";
import { usePressHold } from "../input/hooks";
import { LanguagePicker } from "../screens/language-picker";
import { CAN_CAPTURE, CAN_STREAM_AUDIO, type DeviceChoice, possible } from "./choice";
import { deviceTexts } from "./texts";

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
  const texts = deviceTexts();
  const [port, setPort] = useState<number | null>();
  useEffect(() => {
    fetch("/api/display/https")
      .then((response) => response.json())
      .then((listener) => setPort(listener.port), console.warn);
  }, []);
  const address = `https://${location.hostname}:${port}/app`;
  return (
    <p class="advice">
      {`${texts.needsHttps} `}
      {port === null && texts.turnOnHttps}
      {port && `${texts.useAddress} `}
      {port && <a href={address}>{address}</a>}
    </p>
  );
}

interface SetupProps {
  initial: DeviceChoice;
  onLanguage(): void;
  onStart(choice: DeviceChoice): void;
}

export function Setup({ initial, onLanguage, onStart }: SetupProps) {
  const texts = deviceTexts();
  usePressHold();
  const [choice, setChoice] = useState(possible(initial));
  const offOrOn: Array<[boolean, string]> = [
    [false, texts.off],
    [true, texts.on],
  ];
  return (
    <div class="screen setup" role="dialog" aria-modal="true">
      <h1>{texts.title}</h1>
      <Options
        name={texts.microphone}
        options={offOrOn}
        chosen={choice.microphone}
        disabled={!CAN_CAPTURE || !CAN_STREAM_AUDIO}
        choose={(microphone) => setChoice({ ...choice, microphone })}
      />
      <Options
        name={texts.speaker}
        options={offOrOn}
        chosen={choice.speaker}
        choose={(speaker) => setChoice({ ...choice, speaker })}
      />
      <Options<DeviceChoice["camera"]>
        name={texts.camera}
        options={(["off", "front", "back"] as const).map((side) => [side, texts[side]])}
        chosen={choice.camera}
        disabled={!CAN_CAPTURE}
        choose={(camera) => setChoice({ ...choice, camera })}
      />
      {isSecureContext ? (
        !CAN_STREAM_AUDIO && <p class="advice">{texts.tooOld}</p>
      ) : (
        <HttpsAdvice />
      )}
      <button type="button" class="start" onClick={() => onStart(choice)}>
        {texts.start}
      </button>
      <LanguagePicker onChange={onLanguage} />
    </div>
  );
}
