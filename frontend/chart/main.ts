import "./shims";
import { type Look, lookOf } from "./look";
import { Plot } from "./plot";

/** The last plot to leave the page. A new canvas costs several times as much as drawing on one. */
let spare: Plot | undefined;

function takeSpare(look: Look): Plot | undefined {
  if (JSON.stringify(spare?.look) !== JSON.stringify(look)) return undefined;
  const taken = spare;
  spare = undefined;
  return taken;
}

window.drawChart = (box, node, wording) => {
  const look = lookOf(node, box);
  const plot = takeSpare(look) ?? new Plot(look, wording);
  const drawing = box.appendChild(plot.draw(node, box.clientWidth, box.clientHeight));
  return () => {
    drawing.remove();
    spare?.destroy();
    spare = plot;
  };
};
