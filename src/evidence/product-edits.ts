// Finds what a change does to the product code. That decides whether a lost test is certainly a fault, possibly one, or
// fine.
import { posix } from "node:path";
import type { OpenChange } from "../change/change.ts";
import type { Write } from "../model/files.ts";
import { startOfTests } from "./compared-tests.ts";
import { type Versions, readerOf } from "./versions.ts";

const PROSE = /\.(?:mdx?|rst|adoc|txt)$|(?:^|\/)(?:LICENSE|\.gitignore)$/i;
/** How many changed product files are searched for the code that a lost test was about. */
const MOST_SUBJECTS = 300;

export function productWrites({ net }: OpenChange): Write[] {
  return [...net.values()].filter(({ kind, oldOid, newOid }) => kind === "product" && oldOid !== newOid);
}

/**
 * The product files that changed, without the tests that Rust keeps in them. A prose file counts only if one of `tests`
 * names it.
 */
export async function readProductEdits(change: OpenChange, tests: readonly string[]): Promise<Versions[]> {
  const writes = productWrites(change);
  const isTested = ({ path }: Write): boolean => tests.some((text) => text.includes(posix.basename(path)));
  const code = writes.filter(({ path }) => !PROSE.test(path) && !/(?:^|[/_])tests?\.rs$/.test(path));
  const prose = writes
    .filter(({ path }) => PROSE.test(path))
    .slice(0, MOST_SUBJECTS)
    .filter(isTested);
  const read = await readerOf(change)
    .apart()
    .read([...code, ...prose].slice(0, MOST_SUBJECTS));
  const productOf = ({ path }: Write, text: string): string => text.slice(0, startOfTests(path, text)).trimEnd();
  return read
    .map((one) => ({ ...one, before: productOf(one.write, one.before), after: productOf(one.write, one.after) }))
    .filter(({ before, after, unread }) => unread !== undefined || before !== after);
}
