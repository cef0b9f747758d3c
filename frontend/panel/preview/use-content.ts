import { useEffect, useState } from "preact/hooks";
import type { Node } from "../../generated/components";
import { patched } from "../../store/patch";
import type { PageWish, Scene } from "./contract";

export type Content = Pick<Scene, "nodes" | "revision">;
export type ContentEvent = { nodes: Node[]; warnings: string[] } | { patch: Node[] };

/** What a preview's subscription has sent so far, and the page that is wanted of it. */
export function useContent() {
  const [content, setContent] = useState<Content>({ nodes: [], revision: 0 });
  const [warnings, setWarnings] = useState<string[]>([]);
  const [page, setPage] = useState<string>();

  useEffect(() => {
    const turn = ({ origin, data }: MessageEvent<Partial<PageWish> | null>) => {
      if (origin === location.origin && typeof data?.page === "string") setPage(data.page);
    };
    addEventListener("message", turn);
    return () => removeEventListener("message", turn);
  }, []);

  const receive = (event: ContentEvent) => {
    if ("patch" in event) {
      setContent((old) => ({ ...old, nodes: patched(old.nodes, event.patch) }));
    } else {
      setContent((old) => ({ nodes: event.nodes, revision: old.revision + 1 }));
      setWarnings(event.warnings);
    }
  };
  return { content, warnings, page, receive };
}
