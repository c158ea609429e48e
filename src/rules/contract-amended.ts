import { listed } from "../model/text.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Amendment, Rule } from "./evidence.ts";

const MOST_LISTED = 20;

export const contractAmended: Rule = {
  id: "contract-amended",
  *check({ amendments, policy }) {
    for (const amendment of amendments) {
      const { path, kind, standing } = amendment;
      if (kind === "foreign") {
        const fix = "Undo this change, or make it in a plan-only pull request.";
        yield { path, message: "This file belongs to another task's contract.", fix };
      } else if (standing === "refused") {
        yield {
          path,
          message: `${describe(amendment)} The change is judged against the frozen version.`,
          fix: `Restore the file, or get an approval from ${describeApprovers(policy)}, or amend it in a plan-only pull request.`,
        };
      } else if (standing === "tolerated") {
        yield { path, message: describe(amendment), fix: "Review the amendment before merging.", atMost: "warning" };
      }
    }
  },
};

function describe({ kind, added, removed }: Amendment): string {
  if (kind === "deleted") return "Deleted after it was frozen.";
  const list = (label: string, items: string[]): string =>
    items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
  return `Changed after it was frozen.${list("Added", added)}${list("Removed", removed)}`;
}
