// Runs tests/**/*.test.ts. Node 20 cannot read TypeScript, so they are bundled first.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = mkdtempSync(join(tmpdir(), "justai-display-tests-"));
try {
  const { metafile } = await build({
    absWorkingDir: import.meta.dirname,
    entryPoints: ["tests/**/*.test.ts"],
    outdir,
    bundle: true,
    platform: "node",
    sourcemap: "inline",
    loader: { ".css": "empty" },
    metafile: true,
  });
  const options = ["--enable-source-maps", "--test", "--test-reporter=spec"];
  const { status } = spawnSync(process.execPath, [...options, ...Object.keys(metafile.outputs)], {
    cwd: import.meta.dirname,
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
