// Chooses the few places in a change that a reviewer should look at first.
import { folderOf, foldersAbove } from "../model/files.ts";
import { groupBy, remember } from "../model/collections.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import type { Finding, Report } from "./report.ts";

const MOST_PLACES = 5;

/** These rules show that the work is not what it is said to be, so they rank with those that find faked work. */
const UNTRUE_WORK = ["anchor-mismatch", "criterion-failing", "test-lost", "step-not-done", "claim-false"];
/** These rules show that the change went where it should not, or left work undone. The gravest is first. */
const BROKEN_PROMISES = [
  "protected-path",
  "out-of-scope",
  "criterion-untouched",
  "mapped-file-missing",
  "contract-amended",
  "criterion-hollow",
  "criterion-untested",
];

type Findings = Pick<Report, "findings" | "files">;

/** One rule's findings about one file, one folder or one criterion. */
export interface Place {
  lead: Finding;
  others: Finding[];
  /** The folder that holds them all, where they are in several files. It is "" for the repository's root. */
  folder?: string;
}

/** Every format asks for a report's places, and a report may have 100,000 findings. */
const PLACES = new WeakMap<Finding[], Place[]>();

export function attentionOf(report: Findings): Report["attention"] {
  return placesOf(report).map(entryOf);
}

export function entryOf(place: Place): Report["attention"][number] {
  const { rule, file, path, line, message } = place.lead;
  const others = describeOthers(place);
  return { rule, path: file ?? path, line, message: others === undefined ? message : `${message} ${others}.` };
}

/** "And 29 more in jobs/". */
export function describeOthers({ others, folder }: Place): string | undefined {
  if (others.length === 0) return undefined;
  const where = folder === undefined ? "like it" : folder === "" ? "at the repository's root" : `in ${folder}`;
  return `And ${others.length} more ${where}`;
}

/** The places with open errors and warnings, the most harmful first. */
export function placesOf({ findings, files }: Findings): Place[] {
  return remember(PLACES, findings, () => {
    const open = findings.filter(({ severity, acceptedBy }) => severity !== "notice" && acceptedBy === undefined);
    const ranked = [...groupBy(open, ({ rule }) => rule).values()]
      .flatMap((ofRule) => placesOfRule(ofRule, files).map((found, turn) => ({ found, turn })))
      .map(({ found: [lead, ...others], turn }) => ({ lead, others, rank: rankOf(lead, turn) }))
      .sort((a, b) => a.rank - b.rank);
    const chosen = ranked.slice(0, MOST_PLACES);
    // A reviewer must always learn why the change is blocked, however many warnings rank higher.
    const blocker = ranked.find(({ lead }) => lead.severity === "error");
    if (blocker && !chosen.includes(blocker)) chosen[MOST_PLACES - 1] = blocker;
    return chosen.map(({ lead, others }) => ({ lead, others, folder: sharedFolder(lead, others) }));
  });
}

export function isUntrueWork({ rule }: Pick<Finding, "rule">): boolean {
  return FINDING_KINDS[rule].findsFakedWork === true || UNTRUE_WORK.includes(rule);
}

export function isPaperwork(finding: Pick<Finding, "rule">): boolean {
  return !isUntrueWork(finding) && !BROKEN_PROMISES.includes(finding.rule);
}

/**
 * Lower is more harmful. Untrue work comes first, then errors, then broken promises, and then what is certain.
 * `turn` counts the rule's earlier places, so that among equals every rule gets a place before any gets a second.
 */
export function rankOf(finding: Finding, turn = 0): number {
  const { rule, severity, isDoubt = false } = finding;
  const order = [...UNTRUE_WORK, ...BROKEN_PROMISES].indexOf(rule) + 1;
  // A claim is read from prose, so it is never certain.
  const isUnsure = isDoubt || rule.startsWith("claim-");
  const digits = [!isUntrueWork(finding), severity !== "error", isPaperwork(finding), isUnsure, turn, order];
  return digits.reduce<number>((rank, digit) => rank * 100 + Number(digit), 0);
}

/** Findings come gravest first, so a rule's first five places are all that can be chosen. */
function placesOfRule(findings: readonly Finding[], files: Report["files"]): [Finding, ...Finding[]][] {
  const faulted = new Set(findings.map(({ path }) => path));
  const mixed = new Set<string>();
  for (const { path } of findings.length > 1 ? files : [])
    if (!faulted.has(path) && !mixed.has(folderOf(path))) for (const folder of foldersAbove(path)) mixed.add(folder);
  // Files are grouped under the widest folder in which every changed file has a finding, or else under their own
  // folder.
  const widest = new Map<string, string>();
  const keyOf = (finding: Finding): string | undefined => {
    const { criterion, path, message } = finding;
    if (criterion !== undefined || path === undefined) return criterion ?? message;
    if (isUntrueWork(finding)) return path;
    const own = folderOf(path);
    const group = remember(widest, own, () => foldersAbove(path).find((folder) => !mixed.has(folder)) ?? own);
    // A file that someone forbade must not hide behind an ordinary stray in the same folder.
    return finding.rule === "out-of-scope" ? `${group}\0${message}` : group;
  };
  return [...groupBy(findings, keyOf).values()].slice(0, MOST_PLACES) as [Finding, ...Finding[]][];
}

function sharedFolder({ path }: Finding, others: readonly Finding[]): string | undefined {
  if (path === undefined || others.every((other) => other.path === path)) return undefined;
  return foldersAbove(path).findLast((folder) => others.every((other) => other.path?.startsWith(folder))) ?? "";
}
