import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCommands, useHost } from "../host";
import { useNotes } from "../notes";
import { type Name, useSetup } from "./use-setup";

interface Props {
  title: string;
  /** The settings that are inherited together. */
  names: Name[];
  /** Those of them that are of use to other displays, if not all are. */
  shared?: Name[];
  children: ComponentChildren;
}

/** Some settings, and whether they are the house's or this display's own. */
export function Section({ title, names, shared = names, children }: Props) {
  const { texts } = useHost();
  const { display, displays, own, others, refusals, change, drop } = useSetup();
  const command = useCommands();
  const { view, setNotes, fail } = useNotes();
  const [wasShared, setShared] = useState(false);

  const overrides = (ownNames: Name[]) => shared.some((name) => ownNames.includes(name));
  const isOwn = names.some((name) => own.includes(name));
  const refusal = names.map((name) => refusals[name]).find(Boolean);
  const different = displays.filter(({ device_id }) =>
    others.some((one) => one.device_id === device_id && overrides(one.own)),
  );

  const run = (name: string, which: Name[], { device_id } = display) => {
    setNotes([]);
    drop(names);
    command(name, { device_id, names: which }).catch(fail);
  };
  const share = () => {
    run("display/make_default", shared);
    setShared(true);
  };

  return (
    <section class="card" aria-label={title}>
      <div class="line">
        <h2 class="grow">{title}</h2>
        <span class={isOwn ? "origin own" : "origin"}>
          {isOwn ? texts.ownChoice : texts.inherited}
        </span>
      </div>
      {children}
      {refusal && (
        <div class="alert error" role="alert">
          <p>
            {texts.notSaved} {refusal}
          </p>
          <button type="button" onClick={() => change({}, names)}>
            {texts.tryAgain}
          </button>
        </div>
      )}
      {isOwn && (
        <div class="line">
          <button type="button" disabled={Boolean(refusal) || !overrides(own)} onClick={share}>
            {texts.useForAll}
          </button>
          <button type="button" onClick={() => run("display/inherit", names)}>
            {texts.useDefault}
          </button>
        </div>
      )}
      {wasShared && !overrides(own) && different.length > 0 && (
        <div class="alert warning">
          <p>{texts.keepTheirOwn(different.map((one) => one.name).join(", "))}</p>
          <button
            type="button"
            onClick={() => different.map((one) => run("display/inherit", shared, one))}
          >
            {texts.changeThemToo}
          </button>
        </div>
      )}
      {view}
    </section>
  );
}
