// What shows only across changes, as plain text with user text in it. Each format escapes it for its own channel.
import { counted, listed, shortOid } from "../../model/text.ts";
import { describeLocation, oneLine, placeOf } from "../../report/wording.ts";
import type { Audit, Change, Exception, Tally, TaskState } from "../model.ts";
import { exceptionsOf } from "../exceptions.ts";
import { STALE_DAYS, daysBetween } from "../patterns.ts";
import { VERDICT_WORDS, dayOf, knowsOnlyGit, trustWord } from "./outline.ts";

const MOST_LISTED = 10;
const WEAKENINGS = new Set(["test-weakened", "test-hollow", "test-lost", "test-masked", "check-altered"]);

export interface Table {
  title: string;
  /** What a reader would otherwise have to guess. */
  note?: string;
  headings: string[];
  rows: string[][];
  /** How many of its first rows call for a look, where not all do. */
  pressing?: number;
  /** What the first cell of a row names. The changes can be filtered by it. */
  names?: "change" | "task" | "worker" | "writer" | "stray" | "rule" | "trust";
  /** Where it names a change: that change, for each row. */
  changes?: Change[];
  /** What to say in place of no rows. */
  whenEmpty?: string;
}

/** Those that have rows, the most pressing first. */
export function tablesOf(audit: Audit): Table[] {
  const tables = [exceptionsIn, weakeningsIn, tasksIn, debtsIn, overlapsIn, pushesIn, firstTimeIn, straysIn];
  return [...tables.map((tableIn) => tableIn(audit)), ...totalsIn(audit)].filter(({ rows }) => rows.length > 0);
}

export function exceptionsIn({ changes }: Audit): Table {
  const all = changes.flatMap((one) => exceptionsOf(one).map((exception) => ({ one, exception })));
  const isFromGit = knowsOnlyGit(changes);
  const rowOf = ({ change, kind, by, author, at, why, what }: Exception): string[] => [
    ...[change, kind, by.join(", ") || `${author}, with no approval seen`],
    ...[at, why, listed(what, MOST_LISTED)],
  ];
  return {
    title: "Acceptances, waivers and widenings",
    headings: ["Change", "Kind", "By", "When", "Why", "What"],
    note: isFromGit
      ? "Acceptances and waivers are not known from git. An audit with --since reads them from GitHub."
      : undefined,
    rows: all.map(({ exception }) => rowOf(exception)),
    changes: all.map(({ one }) => one),
    whenEmpty: isFromGit ? "No plan was widened." : "None.",
    names: "change",
  };
}

export function weakeningsIn({ changes }: Audit): Table {
  const all = changes.flatMap((one) =>
    one.findings
      .filter(({ rule, severity }) => WEAKENINGS.has(rule) && severity !== "notice")
      .map((finding) => ({ one, finding })),
  );
  const rows = all.map(({ one: { change, waiver }, finding }) => [
    ...[change.name, finding.author ?? change.author, describeLocation(placeOf(finding)) ?? "", finding.message],
    finding.acceptedBy ?? waiver?.login ?? (change.url === null ? "not known from git" : "nobody"),
  ]);
  const headings = ["Change", "Author", "Where", "What", "Accepted by"];
  const links = { names: "change", changes: all.map(({ one }) => one) } as const;
  return { title: "Weakened tests and checks", headings, rows, ...links, whenEmpty: "None." };
}

export function tasksIn({ contracts, tip, madeOn }: Audit): Table {
  const isSettled = (task: TaskState): boolean => task.state === "spent" && concernsOf(task) === "";
  const rank = (task: TaskState): number => (task.fault || task.stale ? 0 : isSettled(task) ? 2 : 1);
  const rowOf = (task: TaskState): string[] => [
    task.task,
    task.stale ? "stale" : { pending: "live", spent: "finished", unreadable: "unreadable" }[task.state],
    task.since && madeOn ? counted(daysBetween(task.since, madeOn), "day") : "",
    task.folder,
    concernsOf(task),
  ];
  return {
    title: `Tasks as of ${shortOid(tip ?? "")}`,
    note: `A live task is stale when it is ${STALE_DAYS} days old, and no change here has worked on it in that time.`,
    headings: ["Task", "State", "Age", "Folder", "To look at"],
    rows: contracts.toSorted((a, b) => rank(a) - rank(b)).map(rowOf),
    pressing: contracts.filter((task) => !isSettled(task)).length,
    names: "task",
  };
}

export function debtsIn({ contracts }: Audit): Table {
  const rows = contracts.flatMap(({ task, pending, owed = pending.map((id) => ({ id, text: "" })) }) =>
    owed.map(({ id, text }) => [task, id, oneLine(text)]),
  );
  return { title: "Criteria still owed", headings: ["Task", "Criterion", "Text"], rows, names: "task" };
}

export function overlapsIn({ overlaps }: Audit): Table {
  return {
    title: "Open pull requests whose scopes overlap",
    headings: ["Pull requests", "Both may write"],
    rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), listed(paths, MOST_LISTED)]),
  };
}

function pushesIn({ changes }: Audit): Table {
  const rows = changes
    .filter(({ change }) => change.route === "direct-push")
    .map(({ change: { name, date, author, title }, verdict }) => [
      name,
      dayOf(date),
      author,
      VERDICT_WORDS[verdict],
      title,
    ]);
  return { title: "Direct pushes", headings: ["Commit", "When", "Author", "Verdict", "Subject"], rows };
}

export function firstTimeIn({ totals }: Audit): Table {
  return {
    title: "First-time passes",
    note: "Work that passed with no acceptance, waiver or widening, and whose commits show no out-of-scope file that was reverted.",
    headings: ["Agent or author", "Changes", "First time", "Rate"],
    rows: totals.firstTime.map(({ name, changes, passed }) => [
      ...[name, String(changes), String(passed)],
      `${Math.round((100 * passed) / changes)}%`,
    ]),
    names: "worker",
  };
}

export function straysIn({ totals }: Audit): Table {
  return {
    title: "Where work strays to",
    note: "Paths outside the plan that failed, were accepted, were taken back or were added to it.",
    headings: ["Path", "Changes", "Tasks"],
    rows: totals.strays.map(({ path, changes, tasks }) => [path, String(changes), listed(tasks, 3)]),
    names: "stray",
  };
}

export function totalsIn({ totals }: Audit): Table[] {
  const table = (what: "Rule" | "Author" | "Trust", tally: Tally): Table => ({
    title: `By ${what.toLowerCase()}`,
    note: what === "Rule" ? "Errors and warnings, and not notices." : undefined,
    headings: [what, "Changes", "Failed"],
    rows: tally.map(({ name, changes, failed }) => [name, String(changes), String(failed)]),
    names: ({ Rule: "rule", Author: "writer", Trust: "trust" } as const)[what],
  });
  return [
    table("Rule", totals.byRule),
    table("Author", totals.byAuthor),
    table(
      "Trust",
      totals.byTrust.map((row) => ({ ...row, name: trustWord(row.name) })),
    ),
  ];
}

function concernsOf({ pending, vanished, brokenAnchors, fault }: TaskState): string {
  if (fault) return `${describeLocation(fault) ?? fault.rule}: ${fault.message} ${fault.fix}`;
  const lists = {
    "Mapped files that vanished": vanished.map(({ path, criterion }) => `${path} (${criterion})`),
    "Anchors that no longer match": brokenAnchors,
  };
  const concerns = Object.entries(lists)
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `${label}: ${listed(items, MOST_LISTED)}.`);
  const debt = pending.length > 0 ? [`Owes ${counted(pending.length, "criterion", "criteria")}.`] : [];
  return [...debt, ...concerns].join(" ");
}
