import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { QrPicture } from "../../render/values";
import { useHost } from "../host";

const MARGIN = 4;

/** An address to scan or to follow, beside what it is for. */
export function QrLink({ url, children }: { url: string; children: ComponentChildren }) {
  const { connection } = useHost();
  const [{ size, path }, setPicture] = useState<QrPicture>({ size: 0, path: "" });
  useEffect(() => {
    connection
      .sendMessagePromise<QrPicture>({ type: "justai_display/qr", text: url })
      .then(setPicture, console.warn);
  }, [connection, url]);

  const side = size + 2 * MARGIN;
  return (
    <div class="qr-link">
      <svg viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`} role="img" aria-label={`QR: ${url}`}>
        <path d={path} shape-rendering="crispEdges" />
      </svg>
      <div>
        {children}
        <a href={url} target="_blank" rel="noreferrer">
          {url}
        </a>
      </div>
    </div>
  );
}
