import { didYouMean } from "../model/nearest.ts";
import { listed } from "../model/text.ts";
import { defineRule } from "./rule.ts";

const MOST_HINTS = 50;

export const criterionUnknown = defineRule({
  id: "criterion-unknown",
  severity: "error",
  summary: "The plan maps a criterion that does not exist",
  needs: ["traces"],
  *judgeChange({ traces }) {
    for (const { contract, trace } of traces) {
      const ids = trace.criteria.map(({ criterion }) => criterion.id);
      // If two ids are equally close, the one that has no files yet is more likely meant.
      const unmapped = trace.criteria
        .filter(({ status }) => status === "unmapped")
        .map(({ criterion }) => criterion.id);
      for (const [index, { id, usedIn, path, line }] of trace.unknownIds.entries()) {
        const hint = index < MOST_HINTS ? didYouMean(id, [...unmapped, ...ids]) : "";
        yield {
          criterion: id,
          path,
          line,
          message: `${usedIn} names ${id}, which is not a criterion of ${contract.path}.`,
          fix: `${hint}Remove it, or use one of: ${listed(ids, 12)}.`,
        };
      }
    }
  },
});
