// Exports and imports the classes in a "Save everything" file, each a class file in Base64.
import { fetchResponse, request } from "../../api/client";
import type { RequestError } from "../../api/errors";
import { readBase64 } from "../../api/upload";
import { saveTaughtClass, taughtClasses } from "../../storage/device";

/** Must match the backend's limit for a class file. */
export const MAX_CLASS_FILE_BYTES = 8 * 2 ** 20;

export const fetchClassFile = async (code: string, token: string | null) =>
  (await fetchResponse("GET /api/classes/{code}/file", { code, token })).blob();

/** `failedCount` excludes the classes that no longer exist on the backend. */
export async function exportClasses(): Promise<{ classes: string[]; failedCount: number }> {
  const classes: string[] = [];
  const storedClasses = taughtClasses.value;
  let deletedCount = 0;
  for (const { code, token } of storedClasses) {
    try {
      classes.push(await readBase64(await fetchClassFile(code, token), MAX_CLASS_FILE_BYTES));
    } catch (error) {
      const errorCode = (error as RequestError).code;
      // Each remaining request would also time out.
      if (errorCode === "unreachable") break;
      if (errorCode === "no-such-table") deletedCount++;
    }
  }
  return { classes, failedCount: storedClasses.length - classes.length - deletedCount };
}

export async function importClass(file: string): Promise<"added" | "known"> {
  const held = taughtClasses.value.map(({ code }) => code);
  const { code, token } = await request("POST /api/saved-classes", { body: { file, held } });
  if (token) saveTaughtClass(code, token);
  return token ? "added" : "known";
}
