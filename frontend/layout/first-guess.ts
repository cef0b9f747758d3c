import type { Node } from "../generated/components";
import type { Layout } from "../generated/protocol";
import { tilesIn } from "./extent";
import { type Cell, stackLines } from "./lines";
import { shapeOf } from "./shape";
import { grows, leaves, traitsOf } from "./tree";
import { remPixels, usableWidth, viewport } from "./viewport";

const BANNER_SCALE = 1.25;
const LARGEST_FOR_TILES = 1.8;

/** The share of the screen that letters should cover, and the area of one, in square ems. */
const INK = 0.3;
const LETTER = 0.7;
/** The share of the screen that lies within its margins. */
const USABLE = 0.8;
/** A tile this much wider than it must be has room for its label. */
const ROOMY = 1.15;

export interface FirstGuess {
  /** The type size, in rem. */
  scale: number;
  hasTiles: boolean;
}

/** The scale at which this many ems fill the screen's width. */
function holding(ems: number): number {
  return usableWidth() / ems;
}

function largestForWriting(nodes: Node[]): number {
  if (nodes.some(grows)) return 1.25;
  const all = leaves(nodes);
  const letterings = all.map((node) => traitsOf(node).lettering);
  const isProse = letterings.every((lettering) => lettering && lettering !== "figure");
  if (isProse && letterings.includes("title")) return Math.min(3.4, holding(10));
  if (isProse) return Math.min(4.6, holding(7));
  const isAlone = all.length === 1;
  if (isAlone && nodes[0] === all[0] && letterings[0] === "figure") return 3.6;
  return Math.min(isAlone ? 2.4 : 1.9, holding(14));
}

/** It depends on which tiles there are, and never on what they say. */
function scaleForTiles(nodes: Node[], tiles: Cell[], area: number): number {
  const needed = leaves(nodes).reduce((total, node) => total + shapeOf(node).area, 0);
  const byWidth = tiles.map(({ node, width }) => width / (ROOMY * shapeOf(node).narrowest));
  const largest = nodes.some(grows) ? 1.25 : LARGEST_FOR_TILES;
  return Math.floor(10 * Math.min(Math.sqrt((USABLE * area) / needed), largest, ...byWidth)) / 10;
}

/** A good guess saves layouts, which are what costs on a TV. */
export function firstGuess(layout: Layout, nodes: Node[], letterCount: number): FirstGuess {
  const tiles = tilesIn(stackLines(nodes, usableWidth(layout)));
  const hasTiles = tiles.length > 0;
  if (layout === "banner") return { scale: hasTiles ? 1 : BANNER_SCALE, hasTiles };
  if (layout === "corner") return { scale: 1, hasTiles };
  const area = (viewport.width * viewport.height) / remPixels() ** 2;
  const byInk = Math.sqrt((INK * area) / (LETTER * (letterCount + 1)));
  const scale = hasTiles
    ? scaleForTiles(nodes, tiles, area)
    : Math.min(byInk, largestForWriting(nodes));
  return { scale: Math.max(scale, 1), hasTiles };
}
