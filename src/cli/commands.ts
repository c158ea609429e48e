// The commands whose start is not timed, as one chunk: each chunk more is a file more for `check` and `hook` to load.
export { audit, merge } from "./audit.ts";
export { checkPullRequest } from "./check-pull-request.ts";
export { demo } from "./demo.ts";
export { show, why } from "./inspect.ts";
export { anchor, brief, freeze, init, newTask, planAccept } from "./planning.ts";
export { prePush } from "./pre-push.ts";
export { run } from "./run.ts";
