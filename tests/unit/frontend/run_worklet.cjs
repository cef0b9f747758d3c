// Runs the built worklet without a browser. Takes {rate, name, steps} as JSON, and prints the result.
// A step is a block of microphone samples, a message to the node, or a number of blocks to play.
const { readFileSync } = require("node:fs");

const { rate, name, steps } = JSON.parse(readFileSync(0, "utf8"));
const result = { frames: [], played: [], drained: [] };
const processors = {};

globalThis.sampleRate = rate;
globalThis.registerProcessor = (key, processor) => {
  processors[key] = processor;
};
globalThis.AudioWorkletProcessor = class {
  port = {
    postMessage: (data) =>
      typeof data === "string"
        ? result.drained.push([data, result.played.length])
        : result.frames.push(Buffer.from(data).toString("hex")),
  };
};
require(process.argv[2]);

const node = new processors[name]();
for (const step of steps) {
  if (Array.isArray(step)) {
    node.process([[Float32Array.from(step)]]);
  } else if (typeof step === "number") {
    for (let block = 0; block < step; block++) {
      const output = new Float32Array(128);
      node.process([], [[output]]);
      result.played.push(...output);
    }
  } else {
    node.port.onmessage({ data: step.pcm ? { pcm: Int16Array.from(step.pcm).buffer } : step });
  }
}
console.log(JSON.stringify(result));
