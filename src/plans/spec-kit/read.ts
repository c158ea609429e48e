import type { Document } from "../framework.ts";
import { labelledCriteria } from "../markdown/lenient/criteria.ts";
import { outlinesOf, readFolder } from "../markdown/prose/folder.ts";
import type { Draft } from "../markdown/prose/reading.ts";

const ID = /\bN?FR-?\d{1,4}[a-z]?\b/g;

export function readSpecKit(documents: readonly Document[]): Draft {
  const spec = outlinesOf(documents, /^spec\.md$/).flat();
  return {
    ...readFolder(documents, /^tasks\.md$/, /^plan\.md$/),
    // Only requirements are read as criteria. Success criteria measure outcomes, which no single step delivers.
    criteria: labelledCriteria(spec, /^(N?FR-?\d{1,4}[a-z]?)\b/),
    citesIn: (text) => text.match(ID) ?? [],
  };
}
