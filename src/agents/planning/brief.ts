import fs from "node:fs";
import { jsonSchemaOf } from "../../engine/json-schemas.ts";
import { forLog } from "../../report/escape.ts";
import { renderJson } from "../../report/json.ts";
import { fenced } from "../../report/markdown/pieces.ts";
import type { LoadedChange } from "../../plans/source.ts";
import { ProjectFiles } from "../project-files.ts";
import { lastRejectionFile, readFrozenTask } from "./frozen-task.ts";
import { readStack } from "./stack.ts";

/**
 * The brief for a planning agent: eleven fields, followed by the context that it needs. `text` has the same content as
 * a prompt.
 */
export async function writeBrief(change: LoadedChange): Promise<{ json: object; text: string }> {
  const { contract, anchorsPath } = await readFrozenTask(change);
  const project = await ProjectFiles.open(change.repo);
  const rejection = lastRejectionFile(change.repo, contract);
  const brief = {
    owner: "planner",
    scope: { dod: contract.path, sha: contract.digests[0] ?? "" },
    action:
      "Plan the work that meets this DoD: the files to touch in order, the narrowest allowlist that covers them, and the files that serve each criterion.",
    contextPayload: {
      dod: project.text(contract.path, "dodBytes") ?? "",
      anchors: project.text(anchorsPath) ?? null,
      lastRejection: fs.existsSync(rejection) ? fs.readFileSync(rejection, "utf8") : undefined,
    },
    verify: "mnm-gate plan accept checks your reply against the plan's schema and the DoD.",
    done: "Every criterion id maps to at least one file, no other id is used, and every file to be written is inside both your allowlist and the DoD's write scope.",
    terminationCondition:
      "Stop after one reply. If no plan can meet the DoD, say why in place of a plan: the DoD is not yours to change.",
    evidence: "Your reply is one JSON object that fits the plan's schema.",
    writeBoundary: "none",
    conflictBoundary: "none",
    tools: "read only",
    criterionIds: contract.criteria.map(({ id }) => id),
    stack: readStack(project),
    planSchema: jsonSchemaOf("plan"),
    standingRule: "Planning runs on the strongest model at hand.",
  };

  const { scope, contextPayload: context, stack } = brief;
  const payload = [
    `The DoD:\n\n${quoted(context.dod, "markdown")}`,
    ...(context.anchors === null ? [] : [`Its anchors:\n\n${quoted(context.anchors, "json")}`]),
    ...(context.lastRejection === undefined
      ? []
      : [`The last reply was rejected:\n\n${quoted(context.lastRejection, "text")}`]),
  ];
  const stackLines = stack.map(({ name, manifest, testCommand }) =>
    forLog(`- ${name} (${manifest}). Test command: ${testCommand ?? "none shown"}`),
  );
  const sections: Record<keyof typeof brief, string> = {
    ...brief,
    scope: forLog(`${scope.dod}, SHA-256 ${scope.sha}`),
    contextPayload: payload.join("\n\n"),
    criterionIds: forLog(brief.criterionIds.join(", ")),
    stack: stackLines.join("\n") || "No manifest in the repository's root shows one.",
    planSchema: quoted(renderJson(brief.planSchema), "json"),
  };
  const text = Object.entries(sections).map(([key, section]) => `\n## ${titleOf(key)}\n\n${section}\n`);
  return { json: { schema: 1, ...brief }, text: `# Planner's brief\n${text.join("")}` };
}

/** "Write boundary" for writeBoundary. */
function titleOf(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&").toLowerCase();
}

/** In a fence that the text cannot close, so that nothing in it can pose as a part of the brief. */
function quoted(text: string, language: string): string {
  return fenced(
    language,
    text
      .trimEnd()
      .replaceAll("\t", "    ")
      .split(/\r\n?|\n/),
  );
}
