import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/base/interrupt.ts
import os from "node:os";
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
function exitOnInterrupt() {
  for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}

export {
  INTERRUPTS,
  exitOnInterrupt
};
