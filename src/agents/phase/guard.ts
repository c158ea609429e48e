import fs from "node:fs";
import path from "node:path";
import { Refusal, messageOf } from "../../model/refusal.ts";
import { type Governing, findGoverning, sceneSoFar } from "../../engine/governing.ts";
import type { LocalChange } from "../../engine/local.ts";
import type { Scene } from "../../engine/scene.ts";
import { EXIT } from "../../engine/verdict.ts";
import { isIgnored } from "../../git/ignored.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";
import { type Role, requireRole } from "../../model/policy/roles.ts";
import { follow, pathWithin } from "../real-path.ts";
import { statePath } from "../state-path.ts";
import { runCommand } from "./command.ts";
import { conclude } from "./conclude.ts";
import { findLeftovers } from "./leftovers.ts";
import { needsScope, notesOnContract, notesOnDirt } from "./notes.ts";
import { type PhaseRecord, type RunLog, appendPhase, runLogAt } from "./run-log.ts";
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
    const log = openLog(request.report ?? statePath(repo.places.gitDir, "run.json"));
    const asItStands = await governingFor(scene, role, true);
    const leftovers = findLeftovers(log.read().phases, asItStands);
    // Otherwise an executor could widen its plan in one phase, fail, and be retried under the wider one.
    const isTampered = asItStands.inForce?.amendments.some((amendment) => leftovers.has(amendment.path));
    const governing = isTampered ? await governingFor(scene, role, false) : asItStands;
    const logInTree = pathWithin(requireWorkTree(repo), follow(log.file));
    const snapshots = await Snapshots.begin(repo);
    const start = { governing, role, leftovers, logInTree, snapshots, before: await snapshots.take(repo) };

    const startedAt = new Date().toISOString();
    const env = {
      ...request.env,
      MNM_GATE_ROLE: role.name,
      ...(request.task === undefined ? {} : { MNM_GATE_TASK: request.task }),
    };
    const end = await runCommand(request.command, request.folder, env);
    const notes = [
      ...(end.fault === undefined ? [] : [`The command could not be started: ${end.fault}`]),
      ...notesOnContract(governing, role),
    ];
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
    await appendPhase(log, phase);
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

/** Tried before the command runs, so that a phase is never lost to a log that cannot take it. */
function openLog(file: string): RunLog {
  const log = runLogAt(path.resolve(file));
  log.read();
  try {
    fs.mkdirSync(path.dirname(log.file), { recursive: true });
    fs.accessSync(path.dirname(log.file), fs.constants.W_OK);
  } catch (error) {
    throw new Refusal(
      "evidence-incomplete",
      `The run log cannot be written: ${messageOf(error)}`,
      "Name another with --report.",
      { path: file },
    );
  }
  return log;
}
