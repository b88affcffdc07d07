import { describe, expect, test } from "vitest";
import { readFixture, stubBackend } from "../../../test-support/device";
import { MAX_UPLOAD_BYTES } from "../../api/upload";
import { readSelectedFile } from "./reader";

const TEXT = readFixture("everything-1.json");
const read = (bytes: Buffer) => readSelectedFile(new File([bytes], "saved"));

test("the backend decodes a file that can be uploaded", async () => {
  const requests = stubBackend(() => ({ text: "decoded" }));
  const bytes = Buffer.from(TEXT, "utf16le");
  expect(await read(bytes)).toBe("decoded");
  expect(requests).toMatchObject([{ url: "api/texts", body: { file: bytes.toString("base64") } }]);
});

describe("a file that is too large to upload", () => {
  const padding = " ".repeat(MAX_UPLOAD_BYTES);

  test.each(["", "\ufeff"])("opens as a save file in UTF-8 with the prefix %j", async (prefix) => {
    expect(await read(Buffer.from(prefix + TEXT + padding))).toBe(TEXT + padding);
  });

  test.each([
    ["Windows-1252", Buffer.from(TEXT + padding, "latin1")],
    ["UTF-16", Buffer.from(`\ufeff${TEXT}${padding}`, "utf16le")],
    ["UTF-16 of ASCII", Buffer.from(TEXT.replaceAll("ë", "e") + padding, "utf16le")],
  ])("must be converted from %s", async (_, bytes) => {
    await expect(read(bytes)).rejects.toMatchObject({ code: "saved-encoding" });
  });

  test("is too big if it is not a save file", async () => {
    await expect(read(Buffer.from(`{}${padding}`))).rejects.toMatchObject({
      code: "too-big",
      details: { most: MAX_UPLOAD_BYTES },
    });
  });
});
