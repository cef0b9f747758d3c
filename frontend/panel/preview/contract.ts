import type { Layout } from "../../connection/messages";
import type { Node } from "../../generated/components";

/** What the composer posts to the preview's page. */
export interface Scene {
  nodes: Node[];
  /** Nodes that have changed since, each in its newest form. */
  patch: Node[];
  /** Counts the documents, so that the page can tell a new one from a patch. */
  revision: number;
  layout: Layout;
  timeZone: string;
}
