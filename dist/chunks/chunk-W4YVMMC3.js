import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  policySchema
} from "./chunk-ASUFU7SW.js";
import {
  parseYaml
} from "./chunk-YO6SCOUB.js";
import {
  POLICY_PATH,
  buildPolicy,
  validate
} from "./chunk-YHLGNFL3.js";

// src/policy/read.ts
function readPolicy(text, path = POLICY_PATH) {
  const source = { path, rule: "policy-malformed" };
  const parsed = parseYaml(text, source);
  const document = { ...parsed, value: withoutEmptySettings(parsed.value ?? {}) };
  return buildPolicy(validate(policySchema, document, source), path, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
  return Object.fromEntries(settings);
}

export {
  readPolicy
};
