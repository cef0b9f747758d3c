import { createActions } from "../connection/actions";
import { installWorker } from "../connection/build";
import { Connection } from "../connection/connection";
import type { Feature, FeatureHost } from "../connection/feature";
import { load } from "../connection/storage";
import { WordsLoader } from "../connection/words-loader";
import { listenToDrags } from "../input/drag";
import { guardPresses } from "../input/guard";
import { listenToRemote } from "../input/remote";
import { browserLocale, isLocale, withVariant } from "../locale/language";
import type { Display } from "../store/context";
import { Store } from "../store/store";
import { App } from "./app";
import { draw } from "./draw";
import { keepAwake } from "./keep-awake";

interface Page extends FeatureHost {
  attach(...features: Feature[]): void;
}

/** What the display and the device app both start with. The page is not yet connected. */
export function boot(): Page {
  guardPresses();
  listenToDrags();
  const store = new Store();
  const features: Feature[] = [];
  const connection = new Connection(store, features);
  const words = new WordsLoader(store);
  const display: Display = {
    get state() {
      return store.state;
    },
    actions: createActions(store, connection),
  };
  const redraw = () => draw(display, <App features={features} />);

  const saved = load("language");
  store.setLanguage(isLocale(saved) ? withVariant(saved, browserLocale()) : browserLocale());
  let wasOnline = false;
  store.subscribe(() => {
    const { state } = store;
    for (const feature of features) feature.stateChanged?.(state);
    // Drawing at once, not in a later task, is what gets content into the very next frame.
    if (!state.awaitsContent) redraw();
    const isBack = state.online && !wasOnline;
    wasOnline = state.online;
    if (isBack) words.retryIfFailed();
  });
  addEventListener("resize", redraw);
  listenToRemote(() => store.state.online);
  installWorker();
  keepAwake();

  return {
    get state() {
      return store.state;
    },
    get unsentBytes() {
      return connection.unsentBytes;
    },
    send: (message) => connection.send(message),
    connect: () => connection.connect(),
    attach: (...added) => features.push(...added),
    redraw,
  };
}
