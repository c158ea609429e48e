// Small plans of the planning tools, over the project of contract.js.
import { findingsOf, judge } from "./judge.js";

export const SPECIFY = { ".specify/memory/constitution.md": "# Principles\n" };
export const TASKS = "specs/004-remind/tasks.md";
export const GSD_PLAN = ".planning/phases/02-remind/02-01-PLAN.md";
export const GSD_SUMMARY = { ".planning/phases/02-remind/02-01-SUMMARY.md": "# Summary\n" };

/** A step is ticked where it starts with "x ". */
export function specKit(steps = ["Update `src/due.ts` (FR-001)"], { id = "004-remind", notes = "" } = {}) {
  const line = (step, n) => `- [${step.startsWith("x ") ? "x" : " "}] T00${n + 1} ${step.replace(/^x /, "")}\n`;
  return {
    [`specs/${id}/spec.md`]: "# Reminders\n\n## Requirements\n\n- **FR-001**: A late invoice MUST get a reminder.\n",
    [`specs/${id}/tasks.md`]: `# Tasks\n\n${steps.map(line).join("")}\n${notes}`,
  };
}
export const ticked = (options) => specKit(["x Update `src/due.ts` (FR-001)"], options);

export function gsd(files = ["src/due.ts"], path = GSD_PLAN) {
  const task = `<task type="auto">\n<name>Task 1: Remind</name>\n<files>${files.join(", ")}</files>\n</task>`;
  return { [path]: `---\nfiles_modified: [${files.join(", ")}]\n---\n\n<tasks>\n${task}\n</tasks>\n` };
}

/** The verdict, then each error and warning. */
export async function outcomeOf(repo, options) {
  const report = await judge(repo, options);
  const at = (level) => findingsOf(report, level).map((finding) => `${level} ${finding}`);
  return [report.verdict, ...at("error"), ...at("warning")];
}
