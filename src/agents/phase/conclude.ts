import { type PathVerdict, boundsOf, findingsOf, judgeWrite } from "../../engine/judge-write.ts";
import type { Finding } from "../../engine/report.ts";
import { exitCodeForFindings } from "../../engine/verdict.ts";
import type { Change } from "../../evidence/change.ts";
import type { Repository } from "../../git/repository.ts";
import { MODE, type Write } from "../../model/files.ts";
import { EXIT, type Explanation } from "../../model/finding.ts";
import type { Role } from "../../model/policy/roles.ts";
import { asRefusal } from "../../model/refusal.ts";
import type { InForce } from "../../model/resolution.ts";
import { contractMissing } from "../../rules/contract-missing.ts";
import { outOfScope } from "../../rules/out-of-scope.ts";
import { levelOf } from "../../rules/rule.ts";
import { TaskLoader } from "../../tasks/load.ts";
import { findPinnedTests } from "../../tasks/pinned-tests.ts";
import { commitPaths } from "../writing/writer.ts";
import type { CommandEnd } from "./command.ts";
import type { ContractEdits, Leftovers } from "./leftovers.ts";
import type { PhaseRecord } from "./run-log.ts";
import type { Snapshot, TakeSnapshot } from "./snapshots.ts";
import { type PhaseWrites, baseAfterPhase, findPhaseWrites, hasMoved, holds } from "./writes.ts";

interface PhaseStart {
  change: Change;
  inForce?: InForce;
  role: Role;
  takeSnapshot: TakeSnapshot;
  before: Snapshot;
  leftovers: Leftovers;
  /** Why no contract may govern, although there is or was one. */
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
        await commitPaths(
          repo,
          after.head,
          writes.uncommitted.map(({ path }) => path),
          commitMessage(inForce, role, request.task),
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

/** Holds a phase's writes to its role, and to the contract as it stood when the phase began. */
async function judgePhase(
  repo: Repository,
  { change, inForce, role, before, leftovers, absence }: PhaseStart,
  writes: PhaseWrites,
): Promise<Finding[]> {
  const { layout, net, span } = change;
  // A policy that needs no contract must not let a phase shed the one that it has.
  const rules = { ...change.policy.rules, [contractMissing.id]: levelOf(outOfScope, change.policy) };
  const policy = { ...change.policy, rules };
  const lasting = layout.classify(writes.lasting);
  const paths = lasting.map(({ path }) => path);
  const { askTasks } = new TaskLoader(repo).load(change);
  const pinnedTests = await askTasks((history) => findPinnedTests(history, paths));
  const binding = { inForce: inForce && !absence ? [inForce] : [], absence, pinnedTests };
  const bounds = boundsOf({ policy, layout }, binding, [...net.keys(), ...paths]);
  const judge = ({ path, kind, oldMode }: Write): PathVerdict =>
    judgeWrite(bounds, { path, kind, role, isNew: (net.get(path)?.oldMode ?? oldMode) === MODE.absent });

  // Taking back a committed stray, in a conflict too, is the way out of it. Discarding someone's uncommitted edit is not.
  const takesBack = async (write: Write): Promise<boolean> =>
    (await holds(repo, span.mergeBase, write)) &&
    (before.open?.conflicts.has(write.path) === true ||
      holds(repo, before.head, { path: write.path, newMode: write.oldMode, newOid: write.oldOid }));

  const clearsLeftover = ({ path, newOid }: Write): boolean =>
    role.powers.kinds.length > 0 && leftovers.get(path) === newOid;

  const findings: Finding[] = [];
  for (const write of lasting) {
    if (clearsLeftover(write)) continue;
    const verdict = judge(write);
    if (verdict.rule === "role-violation" || (verdict.rule && !(await takesBack(write))))
      findings.push(...findingsOf(verdict, policy, role));
  }
  for (const write of layout.classify(writes.undone).filter((undone) => !role.mayWrite(undone))) {
    const undone = { severity: "warning", fix: "Nothing to do: a later commit of the phase undid it." } as const;
    findings.push(...findingsOf(judge(write), policy, role).map((finding) => ({ ...finding, ...undone })));
  }
  return findings;
}
