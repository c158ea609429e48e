import { type BaselineRequest, runBaseline } from "../agents/baseline.ts";
import { type PhaseRequest, guardPhase } from "../agents/phase/guard.ts";
import { checkupLines, examine } from "../agents/setup/doctor.ts";
import { conclude, exitCodeOfAudit } from "../audit/conclude.ts";
import type { AuditFormat } from "../audit/format-names.ts";
import { joinShards } from "../audit/join-shards.ts";
import type { Audit } from "../audit/model.ts";
import { progressOn } from "../audit/progress.ts";
import { renderAudit, saveAudit } from "../audit/report/formats.ts";
import { showLocal } from "../engine/ask.ts";
import { judgeLocal, withChange } from "../engine/local.ts";
import { exitCodeForFindings, exitCodeOf } from "../engine/verdict.ts";
import { auditChanges } from "../library/audit.ts";
import { changeOf, explainPath } from "../library/change.ts";
import type { AuditOptions, WhyOptions } from "../library/options.ts";
import { EXIT } from "../model/finding.ts";
import { asLines, renderContract, renderPathVerdict } from "../report/contract-text.ts";
import { renderJson } from "../report/json.ts";
import { renderText } from "../report/text.ts";
import { readText } from "../system/read-input.ts";
import type { WorkOptions } from "./options.ts";
import { colorOption } from "./terminal.ts";

export { demo } from "./demo.ts";
export { hook } from "./hook.ts";
export { amend, anchor, brief, close, freeze, init, newTask, planAccept, startTask, tasks } from "./planning.ts";

interface InspectOptions extends WhyOptions {
  format: "text" | "json";
}

export async function show(options: InspectOptions): Promise<number> {
  const view = await showLocal(await changeOf(options));
  process.stdout.write(options.format === "json" ? renderJson(view) : renderContract(view));
  return EXIT.pass;
}

/** Exits as `check` would for a change that wrote the path. */
export async function why(path: string, options: InspectOptions): Promise<number> {
  const verdict = await explainPath(path, options);
  process.stdout.write(options.format === "json" ? renderJson(verdict) : renderPathVerdict(verdict));
  if (verdict.allowed || !verdict.rule) return EXIT.pass;
  return exitCodeForFindings([{ rule: verdict.rule, severity: "error" }]);
}

export async function doctor(options: WorkOptions & { format: string }): Promise<number> {
  const checkup = await examine({ ...options, folder: options.C });
  process.stdout.write(options.format === "json" ? renderJson(checkup) : asLines(checkupLines(checkup)));
  return checkup.mend.length > 0 ? EXIT.fail : EXIT.pass;
}

interface OutputOptions {
  format: AuditFormat;
  outDir?: string;
}

export async function audit(options: AuditOptions & OutputOptions): Promise<number> {
  return finish(await auditChanges(options, { onProgress: progressOn(process.stderr) }), options);
}

export async function merge(places: readonly string[], options: OutputOptions): Promise<number> {
  return finish(conclude(await joinShards(places)), options);
}

function finish(concluded: Audit, { format, outDir }: OutputOptions): number {
  process.stdout.write(renderAudit(concluded, format, colorOption()));
  if (outDir !== undefined) saveAudit(concluded, outDir);
  return exitCodeOfAudit(concluded);
}

/** Standard output is the command's alone, so all that we say goes to standard error. */
export async function run(
  command: readonly string[],
  options: WorkOptions & Omit<PhaseRequest, "folder" | "command">,
): Promise<number> {
  const { lines, exitCode } = await guardPhase({ ...options, folder: options.C, command });
  process.stderr.write(asLines(lines));
  return exitCode;
}

export function baseline(
  command: readonly string[],
  options: WorkOptions & Omit<BaselineRequest, "command" | "say">,
): Promise<number> {
  const say = (line: string): void => void process.stderr.write(asLines([`mnm-gate: ${line}`]));
  return withChange({ ...options, folder: options.C }, (change) => runBaseline(change, { ...options, command, say }));
}

const PUSHED_LINE = /^\S+ ([0-9a-f]+) (\S+) [0-9a-f]+$/gm;

interface Pushed {
  head: string;
  ref?: string;
}

/** Judges each commit that is being pushed as a draft, since unfinished work may be pushed. */
export async function prePush(options: WorkOptions): Promise<number> {
  let exitCode: number = EXIT.pass;
  for (const { head, ref } of await readPushed()) {
    if (/^0+$/.test(head) || ref?.startsWith("refs/heads/") === false) continue;
    const context = { draft: true, branch: ref?.slice("refs/heads/".length) };
    const report = await judgeLocal({ ...options, folder: options.C, head, context });
    process.stdout.write(renderText(report, colorOption()));
    exitCode ||= exitCodeOf(report);
  }
  const bypass = process.env.PRE_COMMIT ? "SKIP=mnm-gate git push" : "git push --no-verify";
  if (exitCode !== EXIT.pass) process.stdout.write(`\nTo push it for an approval or a waiver: ${bypass}\n`);
  return exitCode;
}

/**
 * The commits being pushed. The pre-commit framework gives them in the environment, and git itself on standard input.
 */
async function readPushed(): Promise<Pushed[]> {
  const { env, stdin } = process;
  if (env.PRE_COMMIT_TO_REF) return [{ head: env.PRE_COMMIT_TO_REF, ref: env.PRE_COMMIT_REMOTE_BRANCH }];
  const lines = stdin.isTTY ? "" : await readText(stdin, "hookBytes", "standard input");
  const pushed = [...lines.matchAll(PUSHED_LINE)].map(([, head = "", ref]) => ({ head, ref }));
  return pushed.length > 0 ? pushed : [{ head: "HEAD", ref: env.PRE_COMMIT_REMOTE_BRANCH }];
}
