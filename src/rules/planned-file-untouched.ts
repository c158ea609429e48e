import { type Rule, atEntry } from "./evidence.ts";

export const plannedFileUntouched: Rule = {
  id: "planned-file-untouched",
  *check({ contracts, planOnly }) {
    for (const { contract, trace } of planOnly ? [] : contracts) {
      for (const entry of contract.plan?.filesToTouch ?? []) {
        if (entry.negated || trace.touched.has(entry)) continue;
        yield {
          ...atEntry(entry),
          message: `files_to_touch lists ${entry.text}, which did not change.`,
          fix: "Check that no work was forgotten there.",
        };
      }
    }
  },
};
