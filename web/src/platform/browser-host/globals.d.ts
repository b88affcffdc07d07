// Declarations of the constants and modules that web/build-browser-host.mjs supplies.

/** Pyodide's lock file, without its packages. */
declare const LOCK_FILE: string;

declare module "*.svg" {
  const dataUrl: string;
  export default dataUrl;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: import("pyodide").PyodideConfig["createPyodideModule"];
  export default create;
}
