// Reads a file of tests into the model. Of a changed file, only what the change can have affected is read in full.
import { grammarOf } from "../languages.ts";
import { DIALECTS } from "../languages/dialects.ts";
import { withTree } from "../syntax.ts";
import { Code } from "./code.ts";
import { mocksIn } from "./mocks.ts";
import type { TestFile, TestVersions, Unit } from "./model.ts";
import { Outline } from "./outline.ts";
import { lacking, wordsIn } from "./text.ts";

/** Undefined where the file takes too long to parse, or is nested too deeply to walk. */
export function readVersions(path: string, before: string, after: string): Promise<TestVersions | undefined> {
  return withRoot(path, before, (oldRoot) =>
    withRoot(path, after, async (root) => {
      const [old, now] = [new Outline(path, oldRoot), new Outline(path, root)];
      const names = affectedNames(old, now);
      const changed = ({ file }: Outline, other: Outline): Unit[] =>
        lacking(file.units, other.file.units, (unit) => `${unit.suites.join()}\0${unit.text}`);
      await readAffected(old, changed(old, now), names, now);
      await readAffected(now, changed(now, old), names, old);
      // Comments serve only to find lost code in them, and listing them walks the whole tree.
      const mayHaveLost = old.file.units.some(({ role, isRead, assertions, calls, rows }) =>
        role === "file" ? assertions.length + calls.length + rows.length > 0 : isRead,
      );
      const comments = mayHaveLost ? root.node.descendantsOfType(root.dialect.nodes.comment?.split(" ") ?? []) : [];
      now.file.comments = comments.map(({ startIndex, endIndex }) => after.slice(startIndex, endIndex)).join("\n");
      return { path, before: old.file, after: now.file };
    }),
  );
}

/** The helpers and fixtures of a file that did not change. */
export function readHelpers(path: string, text: string): Promise<TestFile | undefined> {
  return withRoot(path, text, (root) => {
    const outline = new Outline(path, root);
    for (const unit of outline.file.units) if (unit.role !== "test") outline.read(unit);
    return outline.file;
  });
}

async function withRoot<T>(path: string, text: string, use: (root: Code) => T | Promise<T>): Promise<T | undefined> {
  const grammar = grammarOf(path);
  if (!grammar) return undefined;
  const dialect = DIALECTS[grammar];
  const prepared = dialect.prepare?.(text) ?? text;
  try {
    return await withTree(grammar, prepared, (node) => use(new Code(node, text, dialect)), text && path);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A test whose own text stays can still be weakened: through a table or a constant, a stand-in, or a new function. */
function affectedNames(old: Outline, now: Outline): Set<string> {
  const helpers = ({ file }: Outline): string[] =>
    file.units.filter(({ role }) => role === "helper").map(({ name }) => name);
  const variables = [...old.variables].filter(
    ([name, value]) => now.variables.has(name) && now.variables.get(name) !== value,
  );
  const mocked = new Set(mocksIn(old.file).map(({ target }) => target));
  const mocks = mocksIn(now.file).filter(({ target }) => !mocked.has(target));
  const added = old.file.text === "" ? [] : lacking(helpers(now), helpers(old), String);
  return new Set([...variables.map(([name]) => name), ...mocks.map(({ target }) => target), ...added]);
}

/** Reads the changed units, those that use an affected name, and the helpers that any of them call. */
async function readAffected(
  outline: Outline,
  changed: readonly Unit[],
  names: ReadonlySet<string>,
  other: Outline,
): Promise<void> {
  const { units } = outline.file;
  const isAffected = ({ text }: Unit): boolean => names.size > 0 && wordsIn(text).some((word) => names.has(word));
  const isSupport = !units.some(({ role }) => role === "test");
  // Both versions of a test must be read, and a namesake may be the other version.
  const edited = new Set([...changed, ...other.file.units.filter(({ isRead }) => isRead)].map(({ name }) => name));
  const waiting = units.filter(
    (unit) => unit.role === "file" || edited.has(unit.name) || isAffected(unit) || (isSupport && unit.role !== "test"),
  );
  const helpers = new Map(units.filter(({ role }) => role === "helper").map((unit) => [unit.name, unit]));
  for (const [index, unit] of waiting.entries()) {
    // Yield to the event loop now and then, so that a signal is handled.
    if (index % 100 === 99) await new Promise(setImmediate);
    outline.read(unit);
    for (const name of [
      ...unit.calls.map((call) => call.name),
      ...unit.uses,
      ...unit.parameters,
      unit.wrapper ?? "",
      ...unit.assertions.map(({ callee = "" }) => callee),
    ]) {
      const helper = helpers.get(name);
      if (helper && helpers.delete(name)) waiting.push(helper);
    }
  }
}
