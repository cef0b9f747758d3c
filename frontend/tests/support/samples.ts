import type { Node } from "../../generated/components";
import type { Ready, Show } from "../../generated/protocol";
import { Formatter } from "../../locale/format";
import { ENGLISH } from "../../locale/words";

/** A node with no more fields than layout and store look at. */
export function node(type: Node["type"], key: string, fields: object = {}): Node {
  return { type, key, ...fields } as Node;
}

export function show(presentation_id: string, fields: Partial<Show> = {}): Show {
  return {
    type: "show",
    presentation_id,
    document: [],
    revision: 1,
    layout: "full",
    priority: "normal",
    personal: false,
    remaining_s: null,
    asks: false,
    wakes: false,
    update: false,
    restored: false,
    ...fields,
  };
}

export function ready(presentations: string[] = []): Ready {
  return {
    type: "ready",
    name: "Tablet",
    room: "Kitchen",
    language: null,
    time_format: "auto",
    number_format: "auto",
    has_pin: false,
    rest_s: null,
    time_zone: "Europe/Rome",
    build: "1",
    time: 0,
    presentations,
    appearance: { type: "appearance", theme: "light", brightness: 0.5 },
  };
}

export function formatter(locale: string, zone = "Europe/Rome", words = ENGLISH): Formatter {
  return new Formatter({ dates: locale, numbers: locale }, zone, words);
}
