import type { Node } from "../generated/components";

/** What a display draws with no document at all. */
export const FALLBACK_DOCUMENT: Node[] = [{ type: "idle-clock", key: "0", children: [] }];
