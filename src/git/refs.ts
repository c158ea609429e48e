import { didYouMean } from "../model/nearest.ts";
import { refusal } from "../model/refusal.ts";
import type { Repository } from "./repository.ts";

const USUAL_NAMES = ["main", "master"];

export async function resolveCommit(repo: Repository, revision: string): Promise<string> {
  const oid = await repo.findCommit(revision);
  if (oid !== undefined) return oid;
  const refs = await repo.git.lines(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"]);
  const fix = refs.length === 0 ? "Make a first commit." : await adviceOn(repo, revision, refs);
  throw refusal(`"${revision}" is not a commit in this repository.`, fix);
}

async function adviceOn(repo: Repository, revision: string, refs: readonly string[]): Promise<string> {
  const name = revision.replace(/~\d*$/, "");
  const tip = name === revision ? undefined : await repo.findCommit(name);
  if (tip !== undefined) {
    const [count] = await repo.git.lines(["rev-list", "--count", "--first-parent", tip]);
    return `The history here goes back only to ${name}~${Number(count) - 1}. Use that, or deepen a shallow clone.`;
  }
  const others = [`origin/${name}`, ...(USUAL_NAMES.includes(name) ? USUAL_NAMES : [])];
  const meant = others.find((other) => refs.includes(other));
  const hint = meant === undefined ? didYouMean(name, refs) : `Did you mean ${meant}? `;
  return `${hint}Check the name, or fetch it: git fetch origin <branch>.`;
}

/** The remote's default branch. A repository with no remote branches falls back on its own main or master. */
export async function findDefaultBase(repo: Repository): Promise<string | undefined> {
  if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
  const refs = await repo.git.lines(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"]);
  const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
  const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
  return [...(remoteHeads.length === 1 ? remoteHeads : []), ...usual].find((ref) => refs.includes(ref));
}

/** The branch that a revision names, without its remote. */
export async function branchOf(repo: Repository, revision: string): Promise<string | undefined> {
  const qualified = await repo.qualify(revision);
  if (qualified === undefined) return undefined;
  const known = /^refs\/heads\/([^~^]+)$/.exec(qualified)?.[1];
  // An object id names no branch, and needs no process to say so.
  if (known !== undefined || /^[0-9a-f]{40,64}$/.test(qualified)) return known;
  // Without this setting, git prints no ref at all if a tag has the same name.
  const git = repo.git.with({ config: { "core.warnAmbiguousRefs": "false" } });
  const args = ["rev-parse", "--verify", "-q", "--symbolic-full-name", "--end-of-options", qualified];
  const { stdout } = await git.attempt(args);
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
}
