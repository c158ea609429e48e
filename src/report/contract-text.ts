import { shortened } from "../model/text.ts";
import type { ContractView, Entry } from "../engine/contract-view.ts";
import type { PathVerdict } from "../engine/judge-write.ts";
import { forLog } from "./escape.ts";

const LONGEST_CRITERION = 160;

export function renderContract(view: ContractView): string {
  const at = (file: string | null, entries: readonly Entry[] | null): string[] =>
    (entries ?? []).map(({ text, line }) => `${file ?? ""}:${line ?? 1}  ${text}`);
  return asLines([
    `Task:    ${view.task}${view.spent ? " (spent: a change must name it with Mnm-Task)" : ""}`,
    `DoD:     ${view.dod}${view.tier ? `, tier ${view.tier}` : ""}`,
    `Digest:  ${view.digest}`,
    `Plan:    ${view.plan ?? "none"}`,
    `Trust:   ${view.trust}`,
    ...section("Changed since frozen, and shown as frozen", view.amended),
    ...section(
      "Criteria",
      view.criteria.flatMap((criterion) => criterionLines(criterion, view.plan !== null)),
    ),
    ...section("Write scope in the DoD", at(view.dod, view.dodScope), "no path is listed, so the plan decides"),
    ...section(
      "Allowlist in the plan",
      at(view.plan, view.allowlist),
      view.plan ? "empty, so nothing may be written" : undefined,
    ),
    ...section("Deny list", at(view.dod, view.deny)),
    ...section("Generated files", at(view.dod, view.generated)),
    ...section("Anchored files", view.anchors),
    ...section(
      "Lines that granted nothing",
      at(
        view.dod,
        view.inertLines.filter(({ section: name }) => name === "scope"),
      ),
    ),
    ...section(
      "Lines that denied nothing",
      at(
        view.dod,
        view.inertLines.filter(({ section: name }) => name === "deny"),
      ),
    ),
  ]);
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
