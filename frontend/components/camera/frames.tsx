import { useLayoutEffect, useRef } from "preact/hooks";
import { usePresentation } from "../../layout/presentation-context";
import { useDisplay } from "../../store/context";
import { pullFrames } from "./pull-frames";

interface Props {
  src: string;
  label: string;
  onFrame(): void;
  onLate(isLate: boolean): void;
}

/** A bitmap can be freed at once. Chromium would keep hundreds of megabytes of past images. */
function decode(frame: Blob): Promise<ImageBitmap | HTMLImageElement> {
  if (typeof createImageBitmap === "function") return createImageBitmap(frame);
  return new Promise((resolve, reject) => {
    const image = new Image();
    const finish = () => {
      URL.revokeObjectURL(image.src);
      if (image.naturalWidth) resolve(image);
      else reject(new Error("Not a picture"));
    };
    image.onload = finish;
    image.onerror = finish;
    image.src = URL.createObjectURL(frame);
  });
}

function paint(canvas: HTMLCanvasElement, picture: ImageBitmap | HTMLImageElement): void {
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  if ("close" in picture) picture.close();
}

/** A camera as a series of pictures. The last one stays while the next is on its way. */
export function Frames(props: Props) {
  const { actions } = useDisplay();
  const { seen } = usePresentation();
  const element = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const show = (picture: ImageBitmap | HTMLImageElement) => {
      paint(canvas, picture);
      if (element.current) latest.current.onFrame();
    };
    return pullFrames(() => latest.current.src, {
      draw: (frame) => decode(frame).then(show, () => latest.current.onLate(true)),
      late: (isLate) => latest.current.onLate(isLate),
      expired: () => actions.renew(seen.current.presentation_id),
    });
  }, [actions, seen]);

  return <canvas ref={element} width={0} height={0} role="img" aria-label={props.label} />;
}
