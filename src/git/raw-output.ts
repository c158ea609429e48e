import { trailersIn } from "../model/declarations.ts";
import { type FileChange, MODE, type TreeEntry } from "../model/files.ts";
import { enforceLimit } from "../model/limits.ts";
import { type Refusal, refusal } from "../model/refusal.ts";

export interface Commit {
  oid: string;
  parents: string[];
  /** In seconds since 1970, as the commit claims. */
  committedAt: number;
  authoredAt: number;
  author: string;
  authorAddress: string;
  committerAddress: string;
  subject: string;
  body: string;
  message: string;
  /** Our trailers, one "Key: value" a line. */
  trailers: string;
  writes: FileChange[];
  /** For a merge: the conflicts that it resolved by taking the base branch's version. These do not count as writes. */
  takenFromBase?: FileChange[];
}

export const RAW_OPTIONS = ["--raw", "-r", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
export const LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%ce%x00%s%x00%b%x00%B";

const CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
const COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;

/**
 * Reads git's NUL-terminated fields in order. Only its position says what a field is, so a crafted file name cannot
 * confuse the parser.
 */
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

/** Nearly every file has the same mode, so sharing one string saves memory. */
function modeAt(text: string, start: number): string {
  return text.startsWith(MODE.file, start) ? MODE.file : text.slice(start, start + MODE.file.length);
}

export function parseDiff(output: string): FileChange[] {
  const fields = new Fields(output);
  const changes = fields.changes();
  if (!fields.done) throw unreadable("a list of changes");
  return changes;
}

export function parseLog(output: string): Commit[] {
  const fields = new Fields(output);
  const commits: Commit[] = [];
  while (!fields.done) {
    const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
    // In the order of LOG_FORMAT.
    const commit: Commit = {
      oid: parents.shift() ?? "",
      parents,
      committedAt: Number(fields.next()),
      authoredAt: Number(fields.next()),
      author: fields.next(),
      authorAddress: fields.next(),
      committerAddress: fields.next(),
      subject: fields.next(),
      body: fields.next(),
      message: fields.next(),
      trailers: "",
      writes: fields.changes(),
    };
    commit.trailers = trailersIn(commit.message);
    commits.push(commit);
  }
  return commits;
}

/** A tree object's entries by name. Each is "<mode> <name>\0" and then the raw object id. */
export function parseTree(content: Buffer, oidBytes: number): Map<string, TreeEntry> {
  const entries = new Map<string, TreeEntry>();
  for (let start = 0; start < content.length;) {
    const space = content.indexOf(0x20, start);
    const nul = content.indexOf(0, start);
    const end = nul + 1 + oidBytes;
    if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
    const mode = content.toString("latin1", start, space).padStart(6, "0");
    entries.set(content.toString("utf8", space + 1, nul), { mode, oid: content.toString("hex", nul + 1, end) });
    start = end;
  }
  return entries;
}

function unreadable(what: string): Refusal {
  return refusal(`git gave ${what} that could not be read.`, "Check the repository with git fsck, or clone it again.");
}
