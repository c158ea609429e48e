import { didYouMean } from "../model/nearest.ts";
import { atCriterion, defineRule, leniencyFor } from "./rule.ts";
import { cite, howToAmend } from "./wording.ts";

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
              ? `${didYouMean(entry.text, neighbours)}Add the file, or correct the map or list the file under files_to_delete ${amend}.`
              : `Delete it, or take it out of files_to_delete ${amend}.`,
            atMost: leniencyFor(evidence),
          };
        }
      }
    }
  },
});
