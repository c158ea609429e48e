import { posix } from "node:path";
import { remember } from "../../model/collections.ts";
import type { Anchor, Contract, Conventions, ManifestEntry, Mapping } from "../../model/contract.ts";
import type { Dod } from "../../model/dod.ts";
import { type StoredFile, requireRegularFile } from "../../model/files.ts";
import { checkoutHashes } from "../../model/hashes.ts";
import { enforceLimit } from "../../model/limits.ts";
import type { Policy } from "../../model/policy/policy.ts";
import { unlessRefused } from "../../model/refusal.ts";
import { decodeText } from "../../model/text.ts";
import { readDod } from "../markdown/dod/read.ts";
import { readTaskNames } from "../markdown/dod/task-names.ts";
import { type AnchorsFile, readAnchors } from "./anchors.ts";
import { readManifest } from "./manifest.ts";
import { type PlanFile, readOwed, readPlan } from "./plan.ts";
import { LOG_NAME, pathOf } from "./paths.ts";
import type { Part, TaskFiles } from "./place.ts";

export const CONVENTIONS: Conventions = {
  growsWithWork: false,
  howToStart: "run mnm-gate start",
  howToWiden: "run mnm-gate amend --allow PATH --commit",
};

/** Limits the cache, since an audit reads every contract that ever existed, and needs few of them twice. */
const MOST_KEPT_BYTES = 3_000_000;

/** Each file's content by its object id. For a file that is too large to read, only the size is kept. */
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
      () => unlessRefused(() => readTaskNames(decodeText(this.bytes(dod, "dod")))) ?? {},
    );
    return task ?? unlessRefused(() => this.anchors(files))?.taskId ?? title ?? posix.basename(place.folder);
  }

  /** A quick test for whether the task's files contain the word. If they do not, its name need not be parsed. */
  mentions({ dod, anchors }: TaskFiles, word: RegExp): boolean {
    return [dod, anchors].some((file) => {
      const content = file && this.contents.get(file.oid);
      return typeof content === "object" && word.test(decodeText(content));
    });
  }

  dod(files: TaskFiles, { headings }: Policy): { dod: Dod; hashes: string[] } | undefined {
    return this.#once(files, "dod", JSON.stringify(headings), (bytes, path) => ({
      dod: readDod(decodeText(bytes), path, headings),
      hashes: [...checkoutHashes(bytes)],
    }));
  }

  plan(files: TaskFiles): PlanFile | undefined {
    return this.#once(files, "plan", "", (bytes, path) => readPlan(decodeText(bytes), path));
  }

  /** The criteria that the plan maps to files, less those that need no change. */
  owed(files: TaskFiles): Mapping[] | undefined {
    return this.#once(files, "plan", "owed", (bytes) => readOwed(decodeText(bytes)));
  }

  anchors(files: TaskFiles): AnchorsFile | undefined {
    return this.#once(files, "anchors", "", (bytes, path) => readAnchors(decodeText(bytes), path));
  }

  manifest(files: TaskFiles): ManifestEntry[] | undefined {
    return this.#once(files, "manifest", "", (bytes, path) => readManifest(decodeText(bytes), path));
  }

  /** The anchors under `tests` whose paths the policy treats as tests. */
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
    const { dod } = read;
    const needsPlan = !place.isSpec && dod.tier !== "T" && dod.tier !== "L";
    const { scope: stated, deny, generated } = dod;
    return {
      task: this.idOf(files) ?? place.folder,
      conventions: CONVENTIONS,
      folder: place.folder,
      path: dod.path,
      documents: [files.dod, files.plan, files.anchors].flatMap((file) => file?.path ?? []),
      digests: read.hashes,
      tier: dod.tier,
      criteria: dod.criteria,
      scope: { strictness: "exact", allowlist: plan?.allowlist ?? stated, stated, deny, generated },
      inertLines: dod.inertLines,
      plan,
      missingPlan: needsPlan && !plan ? pathOf(place, "plan") : undefined,
      anchors: {
        path: pathOf(place, "anchors"),
        entries: withNew(early, afterWork),
        tests: early.flatMap(({ path, test }) => (test && policy.tests.matches(path) ? path : [])),
      },
      manifest: this.manifest(files),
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

  #once<T>(files: TaskFiles, part: Part, settings: string, read: (bytes: Buffer, path: string) => T): T | undefined {
    const file = files[part];
    if (!file) return undefined;
    return remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
      const bytes = this.bytes(file, part);
      if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
        this.#read.clear();
        this.#keptBytes = bytes.length;
      }
      return read(bytes, file.path);
    }) as T;
  }
}
