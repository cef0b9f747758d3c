import { useEffect, useState } from "preact/hooks";
import type { Node } from "../../generated/components";
import { patched } from "../../store/patch";
import { useHost, useSubscription } from "../host";
import type { PageWish, Scene } from "../preview/contract";

const TYPING_PAUSE_MS = 300;

export interface Problem {
  message: string;
  line?: number | null;
}

export type Content = Pick<Scene, "nodes" | "revision">;

type PreviewEvent =
  | { problems: Problem[] }
  | { nodes: Node[]; warnings: string[] }
  | { patch: Node[]; document?: Node[] };

/** The server's view of a draft. While it has problems, `content` stays the last good one. */
export function usePreview(draft: string) {
  const { language, texts } = useHost();
  const [yaml, setYaml] = useState(draft);
  const [content, setContent] = useState<Content>({ nodes: [], revision: 0 });
  const [problems, setProblems] = useState<Problem[]>([]);
  const [warnings, setWarnings] = useState<string[]>([]);

  useEffect(() => {
    const timer = setTimeout(() => setYaml(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const [page, setPage] = useState<string>();
  useEffect(() => {
    const turn = ({ origin, data }: MessageEvent<Partial<PageWish> | null>) => {
      if (origin === location.origin && typeof data?.page === "string") setPage(data.page);
    };
    addEventListener("message", turn);
    return () => removeEventListener("message", turn);
  }, []);

  const receive = (event: PreviewEvent) => {
    if ("patch" in event) {
      setContent((old) => ({ ...old, nodes: patched(event.document ?? old.nodes, event.patch) }));
    } else if ("nodes" in event) {
      setContent((old) => ({ nodes: event.nodes, revision: old.revision + 1 }));
      setProblems([]);
      setWarnings(event.warnings);
    } else {
      setProblems(event.problems);
      setWarnings([]);
    }
  };
  useSubscription(
    { type: "justai_display/composer/preview", yaml, language, page },
    receive,
    (refusal) => setProblems([{ message: refusal.message ?? texts.noAnswer }]),
  );
  return { content, problems, warnings };
}
