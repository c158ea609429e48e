import { pathQuestions } from "../../src/code/checks/project.ts";
import { findWeakenings } from "../../src/code/checks/weakenings.ts";

/** The weakenings between two sets of files, in a project that also has the files of `unchanged`. */
export function weakeningsOf(before, after, unchanged = {}) {
  const [old, now] = [before, after].map((files) => ({ ...unchanged, ...files }));
  const paths = Object.keys({ ...before, ...after });
  const fileAt = (path) => ({ path, before: old[path], after: now[path] });
  const lacking = (files) => paths.filter((path) => files[path] === undefined);
  return findWeakenings(paths.map(fileAt), {
    ...pathQuestions(lacking(old), lacking(now)),
    read: async (wanted) => wanted.filter((path) => path in old || path in now).map(fileAt),
    list: async (folder) => Object.keys(now).filter((path) => path.startsWith(folder)),
    had: async (start) => Object.keys(old).some((path) => path.startsWith(start)),
    isTest: (path) => path.includes("test"),
  });
}

/** The grade of each, joined: "certain", "doubt", "notice", or "" for none. */
export async function gradesOf(...files) {
  const weakenings = await weakeningsOf(...files);
  return weakenings.map(({ isDoubt, isNotice }) => (isNotice ? "notice" : isDoubt ? "doubt" : "certain")).join();
}
