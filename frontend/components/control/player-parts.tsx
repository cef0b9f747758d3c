// What a player's tile and its full-screen form share.
import { useState } from "preact/hooks";
import type { ControlNode, Playing } from "../../generated/components";
import { usePresentation } from "../../layout/presentation-context";
import { useTime } from "../../locale/use-time";
import { useDisplay } from "../../store/context";
import { identity } from "../../widgets/editions";
import { Icon } from "../../widgets/icon";
import { Img } from "../../widgets/img";
import { Key } from "./key";
import "./player.css";

/** The player's icon, and over it the artwork once that has loaded. */
export function Artwork({ node }: { node: ControlNode }) {
  const { actions } = useDisplay();
  const { seen } = usePresentation();
  const [failed, setFailed] = useState<string[]>([]);
  const src = node.playing?.artwork;
  const failures = failed.filter((one) => src && identity(one) === identity(src));

  const onError = () => {
    setFailed([...failures, src as string]);
    // The address may have run out while the song has not.
    if (!failures.length) actions.renew(seen.current.presentation_id);
  };
  return (
    <span class="artwork">
      <Icon path={node.icon} />
      {src && !failures.includes(src) && failures.length < 2 && (
        <Img key={`${identity(src)} ${failures.length}`} src={src} alt="" onError={onError} />
      )}
    </span>
  );
}

/** In seconds. It runs on here, so the server need not send it. */
export function usePosition(playing: Playing | undefined): number | undefined {
  const { online } = useDisplay().state;
  const { position_s, duration_s = 0, since } = playing ?? {};
  const time = useTime(since && online ? 1_000 : undefined) / 1000;
  if (position_s === undefined) return undefined;
  return Math.min(position_s + (since ? Math.max(time - since, 0) : 0), duration_s);
}

export function Transport({ node, isLoud }: { node: ControlNode; isLoud?: boolean }) {
  return (
    <>
      {node.keys.map((offer) => {
        const isMain = offer.name === "play" || offer.name === "pause";
        const look = isMain ? (isLoud ? "main loud" : "main") : "faint";
        // Play and pause are one key, which keeps the focus.
        return <Key key={isMain ? "main" : offer.name} node={node} offer={offer} look={look} />;
      })}
    </>
  );
}
