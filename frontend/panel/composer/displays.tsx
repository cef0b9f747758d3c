import { useHost } from "../host";
import type { Display } from "../house";
import { NoDisplays } from "../setup/display-list";

interface Props {
  displays: Display[];
  chosen: string[];
  onChoose(chosen: string[]): void;
}

export function Displays({ displays, chosen, onChoose }: Props) {
  const { texts } = useHost();
  const toggle = (id: string) =>
    onChoose(chosen.includes(id) ? chosen.filter((one) => one !== id) : [...chosen, id]);
  if (!displays.length) return <NoDisplays />;
  return (
    <div class="displays">
      {displays.map(({ device_id, name, room, status }) => (
        <label key={device_id}>
          <input
            type="checkbox"
            checked={chosen.includes(device_id)}
            onChange={() => toggle(device_id)}
          />
          <span class="grow">
            {name} <small>{room}</small>
          </span>
          <span class={`status ${status}`}>{texts.statuses[status]}</span>
        </label>
      ))}
    </div>
  );
}
