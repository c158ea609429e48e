import type { Change } from "../change/change.ts";
import type { Evidence } from "../evidence/gather.ts";
import type { TestedCriterion } from "../evidence/results/tie.ts";
import { unique } from "../model/collections.ts";
import { type TestOutcome, worse } from "../model/results.ts";
import { counted } from "../model/text.ts";
import { owedTests, quoteTests } from "../rules/owed-tests.ts";
import type { CriterionSummary } from "./report.ts";

export function summariseTests(listed: string[], tested?: TestedCriterion): CriterionSummary["tests"] {
  if (!tested) return listed;
  const { tests, absent, failedBeside } = tested;
  const worst = tests.reduce<TestOutcome>((sofar, { outcome }) => worse(sofar, outcome), "passed");
  const isShort = tests.length === 0 || (worst === "passed" && absent.length > 0);
  const status = failedBeside.length > 0 ? "failed" : isShort ? "none" : worst;
  return { status, names: unique(tests.map(({ name }) => name)), listed };
}

/** Notes on test results that no rule reports. */
export function notesOnResults({ request }: Change, evidence: Evidence<"traces" | "results">): string[] {
  if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
  const judged = new Set(
    [...owedTests(evidence)].flatMap(({ tests, failedBeside }) => {
      const failed = tests.flatMap(({ name, outcome }) => (outcome === "failed" ? name : []));
      return failed.length > 0 ? failed : failedBeside;
    }),
  );
  const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
  if (others.length === 0) return [];
  return [
    `${counted(others.length, "test")} failed outside the criteria that this change owes: ${quoteTests(others)}.`,
  ];
}
