import type { Colour } from "../generated/protocol";

/** A style that gives an element, and all in it, `var(--colour)`. */
export function coloured(colour: Colour | null | undefined): Record<string, string> {
  return { "--colour": `var(--${colour ?? "muted"})` };
}
