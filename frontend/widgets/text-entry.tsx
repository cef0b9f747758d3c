import "./dialog.css";

interface Props {
  label: string;
  /** The word on its button. */
  verb: string;
  text: string;
  maxLength: number;
  isSecret?: boolean;
  onText(text: string): void;
  onDone(): void;
}

/** One line to type, with the device's own keyboard. */
export function TextEntry({ label, verb, text, maxLength, isSecret, onText, onDone }: Props) {
  const submit = (event: Event) => {
    event.preventDefault();
    onDone();
  };
  return (
    <form class="typing" onSubmit={submit}>
      <input
        type={isSecret ? "password" : "text"}
        aria-label={label}
        autocomplete="off"
        maxLength={maxLength}
        value={text}
        onInput={(event) => onText(event.currentTarget.value)}
      />
      <button type="submit" class="loud">
        {verb}
      </button>
    </form>
  );
}
