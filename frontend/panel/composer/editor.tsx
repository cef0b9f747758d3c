import { useRef } from "preact/hooks";
import { FromHa, type HaElement } from "../ha-element";
import { useHost } from "../host";
import type { Problem } from "./use-preview";

// Its full screen would lie under the sidebar.
const OPTIONS = {
  mode: "yaml",
  disableFullscreen: true,
  autocompleteEntities: true,
  autocompleteIcons: true,
  dir: "ltr",
};

/** As much of CodeMirror as it takes to select a line. */
interface CodeEditor extends HaElement {
  codemirror?: {
    state: { doc: { lines: number; line(number: number): { from: number; to: number } } };
    dispatch(change: object): void;
    focus(): void;
  };
}

interface Props {
  text: string;
  problems: Problem[];
  warnings: string[];
  onChange(text: string): void;
}

export function Editor({ text, problems, warnings, onChange }: Props) {
  const { texts } = useHost();
  const editor = useRef<CodeEditor>(null);

  const selectLine = (line: number) => {
    const view = editor.current?.codemirror;
    if (!view) return;
    const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  };

  return (
    <>
      <FromHa
        tag="ha-code-editor"
        properties={{ ...OPTIONS, value: text, error: problems.length > 0 }}
        onChange={(typed: string) => typed !== text && onChange(typed)}
        elementRef={editor}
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
    </>
  );
}
