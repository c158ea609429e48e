import fs from "node:fs";
import path from "node:path";
import { type JSONPath, applyEdits, modify } from "jsonc-parser";
import type { Repository } from "../git/repository.ts";
import { requireWorkTree } from "../git/work-tree.ts";
import { type LimitName, enforceLimit } from "../model/limits.ts";
import { decodeText } from "../model/text.ts";
import { writeAtomically } from "../system/atomic-write.ts";

/** The working tree's files, by their paths from the repository's root. */
export class ProjectFiles {
  readonly root: string;

  constructor(repo: Repository) {
    this.root = requireWorkTree(repo);
  }

  locate(file: string): string {
    return path.join(this.root, file);
  }

  has(file: string): boolean {
    return fs.lstatSync(this.locate(file), { throwIfNoEntry: false }) !== undefined;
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

  write(file: string, content: string | Uint8Array): void {
    // A link such as CLAUDE.md to AGENTS.md stays a link.
    const place = this.locate(file);
    writeAtomically(fs.existsSync(place) ? fs.realpathSync(place) : place, content);
  }
}

/** Sets one value in JSON text, keeping its comments and its order. An index of -1 appends to a list. */
export function withValue(text: string, keys: JSONPath, value: unknown): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2, eol: text.includes("\r\n") ? "\r\n" : "\n" };
  return applyEdits(text, modify(text, keys, value, { formattingOptions }));
}
