import { Fragment } from "preact";
import type { Feature } from "../connection/feature";
import { useDisplay } from "../store/context";
import { Dock } from "./dock";
import { Paired } from "./paired";
import { Pairing } from "./pairing";
import { Replaced } from "./replaced";

/** The screen for the connection's phase, the dock under it, and over both what features add. */
export function App({ features }: { features: Feature[] }) {
  const { phase } = useDisplay().state;
  return (
    <>
      <Dock features={features} />
      {phase === "pairing" && <Pairing />}
      {phase === "replaced" && <Replaced />}
      {phase === "paired" && <Paired features={features} />}
      {features.map((feature, index) => (
        <Fragment key={index}>{feature.overlay?.()}</Fragment>
      ))}
    </>
  );
}
