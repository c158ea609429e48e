import type { Framework } from "../framework.ts";

const ROOTS = ["docs/stories", "docs/sprint-artifacts", "docs/implementation-artifacts", "_bmad-output"];
const STORY = /\/((?:story[-_.]?)?\d+[a-z]?[-.]\d{1,3}(?!\d)[^/]*?|(?:tech-)?spec-[^/]+?)(?:\.story)?\.md$/i;
const NO_STORY =
  /^_bmad-output\/(?!implementation-artifacts\/)|\/\d{4}-\d\d-\d\d[^/]*$|(?:[-.](?:validation-report|review-findings)[^/]{0,12}|\.context|[-.]retro(?:spective)?[\d-]*)\.md$/i;
const STORY_OF_SPEC = /^_bmad-output\/specs\/([^/]+)\/stories\/([^/]+)\.md$/;
const OWN = /^(?:docs\/(?:qa\/(?:gates|assessments)\/|[\w-]*(?:workflow|sprint)-status[^/]*$)|\.ai\/debug-log\.md$)/;

const isUnderRoots = (path: string): boolean => ROOTS.some((root) => path.startsWith(`${root}/`));
const numberOf = (task: string): string[] =>
  /^(?:story[-_.]?)?(\d+[a-z]?)[-.](\d+[a-z]?)(?![a-z\d])/i.exec(task)?.slice(1) ?? [];

export const bmad: Framework = {
  name: "bmad",
  roots: ROOTS,
  documentOf(path) {
    const [, spec, story = ""] = STORY_OF_SPEC.exec(path) ?? [];
    if (spec !== undefined) return { task: `${spec}/${story}`, name: "plan", isArchived: false };
    const task = isUnderRoots(path) && !NO_STORY.test(path) ? STORY.exec(path)?.[1] : undefined;
    return task === undefined
      ? undefined
      : { task, name: "plan", isArchived: /\/(?:archived?|done|completed?)\//.test(path) };
  },
  // Storybook also uses a folder called stories, for code, so only documents there count as BMAD's.
  isBookkeeping: (path) => OWN.test(path) || (isUnderRoots(path) && /^_bmad|\.(?:md|ya?ml|xml)$/.test(path)),
  aliasesOf: (task) =>
    numberOf(task).length === 0
      ? task.split("/").flatMap((part) => [part, part.replace(/^(?:tech-)?spec-/, "")])
      : [".", "-"]
          .flatMap((sign) => ["", "story-"].map((lead) => lead + numberOf(task).join(sign)))
          .concat(`story-${task}`),
  isNamedByBranch: (name, task) => numberOf(task).length > 0 && numberOf(name).join() === numberOf(task).join(),
  isNamedIn: (subject, task) =>
    numberOf(task).length > 0 &&
    new RegExp(`(?:story[ -]?|\\(|^)${numberOf(task).join("[-.]")}(?![.-]?\\d|\\w)`, "i").test(subject),
};
