import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  asRefusal
} from "./chunk-KTDCL222.js";

// src/gate/verdict.ts
var EXIT = { pass: 0, fail: 1, error: 2, scope: 3, role: 4 };
function blankReport() {
  return {
    schema: 1,
    verdict: "error",
    mode: "enforce",
    trust: null,
    base: null,
    mergeBase: null,
    head: null,
    uncommitted: false,
    planOnly: false,
    changedFiles: 0,
    contract: null,
    otherContracts: [],
    approvedBy: [],
    waiver: null,
    notes: [],
    findings: [],
    criteria: [],
    timeline: [],
    events: []
  };
}
function errorReport(error, known = {}) {
  return { ...blankReport(), ...known, verdict: "error", findings: [asRefusal(error).toFinding()] };
}
function exitCodeOf({ verdict, mode, findings }) {
  if (verdict === "error") return EXIT.error;
  return verdict === "fail" && mode === "enforce" ? exitCodeForFindings(findings) : EXIT.pass;
}
function exitCodeForFindings(findings) {
  const failed = (...rules) => findings.some(({ rule, severity }) => severity === "error" && rules.includes(rule));
  if (failed("role-violation", "role-unknown")) return EXIT.role;
  if (failed("out-of-scope", "protected-path")) return EXIT.scope;
  return findings.some(({ severity }) => severity === "error") ? EXIT.fail : EXIT.pass;
}
function skippedReport(reason) {
  return { ...blankReport(), verdict: "skipped", notes: [reason] };
}

export {
  EXIT,
  blankReport,
  errorReport,
  exitCodeOf,
  exitCodeForFindings,
  skippedReport
};
