import fs from "node:fs";
import path from "node:path";
import type { Finding } from "../../engine/report.ts";
import { sha256 } from "../../model/hashes.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import { statePath } from "../state-path.ts";

/** The warnings that are new since the last stop. An agent stops at every turn, and should hear of each only once. */
export function untold(warnings: readonly Finding[], gitDir: string): Finding[] {
  const file = statePath(gitDir, "told.txt");
  const told = new Set(fs.existsSync(file) ? fs.readFileSync(file, "utf8").split("\n") : []);
  if (warnings.length + told.size === 0) return [];
  fs.mkdirSync(path.dirname(file), { recursive: true });
  writeAtomically(file, warnings.map(keyOf).join("\n"));
  return warnings.filter((warning) => !told.has(keyOf(warning)));
}

function keyOf({ rule, path, message }: Finding): string {
  return sha256([rule, path, message].join("\0"));
}
