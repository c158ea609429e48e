import fs from "node:fs";
import path from "node:path";
import type { Report } from "../engine/report.ts";
import type { Request } from "../change/change.ts";
import type { Remote } from "../git/remote.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { readSpan } from "../git/span.ts";
import { unique } from "../model/collections.ts";
import type { Context } from "../model/policy/context.ts";
import type { Policy } from "../model/policy/policy.ts";
import { Refusal } from "../model/refusal.ts";
import { loadWhole } from "../system/short-run.ts";
import type { Api } from "./api.ts";
import { type Branch, getBaseBranch, getBranch, getDefaultBranch } from "./branches.ts";

/** Stands for the default branch where its name is not known. git allows no branch to be called this. */
const REMOTE_DEFAULT = "HEAD";

/** How one run reaches GitHub and the repository, and what its user asked for. */
export interface Session extends Pick<Request, "task" | "relocation" | "workflow" | "results"> {
  remote: Remote;
  /** Where a checkout may be, and where a thin clone may be put. */
  workspace?: string;
  temp?: string;
  /** Undefined if there is no token. Then only the event's payload is used. */
  api?: Api;
  defaultBranch?: string;
}

type Places = Pick<Session, "remote" | "workspace" | "temp">;

export type BranchOrCommit = Branch | string;

/** A request whose commits may have yet to be fetched. */
interface RemoteRequest extends Pick<Request, "head" | "context" | "notes" | "readIssues"> {
  base: BranchOrCommit;
  policy: BranchOrCommit;
  /** Adds facts from GitHub that are worth a request only once the repository has been read. */
  complete?: (repo: Repository, request: Request) => Promise<Request>;
}

/** The base branch, and the default branch, from which the policy comes. */
export async function getBranches(
  session: Session,
  baseName: string,
  knownDefault?: string,
): Promise<{ base: Branch; trunk: Branch }> {
  const { api } = session;
  const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
  const [trunk, base] = await Promise.all([
    getBranch(api, trunkName),
    trunkName === baseName ? undefined : getBaseBranch(api, baseName),
  ]);
  return { base: base ?? trunk, trunk };
}

export function fetchAndJudge(session: Session, { complete, ...request }: RemoteRequest): Promise<Report> {
  const { remote, task, relocation, workflow, results } = session;
  return withCommits(session, [request.base, request.policy, request.head], async (repo, [base = "", policy]) => {
    await fetchSignedOff(repo, remote, request.context);
    const baseBranch = typeof request.base === "string" ? undefined : request.base.name;
    const fetched = { ...request, baseBranch, base, policy, task, relocation, workflow, results };
    const whole = (await complete?.(repo, fetched)) ?? fetched;
    // git lists the change while the engine loads. The gate reports any failure later.
    const span = readSpan(repo, whole.base, whole.head);
    span.catch(() => undefined);
    const { Gate } = await loadWhole(() => import("../engine/gate.ts"));
    return new Gate(repo).judge(whole, { span });
  });
}

/** Reads the policy with git alone, so that its mode is known even when the API or the change cannot be read. */
export function fetchPolicy(places: Places, from: BranchOrCommit = { name: REMOTE_DEFAULT }): Promise<Policy> {
  return withCommits(places, [from], async (repo, [commit = ""]) =>
    (await import("../engine/policy-file.ts")).policyAt(repo, commit),
  );
}

/** Works in the workspace where it has the whole history, and otherwise in a thin clone of our own. */
async function withCommits<Result extends object>(
  { remote, workspace, temp }: Places,
  wanted: readonly BranchOrCommit[],
  use: (repo: Repository, commits: readonly string[]) => Promise<Result>,
): Promise<Result> {
  if (workspace !== undefined && fs.existsSync(path.join(workspace, ".git"))) {
    const result = await withRepository(openWorkspace(workspace), async (repo) => {
      if (repo.isPartial() || repo.shallowCommits().size > 0) return undefined;
      const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
      return commits.every((commit) => commit !== undefined) ? use(repo, commits) : undefined;
    });
    if (result) return result;
  }
  const { ThinClone } = await import("../git/thin-clone.ts");
  const anyCommit = wanted.find((one) => typeof one === "string") ?? process.env.GITHUB_SHA;
  const clone = await ThinClone.create(remote, anyCommit, temp);
  return withRepository(clone.repo, async (repo) => {
    const refs = unique(wanted.map(refOf));
    const tips = await clone.fetchTips(refs);
    const commits = wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? "");
    return use(repo, commits);
  });
}

/** In a container job the checkout belongs to another user. */
export function openWorkspace(folder: string): Promise<Repository> {
  return Repository.openCheckout(folder, { config: { "safe.directory": "*" } });
}

/**
 * Fetches the commits that were approved or accepted. A sign-off is about content, so it survives a rebase if its
 * commit can still be fetched.
 */
export async function fetchSignedOff(repo: Repository, remote: Remote, context: Context = {}): Promise<void> {
  const signOffs = [...(context.approvals ?? []), ...(context.acceptances ?? [])];
  for (const commit of unique(signOffs.map((one) => one.commit))) {
    if (await repo.findCommit(commit)) continue;
    const { accessTo, fetchFrom } = await import("../git/remote.ts");
    // In a checkout the objects go to the scratch folder and no ref is written, so it stays as it is.
    const fetching =
      repo.upstream?.fetchTips([commit]) ?? fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit]);
    // A failed fetch is ignored here. The gate adds a note about a sign-off whose commit it cannot read.
    await fetching.catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  }
}

export function refOf(wanted: BranchOrCommit): string {
  if (typeof wanted === "string") return wanted;
  return wanted.name === REMOTE_DEFAULT ? wanted.name : `refs/heads/${wanted.name}`;
}

async function findInWorkspace(repo: Repository, wanted: BranchOrCommit): Promise<string | undefined> {
  if (typeof wanted === "string") return repo.findCommit(wanted);
  if (wanted.tip !== undefined) return repo.findCommit(wanted.tip);
  return (await repo.findCommit(`refs/remotes/origin/${wanted.name}`)) ?? repo.findCommit(`refs/heads/${wanted.name}`);
}
