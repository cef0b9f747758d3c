import type { Session } from "../connection/session";
import { isBlocked } from "../connection/storage";
import { texts } from "../locale/language";
import { QrCode } from "../render/qr";
import { LanguagePicker } from "./language-picker";

export function Pairing({ session }: { session: Session }) {
  const { code, pairingLink } = session;
  return (
    <main class="screen pairing">
      <div class="steps">
        <div>
          <h1>{texts.pairTitle}</h1>
          {code && <div class="pairing-code">{`${code.slice(0, 3)} ${code.slice(3)}`}</div>}
          <p>{code ? texts.pairSteps : session.isBusy ? texts.busy : texts.connecting}</p>
        </div>
        {code && (
          <figure>
            <div class="qr-frame">{pairingLink && <QrCode picture={pairingLink} />}</div>
            <figcaption class="caption">{texts.scan}</figcaption>
          </figure>
        )}
      </div>
      {isBlocked() && <p class="storage-warning">{texts.storageBlocked}</p>}
      <LanguagePicker onChange={session.changed} />
    </main>
  );
}
