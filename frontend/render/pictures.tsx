import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ImageNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import { type Loading, loadingMarks } from "./confirm";
import { freshAddress } from "./editions";
import { Icon, SHAPES } from "./icon";
import type { NodeProps } from "./node";
import type { PictureSource } from "./values";

const STREAM_CHECK_MS = 1_000;

/** Our own addresses are signed anew with every `show`; the picture behind them stays the same. */
export function identity(src: string): string {
  return src.startsWith("/") ? (src.split("?")[0] as string) : src;
}

export function Placeholder({ text }: { text: string }) {
  return (
    <span class="placeholder">
      <Icon path={SHAPES.picture} />
      {text}
    </span>
  );
}

interface ImgProps {
  src: string;
  alt: string;
  isStream?: boolean;
  onLoad(): void;
  onError(): void;
}

/** Loads its first address only, and really lets go of it when it is removed. */
export function Img({ src, alt, isStream, onLoad, onError }: ImgProps) {
  const [first] = useState(src);
  const element = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const image = element.current;
    return () => image?.removeAttribute("src");
  }, []);
  useLayoutEffect(() => {
    if (!isStream) return;
    // A stream that breaks after its first frame fires no event: its picture just goes blank.
    const image = element.current as HTMLImageElement;
    const timer = setInterval(() => {
      if (image.complete && !image.naturalWidth) image.dispatchEvent(new Event("error"));
    }, STREAM_CHECK_MS);
    return () => clearInterval(timer);
  }, [isStream]);
  return <img ref={element} src={first} alt={alt} onLoad={onLoad} onError={onError} />;
}

interface PictureProps extends PictureSource {
  nodeKey: string;
  alt?: string | undefined;
  fit?: string | undefined;
}

/** Keeps the previous picture up until the next has loaded, and retries with a new address. */
export function Picture(props: PictureProps) {
  const { nodeKey, edition, locating, outlined, alt = "", fit = "contain" } = props;
  const [shown, setShown] = useState<string>();
  const [failed, setFailed] = useState<string>();
  const [refused, setRefused] = useState<string>();
  const fresh = props.src && edition ? freshAddress(props.src, edition) : props.src;
  // A signed address may not be added to, but then a new picture has a new address anyway.
  const src = fresh === refused ? props.src : fresh;
  useLayoutEffect(() => {
    // Once it has left the screen, the previous picture could not be fetched again.
    if (!src) setShown(undefined);
  }, [src]);
  let loading: Loading = "pending";
  if (!src) loading = locating ? "pending" : "missing";
  else if (failed === src) loading = "missing";
  else if (shown && identity(shown) === identity(src)) loading = "loaded";

  const layers = { loaded: [shown], pending: [shown, src], missing: [] }[loading];
  return (
    <span
      class={`picture ${fit}${outlined ? " outlined" : ""}`}
      {...loadingMarks(nodeKey, loading)}
    >
      {(loading === "missing" || !shown) && <Placeholder text={alt || texts.noPicture} />}
      {layers.map(
        (address) =>
          address && (
            <Img
              key={identity(address)}
              src={address}
              alt={address === shown ? alt : ""}
              onLoad={() => setShown(address)}
              onError={() => {
                if (address !== props.src && edition) return setRefused(address);
                setShown(undefined);
                setFailed(src);
              }}
            />
          ),
      )}
    </span>
  );
}

export function Image({ node }: NodeProps<ImageNode>) {
  const { key, ...source } = node;
  const alt = node.alt === undefined ? undefined : formatValue(node.alt);
  return <Picture {...source} nodeKey={key} alt={alt} />;
}
