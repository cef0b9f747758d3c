const MOST_REMEMBERED = 500;

/** For each address of another site, the edition for which it was first loaded. */
const firstEditions = new Map<string, string>();

/** Our own addresses are signed anew with every `show`; the picture behind them stays the same. */
export function identity(src: string): string {
  return src.startsWith("/") ? (src.split("?")[0] as string) : src;
}

/** A browser never asks again for a picture that it has, unless the address differs. */
export function freshAddress(src: string, edition: string): string {
  const first = firstEditions.get(src) ?? edition;
  firstEditions.delete(src);
  firstEditions.set(src, first);
  if (firstEditions.size > MOST_REMEMBERED) {
    firstEditions.delete(firstEditions.keys().next().value as string);
  }
  if (first === edition) return src;
  return withParameter(src.split("#")[0] as string, `_=${edition}`);
}

export function withParameter(address: string, parameter: string): string {
  return `${address}${address.includes("?") ? "&" : "?"}${parameter}`;
}
