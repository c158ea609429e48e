import type { Change } from "../change/change.ts";
import { groupBy, remember } from "../model/collections.ts";
import { type FileChange, MODE, isRegularFile } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { literalPattern, parsePattern } from "../model/paths/pattern.ts";
import type { Context } from "../model/policy/context.ts";
import { objectionTo } from "../model/policy/governance.ts";
import { Refusal, unlessRefused } from "../model/refusal.ts";
import { listed, shortOid } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import type { LoadedChange } from "../plans/source.ts";
import { subjectsOf } from "./findings.ts";
import type { Finding, Report } from "./report.ts";

/** Judging a commit costs a whole check, so only the newest are tried. */
const MOST_JUDGED_COMMITS = 20;

type Reported = Report["acceptances"][number];

/** A comment or an approving review that may accept errors. */
interface Accepting extends Reported {
  whileDraft?: boolean | null;
}

/** The change at one of its commits, against today's base. */
interface Seen extends Pick<Change, "net"> {
  findings: readonly Finding[];
}

export type JudgeAt = (commit: string, context: Context) => Promise<Seen>;

/**
 * Marks as accepted each error that an approver saw, and that has not changed since. Also explains any acceptance that
 * did not fully count.
 */
export async function applyAcceptances(
  change: LoadedChange,
  findings: readonly Finding[],
  judgeAt: JudgeAt,
): Promise<{ acceptances: Reported[]; objections: string[] }> {
  const { repo, span, policy, context, net } = change;
  const viewKey = (commit: string, draft?: boolean | null): string => (draft ? `${commit} draft` : commit);
  const judged = new Map([[viewKey(span.head, context.draft), Promise.resolve<Seen>({ net, findings })]]);
  const acceptances: Reported[] = [];
  const objections: string[] = [];

  const apply = async ({ whileDraft, ...accepting }: Accepting): Promise<string | undefined> => {
    const objection = objectionTo(accepting.login, policy, context);
    if (objection !== undefined) return `does not count: ${objection}`;
    const commit = await repo.findCommit(accepting.commit);
    if (commit === undefined) return `does not count: ${accepting.commit} is not a commit of this change`;
    // The approver of a draft saw its unfinished work as notices, so the change is judged again as a draft.
    const draft = whileDraft === true || context.draft;
    const key = viewKey(commit, draft);
    if (!judged.has(key) && judged.size > MOST_JUDGED_COMMITS)
      return `does not count: only those of the last ${MOST_JUDGED_COMMITS} commits are read`;
    const seen = await remember(judged, key, () => judgeAt(commit, { ...context, draft }));
    const { accepted, shortfall } = match(change, findings, { ...accepting, whileDraft }, seen);
    for (const finding of accepted) finding.acceptedBy = accepting.login;
    if (accepted.length > 0) acceptances.unshift({ ...accepting, commit });
    return shortfall && `at ${shortOid(commit)} ${shortfall}`;
  };

  for (const accepting of acceptingsOf(change).reverse()) {
    if (!findings.some(isOpenError)) break;
    const shortfall = await apply(accepting).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      return `does not count, since the change could not be judged at that commit: ${error.message.replace(/\.$/, "")}`;
    });
    if (shortfall)
      objections.unshift(
        `The ${accepting.by === "review" ? "approval" : "acceptance"} by ${accepting.login} ${shortfall}.`,
      );
  }
  return { acceptances, objections: findings.some(isOpenError) ? objections : [] };
}

export function isOpenError({ severity, acceptedBy }: Pick<Finding, "severity" | "acceptedBy">): boolean {
  return severity === "error" && acceptedBy === undefined;
}

function acceptingsOf({ policy, context }: Change): Accepting[] {
  const reviews = policy.reviewAccepts ? (context.approvals ?? []) : [];
  return [
    ...reviews.map(({ login, commit, whileDraft }): Accepting => {
      return { login, commit, by: "review", paths: [], reason: "", whileDraft };
    }),
    ...(context.acceptances ?? []).map(({ login, commit, paths, reason, whileDraft }): Accepting => {
      return { login, commit, by: "comment", paths: paths ?? [], reason: reason?.trim() ?? "", whileDraft };
    }),
  ];
}

function match(
  change: Change,
  findings: readonly Finding[],
  { by, paths, whileDraft }: Accepting,
  seen: Seen,
): { accepted: Finding[]; shortfall?: string } {
  const errors = seen.findings.filter(({ severity }) => severity === "error");
  const notices = new Set(whileDraft ? seen.findings.filter(({ severity }) => severity === "notice").map(keyOf) : []);
  const open = findings.filter(isOpenError);
  const wereNotices = open.filter((finding) => notices.has(keyOf(finding)));
  if (errors.length + wereNotices.length === 0)
    return { accepted: [], shortfall: "accepts nothing: the change had no error at that commit" };

  const names = paths.map((path) => ({ path, isAbout: aboutPath(path) }));
  const meant = errors.filter((error) => names.length === 0 || names.some(({ isAbout }) => isAbout(error)));
  const meantByKey = groupBy(meant, keyOf);
  const again = open.filter((finding) => meantByKey.has(keyOf(finding)));
  const inReach = new Set(again.filter(({ rule }) => by === "comment" || FINDING_KINDS[rule].reviewAccepts));
  const isAsSeen = comparerWith(change, { ...seen, findings: meant }, by);
  const accepted = [...inReach].filter(isAsSeen);

  const shortfalls: [string, string[]][] = [
    ["names paths that had no error", names.filter(({ isAbout }) => !errors.some(isAbout)).map(({ path }) => path)],
    ["cannot accept errors that need the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf)],
    ["does not cover what has changed since", [...inReach].filter((one) => !isAsSeen(one)).map(labelOf)],
    ["was given on a draft, and does not cover what was only a notice then", wereNotices.map(labelOf)],
  ];
  const clauses = shortfalls.flatMap(([what, items]) => (items.length > 0 ? `${what}: ${listed(items)}` : []));
  return { accepted, shortfall: clauses.join("; and ") };
}

/**
 * Returns a test for whether an error is unchanged since the approver saw it. Each rule says what has to stay the same.
 */
function comparerWith({ net, policy }: Change, seen: Seen, by: Accepting["by"]): (finding: Finding) => boolean {
  const isSameFile = (path: string): boolean => endsAlike(net.get(path), seen.net.get(path));
  const isSameChange = net.size === seen.net.size && [...net.keys()].every(isSameFile);
  // Replacing the file with a symlink or a submodule is more than an edit, so the acceptance no longer covers it.
  const isEditOfSeen = (path: string): boolean => {
    const mode = net.get(path)?.newMode ?? MODE.absent;
    return mode === MODE.absent || isRegularFile(mode) || mode === seen.net.get(path)?.newMode;
  };
  const faultsOf = (finding: Finding): string[] => subjectsOf(finding).map((one) => `${keyOf(finding)}\0${one}`);
  const seenFaults = new Set(seen.findings.flatMap(faultsOf));
  return (finding) => {
    const { rule, path, file } = finding;
    const boundTo = FINDING_KINDS[rule].acceptedFor?.(finding, policy);
    if (boundTo === "path" && path !== undefined) return by === "comment" ? isEditOfSeen(path) : isSameFile(path);
    if (!faultsOf(finding).every((fault) => seenFaults.has(fault))) return false;
    // If a finding is about no file, its acceptance lasts only while the whole change stays the same.
    return boundTo === undefined || path === undefined ? isSameChange : isSameFile(path) && isSameFile(file ?? path);
  };
}

function endsAlike(a?: FileChange, b?: FileChange): boolean {
  return a?.newOid === b?.newOid && a?.newMode === b?.newMode;
}

/** A name is a file, a folder, a pattern or a criterion's id. */
export function aboutPath(name: string): (finding: Finding) => boolean {
  const matcher = new Matcher([unlessRefused(() => parsePattern(name)) ?? literalPattern(name)]);
  return ({ path, criterion }) => name === criterion || name === path || (path !== undefined && matcher.matches(path));
}

/** Identifies a finding. The key has no commit and no line, so that an acceptance survives a rebase. */
function keyOf({ rule, path, file, criterion, role }: Finding): string {
  return [rule, path, file, criterion, role].join("\0");
}

function labelOf({ rule, path, criterion }: Finding): string {
  return [rule, criterion ?? path].filter(Boolean).join(" ");
}
