import { useLocale } from "../../locale/context";
import { coloured } from "../../widgets/colour";
import { Dialog } from "../../widgets/dialog";
import { NowPlaying } from "./now-playing";
import { OfferView } from "./offer-views";
import type { OfferedNode } from "./operate";
import { useStateLine } from "./state-line";

/** All that a control offers, each with its name. This is where a remote finds the sliders. */
export function Details({ node, close }: { node: OfferedNode; close(): void }) {
  const { format } = useLocale();
  const stateLine = useStateLine(node);
  const title = format.value(node.label);
  if (node.shape === "player") {
    return (
      <Dialog title={title} close={close} look="whole-screen">
        <NowPlaying node={node} isNamed={false} />
      </Dialog>
    );
  }
  const offers = [node.tap, node.drag, ...node.steppers, ...node.keys, ...node.details];
  return (
    <Dialog title={title} close={close} look="roomy">
      <div class="offers" style={coloured(node.colour ?? "blue")}>
        <p class="caption">{stateLine}</p>
        {offers.map((offer) => offer && <OfferView key={offer.name} node={node} offer={offer} />)}
      </div>
    </Dialog>
  );
}
