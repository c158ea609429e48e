import type { Framework } from "../framework.ts";

const DOCUMENT = /^specs\/(?:(archived?)\/)?([^/]+)\/((?:spec|plan|tasks)\.md)$/;
// A folder called specs may hold a project's tests too, so only a numbered feature owns its folder.
const OWN =
  /^(?:specs\/(?:(?:archived?\/)?(?:[A-Za-z]+-)?\d{3,}-[^/]+\/|.+\.md$)|\.specify\/(?:feature\.json$|(?:bugs|assessments)\/.+\.md$))/;
/** A feature's folder and its branch start with one number, timestamp or ticket. */
const NUMBER = /^(?:\d{8}-\d{6}|(?:[a-z]+-)?\d{3,})(?=-|$)/i;

const numberOf = (name: string): string | undefined => NUMBER.exec(name)?.[0].toLowerCase();
const hasNumberOf = (name: string, task: string): boolean =>
  numberOf(task) !== undefined &&
  [name, name.replace(/^(?:spec|feat|feature)-/, "")].map(numberOf).includes(numberOf(task));

export const specKit: Framework = {
  name: "spec-kit",
  roots: ["specs"],
  documentOf(path) {
    const [, archive, task, name] = DOCUMENT.exec(path) ?? [];
    return task && name ? { task, name, isArchived: archive !== undefined } : undefined;
  },
  isBookkeeping: (path) => OWN.test(path),
  aliasesOf: (task) => /^(\d{8}-\d{6}|\d+)-(.+)/.exec(task)?.slice(1) ?? [],
  isNamedByBranch: hasNumberOf,
  isNamedIn: (subject, task) =>
    [/^(?:\w+\()?([\w-]+)(?:[):]|$)/, /^(\d+-[\w-]+)/, /\bspecs?[/ -]([\w-]+)/i].some((form) =>
      hasNumberOf(form.exec(subject)?.[1] ?? "", task),
    ),
};
