import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { judgeLocal } from "../engine/local.ts";
import { exitCodeOf } from "../engine/verdict.ts";
import { Git } from "../git/git.ts";
import { EXIT } from "../model/finding.ts";
import { renderText } from "../report/text.ts";
import { createTemporaryFolder } from "../system/temporary-folder.ts";
import { BASE_COMMITS, CHANGES, type DemoCommit } from "./demo-story.ts";
import { type Terminal, usesColor } from "./terminal.ts";

// Fixed, and free of the user's settings and hooks, so that every run prints the same commits.
const DEMO_ENV = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Demo",
  GIT_AUTHOR_EMAIL: "demo@example.com",
  GIT_AUTHOR_DATE: "2026-01-01T12:00:00Z",
  GIT_COMMITTER_NAME: "Demo",
  GIT_COMMITTER_EMAIL: "demo@example.com",
  GIT_COMMITTER_DATE: "2026-01-01T12:00:00Z",
};

export async function demo({ keep }: { keep?: boolean }, terminal: Terminal): Promise<number> {
  const folder = keep ? fs.mkdtempSync(path.join(os.tmpdir(), "mnm-gate-demo-")) : createTemporaryFolder();
  const git = new Git(folder, { env: DEMO_ENV });
  await git.output(["init", "--quiet", "--initial-branch=main"]);
  for (const step of BASE_COMMITS) await commit(git, step);

  let couldJudge = true;
  for (const { branch, story, commits } of CHANGES) {
    await git.output(["switch", "--quiet", "--create", branch, "main"]);
    for (const step of commits) await commit(git, step);
    const report = await judgeLocal({ folder, base: "main", head: branch });
    couldJudge &&= report.verdict !== "error";
    terminal.stdout.write(`# ${story}\n$ mnm-gate check --base main --head ${branch}\n`);
    terminal.stdout.write(`${renderText(report, { color: usesColor(terminal) })}(exit ${exitCodeOf(report)})\n\n`);
  }
  terminal.stdout.write(
    keep ? `The repository is in ${folder}\n` : "Run it with --keep to try things in this repository.\n",
  );
  return couldJudge ? EXIT.pass : EXIT.error;
}

async function commit(git: Git, { message, files }: DemoCommit): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(git.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  await git.output(["add", "--all"]);
  await git.output(["commit", "--quiet", "--message", message]);
}
