/** As much as git prints for 8,000 changed files. */
const LONG_WORK_BYTES = 1024 * 1024;

let bytesRead = 0;
let onLongWork: (() => void) | undefined;

/** Calls back once, when the process has read so much that its run will not be short. */
export function whenWorkIsLong(callback: () => void): void {
  onLongWork = callback;
}

/** A file's text is parsed, which is far more work for each byte than a list of git's. */
export function noteTextRead(bytes: number): void {
  noteRead(bytes * 16);
}

export function noteRead(bytes: number): void {
  if ((bytesRead += bytes) < LONG_WORK_BYTES) return;
  onLongWork?.();
  onLongWork = undefined;
}
