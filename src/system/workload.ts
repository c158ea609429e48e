/** As much as git prints for 8,000 changed files. */
const LONG_WORK_BYTES = 1024 * 1024;

let bytesRead = 0;
let onLongWork: (() => void) | undefined;

/** Calls back once, when the process has read so much that its run will not be short. */
export function whenWorkIsLong(callback: () => void): void {
  onLongWork = callback;
}

export function noteRead(bytes: number): void {
  if ((bytesRead += bytes) < LONG_WORK_BYTES) return;
  onLongWork?.();
  onLongWork = undefined;
}
