import { Refusal } from "../model/refusal.ts";
import { viewContract } from "../engine/contract-view.ts";
import { withGoverning } from "../engine/governing.ts";
import { EXIT, exitCodeForFindings } from "../engine/verdict.ts";
import { type WhyOptions, changeOf } from "../library/options.ts";
import { explainPath } from "../library/why.ts";
import { renderContract, renderPathVerdict } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import type { Terminal } from "./terminal.ts";

export interface InspectOptions extends WhyOptions {
  format: "text" | "json";
}

export async function show(options: InspectOptions, { stdout }: Terminal): Promise<number> {
  return withGoverning(await changeOf(options), ({ inForce, absence }) => {
    if (!inForce?.contract) throw new Refusal("evidence-incomplete", absence?.message ?? "", absence?.fix ?? "");
    const view = viewContract(inForce.contract, inForce);
    stdout.write(options.format === "json" ? renderJson(view) : renderContract(view));
    return EXIT.pass;
  });
}

/** Exits as `check` would for a change that wrote the path. */
export async function why(path: string, options: InspectOptions, { stdout }: Terminal): Promise<number> {
  const verdict = await explainPath(path, options);
  stdout.write(options.format === "json" ? renderJson(verdict) : renderPathVerdict(verdict));
  if (verdict.allowed || !verdict.rule) return EXIT.pass;
  return exitCodeForFindings([{ rule: verdict.rule, severity: "error", message: verdict.reason, fix: "" }]);
}
