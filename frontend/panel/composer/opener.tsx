import { useCommands, useHost } from "../host";
import type { Display, SavedScreen } from "../house";
import type { Note } from "../notes";
import type { Texts } from "../texts/en";
import { useDashboardViews } from "./dashboards";
import { type Draft, freshDraft } from "./drafts";

const HINT_LENGTH = 40;

export interface Opened {
  draft?: Draft;
  notes?: Note[];
}

interface Imported {
  yaml: string | null;
  left_out: Array<{ card: string; name: string | null; reason: string }>;
}

interface Props {
  earlier: Draft[];
  screens: SavedScreen[];
  displays: Display[];
  examples: Record<string, string>;
  onOpen(opening: Promise<Opened>): void;
}

export function draftOf({ id, name, yaml }: SavedScreen): Draft {
  return { ...freshDraft(yaml, name), screen: id };
}

function openedImport({ yaml, left_out }: Imported, texts: Texts): Opened {
  const notes = left_out.map(({ card, name, reason }): Note => {
    const what = name ? `${card} (${name})` : card;
    return { level: "warning", text: texts.leftOut(what, texts.leftOutReasons[reason] ?? reason) };
  });
  if (yaml) return { draft: freshDraft(yaml), notes };
  return { notes: [{ level: "error", text: texts.nothingImported }, ...notes] };
}

/** One menu of all that a draft can start from. */
export function Opener({ earlier, screens, displays, examples, onOpen }: Props) {
  const { texts } = useHost();
  const command = useCommands();
  const views = useDashboardViews();

  const entry = (label: string, open: () => Promise<Opened>) => ({ label, open });
  const ready = (label: string, draft: Draft) => entry(label, () => Promise.resolve({ draft }));
  const hintOf = ({ name, text }: Draft) =>
    name ? `${name} (${texts.unsaved})` : text.replace(/\s+/g, " ").slice(0, HINT_LENGTH);
  const groups = [
    { label: texts.earlierDrafts, entries: earlier.map((one) => ready(hintOf(one), one)) },
    { label: texts.savedScreens, entries: screens.map((one) => ready(one.name, draftOf(one))) },
    {
      label: texts.roomScreens,
      entries: displays.map(({ device_id, name }) =>
        entry(name, async () => ({
          draft: freshDraft(await command("display/as_yaml", { device_id })),
        })),
      ),
    },
    {
      label: texts.importView,
      entries: views.map(({ name, config }) =>
        entry(name, async () =>
          openedImport(await command("screens/import", { view: config }), texts),
        ),
      ),
    },
    {
      label: texts.exampleGroup,
      entries: Object.keys(examples).map((name) =>
        ready(texts.examples[name] ?? name, freshDraft(examples[name] ?? "")),
      ),
    },
  ].filter(({ entries }) => entries.length);

  const choose = (menu: HTMLSelectElement) => {
    const [group = 0, index = 0] = menu.value.split(" ").map(Number);
    const chosen = groups[group]?.entries[index];
    menu.value = "";
    if (chosen) onOpen(chosen.open());
  };
  return (
    <select aria-label={texts.open} value="" onChange={(event) => choose(event.currentTarget)}>
      <option value="" disabled>
        {texts.open}…
      </option>
      {groups.map(({ label, entries }, group) => (
        <optgroup key={label} label={label}>
          {entries.map((one, index) => (
            <option key={index} value={`${group} ${index}`}>
              {one.label}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
