import type { Playing } from "../../generated/components";
import { usePresentation } from "../../layout/presentation-context";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import { coloured } from "../../widgets/colour";
import { Icon, SHAPES } from "../../widgets/icon";
import { filledTo } from "./amount";
import type { OfferedNode } from "./operate";
import { Artwork, Transport, usePosition } from "./player-parts";
import { useStateLine } from "./state-line";

export function PlayerProgress({ playing }: { playing: Playing | undefined }) {
  const { words } = useLocale();
  const position = usePosition(playing);
  const duration = playing?.duration_s;
  if (position === undefined || !duration) return null;
  return (
    <div
      class="elapsed"
      role="progressbar"
      aria-label={words.seek}
      aria-valuenow={Math.round(position)}
      aria-valuemax={duration}
    >
      <div style={filledTo(position / duration)} />
    </div>
  );
}

export function PlayerTile({ node }: { node: OfferedNode }) {
  const { words, format } = useLocale();
  const { openDialog } = usePresentation();
  const { playing } = node;
  const label = format.value(node.label);
  const stateLine = useStateLine(node);
  const open = () => openDialog(node, null);
  const hasVolume = node.details.some(({ name }) => name === "volume" || name === "louder");
  return (
    <div
      class={classes(
        "device as-player",
        !node.available && "absent",
        node.colour !== null && "glowing",
      )}
      style={coloured(node.colour)}
    >
      {node.available && (
        <button
          type="button"
          class="whole"
          aria-label={label}
          aria-haspopup="dialog"
          onClick={open}
        />
      )}
      <div class="song">
        <Artwork node={node} />
        <div class="names">
          <div class="name">{playing?.title ?? label}</div>
          <div class="state">
            {playing?.title ? [playing.artist, label].filter(Boolean).join(" · ") : stateLine}
          </div>
          <PlayerProgress playing={playing} />
        </div>
      </div>
      <div class="transport">
        <Transport node={node} />
        {hasVolume && (
          <button
            type="button"
            class="key round"
            aria-label={words.volume}
            aria-haspopup="dialog"
            onClick={open}
          >
            <Icon path={SHAPES.speaker} />
          </button>
        )}
      </div>
    </div>
  );
}
