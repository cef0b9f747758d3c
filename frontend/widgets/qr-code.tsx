import type { QrPicture } from "../generated/protocol";

const MARGIN = 4;

/** Dark on light in any theme, as scanners need it. */
export function QrCode({ picture, label = "QR" }: { picture: QrPicture; label?: string }) {
  const side = picture.size + 2 * MARGIN;
  return (
    <svg
      class="qr-code"
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      role="img"
      aria-label={label}
    >
      <rect x={-MARGIN} y={-MARGIN} width={side} height={side} rx="2" fill="#fff" />
      <path d={picture.path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
