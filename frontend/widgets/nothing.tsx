import { useLocale } from "../locale/context";

export function Nothing() {
  return <p class="caption">{useLocale().words.nothing}</p>;
}
