import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { runGit } from "./git-shell.js";

const folders = [];
afterAll(() => {
  // Node takes four times as long as rm does.
  if (process.platform !== "win32" && folders.length > 0) execFileSync("rm", ["-rf", ...folders.splice(0)]);
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that is removed when the test file ends. */
export function temporaryFolder() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), "mnm-test-")));
  folders.push(folder);
  return folder;
}

const builtRepos = new Map();

function entriesUnder(folder) {
  return fs.readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const file = path.join(entry.parentPath, entry.name);
    return [path.relative(folder, file), entry.isFile() ? fs.readFileSync(file) : undefined];
  });
}

function repoWith(entries) {
  const repo = new TestRepo(temporaryFolder(), { init: false });
  for (const [name, content] of entries) {
    if (content) fs.writeFileSync(repo.path(name), content);
    else fs.mkdirSync(repo.path(name));
  }
  return repo;
}

/** A real git repository, on the branch main. Most methods return it, so that a history reads as one chain. */
export class TestRepo {
  constructor(folder = temporaryFolder(), { init = true } = {}) {
    this.folder = folder;
    if (init) this.git("init", "--quiet", "--template=", "--initial-branch=main");
  }

  /** Later calls with the same key get a copy, which costs a tenth of what git takes to build it. */
  static builtOnce(key, build) {
    if (builtRepos.has(key)) return repoWith(builtRepos.get(key));
    const built = build();
    builtRepos.set(key, entriesUnder(built.folder));
    return built;
  }

  /** It keeps no link and no file's mode. */
  copy() {
    return repoWith(entriesUnder(this.folder));
  }

  git(...args) {
    return runGit(this.folder, ["-c", "gc.auto=0", "-c", "maintenance.auto=false", ...args]).trim();
  }

  oid(revision = "HEAD") {
    return this.git("rev-parse", revision);
  }

  path(name) {
    return path.join(this.folder, name);
  }

  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  /** Each value is a file's content, or null to delete it. */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      fs.rmSync(this.path(name), { force: true, recursive: true });
      if (content === null) continue;
      fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
      fs.writeFileSync(this.path(name), content);
    }
    return this;
  }

  /** Writes the files and commits all that is in the working tree. */
  commit(files = {}, ...trailers) {
    this.write(files).git("add", "--all");
    this.git("commit", "--quiet", "--allow-empty", "--message", `Change\n\n${trailers.join("\n")}`);
    return this;
  }

  branch(name, from = "HEAD") {
    this.git("switch", "--quiet", "--create", name, from);
    return this;
  }

  switch(name) {
    this.git("switch", "--quiet", name);
    return this;
  }

  /** Merges the current branch into main as a forge would, and stays on main. */
  land({ squash = false, message } = {}) {
    const branch = this.git("branch", "--show-current");
    this.switch("main").git("merge", "--quiet", ...(squash ? ["--squash"] : ["--no-ff", "--no-commit"]), branch);
    this.git("commit", "--quiet", "--message", message ?? `Merge pull request #7 from acme/${branch}`);
    return this;
  }

  /** Commits on main, and comes back. */
  onMain(files, ...trailers) {
    const current = this.git("branch", "--show-current");
    return this.switch("main")
      .commit(files, ...trailers)
      .switch(current);
  }

  /** Merges a branch into the current one. `files` are written inside the merge commit, and settle any conflict. */
  merge(branch, files = {}, ...trailers) {
    try {
      this.git("merge", "--quiet", "--no-ff", "--no-commit", branch);
    } catch (error) {
      if (!error.stdout.includes("CONFLICT")) throw error;
    }
    return this.commit(files, ...trailers);
  }
}

export function cloneOf(origin, ...options) {
  const clone = new TestRepo(temporaryFolder(), { init: false });
  clone.git("clone", "--quiet", ...options, origin.folder, ".");
  return clone;
}
