import { exitCodeForFindings } from "../../engine/verdict.ts";
import type { Repository } from "../../git/repository.ts";
import { EXIT } from "../../model/finding.ts";
import type { Role } from "../../model/policy/roles.ts";
import { asRefusal } from "../../model/refusal.ts";
import type { InForce } from "../../model/resolution.ts";
import type { CommandEnd } from "./command.ts";
import { commitPaths } from "./commit.ts";
import { baseAfterPhase } from "./from-base.ts";
import { type PhaseStart, judgePhase } from "./judge-phase.ts";
import type { ContractEdits } from "./leftovers.ts";
import type { PhaseRecord } from "./run-log.ts";
import type { Snapshots } from "./snapshots.ts";
import { findPhaseWrites, hasMoved } from "./writes.ts";

interface Start extends PhaseStart {
  snapshots: Snapshots;
  /** The run's log, where it is in the working tree. Another phase may add to it meanwhile. */
  logInTree?: string;
  edits: ContractEdits;
  notes: string[];
}

type Judgement = Pick<PhaseRecord, "status" | "writes" | "rejected" | "commits" | "findings">;

/** Judges the phase that has just ended, and commits it if that was asked for and it is clean. */
export async function conclude(
  repo: Repository,
  start: Start,
  end: CommandEnd,
  request: { base?: string; task?: string; commit?: boolean },
): Promise<Judgement> {
  const { change, inForce, role, snapshots, before, logInTree } = start;
  const { span } = change;
  const judgement: Judgement = { status: "error", writes: [], rejected: [], commits: [], findings: [] };
  try {
    const after = await snapshots.take(repo);
    const base = hasMoved(before, after) ? await baseAfterPhase(repo, span.base, request.base) : span.base;
    const writes = await findPhaseWrites(repo, { ...span, base }, [before, after], logInTree);
    judgement.writes = writes.lasting.map((write) => write.path);
    judgement.commits = writes.commits;
    judgement.findings = await judgePhase(repo, start, writes);
    const failed = new Set(judgement.findings.filter(({ severity }) => severity === "error").map((one) => one.path));
    judgement.rejected = writes.lasting.flatMap((write) =>
      failed.has(write.path) ? { path: write.path, before: write.oldOid } : [],
    );

    await start.edits.end(change.layout.classify(writes.lasting), failed);

    const status = statusOf(exitCodeForFindings(judgement.findings), end);
    const commits = request.commit && status === "ok";
    if (commits && after.open) {
      // A commit of some paths would end the operation without the rest of its work.
      start.notes.push(
        `--commit made no commit, since a ${after.open.name} is unfinished. The phase's writes are in the working tree: git status says how to go on.`,
      );
    } else if (commits && writes.uncommitted.length > 0) {
      judgement.commits.push(
        await commitPaths(repo, after.head, writes.uncommitted, commitMessage(inForce, role, request.task)),
      );
    }
    return { ...judgement, status };
  } catch (error) {
    return { ...judgement, findings: [...judgement.findings, asRefusal(error).toFinding()] };
  }
}

function statusOf(exitCode: number, end: CommandEnd): PhaseRecord["status"] {
  if (exitCode === EXIT.role) return "failed-role";
  if (exitCode !== EXIT.pass) return "failed-scope";
  return end.status === 0 ? "ok" : "failed-command";
}

function commitMessage(inForce: InForce | undefined, role: Role, namedTask?: string): string {
  const oneLine = (text: string): string => text.replace(/\s+/g, " ");
  const subject = inForce ? `${oneLine(inForce.contract.task)}: ${role.name} phase` : `Run the ${role.name} phase`;
  return `${subject}\n\nMnm-Role: ${role.name}\n${namedTask === undefined ? "" : `Mnm-Task: ${oneLine(namedTask)}\n`}`;
}
