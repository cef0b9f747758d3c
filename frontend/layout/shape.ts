import type { Node } from "../generated/components";
import { definitionOf } from "./definitions";
import { traitsOf } from "./tree";

/** How a node sits among tiles. Lengths are in rem, with the type at its normal size. */
export interface Shape {
  narrowest: number;
  widest: number;
  /** It may be stretched to this height, and to this share of its width. */
  tallest: number;
  aspect: number;
  /** The room that it is comfortable in, in square rems. */
  area: number;
  /** It shares lines with neighbours that do too, also outside a grid. */
  flows: boolean;
}

export const ANY = Number.POSITIVE_INFINITY;

const TILE = { narrowest: 7, widest: ANY, tallest: 12, aspect: 0.85, area: 90 };
const WIDE = { narrowest: 14, tallest: 16, area: 260 };
const GROWING = { tallest: ANY, aspect: 1.2, area: 260 };
const UNFRAMED = { tallest: 0, area: 50 };

export function shapeOf(node: Node): Shape {
  const { wide, grows, unframed, flows } = traitsOf(node);
  // Not by spreading: built for old browsers, that is many times slower, and this runs often.
  return Object.assign(
    { flows: Boolean(flows) },
    TILE,
    unframed && UNFRAMED,
    wide && WIDE,
    grows && GROWING,
    definitionOf(node).shape?.(node),
  );
}

/** A container is as narrow as the widest thing in it allows. */
export function narrowestOf(node: Node): number {
  if (!("children" in node)) return shapeOf(node).narrowest;
  return Math.max(shapeOf(node).narrowest, ...node.children.map(narrowestOf));
}
