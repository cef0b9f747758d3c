import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FromHa } from "../ha-element";
import { nameOf, useHost } from "../host";
import { Section } from "./section";
import { type Thing, useSetup } from "./use-setup";

const ANY_ENTITY = { entity: {} };
/** Kinds that stand together on the screen, and so can change places. */
const GROUPS = [
  ["climate", "lights", "covers", "otherThings"],
  ["scenes"],
  ["players"],
  ["alerts"],
  ["readings"],
  ["calendars"],
  ["lists"],
  ["cameras"],
];

const without = (entityIds: string[], entityId: string) =>
  entityIds.filter((one) => one !== entityId);

/** By the second click of a double click, another row has slid under the pointer. */
const once = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act();

/** What is on the room screen, in its order. */
export function Things() {
  const { texts, live } = useHost();
  const { settings, things, change } = useSetup();
  const { room_added: added, room_removed: removed, room_order: order } = settings;
  // A new picker is an empty one.
  const [pickCount, setPickCount] = useState(0);

  // A row that moves loses the focus.
  const pressed = useRef<HTMLElement>();
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = undefined;
  });

  const placeOf = (thing: Thing) => {
    const place = order.indexOf(thing.entity_id);
    return place < 0 ? order.length + things.indexOf(thing) : place;
  };
  const listed = things
    .filter(
      ({ entity_id, by_itself }) =>
        added.includes(entity_id) || (by_itself && !removed.includes(entity_id)),
    )
    .sort((one, other) => placeOf(one) - placeOf(other));
  const groups = GROUPS.map((kinds) => listed.filter((one) => kinds.includes(one.kind)));

  const add = (entityId: string | undefined) => {
    if (!entityId) return;
    setPickCount(pickCount + 1);
    if (removed.includes(entityId)) change({ room_removed: without(removed, entityId) });
    else change({ room_added: [...without(added, entityId), entityId] });
  };
  const remove = ({ entity_id, by_itself }: Thing) =>
    change({
      room_added: without(added, entity_id),
      room_removed: by_itself ? [...without(removed, entity_id), entity_id] : removed,
    });
  const swap = (one: Thing, other: Thing) => {
    const swapped = listed.map((thing) => (thing === one ? other : thing === other ? one : thing));
    change({ room_order: swapped.map((thing) => thing.entity_id) });
  };
  const remarkOn = (thing: Thing) => {
    if (!live.hass.states[thing.entity_id]) return texts.gone;
    if (!thing.has_room) return texts.noRoomForIt;
    if (thing.guarded) return settings.pin_hash ? texts.asksForPin : texts.needsPin;
    if (thing.kind === "alerts") return texts.whileTrue;
    if (added.includes(thing.entity_id)) return texts.added;
    return thing.kind === "players" ? texts.whilePlaying : "";
  };
  const mover = (thing: Thing, neighbour: Thing | undefined, label: string, sign: string) => (
    <button
      type="button"
      class="small"
      aria-label={`${label}: ${thing.name}`}
      disabled={!neighbour}
      onClick={(event) => {
        pressed.current = event.currentTarget;
        if (neighbour && event.detail < 2) swap(thing, neighbour);
      }}
    >
      {sign}
    </button>
  );

  return (
    <Section
      title={texts.things}
      names={["room_added", "room_removed", "room_order"]}
      shared={["room_added"]}
    >
      {groups
        .filter((group) => group.length)
        .map((group, key) => (
          <ul key={key} class="things">
            {group.map((thing, index) => (
              <li key={thing.entity_id}>
                <span class="grow" title={thing.entity_id}>
                  {thing.name} <small>{remarkOn(thing)}</small>
                </span>
                {mover(thing, group[index - 1], texts.moveUp, "↑")}
                {mover(thing, group[index + 1], texts.moveDown, "↓")}
                <button
                  type="button"
                  class="small"
                  aria-label={`${texts.remove}: ${thing.name}`}
                  onClick={once(() => remove(thing))}
                >
                  ✕
                </button>
              </li>
            ))}
          </ul>
        ))}
      <FromHa
        key={pickCount}
        tag="ha-selector"
        properties={{
          selector: ANY_ENTITY,
          label: texts.addThing,
          helper: texts.addThingHint,
          required: false,
        }}
        onChange={add}
      />
      {removed.length > 0 && (
        <div class="line">
          {removed.map((entityId) => (
            <button key={entityId} type="button" onClick={once(() => add(entityId))}>
              {texts.putBack(nameOf(live, entityId))}
            </button>
          ))}
        </div>
      )}
    </Section>
  );
}
