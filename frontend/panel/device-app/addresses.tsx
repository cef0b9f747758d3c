import { useState } from "preact/hooks";
import { useHost } from "../host";
import type { Change } from "./use-https";

/** The address at which the panel is open, spelled as in a certificate. */
export const HERE = location.hostname.replace(/^\[|[\].]$/g, "");

interface Props {
  addresses: string[];
  change(change: Change): void;
}

export function Addresses({ addresses, change }: Props) {
  const { texts } = useHost();
  const [typed, setTyped] = useState("");
  const addTyped = (event: Event) => {
    event.preventDefault();
    change({ add_address: typed });
    setTyped("");
  };
  return (
    <>
      <h3>{texts.addresses}</h3>
      <ul class="chips">
        {addresses.map((address) => (
          <li key={address}>
            {address}
            <button
              type="button"
              class="small"
              aria-label={`${texts.remove}: ${address}`}
              onClick={() => change({ remove_address: address })}
            >
              ✕
            </button>
          </li>
        ))}
      </ul>
      {!addresses.includes(HERE) && (
        <div class="alert warning">
          <p>{texts.lacksAddress(HERE)}</p>
          <button type="button" class="primary" onClick={() => change({ add_address: HERE })}>
            {texts.add}
          </button>
        </div>
      )}
      <form class="line" onSubmit={addTyped}>
        <label class="grow">
          {texts.otherAddress}
          <input required value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <button type="submit">{texts.addAddress}</button>
      </form>
    </>
  );
}
