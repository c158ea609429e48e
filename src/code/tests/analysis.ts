// All that reads tests, in one module that is loaded only when a file needs it.
export { compareTests } from "./compare.ts";
export { readHelpers, readVersions } from "./read.ts";
