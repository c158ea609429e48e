import { isProduct } from "../model/files.ts";
import { contractLevel } from "../model/policy/governance.ts";
import { startLine } from "./commands.ts";
import { defineRule } from "./rule.ts";
import { entryFor } from "./wording.ts";

export const contractMissing = defineRule({
  id: "contract-missing",
  severity: "error",
  summary: "No definition of done covers this change",
  reviewAccepts: true,
  judgeChange({ absence, isUnstarted, net, policy }) {
    if (!absence) return [];
    if (contractLevel(policy) === "notice")
      return [{ ...absence, fix: `Nothing to do: contracts are optional here. ${absence.fix}` }];
    const work =
      isUnstarted && !absence.isMisnamed && absence.canStart
        ? [...net.values()].filter(({ kind }) => isProduct(kind))
        : [];
    const command = startLine(work.map(({ path }) => entryFor(path)));
    const fix = "That commits a small contract ahead of the work, once you fill in its name and its criterion.";
    return [command ? { ...absence, command, fix } : absence];
  },
  judgeWrite: ({ needsScope }, { absence }) => (needsScope ? absence : undefined),
});
