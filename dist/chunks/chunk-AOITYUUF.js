import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  leftOut
} from "./chunk-SVIYIIWC.js";
import {
  forLog
} from "./chunk-FRTSDDU3.js";
import {
  counted
} from "./chunk-TRMBFLTO.js";

// src/report/rule-summaries.ts
var RULE_SUMMARIES = {
  "role-violation": "A commit wrote outside its role",
  "role-unknown": "A commit names a role that does not exist",
  "protected-path": "A protected file was changed or unlocked without approval",
  "out-of-scope": "A file changed outside the write scope",
  "contract-missing": "No definition of done covers this change",
  "plan-missing": "The definition of done has no plan",
  "contract-amended": "A frozen contract was changed",
  "contract-untrusted": "The contract is trusted less than the policy requires",
  "anchor-mismatch": "An anchored file is gone or has another hash",
  "criterion-unmapped": "The plan maps a criterion to no file",
  "criterion-unknown": "The plan maps a criterion that does not exist",
  "mapped-file-missing": "A criterion's file is missing, or was not deleted as planned",
  "criterion-untouched": "None of a criterion's files changed",
  "plan-inconsistent": "The plan lists a file outside its own write scope",
  "change-untraced": "A changed file serves no criterion",
  "scope-too-broad": "An allowlist entry matches every path",
  "verdict-not-done": "The harness's last verdict is not DONE",
  "planned-file-untouched": "A planned file did not change",
  "contract-malformed": "The contract cannot be used as written",
  "policy-malformed": "The policy cannot be used as written",
  "task-ambiguous": "More than one task could govern this change",
  "evidence-incomplete": "Something that the gate needs could not be read",
  "limit-exceeded": "An input is over a limit"
};

// src/report/lines.ts
import * as util from "node:util";
function printParagraphs(paragraphs, color) {
  const printed = ({ text, style }) => color && style ? util.styleText(style, forLog(text), { validateStream: false }) : forLog(text);
  return paragraphs.filter((lines) => lines.length > 0).map((lines) => `${lines.map(printed).join("\n")}
`).join("\n");
}
function moreLines(amount, singular, plural) {
  return amount > 0 ? [{ text: `  ${leftOut(counted(amount, singular, plural))}`, style: "dim" }] : [];
}

export {
  RULE_SUMMARIES,
  printParagraphs,
  moreLines
};
