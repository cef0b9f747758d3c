interface Props<Name extends string> {
  labels: Record<Name, string>;
  chosen: Name;
  onChoose(name: NoInfer<Name>): void;
}

export function Segments<Name extends string>({ labels, chosen, onChoose }: Props<Name>) {
  return (
    <div class="segments">
      {(Object.keys(labels) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          {labels[name]}
        </button>
      ))}
    </div>
  );
}
