// The esbuild options and the licence collection that all editions share.
import { readFile } from "node:fs/promises";
import { join } from "node:path";

export const COMMON_OPTIONS = {
  bundle: true,
  minify: true,
  metafile: true,
  // School tablets stay in use for years. src/old-browser.js shows a notice below these versions.
  target: ["es2021", "safari15.5", "chrome108", "firefox121"],
  logLevel: "warning",
};

export const ES5_OPTIONS = { ...COMMON_OPTIONS, format: "iife", target: "es5" };

/** Returns the licence of every package in an esbuild metafile, including transitive ones. */
export async function collectLicences({ inputs }) {
  const packageNames = Object.keys(inputs).flatMap(
    (path) => path.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  const licences = [...new Set(packageNames)].sort().map(async (name) => {
    const text = await readFile(join("node_modules", name, "LICENSE"), "utf8").catch(() => "");
    const { license } = JSON.parse(
      await readFile(join("node_modules", name, "package.json"), "utf8"),
    );
    return `${name} (${license})\n\n${text}`;
  });
  return (await Promise.all(licences)).join("\n\n");
}
