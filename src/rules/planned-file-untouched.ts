import { atEntry, defineRule } from "./rule.ts";

export const plannedFileUntouched = defineRule({
  id: "planned-file-untouched",
  severity: "notice",
  summary: "A planned file did not change",
  needs: ["traces"],
  *judgeChange({ traces, planOnly }) {
    for (const { contract, trace } of planOnly ? [] : traces) {
      // criterion-untouched names these files already.
      const untouched = trace.criteria.filter(({ status }) => status === "untouched");
      const reported = new Set(untouched.flatMap(({ files }) => files.map(({ text }) => text)));
      for (const entry of contract.plan?.filesToTouch ?? []) {
        if (entry.negated || trace.touched.has(entry) || reported.has(entry.text)) continue;
        yield {
          ...atEntry(entry),
          message: `files_to_touch lists ${entry.text}, which did not change.`,
          fix: "Check that no work was forgotten there.",
        };
      }
    }
  },
});
