import { posix } from "node:path";
import { remember } from "../model/collections.ts";
import type { Anchor, Anchors, Contract, ManifestEntry, Mapping, Plan } from "../model/contract.ts";
import type { Dod } from "../model/dod.ts";
import { type StoredFile, requireRegularFile } from "../model/files.ts";
import { checkoutHashes } from "../model/hashes.ts";
import { enforceLimit } from "../model/limits.ts";
import type { Policy } from "../model/policy/policy.ts";
import { unlessRefused } from "../model/refusal.ts";
import { decodeText } from "../model/text.ts";
import { readDod } from "./markdown/dod/read.ts";
import { readTaskNames } from "./markdown/dod/task-names.ts";
import { readAnchors } from "./mnm/anchors.ts";
import { readManifest } from "./mnm/manifest.ts";
import { readOwed, readPlan } from "./mnm/plan.ts";
import { LOG_NAME, PART_NAMES } from "./mnm/source.ts";
import type { Format, Part, Place, TaskFiles } from "./source.ts";

const FORMATS: Record<Place["format"], Format> = {
  mnm: {
    names: readTaskNames,
    dod: readDod,
    plan: readPlan,
    owed: readOwed,
    anchors: readAnchors,
    manifest: readManifest,
  },
};

/** An audit meets every contract that there ever was, and needs few of them twice. */
const MOST_KEPT_BYTES = 3_000_000;

/** A file's content by its object id. One that is too large for any part has only its size. */
export type Contents = ReadonlyMap<string, Buffer | number>;

/** Further versions of the anchors, whose new entries add to those of the version in force. */
export interface AnchorAdditions {
  beforeWork?: StoredFile;
  afterWork?: StoredFile;
}

/** Reads tasks into the contract model, each file once and only when it is asked for. It does no I/O. */
export class ContractReader {
  readonly #read = new Map<string, unknown>();
  readonly #names = new Map<string, Pick<Dod, "task" | "title">>();
  #keptBytes = 0;

  constructor(readonly contents: Contents) {}

  /** The `Task:` line, else `task_id` in the anchors, else the title. A file too broken to have a name has none. */
  idOf(files: TaskFiles): string | undefined {
    const { dod, place } = files;
    if (!dod) return undefined;
    const { task, title } = remember(
      this.#names,
      dod.oid,
      () => unlessRefused(() => FORMATS[place.format].names(decodeText(this.bytes(dod, "dod")))) ?? {},
    );
    return task ?? unlessRefused(() => this.anchors(files))?.taskId ?? title ?? posix.basename(place.folder);
  }

  /** False where no file of the task holds the word, which spares reading its name. */
  mentions({ dod, anchors }: TaskFiles, word: RegExp): boolean {
    return [dod, anchors].some((file) => {
      const content = file && this.contents.get(file.oid);
      return typeof content === "object" && word.test(decodeText(content));
    });
  }

  dod(files: TaskFiles, { headings }: Policy): { dod: Dod; hashes: string[] } | undefined {
    return this.#once(files, "dod", JSON.stringify(headings), (format, bytes, path) => ({
      dod: format.dod(decodeText(bytes), path, headings),
      hashes: [...checkoutHashes(bytes)],
    }));
  }

  plan(files: TaskFiles): Plan | undefined {
    return this.#once(files, "plan", "", (format, bytes, path) => format.plan(decodeText(bytes), path));
  }

  /** The criteria that the plan maps to files, less those that need no change. */
  owed(files: TaskFiles): Mapping[] | undefined {
    return this.#once(files, "plan", "owed", (format, bytes) => format.owed(decodeText(bytes)));
  }

  anchors(files: TaskFiles): Anchors | undefined {
    return this.#once(files, "anchors", "", (format, bytes, path) => format.anchors(decodeText(bytes), path));
  }

  manifest(files: TaskFiles): ManifestEntry[] | undefined {
    return this.#once(files, "manifest", "", (format, bytes, path) => format.manifest(decodeText(bytes), path));
  }

  /** Those under `tests` that the policy takes for tests. */
  anchoredTests(files: TaskFiles, { tests }: Policy): Anchor[] {
    return this.anchors(files)?.entries.filter(({ path, test }) => test && tests.matches(path)) ?? [];
  }

  /** Undefined where there is no DoD. */
  contract(files: TaskFiles, policy: Policy, { beforeWork, afterWork }: AnchorAdditions = {}): Contract | undefined {
    const { place } = files;
    const read = this.dod(files, policy);
    if (!read) return undefined;
    const plan = this.plan(files);
    const withNew = (known: readonly Anchor[], anchors?: StoredFile): Anchor[] => {
      const paths = new Set(known.map(({ path }) => path));
      return [...known, ...(this.anchors({ place, anchors })?.entries.filter(({ path }) => !paths.has(path)) ?? [])];
    };
    const early = withNew(withNew([], files.anchors), beforeWork);
    return {
      task: this.idOf(files) ?? place.folder,
      folder: place.folder,
      dod: read.dod,
      dodHashes: read.hashes,
      plan,
      planPath: place.paths.plan ?? `${place.folder}/${PART_NAMES.plan}`,
      needsPlan: !place.isSpec && read.dod.tier !== "T" && read.dod.tier !== "L",
      anchors: withNew(early, afterWork),
      anchorsPath: place.paths.anchors ?? `${place.folder}/${PART_NAMES.anchors}`,
      anchoredTests: early.flatMap(({ path, test }) => (test && policy.tests.matches(path) ? path : [])),
      manifest: this.manifest(files) ?? [],
      logPath: `${place.folder}/${LOG_NAME}`,
    };
  }

  bytes(file: StoredFile, part: Part): Buffer {
    requireRegularFile(file, "contract-malformed");
    const content = this.contents.get(file.oid);
    const size = typeof content === "number" ? content : (content?.length ?? 0);
    enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
    if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
    return content;
  }

  #once<T>(
    files: TaskFiles,
    part: Part,
    settings: string,
    read: (format: Format, bytes: Buffer, path: string) => T,
  ): T | undefined {
    const file = files[part];
    if (!file) return undefined;
    return remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
      const bytes = this.bytes(file, part);
      if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
        this.#read.clear();
        this.#keptBytes = bytes.length;
      }
      return read(FORMATS[files.place.format], bytes, file.path);
    }) as T;
  }
}
