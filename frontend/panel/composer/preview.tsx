import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layout } from "../../generated/protocol";
import { useHost } from "../host";
import type { Scene } from "../preview/contract";
import type { Content } from "./use-preview";

const SCREENS = { tv: [1920, 1080], tablet: [1280, 800], phone: [360, 740] } as const;
const MAX_HEIGHT = 480;

type Screen = keyof typeof SCREENS;

interface Props {
  content: Content;
  layout: Layout;
  isStale: boolean;
}

/** A frame of the screen's true size, scaled down: the renderer sizes its type by the viewport. */
export function Preview({ content, layout, isStale }: Props) {
  const { texts, staticUrl, language, timeZone } = useHost();
  const [screen, setScreen] = useState<Screen>("tablet");
  const [page, setPage] = useState<{ window: Window | null }>();
  const [space, spaceWidth] = useWidth();

  useEffect(() => {
    const scene: Scene = { ...content, layout, language, timeZone };
    if (content.revision) page?.window?.postMessage(scene, location.origin);
  }, [page, content, layout, language, timeZone]);

  const [width, height] = SCREENS[screen];
  const scale = Math.min(spaceWidth / width, MAX_HEIGHT / height);
  return (
    <section class="card">
      <div class="line">
        <h2 class="grow">{texts.preview}</h2>
        <div class="segments">
          {(Object.keys(SCREENS) as Screen[]).map((one) => (
            <button
              key={one}
              type="button"
              aria-pressed={one === screen}
              onClick={() => setScreen(one)}
            >
              {texts.screens[one]}
            </button>
          ))}
        </div>
      </div>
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
    </section>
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
