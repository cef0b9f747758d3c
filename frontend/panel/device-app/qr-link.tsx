import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { QrPicture } from "../../generated/protocol";
import { QrCode } from "../../widgets/qr-code";
import { useHost } from "../host";

/** An address to scan or to follow, beside what it is for. */
export function QrLink({ url, children }: { url: string; children: ComponentChildren }) {
  const { connection } = useHost();
  const [picture, setPicture] = useState<QrPicture>({ size: 0, path: "" });
  useEffect(() => {
    connection
      .sendMessagePromise<QrPicture>({ type: "justai_display/qr", text: url })
      .then(setPicture, console.warn);
  }, [connection, url]);

  return (
    <div class="qr-link">
      <QrCode picture={picture} label={`QR: ${url}`} />
      <div>
        {children}
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
      </div>
    </div>
  );
}
