var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name in all)
__defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
readJunit: () => readJunit
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_saxes_saxes = require("./shared-saxes-saxes.js");
var import_shared_model_results = require("./shared-model-results.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_helpers = require("./shared-helpers.js");
//! src/sources/junit.ts
var import_saxes = (0, import_shared_helpers.__toESM)((0, import_shared_saxes_saxes.require_saxes)(), 1);
var CONTROL = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]|&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/gi;
var MARKS = new Map([
...["failure", "error", "rerunFailure", "rerunError", "fail", "failed"].map((mark) => [mark, "failed"]),
...["skipped", "notrun", "disabled"].map((mark) => [mark, "skipped"])
]);
var RUN_AGAIN = "Run the tests again, and give the JUnit XML as the runner wrote it.";
function readJunit(text, path) {
if (!/\S/.test(text)) throw (0, import_shared_model_refusal.refusal)("This test report is empty.", RUN_AGAIN, { path });
const parser = new import_saxes.SaxesParser();
const refuse = (cause, fix2 = RUN_AGAIN) => (0, import_shared_model_refusal.refusal)("This test report ".concat(cause), fix2, { path, line: parser.line });
const cases = [];
const outer = [];
let suite = { suites: [], file: "" };
let open;
let isTodo = false;
let depth = 0;
let isAtEnd = false;
const add = (test) => (0, import_shared_model_limits.enforceLimit)("testCases", cases.push(test), { path });
parser.on("doctype", () => {
throw refuse("has a DTD, which could declare entities.", "Remove the <!DOCTYPE>: JUnit XML needs none.");
});
parser.on("error", ({ message }) => {
throw refuse("is ".concat(isAtEnd ? "cut off" : "not well-formed XML", ": ").concat(message.replace(/^\d+:\d+: /, "")));
});
parser.on("opentag", ({ name: tag, attributes }) => {
(0, import_shared_model_limits.enforceLimit)("resultNesting", ++depth, { path });
const { name = "", classname = "", file = suite.file, status, type } = attributes;
if (tag === "testcase") {
add(open = { name, classname, suites: suite.suites, file, outcome: MARKS.get(status) ?? "passed" });
isTodo = false;
} else if (tag === "testsuite") {
outer.push(suite);
suite = { suites: [...suite.suites, name], file };
} else if (open) {
isTodo ||= tag === "skipped" && type === "todo";
const mark = tag === "property" && name === "fail" ? "skipped" : MARKS.get(tag);
open.outcome = isTodo ? "skipped" : (0, import_shared_model_results.worse)(open.outcome, mark ?? "passed");
} else if (MARKS.get(tag) === "failed") {
add({ ...suite, name: suite.suites.at(-1) ?? "", classname, outcome: "failed" });
}
});
parser.on("closetag", ({ name: tag }) => {
depth--;
if (tag === "testcase") open = void 0;
else if (tag === "testsuite") suite = outer.pop() ?? suite;
});
parser.write(text.replace(CONTROL, "\uFFFD"));
isAtEnd = true;
parser.close();
if (cases.length > 0) return cases;
const fix = "Give only JUnit reports, and see that the runner found its tests and could load them.";
throw (0, import_shared_model_refusal.refusal)("This test report has no test case.", fix, { path });
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
readJunit
});
