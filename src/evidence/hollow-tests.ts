// New tests that check nothing, and snapshots that change with no reason in the code.
import type { OpenChange } from "../change/change.ts";
import type { HollowTest } from "../code/tests/hollow-test.ts";
import { type Write, isRegularFile } from "../model/files.ts";
import { compareTestsOf } from "./compared-tests.ts";
import { readProductEdits } from "./product-edits.ts";
import { readerOf } from "./versions.ts";

const SNAPSHOT = /\.(?:snap|ambr|golden)$|\.(?:approved|verified)\.\w+$|(?:^|\/)__[sS]napshots__\/|-snapshots\//;

export interface HollowTests {
  tests: HollowTest[];
  snapshots: Write[];
}

export async function findHollowTests(change: OpenChange): Promise<HollowTests> {
  const { hollow: tests } = await compareTestsOf(change);
  const snapshots = await unexplainedSnapshots(change);
  const isRevert = tests.length + snapshots.length > 0 && (await (await import("./reverts.ts")).isExactRevert(change));
  return isRevert ? { tests: [], snapshots: [] } : { tests, snapshots };
}

async function unexplainedSnapshots(change: OpenChange): Promise<Write[]> {
  const writes = [...change.net.values()].filter(({ oldOid, newOid }) => oldOid !== newOid);
  const edited = writes.filter(
    ({ path, oldMode, newMode }) => SNAPSHOT.test(path) && isRegularFile(oldMode) && isRegularFile(newMode),
  );
  if (edited.length === 0) return [];
  // A test or a fixture that changes can give its snapshot another input.
  if (writes.some(({ path, kind }) => kind === "test" && !SNAPSHOT.test(path))) return [];
  if ((await compareTestsOf(change)).files.length > 0) return [];
  if ((await readProductEdits(change, [])).some(({ write }) => !SNAPSHOT.test(write.path))) return [];
  // A snapshot that only loses entries has been cleared of obsolete ones.
  const read = await readerOf(change).apart().read(edited);
  const gainsLines = (before: string, after: string): boolean => {
    const known = new Set(before.split(/\r?\n/));
    return after.split(/\r?\n/).some((line) => !known.has(line));
  };
  return read
    .filter(({ before, after, unread }) => unread !== undefined || gainsLines(before, after))
    .map(({ write }) => write);
}
