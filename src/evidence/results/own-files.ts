import { posix } from "node:path";
import { groupBy, remember, unique } from "../../model/collections.ts";
import type { Contract } from "../../model/contract.ts";
import { isRegularFile } from "../../model/files.ts";
import { limitOf } from "../../model/limits.ts";
import type { TestCase } from "../../model/results.ts";
import { decodeText, toNfc } from "../../model/text.ts";
import type { OpenChange } from "../../change/change.ts";
import { SOURCE_FILE, classOf } from "./names.ts";
import { TestSource, sought } from "./test-source.ts";

const PYTHON_MODULE = /^((?:[\w-]+\.)*(?:test_\w+|\w+_test))(?:\.[A-Z]\w*)*$/;
const BUN_LOAD_FAILURE = "(unhandled error)";
const QUALIFIED_CLASS = /^(?:\w+[.$+])+([A-Z]\w*)$/;

/** The test files that a change is concerned with, and which of them each case in the results is from. */
export class OwnFiles {
  readonly #byName: Map<string, TestSource[]>;
  readonly #byClass = new Map<string, TestSource[]>();
  readonly #files = new Map<string, string>();
  readonly #paths = new Map<string, string>();
  readonly #meant = new Map<string, { certain?: TestSource; likely: TestSource[] }>();

  private constructor(
    readonly change: OpenChange,
    readonly commit: string,
    readonly sources: readonly TestSource[],
  ) {
    this.#byName = groupBy(sources, ({ path }) => posix.basename(path));
  }

  /**
   * Reads the test files that the change writes or its task anchors. Only tests in these are matched to criteria by id.
   */
  static read(change: OpenChange, contracts: readonly Contract[], tests: readonly TestCase[]): Promise<OwnFiles> {
    const { span, net } = change;
    const written = [...net.values()].flatMap(({ path, kind }) => (kind === "test" ? path : []));
    const anchors = contracts.flatMap(({ anchors }) => anchors?.entries ?? []);
    const anchored = anchors.flatMap(({ path, test, outside }) => (test && !outside ? path : []));
    return OwnFiles.at(change, span.result, unique([...written, ...anchored]), tests);
  }

  /** Reads these files at `commit`, and works out which of them each path in the results refers to. */
  static async at(
    change: OpenChange,
    commit: string,
    paths: readonly string[],
    tests: readonly TestCase[],
  ): Promise<OwnFiles> {
    const { repo } = change;
    const files: { path: string; oid: string }[] = [];
    for (const path of paths) {
      const entry = await repo.entryAt(commit, path);
      if (entry && isRegularFile(entry.mode)) files.push({ path, oid: entry.oid });
    }
    await repo.prefetch(files.flatMap(({ path, oid }) => (SOURCE_FILE.test(path) ? oid : [])));
    const sources: TestSource[] = [];
    for (const { path, oid } of files) {
      const isRead = SOURCE_FILE.test(path) && (await repo.blobSize(oid)) <= limitOf("jsonBytes");
      sources.push(new TestSource(toNfc(path), isRead ? decodeText(await repo.readBlob(oid)) : ""));
    }

    const own = new OwnFiles(change, commit, sources);
    for (const file of new Set(tests.map((test) => own.fileOf(test)))) await own.#settle(file);
    return own;
  }

  /** The file that the report gives for a case, in whichever place its runner keeps that. Empty where it gives none. */
  fileOf({ file, classname, suites, name }: TestCase): string {
    if (file !== "") return remember(this.#files, file, () => normalised(file));
    const ofSuite = this.#asPath(suites[0] ?? "");
    // pytest, Node and jest name a case after a file that could not be loaded.
    return ofSuite || this.#asPath(classname) || (classname === "" || suites.length === 0 ? this.#asPath(name) : "");
  }

  /** Whether the report puts the case in another file. */
  isElsewhere(test: TestCase): boolean {
    const meant = this.#meant.get(this.fileOf(test));
    return meant !== undefined && !meant.certain && meant.likely.length === 0;
  }

  /** The files among these that hold the case. */
  holding(test: TestCase): TestSource[] {
    const { certain, likely = this.sources } = this.#meant.get(this.fileOf(test)) ?? {};
    if (certain) return [certain];
    const owner = likely === this.sources && test.classname !== test.name && QUALIFIED_CLASS.exec(test.classname)?.[1];
    const name = sought(test.name);
    return likely.filter((source) => source.declares(name) && (!owner || source.hasIdentifier(owner)));
  }

  /** The files among these that the case may be from: those that hold it, or else those that declare its class. */
  around(test: TestCase): TestSource[] {
    const holding = this.holding(test);
    if (holding.length > 0) return holding;
    const file = this.fileOf(test);
    if (file !== "") return this.#meant.get(file)?.likely ?? [];
    const name = classOf(test).split(".").at(-1) ?? "";
    if (name === "") return [];
    return remember(this.#byClass, name, () => {
      const declaration = new RegExp(`\\b(?:class|object) +${name}\\b`);
      return this.sources.filter((source) => source.hasIdentifier(name) && declaration.test(source.text));
    });
  }

  /** The files that a failed case stands for, where it is named after a file or a Go package that did not load. */
  unloadedBy(test: TestCase): TestSource[] {
    const { name, classname, suites } = test;
    if (name === "TestMain" && classname === "")
      return this.sources.filter(({ path }) => path.endsWith(".go") && suites[0]?.endsWith(`/${posix.dirname(path)}`));
    const file = this.fileOf(test);
    const named = name === BUN_LOAD_FAILURE ? file : this.#asPath(name);
    const meant = named !== "" && posix.basename(named) === posix.basename(file) ? this.#meant.get(file) : undefined;
    return meant?.certain ? [meant.certain] : (meant?.likely ?? []);
  }

  #asPath(name: string): string {
    if (!name.includes(".") && !name.includes("_")) return "";
    return remember(this.#paths, name, () => {
      const path = normalised(name);
      if (SOURCE_FILE.test(path) && this.change.policy.tests.matches(path)) return path;
      return PYTHON_MODULE.exec(name)?.[1]?.replaceAll(".", "/").concat(".py") ?? "";
    });
  }

  /** Finds the file for a report's path, which may be absolute, or relative to the repository or to a package in it. */
  async #settle(file: string): Promise<void> {
    if (file === "") return;
    const { repo } = this.change;
    const namesakes = this.#byName.get(posix.basename(file)) ?? [];
    let inRepository: string | undefined;
    const folders = namesakes.length > 0 ? file.split("/") : [];
    for (; folders.length > 0 && inRepository === undefined; folders.shift()) {
      if (await repo.entryAt(this.commit, folders.join("/"))) inRepository = folders.join("/");
    }
    this.#meant.set(file, {
      certain: namesakes.find(({ path }) => path === inRepository),
      likely: namesakes.filter(({ path }) => path.endsWith(`/${file}`)),
    });
  }
}

function normalised(file: string): string {
  return toNfc(posix.normalize(file.replaceAll("\\", "/"))).replace(/^(\/|\.\.\/)+/, "");
}
