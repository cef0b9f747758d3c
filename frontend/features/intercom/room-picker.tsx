import type { CallableRoom } from "../../generated/protocol";
import { useLocale } from "../../locale/context";
import { Dialog } from "../../widgets/dialog";
import { Icon } from "../../widgets/icon";
import "./room-picker.css";

export const PHONE_ICON =
  "M4 3h4l1.5 5-2.3 2a14 14 0 006.8 6.8l2-2.3 5 1.5v4a1 1 0 01-1 1A17 17 0 013 4a1 1 0 011-1z";

export function CallButton({ onPress }: { onPress(): void }) {
  const { words } = useLocale();
  return (
    <button type="button" class="round call-button" aria-label={words.callRoom} onClick={onPress}>
      <Icon path={PHONE_ICON} />
    </button>
  );
}

interface Props {
  rooms: CallableRoom[];
  dial(roomId: string): void;
  close(): void;
}

export function RoomPicker({ rooms, dial, close }: Props) {
  const { words } = useLocale();
  return (
    <Dialog title={words.callRoom} close={close} look="roomy">
      <div class="keys-row room-picker">
        {rooms.map(({ id, name }) => (
          <button key={id} type="button" dir="auto" onClick={() => dial(id)}>
            {name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
