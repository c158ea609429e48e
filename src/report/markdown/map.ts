import * as words from "../wording.ts";
import type { CriterionSummary, FileSummary, Report } from "../../engine/report.ts";
import { groupBy } from "../../model/collections.ts";
import { counted } from "../../model/text.ts";
import { asCode, forMarkdown } from "../escape.ts";
import { type FileMap, type Notable, describeSize, filesOf } from "../file-map.ts";
import { lacksWork, mostUsefulCriteria, needsAttention, testsOf } from "../selection.ts";
import { type Block, type Links, bullets, codeList, folded, linked, more, table } from "./pieces.ts";

const MOST_IN_CELL = 6;
const MOST_DEPENDENCIES = 20;
const MOST_TESTS = 3;
const TEST_ICONS = { passed: "✅ ", failed: "❌ ", skipped: "⚠️ ", none: "" };
const FAULT_ICONS = { error: "❌", warning: "⚠️" };
const NOTABLE_LABELS: Record<Notable, string> = {
  deleted: "Deleted",
  moved: "Moved",
  dependencies: "New dependencies",
  executable: "New executables",
  binary: "Binary or huge",
  symlink: "New symlinks",
  submodule: "New submodules",
};

/** What every part of the map is drawn from. `most` is how many rows a list may have. */
interface View extends Links {
  map: FileMap;
  most: number;
}

/** The reviewer's map of the change: the criteria with their files, and what is easy to miss. */
export function mapBlocks(report: Report, view: View): Block[] {
  return [...criteriaBlocks(report, view), ...notableBlocks(view)];
}

/** The files that serve no criterion, and then all files. Both lists are folded. */
export function fileBlocks(view: View): Block[] {
  const { isTraced, untraced, all } = view.map;
  const list = (title: string, files: readonly FileSummary[], withCriteria: boolean): Block[] => {
    const rows = files.slice(0, view.most).map((file) => {
      const criteria = withCriteria ? [codeList(file.criteria, MOST_IN_CELL)] : [];
      return [nameOf(file, view), changeOf(file), ...criteria];
    });
    const blocks = [
      table(["File", "Change", ...(withCriteria ? ["Criteria"] : [])], rows),
      ...more(files.length - rows.length, "more file"),
    ];
    return files.length > 0 ? [folded(`${title} (${describeFiles(files)})`, blocks)] : [];
  };
  return [...list("Serves no criterion", isTraced ? untraced : [], false), ...list("All files", all, isTraced)];
}

function criteriaBlocks(report: Report, view: View): Block[] {
  const { criteria } = report;
  if (criteria.length === 0) return [];
  const dodPaths = new Map(words.contractsOf(report).map(({ task, dod, issue }) => [task, issue ? undefined : dod]));
  const shown = mostUsefulCriteria(criteria, view.most).toSorted(
    (a, b) => Number(needsAttention(b)) - Number(needsAttention(a)),
  );
  const columns = Object.entries({
    Criterion: shown.map(({ id, task, text, line }) => {
      const label = words.name(dodPaths.size > 1 ? `${id} (${task})` : id);
      const link = linked(label, { path: dodPaths.get(task), line }, view.fileUrl);
      return `${link} ${forMarkdown(words.name(words.oneLine(text)))}`;
    }),
    Status: words.hasStatuses(criteria) ? shown.map(statusCell) : [],
    Tests: shown.map(testsCell),
    Files: shown.map((criterion) => filesCell(criterion, view)),
  }).filter(([, cells]) => cells.some((cell) => cell !== ""));
  const rows = shown.map((_, row) => columns.map(([, cells]) => cells[row] ?? ""));
  return [
    `### Criteria\n\n${words.caveatOn(criteria)}`,
    ...(columns.length > 1
      ? [
          table(
            columns.map(([heading]) => heading),
            rows,
          ),
        ]
      : bullets(rows.flat())),
    ...more(criteria.length - shown.length, "more criterion", "more criteria"),
  ];
}

function statusCell(criterion: CriterionSummary): string {
  const status = words.STATUS_WORDS[criterion.status];
  return lacksWork(criterion) ? `**${status}**` : status;
}

function testsCell(criterion: CriterionSummary): string {
  const { status, names } = testsOf(criterion);
  const outcome = status && `${TEST_ICONS[status]}${words.TEST_WORDS[status]}`;
  return [outcome, codeList(names, MOST_TESTS)].filter(Boolean).join("<br>");
}

function filesCell(criterion: CriterionSummary, view: View): string {
  const touched = new Set(criterion.touched);
  const untouched = criterion.files.filter((entry) => !touched.has(entry) && !entry.startsWith("!"));
  return [
    ...fileLines(filesOf(criterion, view.map), view),
    ...(untouched.length > 0 ? [`Not changed: ${codeList(untouched, MOST_IN_CELL)}`] : []),
  ].join("<br>");
}

function notableBlocks(view: View): Block[] {
  const { notable } = view.map;
  const labelled = Object.entries(notable).map(([key, files]) => [NOTABLE_LABELS[key as Notable], files] as const);
  const withNames = (file: FileSummary): string =>
    `${codeList(file.newDependencies ?? [], MOST_DEPENDENCIES)} in ${nameOf(file, view)}`;
  const withSize = (file: FileSummary): string => `${nameOf(file, view)} ${describeSize([file])}`.trimEnd();
  const rows = labelledRows(Object.fromEntries(labelled), (files) =>
    fileLines(files, view, files === notable.dependencies ? withNames : withSize),
  );
  return rows.length > 0 ? [`### Easy to miss\n\n${table(["What", "Files"], rows)}`] : [];
}

function labelledRows(
  lists: Record<string, readonly FileSummary[]>,
  linesOf: (files: readonly FileSummary[]) => string[],
): string[][] {
  return Object.entries(lists).flatMap(([label, files]) =>
    files.length > 0 ? [[label, linesOf(files).join("<br>")]] : [],
  );
}

/** The lines of one cell. Of many files, the first are named and the rest are summed up by folder. */
function fileLines(
  files: readonly FileSummary[],
  view: View,
  lineOf = (file: FileSummary): string => `${nameOf(file, view)} ${changeOf(file)}`,
): string[] {
  const room = Math.min(MOST_IN_CELL, view.most);
  if (files.length <= room) return files.map(lineOf);
  const named = Math.ceil(room / 2);
  const byFolder = groupBy(files.slice(named), ({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
  const folders = [...byFolder].sort((a, b) => b[1].length - a[1].length);
  const elsewhere = folders.slice(room - named).flatMap(([, inside]) => inside);
  return [
    ...files.slice(0, named).map(lineOf),
    ...folders.slice(0, room - named).map(([folder, inside]) => {
      const [only] = inside.length === 1 ? inside : [];
      return only ? lineOf(only) : `${asCode(words.name(folder || "./"))} ${describeFiles(inside, "more file")}`;
    }),
    ...(elsewhere.length > 0 ? [`… and ${describeFiles(elsewhere, "more file")}`] : []),
  ];
}

/** "3 files, +12 −3". */
function describeFiles(files: readonly FileSummary[], noun = "file"): string {
  return [counted(files.length, noun), describeSize(files)].filter(Boolean).join(", ");
}

function nameOf({ path, movedFrom }: FileSummary, { map, diffUrl }: View): string {
  const fault = map.faults.get(path);
  const origin = movedFrom === undefined ? "" : `${asCode(words.name(movedFrom))} → `;
  return `${fault ? `${FAULT_ICONS[fault]}\u00a0` : ""}${origin}${linked(words.name(path), { path }, diffUrl)}`;
}

/** "+12 −0 new". */
function changeOf(file: FileSummary): string {
  const status = { added: file.movedFrom === undefined ? "new" : "moved", deleted: "deleted", modified: "" }[
    file.status
  ];
  return (
    [describeSize([file]), status, file.binary && "binary", file.becomes].filter(Boolean).join("\u00a0") || "edited"
  );
}
