import { Fragment } from "preact";
import type { Feature } from "../connection/feature";
import { useDisplay } from "../store/context";
import { Paired } from "./paired";
import { Pairing } from "./pairing";
import { Replaced } from "./replaced";

/** The screen for the connection's phase, and over it what the features add. */
export function App({ features }: { features: Feature[] }) {
  const { phase } = useDisplay().state;
  const isSoundBlocked = features.some((feature) => feature.isSoundBlocked);
  return (
    <>
      {phase === "pairing" && <Pairing />}
      {phase === "replaced" && <Replaced />}
      {phase === "paired" && <Paired isSoundBlocked={isSoundBlocked} />}
      {features.map((feature, index) => (
        <Fragment key={index}>{feature.overlay?.()}</Fragment>
      ))}
    </>
  );
}
