import { useState } from "preact/hooks";
import type { Layout } from "../../generated/protocol";
import { useHost } from "../host";
import { Screen } from "../preview/screen";
import type { Content } from "../preview/use-content";
import { Segments } from "../segments";

const SIZES = { tv: [1920, 1080], tablet: [1280, 800], phone: [360, 740] } as const;
const AS_IN_THE_BROWSER = { time_format: "auto", number_format: "auto" } as const;

interface Props {
  content: Content;
  layout: Layout;
  isStale: boolean;
}

export function Preview({ content, layout, isStale }: Props) {
  const { texts, language, timeZone } = useHost();
  const [size, setSize] = useState<keyof typeof SIZES>("tablet");
  const settings = { language, time_zone: timeZone, has_pin: true, ...AS_IN_THE_BROWSER };
  return (
    <section class="card">
      <div class="line">
        <h2 class="grow">{texts.preview}</h2>
        <Segments labels={texts.screens} chosen={size} onChoose={setSize} />
      </div>
      <Screen
        scene={{ ...content, layout, theme: "dark", settings }}
        size={SIZES[size]}
        isStale={isStale}
      />
    </section>
  );
}
