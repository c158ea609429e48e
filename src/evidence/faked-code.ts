import { posix } from "node:path";
import type { ChangedFile } from "../code/changed-lines.ts";
import { NOT_OURS } from "../code/checks/config-files.ts";
import { type FakedCode, findFakes } from "../code/faked/find.ts";
import { grammarOf, languageOf } from "../code/languages.ts";
import { remember } from "../model/collections.ts";
import type { Write } from "../model/files.ts";
import { limitOf } from "../model/limits.ts";
import type { Change, OpenChange } from "../change/change.ts";
import { changedFilesOf, readAnywhere } from "./changed-files.ts";
import { isExactRevert } from "./reverts.ts";
import { readerOf } from "./versions.ts";

/** How many test files are searched for an input whose expected value the source has hard-coded. */
const MOST_TESTS = 20;

/** The product's changed source files. A file past the limit is kept so that the report can mention it. */
export function filesForFakes({ net, policy }: Change): Write[] {
  const sources: Write[] = [];
  for (const write of net.values()) {
    const { path, kind, oldOid, newOid } = write;
    if (kind !== "product" || oldOid === newOid || !grammarOf(path) || NOT_OURS.test(path)) continue;
    if (sources.length > limitOf("sourceFiles") || !policy.generated.matches(path)) sources.push(write);
  }
  return sources;
}

export async function findFakedCode(change: OpenChange): Promise<FakedCode[]> {
  const tests = new Map<string, Promise<ChangedFile[]>>();
  const files = changedFilesOf(await readerOf(change).read(filesForFakes(change)));
  const found = await findFakes(files, (path) => remember(tests, path, () => testsNear(change, path)));
  return found.length > 0 && (await isExactRevert(change)) ? [] : found;
}

/** The tests in the file's language, first those that are named after it or lie beside it. Rust keeps tests in the file itself. */
async function testsNear(change: OpenChange, path: string): Promise<ChangedFile[]> {
  const { repo, span, policy, net } = change;
  const { dir, name, ext } = posix.parse(path);
  const nearness = (test: string): number =>
    2 * Number(posix.basename(test).includes(name)) + Number(posix.dirname(test) === dir) + Number(net.has(test));
  const all = await repo.listFiles(span.result, "");
  const tests = all.filter((test) => languageOf(test) === languageOf(path) && policy.tests.matches(test));
  const nearest = tests.sort((a, b) => nearness(b) - nearness(a)).slice(0, MOST_TESTS);
  const files = await readAnywhere(change, ext === ".rs" ? [path, ...nearest] : nearest);
  const testsIn = (text?: string): string | undefined => text?.split("#[cfg(test)]")[1];
  return files.map((file) =>
    file.path === path ? { path, before: testsIn(file.before), after: testsIn(file.after) } : file,
  );
}
