import type { CriterionSummary, FileSummary, Report } from "../engine/report.ts";
import { remember } from "../model/collections.ts";
import { counted } from "../model/text.ts";
import { needsAttention } from "./selection.ts";
import { hasStatuses, openFindings } from "./wording.ts";

/** The changed files, arranged for a reviewer. In each list those with findings come first, and then the largest. */
export interface FileMap {
  all: FileSummary[];
  /** The gravest open finding's severity, by path. */
  faults: Map<string, "error" | "warning">;
  byCriterion: Map<string, FileSummary[]>;
  /** Whether a plan ties files to criteria. Without one, no file can be said to serve no criterion. */
  isTraced: boolean;
  /** The product files that serve no criterion. */
  untraced: FileSummary[];
  notable: Record<Notable, FileSummary[]>;
}

export type Notable = "deleted" | "moved" | "dependencies" | "binary" | NonNullable<FileSummary["becomes"]>;

export function mapFiles(report: Report): FileMap {
  const faults: FileMap["faults"] = new Map();
  for (const { path, severity } of openFindings(report))
    if (path !== undefined && severity !== "notice" && faults.get(path) !== "error") faults.set(path, severity);
  // A moved file is listed once, under its new name.
  const largestFirst = report.files
    .filter(({ movedTo }) => movedTo === undefined)
    .sort((a, b) => linesIn(b) - linesIn(a));
  const all =
    faults.size === 0
      ? largestFirst
      : ["error", "warning", undefined].flatMap((fault) =>
          largestFirst.filter(({ path }) => faults.get(path) === fault),
        );

  const byCriterion: FileMap["byCriterion"] = new Map();
  const untraced: FileMap["untraced"] = [];
  const notable: FileMap["notable"] = {
    ...{ deleted: [], moved: [], dependencies: [], executable: [] },
    ...{ binary: [], symlink: [], submodule: [] },
  };
  const none = (): FileSummary[] => [];
  for (const file of all) {
    for (const id of file.criteria) remember(byCriterion, id, none).push(file);
    if (file.criteria.length === 0 && !file.kind) untraced.push(file);
    if (file.status === "deleted") notable.deleted.push(file);
    else if (file.movedFrom !== undefined) notable.moved.push(file);
    else if (file.binary) notable.binary.push(file);
    if (file.newDependencies) notable.dependencies.push(file);
    if (file.becomes) notable[file.becomes].push(file);
  }
  const isTraced = !report.planOnly && hasStatuses(report.criteria);
  return { all, faults, byCriterion, isTraced, untraced, notable };
}

/** Several tasks may each have an A1, so a criterion lists files only if its own entries were changed. */
export function filesOf({ id, touched }: CriterionSummary, { byCriterion }: FileMap): FileSummary[] {
  return (touched.length > 0 && byCriterion.get(id)) || [];
}

function linesIn({ added = 0, removed = 0 }: FileSummary): number {
  return added + removed;
}

/** "+12 −3", or nothing where no lines were counted. */
export function describeSize(files: readonly FileSummary[]): string {
  if (files.every(({ added }) => added === undefined)) return "";
  const added = files.reduce((sum, file) => sum + (file.added ?? 0), 0);
  const removed = files.reduce((sum, file) => sum + (file.removed ?? 0), 0);
  // The space must not break.
  return `+${added}\u00a0−${removed}`;
}

/** What a reviewer should not miss, such as "2 deleted files". It holds no user text. */
export function highlightsOf({ criteria }: Report, { isTraced, untraced, notable }: FileMap): string[] {
  const dependencies = new Set(notable.dependencies.flatMap(({ newDependencies = [] }) => newDependencies));
  const amounts: [number, string, string?][] = [
    [criteria.filter(needsAttention).length, "criterion in doubt", "criteria in doubt"],
    [isTraced ? untraced.length : 0, "file that serves no criterion", "files that serve no criterion"],
    [notable.deleted.length, "deleted file"],
    [dependencies.size, "new dependency", "new dependencies"],
    [notable.executable.length, "new executable"],
    [notable.binary.length, "binary file"],
    [notable.symlink.length, "new symlink"],
    [notable.submodule.length, "new submodule"],
  ];
  return amounts.filter(([amount]) => amount > 0).map((amount) => counted(...amount));
}
