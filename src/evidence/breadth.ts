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

/** It uses the list of files that the report's share needs too, so that git lists the repository only once. */
async function admitsAll({ repo, span, layout, policy, net }: OpenChange, { scope }: ScopedTask): Promise<boolean> {
  const needsScope = (path: string): boolean =>
    isProduct(layout.kindOf(path)) && !policy.protected.matches(path) && !isWrittenByInit(path);
  const kept = (await repo.listFiles(span.result, "")).filter((path) => net.get(path)?.oldMode !== MODE.absent);
  const deleted = [...net.values()].filter(({ newMode }) => newMode === MODE.absent).map(({ path }) => path);
  const onBase = kept.concat(deleted);
  return (
    onBase.every((path) => isGrant(scope.admissionOf(path, false)) || !needsScope(path)) && onBase.some(needsScope)
  );
}
