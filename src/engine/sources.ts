// The sources of contracts. A new one is written under plans/ and listed here, and nothing else need know of it.
import type { Request } from "../change/change.ts";
import type { Repository } from "../git/repository.ts";
import { filterAsync } from "../model/collections.ts";
import { MODE } from "../model/files.ts";
import { FRAMEWORK_HOMES, FRAMEWORK_NAMES, type FrameworkName } from "../model/frameworks.ts";
import type { Policy } from "../model/policy/policy.ts";
import { ROOT_FOLDER } from "../plans/mnm/paths.ts";
import { MnmSource } from "../plans/mnm/source.ts";
import { storeOf } from "../plans/mnm/store.ts";
import type { LinkedSource, Source } from "../plans/source.ts";
import { relocatedPlace } from "../plans/spec/place.ts";

/** The policy and the base branch decide which are in use, so that a change cannot choose its own. */
export async function sourcesFor(repo: Repository, request: Request, policy: Policy): Promise<Source[]> {
  const { base, head, workTree = head, relocation = {}, task } = request;
  const exists = async (path: string): Promise<boolean> =>
    (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
  const own = new MnmSource(await relocatedPlace(relocation, task, exists));
  // Where each read is a fetch, the reads are made later and together.
  if (!repo.upstream) await storeOf(repo).readAhead(base, own, policy);

  const tools = own.relocated ? [] : (policy.source.file.plans ?? (await toolsOnBase(repo, base)));
  if (tools.length === 0) return [own];
  return [own, (await import("../plans/prose/source.ts")).proseSource(tools)];
}

export function linkedSourceFor({ issues }: Policy): LinkedSource | undefined {
  return issues ? async (change) => (await import("../plans/issue/source.ts")).linkedIssues(change) : undefined;
}

/** The planning tools whose folder the base branch has, where it has no .mnm/. */
async function toolsOnBase(repo: Repository, base: string): Promise<FrameworkName[]> {
  if (await repo.entryAt(base, ROOT_FOLDER)) return [];
  const isFolder = async (path: string): Promise<boolean> => (await repo.entryAt(base, path))?.mode === MODE.folder;
  return filterAsync(
    FRAMEWORK_NAMES,
    async (name) => (await filterAsync<string>(FRAMEWORK_HOMES[name], isFolder)).length > 0,
  );
}
