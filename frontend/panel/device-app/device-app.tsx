import { useState } from "preact/hooks";
import { type Refusal, useHost } from "../host";
import { Addresses, HERE } from "./addresses";
import { Certificate } from "./certificate";
import { QrLink } from "./qr-link";
import { type Change, type HttpsState, useHttps } from "./use-https";

export function DeviceApp() {
  const { texts } = useHost();
  const { state, refused, change } = useHttps();
  return (
    <main class="device-app">
      <section class="card">
        <h2>{texts.deviceApp}</h2>
        <p>{texts.deviceAppPurpose}</p>
        {location.protocol === "https:" && (
          <QrLink url={`${location.origin}/display/app`}>
            <p>{texts.alreadySecure}</p>
          </QrLink>
        )}
        {state && <Switch state={state} change={change} />}
        {state?.enabled && !state.running && (
          <p class="alert error" role="alert">
            {texts.portBusy(state.port)}
          </p>
        )}
        {state?.enabled && <Addresses addresses={state.addresses} change={change} />}
        {refused && <Refused {...refused} retry={change} />}
      </section>
      {state?.running && state.fingerprint && (
        <>
          <Certificate fingerprint={state.fingerprint} />
          <section class="card">
            <h2>{texts.openApp}</h2>
            <QrLink url={`https://${location.hostname}:${state.port}/app`}>
              <p>{texts.openAppSteps}</p>
              {!state.addresses.includes(HERE) && <p>{texts.addFirst(HERE)}</p>}
            </QrLink>
          </section>
        </>
      )}
    </main>
  );
}

function Switch({ state, change }: { state: HttpsState; change(change: Change): void }) {
  const { texts } = useHost();
  const [port, setPort] = useState(String(state.port));
  const isMove = Number(port) !== state.port || !state.running;
  const submit = (event: Event) => {
    event.preventDefault();
    change({ enabled: true, port: Number(port) });
  };
  return (
    <form class="line" onSubmit={submit}>
      <label>
        {texts.port}
        <input
          type="number"
          required
          min={1}
          max={65535}
          value={port}
          onInput={(event) => setPort(event.currentTarget.value)}
        />
      </label>
      {(!state.enabled || isMove) && (
        <button type="submit" class="primary">
          {state.enabled ? texts.usePort : texts.turnOn}
        </button>
      )}
      {state.enabled && (
        <button type="button" onClick={() => change({ enabled: false })}>
          {texts.turnOff}
        </button>
      )}
    </form>
  );
}

interface RefusedProps {
  change: Change;
  refusal: Refusal;
  retry(change: Change): void;
}

function Refused({ change, refusal, retry }: RefusedProps) {
  const { texts } = useHost();
  const address = change.add_address ?? "";
  if (refusal.code === "outside_constraints") {
    return (
      <div class="alert warning" role="alert">
        <p>{texts.outsideConstraints(address)}</p>
        <button type="button" onClick={() => retry({ ...change, new_authority: true })}>
          {texts.newAuthority}
        </button>
      </div>
    );
  }
  const isAboutAddress = refusal.code === "invalid_format" || refusal.code === "unsafe_address";
  return (
    <p class="alert error" role="alert">
      {address && isAboutAddress ? texts.badAddress(address) : (refusal.message ?? texts.noAnswer)}
    </p>
  );
}
