// Loads the gzipped parts of the Python runtime, from inline Base64 or from adjacent files. They
// stay in memory, so that deleting the file or the site cannot interrupt a game.

export type PartName = "worker" | "python" | "standard" | "libraries" | "numbers" | "lemontable";
export type Parts = Record<PartName, Uint8Array<ArrayBuffer>>;

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Avoids a Blob, which WebKit cannot read in a worker with an opaque origin. */
export const decompress = (part: Uint8Array<ArrayBuffer>) =>
  new Response(new Response(part).body?.pipeThrough(new DecompressionStream("gzip")));

export async function loadParts(onProgress: (fraction: number) => void): Promise<Parts> {
  // The parts are at the end of the document, so that the home page renders first.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const elements = [...document.querySelectorAll<HTMLElement>("[data-part]")];
  const totalBytes = elements.reduce((sum, { dataset }) => sum + Number(dataset.size), 0);
  let loadedBytes = 0;
  const countBytes = (bytes: number) => {
    loadedBytes += bytes;
    onProgress(loadedBytes / totalBytes);
  };
  const loadPart = async (element: HTMLElement) => {
    const { part, size, file } = element.dataset;
    const bytes = await (file
      ? downloadPart(file, countBytes)
      : decodeInlinePart(element, countBytes));
    if (bytes.length !== Number(size)) throw new Error(`Part "${part}" is truncated`);
    element.remove();
    return [part, bytes];
  };
  return Object.fromEntries(await Promise.all(elements.map(loadPart)));
}

async function decodeInlinePart(element: HTMLElement, countBytes: (bytes: number) => void) {
  // Yield to the event loop, so that input is handled between parts.
  await new Promise((resolve) => setTimeout(resolve));
  const bytes = fromBase64(element.textContent ?? "");
  countBytes(bytes.length);
  return bytes;
}

async function downloadPart(file: string, countBytes: (bytes: number) => void) {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      countBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const { body } = await fetch(file);
  return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
}
