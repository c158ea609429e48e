// All that main.ts loads on demand, as one file, so that --help and a usage error need none of it.
export { audit, merge } from "./audit.ts";
export { demo } from "./demo.ts";
export { show, why } from "./inspect.ts";
export { anchor, brief, freeze, init, newTask, planAccept } from "./planning.ts";
export { prePush } from "./pre-push.ts";
export { run } from "./run.ts";
