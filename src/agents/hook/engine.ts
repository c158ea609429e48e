// The parts of the hook that need the whole gate. They are loaded only when the memo cannot answer.
export { findHookBounds } from "./bounds.ts";
export { isInReportMode } from "./report-mode.ts";
export { startSession } from "./start.ts";
export { reviewStop } from "./stop.ts";
