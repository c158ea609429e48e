// What the hook needs the whole gate for. It is loaded only when the memo cannot answer.
import { posix } from "node:path";
import { findBounds, isNewFile } from "../../engine/ask.ts";
import { applyRules } from "../../engine/findings.ts";
import { resolveChange } from "../../engine/frameworks.ts";
import { NO_TASK, boundsOf, findingsOf, judgeWrite } from "../../engine/judge-write.ts";
import { changeSoFar, withChange } from "../../engine/local.ts";
import type { Finding } from "../../engine/report.ts";
import { uncommittedWrites } from "../../evidence/change.ts";
import { factsOf } from "../../evidence/facts.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { filterAsync } from "../../model/collections.ts";
import { MODE, isProduct } from "../../model/files.ts";
import { isLockfile } from "../../model/paths/lockfiles.ts";
import { Refusal } from "../../model/refusal.ts";
import { RULES } from "../../rules/all.ts";
import { roleViolation } from "../../rules/role-violation.ts";
import { mnmSource } from "../../sources/mnm/source.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { anchoredOnBase } from "../../tasks/pinned-tests.ts";
import { isPlanOnly } from "../../tasks/resolve.ts";
import { STANCES } from "../../tasks/stance.ts";
import type { Memo } from "./memo.ts";
import type { Call } from "./payload.ts";
import { type HookSettings, roleOf } from "./settings.ts";
import { untold } from "./told.ts";
import type { HookBounds } from "./write-check.ts";

const NOT_AT_STOP = RULES.filter(({ atStop }) => !atStop);
/** Faked work is worth hearing of even where the policy only warns. */
const WARNS_AT_STOP = new Set(["test-weakened", "check-altered", "criterion-hollow"]);

/** What holds a write to these files. It goes into the memo where it follows from commits alone. */
export function findHookBounds(files: readonly string[], settings: HookSettings, memo?: Memo): Promise<HookBounds> {
  return withRepository(Repository.open(settings.folder), async (repo) => {
    // A snapshot reads the whole working tree, which one edit should not wait for unless the answer depends on it.
    let needsWorkTree = files.some(isLockfile) || (await hasUncommittedContract(repo, settings));
    let change = await changeSoFar(repo, { ...settings, head: needsWorkTree ? undefined : "HEAD" });
    // A planning tool's plan is seldom committed before the work.
    if (!needsWorkTree && change.layout.frameworks.length > 0) {
      needsWorkTree = true;
      change = await changeSoFar(repo, settings);
    }
    const { policy, layout } = change;
    try {
      const { bounds, resolution } = await boundsAtHand(change, files);
      const anchored = await change.askTasks(({ tasks }) => [...anchoredOnBase(tasks).keys()]);
      if (!needsWorkTree) memo?.keep(layout, resolution.inForce, anchored);
      return {
        ...bounds,
        existing: new Set(await filterAsync(files, async (file) => !(await isNewFile(change, file)))),
      };
    } catch (error) {
      // Only product files need a contract, so a broken one never keeps anyone from mending it.
      const needsContract = policy.mode === "enforce" && files.some((file) => isProduct(layout.kindOf(file)));
      if (needsContract || !(error instanceof Refusal)) throw error;
      return boundsOf(change, NO_TASK, files);
    }
  });
}

/**
 * What the working tree holds that an edit hook would have denied, as a shell can write it.
 * Unfinished criteria are left to `check`, since an agent stops at the end of every turn.
 */
export function checkStop(call: Call, settings: HookSettings): Promise<Finding[]> {
  return withChange(settings, async (change) => {
    const { policy, net } = change;
    const role = roleOf(call, settings, policy);
    if (policy.mode === "report" || net.size === 0) return [];
    const planOnly = await change.askTasks(isPlanOnly);
    const { bounds, resolution } = planOnly ? { bounds: boundsOf(change, NO_TASK, []) } : await boundsAtHand(change);

    // A subagent shares the working tree with others, so only a role that holds the whole session is blamed for it.
    const ownWrites = settings.role === undefined ? [] : uncommittedWrites(change);
    const findings = ownWrites.flatMap((write) =>
      findingsOf(judgeWrite(bounds, { ...write, isNew: false, role }, [roleViolation]), policy, role),
    );
    for (const { path, kind, oldMode } of !planOnly && (bounds.task ?? role) ? net.values() : []) {
      // The plan's allowlist does not hold a test author's files.
      const asRole = kind === "test" && role === policy.roles.testAuthor ? role : undefined;
      const question = { path, kind, isNew: oldMode === MODE.absent, role: asRole };
      findings.push(...findingsOf(judgeWrite(bounds, question, NOT_AT_STOP), policy));
    }

    // As the check will see it, so that an amendment which the hook follows is still reported.
    const asChecked =
      planOnly || bounds.task
        ? await resolveChange(change, STANCES.change).catch((error: unknown) => {
            if (error instanceof Refusal) return undefined;
            throw error;
          })
        : undefined;
    const judged = asChecked ?? resolution;
    const rules = RULES.filter(({ atStop }) => atStop);
    if (judged) findings.push(...(await applyRules(rules, change, factsOf(change, judged))).findings);
    const warnings = findings.filter(({ rule, severity }) => severity === "warning" && WARNS_AT_STOP.has(rule));
    return [...findings.filter(({ severity }) => severity === "error"), ...untold(warnings, change.repo.places.gitDir)];
  });
}

async function boundsAtHand(change: LoadedChange, files?: readonly string[]): ReturnType<typeof findBounds> {
  try {
    return await findBounds(change, STANCES.write, files);
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule !== "task-ambiguous") throw error;
    const fix = `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`;
    throw new Refusal(error.rule, error.message, fix);
  }
}

async function hasUncommittedContract(repo: Repository, { dod, plan, spec }: HookSettings): Promise<boolean> {
  const named = [dod, plan, spec].flatMap((file) => file ?? []);
  const folders = mnmSource.folders.map((folder) => (folder.endsWith("*") ? posix.dirname(folder) : folder));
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
  return head === undefined || paths.some((path) => !mnmSource.kindOf?.(path));
}
