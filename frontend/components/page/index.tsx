import type { PageNode } from "../../generated/components";
import { container } from "../../layout/container";
import { stackLines } from "../../layout/lines";

export const page = container<PageNode>((node, width) => stackLines(node.children, width));
