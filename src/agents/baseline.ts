import fs from "node:fs";
import path from "node:path";
import type { OpenChange } from "../change/change.ts";
import { findTestEdits } from "../evidence/results/old-tests.ts";
import { WITHOUT_HOOKS } from "../git/work-tree.ts";
import { type Write, isRegularFile } from "../model/files.ts";
import { refusal } from "../model/refusal.ts";
import { counted, decodeText, listed, shortOid } from "../model/text.ts";
import { createTemporaryFolder, removeTemporaryFolder } from "../system/temporary-folder.ts";
import { runCommand } from "./phase/command.ts";
import { isRunnerFile, runnerMergeFor } from "./runner-settings.ts";
import { type Journal, allOrNone } from "./writing/journal.ts";

export interface BaselineRequest {
  command: readonly string[];
  /** Where to copy the JUnit reports that the command writes into the worktree. */
  outDir?: string;
  /** Runs the base's tests on the change's code, in place of the change's tests on the base's code. */
  oldTests?: boolean;
  /** Runs nothing where the change edits or removes no test. */
  ifEdited?: boolean;
  say: (line: string) => void;
}

/** Runs a command on one side's code with the other side's tests, in a worktree that is then removed. Gives its status. */
export async function runBaseline(change: OpenChange, request: BaselineRequest): Promise<number> {
  if (request.ifEdited && (await findTestEdits(change)).size === 0) {
    request.say("The change edits or removes no test, so the command was not run.");
    return 0;
  }
  return allOrNone((journal) => runInWorktree(change, request, journal));
}

async function runInWorktree(change: OpenChange, request: BaselineRequest, journal: Journal): Promise<number> {
  const { command, outDir, oldTests, say } = request;
  const { repo, span, net } = change;
  const scratch = createTemporaryFolder();
  const tree = path.join(scratch, "base");
  const git = repo.git.with({ config: WITHOUT_HOOKS });
  const inTree = git.with({}, tree);
  try {
    await git.output(["worktree", "add", "--quiet", "--detach", tree, span.base]);
    const isTaken = ({ kind, path }: Write): boolean =>
      oldTests ? kind !== "test" && !isRunnerFile(path) : kind === "test";
    const taken = [...net.values()].filter(isTaken);
    const paths = new Set(taken.map(({ path }) => path));
    const restore = ["restore", `--source=${span.result}`, "--pathspec-from-file=-", "--pathspec-file-nul"];
    if (paths.size > 0) await inTree.output(restore, { input: [...paths].join("\0") });
    if (oldTests) await restoreRunnerSettings(change, taken, tree);
    // The link goes above the worktree, where Node finds the packages but an install in the worktree cannot damage
    // them.
    const packages = path.join(repo.places.workTree ?? repo.places.gitDir, "node_modules");
    if (fs.existsSync(packages)) fs.symlinkSync(packages, path.join(scratch, "node_modules"), "junction");

    const cwd = path.join(tree, repo.places.prefix);
    fs.mkdirSync(cwd, { recursive: true });
    const files = counted(paths.size, oldTests ? "other changed file" : "changed test file");
    say(`Running ${oldTests ? "the tests" : "on the code"} of ${shortOid(span.base)}, with ${files}.`);
    // In a git hook, these would point the command's own git at the user's working tree.
    const env = { ...process.env, PWD: cwd, GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };
    journal.interrupt.throwIfAborted();
    const { status, fault } = await runCommand(command, cwd, env);
    if (fault !== undefined) say(`The command could not be started: ${fault}`);

    const written = await inTree.output(["ls-files", "-z", "--others", "--modified", "--exclude=node_modules"]);
    const reports = written.split("\0").filter((file) => !paths.has(file) && isReport(path.join(tree, file)));
    if (outDir !== undefined && fault === undefined) say(copyOut(journal, reports, tree, outDir));
    else if (reports.length > 0)
      say(
        `These reports were removed with the temporary worktree: ${listed(reports)}. To keep them, add --out-dir DIR.`,
      );
    return status;
  } finally {
    await git.attempt(["worktree", "remove", "--force", "--force", tree]);
    removeTemporaryFolder(scratch);
  }
}

async function restoreRunnerSettings({ repo }: OpenChange, writes: readonly Write[], tree: string): Promise<void> {
  for (const { path: file, oldMode, newMode, oldOid, newOid } of writes) {
    const merge = runnerMergeFor(file);
    if (!merge || !isRegularFile(oldMode) || !isRegularFile(newMode)) continue;
    const [now, base] = [decodeText(await repo.readBlob(newOid)), decodeText(await repo.readBlob(oldOid))];
    fs.writeFileSync(path.join(tree, file), merge(now, base));
  }
}

function isReport(file: string): boolean {
  if (!file.endsWith(".xml") || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  return fs.readFileSync(file).includes("<testsuite");
}

function copyOut(journal: Journal, reports: readonly string[], tree: string, outDir: string): string {
  if (reports.length === 0) {
    const fix = "Have the runner write JUnit XML to a relative path, or leave out --out-dir.";
    throw refusal("The command wrote no test report into the worktree.", fix);
  }
  for (const file of reports) {
    const copy = path.resolve(outDir, file);
    if (fs.lstatSync(copy, { throwIfNoEntry: false })) {
      const fix = "Remove it, or give --out-dir a folder of its own.";
      throw refusal("This file exists, and --out-dir overwrites nothing.", fix, { path: path.join(outDir, file) });
    }
    journal.write(copy, fs.readFileSync(path.join(tree, file)));
  }
  return `Copied to ${outDir}: ${listed(reports)}.`;
}
