import { readTextFile } from "../system/read-input.ts";
import { judgeLocal } from "../engine/local.ts";
import type { Report } from "../engine/report.ts";
import { errorReport, exitCodeOf } from "../engine/verdict.ts";
import { type Context, readContext } from "../model/policy/context.ts";
import type { Format } from "../report/format-names.ts";
import { render } from "../report/formats.ts";
import type { ContractOptions } from "./options.ts";
import { type Terminal, usesColor } from "./terminal.ts";

export interface CheckOptions extends ContractOptions {
  format: Format;
  pr?: string;
}

export async function check(options: CheckOptions, terminal: Terminal): Promise<number> {
  const report = await judge(options, terminal).catch(errorReport);
  terminal.stdout.write(render(report, options.format, { color: usesColor(terminal) }));
  return exitCodeOf(report);
}

async function judge(options: CheckOptions, { env }: Terminal): Promise<Report> {
  if (options.pr !== undefined) return (await import("./commands.ts")).checkPullRequest(options.pr, options, env);
  return judgeLocal({ ...options, folder: options.C, context: await readContextOption(options) });
}

export async function readContextOption({ context }: ContractOptions): Promise<Context | undefined> {
  return context === undefined ? undefined : readContext(await readTextFile(context, "jsonBytes"), context);
}
