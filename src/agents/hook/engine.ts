// What the hook needs the whole gate for. It is loaded only when the memo cannot answer.
import { filterAsync } from "../../model/collections.ts";
import type { Finding } from "../../model/finding.ts";
import { Refusal } from "../../model/refusal.ts";
import { PARTS, PART_NAMES, ROOT_FOLDER, TASKS_FOLDER, isProduct } from "../../sources/mnm/layout.ts";
import { sceneSoFar, withScene } from "../../engine/governing.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { isLockfile } from "../../rules/lockfiles.ts";
import { findGoverningAtHand } from "./at-hand.ts";
import type { Memo } from "./memo.ts";
import type { Call } from "./payload.ts";
import { type HookSettings, roleOf } from "./settings.ts";
import { checkWorkTree } from "./stop-check.ts";
import type { Ground } from "./write-check.ts";

/** What holds a write to these files. It goes into the memo where it follows from commits alone. */
export function findGround(files: readonly string[], settings: HookSettings, memo?: Memo): Promise<Ground> {
  return withRepository(Repository.open(settings.folder), async (repo) => {
    // A snapshot reads the whole working tree, which one edit should not wait for unless the answer depends on it.
    const needsWorkTree = files.some(isLockfile) || (await hasUncommittedContract(repo, settings));
    const scene = await sceneSoFar(repo, { ...settings, head: needsWorkTree ? undefined : "HEAD" });
    const { policy, layout, net, span } = scene;
    try {
      const { scope } = await findGoverningAtHand(scene);
      if (!needsWorkTree) memo?.keep({ policy, layout, scope });
      const existing = await filterAsync(files, async (file) => (await repo.entryAt(span.origin, file)) !== undefined);
      return { policy, layout, scope: scope?.along([...net.keys(), ...files]), existing: new Set(existing) };
    } catch (error) {
      // Only product files need a contract, so a broken one never keeps anyone from mending it.
      const needsContract = policy.mode === "enforce" && files.some((file) => isProduct(layout.kindOf(file)));
      if (needsContract || !(error instanceof Refusal)) throw error;
      return { policy, layout };
    }
  });
}

/** A subagent shares the working tree with others, so only a role that holds the whole session is blamed for it. */
export function checkStop(call: Call, settings: HookSettings): Promise<Finding[]> {
  return withScene(settings, async (scene) => {
    const role = roleOf(call, settings, scene.policy);
    const findings = scene.policy.mode === "report" ? [] : await checkWorkTree(scene, role);
    return settings.role === undefined ? findings.filter(({ rule }) => rule !== "role-violation") : findings;
  });
}

async function hasUncommittedContract(repo: Repository, { dod, plan, spec }: HookSettings): Promise<boolean> {
  const contractFiles = [
    ...PARTS.map((part) => `${ROOT_FOLDER}/${PART_NAMES[part]}`),
    TASKS_FOLDER,
    ...[dod, plan, spec].flatMap((file) => file ?? []),
  ];
  const [dirt, head] = await Promise.all([
    repo.git.output(["status", "--porcelain", "--untracked-files=all", "--", ...contractFiles]),
    repo.findCommit("HEAD"),
  ]);
  return dirt !== "" || head === undefined;
}
