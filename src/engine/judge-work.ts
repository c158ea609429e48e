// How an agent's unfinished work is put to the judge: when it stops, and when a phase of `run` ends.
import { uncommittedWrites } from "../change/commits.ts";
import { MODE, type Write } from "../model/files.ts";
import { requiresContract } from "../model/policy/governance.ts";
import type { Role } from "../model/policy/roles.ts";
import type { Resolution } from "../model/resolution.ts";
import type { LoadedChange } from "../plans/source.ts";
import { contractMissing } from "../rules/contract-missing.ts";
import { outOfScope } from "../rules/out-of-scope.ts";
import { levelOf } from "../rules/rule.ts";
import { concernsTask } from "../tasks/choose.ts";
import { admitsMost } from "../tasks/fit.ts";
import { resolveToNone } from "../tasks/resolve.ts";
import { STANCES } from "../tasks/stance.ts";
import { judge } from "./judge.ts";
import type { Question } from "./judge-write.ts";
import type { Finding } from "./report.ts";

/**
 * What the working tree holds that the check would object to. Unfinished criteria are left out, since an agent stops
 * at the end of every turn. `isHeld` says whether a task or a role holds the agent.
 */
export async function judgeStop(
  change: LoadedChange,
  role: Role | undefined,
  holdsWholeSession: boolean,
): Promise<{ findings: Finding[]; isHeld: boolean }> {
  const { net, policy } = change;
  // A subagent shares the working tree with others, so uncommitted files are blamed only on a role that covers the
  // whole session.
  const own = new Map((holdsWholeSession ? uncommittedWrites(change) : []).map((write) => [write.path, write]));
  const writes = [...new Map([...own, ...net]).values()].map(({ path, kind, oldMode }): Question => {
    // A test author's files need not be in the plan's allowlist.
    const isInRole = own.has(path) || (kind === "test" && role === policy.roles.testAuthor);
    return {
      path,
      kind,
      isNew: oldMode === MODE.absent,
      role: isInRole ? role : undefined,
      isTakenBack: !net.has(path),
    };
  });
  const { findings, facts } = await judge(change, STANCES.stop, { writes, isHeld: role !== undefined });
  return { findings, isHeld: role !== undefined || (!facts.planOnly && facts.contracts.length > 0) };
}

/** A file that a phase wrote. If `isTakenBack`, the file is as the base has it, so only the role is checked. */
export type PhaseWrite = Write & Pick<Question, "isTakenBack">;

/** Holds a phase's writes to its role, and to the tasks that were in force when the phase began. */
export async function judgePhase(
  change: LoadedChange,
  atStart: Pick<Resolution, "inForce" | "absence">,
  role: Role,
  writes: readonly PhaseWrite[],
): Promise<Finding[]> {
  const paths = writes.map(({ path }) => path);
  const resolution = { ...(await resolveToNone(change, STANCES.phase, paths)), ...atStart };
  if (!requiresContract(change.policy) && !(await concernsTask(change))) {
    const work = [...change.net.keys(), ...paths];
    resolution.inForce = resolution.inForce.filter(({ contract }) => admitsMost(change, contract, work));
  }
  // Even if contracts are optional, a phase must not escape its task's scope by removing the contract.
  const rules = { ...change.policy.rules, [contractMissing.id]: levelOf(outOfScope, change.policy) };
  const questions = writes.map(({ path, kind, oldMode, isTakenBack }): Question => {
    return { path, kind, role, isTakenBack, isNew: (change.net.get(path)?.oldMode ?? oldMode) === MODE.absent };
  });
  const strict = { ...change, policy: { ...change.policy, rules } };
  return (await judge(strict, STANCES.phase, { writes: questions, resolution })).findings;
}
