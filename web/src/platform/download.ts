// Starts downloads, and names their files.

/** Returns the local date as YYYY-MM-DD, so that file names sort chronologically. */
export function getLocalDate(): string {
  const now = new Date();
  return new Date(+now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function downloadFile(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Reduces `title` to the characters and length that every file system accepts. */
export const toFileName = (title: string, extension: string) =>
  `${title
    .replace(/[^\p{L}\p{M}\p{N}-]+/gu, " ")
    .trim()
    .slice(0, 80)}.${extension}`;
