import * as z from "zod/mini";
import { contextSchema } from "../model/policy/context.ts";
import { planSchema } from "../plans/mnm/plan.ts";
import { policySchema } from "./policy-file.ts";
import { reportSchema } from "./report.ts";

const SCHEMAS = { plan: planSchema, policy: policySchema, context: contextSchema, report: reportSchema };
export type SchemaName = keyof typeof SCHEMAS;
export const SCHEMA_NAMES = Object.keys(SCHEMAS) as SchemaName[];

/** Draft 7, which editors know best. As input, so that a report with the keys of a later release is still valid. */
export function jsonSchemaOf(name: SchemaName): object {
  return { title: `mnm-gate ${name}`, ...z.toJSONSchema(SCHEMAS[name], { target: "draft-7", io: "input" }) };
}
