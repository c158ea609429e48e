import type { Gate } from "../engine/gate.ts";
import type { Report } from "../engine/report.ts";
import type { Change as Opened, Request } from "../change/change.ts";
import type { Commit } from "../git/raw-output.ts";
import type { Span } from "../git/span.ts";
import { unique } from "../model/collections.ts";
import { coAuthorsOf } from "../model/declarations.ts";
import { MODE, isProduct } from "../model/files.ts";
import { isLockfile } from "../model/paths/lockfiles.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { parsePattern } from "../model/paths/pattern.ts";
import type { Policy } from "../model/policy/policy.ts";
import { type FindingsAt, culpritFinder } from "./culprits.ts";
import { commonest } from "./git-context.ts";
import type { Change, ChangeInfo } from "./model.ts";
import { linesThatPass } from "./what-if.ts";

/** The last second of the year 9999. A commit may claim any date, and Date cannot hold them all. */
const LAST_SECOND = 253_402_300_799;

export interface Judged {
  report: Omit<Change, "change">;
  /** Who wrote most of its commits, as they claim. */
  writer?: string;
  about?: Pick<ChangeInfo, "agent" | "undone" | "passesWith">;
}

/** Judges a change, and adds details that a reviewer could see on the pull request but an auditor cannot. */
export async function judgeInDetail(gate: Gate, request: Request, span?: Promise<Span>): Promise<Judged> {
  const opened: Opened[] = [];
  const report = await gate.judge(request, { span, onOpen: (change) => opened.push(change) });
  const [change] = opened;
  if (!change) return { report };
  const own = change.span.commits.filter(({ parents }) => parents.length < 2);
  const agents = own.flatMap(coAuthorsOf).filter(({ address }) => change.policy.governs.committers.matches(address));
  const undone = undoneStrays(change, report);
  const judgeUnder = (policy: Policy): Promise<Report> =>
    gate.judge({ ...request, policy }, { span: Promise.resolve(change.span) });
  const findings = await withCommits(change, report, async (head) => (await gate.judge({ ...request, head })).findings);
  return {
    report: { ...report, findings, timeline: withPeople(change, report) },
    writer: commonest(own.map(({ author }) => author)),
    about: {
      agent: commonest(agents.map(({ name }) => name)),
      undone: undone.length > 0 ? undone : undefined,
      passesWith: report.verdict === "fail" ? await linesThatPass(change, report, judgeUnder) : undefined,
    },
  };
}

export function timeOf(seconds: number): string {
  return new Date(Math.min(seconds, LAST_SECOND) * 1000).toISOString().replace(".000", "");
}

async function withCommits(change: Opened, { findings }: Report, findingsAt: FindingsAt): Promise<Change["findings"]> {
  if (findings.length === 0) return findings;
  const { net } = change;
  const culpritOf = culpritFinder(change, findingsAt);
  const detailed: Change["findings"] = [];
  for (const finding of findings) {
    if (finding.rule === "contract-missing") {
      detailed.push({
        ...finding,
        paths: [...net.values()].flatMap(({ path, kind }) => (isProduct(kind) ? path : [])),
      });
      continue;
    }
    const { oid: commit = finding.commit, author } = (await culpritOf(finding)) ?? {};
    const isDeleted = net.get(finding.file ?? finding.path ?? "")?.newMode === MODE.absent || undefined;
    detailed.push({ ...finding, commit, author, isDeleted });
  }
  return detailed;
}

function withPeople({ span, policy }: Opened, { timeline }: Report): Change["timeline"] {
  const places = new Map<string | null | undefined, number>(span.commits.map(({ oid }, index) => [oid, index]));
  const isWork = ({ parents, writes }: Commit): boolean => parents.length < 2 || writes.length > 0;
  return timeline.map((phase, index) => {
    const commits = span.commits.slice(places.get(phase.firstCommit), places.get(timeline[index + 1]?.firstCommit));
    return {
      ...phase,
      authors: unique(commits.filter(isWork).map(({ author }) => author)),
      at: commits[0] && timeOf(commits[0].authoredAt),
      mayWrite: policy.roles.find(phase.role)?.remit,
      wrote: commits
        .filter(isWork)
        .map(({ oid, subject, writes }) => ({ commit: oid, subject, paths: writes.map(({ path }) => path) })),
    };
  });
}

/**
 * Finds out-of-scope files that were written and then reverted. With a required check, these are the only ones that
 * history shows.
 */
function undoneStrays({ commits, net, policy }: Opened, { contract }: Report): string[] {
  const written = commits.flatMap(({ writes }) => writes.filter(({ path, kind }) => isProduct(kind) && !net.has(path)));
  const entries = contract?.allowlist ?? contract?.dodScope ?? [];
  if (written.length === 0 || entries.length === 0) return [];
  const scope = new Matcher(entries.map((text) => parsePattern(text)));
  const isStray = (path: string): boolean =>
    !scope.matches(path) && !policy.generated.matches(path) && !isLockfile(path);
  return unique(written.map(({ path }) => path)).filter(isStray);
}
