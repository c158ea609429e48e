import { acceptPlan } from "../agents/planning/accept-plan.ts";
import { anchorFiles } from "../agents/planning/anchor.ts";
import { renderBrief } from "../agents/planning/brief-text.ts";
import { writeBrief } from "../agents/planning/brief.ts";
import { writeDraft } from "../agents/planning/draft.ts";
import { freezeDod } from "../agents/planning/freeze.ts";
import { ProjectFiles } from "../agents/project-files.ts";
import { type InitOptions, setUp } from "../agents/setup/set-up.ts";
import { withChange } from "../engine/local.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { EXIT } from "../model/finding.ts";
import { decodeText } from "../model/text.ts";
import { asLines, renderReading } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import { readBounded, readTextFile } from "../system/read-input.ts";
import type { LoadedChange } from "../tasks/load.ts";
import type { FolderOption, WorkOptions } from "./options.ts";
import { type Terminal, describeFailure } from "./terminal.ts";

function inChange<T>(options: WorkOptions, use: (change: LoadedChange) => Promise<T>): Promise<T> {
  return withChange({ ...options, folder: options.C }, use);
}

function inProject<T>({ C: folder }: FolderOption, use: (project: ProjectFiles) => T): Promise<T> {
  return withRepository(Repository.open(folder), (repo) => Promise.resolve(use(new ProjectFiles(repo))));
}

export async function init(options: FolderOption & InitOptions, { stdout }: Terminal): Promise<number> {
  const { steps, next } = await inProject(options, (project) => setUp(project, options));
  const done = steps.map(
    ({ outcome, path, why }) => `${outcome.padEnd(9)} ${path}${why === undefined ? "" : ` (${why})`}`,
  );
  stdout.write(asLines([...done, "", "Next:", ...next.map((step, index) => `  ${index + 1}. ${step}`)]));
  return EXIT.pass;
}

export async function newTask(task: string, options: FolderOption, { stdout }: Terminal): Promise<number> {
  const path = await inProject(options, (project) => writeDraft(project, task));
  stdout.write(asLines([`Wrote ${path}`, `Next: fill it in, then run mnm-gate freeze ${task}`]));
  return EXIT.pass;
}

export async function freeze(
  draft: string | undefined,
  options: FolderOption & { parallel?: boolean },
  { stdout, stderr }: Terminal,
): Promise<number> {
  const frozen = await inChange(options, (change) => freezeDod(change, draft, options.parallel ?? false));
  if (frozen.dod) stdout.write(renderReading(frozen.dod));
  if ("faults" in frozen) {
    stderr.write(`${frozen.faults.map(describeFailure).join("")}Nothing was frozen.\n`);
    return EXIT.error;
  }
  const plan = "give mnm-gate brief to a planner, and its reply to mnm-gate plan accept";
  stdout.write(
    asLines([
      `Froze ${frozen.task} as ${frozen.path}`,
      `SHA-256 ${frozen.digest}`,
      ...(frozen.isIgnored ? ["git ignores this file, so the gate cannot see it. Take it out of .gitignore."] : []),
      `Next: commit it${frozen.needsPlan ? `, then ${plan}` : ", before the work"}.`,
    ]),
  );
  return EXIT.pass;
}

export async function anchor(paths: readonly string[], options: WorkOptions, { stdout }: Terminal): Promise<number> {
  const { file, anchors } = await inChange(options, (change) => anchorFiles(change, paths));
  stdout.write(asLines([`Anchored in ${file}:`, ...anchors.map(({ key, path, sha }) => `  ${sha}  ${path} (${key})`)]));
  return EXIT.pass;
}

export async function brief(options: WorkOptions & { format: string }, { stdout }: Terminal): Promise<number> {
  const written = await inChange(options, writeBrief);
  stdout.write(options.format === "json" ? renderJson(written) : renderBrief(written));
  return EXIT.pass;
}

export async function planAccept(
  file: string,
  options: WorkOptions,
  { stdin, stdout, stderr }: Terminal,
): Promise<number> {
  const source = file === "-" ? "reply" : file;
  const readReply = async (): Promise<string> =>
    file === "-" ? decodeText(await readBounded(stdin, "jsonBytes", source)) : readTextFile(file, "jsonBytes");
  const result = await inChange(options, (change) => acceptPlan(change, readReply, source));
  if ("rejection" in result) {
    stderr.write(result.rejection);
    return EXIT.error;
  }
  stderr.write(result.warnings);
  stdout.write(
    asLines([`Saved and anchored ${result.path}`, `SHA-256 ${result.sha}`, "Next: commit it, before the work."]),
  );
  return EXIT.pass;
}
