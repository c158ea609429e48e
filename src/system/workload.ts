let bytesRead = 0;
const waiting = new Map<number, () => void>();

/** Calls back once, when the process has read as much as git prints for so many changed files. */
export function afterWorkOf(files: number, callback: () => void): void {
  waiting.set(files * 128, callback);
}

/** A file's text is parsed, which is far more work for each byte than a list of git's. */
export function noteTextRead(bytes: number): void {
  noteRead(bytes * 16);
}

export function noteRead(bytes: number): void {
  bytesRead += bytes;
  for (const [enough, callback] of waiting) if (bytesRead >= enough && waiting.delete(enough)) callback();
}
