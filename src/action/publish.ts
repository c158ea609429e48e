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
import { textInput } from "./inputs.ts";

export interface Runner {
  env: NodeJS.ProcessEnv;
  stdout: NodeJS.WritableStream;
}

/** Writes the files that later steps and readers get. Gives what could not be written. */
export function publish(report: Report, runner: Runner, markdown: MarkdownOptions): string[] {
  const reportPath = path.join(createReportFolder(runner), "report.json");
  writeAtomically(reportPath, renderJson(report));
  setOutputs({
    verdict: report.verdict,
    trust: report.trust ?? "",
    errors: countOf(report.findings, "error"),
    warnings: countOf(report.findings, "warning"),
    "report-path": reportPath,
  });
  writeSummary(runner, renderMarkdown(report, markdown));

  const sarifFile = textInput("sarif-file");
  try {
    if (sarifFile !== undefined)
      writeAtomically(path.resolve(runner.env.GITHUB_WORKSPACE ?? "", sarifFile), renderSarif(report));
    return [];
  } catch (error) {
    return [`The SARIF file was not written: ${messageOf(error)}.`];
  }
}

/** A folder of its own for each step, since a job may run the gate twice. Later steps read it, so it stays. */
export function createReportFolder({ env }: Runner): string {
  return fs.mkdtempSync(path.join(env.RUNNER_TEMP ?? os.tmpdir(), "mnm-report-"));
}

export function setOutputs(outputs: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

export function writeSummary({ env }: Runner, markdown: string): void {
  if (env.GITHUB_STEP_SUMMARY) fs.appendFileSync(env.GITHUB_STEP_SUMMARY, markdown);
}
