import fs from "node:fs";
import path from "node:path";
import type { Repository } from "../git/repository.ts";
import { requireWorkTree } from "../git/work-tree.ts";
import { type LimitName, enforceLimit } from "../model/limits.ts";
import { refusal } from "../model/refusal.ts";
import { pointedAt, shellLine } from "../model/shell.ts";
import { decodeText } from "../model/text.ts";
import { findWorkTree } from "../system/real-path.ts";

const ENCODERS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
];

/** The tracked files that a sparse checkout may have left out. */
export async function skippedFiles({ git }: Repository): Promise<string[]> {
  const entries = (await git.output(["ls-files", "-t", "-z"])).split("\0");
  return entries.flatMap((entry) => (entry.startsWith("S ") ? entry.slice(2) : []));
}

/** Reads the working tree's files, by their paths from the repository's root. A `Writer` also writes them. */
export class ProjectFiles {
  readonly root: string;

  protected constructor(
    private readonly origin: Repository,
    private readonly skipped: readonly string[],
  ) {
    this.root = requireWorkTree(origin);
  }

  static async open(repo: Repository): Promise<ProjectFiles> {
    requireWorkTree(repo);
    return new ProjectFiles(repo, await skippedFiles(repo));
  }

  /**
   * The file's absolute path. A file that a sparse checkout left out is refused, since it would be mistaken for
   * missing.
   */
  locate(file: string): string {
    const absent = this.leftOutAt(file);
    if (absent === undefined) return path.join(this.root, file);
    const add = shellLine("git", "-C", this.root, "sparse-checkout", "add", "--", path.posix.dirname(absent));
    throw refusal("This file is not checked out.", `Check it out, then run this again: ${add}`, { path: absent });
  }

  /**
   * If a sparse checkout has left out this file or this whole folder, returns that file, or the first in the folder.
   */
  leftOutAt(file: string): string | undefined {
    if (fs.existsSync(path.join(this.root, file))) return undefined;
    return this.skipped.find((one) => `${one}/`.startsWith(`${file}/`));
  }

  /** A command to print, which acts on this working tree even where the current folder is in another. */
  command(...words: string[]): string {
    const line = shellLine(...words);
    return findWorkTree(process.cwd()) === this.root ? line : pointedAt(this.root, line);
  }

  has(file: string): boolean {
    return this.#entry(file) !== undefined;
  }

  /** Every file that git tracks or would add. */
  async listAll(): Promise<string[]> {
    const names = await this.origin.git.output(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
    return names.split("\0").slice(0, -1);
  }

  isLink(file: string): boolean {
    return this.#entry(file)?.isSymbolicLink() ?? false;
  }

  #entry(file: string): fs.Stats | undefined {
    const place = this.locate(file);
    try {
      return fs.lstatSync(place);
    } catch {
      // Any error counts, and not only ENOENT, since there may be a file where the path needs a folder.
      return undefined;
    }
  }

  bytes(file: string, limit: LimitName): Buffer {
    enforceLimit(limit, fs.statSync(this.locate(file)).size, { path: file });
    return fs.readFileSync(this.locate(file));
  }

  /** Undefined where there is no such file. */
  text(file: string, limit: LimitName = "jsonBytes"): string | undefined {
    return fs.existsSync(this.locate(file)) ? decodeText(this.bytes(file, limit)) : undefined;
  }

  /** The names in a folder, in order, or none where there is no such folder. */
  list(folder: string): string[] {
    const isFolder = fs.statSync(this.locate(folder), { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? fs.readdirSync(this.locate(folder)).sort() : [];
  }

  /** The file's bytes once its text is rewritten, in its own encoding. Undefined where the text stays the same. */
  rewritten(file: string, limit: LimitName, rewrite: (text: string) => string): Buffer | undefined {
    const bytes = this.bytes(file, limit);
    const before = decodeText(bytes);
    const after = rewrite(before);
    if (after === before) return undefined;
    for (const encode of ENCODERS) {
      const marks = bytes.subarray(0, Math.max(0, bytes.length - encode(before).length));
      if (!Buffer.concat([marks, encode(before)]).equals(bytes) || decodeText(marks) !== "") continue;
      const result = Buffer.concat([marks, encode(after)]);
      enforceLimit(limit, result.length, { path: file });
      return result;
    }
    throw refusal("It is not UTF-8, so adding to it would damage it.", "Save it as UTF-8.", { path: file });
  }
}
