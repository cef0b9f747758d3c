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
  return <Keypad title={words.settings} guard="pin" owner="" submit={submit} close={close} />;
}
