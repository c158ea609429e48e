// What the commands that edit a contract say about the branch, and about the approvals that it will need.
import { branchOf, findDefaultBase } from "../../git/refs.ts";
import { type Pattern, exactPaths } from "../../model/paths/pattern.ts";
import { describeApprovers } from "../../model/policy/governance.ts";
import { listed } from "../../model/text.ts";
import type { LoadedChange } from "../../plans/source.ts";
import { ProjectFiles } from "../project-files.ts";

/** Whether the branch has committed anything that a contract must come before. */
export function holdsCommittedWork({ commits }: LoadedChange): boolean {
  return commits.some(({ isUncommitted, writes }) => !isUncommitted && writes.some(({ kind }) => kind === "product"));
}

/** A warning where the default branch is checked out, with the way to a branch of this name. */
export async function warnOfDefaultBranch(change: LoadedChange, name: string, commits: boolean): Promise<string[]> {
  const { repo, request } = change;
  const base = await findDefaultBase(repo);
  const current = request.branch;
  if (base === undefined || current === undefined || current !== (await branchOf(repo, base))) return [];
  return [
    `Warning: this is the default branch, ${current}${commits ? ", which now holds the commit" : ""}. A pull request needs a branch of its own:`,
    `  ${(await ProjectFiles.open(repo)).command("git", "switch", "--create", name)}`,
  ];
}

export function anApproval({ policy }: LoadedChange): string {
  return `an approving review from ${describeApprovers(policy)}`;
}

export function warnOfProtected(change: LoadedChange, scope: readonly Pattern[]): string[] {
  const locked = [...exactPaths(scope).keys()].filter((path) => change.policy.protected.matches(path));
  return locked.length > 0
    ? [`These paths are protected, so the pull request needs ${anApproval(change)}: ${listed(locked)}`]
    : [];
}
