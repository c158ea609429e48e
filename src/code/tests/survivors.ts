// What a change wrote into its tests. A lost test, assertion or row may live on there: in a table, a loop or a helper.
import { remember } from "../../model/collections.ts";
import { keyOf } from "./loosening.ts";
import { type Assertion, type TestFile, type TestVersions, type Unit, isSkipped, isSound } from "./model.ts";
import { bodyOf } from "./pairing.ts";
import { countsOf, lacking, literalsIn, share, squeezed, withoutCommentLines, wordsIn } from "./text.ts";

export class Survivors {
  readonly #written = new Map<string, Set<string>>();
  readonly #comments = new Map<string, Set<string>>();
  readonly #files: Map<string, TestVersions>;
  #gained?: Map<string, number>;
  #bodies?: Map<string, Unit>;
  #everywhere?: Set<string>;

  constructor(readonly files: readonly TestVersions[]) {
    this.#files = new Map(files.map((file) => [file.path, file]));
  }

  /** Whether the change's tests have this assertion as often as before, which means that it has only moved. */
  hasMoved(one: Assertion): boolean {
    if (!this.#gained) {
      const count = (side: "before" | "after"): Map<string, number> =>
        countsOf(
          this.files.flatMap((file) =>
            file[side].units.flatMap(({ assertions }) => assertions.filter(isSound).map(keyOf)),
          ),
        );
      const before = count("before");
      this.#gained = new Map([...count("after")].map(([key, amount]) => [key, amount - (before.get(key) ?? 0)]));
    }
    return !one.call && (this.#gained.get(keyOf(one)) ?? -1) >= 0;
  }

  /** The unit that has the same body after the change. A test that runs is preferred to any other. */
  twinOf(old: Unit): Unit | undefined {
    const units = (): Unit[] => this.files.flatMap(({ after }) => after.units.filter(({ role }) => role !== "file"));
    const runs = (unit: Unit): number => Number(this.runs(unit));
    this.#bodies ??= new Map(
      units()
        .sort((a, b) => runs(a) - runs(b))
        .map((unit) => [bodyOf(unit), unit]),
    );
    return this.#bodies.get(bodyOf(old));
  }

  runs(unit: Unit): boolean {
    const { collected } = this.#files.get(unit.path)?.after.dialect ?? {};
    return unit.role === "test" && !isSkipped(unit) && (collected?.test(unit.path) ?? true);
  }

  isCommentedOut(text: string, path: string): boolean {
    const bare = (line: string): string =>
      squeezed(line.replace(/^\s*(?:\/\/+|#+(?![[a-z])|\/?\*+)?\s*(?:await |return )?|\*\/\s*$/g, ""));
    const comments = remember(
      this.#comments,
      path,
      () => new Set(this.#files.get(path)?.after.comments.split("\n").map(bare)),
    );
    const first = bare(text.split("\n", 1).join(""));
    return first.length > 6 && comments.has(first);
  }

  /**
   * Whether most words of some lost code appear on the lines that the change wrote, in the same file or in other tests.
   */
  carry(text: string, path: string): boolean {
    const code = withoutCommentLines(text);
    const [all, literals] = [new Set(wordsIn(code)), new Set(literalsIn(code).flatMap(wordsIn))];
    const near = this.writtenIn(path);
    if (literals.size > 0 ? share(literals, near) >= 0.75 && share(all, near) >= 0.5 : share(all, near) >= 0.7)
      return true;
    this.#everywhere ??= new Set(
      this.files
        .filter(({ path: one, after }) => after.dialect.collected?.test(one) ?? true)
        .flatMap((one) => [...this.writtenIn(one.path)]),
    );
    return share(all, this.#everywhere) >= 0.9;
  }

  /** The words on a file's new lines. */
  writtenIn(path: string): Set<string> {
    return remember(this.#written, path, () => {
      const file = this.#files.get(path);
      if (
        !file?.after.units.some(
          ({ role, assertions }) => role === "test" || (role === "file" && assertions.some(isSound)),
        )
      )
        return new Set();
      const linesOf = ({ text }: TestFile): string[] => withoutCommentLines(text).split("\n");
      return new Set(lacking(linesOf(file.after), linesOf(file.before), squeezed).flatMap(wordsIn));
    });
  }
}
