import type { Framework } from "../framework.ts";

const DOCUMENT = /^specs\/(?:(archived?)\/)?([^/]+)\/((?:spec|plan|tasks)\.md)$/;
// A folder called specs may hold a project's tests too.
const OWN = /^(?:specs\/(?:(?:archived?\/)?\d{3,}-[^/]+\/|.+\.md$)|\.specify\/feature\.json$)/;

export const specKit: Framework = {
  name: "spec-kit",
  roots: ["specs"],
  documentOf(path) {
    const [, archive, task, name] = DOCUMENT.exec(path) ?? [];
    return task && name ? { task, name, isArchived: archive !== undefined } : undefined;
  },
  isBookkeeping: (path) => OWN.test(path),
  aliasesOf: (task) => /^(\d+)-(.+)/.exec(task)?.slice(1) ?? [],
};
