import { useRef } from "preact/hooks";
import { useHost } from "../host";
import type { Problem } from "./use-preview";

interface Props {
  draft: string;
  examples: Record<string, string>;
  problems: Problem[];
  warnings: string[];
  onChange(draft: string): void;
}

export function Editor({ draft, examples, problems, warnings, onChange }: Props) {
  const { texts } = useHost();
  const field = useRef<HTMLTextAreaElement>(null);
  const names = Object.keys(examples);

  const selectLine = (line: number) => {
    const lines = draft.split("\n").slice(0, line);
    const end = lines.join("\n").length;
    field.current?.setSelectionRange(end - (lines.pop() ?? "").length, end);
    field.current?.focus();
  };

  return (
    <section class="card editor">
      <div class="line">
        <h2 class="grow">{texts.document}</h2>
        <select
          aria-label={texts.example}
          value={names.find((name) => examples[name] === draft) ?? ""}
          onChange={(event) => onChange(examples[event.currentTarget.value] ?? draft)}
        >
          <option value="" disabled>
            {texts.example}…
          </option>
          {names.map((name) => (
            <option key={name} value={name}>
              {texts.examples[name] ?? name}
            </option>
          ))}
        </select>
      </div>
      <textarea
        ref={field}
        aria-label={texts.document}
        aria-invalid={problems.length > 0}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        value={draft}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <div class="findings" aria-live="polite">
        {problems.map(({ message, line }) => (
          <div key={message} class="alert error">
            <p>{message}</p>
            {line && (
              <button type="button" onClick={() => selectLine(line)}>
                {texts.line(line)}
              </button>
            )}
          </div>
        ))}
        {warnings.map((warning) => (
          <p key={warning} class="alert warning">
            {warning}
          </p>
        ))}
      </div>
    </section>
  );
}
