import { posix } from "node:path";
import { findBounds } from "../../engine/bounds.ts";
import { type LocalChange, changeSoFar } from "../../engine/local.ts";
import type { Change } from "../../change/change.ts";
import { uncommittedWrites } from "../../change/commits.ts";
import { isIgnored } from "../../git/ignored.ts";
import { Repository, withRepository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";
import { isProduct } from "../../model/files.ts";
import { EXIT, type Explanation } from "../../model/finding.ts";
import { type Role, requireRole } from "../../model/policy/roles.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Resolution } from "../../model/resolution.ts";
import { counted, listed, shortOid } from "../../model/text.ts";
import { findingLines } from "../../report/selection.ts";
import type { LoadedChange } from "../../plans/source.ts";
import { follow, pathWithin } from "../../system/real-path.ts";
import { statePath } from "../state-path.ts";
import { dieOf, runCommand } from "./command.ts";
import { conclude } from "./conclude.ts";
import { ContractEdits, type Leftovers, findLeftovers } from "./leftovers.ts";
import { type PhaseRecord, RunLog } from "./run-log.ts";
import { beginSnapshots } from "./snapshots.ts";

export interface PhaseRequest extends LocalChange {
  role: string;
  command: readonly string[];
  commit?: boolean;
  report?: string;
}

const EXIT_BY_STATUS: Partial<Record<PhaseRecord["status"], number>> = {
  error: EXIT.error,
  "failed-role": EXIT.role,
  "failed-scope": EXIT.scope,
};

/** Runs one command in one role, judges what it wrote, and logs it. Nothing is ever reverted. */
export function guardPhase(request: PhaseRequest): Promise<{ lines: string[]; exitCode: number }> {
  return withRepository(Repository.open(request.folder), async (repo) => {
    const change = await changeSoFar(repo, request);
    const role = requireRole(change.policy, request.role);
    const log = new RunLog(request.report ?? statePath(repo.places.gitDir, "run.json"));
    const takeSnapshot = await beginSnapshots(repo);
    const before = await takeSnapshot(repo);
    const edits = new ContractEdits(change, (await repo.git.attempt(["symbolic-ref", "-q", "HEAD"])).stdout.trim());
    const edited = await edits.find(before.tree);
    const asItStands = await resolveFor(change, role, "phase");
    const leftovers = new Map([...findLeftovers(log.recentPhases(), change, asItStands?.inForce.at(-1)), ...edited]);
    // Otherwise an executor could widen its plan in one phase, fail, and be retried under the wider one.
    const isTampered = asItStands?.amendments.some((amendment) => leftovers.has(amendment.path));
    const resolution = isTampered ? await resolveFor(change, role, "retriedPhase") : asItStands;
    const inForce = resolution?.inForce ?? [];
    const absence = whyUnfit(change, resolution, [...edited.keys()]);
    const logInTree = pathWithin(requireWorkTree(repo), follow(log.file));
    const notes = absence ? [] : notesOnContract(change, resolution, role);
    const start = { change, inForce, role, leftovers, absence, edits, notes, logInTree, takeSnapshot, before };
    await edits.begin(role);

    const startedAt = new Date().toISOString();
    const env = { ...process.env, MNM_GATE_ROLE: role.name, MNM_GATE_TASK: request.task ?? process.env.MNM_GATE_TASK };
    const end = await runCommand(request.command, request.folder, env);
    if (end.fault !== undefined) notes.unshift(`The command could not be started: ${end.fault}`);
    if (logInTree !== undefined && !logInTree.startsWith(".git/") && !(await isIgnored(repo.git, logInTree)))
      notes.push(`git does not ignore the run's log, ${logInTree}, so mnm-gate check will count it as a write.`);
    // A Ctrl-C that ended the command has also ended our git process, so open the repository again.
    const judgement = await withRepository(Promise.resolve(new Repository(repo.git, repo.places)), (fresh) =>
      conclude(fresh, start, end, request),
    );

    const { task = null, digests: [digest = null] = [] } = inForce.at(-1)?.contract ?? {};
    const ran = { program: request.command[0] ?? "", startedAt, endedAt: new Date().toISOString() };
    const ended = { commandStatus: end.status, signal: end.signal };
    const phase = { role: role.name, task, digest, ...ran, ...ended, ...judgement };
    for (const file of await log.append(phase)) notes.push(`The run's log was full, so part of it is now in ${file}`);
    notes.push(...notesOnDirt(change, phase, leftovers, request.commit));

    const isEnforced = change.policy.mode === "enforce";
    // A commit that was asked for and could not be made is a failure in report mode too.
    const blocks = isEnforced || (phase.status === "error" && request.commit);
    const ownExit = blocks ? EXIT_BY_STATUS[phase.status] : undefined;
    if (!blocks && phase.status in EXIT_BY_STATUS) notes.push("The policy has mode: report, so this does not block.");
    if (ownExit === undefined && end.signal) dieOf(end.signal);
    return { lines: describePhase(phase, notes, log.file), exitCode: ownExit ?? end.status };
  });
}

/** A role that writes no product file needs no contract, and a planner may be there to mend a broken one. */
async function resolveFor(
  change: LoadedChange,
  role: Role,
  stance: "phase" | "retriedPhase",
): Promise<Resolution | undefined> {
  try {
    return (await findBounds(change, stance)).resolution;
  } catch (error) {
    if ((needsScope(role) && change.policy.mode === "enforce") || !(error instanceof Refusal)) throw error;
    return undefined;
  }
}

/**
 * If a contract is not frozen yet, there is no earlier version to fall back on. So after a rejected edit, no contract
 * can be used.
 */
function whyUnfit(
  { layout }: Change,
  resolution: Resolution | undefined,
  edited: readonly string[],
): Explanation | undefined {
  const contracts = resolution?.inForce.map(({ contract }) => contract) ?? [];
  const isOwn = (path: string): boolean =>
    layout.isContract(path) &&
    (contracts.length === 0 ||
      contracts.some(({ documents, folder }) => documents.includes(path) || posix.dirname(path) === folder));
  const unfit = edited.filter(
    (path) => isOwn(path) && !resolution?.amendments.some((one) => one.path === path && one.status === "refused"),
  );
  if (unfit.length === 0) return undefined;
  const message = `No contract is in force: ${listed(unfit)} changed in a phase whose role may not write it.`;
  return { message, fix: "Restore it, or write it anew in a planner's phase." };
}

function needsScope({ powers, allow }: Role): boolean {
  return powers.kinds.includes("test") || allow.patterns.length > 0;
}

/** Notes on anything that the pull request's check will require of the contract, beyond what this phase required. */
function notesOnContract(change: Change, resolution: Resolution | undefined, role: Role): string[] {
  if (!needsScope(role)) return [];
  const { inForce = [], amendments = [], absence } = resolution ?? {};
  if (inForce.length === 0) return [`Only the role and the protected files were checked. ${absence?.message ?? ""}`];
  const documents = inForce.flatMap(({ contract }) => [contract.path, contract.plan?.path]);
  const amended = amendments.flatMap(({ path, status }) => (status === "refused" ? path : []));
  const uncommitted = uncommittedWrites(change).flatMap(({ path }) =>
    documents.includes(path) && !amended.includes(path) ? path : [],
  );
  return [
    ...about(amended, "Changed since it was frozen", "The pull request's check needs it restored or approved."),
    ...about(uncommitted, "Not committed", "The pull request's check needs the contract committed before the work."),
  ];
}

/** Notes on changes from before this phase, which it is not blamed for and does not commit. */
function notesOnDirt(change: Change, { status, writes }: PhaseRecord, leftovers: Leftovers, commit = false): string[] {
  const own = new Set(writes);
  const rejected = [...leftovers.keys()].filter((path) => !own.has(path));
  const dirt = uncommittedWrites(change).flatMap(({ path, kind }) =>
    isProduct(kind) && !own.has(path) && !leftovers.has(path) ? path : [],
  );
  return [
    ...about(rejected, "Rejected in an earlier phase, and still there", "The pull request's check will see it."),
    ...(commit && status === "ok"
      ? about(dirt, "Changed before this phase", "--commit does not commit these files, so commit them yourself.")
      : []),
    ...(commit && status !== "ok" ? ["--commit made no commit."] : []),
  ];
}

function about(names: readonly string[], what: string, consequence: string): string[] {
  return names.length > 0 ? [`${what}: ${listed(names)}. ${consequence}`] : [];
}

function describePhase(
  { role, status, writes, commits, findings }: PhaseRecord,
  notes: string[],
  log: string,
): string[] {
  const committed = commits.length > 0 ? `, committed as ${commits.map(shortOid).join(", ")}` : "";
  return [
    `mnm-gate: the ${role} phase is ${status}: ${counted(writes.length, "file")} written${committed}.`,
    ...findingLines(findings),
    ...notes,
    ...(status === "ok" ? [] : [`Nothing was reverted. The run's log is ${log}`]),
  ];
}
