import "./shims";
import { lookOf } from "./look";
import { Plot } from "./plot";

/** The last plot to leave the page. A new canvas costs several times as much as drawing on one. */
let spare: Plot | undefined;

window.mountChart = (box) => {
  let plot = spare;
  spare = undefined;
  // Put in place now, it is laid out with the rest, and not in a second pass.
  if (plot?.canvas) box.appendChild(plot.canvas);
  return {
    draw(panel, format) {
      const look = lookOf(panel, box);
      if (!plot || JSON.stringify(plot.look) !== JSON.stringify(look)) {
        plot?.destroy();
        plot = new Plot(look);
      }
      const canvas = plot.draw(panel, format, box.clientWidth, box.clientHeight);
      if (canvas.parentNode !== box) box.appendChild(canvas);
    },
    unmount() {
      if (!plot) return;
      plot.canvas?.remove();
      spare?.destroy();
      spare = plot;
    },
  };
};
