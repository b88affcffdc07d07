// Reads the files that a user selects.
import { request } from "./client";
import { RequestError } from "./errors";

/** A file of this size still fits in a request after Base64 encoding. */
export const MAX_UPLOAD_BYTES = 750 * 1024;

export async function readBase64(file: Blob, maxBytes = MAX_UPLOAD_BYTES): Promise<string> {
  if (file.size > maxBytes) throw new RequestError("too-big", "", { most: maxBytes });
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Sends `file` to the backend, which detects its encoding. */
export async function readText(file: File): Promise<string> {
  const body = { file: await readBase64(file) };
  return (await request("POST /api/texts", { body })).text;
}
