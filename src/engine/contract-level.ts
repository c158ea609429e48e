import type { Repository } from "../git/repository.ts";
import { filterAsync } from "../model/collections.ts";
import { type Policy, buildPolicy } from "../model/policy/policy.ts";
import { ROOT_FOLDER } from "../plans/mnm/paths.ts";
import type { Source } from "../plans/source.ts";

/**
 * Teams that plan with another tool plan their features, and not every fix. So where their policy does not say
 * otherwise, a missing contract is a notice. The level is written into the policy, where every rule finds it.
 */
export async function withContractLevel(
  repo: Repository,
  base: string,
  policy: Policy,
  sources: readonly Source[],
): Promise<Policy> {
  const { file } = policy.source;
  const others = sources.filter((source) => source.hasPlanAt !== undefined);
  if (others.length === 0 || policy.rules["contract-missing"] || (await repo.entryAt(base, ROOT_FOLDER))) return policy;
  const isListed = [file.plans, file["plan-files"]].some((list = []) => list.length > 0);
  const hasPlan = async (source: Source): Promise<boolean> => (await source.hasPlanAt?.(repo, base)) ?? false;
  if (!isListed && (await filterAsync(others, hasPlan)).length === 0) return policy;
  const rules = { ...file.rules, "contract-missing": "notice" } as const;
  return { ...buildPolicy({ ...policy.source, file: { ...file, rules } }), notes: policy.notes };
}
