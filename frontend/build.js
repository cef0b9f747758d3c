// Builds the client into the integration's www folder. With --check, only compares.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const WWW = join(import.meta.dirname, "../custom_components/justai_display/www");
const ASSETS = join(import.meta.dirname, "assets");

// esbuild's helper for `{ ...a, b }` calls this, which came with Chromium 54.
const SHIM = `Object.getOwnPropertyDescriptors||(Object.getOwnPropertyDescriptors=function(o){\
var d={};Reflect.ownKeys(o).forEach(function(k){d[k]=Object.getOwnPropertyDescriptor(o,k)});return d});`;

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: [
    { in: "display.ts", out: "display" },
    { in: "app.ts", out: "app" },
    { in: "features/audio/worklet.ts", out: "worklet" },
    { in: "features/wake-word/worker.ts", out: "wake-word" },
    { in: "components/chart/bundle/main.ts", out: "chart" },
    { in: "panel/main.tsx", out: "panel" },
    { in: "panel/panel.css", out: "panel" },
    { in: "panel/preview/page.tsx", out: "preview" },
    { in: "retry.ts", out: "retry" },
    { in: "worker.ts", out: "worker" },
  ],
  outdir: WWW,
  bundle: true,
  minify: true,
  write: false,
  format: "iife",
  banner: { js: `"use strict";${SHIM}` },
  target: ["chrome53", "safari12"],
  // Both have it; esbuild holds it back for corner cases that we do not use.
  supported: { destructuring: true },
});

const files = new Map([
  ...outputFiles.map((file) => [basename(file.path), Buffer.from(file.contents)]),
  ...readdirSync(ASSETS).map((name) => [name, readFileSync(join(ASSETS, name))]),
]);
// The preview's page is served with display.css, which holds all of this.
files.delete("preview.css");

const isFresh = (name) =>
  existsSync(join(WWW, name)) && files.get(name)?.equals(readFileSync(join(WWW, name)));
const stale = [...new Set([...files.keys(), ...readdirSync(WWW)])].filter((name) => !isFresh(name));

for (const name of stale) {
  if (process.argv.includes("--check")) {
    console.error(`www/${name} is stale: run "npm run build" in frontend`);
    process.exitCode = 1;
  } else if (files.has(name)) {
    writeFileSync(join(WWW, name), files.get(name));
  } else {
    rmSync(join(WWW, name));
  }
}
