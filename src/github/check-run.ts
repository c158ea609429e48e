import * as z from "zod/mini";
import type { Report } from "../engine/report.ts";
import { annotationsOf } from "../report/annotations.ts";
import { leadsFirst } from "../report/lead.ts";
import { renderMarkdown } from "../report/markdown.ts";
import { headline, isBlocking } from "../report/wording.ts";
import { USUAL_DOD } from "../plans/mnm/paths.ts";
import type { Api } from "./api.ts";
import { linksFor } from "./host.ts";

/** This must differ from the job's name, or the check run could be taken for the required check. */
const NAME = "mnm-gate annotations";
const MOST_ANNOTATIONS = 1_000;
const PER_REQUEST = 50;
const MOST_BODY_BYTES = 65_000;
const LEVELS = { error: "failure", warning: "warning", notice: "notice" } as const;
const CHECK_RUNS = "/repos/{owner}/{repo}/check-runs";

const checkRunSchema = z.object({ id: z.number() });

/** A check run on `head` that carries the annotations which do not fit in the log's ten per level. */
export async function createCheckRun(api: Api, report: Report, head: string, pullNumber?: number): Promise<void> {
  const annotations = annotationsOf(report, MOST_ANNOTATIONS).map(({ severity, title, message, path, line = 1 }) => ({
    path: path ?? report.contract?.dod ?? USUAL_DOD,
    start_line: line,
    end_line: line,
    annotation_level: LEVELS[severity],
    title,
    message,
  }));
  const leftOut = leadsFirst(report).length - annotations.length;
  const cap =
    leftOut > 0
      ? `\n${leftOut} more findings are past the cap of ${MOST_ANNOTATIONS} annotations. The JSON report has them all.\n`
      : "";
  const summary = bodyOf(api, report, pullNumber) + cap;
  const output = (start: number): object => ({
    title: headline(report),
    summary,
    annotations: annotations.slice(start, start + PER_REQUEST),
  });

  // The check run is completed in the first request, so that a later error cannot leave it pending.
  const conclusion = isBlocking(report) ? "failure" : report.verdict === "pass" ? "success" : "neutral";
  // Never retried: a request that timed out may have been carried out, and each one appends its annotations.
  const request = { retries: 0 };
  const created = { name: NAME, head_sha: head, status: "completed", conclusion, output: output(0), request };
  const { id } = await api.request(`POST ${CHECK_RUNS}`, created, checkRunSchema);
  for (let start = PER_REQUEST; start < annotations.length; start += PER_REQUEST) {
    const parameters = { check_run_id: id, output: output(start), request };
    await api.request(`PATCH ${CHECK_RUNS}/{check_run_id}`, parameters, checkRunSchema);
  }
}

/** The report as GitHub takes it in a check run or a comment. */
export function bodyOf({ host }: Api, report: Report, pullNumber?: number): string {
  return renderMarkdown(report, { maxBytes: MOST_BODY_BYTES, ...linksFor(host, report, pullNumber) });
}
