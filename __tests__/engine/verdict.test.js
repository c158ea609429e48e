import { exitCodeOf } from "../../src/engine/verdict.ts";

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
