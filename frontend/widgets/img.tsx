import { useLayoutEffect, useRef, useState } from "preact/hooks";

const STREAM_CHECK_MS = 1_000;

interface Props {
  src: string;
  alt: string;
  isStream?: boolean;
  onLoad(): void;
  onError(): void;
}

/** Loads its first address only, and really lets go of it when it is removed. */
export function Img({ src, alt, isStream, onLoad, onError }: Props) {
  const [first] = useState(src);
  const element = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const img = element.current;
    return () => img?.removeAttribute("src");
  }, []);
  useLayoutEffect(() => {
    if (!isStream) return;
    // A stream that breaks after its first frame fires no event: its picture just goes blank.
    const img = element.current as HTMLImageElement;
    const timer = setInterval(() => {
      if (img.complete && !img.naturalWidth) img.dispatchEvent(new Event("error"));
    }, STREAM_CHECK_MS);
    return () => clearInterval(timer);
  }, [isStream]);
  return <img ref={element} src={first} alt={alt} onLoad={onLoad} onError={onError} />;
}
