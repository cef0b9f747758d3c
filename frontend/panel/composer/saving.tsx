import { useState } from "preact/hooks";
import { useCommands, useHost } from "../host";
import type { Display, SavedScreen } from "../house";
import { useNotes } from "../notes";
import type { Draft } from "./drafts";

interface Props {
  draft: Draft;
  saved: SavedScreen | undefined;
  targets: Display[];
  onEdit(changes: Partial<Draft>): void;
}

/** Keeps the draft as a screen, and makes that the home screen of the chosen displays. */
export function Saving({ draft, saved, targets, onEdit }: Props) {
  const { texts, language } = useHost();
  const command = useCommands();
  const { view, setNotes, fail } = useNotes();
  const [isBusy, setBusy] = useState(false);

  const run = (work: () => Promise<string>) => {
    setNotes([]);
    setBusy(true);
    work()
      .then((text) => setNotes([{ level: "success", text }]), fail)
      .then(() => setBusy(false));
  };
  const save = async (over: string | undefined) => {
    const { name, text } = draft;
    const screen = await command<string>("screens/save", {
      screen: over,
      name,
      yaml: text,
      language,
    });
    onEdit({ screen, original: text });
    return screen;
  };
  const saveOnly = (over: string | undefined) => run(() => save(over).then(() => texts.saved));
  const assign = async () => {
    const changes = { idle: "screen", screen: await save(saved?.id) };
    await Promise.all(
      targets.map(({ device_id }) => command("display/change", { device_id, changes, language })),
    );
    return texts.assigned(targets.map((one) => one.name).join(", "));
  };
  const remove = async () => {
    await command("screens/delete", { screen: saved?.id });
    // It is a draft again, so a slip of the hand loses nothing.
    onEdit({ screen: undefined, original: "" });
    return texts.deleted;
  };

  const submit = (event: Event) => {
    event.preventDefault();
    saveOnly(saved?.id);
  };

  const canSave = draft.name.trim() !== "" && !isBusy;
  return (
    <>
      <h3>{texts.keepAsScreen}</h3>
      <form class="line" onSubmit={submit}>
        <label class="grow">
          {texts.screenName}
          <input
            value={draft.name}
            onInput={(event) => onEdit({ name: event.currentTarget.value })}
          />
        </label>
        <button type="submit" disabled={!canSave}>
          {texts.save}
        </button>
        <button type="button" disabled={!canSave || !targets.length} onClick={() => run(assign)}>
          {texts.assign}
        </button>
        {saved && saved.name !== draft.name.trim() && (
          <button type="button" disabled={!canSave} onClick={() => saveOnly(undefined)}>
            {texts.saveCopy}
          </button>
        )}
        {saved && (
          <button type="button" disabled={isBusy} onClick={() => run(remove)}>
            {texts.delete}
          </button>
        )}
      </form>
      {view}
    </>
  );
}
