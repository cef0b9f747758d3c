import type { BadgeNode } from "../../generated/components";
import type { Definition, NodeProps } from "../../layout/definitions";
import { useLocale } from "../../locale/context";
import { inOneText } from "../../locale/measurement";
import { useMeasurements } from "../../locale/use-measurements";
import { Pill } from "../../widgets/pill";

function Badge({ node }: NodeProps<BadgeNode>) {
  const { format } = useLocale();
  const word = useMeasurements(node.values);
  const values = node.values.map((one) => inOneText(word(one), format));
  const [first, ...others] =
    node.label === undefined ? values : [format.value(node.label), ...values];
  return <Pill icon={node.icon} level={node.level} text={first} details={others} />;
}

export const badge: Definition<BadgeNode> = {
  View: Badge,
  shape: () => ({ narrowest: 9, area: 25 }),
};
