import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RULE_IDS,
  SEVERITIES,
  closedObject
} from "./chunk-YHLGNFL3.js";
import {
  _enum,
  array,
  boolean,
  describe,
  optional,
  record,
  string
} from "./chunk-MLUYSDIL.js";

// src/policy/schema.ts
function setting(schema, description) {
  return optional(schema).check(describe(description));
}
var texts = array(string());
var level = optional(_enum([...SEVERITIES, "off"]));
var policySchema = closedObject({
  "min-trust": setting(_enum(["declared", "sequenced", "approved"]), "The least trust that a contract may have."),
  mode: setting(_enum(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
  rules: setting(closedObject(Object.fromEntries(RULE_IDS.map((id) => [id, level]))), "A severity for each rule."),
  generated: setting(texts, "Files that need no write scope."),
  protected: setting(texts, "Protected files, added to the defaults."),
  tests: setting(texts, "Test files, added to the usual globs."),
  roles: setting(
    record(string(), closedObject({ allow: optional(texts), deny: optional(texts) })),
    "Roles of your own, or additions to a built-in one."
  ),
  identities: setting(record(string(), texts), "The roles that a pull request's author may take, by login."),
  governs: setting(
    closedObject({ authors: optional(texts), branches: optional(texts), labels: optional(texts) }),
    "Judge only the pull requests that match one of these."
  ),
  exempt: setting(
    closedObject({ authors: optional(texts), paths: optional(texts) }),
    "Skip these authors, and changes that touch only these paths."
  ),
  approvers: setting(texts, "Who may approve and waive. Absent or empty: anyone with write access."),
  "self-approval": setting(boolean(), "Whether a pull request's author may approve and waive it."),
  partial: setting(boolean(), "Whether Mnm-Criteria may declare a slice of the criteria."),
  headings: setting(
    closedObject({ criteria: optional(texts), scope: optional(texts), deny: optional(texts) }),
    "Further names for a DoD's sections."
  )
});

export {
  policySchema
};
