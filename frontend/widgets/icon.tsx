import type { IconPath } from "../generated/protocol";

export function Icon({ path }: { path: IconPath | undefined }) {
  return path ? (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  ) : null;
}

/** The few shapes that the client needs without being sent them. */
export const SHAPES = {
  up: "M12 6l8 12H4z",
  down: "M12 18L4 6h16z",
  flat: "M4 10h16v4H4z",
  check: "M9.5 18.5L3.5 12.5l2-2 4 4 9-9 2 2z",
  cross: "M6 4.6L12 10.6l6-6L19.4 6l-6 6 6 6-1.4 1.4-6-6-6 6L4.6 18l6-6-6-6z",
  plus: "M11 5h2v6h6v2h-6v6h-2v-6H5v-2h6z",
  minus: "M5 11h14v2H5z",
  dots: "M4 10.5h3v3H4zm6.5 0h3v3h-3zm6.5 0h3v3h-3z",
  erase:
    "M9 5h13v14H9l-7-7zm3.4 3L11 9.4l2.6 2.6-2.6 2.6 1.4 1.4 2.6-2.6 2.6 2.6 1.4-1.4-2.6-2.6L19 9.4 17.6 8 15 10.6z",
  speaker: "M4 9h4l5-5v16l-5-5H4zm11-1a4.5 4.5 0 010 8z",
  alarm:
    "M12 4a9 9 0 100 18 9 9 0 000-18zm0 2a7 7 0 110 14 7 7 0 010-14zm-1 2v6l4.7 2.9.8-1.3-4-2.4V8zM6.6 1.9L2 5.7l1.3 1.5 4.6-3.8zm10.8 0l-1.3 1.5 4.6 3.8L22 5.7z",
  picture: "M3 4h18v16H3zm2 2v12h14V6zm1 10l4-5 2.5 3 2-2 3.5 4z",
};
