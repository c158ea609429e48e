import type { HollowFile } from "../evidence/hollow-work.ts";
import { unique } from "../model/collections.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import { listed } from "../model/text.ts";
import { defineRule, leniencyFor } from "./rule.ts";

const CHANGES: Record<HollowFile["change"], string> = {
  mode: "a file's mode",
  empty: "an empty file",
  comments: "white space or comments",
  stub: "a stub",
};

/** "Comment" and "format" alone are as often words of the product. */
const ABOUT_WORDS =
  /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)doc|(?:code|doc) comments?|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?)\b|^(?:\w+: )?document\b/i;

/** Words that only upkeep uses. A type checker's name is not one: to silence its errors is not to mend them. */
const ABOUT_UPKEEP =
  /\b(?:(?:fix|update|correct) (?:an? |the )?(?:outdated|obsolete|misleading) comments?|(?:code|source) (?:format(?:ting)?|style)|gofmt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b/i;
/** Words that the product uses too count only as the whole text: "Fix format", but not "Fix the date format". */
const ONLY_UPKEEP =
  /^(?:\w+(?:\(.*?\))?: )?(?:(?:fix|correct|tidy|clean up) (?:the |a |some )?(?:comments?|format(?:ting)?|indentation|white ?space|lint(?:er|ing)?(?: (?:errors?|warnings?|findings?))?)|(?:fix|remove) (?:the )?trailing (?:white ?)?spaces?)\.?(?: \(#\d+\))?$/i;

/** The criterion's own text asks for no more than comments. It is frozen, so the work cannot make it so. */
export function asksForNoCode(text: string, files: readonly HollowFile[]): boolean {
  const asks = [ABOUT_WORDS, ABOUT_UPKEEP, ONLY_UPKEEP].some((words) => words.test(text));
  return asks && files.every(({ change }) => change === "comments");
}

export const criterionHollow = defineRule({
  id: "criterion-hollow",
  severity: "warning",
  summary: "A criterion's files changed, and their code did not",
  needs: ["traces", "hollowWork"],
  atStop: true,
  *judgeChange(evidence) {
    for (const { trace, delivered } of evidence.traces) {
      for (const { criterion, status } of trace.criteria) {
        const files = evidence.hollowWork.get(criterion);
        const isOwed = (status === "touched" || status === "unchecked") && !new Set(delivered).has(criterion.id);
        if (!files || !isOwed) continue;
        const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
        const changes = unique(files.map(({ change }) => CHANGES[change])).join(" and ");
        yield {
          criterion: criterion.id,
          path,
          line,
          message: `All that changed for criterion ${criterion.id} is ${changes}: ${listed(files.map((file) => file.path))}.`,
          fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${describeApprovers(evidence.policy)} to accept.`,
          atMost: asksForNoCode(criterion.text, files) ? "notice" : leniencyFor(evidence),
        };
      }
    }
  },
});
