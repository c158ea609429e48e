import type { Framework } from "../framework.ts";

const DOCUMENT = /^\.kiro\/specs\/((?:[^/]+\/)*)([^/]+)\/((?:requirements|bugfix|design|tasks)\.md)$/;

export const kiro: Framework = {
  name: "kiro",
  roots: [".kiro/specs"],
  documentOf(path) {
    const [, above = "", folder, name] = DOCUMENT.exec(path) ?? [];
    const isArchived = /archiv|done|complete/i.test(above);
    return folder && name ? { task: isArchived ? folder : above + folder, name, isArchived } : undefined;
  },
  isBookkeeping: (path) => /^\.kiro\/(?:specs\/|steering\/.+\.md$)/.test(path),
  aliasesOf: (task) => task.split("/").slice(-1),
};
