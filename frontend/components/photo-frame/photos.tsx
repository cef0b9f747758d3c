import { useState } from "preact/hooks";
import { viewport } from "../../layout/viewport";
import { identity } from "../../widgets/editions";

/** Up to this difference in shape, cropping a photo to the screen loses little. */
const MOST_CROPPED = 1.35;

interface Loaded {
  src: string;
  shape: number;
}

/** The next photo fades in over the last once it has loaded. */
export function Photos({ src }: { src: string }) {
  const [loaded, setLoaded] = useState<Loaded[]>([]);
  const isNew = !loaded.some((photo) => identity(photo.src) === identity(src));
  const layers: Array<Partial<Loaded> & { src: string }> = isNew ? [...loaded, { src }] : loaded;
  return (
    <div class="photos">
      {layers.map(({ src, shape }) => {
        const mismatch = shape ? shape / (viewport.width / viewport.height) : 1;
        const isWhole = Math.max(mismatch, 1 / mismatch) > MOST_CROPPED;
        const onLoad = ({ currentTarget: image }: { currentTarget: HTMLImageElement }) =>
          setLoaded([
            ...loaded.slice(-1),
            { src, shape: image.naturalWidth / image.naturalHeight },
          ]);
        return (
          <div key={identity(src)} class={shape ? "photo shown" : "photo"}>
            {isWhole && <img key="backdrop" class="backdrop" src={src} alt="" />}
            <img
              key="photo"
              class={isWhole ? "whole" : undefined}
              src={src}
              alt=""
              onLoad={shape ? undefined : onLoad}
            />
          </div>
        );
      })}
    </div>
  );
}
