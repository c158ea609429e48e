import type { Explanation } from "../model/finding.ts";
import { describeApprovers } from "../model/policy/governance.ts";
import type { Amendment, InForce, Rewording } from "../model/resolution.ts";
import { counted, listed, shortened } from "../model/text.ts";
import { type Observation, defineRule } from "./rule.ts";

const MOST_LISTED = 20;
const MOST_QUOTED = 3;
const LONGEST_QUOTE = 200;
const TWIN = {
  message:
    "This path differs from a contract's file only in letter case, so on macOS and Windows it would overwrite that file.",
  fix: "Remove it, or give it another name.",
};

export const contractAmended = defineRule({
  id: "contract-amended",
  severity: "error",
  summary: "A frozen contract was changed",
  reviewAccepts: true,
  acceptedFor: () => "content",
  atStop: true,
  *judgeChange({ amendments, contracts, policy }) {
    const approval = `get an approval from ${describeApprovers(policy)}`;
    const open = joinWidenings(amendments, contracts).filter(({ status }) => status !== "approved");
    for (const amendment of open) {
      const { path, status } = amendment;
      const review = { fix: "Review the amendment before merging.", atMost: "warning" } as const;
      if (amendment.rewordings) yield { path, ...describeRewordings(amendment.rewordings, approval) };
      else yield { path, ...explain(amendment, approval), ...(status === "tolerated" && review) };
    }
  },
  judgeWrite: ({ path }, { layout }) => (layout.isTwin(path) ? TWIN : undefined),
});

/** `amend` adds the same paths to a DoD and to its plan, which is one amendment to the reviewer. */
function joinWidenings(amendments: readonly Amendment[], tasks: readonly InForce[]): readonly Amendment[] {
  return tasks.reduce((rest, task) => {
    const widenings = task.amendments.filter(
      ({ kind, added, removed }) => kind === "edited" && added.length > 0 && removed.length === 0,
    );
    const last = widenings.at(-1);
    if (!last || widenings.length < 2 || task.contract.conventions.growsWithWork) return rest;
    const added = widenings.flatMap((one) => one.added);
    return rest.flatMap((one) => (one === last ? { ...last, added } : widenings.includes(one) ? [] : one));
  }, amendments);
}

/** Quotes both wordings of the first few. An owner needs to see this drift more than any other. */
function describeRewordings(rewordings: readonly Rewording[], approval: string): Observation {
  const subjects = rewordings.map(({ before, after }) => `${before.text} → ${after?.text ?? ""}`);
  const quoted = rewordings.map(({ before, after }) => {
    const [old, now] = fromDifference(before.text, after?.text ?? "");
    return after ? `${before.id} was "${old}" and is now "${now}"` : `${before.id} was "${old}" and is dropped`;
  });
  const { before, after } = rewordings[0] ?? {};
  return {
    message: `The change alters ${counted(rewordings.length, "requirement")} that it is held to: ${listed(quoted, MOST_QUOTED)}.`,
    fix: `Check that the requirement is meant to change. If so, ${approval}. If not, restore it and meet it.`,
    line: after?.line,
    before: before && { line: before.line, text: before.text, path: before.path },
    after: after && { line: after.line, text: after.text },
    subjects,
    atMost: "warning",
  };
}

/** Long wordings are quoted from a little before the place where they part. */
function fromDifference(old: string, now: string): [string, string] {
  let same = 0;
  while (same < old.length && old[same] === now[same]) same++;
  const isLong = Math.max(old.length, now.length) > LONGEST_QUOTE;
  const start = isLong ? old.lastIndexOf(" ", same - LONGEST_QUOTE / 4) + 1 : 0;
  const quote = (text: string): string => shortened((start > 0 ? "…" : "") + text.slice(start), LONGEST_QUOTE);
  return [quote(old), quote(now)];
}

function explain(amendment: Amendment, approval: string): Explanation {
  const { kind, status, added, removed, endsNamedTask } = amendment;
  if (kind === "twin") return TWIN;
  if (kind === "foreign") {
    const fix =
      'Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with "Mnm-Task: <task>".';
    return { message: "This file belongs to another task's contract.", fix };
  }
  if (kind === "frees-test") {
    const message = `Once merged, the live task would no longer protect these tests: ${listed(removed, MOST_LISTED)}.`;
    return { message, fix: `Keep them anchored, or ${approval}.` };
  }
  if (kind === "added") {
    const when = status === "refused" ? "after the work had begun, or beside a merged task" : "beside another";
    const message = `This further contract was added ${when}. It widens the scope by ${listed(added, MOST_LISTED)}.`;
    return { message, fix: `Move it and its work to a change of their own, or ${approval}.` };
  }
  if (endsNamedTask && status === "refused") {
    const message = `${describe(amendment)} The change names that task, which is live, so it cannot also end it.`;
    return { message, fix: `Restore the task's files, or ${approval}.` };
  }
  const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
  return {
    message: describe(amendment) + (status === "refused" ? " The change is judged against the frozen version." : ""),
    fix,
  };
}

function describe({ kind, added, removed }: Amendment): string {
  if (kind === "deleted") return "This file was deleted after it was frozen.";
  if (kind === "replaced") return `It puts ${listed(added)} in the place of ${listed(removed)}, which is not finished.`;
  const list = (label: string, items: string[]): string =>
    items.length > 0 ? ` ${label}: ${listed(items, MOST_LISTED)}.` : "";
  const lead =
    kind === "widened-early"
      ? "The scope was widened after the contract's first commit, before any work was committed."
      : "This file was changed after it was frozen.";
  return `${lead}${list("Added", added)}${list("Removed", removed)}`;
}
