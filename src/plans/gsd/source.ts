import type { Framework } from "../framework.ts";

const DOCUMENT = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/(?:([^/]+)-)?(PLAN|SUMMARY)\.md$/;

/** A task is one plan of a phase, as in 13-cli/13-04. The phase is part of its id, since numbers restart in a milestone. */
export const gsd: Framework = {
  name: "gsd",
  roots: [".planning"],
  documentOf(path) {
    const [, above = "", phase, number, kind] = DOCUMENT.exec(path) ?? [];
    if (!phase || !kind) return undefined;
    const task = number === undefined ? phase : `${phase}/${number}`;
    return {
      task,
      name: kind.toLowerCase(),
      isArchived: /^(?:milestones|archive)/.test(above),
      isRecord: kind === "SUMMARY",
    };
  },
  isBookkeeping: (path) => path.startsWith(".planning/"),
  aliasesOf: (task) => task.split("/").flatMap((part) => [part, `phase-${part}`]),
  isNamedIn: (subject, task) =>
    ["(", "(quick-"].some((lead) => subject.includes(`${lead}${task.split("/")[1] ?? task})`)),
};
