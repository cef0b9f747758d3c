import type { RowNode } from "../../generated/components";
import { container } from "../../layout/container";
import { rowLines } from "../../layout/lines";

export const row = container<RowNode>((node, width) => rowLines(node.children, width));
