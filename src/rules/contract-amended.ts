import { describeApprovers } from "../model/policy/governance.ts";
import type { Amendment } from "../model/resolution.ts";
import { listed } from "../model/text.ts";
import { defineRule } from "./rule.ts";

const MOST_LISTED = 20;
const TWIN = {
  message: "Only letter case tells this path from a contract's file, so on macOS and Windows it would overwrite that.",
  fix: "Remove it, or give it another name.",
};

export const contractAmended = defineRule({
  id: "contract-amended",
  severity: "error",
  summary: "A frozen contract was changed",
  reviewAccepts: true,
  acceptedFor: () => "content",
  atStop: true,
  *judgeChange({ amendments, policy }) {
    const approval = `get an approval from ${describeApprovers(policy)}`;
    for (const amendment of amendments.filter(({ status }) => status !== "approved")) {
      const { path, kind, status } = amendment;
      if (kind === "twin") {
        yield { path, ...TWIN };
      } else if (kind === "foreign") {
        const fix =
          'Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with "Mnm-Task: <task>".';
        yield { path, message: "This file belongs to another task's contract.", fix };
      } else if (status === "tolerated") {
        yield { path, message: describe(amendment), fix: "Review the amendment before merging.", atMost: "warning" };
      } else if (amendment.endsNamedTask) {
        const message = `${describe(amendment)} The change names that task, which is live, so it cannot also end it.`;
        yield { path, message, fix: `Restore the task's files, or ${approval}.` };
      } else {
        const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
        yield { path, message: `${describe(amendment)} The change is judged against the frozen version.`, fix };
      }
    }
  },
  judgeWrite: ({ path }, { layout }) => (layout.twinOf(path) === undefined ? undefined : TWIN),
});

function describe({ kind, added, removed }: Amendment): string {
  if (kind === "deleted") return "Deleted after it was frozen.";
  if (kind === "replaced") return `It puts ${listed(added)} in the place of ${listed(removed)}, which is not finished.`;
  const list = (label: string, items: string[]): string =>
    items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
  return `Changed after it was frozen.${list("Added", added)}${list("Removed", removed)}`;
}
