import type { Pattern } from "./paths/pattern.ts";
import type { Contract } from "./contract.ts";
import { criterionFinder } from "./criterion-id.ts";
import type { Criterion } from "./dod.ts";

export interface MappedCriterion {
  criterion: Criterion;
  files: Pattern[];
  verifyOnly: boolean;
}

/** The DoD's criteria in order, each with what the plan says of it. */
export function mapCriteria({ dod, plan }: Contract): MappedCriterion[] {
  const mapped = dod.criteria.map((criterion) => ({
    id: criterion.id,
    criterion,
    files: [] as Pattern[],
    verifyOnly: false,
  }));
  const find = criterionFinder(mapped);
  for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
  for (const { id } of plan?.verifyOnly ?? []) {
    const entry = find(id);
    if (entry) entry.verifyOnly = true;
  }
  return mapped;
}
