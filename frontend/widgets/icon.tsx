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
  picture: "M3 4h18v16H3zm2 2v12h14V6zm1 10l4-5 2.5 3 2-2 3.5 4z",
};
