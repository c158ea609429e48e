// All that judges tokens, in one module that is loaded only when a file needs it.
export { Outline } from "./outline.ts";
export { removedFrom } from "./removed.ts";
export { readTests } from "./test-file.ts";
export { findWeakenings } from "./weakening.ts";
