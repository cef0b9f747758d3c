import type { Node } from "../../generated/components";
import type { IdentityChange, Layout, Theme } from "../../generated/protocol";

/** What the panel posts to the preview's page. */
export interface Scene {
  /** With every patch so far applied. */
  nodes: Node[];
  /** Counts the documents, so that the page can tell a new one from a patch. */
  revision: number;
  layout: Layout;
  theme: Theme;
  /** The locale of the display's browser, if it is known. */
  region?: string | null;
  settings: Pick<
    IdentityChange,
    "language" | "time_zone" | "time_format" | "number_format" | "has_pin"
  >;
}

/** What the preview's page posts back when a tab is pressed. Only the server has the other pages. */
export interface PageWish {
  page: string;
}
