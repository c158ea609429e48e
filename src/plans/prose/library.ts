import type { Repository } from "../../git/repository.ts";
import { remember } from "../../model/collections.ts";
import { limitOf } from "../../model/limits.ts";
import { decodeText } from "../../model/text.ts";
import type { Document, Framework } from "../framework.ts";
import type { Draft } from "../markdown/prose/reading.ts";
import { draftOf } from "./read.ts";

/** An outline takes many times the memory of its text, so the cache is cleared after this many bytes. */
const MOST_KEPT_BYTES = 8_000_000;

/** One version of a document. */
export interface Stored extends Pick<Document, "name" | "path"> {
  oid: string;
}

const LIBRARIES = new WeakMap<Repository, Library>();

export function libraryOf(repo: Repository): Library {
  return remember(LIBRARIES, repo, () => new Library(repo));
}

/** Loads and parses each version of a plan once, however many of a repository's changes ask for it. */
class Library {
  readonly #documents = new Map<string, Promise<Document | undefined>>();
  readonly #drafts = new Map<string, Draft>();
  #keptBytes = 0;

  constructor(readonly repo: Repository) {}

  /** Loads all in one fetch. A document that is over the limit is undefined. */
  load(wanted: readonly Stored[]): Promise<(Document | undefined)[]> {
    if (this.#keptBytes > MOST_KEPT_BYTES) this.#clear();
    const unknown = wanted.filter((one) => !this.#documents.has(keyOf(one)));
    const fetched = this.repo.prefetch(unknown.map(({ oid }) => oid));
    const loadOne = async (one: Stored): Promise<Document | undefined> => {
      try {
        await fetched;
        return await this.#read(one);
      } catch (error) {
        // Do not cache the failure, since the fetch may succeed for the next change.
        this.#documents.delete(keyOf(one));
        throw error;
      }
    };
    return Promise.all(wanted.map((one) => remember(this.#documents, keyOf(one), () => loadOne(one))));
  }

  draftOf(framework: Framework["name"], stored: readonly Stored[], documents: readonly Document[]): Draft {
    return remember(this.#drafts, [framework, ...stored.map(keyOf)].join("\n"), () => draftOf(framework, documents));
  }

  async #read({ name, path, oid }: Stored): Promise<Document | undefined> {
    const size = await this.repo.blobSize(oid);
    if (size > limitOf("proseBytes")) return undefined;
    this.#keptBytes += size;
    return { name, path, text: decodeText(await this.repo.readBlob(oid)) };
  }

  #clear(): void {
    this.#documents.clear();
    this.#drafts.clear();
    this.#keptBytes = 0;
  }
}

function keyOf({ path, oid }: Stored): string {
  return `${oid} ${path}`;
}
