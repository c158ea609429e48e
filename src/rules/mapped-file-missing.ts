import type { Facts } from "../evidence/facts.ts";
import { didYouMean } from "../model/nearest.ts";
import { Matcher } from "../model/paths/matcher.ts";
import type { Pattern } from "../model/paths/pattern.ts";
import { folderOfMatch } from "../model/paths/sub-folder.ts";
import { atCriterion, defineRule, leniencyFor } from "./rule.ts";
import { cite, howToAmend } from "./wording.ts";

const MOST_COMPARED = 500;

export const mappedFileMissing = defineRule({
  id: "mapped-file-missing",
  severity: "error",
  summary: "A criterion's file is missing, or was not deleted as planned",
  needs: ["traces"],
  *judgeChange(evidence) {
    const amend = howToAmend(evidence.policy);
    for (const { contract, trace } of evidence.traces) {
      for (const { criterion, faults } of trace.criteria) {
        for (const { entry, fault, neighbours } of faults) {
          const isAbsent = fault === "absent";
          yield {
            ...atCriterion(contract, criterion),
            message: isAbsent
              ? `Criterion ${criterion.id} maps to ${cite(entry)}, which does not exist.`
              : `Criterion ${criterion.id} needs ${cite(entry)} deleted, and it is still there.`,
            fix: isAbsent
              ? `${hintFor(entry, neighbours, evidence)}Add the file, or correct the map or list the file under files_to_delete ${amend}.`
              : `Delete it, or take it out of files_to_delete ${amend}.`,
            atMost: leniencyFor(evidence),
          };
        }
      }
    }
  },
});

function hintFor(entry: Pattern, neighbours: readonly string[], { net }: Facts): string {
  const matcher = new Matcher([entry]);
  const changed = net.size > MOST_COMPARED ? [] : [...net.keys()];
  const folder = changed.map((path) => folderOfMatch(matcher, path)).find(Boolean);
  if (folder === undefined) return didYouMean(entry.text, neighbours);
  return `Paths count from the repository's root: did you mean ${folder}/${entry.text.replace(/^\.?\//, "")}? `;
}
