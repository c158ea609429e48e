import { labelOf, plainWords, splitOutsideCode } from "../outline/inline.ts";
import { type Line, standsApart } from "../outline/lines.ts";

/**
 * The values that a line such as "Task: a · Tier: M" gives for `name`. Among criteria, only a separate paragraph
 * counts.
 */
export function fieldIn(line: Line, name: string, amongCriteria: boolean): string[] {
  const { kind, text, depth, cells, continues } = line;
  if (kind === "code" || depth > 1 || !text.toLowerCase().includes(name)) return [];
  if (amongCriteria && (!standsApart(line) || continues)) return [];
  return splitOutsideCode(cells?.slice(0, 2).join(": ") ?? text, / [|·] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
    const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
    return label && plainWords(label.name) === name ? label.rest : [];
  });
}
