import { errorReport, exitCodeOf, skippedReport } from "../../src/engine/verdict.ts";
import { refusal } from "../../src/model/refusal.ts";

const error = (rule, acceptedBy) => ({ rule, severity: "error", acceptedBy });
const [STRAY, ROLE, UNTOUCHED] = [error("out-of-scope"), error("role-violation"), error("criterion-untouched")];

test.each([
  ["pass", "enforce", [], 0],
  ["waived", "enforce", [STRAY], 0],
  ["error", "enforce", [], 2],
  ["error", "report", [], 0],
  ["fail", "report", [STRAY], 0],
  ["fail", "enforce", [UNTOUCHED], 1],
  ["fail", "enforce", [UNTOUCHED, STRAY], 3],
  ["fail", "enforce", [ROLE, STRAY], 4],
  ["fail", "enforce", [UNTOUCHED, error("out-of-scope", "lead")], 1],
  ["fail", "enforce", [UNTOUCHED, { ...ROLE, severity: "warning" }], 1],
])("%s in the mode %s, with %j, exits %i", (verdict, mode, findings, code) => {
  expect(exitCodeOf({ verdict, mode, findings })).toBe(code);
});

test("a report on nothing has every key, so that a reader needs no second shape", () => {
  const blank = {
    ...{ schema: 1, mode: "enforce", trust: null, base: null, mergeBase: null, head: null, uncommitted: false },
    ...{ planOnly: false, changedFiles: 0, contract: null, otherContracts: [], approvedBy: [], waiver: null },
    ...{ acceptances: [], notes: [], findings: [], criteria: [], files: [], timeline: [], events: [] },
  };
  expect(skippedReport("It is merged.")).toEqual({ ...blank, verdict: "skipped", notes: ["It is merged."] });
  expect(errorReport(refusal("No git.", "Install it."))).toEqual({
    ...blank,
    verdict: "error",
    findings: [{ rule: "evidence-incomplete", severity: "error", message: "No git.", fix: "Install it." }],
  });
});
