import type { Document } from "../framework.ts";
import { criterionAt } from "../markdown/lenient/criteria.ts";
import { type NestedLine, inherit } from "../markdown/outline/nesting.ts";
import { outlinesOf, readFolder } from "../markdown/prose/folder.ts";
import type { Draft } from "../markdown/prose/reading.ts";

const REQUIREMENT = /^requirement\s?[:：]\s*/i;

export function readOpenSpec(documents: readonly Document[]): Draft {
  const lines = outlinesOf(documents, /^specs\//).flat();
  const isRequirement = ({ kind, text }: NestedLine): boolean => kind === "heading" && REQUIREMENT.test(text);
  const titles = lines.filter(isRequirement);
  // A title only names its requirement. The promise is in the sentences and scenarios below it.
  const titleOf = inherit<NestedLine | undefined>(lines, undefined, (line, above) =>
    isRequirement(line) ? line : above,
  );
  const nameOf = ({ text }: NestedLine): string => text.replace(REQUIREMENT, "");
  return {
    ...readFolder(documents, /^tasks(?:\.md$|\/)/, /^(?:proposal|design)\.md$/),
    criteria: titles.map((line, index) => criterionAt(line, String(index + 1), nameOf(line))),
    requirements: lines.flatMap((line) => {
      const title = titleOf.get(line);
      const isPromise = line === title || line.kind === "text" || line.kind === "item";
      return title && isPromise ? criterionAt(line, nameOf(title), nameOf(line)) : [];
    }),
  };
}
