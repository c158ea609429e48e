import * as z from "zod/mini";
import { remember } from "../../model/collections.ts";
import type { Mapping, Plan } from "../../model/contract.ts";
import { criterionFinder, criterionKey } from "../../model/criteria.ts";
import { enforceLimit } from "../../model/limits.ts";
import { parseJson, valueOfJson } from "../../model/parse/json.ts";
import { validate } from "../../model/parse/validate.ts";
import { type Pattern, parsePattern } from "../../model/paths/pattern.ts";
import { Refusal } from "../../model/refusal.ts";

const pathEntry = z.union([z.string(), z.looseObject({ path: z.string() })], 'Write a path, or { "path": "…" }.');
const criterionId = z.union([z.string(), z.int()], "Write a criterion's id in quotes.");

export const planSchema = z.looseObject({
  files_to_touch: z.array(pathEntry).check(z.describe("The files that the work will change, in order.")),
  write_scope_allowlist: z.array(z.string()).check(z.describe("Paths, folders and globs that the work may write.")),
  acceptance_slice_map: z
    .record(z.string(), z.array(z.string()))
    .check(z.describe("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
  verify_only: z.optional(z.array(criterionId).check(z.describe("Ids of criteria that need no change."))),
  files_to_delete: z.optional(z.array(pathEntry).check(z.describe("Mapped files that must be gone."))),
});

/** A plan.json, as read. */
export interface PlanFile extends Plan {
  allowlist: Pattern[];
}

export function readPlan(text: string, path: string): PlanFile {
  const source = { path, rule: "contract-malformed" } as const;
  const document = parseJson(text, source);
  const plan = validate(planSchema, document, source);

  let expanded = 0;
  const patterns = (entries: readonly z.infer<typeof pathEntry>[], ...keys: string[]): Pattern[] =>
    entries.map((entry, index) => {
      const location = { path, line: document.lineOf([...keys, index]) };
      const pattern = parsePattern(typeof entry === "string" ? entry : entry.path, location);
      enforceLimit("patterns", (expanded += pattern.alternatives.length), location);
      return pattern;
    });

  const mapped = Object.entries(plan.acceptance_slice_map);
  enforceLimit("criteria", mapped.length, { path });
  const mappings = mapped.map(([id, files]) => ({
    id,
    line: document.lineOf(["acceptance_slice_map", id]),
    files: patterns(files, "acceptance_slice_map", id),
  }));
  refuseRepeatedIds(mappings, path);
  return {
    path,
    filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
    allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
    mappings,
    verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
      id: String(id),
      line: document.lineOf(["verify_only", index]),
    })),
    filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete"),
  };
}

export function readOwed(text: string): Mapping[] {
  const { acceptance_slice_map: map, verify_only: verified } = Object(valueOfJson(text)) as Record<string, unknown>;
  const listOf = (value: unknown): string[] =>
    Array.isArray(value)
      ? value.flatMap((one: unknown) => (typeof one === "string" || typeof one === "number" ? String(one) : []))
      : [];
  // Criteria often have the same list of files, so each list is parsed only once.
  const lists = new Map<string, Pattern[]>();
  const mappings = Object.entries(Object(map) as object).map(([id, files]) => {
    const entries = listOf(files);
    return { id, files: remember(lists, entries.join("\0"), () => entries.map((entry) => parsePattern(entry))) };
  });
  const ids = listOf(verified).map((id) => ({ id }));
  // Either list may put letters before an id that is only a number.
  const isVerified = (one: Mapping): boolean =>
    ids.some((id) => criterionFinder([one])(id.id) ?? criterionFinder([id])(one.id));
  return mappings.filter((mapping) => !isVerified(mapping));
}

function refuseRepeatedIds(mappings: readonly Mapping[], path: string): void {
  const spellings = new Map<string, string>();
  for (const { id, line } of mappings) {
    const earlier = spellings.get(criterionKey(id));
    if (earlier !== undefined) {
      const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
      throw new Refusal("contract-malformed", message, "Join their files under one key.", { path, line });
    }
    spellings.set(criterionKey(id), id);
  }
}
