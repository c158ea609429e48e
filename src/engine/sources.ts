// The sources of contracts. A new one is written under plans/ and listed here, and nothing else need know of it.
import type { Request } from "../change/change.ts";
import type { Repository } from "../git/repository.ts";
import type { Policy } from "../model/policy/policy.ts";
import { ROOT_FOLDER } from "../plans/mnm/paths.ts";
import { MnmSource } from "../plans/mnm/source.ts";
import { storeOf } from "../plans/mnm/store.ts";
import type { LinkedSource, Source } from "../plans/source.ts";
import { toolsAt } from "../plans/prose/projects.ts";
import { relocatedPlace } from "../plans/spec/place.ts";

/** The policy and the base branch decide which are in use, so that a change cannot choose its own. */
export async function sourcesFor(repo: Repository, request: Request, policy: Policy): Promise<Source[]> {
  const { base, head, workTree = head, relocation = {}, task } = request;
  const exists = async (path: string): Promise<boolean> =>
    (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
  const own = new MnmSource(await relocatedPlace(relocation, task, exists));
  // A thin clone does not read ahead: each read would be a fetch, so they are made later in one batch.
  if (!repo.upstream) await storeOf(repo).readAhead(base, own, policy);

  if (own.relocated) return [own];
  const tools = policy.source.file.plans ?? ((await repo.entryAt(base, ROOT_FOLDER)) ? [] : await toolsAt(repo, base));
  if (tools.length + policy.planFiles.patterns.length === 0) return [own];
  const { ProseSource } = await import("../plans/prose/source.ts");
  return [own, await ProseSource.on(repo, base, tools, policy.planFiles)];
}

export function linkedSourceFor({ issues }: Policy): LinkedSource | undefined {
  return issues ? async (change) => (await import("../plans/issue/source.ts")).linkedIssues(change) : undefined;
}
