// Each field saves one setting as soon as it is changed.
import { useEffect, useState } from "preact/hooks";
import { FromHa } from "../ha-element";
import { type Name, useSetup } from "./use-setup";

interface Props {
  name: Name;
  label: string;
  /** Settings that may have been refused because of this one. */
  along?: Name[];
}

export function Choice({
  name,
  label,
  along,
  options,
}: Props & { options: Record<string, string> }) {
  const { settings, change } = useSetup();
  return (
    <label>
      {label}
      <select
        value={String(settings[name])}
        onChange={(event) => change({ [name]: event.currentTarget.value }, along)}
      >
        {Object.keys(options).map((value) => (
          <option key={value} value={value}>
            {options[value]}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A number between two bounds, or with none a time of day. */
export function Typed({ name, label, along, range }: Props & { range?: [number, number] }) {
  const { settings, change } = useSetup();
  const saved = range ? String(settings[name]) : String(settings[name]).slice(0, "00:00".length);
  // Or news from the server would wipe what is half typed.
  const [typed, setTyped] = useState(saved);
  useEffect(() => setTyped(saved), [saved]);
  const save = (field: HTMLInputElement) => {
    if (field.reportValidity())
      change({ [name]: range ? field.valueAsNumber : `${field.value}:00` }, along);
  };
  return (
    <label>
      {label}
      <input
        required
        {...(range ? { type: "number", min: range[0], max: range[1] } : { type: "time" })}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => save(event.currentTarget)}
      />
    </label>
  );
}

interface TickProps {
  label: string;
  isTicked: boolean;
  onChange(isTicked: boolean): void;
}

export function Tick({ label, isTicked, onChange }: TickProps) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isTicked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** One of Home Assistant's selectors, for a setting that may be empty. */
export function Picked({
  name,
  label,
  helper,
  selector,
}: Props & { helper: string; selector: object }) {
  const { settings, change } = useSetup();
  return (
    <FromHa
      tag="ha-selector"
      properties={{ selector, label, helper, required: false, value: settings[name] ?? undefined }}
      onChange={(value) => change({ [name]: value || null })}
    />
  );
}
