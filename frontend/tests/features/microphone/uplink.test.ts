import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { Uplink } from "../../../features/microphone/uplink";

/** Frames are told apart by their length. */
function fakeLink() {
  const sent: number[] = [];
  const send = (frame: unknown) => sent.push((frame as ArrayBuffer).byteLength);
  return { sent, send, unsentBytes: 0 };
}

test("frames go out in threes", () => {
  const link = fakeLink();
  const uplink = new Uplink(link);
  for (let frame = 1; frame <= 5; frame++) uplink.sendAudio(new ArrayBuffer(frame));
  deepEqual(link.sent, [1, 2, 3]);
});

test("on a busy link, only the newest half second waits", () => {
  const link = fakeLink();
  const uplink = new Uplink(link);
  link.unsentBytes = 100_000;
  for (let frame = 1; frame < 100; frame++) uplink.sendAudio(new ArrayBuffer(frame));
  link.unsentBytes = 0;
  uplink.sendAudio(new ArrayBuffer(100));
  deepEqual([link.sent[0], link.sent.length], [76, 25]);
});
