import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHost } from "../host";
import type { Scene } from "./contract";

const MAX_HEIGHT = 480;

interface Props {
  scene: Scene;
  size: readonly [number, number];
  isStale?: boolean;
}

/** A frame of the screen's true size, scaled down: the renderer sizes its type by the viewport. */
export function Screen({ scene, size: [width, height], isStale }: Props) {
  const { texts, staticUrl } = useHost();
  const [page, setPage] = useState<{ window: Window | null }>();
  const [space, spaceWidth] = useWidth();

  const { nodes, ...rest } = scene;
  useEffect(() => {
    if (scene.revision) page?.window?.postMessage(scene, location.origin);
  }, [page, nodes, JSON.stringify(rest)]);

  const scale = Math.min(spaceWidth / width, MAX_HEIGHT / height);
  return (
    <div ref={space}>
      <div
        class={isStale ? "screen stale" : "screen"}
        style={{ width: `${width * scale}px`, height: `${height * scale}px` }}
      >
        <iframe
          title={texts.preview}
          src={`${staticUrl}/preview.html`}
          width={width}
          height={height}
          style={{ transform: `scale(${scale})` }}
          onLoad={(event) => setPage({ window: event.currentTarget.contentWindow })}
        />
      </div>
    </div>
  );
}

function useWidth() {
  const element = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setWidth(box.clientWidth));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return [element, width] as const;
}
