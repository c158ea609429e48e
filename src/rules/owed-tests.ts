import type { Evidence } from "../evidence/gather.ts";
import type { TestedCriterion } from "../evidence/results/tie.ts";
import { unique } from "../model/collections.ts";
import { type CriterionStatus, mapCriteria } from "../model/criteria.ts";
import { listed, shortened } from "../model/text.ts";
import { type Observation, atCriterion, leniencyFor } from "./rule.ts";

const NOT_OWED: readonly CriterionStatus[] = ["delivered", "pending", "planned"];
const LONGEST_NAME = 200;

interface Owed extends TestedCriterion {
  id: string;
  /** How to give it a test. Undefined where nothing says that this change should. */
  howToTest?: string;
  /** The base's code may meet it already. */
  mayBeMet: boolean;
  at: Pick<Observation, "criterion" | "path" | "line" | "atMost">;
}

/** The criteria that this change answers for, each with its tests. None where no results were read. */
export function* owedTests(evidence: Evidence<"traces" | "results">): Iterable<Owed> {
  if (!evidence.results) return;
  for (const { contract, trace, delivered, linked } of evidence.traces) {
    const verified = new Set(
      mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => (verifyOnly ? criterion : [])),
    );
    for (const { criterion, status } of trace.criteria) {
      const tested = evidence.results.byCriterion.get(criterion);
      if (!tested || NOT_OWED.includes(status)) continue;
      const { id } = criterion;
      const naming = `Put ${id} in the name of a test, in a test file that this change writes`;
      // Neither an issue nor a plan whose steps cite nothing says which criteria a change is about.
      const howToTest =
        !contract.steps && !linked
          ? `${naming} or the task anchors. Or list a test's name in tests.manifest.json.`
          : contract.plan?.mappings.length
            ? `${naming}.`
            : undefined;
      const at = { ...atCriterion(contract, criterion), atMost: leniencyFor(evidence) };
      yield {
        ...tested,
        id,
        howToTest,
        mayBeMet: linked !== undefined || verified.has(criterion) || delivered.includes(id),
        at,
      };
    }
  }
}

export function quoteTests(tests: readonly (string | { name: string })[]): string {
  const names = unique(tests.map((test) => (typeof test === "string" ? test : test.name)));
  return listed(names.map((name) => `"${shortened(name, LONGEST_NAME)}"`));
}
