import { useEffect, useRef, useState } from "preact/hooks";
import type { ButtonNode, ChoiceNode } from "../generated/components";
import { formatValue } from "../locale/format";
import { texts } from "../locale/language";
import { Icon, SHAPES } from "./icon";
import type { NodeProps } from "./node";
import { useStage } from "./stage";

const FEEDBACK_MS = { sent: 1_200, unsent: 4_000 };
/** Within this time a second press is a bounce or a double tap, not a second wish. */
const BOUNCE_MS = 500;

type Progress = "ready" | "sending" | "sent" | "unsent";

export function Button({ node }: { node: Omit<ButtonNode, "type" | "key"> }) {
  const { session, presentationId } = useStage();
  const [progress, setProgress] = useState<Progress>("ready");
  const lastPress = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => {
    if (progress !== "sent" && progress !== "unsent") return;
    const timer = setTimeout(() => setProgress("ready"), FEEDBACK_MS[progress]);
    return () => clearTimeout(timer);
  }, [progress]);

  const press = () => {
    if (progress === "sending" || performance.now() - lastPress.current < BOUNCE_MS) return;
    lastPress.current = performance.now();
    setProgress("sending");
    session
      .press(presentationId, node.action, node.value ?? null)
      .then((accepted) => setProgress(accepted ? "sent" : "unsent"));
  };

  return (
    <button type="button" class={progress} onClick={press}>
      <Icon path={node.icon} />
      {formatValue(node.label)}
      <span class="feedback" role="status">
        {progress === "sent" && <Icon path={SHAPES.check} />}
        {progress === "unsent" && texts.notSent}
      </span>
    </button>
  );
}

export function Choice({ node }: NodeProps<ChoiceNode>) {
  return (
    <>
      {node.text !== undefined && <p>{formatValue(node.text)}</p>}
      <div class="options">
        {node.options.map((option, index) => (
          <Button key={index} node={{ ...option, action: node.action }} />
        ))}
      </div>
    </>
  );
}
