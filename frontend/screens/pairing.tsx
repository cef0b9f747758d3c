import { isBlocked } from "../connection/storage";
import { useLocale } from "../locale/context";
import { useDisplay } from "../store/context";
import { LanguagePicker } from "../widgets/language-picker";
import { QrCode } from "../widgets/qr-code";
import "./pairing.css";

export function Pairing() {
  const { pairingCode: code, pairingLink, isServerBusy } = useDisplay().state;
  const { words } = useLocale();
  const reasonToWait = isServerBusy ? words.busy : words.connecting;
  return (
    <main class="screen pairing">
      <div class="steps">
        <div>
          <h1>{words.pairTitle}</h1>
          {code && <div class="pairing-code">{`${code.slice(0, 3)} ${code.slice(3)}`}</div>}
          <p>{code ? words.pairSteps : reasonToWait}</p>
        </div>
        {code && (
          <figure>
            <div class="qr-frame">{pairingLink && <QrCode picture={pairingLink} />}</div>
            <figcaption class="caption">{words.scan}</figcaption>
          </figure>
        )}
      </div>
      {isBlocked() && <p class="storage-warning">{words.storageBlocked}</p>}
      <LanguagePicker />
    </main>
  );
}
