import { Refusal } from "../../model/refusal.ts";
import { listed } from "../../model/text.ts";
import { type Governing, findGoverning, sceneSoFar } from "../../engine/governing.ts";
import type { LocalChange } from "../../engine/local.ts";
import type { Scene } from "../../engine/scene.ts";
import { EXIT } from "../../engine/verdict.ts";
import { isIgnored } from "../../git/ignored.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";
import { type Role, requireRole } from "../../model/policy/roles.ts";
import type { Explanation } from "../../rules/scope-wording.ts";
import { contractFolderOf } from "../../sources/mnm/layout.ts";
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
    const scene = await sceneSoFar(repo, request);
    const role = requireRole(scene.policy, request.role);
    const log = RunLog.open(request.report ?? statePath(repo.places.gitDir, "run.json"));
    const snapshots = await Snapshots.begin(repo);
    const before = await snapshots.take(repo);
    const edits = new ContractEdits(scene, (await repo.git.attempt(["symbolic-ref", "-q", "HEAD"])).stdout.trim());
    const edited = await edits.find(before.tree);
    const asItStands = await governingFor(scene, role, true);
    const leftovers = new Map([...findLeftovers(log.recentPhases(), asItStands), ...edited]);
    // Otherwise an executor could widen its plan in one phase, fail, and be retried under the wider one.
    const isTampered = asItStands.inForce?.amendments.some((amendment) => leftovers.has(amendment.path));
    const governing = isTampered ? await governingFor(scene, role, false) : asItStands;
    const absence = whyUnfit(governing, [...edited.keys()]);
    const logInTree = pathWithin(requireWorkTree(repo), follow(log.file));
    const notes = absence ? [] : notesOnContract(governing, role);
    const start = { governing, role, leftovers, absence, edits, notes, logInTree, snapshots, before };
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

    const { task = null, dodHashes: [digest = null] = [] } = governing.scope?.contract ?? {};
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
    notes.push(...notesOnDirt(governing, phase, leftovers, request.commit));

    const isEnforced = scene.policy.mode === "enforce";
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
async function governingFor(scene: Scene, role: Role, followsAmendments: boolean): Promise<Governing> {
  const { policy, layout } = scene;
  try {
    return await findGoverning(scene, followsAmendments);
  } catch (error) {
    if (needsScope(role) || !(error instanceof Refusal)) throw error;
    return { scene, policy, layout };
  }
}

/** A contract that is not yet frozen has no earlier version to go by, so a rejected edit leaves none that may govern. */
function whyUnfit({ scope, inForce }: Governing, edited: readonly string[]): Explanation | undefined {
  const { dod, planPath, anchorsPath } = scope?.contract ?? {};
  const unfit = edited.filter(
    (path) =>
      (scope ? [dod?.path, planPath, anchorsPath].includes(path) : contractFolderOf(path) !== undefined) &&
      !inForce?.amendments.some((amendment) => amendment.path === path && amendment.standing === "refused"),
  );
  if (unfit.length === 0) return undefined;
  const message = `No contract is in force: ${listed(unfit)} changed in a phase whose role may not write it.`;
  return { message, fix: "Restore it, or write it anew in a planner's phase." };
}
