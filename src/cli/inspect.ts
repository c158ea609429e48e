import { Refusal } from "../model/refusal.ts";
import { viewContract } from "../engine/contract-view.ts";
import { type Governing, judgeWrite, withGoverning } from "../engine/governing.ts";
import { requireInside } from "../engine/local.ts";
import { EXIT, exitCodeForFindings } from "../engine/verdict.ts";
import { requireRole } from "../model/policy/roles.ts";
import { renderContract, renderPathVerdict } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import { readContextOption } from "./check.ts";
import type { ContractOptions } from "./options.ts";
import type { Terminal } from "./terminal.ts";

export interface InspectOptions extends ContractOptions {
  format: "text" | "json";
  role?: string;
}

export async function show(options: InspectOptions, { stdout }: Terminal): Promise<number> {
  const view = await showLocal({ ...options, folder: options.C, context: await readContextOption(options) });
  stdout.write(options.format === "json" ? renderJson(view) : renderContract(view));
  return EXIT.pass;
}

/** Exits as `check` would for a change that wrote the path. */
export async function why(given: string, options: InspectOptions, { stdout }: Terminal): Promise<number> {
  const verdict = await whyLocal({ ...options, folder: options.C, context: await readContextOption(options) }, given, options.role);
  stdout.write(options.format === "json" ? renderJson({ schema: 1, ...verdict }) : renderPathVerdict(verdict));
  return verdict.allowed || !verdict.rule ? EXIT.pass : exitCodeForFindings([{ rule: verdict.rule, severity: "error" }]);
}
