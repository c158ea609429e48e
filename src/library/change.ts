import { whyLocal } from "../engine/ask.ts";
import type { PathVerdict } from "../engine/judge-write.ts";
import { type LocalChange, judgeLocal, localPolicy } from "../engine/local.ts";
import { openResults } from "../engine/open-results.ts";
import type { Report } from "../engine/report.ts";
import { errorReportUnder } from "../engine/verdict.ts";
import { readContext } from "../model/policy/context.ts";
import { readTextFile } from "../system/read-input.ts";
import type { ChangeOptions, CheckOptions, WhyOptions } from "./options.ts";

export async function checkChange(options: CheckOptions): Promise<Report> {
  if (options.pr !== undefined) return (await import("./pull-request.ts")).checkPullRequest(options.pr, options);
  try {
    const results = openResults(options);
    return await judgeLocal({ ...(await changeOf(options)), results });
  } catch (error) {
    return errorReportUnder(error, () => localPolicy({ folder: options.C ?? ".", base: options.base }));
  }
}

export interface WhyReport extends PathVerdict {
  schema: 1;
}

export async function explainPath(path: string, options: WhyOptions): Promise<WhyReport> {
  return { schema: 1, ...(await whyLocal(await changeOf(options), path, options.role)) };
}

export async function changeOf({ C: folder = ".", context, ...rest }: ChangeOptions): Promise<LocalChange> {
  const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
  return { ...rest, folder, context: known };
}
