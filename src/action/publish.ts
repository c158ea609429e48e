import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setOutput } from "@actions/core";
import type { Report } from "../engine/report.ts";
import { messageOf } from "../model/refusal.ts";
import { renderJson } from "../report/json.ts";
import { type MarkdownOptions, renderMarkdown } from "../report/markdown.ts";
import { renderSarif } from "../report/sarif.ts";
import { countOf } from "../report/wording.ts";
import { writeAtomically } from "../system/atomic-write.ts";
import { pathInput } from "./inputs.ts";

/** Only a program reads a longer report, and indenting it would take a tenth of the run. */
const MOST_FILES_INDENTED = 1_000;

/** Writes the files that later steps and readers get. Gives what could not be written. */
export function publish(report: Report, markdown: MarkdownOptions = {}): string[] {
  const sarifFile = pathInput("sarif-file");
  try {
    const reportPath = path.join(createReportFolder(), "report.json");
    writeAtomically(reportPath, renderJson(report, report.files.length > MOST_FILES_INDENTED ? 0 : 2));
    setResults(report, { "report-path": reportPath }, renderMarkdown(report, markdown));
  } catch (error) {
    if (report.mode === "enforce") throw error;
    return [`The step's outputs were not written: ${messageOf(error)}.`];
  }
  try {
    if (sarifFile !== undefined) writeAtomically(sarifFile, renderSarif(report));
    return [];
  } catch (error) {
    return [`The SARIF file was not written: ${messageOf(error)}.`];
  }
}

/** A folder of its own for each step, since a job may run the gate twice. Later steps read it, so it stays. */
export function createReportFolder(): string {
  return fs.mkdtempSync(path.join(process.env.RUNNER_TEMP ?? os.tmpdir(), "mnm-report-"));
}

/** Sets the step's outputs, and writes the job summary. */
export function setResults(
  { verdict, trust, findings }: Pick<Report, "verdict" | "trust" | "findings">,
  paths: Record<string, string>,
  summary: string,
): void {
  const counts = { errors: countOf(findings, "error"), warnings: countOf(findings, "warning") };
  for (const [name, value] of Object.entries({ verdict, trust: trust ?? "", ...counts, ...paths }))
    setOutput(name, value);
  if (process.env.GITHUB_STEP_SUMMARY) fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, summary);
}
