import type { ContractView, Entry } from "../engine/contract-view.ts";
import type { PathVerdict } from "../engine/judge-write.ts";
import type { Dod, InertLine } from "../model/dod.ts";
import { shortened } from "../model/text.ts";
import { forLog } from "./escape.ts";

const LONGEST_CRITERION = 160;
const NO_SCOPE = "no path is listed, so the plan decides";
const INERT_TITLES: Record<InertLine["section"], string> = {
  scope: "Lines that granted nothing",
  deny: "Lines that denied nothing",
  criteria: "Lines that were not read as criteria",
};

export function renderContract(view: ContractView): string {
  return [view, ...(view.otherContracts ?? [])].map(renderOne).join("\n");
}

function renderOne(view: ContractView): string {
  return asLines([
    `Task:    ${view.task}${view.spent ? " (finished: it binds only a change that names it)" : ""}`,
    `DoD:     ${view.dod}${view.tier ? `, tier ${view.tier}` : ""}`,
    `Digest:  ${view.digest}`,
    `Plan:    ${view.plan ?? "none"}`,
    `Trust:   ${view.trust}`,
    ...section("Changed since frozen (the frozen version is shown)", view.amended),
    ...section(
      "Criteria",
      view.criteria.flatMap((criterion) => criterionLines(criterion, view.plan !== null)),
    ),
    ...section("Write scope in the DoD", at(view.dod, view.dodScope), NO_SCOPE),
    ...section(
      "Allowlist in the plan",
      at(view.plan, view.allowlist),
      view.plan && !view.notes ? "empty, so nothing may be written" : undefined,
    ),
    ...section("Deny list", at(view.dod, view.deny)),
    ...section("Generated files", at(view.dod, view.generated)),
    ...section("Anchored files", view.anchors),
    ...inertSections(view.dod, view.inertLines),
    ...section("Notes", view.notes ?? []),
  ]);
}

/** How a DoD was read, for its author to check before any work depends on it. */
export function renderReading({ path, criteria, scope, deny, generated, inertLines }: Dod): string {
  const rows = criteria.map(({ id, text }) => `${id}  ${shortened(text, LONGEST_CRITERION)}`);
  return asLines([
    `Read ${path} as follows.`,
    ...section("Criteria", rows),
    ...section("Write scope", at(path, scope), NO_SCOPE),
    ...section("Deny list", at(path, deny)),
    ...section("Generated files", at(path, generated)),
    ...inertSections(path, inertLines),
    "",
  ]);
}

function at(file: string | null, entries: readonly Entry[] | null): string[] {
  return (entries ?? []).map(({ text, line, path }) => `${path ?? file ?? ""}:${line ?? 1}  ${text}`);
}

function inertSections(file: string, inertLines: readonly InertLine[]): string[] {
  return Object.entries(INERT_TITLES).flatMap(([name, title]) => {
    const entries = inertLines
      .filter((inert) => inert.section === name)
      .map(({ text, reason, ...place }) => ({ ...place, text: reason === undefined ? text : `${text}  [${reason}]` }));
    return section(title, at(file, entries));
  });
}

function criterionLines(
  { id, text, files, verifyOnly, delivered }: ContractView["criteria"][number],
  hasPlan: boolean,
): string[] {
  const state = verifyOnly ? " (verify only)" : delivered ? " (delivered)" : "";
  const heading = `${id}  ${shortened(text, LONGEST_CRITERION)}`;
  return hasPlan ? [heading, `${" ".repeat(id.length)}  files: ${files.join(", ") || "none"}${state}`] : [heading];
}

function section(title: string, rows: readonly string[], whenEmpty?: string): string[] {
  if (rows.length > 0) return ["", title, ...rows.map((row) => `  ${row}`)];
  return whenEmpty === undefined ? [] : ["", `${title}: ${whenEmpty}`];
}

export function renderPathVerdict({ path, allowed, rule, reason, fix, entry, decidedBy, roles }: PathVerdict): string {
  const aside = rule === undefined ? "" : allowed ? ` (${rule} would be reported, and would not block)` : ` (${rule})`;
  const line = decidedBy?.path === undefined ? "a built-in rule" : `${decidedBy.path}:${decidedBy.line ?? 1}`;
  return asLines([
    `${path} ${allowed ? "may" : "may not"} be written${aside}.`,
    `  Why: ${reason}`,
    ...(decidedBy ? [`  Decided by: ${line}  ${decidedBy.text}`] : []),
    `  Roles that may write it: ${roles.join(", ") || "none"}`,
    ...(fix === undefined ? [] : [`  Fix: ${fix}`]),
    ...(entry === undefined ? [] : [`  The entry to add: ${JSON.stringify(entry)}`]),
  ]);
}

/** Lines that hold users' text, each made safe for a log. */
export function asLines(lines: readonly string[]): string {
  return lines.map((line) => `${forLog(line)}\n`).join("");
}
