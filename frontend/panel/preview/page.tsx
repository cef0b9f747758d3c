// The page inside the panel's frame: the real renderer, on a store that no server feeds.
import { WordsLoader } from "../../connection/words-loader";
import { listenToDrags } from "../../input/drag";
import { guardPresses } from "../../input/guard";
import { Presentation } from "../../layout/presentation";
import { isLocale } from "../../locale/language";
import { draw } from "../../screens/draw";
import type { Actions } from "../../store/actions";
import type { Display } from "../../store/context";
import { Store } from "../../store/store";
import type { PageWish, Scene } from "./contract";

const ID = "preview";

const store = new Store();
new WordsLoader(store);
let region: string | undefined;
const ignore = () => {};

const actions: Actions = {
  acknowledge({ serial }, verdict) {
    if (verdict.status === "displayed") store.markDisplayed(serial);
    else if (verdict.reason === "render_error") store.markUndrawable(serial);
  },
  // A control gives its feedback, and nothing happens in the house.
  press(_, press) {
    if (press.type === "turn")
      parent.postMessage({ page: press.key } satisfies PageWish, location.origin);
    return Promise.resolve({ accepted: true });
  },
  openSignalChannel: () => ({ send: ignore, close: ignore }),
  reportLoading: ignore,
  dismiss: ignore,
  reportFinished: ignore,
  renew: ignore,
  reportAwake: ignore,
  reportResting: ignore,
  answerRing: ignore,
  request: ignore,
  openPage: ignore,
  chooseLanguage: ignore,
  pastTheLock: ignore,
  unlock: () => Promise.resolve({ accepted: false }),
  stopAskingForPin: ignore,
  reconnect: ignore,
};

const display: Display = {
  get state() {
    return store.state;
  },
  actions,
};

function redraw(): void {
  const [shown] = store.state.presentations;
  draw(
    display,
    <main>{shown && <Presentation key={shown.layout} presentation={shown} />}</main>,
    region,
  );
}

function receive({ nodes, revision, layout, theme, settings, ...scene }: Scene): void {
  if (scene.region && isLocale(scene.region)) region = scene.region;
  const { state } = store;
  const all = { type: "settings", name: "", room: null, rest_s: null, ...settings } as const;
  if (JSON.stringify(all) !== JSON.stringify(state.settings)) store.setSettings(all);
  if (theme !== state.appearance.theme) store.setAppearance({ ...state.appearance, theme });
  const [shown] = state.presentations;
  if (shown?.revision === revision && shown.layout === layout) {
    store.patch(ID, [], nodes);
    return;
  }
  store.show(
    {
      type: "show",
      presentation_id: ID,
      document: nodes,
      revision,
      layout,
      priority: "normal",
      wakes: false,
      personal: false,
      asks: false,
      remaining_s: null,
      update: true,
      // A missing picture then keeps its placeholder, instead of bringing back the last document.
      restored: true,
    },
    performance.now(),
  );
}

guardPresses();
listenToDrags();
store.subscribe(redraw);
addEventListener("resize", redraw);
addEventListener("message", (event: MessageEvent<Scene>) => {
  if (event.source === parent && event.origin === location.origin) receive(event.data);
});
