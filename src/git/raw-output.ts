import { type FileChange, MODE } from "../model/files.ts";
import { enforceLimit } from "../model/limits.ts";
import { unreadable } from "./tree.ts";

export interface Commit {
  oid: string;
  parents: string[];
  subject: string;
  message: string;
  /** Our trailers, one "Key: value" a line. */
  trailers: string;
  writes: FileChange[];
  /** For a merge: where it settled a conflict with the base branch's version, which is nobody's write. */
  takenFromBase?: FileChange[];
}

export const RAW_OPTIONS = ["--raw", "-r", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
export const LOG_FORMAT = "--format=%H %P%x00%s%x00%B";

const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
const PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;
const FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
/** As in git, a value goes on over the indented lines that follow it. */
const TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;

/**
 * Our trailers in a commit's message, one "Key: value" a line. git reads only the last paragraph, and tools add
 * paragraphs of their own, so one counts wherever it starts a line. A quoted, indented or fenced one is an example.
 */
export function trailersIn(message: string): string {
  const text = message.replaceAll("\r\n", "\n").replace(FENCED, "$1");
  const lines = [...text.matchAll(TRAILER)].map(([, key = "", value = ""]) => {
    const unfolded = value.split("\n").map((part) => part.trim());
    return `${key}: ${unfolded.join(" ").trim()}\n`;
  });
  return lines.join("");
}

/** Reads git's NUL-terminated fields in order. Position alone says what a field is, so no name can pose as another. */
export class Fields {
  #offset = 0;

  constructor(readonly text: string) {}

  get done(): boolean {
    return this.#offset >= this.text.length;
  }

  next(shape?: RegExp, terminator = "\0"): string {
    const end = this.text.indexOf(terminator, this.#offset);
    const field = this.text.slice(this.#offset, end);
    if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
    this.#offset = end + 1;
    return field;
  }

  changes(): FileChange[] {
    const { text } = this;
    if (text.startsWith("\n:", this.#offset)) this.#offset++;
    const changes: FileChange[] = [];
    while (text[this.#offset] === ":") {
      const start = (CHANGE_HEADER.lastIndex = this.#offset);
      if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
      const end = (this.#offset = CHANGE_HEADER.lastIndex);
      const split = text.indexOf(" ", start + 15);
      const count = changes.push({
        path: this.next(),
        oldMode: modeAt(text, start + 1),
        newMode: modeAt(text, start + 8),
        oldOid: text.slice(start + 15, split),
        newOid: text.slice(split + 1, end - 3),
      });
      enforceLimit("changedFiles", count);
    }
    return changes;
  }
}

/** Nearly every file has the one mode, which need not be held once for each. */
function modeAt(text: string, start: number): string {
  return text.startsWith(MODE.file, start) ? MODE.file : text.slice(start, start + MODE.file.length);
}

export function parseDiff(output: string): FileChange[] {
  const fields = new Fields(output);
  const changes = fields.changes();
  if (!fields.done) throw unreadable("a list of changes");
  return changes;
}

/** The output of `diff-tree --stdin` for so many pairs of trees. */
export function parseDiffs(output: string, count: number): FileChange[][] {
  const fields = new Fields(output);
  return Array.from({ length: count }, () => {
    fields.next(PAIR_HEADER, "\n");
    return fields.changes();
  });
}

export function parseLog(output: string): Commit[] {
  const fields = new Fields(output);
  const commits: Commit[] = [];
  while (!fields.done) {
    const [oid = "", ...parents] = fields.next(COMMIT_HEADER).trimEnd().split(" ");
    const [subject, message] = [fields.next(), fields.next()];
    commits.push({ oid, parents, subject, message, trailers: trailersIn(message), writes: fields.changes() });
  }
  return commits;
}
