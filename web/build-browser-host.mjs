// Bundles the browser edition for scripts/editions. Usage: node build-browser-host.mjs OUTPUT_DIRECTORY
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { COMMON_OPTIONS, collectLicences, ES5_OPTIONS } from "./bundling.mjs";

const outdir = process.argv[2];

const client = await build({
  ...COMMON_OPTIONS,
  outdir,
  entryPoints: { client: "src/app/browser-edition/main.ts" },
  conditions: ["browser-host"],
  // A module script would not run until the whole document had been parsed.
  format: "iife",
  loader: { ".woff2": "dataurl", ".svg": "dataurl" },
});
await writeFile(join(outdir, "LICENSES.txt"), await collectLicences(client.metafile));

await build({ ...ES5_OPTIONS, outdir, entryPoints: ["src/app/browser-edition/old-browser.js"] });

const { info } = JSON.parse(await readFile("node_modules/pyodide/pyodide-lock.json", "utf8"));
await build({
  ...COMMON_OPTIONS,
  outdir,
  entryPoints: ["src/platform/browser-host/python-worker.ts"],
  format: "esm",
  target: "es2022",
  external: ["node:*", "ws"],
  define: { LOCK_FILE: JSON.stringify(JSON.stringify({ info, packages: {} })) },
  logLevel: "error",
});
