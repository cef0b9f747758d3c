export interface Tick {
  position: number;
  label: string;
}

export function multiples(step: number, from: number, to: number): number[] {
  const first = Math.ceil(from / step);
  const count = Math.floor(to / step) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** Steps of 1, 2 and 5 times a power of ten, from `smallest` upward. */
export function roundSteps(smallest: number): number[] {
  const power = 10 ** Math.floor(Math.log10(smallest));
  return [1, 2, 5, 10, 20, 50, 100].map((factor) => factor * power).filter((s) => s >= smallest);
}

export function outermost<Item>(all: Item[]): Item[] {
  return all.filter((_, index) => index === 0 || index === all.length - 1);
}
