export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** Both ends included. */
  between(low: number, high: number): number;
}

/** Check a property with many seeds. A failure names its seed, and comes again on every run. */
export function forSeeds(count: number, check: (random: Random) => void): void {
  for (let seed = 1; seed <= count; seed++) {
    let state = Math.imul(seed, 0x9e3779b1);
    const fraction = () => {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
    try {
      check({ fraction, between: (low, high) => low + Math.floor(fraction() * (high - low + 1)) });
    } catch (error) {
      (error as Error).message = `Seed ${seed}: ${(error as Error).message}`;
      throw error;
    }
  }
}
