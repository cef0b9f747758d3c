import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  src: string;
  alt: string;
  onLoad?(): void;
  onError(): void;
}

/** Loads its first address only, and really lets go of it when it is removed. */
export function Img({ src, alt, onLoad, onError }: Props) {
  const [first] = useState(src);
  const element = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    const img = element.current;
    return () => img?.removeAttribute("src");
  }, []);
  return <img ref={element} src={first} alt={alt} onLoad={onLoad} onError={onError} />;
}
