// out-of-scope under a plan in prose, where strictness follows how exact the plan is.
import type { Held } from "../evidence/facts.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Bar } from "../model/write-scope.ts";
import type { Objection } from "./rule.ts";
import { cite, entryFor } from "./wording.ts";

export function gradeStray(path: string, bar: Bar, { contract, scope, proposed }: Held): Objection {
  const { policy } = scope;
  const pattern = scope.patternBehind(path, bar);
  if (pattern) return { message: `The plan forbids it: ${cite(pattern)}.`, fix: "Leave the file as it was.", pattern };

  const entry = entryFor(path);
  if (bar === "near") {
    const message =
      "The plan does not name it, but it is near: a test, a doc, a manifest, an index, or beside a named file.";
    return { message, fix: "Check that it belongs to the task.", entry, atMost: "warning" };
  }
  const message = `Far from every file that the plan names (${contract.planPath}).`;
  if (!contract.prose?.isClosedList && policy.rules["out-of-scope"] !== "error")
    return { message, fix: "Check that it belongs to the task, and undo it if not.", entry, atMost: "warning" };
  const approval = `an approval from ${describeApprovers(policy)}`;
  const orElse = proposed
    ? `get ${approval}, which puts the plan's additions in force`
    : `add it to the plan's files and get ${approval}`;
  return { message, fix: `Leave the file as it was, or ${orElse}.`, entry };
}
