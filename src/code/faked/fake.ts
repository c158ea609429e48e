import type { Source } from "../source.ts";
import type { Range } from "../tokens.ts";

export type FakeKind = "placeholder" | "simulation" | "elision" | "gutted" | "test-branch" | "exit" | "answer";

/** A place in one version of a file where work may be faked. */
export interface Fake {
  kind: FakeKind;
  /** The same in both versions of a file, so that an old fake is not reported again. */
  key: string;
  /** The lines to quote. */
  line: number;
  lastLine: number;
  /** The function that it is in, or "". */
  name: string;
  /** Its line in the base's version, where it took the place of real work. */
  oldLine?: number;
}

export function fakeAt(source: Source, kind: FakeKind, { from, to }: Range, key: string): Fake {
  const name = source.routineAround(from)?.name ?? "";
  return { kind, key: `${kind} ${key}`, name, line: source.lineOf(from), lastLine: source.lineOf(to - 1) };
}

/** The fakes of `after` beyond those that `before` had. */
export function gained<T extends Pick<Fake, "key">>(before: readonly T[], after: readonly T[]): T[] {
  const known = new Map<string, number>();
  for (const { key } of before) known.set(key, (known.get(key) ?? 0) + 1);
  return after.filter(({ key }) => {
    const left = known.get(key) ?? 0;
    known.set(key, left - 1);
    return left <= 0;
  });
}
