import type { Framework } from "../framework.ts";

// Any project may have a docs/plans, so there a plan must have the tool's date in its name.
const DOCUMENT = /^docs\/(?:superpowers\/plans\/((?:[^/]+\/)*)|plans\/((?:[^/]+\/)*)(?=\d{4}-\d\d-\d\d))([^/]+)\.md$/;
// Designs and notes share docs/plans, and are not plans. This is not applied in the tool's own folder, where a feature
// may be called "summary".
const NO_PLAN = /[-._](?:design|spec|review|summary|notes)$/i;

export const superpowers: Framework = {
  name: "superpowers",
  roots: ["docs/plans", "docs/superpowers/plans"],
  documentOf(path) {
    const [, own, shared, task] = DOCUMENT.exec(path) ?? [];
    if (!task || /^readme$/i.test(task) || (shared !== undefined && NO_PLAN.test(task))) return undefined;
    return { task, name: "plan", isArchived: /archiv|done|complete/i.test(own ?? shared ?? "") };
  },
  isBookkeeping: (path) => /^(?:docs\/(?:superpowers|plans)\/.+\.(?:md|tasks\.json)$|\.superpowers\/)/.test(path),
  aliasesOf: (task) => [task.replace(/^\d{4}-\d\d-\d\d-/, "").replace(/(?:[-.](?:implementation|impl|plan))+$/, "")],
};
