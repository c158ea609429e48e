import packageJson from "../../package.json" with { type: "json" };
import type { Finding, Report } from "../engine/report.ts";
import type { Severity } from "../model/finding.ts";
import { counted } from "../model/text.ts";
import { FINDING_KINDS } from "../rules/all.ts";
import type { Rule } from "../rules/rule.ts";
import { USUAL_DOD } from "../plans/mnm/paths.ts";
import { annotationOf } from "./annotations.ts";
import { percentEncoded } from "./escape.ts";
import { renderJson } from "./json.ts";
import { leadsFirst } from "./lead.ts";
import { mostUseful } from "./selection.ts";
import { explainVerdict, isBlocking, leftOut } from "./wording.ts";

/** Code scanning rejects a run that has more. */
const MOST_RESULTS = 25_000;
const LEVELS: Record<Severity, string> = { error: "error", warning: "warning", notice: "note" };

export function renderSarif(report: Report): string {
  const all = leadsFirst(report);
  const findings = mostUseful(all, MOST_RESULTS);
  const { name, version } = packageJson;
  const rules = Object.entries(FINDING_KINDS).map(([id, kind]) => ruleOf(id, kind));
  return renderJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name, version, semanticVersion: version, rules } },
        invocations: [invocationOf(report, all.length - findings.length)],
        results: findings.map((finding) => resultOf(finding, report)),
        properties: { verdict: report.verdict, mode: report.mode, trust: report.trust },
      },
    ],
  });
}

function ruleOf(id: string, { summary, severity }: Pick<Rule, "summary" | "severity">): object {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: `${summary}.` },
    help: { text: `${summary}. Each result's message gives the fix.` },
    defaultConfiguration: { level: LEVELS[severity] },
  };
}

function invocationOf(report: Report, resultsLeftOut: number): object {
  const executionSuccessful = report.verdict !== "error";
  const failures = executionSuccessful ? [] : report.findings.map(({ message }) => message);
  const cut = resultsLeftOut > 0 ? [leftOut(counted(resultsLeftOut, "more finding"))] : [];
  // The results and the notes already say what these verdicts mean.
  const isPlain = report.verdict === "fail" ? isBlocking(report) : ["pass", "skipped"].includes(report.verdict);
  const notes = [...(isPlain ? [] : [explainVerdict(report)]), ...report.notes, ...cut];
  return {
    executionSuccessful,
    toolExecutionNotifications: [
      ...failures.map((text) => ({ level: "error", message: messageOf(text) })),
      ...notes.map((text) => ({ level: "note", message: messageOf(text) })),
    ],
  };
}

function resultOf(finding: Finding, report: Report): object {
  // Code scanning needs a file and a line, so a finding about the whole change is put at the top of the DoD.
  const { severity, message, path = report.contract?.dod ?? USUAL_DOD, line = 1 } = annotationOf(finding, report);
  const artifactLocation = { uri: percentEncoded(path, /[^\w.~/-]+/g) };
  return {
    ruleId: finding.rule,
    level: LEVELS[severity],
    message: messageOf(message),
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: Math.max(1, line) } } }],
  };
}

/** In a SARIF message, braces make a placeholder and brackets a link. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/[\\[\]]/g, "\\$&") };
}
