import type { Node } from "../generated/components";
import type { Layout } from "../generated/protocol";
import { definitionOf } from "./definitions";
import { grows, leaves, traitsOf } from "./tree";
import { remPixels, usableWidth, viewport } from "./viewport";

const BANNER_SCALE = 1.25;
/** The share of the screen that letters should cover, and the area of one, in square ems. */
const INK = 0.3;
const LETTER = 0.7;
/** In ems: the width at which a tile's label does not wrap, unless it is long. */
const ROOMY_TILE = 8;

/** The scale at which this many ems fill the screen's width. */
function holding(ems: number): number {
  return usableWidth() / ems;
}

function mostColumns(nodes: Node[]): number {
  return Math.max(...nodes.map((node) => definitionOf(node).columns?.(node, usableWidth()) ?? 1));
}

function largestScale(nodes: Node[]): number {
  if (nodes.some(grows)) return 1.25;
  const all = leaves(nodes);
  const letterings = all.map((node) => traitsOf(node).lettering);
  const isProse = letterings.every((lettering) => lettering && lettering !== "figure");
  if (isProse && letterings.includes("title")) return Math.min(3.4, holding(10));
  if (isProse) return Math.min(4.6, holding(7));
  const isAlone = all.length === 1;
  if (isAlone && nodes[0] === all[0] && letterings[0] === "figure") return 3.6;
  return Math.min(isAlone ? 2.4 : 1.9, holding(14), holding(ROOMY_TILE * mostColumns(nodes)));
}

/** A first guess at the type size, in rem. It saves layouts, which are what costs on a TV. */
export function initialScale(layout: Layout, nodes: Node[], letterCount: number): number {
  if (layout === "banner") return BANNER_SCALE;
  const area = (viewport.width * viewport.height) / remPixels() ** 2;
  const byInk = Math.sqrt((INK * area) / (LETTER * (letterCount + 1)));
  return Math.max(Math.min(byInk, largestScale(nodes)), 1);
}
