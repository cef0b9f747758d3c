import type { Indicator } from "../generated/protocol";
import { useLocale } from "../locale/context";

/** What a satellite in this room is doing. With no word on cloud or local, it is not known. */
export function VoiceIndicator({ indicator: { state, cloud } }: { indicator: Indicator }) {
  const { words } = useLocale();
  if (state === "idle") return null;
  return (
    <div class={`chip indicator ${state}`} role="status">
      <i />
      {words[state]}
      {cloud !== null && (
        <span class={cloud ? "engine cloud" : "engine"}>{cloud ? words.cloud : words.local}</span>
      )}
    </div>
  );
}
