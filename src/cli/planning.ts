import { withChangeAtHand } from "../agents/hook/thin-clone.ts";
import { acceptPlan } from "../agents/planning/accept-plan.ts";
import { type AmendOptions, amendTask } from "../agents/planning/amend.ts";
import { anchorFiles } from "../agents/planning/anchor.ts";
import { writeBrief } from "../agents/planning/brief.ts";
import { type CloseOptions, closeTasks } from "../agents/planning/close.ts";
import { writeDraft } from "../agents/planning/draft.ts";
import { freezeDod } from "../agents/planning/freeze.ts";
import { describeTasks } from "../agents/planning/list-tasks.ts";
import { type StartOptions, startContract } from "../agents/planning/start.ts";
import { type InitOptions, setUp } from "../agents/setup/set-up.ts";
import { type Writer, withWriter } from "../agents/writing/writer.ts";
import { changeSoFar, withChange } from "../engine/local.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { EXIT } from "../model/finding.ts";
import { asLines, renderReading } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import { readText, readTextFile } from "../system/read-input.ts";
import type { LoadedChange } from "../plans/source.ts";
import type { FolderOption, WorkOptions } from "./options.ts";
import { describeFailure } from "./terminal.ts";

function print(lines: readonly string[]): void {
  process.stdout.write(asLines(lines));
}

function inChange<T>(options: WorkOptions, use: (change: LoadedChange) => Promise<T>): Promise<T> {
  return withChange({ ...options, folder: options.C }, use);
}

function writing<T>({ C: folder }: FolderOption, use: (writer: Writer) => T | Promise<T>): Promise<T> {
  return withRepository(Repository.open(folder), (repo) => withWriter(repo, use));
}

/** Reads the change once the lock is held, so that no other command's edit comes between reading and writing. */
function editing<T>(options: WorkOptions, use: (change: LoadedChange, writer: Writer) => Promise<T>): Promise<T> {
  return writing(options, async (writer) =>
    use(await changeSoFar(writer.repo, { ...options, folder: options.C }), writer),
  );
}

export async function init(options: FolderOption & InitOptions): Promise<number> {
  print(await writing(options, (writer) => setUp(writer, options)));
  return EXIT.pass;
}

export async function startTask(task: string, options: WorkOptions & StartOptions): Promise<number> {
  print(await editing(options, (change, writer) => startContract(change, writer, task, options)));
  return EXIT.pass;
}

export async function amend(options: WorkOptions & AmendOptions): Promise<number> {
  const local = { ...options, folder: options.C };
  // The hook tells agents to run this, so it must work for a named task in any clone where the hook works.
  const widen = (writer: Writer): Promise<string[]> =>
    withChangeAtHand(writer.repo, local, async (change, doubt) =>
      amendTask(doubt?.isNamed === false ? await changeSoFar(writer.repo, local) : change, writer, options),
    );
  print(await writing(options, widen));
  return EXIT.pass;
}

export async function tasks(options: WorkOptions & { format: string }): Promise<number> {
  const { json, lines } = await inChange(options, describeTasks);
  process.stdout.write(options.format === "json" ? renderJson({ schema: 1, tasks: json }) : asLines(lines));
  return EXIT.pass;
}

export async function close(names: readonly string[], options: WorkOptions & CloseOptions): Promise<number> {
  print(await editing(options, (change, writer) => closeTasks(change, writer, names, options)));
  return EXIT.pass;
}

export async function newTask(task: string, options: FolderOption): Promise<number> {
  print(
    await writing(options, (writer) => [
      `Wrote ${writeDraft(writer, task)}`,
      `Next: fill it in, then run ${writer.command("mnm-gate", "freeze", task)}`,
    ]),
  );
  return EXIT.pass;
}

export async function freeze(
  draft: string | undefined,
  options: FolderOption & { parallel?: boolean },
): Promise<number> {
  const frozen = await editing(options, (change, writer) =>
    freezeDod(change, writer, draft, options.parallel ?? false),
  );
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
  const { file, anchors } = await editing(options, (change, writer) => anchorFiles(change, writer, paths));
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
  const reply = file === "-" ? readText(process.stdin, "jsonBytes", source) : readTextFile(file, "jsonBytes");
  // A planner that is piped in may take minutes, and other commands must not wait for it.
  await Promise.allSettled([reply]);
  const result = await editing(options, (change, writer) => acceptPlan(change, writer, reply, source));
  if ("rejection" in result) {
    process.stderr.write(result.rejection);
    return EXIT.error;
  }
  process.stderr.write(result.warnings);
  print([`Saved and anchored ${result.path}`, `SHA-256 ${result.sha}`, "Next: commit it, before the work."]);
  return EXIT.pass;
}
