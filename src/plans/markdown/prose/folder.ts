import { remember } from "../../../model/collections.ts";
import type { Document } from "../../framework.ts";
import { type Convention, mentionsIn } from "../lenient/mentions.ts";
import { startsStep, stepsIn } from "../lenient/steps.ts";
import { type NestedLine, readNested } from "../outline/nesting.ts";
import type { Draft } from "./reading.ts";

export const stepConvention: Convention = (line) => (startsStep(line) ? { readAs: "step" } : undefined);

/** Outlines are cached, because two versions of a plan usually differ in only one document. */
const OUTLINES = new WeakMap<Document, NestedLine[]>();

export function outlinesOf(documents: readonly Document[], name: RegExp): NestedLine[][] {
  return documents
    .filter((document) => name.test(document.name))
    .map((document) => remember(OUTLINES, document, () => readNested(document)));
}

/** For the tools that keep a task in a folder: steps in some documents, and a design that lists files in others. */
export function readFolder(documents: readonly Document[], tasks: RegExp, design: RegExp): Omit<Draft, "criteria"> {
  const lists = outlinesOf(documents, tasks);
  const designs = outlinesOf(documents, design);
  return {
    steps: lists.flatMap((lines) => stepsIn(lines)),
    mentions: (oddFiles) => [
      ...lists.flatMap((lines) => mentionsIn(lines, stepConvention, oddFiles)),
      ...designs.flatMap((lines) => mentionsIn(lines, ownDocuments, oddFiles)),
    ],
  };
}

// Under these headings spec-kit's plan describes its own documents, and not files of the work.
const ownDocuments: Convention = ({ kind, text }) =>
  kind === "heading" && /^(?:documentation \(this feature|constitution check)/i.test(text)
    ? { readAs: "ignored" }
    : undefined;
