import type { PagesNode } from "../../generated/components";
import { container } from "../../layout/container";
import type { Definition } from "../../layout/definitions";
import { stackLines } from "../../layout/lines";
import { Tabs } from "./tabs";

export const pages: Definition<PagesNode> = {
  ...container<PagesNode>((node, width) => {
    const open = node.children.filter((child) => "open" in child);
    return stackLines(open, width);
  }),
  Bar: Tabs,
};
