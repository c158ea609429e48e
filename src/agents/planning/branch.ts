import { branchOf, findDefaultBase } from "../../git/refs.ts";
import type { LoadedChange } from "../../tasks/load.ts";

/** Whether the branch has committed anything that a contract must come before. */
export function holdsCommittedWork({ commits }: LoadedChange): boolean {
  return commits.some(({ oid, writes }) => oid !== undefined && writes.some(({ kind }) => kind === "product"));
}

/** A warning where the default branch is checked out, with the way to a branch of this name. */
export async function warnOfDefaultBranch(change: LoadedChange, name: string, commits: boolean): Promise<string[]> {
  const { repo, request } = change;
  const base = await findDefaultBase(repo);
  const current = request.branch;
  if (base === undefined || current === undefined || current !== (await branchOf(repo, base))) return [];
  const moveBack = commits ? ` && git branch --force ${current} ${request.head.slice(0, 12)}` : "";
  return [
    `Warning: this is the default branch, ${current}. A pull request needs a branch of its own:`,
    `  git switch --create ${name}${moveBack}`,
  ];
}
