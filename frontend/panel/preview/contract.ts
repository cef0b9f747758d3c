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

/** What the preview's page posts back when a tab is pressed. Only the server has the other pages. */
export interface PageWish {
  page: string;
}
