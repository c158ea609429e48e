import type { Finding, Report } from "../engine/report.ts";
import { groupBy } from "../model/collections.ts";
import { type Location, SEVERITIES, type Severity } from "../model/finding.ts";
import { counted, shortened } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import { forLog } from "./escape.ts";
import { renderJson } from "./json.ts";
import { leadsFirst } from "./lead.ts";
import { mostUseful } from "./selection.ts";
import { describeSubject, isBlocking, placeOf } from "./wording.ts";

/** Plain text, with control characters made visible. Only `path` is raw, since it must name the file. */
export interface Annotation extends Location {
  severity: Severity;
  title: string;
  message: string;
}

const MOST_PER_LEVEL = 10;
/** The problem, the fix and the entry may each be this long, and together stay within the runner's 4,096 characters. */
const LONGEST_PART = 1_360;

export function annotationsOf(report: Report, most: number): Annotation[] {
  return mostUseful(leadsFirst(report), most).map((finding) => annotationOf(finding, report));
}

/** `notice` is a remark about the run itself. It uses up one of the ten notices that GitHub shows. */
export function renderWorkflowCommands(report: Report, notice?: string): string {
  const findings = leadsFirst(report);
  const byLevel = groupBy(findings, (finding) => levelOf(finding, report));
  const placesFor = (level: Severity): number => MOST_PER_LEVEL - Number(level === "notice" && notice !== undefined);
  const shown = SEVERITIES.flatMap((level) => mostUseful(byLevel.get(level) ?? [], placesFor(level)));
  const lines = shown.map((finding) => commandOf(annotationOf(finding, report)));
  if (notice !== undefined) lines.push(renderCommand("notice", notice));
  const rest = findings.length - shown.length;
  if (rest > 0) {
    const limit = `GitHub shows ${MOST_PER_LEVEL} annotations per level`;
    lines.push(`${counted(rest, "more finding")} not annotated: ${limit}. The JSON report has them all.`);
  }
  return lines.map((line) => `${line}\n`).join("");
}

/** An annotation that is about no file. */
export function renderCommand(severity: Severity, message: string): string {
  return commandOf({ severity, title: "mnm-gate", message: shortened(forLog(message), LONGEST_PART) });
}

/** Red means that the change is blocked, so an error that does not block is shown as a warning. */
function levelOf({ severity, acceptedBy }: Finding, report: Report): Severity {
  return severity === "error" && (!isBlocking(report) || acceptedBy !== undefined) ? "warning" : severity;
}

export function annotationOf(finding: Finding, report: Report): Annotation {
  const { rule, message, fix, entry } = finding;
  const { path, line } = placeOf(finding);
  const severity = levelOf(finding, report);
  const lowered =
    finding.acceptedBy !== undefined ? "Accepted: " : report.verdict === "waived" ? "Waived: " : "Not blocking: ";
  const subject = describeSubject(finding);
  const parts = [subject === undefined ? message : `${message} (${subject})`, `Fix: ${fix}`];
  if (entry !== undefined && report.contract?.source === undefined)
    parts.push(`Allowlist entry: ${renderJson(entry).trimEnd()}`);
  return {
    severity,
    title: `${severity === finding.severity ? "" : lowered}${FINDING_KINDS[rule].summary} (${rule})`,
    message: parts.map((part) => shortened(forLog(part), LONGEST_PART)).join("\n"),
    ...(path === undefined ? {} : { path }),
    ...(path === undefined || line === undefined ? {} : { line }),
  };
}

function commandOf({ severity, title, message, path, line }: Annotation): string {
  // A property can carry a line break, but has no way to write any other control character.
  const file = path?.replace(/[^\r\n]+/g, forLog);
  const properties = Object.entries({ file, line, title }).flatMap(([key, value]) =>
    value === undefined ? [] : [`${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`],
  );
  return `::${severity} ${properties.join(",")}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
