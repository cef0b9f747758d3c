import type { Node } from "../../generated/components";
import type { Layout } from "../../generated/protocol";

/** What the composer posts to the preview's page. */
export interface Scene {
  /** With every patch so far applied. */
  nodes: Node[];
  /** Counts the documents, so that the page can tell a new one from a patch. */
  revision: number;
  layout: Layout;
  language: string;
  timeZone: string;
}
