import { validate } from "../model/parse/validate.ts";
import { parseYaml } from "../model/parse/yaml.ts";
import { POLICY_PATH, type Policy, buildPolicy } from "../model/policy/policy.ts";
import { policySchema } from "./policy-schema.ts";

/** Import this on demand: the YAML parser is slow to load, and many repositories have no policy. */
export function readPolicy(text: string, path = POLICY_PATH): Policy {
  const source = { path, rule: "policy-malformed" } as const;
  const parsed = parseYaml(text, source);
  const document = { ...parsed, value: withoutEmptySettings(parsed.value ?? {}) };
  return buildPolicy({ file: validate(policySchema, document, source), path }, (keys) => parsed.lineOf(keys));
}

/** A known key whose entries are all commented out means its default. */
function withoutEmptySettings(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
  return Object.fromEntries(settings);
}
