import { amendLine, restoreLine, startLine } from "../../src/rules/commands.ts";
import { times } from "../support/history.js";

const restore = (paths) => restoreLine({ mergeBase: "abcdef012345" }, paths)?.split(" -- ")[1];
const allowed = (entries) => startLine(entries)?.match(/(?<=--allow )\S+/g);

test("up to ten paths are listed, more give way to their folders, and more folders to no line", () => {
  const inFolders = (count, folders) => times(count, (n) => `d${n % folders}/f${n}`);
  expect(allowed(inFolders(10, 1))).toEqual(inFolders(10, 1).map((path) => `:/${path}`));
  expect(allowed([...inFolders(11, 2), "Makefile"])).toEqual([":/d0/", ":/d1/", ":/Makefile"]);
  expect(allowed(inFolders(11, 11))).toBeUndefined();
  expect([10, 11].map((count) => restore(inFolders(count, 1))?.split(" ").length)).toEqual([10, undefined]);
});

test("there is no line for no path, or for a name that would not survive being copied", () => {
  expect([[], ["a.ts", "b#1.ts"], ["a\nb"]].map(restore)).toEqual([undefined, undefined, undefined]);
});

test("git is told to take a name literally only where it would not", () => {
  expect(restore([":a", "b:c"])).toBe("':(top,literal):a' :/b:c");
});

test("amend names a task's folder, unless the check was told how to find the contract", () => {
  const amend = (selection) => amendLine({ selection }, { folder: ".mnm/tasks/remind" }, ["a.ts"]);
  expect(amend([])).toBe("mnm-gate amend --allow :/a.ts --task remind --commit");
  expect(amend(["--task", "R-1"])).toBe("mnm-gate amend --allow :/a.ts --task R-1 --commit");
  expect(amend(["--spec", "a b.md"])).toBe("mnm-gate amend --allow :/a.ts --spec ':/a b.md' --commit");
});
