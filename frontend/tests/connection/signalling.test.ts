import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { Signalling } from "../../connection/signalling";

test("each session hears only its own signals, and none once it has hung up", () => {
  const sent: object[] = [];
  const heard: string[] = [];
  const signalling = new Signalling((message) => sent.push(message));
  const first = signalling.open(() => heard.push("first"));
  signalling.open(() => heard.push("second"));
  first.close();
  for (const session of [1, 2]) signalling.receive({ type: "webrtc", session, signal: {} });
  deepEqual(heard, ["second"]);
  deepEqual(sent, [{ type: "webrtc", session: 1 }]);
});
