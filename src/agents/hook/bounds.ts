import { posix } from "node:path";
import { findBounds, isNewFile } from "../../engine/bounds.ts";
import { boundsOf } from "../../engine/judge-write.ts";
import { planPlacesOf, rememberableBounds } from "../../engine/rememberable.ts";
import { findOwnIgnores } from "../../git/ignored.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { filterAsync } from "../../model/collections.ts";
import { isProduct } from "../../model/files.ts";
import { isLockfile } from "../../model/paths/lockfiles.ts";
import { Refusal } from "../../model/refusal.ts";
import { NO_TASK, type Resolution } from "../../model/resolution.ts";
import { USUAL_FOLDERS, isTraceFile } from "../../plans/mnm/paths.ts";
import { type LoadedChange, readsOtherPlans } from "../../plans/source.ts";
import type { Doubt } from "./doubt.ts";
import type { Memo } from "./memo.ts";
import type { HookSettings } from "./settings.ts";
import { withChangeAtHand } from "./thin-clone.ts";
import { watchedPlaces } from "./watched.ts";
import type { HookBounds } from "./write-check.ts";

/** The restrictions on a write to these files. They are cached in the memo if they depend only on commits and plans. */
export function findHookBounds(files: readonly string[], settings: HookSettings, memo?: Memo): Promise<HookBounds> {
  return withRepository(Repository.open(settings.folder), async (repo) => {
    // A snapshot reads the whole working tree, which one edit should not wait for unless the answer depends on it.
    const needsWorkTree = files.some(isLockfile) || (await hasUncommittedContract(repo, settings));
    const fromCommits = needsWorkTree
      ? undefined
      : await withChangeAtHand(repo, { ...settings, head: "HEAD" }, async (change, doubt) =>
          // With a planning tool in use the working tree is needed, since such plans are seldom committed before the
          // work.
          readsOtherPlans(change) ? undefined : boundsIn(change, files, doubt, memo),
        );
    const kept = needsWorkTree ? undefined : memo;
    return fromCommits ?? withChangeAtHand(repo, settings, (change, doubt) => boundsIn(change, files, doubt, kept));
  });
}

async function boundsIn(
  change: LoadedChange,
  files: readonly string[],
  doubt?: Doubt,
  memo?: Memo,
): Promise<HookBounds> {
  const { policy, layout } = change;
  try {
    const { bounds, resolution } = await boundsAtHand(change, files);
    if (memo) await keepIn(memo, change, resolution, doubt);
    const existing = new Set(await filterAsync(files, async (file) => !(await isNewFile(change, file))));
    return { ...bounds, existing, doubt };
  } catch (error) {
    // Only product files need a contract, so a broken contract never stops anyone from fixing it.
    const needsContract = policy.mode === "enforce" && files.some((file) => isProduct(layout.kindOf(file)));
    if (needsContract || !(error instanceof Refusal)) throw error;
    return { ...boundsOf(change, NO_TASK, files), hasBrokenTask: true };
  }
}

async function keepIn(memo: Memo, change: LoadedChange, found: Resolution, doubt?: Doubt): Promise<void> {
  const { repo } = change;
  const places = await planPlacesOf(change);
  const watched = places && watchedPlaces(repo, places);
  if (!watched) return;
  // This write may have brought a further plan into force. That must not be cached, since it may not apply to later
  // writes.
  const resolution = readsOtherPlans(change) ? (await boundsAtHand(change)).resolution : found;
  memo.keep(await rememberableBounds(change, resolution), await findOwnIgnores(repo.git), watched, doubt);
}

export function boundsAtHand(change: LoadedChange, files?: readonly string[]): ReturnType<typeof findBounds> {
  return findBounds(change, "write", files).catch(withAdviceOnNaming);
}

/** An agent cannot pass a flag to its hook, so it is told the ways that it has to name its task. */
export function withAdviceOnNaming(error: unknown): never {
  if (!(error instanceof Refusal) || error.rule !== "task-ambiguous") throw error;
  const fix = `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`;
  throw new Refusal(error.rule, error.message, fix);
}

async function hasUncommittedContract(repo: Repository, { dod, plan, spec }: HookSettings): Promise<boolean> {
  const named = [dod, plan, spec].flatMap((file) => file ?? []);
  const folders = USUAL_FOLDERS.map((folder) => (folder.endsWith("*") ? posix.dirname(folder) : folder));
  const [dirt, head] = await Promise.all([
    repo.git.output([
      "status",
      "--porcelain",
      "-z",
      "--no-renames",
      "--untracked-files=all",
      "--",
      ...folders,
      ...named,
    ]),
    repo.findCommit("HEAD"),
  ]);
  const paths = dirt
    .split("\0")
    .slice(0, -1)
    .map((entry) => entry.slice("XY ".length));
  return head === undefined || paths.some((path) => !isTraceFile(path));
}
