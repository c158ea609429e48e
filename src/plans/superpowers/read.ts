import type { Document } from "../framework.ts";
import { criterionAt } from "../markdown/lenient/criteria.ts";
import { type Convention, mentionsIn } from "../markdown/lenient/mentions.ts";
import { isTaskHeading, stepsIn } from "../markdown/lenient/steps.ts";
import { withoutBold } from "../markdown/outline/inline.ts";
import { readNested } from "../markdown/outline/nesting.ts";
import type { Draft } from "../markdown/prose/reading.ts";

const convention: Convention = (line) => {
  if (isTaskHeading(line) || line.box !== undefined || /^\*\*Step \d/.test(line.text)) return { readAs: "prose" };
  return /^\*\*(?:Interfaces|Spec|Tech Stack)\b/.test(line.text) ? { readAs: "background" } : undefined;
};

/** Each task lists its files, so its steps grant only what a verb says to write. The tasks are the criteria too. */
export function readSuperpowers(documents: readonly Document[]): Draft {
  const lines = documents.flatMap((document) => readNested(document));
  const hasTasks = lines.some(isTaskHeading);
  const steps = stepsIn(lines, hasTasks ? isTaskHeading : undefined);
  const tasks = hasTasks ? steps : [];
  const ids = new Map(tasks.map(({ start, id }) => [start.text, id]));
  return {
    steps,
    criteria: tasks.map(({ start, id, text }) =>
      criterionAt(start, id, text.slice(text.indexOf(id) + id.length).replace(/^[\s:：.—–-]+/, "")),
    ),
    citesIn: (text) => [ids.get(text) ?? []].flat(),
    mentions: (oddFiles) => mentionsIn(lines, convention, oddFiles),
    isClosedList: lines.some(({ kind, text }) => kind !== "code" && /^files?:/i.test(withoutBold(text))),
  };
}
