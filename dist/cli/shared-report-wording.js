var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name2 in all)
__defProp(target, name2, { get: all[name2], enumerable: true });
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
ACCEPT_LABEL: () => ACCEPT_LABEL,
AUDIT_FORMATS: () => AUDIT_FORMATS,
CRITERIA_CAVEAT: () => CRITERIA_CAVEAT,
ENTRIES_LABEL: () => ENTRIES_LABEL,
INTERRUPTS: () => INTERRUPTS,
STATUS_WORDS: () => STATUS_WORDS,
acceptanceToOffer: () => acceptanceToOffer,
acceptedFindings: () => acceptedFindings,
adviceIn: () => adviceIn,
amendmentsOf: () => amendmentsOf,
colorOption: () => colorOption,
contractsOf: () => contractsOf,
countOf: () => countOf,
describeAcceptance: () => describeAcceptance,
describeChange: () => describeChange,
describeFailure: () => describeFailure,
describeLocation: () => describeLocation,
describeRole: () => describeRole,
describeSubject: () => describeSubject,
describeTrust: () => describeTrust,
exitOnInterrupt: () => exitOnInterrupt,
explainFailure: () => explainFailure,
explainVerdict: () => explainVerdict,
headline: () => headline,
isBlocking: () => isBlocking,
leftOut: () => leftOut,
name: () => name,
oneLine: () => oneLine,
openFindings: () => openFindings,
placeOf: () => placeOf,
prose: () => prose,
renderJson: () => renderJson
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
//! src/audit/format-names.ts
var AUDIT_FORMATS = { text: "txt", json: "json", markdown: "md", csv: "csv", html: "html" };
//! src/report/json.ts
var BEYOND_ASCII = /[\u007f-\uffff]+/g;
function renderJson(value) {
const json = JSON.stringify(value ?? null, null, 2).replace(
BEYOND_ASCII,
(run) => run.replace(import_shared_minimatch_esm_index_min.UNPRINTABLE, unicodeEscapes)
);
return "".concat(json.includes("#") ? json.replace(import_shared_minimatch_esm_index_min.COMMAND_BRACKET, unicodeEscapes) : json, "\n");
}
function unicodeEscapes(text) {
return text.replace(/[^]/g, (unit) => "\\u".concat(unit.charCodeAt(0).toString(16).padStart(4, "0")));
}
//! src/report/wording.ts
var CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
var ACCEPT_LABEL = "To let the change through as it is, an approver comments:";
var ENTRIES_LABEL = "If these files belong to the task, the entries for write_scope_allowlist are:";
var STATUS_WORDS = {
touched: "files changed",
delivered: "changed earlier",
"verify-only": "verify only",
pending: "pending",
planned: "planned",
unchecked: "not checked",
unmapped: "no file mapped",
missing: "missing or not deleted",
untouched: "no file changed"
};
var VERDICT_WORDS = {
pass: "Passed",
fail: "Failed",
waived: "Waived",
skipped: "Skipped",
error: "Could not judge"
};
var LONGEST_PROSE = 1500;
var LONGEST_NAME = 300;
function prose(text) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text, LONGEST_PROSE);
}
function name(text) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text, LONGEST_NAME);
}
function oneLine(text) {
return text.replace(/[ \t\r\n]+/g, " ").trim();
}
function contractsOf({ contract, otherContracts }) {
return contract ? [contract, ...otherContracts] : otherContracts;
}
function amendmentsOf(report) {
return contractsOf(report).flatMap(({ amendments }) => amendments);
}
function isBlocking({ verdict, mode }) {
return verdict === "error" || verdict === "fail" && mode === "enforce";
}
function countOf(findings, level) {
return findings.reduce((count, { severity }) => count + Number(severity === level), 0);
}
function openFindings({ findings, acceptances }) {
return acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === void 0);
}
function acceptedFindings({ findings }) {
return findings.filter(({ acceptedBy }) => acceptedBy !== void 0);
}
function describeAcceptance({ login, commit, by, reason }) {
return "".concat(name(login), " accepted commit ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit), " in a ").concat(by, ".").concat(reason === "" ? "" : " Reason: ".concat(prose(reason)));
}
function acceptanceToOffer(report) {
if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return void 0;
const line = (0, import_shared_minimatch_esm_index_min.acceptLine)(report.head);
return openFindings(report).some(({ severity, command }) => severity === "error" && command !== line) ? line : void 0;
}
function adviceIn({ fix, command }) {
return command !== void 0 && fix.startsWith(command + import_shared_minimatch_esm_index_min.AFTER_COMMAND) ? fix.slice((command + import_shared_minimatch_esm_index_min.AFTER_COMMAND).length) : fix;
}
function headline(report) {
const open = openFindings(report);
const accepted = report.findings.length - open.length;
const counts = import_shared_minimatch_esm_index_min.SEVERITIES.flatMap((level) => {
const amount = countOf(open, level);
return [
...amount > 0 ? [(0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(amount, level)] : [],
...level === "error" && accepted > 0 ? ["".concat(accepted, " accepted")] : []
];
});
const aside = report.verdict === "fail" && !isBlocking(report) ? " (not blocking)" : "";
return "".concat(VERDICT_WORDS[report.verdict]).concat(aside).concat(counts.length > 0 ? ": ".concat(counts.join(", ")) : "");
}
function explainVerdict(report) {
const { verdict, waiver } = report;
if (verdict === "error") return "This is neither a pass nor a fail. Fix what follows, then run the gate again.";
if (verdict === "waived" && waiver) {
const who = "".concat(name(waiver.login), " waived commit ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(waiver.commit));
return "".concat(who, ", so the findings do not block until the next push. Reason: ").concat(prose(waiver.reason));
}
if (verdict === "waived") return "An approver has accepted every error, so none blocks.";
if (verdict === "fail" && !isBlocking(report)) return "The policy has mode: report, so this failure does not block.";
return void 0;
}
function describeTrust({ trust, approvedBy }) {
if (trust === null) return "No contract is in force.";
return {
base: "The contract was already on the base branch.",
approved: "The contract was approved by ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(approvedBy.map(name)) || "an approver", "."),
sequenced: "The contract was written before the work, in this change or on an unguarded base branch. That catches drift, not forgery: authors can rewrite their own history.",
declared: "The contract arrived with or after the work, or was amended, so it may have been written to fit."
}[trust];
}
function describeChange(report) {
const { base, head } = report;
if (report.verdict === "error" || base === null || head === null) return void 0;
const tasks = contractsOf(report).map(({ task }) => name(task));
const judged = "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head)).concat(report.uncommitted ? " plus uncommitted work" : "");
const change = "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(report.changedFiles, "changed file"), " in ").concat(judged, ", against ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(base), ".");
const lead = tasks.length > 0 ? "".concat(tasks.length === 1 ? "Task" : "Tasks", " ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(tasks), ": ") : "";
return "".concat(lead).concat(change).concat(report.planOnly ? " Plan only: the work has not started." : "");
}
function placeOf({ file, path, line }) {
return { path: file ?? path, line };
}
function describeLocation({ path, line }) {
if (path === void 0) return void 0;
return line === void 0 ? name(path) : "".concat(name(path), ":").concat(line);
}
function explainFailure(error) {
const { message, fix, location } = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.asRefusal)(error);
const where = describeLocation(location);
return [where === void 0 ? message : "".concat(where, ": ").concat(message), fix];
}
function describeSubject({ message, criterion, role, commit }) {
const words = new Set(message.split(/[\s()",:;]|\.(?!\w)/));
const labelled = { criterion, role, commit: commit === void 0 ? void 0 : (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit) };
const parts = Object.entries(labelled).flatMap(
([label, value]) => value === void 0 || words.has(value) ? [] : ["".concat(label, " ").concat(name(value))]
);
return parts.length > 0 ? parts.join(", ") : void 0;
}
function describeRole({ role, stated }) {
return stated ? name(role) : "".concat(name(role), " (inferred)");
}
function leftOut(what) {
return "\u2026 and ".concat(what, ". The JSON report (--format json) has them all.");
}
//! src/cli/terminal.ts
function colorOption() {
return { color: process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb" };
}
function describeFailure(error) {
const [problem, fix] = explainFailure(error);
return "mnm-gate: ".concat((0, import_shared_minimatch_esm_index_min.forLog)(problem), "\nFix: ").concat((0, import_shared_minimatch_esm_index_min.forLog)(fix), "\n");
}
//! src/system/interrupt.ts
const os = require("node:os");
var INTERRUPTS = ["SIGINT", "SIGTERM", "SIGHUP"];
function exitOnInterrupt() {
for (const signal of INTERRUPTS) process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
ACCEPT_LABEL,
AUDIT_FORMATS,
CRITERIA_CAVEAT,
ENTRIES_LABEL,
INTERRUPTS,
STATUS_WORDS,
acceptanceToOffer,
acceptedFindings,
adviceIn,
amendmentsOf,
colorOption,
contractsOf,
countOf,
describeAcceptance,
describeChange,
describeFailure,
describeLocation,
describeRole,
describeSubject,
describeTrust,
exitOnInterrupt,
explainFailure,
explainVerdict,
headline,
isBlocking,
leftOut,
name,
oneLine,
openFindings,
placeOf,
prose,
renderJson
});
