import type { Node } from "../generated/components";
import type { Layout } from "../generated/protocol";
import { all } from "./boxes";
import { firstGuess } from "./first-guess";
import { fit } from "./fit";
import { fitLeaves } from "./fit-leaves";
import { finishScrollers, scrollersIn } from "./scrollers";
import { allNodes } from "./tree";
import { viewport } from "./viewport";

/** With so much less to say than at the last fitting, the type may be able to grow back. */
const MUCH_SHORTER = 0.9;

/** Keeps one frame fitted. A live value disturbs no more than it must: least of all a scrolling finger. */
export class Fitter {
  private conditions = "";
  private heights = "";
  private scale = 1;
  private letterCount = 0;
  private readonly texts = new WeakMap<Element, string | null>();

  /** `revision` changes with the document. A patch keeps it. */
  refit(frame: HTMLElement, sheet: HTMLElement, layout: Layout, nodes: Node[], revision: number) {
    const changed = all(sheet, ".leaf").filter((leaf) => this.texts.get(leaf) !== leaf.textContent);
    for (const leaf of changed) this.texts.set(leaf, leaf.textContent);
    const letterCount = (sheet.textContent ?? "").length;
    const keys = allNodes(nodes).map((node) => `${node.key} ${node.type}`);
    const conditions = [revision, viewport.width, viewport.height, keys].join();
    const isSame = conditions === this.conditions;

    // A new frame is at its top, and asking it would cost a layout.
    const scrolled = this.conditions ? [frame, ...scrollersIn(sheet)] : [];
    const positions = scrolled.map((box) => box.scrollTop);
    if (isSame) fitLeaves(changed);

    const mayGrow = !isSame || letterCount < MUCH_SHORTER * this.letterCount;
    if (mayGrow || heightsIn(frame, sheet) !== this.heights) {
      const guess = firstGuess(layout, nodes, letterCount);
      // Otherwise the type would twitch with every change. Tiles always start from their own size.
      const isKept = !mayGrow && !guess.hasTiles && this.heights.startsWith(sizeOf(frame));
      if (!isKept) this.letterCount = 0;
      this.scale = fit(frame, sheet, isKept ? { scale: this.scale, hasTiles: true } : guess);
      this.conditions = conditions;
      this.heights = heightsIn(frame, sheet);
    } else if (changed.length) {
      finishScrollers(sheet);
    }
    this.letterCount = Math.max(this.letterCount, letterCount);
    scrolled.forEach((box, index) => {
      if (box.scrollTop !== positions[index]) box.scrollTop = positions[index] as number;
    });
  }
}

function sizeOf(frame: HTMLElement): string {
  return `${frame.clientHeight} `;
}

function heightsIn(frame: HTMLElement, sheet: HTMLElement): string {
  const boxes = [frame, ...all(sheet, ".line, .leaf, [data-confined]")];
  return sizeOf(frame) + boxes.map((box) => box.scrollHeight).join();
}
