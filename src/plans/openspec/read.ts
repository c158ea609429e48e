import type { Document } from "../framework.ts";
import { criterionAt } from "../markdown/lenient/criteria.ts";
import { outlinesOf, readFolder } from "../markdown/prose/folder.ts";
import type { Draft } from "../markdown/prose/reading.ts";

const REQUIREMENT = /^requirement\s?[:：]\s*/i;

export function readOpenSpec(documents: readonly Document[]): Draft {
  const requirements = outlinesOf(documents, /^specs\//)
    .flat()
    .filter(({ kind, text }) => kind === "heading" && REQUIREMENT.test(text));
  return {
    ...readFolder(documents, /^tasks(?:\.md$|\/)/, /^(?:proposal|design)\.md$/),
    criteria: requirements.map((line, index) =>
      criterionAt(line, String(index + 1), line.text.replace(REQUIREMENT, "")),
    ),
  };
}
