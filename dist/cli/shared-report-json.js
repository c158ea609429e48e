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
AUDIT_FORMATS: () => AUDIT_FORMATS,
INTERRUPTS: () => INTERRUPTS,
colorOption: () => colorOption,
describeFailure: () => describeFailure,
exitOnInterrupt: () => exitOnInterrupt,
renderJson: () => renderJson
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_report_wording = require("./shared-report-wording.js");
//! src/audit/format-names.ts
var AUDIT_FORMATS = { text: "txt", json: "json", markdown: "md", csv: "csv", html: "html" };
//! src/report/json.ts
var BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value) {
const json = JSON.stringify(value ?? null, null, 2).replace(
BEYOND_ASCII,
(run) => run.replace(import_shared_report_wording.UNPRINTABLE, unicodeEscapes)
);
return "".concat(json.includes("#") ? json.replace(import_shared_report_wording.COMMAND_BRACKET, unicodeEscapes) : json, "\n");
}
function unicodeEscapes(text) {
return text.replace(/[^]/g, (unit) => "\\u".concat(unit.charCodeAt(0).toString(16).padStart(4, "0")));
}
//! src/cli/terminal.ts
function colorOption() {
return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}
function describeFailure(error) {
const [problem, fix] = (0, import_shared_report_wording.explainFailure)(error);
return "mnm-gate: ".concat((0, import_shared_report_wording.forLog)(problem), "\nFix: ").concat((0, import_shared_report_wording.forLog)(fix), "\n");
}
//! src/system/interrupt.ts
const os = require("node:os");
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
function exitOnInterrupt() {
for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
AUDIT_FORMATS,
INTERRUPTS,
colorOption,
describeFailure,
exitOnInterrupt,
renderJson
});
