export const WIDTH = 32;
export const HEIGHT = 24;

/** In steps of 255. Less is the sensor's noise. */
const LEAST_DIFFERENCE = 14;
const LEAST_SHARE = 0.015;
/** Below this, a camera's gain makes noise look like anything. */
const DARKEST = 6;

export function greysOf(rgba: Uint8ClampedArray): number[] {
  const greys: number[] = [];
  for (let at = 0; at < rgba.length; at += 4) {
    const [red = 0, green = 0, blue = 0] = Array.from(rgba.subarray(at, at + 3));
    greys.push((red + 2 * green + blue) / 4);
  }
  return greys;
}

/** A cloud, or the camera's exposure, changes all of a picture alike. Motion changes a part. */
export function hasMoved(before: number[], after: number[]): boolean {
  const [was, is] = [mean(before), mean(after)];
  if (Math.min(was, is) < DARKEST) return false;
  // The brighter one is turned down, so that no noise is amplified.
  const level = Math.min(was, is);
  const changed = after.filter((grey, at) => {
    const earlier = before[at] as number;
    return Math.abs((grey * level) / is - (earlier * level) / was) > LEAST_DIFFERENCE;
  });
  return changed.length >= LEAST_SHARE * after.length;
}

function mean(values: number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}
