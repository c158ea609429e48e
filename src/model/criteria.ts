import type { Contract } from "./contract.ts";
import type { Criterion } from "./dod.ts";
import type { Pattern } from "./paths/pattern.ts";

export const CRITERION_STATUSES = [
  "touched", // one of its files is in the net change
  "delivered", // an earlier change wrote to one of its files
  "verify-only", // the plan says that it needs no change
  "pending", // outside the slice that this change declares
  "planned", // the change is plan-only, so the work has not started
  "unchecked", // there is no plan to map it to files
  "unmapped",
  "missing",
  "untouched",
] as const;
export type CriterionStatus = (typeof CRITERION_STATUSES)[number];

const BETWEEN_NUMBERS = /(?<=\d)[^\p{L}\d]+(?=\d)/gu;
const PUNCTUATION = /[^\p{L}\d\0]+/gu;
const LETTERS_BEFORE_NUMBER = /^\p{L}+(?=[\d.]+$)/u;

/** The form in which ids are compared: `AC-1`, `ac1` and `AC-001` share one, and `1.11` and `11.1` do not. */
export function criterionKey(id: string): string {
  if (/^[A-Z]*[1-9]\d*$/.test(id)) return id;
  return id
    .normalize("NFC")
    .toUpperCase()
    .replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, ""))
    .replace(BETWEEN_NUMBERS, "\0")
    .replace(PUNCTUATION, "")
    .replaceAll("\0", ".");
}

/** Finds a criterion by any spelling of its id. A plan may put letters before an id that is only a number. */
export function criterionFinder<T extends { id: string }>(criteria: readonly T[]): (name: string) => T | undefined {
  const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
  return (name) => {
    const key = criterionKey(name);
    return byKey.get(key) ?? byKey.get(key.replace(LETTERS_BEFORE_NUMBER, ""));
  };
}

export function labelOf({ id, label = id }: Criterion): string {
  return label;
}

export interface MappedCriterion {
  criterion: Criterion;
  files: Pattern[];
  verifyOnly: boolean;
}

/** The contract's criteria in order, each with what the plan says of it. */
export function mapCriteria({ criteria, plan }: Contract): MappedCriterion[] {
  const mapped = criteria.map((criterion) => ({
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
