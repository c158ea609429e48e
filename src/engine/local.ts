import type { Request } from "../change/change.ts";
import { branchOf, findDefaultBase, resolveCommit } from "../git/refs.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { scratchCommit } from "../git/synthetic.ts";
import { commitOfWorkTree } from "../git/work-tree.ts";
import type { Context } from "../model/policy/context.ts";
import type { Policy } from "../model/policy/policy.ts";
import { refusal, unlessRefused } from "../model/refusal.ts";
import type { ResultsSource } from "../model/results.ts";
import type { Relocation } from "../change/change.ts";
import type { LoadedChange } from "../plans/source.ts";
import { Gate } from "./gate.ts";
import { policyAt } from "./policy-file.ts";
import type { Report } from "./report.ts";
import { relocationFrom, requireInside } from "./typed-paths.ts";
import { errorReportUnder } from "./verdict.ts";

/** A change in a repository on this machine, as a user names it. */
export interface LocalChange extends Relocation {
  folder: string;
  base?: string;
  /** If this is absent, the head is HEAD with the uncommitted work. */
  head?: string;
  task?: string;
  context?: Context;
  results?: ResultsSource;
}

export async function judgeLocal(change: LocalChange): Promise<Report> {
  try {
    return await withRepository(Repository.open(change.folder), async (repo) => {
      const gate = new Gate(repo);
      const base = await baseNameOf(repo, change.base);
      const [request, baseBranch] = await Promise.all([localRequest(gate, { ...change, base }), branchOf(repo, base)]);
      const report = await gate.judge({ ...request, baseBranch });
      if (report.verdict === "fail" && change.base === undefined)
        report.notes.push(...(await noteOnUnpushed(repo, report)));
      return report;
    });
  } catch (error) {
    return errorReportUnder(error, () => localPolicy(change));
  }
}

/** The policy alone, which can often be read where the change cannot. */
export function localPolicy({ folder, base }: Pick<LocalChange, "folder" | "base">): Promise<Policy> {
  return withRepository(Repository.open(folder), async (repo) =>
    policyAt(repo, await resolveCommit(repo, await baseNameOf(repo, base))),
  );
}

async function baseNameOf(repo: Repository, given?: string): Promise<string> {
  const name = given ?? (await findDefaultBase(repo));
  if (name !== undefined) return name;
  const fix = "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.";
  throw refusal("The default branch is not known.", fix);
}

/**
 * Unpushed commits on the default branch would look like out-of-scope work in every branch that starts there, so say
 * so.
 */
async function noteOnUnpushed(repo: Repository, { base, head }: Report): Promise<string[]> {
  const name = await branchOf(repo, (await findDefaultBase(repo)) ?? "HEAD");
  const local = name === undefined ? undefined : await repo.findCommit(`refs/heads/${name}`);
  if (local === undefined || local === head || local === base) return [];
  const commits = await repo.git.lines(["rev-list", [base, head].join(".."), "--"]);
  return commits.includes(local)
    ? [
        `Your ${name ?? ""} is ahead of the remote's, so its commits count as part of this change until they are pushed.`,
      ]
    : [];
}

/** Looks at the change so far, the uncommitted work included unless `head` is given. */
export function withChange<T>(local: LocalChange, use: (change: LoadedChange) => Promise<T>): Promise<T> {
  return withRepository(Repository.open(local.folder), async (repo) => use(await changeSoFar(repo, local)));
}

/** Like a check's change, but a repository with no default branch or no commit yet is its own base. */
export async function changeSoFar(repo: Repository, local: LocalChange): Promise<LoadedChange> {
  if (local.head !== undefined || (await repo.findCommit("HEAD"))) {
    const base = local.base ?? (await findDefaultBase(repo)) ?? local.head ?? "HEAD";
    const gate = new Gate(repo);
    return gate.open(await localRequest(gate, { ...local, base }));
  }
  const tree = (await repo.git.output(["mktree"])).trim();
  const root = await scratchCommit(repo, { tree, parents: [], message: "No commit yet" });
  const workTree = await commitOfWorkTree(repo, root);
  const { task, context } = local;
  return new Gate(repo).open({
    base: root,
    head: root,
    workTree,
    task,
    context,
    relocation: relocationFrom(local, repo),
  });
}

async function localRequest(gate: Gate, change: LocalChange): Promise<Request> {
  const { repo } = gate;
  const { task, context, results } = change;
  const head = await resolveCommit(repo, change.head ?? "HEAD");
  const base = await resolveCommit(repo, await baseNameOf(repo, change.base));
  const reports = results?.files.flatMap((file) => unlessRefused(() => requireInside(file, repo)) ?? []);
  const [tip, branch] = await Promise.all([
    change.head === undefined ? commitOfWorkTree(repo, head, reports) : head,
    context?.branch ?? branchOf(repo, change.head ?? "HEAD"),
    change.head === undefined && gate.readAhead(base),
  ]);
  return {
    base,
    head,
    workTree: tip === head ? undefined : tip,
    task,
    context,
    results,
    branch,
    relocation: relocationFrom(change, repo),
  };
}
