import type {
  KvNode,
  ProgressNode,
  StatNode,
  StockQuoteNode,
  WeatherNode,
} from "../generated/components";
import { DASH, formatMeasurement, formatNumber, formatValue } from "../locale/format";
import { Icon, SHAPES } from "./icon";
import type { NodeProps } from "./node";
import { Nothing } from "./prose";
import type { Value } from "./values";

const LONGEST_LARGE_FIGURE = 11;
const PAIR_WIDTH = 22;

function Unit({ unit }: { unit: Value | undefined }) {
  return unit ? <span class="unit">{`\u00a0${formatValue(unit)}`}</span> : null;
}

export function Stat({ node }: NodeProps<StatNode>) {
  const text = formatMeasurement(node);
  return (
    <>
      {(node.label !== undefined || node.icon) && (
        <div class="caption">
          <Icon path={node.icon} />
          {node.label !== undefined && formatValue(node.label)}
        </div>
      )}
      <div class={text.length > LONGEST_LARGE_FIGURE ? "figure wordy" : "figure"}>
        {text}
        <Unit unit={node.unit} />
        {node.trend && <Icon path={SHAPES[node.trend]} />}
      </div>
    </>
  );
}

export function Pairs({ node, width }: NodeProps<KvNode>) {
  if (!node.items.length) return <Nothing />;
  // Two columns keep a label near its value on a wide screen.
  const isSplit = width > 2 * PAIR_WIDTH && node.items.length > 3;
  const half = isSplit ? Math.ceil(node.items.length / 2) : node.items.length;
  const columns = isSplit ? [node.items.slice(0, half), node.items.slice(half)] : [node.items];
  return (
    <div class="columns">
      {columns.map((pairs, column) => (
        <dl key={column}>
          {pairs.map((pair, index) => (
            <div key={index} class="pair">
              <dt>{formatValue(pair.label)}</dt>
              <dd>
                {formatMeasurement(pair)}
                <Unit unit={pair.unit} />
              </dd>
            </div>
          ))}
        </dl>
      ))}
    </div>
  );
}

export function Progress({ node }: NodeProps<ProgressNode>) {
  const { value = null, label } = node;
  const max = node.max ?? 100;
  const unit = node.unit ?? (max === 100 ? "%" : `/ ${formatNumber(max)}`);
  const share = Math.min(Math.max((value ?? 0) / max, 0), 1);
  return (
    <>
      <div class="pair">
        <span class="caption">{label !== undefined && formatValue(label)}</span>
        <span>
          {formatNumber(value === null ? null : Math.round(value * 100) / 100)}
          <Unit unit={unit} />
        </span>
      </div>
      <div class="track" role="progressbar" aria-valuenow={value ?? undefined} aria-valuemax={max}>
        <div style={{ transform: `translateX(${(share - 1) * 100}%)` }} />
      </div>
    </>
  );
}

function degrees(temperature: number | null): string {
  return temperature === null ? DASH : `${formatNumber(temperature, 0)}°`;
}

export function Weather({ node }: NodeProps<WeatherNode>) {
  return (
    <>
      <div class={`now ${node.condition}`}>
        <Icon path={node.icon} />
        <div>
          <div class="figure">
            {formatNumber(node.temperature ?? null)}
            {node.unit ? <Unit unit={node.unit} /> : node.temperature !== null && "°"}
          </div>
          <div class="caption">{formatValue(node.summary)}</div>
        </div>
      </div>
      <div class="forecast">
        {node.forecast?.map((entry, index) => (
          <div key={index} class={entry.condition}>
            <div class="caption">{formatValue(entry.label)}</div>
            <Icon path={entry.icon} />
            <div>{degrees(entry.temperature)}</div>
            {entry.low !== undefined && <div class="caption">{degrees(entry.low)}</div>}
          </div>
        ))}
      </div>
    </>
  );
}

function Sparkline({ values }: { values: Array<number | null> }) {
  const known = values.filter((value) => value !== null);
  const low = Math.min(...known);
  const range = Math.max(...known) - low || 1;
  const path = values.map((value, index) => {
    if (value === null) return "";
    const command = typeof values[index - 1] === "number" ? "L" : "M";
    return `${command}${index} ${(1 - (value - low) / range).toFixed(3)}`;
  });
  const box = `0 -0.1 ${values.length - 1} 1.2`;
  return known.length < 2 ? null : (
    <svg class="sparkline" viewBox={box} preserveAspectRatio="none" aria-hidden="true">
      <path d={path.join("")} vector-effect="non-scaling-stroke" />
    </svg>
  );
}

export function StockQuote({ node }: NodeProps<StockQuoteNode>) {
  const { price, change_percent: change } = node;
  const direction = !change ? "flat" : change > 0 ? "up" : "down";
  const isPenny = price !== null && Math.abs(price) < 1;
  return (
    <>
      <div class="caption">{formatValue(node.symbol)}</div>
      <div class="figure">
        {formatNumber(price, isPenny ? undefined : 2)}
        <Unit unit={node.currency} />
      </div>
      <div class={`change ${direction}`}>
        {typeof change === "number" && (
          <div>
            <Icon path={SHAPES[direction]} />
            {`${change > 0 ? "+" : ""}${formatNumber(change, 2)}\u00a0%`}
          </div>
        )}
        {node.history && <Sparkline values={node.history} />}
      </div>
    </>
  );
}
