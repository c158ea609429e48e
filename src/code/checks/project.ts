import { once } from "../../model/collections.ts";
import { byCodeUnit } from "../../model/text.ts";
import { countWhile } from "../bisect.ts";
import { grammarOf } from "../languages.ts";
import type { Project } from "./setting.ts";

/** Answers a project's questions about the paths that a change adds and deletes. */
export function pathQuestions(
  added: string[],
  deleted: string[],
): Pick<Project, "isAdded" | "isDeleted" | "countDeleted" | "deletesCode"> {
  const [countAdded, countDeleted] = [counterOf(added), counterOf(deleted)];
  return {
    isAdded: (start) => countAdded(start) > 0,
    isDeleted: (start) => countDeleted(start) > 0,
    countDeleted,
    deletesCode: deleted.some((path) => grammarOf(path)),
  };
}

/** Counts the paths that start with a text, by two binary searches. */
function counterOf(paths: string[]): (start: string) => number {
  const sorted = once(() => paths.toSorted(byCodeUnit));
  const rankOf = (text: string): number => countWhile(sorted(), (path) => path < text);
  return (start) => rankOf(`${start}\uffff`) - rankOf(start);
}
