import { FALLBACK_DOCUMENT } from "../components/fallback";
import type { OpenPresentation } from "../store/presentations";

/** Drawn while the server has sent nothing: offline at boot, or on a black page. */
export const LOCAL_IDLE: OpenPresentation = {
  type: "show",
  presentation_id: "",
  document: FALLBACK_DOCUMENT,
  revision: 0,
  layout: "idle",
  priority: "low",
  personal: false,
  remaining_s: null,
  asks: false,
  wakes: false,
  update: false,
  restored: false,
  serial: 0,
  arrival: 0,
  expiresAt: Number.POSITIVE_INFINITY,
};
