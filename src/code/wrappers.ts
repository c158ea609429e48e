// Tests that are declared through a project's own function, as in `browserTest("title", async () => …)`.
import { type TestFile, type Unit, plain, skipsOn } from "./test-file.ts";

/** The functions that hand their last parameter to a test, or to another such function, and neither skip nor catch. */
export function wrappersIn(files: readonly TestFile[]): Set<string> {
  const wrappers = new Set<string>();
  for (const { code, units } of files) {
    if (code.language !== "javascript") continue;
    const holders = new Map(units.filter(({ outer }) => outer?.role === "helper").map((test) => [test.outer, test]));
    for (const helper of units) {
      const test = holders.get(helper);
      if (helper.role !== "helper" || (!test && wrappers.size === 0) || skipsOn(test ?? helper).length > 0) continue;
      const words = code.tokens.slice(helper.body, helper.to + 1).map(({ text }) => text);
      const last = code.items(helper.body + words.indexOf("(")).at(-1);
      const start = test ? test.body - helper.body : words.findIndex((word) => wrappers.has(word));
      const isHandedOn = last && start >= 0 && words.includes(code.text(last.from), start);
      if (isHandedOn && !words.some((word) => /^(?:catch|if|return|&&|\?)$/.test(word))) wrappers.add(helper.name);
    }
  }
  return wrappers;
}

/** Each call of a wrapper with a title, as a test. */
export function wrappedTests({ code, units }: TestFile, wrappers: ReadonlySet<string>): Unit[] {
  if (wrappers.size === 0) return [];
  const holders = units.filter(({ role }) => role === "file" || role === "suite");
  return code.find(/(?<![.\w$])[\w$]+(?=\(",)/g).flatMap(({ from }) => {
    const outer = wrappers.has(code.text(from)) && holders.findLast((one) => one.from < from && from <= one.to);
    // Under a condition, or in a function that nobody calls, it may never be declared.
    if (
      !outer ||
      code.lineStart(from) !== from ||
      (code.parent(from) >= 0 && code.end(code.parent(from)) < outer.to - 3)
    )
      return [];
    if (outer.role === "file" && code.parent(from) >= 0) return [];
    const to = code.end(from + 1);
    const checks = outer.checks.filter((check) => check.from > from && check.from <= to);
    return { role: "test", name: plain(code.text(from + 2)), from, body: from + 3, to, outer, checks, skips: [] };
  });
}
