// Tests that no longer check the product, since a mock or a copy has taken its place.
import { posix } from "node:path";
import type { Helpers } from "./helpers.ts";
import { reachesProduct } from "./hollow-test.ts";
import { mocksIn } from "./mocks.ts";
import { type TestVersions, type Unit, isSkipped, isSound } from "./model.ts";
import { lacking, wordsIn } from "./text.ts";
import type { Weakening } from "./weakening.ts";

export function findStandIns(
  { path, before, after }: TestVersions,
  pairs: ReadonlyMap<Unit, Unit>,
  helpers: Helpers,
): Weakening[] {
  if (before.text === "") return [];
  const mocks = lacking(mocksIn(after), mocksIn(before), ({ target }) => target).slice(0, 100);
  const tests = before.units.flatMap((old) => {
    const now = pairs.get(old);
    return old.role === "test" && now?.path === path && !isSkipped(old) ? { old, now } : [];
  });
  const stemOf = (file: string): string => posix.basename(file).split(".", 1).join("");
  const imported = new Set(wordsIn(before.imports));
  const found: Weakening[] = [];
  for (const { target, at } of mocks) {
    const line = after.text.slice(0, at).split("\n").length;
    const owner = after.units.findLast(
      (unit) =>
        unit.role === "test" && unit.isRead && unit.line <= line && line < unit.line + unit.text.split("\n").length,
    );
    const isSubject = ({ old, now }: { old: Unit; now: Unit }): boolean =>
      (owner ?? now) === now &&
      [old, now].every(({ assertions }) =>
        assertions.some(
          (one) =>
            isSound(one) &&
            /^(?:await)?(?:\w+(?:\(\))?\.)*(\w+)(?:\(|$)/.exec(one.subject)?.[1] === target &&
            !/receive/.test(one.text),
        ),
      );
    const isOwnModule =
      target.startsWith("./") || target.startsWith("../")
        ? stemOf(target) === stemOf(path) &&
          !after.text.slice(at, at + 300).includes("Actual") &&
          !after.text.slice(at, at + 300).includes("Original")
        : false;
    const test = isOwnModule ? tests[0] : tests.find(isSubject);
    if (test) found.push({ kind: "mocked", grade: "loss", path, line, unit: test.old, detail: target });
  }
  for (const { old, now } of tests) {
    if (!old.isRead || !now.isRead || !now.assertions.some(isSound) || isSkipped(now)) continue;
    const isCopy = old.calls.some(({ name }) => imported.has(name));
    if (isCopy && !reachesProduct(now, after, helpers))
      found.push({ kind: "mocked", grade: "loss", path, line: now.line, unit: old, detail: "the test's own code" });
  }
  return found;
}
