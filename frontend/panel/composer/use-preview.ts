import { useEffect, useState } from "preact/hooks";
import { useHost, useSubscription } from "../host";
import { type ContentEvent, useContent } from "../preview/use-content";

const TYPING_PAUSE_MS = 300;

export interface Problem {
  message: string;
  line?: number | null;
}

type PreviewEvent = ContentEvent | { problems: Problem[] } | { quoted: string };

/** The server's view of a draft. While it has problems, `content` stays the last good one. */
export function usePreview(draft: string, isScreen: boolean) {
  const { language, texts } = useHost();
  const [yaml, setYaml] = useState(draft);
  const [verdict, setVerdict] = useState<{ yaml?: string; problems: Problem[]; quoted?: string }>({
    problems: [],
  });
  const { content, warnings, page, receive } = useContent();

  useEffect(() => {
    const timer = setTimeout(() => setYaml(draft), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  useSubscription<PreviewEvent>(
    { type: "justai_display/composer/preview", yaml, language, page, as_screen: isScreen },
    (event) => {
      if ("problems" in event || "quoted" in event) setVerdict({ yaml, problems: [], ...event });
      else receive(event);
    },
    (refusal) => setVerdict({ problems: [{ message: refusal.message ?? texts.noAnswer }] }),
  );
  const { problems } = verdict;
  return {
    content,
    problems,
    warnings: problems.length ? [] : warnings,
    /** The draft as any YAML reader takes it, once this very text has been found valid. */
    quoted: verdict.yaml === draft ? verdict.quoted : undefined,
  };
}
