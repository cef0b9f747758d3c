import { useLayoutEffect, useState } from "preact/hooks";
import type { PictureSource } from "../generated/components";
import { type Loading, loadingMarks } from "../layout/loading";
import { useLocale } from "../locale/context";
import { classes } from "./classes";
import { freshAddress, identity } from "./editions";
import { Img } from "./img";
import { Placeholder } from "./placeholder";
import "./picture.css";

interface PictureProps extends PictureSource {
  nodeKey: string;
  alt?: string | undefined;
  fit?: string | undefined;
  not_live?: boolean | undefined;
}

/** Keeps the previous picture up until the next has loaded, and retries with a new address. */
export function Picture(props: PictureProps) {
  const { nodeKey, edition, locating, outlined, alt = "", fit = "contain" } = props;
  const { words } = useLocale();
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
      class={classes("picture", fit, outlined && "outlined", props.not_live && "old")}
      {...loadingMarks(nodeKey, loading)}
    >
      {(loading === "missing" || !shown) && <Placeholder label={alt || words.noPicture} />}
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
      {props.not_live && <span class="stamp">{words.notLive}</span>}
    </span>
  );
}
