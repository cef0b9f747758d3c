import type { ControlNode, SliderNode } from "../../generated/components";
import { useLocale } from "../../locale/context";
import { coloured } from "../../widgets/colour";
import { OfferView, SliderView } from "./offer-views";
import type { OfferedNode } from "./operate";
import { Artwork, Transport, usePosition } from "./player-parts";
import { PlayerProgress } from "./player-tile";
import { useStateLine } from "./state-line";

function Seeking({ node, offer }: { node: ControlNode; offer: SliderNode }) {
  const position = usePosition(node.playing);
  return <SliderView node={node} offer={{ ...offer, value: Math.floor(position ?? 0) }} />;
}

/** A player with the whole screen to itself. */
export function NowPlaying({ node, isNamed = true }: { node: OfferedNode; isNamed?: boolean }) {
  const { format } = useLocale();
  const stateLine = useStateLine(node);
  const { playing, details } = node;
  const seek = details.find((offer) => offer.name === "seek");
  return (
    <div class="now-playing" style={coloured("blue")}>
      <Artwork node={node} />
      <div class="about">
        {isNamed && <p class="caption">{format.value(node.label)}</p>}
        <h1>{playing?.title ?? stateLine}</h1>
        {playing?.artist && <p class="artist">{playing.artist}</p>}
        {seek?.kind === "slider" ? (
          <Seeking node={node} offer={seek} />
        ) : (
          <PlayerProgress playing={playing} />
        )}
        <div class="transport">
          <Transport node={node} isLoud />
        </div>
        {details.map(
          (offer) => offer !== seek && <OfferView key={offer.name} node={node} offer={offer} />,
        )}
      </div>
    </div>
  );
}
