import { blobsOf } from "../git/changes.ts";
import type { Repository } from "../git/repository.ts";
import { groupBy, remember, unique } from "../model/collections.ts";
import { type Write, isRegularFile } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import { counted, decodeText, listed } from "../model/text.ts";
import type { OpenChange } from "../change/change.ts";

const REASONS = {
  size: "over the size limit",
  minified: "minified",
  binary: "binary",
  tangled: "too deeply nested, or too slow to parse",
  total: "past the limit for one change",
  language: "in another language",
};
export type Unread = keyof typeof REASONS;

/** A changed file's two sides. One that is absent, or is no regular file, is "". */
export interface Versions {
  write: Write;
  before: string;
  after: string;
  /** Why it was not read. Both sides are then "". */
  unread?: Unread;
  /** The base's version was readable, and the change made the file unreadable. */
  becameUnreadable?: boolean;
}

type Content = { text: string; unread?: undefined } | { text?: undefined; unread: Unread };

const READERS = new WeakMap<OpenChange, VersionReader>();

/** The change's one reader, so that rules share what it has read. */
export function readerOf(change: OpenChange): VersionReader {
  return remember(READERS, change, () => new VersionReader(change.repo));
}

class VersionReader {
  readonly #contents: Map<string, Promise<Content>>;
  readonly #fetched: Set<string>;
  readonly #faulty = new Set<string>();
  readonly #unread = new Map<string, Unread>();

  constructor(
    readonly repo: Repository,
    shared?: VersionReader,
  ) {
    this.#contents = shared ? shared.#contents : new Map<string, Promise<Content>>();
    this.#fetched = shared ? shared.#fetched : new Set();
  }

  /** A reader for files that are only consulted. Those that it cannot read are not mentioned in the report. */
  apart(): VersionReader {
    return new VersionReader(this.repo, this);
  }

  /** One request for all that the calls of `read` with these lists will need. */
  async prefetch(...lists: (readonly Write[])[]): Promise<void> {
    const wanted = lists.flatMap((writes) => writes.slice(0, limitOf("sourceFiles")).flatMap(blobsOf));
    const missing = unique(wanted).filter((oid) => !this.#fetched.has(oid));
    for (const oid of missing) this.#fetched.add(oid);
    if (missing.length > 0) await this.repo.prefetch(missing);
  }

  /**
   * Reads in the given order, so put the most important files first. The limits apply to each call, so one rule cannot
   * use up another's.
   */
  async read(writes: readonly Write[]): Promise<Versions[]> {
    await this.prefetch(writes);
    const sizes = await Promise.all(
      writes
        .slice(0, limitOf("sourceFiles"))
        .map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))),
    );
    let room = limitOf("sourcesBytes");
    const within = await Promise.all(
      writes.slice(0, sizes.length).map(async (write, index) => {
        const own = sizes[index] ?? [];
        for (const size of own) if (size <= limitOf("sourceBytes")) room -= size;
        return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
      }),
    );
    return within.concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
  }

  /** Records a file as unread, for the report's notes. */
  skip(write: Write, unread: Unread): Versions {
    this.#unread.set(write.path, unread);
    return { write, before: "", after: "", unread };
  }

  noteErrors({ path }: Write): void {
    this.#faulty.add(path);
  }

  notes(): string[] {
    const faulty = [...this.#faulty];
    const inPart = `Read only in part: ${counted(faulty.length, "file")}, with syntax that the parser does not know (${listed(faulty, 3)}).`;
    const unread = [...groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(
      ([reason, paths]) =>
        `Not read as code: ${counted(paths.length, "file")}, ${REASONS[reason]} (${listed(paths, 3)}).`,
    );
    return faulty.length > 0 ? [...unread, inPart] : unread;
  }

  async #readBoth(write: Write, sizes: readonly number[]): Promise<Versions> {
    const [before, after] = await Promise.all([
      this.#content(write.oldMode, write.oldOid, sizes[0]),
      this.#content(write.newMode, write.newOid, sizes.at(-1)),
    ]);
    if (before.unread) return this.skip(write, before.unread);
    if (after.unread) return { ...this.skip(write, after.unread), becameUnreadable: isRegularFile(write.oldMode) };
    return { write, before: before.text, after: after.text };
  }

  async #content(mode: string, oid: string, size = 0): Promise<Content> {
    if (!isRegularFile(mode)) return { text: "" };
    if (size > limitOf("sourceBytes")) return { unread: "size" };
    return remember(this.#contents, oid, async (): Promise<Content> => {
      const text = decodeText(await this.repo.readBlob(oid));
      if (text.includes("\0")) return { unread: "binary" };
      return isMinified(text) ? { unread: "minified" } : { text };
    });
  }
}

/** Over 20,000 characters, in lines of more than 1,000 on average. */
function isMinified(text: string): boolean {
  const lines = Math.ceil(text.length / 1000);
  return lines > 20 && text.split("\n", lines).length < lines;
}
