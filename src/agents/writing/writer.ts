import fs from "node:fs";
import path from "node:path";
import { isIgnored } from "../../git/ignored.ts";
import type { Repository } from "../../git/repository.ts";
import { findOpenOperation } from "../../git/work-tree.ts";
import { filterAsync, unique } from "../../model/collections.ts";
import { refusal } from "../../model/refusal.ts";
import { listed, shortOid } from "../../model/text.ts";
import { ProjectFiles, skippedFiles } from "../project-files.ts";
import { follow, pathWithin } from "../../system/real-path.ts";
import { statePath } from "../state-path.ts";
import { type CommitRequest, type Head, PartialCommit, readHead } from "./commit.ts";
import { type Journal, allOrNone, removeEmptyFolders } from "./journal.ts";
import { withLock } from "./lock.ts";

/** Each file's new content, or null to remove it. */
export type Edits = Map<string, string | Uint8Array | null>;

/**
 * The one way to write in a working tree. Other commands wait until `work` is over, so it should also do its reading
 * there. If it fails or is interrupted, all that it wrote and did not commit is undone.
 */
export function withWriter<T>(repo: Repository, work: (writer: Writer) => T | Promise<T>): Promise<T> {
  return withLock(statePath(repo.places.gitDir, "working-tree"), async () => {
    const [head, skipped] = await Promise.all([readHead(repo.git), skippedFiles(repo)]);
    return allOrNone((journal) => work(new Writer(repo, journal, head, skipped)));
  });
}

/** Commits files that something else wrote, if HEAD is still at `head`. Gives the commit. */
export function commitPaths(
  repo: Repository,
  head: string | undefined,
  paths: readonly string[],
  message: string,
): Promise<string> {
  return withWriter(repo, (writer) =>
    writer.commit({ paths, message, parent: { ...writer.head, commit: head ?? "" } }),
  );
}

export class Writer extends ProjectFiles {
  constructor(
    readonly repo: Repository,
    readonly journal: Journal,
    /** As it was when the lock was taken. */
    readonly head: Head,
    skipped: readonly string[],
  ) {
    super(repo, skipped);
  }

  /** If a symlink takes this path out of the working tree, the place that it leads to. */
  placeOutside(file: string): string | undefined {
    const place = follow(this.locate(file));
    return /^\.git(\/|$)/i.test(pathWithin(this.root, place) ?? ".git") ? place : undefined;
  }

  /** Writes through a link, so that one such as CLAUDE.md to AGENTS.md stays a link. */
  write(file: string, content: string | Uint8Array): void {
    this.#requireInside(file);
    this.journal.write(follow(this.locate(file)), content);
  }

  remove(file: string): void {
    this.#requireInside(path.posix.dirname(file));
    this.journal.remove(this.locate(file));
  }

  move(from: string, to: string): void {
    for (const file of [from, to]) this.#requireInside(file);
    this.journal.move(this.locate(from), this.locate(to));
  }

  commit(request: CommitRequest): Promise<string> {
    return new PartialCommit(this.repo, this.journal, request).make();
  }

  /** Makes a planner's edits and, given a message, commits just those. Gives the lines to print. */
  async save(edits: Edits, message?: string, rehash?: () => void): Promise<string[]> {
    const paths = [...edits.keys()];
    const open = message === undefined ? undefined : await findOpenOperation(this.repo);
    if (open) {
      const fix = "Finish or abort it (git status says how) and run this again, or leave out --commit.";
      throw refusal(`A ${open.name} is unfinished, so nothing was written or committed.`, fix);
    }
    const isLink = (folder: string): boolean => fs.existsSync(path.join(this.root, folder)) && this.isLink(folder);
    const link = unique(paths.flatMap(foldersAbove)).find(isLink);
    if (link !== undefined) {
      const problem = `git does not follow this symlink, which leads to ${follow(this.locate(link))}.`;
      throw refusal(problem, "Replace it with a folder.", { path: link });
    }

    const lines: string[] = [];
    for (const [file, content] of edits) {
      lines.push(`${content === null ? "removed" : this.has(file) ? "changed" : "created"}  ${file}`);
      if (content === null) this.remove(file);
      else this.write(file, content);
      removeEmptyFolders(path.dirname(path.join(this.root, file)), this.root);
    }
    if (message !== undefined) {
      const commit = await this.commit({ parent: this.head, paths, message, rehash });
      return [...lines, `Committed as ${shortOid(commit)}, in the planner's role.`];
    }
    const written = paths.filter((file) => edits.get(file) !== null);
    const ignored = await filterAsync(written, (file) => isIgnored(this.repo.git, file));
    return ignored.length === 0 ? lines : [...lines, `Warning: git ignores ${listed(ignored)}. Use git add --force.`];
  }

  /** Refuses where one of these files differs from HEAD, in the index or in the working tree. */
  async requireCommitted(paths: readonly string[]): Promise<void> {
    const tops = unique(paths.map((file) => file.split("/", 1).join()));
    const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored"];
    const status = await this.repo.git.output(["status", ...options, "--", ...tops]);
    const dirty = new Set(status.split("\0").map((entry) => entry.slice(3)));
    const file = paths.find((one) => dirty.has(one));
    if (file === undefined) return;
    const fix = "Commit it or undo it, then run this again.";
    throw refusal("This file has an uncommitted change, so nothing was written.", fix, { path: file });
  }

  #requireInside(file: string): void {
    const place = file === "." ? undefined : this.placeOutside(file);
    if (place === undefined) return;
    const fix = "Replace the link with a file or a folder of the repository's own.";
    throw refusal(`A link in this path leads out of the repository, to ${place}.`, fix, { path: file });
  }
}

function foldersAbove(file: string): string[] {
  const names = file.split("/").slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join("/"));
}
