import { showLocal } from "../engine/ask.ts";
import { exitCodeForFindings } from "../engine/verdict.ts";
import { type WhyOptions, changeOf } from "../library/options.ts";
import { explainPath } from "../library/why.ts";
import { EXIT } from "../model/finding.ts";
import { renderContract, renderPathVerdict } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import type { Terminal } from "./terminal.ts";

export interface InspectOptions extends WhyOptions {
  format: "text" | "json";
}

export async function show(options: InspectOptions, { stdout }: Terminal): Promise<number> {
  const view = await showLocal(await changeOf(options));
  stdout.write(options.format === "json" ? renderJson(view) : renderContract(view));
  return EXIT.pass;
}

/** Exits as `check` would for a change that wrote the path. */
export async function why(path: string, options: InspectOptions, { stdout }: Terminal): Promise<number> {
  const verdict = await explainPath(path, options);
  stdout.write(options.format === "json" ? renderJson(verdict) : renderPathVerdict(verdict));
  if (verdict.allowed || !verdict.rule) return EXIT.pass;
  return exitCodeForFindings([{ rule: verdict.rule, severity: "error" }]);
}
