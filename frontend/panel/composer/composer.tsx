import { useEffect, useState } from "preact/hooks";
import type { Layout } from "../../generated/protocol";
import { useHost } from "../host";
import { useDisplays, useScreens } from "../house";
import { useNotes } from "../notes";
import { Displays } from "./displays";
import { freshDraft, useDrafts } from "./drafts";
import { Editor } from "./editor";
import { type Opened, Opener } from "./opener";
import { Preview } from "./preview";
import { Saving } from "./saving";
import { Sending } from "./sending";
import { usePreview } from "./use-preview";

type Examples = Record<string, string>;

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
  const { current, earlier, open, edit } = useDrafts();
  const draft = current ?? freshDraft(examples.dashboard ?? "");
  const [layout, setLayout] = useState<Layout>("full");
  const [duration, setDuration] = useState("");
  const [chosen, setChosen] = useState<string[]>();
  const displays = useDisplays();
  const screens = useScreens() ?? [];
  const saved = screens.find((one) => one.id === draft.screen);
  const { content, problems, warnings, quoted } = usePreview(draft.text, Boolean(saved));
  const opening = useNotes();
  const [openCount, setOpenCount] = useState(0);

  // It may have been saved elsewhere, or have followed a renamed entity.
  useEffect(() => {
    if (saved && draft.text === draft.original) edit({ text: saved.yaml, original: saved.yaml });
  }, [saved?.yaml]);

  const take = (opened: Opened) => {
    if (opened.draft) open(opened.draft);
    setOpenCount((count) => count + 1);
    opening.setNotes(opened.notes ?? []);
  };
  const change = (changes: object) => edit({ ...(current ? {} : draft), ...changes });
  const all = displays ?? [];
  // An only display needs no choosing.
  const targets = all.filter((one) => chosen?.includes(one.device_id) ?? all.length === 1);
  const device_id = targets.map((one) => one.device_id);
  const duration_s = duration ? Number(duration) : undefined;
  return (
    <main class="composer">
      <section class="card editor">
        <div class="line">
          <h2 class="grow">
            {saved?.name ?? texts.document}{" "}
            {saved && saved.yaml !== draft.text && <small>{texts.unsaved}</small>}
          </h2>
          <Opener
            {...{ earlier, screens, examples }}
            displays={all}
            onOpen={(opened) => opened.then(take, opening.fail)}
          />
        </div>
        {opening.view}
        <Editor
          text={draft.text}
          {...{ problems, warnings }}
          onChange={(text) => change({ text })}
        />
      </section>
      <Preview content={content} layout={layout} isStale={problems.length > 0} />
      <section class="card">
        <h2>{texts.displays}</h2>
        {displays && <Displays displays={displays} chosen={device_id} onChoose={setChosen} />}
        <Saving key={openCount} draft={draft} saved={saved} targets={targets} onEdit={change} />
        <h3>{texts.showOnce}</h3>
        <div class="line">
          <label>
            {texts.layout}
            <select
              value={layout}
              onChange={(event) => setLayout(event.currentTarget.value as Layout)}
            >
              <option value="full">{texts.full}</option>
              <option value="banner">{texts.banner}</option>
              <option value="corner">{texts.corner}</option>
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
        <Sending draft={draft.text} fields={{ device_id, layout, duration_s }} quoted={quoted} />
      </section>
    </main>
  );
}
