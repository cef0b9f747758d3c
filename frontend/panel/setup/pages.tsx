import { nameOf, useHost } from "../host";
import { Tick } from "./fields";
import { Section } from "./section";
import { useSetup } from "./use-setup";

const DOMAINS = { calendars: "calendar.", todo_lists: "todo.", cameras: "camera." };

type Kind = keyof typeof DOMAINS;

/** Calendars, lists and cameras, which get pages of their own. */
export function Pages() {
  const { texts } = useHost();
  const kinds = Object.keys(DOMAINS) as Kind[];
  return (
    <Section title={texts.pages} names={kinds}>
      <p class="hint">{texts.pagesHint}</p>
      {kinds.map((kind) => (
        <Ticks key={kind} kind={kind} />
      ))}
    </Section>
  );
}

function Ticks({ kind }: { kind: Kind }) {
  const { texts, live } = useHost();
  const { settings, change } = useSetup();
  const ticked = settings[kind];
  const inHouse = Object.keys(live.hass.states).filter((one) => one.startsWith(DOMAINS[kind]));
  const gone = ticked.filter((one) => !inHouse.includes(one));
  const offered = [...inHouse.sort(), ...gone];
  if (!offered.length) return null;

  const tick = (entityId: string, isTicked: boolean) =>
    change({
      [kind]: offered.filter((one) => (one === entityId ? isTicked : ticked.includes(one))),
    });
  return (
    <fieldset>
      <legend>{texts.pageKinds[kind]}</legend>
      {offered.map((one) => (
        <Tick
          key={one}
          label={gone.includes(one) ? `${one} (${texts.gone})` : nameOf(live, one)}
          isTicked={ticked.includes(one)}
          onChange={(isTicked) => tick(one, isTicked)}
        />
      ))}
    </fieldset>
  );
}
