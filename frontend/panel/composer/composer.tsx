import { useEffect, useState } from "preact/hooks";
import type { Layout } from "../../generated/protocol";
import { useHost, useSubscription } from "../host";
import { type Display, Displays } from "./displays";
import { Editor } from "./editor";
import { Preview } from "./preview";
import { Sending } from "./sending";
import { usePreview } from "./use-preview";

type Examples = Record<string, string>;

/** Outlives the component, so that looking up an entity on another page loses no work. */
let lastDraft: string | undefined;

export function Composer() {
  const { connection } = useHost();
  const [examples, setExamples] = useState<Examples>();
  useEffect(() => {
    connection
      .sendMessagePromise<Examples>({ type: "justai_display/composer/examples" })
      .then(setExamples, () => setExamples({}));
  }, [connection]);
  return examples ? <Workbench examples={examples} /> : null;
}

function Workbench({ examples }: { examples: Examples }) {
  const { texts } = useHost();
  const [draft, setDraft] = useState(lastDraft ?? examples.dashboard ?? "");
  const [layout, setLayout] = useState<Layout>("full");
  const [duration, setDuration] = useState("");
  const [displays, setDisplays] = useState<Display[]>();
  const [chosen, setChosen] = useState<string[]>();
  const { content, problems, warnings } = usePreview(draft);
  useSubscription({ type: "justai_display/displays/subscribe" }, setDisplays);

  const edit = (text: string) => {
    lastDraft = text;
    setDraft(text);
  };
  const ids = (displays ?? []).map((display) => display.device_id);
  // An only display needs no choosing.
  const targets = ids.filter((id) => chosen?.includes(id) ?? ids.length === 1);
  const duration_s = duration ? Number(duration) : undefined;
  return (
    <main class="composer">
      <Editor {...{ draft, examples, problems, warnings }} onChange={edit} />
      <Preview content={content} layout={layout} isStale={problems.length > 0} />
      <section class="card">
        <h2>{texts.sendTo}</h2>
        {displays && <Displays displays={displays} chosen={targets} onChoose={setChosen} />}
        <div class="line">
          <label>
            {texts.layout}
            <select
              value={layout}
              onChange={(event) => setLayout(event.currentTarget.value as Layout)}
            >
              <option value="full">{texts.full}</option>
              <option value="banner">{texts.banner}</option>
            </select>
          </label>
          <label>
            {texts.duration}
            <input
              type="number"
              min={1}
              placeholder="∞"
              value={duration}
              onInput={(event) => setDuration(event.currentTarget.value)}
            />
          </label>
        </div>
        <Sending
          draft={draft}
          fields={{ device_id: targets, layout, duration_s }}
          isValid={problems.length === 0}
        />
      </section>
    </main>
  );
}
