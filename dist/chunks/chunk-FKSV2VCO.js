import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  parseJson
} from "./chunk-QTYCWY7R.js";
import {
  closedObject,
  validate
} from "./chunk-YHLGNFL3.js";
import {
  array,
  boolean,
  describe,
  nullish,
  optional,
  string
} from "./chunk-MLUYSDIL.js";

// src/policy/context.ts
var approval = { login: string(), commit: string() };
var contextSchema = closedObject({
  $schema: optional(string()),
  author: nullish(string()).check(describe("The login of the pull request's author.")),
  branch: nullish(string()).check(describe("The name of its head branch.")),
  labels: nullish(array(string())),
  body: nullish(string()).check(describe("Its description, read for Mnm-Task and Mnm-Criteria lines.")),
  draft: nullish(boolean()),
  baseGuarded: nullish(boolean()).check(describe("False where anyone can push to the base branch.")),
  approvals: nullish(array(closedObject(approval))).check(describe("From people with write access.")),
  waivers: nullish(array(closedObject({ ...approval, reason: string() }))).check(describe("From people with write access."))
});
function readContext(text, path) {
  const source = { path, rule: "evidence-incomplete" };
  return validate(contextSchema, parseJson(text, source), source);
}

export {
  contextSchema,
  readContext
};
