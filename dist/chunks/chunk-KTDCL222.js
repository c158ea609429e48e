import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/base/refusal.ts
var Refusal = class extends Error {
  constructor(rule, message, fix, location = {}) {
    super(message);
    this.rule = rule;
    this.fix = fix;
    this.location = location;
  }
  rule;
  fix;
  location;
  toFinding() {
    return { rule: this.rule, severity: "error", message: this.message, fix: this.fix, ...this.location };
  }
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function asRefusal(error) {
  if (error instanceof Refusal) return error;
  return new Refusal(
    "evidence-incomplete",
    `mnm-gate stopped unexpectedly: ${messageOf(error)}`,
    "Run it again. If it stops again, report this message as a bug."
  );
}
async function unlessRefused(attempt) {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof Refusal && error.rule !== "evidence-incomplete") return void 0;
    throw error;
  }
}

export {
  Refusal,
  messageOf,
  asRefusal,
  unlessRefused
};
