// The worker's entry point. It starts Pyodide, then relays text messages to and from Python.
import { loadPyodide, type PyodideConfig } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { decompress, type Parts } from "./parts";

export interface LaunchMessage {
  /** The Python module whose `start` function returns the message handler. */
  module: string;
  parts: Pick<Parts, "python" | "standard">;
  packages: Uint8Array<ArrayBuffer>[];
}

/** Posted by this script. Messages from Python are strings. */
export type WorkerEvent = { progress: number } | { failure: string };

/** Never resolves: `launchPython` replaces `fetch` to serve Pyodide's files from memory. */
const PLACEHOLDER_URL = "https://pyodide.invalid/";

const postEvent = (event: WorkerEvent) => postMessage(event);

let handlerPromise: Promise<(text: string) => void> | undefined;

self.onmessage = ({ data }) => {
  const result = handlerPromise?.then((handler) => handler(data));
  handlerPromise ??= launchPython(data);
  (result ?? handlerPromise).catch((error) => postEvent({ failure: String(error) }));
};

async function launchPython({ module, parts, packages }: LaunchMessage) {
  const wasm = await decompress(parts.python).arrayBuffer();
  // Pyodide would only log this failure, and then hang.
  if (!WebAssembly.validate(wasm)) throw new Error("This browser's WebAssembly is too old");
  postEvent({ progress: 0.15 });
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : decompress(parts.standard);
  const pyodide = await loadPyodide({
    indexURL: PLACEHOLDER_URL,
    lockFileContents: LOCK_FILE,
    createPyodideModule,
    stderr: console.error,
    async fsInit(fileSystem, { sitePackages }) {
      await Promise.all(packages.map((part) => unpackArchive(part, fileSystem, sitePackages)));
      postEvent({ progress: 0.35 });
    },
  });
  postEvent({ progress: 0.65 });
  const handler = pyodide.pyimport(module).start((text: string) => postMessage(text));
  postEvent({ progress: 1 });
  return handler;
}

type FileSystem = Parameters<NonNullable<PyodideConfig["fsInit"]>>[0];

/** An archive is a line of JSON that maps file names to sizes, followed by the files' bytes. */
async function unpackArchive(
  part: Uint8Array<ArrayBuffer>,
  fileSystem: FileSystem,
  directory: string,
) {
  const bytes = new Uint8Array(await decompress(part).arrayBuffer());
  let offset = bytes.indexOf(0x0a) + 1;
  const sizes: Record<string, number> = JSON.parse(
    new TextDecoder().decode(bytes.subarray(0, offset)),
  );
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${directory}/${name}`;
    fileSystem.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fileSystem.writeFile(path, bytes.subarray(offset, offset + size), { canOwn: true });
    offset += size;
  }
}
