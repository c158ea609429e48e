import fs from "node:fs";
import path from "node:path";
import { Refusal, asRefusal, messageOf } from "../../base/refusal.ts";
import { listed } from "../../base/text.ts";
import { type Governing, findGoverning, sceneSoFar } from "../../gate/governing.ts";
import type { LocalChange } from "../../gate/local.ts";
import { type Scene, uncommittedWrites } from "../../gate/scene.ts";
import { EXIT, exitCodeForFindings } from "../../gate/verdict.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { type Role, requireRole } from "../../policy/roles.ts";
import { statePath } from "../state-path.ts";
import { type CommandEnd, runCommand } from "./command.ts";
import { commitPaths } from "./commit.ts";
import { judgePhase } from "./judge-phase.ts";
import { type PhaseRecord, type RunLog, appendPhase, runLogAt } from "./run-log.ts";
import { type Snapshot, Snapshots } from "./snapshots.ts";
import { findPhaseWrites } from "./writes.ts";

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

interface Start {
  governing: Governing;
  role: Role;
  snapshots: Snapshots;
  before: Snapshot;
}

type Judgement = Pick<PhaseRecord, "status" | "writes" | "commits" | "findings">;

const EXIT_BY_STATUS: Partial<Record<PhaseRecord["status"], number>> = {
  "failed-role": EXIT.role,
  "failed-scope": EXIT.scope,
};

/** Runs one command in one role, judges what it wrote, and logs it. Nothing is ever reverted. */
export function guardPhase(request: PhaseRequest): Promise<PhaseResult> {
  return withRepository(Repository.open(request.folder), async (repo) => {
    const scene = await sceneSoFar(repo, request);
    const role = requireRole(scene.policy, request.role);
    const governing = await governingFor(scene, role);
    const log = openLog(request.report ?? statePath(repo.places.gitDir, "run.json"));
    const snapshots = await Snapshots.begin(repo);
    const start = { governing, role, snapshots, before: await snapshots.take(repo) };

    const startedAt = new Date().toISOString();
    const env = {
      ...request.env,
      MNM_GATE_ROLE: role.name,
      ...(request.task === undefined ? {} : { MNM_GATE_TASK: request.task }),
    };
    const end = await runCommand(request.command, request.folder, env);
    const notes = [
      ...(end.fault === undefined ? [] : [`The command could not be started: ${end.fault}`]),
      ...notesOn(governing, role),
    ];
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
async function governingFor(scene: Scene, role: Role): Promise<Governing> {
  const { policy, layout } = scene;
  try {
    return await findGoverning(scene, true);
  } catch (error) {
    if (needsScope(role) || !(error instanceof Refusal)) throw error;
    return { scene, policy, layout };
  }
}

function needsScope({ powers, allow }: Role): boolean {
  return powers.kinds.includes("test") || allow.patterns.length > 0;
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

function notesOn({ scene, scope, absence }: Governing, role: Role): string[] {
  if (!needsScope(role)) return [];
  if (!scope) return [`Only the role was checked. ${absence?.message ?? ""}`];
  const pending = uncommittedWrites(scene)
    .map((write) => write.path)
    .filter((file) => [scope.contract.dod.path, scope.contract.planPath].includes(file));
  return pending.length > 0
    ? [`Not committed: ${listed(pending)}. The pull request's check needs the contract committed before the work.`]
    : [];
}

async function conclude(
  repo: Repository,
  { governing, role, snapshots, before }: Start,
  end: CommandEnd,
  request: PhaseRequest,
): Promise<Judgement> {
  const judgement: Judgement = { status: "error", writes: [], commits: [], findings: [] };
  try {
    const after = await snapshots.take(repo);
    const writes = await findPhaseWrites(repo, governing.scene.span, before, after);
    judgement.writes = writes.lasting.map((write) => write.path);
    judgement.commits = writes.commits;
    judgement.findings = await judgePhase(repo, governing, role, before, writes);

    const code = exitCodeForFindings(judgement.findings);
    const status =
      code === EXIT.role
        ? "failed-role"
        : code !== EXIT.pass
          ? "failed-scope"
          : end.status === 0
            ? "ok"
            : "failed-command";
    if (request.commit && status === "ok" && writes.uncommitted.length > 0) {
      judgement.commits.push(
        await commitPaths(repo, after.head, writes.uncommitted, commitMessage(governing, role, request.task)),
      );
    }
    return { ...judgement, status };
  } catch (error) {
    return { ...judgement, findings: [...judgement.findings, asRefusal(error).toFinding()] };
  }
}

function commitMessage({ scope }: Governing, role: Role, namedTask?: string): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const subject = scope ? `${oneLine(scope.contract.task)}: ${role.name} phase` : `Run the ${role.name} phase`;
  return `${subject}\n\nMnm-Role: ${role.name}\n${namedTask === undefined ? "" : `Mnm-Task: ${oneLine(namedTask)}\n`}`;
}
