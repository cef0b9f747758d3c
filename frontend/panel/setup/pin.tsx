import { useState } from "preact/hooks";
import { useCommands, useHost } from "../host";
import { useNotes } from "../notes";
import { Section } from "./section";
import { useSetup } from "./use-setup";

export function Pin() {
  const { texts, language } = useHost();
  const { settings, display } = useSetup();
  const command = useCommands();
  const { view, setNotes, fail } = useNotes();
  const [pin, setPin] = useState("");

  const change = (changes: object) => {
    setPin("");
    command("display/change", { device_id: display.device_id, changes, language }).then(
      () => setNotes([{ level: "success", text: texts.saved }]),
      fail,
    );
  };
  const submit = (event: Event) => {
    event.preventDefault();
    change({ pin });
  };
  return (
    <Section title={texts.pin} names={["pin_hash"]}>
      <p class="hint">{settings.pin_hash ? texts.hasPin : texts.hasNoPin}</p>
      <form class="line" onSubmit={submit}>
        <label>
          {texts.newPin}
          <input
            type="password"
            inputMode="numeric"
            autocomplete="new-password"
            value={pin}
            onInput={(event) => setPin(event.currentTarget.value)}
          />
        </label>
        <button type="submit" disabled={!pin.trim()}>
          {texts.setPin}
        </button>
        {settings.pin_hash && (
          <button type="button" onClick={() => change({ remove_pin: true })}>
            {texts.removePin}
          </button>
        )}
      </form>
      {view}
    </Section>
  );
}
