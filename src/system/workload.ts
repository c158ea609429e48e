let bytesRead = 0;
const waiting = new Map<number, () => void>();

/** Calls back once, when the process has read as many bytes as git prints for this many changed files. */
export function afterWorkOf(files: number, callback: () => void): void {
  waiting.set(files * 128, callback);
}

/** A file's text has to be parsed, so each of its bytes counts as far more work than a byte of git's output. */
export function noteTextRead(bytes: number): void {
  noteRead(bytes * 16);
}

export function noteRead(bytes: number): void {
  bytesRead += bytes;
  for (const [enough, callback] of waiting) if (bytesRead >= enough && waiting.delete(enough)) callback();
}
