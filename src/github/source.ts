import fs from "node:fs";
import path from "node:path";
import { type Remote, accessTo, fetchFrom } from "../git/remote.ts";
import { Repository } from "../git/repository.ts";
import { ThinClone } from "../git/thin-clone.ts";
import { unique } from "../model/collections.ts";
import { Refusal } from "../model/refusal.ts";
import type { Branch } from "./branches.ts";

/** Where a run may look for the repository, and where it may put one. */
export interface Grounds {
  remote: Remote;
  workspace?: string;
  temp?: string;
}

/** A branch, a commit, or a ref such as `refs/pull/7/head`. */
export type Wanted = Branch | string;

/** A repository that holds what was wanted. Close its `repo` when done. */
export interface Source {
  repo: Repository;
  commitOf(wanted: Wanted): string;
  /** Gets a commit that no branch may hold any more, if the server still has it. */
  tryToFetch(commit: string): Promise<void>;
}

/** The workspace where it has the whole history, and otherwise a thin clone of our own. */
export async function openSource(grounds: Grounds, wanted: readonly Wanted[]): Promise<Source> {
  return (await fromWorkspace(grounds, wanted)) ?? (await fromRemote(grounds, wanted));
}

export async function withSource<T>(opening: Promise<Source>, use: (source: Source) => Promise<T>): Promise<T> {
  const source = await opening;
  try {
    return await use(source);
  } finally {
    await source.repo.close();
  }
}

function refOf(wanted: Wanted): string {
  return typeof wanted === "string" ? wanted : `refs/heads/${wanted.name}`;
}

async function fromWorkspace({ workspace, remote }: Grounds, wanted: readonly Wanted[]): Promise<Source | undefined> {
  if (workspace === undefined || !fs.existsSync(path.join(workspace, ".git"))) return undefined;
  // In a container job the checkout belongs to another user.
  const repo = await Repository.open(workspace, { config: { "safe.directory": "*" } });
  const find = async (one: Wanted): Promise<string | undefined> => {
    if (typeof one === "string") return repo.findCommit(one);
    if (one.tip !== undefined) return repo.findCommit(one.tip);
    return (await repo.findCommit(`refs/remotes/origin/${one.name}`)) ?? repo.findCommit(refOf(one));
  };
  const commits = holdsEverything(repo) ? await Promise.all(wanted.map(find)) : [undefined];
  if (commits.every((commit) => commit !== undefined)) {
    // The objects go to the scratch folder and no ref is written, so the checkout stays as it is.
    const fetchAlone = (commit: string): Promise<void> =>
      fetchFrom(repo.git.with(accessTo(remote)), remote, [remote.url], [commit]);
    return sourceOf(repo, wanted.map(refOf), commits, fetchAlone);
  }
  await repo.close();
  return undefined;
}

function holdsEverything(repo: Repository): boolean {
  return !repo.isPartial() && repo.shallowCommits().size === 0;
}

export async function fromRemote({ remote, temp }: Grounds, wanted: readonly Wanted[]): Promise<Source> {
  const clone = await ThinClone.create(remote, temp);
  try {
    const refs = unique(wanted.map(refOf));
    return sourceOf(clone.repo, refs, await clone.fetchTips(refs), (commit) => clone.fetchAlone(commit));
  } catch (error) {
    await clone.repo.close();
    throw error;
  }
}

function sourceOf(
  repo: Repository,
  refs: readonly string[],
  commits: readonly string[],
  fetchAlone: (commit: string) => Promise<void>,
): Source {
  const byRef = new Map(refs.map((ref, index) => [ref, commits[index]]));
  return {
    repo,
    commitOf: (wanted) => byRef.get(refOf(wanted)) ?? refOf(wanted),
    tryToFetch: async (commit) => {
      if (await repo.findCommit(commit)) return;
      await fetchAlone(commit).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    },
  };
}
