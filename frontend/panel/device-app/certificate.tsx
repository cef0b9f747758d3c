import { useHost } from "../host";
import { QrLink } from "./qr-link";

const CERTIFICATE_PATH = "/api/display/ca.crt";

export function Certificate({ fingerprint }: { fingerprint: string }) {
  const { texts } = useHost();
  return (
    <section class="card">
      <h2>{texts.installCertificate}</h2>
      <QrLink url={location.origin + CERTIFICATE_PATH}>
        <p>{texts.certificatePurpose}</p>
        <a class="button primary" href={CERTIFICATE_PATH} download="justai-display.crt">
          {texts.download}
        </a>
      </QrLink>
      <h3>{texts.fingerprint}</h3>
      <code class="fingerprint">{fingerprint}</code>
      <div>
        {texts.systems.map(({ name, steps }) => (
          <details key={name}>
            <summary>{name}</summary>
            <ol>
              {steps.map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          </details>
        ))}
      </div>
    </section>
  );
}
