// Runs the built worker without a browser: node THIS WORKER PROGRAM CLIP…
// For each clip of PCM16, it prints the second and the clarity of each waking, as JSON.
const { readFileSync } = require("node:fs");

const FRAME_BYTES = 640;
const [worker, program, ...clips] = process.argv.slice(2);
const startWorker = new Function("self", "postMessage", "fetch", readFileSync(worker, "utf8"));
const parsed = JSON.parse(readFileSync(program, "utf8"));

async function wakingsIn(pcm) {
  const [scope, sound, wakings] = [{}, { postMessage() {} }, []];
  let at = 0;
  await new Promise((ready) => {
    const report = (data) => {
      if (data === "ready") ready();
      if (data.clarity !== undefined) wakings.push([(at + FRAME_BYTES) / 32000, data.clarity]);
    };
    startWorker(scope, report, async () => ({ json: () => parsed }));
    scope.onmessage({ data: { url: "" } });
  });
  scope.onmessage({ data: { sound } });
  for (; at + FRAME_BYTES <= pcm.length; at += FRAME_BYTES) {
    const frame = new Uint8Array(1 + FRAME_BYTES);
    frame.set(pcm.subarray(at, at + FRAME_BYTES), 1);
    sound.onmessage({ data: frame.buffer });
  }
  return wakings;
}

(async () => {
  const results = [];
  for (const clip of clips) results.push(await wakingsIn(readFileSync(clip)));
  console.log(JSON.stringify(results));
})();
