import type { FrameworkName } from "../../model/frameworks.ts";
import { bmad } from "../bmad/source.ts";
import type { Framework } from "../framework.ts";
import { gsd } from "../gsd/source.ts";
import { kiro } from "../kiro/source.ts";
import { openSpec } from "../openspec/source.ts";
import { specKit } from "../spec-kit/source.ts";
import { superpowers } from "../superpowers/source.ts";

export const FRAMEWORKS: Record<FrameworkName, Framework> = {
  "spec-kit": specKit,
  kiro,
  openspec: openSpec,
  gsd,
  superpowers,
  bmad,
};
