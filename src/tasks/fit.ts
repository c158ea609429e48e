// Where contracts are optional, a change that names no task may have nothing to do with the tasks that are live.
import type { Change } from "../change/change.ts";
import { unique } from "../model/collections.ts";
import type { Contract } from "../model/contract.ts";
import { isProduct } from "../model/files.ts";
import { requiresContract } from "../model/policy/governance.ts";
import { Refusal } from "../model/refusal.ts";
import { WriteScope } from "../model/write-scope.ts";
import type { Catalogue, Task } from "../plans/source.ts";
import type { Stance } from "./stance.ts";

/** Whether a task may bind a change that does not name it. `work` are the product files and tests that are written. */
export async function fitsUnnamed(
  change: Change,
  stance: Stance,
  { catalogue, task }: { catalogue: Catalogue; task: Task },
  work: readonly string[],
): Promise<boolean> {
  if (requiresContract(change.policy)) return true;
  if (!stance.bindsByScope) return false;
  try {
    const revisions = await catalogue.revisionsOf(task, { outset: change.outset, planOnly: false });
    const contract = revisions.read((part) => part.base ?? part.latest);
    return contract !== undefined && admitsMost(change, contract, work);
  } catch (error) {
    // A fault in somebody else's contract must not stop a change that needs none.
    if (error instanceof Refusal && error.rule === "contract-malformed") return false;
    throw error;
  }
}

/** Whether the scope lists more than half of the files. Before any work is done, every task fits. */
export function admitsMost({ policy, layout }: Change, contract: Contract, paths: readonly string[]): boolean {
  const work = unique(paths).filter((path) => isProduct(layout.kindOf(path)));
  const scope = new WriteScope(contract, { policy, changed: work });
  const admissions = work.map((path) => ({ kind: layout.kindOf(path), admission: scope.admissionOf(path, false) }));
  // Most tasks allow tests, generated files and lockfiles, so those say little about which task the work is for.
  const telling = admissions.filter(({ admission }) => admission !== "generated" && admission !== "lockfile");
  const code = telling.filter(({ kind }) => kind === "product");
  const counted = code.length > 0 ? code : telling;
  const admitted = counted.filter(({ admission }) => admission === "listed" || admission === "anchored-test");
  return work.length === 0 || admitted.length > counted.length / 2;
}
