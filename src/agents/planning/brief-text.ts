import { forLog } from "../../report/escape.ts";
import { renderJson } from "../../report/json.ts";
import type { Brief } from "./brief.ts";

/** The brief as a prompt. */
export function renderBrief(brief: Brief): string {
  const { scope, contextPayload: context, stack } = brief;
  const payload = [
    `The DoD:\n\n${fenced(context.dod, "markdown")}`,
    ...(context.anchors === null ? [] : [`Its anchors:\n\n${fenced(context.anchors, "json")}`]),
    ...(context.lastRejection === undefined
      ? []
      : [`The last reply was rejected:\n\n${fenced(context.lastRejection, "text")}`]),
  ];
  const stackLines = stack.map(({ name, manifest, testCommand }) =>
    forLog(`- ${name} (${manifest}). Test command: ${testCommand ?? "none shown"}`),
  );
  const sections = {
    Owner: brief.owner,
    Scope: forLog(`${scope.dod}, SHA-256 ${scope.sha}`),
    Action: brief.action,
    "Context payload": payload.join("\n\n"),
    Verify: brief.verify,
    Done: brief.done,
    "Termination condition": brief.terminationCondition,
    Evidence: brief.evidence,
    "Write boundary": brief.writeBoundary,
    "Conflict boundary": brief.conflictBoundary,
    Tools: brief.tools,
    "Criterion ids": forLog(brief.criterionIds.join(", ")),
    Stack: stackLines.join("\n") || "No manifest in the repository's root shows one.",
    "Plan schema": fenced(renderJson(brief.planSchema), "json"),
    "Standing rule": brief.standingRule,
  };
  return `# Planner's brief\n${Object.entries(sections)
    .map(([title, text]) => `\n## ${title}\n\n${text}\n`)
    .join("")}`;
}

/** In a fence that the text cannot close, so that nothing in it can pose as a part of the brief. */
function fenced(text: string, language: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => forLog(line.replaceAll("\t", "    ")));
  return [fence + language, ...lines, fence].join("\n");
}
