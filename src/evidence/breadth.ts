import type { OpenChange } from "../change/change.ts";
import { filterAsync } from "../model/collections.ts";
import { MODE, isProduct } from "../model/files.ts";
import { isWrittenByInit } from "../model/policy/adoption.ts";
import { isGrant } from "../model/write-scope.ts";
import type { Facts, ScopedTask } from "./facts.ts";

const MOST_ASKED = 500;

/** The tasks whose scope admits every product file that the base branch has. */
export function findAllAdmitting(change: OpenChange, { contracts }: Facts): Promise<ScopedTask[]> {
  // A list of single files always excludes new ones, however small the repository is, so it is never too broad.
  const withFolders = contracts.filter(
    ({ contract: { scope } }) =>
      scope.strictness === "exact" &&
      [...scope.allowlist, ...scope.generated].some(({ alternatives }) =>
        alternatives.some((one) => one.wild || one.folder),
      ),
  );
  return filterAsync(withFolders, (task) => admitsAll(change, task));
}

/** How many of these files a scope admits. In a large repository it is estimated from evenly spaced files. */
export function shareAdmitted(files: readonly string[], { scope }: ScopedTask): { files: number; of: number } {
  const asked = Math.min(files.length, MOST_ASKED);
  let admitted = 0;
  for (let index = 0; index < asked; index++) {
    const path = files[Math.floor(((index + 0.5) * files.length) / asked)] ?? "";
    admitted += Number(isGrant(scope.admissionOf(path, false)));
  }
  return { files: Math.round((admitted * files.length) / asked), of: files.length };
}

/** Walks the tree from its root, since nearly every scope excludes some file there, which ends the walk early. */
async function admitsAll({ repo, span, layout, policy }: OpenChange, { scope }: ScopedTask): Promise<boolean> {
  const folders = [{ prefix: "", oid: span.base }];
  let admitted = 0;
  for (const { prefix, oid } of folders) {
    for (const [name, entry] of await repo.readTree(oid)) {
      const path = prefix + name;
      if (entry.mode === MODE.folder) folders.push({ prefix: `${path}/`, oid: entry.oid });
      else if (!isProduct(layout.kindOf(path)) || policy.protected.matches(path) || isWrittenByInit(path)) continue;
      else if (isGrant(scope.admissionOf(path, false))) admitted++;
      else return false;
    }
  }
  return admitted > 0;
}
