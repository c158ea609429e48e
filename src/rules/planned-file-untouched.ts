import { atEntry, defineRule } from "./rule.ts";

export const plannedFileUntouched = defineRule({
  id: "planned-file-untouched",
  severity: "notice",
  summary: "A planned file did not change",
  needs: ["traces"],
  *judgeChange({ traces, planOnly }) {
    for (const { contract, trace } of planOnly ? [] : traces) {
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
});
