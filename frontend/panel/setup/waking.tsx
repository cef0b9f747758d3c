import { useHost } from "../host";
import { Picked, Typed } from "./fields";
import { Section } from "./section";

const SENSORS = { entity: { domain: ["binary_sensor", "input_boolean"], multiple: true } };
const SCRIPT = { entity: { domain: "script" } };

export function Waking() {
  const { texts } = useHost();
  return (
    <Section
      title={texts.waking}
      names={["presence", "presence_seconds", "wake_script"]}
      shared={["presence_seconds"]}
    >
      <Picked
        name="presence"
        label={texts.presence}
        helper={texts.presenceHint}
        selector={SENSORS}
      />
      <div class="line">
        <Typed name="presence_seconds" label={texts.presenceSeconds} range={[1, 86400]} />
      </div>
      <Picked
        name="wake_script"
        label={texts.wakeScript}
        helper={texts.wakeScriptHint}
        selector={SCRIPT}
      />
    </Section>
  );
}
