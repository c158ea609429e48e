import { judgeLocal } from "../engine/local.ts";
import type { Report } from "../engine/report.ts";
import { errorReport } from "../engine/verdict.ts";
import { type CheckOptions, changeOf } from "./options.ts";

export async function checkChange(options: CheckOptions, env: NodeJS.ProcessEnv): Promise<Report> {
  try {
    if (options.pr === undefined) return await judgeLocal(await changeOf(options));
    return await (await import("./pull-request.ts")).checkPullRequest(options.pr, options, env);
  } catch (error) {
    return errorReport(error);
  }
}
