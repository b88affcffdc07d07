// Bundles the client, by default into the Python package. Usage: node build.mjs [OUTPUT_DIRECTORY]
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { COMMON_OPTIONS, collectLicences, ES5_OPTIONS } from "./bundling.mjs";

const outputDirectory = process.argv[2] ?? "../src/lemontable/static";
const assets = join(outputDirectory, "assets");
await rm(outputDirectory, { recursive: true, force: true });
await mkdir(assets, { recursive: true });

const { metafile } = await build({
  ...COMMON_OPTIONS,
  entryPoints: ["src/main.tsx", "src/api-page.js"],
  outdir: assets,
  entryNames: "[name]-[hash]",
  chunkNames: "chunk-[hash]",
  splitting: true,
  format: "esm",
  loader: { ".woff2": "file" },
});

const es5Build = await build({
  ...ES5_OPTIONS,
  entryPoints: ["src/old-browser.js"],
  outdir: assets,
  entryNames: "[name]-[hash]",
});
const [oldBrowserScript] = Object.keys(es5Build.metafile.outputs);

const unusedStyles = new Set(Object.keys(metafile.outputs).filter((path) => path.endsWith(".css")));
for (const [page, entry] of [
  ["index.html", "src/main.tsx"],
  ["api.html", "src/api-page.js"],
]) {
  const [script, output] = Object.entries(metafile.outputs).find(([, o]) => o.entryPoint === entry);
  unusedStyles.delete(output.cssBundle);
  const html = (await readFile(join("src", page), "utf8"))
    .replace("{script}", `assets/${basename(script)}`)
    .replace("{old-browser}", `assets/${basename(oldBrowserScript)}`)
    .replace("{style}", `assets/${basename(output.cssBundle)}`);
  await writeFile(join(outputDirectory, page), html);
}
// An entry point's stylesheet already includes the styles of its chunks.
await Promise.all([...unusedStyles].map((path) => rm(path)));

await copyFile("src/icon.svg", join(assets, "icon.svg"));
await writeFile(join(outputDirectory, "LICENSES.txt"), await collectLicences(metafile));
