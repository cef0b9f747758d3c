import type {
  HeadingNode,
  ListNode,
  NotificationNode,
  TableNode,
  TextNode,
} from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import { Icon } from "./icon";
import type { NodeProps } from "./node";

const LONGEST_CENTRED = 280;

export function Text({ node }: NodeProps<TextNode>) {
  const text = formatValue(node.text);
  const textAlign = node.align ?? (text.length > LONGEST_CENTRED ? "left" : "");
  return (
    <p class={node.size} style={{ textAlign }} dir="auto">
      {text}
    </p>
  );
}

export function Heading({ node }: NodeProps<HeadingNode>) {
  const Tag = `h${node.level ?? 1}` as "h1";
  return (
    <Tag dir="auto">
      <Icon path={node.icon} />
      {formatValue(node.text)}
    </Tag>
  );
}

export function Nothing() {
  return <p class="caption">{texts.nothing}</p>;
}

export function List({ node }: NodeProps<ListNode>) {
  if (!node.items.length) return <Nothing />;
  const Tag = node.ordered ? "ol" : "ul";
  return (
    <Tag>
      {node.items.map((item, index) => (
        <li key={index}>{formatValue(item)}</li>
      ))}
    </Tag>
  );
}

export function Table({ node }: NodeProps<TableNode>) {
  const alignments = node.columns.map((_, column) => {
    const cells = node.rows.map((row) => row[column]).filter((one) => one !== null && one !== "");
    return cells.length && cells.every((cell) => typeof cell === "number") ? "numeric" : undefined;
  });
  return (
    <table>
      <thead>
        <tr>
          {node.columns.map((title, column) => (
            <th key={column} class={alignments[column]}>
              {formatValue(title)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {node.rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, column) => (
              <td key={column} class={alignments[column]}>
                {formatValue(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Notification({ node }: NodeProps<NotificationNode>) {
  return (
    <div class={`notice ${node.level}`}>
      <Icon path={node.icon} />
      <div>
        {node.title !== undefined && <h3>{formatValue(node.title)}</h3>}
        <p>{formatValue(node.text)}</p>
      </div>
    </div>
  );
}
