import { assetUrl } from "../../connection/build";

let script: Promise<void> | undefined;

/** The code in bundle/ is larger than all the rest, so it comes once the display is up. */
export function loadChartCode(): Promise<void> {
  script ??= new Promise((resolve, reject) => {
    const element = document.createElement("script");
    element.src = assetUrl("chart.js");
    element.onload = () => resolve();
    element.onerror = () => {
      script = undefined;
      element.remove();
      reject(new Error("The chart code did not load"));
    };
    document.head.appendChild(element);
  });
  return script;
}
