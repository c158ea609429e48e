import { findBounds } from "../../engine/ask.ts";
import { type LocalChange, changeSoFar } from "../../engine/local.ts";
import type { Change } from "../../evidence/change.ts";
import { isIgnored } from "../../git/ignored.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";
import { EXIT, type Explanation } from "../../model/finding.ts";
import { type Role, requireRole } from "../../model/policy/roles.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Resolution } from "../../model/resolution.ts";
import { listed } from "../../model/text.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { STANCES, type Stance } from "../../tasks/stance.ts";
import { follow, pathWithin } from "../real-path.ts";
import { statePath } from "../state-path.ts";
import { runCommand } from "./command.ts";
import { conclude } from "./conclude.ts";
import { ContractEdits, findLeftovers } from "./leftovers.ts";
import { needsScope, notesOnContract, notesOnDirt } from "./notes.ts";
import { type PhaseRecord, RunLog } from "./run-log.ts";
import { Snapshots } from "./snapshots.ts";

export interface PhaseRequest extends LocalChange {
  role: string;
  command: readonly string[];
  commit?: boolean;
  report?: string;
  env: NodeJS.ProcessEnv;
}

export interface PhaseResult {
  phase: PhaseRecord;
  logFile: string;
  notes: string[];
  exitCode: number;
  /** The signal that ended the command, where its end is also ours. */
  signal: NodeJS.Signals | null;
}

const EXIT_BY_STATUS: Partial<Record<PhaseRecord["status"], number>> = {
  "failed-role": EXIT.role,
  "failed-scope": EXIT.scope,
};

/** Runs one command in one role, judges what it wrote, and logs it. Nothing is ever reverted. */
export function guardPhase(request: PhaseRequest): Promise<PhaseResult> {
  return withRepository(Repository.open(request.folder), async (repo) => {
    const change = await changeSoFar(repo, request);
    const role = requireRole(change.policy, request.role);
    const log = RunLog.open(request.report ?? statePath(repo.places.gitDir, "run.json"));
    const snapshots = await Snapshots.begin(repo);
    const before = await snapshots.take(repo);
    const edits = new ContractEdits(change, (await repo.git.attempt(["symbolic-ref", "-q", "HEAD"])).stdout.trim());
    const edited = await edits.find(before.tree);
    const asItStands = await resolveFor(change, role, STANCES.phase);
    const leftovers = new Map([...findLeftovers(log.recentPhases(), change, asItStands?.inForce[0]), ...edited]);
    // Otherwise an executor could widen its plan in one phase, fail, and be retried under the wider one.
    const isTampered = asItStands?.amendments.some((amendment) => leftovers.has(amendment.path));
    const stance: Stance = isTampered ? { ...STANCES.phase, follows: "approved" } : STANCES.phase;
    const resolution = isTampered ? await resolveFor(change, role, stance) : asItStands;
    const inForce = resolution?.inForce[0];
    const absence = whyUnfit(change, resolution, [...edited.keys()]);
    const logInTree = pathWithin(requireWorkTree(repo), follow(log.file));
    const notes = absence ? [] : notesOnContract(change, resolution, role);
    const start = { change, inForce, role, leftovers, absence, edits, notes, logInTree, snapshots, before };
    await edits.begin(role);

    const startedAt = new Date().toISOString();
    const env = {
      ...request.env,
      MNM_GATE_ROLE: role.name,
      ...(request.task === undefined ? {} : { MNM_GATE_TASK: request.task }),
    };
    const end = await runCommand(request.command, request.folder, env);
    if (end.fault !== undefined) notes.unshift(`The command could not be started: ${end.fault}`);
    if (logInTree !== undefined && !logInTree.startsWith(".git/") && !(await isIgnored(repo.git, logInTree)))
      notes.push(`git does not ignore the run's log, ${logInTree}, so mnm-gate check will count it as a write.`);
    // A Ctrl-C that ended the command has ended our git too, so the judging gets a new one.
    const judgement = await withRepository(Promise.resolve(new Repository(repo.git, repo.places)), (fresh) =>
      conclude(fresh, start, end, request),
    );

    const { task = null, dodHashes: [digest = null] = [] } = inForce?.contract ?? {};
    const times = { startedAt, endedAt: new Date().toISOString() };
    const program = request.command[0] ?? "";
    const phase = {
      role: role.name,
      task,
      digest,
      program,
      ...times,
      commandStatus: end.status,
      signal: end.signal,
      ...judgement,
    };
    for (const file of await log.append(phase)) notes.push(`The run's log was full, so part of it is now in ${file}`);
    notes.push(...notesOnDirt(change, phase, leftovers, request.commit));

    const isEnforced = change.policy.mode === "enforce";
    const ownExit = phase.status === "error" ? EXIT.error : isEnforced ? EXIT_BY_STATUS[phase.status] : undefined;
    if (!isEnforced && phase.status in EXIT_BY_STATUS)
      notes.push("The policy has mode: report, so this does not block.");
    return {
      phase,
      logFile: log.file,
      notes,
      exitCode: ownExit ?? end.status,
      signal: ownExit === undefined ? end.signal : null,
    };
  });
}

/** A role that writes no product file needs no contract, and a planner may be there to mend a broken one. */
async function resolveFor(change: LoadedChange, role: Role, stance: Stance): Promise<Resolution | undefined> {
  try {
    return (await findBounds(change, stance)).resolution;
  } catch (error) {
    if (needsScope(role) || !(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/** A contract that is not yet frozen has no earlier version to go by, so a rejected edit leaves none that may govern. */
function whyUnfit(
  { layout }: Change,
  resolution: Resolution | undefined,
  edited: readonly string[],
): Explanation | undefined {
  const { contract } = resolution?.inForce[0] ?? {};
  const isOwn = (path: string): boolean =>
    contract
      ? [contract.dod.path, contract.planPath, contract.anchorsPath].includes(path)
      : layout.partOf(path) !== undefined;
  const unfit = edited.filter(
    (path) => isOwn(path) && !resolution?.amendments.some((one) => one.path === path && one.status === "refused"),
  );
  if (unfit.length === 0) return undefined;
  const message = `No contract is in force: ${listed(unfit)} changed in a phase whose role may not write it.`;
  return { message, fix: "Restore it, or write it anew in a planner's phase." };
}
