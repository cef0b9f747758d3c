export function Sparkline({ values }: { values: Array<number | null> }) {
  const known = values.filter((value) => value !== null);
  if (known.length < 2) return null;
  const low = Math.min(...known);
  const range = Math.max(...known) - low || 1;
  const path = values.map((value, index) => {
    if (value === null) return "";
    const command = typeof values[index - 1] === "number" ? "L" : "M";
    return `${command}${index} ${(1 - (value - low) / range).toFixed(3)}`;
  });
  const box = `0 -0.1 ${values.length - 1} 1.2`;
  return (
    <svg class="sparkline" viewBox={box} preserveAspectRatio="none" aria-hidden="true">
      <path d={path.join("")} vector-effect="non-scaling-stroke" />
    </svg>
  );
}
