import { browserLocale, withVariant } from "../locale/language";
import type { Actions } from "../store/actions";
import type { Store } from "../store/store";
import { isLocked } from "./child-lock";
import type { Connection } from "./connection";
import { save } from "./storage";

/** What each action of a view means for the server and the store. */
export function createActions(store: Store, connection: Connection): Actions {
  return {
    acknowledge({ presentation_id, revision, serial }, verdict) {
      connection.send({ type: "ack", presentation_id, revision, ...verdict });
      if (verdict.status === "displayed") store.markDisplayed(serial);
      else if (verdict.reason === "render_error") store.markUndrawable(serial);
    },

    reportLoading({ presentation_id, revision }, loading) {
      connection.send({ type: "loading", presentation_id, revision, loading });
    },

    press: (seen, press) => connection.presses.make(seen, press),

    dismiss({ presentation_id, revision }) {
      // Offline, it can only be hidden here until the connection is back.
      if (store.state.online) connection.send({ type: "dismiss", presentation_id, revision });
      else store.close(presentation_id);
    },

    reportFinished({ presentation_id, revision }) {
      connection.send({ type: "finished", presentation_id, revision });
    },

    renew: (presentation_id) => connection.send({ type: "renew", presentation_id }),

    openSignalChannel: (listener) => connection.signalling.open(listener),

    reportAwake: (awake) => connection.send({ type: "awake", awake }),

    reportResting: (resting) => connection.send({ type: "resting", resting }),

    answerRing: (ring, snoozes) => connection.timekeeper.answer(ring, snoozes),

    request: (request) => connection.send(request),

    openPage: (page) => store.openPage(page),

    chooseLanguage(language) {
      save("language", language);
      const variant = withVariant(language, browserLocale());
      connection.send({ type: "language", language: variant });
      store.setLanguage(variant);
    },

    pastTheLock(act) {
      if (!isLocked()) act();
      else if (store.state.phase === "paired") store.setAwaitingPin(act);
    },

    unlock: (code) => connection.presses.ask((press) => ({ type: "unlock", code, press })),

    stopAskingForPin: () => store.setAwaitingPin(null),

    reconnect: () => connection.connect(),
  };
}
