import type { FrameworkName } from "../../model/frameworks.ts";
import { readBmad } from "../bmad/read.ts";
import type { Document, ReadTask } from "../framework.ts";
import { readGsd } from "../gsd/read.ts";
import { readKiro } from "../kiro/read.ts";
import { readOpenSpec } from "../openspec/read.ts";
import { type Draft, completeReading } from "../markdown/prose/reading.ts";
import { readSpecKit } from "../spec-kit/read.ts";
import { readSuperpowers } from "../superpowers/read.ts";

const READERS: Record<FrameworkName, (documents: readonly Document[]) => Draft> = {
  "spec-kit": readSpecKit,
  kiro: readKiro,
  openspec: readOpenSpec,
  gsd: readGsd,
  superpowers: readSuperpowers,
  bmad: readBmad,
};

export const readTask: ReadTask = (framework, documents, files) =>
  completeReading(READERS[framework](documents), files);
