import { readBmad } from "../bmad/read.ts";
import type { Document, Framework } from "../framework.ts";
import { readGsd } from "../gsd/read.ts";
import { readKiro } from "../kiro/read.ts";
import type { Draft } from "../markdown/prose/reading.ts";
import { readOpenSpec } from "../openspec/read.ts";
import { readPlain } from "../plain/read.ts";
import { readSpecKit } from "../spec-kit/read.ts";
import { readSuperpowers } from "../superpowers/read.ts";
import { statusOf } from "./status.ts";

const READERS: Record<Framework["name"], (documents: readonly Document[]) => Draft> = {
  "spec-kit": readSpecKit,
  kiro: readKiro,
  openspec: readOpenSpec,
  gsd: readGsd,
  superpowers: readSuperpowers,
  bmad: readBmad,
  markdown: readPlain,
};

/** What one task's documents say, before the repository is consulted. It never throws. */
export function draftOf(framework: Framework["name"], documents: readonly Document[]): Draft {
  const statuses = documents.flatMap(({ name, text }) => (name === "summary" ? [] : statusOf(text)));
  return {
    ...READERS[framework](documents),
    isDropped: statuses.includes("dropped"),
    // One document of several may be complete while the work is still to do.
    saysDone: statuses.length === 1 && statuses[0] === "done" && documents[0]?.name === "plan",
  };
}
