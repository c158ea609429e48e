// Runs the steps of `git commit` one by one. `git commit` takes the current HEAD as the parent, so a tree built a
// moment earlier would undo any commit made in between.
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Git, type GitResult } from "../../git/git.ts";
import { RAW_OPTIONS, parseDiff } from "../../git/raw-output.ts";
import type { Repository } from "../../git/repository.ts";
import { requireWorkTree } from "../../git/work-tree.ts";
import type { FileChange } from "../../model/files.ts";
import { refusal } from "../../model/refusal.ts";
import { shortened } from "../../model/text.ts";
import type { Journal } from "./journal.ts";

/** Where HEAD is. The commit is "" before the first one, and the branch is "" where HEAD is detached. */
export interface Head {
  commit: string;
  branch: string;
}

export async function readHead(git: Git): Promise<Head> {
  const ask = async (...args: string[]): Promise<string> => (await git.attempt([...args, "-q", "HEAD"])).stdout.trim();
  return { commit: await ask("rev-parse", "--verify"), branch: await ask("symbolic-ref") };
}

export interface CommitRequest {
  parent: Head;
  paths: readonly string[];
  message: string;
  /** Called after the pre-commit hook, which may have formatted the files, to bring their hashes up to date. */
  rehash?: () => void;
}

/** A commit of some paths and no others, with the user's own identity, hooks and signing. */
export class PartialCommit {
  readonly #git: Git;
  readonly #paths: ReadonlySet<string>;

  constructor(
    readonly repo: Repository,
    readonly journal: Journal,
    readonly request: CommitRequest,
  ) {
    // Hooks inherit the environment. They expect the user's locale, and globs in pathspecs to work.
    const env = { GIT_LITERAL_PATHSPECS: "0", LC_ALL: process.env.LC_ALL ?? "", GIT_EDITOR: ":" };
    this.#git = new Git(requireWorkTree(repo), { env });
    this.#paths = new Set(request.paths);
  }

  /**
   * Returns the commit. However this ends, the index agrees with HEAD on these paths, except for what the user staged.
   */
  async make(): Promise<string> {
    const { parent, message } = this.request;
    const start = await ask(this.#git, parent.commit ? ["rev-parse", `${parent.commit}^{tree}`] : ["mktree"]);
    let staged: FileChange[] = [];
    let commit: string | undefined;
    try {
      const offered = await this.#treeOfFiles(start);
      const { tree, text } = await this.#runHooksBeforeCommit(start, offered);
      commit = await this.#createCommit(tree, text);
      await this.#requireUnmoved();
      // Update the index first. If we are killed before HEAD moves, the files are left staged. In the other order,
      // their reversal would be.
      staged = await this.#stage(tree, [start, offered]);
      const reason = `commit: ${message.split("\n", 1).join()}`;
      await this.#git.output(["update-ref", "-m", reason, "HEAD", commit, parent.commit]);
    } catch (error) {
      const head = (await readHead(this.#git)).commit;
      if (head !== commit) {
        await this.#setEntries(staged.map(({ newMode, newOid, path }) => `${newMode} ${newOid}\t${path}`));
        // A hook or a second terminal may have committed these files. Undoing our writes would then undo that commit's.
        if (head && (await this.#diff("diff-tree", start, head)).length > 0) {
          this.journal.keep();
          await this.#stage(head, [start]);
        }
        await this.#requireUnmoved();
        throw error;
      }
    }
    this.journal.keep();
    await this.#runHook(this.#git, "post-commit");
    return commit;
  }

  async #runHooksBeforeCommit(start: string, offered: string): Promise<{ tree: string; text: string }> {
    const { gitDir, scratch } = this.repo.places;
    // Hooks get a copy of the index, since it knows which files are unchanged and which are not checked out.
    const [index, copy] = [path.join(gitDir, "index"), path.join(scratch, "hook-index")];
    if (fs.existsSync(index)) fs.cpSync(index, copy, { preserveTimestamps: true });
    const [, name = "", email = ""] = /^(.*) <(.*)>/.exec(await ask(this.#git, ["var", "GIT_AUTHOR_IDENT"])) ?? [];
    const git = this.#git.with({ env: { GIT_INDEX_FILE: copy, GIT_AUTHOR_NAME: name, GIT_AUTHOR_EMAIL: email } });

    let tree = offered;
    const show = (): Promise<string> => git.output(["read-tree", "--reset", tree]);
    const preCommit = async (): Promise<GitResult> => {
      await show();
      const result = await this.#runHook(git, "pre-commit");
      if (result.status === 0) this.request.rehash?.();
      tree = await this.#treeOfFiles(start);
      return result;
    };
    const first = await preCommit();
    // Some formatters fail whenever they change a file, and pass on the next try.
    requirePass("pre-commit", first.status !== 0 && tree !== offered ? await preCommit() : first);
    if (tree === start) throw refusal("There is nothing to commit.", "Check what the pre-commit hook changes.");

    await show();
    const file = path.join(gitDir, "COMMIT_EDITMSG");
    fs.writeFileSync(file, this.request.message);
    requirePass("prepare-commit-msg", await this.#runHook(git, "prepare-commit-msg", file, "message"));
    requirePass("commit-msg", await this.#runHook(git, "commit-msg", file));
    return { tree, text: await git.output(["stripspace"], { input: fs.readFileSync(file, "utf8") }) };
  }

  /** `start` with these paths as the working tree has them. Whatever else a hook stages is left out. */
  async #treeOfFiles(start: string): Promise<string> {
    const git = this.#git.with({ env: { GIT_INDEX_FILE: path.join(this.repo.places.scratch, "commit-index") } });
    await git.output(["read-tree", start]);
    const input = this.request.paths.map((file) => `${file}\0`).join("");
    await git.output(["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input });
    return ask(git, ["write-tree"]);
  }

  async #createCommit(tree: string, input: string): Promise<string> {
    const { commit } = this.request.parent;
    const signs = (await ask(this.#git, ["config", "--type=bool", "--default=false", "commit.gpgSign"])) === "true";
    const args = ["commit-tree", ...(signs ? ["-S"] : []), ...(commit ? ["-p", commit] : []), tree];
    return (await this.#untilInterrupted(this.#git, (git) => git.output(args, { input }))).trim();
  }

  async #requireUnmoved(): Promise<void> {
    const { commit, branch } = await readHead(this.#git);
    if (commit === this.request.parent.commit && branch === this.request.parent.branch) return;
    throw refusal("HEAD moved while this ran, so it made no commit.", "See git log and git status, then run it again.");
  }

  /**
   * Stages `target`'s version of each path whose index entry matches a `known` tree. Any other entry was staged by the
   * user, and is kept.
   */
  async #stage(target: string, known: readonly string[]): Promise<FileChange[]> {
    const fromIndex = (tree: string): Promise<FileChange[]> =>
      this.#diff("diff-index", "--cached", "--ita-invisible-in-index", tree);
    const unlike = await Promise.all(
      known.map(async (tree) => new Set((await fromIndex(tree)).map(({ path }) => path))),
    );
    const changes = (await fromIndex(target)).filter(({ path }) => !unlike.every((paths) => paths.has(path)));
    await this.#setEntries(changes.map(({ oldMode, oldOid, path }) => `${oldMode} ${oldOid}\t${path}`));
    return changes;
  }

  async #setEntries(entries: readonly string[]): Promise<void> {
    if (entries.length === 0) return;
    // An editor's own `git status` locks the index for a moment.
    const lock = path.join(this.repo.places.gitDir, "index.lock");
    for (let waits = 0; waits < 20 && fs.existsSync(lock); waits++) await sleep(100);
    await this.#git.output(["update-index", "-z", "--index-info"], { input: `${entries.join("\0")}\0` });
  }

  async #diff(command: string, ...args: string[]): Promise<FileChange[]> {
    const changes = parseDiff(await this.#git.output([command, ...RAW_OPTIONS, ...args, "--"]));
    return changes.filter(({ path }) => this.#paths.has(path));
  }

  #runHook(from: Git, name: string, ...args: string[]): Promise<GitResult> {
    return this.#untilInterrupted(from, (git) => git.attempt(["hook", "run", "--ignore-missing", name, "--", ...args]));
  }

  /** A hook or a passphrase can take any time, so an interrupt does not wait for it. */
  async #untilInterrupted<T>(git: Git, run: (git: Git) => Promise<T>): Promise<T> {
    const { interrupt } = this.journal;
    interrupt.throwIfAborted();
    const stoppable = git.with({});
    const stopped = once(interrupt, "abort").then(() => {
      stoppable.stop();
      throw interrupt.reason;
    });
    return Promise.race([run(stoppable), stopped]);
  }
}

async function ask(git: Git, args: readonly string[]): Promise<string> {
  return (await git.output(args)).trim();
}

function requirePass(hook: string, { status, stderr }: GitResult): void {
  if (status === 0) return;
  const said = shortened(stderr.trim(), 500) || "it gave no reason";
  throw refusal(`The ${hook} hook failed: ${said}`, "Fix what it reports, then run this again.");
}
