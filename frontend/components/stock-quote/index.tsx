import type { StockQuoteNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Icon, SHAPES } from "../../widgets/icon";
import { Unit } from "../../widgets/unit";
import { Sparkline } from "./sparkline";
import "./style.css";

function StockQuote({ node }: NodeProps<StockQuoteNode>) {
  const { format } = useLocale();
  const { price, change_percent: change } = node;
  const direction = !change ? "flat" : change > 0 ? "up" : "down";
  const isPenny = price !== null && Math.abs(price) < 1;
  return (
    <>
      <div class="caption">{format.value(node.symbol)}</div>
      <div class="figure unbroken">
        {format.number(price, isPenny ? undefined : 2)}
        <Unit unit={node.currency} />
      </div>
      <div class={`change ${direction}`}>
        {typeof change === "number" && (
          <div class="unbroken">
            <Icon path={SHAPES[direction]} />
            {`${change > 0 ? "+" : ""}${format.number(change, 2)}\u00a0%`}
          </div>
        )}
        {node.history && <Sparkline values={node.history} />}
      </div>
    </>
  );
}

export const stockQuote: Definition<StockQuoteNode> = { View: StockQuote };
