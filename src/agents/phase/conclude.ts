import { judgePhase } from "../../engine/judge-work.ts";
import type { Finding } from "../../engine/report.ts";
import { exitCodeForFindings } from "../../engine/verdict.ts";
import type { Repository } from "../../git/repository.ts";
import { filterAsync } from "../../model/collections.ts";
import type { Write } from "../../model/files.ts";
import { EXIT, type Explanation } from "../../model/finding.ts";
import type { Role } from "../../model/policy/roles.ts";
import { asRefusal } from "../../model/refusal.ts";
import type { InForce } from "../../model/resolution.ts";
import type { LoadedChange } from "../../plans/source.ts";
import { commitPaths } from "../writing/writer.ts";
import type { CommandEnd } from "./command.ts";
import type { ContractEdits, Leftovers } from "./leftovers.ts";
import type { PhaseRecord } from "./run-log.ts";
import type { Snapshot, TakeSnapshot } from "./snapshots.ts";
import { type PhaseWrites, baseAfterPhase, findPhaseWrites, hasMoved, holds } from "./writes.ts";

interface PhaseStart {
  change: LoadedChange;
  inForce: InForce[];
  role: Role;
  takeSnapshot: TakeSnapshot;
  before: Snapshot;
  leftovers: Leftovers;
  /** Why no contract can be used, although there is or was one. */
  absence?: Explanation;
  /** The run's log, where it is in the working tree. Another phase may add to it meanwhile. */
  logInTree?: string;
  edits: ContractEdits;
  notes: string[];
}

type Judgement = Pick<PhaseRecord, "status" | "writes" | "rejected" | "commits" | "findings">;

/** Judges the phase that has just ended, and commits it if that was asked for and it is clean. */
export async function conclude(
  repo: Repository,
  start: PhaseStart,
  end: CommandEnd,
  request: { base?: string; task?: string; commit?: boolean },
): Promise<Judgement> {
  const { change, inForce, role, takeSnapshot, before, logInTree } = start;
  const { span } = change;
  const judgement: Judgement = { status: "error", writes: [], rejected: [], commits: [], findings: [] };
  try {
    const after = await takeSnapshot(repo);
    const base = hasMoved(before, after) ? await baseAfterPhase(repo, span.base, request.base) : span.base;
    const writes = await findPhaseWrites(repo, { ...span, base }, [before, after], logInTree);
    judgement.writes = writes.lasting.map((write) => write.path);
    judgement.commits = writes.commits;
    judgement.findings = await findFaults(repo, start, writes);
    const failed = new Set(judgement.findings.filter(({ severity }) => severity === "error").map((one) => one.path));
    judgement.rejected = writes.lasting.flatMap((write) =>
      failed.has(write.path) ? { path: write.path, before: write.oldOid } : [],
    );

    await start.edits.end(change.layout.classify(writes.lasting), failed);

    const status = statusOf(exitCodeForFindings(judgement.findings), end);
    const commits = request.commit && status === "ok";
    if (commits && after.open) {
      // Committing only some paths would conclude the merge or rebase without the rest of its work.
      start.notes.push(
        `--commit made no commit, since a ${after.open.name} is unfinished. The phase's writes are in the working tree: git status says how to go on.`,
      );
    } else if (commits && writes.uncommitted.length > 0) {
      judgement.commits.push(
        await commitPaths(
          repo,
          after.head,
          writes.uncommitted.map(({ path }) => path),
          commitMessage(inForce.at(-1), role, request.task),
        ),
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

/** Judges what the phase wrote, apart from writes that only undo an earlier phase's rejected ones. */
async function findFaults(repo: Repository, start: PhaseStart, writes: PhaseWrites): Promise<Finding[]> {
  const { inForce, role, before, leftovers, absence } = start;
  const change = { ...start.change, repo };
  const { layout, span } = change;

  // Reverting a committed out-of-scope file is allowed, also in a conflict. Discarding someone's uncommitted edit is
  // not.
  const takesBack = async (write: Write): Promise<boolean> =>
    (await holds(repo, span.mergeBase, write)) &&
    (before.open?.conflicts.has(write.path) === true ||
      holds(repo, before.head, { path: write.path, newMode: write.oldMode, newOid: write.oldOid }));

  const clearsLeftover = ({ path, newOid }: Write): boolean =>
    role.powers.kinds.length > 0 && leftovers.get(path) === newOid;

  const lasting = layout.classify(writes.lasting).filter((write) => !clearsLeftover(write));
  const takenBack = new Set(await filterAsync(lasting, takesBack));
  const undone = layout.classify(writes.undone).map((write) => ({ ...write, isTakenBack: true }));
  const findings = await judgePhase(change, { inForce: absence ? [] : inForce, absence }, role, [
    ...lasting.map((write) => ({ ...write, isTakenBack: takenBack.has(write) })),
    ...undone,
  ]);
  const undonePaths = new Set<string | undefined>(undone.map(({ path }) => path));
  const harmless = { severity: "warning", fix: "Nothing to do: a later commit of the phase undid it." } as const;
  return findings.map((finding) => (undonePaths.has(finding.path) ? { ...finding, ...harmless } : finding));
}
