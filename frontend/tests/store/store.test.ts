import { deepEqual, equal, notEqual } from "node:assert/strict";
import { test } from "node:test";
import { newest, nextExpiry, type OpenPresentation } from "../../store/presentations";
import { Store } from "../../store/store";
import { node, ready, show } from "../support/samples";

function pairedStore(): Store {
  const store = new Store();
  store.becomeReady(ready());
  return store;
}

const ids = (store: Store) => store.state.presentations.map((one) => one.presentation_id);
const onTop = (store: Store) => newest(store.state.presentations, "full") as OpenPresentation;

test("listeners hear of each change at once, and an earlier state stays as it was", () => {
  const store = pairedStore();
  const before = store.state;
  const heard: string[][] = [];
  store.subscribe(() => heard.push(ids(store)));
  store.show(show("a"), 0);
  store.close("a");
  deepEqual(heard, [["a"], []]);
  deepEqual(before.presentations, []);
});

test("the newest of each layout is on top", () => {
  const store = pairedStore();
  store.show(show("a"), 0);
  store.show(show("b"), 0);
  store.show(show("rest", { layout: "idle" }), 0);
  equal(onTop(store).presentation_id, "b");
  store.show(show("a"), 0);
  deepEqual(ids(store), ["b", "rest", "a"]);
});

test("an update or a restore keeps the arrival, and other content gets a new one", () => {
  const store = pairedStore();
  store.show(show("a"), 0);
  const first = onTop(store);
  for (const fields of [{ update: true }, { restored: true }]) {
    store.show(show("a", fields), 0);
    equal(onTop(store).arrival, first.arrival);
    notEqual(onTop(store).serial, first.serial);
  }
  store.show(show("a"), 0);
  notEqual(onTop(store).arrival, first.arrival);
});

test("what cannot be drawn gives way to the last revision that could", () => {
  const store = pairedStore();
  store.show(show("a", { revision: 1 }), 0);
  store.show(show("a", { revision: 2 }), 0);
  store.markDisplayed(onTop(store).serial);
  store.show(show("a", { revision: 3 }), 0);
  store.show(show("a", { revision: 4 }), 0);
  store.markUndrawable(onTop(store).serial);
  equal(onTop(store).revision, 2);
  store.markUndrawable(onTop(store).serial);
  deepEqual(ids(store), []);
});

test("a late failure of what has been replaced changes nothing", () => {
  const store = pairedStore();
  store.show(show("a", { revision: 1 }), 0);
  const { serial } = onTop(store);
  store.show(show("a", { revision: 2 }), 0);
  store.markUndrawable(serial);
  equal(onTop(store).revision, 2);
});

test("a patch changes only its presentation, and asks for no new ack", () => {
  const store = pairedStore();
  const document = [node("text", "0")];
  store.show(show("other", { document }), 0);
  store.show(show("a", { document }), 0);
  const { serial } = onTop(store);
  store.patch("a", [node("stat", "1", { value: 2 })], [node("stat", "1", { value: 1 })]);
  deepEqual(onTop(store).document, [node("stat", "1", { value: 2 })]);
  equal(onTop(store).serial, serial);
  equal(store.state.presentations[0]?.document, document);
});

test("offline, what is personal goes at once, and the rest when it runs out", () => {
  const store = pairedStore();
  store.show(show("personal", { personal: true }), 0);
  store.show(show("brief", { remaining_s: 5 }), 1_000);
  store.show(show("lasting"), 0);
  store.goOffline(true, 123, 2_000);
  deepEqual(ids(store), ["brief", "lasting"]);
  equal(nextExpiry(store.state.presentations), 6_000);
  store.expireOffline(6_000);
  deepEqual(ids(store), ["lasting"]);
  deepEqual(
    [store.state.phase, store.state.online, store.state.lastHeardAt],
    ["paired", false, 123],
  );
});

test("on reconnecting, only what the server still has stays, and it is not yet redrawn", () => {
  const store = pairedStore();
  store.show(show("kept"), 0);
  store.show(show("gone"), 0);
  const { streamEpoch } = store.state;
  store.becomeReady(ready(["kept"]));
  deepEqual(ids(store), ["kept"]);
  equal(store.state.streamEpoch, streamEpoch + 1);
  equal(store.state.awaitsContent, true);
  store.show(show("kept", { restored: true }), 0);
  equal(store.state.awaitsContent, false);
});

test("a new brightness holds for what is already open", () => {
  const store = pairedStore();
  store.show(show("a", { wakes: true }), 0);
  store.setAppearance({ type: "appearance", theme: "night", brightness: 0 });
  equal(onTop(store).wakes, false);
});

test("an unpaired display forgets its content and its look, and offline its code", () => {
  const store = pairedStore();
  store.show(show("a"), 0);
  store.startPairing("123456");
  deepEqual([ids(store), store.state.appearance.theme], [[], "dark"]);
  store.goOffline(false, 0, 0);
  deepEqual([store.state.phase, store.state.pairingCode], ["pairing", null]);
});

test("a replaced tab shows nothing, and starts afresh when it takes over again", () => {
  const store = pairedStore();
  store.show(show("a"), 0);
  store.becomeReplaced(0);
  deepEqual([store.state.phase, ids(store)], ["replaced", []]);
  store.startConnecting(0);
  equal(store.state.phase, "starting");
});
