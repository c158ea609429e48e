import type { Framework } from "../framework.ts";

const DOCUMENT =
  /^openspec\/changes\/(archive\/(?:\d{4}-\d\d-\d\d-)?)?([^/]+)\/((?:proposal|design|tasks|tasks\/[^/]+|specs\/.+\/spec)\.md)$/;

export const openSpec: Framework = {
  name: "openspec",
  roots: ["openspec/changes"],
  documentOf(path) {
    const [, archive, task, name] = DOCUMENT.exec(path) ?? [];
    return task && name ? { task, name, isArchived: archive !== undefined } : undefined;
  },
  isBookkeeping: (path) => /^openspec\/(?:(?:changes|specs)\/|.+\.md$)/.test(path),
};
