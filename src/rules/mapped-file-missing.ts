import { didYouMean } from "../model/nearest.ts";
import { type Rule, atCriterion, leniencyFor } from "./evidence.ts";
import { cite, howToAmend } from "./scope-wording.ts";

export const mappedFileMissing: Rule = {
  id: "mapped-file-missing",
  *check(evidence) {
    const amend = howToAmend(evidence.policy);
    for (const { contract, trace } of evidence.contracts) {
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
};
