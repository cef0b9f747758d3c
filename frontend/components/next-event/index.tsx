import type { NextEventNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { Pill } from "../../widgets/pill";

function NextEvent({ node }: NodeProps<NextEventNode>) {
  const { words, format } = useLocale();
  const day = node.is_tomorrow ? words.tomorrow : words.today;
  const when = node.start ? `${day} ${format.value(node.start)}` : day;
  return <Pill icon={node.icon} text={node.summary} details={[when]} />;
}

export const nextEvent: Definition<NextEventNode> = { View: NextEvent };
