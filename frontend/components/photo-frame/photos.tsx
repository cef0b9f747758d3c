import { useState } from "preact/hooks";
import { viewport } from "../../layout/viewport";
import { identity } from "../../widgets/editions";

/** Up to this difference in shape, cropping a photo to its place loses little. */
const MOST_CROPPED = 1.35;

/** One photo, or two side by side. */
type Sources = string[];

const nameOf = (sources: Sources) => sources.map(identity).join();

/** The next photos fade in over the last once they have loaded. */
export function Photos({ sources }: { sources: Sources }) {
  const [loaded, setLoaded] = useState<Sources[]>([]);
  const isNew = !loaded.some((one) => nameOf(one) === nameOf(sources));
  return (
    <div class="photos">
      {(isNew ? [...loaded, sources] : loaded).map((one) => (
        <Slide
          key={nameOf(one)}
          sources={one}
          onLoad={() => setLoaded([...loaded.slice(-1), one])}
        />
      ))}
    </div>
  );
}

function Slide({ sources, onLoad }: { sources: Sources; onLoad(): void }) {
  const [shapes] = useState(() => new Map<number, number>());
  const isLoaded = shapes.size === sources.length;
  const place = viewport.width / sources.length / viewport.height;
  return (
    <div class={isLoaded ? "photo shown" : "photo"}>
      {sources.map((src, index) => {
        const mismatch = (shapes.get(index) ?? place) / place;
        const isWhole = Math.max(mismatch, 1 / mismatch) > MOST_CROPPED;
        const noteShape = ({ currentTarget: image }: { currentTarget: HTMLImageElement }) => {
          shapes.set(index, image.naturalWidth / image.naturalHeight);
          if (shapes.size === sources.length) onLoad();
        };
        return (
          <div key={index}>
            {isWhole && <img key="backdrop" class="backdrop" src={src} alt="" />}
            <img
              key="photo"
              class={isWhole ? "whole" : undefined}
              src={src}
              alt=""
              onLoad={isLoaded ? undefined : noteShape}
            />
          </div>
        );
      })}
    </div>
  );
}
