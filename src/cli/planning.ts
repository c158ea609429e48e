import { acceptPlan } from "../agents/planning/accept-plan.ts";
import { type AmendOptions, amendTask } from "../agents/planning/amend.ts";
import { anchorFiles } from "../agents/planning/anchor.ts";
import { writeBrief } from "../agents/planning/brief.ts";
import { type CloseOptions, closeTasks } from "../agents/planning/close.ts";
import { writeDraft } from "../agents/planning/draft.ts";
import { freezeDod } from "../agents/planning/freeze.ts";
import { listTasks } from "../agents/planning/list-tasks.ts";
import { type StartOptions, startContract } from "../agents/planning/start.ts";
import { ProjectFiles } from "../agents/project-files.ts";
import { type InitOptions, setUp } from "../agents/setup/set-up.ts";
import { withChange } from "../engine/local.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { EXIT } from "../model/finding.ts";
import { asLines, renderReading } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import { readText, readTextFile } from "../system/read-input.ts";
import type { LoadedChange } from "../tasks/load.ts";
import type { FolderOption, WorkOptions } from "./options.ts";
import { describeFailure } from "./terminal.ts";

function print(lines: readonly string[]): void {
  process.stdout.write(asLines(lines));
}

function inChange<T>(options: WorkOptions, use: (change: LoadedChange) => Promise<T>): Promise<T> {
  return withChange({ ...options, folder: options.C }, use);
}

function inProject<T>({ C: folder }: FolderOption, use: (project: ProjectFiles) => T | Promise<T>): Promise<T> {
  return withRepository(Repository.open(folder), (repo) => Promise.resolve(use(new ProjectFiles(repo))));
}

export async function init(options: FolderOption & InitOptions): Promise<number> {
  print(await inProject(options, (project) => setUp(project, options)));
  return EXIT.pass;
}

export async function startTask(task: string, options: WorkOptions & StartOptions): Promise<number> {
  print(await inChange(options, (change) => startContract(change, task, options)));
  return EXIT.pass;
}

export async function amend(options: WorkOptions & AmendOptions): Promise<number> {
  print(await inChange(options, (change) => amendTask(change, options)));
  return EXIT.pass;
}

export async function tasks(options: WorkOptions & { format: string }): Promise<number> {
  const { json, lines } = await inChange(options, listTasks);
  process.stdout.write(options.format === "json" ? renderJson({ schema: 1, tasks: json }) : asLines(lines));
  return EXIT.pass;
}

export async function close(names: readonly string[], options: WorkOptions & CloseOptions): Promise<number> {
  print(await inChange(options, (change) => closeTasks(change, names, options)));
  return EXIT.pass;
}

export async function newTask(task: string, options: FolderOption): Promise<number> {
  const path = await inProject(options, (project) => writeDraft(project, task));
  print([`Wrote ${path}`, `Next: fill it in, then run mnm-gate freeze ${task}`]);
  return EXIT.pass;
}

export async function freeze(
  draft: string | undefined,
  options: FolderOption & { parallel?: boolean },
): Promise<number> {
  const frozen = await inChange(options, (change) => freezeDod(change, draft, options.parallel ?? false));
  if (frozen.dod) process.stdout.write(renderReading(frozen.dod));
  if ("faults" in frozen) {
    process.stderr.write(`${frozen.faults.map(describeFailure).join("")}Nothing was frozen.\n`);
    return EXIT.error;
  }
  const plan = "give mnm-gate brief to a planner, and its reply to mnm-gate plan accept";
  print([
    `Froze ${frozen.task} as ${frozen.path}`,
    `SHA-256 ${frozen.digest}`,
    ...(frozen.isIgnored ? ["git ignores this file, so the gate cannot see it. Take it out of .gitignore."] : []),
    `Next: commit it${frozen.needsPlan ? `, then ${plan}` : ", before the work"}.`,
  ]);
  return EXIT.pass;
}

export async function anchor(paths: readonly string[], options: WorkOptions): Promise<number> {
  const { file, anchors } = await inChange(options, (change) => anchorFiles(change, paths));
  print([`Anchored in ${file}:`, ...anchors.map(({ key, path, sha }) => `  ${sha}  ${path} (${key})`)]);
  return EXIT.pass;
}

export async function brief(options: WorkOptions & { format: string }): Promise<number> {
  const { json, text } = await inChange(options, writeBrief);
  process.stdout.write(options.format === "json" ? renderJson(json) : text);
  return EXIT.pass;
}

export async function planAccept(file: string, options: WorkOptions): Promise<number> {
  const source = file === "-" ? "reply" : file;
  const readReply = (): Promise<string> =>
    file === "-" ? readText(process.stdin, "jsonBytes", source) : readTextFile(file, "jsonBytes");
  const result = await inChange(options, (change) => acceptPlan(change, readReply, source));
  if ("rejection" in result) {
    process.stderr.write(result.rejection);
    return EXIT.error;
  }
  process.stderr.write(result.warnings);
  print([`Saved and anchored ${result.path}`, `SHA-256 ${result.sha}`, "Next: commit it, before the work."]);
  return EXIT.pass;
}
