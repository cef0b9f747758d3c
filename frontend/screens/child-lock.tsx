import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import { Keypad } from "../widgets/keypad";
import { useGivingWay } from "./giving-way";

/** Asks for the display's PIN before its own settings can be changed. */
export function ChildLock({ onOpened }: { onOpened(): void }) {
  const { state, actions } = useDisplay();
  const { words } = useLocale();
  const close = actions.stopAskingForPin;
  const isOver = useGivingWay(close, state.settings?.has_pin === false);
  const submit = (code: string) =>
    actions.unlock(code).then((outcome) => {
      if (outcome.accepted) onOpened();
      return outcome;
    });
  if (isOver) return null;
  const title = state.online ? words.settings : `${words.settings} · ${words.offline}`;
  return <Keypad title={title} guard="pin" owner="" submit={submit} close={close} />;
}
