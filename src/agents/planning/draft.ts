import { refusal } from "../../model/refusal.ts";
import { DRAFTS_FOLDER } from "../../plans/spec/lanes.ts";
import type { ProjectFiles } from "../project-files.ts";
import type { Writer } from "../writing/writer.ts";

export function isFolderName(task: string): boolean {
  return /^[\p{L}\p{N}](?:[\p{L}\p{N}._-]{0,98}[\p{L}\p{N}])?$/u.test(task);
}

export function requireTaskName(task: string): void {
  if (isFolderName(task)) return;
  throw refusal(`"${task}" cannot name a task.`, "Use letters, digits, dots and dashes, as in invoice-reminders.");
}

export function draftPathOf(task: string): string {
  return `${DRAFTS_FOLDER}/${task}.md`;
}

export function listDrafts(project: ProjectFiles): string[] {
  return project.list(DRAFTS_FOLDER).flatMap((name) => (name.endsWith(".md") ? `${DRAFTS_FOLDER}/${name}` : []));
}

/** Writes a DoD to fill in, and gives its path. */
export function writeDraft(writer: Writer, task: string): string {
  requireTaskName(task);
  const path = draftPathOf(task);
  if (writer.has(path)) {
    throw refusal("This draft exists, and was left as it is.", "Edit it, or choose another name.", { path });
  }
  writer.write(path, template(task));
  return path;
}

function template(task: string): string {
  return `# DoD: ${task}

<!-- Replace everything in angle brackets, then run: mnm-gate freeze -->
<!-- Tier is T, L, M, H or C, from trivial to critical. T and L need no plan. -->

Tier: M
Task: ${task}

## Goal

<one sentence on what the change must achieve>

## Acceptance criteria

- **A1** <a result that can be checked>

## Non-goals

- <what this task leaves alone, or None>

## Write-scope

<!-- One path, folder or glob to a bullet, tests included. -->

- <path>

## Assumptions

- <what is taken for granted, or None>

## Budget

- <the time or the attempts that the task may take>
`;
}
