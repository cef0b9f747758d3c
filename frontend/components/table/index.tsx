import type { TableNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { classes } from "../../widgets/classes";
import "../../widgets/prose.css";
import "./style.css";

function Table({ node }: NodeProps<TableNode>) {
  const { format } = useLocale();
  const alignments = node.columns.map((_, column) => {
    const cells = node.rows.map((row) => row[column]).filter((one) => one !== null && one !== "");
    return cells.length && cells.every((cell) => typeof cell === "number") ? "numeric" : undefined;
  });
  return (
    <div data-scrolls>
      <table>
        <thead>
          <tr>
            {node.columns.map((title, column) => (
              <th key={column} class={alignments[column]}>
                {format.value(title)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {node.rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td
                  key={column}
                  class={classes(alignments[column], typeof cell === "number" && "number")}
                  data-column={format.value(node.columns[column])}
                >
                  {format.value(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export const table: Definition<TableNode> = { View: Table };
