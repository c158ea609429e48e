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

export function show(options: InspectOptions, { stdout }: Terminal): Promise<number> {
  return inspect(options, ({ inForce, absence }) => {
    if (!inForce?.contract) throw new Refusal("evidence-incomplete", absence?.message ?? "", absence?.fix ?? "");
    const view = viewContract(inForce.contract, inForce);
    stdout.write(options.format === "json" ? renderJson(view) : renderContract(view));
    return EXIT.pass;
  });
}

/** Exits as `check` would for a change that wrote the path. */
export function why(given: string, options: InspectOptions, { stdout }: Terminal): Promise<number> {
  return inspect(options, async (governing) => {
    const role = options.role === undefined ? undefined : requireRole(governing.policy, options.role);
    const verdict = await judgeWrite(governing, requireInside(given, governing.scene.repo), role);
    stdout.write(options.format === "json" ? renderJson({ schema: 1, ...verdict }) : renderPathVerdict(verdict));
    if (verdict.allowed || !verdict.rule) return EXIT.pass;
    return exitCodeForFindings([{ rule: verdict.rule, severity: "error", message: verdict.reason, fix: "" }]);
  });
}

async function inspect(
  options: InspectOptions,
  use: (governing: Governing) => Promise<number> | number,
): Promise<number> {
  return withGoverning({ ...options, folder: options.C, context: await readContextOption(options) }, use);
}
