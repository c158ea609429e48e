// The library. scripts/declarations.mjs publishes what is exported here, with its comments.
import * as z from "zod/mini";
import { conclude } from "./audit/conclude.ts";
import type { Audit } from "./audit/model.ts";
import type { Report } from "./engine/report.ts";
import { errorReport } from "./engine/verdict.ts";
import { auditChanges } from "./library/audit.ts";
import { type WhyReport, checkChange, explainPath } from "./library/change.ts";
import type { AuditOptions, CheckOptions, WhyOptions } from "./library/options.ts";
import { parseJson } from "./model/parse/json.ts";
import { closedObject, validate } from "./model/parse/validate.ts";
import { contextSchema } from "./model/policy/context.ts";
import { type Refusal, asRefusal, refusal } from "./model/refusal.ts";
import { explainFailure } from "./report/wording.ts";

export type { Context } from "./model/policy/context.ts";
export type { Audit, AuditOptions, CheckOptions, Report, WhyOptions, WhyReport };
export type Finding = Report["findings"][number];
export type Criterion = Report["criteria"][number];
export type Contract = NonNullable<Report["contract"]>;
export type Rule = Finding["rule"];
/** The Error with which `why` rejects. */
export type GateError = Pick<Refusal, "name" | "message" | "rule" | "fix" | "location">;

const text = z.optional(z.string());
const files = z.optional(z.union([z.string(), z.array(z.string())]));
const place = { C: text, dod: text, plan: text, spec: text };
const change = { ...place, base: text, head: text, task: text };
const target = {
  pr: z.optional(z.union([z.string(), z.int()])),
  open: z.optional(z.boolean()),
  since: text,
  range: text,
};
const auditShape = { ...place, ...target, repo: text, policy: text, shard: text };

/** Judges a change, as `mnm-gate check` does. It never rejects: bad input gives the verdict `error`. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  try {
    const read = readChange({ pr: text, results: files, baseResults: files, oldTestResults: files }, options);
    if (read.pr !== undefined && (read.base ?? read.head ?? read.context) !== undefined) {
      const fix = "Leave them out: a pull request has its own.";
      throw refusal("pr cannot be used with base, head or context.", fix);
    }
    return asJson(await checkChange(read));
  } catch (error) {
    return asJson(errorReport(error));
  }
}

/** Says whether a path may be written, as `mnm-gate why` does. Bad input rejects with a GateError. */
export async function why(path: string, options: WhyOptions = {}): Promise<WhyReport> {
  try {
    if (typeof path !== "string") throw refusal("No path was given.", "Call why(path, options).");
    return asJson(await explainPath(path, readChange({ role: text }, options)));
  } catch (error) {
    throw asRefusal(error);
  }
}

/** Judges many changes, as `mnm-gate audit` does. It never rejects: bad input gives the verdict `error`, with the cause in `gaps`. */
export async function audit(options: AuditOptions = {}): Promise<Audit> {
  try {
    const read = readOptions(auditShape, options);
    return asJson(await auditChanges(read, { onProgress: () => undefined, isGuest: true }));
  } catch (error) {
    const gaps = [explainFailure(error).join(" ")];
    const nothing = { replayedPolicy: null, shard: null, tip: null, contracts: [], changes: [] };
    return conclude({ schema: 1, target: "nothing", gaps, ...nothing });
  }
}

function readChange<T extends CheckOptions | WhyOptions>(more: z.core.$ZodShape, options: T): T {
  const context = typeof (options as T | null)?.context === "string" ? text : z.optional(contextSchema);
  const read = readOptions({ ...change, ...more, context }, options);
  return { ...read, task: read.task ?? process.env.MNM_GATE_TASK };
}

/** As strict as the command line, since a misspelt option would have something else judged. */
function readOptions<T>(shape: z.core.$ZodShape, options: T): T {
  const source = { path: "options", rule: "evidence-incomplete" } as const;
  return validate(closedObject(shape), parseJson(JSON.stringify(options), source), source) as T;
}

/** The very value that the command's JSON parses to. */
function asJson<T>(report: T): T {
  return JSON.parse(JSON.stringify(report)) as T;
}
