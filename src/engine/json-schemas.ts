import * as z from "zod/mini";
import { contextSchema } from "../model/policy/context.ts";
import { planSchema } from "../plans/mnm/plan.ts";
import { policySchema } from "./policy-file.ts";
import { reportSchema } from "./report.ts";

const SCHEMAS = { plan: planSchema, policy: policySchema, context: contextSchema, report: reportSchema };
export type SchemaName = keyof typeof SCHEMAS;
export const SCHEMA_NAMES = Object.keys(SCHEMAS) as SchemaName[];

/**
 * Uses draft 7, which editors support best. The "input" form allows unknown keys, so a later release's report is still
 * valid.
 */
export function jsonSchemaOf(name: SchemaName): object {
  return { title: `mnm-gate ${name}`, ...z.toJSONSchema(SCHEMAS[name], { target: "draft-7", io: "input" }) };
}
