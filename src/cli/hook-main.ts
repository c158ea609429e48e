import { parseArgs } from "node:util";
import { type HookOptions, hook } from "./hook.ts";
import { failClosed } from "./terminal.ts";

const TEXT = { type: "string" } as const;
const OPTIONS = { C: TEXT, base: TEXT, task: TEXT, dod: TEXT, plan: TEXT, spec: TEXT, role: TEXT, client: TEXT };

/** An agent waits for the hook before every edit, so only --help and a mistake load the whole command line. */
function usualOptions(): HookOptions | undefined {
  try {
    return { C: ".", ...parseArgs({ args: process.argv.slice(3), options: OPTIONS }).values };
  } catch {
    return undefined;
  }
}

const options = usualOptions();
if (options) {
  failClosed();
  void hook(options);
} else {
  void import("./main.ts");
}
