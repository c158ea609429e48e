import type { Change } from "../evidence/change.ts";
import { remember } from "../model/collections.ts";
import { type FileChange, MODE, isRegularFile } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { literalPattern, parsePattern } from "../model/paths/pattern.ts";
import { objectionTo } from "../model/policy/governance.ts";
import { Refusal, unlessRefused } from "../model/refusal.ts";
import { listed, shortOid } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import type { LoadedChange } from "../tasks/load.ts";
import type { Finding, Report } from "./report.ts";

/** Each costs a whole check. The newest are tried. */
const MOST_JUDGED_COMMITS = 20;

type Accepting = Report["acceptances"][number];

/** The change at one of its commits, against today's base. */
export interface Seen extends Pick<Change, "net"> {
  findings: readonly Finding[];
}

/** Marks each error that an approver saw and that still stands as they saw it. Says why any comment fell short. */
export async function applyAcceptances(
  change: LoadedChange,
  findings: readonly Finding[],
  judgeAt: (commit: string) => Promise<Seen>,
): Promise<{ acceptances: Accepting[]; objections: string[] }> {
  const { repo, span, policy, context, net } = change;
  const judged = new Map<string, Promise<Seen>>([[span.head, Promise.resolve({ net, findings })]]);
  const acceptances: Accepting[] = [];
  const objections: string[] = [];

  const apply = async (accepting: Accepting): Promise<string | undefined> => {
    const objection = objectionTo(accepting.login, policy, context);
    if (objection !== undefined) return `does not count: ${objection}`;
    const commit = await repo.findCommit(accepting.commit);
    if (commit === undefined) return `does not count: ${accepting.commit} is not a commit of this change`;
    if (!judged.has(commit) && judged.size > MOST_JUDGED_COMMITS)
      return `does not count: only those of the last ${MOST_JUDGED_COMMITS} commits are read`;
    const { accepted, shortfall } = match(
      change,
      findings,
      accepting,
      await remember(judged, commit, () => judgeAt(commit)),
    );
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
    ...reviews.map(({ login, commit }): Accepting => ({ login, commit, by: "review", paths: [], reason: "" })),
    ...(context.acceptances ?? []).map(({ login, commit, paths, reason }): Accepting => {
      return { login, commit, by: "comment", paths: paths ?? [], reason: reason?.trim() ?? "" };
    }),
  ];
}

function match(
  change: Change,
  findings: readonly Finding[],
  { by, paths }: Accepting,
  seen: Seen,
): { accepted: Finding[]; shortfall?: string } {
  const errors = seen.findings.filter(({ severity }) => severity === "error");
  if (errors.length === 0)
    return { accepted: [], shortfall: "accepts nothing: the change had no error at that commit" };
  const names = paths.map((path) => ({ path, isAbout: aboutPath(path) }));
  const meant = errors.filter((error) => names.length === 0 || names.some(({ isAbout }) => isAbout(error)));
  const keys = new Set(meant.map(keyOf));
  const again = findings.filter((finding) => isOpenError(finding) && keys.has(keyOf(finding)));
  const inReach = new Set(again.filter(({ rule }) => by === "comment" || FINDING_KINDS[rule].reviewAccepts));
  const stands = stillStands(change, seen);
  const accepted = [...inReach].filter(stands);

  const shortfalls: [string, string[]][] = [
    ["names what had no error", names.filter(({ isAbout }) => !errors.some(isAbout)).map(({ path }) => path)],
    ["cannot accept what takes the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf)],
    ["does not cover what has changed since", [...inReach].filter((one) => !stands(one)).map(labelOf)],
  ];
  const clauses = shortfalls.flatMap(([what, items]) => (items.length > 0 ? `${what}: ${listed(items)}` : []));
  return { accepted, shortfall: clauses.join("; and ") };
}

/** Whether an error is still the one that was seen, by what its rule binds an acceptance to. */
function stillStands({ net, policy }: Change, seen: Seen): (finding: Finding) => boolean {
  const isAsSeen = (path?: string): boolean => path === undefined || endsAlike(net.get(path), seen.net.get(path));
  const isSameChange = net.size === seen.net.size && [...net.keys()].every(isAsSeen);
  // A link or a submodule in a file's place is more than an edit.
  const isEditOfSeen = (path = ""): boolean => {
    const mode = net.get(path)?.newMode ?? MODE.absent;
    return mode === MODE.absent || isRegularFile(mode) || mode === seen.net.get(path)?.newMode;
  };
  return (finding) => {
    const boundTo = FINDING_KINDS[finding.rule].acceptedFor?.(finding, policy);
    return (
      isSameChange ||
      (boundTo === "path" && isEditOfSeen(finding.path)) ||
      (boundTo === "content" && isAsSeen(finding.path) && isAsSeen(finding.file))
    );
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

/** With no commit in it, so that it outlives a rebase. */
function keyOf({ rule, path, file, criterion, role }: Finding): string {
  return [rule, path, file, criterion, role].join("\0");
}

function labelOf({ rule, path, criterion }: Finding): string {
  return [rule, criterion ?? path].filter(Boolean).join(" ");
}
