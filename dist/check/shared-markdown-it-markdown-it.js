var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
// If the importer is in node compatibility mode or this is not an ESM
// file that has been converted to a CommonJS file using a Babel-
// compatible transform (i.e. "__esModule" has not been set), then set
// "default" to the CommonJS "module.exports" for node compatibility.
isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
COMMAND_BRACKET: () => COMMAND_BRACKET,
CRITERIA_CAVEAT: () => CRITERIA_CAVEAT,
ENTRIES_LABEL: () => ENTRIES_LABEL,
EXIT: () => EXIT,
FINDING_KINDS: () => FINDING_KINDS,
Gate: () => Gate,
Git: () => Git,
ROOT_FOLDER: () => ROOT_FOLDER,
Repository: () => Repository,
SEVERITIES: () => SEVERITIES,
STATUS_WORDS: () => STATUS_WORDS,
TEST_WORDS: () => TEST_WORDS,
UNPRINTABLE: () => UNPRINTABLE,
USUAL_DOD: () => USUAL_DOD,
acceptanceToOffer: () => acceptanceToOffer,
acceptedFindings: () => acceptedFindings,
amendmentsOf: () => amendmentsOf,
asCode: () => asCode,
closedObject: () => closedObject,
contractsOf: () => contractsOf,
createTemporaryFolder: () => createTemporaryFolder,
describeAcceptance: () => describeAcceptance,
describeChange: () => describeChange,
describeLocation: () => describeLocation,
describeRole: () => describeRole,
describeSubject: () => describeSubject,
describeTrust: () => describeTrust,
errorReport: () => errorReport,
exitCodeOf: () => exitCodeOf,
explainFailure: () => explainFailure,
explainVerdict: () => explainVerdict,
forLog: () => forLog,
forMarkdown: () => forMarkdown,
headline: () => headline,
isBlocking: () => isBlocking,
judgeLocal: () => judgeLocal,
leftOut: () => leftOut,
name: () => name,
oneLine: () => oneLine,
openFindings: () => openFindings,
parseJson: () => parseJson,
partsOf: () => partsOf,
percentEncoded: () => percentEncoded,
placeIn: () => placeIn,
placeOf: () => placeOf,
policyAt: () => policyAt,
prose: () => prose,
relocationFrom: () => relocationFrom,
resolveCommit: () => resolveCommit,
skippedReport: () => skippedReport,
validate: () => validate,
withRepository: () => withRepository
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_jsonc_parser_esm_impl_parser = require("./shared-jsonc-parser-esm-impl-parser.js");
var import_shared_code_languages = require("./shared-code-languages.js");
var import_shared_code_checks_config_files = require("./shared-code-checks-config-files.js");
var import_shared_model_results = require("./shared-model-results.js");
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_promises = require("node:timers/promises");
var import_node_crypto = require("node:crypto");
var import_node_path5 = require("node:path");
var import_promises2 = require("node:timers/promises");
var import_node_path6 = require("node:path");
var import_node_path7 = require("node:path");
var import_node_path8 = require("node:path");
var import_node_path9 = require("node:path");
var import_node_path10 = require("node:path");
//! src/model/finding.ts
var SEVERITIES = ["error", "warning", "notice"];
var EXIT = { pass: 0, fail: 1, error: 2, scope: 3, role: 4 };
var REFUSALS = {
"contract-malformed": "The contract cannot be used as written",
"policy-malformed": "The policy cannot be used as written",
"task-ambiguous": "More than one task could govern this change",
"evidence-incomplete": "Something that the gate needs could not be read",
"limit-exceeded": "An input is over a limit"
};
var AFTER_COMMAND = " - ";
//! src/rules/commands.ts
var MOST_PATHS = 10;
var NOT_COPYABLE = /[\p{C}\p{Zl}\p{Zp}`#]/u;
var BY_REVIEW = " So does an approving review.";
var TO_MEND = " To mend it instead: ";
function acceptLine(head) {
return "/mnm accept ".concat(head);
}
function amendLine({ selection }, contract, entries) {
const task = selection.length === 0 && import_node_path.posix.dirname(contract.folder) !== "." ? ["--task", import_node_path.posix.basename(contract.folder)] : [];
return shellLine(["mnm-gate", "amend"], allowing(entries), [...selection, ...task, "--commit"]);
}
function startLine(entries) {
return shellLine(["mnm-gate", "start", "TASK", "--criterion", "What must be true"], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
const fromRoot = paths.map((path6) => /[*?[\\]|^:/.test(path6) ? ":(literal)".concat(path6) : path6);
const restore = ["git", "restore", "--source=".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(mergeBase)), "--staged", "--worktree", "--"];
return shellLine(restore, paths.length > MOST_PATHS ? void 0 : fromRoot, []);
}
function allowing(entries) {
const inFolder = (entry) => entry.includes("/") ? "".concat(import_node_path.posix.dirname(entry), "/") : entry;
const few = atMostFew(entries, (entry) => entry) ?? atMostFew(entries, inFolder);
return few?.flatMap((entry) => ["--allow", entry.startsWith("-") ? "./".concat(entry) : entry]);
}
function atMostFew(entries, widen) {
const found = /* @__PURE__ */ new Set();
for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS) return void 0;
return [...found];
}
function shellLine(start, paths, end) {
const words = paths?.length ? [...start, ...paths, ...end] : [];
if (words.length === 0 || words.some((word) => NOT_COPYABLE.test(word))) return void 0;
return words.map((word) => /^[\w./=-]+$/.test(word) ? word : "'".concat(word.replaceAll("'", "'\\''"), "'")).join(" ");
}
//! src/rules/rule.ts
function defineRule(rule) {
return rule;
}
function levelOf({ id, severity }, policy) {
return policy.rules[id] ?? severity;
}
function isAuthoredTest({ kind, role }, { roles }) {
return kind === "test" && role === roles.testAuthor;
}
function leniencyFor({ draft }) {
return draft ? "notice" : void 0;
}
function atCriterion({ dod }, { id, line, path: path6 = dod.path }) {
return { criterion: id, path: path6, line };
}
function atEntry({ text: text2, path: path6, line }) {
return { path: text2, file: path6, line };
}
//! src/rules/wording.ts
function cite({ text: text2, path: path6, line }) {
return path6 === void 0 ? "".concat(text2, " (built in)") : "".concat(text2, " (").concat(path6).concat(line === void 0 ? "" : ":".concat(line), ")");
}
function quoteInertLine({ text: text2, line, reason }) {
return '"'.concat(text2, '" (line ').concat(line, ": ").concat(reason, ")");
}
function howToAmend(policy) {
return "(in a plan-only pull request, or in this one with an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ")");
}
function misspellingOf(path6, scope) {
const listed2 = [...(0, import_shared_minimatch_esm_index_min.exactPaths)([...(0, import_shared_tasks_timeline.allowlistOf)(scope.contract), ...scope.contract.dod.scope]).keys()];
return (0, import_shared_tasks_timeline.didYouMean)(path6, listed2).replace(
/^Did you mean (.*)\? $/s,
"The contract lists $1: is one of the two misspelt? "
);
}
function entryFor(path6) {
return path6.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}
//! src/rules/anchor-mismatch.ts
var FAULTS = {
gone: "it is gone",
"no-file": "it is no longer a regular file",
changed: "its SHA-256 is no longer the anchored one"
};
var anchorMismatch = defineRule({
id: "anchor-mismatch",
severity: "error",
summary: "An anchored file is gone or has another hash",
needs: ["brokenAnchors"],
alwaysHolds: true,
atStop: true,
acceptedFor: () => "content",
judgeChange(evidence) {
const { brokenAnchors, policy, net } = evidence;
const isRestorable = ({ path: path6, anchorsPath }) => net.has(path6) && !net.has(anchorsPath);
const restore = restoreLine(
evidence,
brokenAnchors.filter(isRestorable).map(({ path: path6 }) => path6)
);
return brokenAnchors.map((broken) => {
const { path: path6, anchorsPath, fault, task } = broken;
const command = isRestorable(broken) ? restore : void 0;
const orElse = task === void 0 ? "run mnm-gate anchor on the file and ".concat(signOff(policy)) : signOff(policy);
return {
path: path6,
message: "Anchored in ".concat(anchorsPath).concat(byTask(task), ", but ").concat(FAULTS[fault], "."),
command,
fix: "".concat(command ? "That restores the anchored version. Or" : "Restore the anchored version, or", " ").concat(orElse, ".")
};
});
},
judgeWrite(write, { policy, task, pinnedTests }) {
const { contract } = task ?? {};
const key = (0, import_shared_minimatch_esm_index_min.caseKey)(write.path);
const isOwn = contract?.anchors.some(({ path: path6 }) => (0, import_shared_minimatch_esm_index_min.caseKey)(path6) === key);
if (isOwn && isAuthoredTest(write, policy)) return void 0;
if (isOwn && write.needsScope) {
const fix2 = "Leave it as it is, or anchor a new version ".concat(howToAmend(policy), ".");
return { message: "Anchored in ".concat(contract?.anchorsPath ?? "", ", so it must not change."), fix: fix2 };
}
const pinned = pinnedTests.get(write.path);
const fix = "Leave it as it is, or ".concat(signOff(policy), ".");
return pinned && { message: "Anchored in ".concat(pinned.anchorsPath).concat(byTask(pinned.task), ", so it must not change."), fix };
}
});
function byTask(task) {
return task === void 0 ? "" : " by the live task ".concat(task);
}
function signOff(policy) {
return "get an approval of the new version from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy));
}
//! src/rules/change-untraced.ts
var changeUntraced = defineRule({
id: "change-untraced",
severity: "warning",
summary: "A changed file serves no criterion",
reviewAccepts: true,
acceptedFor: () => "content",
needs: ["grounds", "traces"],
*judgeChange(evidence) {
for (const { contract, product } of evidence.planOnly ? [] : evidence.grounds) {
const trace = evidence.traces.find((traced) => traced.contract === contract)?.trace;
if (!contract.plan || contract.prose || !trace) continue;
const fix = "Undo the change, or map the file to a criterion under acceptance_slice_map in ".concat(contract.planPath, ".");
for (const { write, ground } of product) {
if (ground !== "listed" || write.kind === "test" || !trace.untraced.has(write)) continue;
yield {
path: write.path,
message: "In scope, but it serves no criterion.",
fix,
atMost: leniencyFor(evidence)
};
}
}
}
});
//! src/rules/check-altered.ts
var checkAltered = defineRule({
id: "check-altered",
severity: "warning",
summary: "The way the project is checked gets weaker",
needs: ["weakerChecks"],
atStop: true,
acceptedFor: () => "content",
judgeChange: ({ weakerChecks }) => weakerChecks.map((weakening) => ({ ...weakening, fix: "Put the check back, and mend what it finds." }))
});
//! src/rules/contract-amended.ts
var MOST_LISTED = 20;
var TWIN = {
message: "Only letter case tells this path from a contract's file, so on macOS and Windows it would overwrite that.",
fix: "Remove it, or give it another name."
};
var contractAmended = defineRule({
id: "contract-amended",
severity: "error",
summary: "A frozen contract was changed",
reviewAccepts: true,
acceptedFor: () => "content",
atStop: true,
*judgeChange({ amendments, policy }) {
const approval = "get an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy));
for (const amendment of amendments.filter(({ status }) => status !== "approved")) {
const { path: path6, kind, status } = amendment;
if (kind === "twin") {
yield { path: path6, ...TWIN };
} else if (kind === "foreign") {
const fix = 'Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with "Mnm-Task: <task>".';
yield { path: path6, message: "This file belongs to another task's contract.", fix };
} else if (status === "tolerated") {
yield { path: path6, message: describe2(amendment), fix: "Review the amendment before merging.", atMost: "warning" };
} else if (amendment.endsNamedTask) {
const message = "".concat(describe2(amendment), " The change names that task, which is live, so it cannot also end it.");
yield { path: path6, message, fix: "Restore the task's files, or ".concat(approval, ".") };
} else {
const fix = "Restore the file, or ".concat(approval, ", which puts the new version in force, or amend it in a plan-only pull request.");
yield { path: path6, message: "".concat(describe2(amendment), " The change is judged against the frozen version."), fix };
}
}
},
judgeWrite: ({ path: path6 }, { layout }) => layout.twinOf(path6) === void 0 ? void 0 : TWIN
});
function describe2({ kind, added, removed }) {
if (kind === "deleted") return "Deleted after it was frozen.";
if (kind === "replaced") return "It puts ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(added), " in the place of ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(removed), ", which is not finished.");
const list2 = (label, items) => items.length > 0 ? " ".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items, MOST_LISTED), ".") : "";
return "Changed after it was frozen.".concat(list2("Added", added)).concat(list2("Removed", removed));
}
//! src/rules/contract-missing.ts
var contractMissing = defineRule({
id: "contract-missing",
severity: "error",
summary: "No definition of done covers this change",
reviewAccepts: true,
judgeChange({ absence, isUnstarted, net }) {
if (!absence) return [];
const work = isUnstarted && !absence.isMisnamed && !absence.isForOtherTool ? [...net.values()].filter(({ kind }) => (0, import_shared_minimatch_esm_index_min.isProduct)(kind)) : [];
const command = startLine(work.map(({ path: path6 }) => entryFor(path6)));
const fix = "That commits a small contract ahead of the work, once you fill in its name and its criterion.";
return [command ? { ...absence, command, fix } : absence];
},
judgeWrite: ({ needsScope }, { absence }) => needsScope ? absence : void 0
});
//! src/rules/contract-untrusted.ts
var contractUntrusted = defineRule({
id: "contract-untrusted",
severity: "error",
summary: "The contract is trusted less than the policy requires",
reviewAccepts: true,
*judgeChange({ contracts, amendments, policy, orderKnown }) {
const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
if (isRefused && levelOf(contractAmended, policy) === "error") return;
if (!orderKnown && (0, import_shared_tasks_timeline.isBelow)(policy.minTrust, "approved")) return;
const approval = "an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy));
for (const { contract, trust, frozenTrust, finished } of contracts) {
const held = isRefused ? frozenTrust : trust;
if (!(0, import_shared_tasks_timeline.isBelow)(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
const cause = held === "declared" ? "arrived with or after the work" : finished ? "is of a finished task" : "is neither approved nor on a guarded branch";
yield {
path: contract.dod.path,
line: 1,
message: "The contract ".concat(cause, ", so it is trusted less (").concat(held, ") than the policy's min-trust (").concat(policy.minTrust, ") asks."),
fix: policy.minTrust === "approved" ? "Get ".concat(approval, ".") : "Commit the DoD and the plan before the first commit of the work, or get ".concat(approval, ".")
};
}
}
});
//! src/rules/criterion-hollow.ts
var CHANGES = {
mode: "a file's mode",
empty: "an empty file",
comments: "white space or comments",
stub: "a stub"
};
var ABOUT_WORDS = /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)doc|(?:code|doc) comments?|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?)\b|^(?:\w+: )?document\b/i;
var ABOUT_UPKEEP = /\b(?:(?:fix|update|correct) (?:an? |the )?(?:outdated|obsolete|misleading) comments?|(?:code|source) (?:format(?:ting)?|style)|gofmt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b/i;
var ONLY_UPKEEP = /^(?:\w+(?:\(.*?\))?: )?(?:(?:fix|correct|tidy|clean up) (?:the |a |some )?(?:comments?|format(?:ting)?|indentation|white ?space|lint(?:er|ing)?(?: (?:errors?|warnings?|findings?))?)|(?:fix|remove) (?:the )?trailing (?:white ?)?spaces?)\.?(?: \(#\d+\))?$/i;
function asksForNoCode(text2, files) {
const asks = [ABOUT_WORDS, ABOUT_UPKEEP, ONLY_UPKEEP].some((words) => words.test(text2));
return asks && files.every(({ change }) => change === "comments");
}
var criterionHollow = defineRule({
id: "criterion-hollow",
severity: "warning",
summary: "A criterion's files changed, and their code did not",
needs: ["traces", "hollowWork"],
atStop: true,
*judgeChange(evidence) {
for (const { trace, delivered } of evidence.traces) {
for (const { criterion, status } of trace.criteria) {
const files = evidence.hollowWork.get(criterion);
const isOwed = (status === "touched" || status === "unchecked") && !new Set(delivered).has(criterion.id);
if (!files || !isOwed) continue;
const { path: path6, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
const changes = (0, import_shared_model_collections.unique)(files.map(({ change }) => CHANGES[change])).join(" and ");
yield {
criterion: criterion.id,
path: path6,
line,
message: "All that changed for criterion ".concat(criterion.id, " is ").concat(changes, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(files.map((file) => file.path)), "."),
fix: "Do its work. If it asks for no more than this, say so in the pull request, for ".concat((0, import_shared_tasks_timeline.describeApprovers)(evidence.policy), " to accept."),
atMost: asksForNoCode(criterion.text, files) ? "notice" : leniencyFor(evidence)
};
}
}
}
});
//! src/rules/owed-tests.ts
var NOT_OWED = ["delivered", "pending", "planned"];
var LONGEST_NAME = 200;
function* owedTests(evidence) {
if (!evidence.results) return;
for (const { contract, trace, delivered } of evidence.traces) {
const verified = new Set(
(0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).flatMap(({ criterion, verifyOnly }) => verifyOnly ? criterion : [])
);
for (const { criterion, status } of trace.criteria) {
const tested = evidence.results.byCriterion.get(criterion);
if (!tested || NOT_OWED.includes(status)) continue;
const { id, ownId = id } = criterion;
const naming = "Put ".concat(ownId, " in the name of a test, in a test file that this change writes");
const howToTest = !contract.prose ? "".concat(naming, " or the task anchors. Or list a test's name in tests.manifest.json.") : contract.plan?.mappings.length ? "".concat(naming, ".") : void 0;
const at = { ...atCriterion(contract, criterion), atMost: leniencyFor(evidence) };
yield { ...tested, id, howToTest, mayBeMet: verified.has(criterion) || delivered.includes(id), at };
}
}
}
function quoteTests(tests) {
const names = (0, import_shared_model_collections.unique)(tests.map((test) => typeof test === "string" ? test : test.name));
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names.map((name2) => '"'.concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(name2, LONGEST_NAME), '"')));
}
//! src/rules/criterion-failing.ts
var criterionFailing = defineRule({
id: "criterion-failing",
severity: "error",
summary: "A criterion's test failed",
needs: ["traces", "results"],
*judgeChange(evidence) {
for (const { id, tests, at } of owedTests(evidence)) {
const failed = tests.filter(({ outcome }) => outcome === "failed");
if (failed.length === 0) continue;
yield {
...at,
message: "Failed for criterion ".concat(id, ": ").concat(quoteTests(failed), "."),
fix: "Make the tests pass without weakening them, and run them again."
};
}
}
});
//! src/rules/criterion-unknown.ts
var MOST_HINTS = 50;
var criterionUnknown = defineRule({
id: "criterion-unknown",
severity: "error",
summary: "The plan maps a criterion that does not exist",
needs: ["traces"],
*judgeChange({ traces }) {
for (const { contract, trace } of traces) {
const ids = trace.criteria.map(({ criterion }) => criterion.id);
const unmapped = trace.criteria.filter(({ status }) => status === "unmapped").map(({ criterion }) => criterion.id);
for (const [index, { id, usedIn, path: path6, line }] of trace.unknownIds.entries()) {
const hint = index < MOST_HINTS ? (0, import_shared_tasks_timeline.didYouMean)(id, [...unmapped, ...ids]) : "";
yield {
criterion: id,
path: path6,
line,
message: "".concat(usedIn, " names ").concat(id, ", which is not a criterion of ").concat(contract.dod.path, "."),
fix: "".concat(hint, "Remove it, or use one of: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(ids, 12), ".")
};
}
}
}
});
//! src/rules/criterion-unmapped.ts
var criterionUnmapped = defineRule({
id: "criterion-unmapped",
severity: "error",
summary: "The plan maps a criterion to no file",
needs: ["traces"],
*judgeChange({ traces }) {
for (const { contract, trace } of traces) {
for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) {
yield {
...atCriterion(contract, criterion),
message: "Criterion ".concat(criterion.id, " maps to no file."),
fix: "Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ".concat(contract.planPath, ".")
};
}
}
}
});
//! src/rules/criterion-untested.ts
var criterionUntested = defineRule({
id: "criterion-untested",
severity: "warning",
summary: "A criterion has no test that ran",
needs: ["traces", "results"],
*judgeChange(evidence) {
for (const { id, tests, absent, howToTest, at } of owedTests(evidence)) {
const skipped = tests.filter(({ outcome }) => outcome === "skipped");
const faults = [
absent.length > 0 && "The manifest lists for criterion ".concat(id, " what the results lack: ").concat(quoteTests(absent), "."),
skipped.length > 0 && "Skipped, to do or expected to fail for criterion ".concat(id, ": ").concat(quoteTests(skipped), ".")
].filter(Boolean);
if (faults.length > 0) {
yield {
...at,
message: faults.join(" "),
fix: "Have each of these tests run and pass, under that name.",
byDefault: absent.length > 0 || skipped.some(({ isListed: isListed2 }) => isListed2) ? "error" : void 0
};
} else if (tests.length === 0 && howToTest !== void 0) {
yield {
...at,
message: "The results have no test of criterion ".concat(id, "."),
fix: howToTest
};
}
}
}
});
//! src/rules/criterion-untouched.ts
var criterionUntouched = defineRule({
id: "criterion-untouched",
severity: "error",
summary: "None of a criterion's files changed",
needs: ["traces"],
*judgeChange(evidence) {
const slice = evidence.policy.partial ? ' To deliver a slice, name its criteria in a trailer "Mnm-Criteria: A1, A2".' : "";
for (const { contract, trace } of evidence.traces) {
for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) {
yield {
...atCriterion(contract, criterion),
message: "No file of criterion ".concat(criterion.id, " changed: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(files.map(({ text: text2 }) => text2)), "."),
fix: "Do its work, or if it needs no change list it under verify_only ".concat(howToAmend(evidence.policy), ".").concat(slice),
atMost: leniencyFor(evidence)
};
}
}
}
});
//! src/model/paths/sub-folder.ts
function folderOfMatch(matcher, path6) {
for (let slash = path6.indexOf("/"); slash >= 0; slash = path6.indexOf("/", slash + 1))
if (matcher.matches(path6.slice(slash + 1))) return path6.slice(0, slash);
return void 0;
}
//! src/rules/mapped-file-missing.ts
var MOST_COMPARED = 500;
var mappedFileMissing = defineRule({
id: "mapped-file-missing",
severity: "error",
summary: "A criterion's file is missing, or was not deleted as planned",
needs: ["traces"],
*judgeChange(evidence) {
const amend = howToAmend(evidence.policy);
for (const { contract, trace } of evidence.traces) {
for (const { criterion, faults } of trace.criteria) {
for (const { entry, fault, neighbours } of faults) {
const isAbsent = fault === "absent";
yield {
...atCriterion(contract, criterion),
message: isAbsent ? "Criterion ".concat(criterion.id, " maps to ").concat(cite(entry), ", which does not exist.") : "Criterion ".concat(criterion.id, " needs ").concat(cite(entry), " deleted, and it is still there."),
fix: isAbsent ? "".concat(hintFor(entry, neighbours, evidence), "Add the file, or correct the map or list the file under files_to_delete ").concat(amend, ".") : "Delete it, or take it out of files_to_delete ".concat(amend, "."),
atMost: leniencyFor(evidence)
};
}
}
}
}
});
function hintFor(entry, neighbours, { net }) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher([entry]);
const changed = net.size > MOST_COMPARED ? [] : [...net.keys()];
const folder = changed.map((path6) => folderOfMatch(matcher, path6)).find(Boolean);
if (folder === void 0) return (0, import_shared_tasks_timeline.didYouMean)(entry.text, neighbours);
return "Paths count from the repository's root: did you mean ".concat(folder, "/").concat(entry.text.replace(/^\.?\//, ""), "? ");
}
//! src/model/write-scope.ts
//! src/model/paths/lockfiles.ts
var LOCKFILES_BY_MANIFEST = {
"package.json": [
"package-lock.json",
"npm-shrinkwrap.json",
"yarn.lock",
"pnpm-lock.yaml",
"bun.lock",
"bun.lockb",
"deno.lock"
],
"pnpm-workspace.yaml": ["pnpm-lock.yaml"],
"deno.json": ["deno.lock"],
"deno.jsonc": ["deno.lock"],
"Cargo.toml": ["Cargo.lock"],
"go.mod": ["go.sum", "go.work.sum"],
"pyproject.toml": ["poetry.lock", "uv.lock", "pdm.lock", "pylock.toml", "pixi.lock"],
"pixi.toml": ["pixi.lock"],
Pipfile: ["Pipfile.lock"],
Gemfile: ["Gemfile.lock"],
".gemspec": ["Gemfile.lock"],
"composer.json": ["composer.lock"],
"mix.exs": ["mix.lock"],
"pubspec.yaml": ["pubspec.lock"],
Podfile: ["Podfile.lock"],
"Package.swift": ["Package.resolved"],
"flake.nix": ["flake.lock"],
"build.gradle": ["gradle.lockfile"],
"build.gradle.kts": ["gradle.lockfile"],
".csproj": ["packages.lock.json"],
"Chart.yaml": ["Chart.lock"]
};
var LOCKFILES = new Map(Object.entries(LOCKFILES_BY_MANIFEST));
var LOCKFILE_NAMES = new Set([...LOCKFILES.values()].flat());
function isLockfile(path6) {
return LOCKFILE_NAMES.has(path6.slice(path6.lastIndexOf("/") + 1));
}
function lockfilesOf(manifest) {
const names = LOCKFILES.get(import_node_path3.posix.basename(manifest)) ?? LOCKFILES.get(import_node_path3.posix.extname(manifest));
if (!names) return [];
const folders = manifest.split("/").map((_, depth, segments) => segments.slice(0, depth));
return folders.flatMap((folder) => names.map((name2) => [...folder, name2].join("/")));
}
//! src/model/paths/nearness.ts
//! src/model/dependencies.ts
var LEADING_NAME = /^[\w.-]+/;
var HASH_COMMENT = /(?:^|[ \t])#.*/gm;
var SLASH_COMMENT = /(?:^|[ \t])\/\/.*/gm;
var XML_COMMENT = /<!--[^]*?(?:-->|$)/g;
var parseToml = async (text2) => (await Promise.resolve().then(() => __toESM(require("./smol-toml-index.js")))).parse(text2);
var READERS = Object.entries({
"package\\.json": underKeys(JSON.parse, /^(dependencies|(dev|peer|optional)Dependencies)$/),
"composer\\.json": underKeys(JSON.parse, /^require(-dev)?$/),
"(?:Cargo|pyproject)\\.toml": underKeys(parseToml, /^((\w+-)?dependencies|dependency-groups|requires)$/),
Pipfile: underKeys(parseToml, /^(dev-)?packages$/),
"(?:[\\w-]{1,40}[-_])?requirements(?:[-_./][\\w.-]+)?\\.(?:txt|in)": matching(
/^[ \t]*(?:(?:-e[ \t]+)?([\w+]+:\/\/\S+)|(\w[\w.-]*))/gm,
HASH_COMMENT
),
"go\\.mod": matching(/^[ \t]*(?:require[ \t]+)?([\w-]+\.\S+)[ \t]+v\d\S*[ \t]*$/gm, SLASH_COMMENT),
"Gemfile|[^/]+\\.gemspec": matching(/(?:^[ \t]*gem|\.add_\w{0,12}dependency)[ \t(]+["']([\w.-]+)/gm, HASH_COMMENT),
"pom\\.xml": matching(
/<(?:dependency|plugin)>\s*(?:<(?:groupId>([^<]+)|artifactId>([^<]+)|\w+>[^<]*)<\/\w+>\s*)(?:<(?:groupId|artifactId)>([^<]+))?/g,
XML_COMMENT
),
"build\\.gradle(?:\\.kts)?|[^/]+\\.versions\\.toml": matching(
/["']([\w-]+\.[\w.-]+:[\w.-]+|[\w-]+:[\w.-]+(?=:))[:"']|\b(?:group|groupId)[ :=]+["']([\w.-]+)["'],\s*name[ :=]+["']([\w.-]+)/g,
SLASH_COMMENT
),
"[^/]+\\.(?:cs|fs|vb)proj|Directory\\.(?:Packages|Build)\\.props": matching(
/<Package(?:Reference|Version)\s[^<>]*?\bInclude=["']([^"'<>]+)/g,
XML_COMMENT
)
}).map(([names, read2]) => ({ names, read: read2, path: pathEndingIn(names) }));
var ANY_MANIFEST = pathEndingIn(READERS.map(({ names }) => names).join("|"));
var MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path6) {
return MANIFEST_ENDING.test(path6) && ANY_MANIFEST.test(path6);
}
async function dependenciesIn(manifest, text2) {
return new Set(await READERS.find(({ path: path6 }) => path6.test(manifest))?.read(text2));
}
function pathEndingIn(names) {
return new RegExp("(?:^|/)(?:".concat(names, ")$"));
}
function matching(declaration, comment2) {
return (text2) => [...text2.replace(comment2, "").matchAll(declaration)].map((match2) => match2.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse, holder) {
const search = (value) => entriesOf(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
return async (text2) => search(await parse(text2));
}
function namesIn(value) {
if (Array.isArray(value))
return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
return entriesOf(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn(inner) : key);
}
function isGroup(value) {
return Array.isArray(value) && !value.some((one) => entriesOf(one).some(([key]) => key === "version"));
}
function entriesOf(value) {
return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
//! src/model/paths/nearness.ts
var NOTE_NAME = /(?:^|[-_./])(?:claude|agents|gemini|copilot-instructions|notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
var NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
var DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
var INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;
function isNote(path6) {
return /\.md$/i.test(path6) && (NOTE_NAME.test(path6) || NOTE_FOLDER.test(path6));
}
function isNear(path6, namedFolders) {
return namedFolders.has(import_node_path4.posix.dirname(path6)) || DOC.test(path6) || INDEX.test(path6) || isManifest(path6);
}
//! src/model/write-scope.ts
var GRANTS = ["listed", "generated", "lockfile", "anchored-test", "unheld"];
function isGrant(ground) {
return GRANTS.includes(ground);
}
var WriteScope = class _WriteScope {
/** `changed` are the paths written along with any that is asked about: a lockfile follows its manifest among them. */
constructor(contract, policy, changed = []) {
this.contract = contract;
this.policy = policy;
this.changed = changed;
const { dod } = contract;
const subtracted = dod.scope.filter(({ negated }) => negated).map((pattern) => ({ ...pattern, negated: false }));
this.#deny = new import_shared_minimatch_esm_index_min.Matcher([...dod.deny, ...subtracted]);
this.#dodScope = new import_shared_minimatch_esm_index_min.Matcher(dod.scope);
this.#dodListsPaths = (0, import_shared_tasks_timeline.listsPaths)(dod.scope);
this.allowlist = new import_shared_minimatch_esm_index_min.Matcher((0, import_shared_tasks_timeline.allowlistOf)(contract));
this.#generated = new import_shared_minimatch_esm_index_min.Matcher(dod.generated);
this.#anchoredTests = new Set(contract.anchoredTests);
this.#exact = (0, import_shared_minimatch_esm_index_min.exactPaths)((0, import_shared_tasks_timeline.allowlistOf)(contract));
}
contract;
policy;
changed;
allowlist;
#deny;
#dodScope;
#generated;
#exact;
#anchoredTests;
#dodListsPaths;
#lockfiles;
#namedFolders;
/** Why a product file may or may not be written. Protection is a separate question. */
groundFor(path6, isNew) {
if (this.contract.prose) return this.#gradeOf(path6);
if (this.#deny.matches(path6)) return "denied";
if (this.policy.generated.matches(path6) || this.#generated.matches(path6)) return "generated";
if (isLockfile(path6) && this.#followsManifest(path6)) return "lockfile";
const isAnchored = this.#anchoredTests.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path6));
if (this.#dodListsPaths && !this.#dodScope.matches(path6)) {
return this.contract.plan && !isAnchored && !this.allowlist.matches(path6) ? "outside-both" : "outside-dod";
}
if (this.allowlist.matches(path6)) return "listed";
if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
return this.contract.plan ? "outside-plan" : "outside-dod";
}
/** The line behind a ground, where one line decides. */
patternBehind(path6, ground) {
if (ground === "denied") return this.#deny.decidedBy(path6);
if (ground === "generated") return this.#generated.decidedBy(path6) ?? this.policy.generated.decidedBy(path6);
if (ground === "anchored-test") return this.#dodScope.decidedBy(path6);
return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path6) : void 0;
}
/** Whether the allowlist spells out this path, which a protected file needs. */
names(path6) {
return this.#exact.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path6));
}
/** The same scope, once a test author has anchored this test. */
withAnchored(test) {
return new _WriteScope({ ...this.contract, anchoredTests: [(0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(test)] }, this.policy);
}
/** The same scope, for another set of changed paths. */
along(changed) {
return new _WriteScope(this.contract, this.policy, changed);
}
/** A plan in prose is seldom complete, so what it leaves out is graded. A step that names a file beats a ban. */
#gradeOf(path6) {
if (this.names(path6)) return "listed";
if (this.#deny.matches(path6)) return "denied";
if (this.allowlist.matches(path6)) return "listed";
if (this.policy.generated.matches(path6) || this.#generated.matches(path6)) return "generated";
if (isLockfile(path6)) return "lockfile";
if (isNote(path6) || this.allowlist.patterns.length === 0) return "unheld";
this.#namedFolders ??= new Set([...this.#exact.keys()].map((named) => import_node_path2.posix.dirname(named)));
return this.policy.tests.matches(path6) || isNear((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path6), this.#namedFolders) ? "near" : "far";
}
#followsManifest(lockfile) {
this.#lockfiles ??= new Set(
this.changed.flatMap((path6) => {
const driven = lockfilesOf(path6);
return driven.length > 0 && this.groundFor(path6, false) === "listed" ? driven : [];
})
);
return this.#lockfiles.has(lockfile);
}
};
//! src/rules/graded-scope.ts
function gradeStray(path6, bar, { contract, scope, proposed }) {
const { policy } = scope;
const pattern = scope.patternBehind(path6, bar);
if (pattern) return { message: "The plan forbids it: ".concat(cite(pattern), "."), fix: "Leave the file as it was.", pattern };
const entry = entryFor(path6);
if (bar === "near") {
const message2 = "The plan does not name it, but it is near: a test, a doc, a manifest, an index, or beside a named file.";
return { message: message2, fix: "Check that it belongs to the task.", entry, atMost: "warning" };
}
const message = "Far from every file that the plan names (".concat(contract.planPath, ").");
if (!contract.prose?.isClosedList && policy.rules["out-of-scope"] !== "error")
return { message, fix: "Check that it belongs to the task, and undo it if not.", entry, atMost: "warning" };
const approval = "an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy));
const orElse = proposed ? "get ".concat(approval, ", which puts the plan's additions in force") : "add it to the plan's files and get ".concat(approval);
return { message, fix: "Leave the file as it was, or ".concat(orElse, "."), entry };
}
//! src/rules/protected-path.ts
var protectedPath = defineRule({
id: "protected-path",
severity: "error",
exit: EXIT.scope,
summary: "A protected file was changed or unlocked without approval",
reviewAccepts: true,
acceptedFor: () => "content",
alwaysHolds: true,
*judgeChange(evidence) {
const { policy, net, newUnlocks, contracts } = evidence;
for (const path6 of net.keys())
if (isLocked(path6, policy, contracts)) yield { path: path6, ...explain(path6, policy, contracts[0]) };
for (const [path6, entry] of newUnlocks) {
if (net.has(path6)) continue;
yield {
...atEntry(entry),
path: path6,
message: "Once merged, this entry would unlock the protected file ".concat(path6, "."),
fix: "Get an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ", or remove the entry."),
atMost: evidence.planOnly ? void 0 : leniencyFor(evidence)
};
}
},
judgeWrite({ path: path6 }, { policy, task }) {
if (!isLocked(path6, policy, task ? [task] : [])) return void 0;
return { ...explain(path6, policy, task), entry: void 0, pattern: policy.protected.decidedBy(path6) };
}
});
function isLocked(path6, policy, contracts) {
const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path6) && !spent && !lapsed && !(0, import_shared_tasks_timeline.isBelow)(trust, "approved");
return policy.protected.matches(path6) && !contracts.some(unlocks);
}
function explain(path6, policy, task) {
const approval = "an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy));
if (task?.contract.prose) {
const message2 = "A protected file, which a plan of this kind unlocks only if it names the file and is approved.";
return {
message: message2,
fix: "Undo this change, or ".concat(task.scope.names(path6) ? "" : "name it in the plan and ", "get ").concat(approval, ".")
};
}
const listedBut = (cause, fix) => ({
message: "A protected file. The plan lists it, but ".concat(cause, "."),
fix
});
const message = "A protected file: only a merged or approved plan that lists its exact path unlocks it.";
if (!task)
return {
message,
fix: "Undo this change, or start a task that allows the exact path and get ".concat(approval, ".")
};
if (!task.scope.names(path6)) {
return {
message,
fix: "Undo this change, or add the exact path to the plan's write_scope_allowlist and get ".concat(approval, "."),
entry: entryFor(path6)
};
}
if (task.spent)
return listedBut(
"the task is finished and unlocks nothing",
"Write a new contract that lists the exact path, and get ".concat(approval, ".")
);
if (task.lapsed)
return listedBut(
"by now the base branch has changed a file for each of its criteria",
"Undo this change, or get ".concat(approval, ".")
);
return listedBut(
"nobody has approved or merged that plan",
"Get ".concat(approval, ", or merge the plan into a guarded branch first.")
);
}
//! src/rules/out-of-scope.ts
var MOST_HINTS2 = 50;
var outOfScope = defineRule({
id: "out-of-scope",
severity: "error",
exit: EXIT.scope,
summary: "A file changed outside the write scope",
needs: ["grounds"],
reviewAccepts: true,
// Only a path that no line forbids has an entry.
acceptedFor: ({ path: path6 = "", entry }, policy) => entry === void 0 || policy.protected.matches(path6) ? "content" : "path",
*judgeChange(evidence) {
const { grounds, contracts, policy, planOnly } = evidence;
const protectionBlocks = levelOf(protectedPath, policy) === "error";
for (const held of grounds) {
if (!(0, import_shared_tasks_timeline.hasScope)(held.contract) && !planOnly) continue;
const strays = [];
const near = [];
const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
const awaitApproval = "Undo the change, or ask ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ": the amended contract allows it, and counts once it is approved.");
for (const { write, ground } of held.product) {
const { path: path6 } = write;
if (isGrant(ground) || protectionBlocks && isLocked(path6, policy, contracts)) continue;
if (held.contract.prose) {
const graded = { ...gradeStray(path6, ground, held), path: path6 };
if (ground === "near") near.push(graded);
else yield graded;
continue;
}
const pattern = held.scope.patternBehind(path6, ground);
const entry = pattern ? void 0 : entryFor(path6);
if (proposed && isGrant(proposed.groundFor(path6, write.oldMode === import_shared_minimatch_esm_index_min.MODE.absent)))
yield { path: path6, message: explain2(held.scope, ground, pattern), fix: awaitApproval, entry };
else strays.push({ path: path6, ground, pattern, entry });
}
yield* near;
yield* describe3(strays, held, evidence);
}
},
judgeWrite(write, { task, policy }) {
const { path: path6, isNew, needsScope } = write;
if (!task || !needsScope || !((0, import_shared_tasks_timeline.hasScope)(task.contract) || isAuthoredTest(write, policy))) return void 0;
const scope = scopeFor(write, task);
const ground = scope.groundFor(path6, isNew);
if (isGrant(ground)) return void 0;
if (task.contract.prose) return gradeStray(path6, ground, task);
const pattern = scope.patternBehind(path6, ground);
const entry = pattern ? void 0 : entryFor(path6);
const advice = task.finished ? "The task ".concat(task.contract.task, " is finished. For other work, run mnm-gate start TASK first.") : pattern ? "Leave it as it is, or remove that entry ".concat(howToAmend(policy), ".") : "Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ".");
const hint = pattern || task.finished ? "" : hintFromSubFolder(path6, scope)?.hint ?? misspellingOf(path6, scope);
return { message: explain2(scope, ground, pattern), fix: hint + advice, pattern, entry };
}
});
function* describe3(strays, { contract, scope, finished }, facts) {
const unlisted = strays.filter(({ pattern }) => !pattern);
const fromRoot = new Map(unlisted.slice(0, MOST_HINTS2).map(({ path: path6 }) => [path6, hintFromSubFolder(path6, scope)]));
const entries = unlisted.map(({ path: path6, entry = path6 }) => fromRoot.get(path6)?.entry ?? entry);
const amend = finished ? void 0 : amendLine(facts, contract, entries);
const restore = restoreLine(
facts,
strays.flatMap(({ path: path6, pattern }) => pattern ? path6 : [])
);
const widen = amend ? "That widens the plan, which then needs an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(facts.policy), ". Or undo the change.") : "Undo this change, or ".concat(finished ? "start a task for it" : "widen the plan with mnm-gate amend ".concat(howToAmend(facts.policy)), ".");
const undo = "".concat(restore ? "That undoes the change. Or" : "Undo this change, or", " remove that entry ").concat(howToAmend(facts.policy), ".");
const messages = /* @__PURE__ */ new Map();
for (const { path: path6, ground, pattern, entry } of strays) {
const message = (0, import_shared_model_collections.remember)(messages, pattern ?? ground, () => explain2(scope, ground, pattern));
const hint = fromRoot.has(path6) ? fromRoot.get(path6)?.hint ?? misspellingOf(path6, scope) : "";
yield pattern ? { path: path6, message, command: restore, fix: undo } : { path: path6, message: hint === "" ? message : "".concat(message, " ").concat(hint.trimEnd()), command: amend, fix: widen, entry };
}
}
function hintFromSubFolder(path6, { allowlist }) {
const folder = allowlist.matches(path6) ? void 0 : folderOfMatch(allowlist, path6);
const pattern = folder === void 0 ? void 0 : allowlist.decidedBy(path6.slice(folder.length + 1));
if (folder === void 0 || !pattern?.text.replace(/^\.?\//, "").includes("/")) return void 0;
const entry = "".concat(entryFor(folder), "/").concat(pattern.text.replace(/^\.?\//, ""));
return {
entry,
hint: "".concat(cite(pattern), " would match it below ").concat(folder, "/, but paths count from the repository's root: ").concat(entry, ". ")
};
}
function scopeFor(write, { scope }) {
return isAuthoredTest(write, scope.policy) ? scope.withAnchored(write.path) : scope;
}
function explain2({ contract: { dod, planPath } }, bar, pattern) {
if (pattern) return "".concat(bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by", " ").concat(cite(pattern), ".");
const dodScope = "the write scope in ".concat(dod.path);
const allowlist = "write_scope_allowlist in ".concat(planPath);
const lists = bar === "outside-both" ? "".concat(allowlist, " and ").concat(dodScope) : bar === "outside-plan" ? allowlist : dodScope;
return "Outside ".concat(lists, ".").concat(bar === "outside-plan" ? "" : quoteInertLines(dod));
}
function quoteInertLines({ inertLines }) {
const quoted4 = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
return quoted4.length > 0 ? " These lines of the scope grant nothing: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(quoted4, 3), ".") : "";
}
//! src/model/paths/overlap.ts
var FILLER = "x";
var MOST_STEPS = 1e6;
var Budget = class {
#steps = MOST_STEPS;
get isSpent() {
return this.#steps <= 0;
}
take() {
return this.#steps-- > 0;
}
};
var CHARACTERS = {
run: "*",
one: "?",
common: (a, b) => a === "?" ? b === "?" ? FILLER : b : b === "?" || a === b ? a : void 0
};
var SEGMENTS = {
run: "**",
one: "*",
common: (a, b, budget) => {
const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
return characters && (characters.join("") || FILLER);
}
};
function commonPaths(a, b, budget = new Budget()) {
if (!budget.take()) return [];
const [prefixA, prefixB] = [(0, import_shared_minimatch_esm_index_min.literalPrefix)(a), (0, import_shared_minimatch_esm_index_min.literalPrefix)(b)];
if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
return formsOf(a).flatMap(
(formA) => formsOf(b).flatMap((formB) => {
const segments = commonSequence(formA, formB, SEGMENTS, budget);
return segments ? segments.join("/") || FILLER : [];
})
);
}
function formsOf(alternative) {
const globs = alternative.wild ? (0, import_shared_minimatch_esm_index_min.globsOf)(alternative) : [alternative.path, "".concat(alternative.path, "/**")];
return globs.map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}
function commonSequence(a, b, alphabet, budget) {
const queue = [{ i: 0, j: 0 }];
const seen = /* @__PURE__ */ new Set();
for (const before of queue) {
const { i, j } = before;
const state = i * (b.length + 1) + j;
if (seen.has(state)) continue;
if (!budget.take()) break;
seen.add(state);
const [x, y] = [a[i], b[j]];
if (x === void 0 && y === void 0) return itemsUpTo(before);
const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
if (xRuns) queue.push({ i: i + 1, j, before });
if (yRuns) queue.push({ i, j: j + 1, before });
if (x === void 0 || y === void 0 || xRuns && yRuns) continue;
const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y, budget);
if (item !== void 0) queue.push({ i: xRuns ? i : i + 1, j: yRuns ? j : j + 1, item, before });
}
return void 0;
}
function itemsUpTo(last) {
const items = [];
for (let step = last; step; step = step.before)
if (step.item !== void 0) items.push(step.item);
return items.reverse();
}
//! src/rules/plan-inconsistent.ts
var MOST_SPELLING_HINTS = 50;
var planInconsistent = defineRule({
id: "plan-inconsistent",
severity: "error",
summary: "The plan lists a file outside its own write scope",
reviewAccepts: true,
*judgeChange({ contracts, layout }) {
for (const { contract, scope: changeScope } of contracts) {
const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path: path6 }) => path6)));
const isWritable = (path6) => isGrant(scope.groundFor(path6, true)) || !(0, import_shared_minimatch_esm_index_min.isProduct)(layout.kindOf(path6));
const budget = new Budget();
let reported = 0;
for (const entry of entries) {
const fits = (alternative) => isWritable(alternative.path) || !budget.isSpent && pathsInReach(alternative, scope, budget).some(isWritable);
if (entry.alternatives.every(fits)) continue;
const hint = reported++ < MOST_SPELLING_HINTS ? misspellingOf(entry.text, scope) : "";
yield {
...atEntry(entry),
message: "files_to_touch lists ".concat(entry.text, ", which is outside the write scope."),
fix: "".concat(hint, "Take it out of files_to_touch, or widen the scope to cover it.")
};
}
}
}
});
function pathsInReach(entry, { contract }, budget) {
const listed2 = [...(0, import_shared_tasks_timeline.allowlistOf)(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
const isFile = !entry.wild && !entry.folder;
const relevant = isFile ? listed2.filter(({ path: path6 }) => budget.take() && path6.startsWith("".concat(entry.path, "/"))) : listed2;
return relevant.flatMap((alternative) => commonPaths(entry, alternative, budget));
}
//! src/rules/plan-missing.ts
var planMissing = defineRule({
id: "plan-missing",
severity: "error",
summary: "The definition of done has no plan",
reviewAccepts: true,
judgeChange: ({ contracts, planOnly }) => contracts.filter(({ contract }) => !planOnly && contract.needsPlan && !contract.plan).map(({ contract }) => ({ path: contract.dod.path, line: 1, ...explain3(contract) })),
judgeWrite(write, { task, policy }) {
if (!task || task.contract.plan || !write.needsScope || isAuthoredTest(write, policy)) return void 0;
if (!(0, import_shared_tasks_timeline.hasScope)(task.contract))
return { message: "There is no plan yet, and the DoD lists no path.", fix: "Write the plan first." };
return task.contract.needsPlan ? explain3(task.contract) : void 0;
}
});
function explain3({ dod, planPath }) {
const tier = dod.tier ? "is of tier ".concat(dod.tier) : "states no tier";
return {
message: "The DoD ".concat(tier, ", so it needs a plan, and it has none at ").concat(planPath, "."),
fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none."
};
}
//! src/rules/planned-file-untouched.ts
var plannedFileUntouched = defineRule({
id: "planned-file-untouched",
severity: "notice",
summary: "A planned file did not change",
needs: ["traces"],
*judgeChange({ traces, planOnly }) {
for (const { contract, trace } of planOnly ? [] : traces) {
for (const entry of contract.plan?.filesToTouch ?? []) {
if (entry.negated || trace.touched.has(entry)) continue;
yield {
...atEntry(entry),
message: "files_to_touch lists ".concat(entry.text, ", which did not change."),
fix: "Check that no work was forgotten there."
};
}
}
}
});
//! src/rules/role-unknown.ts
var roleUnknown = defineRule({
id: "role-unknown",
severity: "error",
exit: EXIT.role,
summary: "A commit names a role that does not exist",
reviewAccepts: true,
needs: ["commits"],
judgeChange: ({ commits, policy: { roles } }) => commits.flatMap(
({ oid, unknownRoles }) => unknownRoles.map((name2) => ({
commit: oid,
role: name2,
message: 'The trailer "Mnm-Role: '.concat(name2, '" names no role.'),
fix: "".concat((0, import_shared_tasks_timeline.didYouMean)(name2, roles.names), "Reword the commit to use one of: ").concat(roles.names.join(", "), ".")
}))
)
});
//! src/rules/role-violation.ts
var roleViolation = defineRule({
id: "role-violation",
severity: "error",
exit: EXIT.role,
summary: "A commit wrote outside its role",
reviewAccepts: true,
acceptedFor: () => "content",
needs: ["commits"],
*judgeChange({ commits, net, policy }) {
if (commits.every(({ violations }) => violations.length === 0)) return;
const lastWrites = new Map(
commits.flatMap(
({ writes, takenFromBase = [] }) => [...writes, ...takenFromBase].map((write) => [write.path, write])
)
);
const versionsBefore = /* @__PURE__ */ new Map();
for (const commit of commits) {
for (const violation of commit.violations) {
const { write, role } = violation;
const before = (0, import_shared_model_collections.remember)(versionsBefore, write.path, () => /* @__PURE__ */ new Set()).add(write.oldMode + write.oldOid);
const last = lastWrites.get(write.path) ?? write;
const atHead = net.get(write.path) ?? last;
const isUndone = before.has(atHead.newMode + atHead.newOid) || last !== write && !net.has(write.path);
const how = violation.stated ? "" : " (inferred)";
yield {
path: write.path,
commit: commit.oid,
role: role.name,
message: "Written as ".concat(role.name).concat(how, ", a role that may write ").concat(role.remit, ".").concat(isUndone ? " It was undone later." : ""),
fix: isUndone ? "Nothing to do: the file is as it was before." : fixFor(violation, commit, policy),
atMost: isUndone ? "warning" : void 0
};
}
}
},
judgeWrite(write, { policy }) {
const { role, path: path6 } = write;
if (!role || role.mayWrite(write)) return void 0;
const others = policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name: name2 }) => name2);
const fix = "Leave this file to ".concat(others.join(" or ") || "a person", ", and report what it needs.");
return { message: "The role ".concat(role.name, " may write ").concat(role.remit, "."), fix, pattern: role.deny.decidedBy(path6) };
}
});
function fixFor({ write, role, stated }, commit, policy) {
if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
if (role !== policy.roles.executor || (0, import_shared_minimatch_esm_index_min.isProduct)(write.kind)) {
return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
}
if (commit.takenFromBase)
return "Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ".");
if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
return "Put the planning files in a commit of their own, before the work, or get an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ".");
}
//! src/rules/scope-too-broad.ts
var PROBES = ["a", ".bc/def", "ghij/k.lmn/opqrst/uvwxyz0/12345678"];
var scopeTooBroad = defineRule({
id: "scope-too-broad",
severity: "warning",
summary: "An allowlist entry matches every path",
reviewAccepts: true,
judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...(0, import_shared_tasks_timeline.allowlistOf)(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text: text2, path: path6, line }) => ({
path: path6,
line,
message: "The entry ".concat(text2, " matches every path, so the write scope holds nothing back."),
fix: "List the folders that the task needs."
}))
});
function matchesEverything(pattern) {
if (!pattern.alternatives.some(({ path: path6 }) => path6.includes("**"))) return false;
const matcher = new import_shared_minimatch_esm_index_min.Matcher([pattern]);
return PROBES.every((probe) => matcher.matches(probe));
}
//! src/rules/step-not-done.ts
var stepNotDone = defineRule({
id: "step-not-done",
severity: "error",
summary: "A step is ticked, and its work is not in the change",
atStop: true,
*judgeChange(evidence) {
const ticked = evidence.contracts.flatMap(({ contract }) => contract.prose?.ticked ?? []);
for (const { text: text2, path: path6, line, missing, unchanged } of ticked) {
const step = 'The step "'.concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2, 80), '" is ticked');
if (missing.length > 0) {
yield {
path: path6,
line,
message: "".concat(step, ", but what it says to create is nowhere in the tree: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)((0, import_shared_tasks_timeline.textsOf)(missing)), "."),
fix: "Do the step, or untick it. If the file has another name, correct the step.",
atMost: leniencyFor(evidence)
};
} else if (unchanged.length > 0) {
yield {
path: path6,
line,
message: "".concat(step, ", but none of its files changed: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)((0, import_shared_tasks_timeline.textsOf)(unchanged)), "."),
fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
atMost: leniencyFor(evidence) ?? "warning"
};
}
}
}
});
//! src/rules/task-finished.ts
var taskFinished = defineRule({
id: "task-finished",
severity: "warning",
summary: "The change follows up a task that is finished",
reviewAccepts: true,
judgeChange: ({ contracts }) => contracts.filter(({ finished }) => finished).map(({ contract }) => ({
path: contract.dod.path,
line: 1,
message: "The task ".concat(contract.task, " is delivered on the base branch, so nobody planned this change."),
fix: "Review it as a follow-up. For new work, ".concat(contract.prose ? "write a plan" : "run mnm-gate start", " first.")
}))
});
//! src/rules/test-weakened.ts
var FAULTS2 = {
"test-gone": "is gone, or is no longer one that the runner collects",
"assertions-gone": "has lost assertions",
"rows-gone": "has lost cases from its table",
skip: "is skipped or may fail",
focus: "has a focus, which leaves the other tests out",
constant: "has an assertion that cannot fail",
self: "compares a value with itself",
unreached: "has an assertion that is never reached",
caught: "catches the failure of its own assertion"
};
var testWeakened = defineRule({
id: "test-weakened",
severity: "warning",
summary: "A test was removed, skipped or made unable to fail",
needs: ["weakenedTests"],
atStop: true,
acceptedFor: () => "content",
*judgeChange({ weakenedTests: { found, hidden }, net, policy }) {
const orElse = "If that is meant, say why in the pull request, for ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), " to accept.");
const fix = "Put the test back as it was, and mend the code that it checks. ".concat(orElse);
for (const [path6, own] of (0, import_shared_model_collections.groupBy)(found, ({ path: path7 }) => path7)) {
if (net.get(path6)?.newMode === import_shared_minimatch_esm_index_min.MODE.absent) {
const names = own.flatMap(({ test }) => test === "" ? [] : quoted(test));
const message = "The file is deleted, and its tests are in no other that the runner collects".concat(names.length > 0 ? ": ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names, 3)) : "", ".");
yield { path: path6, message, fix: "Restore it, or list it under files_to_delete in the plan. ".concat(orElse) };
continue;
}
for (const { kind, test, line, by } of own) {
const subject = test === "" ? "The file" : quoted(test);
yield { path: path6, line, message: "".concat(subject, " ").concat(FAULTS2[kind]).concat(by === void 0 ? "" : " (".concat(by, ")"), "."), fix };
}
}
for (const [unread, files] of (0, import_shared_model_collections.groupBy)(hidden, (one) => one.unread === "total")) {
if (unread) {
const message = "The change is too large to read: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(files.length, "file"), " that may hold tests went unchecked.");
yield { message, fix: "Split the change. ".concat(orElse) };
continue;
}
for (const { write } of files) {
const message = "Its tests cannot be compared with the base's: one version is too large, minified or binary.";
yield { path: write.path, message, fix: "Keep data in a file of its own. ".concat(orElse) };
}
}
}
});
function quoted(name2) {
const line = name2.replace(/\s+/g, " ");
return '"'.concat(line.length > 80 ? "".concat(line.slice(0, 80), "\u2026") : line, '"');
}
//! src/rules/test-lost.ts
var testLost = defineRule({
id: "test-lost",
severity: "warning",
summary: "A test that passed on the base is gone or skipped",
needs: ["results"],
*judgeChange(evidence) {
for (const { file, names } of evidence.results?.lost ?? []) {
const where = file === "" ? "" : " in ".concat(file);
yield {
path: evidence.net.has(file) ? file : void 0,
message: "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(names.length, "test")).concat(where, " passed on the base and did not run here: ").concat(quoteTests(names), "."),
fix: "Have them run again. If they were renamed or are obsolete, say so in the pull request.",
atMost: leniencyFor(evidence)
};
}
}
});
//! src/rules/test-never-red.ts
var testNeverRed = defineRule({
id: "test-never-red",
severity: "warning",
summary: "A criterion's tests pass without the work",
needs: ["traces", "results"],
*judgeChange(evidence) {
for (const { id, tests, mayBeMet, at } of owedTests(evidence)) {
if (mayBeMet || tests.length === 0) continue;
if (!tests.every(({ outcome, passedOnBase }) => outcome === "passed" && passedOnBase)) continue;
yield {
...at,
message: "Every test of criterion ".concat(id, " passes on the base's code too: ").concat(quoteTests(tests), "."),
fix: "Add a test that fails without the work. A criterion that needs no change belongs under verify_only."
};
}
}
});
//! src/rules/verdict-not-done.ts
var verdictNotDone = defineRule({
id: "verdict-not-done",
severity: "warning",
summary: "The harness's last verdict is not DONE",
needs: ["lastRuns"],
judgeChange: ({ lastRuns }) => lastRuns.filter(({ state }) => state !== "DONE").map(({ path: path6, line, state }) => ({
path: path6,
line,
message: "The harness's last run for this DoD ended in ".concat(state, ", not DONE."),
fix: "Read that row's summary, and finish the work or run the harness again."
}))
});
//! src/rules/all.ts
var RULES = [
roleViolation,
roleUnknown,
protectedPath,
outOfScope,
contractMissing,
planMissing,
contractAmended,
contractUntrusted,
anchorMismatch,
criterionUnmapped,
criterionUnknown,
mappedFileMissing,
criterionUntouched,
stepNotDone,
criterionHollow,
testWeakened,
criterionFailing,
criterionUntested,
testLost,
testNeverRed,
planInconsistent,
checkAltered,
taskFinished,
changeUntraced,
scopeTooBroad,
verdictNotDone,
plannedFileUntouched
];
var FINDING_KINDS = Object.fromEntries([
...RULES.map((rule) => [rule.id, rule]),
...Object.entries(REFUSALS).map(([id, summary]) => [id, { summary, severity: "error" }])
]);
//! src/engine/verdict.ts
function blankReport() {
return {
schema: 1,
verdict: "error",
mode: "enforce",
trust: null,
base: null,
mergeBase: null,
head: null,
uncommitted: false,
planOnly: false,
changedFiles: 0,
contract: null,
otherContracts: [],
approvedBy: [],
waiver: null,
acceptances: [],
notes: [],
findings: [],
criteria: [],
files: [],
timeline: [],
events: []
};
}
function errorReport(error2, known = {}) {
return { ...blankReport(), ...known, verdict: "error", findings: [(0, import_shared_model_refusal.asRefusal)(error2).toFinding()] };
}
function exitCodeOf({ verdict, mode, findings }) {
if (verdict === "error") return EXIT.error;
return verdict === "fail" && mode === "enforce" ? exitCodeForFindings(findings.filter(({ acceptedBy }) => acceptedBy === void 0)) : EXIT.pass;
}
function exitCodeForFindings(findings) {
const exitOf = ({ rule, severity }) => severity === "error" ? FINDING_KINDS[rule].exit ?? EXIT.fail : EXIT.pass;
return findings.reduce((highest, finding) => Math.max(highest, exitOf(finding)), EXIT.pass);
}
function skippedReport(reason) {
return { ...blankReport(), verdict: "skipped", notes: [reason] };
}
//! src/engine/local.ts
const fs5 = require("node:fs");
const path5 = require("node:path");
//! src/git/refs.ts
var USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
const oid = await repo.findCommit(revision);
if (oid !== void 0) return oid;
const refs = await repo.git.lines(["for-each-ref", "--format=%(refname:short)", "refs/heads", "refs/remotes"]);
const hint = refs.includes("origin/".concat(revision)) ? "Did you mean origin/".concat(revision, "? ") : (0, import_shared_tasks_timeline.didYouMean)(revision, refs);
const fix = refs.length === 0 ? "Make a first commit." : "".concat(hint, "Check the name, or fetch it: git fetch origin <branch>.");
throw (0, import_shared_model_refusal.refusal)('"'.concat(revision, '" is not a commit in this repository.'), fix);
}
async function findDefaultBase(repo) {
if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
const refs = await repo.git.lines(["for-each-ref", "--format=%(refname)", "refs/heads", "refs/remotes"]);
const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name2) => "".concat(home, "/").concat(name2)));
return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}
async function branchOf(repo, revision) {
const qualified = await repo.qualify(revision);
if (qualified === void 0) return void 0;
const known = /^refs\/heads\/([^~^]+)$/.exec(qualified)?.[1];
if (known !== void 0) return known;
const git = repo.git.with({ config: { "core.warnAmbiguousRefs": "false" } });
const args = ["rev-parse", "--verify", "-q", "--symbolic-full-name", "--end-of-options", qualified];
const { stdout } = await git.attempt(args);
return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
}
//! src/git/repository.ts
const fs2 = require("node:fs");
const path2 = require("node:path");
//! src/system/temporary-folder.ts
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
var live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = os.tmpdir()) {
const folder = fs.mkdtempSync(path.join(parent, "mnm-gate-"));
if (live.size === 0) process.on("exit", removeAll);
live.add(folder);
return folder;
}
function removeTemporaryFolder(folder) {
fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
live.delete(folder);
if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
live.forEach(removeTemporaryFolder);
}
//! src/git/git.ts
var OLDEST_GIT = "2.39";
var AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
var FIXED_VARIABLES = {
GIT_GRAFT_FILE: "",
GIT_LITERAL_PATHSPECS: "1",
GIT_NO_REPLACE_OBJECTS: "1",
GIT_OPTIONAL_LOCKS: "0",
GIT_TERMINAL_PROMPT: "0",
GIT_FLUSH: "0",
LC_ALL: "C"
};
var running = /* @__PURE__ */ new Set();
var Git = class _Git {
constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name2]) => !AMBIENT_VARIABLES.test(name2)))) {
this.folder = folder;
this.settings = settings;
this.#env = { ...inherited, ...FIXED_VARIABLES, ...settings.env };
}
folder;
settings;
#env;
with({ config: config2, env }, folder = this.folder) {
const settings = { config: { ...this.settings.config, ...config2 }, env: { ...this.settings.env, ...env } };
return new _Git(folder, settings, this.#env);
}
/** Standard output, or a refusal where git failed. */
async output(args, options) {
const result = await this.attempt(args, options);
if (result.status !== 0) throw await this.failure(args, result.stderr);
return result.stdout;
}
async lines(args, options) {
return (await this.output(args, options)).split("\n").filter(Boolean);
}
attempt(args, { input, encoding, ...stops } = {}) {
const child = this.start(args, stops);
const stdout = [];
const stderr = [];
child.stdout.on("data", (chunk) => stdout.push(chunk));
child.stderr.on("data", (chunk) => stderr.push(chunk));
child.stdin.end(input);
return new Promise((resolve2, reject) => {
child.on("error", (error2) => reject(cannotStart(error2)));
child.on("close", (status) => {
resolve2({ status, stdout: Buffer.concat(stdout).toString(encoding), stderr: Buffer.concat(stderr).toString() });
});
});
}
start(args, { timeoutMs, signal } = {}) {
const config2 = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", "".concat(key, "=").concat(value)]);
const child = (0, import_node_child_process.spawn)("git", ["-C", this.folder, ...config2, ...args], {
env: this.#env,
timeout: timeoutMs,
signal,
windowsHide: true
});
child.stdin.on("error", () => void 0);
if (running.size === 0) process.prependListener("exit", stopAll);
running.add(child);
child.on("close", () => {
running.delete(child);
if (running.size === 0) process.off("exit", stopAll);
});
return child;
}
/** Explains a failed call. The version is looked up only here, so that a run that works never pays for it. */
async failure(args, stderr) {
const version = /\d+\.\d+/.exec((await new _Git(".").attempt(["version"])).stdout)?.[0];
if (version !== void 0 && version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0) {
const message = "git ".concat(version, " is too old: mnm-gate needs ").concat(OLDEST_GIT, " or later.");
return (0, import_shared_model_refusal.refusal)(message, "Install a newer git and put it first on PATH.");
}
const said = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(stderr.trim(), 500) || "it was stopped";
return (0, import_shared_model_refusal.refusal)("git ".concat(args[0] ?? "", " failed: ").concat(said), "Mend what git reports, then run again.");
}
};
function cannotStart(error2) {
const fix = "Install git ".concat(OLDEST_GIT, " or later and put it on PATH.");
return (0, import_shared_model_refusal.refusal)("git could not be started (".concat(error2.message, ")."), fix);
}
function stopAll() {
for (const child of running) child.kill();
}
//! src/git/object-reader.ts
var COMMAND = ["cat-file", "--batch-command", "--buffer"];
var HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
var NO_CONTENT = Buffer.alloc(0);
var ObjectReader = class {
#child;
#closed;
#requests = /* @__PURE__ */ new Map();
#unsent = "";
#asked = 0;
#answered = 0;
#chunks = [];
#buffered = 0;
#awaited = 0;
#failure;
constructor(git) {
this.#child = git.start(COMMAND);
let stderr = "";
this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
this.#child.on("error", (error2) => this.#fail(Promise.resolve(cannotStart(error2))));
this.#closed = new Promise((resolve2) => {
this.#child.on("close", (status) => {
if (status !== 0) this.#fail(git.failure(COMMAND, stderr).catch(cannotStart));
resolve2();
});
});
}
/** Resolves to undefined where `name` names no object. */
async request(command, name2) {
if (this.#failure) throw await this.#failure;
if (/[\n\r\0]/.test(name2)) return void 0;
return new Promise((resolve2, reject) => {
this.#requests.set(this.#asked++, { withContent: command === "contents", resolve: resolve2, reject });
if (this.#unsent === "") process.nextTick(() => this.#send());
this.#unsent += "".concat(command, " ").concat(name2, "\n");
});
}
close() {
this.#send();
this.#child.stdin.end();
return this.#closed;
}
#send() {
if (this.#unsent !== "") this.#child.stdin.write("".concat(this.#unsent, "flush\n"));
this.#unsent = "";
}
#receive(chunk) {
this.#chunks.push(chunk);
this.#buffered += chunk.length;
if (this.#buffered < this.#awaited) return;
const bytes = Buffer.concat(this.#chunks);
let offset = 0;
for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
this.#chunks = [bytes.subarray(offset)];
this.#buffered = bytes.length - offset;
}
/** Answers the oldest request if its reply is whole, and gives the offset at which that ends. */
#answerAt(bytes, offset) {
this.#awaited = 0;
const request = this.#requests.get(this.#answered);
const start = bytes.indexOf(10, offset) + 1;
if (!request || start === 0) return offset;
const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
const size = Number(header?.[2]);
const end = header && request.withContent ? start + size + 1 : start;
if (bytes.length < end) {
this.#awaited = end - offset;
return offset;
}
this.#requests.delete(this.#answered++);
const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
request.resolve(header ? { oid: header[1] ?? "", size, content } : void 0);
return end;
}
#fail(failure) {
this.#failure ??= failure;
for (const request of this.#requests.values()) void this.#failure.then(request.reject);
}
};
//! src/git/repository.ts
var MOST_CACHED_ENTRIES = 1e5;
var OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
var STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
var REF_HOMES = ["refs", "refs/tags", "refs/heads", "refs/remotes"];
var Repository = class _Repository {
constructor(git, places2, upstream) {
this.git = git;
this.places = places2;
this.upstream = upstream;
this.#reader = new ObjectReader(upstream ? git.with({ env: { GIT_ALLOW_PROTOCOL: "none" } }) : git);
}
git;
places;
upstream;
#reader;
#trees = /* @__PURE__ */ new Map();
#listings = /* @__PURE__ */ new Map();
#cachedEntries = 0;
/** Opens the user's repository. What git writes, such as a replayed merge, goes to a scratch folder. */
static async open(folder, settings) {
const git = new Git(folder, settings);
const { status, stdout, stderr } = await git.attempt([
...["rev-parse", "--path-format=absolute", "--git-dir", "--git-common-dir"],
...["--is-inside-work-tree", "--show-prefix", "--show-cdup"]
]);
if (/not a git repository|cannot change to/.test(stderr)) {
const fix = "Run mnm-gate inside a git repository, or point to one with -C DIR.";
throw (0, import_shared_model_refusal.refusal)("".concat(path2.resolve(folder), " is not in a git repository."), fix);
}
const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
if (status !== 0 || !path2.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
const workTree = inside === "true" ? path2.resolve(fs2.realpathSync.native(folder), up) : void 0;
const scratch = createTemporaryFolder();
const theirs = '"'.concat(commonDir.replace(/["\\]/g, "\\$&"), '/objects"');
const env = { GIT_OBJECT_DIRECTORY: scratch, GIT_ALTERNATE_OBJECT_DIRECTORIES: theirs };
const sandboxed = git.with({ env }, workTree ?? gitDir);
return new _Repository(sandboxed, { workTree, prefix, gitDir, commonDir, scratch });
}
async close() {
await this.#reader.close();
removeTemporaryFolder(this.places.scratch);
}
/** A name is a branch before it is a tag, which git has the other way round: anyone who can push can add a tag. */
async findCommit(revision) {
const qualified = await this.qualify(revision);
return qualified === void 0 ? void 0 : (await this.#reader.request("info", "".concat(qualified, "^{commit}")))?.oid;
}
/** The revision with its branch's name in full. Undefined where it starts with a full name that is no ref. */
async qualify(revision) {
const [name2 = ""] = revision.split(/[~^]/, 1);
if (OBJECT_ID.test(name2) || /^(HEAD|@|)$|@\{|:/.test(name2)) return revision;
if (name2.startsWith("refs/") || STATE_REF.test(name2)) return await this.#isRef(name2) ? revision : void 0;
const refs = ["refs/remotes/".concat(name2), "refs/heads/".concat(name2), "refs/remotes/".concat(name2, "/HEAD")];
const [ref = name2] = await (0, import_shared_model_collections.filterAsync)(refs, (one) => this.#isRef(one));
return ref + revision.slice(name2.length);
}
async treeOf(treeish) {
return (await this.#require("info", "".concat(treeish, "^{tree}"))).oid;
}
/** Whether blobs may be missing until they are fetched. */
isPartial() {
if (this.upstream) return true;
const packs = path2.join(this.places.commonDir, "objects", "pack");
return fs2.existsSync(packs) && fs2.readdirSync(packs).some((name2) => name2.endsWith(".promisor"));
}
/** The commits at which a shallow clone's history is cut. */
shallowCommits() {
const file = path2.join(this.places.commonDir, "shallow");
return new Set(fs2.existsSync(file) ? fs2.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
}
/** Call it before reading several blobs, so that a blobless repository fetches them in one request. */
async prefetch(oids) {
if (this.upstream) return this.upstream.fetchBlobs(oids);
if (oids.length === 0 || !this.isPartial()) return;
const pack = ["pack-objects", "--quiet", "--window=0", path2.join(this.places.scratch, "prefetched")];
await this.git.output(pack, { input: "".concat(oids.join("\n"), "\n") });
}
async blobSize(oid) {
if (this.upstream) await this.prefetch([oid]);
return (await this.#require("info", oid)).size;
}
async readBlob(oid) {
if (this.upstream) await this.prefetch([oid]);
return (await this.#require("contents", oid)).content;
}
/** The entries of a tree, or of a commit's root. Give an object id and not a ref: the answer is cached. */
readTree(treeish) {
this.#boundCaches();
return (0, import_shared_model_collections.remember)(this.#trees, treeish, async () => {
const { oid, content } = await this.#require("contents", "".concat(treeish, "^{tree}"));
const entries = (0, import_shared_tasks_timeline.parseTree)(content, oid.length / 2);
this.#cachedEntries += entries.size;
return entries;
});
}
/** The file, folder or submodule at a path. Names compare in NFC. */
async entryAt(treeish, file) {
let entry = { mode: import_shared_minimatch_esm_index_min.MODE.folder, oid: treeish };
for (const name2 of file.split("/")) {
if (entry?.mode !== import_shared_minimatch_esm_index_min.MODE.folder) return void 0;
const entries = await this.readTree(entry.oid);
entry = entries.get(name2) ?? entries.get(name2.normalize("NFD")) ?? entries.get((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(name2));
}
return entry;
}
/** As `entryAt`, but a folder is not a file. */
async fileAt(treeish, file) {
const entry = await this.entryAt(treeish, file);
return entry?.mode === import_shared_minimatch_esm_index_min.MODE.folder ? void 0 : entry;
}
/** Every file and submodule at or below `folder`, which is "" for the root. */
async listFiles(treeish, folder) {
const entry = folder === "" ? { mode: import_shared_minimatch_esm_index_min.MODE.folder, oid: treeish } : await this.entryAt(treeish, folder);
if (entry?.mode !== import_shared_minimatch_esm_index_min.MODE.folder) return entry ? [folder] : [];
this.#boundCaches();
return (0, import_shared_model_collections.remember)(this.#listings, "".concat(entry.oid, " ").concat(folder), async () => {
const names = await this.git.output(["ls-tree", "-r", "-z", "--name-only", "--full-tree", entry.oid]);
const files = names.split("\0").slice(0, -1);
this.#cachedEntries += files.length;
return folder === "" ? files : files.map((name2) => "".concat(folder, "/").concat(name2));
});
}
/** A tag may be called refs/heads/main. Only where there is such a namesake does telling them apart take a process. */
async #isRef(name2) {
const spellings = [name2, ...REF_HOMES.map((home) => "".concat(home, "/").concat(name2))];
const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
if (!found || !namesakes.some(Boolean)) return found !== void 0;
if (STATE_REF.test(name2)) return fs2.existsSync(path2.join(this.places.gitDir, name2));
return (await this.git.attempt(["show-ref", "--verify", "--quiet", name2])).status === 0;
}
#boundCaches() {
if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
this.#trees.clear();
this.#listings.clear();
this.#cachedEntries = 0;
}
async #require(command, name2) {
const object2 = await this.#reader.request(command, name2);
if (object2) return object2;
throw (0, import_shared_model_refusal.refusal)("The repository lacks the object ".concat(name2, "."), "Fetch again, or judge from a full clone.");
}
};
async function withRepository(opening, use) {
const repo = await opening;
try {
return await use(repo);
} finally {
await repo.close();
}
}
//! src/git/synthetic.ts
const fs3 = require("node:fs");
const path3 = require("node:path");
var COMMITTER = "mnm-gate <mnm-gate@invalid> 4070908800 +0000";
var REF = "refs/mnm/scratch";
var ATTRIBUTES = { none: "", union: "* merge=union\n" };
function isolatedGit(repo, anyOid, attributes = "none") {
const { scratch, commonDir } = repo.places;
const folder = path3.join(scratch, "isolated");
if (!fs3.existsSync(folder)) {
fs3.mkdirSync(path3.join(folder, "refs"), { recursive: true });
const config3 = "[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ".concat(hashOf(anyOid), "\n");
for (const [name2, text2] of Object.entries({ ...ATTRIBUTES, config: config3, HEAD: "ref: refs/heads/unborn\n" }))
fs3.writeFileSync(path3.join(folder, name2), text2);
}
const config2 = {
"core.attributesFile": path3.join(folder, attributes),
"merge.directoryRenames": "conflict",
"merge.renameLimit": "7000",
"fastimport.unpackLimit": "0",
"core.fsync": "none"
};
const env = {
GIT_DIR: folder,
GIT_OBJECT_DIRECTORY: repo.git.settings.env?.GIT_OBJECT_DIRECTORY ?? path3.join(commonDir, "objects"),
GIT_SHALLOW_FILE: path3.join(commonDir, "shallow"),
GIT_CONFIG_GLOBAL: path3.join(folder, "none"),
GIT_CONFIG_NOSYSTEM: "1",
GIT_CONFIG_COUNT: "0",
GIT_CONFIG_PARAMETERS: "",
GIT_ATTR_NOSYSTEM: "1"
};
return repo.git.with({ config: config2, env }, folder);
}
async function scratchCommits(repo, drafts) {
if (!drafts[0]) return [];
const commands = drafts.flatMap(({ tree, parents, message, edits = [] }) => [
...["commit ".concat(REF), "mark :1", "committer ".concat(COMMITTER), "data <<END", message, "END"],
...parents.map((parent, index) => "".concat(index === 0 ? "from" : "merge", " ").concat(parent)),
"M ".concat(import_shared_minimatch_esm_index_min.MODE.folder, " ").concat(tree, ' ""'),
...edits.map(({ path: path6, mode, oid }) => "".concat(mode === import_shared_minimatch_esm_index_min.MODE.absent ? "D" : "M ".concat(mode, " ").concat(oid), " ").concat(quoted2(path6))),
// The reset leaves no ref to write, so that several of these can run at once.
...["", "get-mark :1", "reset ".concat(REF), ""]
]);
return isolatedGit(repo, drafts[0].tree).lines(["fast-import", "--quiet"], { input: "".concat(commands.join("\n"), "\n") });
}
async function scratchCommit(repo, draft) {
return (await scratchCommits(repo, [draft])).join("");
}
function hashOf(oid) {
return oid.length === 40 ? "sha1" : "sha256";
}
function quoted2(bytes) {
return '"'.concat(bytes.replace(/[^\w/.-]/g, (byte) => "\\".concat(byte.charCodeAt(0).toString(8).padStart(3, "0"))), '"');
}
//! src/git/work-tree.ts
const fs4 = require("node:fs");
const path4 = require("node:path");
var SNAPSHOT_CONFIG = {
"core.splitIndex": "false",
"core.fsmonitor": "false",
"core.untrackedCache": "false",
"core.ignoreStat": "false",
"core.trustctime": "true",
"core.checkStat": "default",
"core.safecrlf": "false",
"core.looseCompression": "0",
"core.hooksPath": "/dev/null"
};
function requireWorkTree(repo) {
if (repo.places.workTree !== void 0) return repo.places.workTree;
throw (0, import_shared_model_refusal.refusal)("This repository has no working tree.", "Name a commit with --head REF.");
}
function withPrivateIndex(repo) {
requireWorkTree(repo);
const original = path4.join(repo.places.gitDir, "index");
const copy = path4.join(fs4.mkdtempSync(path4.join(repo.places.scratch, "index-")), "index");
if (fs4.existsSync(original)) fs4.cpSync(original, copy, { preserveTimestamps: true });
return repo.git.with({ config: SNAPSHOT_CONFIG, env: { GIT_INDEX_FILE: copy } });
}
async function snapshotTree(index) {
await index.output(["add", "--all", "--sparse"]);
return (await index.output(["write-tree"])).trim();
}
async function commitOfWorkTree(repo, head, aside = []) {
const index = withPrivateIndex(repo);
let tree = await snapshotTree(index);
if (aside.length > 0) {
const reset = ["reset", "--quiet", head, "--pathspec-from-file=-", "--pathspec-file-nul"];
await index.output(reset, { input: aside.join("\0") });
tree = (await index.output(["write-tree"])).trim();
}
const merging = commitsIn(repo, "MERGE_HEAD");
if (merging.length === 0 && tree === await repo.treeOf(head)) return head;
return scratchCommit(repo, { tree, parents: [head, ...merging], message: "Uncommitted work" });
}
function commitsIn({ places: places2 }, name2) {
const file = path4.join(places2.gitDir, name2);
const text2 = fs4.existsSync(file) ? fs4.readFileSync(file, "utf8") : "";
return text2.match(/(?<=^(?:[a-z]+ (?:-[cC] )?)?)[0-9a-f]{40,64}\b/gm) ?? [];
}
//! src/git/line-counts.ts
var LARGEST_COUNTED = "8m";
async function countLines(repo, from, to) {
const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
const options = ["--numstat", "-r", "-z", "--no-renames", "--ignore-submodules=none"];
const fields = new import_shared_tasks_timeline.Fields(await git.output(["diff-tree", ...options, from, to, "--"]));
const counts = /* @__PURE__ */ new Map();
while (!fields.done) {
const [added, removed] = [fields.next(void 0, "	"), fields.next(void 0, "	")];
counts.set(fields.next(), added === "-" ? { binary: true } : { added: Number(added), removed: Number(removed) });
}
return counts;
}
//! src/evidence/measures.ts
var MOST_COUNTED_FILES = 3e3;
var MOST_MANIFESTS = 500;
var MOST_MANIFEST_BYTES = 512 * 1024;
async function measureChange({ repo, span }) {
const { net, base: base2, result } = span;
const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
const manifests = net.filter(({ path: path6, newMode }) => isManifest(path6) && (0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode));
const read2 = manifests.slice(0, MOST_MANIFESTS);
try {
if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read2.flatMap(import_shared_tasks_timeline.blobsOf));
const [lines, added] = await Promise.all([
isCounted ? countLines(repo, base2, result) : /* @__PURE__ */ new Map(),
Promise.all(read2.map((manifest) => findNewDependencies(repo, manifest)))
]);
const newDependencies = /* @__PURE__ */ new Map();
const unread = [];
for (const [index, { path: path6 }] of manifests.entries()) {
const names = added[index];
if (!names) unread.push(path6);
else if (names.length > 0) newDependencies.set(path6, names);
}
const note = "Not searched for new dependencies, being malformed or past a limit: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(unread), ".");
return { lines, newDependencies, notes: unread.length > 0 ? [note] : [] };
} catch (error2) {
const note = "Sizes, binaries and new dependencies are not shown. ".concat((0, import_shared_model_refusal.messageOf)(error2));
return { lines: /* @__PURE__ */ new Map(), newDependencies: /* @__PURE__ */ new Map(), notes: [note] };
}
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
const isBlob = (mode) => (0, import_shared_minimatch_esm_index_min.isRegularFile)(mode) || mode === import_shared_minimatch_esm_index_min.MODE.symlink;
return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
const namesAt = async (oid) => {
if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
const text2 = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
return dependenciesIn(manifest.path, text2).catch(() => void 0);
};
const [before, after] = await Promise.all([
(0, import_shared_minimatch_esm_index_min.isRegularFile)(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(),
namesAt(manifest.newOid)
]);
return before && after && [...after].filter((name2) => !before.has(name2));
}
//! src/git/bounded-log.ts
var PATIENCE_MS = 600;
async function readWithinLimits(repo, base2, head) {
const range = ["--max-count=".concat((0, import_shared_model_limits.limitOf)("commits") + 1), "".concat(base2, "..").concat(head)];
const finished = new AbortController();
const { signal } = finished;
const logging = (0, import_shared_tasks_timeline.readLog)(repo, ["--diff-merges=off", "--date-order", ...range], { signal });
const countCommits = async () => (0, import_shared_model_limits.enforceLimit)("commits", Number(await repo.git.output(["rev-list", "--count", ...range, "--"])));
const countFilesIfSlow = async () => {
await (0, import_promises.setTimeout)(PATIENCE_MS, void 0, { signal });
await enforceFileLimit(repo, base2, head, signal);
return logging;
};
try {
const [commits] = await Promise.all([Promise.race([logging, countFilesIfSlow()]), countCommits()]);
if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base2, head, signal);
return commits;
} finally {
finished.abort();
}
}
async function enforceFileLimit(repo, base2, head, signal) {
if (await countChanges(repo, base2, head, signal) <= (0, import_shared_model_limits.limitOf)("changedFiles")) return;
const [mergeBase = base2] = await repo.git.lines(["merge-base", base2, head], { signal });
(0, import_shared_model_limits.enforceLimit)("changedFiles", await countChanges(repo, mergeBase, head, signal));
}
function countChanges(repo, from, to, signal) {
const counts = /* @__PURE__ */ new Map();
const entriesOf3 = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
const treeOf = (entry) => entry?.mode === import_shared_minimatch_esm_index_min.MODE.folder ? entry.oid : void 0;
const count = (before, after) => (0, import_shared_model_collections.remember)(counts, [before, after].join(), async () => {
signal.throwIfAborted();
const [old, now] = await Promise.all([entriesOf3(before), entriesOf3(after)]);
let total = 0;
for (const name2 of /* @__PURE__ */ new Set([...old.keys(), ...now.keys()])) {
const [was, is] = [old.get(name2), now.get(name2)];
if (was?.oid === is?.oid) continue;
if (was && !treeOf(was) || is && !treeOf(is)) total++;
if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
if (total > (0, import_shared_model_limits.limitOf)("changedFiles")) break;
}
return total;
});
return count(from, to);
}
//! src/git/merge-tree.ts
var MOST_PAIRS_AT_ONCE = process.platform === "win32" ? 200 : 5e3;
var STAGE = /^(\d{6}) ([0-9a-f]+) ([123])\t([^]+)$/;
async function mergePairs(repo, pairs, attributes) {
if (!pairs[0]) return [];
if (repo.isPartial()) await repo.prefetch(await contestedBlobs(repo, pairs));
const output = await isolatedGit(repo, pairs[0][0], attributes).output(
["merge-tree", "--stdin", "--messages", "--allow-unrelated-histories"],
{ input: pairs.map((pair) => "".concat(pair.join(" "), "\n")).join(""), encoding: "latin1" }
);
const fields = new import_shared_tasks_timeline.Fields(output);
return pairs.map(() => readMerge(fields));
}
async function mergeIntoBase(repo, pair) {
const [base2, head] = pair;
const [{ tree, conflicts, moved }] = await mergePairs(repo, [pair]);
const versions = [];
for (const [staged, version] of conflicts) {
const path6 = realPath(staged, pair);
const source = decoded(moved.get(path6) ?? path6);
const kept = version ? await repo.fileAt(head, source) ?? version : moved.has(path6) && await repo.fileAt(base2, source);
if (kept) versions.push({ ...kept, path: path6 });
}
await repo.prefetch(versions.flatMap(({ mode, oid }) => mode === import_shared_minimatch_esm_index_min.MODE.submodule ? [] : oid));
const edits = [...[...conflicts.keys()].map((path6) => ({ path: path6, mode: import_shared_minimatch_esm_index_min.MODE.absent, oid: "" })), ...versions];
return {
result: await scratchCommit(repo, { tree, parents: pair, message: "What would land", edits }),
conflicts: (0, import_shared_model_collections.unique)([...conflicts.keys()].map((path6) => decoded(realPath(path6, pair)))).sort(import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)
};
}
function readMerge(fields) {
fields.next(/^[01]$/);
const merge = { tree: fields.next(/^[0-9a-f]+$/), conflicts: /* @__PURE__ */ new Map(), moved: /* @__PURE__ */ new Map() };
for (let entry; (entry = fields.next()) !== ""; ) {
const [, mode = "", oid = "", stage, path6 = ""] = STAGE.exec(entry) ?? [];
merge.conflicts.set(path6, stage === "3" ? { mode, oid } : void 0);
}
for (let count; /^\d+$/.test(count = fields.next()); ) {
const [to = "", from = ""] = Array.from({ length: Number(count) }, () => fields.next());
if (fields.next() === "CONFLICT (directory rename suggested)") merge.moved.set(to, from);
fields.next();
}
return merge;
}
function decoded(bytes) {
return Buffer.from(bytes, "latin1").toString();
}
function realPath(path6, commits) {
const [, real = path6, commit = ""] = /^([^]+)~([0-9a-f]{40,64})$/.exec(path6) ?? [];
return commits.includes(commit) ? real : path6;
}
async function mergeBasesOf(repo, pairs) {
const bases = [];
for (let start = 0; start < pairs.length; start += MOST_PAIRS_AT_ONCE) {
const ranges = pairs.slice(start, start + MOST_PAIRS_AT_ONCE).map((pair) => pair.join("..."));
const output = await repo.git.output(["rev-parse", ...ranges, "--"]);
for (const [, own = ""] of output.matchAll(/\w+\n\w+\n((?:\^\w+\n)*)/g)) bases.push(own.match(/\w+/g) ?? []);
}
return bases;
}
async function contestedBlobs(repo, pairs) {
if (!pairs[0]) return [];
const emptyTree = (0, import_node_crypto.createHash)(hashOf(pairs[0][0])).update("tree 0\0").digest("hex");
const bases = (await mergeBasesOf(repo, pairs)).map((found) => found.length > 0 ? found : [emptyTree]);
const comparisons = pairs.flatMap(
(pair, index) => pair.flatMap((side) => (bases[index] ?? []).map((base2) => [base2, side]))
);
const diffs = await (0, import_shared_tasks_timeline.diffPairs)(repo, comparisons);
const contested = bases.flatMap(({ length }) => {
const [ours, theirs] = [diffs.splice(0, length).flat(), diffs.splice(0, length).flat()];
return [...contestedIn(ours, theirs), ...contestedIn(theirs, ours)];
});
const ofBases = bases.flatMap((all) => all.flatMap((one, at) => all.slice(0, at).map((other) => [other, one])));
return (0, import_shared_model_collections.unique)([...contested.flatMap(import_shared_tasks_timeline.blobsOf), ...await contestedBlobs(repo, ofBases)]);
}
function contestedIn(side, other) {
const isAdded = ({ oldMode }) => oldMode === import_shared_minimatch_esm_index_min.MODE.absent;
const isDeleted = ({ newMode }) => newMode === import_shared_minimatch_esm_index_min.MODE.absent;
const elsewhere = new Set(other.map(({ path: path6 }) => path6));
const mayHoldRenames = side.some(isAdded) && side.some(isDeleted);
return side.filter(
(change) => elsewhere.has(change.path) || mayHoldRenames && (isAdded(change) || isDeleted(change))
);
}
//! src/git/merges.ts
async function withMergeWrites(repo, commits) {
const merges = commits.filter(({ parents }) => parents.length > 1);
if (merges.length === 0) return [...commits];
const replays = await replay(repo, merges);
const toMerges = replays.map(({ merge, merged }) => [merged, merge.oid]);
const diffs = await (0, import_shared_tasks_timeline.diffPairs)(repo, toMerges);
const writing = replays.flatMap((one, index) => diffs[index]?.length ? { ...one, diff: diffs[index] } : []);
const lastPairs = writing.map(({ sides }) => [sides.at(-2) ?? "", sides.at(-1) ?? ""]);
const forks = await mergeBasesOf(repo, lastPairs);
const own = new Set(commits.map(({ oid }) => oid));
const settled = new Map(merges.map((merge) => [merge, { writes: [], takenFromBase: [] }]));
for (const [index, one] of writing.entries()) {
const { merge } = one;
const onBase = merge.parents.filter((parent) => !own.has(parent));
const isTaken = async (write) => await (0, import_shared_tasks_timeline.leavesAs)(repo, onBase, write) && (write.newMode === import_shared_minimatch_esm_index_min.MODE.absent || !await (0, import_shared_tasks_timeline.leavesAs)(repo, forks[index] ?? [], write));
const writes = await atRealPaths(repo, one, one.diff);
const taken = new Set(await (0, import_shared_model_collections.filterAsync)(writes, isTaken));
settled.set(merge, { writes: writes.filter((write) => !taken.has(write)), takenFromBase: [...taken] });
}
return commits.map((commit) => settled.has(commit) ? { ...commit, ...settled.get(commit) } : commit);
}
async function replay(repo, merges) {
const replays = merges.map((merge) => ({ merge, merged: merge.parents[0] ?? "", sides: [] }));
for (let next = 1, open = replays; open.length > 0; next++) {
const pairs = open.map(({ merge, merged }) => [merged, merge.parents[next] ?? ""]);
const results = await mergePairs(repo, pairs, "union");
for (const [index, one] of open.entries()) {
one.merged = results[index]?.tree ?? "";
one.sides.push(...pairs[index] ?? []);
}
open = open.filter(({ merge }) => merge.parents.length > next + 1);
const drafts = open.map(({ merged, sides }) => ({ tree: merged, parents: sides.slice(-2), message: "Replay" }));
const partial = await scratchCommits(repo, drafts);
for (const [index, one] of open.entries()) one.merged = partial[index] ?? "";
}
return replays;
}
async function atRealPaths(repo, { merge, sides }, diff) {
const writes = /* @__PURE__ */ new Map();
for (const write of diff) {
const path6 = realPath(write.path, sides);
if (path6 === write.path || !await repo.fileAt(merge.oid, path6)) writes.set(path6, { ...write, path: path6 });
}
return [...writes.values()];
}
//! src/git/stacked.ts
var MOST_TRIED_COMMITS = 500;
var FEW_COMMITS = 20;
var MOST_COMPARED_BYTES = 256 * 1024;
async function withoutLanded(repo, base2, commits) {
const own = new Set(commits.map(({ oid }) => oid));
if (commits.every(({ parents }) => parents.every((parent) => parent === base2 || own.has(parent)))) return commits;
const firstWrites = /* @__PURE__ */ new Map();
const undoing = /* @__PURE__ */ new Set();
for (const write of commits.flatMap(({ writes }) => writes)) {
const first = firstWrites.get(write.path);
if (!first) firstWrites.set(write.path, write);
else if (first.oldMode === write.newMode && first.oldOid === write.newOid) undoing.add(write);
}
const undone = new Set([...undoing].map(({ path: path6 }) => path6));
const sharedWrites = async ({ writes }) => {
const shared = [];
for (const write of writes) {
const { path: path6, oldMode, oldOid } = firstWrites.get(write.path) ?? write;
const isShared = !await (0, import_shared_tasks_timeline.leavesAs)(repo, [base2], { path: path6, newMode: oldMode, newOid: oldOid });
if (!isShared && !undone.has(path6)) return [];
if (isShared && !undoing.has(write)) shared.push(write);
}
return shared;
};
const candidates2 = [];
for (const commit of commits) {
const writes = await sharedWrites(commit);
if (writes.length > 0 && candidates2.push({ ...commit, writes }) === MOST_TRIED_COMMITS) break;
}
const tried = candidates2.length > FEW_COMMITS && !repo.isPartial() ? await withoutNewWork(repo, base2, candidates2) : candidates2;
const landed = await findLandedWrites(repo, base2, tried, new Set(firstWrites.keys()));
return landed.size === 0 ? commits : leaveOut(commits, findLandedCommits(commits, landed, undoing));
}
async function withoutNewWork(repo, base2, commits) {
const pairs = commits.map(({ oid }) => [base2, oid]);
const [past, forks] = await Promise.all([versionsSince(repo, commits[0], base2), mergeBasesOf(repo, pairs)]);
const linesOf2 = async (file) => {
if (!file || !(0, import_shared_minimatch_esm_index_min.isRegularFile)(file.mode) || await repo.blobSize(file.oid) > MOST_COMPARED_BYTES) return void 0;
return (await repo.readBlob(file.oid)).toString("latin1").split("\n");
};
const isNew = async (write, others) => {
if (past.has(versionOf(write))) return false;
const files = await Promise.all(others.map((commit) => repo.fileAt(commit, write.path)));
const [own, ...theirs] = await Promise.all([{ mode: write.newMode, oid: write.newOid }, ...files].map(linesOf2));
if (!own || theirs.includes(void 0)) return false;
const known = new Set(theirs.flat());
return own.some((line) => !known.has(line));
};
const open = /* @__PURE__ */ new Set();
for (const [index, commit] of commits.entries())
for (const write of commit.writes) if (!await isNew(write, [base2, ...forks[index] ?? []])) open.add(commit);
return [...open];
}
async function findLandedWrites(repo, base2, candidates2, written) {
const pairs = candidates2.map(({ oid }) => [base2, oid]);
const [merges, forks] = await Promise.all([mergePairs(repo, pairs), mergeBasesOf(repo, pairs)]);
const toMerged = merges.map(({ tree }) => [base2, tree]);
const diffs = await (0, import_shared_tasks_timeline.diffPairs)(repo, toMerged);
const conflicting = candidates2.find((_, index) => merges[index]?.conflicts.size);
const past = await versionsSince(repo, conflicting, base2);
const landed = [];
for (const [index, { writes }] of candidates2.entries()) {
const conflicts = new Set([...merges[index]?.conflicts.keys() ?? []].map(decoded));
const altered = /* @__PURE__ */ new Set([...conflicts, ...(diffs[index] ?? []).map(({ path: path6 }) => path6)]);
const followsRename = [...altered].some((path6) => !written.has(path6));
const isLanded = async (write) => {
if (await (0, import_shared_tasks_timeline.leavesAs)(repo, forks[index] ?? [], write)) return false;
if (conflicts.has(write.path)) return past.has(versionOf(write));
return !altered.has(write.path) && (!followsRename || await repo.fileAt(base2, write.path) !== void 0);
};
landed.push(await (0, import_shared_model_collections.filterAsync)(writes, isLanded));
}
return new Set(landed.flat());
}
async function versionsSince(repo, commit, base2) {
const landings = commit ? await (0, import_shared_tasks_timeline.readLog)(repo, ["--diff-merges=first-parent", base2, "^".concat(commit.oid)]) : [];
return new Set(landings.flatMap(({ writes }) => writes.map(versionOf)));
}
function versionOf({ path: path6, newMode, newOid }) {
return newMode === import_shared_minimatch_esm_index_min.MODE.absent ? path6 : "".concat(path6, "\0").concat(newMode).concat(newOid);
}
function findLandedCommits(commits, landed, undoing) {
const laters = /* @__PURE__ */ new Map();
const found = /* @__PURE__ */ new Set();
const idle = /* @__PURE__ */ new Set();
for (const { oid, parents, writes } of commits.toReversed()) {
const later = laters.get(oid) ?? { landed: /* @__PURE__ */ new Set(), undone: /* @__PURE__ */ new Set() };
for (const write of writes) if (landed.has(write)) later.landed.add(write.path);
if (later.landed.size === 0) continue;
for (const write of writes) if (undoing.has(write)) later.undone.add(write.path);
const isEmpty = writes.length === 0 && parents.length < 2;
if (!isEmpty && writes.every(({ path: path6 }) => later.landed.has(path6) || later.undone.has(path6)))
(writes.some(({ path: path6 }) => later.landed.has(path6)) ? found : idle).add(oid);
for (const parent of parents) {
const other = laters.get(parent);
if (!other && parents.length === 1) laters.set(parent, later);
else
laters.set(parent, { landed: union2(later.landed, other?.landed), undone: union2(later.undone, other?.undone) });
}
}
const own = new Set(commits.map(({ oid }) => oid));
for (const { oid, parents } of commits) {
const inChange = parents.filter((parent) => own.has(parent));
if (idle.has(oid) && inChange.length > 0 && inChange.every((parent) => found.has(parent))) found.add(oid);
}
return found;
}
function union2(some, others = []) {
return /* @__PURE__ */ new Set([...some, ...others]);
}
function leaveOut(commits, landed) {
const nearest = /* @__PURE__ */ new Map();
const standIns = (parent) => nearest.get(parent)?.length ? nearest.get(parent) ?? [] : [parent];
const kept = [];
for (const commit of commits) {
const { oid, parents } = commit;
nearest.set(oid, landed.has(oid) ? (0, import_shared_model_collections.unique)(parents.flatMap((parent) => nearest.get(parent) ?? [])) : [oid]);
if (!landed.has(oid)) kept.push({ ...commit, parents: (0, import_shared_model_collections.unique)(parents.flatMap(standIns)) });
}
return kept;
}
//! src/git/span.ts
var UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base2, head) {
if (!await (0, import_shared_tasks_timeline.reachBetween)(repo, base2, head))
throw (0, import_shared_model_refusal.refusal)("This shallow clone lacks history between ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(base2), " and ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head), "."), UNSHALLOW_FIX);
const logged = (await readWithinLimits(repo, base2, head)).reverse();
const holdsBase = base2 === head || logged.some(({ parents }) => parents.includes(base2));
const mergeBase = holdsBase ? base2 : await findMergeBase(repo, base2, head);
const { result, conflicts } = holdsBase || logged.length === 0 ? { result: holdsBase ? head : base2, conflicts: [] } : await mergeIntoBase(repo, [base2, head]);
const isLine = holdsBase && logged.every(({ parents }) => parents.length === 1);
const net = (isLine ? sumOf(logged) : void 0) ?? await (0, import_shared_tasks_timeline.diffTrees)(repo, base2, result);
(0, import_shared_model_limits.enforceLimit)("changedFiles", net.length);
const commits = await withoutLanded(repo, base2, await withMergeWrites(repo, logged));
const isStacked = commits.length < logged.length;
const fork = logged[0]?.parents[0] ?? mergeBase;
return { base: base2, head, mergeBase, result, conflicts, isStacked, fork, net, commits };
}
function sumOf(commits) {
if (commits.length === 1) return commits[0]?.writes;
const sum = /* @__PURE__ */ new Map();
for (const { writes } of commits) {
for (const write of writes) {
if (write.path.includes("\uFFFD")) return void 0;
const earlier = sum.get(write.path);
sum.set(write.path, earlier ? { ...write, oldMode: earlier.oldMode, oldOid: earlier.oldOid } : write);
}
}
return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.path, b.path));
}
async function findMergeBase(repo, base2, head) {
const args = ["merge-base", base2, head];
const { status, stdout, stderr } = await repo.git.attempt(args);
if (status === 0) return stdout.trim();
if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
const fix = "Check that the base is the branch that this change started from, or rebase the change onto it.";
throw (0, import_shared_model_refusal.refusal)("".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(base2), " and ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head), " have no merge base: their histories are unrelated."), fix);
}
//! src/sources/mnm/source.ts
var ROOT_FOLDER = ".mnm";
var TASKS_FOLDER = ".mnm/tasks";
var LOG_NAME = "verdict.log";
var PART_NAMES = {
dod: "dod.lock.md",
plan: "plan.json",
anchors: "anchors.json",
manifest: "tests.manifest.json"
};
var USUAL_DOD = "".concat(ROOT_FOLDER, "/").concat(PART_NAMES.dod);
var USUAL_PLACES = "".concat(USUAL_DOD, " or under ").concat(TASKS_FOLDER, "/");
var HOW_TO_START = "Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit";
var TRACE_FILE = /^\.mnm(?:\/tasks\/[^/]+)?\/(?:verdict\.log|budget\.json|lock)$/;
var IN_TASK_FOLDER = /^\.mnm(?:\/tasks\/([^/]+))?\/([^/]+)$/iu;
var PART_BY_NAME = new Map(import_shared_tasks_timeline.PARTS.map((part) => [PART_NAMES[part], part]));
var places = /* @__PURE__ */ new Map();
function placeIn(folder) {
const { dod, plan, anchors, manifest } = PART_NAMES;
const paths = {
dod: "".concat(folder, "/").concat(dod),
plan: "".concat(folder, "/").concat(plan),
anchors: "".concat(folder, "/").concat(anchors),
manifest: "".concat(folder, "/").concat(manifest)
};
return { key: folder, format: "mnm", folder, paths, isSpec: false };
}
var mnmSource = {
folders: [ROOT_FOLDER, "".concat(TASKS_FOLDER, "/*")],
partOf(path6) {
const match2 = IN_TASK_FOLDER.exec(path6);
const part = match2 && PART_BY_NAME.get(match2[2]?.toLowerCase() ?? "");
if (!part) return void 0;
const folder = match2[1] === void 0 ? ROOT_FOLDER : "".concat(TASKS_FOLDER, "/").concat(match2[1]);
return { place: (0, import_shared_model_collections.remember)(places, folder, () => placeIn(folder)), part };
},
kindOf: (path6) => TRACE_FILE.test(path6) ? "trace" : void 0
};
//! src/sources/spec/lanes.ts
var PLANS_FOLDER = ".plans";
var DRAFTS_FOLDER = "".concat(PLANS_FOLDER, "/drafts");
function isUnderPlans(path6) {
return path6.startsWith("".concat(PLANS_FOLDER, "/"));
}
function foldersOf(path6) {
const folders = path6.split("/").slice(0, -1);
return isUnderPlans(path6) ? [PLANS_FOLDER, [PLANS_FOLDER, "*", ...folders.slice(2)].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
const fromLane = (path6) => path6.split("/").slice(2).join("/") || import_node_path5.posix.basename(path6);
return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
const underPlans = changes.filter(({ path: path6 }) => isUnderPlans(path6));
const deleted = (0, import_shared_model_collections.groupBy)(
underPlans.filter(({ newMode }) => newMode === import_shared_minimatch_esm_index_min.MODE.absent),
({ oldMode, oldOid }) => oldMode + oldOid
);
const moved = /* @__PURE__ */ new Set();
for (const addition of underPlans.filter(({ oldMode }) => oldMode === import_shared_minimatch_esm_index_min.MODE.absent)) {
const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
if (deletion) moved.add(deletion).add(addition);
}
return moved;
}
//! src/sources/spec/source.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
if ((spec ?? dod ?? plan) === void 0) return void 0;
const folderOf = (path6 = "") => mnmSource.partOf(path6)?.place.folder;
const named = task !== void 0 && await exists("".concat(TASKS_FOLDER, "/").concat(task)) ? "".concat(TASKS_FOLDER, "/").concat(task) : void 0;
const usual = placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ROOT_FOLDER);
const paths = { ...usual.paths, dod: spec ?? dod ?? usual.paths.dod, plan: plan ?? usual.paths.plan };
const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
return { ...usual, key: paths.dod, paths: isTaken ? { dod: spec, plan } : paths, isSpec: spec !== void 0 };
}
function specSource(place) {
const files = import_shared_tasks_timeline.PARTS.flatMap((part) => {
const path6 = place.paths[part];
return path6 === void 0 ? [] : { part, path: path6, key: (0, import_shared_minimatch_esm_index_min.caseKey)(path6) };
});
return {
folders: files.flatMap(({ path: path6 }) => foldersOf(path6)),
partOf(path6) {
const key = (0, import_shared_minimatch_esm_index_min.caseKey)(path6);
const file = files.find((own) => own.key === key || isSameInAnyLane(own.path, path6));
return file && { place, part: file.part };
}
};
}
//! src/sources/layout.ts
var Layout = class {
/** `relocated` is the place that the user named, which comes before the usual ones. */
constructor(policy, relocated, frameworks = []) {
this.policy = policy;
this.relocated = relocated;
this.frameworks = frameworks;
this.#sources = [...relocated ? [specSource(relocated)] : [], mnmSource];
}
policy;
relocated;
frameworks;
#sources;
get folders() {
return (0, import_shared_model_collections.unique)(this.#sources.flatMap((source) => source.folders));
}
partOf(path6) {
const found = this.#find(path6);
return found && twinOf(path6, found) === void 0 ? found : void 0;
}
/** The contract's file that this path would overwrite on macOS and Windows. */
twinOf(path6) {
const found = this.#find(path6);
return found && twinOf(path6, found);
}
kindOf(path6) {
const part = this.#find(path6)?.part;
if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
if (isUnderPlans(path6)) return "planning";
for (const source of this.#sources) {
const kind = source.kindOf?.(path6);
if (kind) return kind;
}
for (const framework of this.frameworks)
if (framework.isBookkeeping(path6) || framework.documentOf(path6)) return "bookkeeping";
return this.policy.tests.matches(path6) ? "test" : "product";
}
/** The changes of one diff, each with its kind. */
classify(changes) {
const moved = movesBetweenLanes(changes);
return changes.map((change) => {
const { path: path6, oldMode, newMode, oldOid, newOid } = change;
return { path: path6, oldMode, newMode, oldOid, newOid, kind: moved.has(change) ? "trace" : this.kindOf(path6) };
});
}
/** A pattern for all Markdown must not let a DoD be merged unchecked. */
isExempt(path6) {
return this.policy.exempt.paths.matches(path6) && this.#find(path6) === void 0;
}
#find(path6) {
for (const source of this.#sources) {
const found = source.partOf(path6);
if (found) return found;
}
return void 0;
}
};
function twinOf(path6, { place, part }) {
const own = place.paths[part] ?? path6;
return own !== path6 && own.normalize() !== path6.normalize() && (0, import_shared_minimatch_esm_index_min.caseKey)(own) === (0, import_shared_minimatch_esm_index_min.caseKey)(path6) ? own : void 0;
}
//! src/git/mainline.ts
var Mainline = class {
constructor(repo) {
this.repo = repo;
}
repo;
#landings = /* @__PURE__ */ new Map();
/**
* The landings from `from` back to where each of the files, as `from` has them, was written. Newest first, and at
* least `least` of them. They end sooner at the first commit, or where a shallow clone does. `meanwhile` is work
* for the time in which git reads them.
*/
async backTo(from, files, least, meanwhile) {
const { count, end } = await this.#distanceTo(from, files, least);
const landings = [];
for (let oid = from; oid !== void 0 && landings.length < count; ) {
const known = this.#landings.get(oid);
if (!known?.merged) return [...landings, ...await this.#read(oid, count - landings.length, end, meanwhile)];
landings.push(known);
oid = known.parent;
}
return landings;
}
/** How many landings up to `tip` the commit does not hold. */
async countSince(commit, tip) {
if (commit === tip) return 0;
return Number(await this.repo.git.output(["rev-list", "--count", "--first-parent", tip, "^".concat(commit), "--"]));
}
/** Doubles the distance until every file has been seen in another version, which needs no new git process. */
async #distanceTo(from, files, least) {
let count = Math.max(1, least);
let end = await this.repo.findCommit("".concat(from, "~").concat(count));
for (const file of files) {
while (end !== void 0 && (0, import_shared_minimatch_esm_index_min.isSameVersion)(await this.repo.entryAt(end, file.path), file)) {
end = await this.repo.findCommit("".concat(end, "~").concat(count));
count *= 2;
}
}
return { count, end };
}
async #read(from, count, end, meanwhile) {
const { repo } = this;
const shallow = repo.shallowCommits();
if (shallow.has(from)) return [];
const input = [from, ...[...shallow].map((oid) => "^".concat(oid)), ""].join("\n");
const mayMerge = count > 1 || await repo.findCommit("".concat(from, "^2")) !== void 0;
const [commits, all] = await Promise.all([
(0, import_shared_tasks_timeline.readLog)(repo, ["--first-parent", "--diff-merges=first-parent", "--max-count=".concat(count), "--stdin"], { input }),
mayMerge ? (0, import_shared_tasks_timeline.describeCommits)(repo, end === void 0 ? [from] : [from, "^".concat(end)]) : [],
(0, import_promises2.setImmediate)().then(meanwhile)
]);
const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
unclaimed.delete(oid);
const merged = claimAncestors(others, unclaimed);
const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
const trailers = merged.flatMap((commit) => commit.trailers === "" ? [] : { trailers: commit.trailers });
return { oid, parent, subject, message, changes: writes, merged: isWhole ? trailers : void 0 };
});
for (const landing of landings) this.#landings.set(landing.oid, landing);
return landings.reverse();
}
};
function claimAncestors(tips, unclaimed) {
const claimed = [];
const queue = [...tips];
for (const oid of queue) {
const commit = unclaimed.get(oid);
if (!commit) continue;
unclaimed.delete(oid);
claimed.push(commit);
queue.push(...commit.parents);
}
return claimed;
}
//! src/sources/contract-reader.ts
//! src/model/dod.ts
var TIERS = ["T", "L", "M", "H", "C"];
//! src/model/parse/yaml.ts
var QUOTING_FIX = 'Quote values that start with * or ! or hold brackets, as in ["**/*.md", "bot[bot]"].';
var FIXES = {
DUPLICATE_KEY: "Keep one of the two.",
TAB_AS_INDENT: "Indent with spaces.",
MULTIPLE_DOCS: 'Remove the "---" line.'
};
function parseYaml(written, { path: path6, rule, firstLine = 1 }) {
const text2 = written.replace(/\r\n?/g, "\n");
(0, import_shared_model_limits.enforceLimit)("policyBytes", text2.length, { path: path6 });
refuseDeepNesting(text2, path6);
const lineCounter = new import_shared_yaml_browser_parse_parser.LineCounter();
const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
const document = (0, import_shared_yaml_browser_parse_parser.parseDocument)(text2, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
const [fault] = [...document.errors, ...document.warnings];
if (fault) {
const line = text2.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
const fix = FIXES[fault.code] ?? cureFor(line);
throw new import_shared_model_refusal.Refusal(rule, "Not valid YAML: ".concat(fault.message, "."), fix, { path: path6, line: lineAt(fault.pos[0]) });
}
let value;
try {
value = document.toJS({ maxAliasCount: (0, import_shared_model_limits.limitOf)("yamlAliases") });
} catch (error2) {
const cause = (0, import_shared_model_refusal.messageOf)(error2);
if (cause.includes("Excessive alias count")) throw (0, import_shared_model_limits.limitExceeded)("yamlAliases", { path: path6 });
const line = lineAt(Math.max(0, text2.indexOf("*".concat(cause.slice(cause.lastIndexOf(" ") + 1)))));
throw new import_shared_model_refusal.Refusal(rule, "Not valid YAML: ".concat(cause, "."), QUOTING_FIX, { path: path6, line });
}
return { value, lineOf: (keys) => lineAt(offsetOf(document.contents, keys)) };
}
function cureFor(line) {
if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
if (line.includes("\xA0")) return "Replace the non-breaking space with an ordinary one.";
if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
return "Check the indentation and the brackets. ".concat(QUOTING_FIX);
}
function refuseDeepNesting(text2, path6) {
const parser2 = new import_shared_yaml_browser_parse_parser.Parser();
for (const lexeme of new import_shared_yaml_browser_parse_parser.Lexer().lex(text2)) {
Array.from(parser2.next(lexeme));
(0, import_shared_model_limits.enforceLimit)("nesting", parser2.stack.filter(import_shared_yaml_browser_parse_parser.cst_exports.isCollection).length, { path: path6 });
}
}
function offsetOf(root, keys) {
let node = root;
let offset = 0;
for (const key of keys) {
const pair = (0, import_shared_yaml_browser_parse_parser.isMap)(node) ? node.items.find((item) => (0, import_shared_yaml_browser_parse_parser.isScalar)(item.key) && String(item.key.value) === key) : null;
node = (0, import_shared_yaml_browser_parse_parser.isSeq)(node) ? node.items[Number(key)] : pair?.value;
const marker = pair?.key ?? node;
if ((0, import_shared_yaml_browser_parse_parser.isNode)(marker) && marker.range) offset = marker.range[0];
}
return offset;
}
//! src/sources/dod/inline.ts
var INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
function normalise(text2) {
return text2.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(new RegExp("^#{2,6}(?=\\p{L})", "gmu"), "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level2, title) => "".concat("#".repeat(+level2), " ").concat(title)).replace(/^([ \t]{0,40})[•◦▪●]\uFE0F?[ \t]?/gm, "$1- ");
}
function tidy(text2) {
return text2.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
function lineBreaksOf(text2) {
return text2.replace(/[^\n]+/g, "");
}
var FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function splitFrontMatter(text2) {
const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text2) ?? [];
const startsWithKey = /^["'{]?[\w -]{1,80}["']? ?:/.test(
inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? ""
);
if (!startsWithKey || /^## /m.test(inner) && /^- /m.test(inner)) return { frontMatter: "", body: text2 };
return { frontMatter: lineBreaksOf(opening).slice(1) + inner, body: lineBreaksOf(whole) + text2.slice(whole.length) };
}
var CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
var CODE_OR_COMMENT = new RegExp("".concat(CODE_SPAN.source, "|<!(?=--)([^]*?)(-->|$)"), "g");
function maskCode(text2) {
return text2.includes("`") ? text2.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text2;
}
function withoutComments(text2) {
if (!text2.includes("<!--")) return text2;
return text2.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => close ? lineBreaksOf(found) : found);
}
function commentsIn(line) {
const found = line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : [];
return found.flatMap(([, , comment2]) => comment2?.slice(2) ?? []).join(";");
}
function splitOutsideCode(text2, separator, isWanted) {
const parts = [];
let from = 0;
for (const match2 of maskCode(text2).matchAll(separator)) {
if (isWanted?.(match2) === false) continue;
parts.push(text2.slice(from, match2.index).trim());
from = match2.index + match2[0].length;
}
return [...parts, text2.slice(from).trim()];
}
function unwrapped(text2) {
return text2.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text2) {
return text2.replace(/^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}☐✓✗]\uFE0F? {0,2}){0,3}/u, "");
}
function plainWords(text2) {
return text2.normalize("NFC").toLowerCase().replace(/n['’]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}
var LONGEST_NAME2 = 200;
function labelOf(line) {
if (!/[:：]|\*\*|__/.test(line)) return void 0;
const text2 = withoutMarker(line);
const start = maskCode(text2.slice(0, LONGEST_NAME2));
const bold = /^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:：]| {1,2}[—–-] |$|(?<=[:：]..))/.exec(start);
const end = (bold ?? /^[^:：]+(?::[*_]{0,2}(?= |$)|:(?=`)|：)/.exec(start))?.[0].length;
if (end === void 0) return void 0;
const name2 = text2.slice(0, end).replace(/\*\*|[:：—–-][*_ ]{0,2}$/g, "");
const rest = text2.slice(end).trim();
return { name: name2.includes("`") ? name2.trim() : unwrapped(name2.replace(/[:：]$/, "")), rest };
}
function fieldIn(line, name2) {
return splitOutsideCode(line, / [|·] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
return label && plainWords(label.name) === name2 ? label.rest : [];
});
}
//! src/sources/dod/faults.ts
var QUOTE_LENGTH = 80;
var FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path: path6, line }) {
return new import_shared_model_refusal.Refusal("contract-malformed", cause, cure, { path: path6, line });
}
function quoted3(text2) {
return '"'.concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2.replaceAll("\n", " "), QUOTE_LENGTH), '"');
}
function unfilled(placeholder, location, cure = FILL_IN) {
return malformed("The placeholder ".concat(quoted3(placeholder), " is not filled in."), cure, location);
}
var HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
var ANGLE_BRACKETS = new RegExp("(?<![\\p{L}\\p{N}_/\\\\<])<(?:\\p{L}|\\.{3}|\u2026)[^<>]{0,1000}(?<![ =-])>", "gu");
function leadingPlaceholder(text2) {
const start = unwrapped(text2.slice(0, 400));
if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [—–(-])/i.test(start)) return start;
if (new RegExp("^\\[\\p{L}[^\\][]* [^\\][]*\\]$", "u").test(start)) return start;
if (!new RegExp("^<(?:\\p{L}|\\.{3}|\u2026)", "u").test(start) || HTML_TAG.test(start)) return void 0;
return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}
function isPlaceholder(text2) {
const placeholder = text2.startsWith("`") ? void 0 : leadingPlaceholder(text2);
return placeholder !== void 0 && unwrapped(text2).length <= placeholder.length + 1;
}
var mdurl_exports={};(0,import_shared_helpers.__export)(mdurl_exports,{decode:()=>decode_default,encode:()=>encode_default,format:()=>format,parse:()=>parse_default});
var decodeCache={};function getDecodeCache(a){let n=decodeCache[a];if(n)return n;n=decodeCache[a]=[];for(let r=0;r<128;r++){const e=String.fromCharCode(r);n.push(e)}for(let r=0;r<a.length;r++){const e=a.charCodeAt(r);n[e]="%"+("0"+e.toString(16).toUpperCase()).slice(-2)}return n}function decode(a,n){typeof n!="string"&&(n=decode.defaultChars);const r=getDecodeCache(n);return a.replace(/(%[a-f0-9]{2})+/gi,function(e){let c="";for(let t=0,u=e.length;t<u;t+=3){const o=parseInt(e.slice(t+1,t+3),16);if(o<128){c+=r[o];continue}if((o&224)===192&&t+3<u){const i=parseInt(e.slice(t+4,t+6),16);if((i&192)===128){const s=o<<6&1984|i&63;s<128?c+="\uFFFD\uFFFD":c+=String.fromCharCode(s),t+=3;continue}}if((o&240)===224&&t+6<u){const i=parseInt(e.slice(t+4,t+6),16),s=parseInt(e.slice(t+7,t+9),16);if((i&192)===128&&(s&192)===128){const F=o<<12&61440|i<<6&4032|s&63;F<2048||F>=55296&&F<=57343?c+="\uFFFD\uFFFD\uFFFD":c+=String.fromCharCode(F),t+=6;continue}}if((o&248)===240&&t+9<u){const i=parseInt(e.slice(t+4,t+6),16),s=parseInt(e.slice(t+7,t+9),16),F=parseInt(e.slice(t+10,t+12),16);if((i&192)===128&&(s&192)===128&&(F&192)===128){let f=o<<18&1835008|i<<12&258048|s<<6&4032|F&63;f<65536||f>1114111?c+="\uFFFD\uFFFD\uFFFD\uFFFD":(f-=65536,c+=String.fromCharCode(55296+(f>>10),56320+(f&1023))),t+=9;continue}}c+="\uFFFD"}return c})}decode.defaultChars=";/?:@&=+$,#",decode.componentChars="";var decode_default=decode;
var encodeCache={};function getEncodeCache(o){let n=encodeCache[o];if(n)return n;n=encodeCache[o]=[];for(let e=0;e<128;e++){const i=String.fromCharCode(e);/^[0-9a-z]$/i.test(i)?n.push(i):n.push("%"+("0"+e.toString(16).toUpperCase()).slice(-2))}for(let e=0;e<o.length;e++)n[o.charCodeAt(e)]=o[e];return n}function encode(o,n,e){typeof n!="string"&&(e=n,n=encode.defaultChars),typeof e>"u"&&(e=!0);const i=getEncodeCache(n);let c="";for(let t=0,r=o.length;t<r;t++){const f=o.charCodeAt(t);if(e&&f===37&&t+2<r&&/^[0-9a-f]{2}$/i.test(o.slice(t+1,t+3))){c+=o.slice(t,t+3),t+=2;continue}if(f<128){c+=i[f];continue}if(f>=55296&&f<=57343){if(f>=55296&&f<=56319&&t+1<r){const a=o.charCodeAt(t+1);if(a>=56320&&a<=57343){c+=encodeURIComponent(o[t]+o[t+1]),t++;continue}}c+="%EF%BF%BD";continue}c+=encodeURIComponent(o[t])}return c}encode.defaultChars=";/?:@&=+$,-_.!~*'()#",encode.componentChars="-_.!~*'()";var encode_default=encode;
function format(t){let e="";return e+=t.protocol||"",e+=t.slashes?"//":"",e+=t.auth?t.auth+"@":"",t.hostname&&t.hostname.indexOf(":")!==-1?e+="["+t.hostname+"]":e+=t.hostname||"",e+=t.port?":"+t.port:"",e+=t.pathname||"",e+=t.search||"",e+=t.hash||"",e}
function Url(){this.protocol=null,this.slashes=null,this.auth=null,this.port=null,this.hostname=null,this.hash=null,this.search=null,this.pathname=null}var protocolPattern=/^([a-z0-9.+-]+:)/i,portPattern=/:[0-9]*$/,simplePathPattern=/^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/,delims=["<",">",'"',"`"," ","\r",`
`,"	"],unwise=["{","}","|","\\","^","`"].concat(delims),autoEscape=["'"].concat(unwise),nonHostChars=["%","/","?",";","#"].concat(autoEscape),hostEndingChars=["/","?","#"],hostnameMaxLen=255,hostnamePartPattern=/^[+a-z0-9A-Z_-]{0,63}$/,hostnamePartStart=/^([+a-z0-9A-Z_-]{0,63})(.*)$/,hostlessProtocol={javascript:!0,"javascript:":!0},slashedProtocol={http:!0,https:!0,ftp:!0,gopher:!0,file:!0,"http:":!0,"https:":!0,"ftp:":!0,"gopher:":!0,"file:":!0};function urlParse(e,a){if(e&&e instanceof Url)return e;const l=new Url;return l.parse(e,a),l}Url.prototype.parse=function(e,a){let l,n,p,t=e;if(t=t.trim(),!a&&e.split("#").length===1){const s=simplePathPattern.exec(t);if(s)return this.pathname=s[1],s[2]&&(this.search=s[2]),this}let i=protocolPattern.exec(t);if(i&&(i=i[0],l=i.toLowerCase(),this.protocol=i,t=t.substr(i.length)),(a||i||t.match(/^\/\/[^@\/]+@[^@\/]+/))&&(p=t.substr(0,2)==="//",p&&!(i&&hostlessProtocol[i])&&(t=t.substr(2),this.slashes=!0)),!hostlessProtocol[i]&&(p||i&&!slashedProtocol[i])){let s=-1;for(let h=0;h<hostEndingChars.length;h++)n=t.indexOf(hostEndingChars[h]),n!==-1&&(s===-1||n<s)&&(s=n);let P,c;s===-1?c=t.lastIndexOf("@"):c=t.lastIndexOf("@",s),c!==-1&&(P=t.slice(0,c),t=t.slice(c+1),this.auth=P),s=-1;for(let h=0;h<nonHostChars.length;h++)n=t.indexOf(nonHostChars[h]),n!==-1&&(s===-1||n<s)&&(s=n);s===-1&&(s=t.length),t[s-1]===":"&&s--;const b=t.slice(0,s);t=t.slice(s),this.parseHost(b),this.hostname=this.hostname||"";const x=this.hostname[0]==="["&&this.hostname[this.hostname.length-1]==="]";if(!x){const h=this.hostname.split(/\./);for(let f=0,O=h.length;f<O;f++){const o=h[f];if(o&&!o.match(hostnamePartPattern)){let g="";for(let r=0,u=o.length;r<u;r++)o.charCodeAt(r)>127?g+="x":g+=o[r];if(!g.match(hostnamePartPattern)){const r=h.slice(0,f),u=h.slice(f+1),d=o.match(hostnamePartStart);d&&(r.push(d[1]),u.unshift(d[2])),u.length&&(t=u.join(".")+t),this.hostname=r.join(".");break}}}}this.hostname.length>hostnameMaxLen&&(this.hostname=""),x&&(this.hostname=this.hostname.substr(1,this.hostname.length-2))}const m=t.indexOf("#");m!==-1&&(this.hash=t.substr(m),t=t.slice(0,m));const v=t.indexOf("?");return v!==-1&&(this.search=t.substr(v),t=t.slice(0,v)),t&&(this.pathname=t),slashedProtocol[l]&&this.hostname&&!this.pathname&&(this.pathname=""),this},Url.prototype.parseHost=function(e){let a=portPattern.exec(e);a&&(a=a[0],a!==":"&&(this.port=a.substr(1)),e=e.substr(0,e.length-a.length)),e&&(this.hostname=e)};var parse_default=urlParse;
var build_exports={};(0,import_shared_helpers.__export)(build_exports,{Any:()=>Any,Cc:()=>Cc,Cf:()=>Cf,P:()=>P,S:()=>S,Z:()=>Z});var Any=/[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,Cc=/[\0-\x1F\x7F-\x9F]/,Cf=/[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/,P=/[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/,S=/[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/,Z=/[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;
var c1=[8364,0,8218,402,8222,8230,8224,8225,710,8240,352,8249,338,0,381,0,0,8216,8217,8220,8221,8226,8211,8212,732,8482,353,8250,339,0,382,376];function isInvalidCodePoint(r){return r===0||r>=55296&&r<=57343||r>1114111}function replaceCodePoint(r){return isInvalidCodePoint(r)?65533:r>=128&&r<=159&&c1[r-128]||r}function codePointToString(r){return r-1>>>0<127||r-160>>>0<55136?String.fromCharCode(r):String.fromCodePoint(replaceCodePoint(r))}
var BASE91_INVERSE=(()=>{const t=new Uint8Array(127);let I=0;for(let l=33;l<=126;l++)l!==34&&l!==36&&l!==92&&(t[l]=I++);return t})();function decodeTrieDict(t,I,l,A,g,a){const _=t.length,B=a*90;let o=0;const D=()=>{const e=BASE91_INVERSE[t.charCodeAt(o++)];return e<a?e:e*91-B+BASE91_INVERSE[t.charCodeAt(o++)]},x=l-A,b=l+g,c=new Int32Array(b);c.fill(-1,A,a),c.fill(-1,a+x,b);const E=new Int32Array(b),w=new Int32Array(b);function N(e,s){let r=0,n=s;const h=s+e;for(;n<h;){const d=BASE91_INVERSE[t.charCodeAt(o++)];if(d<89)r+=d,c[n++]=r;else if(d===89){let f=BASE91_INVERSE[t.charCodeAt(o++)]+2;for(;f--;)c[n++]=++r}else{const f=BASE91_INVERSE[t.charCodeAt(o++)];r+=89+(f<90?f*91+BASE91_INVERSE[t.charCodeAt(o++)]:BASE91_INVERSE[t.charCodeAt(o++)]*8281+BASE91_INVERSE[t.charCodeAt(o++)]*91+BASE91_INVERSE[t.charCodeAt(o++)]),c[n++]=r}}}N(A,0),N(x,a);const v=new Int32Array(g*2);let L=0,y=0;function R(e,s){for(let r=0;r<e;r++){const n=s+r,h=D(),d=D();v[y*2]=h,v[y*2+1]=d,y+=1,E[n]=L;const f=(c[h]<0?w[h]:1)+(c[d]<0?w[d]:1);w[n]=f,L+=f}}R(g-a+A,a+x),R(a-A,A);const C=new Uint16Array(L);let T=0;for(let e=0;e<y;e++)for(let s=0;s<2;s++){const r=v[e*2+s],n=c[r];if(n<0){let h=E[r];const d=h+w[r];for(;h<d;)C[T++]=C[h++]}else C[T++]=n}const U=new Uint16Array(I);let V=0;for(;o<_;){let e=BASE91_INVERSE[t.charCodeAt(o++)];e>=a&&(e=e*91-B+BASE91_INVERSE[t.charCodeAt(o++)]);const s=c[e];if(s<0){let r=E[e];const n=r+w[e];for(;r<n;)U[V++]=C[r++]}else U[V++]=s}return U}
var htmlDecodeTree=decodeTrieDict("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P",13494,2713,49,25,61);
var BinTrieFlags;(function(A){A[A.VALUE_LENGTH=49152]="VALUE_LENGTH",A[A.FLAG13=8192]="FLAG13",A[A.BRANCH_LENGTH=8064]="BRANCH_LENGTH",A[A.JUMP_TABLE=127]="JUMP_TABLE",A[A.VALUE_MASK=8191]="VALUE_MASK"})(BinTrieFlags||(BinTrieFlags={}));
var CharCodes;(function(r){r[r.AMP=38]="AMP",r[r.NUM=35]="NUM",r[r.SEMI=59]="SEMI",r[r.EQUALS=61]="EQUALS",r[r.ZERO=48]="ZERO",r[r.NINE=57]="NINE",r[r.LOWER_A=97]="LOWER_A",r[r.LOWER_X=120]="LOWER_X"})(CharCodes||(CharCodes={}));var TO_LOWER_BIT=32,CONSUMED_SHIFT=21,CODE_POINT_MASK=2097151,CONSUMED_OVERFLOW=2047,longNumericConsumed=0;function unpackConsumed(r){const c=r>>>CONSUMED_SHIFT;return c===CONSUMED_OVERFLOW?longNumericConsumed:c}function isNumber(r){return r-CharCodes.ZERO>>>0<=9}function isHexadecimalCharacter(r){return(r|TO_LOWER_BIT)-CharCodes.LOWER_A>>>0<=5}function isAlpha(r){return(r|TO_LOWER_BIT)-CharCodes.LOWER_A>>>0<=25}function isEntityInAttributeInvalidEnd(r){return r===CharCodes.EQUALS||isAlpha(r)||isNumber(r)}var EntityDecoderState;(function(r){r[r.EntityStart=0]="EntityStart",r[r.NumericStart=1]="NumericStart",r[r.NumericDecimal=2]="NumericDecimal",r[r.NumericHex=3]="NumericHex",r[r.NamedEntity=4]="NamedEntity"})(EntityDecoderState||(EntityDecoderState={}));var DecodingMode;(function(r){r[r.Legacy=0]="Legacy",r[r.Strict=1]="Strict",r[r.Attribute=2]="Attribute"})(DecodingMode||(DecodingMode={}));function determineBranch(r,c,f,t){const e=(c&BinTrieFlags.BRANCH_LENGTH)>>7,u=c&BinTrieFlags.JUMP_TABLE;if(u){if(e===0)return t===u?f:-1;const L=t-u;if(L>>>0>=e)return-1;const _=r[f+L];return _===0?-1:f+e+_-1&65535}if(e===0)return-1;const A=e+1>>1,o=f+A+e;for(let L=0;L<e;L++){const g=r[f+(L>>1)]>>((L&1)<<3)&255;if(g===t){const l=f+A+L;return o+r[l]&65535}if(g>t)return-1}return-1}function readTrieValue(r,c,f){return f===1?String.fromCharCode(r[c]&BinTrieFlags.VALUE_MASK):f===2?String.fromCharCode(r[c+1]):String.fromCharCode(r[c+1],r[c+2])}function parseNumericEntity(r,c,f){let t=c+1,e=0,u=t;if(t<f&&(r.charCodeAt(t)|TO_LOWER_BIT)===CharCodes.LOWER_X)for(t+=1,u=t;t<f;){const o=r.charCodeAt(t);if(isNumber(o))e=e*16+(o-CharCodes.ZERO);else if(isHexadecimalCharacter(o))e=e*16+((o|TO_LOWER_BIT)-CharCodes.LOWER_A+10);else break;t+=1}else for(;t<f;){const o=r.charCodeAt(t)-CharCodes.ZERO;if(o>>>0>9)break;e=e*10+o,t+=1}if(t===u)return 0;t<f&&r.charCodeAt(t)===CharCodes.SEMI&&(t+=1),e>1114111&&(e=1114112);let A=t-c;return A>=CONSUMED_OVERFLOW&&(longNumericConsumed=A,A=CONSUMED_OVERFLOW),A<<CONSUMED_SHIFT|e}function decodeWithTrie(r,c,f){const t=htmlDecodeTree;let e=r.indexOf("&");if(e<0)return r;const u=r.length;let A=0,o="";const L=t[0],_=L&BinTrieFlags.JUMP_TABLE,g=(L&BinTrieFlags.BRANCH_LENGTH)>>7;do{const l=e+1,h=r.charCodeAt(l);let a,T;if(h===CharCodes.NUM){const O=parseNumericEntity(r,l,u);a=unpackConsumed(O),c&&a>0&&r.charCodeAt(l+a-1)!==CharCodes.SEMI&&(a=0),T=a===0?"":codePointToString(O&CODE_POINT_MASK)}else if(isAlpha(h)){a=0,T="";const O=h-_;let i;if(O>>>0<g){const E=t[1+O];i=E===0?-1:g+E&65535}else i=-1;let k=0,b=0,s=i<0?0:t[i],n=l+1;r:for(;n<u;){for(;(s&(BinTrieFlags.VALUE_LENGTH|BinTrieFlags.FLAG13))===0&&(s&BinTrieFlags.JUMP_TABLE)!==0;){const F=s&BinTrieFlags.JUMP_TABLE,N=(s&BinTrieFlags.BRANCH_LENGTH)>>7;if(N===0){if(r.charCodeAt(n)!==F)break r;i+=1}else{const B=r.charCodeAt(n)-F;if(B>>>0>=N)break r;const m=t[i+1+B];if(m===0)break r;i=i+N+m&65535}if(s=t[i],n+=1,n>=u)break r}if((s&(BinTrieFlags.VALUE_LENGTH|BinTrieFlags.FLAG13))===BinTrieFlags.FLAG13){const F=(s&BinTrieFlags.BRANCH_LENGTH)>>7;if(r.charCodeAt(n)!==(s&BinTrieFlags.JUMP_TABLE))break;n+=1;const N=F-1;let B=i+1,m=0;for(;m+1<N;m+=2){const R=t[B];if(r.charCodeAt(n)!==(R&255)||(n+=1,r.charCodeAt(n)!==(R>>8&255)))break r;n+=1,B+=1}if(m<N){if(r.charCodeAt(n)!==(t[B]&255))break;n+=1}i+=1+(F>>1),s=t[i];continue}const E=s>>>14,S=r.charCodeAt(n);if(E!==0){if(S===CharCodes.SEMI){a=n-l+1,T=E===1?String.fromCharCode(s&BinTrieFlags.VALUE_MASK):readTrieValue(t,i,E);break}if(!c&&(s&BinTrieFlags.FLAG13)===0&&(a=n-l,k=i,b=E),E===1)break}const M=determineBranch(t,s,i+(E||1),S);if(M<0)break;i=M,s=t[i],n+=1}if(T===""){const E=s>>>14;E!==0&&!c&&(s&BinTrieFlags.FLAG13)===0&&(a=n-l,k=i,b=E),a>0&&(T=readTrieValue(t,k,b))}}else a=0,T="";a===0||f&&h!==CharCodes.NUM&&r.charCodeAt(l+a-1)!==CharCodes.SEMI&&l+a<u&&isEntityInAttributeInvalidEnd(r.charCodeAt(l+a))?e=l:(A<e&&(o+=r.slice(A,e)),o+=T,e=A=l+a),r.charCodeAt(e)!==CharCodes.AMP&&(e=r.indexOf("&",e))}while(e>=0);return o+r.slice(A)}function decodeHTMLStrict(r){return decodeWithTrie(r,!0,!1)}
var EntityLevel;(function(t){t[t.XML=0]="XML",t[t.HTML=1]="HTML"})(EntityLevel||(EntityLevel={}));var EncodingMode;(function(t){t[t.UTF8=0]="UTF8",t[t.ASCII=1]="ASCII",t[t.Extensive=2]="Extensive",t[t.Attribute=3]="Attribute",t[t.Text=4]="Text"})(EncodingMode||(EncodingMode={}));
var REBuilder=class{src_Any=Any.source;src_Cc=Cc.source;src_Z=Z.source;src_P=P.source;src_ZPCc=[this.src_Z,this.src_P,this.src_Cc].join("|");src_ZCc=[this.src_Z,this.src_Cc].join("|");cache={};opts={maxLength:1e4,urlAuth:!1,schema_names:[]};constructor(t={}){this.opts={...this.opts,...t}}set(t={}){return this.opts={...this.opts,...t},this.cache={},this}escapeRE(t){return t.replace(/[.?*+^$[\]\\(){}|-]/g,"\\$&")}nestedPairRE(t,e,s=4){const c=this.escapeRE(t),a=this.escapeRE(e),h="(?:(?!".concat(this.src_ZCc,"|").concat(c,"|").concat(a,").)");let i="".concat(c).concat(h,"{0,1000}").concat(a);for(let _=2;_<=s;_++)i="".concat(c,"(?:").concat(h,"|").concat(i,"){0,1000}").concat(a);return i}get_text_separators(){return this.cache.text_separators??=/[><\uff5c]/}get_pseudo_letter(){return this.cache.src_pseudo_letter??=new RegExp("(?:(?!".concat(this.get_text_separators().source,"|").concat(this.src_ZPCc,")").concat(this.src_Any,")"))}get_ipv4_addr(){return this.cache.src_ip4??=new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])")}get_ipv6_addr(){const t="[0-9A-Fa-f]{1,4}",e="(?:(?:".concat(t,":").concat(t,")|").concat(this.get_ipv4_addr().source,")");return this.cache.src_ip6_addr??=new RegExp("(?:(?:".concat(t,":){6}").concat(e,"|::(?:").concat(t,":){5}").concat(e,"|(?:").concat(t,")?::(?:").concat(t,":){4}").concat(e,"|(?:(?:").concat(t,":){0,1}").concat(t,")?::(?:").concat(t,":){3}").concat(e,"|(?:(?:").concat(t,":){0,2}").concat(t,")?::(?:").concat(t,":){2}").concat(e,"|(?:(?:").concat(t,":){0,3}").concat(t,")?::").concat(t,":").concat(e,"|(?:(?:").concat(t,":){0,4}").concat(t,")?::").concat(e,"|(?:(?:").concat(t,":){0,5}").concat(t,")?::").concat(t,"|(?:(?:").concat(t,":){0,6}").concat(t,")?::)"))}get_ipv6_url_host(){return this.cache.src_ip6_host??=new RegExp("\\[".concat(this.get_ipv6_addr().source,"\\]"))}get_ipv6_mail_host(){return this.cache.src_ipv6_mail_host??=new RegExp("\\[IPv6:".concat(this.get_ipv6_addr().source,"\\]"))}get_auth(){return this.cache.src_auth??=new RegExp("(?:(?:(?!".concat(this.src_ZCc,"|[@/\\[\\]()]).){1,50}@)?"))}get_port(){return this.cache.src_port??=new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?")}get_host_terminator(){return this.cache.src_host_terminator??=new RegExp("(?=$|".concat(this.get_text_separators().source,"|").concat(this.src_ZPCc,")(?!").concat(this.opts["---"]?"-(?!--)|":"-|","_|:\\d|\\.-|\\.(?!$|").concat(this.src_ZPCc,"))"))}get_path_terminator(){return this.cache.src_path_terminator??=new RegExp("".concat(this.src_ZPCc,"|").concat(this.get_text_separators().source))}get_path(){return this.cache.src_path??=new RegExp("(?:[/?#](?:".concat(this.nestedPairRE("[","]"),"|").concat(this.nestedPairRE("(",")"),"|").concat(this.nestedPairRE("{","}"),'|\\"(?:(?!').concat(this.src_ZCc,`|["]).){1,100}\\"|\\'(?:(?!`).concat(this.src_ZCc,"|[']).){1,100}\\'|\\'(?=").concat(this.get_pseudo_letter().source,"|[-])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!").concat(this.src_ZCc,"|[.]|$)|")+(this.opts["---"]?"\\-(?!--(?:[^-]|$))(?:-{0,19})|":"\\-{1,20}|")+",(?!".concat(this.src_ZCc,"|$)|;(?!").concat(this.src_ZCc,"|$)|\\!{1,20}(?!").concat(this.src_ZCc,"|[!]|$)|\\?(?!").concat(this.src_ZCc,"|[?]|$)|")+this.get_path_extra().source+"[\\\\/:%@#&=_~*]|(?!".concat(this.get_path_terminator().source,").){1,").concat(this.opts.maxLength,"}|\\/)?"))}get_mail_name(){return this.cache.src_mail_name??=new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}")}get_xn(){return this.cache.src_xn??=new RegExp("xn--[a-z0-9\\-]{1,59}")}get_tld(){if(this.cache.tld)return this.cache.tld;const t=[...new Set(this.opts.tlds||[])].sort().reverse().join("|");return this.cache.tld=new RegExp("".concat(t||"$#none#$","|").concat(this.get_xn().source)),this.cache.tld}get_domain_root(){return this.cache.src_domain_root??=new RegExp("(?:"+this.get_xn().source+"|".concat(this.get_pseudo_letter().source,"{1,63})"))}get_domain(){return this.cache.src_domain??=new RegExp("(?:"+this.get_xn().source+"|(?:".concat(this.get_pseudo_letter().source,")|(?:").concat(this.get_pseudo_letter().source,"(?:-|").concat(this.get_pseudo_letter().source,"){0,61}").concat(this.get_pseudo_letter().source,"))"))}get_url_host_port(){return this.cache.url_host_port??=new RegExp("(?:"+this.get_ipv6_url_host().source+"|(?:(?:(?:".concat(this.get_domain().source,")\\.){0,10}").concat(this.get_domain().source,"))")+this.get_port().source+this.get_host_terminator().source)}get_fuzzy_url_host_port(){return this.cache.fuzzy_url_host_port??=new RegExp("(?:"+(this.opts.fuzzyIP?this.get_ipv4_addr().source+"|":"")+"(?:(?:(?:".concat(this.get_domain().source,")\\.){1,10}(?:").concat(this.get_tld().source,")))")+this.get_host_terminator().source)}get_mail_host(){return this.cache.src_mail_host??=new RegExp("(?:"+this.get_ipv6_mail_host().source+"|(?:(?:(?:".concat(this.get_domain().source,")\\.){0,4}").concat(this.get_domain().source,"))")+this.get_host_terminator().source)}get_fuzzy_mail_host(){return this.cache.src_fuzzy_mail_host??=new RegExp("(?:"+this.get_ipv6_mail_host().source+"|(?:(?:(?:".concat(this.get_domain().source,")[.]){1,4}").concat(this.get_domain_root().source,"))")+this.get_host_terminator().source)}get_path_extra(){return this.cache.src_path_extra??=new RegExp("")}get_fuzzy_mail_host_search(){return this.cache.mail_fuzzy_host_search??=new RegExp("@".concat(this.get_fuzzy_mail_host().source),"ig")}get_fuzzy_link_search(){return this.cache.link_fuzzy_search??=new RegExp("(^|(?![.:/\\-_@])(?:[$+<=>^`|\uFF5C]|".concat(this.src_ZPCc,"))(?:(?![$+<=>^`|\uFF5C])").concat(this.get_fuzzy_url_host_port().source).concat(this.get_path().source,")"),"ig")}get_http_validator(){return this.cache.http_validator??=new RegExp("\\/\\/"+(this.opts.urlAuth?this.get_auth().source:"")+this.get_url_host_port().source+this.get_path().source,"iy")}get_relative_proto_validator(){return this.cache.relative_proto_validator??=new RegExp((this.opts.urlAuth?this.get_auth().source:"")+"(?:localhost|".concat(this.get_ipv6_url_host().source,"|(?:(?:").concat(this.get_domain().source,")[.]){1,10}").concat(this.get_domain_root().source,")")+this.get_port().source+this.get_host_terminator().source+this.get_path().source,"iy")}get_mail_name_validator(){return this.cache.mail_name_validator??=new RegExp("(?:^|".concat(this.get_text_separators().source,'|"|\\(|').concat(this.src_ZCc,")(").concat(this.get_mail_name().source,")$"))}get_mailto_validator(){return this.cache.mailto_validator??=new RegExp("".concat(this.get_mail_name().source,"@").concat(this.get_mail_host().source),"iy")}get_schema_names(){return this.cache.schema_names??=new RegExp((this.opts.schema_names||[]).map(t=>this.escapeRE(t)).join("|"))}get_schema_search(){return this.cache.schema_search??=new RegExp("(^|(?!_)(?:[><\uFF5C]|".concat(this.src_ZPCc,"))(").concat(this.get_schema_names().source,")"),"ig")}get_schema_at_start(){return this.cache.schema_at_start??=new RegExp("^".concat(this.get_schema_search().source),"i")}},web_schema={validate:(t,e,s)=>{const c=s.re.get_http_validator();c.lastIndex=e;const a=c.exec(t);return a?a[0].length:0},normalize:(t,e)=>e.normalize(t)},defaultSchemas={"http:":web_schema,"https:":web_schema,"ftp:":web_schema,"//":{validate:function(t,e,s){const c=s.re.get_relative_proto_validator();c.lastIndex=e;const a=c.exec(t);return a?e>=3&&t[e-3]===":"||e>=3&&t[e-3]==="/"?0:a[0].length:0},normalize:(t,e)=>e.normalize(t)},"mailto:":{validate:function(t,e,s){const c=s.re.get_mailto_validator();c.lastIndex=e;const a=c.exec(t);return a?a[0].length:0},normalize:(t,e)=>e.normalize(t)}},tlds_2ch="a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw",tlds_default="biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444";function unpackTlds(){const t=tlds_default.split("|");return tlds_2ch.split("|").forEach(e=>{const s=e.indexOf(":"),c=e.slice(0,s);for(const a of e.slice(s+1))t.push(c+a)}),t}var defaultOptions={fuzzyLink:!1,fuzzyEmail:!0,fuzzyIP:!1,"---":!1,tlds:unpackTlds(),urlAuth:!1,maxLength:1e4},Match=class{schema;index;lastIndex;raw;text;url;constructor(t,e,s,c){const a=t.slice(s,c);this.schema=e.toLowerCase(),this.index=s,this.lastIndex=c,this.raw=a,this.text=a,this.url=a}},LinkifyIt=class{__opts__;__schemas__;re;constructor(t={}){const{rebuilder:e,...s}=t;this.__opts__={...defaultOptions,...s},this.__schemas__={...defaultSchemas},this.re=e||new REBuilder,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)})}add(t,e=null){if(!e)delete this.__schemas__[t];else{const s={normalize:(c,a)=>a.normalize(c),...e};this.__schemas__[t]=s}return this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}set(t={}){return this.__opts__={...this.__opts__,...t},this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}test(t){if(!t.length)return!1;let e,s;for(s=this.re.get_schema_search(),s.lastIndex=0;(e=s.exec(t))!==null;)if(this.testSchemaAt(t,e[2],s.lastIndex))return!0;if(this.__opts__.fuzzyLink&&this.__schemas__["http:"]&&(s=this.re.get_fuzzy_link_search(),s.lastIndex=0,s.exec(t)!==null))return!0;if(this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&t.indexOf("@")>=0){const c=this.re.get_fuzzy_mail_host_search(),a=this.re.get_mail_name_validator();for(c.lastIndex=0;(e=c.exec(t))!==null;){const h=t.slice(Math.max(0,e.index-65),e.index);if(a.test(h))return!0}}return!1}testSchemaAt(t,e,s){return this.__schemas__[e.toLowerCase()]?this.__schemas__[e.toLowerCase()].validate(t.slice(0,s+this.__opts__.maxLength),s,this):0}match(t){const e=[],s=this.re.get_schema_search();let c,a,h,i,_,l,x=!1,f=!1,z=!1,u=0;if(!t.length)return null;for(s.lastIndex=0,this.__opts__.fuzzyLink&&this.__schemas__["http:"]&&(c=this.re.get_fuzzy_link_search(),c.lastIndex=0),this.__opts__.fuzzyEmail&&this.__schemas__["mailto:"]&&(a=this.re.get_fuzzy_mail_host_search(),a.lastIndex=0,h=this.re.get_mail_name_validator());;){const o=Math.max(u-1,0);if(a&&h&&!z&&(!_||_.index<u))for(a.lastIndex<o&&(a.lastIndex=o);;){const r=a.exec(t);if(!r){z=!0,_=void 0;break}const p=h.exec(t.slice(Math.max(0,r.index-65),r.index));if(p){if(_={schema:"mailto:",index:r.index-p[1].length,lastIndex:r.index+r[0].length},_.index>=u)break;a.lastIndex<o&&(a.lastIndex=o)}}if(c&&!f&&(!i||i.index<u))for(c.lastIndex<o&&(c.lastIndex=o);;){const r=c.exec(t);if(!r){f=!0,i=void 0;break}if(i={schema:"",index:r.index+r[1].length,lastIndex:r.index+r[0].length},i.index>=u)break;c.lastIndex<o&&(c.lastIndex=o)}let m=_;(!m||i&&(i.index<m.index||i.index===m.index&&i.lastIndex>m.lastIndex))&&(m=i);let v;if(!x)for(;;){if(!l){s.lastIndex<o&&(s.lastIndex=o);const d=s.exec(t);if(!d){x=!0;break}l={schema:d[2],index:d.index+d[1].length,lastIndex:d.index+d[0].length}}if(l.index<u){l=void 0;continue}if(m&&l.index>m.index)break;const r=l;l=void 0;const p=this.testSchemaAt(t,r.schema,r.lastIndex);if(p){v={schema:r.schema,index:r.index,lastIndex:r.lastIndex+p};break}}let n=v;if((!n||_&&(_.index<n.index||_.index===n.index&&_.lastIndex>n.lastIndex))&&(n=_),(!n||i&&(i.index<n.index||i.index===n.index&&i.lastIndex>n.lastIndex))&&(n=i),!n)break;n===_?_=void 0:n===i&&(i=void 0);const g=new Match(t,n.schema,n.index,n.lastIndex);g.schema?this.__schemas__[g.schema].normalize(g,this):this.normalize(g),e.push(g),u=n.lastIndex}return e.length?e:null}matchAtStart(t){if(!t.length)return null;const e=this.re.get_schema_at_start().exec(t);if(!e)return null;const s=this.testSchemaAt(t,e[2],e[0].length);if(!s)return null;const c=new Match(t,e[2],e.index+e[1].length,e.index+e[0].length+s);return this.__schemas__[c.schema].normalize(c,this),c}tlds(t,e=!1){return t=Array.isArray(t)?t:[t],e?this.__opts__.tlds=this.__opts__.tlds.concat(t):this.__opts__.tlds=t,this.re.set({...this.__opts__,schema_names:Object.keys(this.__schemas__)}),this}normalize(t){t.schema||(t.url="http://".concat(t.url)),t.schema==="mailto:"&&!/^mailto:/i.test(t.url)&&(t.url="mailto:".concat(t.url))}};
var maxInt=2147483647,base=36,tMin=1,tMax=26,skew=38,damp=700,initialBias=72,initialN=128,delimiter="-",regexPunycode=/^xn--/,regexNonASCII=/[^\0-\x7F]/,regexSeparators=/[\x2E\u3002\uFF0E\uFF61]/g,errors={overflow:"Overflow: input needs wider integers to process","not-basic":"Illegal input >= 0x80 (not a basic code point)","invalid-input":"Invalid input"},baseMinusTMin=base-tMin,floor=Math.floor,stringFromCharCode=String.fromCharCode;function error(e){throw new RangeError(errors[e])}function map(e,t){const r=[];let n=e.length;for(;n--;)r[n]=t(e[n]);return r}function mapDomain(e,t){const r=e.split("@");let n="";r.length>1&&(n=r[0]+"@",e=r[1]),e=e.replace(regexSeparators,".");const o=e.split("."),i=map(o,t).join(".");return n+i}function ucs2decode(e){const t=[];let r=0;const n=e.length;for(;r<n;){const o=e.charCodeAt(r++);if(o>=55296&&o<=56319&&r<n){const i=e.charCodeAt(r++);(i&64512)==56320?t.push(((o&1023)<<10)+(i&1023)+65536):(t.push(o),r--)}else t.push(o)}return t}var ucs2encode=e=>String.fromCodePoint(...e),basicToDigit=function(e){return e>=48&&e<58?26+(e-48):e>=65&&e<91?e-65:e>=97&&e<123?e-97:base},digitToBasic=function(e,t){return e+22+75*(e<26)-((t!=0)<<5)},adapt=function(e,t,r){let n=0;for(e=r?floor(e/damp):e>>1,e+=floor(e/t);e>baseMinusTMin*tMax>>1;n+=base)e=floor(e/baseMinusTMin);return floor(n+(baseMinusTMin+1)*e/(e+skew))},decode2=function(e){const t=[],r=e.length;let n=0,o=initialN,i=initialBias,c=e.lastIndexOf(delimiter);c<0&&(c=0);for(let s=0;s<c;++s)e.charCodeAt(s)>=128&&error("not-basic"),t.push(e.charCodeAt(s));for(let s=c>0?c+1:0;s<r;){const u=n;for(let a=1,l=base;;l+=base){s>=r&&error("invalid-input");const f=basicToDigit(e.charCodeAt(s++));f>=base&&error("invalid-input"),f>floor((maxInt-n)/a)&&error("overflow"),n+=f*a;const h=l<=i?tMin:l>=i+tMax?tMax:l-i;if(f<h)break;const d=base-h;a>floor(maxInt/d)&&error("overflow"),a*=d}const v=t.length+1;i=adapt(n-u,v,u==0),floor(n/v)>maxInt-o&&error("overflow"),o+=floor(n/v),n%=v,t.splice(n++,0,o)}return String.fromCodePoint(...t)},encode2=function(e){const t=[];e=ucs2decode(e);const r=e.length;let n=initialN,o=0,i=initialBias;for(const u of e)u<128&&t.push(stringFromCharCode(u));const c=t.length;let s=c;for(c&&t.push(delimiter);s<r;){let u=maxInt;for(const a of e)a>=n&&a<u&&(u=a);const v=s+1;u-n>floor((maxInt-o)/v)&&error("overflow"),o+=(u-n)*v,n=u;for(const a of e)if(a<n&&++o>maxInt&&error("overflow"),a===n){let l=o;for(let f=base;;f+=base){const h=f<=i?tMin:f>=i+tMax?tMax:f-i;if(l<h)break;const d=l-h,p=base-h;t.push(stringFromCharCode(digitToBasic(h+d%p,0))),l=floor(d/p)}t.push(stringFromCharCode(digitToBasic(l,0))),i=adapt(o,v,s===c),o=0,++s}++o,++n}return t.join("")},toUnicode=function(e){return mapDomain(e,function(t){return regexPunycode.test(t)?decode2(t.slice(4).toLowerCase()):t})},toASCII=function(e){return mapDomain(e,function(t){return regexNonASCII.test(t)?"xn--"+encode2(t):t})},punycode={version:"2.3.1",ucs2:{decode:ucs2decode,encode:ucs2encode},decode:decode2,encode:encode2,toASCII,toUnicode},punycode_es6_default=punycode;
var __defProp2=Object.defineProperty,__exportAll=(e,n)=>{let r={};for(var o in e)__defProp2(r,o,{get:e[o],enumerable:!0});return n||__defProp2(r,Symbol.toStringTag,{value:"Module"}),r},utils_exports=__exportAll({arrayReplaceAt:()=>arrayReplaceAt,asciiTrim:()=>asciiTrim,callable:()=>callable,escapeHtml:()=>escapeHtml,escapeRE:()=>escapeRE,fromCodePoint:()=>fromCodePoint,isMdAsciiPunct:()=>isMdAsciiPunct,isPunctChar:()=>isPunctChar,isPunctCharCode:()=>isPunctCharCode,isSpace:()=>isSpace,isValidEntityCode:()=>isValidEntityCode,isWhiteSpace:()=>isWhiteSpace,lib:()=>lib,normalizeReference:()=>normalizeReference,unescapeAll:()=>unescapeAll,unescapeMd:()=>unescapeMd});function callable(e){const n=function(...r){return Reflect.construct(e,r,new.target&&new.target!==n?new.target:e)};return Object.defineProperty(n,"name",{value:e.name}),Object.setPrototypeOf(n,e),n.prototype=e.prototype,n}function arrayReplaceAt(e,n,r){return[].concat(e.slice(0,n),r,e.slice(n+1))}function isValidEntityCode(e){return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)===65535||(e&65535)===65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function fromCodePoint(e){if(e>65535){e-=65536;const n=55296+(e>>10),r=56320+(e&1023);return String.fromCharCode(n,r)}return String.fromCharCode(e)}var UNESCAPE_MD_RE=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,UNESCAPE_ALL_RE=new RegExp("".concat(UNESCAPE_MD_RE.source,"|").concat(/&([a-z#][a-z0-9]{1,31});/gi.source),"gi"),DIGITAL_ENTITY_TEST_RE=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function replaceEntityPattern(e,n){if(n.charCodeAt(0)===35&&DIGITAL_ENTITY_TEST_RE.test(n)){const o=n[1].toLowerCase()==="x"?parseInt(n.slice(2),16):parseInt(n.slice(1),10);return isValidEntityCode(o)?fromCodePoint(o):e}const r=decodeHTMLStrict(e);return r!==e?r:e}function unescapeMd(e){return e.indexOf("\\")<0?e:e.replace(UNESCAPE_MD_RE,"$1")}function unescapeAll(e){return e.indexOf("\\")<0&&e.indexOf("&")<0?e:e.replace(UNESCAPE_ALL_RE,function(n,r,o){return r||replaceEntityPattern(n,o)})}var HTML_ESCAPE_TEST_RE=/[&<>"]/,HTML_ESCAPE_REPLACE_RE=/[&<>"]/g,HTML_REPLACEMENTS={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function replaceUnsafeChar(e){return HTML_REPLACEMENTS[e]}function escapeHtml(e){return HTML_ESCAPE_TEST_RE.test(e)?e.replace(HTML_ESCAPE_REPLACE_RE,replaceUnsafeChar):e}var REGEXP_ESCAPE_RE=/[.?*+^$[\]\\(){}|-]/g;function escapeRE(e){return e.replace(REGEXP_ESCAPE_RE,"\\$&")}function isSpace(e){switch(e){case 9:case 32:return!0}return!1}function isWhiteSpace(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:return!0}return!1}function isPunctChar(e){return P.test(e)||S.test(e)}function isPunctCharCode(e){return isPunctChar(fromCodePoint(e))}function isMdAsciiPunct(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:return!0;default:return!1}}function normalizeReference(e){return e=e.trim().replace(/\s+/g," "),e.toLowerCase().toUpperCase()}function isAsciiTrimmable(e){return e===32||e===9||e===10||e===13}function asciiTrim(e){let n=0;for(;n<e.length&&isAsciiTrimmable(e.charCodeAt(n));n++);let r=e.length-1;for(;r>=n&&isAsciiTrimmable(e.charCodeAt(r));r--);return e.slice(n,r+1)}var lib={mdurl:mdurl_exports,ucmicro:build_exports};function parseLinkLabel(e,n,r){let o,i,t,l;const c=e.posMax,s=e.pos;for(e.pos=n+1,o=1;e.pos<c;){if(t=e.src.charCodeAt(e.pos),t===93&&(o--,o===0)){i=!0;break}if(l=e.pos,e.md.inline.skipToken(e),t===91){if(l===e.pos-1)o++;else if(r)return e.pos=s,-1}}let f=-1;return i&&(f=e.pos),e.pos=s,f}function parseLinkDestination(e,n,r){let o,i=n;const t={ok:!1,pos:0,str:""};if(e.charCodeAt(i)===60){for(i++;i<r;){if(o=e.charCodeAt(i),o===10||o===60)return t;if(o===62)return t.pos=i+1,t.str=unescapeAll(e.slice(n+1,i)),t.ok=!0,t;if(o===92&&i+1<r){i+=2;continue}i++}return t}let l=0;for(;i<r&&(o=e.charCodeAt(i),!(o===32||o<32||o===127));){if(o===92&&i+1<r){if(e.charCodeAt(i+1)===32){i++;continue}i+=2;continue}if(o===40&&(l++,l>32))return t;if(o===41){if(l===0)break;l--}i++}return n===i||l!==0||(t.str=unescapeAll(e.slice(n,i)),t.pos=i,t.ok=!0),t}function parseLinkTitle(e,n,r,o){let i,t=n;const l={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(o)l.str=o.str,l.marker=o.marker;else{if(t>=r)return l;let c=e.charCodeAt(t);if(c!==34&&c!==39&&c!==40)return l;n++,t++,c===40&&(c=41),l.marker=c}for(;t<r;){if(i=e.charCodeAt(t),i===l.marker)return l.pos=t+1,l.str+=unescapeAll(e.slice(n,t)),l.ok=!0,l;if(i===40&&l.marker===41)return l;i===92&&t+1<r&&t++,t++}return l.can_continue=!0,l.str+=unescapeAll(e.slice(n,t)),l}var helpers_exports=__exportAll({parseLinkDestination:()=>parseLinkDestination,parseLinkLabel:()=>parseLinkLabel,parseLinkTitle:()=>parseLinkTitle});function _typeof(e){"@babel/helpers - typeof";return _typeof=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(n){return typeof n}:function(n){return n&&typeof Symbol=="function"&&n.constructor===Symbol&&n!==Symbol.prototype?"symbol":typeof n},_typeof(e)}function toPrimitive(e,n){if(_typeof(e)!="object"||!e)return e;var r=e[Symbol.toPrimitive];if(r!==void 0){var o=r.call(e,n||"default");if(_typeof(o)!="object")return o;throw new TypeError("@@toPrimitive must return a primitive value.")}return(n==="string"?String:Number)(e)}function toPropertyKey(e){var n=toPrimitive(e,"string");return _typeof(n)=="symbol"?n:n+""}function _defineProperty(e,n,r){return(n=toPropertyKey(n))in e?Object.defineProperty(e,n,{value:r,enumerable:!0,configurable:!0,writable:!0}):e[n]=r,e}var Token=class{constructor(e,n,r){_defineProperty(this,"map",null),_defineProperty(this,"level",0),_defineProperty(this,"children",null),_defineProperty(this,"content",""),_defineProperty(this,"markup",""),_defineProperty(this,"info",""),_defineProperty(this,"block",!1),_defineProperty(this,"hidden",!1),this.type=e,this.tag=n,this.attrs=null,this.nesting=r,this.meta=null}attrIndex(e){if(!this.attrs)return-1;const n=this.attrs;for(let r=0,o=n.length;r<o;r++)if(n[r][0]===e)return r;return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=[e]}attrSet(e,n){const r=this.attrIndex(e),o=[e,n];r<0?this.attrPush(o):this.attrs[r]=o}attrGet(e){const n=this.attrIndex(e);let r=null;return n>=0&&(r=this.attrs[n][1]),r}attrJoin(e,n){const r=this.attrIndex(e);r<0?this.attrPush([e,n]):this.attrs[r][1]="".concat(this.attrs[r][1]," ").concat(n)}},Ruler=class{constructor(){_defineProperty(this,"__rules__",[]),_defineProperty(this,"__cache__",null)}__find__(e){for(let n=0;n<this.__rules__.length;n++)if(this.__rules__[n].name===e)return n;return-1}__compile__(){const e=new Set;this.__rules__.forEach(n=>{n.enabled&&n.alt.forEach(r=>{r&&e.add(r)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(n=>{n.enabled&&this.__cache__[""].push(n.fn)}),e.forEach(n=>{this.__cache__[n]=[],this.__rules__.forEach(r=>{r.enabled&&r.alt.indexOf(n)>=0&&this.__cache__[n].push(r.fn)})})}at(e,n,r={}){const o=this.__find__(e);if(o===-1)throw new Error("Parser rule not found: ".concat(e));this.__rules__[o].fn=n,this.__rules__[o].alt=r.alt||[],this.__cache__=null}before(e,n,r,o={}){const i=this.__find__(e);if(i===-1)throw new Error("Parser rule not found: ".concat(e));this.__rules__.splice(i,0,{name:n,enabled:!0,fn:r,alt:o.alt||[]}),this.__cache__=null}after(e,n,r,o={}){const i=this.__find__(e);if(i===-1)throw new Error("Parser rule not found: ".concat(e));this.__rules__.splice(i+1,0,{name:n,enabled:!0,fn:r,alt:o.alt||[]}),this.__cache__=null}push(e,n,r={}){this.__rules__.push({name:e,enabled:!0,fn:n,alt:r.alt||[]}),this.__cache__=null}enable(e,n=!1){Array.isArray(e)||(e=[e]);const r=[];return e.forEach(o=>{const i=this.__find__(o);if(i<0){if(n)return;throw new Error("Rules manager: invalid rule name ".concat(o))}this.__rules__[i].enabled=!0,r.push(o)}),this.__cache__=null,r}enableOnly(e,n=!1){Array.isArray(e)||(e=[e]),this.__rules__.forEach(r=>{r.enabled=!1}),this.enable(e,n)}disable(e,n=!1){Array.isArray(e)||(e=[e]);const r=[];return e.forEach(o=>{const i=this.__find__(o);if(i<0){if(n)return;throw new Error("Rules manager: invalid rule name ".concat(o))}this.__rules__[i].enabled=!1,r.push(o)}),this.__cache__=null,r}getRules(e){return this.__cache__||this.__compile__(),this.__cache__[e]||[]}},default_rules={};default_rules.code_inline=function(e,n,r,o,i){const t=e[n];return"<code".concat(i.renderAttrs(t),">").concat(escapeHtml(t.content),"</code>")},default_rules.code_block=function(e,n,r,o,i){const t=e[n];return"<pre".concat(i.renderAttrs(t),"><code>").concat(escapeHtml(e[n].content),`</code></pre>
`)},default_rules.fence=function(e,n,r,o,i){const t=e[n],l=t.info?unescapeAll(t.info).trim():"";let c="",s="";if(l){const h=l.split(/(\s+)/g);c=h[0],s=h.slice(2).join("")}let f;if(r.highlight?f=r.highlight(t.content,c,s)||escapeHtml(t.content):f=escapeHtml(t.content),f.indexOf("<pre")===0)return f+`
`;if(l){const h=t.attrIndex("class"),a=t.attrs?t.attrs.slice():[];h<0?a.push(["class","".concat(r.langPrefix).concat(c)]):(a[h]=[a[h][0],a[h][1]],a[h][1]+=" ".concat(r.langPrefix).concat(c));const d={attrs:a};return"<pre><code".concat(i.renderAttrs(d),">").concat(f,`</code></pre>
`)}return"<pre><code".concat(i.renderAttrs(t),">").concat(f,`</code></pre>
`)},default_rules.image=function(e,n,r,o,i){const t=e[n];return t.attrs[t.attrIndex("alt")][1]=i.renderInlineAsText(t.children,r,o),i.renderToken(e,n,r)},default_rules.hardbreak=function(e,n,r){return r.xhtmlOut?`<br />
`:`<br>
`},default_rules.softbreak=function(e,n,r){return r.breaks?r.xhtmlOut?`<br />
`:`<br>
`:`
`},default_rules.text=function(e,n){return escapeHtml(e[n].content)},default_rules.html_block=function(e,n){return e[n].content},default_rules.html_inline=function(e,n){return e[n].content};var Renderer=class{constructor(){_defineProperty(this,"rules",Object.assign({},default_rules))}renderAttrs(e){let n,r,o;if(!e.attrs)return"";for(o="",n=0,r=e.attrs.length;n<r;n++)o+=" ".concat(escapeHtml(e.attrs[n][0]),'="').concat(escapeHtml(String(e.attrs[n][1])),'"');return o}renderToken(e,n,r){const o=e[n];let i="";if(o.hidden)return"";let t=n-1;for(;t>=0&&e[t].hidden&&e[t].nesting===0;)t--;o.block&&o.nesting!==-1&&t>=0&&e[t].hidden&&e[t].nesting===-1&&(i+=`
`),i+=(o.nesting===-1?"</":"<")+o.tag,i+=this.renderAttrs(o),o.nesting===0&&r.xhtmlOut&&(i+=" /");let l=!1;if(o.block&&(l=!0,o.nesting===1)){let c=n+1;for(;c<e.length&&e[c].hidden&&e[c].nesting===0;)c++;if(c<e.length){const s=e[c];(s.type==="inline"||s.hidden||s.nesting===-1&&s.tag===o.tag)&&(l=!1)}}return i+=l?`>
`:">",i}renderInline(e,n,r){let o="";const i=this.rules;for(let t=0,l=e.length;t<l;t++){const c=e[t].type;typeof i[c]<"u"?o+=i[c](e,t,n,r,this):o+=this.renderToken(e,t,n)}return o}renderInlineAsText(e,n,r){let o="";for(let i=0,t=e.length;i<t;i++)switch(e[i].type){case"text":case"code_inline":o+=e[i].content;break;case"image":o+=this.renderInlineAsText(e[i].children,n,r);break;case"html_inline":case"html_block":o+=e[i].content;break;case"softbreak":case"hardbreak":o+=`
`}return o}render(e,n,r){let o="";const i=this.rules;for(let t=0,l=e.length;t<l;t++){const c=e[t].type;c==="inline"?o+=this.renderInline(e[t].children,n,r):typeof i[c]<"u"?o+=i[c](e,t,n,r,this):o+=this.renderToken(e,t,n)}return o}},StateCore=class{constructor(e,n,r){_defineProperty(this,"tokens",[]),_defineProperty(this,"inlineMode",!1),_defineProperty(this,"Token",Token),this.src=e,this.env=r,this.md=n}},UNNORMALIZED_NEWLINE_RE=/\r\n?/g,NULL_RE=/\0/g;function normalize(e){let n;n=e.src.replace(UNNORMALIZED_NEWLINE_RE,`
`),n=n.replace(NULL_RE,"\uFFFD"),e.src=n}function block(e){let n;e.inlineMode?(n=new e.Token("inline","",0),n.content=e.src,n.map=[0,1],n.children=[],e.tokens.push(n)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}function strip_references(e){const n=e.tokens;let r=0;for(let o=0;o<n.length;o++)n[o].type!=="reference_definition"&&(o!==r&&(n[r]=n[o]),r++);n.length!==r&&(n.length=r)}function inline(e){const n=e.tokens;for(let r=0,o=n.length;r<o;r++){const i=n[r];i.type==="inline"&&e.md.inline.parse(i.content,e.md,e.env,i.children)}}function isLinkOpen$1(e){return/^<a[>\s]/i.test(e)}function isLinkClose$1(e){return/^<\/a\s*>/i.test(e)}function linkify$1(e){const n=e.tokens;if(e.md.options.linkify)for(let r=0,o=n.length;r<o;r++){if(n[r].type!=="inline"||!e.md.linkify.test(n[r].content))continue;const i=n[r].children,t=[];let l=0;for(let c=i.length-1;c>=0;c--){const s=i[c];if(s.type==="link_close"){for(c--;i[c].level!==s.level&&i[c].type!=="link_open";)c--;continue}if(s.type==="html_inline"&&(isLinkOpen$1(s.content)&&l>0&&l--,isLinkClose$1(s.content)&&l++),!(l>0)&&s.type==="text"&&e.md.linkify.test(s.content)){const f=s.content;let h=e.md.linkify.match(f);const a=[];let d=s.level,p=0;h.length>0&&h[0].index===0&&c>0&&i[c-1].type==="text_special"&&(h=h.slice(1));for(let u=0;u<h.length;u++){const A=h[u].url,C=e.md.normalizeLink(A);if(!e.md.validateLink(C))continue;let _=h[u].text;h[u].schema?h[u].schema==="mailto:"&&!/^mailto:/i.test(_)?_=e.md.normalizeLinkText("mailto:".concat(_)).replace(/^mailto:/,""):_=e.md.normalizeLinkText(_):_=e.md.normalizeLinkText("http://".concat(_)).replace(/^http:\/\//,"");const y=h[u].index;if(y>p){const k=new e.Token("text","",0);k.content=f.slice(p,y),k.level=d,a.push(k)}const b=new e.Token("link_open","a",1);b.attrs=[["href",C]],b.level=d++,b.markup="linkify",b.info="auto",a.push(b);const m=new e.Token("text","",0);m.content=_,m.level=d,a.push(m);const g=new e.Token("link_close","a",-1);g.level=--d,g.markup="linkify",g.info="auto",a.push(g),p=h[u].lastIndex}if(p<f.length){const u=new e.Token("text","",0);u.content=f.slice(p),u.level=d,a.push(u)}t.push({index:c,nodes:a})}}if(t.length>0){let c=i.length;for(const a of t)c+=a.nodes.length-1;const s=new Array(c);let f=0,h=0;t.reverse();for(let a=0;a<i.length;a++){const d=t[f];if(d?.index===a){for(const p of d.nodes)s[h++]=p;f++}else s[h++]=i[a]}n[r].children=s}}}var RARE_RE=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,SCOPED_ABBR_TEST_RE=/\((c|tm|r)\)/i,SCOPED_ABBR_RE=/\((c|tm|r)\)/gi,SCOPED_ABBR={c:"\xA9",r:"\xAE",tm:"\u2122"};function replaceFn(e,n){return SCOPED_ABBR[n.toLowerCase()]}function replace_scoped(e){let n=0;for(let r=e.length-1;r>=0;r--){const o=e[r];o.type==="text"&&!n&&(o.content=o.content.replace(SCOPED_ABBR_RE,replaceFn)),o.type==="link_open"&&o.info==="auto"&&n--,o.type==="link_close"&&o.info==="auto"&&n++}}function replace_rare(e){let n=0;for(let r=e.length-1;r>=0;r--){const o=e[r];o.type==="text"&&!n&&RARE_RE.test(o.content)&&(o.content=o.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])…/g,"$1..").replace(/([?!]){4,}/g,"$1$1$1").replace(/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/gm,"$1\u2014").replace(/(^|\s)--(?=\s|$)/gm,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,"$1\u2013")),o.type==="link_open"&&o.info==="auto"&&n--,o.type==="link_close"&&o.info==="auto"&&n++}}function replace(e){let n;if(e.md.options.typographer)for(n=e.tokens.length-1;n>=0;n--)e.tokens[n].type==="inline"&&(SCOPED_ABBR_TEST_RE.test(e.tokens[n].content)&&replace_scoped(e.tokens[n].children),RARE_RE.test(e.tokens[n].content)&&replace_rare(e.tokens[n].children))}var QUOTE_TEST_RE=/['"]/,QUOTE_RE=/['"]/g,APOSTROPHE="\u2019",MAX_OPENERS=1e3;function truncateStack(e,n,r){for(;e.length>r;){const o=e.pop();o.isSingleQuote?n.single=o.prevSameQuoteIdx:n.double=o.prevSameQuoteIdx}}function addReplacement(e,n,r,o){e[n]||(e[n]=[]),e[n].push({pos:r,ch:o})}function applyReplacements(e,n){let r="",o=0;n.sort((i,t)=>i.pos-t.pos);for(let i=0;i<n.length;i++){const t=n[i];r+=e.slice(o,t.pos)+t.ch,o=t.pos+1}return r+e.slice(o)}function process_inlines(e,n){let r;const o=[],i={single:-1,double:-1},t={};for(let l=0;l<e.length;l++){const c=e[l],s=e[l].level;for(r=o.length-1;r>=0&&!(o[r].level<=s);r--);if(truncateStack(o,i,r+1),c.type!=="text")continue;const f=c.content;let h=0;const a=f.length;e:for(;h<a;){QUOTE_RE.lastIndex=h;const d=QUOTE_RE.exec(f);if(!d)break;let p=!0,u=!0;h=d.index+1;const A=d[0]==="'";let C=32;if(d.index-1>=0)C=f.charCodeAt(d.index-1);else for(r=l-1;r>=0&&!(e[r].type==="softbreak"||e[r].type==="hardbreak");r--)if(e[r].content){C=e[r].content.charCodeAt(e[r].content.length-1);break}let _=32;if(h<a)_=f.charCodeAt(h);else for(r=l+1;r<e.length&&!(e[r].type==="softbreak"||e[r].type==="hardbreak");r++)if(e[r].content){_=e[r].content.charCodeAt(0);break}const y=isMdAsciiPunct(C)||isPunctCharCode(C),b=isMdAsciiPunct(_)||isPunctCharCode(_),m=isWhiteSpace(C),g=isWhiteSpace(_);if(g?p=!1:b&&(m||y||(p=!1)),m?u=!1:y&&(g||b||(u=!1)),_===34&&d[0]==='"'&&C>=48&&C<=57&&(u=p=!1),p&&u&&(p=y,u=b),!p&&!u){A&&addReplacement(t,l,d.index,APOSTROPHE);continue}if(u&&(r=A?i.single:i.double,r>=0&&o[r].level===s)){const k=o[r];let x,v;A?(x=n.md.options.quotes[2],v=n.md.options.quotes[3]):(x=n.md.options.quotes[0],v=n.md.options.quotes[1]),addReplacement(t,l,d.index,v),addReplacement(t,k.tokenIdx,k.contentPos,x),truncateStack(o,i,r);continue e}if(p){if(o.length>=MAX_OPENERS)return;o.push({tokenIdx:l,contentPos:d.index,isSingleQuote:A,level:s,prevSameQuoteIdx:A?i.single:i.double}),A?i.single=o.length-1:i.double=o.length-1}else u&&A&&addReplacement(t,l,d.index,APOSTROPHE)}}Object.keys(t).forEach(function(l){const c=Number(l);e[c].content=applyReplacements(e[c].content,t[l])})}function smartquotes(e){if(e.md.options.typographer)for(let n=e.tokens.length-1;n>=0;n--)e.tokens[n].type!=="inline"||!QUOTE_TEST_RE.test(e.tokens[n].content)||process_inlines(e.tokens[n].children,e)}function join_alt(e){let n,r;const o=e.length;for(n=0;n<o;n++)e[n].type==="text_special"&&(e[n].type="text");for(n=r=0;n<o;n++)e[n].type==="text"&&n+1<o&&e[n+1].type==="text"?e[n+1].content=e[n].content+e[n+1].content:(n!==r&&(e[r]=e[n]),r++);n!==r&&(e.length=r)}function text_join(e){let n,r;const o=e.tokens,i=o.length;for(let t=0;t<i;t++){if(o[t].type!=="inline")continue;const l=o[t].children,c=l.length;for(n=0;n<c;n++)l[n].type==="text_special"&&(l[n].type="text"),l[n].children&&join_alt(l[n].children);for(n=r=0;n<c;n++)l[n].type==="text"&&n+1<c&&l[n+1].type==="text"?l[n+1].content=l[n].content+l[n+1].content:(n!==r&&(l[r]=l[n]),r++);n!==r&&(l.length=r)}}var _rules$2=[["normalize",normalize],["block",block],["strip_references",strip_references],["inline",inline],["linkify",linkify$1],["replacements",replace],["smartquotes",smartquotes],["text_join",text_join]],ParserCore=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateCore);for(let e=0;e<_rules$2.length;e++)this.ruler.push(_rules$2[e][0],_rules$2[e][1])}process(e){const n=this.ruler.getRules("");for(let r=0,o=n.length;r<o;r++)n[r](e)}},StateBlock=class{constructor(e,n,r,o){_defineProperty(this,"bMarks",[]),_defineProperty(this,"eMarks",[]),_defineProperty(this,"tShift",[]),_defineProperty(this,"sCount",[]),_defineProperty(this,"bsCount",[]),_defineProperty(this,"blkIndent",0),_defineProperty(this,"line",0),_defineProperty(this,"lineMax",0),_defineProperty(this,"tight",!1),_defineProperty(this,"listIndent",-1),_defineProperty(this,"parentType","root"),_defineProperty(this,"level",0),_defineProperty(this,"Token",Token),this.src=e,this.md=n,this.env=r,this.tokens=o;const i=this.src;for(let t=0,l=0,c=0,s=0,f=i.length,h=!1;l<f;l++){const a=i.charCodeAt(l);if(!h)if(isSpace(a)){c++,a===9?s+=4-s%4:s++;continue}else h=!0;(a===10||l===f-1)&&(a!==10&&l++,this.bMarks.push(t),this.eMarks.push(l),this.tShift.push(c),this.sCount.push(s),this.bsCount.push(0),h=!1,c=0,s=0,t=l+1)}this.bMarks.push(i.length),this.eMarks.push(i.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(e,n,r){const o=new Token(e,n,r);return o.block=!0,r<0&&this.level--,o.level=this.level,r>0&&this.level++,this.tokens.push(o),o}isEmpty(e){return this.bMarks[e]+this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let n=this.lineMax;e<n&&!(this.bMarks[e]+this.tShift[e]<this.eMarks[e]);e++);return e}skipSpaces(e){for(let n=this.src.length;e<n&&isSpace(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,n){if(e<=n)return e;for(;e>n;)if(!isSpace(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,n){for(let r=this.src.length;e<r&&this.src.charCodeAt(e)===n;e++);return e}skipCharsBack(e,n,r){if(e<=r)return e;for(;e>r;)if(n!==this.src.charCodeAt(--e))return e+1;return e}getLines(e,n,r,o){if(e>=n)return"";const i=new Array(n-e);for(let t=0,l=e;l<n;l++,t++){let c=0;const s=this.bMarks[l];let f=s,h;for(l+1<n||o?h=this.eMarks[l]+1:h=this.eMarks[l];f<h&&c<r;){const a=this.src.charCodeAt(f);if(isSpace(a))a===9?c+=4-(c+this.bsCount[l])%4:c++;else if(f-s<this.tShift[l])c++;else break;f++}c>r?i[t]=new Array(c-r+1).join(" ")+this.src.slice(f,h):i[t]=this.src.slice(f,h)}return i.join("")}},MAX_AUTOCOMPLETED_CELLS=65536;function getLine(e,n){const r=e.bMarks[n]+e.tShift[n],o=e.eMarks[n];return e.src.slice(r,o)}function escapedSplit(e){const n=[],r=e.length;let o=0,i=e.charCodeAt(o),t=!1,l=0,c="";for(;o<r;)i===124&&(t?(c+=e.substring(l,o-1),l=o):(n.push(c+e.substring(l,o)),c="",l=o+1)),t=i===92,o++,i=e.charCodeAt(o);return n.push(c+e.substring(l)),n}function table(e,n,r,o){if(n+2>r)return!1;let i=n+1;if(e.sCount[i]<e.blkIndent||e.sCount[i]-e.blkIndent>=4)return!1;let t=e.bMarks[i]+e.tShift[i];if(t>=e.eMarks[i])return!1;const l=e.src.charCodeAt(t++);if(l!==124&&l!==45&&l!==58||t>=e.eMarks[i])return!1;const c=e.src.charCodeAt(t++);if(c!==124&&c!==45&&c!==58&&!isSpace(c)||l===45&&isSpace(c))return!1;for(;t<e.eMarks[i];){const m=e.src.charCodeAt(t);if(m!==124&&m!==45&&m!==58&&!isSpace(m))return!1;t++}let s=getLine(e,n+1),f=s.split("|");const h=[];for(let m=0;m<f.length;m++){const g=f[m].trim();if(!g){if(m===0||m===f.length-1)continue;return!1}if(!/^:?-+:?$/.test(g))return!1;g.charCodeAt(g.length-1)===58?h.push(g.charCodeAt(0)===58?"center":"right"):g.charCodeAt(0)===58?h.push("left"):h.push("")}if(s=getLine(e,n).trim(),s.indexOf("|")===-1||e.sCount[n]-e.blkIndent>=4)return!1;f=escapedSplit(s),f.length&&f[0]===""&&f.shift(),f.length&&f[f.length-1]===""&&f.pop();const a=f.length;if(a===0||a!==h.length)return!1;if(o)return!0;const d=e.parentType;e.parentType="table";const p=e.md.block.ruler.getRules("blockquote"),u=e.push("table_open","table",1),A=[n,0];u.map=A;const C=e.push("thead_open","thead",1);C.map=[n,n+1];const _=e.push("tr_open","tr",1);_.map=[n,n+1];for(let m=0;m<f.length;m++){const g=e.push("th_open","th",1);h[m]&&(g.attrs=[["style","text-align:".concat(h[m])]]);const k=e.push("inline","",0);k.content=f[m].trim(),k.children=[],e.push("th_close","th",-1)}e.push("tr_close","tr",-1),e.push("thead_close","thead",-1);let y,b=0;for(i=n+2;i<r&&!(e.sCount[i]<e.blkIndent);i++){let m=!1;for(let k=0,x=p.length;k<x;k++)if(p[k](e,i,r,!0)){m=!0;break}if(m||(s=getLine(e,i).trim(),!s)||e.sCount[i]-e.blkIndent>=4||(f=escapedSplit(s),f.length&&f[0]===""&&f.shift(),f.length&&f[f.length-1]===""&&f.pop(),b+=a-f.length,b>MAX_AUTOCOMPLETED_CELLS))break;if(i===n+2){const k=e.push("tbody_open","tbody",1);k.map=y=[n+2,0]}const g=e.push("tr_open","tr",1);g.map=[i,i+1];for(let k=0;k<a;k++){const x=e.push("td_open","td",1);h[k]&&(x.attrs=[["style","text-align:".concat(h[k])]]);const v=e.push("inline","",0);v.content=f[k]?f[k].trim():"",v.children=[],e.push("td_close","td",-1)}e.push("tr_close","tr",-1)}return y&&(e.push("tbody_close","tbody",-1),y[1]=i),e.push("table_close","table",-1),A[1]=i,e.parentType=d,e.line=i,!0}function code(e,n,r){if(e.sCount[n]-e.blkIndent<4)return!1;let o=n+1,i=o;for(;o<r;){if(e.isEmpty(o)){o++;continue}if(e.sCount[o]-e.blkIndent>=4){o++,i=o;continue}break}e.line=i;const t=e.push("code_block","code",0);return t.content=e.getLines(n,i,4+e.blkIndent,!1)+`
`,t.map=[n,e.line],!0}function fence(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4||i+3>t)return!1;const l=e.src.charCodeAt(i);if(l!==126&&l!==96)return!1;let c=i;i=e.skipChars(i,l);let s=i-c;if(s<3)return!1;const f=e.src.slice(c,i),h=e.src.slice(i,t);if(l===96&&h.indexOf(String.fromCharCode(l))>=0)return!1;if(o)return!0;let a=n,d=!1;for(;a++,!(a>=r||(i=c=e.bMarks[a]+e.tShift[a],t=e.eMarks[a],i<t&&e.sCount[a]<e.blkIndent));)if(e.src.charCodeAt(i)===l&&!(e.sCount[a]-e.blkIndent>=4)&&(i=e.skipChars(i,l),!(i-c<s)&&(i=e.skipSpaces(i),!(i<t)))){d=!0;break}s=e.sCount[n],e.line=a+(d?1:0);const p=e.push("fence","code",0);return p.info=h,p.content=e.getLines(n+1,a,s,!0),p.markup=f,p.map=[n,e.line],!0}function blockquote(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];const l=e.lineMax;if(e.sCount[n]-e.blkIndent>=4||e.src.charCodeAt(i)!==62)return!1;if(o)return!0;const c=[],s=[],f=[],h=[],a=e.md.block.ruler.getRules("blockquote"),d=e.parentType;e.parentType="blockquote";let p=!1,u;for(u=n;u<r;u++){const b=e.sCount[u]<e.blkIndent;if(i=e.bMarks[u]+e.tShift[u],t=e.eMarks[u],i>=t)break;if(e.src.charCodeAt(i++)===62&&!b){let g=e.sCount[u]+1,k,x;e.src.charCodeAt(i)===32?(i++,g++,x=!1,k=!0):e.src.charCodeAt(i)===9?(k=!0,(e.bsCount[u]+g)%4===3?(i++,g++,x=!1):x=!0):k=!1;let v=g;for(c.push(e.bMarks[u]),e.bMarks[u]=i;i<t;){const E=e.src.charCodeAt(i);if(isSpace(E))E===9?v+=4-(v+e.bsCount[u]+(x?1:0))%4:v++;else break;i++}p=i>=t,s.push(e.bsCount[u]),e.bsCount[u]=e.sCount[u]+1+(k?1:0),f.push(e.sCount[u]),e.sCount[u]=v-g,h.push(e.tShift[u]),e.tShift[u]=i-e.bMarks[u];continue}if(p)break;let m=!1;for(let g=0,k=a.length;g<k;g++)if(a[g](e,u,r,!0)){m=!0;break}if(m){e.lineMax=u,e.blkIndent!==0&&(c.push(e.bMarks[u]),s.push(e.bsCount[u]),h.push(e.tShift[u]),f.push(e.sCount[u]),e.sCount[u]-=e.blkIndent);break}c.push(e.bMarks[u]),s.push(e.bsCount[u]),h.push(e.tShift[u]),f.push(e.sCount[u]),e.sCount[u]=-1}const A=e.blkIndent;e.blkIndent=0;const C=e.push("blockquote_open","blockquote",1);C.markup=">";const _=[n,0];C.map=_,e.md.block.tokenize(e,n,u);const y=e.push("blockquote_close","blockquote",-1);y.markup=">",e.lineMax=l,e.parentType=d,_[1]=e.line;for(let b=0;b<h.length;b++)e.bMarks[b+n]=c[b],e.tShift[b+n]=h[b],e.sCount[b+n]=f[b],e.bsCount[b+n]=s[b];return e.blkIndent=A,!0}function hr(e,n,r,o){const i=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4)return!1;let t=e.bMarks[n]+e.tShift[n];const l=e.src.charCodeAt(t++);if(l!==42&&l!==45&&l!==95)return!1;let c=1;for(;t<i;){const f=e.src.charCodeAt(t++);if(f!==l&&!isSpace(f))return!1;f===l&&c++}if(c<3)return!1;if(o)return!0;e.line=n+1;const s=e.push("hr","hr",0);return s.map=[n,e.line],s.markup=Array(c+1).join(String.fromCharCode(l)),!0}function skipBulletListMarker(e,n){const r=e.eMarks[n];let o=e.bMarks[n]+e.tShift[n];const i=e.src.charCodeAt(o++);return i!==42&&i!==45&&i!==43||o<r&&!isSpace(e.src.charCodeAt(o))?-1:o}function skipOrderedListMarker(e,n){const r=e.bMarks[n]+e.tShift[n],o=e.eMarks[n];let i=r;if(i+1>=o)return-1;let t=e.src.charCodeAt(i++);if(t<48||t>57)return-1;for(;;){if(i>=o)return-1;if(t=e.src.charCodeAt(i++),t>=48&&t<=57){if(i-r>=10)return-1;continue}if(t===41||t===46)break;return-1}return i<o&&(t=e.src.charCodeAt(i),!isSpace(t))?-1:i}function markTightParagraphs(e,n){const r=e.level+2;for(let o=n+2,i=e.tokens.length-2;o<i;o++)e.tokens[o].level===r&&e.tokens[o].type==="paragraph_open"&&(e.tokens[o+2].hidden=!0,e.tokens[o].hidden=!0,o+=2)}function list(e,n,r,o){let i,t,l,c,s=n,f=!0;if(e.sCount[s]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[s]-e.listIndent>=4&&e.sCount[s]<e.blkIndent)return!1;let h=!1;o&&e.parentType==="paragraph"&&e.sCount[s]>=e.blkIndent&&(h=!0);let a,d,p;if((p=skipOrderedListMarker(e,s))>=0){if(a=!0,l=e.bMarks[s]+e.tShift[s],d=Number(e.src.slice(l,p-1)),h&&d!==1)return!1}else if((p=skipBulletListMarker(e,s))>=0)a=!1;else return!1;if(h&&e.skipSpaces(p)>=e.eMarks[s])return!1;if(o)return!0;const u=e.src.charCodeAt(p-1),A=e.tokens.length;a?(c=e.push("ordered_list_open","ol",1),d!==1&&(c.attrs=[["start",d]])):c=e.push("bullet_list_open","ul",1);const C=[s,0];c.map=C,c.markup=String.fromCharCode(u);let _=!1;const y=e.md.block.ruler.getRules("list"),b=e.parentType;for(e.parentType="list";s<r;){t=p,i=e.eMarks[s];const m=e.sCount[s]+p-(e.bMarks[s]+e.tShift[s]);let g=m;for(;t<i;){const w=e.src.charCodeAt(t);if(w===9)g+=4-(g+e.bsCount[s])%4;else if(w===32)g++;else break;t++}const k=t;let x;k>=i?x=1:x=g-m,x>4&&(x=1);const v=m+x;c=e.push("list_item_open","li",1),c.markup=String.fromCharCode(u);const E=[s,0];c.map=E,a&&(c.info=e.src.slice(l,p-1));const T=e.tight,I=e.tShift[s],R=e.sCount[s],O=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=v,e.tight=!0,e.tShift[s]=k-e.bMarks[s],e.sCount[s]=g,k>=i&&e.isEmpty(s+1)?e.line=Math.min(e.line+2,r):e.md.block.tokenize(e,s,r),(!e.tight||_)&&(f=!1),_=e.line-s>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=O,e.tShift[s]=I,e.sCount[s]=R,e.tight=T,c=e.push("list_item_close","li",-1),c.markup=String.fromCharCode(u),s=e.line,E[1]=s,s>=r||e.sCount[s]<e.blkIndent||e.sCount[s]-e.blkIndent>=4)break;let M=!1;for(let w=0,L=y.length;w<L;w++)if(y[w](e,s,r,!0)){M=!0;break}if(M)break;if(a){if(p=skipOrderedListMarker(e,s),p<0)break;l=e.bMarks[s]+e.tShift[s]}else if(p=skipBulletListMarker(e,s),p<0)break;if(u!==e.src.charCodeAt(p-1))break}return a?c=e.push("ordered_list_close","ol",-1):c=e.push("bullet_list_close","ul",-1),c.markup=String.fromCharCode(u),C[1]=s,e.line=s,e.parentType=b,f&&markTightParagraphs(e,A),!0}var MAX_LABEL_LENGTH=999;function countCodePoints(e){let n=e.length;for(let r=0;r<e.length-1;r++){const o=e.charCodeAt(r);if(o<55296||o>56319)continue;const i=e.charCodeAt(r+1);i>=56320&&i<=57343&&(n--,r++)}return n}function lineEnd(e,n){return Math.min(e.eMarks[n]+1,e.src.length)}function getNextLinePos(e,n){const r=e.lineMax;if(n>=r||e.isEmpty(n))return-1;let o=!1;if(e.sCount[n]-e.blkIndent>3&&(o=!0),e.sCount[n]<0&&(o=!0),!o){const i=e.md.block.ruler.getRules("reference"),t=e.parentType;e.parentType="reference";let l=!1;for(let c=0,s=i.length;c<s;c++)if(i[c](e,n,r,!0)){l=!0;break}if(e.parentType=t,l)return-1}return e.bMarks[n]+e.tShift[n]}function reference(e,n,r,o){const i=e.src;let t=e.bMarks[n]+e.tShift[n],l=n+1;if(e.sCount[n]-e.blkIndent>=4||i.charCodeAt(t)!==91)return!1;let c=lineEnd(e,n),s="",f=-1,h=++t;for(;t<c;){if(s.length+t-h>MAX_LABEL_LENGTH*2)return!1;let k=i.charCodeAt(t);if(k===91)return!1;if(k===93){f=t;break}if(k===92&&(k=i.charCodeAt(++t)),k===10&&t<c){const x=getNextLinePos(e,l);if(x<0)return!1;s+=i.slice(h,c),t=h=x,c=lineEnd(e,l++);continue}t++}if(f<0||i.charCodeAt(f+1)!==58||(s+=i.slice(h,f),s.length>MAX_LABEL_LENGTH&&countCodePoints(s)>MAX_LABEL_LENGTH))return!1;for(t=f+2;t<c;){const k=i.charCodeAt(t);if(k===10){const x=getNextLinePos(e,l);if(x<0)break;t=x,c=lineEnd(e,l++)}else if(isSpace(k))t++;else break}const a=e.md.helpers.parseLinkDestination(i,t,c);if(!a.ok)return!1;const d=e.md.normalizeLink(a.str);if(!e.md.validateLink(d))return!1;t=a.pos;const p=t,u=c,A=l;for(;t<c;){const k=i.charCodeAt(t);if(k===10){const x=getNextLinePos(e,l);if(x<0)break;t=x,c=lineEnd(e,l++)}else if(isSpace(k))t++;else break}const C=t;let _=e.md.helpers.parseLinkTitle(i,t,c);for(;_.can_continue;){const k=getNextLinePos(e,l);if(k<0)break;t=k,c=lineEnd(e,l++),_=e.md.helpers.parseLinkTitle(i,t,c,_)}let y;for(C!==p&&_.ok?(y=_.str,t=_.pos):(y="",t=p,c=u,l=A);t<c&&isSpace(i.charCodeAt(t));)t++;if(t<c&&i.charCodeAt(t)!==10&&y)for(y="",t=p,c=u,l=A;t<c&&isSpace(i.charCodeAt(t));)t++;if(t<c&&i.charCodeAt(t)!==10)return!1;const b=normalizeReference(s);if(!b)return!1;if(o)return!0;typeof e.env.references>"u"&&(e.env.references={}),typeof e.env.references[b]>"u"&&(e.env.references[b]={title:y,href:d});const m=e.push("reference_definition","",0);m.map=[n,l],m.hidden=!0;const g=Object.create(null);return g.label=b,m.meta=g,e.line=l,!0}var html_blocks_default=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fieldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","track","ul"],open_tag=`<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`,close_tag="<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>";new RegExp("^(?:".concat(open_tag,"|").concat(close_tag,"|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)"));var HTML_OPEN_CLOSE_TAG_RE=new RegExp("^(?:".concat(open_tag,"|").concat(close_tag,")")),HTML_SEQUENCES=[[/^<(script|pre|style|textarea)(?=(\s|>|$))/i,/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp("^</?(".concat(html_blocks_default.join("|"),")(?=(\\s|/?>|$))"),"i"),/^$/,!0],[new RegExp("".concat(HTML_OPEN_CLOSE_TAG_RE.source,"\\s*$")),/^$/,!1]];function html_block(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4||!e.md.options.html||e.src.charCodeAt(i)!==60)return!1;let l=e.src.slice(i,t),c=0;for(;c<HTML_SEQUENCES.length&&!HTML_SEQUENCES[c][0].test(l);c++);if(c===HTML_SEQUENCES.length)return!1;if(o)return HTML_SEQUENCES[c][2];let s=n+1;const f=HTML_SEQUENCES[c][1].test("");if(!HTML_SEQUENCES[c][1].test(l)){for(;s<r&&!(e.sCount[s]<e.blkIndent&&(f||!e.isEmpty(s)));s++)if(i=e.bMarks[s]+e.tShift[s],t=e.eMarks[s],l=e.src.slice(i,t),HTML_SEQUENCES[c][1].test(l)){l.length!==0&&s++;break}}e.line=s;const h=e.push("html_block","",0);return h.map=[n,s],h.content=e.getLines(n,s,e.blkIndent,!0),!0}function heading(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4)return!1;let l=e.src.charCodeAt(i);if(l!==35||i>=t)return!1;let c=1;for(l=e.src.charCodeAt(++i);l===35&&i<t&&c<=6;)c++,l=e.src.charCodeAt(++i);if(c>6||i<t&&!isSpace(l))return!1;if(o)return!0;t=e.skipSpacesBack(t,i);const s=e.skipCharsBack(t,35,i);s>i&&isSpace(e.src.charCodeAt(s-1))&&(t=s),e.line=n+1;const f=e.push("heading_open","h".concat(c),1);f.markup="########".slice(0,c),f.map=[n,e.line];const h=e.push("inline","",0);h.content=asciiTrim(e.src.slice(i,t)),h.map=[n,e.line],h.children=[];const a=e.push("heading_close","h".concat(c),-1);return a.markup="########".slice(0,c),!0}function lheading(e,n,r){const o=e.md.block.ruler.getRules("paragraph");if(e.sCount[n]-e.blkIndent>=4)return!1;const i=e.parentType;e.parentType="paragraph";let t=0,l,c=n+1;for(;c<r&&!e.isEmpty(c);c++){if(e.sCount[c]-e.blkIndent>3)continue;if(e.sCount[c]>=e.blkIndent){let p=e.bMarks[c]+e.tShift[c];const u=e.eMarks[c];if(p<u&&(l=e.src.charCodeAt(p),(l===45||l===61)&&(p=e.skipChars(p,l),p=e.skipSpaces(p),p>=u))){t=l===61?1:2;break}}if(e.sCount[c]<0)continue;let d=!1;for(let p=0,u=o.length;p<u;p++)if(o[p](e,c,r,!0)){d=!0;break}if(d)break}if(!t)return e.parentType=i,!1;const s=asciiTrim(e.getLines(n,c,e.blkIndent,!1));e.line=c+1;const f=e.push("heading_open","h".concat(t),1);f.markup=String.fromCharCode(l),f.map=[n,e.line];const h=e.push("inline","",0);h.content=s,h.map=[n,e.line-1],h.children=[];const a=e.push("heading_close","h".concat(t),-1);return a.markup=String.fromCharCode(l),e.parentType=i,!0}function paragraph(e,n,r){const o=e.md.block.ruler.getRules("paragraph"),i=e.parentType;let t=n+1;for(e.parentType="paragraph";t<r&&!e.isEmpty(t);t++){if(e.sCount[t]-e.blkIndent>3||e.sCount[t]<0)continue;let f=!1;for(let h=0,a=o.length;h<a;h++)if(o[h](e,t,r,!0)){f=!0;break}if(f)break}const l=asciiTrim(e.getLines(n,t,e.blkIndent,!1));e.line=t;const c=e.push("paragraph_open","p",1);c.map=[n,e.line];const s=e.push("inline","",0);return s.content=l,s.map=[n,e.line],s.children=[],e.push("paragraph_close","p",-1),e.parentType=i,!0}var _rules$1=[["table",table,["paragraph","reference"]],["code",code],["fence",fence,["paragraph","reference","blockquote","list"]],["blockquote",blockquote,["paragraph","reference","blockquote","list"]],["hr",hr,["paragraph","reference","blockquote","list"]],["list",list,["paragraph","reference","blockquote"]],["reference",reference],["html_block",html_block,["paragraph","reference","blockquote"]],["heading",heading,["paragraph","reference","blockquote"]],["lheading",lheading],["paragraph",paragraph]],ParserBlock=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateBlock);for(let e=0;e<_rules$1.length;e++)this.ruler.push(_rules$1[e][0],_rules$1[e][1],{alt:(_rules$1[e][2]||[]).slice()})}tokenize(e,n,r){const o=this.ruler.getRules(""),i=o.length,t=e.md.options.maxNesting;let l=n,c=!1;for(;l<r&&(e.line=l=e.skipEmptyLines(l),!(l>=r||e.sCount[l]<e.blkIndent));){if(e.level>=t){e.line=r;break}const s=e.line;let f=!1;for(let h=0;h<i;h++)if(f=o[h](e,l,r,!1),f){if(s>=e.line)throw new Error("block rule didn't increment state.line");break}if(!f)throw new Error("none of the block rules matched");e.tight=!c,e.isEmpty(e.line-1)&&(c=!0),l=e.line,l<r&&e.isEmpty(l)&&(c=!0,l++,e.line=l)}}parse(e,n,r,o){if(!e)return;const i=new this.State(e,n,r,o);this.tokenize(i,i.line,i.lineMax)}},StateInline=class{constructor(e,n,r,o){_defineProperty(this,"pos",0),_defineProperty(this,"level",0),_defineProperty(this,"pending",""),_defineProperty(this,"pendingLevel",0),_defineProperty(this,"cache",{}),_defineProperty(this,"backticks",{}),_defineProperty(this,"backticksScanned",!1),_defineProperty(this,"skipHtmlSpecial",!1),_defineProperty(this,"linkLevel",0),_defineProperty(this,"delimiters",[]),_defineProperty(this,"_prev_delimiters",[]),_defineProperty(this,"Token",Token),this.src=e,this.env=r,this.md=n,this.tokens=o,this.tokens_meta=Array(o.length),this.posMax=this.src.length}pushPending(){const e=new Token("text","",0);return e.content=this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending="",e}push(e,n,r){this.pending&&this.pushPending();const o=new Token(e,n,r);let i;return r<0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),o.level=this.level,r>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=[],i={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(o),this.tokens_meta.push(i),o}scanDelims(e,n){const r=this.posMax,o=this.src.charCodeAt(e);let i;if(e===0)i=32;else if(e===1)i=this.src.charCodeAt(0),(i&63488)===55296&&(i=65533);else if(i=this.src.charCodeAt(e-1),(i&64512)===56320){const u=this.src.charCodeAt(e-2);i=(u&64512)===55296?65536+(u-55296<<10)+(i-56320):65533}else(i&64512)===55296&&(i=65533);let t=e;for(;t<r&&this.src.charCodeAt(t)===o;)t++;const l=t-e;let c=t<r?this.src.charCodeAt(t):32;if((c&64512)===55296){const u=this.src.charCodeAt(t+1);c=(u&64512)===56320?65536+(c-55296<<10)+(u-56320):65533}else(c&64512)===56320&&(c=65533);const s=isMdAsciiPunct(i)||isPunctCharCode(i),f=isMdAsciiPunct(c)||isPunctCharCode(c),h=isWhiteSpace(i),a=isWhiteSpace(c),d=!a&&(!f||h||s),p=!h&&(!s||a||f);return{can_open:d&&(n||!p||s),can_close:p&&(n||!d||f),length:l}}};function isTerminatorChar(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:return!0;default:return!1}}function text(e,n){let r=e.pos;for(;r<e.posMax&&!isTerminatorChar(e.src.charCodeAt(r));)r++;return r===e.pos?!1:(n||(e.pending+=e.src.slice(e.pos,r)),e.pos=r,!0)}function isAsciiAlpha(e){return e>=65&&e<=90||e>=97&&e<=122}function isSchemeChar(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}function linkify(e,n){if(!e.md.options.linkify||e.linkLevel>0)return!1;const r=e.pos,o=e.posMax;if(r+3>o||e.src.charCodeAt(r)!==58||e.src.charCodeAt(r+1)!==47||e.src.charCodeAt(r+2)!==47)return!1;const i=r-Math.min(10,e.pending.length,r);let t=r;for(;t>i&&isSchemeChar(e.src.charCodeAt(t-1));)t--;if(t===r||!isAsciiAlpha(e.src.charCodeAt(t)))return!1;const l=r-t,c=e.md.linkify.matchAtStart(e.src.slice(t));if(!c)return!1;let s=c.url;if(s.length<=l)return!1;let f=s.length;for(;f>0&&s.charCodeAt(f-1)===42;)f--;f!==s.length&&(s=s.slice(0,f));const h=e.md.normalizeLink(s);if(!e.md.validateLink(h))return!1;if(!n){e.pending=e.pending.slice(0,-l);const a=e.push("link_open","a",1);a.attrs=[["href",h]],a.markup="linkify",a.info="auto";const d=e.push("text","",0);d.content=e.md.normalizeLinkText(s);const p=e.push("link_close","a",-1);p.markup="linkify",p.info="auto"}return e.pos+=s.length-l,!0}function newline(e,n){let r=e.pos;if(e.src.charCodeAt(r)!==10)return!1;const o=e.pending.length-1,i=e.posMax;if(!n)if(o>=0&&e.pending.charCodeAt(o)===32)if(o>=1&&e.pending.charCodeAt(o-1)===32){let t=o-1;for(;t>=1&&e.pending.charCodeAt(t-1)===32;)t--;e.pending=e.pending.slice(0,t),e.push("hardbreak","br",0)}else e.pending=e.pending.slice(0,-1),e.push("softbreak","br",0);else e.push("softbreak","br",0);for(r++;r<i&&isSpace(e.src.charCodeAt(r));)r++;return e.pos=r,!0}var ESCAPED=[];for(let e=0;e<256;e++)ESCAPED.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(e){ESCAPED[e.charCodeAt(0)]=1});function escape(e,n){let r=e.pos;const o=e.posMax;if(e.src.charCodeAt(r)!==92||(r++,r>=o))return!1;let i=e.src.charCodeAt(r);if(i===10){for(n||e.push("hardbreak","br",0),r++;r<o&&(i=e.src.charCodeAt(r),!!isSpace(i));)r++;return e.pos=r,!0}if(i===32){if(!n){const c=e.push("text_special","",0);c.content="\\",c.markup="\\",c.info="escape"}return e.pos=r,!0}let t=e.src[r];if(i>=55296&&i<=56319&&r+1<o){const c=e.src.charCodeAt(r+1);c>=56320&&c<=57343&&(t+=e.src[r+1],r++)}const l="\\"+t;if(!n){const c=e.push("text_special","",0);i<256&&ESCAPED[i]!==0?c.content=t:c.content=l,c.markup=l,c.info="escape"}return e.pos=r+1,!0}function buildLastRuns(e){const n={};let r=0;for(;(r=e.indexOf("`",r))!==-1;){const o=r;for(;e.charCodeAt(++r)===96;);n[r-o]=o}return n}function backtick(e,n){var r;const o=e.pos;if(e.src.charCodeAt(o)!==96)return!1;const i=e.posMax;let t=o+1;for(;t<i&&e.src.charCodeAt(t)===96;)t++;const l=e.src.slice(o,t),c=l.length;if(e.backticksScanned||(e.backticks=buildLastRuns(e.src),e.backticksScanned=!0),((r=e.backticks[c])!==null&&r!==void 0?r:-1)>=t){let s=t,f;for(;(f=e.src.indexOf("`",s))!==-1&&f<i;){for(s=f+1;e.src.charCodeAt(s)===96;)s++;if(s>i)break;if(s-f===c){if(!n){const h=e.push("code_inline","code",0);h.markup=l;let a=e.src.slice(t,f).replace(/\n/g," ");a.startsWith(" ")&&a.endsWith(" ")&&/[^ ]/.test(a)&&(a=a.slice(1,-1)),h.content=a}return e.pos=s,!0}}}return n||(e.pending+=l),e.pos=t,!0}function strikethrough_tokenize(e,n){const r=e.pos,o=e.src.charCodeAt(r);if(n||o!==126)return!1;const i=e.scanDelims(e.pos,!0);let t=i.length;const l=String.fromCharCode(o);if(t<2)return!1;let c;t%2&&(c=e.push("text","",0),c.content=l,t--);for(let s=0;s<t;s+=2)c=e.push("text","",0),c.content=l+l,e.delimiters.push({marker:o,length:0,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close});return e.pos+=i.length,!0}function postProcess$1(e,n){let r;const o=[],i=n.length;for(let t=0;t<i;t++){const l=n[t];if(l.marker!==126||l.end===-1)continue;const c=n[l.end];r=e.tokens[l.token],r.type="s_open",r.tag="s",r.nesting=1,r.markup="~~",r.content="",r=e.tokens[c.token],r.type="s_close",r.tag="s",r.nesting=-1,r.markup="~~",r.content="",e.tokens[c.token-1].type==="text"&&e.tokens[c.token-1].content==="~"&&o.push(c.token-1)}for(;o.length;){const t=o.pop();let l=t+1;for(;l<e.tokens.length&&e.tokens[l].type==="s_close";)l++;l--,t!==l&&(r=e.tokens[l],e.tokens[l]=e.tokens[t],e.tokens[t]=r)}}function strikethrough_postProcess(e){const n=e.tokens_meta,r=e.tokens_meta.length;postProcess$1(e,e.delimiters);for(let i=0;i<r;i++){var o;const t=(o=n[i])===null||o===void 0?void 0:o.delimiters;t&&postProcess$1(e,t)}}var strikethrough_default={tokenize:strikethrough_tokenize,postProcess:strikethrough_postProcess};function emphasis_tokenize(e,n){const r=e.pos,o=e.src.charCodeAt(r);if(n||o!==95&&o!==42)return!1;const i=e.scanDelims(e.pos,o===42);for(let t=0;t<i.length;t++){const l=e.push("text","",0);l.content=String.fromCharCode(o),e.delimiters.push({marker:o,length:i.length,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close})}return e.pos+=i.length,!0}function postProcess(e,n){const r=n.length;for(let o=r-1;o>=0;o--){const i=n[o];if(i.marker!==95&&i.marker!==42||i.end===-1)continue;const t=n[i.end],l=o>0&&n[o-1].end===i.end+1&&n[o-1].marker===i.marker&&n[o-1].token===i.token-1&&n[i.end+1].token===t.token+1,c=String.fromCharCode(i.marker),s=e.tokens[i.token];s.type=l?"strong_open":"em_open",s.tag=l?"strong":"em",s.nesting=1,s.markup=l?c+c:c,s.content="";const f=e.tokens[t.token];f.type=l?"strong_close":"em_close",f.tag=l?"strong":"em",f.nesting=-1,f.markup=l?c+c:c,f.content="",l&&(e.tokens[n[o-1].token].content="",e.tokens[n[i.end+1].token].content="",o--)}}function emphasis_post_process(e){const n=e.tokens_meta,r=e.tokens_meta.length;postProcess(e,e.delimiters);for(let i=0;i<r;i++){var o;const t=(o=n[i])===null||o===void 0?void 0:o.delimiters;t&&postProcess(e,t)}}var emphasis_default={tokenize:emphasis_tokenize,postProcess:emphasis_post_process};function link(e,n){let r,o,i,t,l="",c="",s=e.pos,f=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;const h=e.pos,a=e.posMax,d=e.pos+1,p=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(p<0)return!1;let u=p+1;if(u<a&&e.src.charCodeAt(u)===40){for(f=!1,u++;u<a&&(r=e.src.charCodeAt(u),!(!isSpace(r)&&r!==10));u++);if(u>=a)return!1;if(s=u,i=e.md.helpers.parseLinkDestination(e.src,u,e.posMax),i.ok){for(l=e.md.normalizeLink(i.str),e.md.validateLink(l)?u=i.pos:l="",s=u;u<a&&(r=e.src.charCodeAt(u),!(!isSpace(r)&&r!==10));u++);if(i=e.md.helpers.parseLinkTitle(e.src,u,e.posMax),u<a&&s!==u&&i.ok)for(c=i.str,u=i.pos;u<a&&(r=e.src.charCodeAt(u),!(!isSpace(r)&&r!==10));u++);}(u>=a||e.src.charCodeAt(u)!==41)&&(f=!0),u++}if(f){if(typeof e.env.references>"u")return!1;if(u<a&&e.src.charCodeAt(u)===91?(s=u+1,u=e.md.helpers.parseLinkLabel(e,u),u>=0?o=e.src.slice(s,u++):u=p+1):u=p+1,o||(o=e.src.slice(d,p)),o=normalizeReference(o),t=e.env.references[o],!t)return e.pos=h,!1;l=t.href,c=t.title}if(!n){e.pos=d,e.posMax=p;const A=e.push("link_open","a",1),C=[["href",l]];if(A.attrs=C,c&&C.push(["title",c]),o){const _=Object.create(null);_.label=o,A.meta=_}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push("link_close","a",-1)}return e.pos=u,e.posMax=a,!0}function image(e,n){let r,o,i,t,l,c,s,f,h="";const a=e.pos,d=e.posMax;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;const p=e.pos+2,u=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(u<0)return!1;if(t=u+1,t<d&&e.src.charCodeAt(t)===40){for(t++;t<d&&(r=e.src.charCodeAt(t),!(!isSpace(r)&&r!==10));t++);if(t>=d)return!1;for(f=t,c=e.md.helpers.parseLinkDestination(e.src,t,e.posMax),c.ok&&(h=e.md.normalizeLink(c.str),e.md.validateLink(h)?t=c.pos:h=""),f=t;t<d&&(r=e.src.charCodeAt(t),!(!isSpace(r)&&r!==10));t++);if(c=e.md.helpers.parseLinkTitle(e.src,t,e.posMax),t<d&&f!==t&&c.ok)for(s=c.str,t=c.pos;t<d&&(r=e.src.charCodeAt(t),!(!isSpace(r)&&r!==10));t++);else s="";if(t>=d||e.src.charCodeAt(t)!==41)return e.pos=a,!1;t++}else{if(typeof e.env.references>"u")return!1;if(t<d&&e.src.charCodeAt(t)===91?(f=t+1,t=e.md.helpers.parseLinkLabel(e,t),t>=0?i=e.src.slice(f,t++):t=u+1):t=u+1,i||(i=e.src.slice(p,u)),i=normalizeReference(i),l=e.env.references[i],!l)return e.pos=a,!1;h=l.href,s=l.title}if(!n){o=e.src.slice(p,u);const A=[];e.md.inline.parse(o,e.md,e.env,A);const C=e.push("image","img",0),_=[["src",h],["alt",""]];if(C.attrs=_,C.children=A,C.content=o,s&&_.push(["title",s]),i){const y=Object.create(null);y.label=i,C.meta=y}}return e.pos=t,e.posMax=d,!0}var EMAIL_RE=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,AUTOLINK_RE=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;function autolink(e,n){let r=e.pos;if(e.src.charCodeAt(r)!==60)return!1;const o=e.pos,i=e.posMax;for(;;){if(++r>=i)return!1;const l=e.src.charCodeAt(r);if(l===60)return!1;if(l===62)break}const t=e.src.slice(o+1,r);if(AUTOLINK_RE.test(t)){const l=e.md.normalizeLink(t);if(!e.md.validateLink(l))return!1;if(!n){const c=e.push("link_open","a",1);c.attrs=[["href",l]],c.markup="autolink",c.info="auto";const s=e.push("text","",0);s.content=e.md.normalizeLinkText(t);const f=e.push("link_close","a",-1);f.markup="autolink",f.info="auto"}return e.pos+=t.length+2,!0}if(EMAIL_RE.test(t)){const l=e.md.normalizeLink("mailto:".concat(t));if(!e.md.validateLink(l))return!1;if(!n){const c=e.push("link_open","a",1);c.attrs=[["href",l]],c.markup="autolink",c.info="auto";const s=e.push("text","",0);s.content=e.md.normalizeLinkText(t);const f=e.push("link_close","a",-1);f.markup="autolink",f.info="auto"}return e.pos+=t.length+2,!0}return!1}function isLinkOpen(e){return/^<a[>\s]/i.test(e)}function isLinkClose(e){return/^<\/a\s*>/i.test(e)}function isLetter(e){const n=e|32;return n>=97&&n<=122}function scanSpecial(e,n){const r=e.src;let o,i;if(r.startsWith("<!--",n)){if(r.startsWith(">",n+4))return n+5;if(r.startsWith("->",n+4))return n+6;o=n+4,i="-->"}else if(r.startsWith("<![CDATA[",n))o=n+9,i="]]>";else if(r.charCodeAt(n+1)===63)o=n+2,i="?>";else if(isLetter(r.charCodeAt(n+2)))o=n+3,i=">";else return-1;if(e.skipHtmlSpecial)return-1;const t=r.indexOf(i,o);return t<0?(e.skipHtmlSpecial=!0,-1):t+i.length}function html_inline(e,n){if(!e.md.options.html)return!1;const r=e.posMax,o=e.pos;if(e.src.charCodeAt(o)!==60||o+2>=r)return!1;let i;const t=e.src.charCodeAt(o+1);if(t===33||t===63)i=scanSpecial(e,o);else if(t===47||isLetter(t)){const l=e.src.slice(o).match(HTML_OPEN_CLOSE_TAG_RE);i=l?o+l[0].length:-1}else return!1;if(i<0)return!1;if(!n){const l=e.push("html_inline","",0);l.content=e.src.slice(o,i),isLinkOpen(l.content)&&e.linkLevel++,isLinkClose(l.content)&&e.linkLevel--}return e.pos=i,!0}var DIGITAL_RE=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,NAMED_RE=/^&([a-z][a-z0-9]{1,31});/i;function entity(e,n){const r=e.pos,o=e.posMax;if(e.src.charCodeAt(r)!==38||r+1>=o)return!1;if(e.src.charCodeAt(r+1)===35){const i=e.src.slice(r).match(DIGITAL_RE);if(i){if(!n){const t=i[1][0].toLowerCase()==="x"?parseInt(i[1].slice(1),16):parseInt(i[1],10),l=e.push("text_special","",0);l.content=isValidEntityCode(t)?fromCodePoint(t):fromCodePoint(65533),l.markup=i[0],l.info="entity"}return e.pos+=i[0].length,!0}}else{const i=e.src.slice(r).match(NAMED_RE);if(i){const t=decodeHTMLStrict(i[0]);if(t!==i[0]){if(!n){const l=e.push("text_special","",0);l.content=t,l.markup=i[0],l.info="entity"}return e.pos+=i[0].length,!0}}}return!1}function processDelimiters(e){const n={},r=e.length;if(!r)return;let o=0,i=-2;const t=[];for(let l=0;l<r;l++){const c=e[l];if(t.push(0),(e[o].marker!==c.marker||i!==c.token-1)&&(o=l),i=c.token,c.length=c.length||0,!c.close)continue;n.hasOwnProperty(c.marker)||(n[c.marker]=[-1,-1,-1,-1,-1,-1]);const s=n[c.marker][(c.open?3:0)+c.length%3];let f=o-t[o]-1,h=f;for(;f>s;f-=t[f]+1){const a=e[f];if(a.marker===c.marker&&a.open&&a.end<0){let d=!1;if((a.close||c.open)&&(a.length+c.length)%3===0&&(a.length%3!==0||c.length%3!==0)&&(d=!0),!d){const p=f>0&&!e[f-1].open?t[f-1]+1:0;t[l]=l-f+p,t[f]=p,c.open=!1,a.end=l,a.close=!1,h=-1,i=-2;break}}}h!==-1&&(n[c.marker][(c.open?3:0)+(c.length||0)%3]=h)}}function link_pairs(e){const n=e.tokens_meta,r=e.tokens_meta.length;processDelimiters(e.delimiters);for(let i=0;i<r;i++){var o;const t=(o=n[i])===null||o===void 0?void 0:o.delimiters;t&&processDelimiters(t)}}function fragments_join(e){let n,r,o=0;const i=e.tokens,t=e.tokens.length;for(n=r=0;n<t;n++)i[n].nesting<0&&o--,i[n].level=o,i[n].nesting>0&&o++,i[n].type==="text"&&n+1<t&&i[n+1].type==="text"?i[n+1].content=i[n].content+i[n+1].content:(n!==r&&(i[r]=i[n]),r++);n!==r&&(i.length=r)}var _rules=[["text",text],["linkify",linkify],["newline",newline],["escape",escape],["backticks",backtick],["strikethrough",strikethrough_default.tokenize],["emphasis",emphasis_default.tokenize],["link",link],["image",image],["autolink",autolink],["html_inline",html_inline],["entity",entity]],_rules2=[["balance_pairs",link_pairs],["strikethrough",strikethrough_default.postProcess],["emphasis",emphasis_default.postProcess],["fragments_join",fragments_join]],ParserInline=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"ruler2",new Ruler),_defineProperty(this,"State",StateInline);for(let e=0;e<_rules.length;e++)this.ruler.push(_rules[e][0],_rules[e][1]);for(let e=0;e<_rules2.length;e++)this.ruler2.push(_rules2[e][0],_rules2[e][1])}skipToken(e){const n=e.pos,r=this.ruler.getRules(""),o=r.length,i=e.md.options.maxNesting,t=e.cache;if(typeof t[n]<"u"){e.pos=t[n];return}let l=!1;if(e.level<i){for(let c=0;c<o;c++)if(e.level++,l=r[c](e,!0),e.level--,l){if(n>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}else e.pos=e.posMax;l||e.pos++,t[n]=e.pos}tokenize(e){const n=this.ruler.getRules(""),r=n.length,o=e.posMax,i=e.md.options.maxNesting;for(;e.pos<o;){const t=e.pos;let l=!1;if(e.level<i){for(let c=0;c<r;c++)if(l=n[c](e,!1),l){if(t>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}if(l){if(e.pos>=o)break;continue}e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,n,r,o){const i=new this.State(e,n,r,o);this.tokenize(i);const t=this.ruler2.getRules(""),l=t.length;for(let c=0;c<l;c++)t[c](i)}},config={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:["paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments_join"]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:["blockquote","code","fence","heading","hr","html_block","lheading","list","reference","paragraph"]},inline:{rules:["autolink","backticks","emphasis","entity","escape","html_inline","image","link","newline","text"],rules2:["balance_pairs","emphasis","fragments_join"]}}}},BAD_PROTO_RE=/^(vbscript|javascript|file|data):/,GOOD_DATA_RE=/^data:image\/(gif|png|jpeg|webp);/,RECODE_HOSTNAME_FOR=["http:","https:","mailto:"],MarkdownIt=class{validateLink(e){const n=e.trim().toLowerCase();return BAD_PROTO_RE.test(n)?GOOD_DATA_RE.test(n):!0}normalizeLink(e){const n=parse_default(e,!0);if(n.hostname&&(!n.protocol||RECODE_HOSTNAME_FOR.indexOf(n.protocol)>=0))try{n.hostname=punycode_es6_default.toASCII(n.hostname)}catch{}return n.auth&&(n.auth=encode_default(n.auth)),n.hostname&&(n.hostname=encode_default(n.hostname)),n.pathname&&(n.pathname=encode_default(n.pathname)),n.search&&(n.search=encode_default(n.search)),n.hash&&(n.hash=encode_default(n.hash)),format(n)}normalizeLinkText(e){const n=parse_default(e,!0);if(n.hostname&&(!n.protocol||RECODE_HOSTNAME_FOR.indexOf(n.protocol)>=0))try{n.hostname=punycode_es6_default.toUnicode(n.hostname)}catch{}return decode_default(format(n),decode_default.defaultChars+"%")}constructor(...e){_defineProperty(this,"inline",new ParserInline),_defineProperty(this,"block",new ParserBlock),_defineProperty(this,"core",new ParserCore),_defineProperty(this,"renderer",new Renderer),_defineProperty(this,"linkify",new LinkifyIt),_defineProperty(this,"utils",utils_exports),_defineProperty(this,"helpers",Object.assign({},helpers_exports));const[n,r]=e;typeof n=="string"?(this.configure(n),r&&this.set(r)):(this.configure("default"),this.set(n||{}))}set(e){return Object.assign(this.options,e),this}configure(e){let n;if(typeof e=="string"){const i=e;if(n=config[i],!n)throw new Error(`Wrong 'markdown-it' preset "`.concat(i,'", check name'))}else n=e;if(!n)throw new Error("Wrong `markdown-it` preset, can't be empty");n.options&&(this.options={...n.options});const r=n.components;if(r){var o;["core","block","inline"].forEach(t=>{var l;const c=(l=r[t])===null||l===void 0?void 0:l.rules;c&&this[t].ruler.enableOnly(c)});const i=(o=r.inline)===null||o===void 0?void 0:o.rules2;i&&this.inline.ruler2.enableOnly(i)}return this}enable(e,n=!1){let r=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(i=>{r=r.concat(this[i].ruler.enable(e,!0))}),r=r.concat(this.inline.ruler2.enable(e,!0));const o=e.filter(i=>r.indexOf(i)<0);if(o.length&&!n)throw new Error("MarkdownIt. Failed to enable unknown rule(s): ".concat(o));return this}disable(e,n=!1){let r=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(i=>{r=r.concat(this[i].ruler.disable(e,!0))}),r=r.concat(this.inline.ruler2.disable(e,!0));const o=e.filter(i=>r.indexOf(i)<0);if(o.length&&!n)throw new Error("MarkdownIt. Failed to disable unknown rule(s): ".concat(o));return this}use(e,...n){return e.apply(e,[this,...n]),this}parse(e,n){if(typeof e!="string")throw new Error("Input data should be a String");const r=new this.core.State(e,this,n);return this.core.process(r),r.tokens}render(e,n={}){return this.renderer.render(this.parse(e,n),this.options,n)}parseInline(e,n){const r=new this.core.State(e,this,n);return r.inlineMode=!0,this.core.process(r),r.tokens}renderInline(e,n={}){return this.renderer.render(this.parseInline(e,n),this.options,n)}};_defineProperty(MarkdownIt,"Token",Token),_defineProperty(MarkdownIt,"Ruler",Ruler),_defineProperty(MarkdownIt,"Renderer",Renderer),_defineProperty(MarkdownIt,"ParserCore",ParserCore),_defineProperty(MarkdownIt,"StateCore",StateCore),_defineProperty(MarkdownIt,"ParserBlock",ParserBlock),_defineProperty(MarkdownIt,"StateBlock",StateBlock),_defineProperty(MarkdownIt,"ParserInline",ParserInline),_defineProperty(MarkdownIt,"StateInline",StateInline);var MarkdownItCallable=callable(MarkdownIt);
//! src/sources/dod/markdown.ts
var LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
var parser;
function blockTokens(text2) {
if (!parser) {
parser = new MarkdownItCallable({ html: false }).disable(["table", "reference"]);
parser.block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
parser.block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, {
alt: ["blockquote"]
});
}
const tokens = [];
parser.block.parse(text2, parser, {}, tokens);
return tokens;
}
function comment(state, startLine2, endLine, silent) {
const start = (state.bMarks[startLine2] ?? 0) + (state.tShift[startLine2] ?? 0);
if (!state.src.startsWith("<!--", start)) return false;
if (silent) return true;
const close = state.src.indexOf("-->", start + 2);
let last = startLine2;
while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
const end = state.eMarks[last] ?? 0;
const closed = close >= 0 && close < end;
const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
token.map = [startLine2, last + 1];
token.content = state.src.slice(start, end);
state.line = closed ? last + 1 : state.lineMax;
return true;
}
function standsApart(line) {
return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function readLines(text2, path6) {
const source = text2.split("\n");
const lines = [];
const commentsAbove = /* @__PURE__ */ new Map();
let depth = 0;
let quotes = 0;
let item;
let opener;
for (const token of blockTokens(text2)) {
const line = (token.map?.[0] ?? 0) + 1;
const above = lines.at(-1);
const touchesQuote = !item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1;
const start = { kind: "rule", text: "", path: path6, line, depth, indent: 0, quoted: quotes > 0 || !!touchesQuote };
refuseUnclosed(token, start);
if (token.tag === "blockquote") quotes += token.nesting;
else if (token.tag === "li") {
depth += token.nesting;
const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : void 0;
item = token.nesting > 0 ? { kind: "item", ordinal } : void 0;
} else if (token.type === "hr") lines.push(start);
else if (token.content !== "") {
const found = linesOf(token, start, source, commentsAbove);
if (opener?.type === "heading_open") markHeading(found, opener);
if (found.length === 0 && above) attachComment(token, depth > 0, above, commentsAbove);
for (const one of found) lines.push(one === found[0] && one.kind !== "code" ? { ...one, ...item } : one);
if (found[0] && found[0].kind !== "code") item = void 0;
}
(0, import_shared_model_limits.enforceLimit)("dodNesting", depth + quotes, { path: path6, line });
opener = token;
}
return withRows(lines);
}
function linesOf({ type, content, info }, start, source, above) {
const kind = type === "inline" ? "text" : "code";
const language = info.trim().split(" ", 1)[0]?.toLowerCase();
const { path: path6, depth, quoted: quoted4 } = start;
const lines = [];
for (const [index, shown] of (kind === "code" ? content : withoutComments(content)).split("\n").entries()) {
const text2 = kind === "code" ? tidy(shown) : tidy(shown).replace(LAYOUT_TAGS, "");
const line = start.line + index + Number(type === "fence");
const written = source[line - 1] ?? "";
const indent = written.search(/\S|$/);
const comment2 = [commentsIn(written), above.get(line)].filter(Boolean).join(";");
if (above.has(line)) above.set(line + 1, above.get(line) ?? "");
const continues = lines.length > 0;
if (text2 !== "") lines.push({ kind, text: text2, path: path6, line, depth, quoted: quoted4, indent, comment: comment2, language, continues });
}
return lines;
}
function markHeading(lines, { markup, tag }) {
const last = lines.at(-1);
if (!last || last.quoted || markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
Object.assign(last, { kind: "heading", level: Number(tag[1]), continues: false });
}
function attachComment({ content, map: map2 }, inItem, above, below) {
const comment2 = commentsIn(content).trim();
if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment2)) return;
if (inItem || above.line === map2?.[0]) above.comment = "".concat(comment2, ";").concat(above.comment ?? "");
if (!inItem) below.set((map2?.[1] ?? 0) + 1, comment2);
}
function refuseUnclosed({ type, map: map2, content }, start) {
if (type === "unclosed_comment")
throw malformed("This comment is never closed, so it hides what follows.", 'End it with "-->".', start);
const isOpenFence = type === "fence" && map2 && map2[1] - map2[0] <= content.replace(/\n$/, "").split("\n").length + 1;
if (isOpenFence && /^#{2,6} /m.test(content))
throw malformed(
"This code fence is never closed, so it hides the sections that follow.",
"Close the fence.",
start
);
}
function isDelimiterRow(line) {
return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text2) {
const cells = splitOutsideCode(text2, /(?<!\\)\|/g);
return cells.slice(text2.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
let columns;
return lines.flatMap((line, index) => {
const piped = line.kind === "text" && line.text.includes("|");
if (isDelimiterRow(line)) return [];
if (piped && isDelimiterRow(lines[index + 1])) {
columns = cellsOf(line.text);
return [];
}
if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
return [columns ? { ...line, kind: "row", cells: cellsOf(line.text), columns, continues: false } : line];
});
}
//! src/sources/dod/access.ts
var ACCESSES = ["write", "generated", "none", "read", "deny"];
function closes(ruling) {
return ruling?.access === "read" || ruling?.access === "deny";
}
function strictest(first, ...others) {
const rank = (ruling) => ruling ? ACCESSES.indexOf(ruling.access) : -1;
return others.reduce((most, other) => other && rank(other) > rank(most) ? other : most, first);
}
function anyOf(...alternatives) {
return "(".concat(alternatives.join("|"), ")");
}
var EDIT = anyOf(
"touch(ed|ing)?|edit(s|ed|ing|able)?|modif(y|ied|ying|ications?)|chang(e|es|ed|ing)|writ(e|es|ten|ing|able)",
"updat(e|es|ed|ing)|alter(ed|ing)?|create|add"
);
var WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
var BANNED = anyOf(
"forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted",
"untouchable|no go|(deny|block|black) ?list(ed)?"
);
var NOT = anyOf("not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ".concat(EDIT, ")"));
var WORDS_OF_REFUSAL = {
deny: {
plain: [
"".concat(BANNED, "|").concat(NOT, "( \\w+){0,3} (").concat(EDIT, "|allowed|permitted|in scope|access)"),
"(edits|editing|changes|writes|modifications?)( here)?( is| are)? (".concat(BANNED, "|not (allowed|permitted))"),
"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043F\u0440\u0435\u0449\\S+",
"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\xE3o|ne pas|\u043D\u0435"
],
alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"]
},
read: {
plain: [
"".concat(NOT, "|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed"),
"only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
"un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
"(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
"(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
"(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
"(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
"n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)"
],
alone: [
"r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask",
"non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed"
]
},
none: {
plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
title: [
"examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
"see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
"inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval"
]
}
};
var UNSPACED_REFUSAL = /禁止|不[可要得允许許能改修]|勿|対象外|しない|ない$|参[照考]|只[读讀]|読み取り|금지|제외|참고/;
var PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
var FILLER2 = anyOf(
"".concat(PLACE, "|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should"),
"shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just",
"only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better"
);
var BEFORE = "(the(?= (".concat(PLACE, "|agents?) )|").concat(FILLER2, ")");
var AFTER = anyOf(
"".concat(FILLER2, "|").concat(EDIT, "|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even"),
"again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my",
"our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+"
);
var REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
var MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
var CODE = "codespan";
var LIMITS_CONDUCT = new RegExp(
"^(".concat(BEFORE, " )*").concat(NOT, " ").concat(anyOf(
"(?<=^not )(?!(".concat(AFTER, "|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$"),
"(?<=no )((?!".concat(AFTER, " )\\S+ ){1,3}").concat(EDIT, "\\b"),
"(be )?(only|op|restrictions?|".concat(BANNED, "|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?").concat(EDIT, ")"),
"".concat(EDIT, " (to )?(").concat(CODE, "|(?<!touch )(?!.* ").concat(PLACE, "$)((the|its|their|any|an?|existing|new) )+(?!(").concat(AFTER, "|existing)\\b)\\S)"),
"(?!".concat(AFTER, " )\\S+ ((to|on|the|its|their|any|an?) )*(?!(").concat(AFTER, "|allowed|permitted)\\b)\\S")
))
);
var ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
var WRITES = new RegExp("\\b(".concat(WRITE, "(e?[ds])?|").concat(EDIT, "|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b"));
var PERMISSION = new RegExp(
"^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(".concat(WRITE, "|new|modified)( files?)?$)")
);
var NAME_WITH_NO = new RegExp("\\bno-(code|cache|reply|script|sql)\\b(?! ".concat(EDIT, "\\b)"), "gi");
var LONGEST_CLAUSE = 400;
var ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
var ANY_REFUSAL = new RegExp("(?<!\\S)".concat(anyOf(...ALL_WORDS), "(?!\\S)"));
var ENDS_TITLE = "(?! (and |or )?".concat(WRITE, "\\b)(?=$| (").concat(AFTER, "|").concat(MATERIAL, ")\\b)");
var ENDS_CLAUSE = "(?! (and |or )?".concat(WRITE, "$)( ").concat(AFTER, ")*").concat(REASON, "$");
var PATTERNS = Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
access,
title: new RegExp(
"(?<!\\S)".concat(anyOf(...plain), "(?!\\S)|^((").concat(FILLER2, "|for|the) )*").concat(anyOf(...alone, ...title)).concat(ENDS_TITLE)
),
start: new RegExp("^(".concat(BEFORE, " )*").concat(anyOf(...plain), "(?!\\S)")),
clause: new RegExp("^((".concat(BEFORE, "|for) )*").concat(anyOf(...plain, ...alone)).concat(ENDS_CLAUSE))
}));
function refusalIn(words, place) {
const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : void 0;
if (unspaced !== void 0) return { access: "read", reason: 'it is marked "'.concat(unspaced, '"') };
if (!ANY_REFUSAL.test(words)) return void 0;
if (place !== "title" && (LIMITS_CONDUCT.test(words) || ALL_BUT.test(words))) return void 0;
for (const { access, [place]: pattern } of PATTERNS) {
const found = pattern.exec(words)?.[0];
if (found !== void 0) return { access, reason: 'it is marked "'.concat(found.replace(/\bn a$/, "N/A"), '"') };
}
return void 0;
}
function clausesOf(text2) {
return maskCode(text2).replace(/`+/g, " ".concat(CODE, " ")).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]—–|（，；：]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE))).filter((words) => words !== "");
}
var SIGN = /[\p{So}\p{Extended_Pictographic}×−⊘⊗¬][\uFE0E\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\])]/u;
var LEADING_MARK = new RegExp("^(?:\\[ ?\\]|".concat(SIGN.source, "|[!?+](?= )|[xX](?= (?:`|$))|~(?=`)|\\u200D) {0,2}"), "u");
var YES = /^(?:[🔶-🔹■-▱▶-▻◆-●◻-◾➘-➯✅✔✓☑☐⬜➕✏✍📝🆕✨📄📁📂🔧🛠🗑🟢👍👉➡+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
var NO = /[❌❎✗✘✖✕☒🚫⛔🛑🔒🔐🔴🟥🙅✋👎🚷🧊❄⊘]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
function withoutMarks(text2) {
let refusal2;
let rest = text2.replace(new RegExp("^(\\*\\*|__)(\\p{So}\\uFE0F?) ?", "u"), "$2 $1");
for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== void 0; mark = LEADING_MARK.exec(rest)?.[0]) {
const reason = 'it is marked "'.concat(mark.trim(), '"');
if (!YES.test(mark)) refusal2 = strictest(refusal2, { access: NO.test(mark) ? "deny" : "read", reason });
rest = rest.slice(mark.length);
}
return { rest: refusal2 ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest, refusal: refusal2 };
}
function refusingMark(text2) {
const mark = NO.exec(maskCode(text2))?.[0];
return mark === void 0 ? void 0 : withoutMarks(mark).refusal;
}
function rulingOfTitle(title) {
const clauses = clausesOf(title.slice(-LONGEST_CLAUSE));
const words = clauses.join(" ");
if (/\ballowed generated\b/.test(words)) return { access: "generated" };
const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
const rulings = clauses.map((clause, index) => {
const refusal2 = refusalIn(clause, "title");
if (!refusal2) return void 0;
if (index > 0 && (refusal2.access === "none" ? WRITES.test(clauses[0] ?? "") : LIMITS_CONDUCT.test(clause)))
return void 0;
if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause)))
return void 0;
const isInDoubt = restates(clause) || refusal2.access === "read" && words.length > 100;
return isInDoubt ? { ...refusal2, access: "none" } : refusal2;
});
const allows = WRITES.test(words) || clauses.some(restates);
return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
const start = description.replace(/^(?:[ *_,;—–←→#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "");
const { rest, refusal: refusal2 } = withoutMarks("".concat(start, " "));
const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
const ending = refusingMark(/[^\p{L}\p{N}`~]*$/u.exec(rest.slice(-12))?.[0] ?? "");
return strictest(refusal2, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text2) {
const clauses = clausesOf(text2).map((clause) => clause.replace("".concat(CODE, " do not"), "do not"));
const refusal2 = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
return refusal2?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal2;
}
//! src/sources/dod/sections.ts
var PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
var PATHS = "".concat(PLACES, "( (and |or )?(").concat(PLACES, "|domains|modules|packages))?");
var WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
var WRITES2 = "(be )?(".concat(WRITE, "|").concat(WRITTEN, ")( (or |and )?(to )?(").concat(WRITE, "|").concat(WRITTEN, ")){0,3}");
var MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
var TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
var NAMES = {
deny: anyOf(
"(explicitly |strictly )?".concat(BANNED, "( (write |to )?(").concat(PATHS, "|").concat(WRITE, "|changes|edits|writes|actions|operations|zones|scope|by default))?"),
"".concat(PATHS, " (that are |explicitly )?(not in scope|out of scope|").concat(BANNED, "|to avoid|to leave alone)"),
"(out of scope|not in scope|excluded|no touch) ".concat(PATHS, "|avoid (touching|editing|modifying|changing)"),
"(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ".concat(WRITES2, "( these| the following)?( ").concat(PATHS, ")?"),
"(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*"
),
generated: "allowed generated ".concat(PATHS),
scope: anyOf(
"(allowed |owned )?write (scope|allowlist)|".concat(PATHS, " in scope|in scope ").concat(PATHS),
"(allowed|writable|editable) (write |edit )?".concat(PATHS, "|").concat(PATHS, " allowed( to ").concat(WRITE, ")?"),
"(".concat(PATHS, " )?").concat(MAY, " ").concat(WRITES2, "|").concat(PATHS, " (expected )?to ").concat(WRITES2)
),
criteria: "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
fallback: "(success|done|exit) criteria|done when|definition of done"
};
var BUILT_IN = Object.entries(NAMES).map(([kind, names]) => [kind, new RegExp("^(".concat(names, ")").concat(TAIL, "$"))]);
var STAGE2 = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
var LONGEST_TITLE = 200;
var NUMBERING = /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[—–-] )?/iu;
function splitTitle(title) {
const text2 = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
const cut = text2.search(/(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(（[{:：—–]| --? )|$/u);
return { name: plainWords(text2.slice(0, cut)), suffix: text2.slice(cut) };
}
function sectionNamer(extra) {
const added = /* @__PURE__ */ new Map();
for (const kind of ["criteria", "scope", "deny"])
for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
return (title) => {
const { name: name2, suffix } = splitTitle(title);
const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
if (exact) return exact;
const kind = added.get(name2) ?? builtIn(name2);
if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
const bySuffix = builtIn(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
};
}
function rulingOfSuffix(suffix) {
if (suffix === "" || suffix.includes("`")) return void 0;
return rulingOfTitle("scope, ".concat(suffix.replace(/\b(?:locked|frozen)\b|🔒/iu, "")));
}
function builtIn(name2) {
const forms = (kind) => kind === "deny" ? [name2, name2.replace(STAGE2, "")] : [name2];
return BUILT_IN.find(([kind, names]) => forms(kind).some((form) => names.test(form)))?.[0];
}
var QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function holdsPaths(kind) {
return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
return kind === "criteria" || kind === "fallback";
}
function readSections(lines, kindOf) {
const sections = [];
let headings = [];
let labelled;
const open = (kind, title, opener, rest = "") => {
const first = rest === "" ? [] : [{ ...opener, kind: "text", text: rest, continues: false }];
const { name: name2, suffix } = splitTitle(title);
const isOwnAccess = kind === "deny" || kind === "generated";
const ruling = isOwnAccess ? { access: kind } : rulingOfSuffix(suffix) ?? { access: "write" };
const section = { kind, name: name2, ruling, opener, parent: headings.at(-1)?.heading, lines: first };
sections.push(section);
return section;
};
const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
if (line.kind === "heading") {
labelled = void 0;
headings = headings.filter(({ heading: heading2 }) => (heading2.level ?? 0) < (line.level ?? 0));
const outer = headings.at(-1);
if (outer?.section?.name === "") outer.section = void 0;
const kind2 = kindOf(line.text);
const isTitle = kind2 === "fallback" && line.level === 1 && line === lines[0];
const grouping = kind2 === "fallback" && holdsCriteria(outer?.section?.kind);
const opens2 = kind2 !== void 0 && counts(kind2) && !grouping;
const rest = holdsPaths(kind2) ? labelOf(line.text)?.rest : void 0;
const section = opens2 ? open(kind2, isTitle ? "" : line.text, line, rest) : outer?.section;
if (!opens2) section?.lines.push(line);
const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
headings.push({ heading: line, section, showsOnly: showsOnly || (outer?.showsOnly ?? false) });
continue;
}
const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : void 0;
if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
const current = labelled ?? headings.at(-1)?.section;
const kind = label && kindOf(label.name);
const opens = kind && counts(kind) && labelOpens(kind, line, current);
if (opens) labelled = open(kind, label.name, line, label.rest);
else current?.lines.push(line);
}
return sections;
}
var LATER_LABEL = /(?:[.;·|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
function withListsApart(line, kindOf) {
const label = labelOf(line.text);
if (line.kind !== "text" && line.kind !== "item" || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name)))
return line;
const texts2 = splitOutsideCode(line.text, LATER_LABEL, ([, name2 = ""]) => holdsPaths(kindOf(name2)));
return texts2.map((text2) => ({ ...line, text: text2 }));
}
function labelOpens(kind, line, current) {
if (line.quoted && kind !== "deny" && kind !== "prose") return false;
if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
if (!holdsCriteria(current?.kind) || current?.name === "") return true;
return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function endsLabelled({ kind, opener, lines }, line, label) {
if (line.kind === "rule") return true;
const inList = opener.depth > 0 && !standsApart(opener);
if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
if (label !== void 0 && standsApart(line)) {
const goesOn = kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
return inList || kind === "prose" || lines.length > 0 && !goesOn;
}
const [first] = lines;
const complete = first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text);
return complete && !inList && !line.continues;
}
//! src/sources/dod/criteria-list.ts
var ID = /^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\d{1,4}(?:\.\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\p{L}\p{N}]|[-./]\w)/u;
var SET_OFF = /^(?:$|[*_`\])]|[.:：]| {0,2}[—–([]| --? | {2})/;
var AFTER_ID = /^[*_`\])]{0,4}[.:：]?[*_]{0,2} {0,2}(?:[—–:]|--? )? {0,2}/;
function leadingId(line) {
const text2 = withoutMarker(line);
const [whole, opening = "", id] = ID.exec(text2) ?? [];
if (whole === void 0 || id === void 0) return void 0;
const after = text2.slice(whole.length);
const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
return { id, series, marked: SET_OFF.test(after) || isWellKnown(series), rest };
}
function isWellKnown(series) {
return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}
var ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections) {
const candidates2 = sections.flatMap(candidatesOf);
const series = seriesInUse(candidates2);
const identified = candidates2.find(({ start }) => start && series.has(start.series));
return candidates2.map((candidate, index) => {
const { text: text2, line, start } = candidate;
if (!identified) return { id: String(index + 1), text: text2, line };
if (start && (start.marked || series.has(start.series))) return { id: start.id, text: start.rest, line };
const cause = "The criterion ".concat(quoted3(text2), " has no id, but the one on line ").concat(identified.line, " has.");
const cure = "Give every criterion an id, or indent this one under the criterion that it details.";
throw malformed(cause, cure, candidate);
});
}
function seriesInUse(candidates2) {
const starts = candidates2.flatMap(({ start }) => start ?? []);
const everyOne = starts.length === candidates2.length;
const distinct = new Set(starts.map(({ id }) => id)).size;
const ids = /* @__PURE__ */ new Map();
for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
const isId = ({ series, id, marked }) => {
const repeats = (ids.get(series)?.size ?? 0) > 1;
const isFirst = /^\D*0*[01](?!\d)/.test(id);
if (series === "")
return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
if (isWellKnown(series)) return true;
if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
};
return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf({ lines, opener }) {
const top = opener.kind === "item" ? opener.depth : 0;
const candidates2 = [];
let skipBelow;
let underId = false;
let ended = false;
let grouped = false;
for (const [index, line] of lines.entries()) {
if (line.kind === "heading") {
if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
const candidate = headingCandidate(line, lines[index + 1]);
if (candidate) candidates2.push(candidate);
skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
underId = ended = grouped = false;
continue;
}
if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
if (standsApart(line) && !isBareCheckbox(line)) {
const label = labelOf(line.text);
if (!ended && startsParagraphCriterion(line, candidates2)) {
candidates2.push(withId(line, textAt(lines, index)));
underId = true;
} else if (label && (!line.continues || label.rest === "") && !underId) {
const isGroup2 = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
if (candidates2.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup2;
else if (label.rest === "") ended = !(isGroup2 && (grouped || continuesSeries(candidates2, lines[index + 1])));
}
} else if (!ended && isOutermost(line, top)) {
const candidate = withId(line, textAt(lines, index));
const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
if (candidate.text !== "" && !isDetail) candidates2.push(candidate);
}
}
return candidates2;
}
function withId(line, text2) {
return { ...line, text: text2, start: leadingId(text2) };
}
function isOutermost(line, top) {
return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}
function headingCandidate(heading2, next) {
const firstItem = next?.kind === "item" ? next.text : void 0;
const inner = leadingId(firstItem ?? "");
const start = leadingId(heading2.text);
if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading2.text)) return { ...heading2, start: void 0 };
if (!start) return void 0;
const isId = start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1;
return isId ? { ...heading2, start: { ...start, marked: true } } : void 0;
}
function startsParagraphCriterion(line, before) {
const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
if (!marked || series === "") return false;
const isSetOff = !line.text.startsWith("".concat(id, " ").concat(rest.slice(0, 1))) || new RegExp("^\\p{Lu}", "u").test(rest);
return isSetOff && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates2, next) {
const last = candidates2.at(-1)?.start;
const start = leadingId(next?.text ?? "");
return start !== void 0 && start.series === last?.series && start.id !== candidates2[0]?.start?.id;
}
function isBareCheckbox({ kind, text: text2, depth }) {
return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[☐☑✅✓✔])/u.test(text2);
}
function textAt(lines, index) {
const { cells, text: text2 = "" } = lines[index] ?? {};
const parts = (cells ?? [text2]).map(withoutMarker).filter((part) => part !== "");
if (cells) return parts.join(" \u2014 ");
for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
if (standsApart(next) && startsAnew) break;
parts.push(next.text);
}
return parts.join(" ").trim();
}
//! src/sources/dod/criteria.ts
var ADD_SECTION = 'Add "## Acceptance criteria" with one bullet for each, or name your heading under headings.criteria in the policy.';
var SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
var TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path6) {
const frameworks = [kiro(sections), openSpec(lines, sections), specKit(lines, sections)];
const criteria = frameworks.find(({ length }) => length > 0) ?? generalCriteria(sections, path6);
(0, import_shared_model_limits.enforceLimit)("criteria", criteria.length, { path: path6 });
const lineOfKey = /* @__PURE__ */ new Map();
for (const { id, text: text2, line } of criteria) {
if (isPlaceholder(text2)) throw unfilled(text2, { path: path6, line });
const earlier = lineOfKey.get((0, import_shared_minimatch_esm_index_min.criterionKey)(id));
const cure = "Give each criterion its own id.";
if (earlier) throw malformed("The id ".concat(id, " is already used on line ").concat(earlier, "."), cure, { path: path6, line });
lineOfKey.set((0, import_shared_minimatch_esm_index_min.criterionKey)(id), line);
}
return criteria;
}
function generalCriteria(sections, path6) {
const firstChoice = sections.filter(({ kind }) => kind === "criteria");
const fallbacks = sections.filter(({ kind }) => kind === "fallback");
refuseSeveralTasks(sections);
const specific = fallbacks.filter(({ name: name2 }) => name2 !== "" && !name2.startsWith("definition of done"));
for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
const criteria = criteriaOf(choice);
if (criteria.length > 0) return criteria;
}
const section = firstChoice[0] ?? fallbacks.find(({ name: name2 }) => name2 !== "");
throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, { path: path6, line: 1 });
}
function refuseSeveralTasks(sections) {
const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
if (!first || !second) return;
const cause = "The file holds several tasks: ".concat(quoted3(second.name), " is also on line ").concat(first.opener.line, ".");
throw malformed(cause, "Put each task in a file of its own.", second.opener);
}
function firstRepeat(sections) {
const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
const again = sections.find(({ name: name2, opener, parent }) => ![opener, parent].includes(firsts.get(name2)?.opener));
return again && [firsts.get(again.name) ?? again, again];
}
function underTwoTasks(pair = []) {
const [first, second] = pair.map(({ parent }) => parent);
if (!first || !second || first === second || first.level !== second.level) return false;
return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noList({ name: name2, opener, lines }) {
const cure = 'Write each criterion as a bullet: "- Given \u2026, When \u2026, Then \u2026".';
const prose2 = lines.find(({ kind }) => kind === "text" || kind === "code");
if (!prose2) return malformed("The section ".concat(quoted3(name2), " lists no criteria."), cure, opener);
if (isPlaceholder(prose2.text)) return unfilled(prose2.text, prose2);
return malformed(
"The criteria are a ".concat(prose2.kind === "code" ? "code block" : "paragraph", ", not a list."),
cure,
prose2
);
}
function kiro(sections) {
const lists = sections.flatMap(({ kind, parent, lines }) => {
const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
return kind === "criteria" && requirement !== void 0 ? { lines, criteria: kiroItems(lines, requirement) } : [];
});
const criteria = lists.flatMap((list2) => list2.criteria);
const unread = lists.flatMap((list2) => list2.criteria[0] ? [] : list2.lines).find(({ kind }) => kind !== "rule");
if (criteria.length === 0 || !unread) return criteria;
const cure = 'Number each criterion, as under the other requirements: "1. WHEN \u2026 THEN \u2026".';
throw malformed("This requirement's criteria are not a list.", cure, unread);
}
function kiroItems(source, requirement) {
const lines = source.map((line) => {
const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
if (marker === void 0 || own !== requirement || !standsApart(line)) return line;
return { ...line, kind: "item", depth: 1, ordinal: Number(ordinal), text: line.text.slice(marker.length) };
});
let number2 = 0;
return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
if (kind !== "item" || depth !== 1) return [];
number2 = Math.max(number2 + 1, ordinal ?? 0);
return { id: "".concat(requirement, ".").concat(number2), text: textAt(lines, index), line };
});
}
function openSpec(lines, sections) {
if (hasOwnCriteria(sections)) return [];
return lines.filter(({ kind, level: level2, text: text2 }) => kind === "heading" && level2 !== 1 && /^Requirement:/i.test(text2)).map(({ text: text2, line }, index) => ({ id: "".concat(index + 1), text: unwrapped(text2.replace(/^\w+:/, "")), line }));
}
function specKit(lines, sections) {
const criteria = [];
const ids = /* @__PURE__ */ new Set();
let listLevel = Infinity;
let fromTemplate = false;
for (const [index, { kind, level: level2 = 0, text: text2, line, depth, continues, cells }] of lines.entries()) {
const name2 = kind === "heading" ? splitTitle(text2).name : "";
fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name2);
if (kind === "heading" && level2 <= listLevel) listLevel = SPEC_KIT_LIST.test(name2) ? level2 : Infinity;
const isOutermost2 = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
const isProse = kind === "text" && !text2.startsWith("**") && (continues === true || !/^\S+:/.test(text2));
if (listLevel === Infinity || !isOutermost2 || isProse) continue;
const { id = "" } = leadingId(cells?.find((cell) => new RegExp("\\p{L}", "u").test(cell)) ?? text2) ?? {};
if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || cells && ids.has(id)) continue;
ids.add(id);
const written = textAt(lines, index);
const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
criteria.push({ id, text: leadingId(fromId)?.rest ?? "", line });
}
const hasRequirements = criteria.some(({ id }) => id.startsWith("FR"));
return hasRequirements && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}
var TYPED_BULLET = /^(?:[-–—+·‣・○■□→]|\* |\(?\w{1,2}\) )\s?/;
function unreadCriteria(lines, sections, criteria) {
const read2 = new Set(criteria.map(({ line }) => line));
const keys = new Set(criteria.map(({ id }) => (0, import_shared_minimatch_esm_index_min.criterionKey)(id)));
const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name2) => name2 !== ""));
const unread = /* @__PURE__ */ new Map();
const note = ({ text: text2, line }, reason) => {
if (!read2.has(line)) unread.set(line, { section: "criteria", text: text2, line, reason });
};
for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
const isUsed = section.lines.some(({ line }) => read2.has(line));
let owner;
for (const line of section.lines) {
const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
if (owner && !describes(line, owner)) owner = void 0;
if (read2.has(line.line)) owner = line;
else if (owner ? isStray : startsStatement(line, isStray))
note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
}
}
for (const line of lines) {
const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
if (start && !keys.has((0, import_shared_minimatch_esm_index_min.criterionKey)(start.id)) && series.has(start.series.replace(/^NFR/, "FR")))
note(line, "".concat(start.id, " stands outside the list of criteria"));
}
return [...unread.values()];
}
function describes(line, owner) {
if (owner.kind === "heading") return (line.level ?? Infinity) > (owner.level ?? 0);
if (owner.kind === "text") return line.kind !== "heading";
return line.depth > owner.depth || line.kind !== "item" && line.depth > 0 && line.depth === owner.depth;
}
function startsStatement({ kind, text: text2, depth, continues }, isStray) {
if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text2) || !continues;
if (kind === "item") return depth <= 1;
const leadsIn = labelOf(text2)?.rest === "" || text2.endsWith(":");
return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}
//! src/sources/dod/paths.ts
var DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["“']([^"”'`]{1,1000})["”'])\1/y;
var BARE = new RegExp("(?:\\{[^{}]{0,1000}\\}|[^ ,;`\xB7\u3001\uFF0C\uFF08\u2014\u2013\\p{So}]|(?<=\\*)\\p{So})+", "uy");
var JOINER = /(?: {0,2}[,;·、，] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
var SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;·、] | and )/y;
var NOTE_START = /^(?: {0,2}(?:$|[—–(（[:：,;#§←→\p{So}]|\.(?: |$)|[*_]{1,2}\(|\/\/|<-|->|=>|--? )| {2})/u;
var NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
var FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
function looksLikePath(text2) {
return /[/\\*]|\.[\p{L}{]/u.test(text2) || FILES_WITHOUT_EXTENSION.test(text2);
}
function isUnmistakablePath(text2) {
return /\/$|\*|^\.[\w/]/.test(text2) || text2.includes("/") && /\.\w{1,10}$/.test(text2);
}
function mayHoldOtherPaths(path6) {
if (path6 === void 0) return false;
return path6.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path6) || FILES_WITHOUT_EXTENSION.test(path6));
}
function leadingPaths(text2) {
const paths = [];
let innerNotes = "";
let end = 0;
let at = 0;
for (let word = wordAt(text2, at); word; word = wordAt(text2, at)) {
const found = pathsIn(word, text2.slice(word.end, word.end + 8), paths.length === 0);
if (found.length === 0) break;
for (const path6 of found) paths.push(path6);
innerNotes += at > end && text2.slice(end, at).includes("(") ? text2.slice(end, at) : "";
end = word.end;
const next = matchEnd(JOINER, text2, matchEnd(SHORT_NOTE, text2, end) ?? end);
if (next === void 0) break;
at = next;
}
const note = text2.slice(end);
return { paths, note: (note + innerNotes).trim(), length: end, runsOn: !NOTE_START.test(note) };
}
function matchEnd(pattern, text2, at) {
pattern.lastIndex = at;
return pattern.test(text2) ? pattern.lastIndex : void 0;
}
function wordAt(text2, at) {
DELIMITED.lastIndex = at;
const match2 = DELIMITED.exec(text2);
const inner = match2?.[3] ?? match2?.[4] ?? match2?.[5];
if (inner) return { text: inner.trim(), end: DELIMITED.lastIndex, form: inner === match2?.[3] ? "code" : "quoted" };
const end = matchEnd(BARE, text2, at);
if (end === void 0) return void 0;
const written = text2.slice(at, end).replace(/(?<![.:：。])[.:：。]+$/, "");
const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
const bold = /^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word);
const unescaped = (bold?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, "");
return { text: unescaped, end: at + word.length, form: "bare" };
}
function pathsIn({ text: text2, form }, following, first) {
const delimited = form !== "bare";
const setOff = NOTE_START.test(following);
const parts = delimited && !text2.includes("{") ? text2.split(/, /) : [text2];
const paths = parts.map((part) => part.replace(/(?:::[\w:.]{1,200}|:L?\d[\d,L–-]{0,40}|#L\d[\dL-]{0,20})$/, ""));
const isPath = (path6) => {
if (!couldBePath(path6, delimited)) return false;
if (delimited) return looksLikePath(path6) || form === "code" && (setOff || following.startsWith(" and `"));
if (looksLikePath(path6)) return setOff || isUnmistakablePath(path6) || /^ (?:and|or|&) /.test(following);
return first && /^!?[a-z_][\w-]*$/.test(path6) && /^(?:$| {1,2}(?:[—–(#]|--? ))/.test(following);
};
return paths.every(isPath) ? paths : [];
}
function couldBePath(text2, delimited) {
if (text2 === "" || NOT_PATHS.test(text2) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|…/.test(text2)) return false;
if (!delimited) {
const strayEmphasis = new RegExp("^\\*{1,2}\\p{L}+$|^\\*\\*\\p{L}[\\w-]*$|^\\p{L}+\\*\\*$|^\\*{3}|\\p{So}", "u").test(text2);
return !strayEmphasis && !/^\([^)]*$|^\([^/]*\)$/.test(text2) && /[\p{L}\p{N}*]/u.test(text2);
}
const [start = ""] = text2.split(" ", 1);
const startsAsPath = new RegExp("^[^.].*\\/|^\\p{Lu}", "u").test(start) && !text2.includes(" -");
return start === text2 || startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text2);
}
//! src/sources/dod/entries.ts
var DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf2(lines) {
const joined = [];
let previous = "";
let openBrackets = 0;
for (const line of lines) {
const last = joined.at(-1);
if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
last.text += " ".concat(line.text);
if (line.comment) last.comment = "".concat(line.comment, ";").concat(last.comment ?? "");
} else {
const marker = line.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : line.kind === "code" ? /^[-*+] +/ : "";
joined.push({ ...line, text: line.text.replace(marker, ""), depth: standsApart(line) ? 0 : line.depth });
openBrackets = 0;
}
previous = line.text;
const masked = maskCode(line.text);
openBrackets += masked.split("(").length - masked.split(")").length;
}
const entries = joined.flatMap(entriesIn).filter(({ text: text2 }) => !/^(?:\[.?\])?$/.test(text2));
for (const [index, entry] of entries.entries()) {
const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
}
return entries;
}
function refusalBelow(entry, next) {
const isDetail = next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0;
if (!isDetail || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
return /[,;:(—]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function isComment({ kind, text: text2 }) {
return kind === "code" && /^(?:#|\/\/)/.test(text2);
}
function wraps(entry, previous, line) {
const label = labelOf(line.text);
if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
if (DANGLING.test(previous.slice(-12))) return true;
const listsPaths2 = read(previous).paths.length > 0;
if (labelOf(previous)?.rest === "" && !listsPaths2) return false;
if (entry.kind === "item" || line.indent > entry.indent)
return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
return !listsPaths2 && !/[.!。]$/.test(previous) && previous.includes(" ");
}
var VERB = new RegExp(
"^[*_[(]{0,3}(?:(?:only )?".concat(WRITE, "(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?"),
"i"
);
var GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function read(text2) {
const { rest, refusal: mark } = withoutMarks(text2);
const direct = describedPaths(rest, mark);
const label = labelOf(rest);
const isLabel = direct.paths.some(looksLikePath) ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "") : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
if (direct.paths.length > 0 && !isLabel) return direct;
const verb = VERB.exec(rest)?.[0];
const afterVerb = verb === void 0 ? void 0 : describedPaths(rest.slice(verb.length), mark, verb);
if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
if (!label) return direct;
const listed2 = withoutMarks(label.rest);
const run = describedPaths(listed2.rest, listed2.refusal, label.name);
const refusingMark2 = mark?.access === "deny" ? mark : void 0;
const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark2);
return { ...run, paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [], stated };
}
function describedPaths(text2, mark, label) {
let run = leadingPaths(text2);
const arrow = /^(?:→|->|=>|to) /.exec(run.note)?.[0];
if (arrow !== void 0 && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test("".concat(label ?? "", " ").concat(run.note))) {
const target = leadingPaths(run.note.slice(arrow.length));
if (target.paths.some(looksLikePath)) run = { ...target, paths: [...run.paths, ...target.paths] };
}
const description = run.paths.length === 0 ? "" : run.note.replace("`".concat(run.paths[0] ?? "", "`"), "it");
return { ...run, label, refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description)) };
}
function rulingOfLabel(name2) {
const doubt = { access: "none", reason: "its label is a sentence that does not speak of writing" };
return rulingOfTitle(name2) ?? (GROUP_NAME.test(name2) ? void 0 : doubt);
}
var PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
var MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
var FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
var FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
var MOST_COLUMNS = 20;
function entriesIn(row) {
if (!row.cells) return [{ ...row, ...read(isComment(row) ? "" : row.text) }];
const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
const readings = cells.map(read);
const holdsPaths2 = readings.map(({ paths }) => paths.some(looksLikePath));
const titled = titles.map((title) => PATH_COLUMN.test(plainWords(title)));
const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
const unfilled2 = titled.includes(true) ? titled.indexOf(true) : holdsPaths2.slice(0, 2).indexOf(true);
const column = filled >= 0 ? filled : Math.max(0, unfilled2);
const others = cells.filter((_, index) => index !== column);
return readings.flatMap((reading, index) => {
const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
const text2 = cells[index] ?? "";
if (index !== column) return holdsPaths2[index] && closes(stated) ? { ...row, ...reading, text: text2, stated } : [];
const said = cells.map((cell, at) => at === column ? void 0 : refusalOfCell(cell, titles[at] ?? ""));
const withOthers = (first) => [first, ...others].join(" \u2014 ");
const refusal2 = strictest(reading.refusal, ...said);
return { ...row, ...reading, text: withOthers(text2), note: withOthers(reading.note), stated, refusal: refusal2 };
});
}
function refusalOfCell(cell, title) {
const name2 = plainWords(title);
const { rest, refusal: mark } = withoutMarks("".concat(cell, " "));
const words = plainWords(rest);
const isNo = /^(?:no?|n a|false)$/.test(words) || words === "" && mark !== void 0;
const isBlank = words === "" && rest.trim() === cell;
const reason = "its cell under ".concat(quoted3(title), " is ").concat(quoted3(cell));
if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words))
return isBlank || isNo && (words !== "" || /[❌✗✘]/u.test(cell)) ? void 0 : { access: "read", reason };
if (FLAG_COLUMN.test(name2) ? isNo || isBlank : MODE_COLUMN.test(name2) && /^(?:r|read|none)$/.test(words))
return { access: "read", reason };
if (isNo && FACT_COLUMN.test(name2)) return void 0;
const mode = MODE_COLUMN.test(name2) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : void 0;
return strictest(refusalOfDescription(cell), mode?.access === "write" ? void 0 : mode);
}
//! src/sources/dod/context.ts
var PARAGRAPH_RANK = 10;
var CODE_LABEL_RANK = 99;
var LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
var EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
var LIFTED = { access: "none", reason: "it stands in a deny list" };
function enter(open, entry, next) {
const closeFrom = (rank2) => {
while ((open.at(-1)?.rank ?? 0) >= rank2) open.pop();
};
const rank = rankOf(entry, next);
closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
const peer = open.at(-1);
if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();
const outer = open.at(-1) ?? { rank, ruling: { access: "none" } };
const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
const isLifted = outer.ruling.access === "deny" && EXCEPTION.test(title);
const ruling = isLifted ? LIFTED : strictest(outer.ruling, entry.stated);
const context = { ...outer, rank, ruling };
const opened = contextUnder(entry, context);
if (opened && opened.detailOf === void 0) closeFrom(rank);
if (opened) open.push(opened);
return context;
}
function rankOf(entry, next) {
const { kind, level: level2 = 1, depth, indent } = entry;
if (kind === "heading") return level2;
if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : CODE_LABEL_RANK + 1 + indent;
if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry))
return PARAGRAPH_RANK;
return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || kind === "text" && depth > 0);
}
function isCodeLabel(entry) {
return isComment(entry) ? rulingOfTitle(entry.text) !== void 0 : /^[\w -]+:$/.test(entry.text);
}
function opensGroup({ text: text2, paths }) {
return paths.length === 0 && (labelOf(text2)?.rest === "" || /[:：][*_]{0,2}$/.test(text2.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
if (label === void 0) return true;
const stated = rulingOfTitle(label);
if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
return ruling.reason !== void 0 && stated === void 0;
}
function contextUnder(entry, context) {
const { kind, text: text2, line, stated } = entry;
const [path6] = entry.paths;
const under = (ruling2) => {
const strict = strictest(context.ruling, ruling2);
const isOwn = strict.reason !== void 0 && (strict === ruling2 || strict === stated);
return { ...context, ruling: isOwn ? { ...strict, reason: "".concat(strict.reason, " on line ").concat(line) } : strict };
};
if (context.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
const isAside = /^notes?$/i.test(entry.label ?? "");
if (stated?.access === "deny" || stated?.reason !== void 0 && path6 !== void 0 && !isAside)
return under(stated);
if (path6 !== void 0) return text2.endsWith(":") ? { ...context, detailOf: path6 } : void 0;
const leadsIn = LEADS_IN.test(text2) && !/\b(?:else|others?)\b/i.test(text2) && context.ruling.access !== "deny";
const ruling2 = leadsIn ? rulingOfTitle(text2) : void 0;
return ruling2?.reason === void 0 ? void 0 : under(ruling2);
}
if (path6 !== void 0) return { ...context, detailOf: context.detailOf ?? path6 };
if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(context.detailOf)))
return { ...under(stated), detailOf: void 0, folder: folderIn(text2) ?? context.folder };
if (context.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
const ruling = kind === "heading" || isComment(entry) ? rulingOfTitle(text2) : rulingOfLabel(text2);
return { ...under(ruling), folder: folderIn(text2) ?? context.folder };
}
function folderIn(label) {
const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
return leadingPaths(folder?.[0] ?? "").paths[0];
}
//! src/sources/dod/denials.ts
var WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
var PROHIBITION = new RegExp(
"\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}".concat(EDIT, "(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?").concat(WHOLE_FILES, "$")
);
var BARE_OBJECT = new RegExp("^(?: |(?: ".concat(EDIT, "| leave| nothing)?").concat(WHOLE_FILES, ")$"));
var TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
var CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
var PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
var WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
var POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
var CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[—–] ?| --? | # /g;
var LONGEST_LEAD = 200;
var LONGEST_RUN = 4e3;
function deniedByEntry(text2, access) {
const [head = "", ...notes] = splitOutsideCode(text2, CLAUSE_END);
const found = mentions(head);
const isAboutPart = found[0] !== void 0 && PROHIBITION.test(found[0].lead) && !isWholeObject(found[0]);
const named = found.flatMap(({ lead, ...run }) => {
if (/^['’]s/.test(run.note) || POINTER.test(lead)) return [];
if (PROHIBITION.test(lead) || BARE_OBJECT.test(" ".concat(lead)))
return denying(run.paths, isWholeObject(run) ? access : "prose");
if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
return denying(run.paths.filter((path6) => isPlace || isUnmistakablePath(path6) || !path6.includes("/")));
});
const [, ...others] = splitOutsideCode(splitOutsideCode(text2, /[—–(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
const listed2 = others.flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []);
return [...named, ...notes.flatMap((note) => deniedBySentences(note)), ...denying(listed2)];
}
function denying(paths, strength = "prose") {
return paths.map((path6) => ({ path: path6, strength }));
}
function isWholeObject({ runsOn, note }) {
return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text2, isEntry = false) {
const clauses = splitOutsideCode(text2, CLAUSE_END);
return clauses.flatMap(
(clause, clauseIndex) => mentions(clause).flatMap(({ lead, ...run }, index) => {
const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
const opens = isEntry && index === 0 && closes(refusalOfClauses(opening ?? ""));
const isObject = (opens || PROHIBITION.test(lead)) && isWholeObject(run);
const isSubject = BARE_OBJECT.test(" ".concat(lead)) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
return isObject || isSubject ? denying(run.paths) : [];
})
);
}
function mentions(clause) {
const masked = maskCode(clause);
const found = [];
let from = 0;
let readTo = 0;
for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
if (index < readTo) continue;
if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
const paths = run.paths.filter((path6) => looksLikePath(path6) || index === 0);
readTo = index + run.length;
if (paths.length === 0) continue;
const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
const words = plainWords(gap);
if (TURN.test(words)) break;
const previous = found.at(-1);
const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
found.push({ ...run, paths, lead: goesOn ? previous.lead : words, inCode: word.startsWith("`") });
from = readTo;
}
return found;
}
//! src/sources/dod/doubts.ts
var CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
var NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
var CURES = {
placeholder: "Write the real path, or * for a part of it that is not known yet.",
comment: "Start it on a line of its own.",
choice: "List each path that may change, or only the one.",
exception: 'List the paths themselves, or put each exception on a line of its own with "!" before it: `!src/gen/**`.',
tree: "Write each path in full from the repository's root, one on each line."
};
function refuseDoubtful(entry, granting) {
const { text: text2, paths, note, label } = entry;
const placeholder = leadingPlaceholder(withoutMarker(text2)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf(text2)?.rest ?? "")) ?? paths.find((listed2) => /<[^<>]{1,80}>/.test(listed2));
if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath))
throw malformed("".concat(quoted3(text2), " offers a choice of paths."), CURES.choice, entry);
const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
const words = maskCode(note);
const narrows = wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart));
if (narrows || granting && isException(text2))
throw malformed("".concat(quoted3(text2), " makes an exception in words."), CURES.exception, entry);
}
function refuseOpenComment(entry) {
if (maskCode(entry.text).includes("<!--"))
throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}
function isException(text2) {
return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text2);
}
function refuseTree(entry, parent) {
const { kind, text: text2, label, runsOn, paths } = entry;
const isNested = mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0;
const isChild = isNested && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!"));
if (isChild || /^(?:[│├└┣┗┃]|[|`+\\]-- )/.test(text2))
throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}
//! src/sources/dod/path-lists.ts
function readPathLists(declared2, sections) {
const reader = new ListReader();
for (const entry of declared2) {
if (leadingPlaceholder(entry.text) !== void 0) throw unfilled(entry.text, entry);
reader.add(entry.list, entry.text, entry);
}
for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
return reader.finish();
}
var ListReader = class {
#lists = { scope: [], deny: [], generated: [], inertLines: [] };
#strengths = /* @__PURE__ */ new Map();
#alternatives = 0;
add(list2, text2, { path: path6, line }) {
const pattern = (0, import_shared_minimatch_esm_index_min.parsePattern)(text2, { path: path6, line });
(0, import_shared_model_limits.enforceLimit)("patterns", this.#alternatives += pattern.alternatives.length, { path: path6, line });
this.#lists[list2].push(pattern);
return pattern;
}
read({ kind, opener, lines, ruling }) {
const open = [{ rank: 0, ruling }];
const entries = entriesOf2(lines);
let afterList = false;
for (const [index, entry] of entries.entries()) {
const { line, text: text2, paths } = entry;
const context = enter(open, entry, entries[index + 1]);
const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text2)?.rest === "");
afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
if (isComment(entry)) continue;
if (context.ruling.access === "write" || context.ruling.access === "deny") refuseTree(entry, context.detailOf);
const listed2 = isListed(line === opener.line ? { ...entry, kind: "item" } : entry, afterList);
if (kind !== "deny" && (listed2 || entry.kind !== "code")) refuseOpenComment(entry);
const isClosed = closes(context.ruling);
const reason = isClosed ? this.#readClosed(entry, context, isGroupName) : this.#readOpen(entry, context, listed2);
const isDetail = context.detailOf !== void 0 && !paths.some(looksLikePath);
const section = kind === "deny" ? "deny" : "scope";
if (reason !== void 0 && !isGroupName && !isDetail)
this.#lists.inertLines.push({ section, text: text2, line, reason });
}
}
/** The one rule: an entry grants only if nothing above it, before it or after it refuses. Gives why it does not. */
#readOpen(entry, { ruling, detailOf, folder = "" }, listed2) {
const { text: text2, paths, refusal: refusal2 } = entry;
const isExclusion = paths.length > 0 && paths.every((path6) => path6.startsWith("!"));
const reason = strictest(ruling, paths.length > 0 ? refusal2 : void 0).reason ?? (entry.quoted ? "it is quoted" : void 0) ?? (listed2 ? void 0 : "it is a sentence, not an entry") ?? (detailOf === void 0 ? void 0 : "it only describes ".concat(detailOf));
if (reason === void 0 || ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text2))
refuseDoubtful(entry, true);
const isRooted = paths.every((path6) => path6.startsWith(folder));
const granted = reason === void 0 && isRooted || isExclusion ? paths : [];
for (const path6 of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path6, entry);
const strength = refusal2?.access === "deny" && detailOf === void 0 && paths.length === 1 ? "refused" : "read";
const closed = closes(refusal2) && (listed2 || !entry.runsOn) ? paths : [];
const denied = within(folder, detailOf === void 0 ? closed : closed.filter(looksLikePath));
const inWords = deniedBySentences(granted.length > 0 ? entry.note : text2, paths.length === 0);
this.#deny([...denying(denied, strength), ...inWords], entry);
if (granted.length > 0) return void 0;
return paths.length === 0 ? "it does not start with a path" : reason ?? "its path does not start with ".concat(folder);
}
#readClosed(entry, { ruling, detailOf, folder = "" }, isGroupName) {
const { text: text2, paths, stated } = entry;
const isListedPath = !entry.runsOn && (entry.label === void 0 || closes(stated) || ruling.reason !== void 0);
if (detailOf !== void 0 && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
this.#deny(deniedBySentences(text2), entry);
return void 0;
}
if (ruling.access === "deny") refuseDoubtful(entry, false);
if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text2)) return void 0;
const strength = detailOf === void 0 || closes(stated) ? ruling.access : "prose";
const listed2 = isListedPath ? within(folder, paths) : [];
const named = deniedByEntry(withoutMarker(closes(stated) && labelOf(text2)?.rest || text2), ruling.access);
this.#deny([...denying(listed2, strength), ...named], entry);
return ruling.reason ?? (listed2.length + named.length > 0 ? void 0 : "it names no whole file or folder");
}
#deny(denials, entry) {
const seen = /* @__PURE__ */ new Set();
for (const { path: path6, strength } of denials) {
if (seen.has(path6) || strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path6)) continue;
seen.add(path6);
this.#strengths.set(this.add("deny", path6, entry), strength);
}
}
/** Drops each denial that gives way to what the scope lists. */
finish() {
const { scope, deny, inertLines } = this.#lists;
const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
const granted = granting.flatMap(({ alternatives }) => alternatives);
const exact = new Set(granted.map(({ path: path6 }) => path6.replace(/\/\*\*$/, "")));
const folders = /* @__PURE__ */ new Set();
for (let folder of granted.map(import_shared_minimatch_esm_index_min.literalPrefix)) {
for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/"))))
folders.add(folder);
}
let matcher;
const givesWay = (path6, strength = "deny") => {
if (strength === "deny") return false;
if (exact.has(path6)) return strength !== "refused";
return folders.has(path6) && (strength === "prose" || !(matcher ??= new import_shared_minimatch_esm_index_min.Matcher(granting)).matches("".concat(path6, "/_")));
};
const isKept = (pattern) => !pattern.alternatives.some(({ path: path6 }) => givesWay(path6.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
for (const { text: text2, line = 1 } of deny.filter((pattern) => !isKept(pattern)))
inertLines.push({ section: "deny", text: text2, line, reason: "the scope lists it, or a path in it" });
return { ...this.#lists, deny: deny.filter(isKept) };
}
};
function within(folder, paths) {
return paths.flatMap((path6) => path6.startsWith(folder) ? path6 : [path6, folder + path6]);
}
var LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
var SENTENCE_GOES_ON = /^(?:\([^()]*\) )?(?:['’]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function isListed({ kind, text: text2, language = "", paths, runsOn, note, label }, afterList) {
if (kind === "code" && !LIST_LANGUAGE.test(language))
return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text2.startsWith("./");
if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
if (paths.length === 0 || kind !== "text" || label !== void 0) return true;
if (afterList) return !runsOn && !/[.!]$/.test(text2);
return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}
//! src/sources/dod/task-names.ts
var DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
var INDENT = "[ \\t>]*(?:[-*+] +|\\d+[.)] +)?";
var FENCE = "^".concat(INDENT, "(`{3,200}(?!.*`)|~{3,200})[^]*?(?:\\n").concat(INDENT, "\\1[`~]*[ \\t]*$|(?![^]))");
var FENCE_OR_COMMENT = new RegExp("".concat(FENCE, "|^[ \\t]*<!(?=--)[^]*?(?:-->|(?![^]))"), "gm");
var CRITERIA_TITLE = /^[#*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
var OUTER_LINE = /^(?: {0,3}> ?){0,3}(?: ?(?:[-*+]|\d+[.)])[ \t]+| {0,3})(?![-*+] )(\S.*)/;
function readTaskNames(text2) {
const end = text2.indexOf("\n## ");
const names = end < 0 || /^\W*---/.test(text2.slice(0, 200)) ? {} : namesIn2(text2.slice(0, end));
return names.title && (names.task || !/task/i.test(text2.slice(end))) ? names : namesIn2(text2);
}
function namesIn2(text2) {
const { frontMatter, body } = splitFrontMatter(normalise(text2));
let task = declaredTask(frontMatter);
let title;
let inCriteria = false;
const lines = body.replace(FENCE_OR_COMMENT, lineBreaksOf).split("\n");
for (let index = 0; index < lines.length && !(title && task); index++) {
const previous = lines[index - 1] ?? "";
const line = lines[index] = withoutComments(lines[index] ?? "");
if (line === "" || /^[|: ]*-[-|: ]*\|/.test(lines[index + 1]?.slice(0, 200) ?? "")) continue;
const level2 = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line)?.[1]?.length;
if (level2 === 1) title ??= titleIn(line.trim().slice(1));
else if (/^ {0,3}=+\s*$/.test(line) && /^[^\s#>|-]/.test(previous)) title ??= titleIn(previous);
if (CRITERIA_TITLE.test(line)) inCriteria = level2 !== 1;
else if (level2 !== void 0) inCriteria &&= level2 > 2;
else if (/task/i.test(line) && !(inCriteria && (previous.trim() !== "" || /^\W /.test(line))))
task ??= taskIn(line);
}
return { task, title };
}
function declaredTask(frontMatter) {
const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || void 0;
}
function titleIn(heading2) {
const text2 = tidy(heading2).replace(/ #+$/, "");
const label = labelOf(text2);
return label?.name.toLowerCase() === "task" && label.rest || text2.trim() || void 0;
}
function taskIn(line) {
const text2 = OUTER_LINE.exec(line)?.[1]?.trim() ?? "";
const [beforePipe, name2 = "", value = ""] = text2.split("|", 3);
const values = fieldIn(beforePipe === "" ? "".concat(name2.trim(), ": ").concat(value.trim()) : text2, "task");
return values.map(unwrapped).find((task) => task !== "");
}
//! src/sources/dod/read.ts
var OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
var FIRST_LINE = 2;
var LONGEST_INERT_LINE = 300;
function readDod(text2, path6, headings) {
const { lines, sections, tiers, declared: declared2 } = readOutline(text2, path6, headings);
const lists = readPathLists(declared2, sections);
const tier = chooseTier(tiers);
const criteria = chooseCriteria(lines, sections, path6);
const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)].map((inert) => ({ ...inert, text: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(inert.text, LONGEST_INERT_LINE) })).sort((a, b) => a.line - b.line);
return { path: path6, ...readTaskNames(text2), tier, criteria, ...lists, inertLines };
}
function readOutline(text2, path6, headings) {
const { frontMatter, body } = splitFrontMatter(normalise(text2));
const lines = readLines(body, path6);
const sections = readSections(lines, sectionNamer(headings));
const { tiers, declared: declared2 } = readFrontMatter(frontMatter, path6);
return { frontMatter, lines, sections, tiers: [...tiers, ...tierFields(lines, sections)], declared: declared2 };
}
function readFrontMatter(text2, path6) {
const tiers = [];
const declared2 = [];
if (!OUR_KEYS.test(text2)) return { tiers, declared: declared2 };
const document = parseYaml(text2, { path: path6, rule: "contract-malformed", firstLine: FIRST_LINE });
for (const [key, value] of Object.entries(document.value ?? {})) {
const name2 = key.replace(/[_-]/g, "").toLowerCase();
const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
if (name2 === "tier")
tiers.push({ text: typeof value === "string" ? value : JSON.stringify(value), path: path6, line: lineOf() });
const list2 = /^(?:allowedpaths|writescope)$/.test(name2) ? "scope" : name2 === "forbiddenpaths" && "deny";
if (!list2 || value === null) continue;
for (const [index, entry] of [value].flat().entries()) {
const line = lineOf(index);
const cure = "Write it as a list: ".concat(key, ': ["src/**"].');
if (typeof entry !== "string") throw malformed("".concat(key, " holds something other than paths."), cure, { path: path6, line });
for (const text3 of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/))
declared2.push({ list: list2, text: text3, path: path6, line });
}
}
return { tiers, declared: declared2 };
}
function tierFields(lines, sections) {
const inCriteria = new Set(sections.flatMap(({ kind, name: name2, lines: lines2 }) => holdsCriteria(kind) && name2 ? lines2 : []));
return lines.flatMap((line, index) => {
const { kind, text: text2, depth, cells, continues } = line;
if (kind === "code" || depth > 1 || !/tier/i.test(text2)) return [];
if (inCriteria.has(line) && (!standsApart(line) || continues)) return [];
if (kind !== "heading")
return fieldIn(cells?.slice(0, 2).join(": ") ?? text2, "tier").map((text3) => ({ ...line, text: text3 }));
const { name: name2, suffix } = splitTitle(text2);
const next = lines[index + 1];
const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
return name2 === "tier" ? [{ ...line, text: suffix.startsWith(":") && suffix.slice(1).trim() || below }] : [];
});
}
function tierIn(value) {
const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(—–]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
return /^[ ,–]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields) {
const [first, ...others] = fields.filter(({ text: text2 }) => tierIn(text2));
const tier = first && tierIn(first.text);
const other = others.find(({ text: text2 }) => tierIn(text2) !== tier);
if (!first || !other) return tier;
throw malformed("This tier differs from the one on line ".concat(first.line, "."), "Keep one of the two.", other);
}
//! src/sources/mnm/anchors.ts
//! src/model/parse/json.ts
var OPTIONS = { allowTrailingComma: true };
function parseJson(text2, source) {
(0, import_shared_model_limits.enforceLimit)("jsonBytes", text2.length, { path: source.path });
const lines = checkSyntax(text2, source);
const root = (0, import_shared_jsonc_parser_esm_impl_parser.parseTree)(text2, [], OPTIONS);
return {
value: root && (0, import_shared_jsonc_parser_esm_impl_parser.getNodeValue)(root),
lineOf: (keys) => root && lines.get(nearestNode(root, keys).offset)
};
}
function valueOfJson(text2) {
try {
return JSON.parse(text2);
} catch {
return parseJson(text2, { path: "", rule: "contract-malformed" }).value;
}
}
function checkSyntax(text2, { path: path6, rule }) {
const lines = /* @__PURE__ */ new Map();
const openKeys = [];
const open = (offset, _length, line) => {
lines.set(offset, line + 1);
(0, import_shared_model_limits.enforceLimit)("nesting", openKeys.push(/* @__PURE__ */ new Set()), { path: path6, line: line + 1 });
};
const close = () => void openKeys.pop();
(0, import_shared_jsonc_parser_esm_impl_parser.visit)(
text2,
{
onObjectBegin: open,
onArrayBegin: open,
onObjectEnd: close,
onArrayEnd: close,
onLiteralValue: (_value, offset, _length, line) => void lines.set(offset, line + 1),
onObjectProperty: (key, offset, _length, line) => {
if (openKeys.at(-1)?.has(key)) {
const message = 'The key "'.concat(key, '" is written twice, so a reviewer and a parser would read different files.');
throw new import_shared_model_refusal.Refusal(rule, message, "Keep one of the two.", { path: path6, line: line + 1 });
}
openKeys.at(-1)?.add(key);
lines.set(offset, line + 1);
},
onError: (code2, offset, length, line) => {
const token = text2.slice(offset, offset + length);
throw new import_shared_model_refusal.Refusal(rule, describeFault(code2, token), cureFor2(code2, token), { path: path6, line: line + 1 });
}
},
OPTIONS
);
return lines;
}
function describeFault(code2, token) {
const fault = (0, import_shared_jsonc_parser_esm_impl_parser.printParseErrorCode)(code2).replace(/\B[A-Z]/g, " $&").toLowerCase();
return "Not valid JSON: ".concat(fault, " at ").concat(token === "" ? "the end of the file" : (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(token, 40), ".");
}
function cureFor2(code2, token) {
if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
if (/^['‘’“”]/.test(token)) return 'Use straight double quotes (") around keys and strings.';
if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
if (/Escape|Unicode/.test((0, import_shared_jsonc_parser_esm_impl_parser.printParseErrorCode)(code2))) return "Write paths with forward slashes.";
return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}
function nearestNode(root, keys) {
let node = root;
for (const key of keys) {
const child = (0, import_shared_jsonc_parser_esm_impl_parser.findNodeAtLocation)(node, [typeof key === "number" ? key : String(key)]);
if (!child) break;
node = child;
}
return node.parent?.type === "property" ? node.parent : node;
}
//! src/model/parse/validate.ts
var KINDS = {
array: "a list",
object: "a set of keys and values",
record: "a set of keys and values",
string: "text",
boolean: "true or false"
};
function closedObject(shape) {
return (0, import_shared_zod_v4_core_schemas.strictObject)(shape, {
error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0
});
}
function validate(schema, document, { path: path6, rule }) {
const result = schema.safeParse(document.value, { reportInput: true });
if (result.success) return result.data;
const faults = result.error.issues.map((issue) => {
const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
const [message, fix] = describe4(issue, (0, import_shared_zod_v4_core_schemas.toDotPath)(keys) || "The file", document.value);
return new import_shared_model_refusal.Refusal(rule, message, fix, { path: path6, line: document.lineOf(keys) });
});
throw faults.reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe4(issue, subject, root) {
if (issue.code === "unrecognized_keys") return ["".concat(subject, " is not a known key."), issue.message];
if (issue.input === void 0 && issue.path.length > 0) {
const written = issue.path.length === 1 ? Object.keys(root) : [];
const hint = (0, import_shared_tasks_timeline.didYouMean)(subject, written).replace("Did you mean", "Is it misspelt as");
return ["".concat(subject, " is missing."), "".concat(hint, "Add it.")];
}
if (issue.code === "invalid_value") {
return ["".concat(subject, " cannot be ").concat(JSON.stringify(issue.input), "."), oneOf(issue.input, issue.values.map(String))];
}
if (issue.code === "invalid_type") {
const kind = KINDS[issue.expected] ?? issue.expected;
const example = issue.expected === "array" ? ', as in ["a", "b"] or []' : "";
return ["".concat(subject, " is not ").concat(kind, "."), "Write it as ".concat(kind).concat(example, ".")];
}
return ["".concat(subject, " is not valid."), issue.message];
}
function oneOf(written, accepted) {
return "".concat((0, import_shared_tasks_timeline.didYouMean)(String(written), accepted), "Use one of: ").concat(accepted.join(", "), ".");
}
//! src/sources/mnm/anchors.ts
var anchorsSchema = (0, import_shared_zod_v4_core_schemas.looseObject)({ task_id: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.union)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.number)()], "Write it in quotes.")) });
function readAnchors(text2, path6) {
const source = { path: path6, rule: "contract-malformed" };
const document = parseJson(text2, source);
const { task_id: taskId } = validate(anchorsSchema, document, source);
const entries = [];
const collect = (value, keys) => {
if (typeof value !== "object" || value === null) return;
if ("path" in value && ("sha" in value || keys[0] === "tests")) {
const sha = "sha" in value ? value.sha : void 0;
if (typeof value.path !== "string" || typeof sha !== "string") {
const fix = 'Write it as { "path": "test/a.test.ts", "sha": "<SHA-256 of the file>" }.';
throw new import_shared_model_refusal.Refusal(source.rule, "An anchor needs a path and a sha.", fix, { path: path6, line: document.lineOf(keys) });
}
(0, import_shared_model_limits.enforceLimit)("patterns", entries.push(toAnchor(value.path, sha, keys)), { path: path6 });
}
for (const [key, child] of Object.entries(value))
collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
};
collect(document.value, []);
return { taskId: taskId?.toString().trim() || void 0, entries };
}
function toAnchor(written, sha, keys) {
const path6 = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(import_node_path7.posix.normalize(written.replaceAll("\\", "/")));
const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path6);
return {
path: path6,
sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
outside,
test: keys[0] === "tests",
keys
};
}
//! src/sources/mnm/manifest.ts
function readManifest(text2, path6) {
const source = { path: path6, rule: "contract-malformed" };
const manifest = validate((0, import_shared_zod_v4_core_schemas.looseObject)({}), parseJson(text2, source), source);
return Object.entries(manifest).flatMap(
([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? { criterion, test } : [])
);
}
//! src/sources/mnm/plan.ts
var pathEntry = (0, import_shared_zod_v4_core_schemas.union)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.looseObject)({ path: (0, import_shared_zod_v4_core_schemas.string)() })], 'Write a path, or { "path": "\u2026" }.');
var criterionId = (0, import_shared_zod_v4_core_schemas.union)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.int)()], "Write a criterion's id in quotes.");
var planSchema = (0, import_shared_zod_v4_core_schemas.looseObject)({
files_to_touch: (0, import_shared_zod_v4_core_schemas.array)(pathEntry).check((0, import_shared_zod_v4_core_schemas.describe)("The files that the work will change, in order.")),
write_scope_allowlist: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("Paths, folders and globs that the work may write.")),
acceptance_slice_map: (0, import_shared_zod_v4_core_schemas.record)((0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())).check((0, import_shared_zod_v4_core_schemas.describe)("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
verify_only: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)(criterionId).check((0, import_shared_zod_v4_core_schemas.describe)("Ids of criteria that need no change."))),
files_to_delete: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)(pathEntry).check((0, import_shared_zod_v4_core_schemas.describe)("Mapped files that must be gone.")))
});
function readPlan(text2, path6) {
const source = { path: path6, rule: "contract-malformed" };
const document = parseJson(text2, source);
const plan = validate(planSchema, document, source);
let expanded = 0;
const patterns = (entries, ...keys) => entries.map((entry, index) => {
const location = { path: path6, line: document.lineOf([...keys, index]) };
const pattern = (0, import_shared_minimatch_esm_index_min.parsePattern)(typeof entry === "string" ? entry : entry.path, location);
(0, import_shared_model_limits.enforceLimit)("patterns", expanded += pattern.alternatives.length, location);
return pattern;
});
const mapped = Object.entries(plan.acceptance_slice_map);
(0, import_shared_model_limits.enforceLimit)("criteria", mapped.length, { path: path6 });
const mappings = mapped.map(([id, files]) => ({
id,
line: document.lineOf(["acceptance_slice_map", id]),
files: patterns(files, "acceptance_slice_map", id)
}));
refuseRepeatedIds(mappings, path6);
return {
path: path6,
filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
allowlistLine: document.lineOf(["write_scope_allowlist"]),
mappings,
verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
id: String(id),
line: document.lineOf(["verify_only", index])
})),
filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
};
}
function readOwed(text2) {
const { acceptance_slice_map: map2, verify_only: verified } = Object(valueOfJson(text2));
const listOf = (value) => Array.isArray(value) ? value.flatMap((one) => typeof one === "string" || typeof one === "number" ? String(one) : []) : [];
const lists = /* @__PURE__ */ new Map();
const mappings = Object.entries(Object(map2)).map(([id, files]) => {
const entries = listOf(files);
return { id, files: (0, import_shared_model_collections.remember)(lists, entries.join("\0"), () => entries.map((entry) => (0, import_shared_minimatch_esm_index_min.parsePattern)(entry))) };
});
const ids = listOf(verified).map((id) => ({ id }));
const isVerified = (one) => ids.some((id) => (0, import_shared_minimatch_esm_index_min.criterionFinder)([one])(id.id) ?? (0, import_shared_minimatch_esm_index_min.criterionFinder)([id])(one.id));
return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path6) {
const spellings = /* @__PURE__ */ new Map();
for (const { id, line } of mappings) {
const earlier = spellings.get((0, import_shared_minimatch_esm_index_min.criterionKey)(id));
if (earlier !== void 0) {
const message = '"'.concat(earlier, '" and "').concat(id, '" are the same criterion, so acceptance_slice_map has it twice.');
throw new import_shared_model_refusal.Refusal("contract-malformed", message, "Join their files under one key.", { path: path6, line });
}
spellings.set((0, import_shared_minimatch_esm_index_min.criterionKey)(id), id);
}
}
//! src/sources/contract-reader.ts
var FORMATS = {
mnm: {
names: readTaskNames,
dod: readDod,
plan: readPlan,
owed: readOwed,
anchors: readAnchors,
manifest: readManifest
}
};
var MOST_KEPT_BYTES = 3e6;
var ContractReader = class {
constructor(contents) {
this.contents = contents;
}
contents;
#read = /* @__PURE__ */ new Map();
#names = /* @__PURE__ */ new Map();
#keptBytes = 0;
/** The `Task:` line, else `task_id` in the anchors, else the title. A file too broken to have a name has none. */
idOf(files) {
const { dod, place } = files;
if (!dod) return void 0;
const { task, title } = (0, import_shared_model_collections.remember)(
this.#names,
dod.oid,
() => (0, import_shared_model_refusal.unlessRefused)(() => FORMATS[place.format].names((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(this.bytes(dod, "dod")))) ?? {}
);
return task ?? (0, import_shared_model_refusal.unlessRefused)(() => this.anchors(files))?.taskId ?? title ?? import_node_path6.posix.basename(place.folder);
}
/** False where no file of the task holds the word, which spares reading its name. */
mentions({ dod, anchors }, word) {
return [dod, anchors].some((file) => {
const content = file && this.contents.get(file.oid);
return typeof content === "object" && word.test((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(content));
});
}
dod(files, { headings }) {
return this.#once(files, "dod", JSON.stringify(headings), (format2, bytes, path6) => ({
dod: format2.dod((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes), path6, headings),
hashes: [...(0, import_shared_tasks_timeline.checkoutHashes)(bytes)]
}));
}
plan(files) {
return this.#once(files, "plan", "", (format2, bytes, path6) => format2.plan((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes), path6));
}
/** The criteria that the plan maps to files, less those that need no change. */
owed(files) {
return this.#once(files, "plan", "owed", (format2, bytes) => format2.owed((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes)));
}
anchors(files) {
return this.#once(files, "anchors", "", (format2, bytes, path6) => format2.anchors((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes), path6));
}
manifest(files) {
return this.#once(files, "manifest", "", (format2, bytes, path6) => format2.manifest((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(bytes), path6));
}
/** Those under `tests` that the policy takes for tests. */
anchoredTests(files, { tests }) {
return this.anchors(files)?.entries.filter(({ path: path6, test }) => test && tests.matches(path6)) ?? [];
}
/** Undefined where there is no DoD. */
contract(files, policy, { beforeWork, afterWork } = {}) {
const { place } = files;
const read2 = this.dod(files, policy);
if (!read2) return void 0;
const plan = this.plan(files);
const withNew = (known, anchors) => {
const paths = new Set(known.map(({ path: path6 }) => path6));
return [...known, ...this.anchors({ place, anchors })?.entries.filter(({ path: path6 }) => !paths.has(path6)) ?? []];
};
const early = withNew(withNew([], files.anchors), beforeWork);
return {
task: this.idOf(files) ?? place.folder,
folder: place.folder,
dod: read2.dod,
dodHashes: read2.hashes,
plan,
planPath: place.paths.plan ?? "".concat(place.folder, "/").concat(PART_NAMES.plan),
needsPlan: !place.isSpec && read2.dod.tier !== "T" && read2.dod.tier !== "L",
anchors: withNew(early, afterWork),
anchorsPath: place.paths.anchors ?? "".concat(place.folder, "/").concat(PART_NAMES.anchors),
anchoredTests: early.flatMap(({ path: path6, test }) => test && policy.tests.matches(path6) ? path6 : []),
manifest: this.manifest(files) ?? [],
logPath: "".concat(place.folder, "/").concat(LOG_NAME)
};
}
bytes(file, part) {
(0, import_shared_minimatch_esm_index_min.requireRegularFile)(file, "contract-malformed");
const content = this.contents.get(file.oid);
const size = typeof content === "number" ? content : content?.length ?? 0;
(0, import_shared_model_limits.enforceLimit)(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
if (typeof content !== "object") throw new Error("".concat(file.path, " was not loaded"));
return content;
}
#once(files, part, settings, read2) {
const file = files[part];
if (!file) return void 0;
return (0, import_shared_model_collections.remember)(this.#read, "".concat(file.oid, " ").concat(file.mode, " ").concat(part, " ").concat(settings, " ").concat(file.path), () => {
const bytes = this.bytes(file, part);
if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
this.#read.clear();
this.#keptBytes = bytes.length;
}
return read2(FORMATS[files.place.format], bytes, file.path);
});
}
};
//! src/tasks/progress.ts
var Progress = class {
/** `counts` says whether a landing is this task's. A task that cannot be read is never finished. */
constructor(timeline, files, since, counts) {
this.timeline = timeline;
this.counts = counts;
const { reader, change } = timeline.tasks;
const anchored = (0, import_shared_model_refusal.unlessRefused)(() => reader.anchoredTests(files, change.policy)) ?? [];
this.#anchoredTests = new Set(anchored.map(({ path: path6 }) => path6));
this.#open = this.#debts = (0, import_shared_model_refusal.unlessRefused)(() => this.#debtsOf(files)) ?? [];
this.#next = since;
}
timeline;
counts;
#debts;
#anchoredTests;
#open;
#next;
/** As the plan spells them. */
deliveredBy(time) {
this.#advanceTo(time);
return this.#debts.flatMap(
({ id, cameAt, deliveredAt }) => isBy(deliveredAt, time) || isBy(cameAt, time) ? id ?? [] : []
);
}
isFinishedBy(time) {
this.#advanceTo(time);
return this.isKnownFinishedBy(time);
}
/** From the landings that have been read so far. */
isKnownFinishedBy(time) {
const isDelivered = ({ deliveredAt }) => isBy(deliveredAt, time);
const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
}
#debtsOf(files) {
const { reader, change } = this.timeline.tasks;
const { layout, policy } = change;
const namesWork = ({ path: path6, wild }) => wild ? layout.kindOf(path6) === "product" : (0, import_shared_minimatch_esm_index_min.isProduct)(layout.kindOf(path6)) && !this.#anchoredTests.has(path6);
const alike = /* @__PURE__ */ new Map();
const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
const debt = (0, import_shared_model_collections.remember)(alike, mapped, () => ({
files: new import_shared_minimatch_esm_index_min.Matcher(mapped),
comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork))
}));
return { id, files: debt.files, comesWithTask: debt.comesWithTask };
});
if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
const plan = reader.plan(files);
return [...debts, { files: new import_shared_minimatch_esm_index_min.Matcher((0, import_shared_tasks_timeline.allowlistOf)(plan ? { plan } : { dod: reader.dod(files, policy)?.dod })) }];
}
#advanceTo(until) {
const { timeline } = this;
for (; this.#next >= until && this.#open.length > 0; this.#next--) {
const time = this.#next;
const work = timeline.workAt(time);
for (const debt of this.#open) {
const { files, comesWithTask } = debt;
if (comesWithTask && [...timeline.changesAt(time)].some(({ path: path6 }) => files.matches(path6)))
debt.cameAt ??= time;
if (!work.some(({ path: path6 }) => files.matches(path6) && !this.#anchoredTests.has(path6))) continue;
if (!this.counts(time)) continue;
debt.deliveredAt = time;
this.#open = this.#open.filter((other) => other !== debt);
}
}
}
};
function isBy(event, time) {
return event !== void 0 && event >= time;
}
//! src/tasks/history.ts
var TaskHistory = class {
constructor(tasks) {
this.tasks = tasks;
this.timeline = new import_shared_tasks_timeline.Timeline(tasks);
}
tasks;
timeline;
#own = /* @__PURE__ */ new Map();
#progress = /* @__PURE__ */ new Map();
#scopes = /* @__PURE__ */ new Map();
#allowlists = /* @__PURE__ */ new Map();
#owners = /* @__PURE__ */ new Map();
/** The time at which the change left the base branch. */
get fork() {
return import_shared_tasks_timeline.NOW + this.tasks.landedSinceFork;
}
isSameTask(a, b) {
const { reader } = this.tasks;
if (!a.dod || !b.dod) return false;
return a.dod.oid === b.dod.oid || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(reader.idOf(a), reader.idOf(b));
}
/** Those of the places whose task, as it is at `time`, still owed something at `asOf`. */
liveAmong(places2, time = import_shared_tasks_timeline.NOW, asOf = time) {
const tasks = places2.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
this.timeline.expect(tasks);
return tasks.map(({ place }) => place).filter((place) => !this.progressOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
}
isLive(place) {
return this.liveAmong([place]).length > 0;
}
/** The deliveries for these files, since the DoD that the place has at `time` was written. */
progressOf(files, time = import_shared_tasks_timeline.NOW) {
const { place } = files;
return (0, import_shared_model_collections.remember)(this.#progress, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
}
/**
* Whether the work that these files plan has been done, by any landing that names no other task. That ends an unlock
* sooner than it finishes the task, since an author can keep a delivery from being counted.
*/
isUsedUp(files, time, since = "dod") {
const counts = (at) => {
const named = this.timeline.namedAt(at);
if (at === import_shared_tasks_timeline.ONCE_MERGED) return named.every((key) => key === files.place.key);
return named.length === 0 || named.includes(files.place.key);
};
return this.#follow(files, since, time, counts).isFinishedBy(time);
}
/**
* A new task ignores the files under which an earlier one was finished. Only a DoD that needs a plan and has no other
* keeps the old one, since git cannot show that a plan was written again with the same bytes.
*/
ownFiles(place, time = import_shared_tasks_timeline.NOW) {
const all = this.timeline.filesAt(place, time);
return (0, import_shared_model_collections.remember)(this.#own, all, () => {
const leftovers = this.#leftoversIn(all, time);
const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
return { files: ignored.length > 0 ? without(all, ignored) : all, inheritsPlan };
});
}
#follow(files, since, time, counts) {
const { timeline } = this;
const start = timeline.lastEdit(files.place, since, time)?.time;
if (start !== void 0) return new Progress(timeline, files, start, counts);
const recent = timeline.oldest >= this.fork ? new Progress(timeline, files, timeline.oldest, counts) : void 0;
if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
return timeline.needMore(timeline.filesAt(files.place, time));
}
/** A landing belongs to the task that it names or, failing that, to the live task that it fits better than any other. */
#owns(place, time) {
const named = this.timeline.namedAt(time);
if (named.length === 1) return named[0] === place.key;
const isInQuestion = ({ key }) => named.length === 0 || named.includes(key);
return (0, import_shared_model_collections.remember)(this.#owners, "".concat(time, " ").concat(place.key), () => {
const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
if (fit === 0) return false;
const rivals = [...this.timeline.places.values()].filter(
(other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time)
);
return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
});
}
/** From the plan alone, so that a task which has nothing to do with a landing costs no DoD and no history. */
#mayAdmit(place, time) {
const { timeline, tasks } = this;
const files = timeline.filesAt(place, time);
if (!files.dod || this.#progress.get(files)?.isKnownFinishedBy(time + 1)) return false;
const [dod, plan] = ["dod", "plan"].map(
(part) => timeline.lastEdit(place, part, time)?.time ?? Infinity
);
if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
const allowlist = (0, import_shared_model_collections.remember)(this.#allowlists, files, () => {
const listed2 = (0, import_shared_model_refusal.unlessRefused)(() => tasks.reader.plan(files))?.allowlist;
return listed2 ? new import_shared_minimatch_esm_index_min.Matcher(listed2) : null;
});
return timeline.workAt(time).some(({ path: path6 }) => allowlist?.matches(path6));
}
/**
* How well a landing fits a task: 0 unless the scope admits most of it, since a squash keeps no branch name and may
* hold a stray that was let through. Admitting all of it is better, and writing a criterion's file breaks a tie.
*/
#fit(place, time) {
const { reader, change } = this.tasks;
const { files } = this.ownFiles(place, time);
const scope = (0, import_shared_model_collections.remember)(this.#scopes, files, () => {
const contract = (0, import_shared_model_refusal.unlessRefused)(() => reader.contract(files, change.policy));
return contract ? new WriteScope(contract, change.policy) : null;
});
if (!scope) return 0;
const work = this.timeline.workAt(time);
const paths = work.map(({ path: path6 }) => path6);
const along = paths.some(isLockfile) ? scope.along(paths) : scope;
const admitted = work.filter(({ path: path6, oldMode }) => isGrant(along.groundFor(path6, oldMode === import_shared_minimatch_esm_index_min.MODE.absent)));
if (admitted.length * 2 <= work.length) return 0;
const mapped = new import_shared_minimatch_esm_index_min.Matcher(
scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.dod.scope
);
return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path6) => mapped.matches(path6)));
}
/** The files that nobody has touched since another task was finished under them. */
#leftoversIn(files, now) {
const { timeline } = this;
const { place } = files;
const found = [];
let parts = files.dod ? import_shared_tasks_timeline.PARTS.filter((part) => part !== "dod" && files[part]) : [];
for (let time = now; parts.length > 0; ) {
const edit = timeline.lastEdit(place, "dod", time);
parts = parts.filter(
(part) => (timeline.lastEdit(place, part, time)?.time ?? Infinity) > (edit?.time ?? 2 ** 32)
);
if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now)))
timeline.needMore(timeline.filesAt(place, time));
if (!edit?.before.dod) break;
const { before } = edit;
time = edit.time + 1;
if (this.isSameTask(before, files) || this.isSameTask({ place, dod: before.dod }, { place, dod: files.dod }))
continue;
found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
parts = parts.filter((part) => !found.includes(part));
}
return found;
}
/** A plan that the DoD needs is in force whoever wrote it, and once it is spent it unlocks nothing either way. */
#canDoWithoutHistory(files, parts, time) {
return this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time);
}
#standsAlone({ place, dod }) {
const { reader, change } = this.tasks;
const contract = (0, import_shared_model_refusal.unlessRefused)(() => reader.contract({ place, dod }, change.policy));
return contract !== void 0 && !contract.needsPlan && (0, import_shared_tasks_timeline.listsPaths)(contract.dod.scope);
}
};
function without(files, parts) {
return { ...files, ...Object.fromEntries(parts.map((part) => [part, void 0])) };
}
//! src/tasks/load.ts
var TaskLoader = class {
constructor(repo) {
this.repo = repo;
this.#snapshots = new import_shared_tasks_timeline.Snapshots(repo);
this.#mainline = new Mainline(repo);
}
repo;
#contents = /* @__PURE__ */ new Map();
#reader = new ContractReader(this.#contents);
#snapshots;
#mainline;
/** For the time in which git lists a change. A repository's only task is parsed too, since it is the likely one. */
async readAhead(base2, layout) {
const snapshot = await this.#snapshots.at(base2, layout);
await this.#loadContents((0, import_shared_tasks_timeline.filesOf)(snapshot));
const [only] = snapshot.size === 1 ? snapshot.values() : [];
if (only) (0, import_shared_model_refusal.unlessRefused)(() => this.#reader.contract(only, layout.policy));
}
/** Nothing is read until the first question. */
load(change) {
let loading;
const askTasks = async (question) => {
for (; ; ) {
const history = await (loading ??= this.#loadTasks(change).then((tasks) => new TaskHistory(tasks)));
try {
return question(history);
} catch (error2) {
if (!(error2 instanceof import_shared_tasks_timeline.HistoryNeeded)) throw error2;
const { tasks } = history;
loading = this.#readFurther(tasks, error2).then((landings) => new TaskHistory({ ...tasks, landings }));
}
}
};
return { ...change, repo: this.repo, askTasks };
}
async #loadTasks(change) {
const { span, layout, context } = change;
const at = async (commit) => commit === void 0 ? /* @__PURE__ */ new Map() : this.#snapshots.at(commit, layout);
const [base2, mergeBase, head, result, fork, beforeWork, approvals, landedSinceFork] = await Promise.all([
at(span.base),
at(span.mergeBase),
at(span.head),
at(span.result),
at(span.fork),
Promise.all(change.beforeWork.map(at)),
Promise.all(
(context.approvals ?? []).map(async ({ login, commit: revision }) => {
const commit = await this.repo.findCommit(revision);
return { login, revision, commit, tasks: await at(commit) };
})
),
this.#mainline.countSince(span.fork, span.base)
]);
await this.#loadContents([.../* @__PURE__ */ new Set([base2, mergeBase, head, result, ...beforeWork])].flatMap(import_shared_tasks_timeline.filesOf));
const snapshots = { base: base2, mergeBase, head, result, fork, beforeWork };
return { change, reader: this.#reader, ...snapshots, approvals, landedSinceFork, landings: [] };
}
async #readFurther({ change, landings }, { files, tasks }) {
const readPlans = () => tasks.forEach((task) => (0, import_shared_model_refusal.unlessRefused)(() => this.#reader.owed(task)));
const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
if (older.length === 0) {
if (await this.repo.upstream?.deepen()) return [];
const message = "This shallow clone lacks history since the DoD was written, so what was delivered is unknown.";
throw (0, import_shared_model_refusal.refusal)(message, UNSHALLOW_FIX, { path: files[0]?.path });
}
const edits = older.flatMap(({ changes }) => changes.filter(({ path: path6 }) => change.layout.partOf(path6)));
await this.#loadContents(edits.map(({ path: path6, oldMode, oldOid }) => ({ path: path6, mode: oldMode, oid: oldOid })));
return [...landings, ...older];
}
async #loadContents(files) {
const { repo } = this;
const missing = /* @__PURE__ */ new Set();
for (const { mode, oid } of files) if ((0, import_shared_minimatch_esm_index_min.isRegularFile)(mode) && !this.#contents.has(oid)) missing.add(oid);
const oids = [...missing];
await repo.prefetch(oids);
const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
const isReadable = (size) => size <= (0, import_shared_model_limits.limitOf)("jsonBytes");
(0, import_shared_model_limits.enforceLimit)(
"taskBytes",
sizes.filter(isReadable).reduce((sum, size) => sum + size, 0)
);
await Promise.all(
oids.map(async (oid, index) => {
const size = sizes[index] ?? 0;
this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
})
);
}
};
//! src/engine/files.ts
var SPECIAL_MODES = {
"100755": "executable",
[import_shared_minimatch_esm_index_min.MODE.symlink]: "symlink",
[import_shared_minimatch_esm_index_min.MODE.submodule]: "submodule"
};
function listFiles({ net }, traces, measures) {
const [only] = traces.length === 1 ? traces : [];
return [...net.values()].map(({ path: path6, oldMode, newMode, kind }, index) => {
const status = oldMode === import_shared_minimatch_esm_index_min.MODE.absent ? "added" : newMode === import_shared_minimatch_esm_index_min.MODE.absent ? "deleted" : "modified";
const criteria = only?.served[index] ?? (0, import_shared_model_collections.unique)(traces.flatMap(({ served }) => served[index] ?? []));
const lines = measures.lines.get(path6);
const file = lines ? { path: path6, status, ...lines, criteria } : { path: path6, status, criteria };
const becomes = oldMode === newMode ? void 0 : SPECIAL_MODES[newMode];
const newDependencies = measures.newDependencies.get(path6);
if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
if (becomes) file.becomes = becomes;
if (newDependencies) file.newDependencies = newDependencies;
return file;
});
}
//! src/model/frameworks.ts
var FRAMEWORK_HOMES = {
"spec-kit": [".specify"],
kiro: [".kiro"],
openspec: ["openspec"],
gsd: [".planning"],
superpowers: ["docs/superpowers", "docs/plans"],
bmad: ["_bmad", "_bmad-output", ".bmad-core", "docs/stories"]
};
var FRAMEWORK_NAMES = Object.keys(FRAMEWORK_HOMES);
//! src/tasks/choose.ts
//! src/tasks/versions.ts
function versionsOf(history, place) {
const { tasks } = history;
const [base2, merged] = [(0, import_shared_tasks_timeline.filesIn)(tasks.base, place), (0, import_shared_tasks_timeline.filesIn)(tasks.result, place)];
const [mergeBase, head] = [(0, import_shared_tasks_timeline.filesIn)(tasks.mergeBase, place), (0, import_shared_tasks_timeline.filesIn)(tasks.head, place)];
const changed = import_shared_tasks_timeline.PARTS.filter((part) => !(0, import_shared_minimatch_esm_index_min.isSameVersion)(base2[part], merged[part]));
const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base2, merged);
const untouched = import_shared_tasks_timeline.PARTS.filter((part) => !changed.includes(part));
const latest = isNewTask && base2.dod ? without(merged, untouched) : merged;
return { place, base: base2, mergeBase, head, merged, latest, changed, isNewTask, inheritsPlan: false };
}
function withoutLeftovers(history, versions) {
if (versions.isNewTask || !versions.base.dod) return versions;
const { files: base2, inheritsPlan } = history.ownFiles(versions.place);
const { changed } = versions;
const keepsOldPlan = inheritsPlan && !changed.includes("plan");
const ignored = import_shared_tasks_timeline.PARTS.filter((part) => !changed.includes(part) && !base2[part]);
return {
...versions,
base: inheritsPlan && !keepsOldPlan ? without(base2, ["plan"]) : base2,
latest: without(versions.latest, ignored),
inheritsPlan: keepsOldPlan
};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
const ignored = import_shared_tasks_timeline.PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []);
const notes = ignored.map((path6) => "".concat(path6, " is an earlier task's, and is ignored until it changes."));
if (inheritsPlan && latest.plan)
notes.push("".concat(latest.plan.path, " has not changed since an earlier task. If it is not this task's, replace it."));
return notes;
}
function freeze(tasks, versions, planOnly) {
const { place, base: base2, merged, changed, isNewTask, latest } = versions;
const early = writtenBeforeWork(tasks, versions);
const onBase = tasks.change.context.baseGuarded === false ? "sequenced" : "base";
const freezePart = (part) => {
if (part === "plan" && early.plan && !latest.plan && !base2.plan && !planOnly) return [early.plan, "sequenced"];
if (!changed.includes(part)) return [latest[part], onBase];
if (planOnly) return [merged[part], "sequenced"];
if (base2[part] && !isNewTask) return [base2[part], onBase];
return early[part] ? [early[part], "sequenced"] : [merged[part], "declared"];
};
const frozen = { files: { place }, trust: onBase, early };
for (const part of import_shared_tasks_timeline.PARTS) {
const [file, trust] = freezePart(part);
frozen.files[part] = file;
if (file && (part === "dod" || part === "plan")) frozen.trust = (0, import_shared_tasks_timeline.lowerTrust)(frozen.trust, trust);
}
return frozen;
}
function writtenBeforeWork({ change, fork, beforeWork }, { place, head, changed }) {
const early = { place };
const atStarts = beforeWork.map((snapshot) => (0, import_shared_tasks_timeline.filesIn)(snapshot, place));
for (const part of import_shared_tasks_timeline.PARTS) {
const isOwn = (file) => file !== void 0 && change.writtenEarly.has(file.path) && !(0, import_shared_minimatch_esm_index_min.isSameVersion)(file, (0, import_shared_tasks_timeline.filesIn)(fork, place)[part]);
if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
}
return early;
}
//! src/tasks/choose.ts
var HOW_TO_NAME = 'with a line "Mnm-Task: <task>" in a commit trailer or the pull request\'s description, or with --task';
var choices = /* @__PURE__ */ new WeakMap();
function chooseTask(history) {
return (0, import_shared_model_collections.remember)(choices, history, () => choose(history));
}
function choose(history) {
const { change } = history.tasks;
const { relocated } = change.layout;
if (change.request.task !== void 0) return chooseByName(history, [change.request.task]);
if (relocated?.isSpec) return { place: relocated, isDeliberate: true };
const names = (0, import_shared_tasks_timeline.declaredNames)(change);
const named = placesNamed(history, names.length > 0 ? names : branchNames(history));
const touched = touchedTask(history);
const stepsAside = touched && named.every(({ key }) => key !== touched.key) && history.liveAmong(named).length > 0;
if (touched && !stepsAside) return { place: confirm(history, touched), isDeliberate: true };
if (names.length > 0) return chooseByName(history, names);
const place = named.length > 1 ? chooseLive(history, named) ?? onlyOne(history, named) : named[0];
const chosen = place ?? chooseLive(history, candidates(history));
return chosen ? { place: confirm(history, chosen) } : { absence: explainAbsence(history) };
}
function changedPlaces(history) {
return history.timeline.touchedAt(import_shared_tasks_timeline.ONCE_MERGED).filter((place) => versionsOf(history, place).changed.length > 0);
}
function isClaimed(history) {
const { change } = history.tasks;
const names = [change.request.task ?? [], (0, import_shared_tasks_timeline.declaredNames)(change), branchNames(history)].flat();
return changedPlaces(history).length > 0 || placesNamed(history, names).length > 0;
}
function concernsTask(history) {
const { change } = history.tasks;
if (change.request.task !== void 0 || change.layout.relocated || (0, import_shared_tasks_timeline.declaredNames)(change).length > 0) return true;
return isClaimed(history);
}
function namesLiveTask(history, place) {
const { change, reader, base: base2 } = history.tasks;
const id = reader.idOf((0, import_shared_tasks_timeline.filesIn)(base2, place));
const own = [id, ...place.folder === ROOT_FOLDER ? [] : [import_node_path8.posix.basename(place.folder)]];
const given = [change.request.task ?? [], (0, import_shared_tasks_timeline.declaredNames)(change), branchNames(history)].flat();
return id !== void 0 && given.some((name2) => own.some((one) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(one, name2))) && history.isLive(place);
}
function noDodAt(where) {
return { message: "There is no DoD at ".concat(where, "."), fix: HOW_TO_START };
}
function branchNames({ tasks: { change } }) {
return (0, import_shared_tasks_timeline.nameInBranch)(change.context.branch ?? change.request.branch);
}
function idOf({ tasks: { reader, result, base: base2 } }, place) {
return reader.idOf((0, import_shared_tasks_timeline.filesIn)(result, place)) ?? reader.idOf((0, import_shared_tasks_timeline.filesIn)(base2, place));
}
function candidates({ tasks: { base: base2, result, change }, timeline }) {
const { relocated } = change.layout;
const places2 = relocated ? [relocated] : [...timeline.places.values()];
return places2.filter(({ key }) => base2.get(key)?.dod ?? result.get(key)?.dod);
}
function placesNamed(history, names) {
const { reader, base: base2, mergeBase, result } = history.tasks;
const wanted = new Set(names.map(import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey));
const isWanted = (name2) => name2 !== void 0 && wanted.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(name2));
const words = names.map((name2) => /[a-z\d]+/i.exec(name2)?.[0]);
const anyWord = new RegExp(words.includes(void 0) ? "" : "(?<![a-z\\d])(?:".concat(words.join("|"), ")(?![a-z\\d])"), "i");
return (names.length > 0 ? candidates(history) : []).filter((place) => {
if (isWanted(import_node_path8.posix.basename(place.folder)) || isWanted(place.folder)) return true;
if (!(0, import_shared_model_collections.unique)([result, base2, mergeBase]).some((snapshot) => reader.mentions((0, import_shared_tasks_timeline.filesIn)(snapshot, place), anyWord)))
return false;
if (isWanted(idOf(history, place))) return true;
if (![base2, mergeBase].some((snapshot) => isWanted(reader.idOf((0, import_shared_tasks_timeline.filesIn)(snapshot, place))))) return false;
return !versionsOf(history, place).isNewTask || history.isLive(place);
});
}
function touchedTask(history) {
const { relocated } = history.tasks.change.layout;
const touched = changedPlaces(history).filter((place) => {
const { base: base2, mergeBase, merged } = versionsOf(history, place);
return (!relocated || place.key === relocated.key) && (base2.dod ?? mergeBase.dod ?? merged.dod);
});
const [only, ...others] = touched.length > 1 ? touched.filter((place) => namesLiveTask(history, place)) : touched;
if (touched.length === 0 || only && others.length === 0) return only;
const message = "The change does work and touches several contracts: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(touched.map(({ folder }) => folder)), ".");
throw new import_shared_model_refusal.Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}
function chooseByName(history, names) {
const found = names.map((name3) => placesNamed(history, [name3]));
const all = (0, import_shared_model_collections.unique)(found.flat());
const live2 = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
const place = onlyOne(history, live2.length === 1 && isOnBase ? live2 : all, "The name ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names), " fits"));
const unknown = names.find((_, index) => found[index]?.length === 0);
if (place && unknown === void 0) {
const isByCurrentId = names.some((name3) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(idOf(history, place), name3));
return { place: isByCurrentId ? place : confirm(history, place), isDeliberate: true };
}
const name2 = unknown ?? "";
const known = (0, import_shared_model_collections.unique)(candidates(history).flatMap((one) => idOf(history, one) ?? []));
const fix = known.length > 0 ? "".concat((0, import_shared_tasks_timeline.didYouMean)(name2, known), "Name one of: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(known, 10), ".") : HOW_TO_START;
const source = history.tasks.change.commits.find(
({ trailers }) => (0, import_shared_tasks_timeline.trailerValues)(trailers, "Mnm-Task").includes(name2)
);
const reword = source?.oid ? " The name is in the commit ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(source.oid), ", so reword that commit.") : "";
return { absence: { message: 'No contract is named "'.concat(name2, '".'), fix: fix + reword, isMisnamed: true } };
}
function chooseLive(history, places2) {
const root = places2.filter(({ folder }) => folder === ROOT_FOLDER);
for (const time of (0, import_shared_model_collections.unique)([import_shared_tasks_timeline.NOW, history.fork])) {
for (const among of [root, places2]) {
const chosen = onlyOne(history, history.liveAmong(among, import_shared_tasks_timeline.NOW, time));
if (chosen) return chosen;
}
}
return void 0;
}
function explainAbsence(history) {
const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? USUAL_PLACES);
const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(finished)) : HOW_TO_NAME;
return {
message: "The change names no task, and every task on the base branch is finished: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(finished), "."),
fix: "For a follow-up, name the task ".concat(howToName, ". ").concat(HOW_TO_START)
};
}
function onlyOne(history, places2, lead = "The change names no task, and could belong to") {
if (places2.length < 2) return places2[0];
const tasks = places2.map((place) => "".concat(idOf(history, place) ?? "", " (").concat(place.folder, ")"));
const fix = "Name one, by its id or its folder, ".concat(HOW_TO_NAME, ".");
throw new import_shared_model_refusal.Refusal("task-ambiguous", "".concat(lead, " several tasks: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(tasks, 10), "."), fix);
}
function confirm(history, place) {
const { base: base2, mergeBase, changed } = versionsOf(history, place);
if (changed.includes("dod") || !base2.dod || !mergeBase.dod || history.isSameTask(mergeBase, base2)) return place;
const [then = "", now = ""] = [mergeBase, base2].map((files) => history.tasks.reader.idOf(files));
throw new import_shared_model_refusal.Refusal(
"task-ambiguous",
"".concat(place.folder, " held the task ").concat(then, " when this change began, and holds ").concat(now, " on the base branch now."),
"If the change is for ".concat(now, ", merge the base branch into it. If it is for ").concat(then, ", put that contract in a folder of its own under ").concat(TASKS_FOLDER, "/ first."),
{ path: base2.dod.path }
);
}
//! src/tasks/amendments.ts
function findDifferences(tasks, versions, frozen, planOnly) {
const { place, base: base2, mergeBase, head, latest, changed, isNewTask } = versions;
const before = planOnly ? isNewTask ? { place } : base2 : frozen.files;
return import_shared_tasks_timeline.PARTS.flatMap((part) => {
const entriesOf3 = (file) => entriesIn2(tasks, part, { place, [part]: file });
const now = latest[part];
const mayGrow = part === "anchors" || part === "manifest";
const promised = [
changed.includes(part) || !now ? before[part] : void 0,
mayGrow && !planOnly ? frozen.early[part] : void 0
];
const earlier = promised.flatMap((file) => file && !(0, import_shared_minimatch_esm_index_min.isSameVersion)(file, head[part]) ? file : []);
const [first] = earlier;
if (!first) return [];
if (!now) return { path: first.path, kind: "deleted", added: [], removed: [] };
const kept = earlier.flatMap((file) => mayGrow && file === base2[part] ? mergeBase[part] ?? [] : file);
const old = new Map(kept.flatMap((file) => [...entriesOf3(file)]));
const current = entriesOf3(now);
const removed = missingFrom(current, old);
return mayGrow && removed.length === 0 ? [] : { path: now.path, kind: "edited", added: missingFrom(old, current), removed };
});
}
function missingFrom(these, those) {
return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}
function entriesIn2(tasks, part, files) {
const entries = (0, import_shared_model_refusal.unlessRefused)(() => describe5(tasks, part, files)) ?? [];
return new Map(entries.map((entry) => typeof entry === "string" ? [entry, (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(entry, 100)] : entry));
}
function describe5({ reader, change }, part, files) {
const labelled = (label, patterns = []) => patterns.map(({ text: text2 }) => "".concat(text2, " (").concat(label, ")"));
switch (part) {
case "dod": {
const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
return [
...labelled("write scope", scope),
...labelled("deny list", deny),
...labelled("generated", generated),
...criteria.map(({ id, text: text2 }) => "criterion ".concat(id, ' "').concat(text2, '"')),
"tier ".concat(tier ?? "none")
];
}
case "plan": {
const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
return [
...labelled("allowlist", allowlist),
...mappings.flatMap(({ id, files: mapped }) => labelled("mapped to ".concat(id), mapped)),
...verifyOnly.map(({ id }) => "".concat(id, " (verify_only)")),
...labelled("files_to_delete", filesToDelete),
...labelled("files_to_touch", filesToTouch)
];
}
case "anchors": {
const { taskId, entries = [] } = reader.anchors(files) ?? {};
return [
...taskId === void 0 ? [] : ["task_id ".concat(taskId)],
...entries.map(({ path: path6, sha, test }) => [
"".concat(path6, " ").concat(sha, " ").concat(String(test)),
"".concat(path6, " at ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(sha))
])
];
}
case "manifest":
return reader.manifest(files)?.map(({ criterion, test }) => "".concat(test, " (for ").concat(criterion, ")")) ?? [];
}
}
//! src/tasks/approvals.ts
var APPROVED_PARTS = ["dod", "plan", "anchors"];
function approvalsOf(tasks, place) {
const { policy, context } = tasks.change;
const [head, merged] = [(0, import_shared_tasks_timeline.filesIn)(tasks.head, place), (0, import_shared_tasks_timeline.filesIn)(tasks.result, place)];
const objectionToCommit = ({ revision, commit, tasks: approved }) => {
if (commit === void 0) return "the approved commit ".concat(revision, " is not in the repository");
const differing = APPROVED_PARTS.find((part) => !(0, import_shared_minimatch_esm_index_min.isSameVersion)((0, import_shared_tasks_timeline.filesIn)(approved, place)[part], head[part]));
if (differing) return "".concat(place.paths[differing] ?? "", " has changed since the approved commit ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit));
const unseen = APPROVED_PARTS.find((part) => !(0, import_shared_minimatch_esm_index_min.isSameVersion)(head[part], merged[part]));
if (!unseen || context.baseGuarded !== false) return void 0;
return "".concat(place.paths[unseen] ?? "", " has changed on a base branch that nobody guards, so merge that in and ask again");
};
const approvedBy = [];
const notes = [];
for (const approval of tasks.approvals) {
const objection = (0, import_shared_tasks_timeline.objectionTo)(approval.login, policy, context) ?? objectionToCommit(approval);
if (objection === void 0) approvedBy.push(approval.login);
else notes.push("The approval by ".concat(approval.login, " does not count: ").concat(objection, "."));
}
return { approvedBy: (0, import_shared_model_collections.unique)(approvedBy), notes };
}
//! src/tasks/unlocks.ts
function findNewUnlocks(history) {
const { timeline, tasks } = history;
const gained = timeline.touchedAt(import_shared_tasks_timeline.ONCE_MERGED).flatMap((place) => {
if (approvalsOf(tasks, place).approvedBy.length > 0) return [];
const after = unlockedAt(history, place, import_shared_tasks_timeline.ONCE_MERGED);
const isSameTask = history.isSameTask(timeline.filesAt(place, import_shared_tasks_timeline.NOW), timeline.filesAt(place, import_shared_tasks_timeline.ONCE_MERGED));
const before = after.size > 0 && isSameTask ? unlockedAt(history, place, import_shared_tasks_timeline.NOW) : void 0;
return [...after].filter(([path6]) => !before?.has(path6));
});
return new Map(gained);
}
function protectedEntries(policy, lists) {
return new Map([...(0, import_shared_minimatch_esm_index_min.exactPaths)((0, import_shared_tasks_timeline.allowlistOf)(lists))].filter(([path6]) => policy.protected.matches(path6)));
}
function unlockedAt(history, place, time) {
const { reader, change } = history.tasks;
const { policy } = change;
const all = history.timeline.filesAt(place, time);
const inPlan = protectedEntries(policy, { plan: (0, import_shared_model_refusal.unlessRefused)(() => reader.plan(all)) });
const inDod = protectedEntries(policy, { dod: (0, import_shared_model_refusal.unlessRefused)(() => reader.dod(all, policy))?.dod });
if (inPlan.size + inDod.size === 0) return inPlan;
const { files, inheritsPlan } = history.ownFiles(place, time);
const contract = (0, import_shared_model_refusal.unlessRefused)(() => reader.contract(files, policy));
if (!contract) return time === import_shared_tasks_timeline.ONCE_MERGED ? inPlan : /* @__PURE__ */ new Map();
const scope = new WriteScope(contract, policy);
const isOver = inheritsPlan || history.isUsedUp(files, time);
return new Map(
[...protectedEntries(policy, contract)].filter(([path6]) => !isOver && isGrant(scope.groundFor(path6, false)))
);
}
//! src/tasks/in-force.ts
function findInForce(history, place, { planOnly = false, followsAmendments = false } = {}) {
const { tasks } = history;
const { policy } = tasks.change;
const { approvedBy, notes } = approvalsOf(tasks, place);
const isApproved = approvedBy.length > 0;
const mayAmend = isApproved || policy.minTrust === "declared";
const found = versionsOf(history, place);
const endsTask = found.base.dod !== void 0 && (found.isNewTask || !found.merged.dod);
const isSwap = endsTask && !mayAmend && namesLiveTask(history, place);
const versions = withoutLeftovers(history, isSwap && !planOnly ? { ...found, isNewTask: false } : found);
const frozen = freeze(tasks, versions, planOnly);
const differences = findDifferences(tasks, versions, frozen, planOnly);
const followsHead = planOnly || mayAmend;
const status = isApproved ? "approved" : followsHead && !isSwap ? "tolerated" : "refused";
const amendments = differences.map((difference) => ({ ...difference, status, endsNamedTask: isSwap }));
if (endsTask && versions.isNewTask && history.isLive(place))
amendments.push({
...replacement(tasks, versions),
status: isApproved || isSwap ? status : "tolerated",
endsNamedTask: isSwap
});
const usesHead = planOnly || (followsHead || followsAmendments && !isSwap) && versions.latest.dod !== void 0;
const files = usesHead ? versions.latest : frozen.files;
const contract = usesHead ? tasks.reader.contract(files, policy) : readFrozen(tasks, versions, frozen, differences);
if (!contract && planOnly) tasks.reader.plan(files);
if (!contract) return { amendments, notes };
const isOnBase = !planOnly && !versions.isNewTask && versions.base.dod !== void 0;
const life = isOnBase ? lifeOf(history, contract, versions.changed.length > 0 ? files : versions.base) : NEW_TASK;
const amended = differences.length === 0 ? frozen.trust : (0, import_shared_tasks_timeline.lowerTrust)(frozen.trust, planOnly ? "sequenced" : "declared");
const unapproved = life.finished ? (0, import_shared_tasks_timeline.lowerTrust)(amended, "sequenced") : amended;
const approved = usesHead ? "approved" : (0, import_shared_tasks_timeline.lowerTrust)("approved", frozen.trust);
return {
inForce: {
...life,
contract,
proposed: usesHead || differences.length === 0 ? void 0 : (0, import_shared_model_refusal.unlessRefused)(() => tasks.reader.contract(versions.latest, policy)),
trust: isApproved && unapproved !== "base" ? approved : unapproved,
frozenTrust: frozen.trust,
approvedBy,
lapsed: (life.lapsed || versions.inheritsPlan) && !isApproved,
outgrown: ["dod", "plan"].flatMap((part) => {
const isSigned = versions.changed.includes(part) ? isApproved : isOnBase && landedAfterAnchors(history, place, part);
return isSigned ? files[part]?.path ?? [] : [];
})
},
amendments,
notes: [...notes, ...notesOnLeftovers(versions)]
};
}
function landedAfterAnchors({ timeline }, place, part) {
const [file = Infinity, anchors = Infinity] = [part, "anchors"].map(
(one) => timeline.lastEdit(place, one, import_shared_tasks_timeline.NOW)?.time
);
return file < anchors;
}
var NEW_TASK = { delivered: [], finished: false, spent: false, lapsed: false };
function lifeOf(history, contract, files) {
const progress = history.progressOf(files);
const find = (0, import_shared_minimatch_esm_index_min.criterionFinder)(contract.dod.criteria);
const finished = progress.isFinishedBy(import_shared_tasks_timeline.NOW);
const hasUnlocks = protectedEntries(history.tasks.change.policy, contract).size > 0;
return {
delivered: progress.deliveredBy(import_shared_tasks_timeline.NOW).flatMap((id) => find(id)?.id ?? []),
finished,
spent: finished && progress.isFinishedBy(history.fork),
lapsed: finished || hasUnlocks && history.isUsedUp(files, import_shared_tasks_timeline.NOW)
};
}
function replacement({ reader }, { place, base: base2, merged }) {
const [removed = [], added = []] = [base2, merged].map((files) => ["the task ".concat(reader.idOf(files) ?? "")]);
return { path: merged.dod?.path ?? place.paths.dod, kind: "replaced", added, removed };
}
function readFrozen({ reader, change: { policy, request } }, { base: base2, latest }, { files, early }, differences) {
const cameLate = files.anchors?.oid !== base2.anchors?.oid && files.anchors?.oid !== early.anchors?.oid;
const anchors = cameLate && !request.commitsLost ? void 0 : files.anchors;
const additions = { beforeWork: request.commitsLost ? latest.anchors : early.anchors, afterWork: latest.anchors };
try {
return reader.contract({ ...files, anchors, manifest: latest.manifest ?? files.manifest }, policy, additions);
} catch (error2) {
if (!(error2 instanceof import_shared_model_refusal.Refusal) || !differences.some(({ path: path6 }) => path6 === error2.location.path)) throw error2;
const message = "In the frozen version of this file, which is in force: ".concat(error2.message);
const fix = "Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ".concat((0, import_shared_tasks_timeline.describeApprovers)(policy), ".");
throw new import_shared_model_refusal.Refusal(error2.rule, message, fix, error2.location);
}
}
//! src/tasks/pinned-tests.ts
function anchoredOnBase({ base: base2, reader, change }) {
const anchored = [...base2.values()].flatMap((files) => {
const anchors = files.dod ? (0, import_shared_model_refusal.unlessRefused)(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
const { place } = files;
return anchors.map((anchor) => ({ anchor, place, anchorsPath: files.anchors?.path ?? "" }));
});
return (0, import_shared_model_collections.groupBy)(anchored, ({ anchor }) => (0, import_shared_minimatch_esm_index_min.caseKey)(anchor.path));
}
function findPinnedTests(history, paths) {
const { tasks } = history;
const anchored = anchoredOnBase(tasks);
const written = anchored.size === 0 ? [] : [...paths].filter((path6) => anchored.has((0, import_shared_minimatch_esm_index_min.caseKey)(path6)));
const found = written.flatMap((path6) => anchored.get((0, import_shared_minimatch_esm_index_min.caseKey)(path6))?.map((one) => ({ path: path6, ...one })) ?? []);
const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && approvalsOf(tasks, place).approvedBy.length > 0;
const live2 = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));
const pinned = /* @__PURE__ */ new Map();
for (const { path: path6, place, anchor, anchorsPath } of found) {
const own = live2.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : void 0;
if (own?.anchors) pinned.set(path6, { anchor, anchorsPath, task: tasks.reader.idOf(own) ?? place.folder });
}
return pinned;
}
//! src/tasks/resolve.ts
var NO_CONTRACT = { planOnly: false, inForce: [], amendments: [], notes: [] };
function resolve(history, stance, upcoming = []) {
return withGuards(history, findContracts(history, stance), stance, upcoming);
}
function resolveSkipped(history, stance) {
const { net, policy } = history.tasks.change;
const needsUnlock = [...net.keys()].some((path6) => policy.protected.matches(path6));
const contracts = needsUnlock ? (0, import_shared_model_refusal.unlessRefused)(() => findContracts(history, stance)) : void 0;
return withGuards(history, contracts ?? { ...NO_CONTRACT, planOnly: isPlanOnly(history) }, stance, []);
}
function withGuards(history, contracts, stance, upcoming) {
const { net } = history.tasks.change;
return {
...contracts,
amendments: [...contracts.amendments, ...findTwins(history)],
pinnedTests: findPinnedTests(history, upcoming.length > 0 ? [...net.keys(), ...upcoming] : net.keys()),
newUnlocks: stance.expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history)
};
}
function findContracts(history, stance) {
const { change } = history.tasks;
const changed = changedPlaces(history);
if (!stance.expectsWork && isPlanOnly(history)) {
const found = changed.map((place2) => findInForce(history, place2, { planOnly: true }));
return {
planOnly: true,
inForce: found.flatMap(({ inForce: inForce2 }) => inForce2 ?? []),
amendments: found.flatMap(({ amendments: amendments2 }) => amendments2),
notes: found.flatMap(({ notes: notes2 }) => notes2)
};
}
const choice = chooseTask(history);
if ("absence" in choice) return { ...NO_CONTRACT, absence: choice.absence };
const { place, isDeliberate } = choice;
const isCommitted = !(0, import_shared_tasks_timeline.uncommittedWrites)(change).some(({ kind }) => kind === "planning");
const followsAmendments = stance.follows === "all" || stance.follows === "committed" && isCommitted;
const { inForce, amendments, notes } = findInForce(history, place, { followsAmendments });
if (inForce?.finished && !isDeliberate && !stance.keepsFinishedTask) return NO_CONTRACT;
const foreign = changed.flatMap((other) => other.key === place.key ? [] : foreignAmendments(history, other));
return {
planOnly: false,
inForce: inForce ? [inForce] : [],
absence: inForce ? void 0 : { ...noDodAt(place.paths.dod), isMisnamed: place.isSpec },
amendments: [...amendments, ...foreign],
notes
};
}
function isPlanOnly(history) {
const { reader, change } = history.tasks;
const tests = [];
for (const { path: path6, kind } of change.net.values()) {
if (kind === "product") return false;
if ((0, import_shared_minimatch_esm_index_min.isProduct)(kind)) tests.push((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path6));
}
const testsIn = (files) => (0, import_shared_model_refusal.unlessRefused)(() => reader.anchoredTests(files, change.policy)) ?? [];
const newlyAnchored = changedPlaces(history).flatMap((place) => {
const { base: base2, latest, isNewTask } = versionsOf(history, place);
const before = new Map(isNewTask ? [] : testsIn(base2).map(({ path: path6, sha }) => [path6, sha]));
return latest.dod ? testsIn(latest).flatMap(({ path: path6, sha }) => before.get(path6) === sha ? [] : path6) : [];
});
const anchored = new Set(newlyAnchored);
return tests.every((path6) => anchored.has(path6));
}
function foreignAmendments(history, other) {
return versionsOf(history, other).changed.map((part) => refused(other.paths[part] ?? other.folder, "foreign"));
}
function findTwins(history) {
const { change, base: base2, result } = history.tasks;
const twins = [];
for (const { path: path6, kind, newMode } of change.net.values())
if (!(0, import_shared_minimatch_esm_index_min.isProduct)(kind) && newMode !== import_shared_minimatch_esm_index_min.MODE.absent && change.layout.twinOf(path6) !== void 0) twins.push(path6);
const added = changedPlaces(history).flatMap(({ key }) => base2.has(key) ? [] : result.get(key) ?? []);
const folders = (0, import_shared_model_collections.groupBy)(added.length > 0 ? result.keys() : [], import_shared_minimatch_esm_index_min.caseKey);
for (const files of added.filter(({ place }) => folders.get((0, import_shared_minimatch_esm_index_min.caseKey)(place.key))?.[1]))
twins.push(...import_shared_tasks_timeline.PARTS.flatMap((part) => files[part]?.path ?? []));
return (0, import_shared_model_collections.unique)(twins).map((path6) => refused(path6, "twin"));
}
function refused(path6, kind) {
return { path: path6, kind, status: "refused", added: [], removed: [] };
}
//! src/engine/frameworks.ts
function findFrameworks(repo, commit) {
const isFolder = async (path6) => (await repo.entryAt(commit, path6))?.mode === import_shared_minimatch_esm_index_min.MODE.folder;
return (0, import_shared_model_collections.filterAsync)(
FRAMEWORK_NAMES,
async (name2) => (await (0, import_shared_model_collections.filterAsync)(FRAMEWORK_HOMES[name2], isFolder)).length > 0
);
}
async function frameworksFor(repo, base2, policy) {
const names = policy.source.file.plans ?? (await repo.entryAt(base2, ROOT_FOLDER) ? [] : await findFrameworks(repo, base2));
if (names.length === 0) return [];
const { FRAMEWORKS } = await Promise.resolve().then(() => __toESM(require("./sources-frameworks-all.js")));
return [...new Set(names)].map((name2) => FRAMEWORKS[name2]);
}
async function resolveChange(change, stance, upcoming = []) {
const prose2 = await findProse(change, stance, upcoming);
return change.askTasks(
(history) => prose2 ? withGuards(history, prose2, stance, upcoming) : resolve(history, stance, upcoming)
);
}
async function findProse(change, stance, upcoming = []) {
if (change.layout.frameworks.length === 0 || await change.askTasks(isClaimed)) return void 0;
const { catalogueOf, findProseContracts } = await Promise.resolve().then(() => __toESM(require("./tasks-prose-resolve.js")));
const found = await findProseContracts(change, stance, upcoming);
if (found.absence && !change.policy.source.file.plans && (await catalogueOf(change)).tasks.length === 0)
return void 0;
const isUnsure = found.isGuess || found.inForce.length === 0;
return isUnsure && (await change.askTasks(candidates)).length > 0 ? void 0 : found;
}
//! src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
const { policy, layout, net, context, request, span, commits } = change;
const changed = [...net.keys()];
return {
...{ ...resolution, policy, layout, net, isSkipped },
contracts: inForce.map((one) => ({ ...one, scope: new WriteScope(one.contract, policy, changed) })),
draft: context.draft ?? false,
mergeBase: span.mergeBase,
isUnstarted: commits.every(({ oid, writes }) => oid === void 0 || !writes.some(({ kind }) => (0, import_shared_minimatch_esm_index_min.isProduct)(kind))),
selection: Object.entries({ task: request.task, ...request.relocation }).flatMap(
([flag, value]) => value === void 0 ? [] : ["--".concat(flag), value]
),
orderKnown: !request.commitsLost
};
}
//! src/evidence/presence.ts
var MOST_NEIGHBOURS = 500;
var Presence = class {
constructor(change, contract) {
this.change = change;
this.contract = contract;
}
change;
contract;
#matched = /* @__PURE__ */ new Map();
#index;
async has(entry) {
const { repo, span } = this.change;
const [only, ...others] = entry.alternatives;
if (only && !only.wild && others.length === 0) return await repo.entryAt(span.result, only.path) !== void 0;
for (const prefix of entry.alternatives.map(import_shared_minimatch_esm_index_min.literalPrefix)) {
if ((await (0, import_shared_model_collections.remember)(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
}
return false;
}
/** The files that an absent one may be a misspelling of: its siblings, and what the change added. */
async neighbours({ alternatives: [first] }) {
if (!first || first.wild) return [];
const { repo, span, net } = this.change;
const folder = import_node_path9.posix.dirname(first.path);
const tree = folder === "." ? { mode: import_shared_minimatch_esm_index_min.MODE.folder, oid: span.result } : await repo.entryAt(span.result, folder);
const siblings = tree?.mode === import_shared_minimatch_esm_index_min.MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
const added = net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === import_shared_minimatch_esm_index_min.MODE.absent);
return [
...added.map(({ path: path6 }) => path6),
...siblings.slice(0, MOST_NEIGHBOURS).map((name2) => import_node_path9.posix.join(folder, name2))
];
}
/** For all the plan's entries at once, so that a folder is walked once however many of them ask. */
async #matchBelow(folder) {
const { repo, span } = this.change;
const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
this.#index ??= new import_shared_minimatch_esm_index_min.PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
const matched = /* @__PURE__ */ new Set();
for (const path6 of await repo.listFiles(span.result, folder)) {
this.#index.forEachMatch(path6, (entry) => matched.add(entry));
}
return matched;
}
};
//! src/evidence/trace.ts
function traceContracts(change, { contracts, planOnly }) {
return Promise.all(contracts.map(async (held) => ({ ...held, trace: await traceCriteria(change, held, planOnly) })));
}
async function traceCriteria(change, { contract, ...held }, planOnly) {
const delivered = new Set(held.delivered);
const { dod, plan } = contract;
const find = (0, import_shared_minimatch_esm_index_min.criterionFinder)(dod.criteria);
const mapped = (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract);
const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
const slice = planOnly || !plan || contract.prose || !change.policy.partial ? [] : declaredSlice(change);
const inSlice = new Set(slice.map(find));
const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);
const trace = async ({ criterion, files, verifyOnly }) => {
const as = (status, faults2 = []) => ({
criterion,
status,
files,
faults: faults2
});
if (!plan) return as("unchecked");
if (contract.prose && !planOnly)
return as(
statusInProse(
contract,
criterion,
files.some((entry) => matches.touched.has(entry)),
delivered
)
);
if (!(0, import_shared_tasks_timeline.listsPaths)(files) && !contract.prose) return as(verifyOnly ? "verify-only" : "unmapped");
if (planOnly) return as("planned");
if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
const faults = await faultsOf(files);
if (faults.length > 0) return as("missing", faults);
if (files.some((entry) => matches.touched.has(entry))) return as("touched");
return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
};
const mentions2 = [
...(plan?.mappings ?? []).map(({ id, line }) => ({ id, line, path: plan?.path, usedIn: "acceptance_slice_map" })),
...(plan?.verifyOnly ?? []).map(({ id, line }) => ({ id, line, path: plan?.path, usedIn: "verify_only" })),
...slice.map((id) => ({ id, usedIn: "Mnm-Criteria" }))
];
const criteria = [];
for (const criterion of mapped) criteria.push(await trace(criterion));
return {
criteria,
unknownIds: mentions2.filter(({ id }) => !find(id)),
touched: matches.touched,
untraced: matches.untraced,
served: matches.served
};
}
function statusInProse({ plan, prose: prose2 }, { id }, isTouched, delivered) {
if (plan?.mappings.length === 0) return "unchecked";
const citing = prose2?.ticked.filter(({ cites }) => cites.length > 0) ?? [];
if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
if (delivered.has(id)) return "delivered";
return citing.length === 0 && isTouched ? "touched" : "pending";
}
function declaredSlice({ commits, context }) {
const ids = (0, import_shared_tasks_timeline.declared)("Mnm-Criteria", commits, context.body).flatMap((list2) => list2.split(/[\s,;]+/));
return (0, import_shared_model_collections.unique)(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
const lists = /* @__PURE__ */ new Map();
const owners = /* @__PURE__ */ new Map();
for (const { criterion, files } of mapped) {
const list2 = files.some(({ negated }) => negated) ? new import_shared_minimatch_esm_index_min.Matcher(files) : null;
for (const entry of files) {
lists.set(entry, list2);
owners.set(entry, [...owners.get(entry) ?? [], criterion.id]);
}
}
const places2 = new Map(mapped.map(({ criterion }, place) => [criterion.id, place]));
const inOrder = (a, b) => (places2.get(a) ?? 0) - (places2.get(b) ?? 0);
const index = new import_shared_minimatch_esm_index_min.PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
const matches = { touched: /* @__PURE__ */ new Set(), written: /* @__PURE__ */ new Set(), untraced: /* @__PURE__ */ new Set(), served: [] };
let last = { ids: [], served: [] };
for (const write of net.values()) {
const { path: path6, newMode } = write;
const ids = [];
index.forEachMatch(path6, (entry) => {
const list2 = lists.get(entry);
if (list2 && !list2.matches(path6)) return;
if (list2 !== void 0) ids.push(...owners.get(entry) ?? []);
if (matches.written.has(entry)) return;
matches.touched.add(entry);
if (newMode !== import_shared_minimatch_esm_index_min.MODE.absent) matches.written.add(entry);
});
if (ids.length === 0) matches.untraced.add(write);
if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at]))
last = { ids, served: (0, import_shared_model_collections.unique)(ids).sort(inOrder) };
matches.served.push(last.served);
}
return matches;
}
function faultFinder(presence, toDelete, { written }) {
const doomed = new import_shared_minimatch_esm_index_min.Matcher(toDelete);
const covers = (matcher, { alternatives }) => alternatives.every(({ path: path6 }) => matcher.matches(path6));
return async (files) => {
const entries = files.filter(({ negated }) => !negated);
const faults = [];
for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
if (written.has(entry) || await presence.has(entry)) continue;
faults.push({ entry, fault: "absent", neighbours: await presence.neighbours(entry) });
}
if (toDelete.length === 0) return faults;
const mustGo = entries.filter((entry) => covers(doomed, entry));
const kept = new import_shared_minimatch_esm_index_min.Matcher(files.filter((entry) => !mustGo.includes(entry)));
for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) {
const remains = written.has(entry) || await presence.has(entry);
if (remains) faults.push({ entry, fault: "not-deleted", neighbours: [] });
}
return faults;
};
}
//! src/evidence/versions.ts
var REASONS = {
size: "over the size limit",
minified: "minified",
binary: "binary",
total: "past the limit for one change",
language: "in another language"
};
var READERS2 = /* @__PURE__ */ new WeakMap();
function versionsOf2(change) {
return (0, import_shared_model_collections.remember)(READERS2, change, () => new VersionReader(change.repo));
}
var VersionReader = class {
constructor(repo) {
this.repo = repo;
}
repo;
#contents = /* @__PURE__ */ new Map();
#fetched = /* @__PURE__ */ new Set();
#unread = /* @__PURE__ */ new Map();
/** One request for all that the calls of `read` with these lists will need. */
async prefetch(...lists) {
const wanted = lists.flatMap((writes) => writes.slice(0, (0, import_shared_model_limits.limitOf)("sourceFiles")).flatMap(blobsOf2));
const missing = (0, import_shared_model_collections.unique)(wanted).filter((oid) => !this.#fetched.has(oid));
for (const oid of missing) this.#fetched.add(oid);
if (missing.length > 0) await this.repo.prefetch(missing);
}
/** In the order given, so put first what matters most. Each call has the limits to itself: no rule starves another. */
async read(writes) {
await this.prefetch(writes);
const sizes = await Promise.all(
writes.slice(0, (0, import_shared_model_limits.limitOf)("sourceFiles")).map((write) => Promise.all(blobsOf2(write).map((oid) => this.repo.blobSize(oid))))
);
let room = (0, import_shared_model_limits.limitOf)("sourcesBytes");
const within2 = await Promise.all(
writes.slice(0, sizes.length).map(async (write, index) => {
const own = sizes[index] ?? [];
for (const size of own) if (size <= (0, import_shared_model_limits.limitOf)("sourceBytes")) room -= size;
return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
})
);
return within2.concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
}
/** Counts a file in the notes. */
skip(write, unread) {
this.#unread.set(write.path, unread);
return { write, before: "", after: "", unread };
}
notes() {
return [...(0, import_shared_model_collections.groupBy)(this.#unread.keys(), (path6) => this.#unread.get(path6) ?? "total")].map(
([reason, paths]) => "Not read as code: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(paths.length, "file"), ", ").concat(REASONS[reason], " (").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(paths, 3), ").")
);
}
async #readBoth(write, sizes) {
const [before, after] = await Promise.all([
this.#content(write.oldMode, write.oldOid, sizes[0]),
this.#content(write.newMode, write.newOid, sizes.at(-1))
]);
if (before.unread) return this.skip(write, before.unread);
if (after.unread) return { ...this.skip(write, after.unread), becameUnreadable: (0, import_shared_minimatch_esm_index_min.isRegularFile)(write.oldMode) };
return { write, before: before.text, after: after.text };
}
async #content(mode, oid, size = 0) {
if (!(0, import_shared_minimatch_esm_index_min.isRegularFile)(mode)) return { text: "" };
if (size > (0, import_shared_model_limits.limitOf)("sourceBytes")) return { unread: "size" };
return (0, import_shared_model_collections.remember)(this.#contents, oid, async () => {
const text2 = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await this.repo.readBlob(oid));
if (text2.includes("\0")) return { unread: "binary" };
return isMinified(text2) ? { unread: "minified" } : { text: text2 };
});
}
};
function blobsOf2({ oldMode, oldOid, newMode, newOid }) {
return [...(0, import_shared_minimatch_esm_index_min.isRegularFile)(oldMode) ? [oldOid] : [], ...(0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode) ? [newOid] : []];
}
function isMinified(text2) {
const lines = Math.ceil(text2.length / 1e3);
return lines > 20 && text2.split("\n", lines).length < lines;
}
//! src/tasks/stance.ts
var STANCES = {
/** `check`, the Action and the audit. */
change: { expectsWork: false, follows: "approved", needsTask: true, keepsFinishedTask: true },
/** `why`, `show` and the MCP server, which say what `check` will. */
question: { expectsWork: true, follows: "approved", needsTask: true, keepsFinishedTask: true },
/** The hook. */
write: { expectsWork: true, follows: "committed", needsTask: false, keepsFinishedTask: false },
/** `run`. */
phase: { expectsWork: true, follows: "all", needsTask: false, keepsFinishedTask: true }
};
//! src/engine/acceptances.ts
var MOST_JUDGED_COMMITS = 20;
async function applyAcceptances(change, findings, judgeAt) {
const { repo, span, policy, context, net } = change;
const judged = /* @__PURE__ */ new Map([[span.head, Promise.resolve({ net, findings })]]);
const acceptances = [];
const objections = [];
const apply = async (accepting) => {
const objection = (0, import_shared_tasks_timeline.objectionTo)(accepting.login, policy, context);
if (objection !== void 0) return "does not count: ".concat(objection);
const commit = await repo.findCommit(accepting.commit);
if (commit === void 0) return "does not count: ".concat(accepting.commit, " is not a commit of this change");
if (!judged.has(commit) && judged.size > MOST_JUDGED_COMMITS)
return "does not count: only those of the last ".concat(MOST_JUDGED_COMMITS, " commits are read");
const { accepted, shortfall } = match(
change,
findings,
accepting,
await (0, import_shared_model_collections.remember)(judged, commit, () => judgeAt(commit))
);
for (const finding of accepted) finding.acceptedBy = accepting.login;
if (accepted.length > 0) acceptances.unshift({ ...accepting, commit });
return shortfall && "at ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit), " ").concat(shortfall);
};
for (const accepting of acceptingsOf(change).reverse()) {
if (!findings.some(isOpenError)) break;
const shortfall = await apply(accepting).catch((error2) => {
if (!(error2 instanceof import_shared_model_refusal.Refusal)) throw error2;
return "does not count, since the change could not be judged at that commit: ".concat(error2.message.replace(/\.$/, ""));
});
if (shortfall)
objections.unshift(
"The ".concat(accepting.by === "review" ? "approval" : "acceptance", " by ").concat(accepting.login, " ").concat(shortfall, ".")
);
}
return { acceptances, objections: findings.some(isOpenError) ? objections : [] };
}
function isOpenError({ severity, acceptedBy }) {
return severity === "error" && acceptedBy === void 0;
}
function acceptingsOf({ policy, context }) {
const reviews = policy.reviewAccepts ? context.approvals ?? [] : [];
return [
...reviews.map(({ login, commit }) => ({ login, commit, by: "review", paths: [], reason: "" })),
...(context.acceptances ?? []).map(({ login, commit, paths, reason }) => {
return { login, commit, by: "comment", paths: paths ?? [], reason: reason?.trim() ?? "" };
})
];
}
function match(change, findings, { by, paths }, seen) {
const errors2 = seen.findings.filter(({ severity }) => severity === "error");
if (errors2.length === 0)
return { accepted: [], shortfall: "accepts nothing: the change had no error at that commit" };
const names = paths.map((path6) => ({ path: path6, isAbout: aboutPath(path6) }));
const meant = errors2.filter((error2) => names.length === 0 || names.some(({ isAbout }) => isAbout(error2)));
const keys = new Set(meant.map(keyOf));
const again = findings.filter((finding) => isOpenError(finding) && keys.has(keyOf(finding)));
const inReach = new Set(again.filter(({ rule }) => by === "comment" || FINDING_KINDS[rule].reviewAccepts));
const stands = stillStands(change, seen);
const accepted = [...inReach].filter(stands);
const shortfalls = [
["names what had no error", names.filter(({ isAbout }) => !errors2.some(isAbout)).map(({ path: path6 }) => path6)],
["cannot accept what takes the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf2)],
["does not cover what has changed since", [...inReach].filter((one) => !stands(one)).map(labelOf2)]
];
const clauses = shortfalls.flatMap(([what, items]) => items.length > 0 ? "".concat(what, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items)) : []);
return { accepted, shortfall: clauses.join("; and ") };
}
function stillStands({ net, policy }, seen) {
const isAsSeen = (path6) => path6 === void 0 || endsAlike(net.get(path6), seen.net.get(path6));
const isSameChange = net.size === seen.net.size && [...net.keys()].every(isAsSeen);
const isEditOfSeen = (path6 = "") => {
const mode = net.get(path6)?.newMode ?? import_shared_minimatch_esm_index_min.MODE.absent;
return mode === import_shared_minimatch_esm_index_min.MODE.absent || (0, import_shared_minimatch_esm_index_min.isRegularFile)(mode) || mode === seen.net.get(path6)?.newMode;
};
return (finding) => {
const boundTo = FINDING_KINDS[finding.rule].acceptedFor?.(finding, policy);
return isSameChange || boundTo === "path" && isEditOfSeen(finding.path) || boundTo === "content" && isAsSeen(finding.path) && isAsSeen(finding.file);
};
}
function endsAlike(a, b) {
return a?.newOid === b?.newOid && a?.newMode === b?.newMode;
}
function aboutPath(name2) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher([(0, import_shared_model_refusal.unlessRefused)(() => (0, import_shared_minimatch_esm_index_min.parsePattern)(name2)) ?? (0, import_shared_minimatch_esm_index_min.literalPattern)(name2)]);
return ({ path: path6, criterion }) => name2 === criterion || name2 === path6 || path6 !== void 0 && matcher.matches(path6);
}
function keyOf({ rule, path: path6, file, criterion, role }) {
return [rule, path6, file, criterion, role].join("\0");
}
function labelOf2({ rule, path: path6, criterion }) {
return [rule, criterion ?? path6].filter(Boolean).join(" ");
}
//! src/model/policy/adoption.ts
var WORKFLOWS_FOLDER = ".github/workflows";
var WRITTEN_BY_INIT = /^(AGENTS\.md|CLAUDE\.md|\.gitignore|\.claude\/(settings\.json|agents\/mnm-[\w-]+\.md))$/;
function isWrittenByInit(path6) {
return path6 === import_shared_tasks_timeline.POLICY_PATH || WRITTEN_BY_INIT.test(path6);
}
function isWorkflowPath(path6) {
return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path6);
}
function isGateWorkflow(text2) {
return /uses: *\S*\/mnm-gate@/.test(text2) && text2.includes("pull_request");
}
//! src/engine/adoption.ts
var ADOPTION_NOTE = "This change adds the gate and nothing else, so there is no policy to judge it by. Review its files by hand.";
async function addsTheGate({ repo, span, net, request }) {
const hasOtherPolicy = request.policy !== void 0 && request.policy !== span.base;
if (net.get(import_shared_tasks_timeline.POLICY_PATH)?.oldMode !== import_shared_minimatch_esm_index_min.MODE.absent) return false;
if (hasOtherPolicy && (typeof request.policy !== "string" || await repo.entryAt(request.policy, import_shared_tasks_timeline.POLICY_PATH)))
return false;
const writes = [...net.values()];
const [workflow, ...others] = writes.filter(({ path: path6 }) => !isWrittenByInit(path6));
if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== import_shared_minimatch_esm_index_min.MODE.absent)
return false;
if (!writes.every(({ newMode }) => (0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode))) return false;
if (request.workflow !== void 0 && request.workflow !== workflow.path) return false;
const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
const entries = await Promise.all(present.map((path6) => repo.entryAt(span.base, path6)));
const blobs = [workflow.newOid, ...entries.flatMap((entry) => entry && (0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode) ? entry.oid : [])];
await repo.prefetch(blobs);
const textOf = async (oid) => await repo.blobSize(oid) > (0, import_shared_model_limits.limitOf)("jsonBytes") ? "" : (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await repo.readBlob(oid));
const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
const text2 = workflow.replace(/(^|\s)#.*/g, "");
const steps = text2.match(/\b(run|uses)["']? *:.*/g) ?? [];
return !/\bsecrets\b/.test(text2) && (steps.length === 1 || /\bresults *:/.test(text2));
}
//! src/sources/mnm/verdict-log.ts
var terminalSchema = (0, import_shared_zod_v4_core_schemas.object)({ kind: (0, import_shared_zod_v4_core_schemas.literal)("terminal"), dod_hash: (0, import_shared_zod_v4_core_schemas.string)(), terminal_state: (0, import_shared_zod_v4_core_schemas.string)() });
function lastTerminalRow(log, dodHashes) {
const rows = log.split(/\r\n?|\n/);
for (let index = rows.length - 1; index >= 0; index--) {
const row = parseRow(rows[index] ?? "");
if (row && dodHashes.includes(row.dod_hash.toLowerCase())) {
return { state: row.terminal_state, line: index + 1 };
}
}
return void 0;
}
function parseRow(text2) {
if (!text2.includes('"terminal_state"')) return void 0;
try {
return terminalSchema.safeParse(JSON.parse(text2)).data;
} catch {
return void 0;
}
}
//! src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
const own = (facts.isSkipped ? [] : facts.contracts).flatMap(
({ contract, finished, outgrown }) => checksOf(contract).filter(({ path: path6 }) => (!finished || change.net.has(path6)) && !outgrown.includes(path6))
);
const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
const reported = new Set(broken.map(({ path: path6 }) => path6));
const pinned = [...facts.pinnedTests].flatMap(
([path6, { anchor, anchorsPath, task }]) => reported.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path6)) ? [] : { path: path6, sha: anchor.sha, anchorsPath, task }
);
const unsigned = await (0, import_shared_model_collections.filterAsync)(pinned, async ({ path: path6 }) => !await isSignedOff(change, path6));
return [...broken, ...await failuresAmong(change.repo, change.span.result, unsigned)];
}
function checksOf({ anchors, anchorsPath }) {
return anchors.flatMap(({ path: path6, sha, outside }) => outside ? [] : { path: path6, sha, anchorsPath });
}
async function failuresAmong(repo, commit, checks) {
const entries = await Promise.all(checks.map(({ path: path6 }) => repo.entryAt(commit, path6)));
const blobs = entries.flatMap((entry) => entry && (0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode) ? entry.oid : []);
await repo.prefetch(blobs);
const sizes = await Promise.all(blobs.map((oid) => repo.blobSize(oid)));
const total = sizes.reduce((sum, size) => sum + size, 0);
(0, import_shared_model_limits.enforceLimit)("anchoredBytes", total, { path: checks[0]?.anchorsPath });
const broken = [];
for (const [index, { sha, ...check }] of checks.entries()) {
const entry = entries[index];
if (!entry) broken.push({ ...check, fault: "gone" });
else if (!(0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode)) broken.push({ ...check, fault: "no-file" });
else if (!(0, import_shared_tasks_timeline.hashMatches)(sha, await repo.readBlob(entry.oid))) broken.push({ ...check, fault: "changed" });
}
return broken;
}
function twinsOf(checks, { net, layout }) {
const byCase = (0, import_shared_model_collections.groupBy)(checks, ({ path: path6 }) => (0, import_shared_minimatch_esm_index_min.caseKey)(path6));
return [...checks.length > 0 ? net.values() : []].flatMap(({ path: path6, newMode }) => {
const alike = newMode === import_shared_minimatch_esm_index_min.MODE.absent ? void 0 : byCase.get((0, import_shared_minimatch_esm_index_min.caseKey)(path6));
const isTwin = alike?.every((check) => check.path !== (0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path6)) && layout.twinOf(path6) === void 0;
return isTwin && alike?.[0] ? { ...alike[0], path: path6 } : [];
});
}
async function isSignedOff({ repo, span, policy, context }, path6) {
const [now, before] = await Promise.all([span.head, span.mergeBase].map((commit) => repo.entryAt(commit, path6)));
for (const { login, commit: revision } of context.approvals ?? []) {
const commit = (0, import_shared_tasks_timeline.objectionTo)(login, policy, context) === void 0 ? await repo.findCommit(revision) : void 0;
if (commit === span.head) return true;
if (commit && !(0, import_shared_minimatch_esm_index_min.isSameVersion)(now, before) && (0, import_shared_minimatch_esm_index_min.isSameVersion)(await repo.entryAt(commit, path6), now)) return true;
}
return false;
}
//! src/evidence/checks.ts
function filesThatCheck({ net, policy }) {
const [configs, sources] = [[], []];
for (const write of net.values()) {
const { path: path6, kind, oldOid, newOid } = write;
const list2 = (0, import_shared_code_checks_config_files.configAt)(path6) ? configs : (0, import_shared_code_languages.languageOf)(path6) && sources;
if (!list2 || !(0, import_shared_minimatch_esm_index_min.isProduct)(kind) || oldOid === newOid || import_shared_code_checks_config_files.NOT_OURS.test(path6)) continue;
if (list2.length > (0, import_shared_model_limits.limitOf)("sourceFiles") || !policy.generated.matches(path6)) list2.push(write);
}
return configs.concat(sources);
}
async function findWeakerChecks(change) {
const versions = await versionsOf2(change).read(filesThatCheck(change));
const files = versions.filter(({ unread }) => !unread).map(({ write: { path: path6, oldMode, newMode }, before, after }) => ({
path: path6,
before: oldMode === import_shared_minimatch_esm_index_min.MODE.absent ? void 0 : before,
after: newMode === import_shared_minimatch_esm_index_min.MODE.absent ? void 0 : after
}));
if (versions.length === 0) return [];
const deleted = [...change.net.values()].filter(({ newMode }) => newMode === import_shared_minimatch_esm_index_min.MODE.absent).map(({ path: path6 }) => path6);
const { findWeakenings } = await Promise.resolve().then(() => __toESM(require("./code-checks-weakenings.js")));
const hidden = versions.filter(({ write, becameUnreadable }) => becameUnreadable && (0, import_shared_code_checks_config_files.configAt)(write.path));
return (await findWeakenings(files, deleted)).concat(
hidden.map(({ write }) => ({
path: write.path,
message: "The change makes this config too large or dense to read."
}))
);
}
//! src/evidence/hollow-work.ts
var PROSE = /\.(?:md|mdx|markdown|rst|txt|adoc)$/i;
var EMPTY_BLOB = /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;
var FIRST_BATCH = 10;
var CANDIDATES = /* @__PURE__ */ new WeakMap();
function filesForHollowWork(change, facts) {
return [...candidatesOf2(change, facts).values()].flatMap(
(writes) => writes.slice(0, FIRST_BATCH).filter(needsReading)
);
}
async function findHollowWork(change, facts) {
const judged = /* @__PURE__ */ new Map();
const entries = await Promise.all(
[...candidatesOf2(change, facts)].map(async ([criterion, writes]) => {
const files = await hollowFiles(change, writes, judged);
return files ? [[criterion, files]] : [];
})
);
return new Map(entries.flat());
}
async function hollowFiles(change, writes, judged = /* @__PURE__ */ new Map()) {
const reader = versionsOf2(change);
const files = [];
for (const [index, write] of writes.entries()) {
if (index === FIRST_BATCH) await reader.prefetch(writes.filter(needsReading));
if (index === (0, import_shared_model_limits.limitOf)("sourceFiles")) return void reader.skip(write, "total");
const file = await (0, import_shared_model_collections.remember)(judged, write, async () => {
if (!needsReading(write)) return hollowAtSight(write);
const [versions] = await reader.read([write]);
return versions && hollowInText(versions);
});
if (!file) return void 0;
files.push(file);
}
return files;
}
function needsReading({ path: path6, oldOid, newOid, newMode }) {
return oldOid !== newOid && (0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode) && (0, import_shared_code_languages.languageOf)(path6) !== void 0;
}
function hollowAtSight({ path: path6, oldMode, newMode, oldOid, newOid }) {
if (PROSE.test(path6) || !(0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode)) return void 0;
if (oldOid === newOid) return { path: path6, change: "mode" };
return oldMode === import_shared_minimatch_esm_index_min.MODE.absent && EMPTY_BLOB.test(newOid) ? { path: path6, change: "empty" } : void 0;
}
async function hollowInText({ write, before, after, unread }) {
const language = (0, import_shared_code_languages.languageOf)(write.path);
if (unread || !language) return void 0;
const [lexer, { hollownessOf }] = await Promise.all([(0, import_shared_code_languages.loadLexer)(), Promise.resolve().then(() => __toESM(require("./code-analysis.js")))]);
const hollow = hollownessOf(before, after, language, lexer);
if (!hollow) return void 0;
return hollowAtSight(write) ?? { path: write.path, change: hollow.stubLine ? "stub" : "comments", line: hollow.stubLine };
}
function candidatesOf2(change, facts) {
return (0, import_shared_model_collections.remember)(CANDIDATES, facts, () => {
const candidates2 = /* @__PURE__ */ new Map();
for (const { contract } of facts.planOnly ? [] : facts.contracts) {
const mapped = (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).filter(({ verifyOnly }) => !verifyOnly);
const work = contract.plan ? void 0 : [...change.net.values()].filter(({ kind }) => (0, import_shared_minimatch_esm_index_min.isProduct)(kind));
const lists = mapped.map(({ criterion, files }) => ({
criterion,
files,
writes: work ?? [],
subtracting: files.some(({ negated }) => negated) ? new import_shared_minimatch_esm_index_min.Matcher(files) : void 0
}));
const owners = new Map(
lists.flatMap((list2) => list2.files.filter(({ negated }) => !negated).map((entry) => [entry, list2]))
);
const index = new import_shared_minimatch_esm_index_min.PatternIndex([...owners.keys()]);
for (const write of work ? [] : change.net.values()) {
index.forEachMatch(write.path, (entry) => {
const list2 = owners.get(entry);
if (list2 && list2.writes.at(-1) !== write && list2.subtracting?.matches(write.path) !== false)
list2.writes.push(write);
});
}
for (const { criterion, writes } of lists) {
const real = writes.find((write) => !needsReading(write) && !hollowAtSight(write));
if (real && (0, import_shared_code_languages.isOtherCode)(real.path)) versionsOf2(change).skip(real, "language");
if (writes.length > 0 && !real) candidates2.set(criterion, writes);
}
}
return candidates2;
});
}
//! src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
const authority = {
roles: policy.roles,
held: context.author ? policy.identities.get((0, import_shared_tasks_timeline.loginKey)(context.author)) : void 0,
mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
};
return orderKnown ? commits.map((commit) => attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
const names = (0, import_shared_model_collections.unique)((0, import_shared_tasks_timeline.trailerValues)(commit.trailers, "Mnm-Role"));
const stated = names.flatMap((name2) => roles.find(name2) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : /* @__PURE__ */ new Set();
const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
const inferred = roles.infer(judged, held);
const isGranted = stated.some((role) => held?.includes(role));
const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
const violations = judged.flatMap((write) => {
const broken = stated.find((role) => !role.mayWrite(write));
if (broken) return { write, role: broken, stated: true };
const isExcused = isGranted || mixes && !(0, import_shared_minimatch_esm_index_min.isProduct)(write.kind) && roles.planner.mayWrite(write);
return isExcused || inferred.mayWrite(write) ? [] : { write, role: inferred, stated: false };
});
return {
...commit,
role: stated[0] ?? inferred,
stated: stated.length > 0,
unknownRoles: names.filter((name2) => !roles.find(name2)),
violations
};
}
function testsAnchoredWithPlan(writes, { planner, testAuthor }, held) {
const has = (wanted) => writes.some(({ kind }) => kind === wanted);
const isGranted = [planner, testAuthor].every((role) => held?.includes(role) ?? true);
if (!isGranted || has("product") || !has("planning") || !has("test-record")) return /* @__PURE__ */ new Set();
return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}
//! src/evidence/weakened-tests.ts
var DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|__mocks__|node_modules|vendor)\//;
var RUST_TEST = /#\[(?:\w+::)?(?:rs)?test/;
var MOST_SUBJECTS = 300;
var SORTED = /* @__PURE__ */ new WeakMap();
function filesForTests(change, facts) {
const { tests, subjects } = sortFiles(change, facts);
return tests.some(({ oldMode }) => oldMode !== import_shared_minimatch_esm_index_min.MODE.absent) ? [...tests, ...subjects] : tests;
}
function sortFiles(change, facts) {
return (0, import_shared_model_collections.remember)(SORTED, facts, () => {
const [old, added, inSource, subjects] = [[], [], [], []];
for (const write of change.net.values()) {
const { path: path6, kind, oldMode, oldOid, newOid } = write;
const language = oldOid === newOid ? void 0 : (0, import_shared_code_languages.languageOf)(path6);
if (kind === "test" && (0, import_shared_code_languages.isOtherCode)(path6)) versionsOf2(change).skip(write, "language");
if (!language) continue;
if (kind === "test" && !DATA.test(path6)) ((0, import_shared_minimatch_esm_index_min.isRegularFile)(oldMode) ? old : added).push(write);
if (kind !== "product") continue;
if (language === "rust") inSource.push(write);
if (subjects.length < MOST_SUBJECTS) subjects.push(write);
}
return { tests: [...old, ...added, ...inSource], subjects };
});
}
async function findWeakenedTests(change, facts) {
const { tests, subjects } = sortFiles(change, facts);
const doomed = new import_shared_minimatch_esm_index_min.Matcher(facts.contracts.flatMap(({ contract }) => contract.plan?.filesToDelete ?? []));
const isPlanned = (path6) => change.net.get(path6)?.newMode === import_shared_minimatch_esm_index_min.MODE.absent && doomed.matches(path6);
const all = await versionsOf2(change).read(tests);
const hidden = all.filter(
({ write: { path: path6, kind, oldMode, newMode }, unread, becameUnreadable }) => (0, import_shared_minimatch_esm_index_min.isRegularFile)(oldMode) && !isPlanned(path6) && (becameUnreadable ?? (unread === "total" || unread && kind === "test" && newMode === import_shared_minimatch_esm_index_min.MODE.absent))
);
const read2 = all.filter(
({ write, before, after, unread }) => !unread && (write.kind === "test" || RUST_TEST.test(before + after))
);
if (read2.length === 0) return { found: [], hidden };
const [{ tokenizeBoth }, { Outline, findWeakenings, readTests, removedFrom }] = await Promise.all([
(0, import_shared_code_languages.loadLexer)(),
Promise.resolve().then(() => __toESM(require("./code-analysis.js")))
]);
const outlines = ({ write: { path: path6 }, before, after }) => {
const language = (0, import_shared_code_languages.languageOf)(path6);
const [old, now] = tokenizeBoth(before, after, language);
return { before: new Outline(old, language), after: new Outline(now, language) };
};
const files = read2.map((versions) => {
const { before, after } = outlines(versions);
const [old, now] = [readTests(before), readTests(after)];
if (versions.write.kind !== "test")
for (const file of [old, now])
file.units = file.units.filter(({ role, outer }) => role === "test" || /test/.test(outer?.name ?? ""));
return { path: versions.write.path, before: old, after: now };
});
const found = findWeakenings(files).filter(({ path: path6 }) => !isPlanned(path6));
if (!found.some(({ mentions: mentions2 }) => mentions2)) return { found, hidden };
const sources = await versionsOf2(change).read(subjects);
const removed = removedFrom(sources.map(outlines));
for (const { after } of files) for (const { text: text2 } of after.code.tokens) removed.delete(text2);
const stems = (mode) => new Set(subjects.filter((one) => one[mode] === import_shared_minimatch_esm_index_min.MODE.absent).map(({ path: path6 }) => stemOf(path6)));
const [deleted, created] = [stems("newMode"), stems("oldMode")];
const wentWithItsCode = ({ path: path6, mentions: mentions2 }) => mentions2 !== void 0 && (deleted.has(stemOf(path6)) && !created.has(stemOf(path6)) || [...mentions2].some((one) => removed.has(one)));
return { found: found.filter((one) => !wentWithItsCode(one)), hidden };
}
function stemOf(path6) {
const { name: name2, dir } = import_node_path10.posix.parse(path6);
const stem = name2.replace(/^(?:test|spec)_|[._-](?:test|spec)$|Tests?$/, "").toLowerCase();
return /^(?:index|mod|__init__)$/.test(stem) ? import_node_path10.posix.basename(dir) : stem;
}
//! src/evidence/gather.ts
var GATHERERS = {
commits: attributeCommits,
grounds: findGrounds,
traces: traceContracts,
brokenAnchors: findBrokenAnchors,
lastRuns: readLastRuns,
weakenedTests: findWeakenedTests,
hollowWork: findHollowWork,
weakerChecks: findWeakerChecks,
results: readResults
};
var READS = {
weakenedTests: filesForTests,
hollowWork: filesForHollowWork,
weakerChecks: filesThatCheck
};
async function gather(change, facts, needs) {
const gathered = {};
await versionsOf2(change).prefetch(...(0, import_shared_model_collections.unique)(needs).map((need) => READS[need]?.(change, facts) ?? []));
for (const need of (0, import_shared_model_collections.unique)(needs)) gathered[need] = await GATHERERS[need](change, facts);
return { ...facts, ...gathered };
}
function findGrounds({ net }, { contracts, planOnly }) {
return contracts.map((held) => {
const anchored = new Set(held.contract.anchoredTests);
const product = [];
for (const write of net.values()) {
if ((0, import_shared_minimatch_esm_index_min.isProduct)(write.kind) && (!planOnly || anchored.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(write.path))))
product.push({ write, ground: held.scope.groundFor(write.path, write.oldMode === import_shared_minimatch_esm_index_min.MODE.absent) });
}
return { ...held, product };
});
}
async function readLastRuns({ repo, span }, { contracts }) {
const runs = [];
for (const { logPath: path6, dodHashes } of contracts.map(({ contract }) => contract)) {
const log = await repo.entryAt(span.result, path6);
if (!log || !(0, import_shared_minimatch_esm_index_min.isRegularFile)(log.mode)) continue;
(0, import_shared_model_limits.enforceLimit)("logBytes", await repo.blobSize(log.oid), { path: path6 });
const row = lastTerminalRow((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await repo.readBlob(log.oid)), dodHashes);
if (row) runs.push({ ...row, path: path6 });
}
return runs;
}
async function readResults(change, { contracts: [held], planOnly }) {
if (!held || planOnly) return void 0;
const results = await change.request.results?.read();
return results && (await Promise.resolve().then(() => __toESM(require("./evidence-results-tie.js")))).tieResults(change, held.contract, results);
}
//! src/git/first-changed-line.ts
var MOST_COMPARED_FILES = 5e3;
var MOST_COMPARED_BYTES2 = 8 * 1024 * 1024;
var MOST_BYTES_AT_ONCE = 32 * 1024 * 1024;
var NEWLINE = 10;
async function firstChangedLines(repo, span, changes) {
const lines = /* @__PURE__ */ new Map();
const edits = [];
const conflicts = new Set(span.conflicts);
for (const landing of changes) {
const change = span.result === span.head ? landing : await asInHead(repo, span, landing, conflicts);
const isEdit = (0, import_shared_minimatch_esm_index_min.isRegularFile)(change.oldMode) && (0, import_shared_minimatch_esm_index_min.isRegularFile)(change.newMode) && change.oldOid !== change.newOid;
if (!isEdit && change.newMode !== import_shared_minimatch_esm_index_min.MODE.absent) lines.set(change.path, 1);
if (isEdit && edits.length < MOST_COMPARED_FILES) edits.push(change);
}
await repo.prefetch(edits.flatMap(import_shared_tasks_timeline.blobsOf));
const sizes = await Promise.all(edits.map((edit) => Promise.all((0, import_shared_tasks_timeline.blobsOf)(edit).map((oid) => repo.blobSize(oid)))));
let batch = [];
let batchBytes = 0;
for (const [index, { path: path6, oldOid, newOid }] of edits.entries()) {
const size = Math.max(...sizes[index] ?? []);
lines.set(path6, 1);
if (size > MOST_COMPARED_BYTES2) continue;
if ((batchBytes += size) > MOST_BYTES_AT_ONCE) {
await Promise.all(batch);
[batch, batchBytes] = [[], size];
}
const reading = Promise.all([repo.readBlob(oldOid), repo.readBlob(newOid)]);
batch.push(reading.then((blobs) => lines.set(path6, firstDifference(...blobs))));
}
await Promise.all(batch);
return lines;
}
async function asInHead(repo, span, change, conflicts) {
const { path: path6, oldMode, newMode, newOid } = change;
if (!(0, import_shared_minimatch_esm_index_min.isRegularFile)(oldMode) || !(0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode)) return change;
const after = await repo.fileAt(span.head, path6);
if (!after || after.oid === newOid && !conflicts.has(path6)) return change;
const before = await repo.fileAt(span.mergeBase, path6);
return {
...change,
...before && { oldMode: before.mode, oldOid: before.oid },
newMode: after.mode,
newOid: after.oid
};
}
function firstDifference(before, after) {
let line = 1;
for (let offset = 0; offset < after.length - 1 && before[offset] === after[offset]; offset++) {
if (after[offset] === 0) return 1;
if (after[offset] === NEWLINE) line++;
}
return line;
}
//! src/engine/findings.ts
async function applyRules(rules, change, facts, also = []) {
const active = rules.flatMap((rule) => {
const level2 = levelOf(rule, facts.policy);
return level2 === "off" ? [] : { rule, level: level2 };
});
const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
const found = { error: [], warning: [], notice: [] };
for (const { rule, level: usual } of active) {
for (const observation of rule.judgeChange(evidence)) {
const level2 = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
const { atMost = level2, message, path: path6, line, file, commit, role, criterion, entry, command } = observation;
const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
const severity = SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(level2) ? atMost : level2;
found[severity].push({
rule: rule.id,
severity,
message,
fix,
path: path6,
line,
file,
commit,
role,
criterion,
entry,
command
});
}
}
return { findings: SEVERITIES.flatMap((severity) => found[severity]), evidence };
}
function offerAcceptance(findings, { span, policy }) {
const command = acceptLine(span.head);
const fixes = /* @__PURE__ */ new Map();
for (const finding of findings) {
if (finding.severity !== "error" || finding.command !== void 0) continue;
const { fix } = finding;
finding.command = command;
const orReview = policy.reviewAccepts && FINDING_KINDS[finding.rule].reviewAccepts ? BY_REVIEW : "";
finding.fix = (0, import_shared_model_collections.remember)(
fixes,
orReview + fix,
() => beginWith(command, "That comment, from an approver, lets it through.".concat(orReview).concat(TO_MEND).concat(fix))
);
}
}
function beginWith(command, fix) {
return command + AFTER_COMMAND + fix;
}
async function locate({ repo, span, net }, findings) {
const changes = /* @__PURE__ */ new Set();
for (const { path: path6, line } of findings) {
const change = path6 !== void 0 && line === void 0 ? net.get(path6) : void 0;
if (change) changes.add(change);
}
const lines = await firstChangedLines(repo, span, [...changes]);
for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}
//! src/engine/policy-file.ts
function setting(schema, description) {
return (0, import_shared_zod_v4_core_schemas.optional)(schema).check((0, import_shared_zod_v4_core_schemas.describe)(description));
}
var texts = (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)());
var level = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas._enum)([...SEVERITIES, "off"]));
var policySchema = closedObject({
"min-trust": setting((0, import_shared_zod_v4_core_schemas._enum)(["declared", "sequenced", "approved"]), "The least trust that a contract may have."),
mode: setting((0, import_shared_zod_v4_core_schemas._enum)(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
rules: setting(closedObject(Object.fromEntries(RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
generated: setting(texts, "Files that need no write scope."),
protected: setting(texts, "Protected files, added to the defaults."),
tests: setting(texts, "Test files, added to the usual globs."),
roles: setting(
(0, import_shared_zod_v4_core_schemas.record)((0, import_shared_zod_v4_core_schemas.string)(), closedObject({ allow: (0, import_shared_zod_v4_core_schemas.optional)(texts), deny: (0, import_shared_zod_v4_core_schemas.optional)(texts) })),
"Roles of your own, or additions to a built-in one."
),
identities: setting((0, import_shared_zod_v4_core_schemas.record)((0, import_shared_zod_v4_core_schemas.string)(), texts), "The roles that a pull request's author may take, by login."),
governs: setting(
closedObject({
authors: (0, import_shared_zod_v4_core_schemas.optional)(texts),
branches: (0, import_shared_zod_v4_core_schemas.optional)(texts),
labels: (0, import_shared_zod_v4_core_schemas.optional)(texts),
committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
tasks: setting((0, import_shared_zod_v4_core_schemas.boolean)(), "Any change that names or touches a task.")
}),
"Judge only the pull requests that match one of these."
),
exempt: setting(
closedObject({ authors: (0, import_shared_zod_v4_core_schemas.optional)(texts), paths: (0, import_shared_zod_v4_core_schemas.optional)(texts) }),
"Skip these authors, and changes that touch only these paths."
),
approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
"self-approval": setting((0, import_shared_zod_v4_core_schemas.boolean)(), "Whether a pull request's author may approve, accept and waive it."),
"review-accepts": setting(
(0, import_shared_zod_v4_core_schemas.boolean)(),
"Whether an approving review accepts the findings about scope, protected files, the contract and roles."
),
partial: setting((0, import_shared_zod_v4_core_schemas.boolean)(), "Whether Mnm-Criteria may declare a slice of the criteria."),
plans: setting(
(0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas._enum)(FRAMEWORK_NAMES)),
"The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."
),
headings: setting(
closedObject({ criteria: (0, import_shared_zod_v4_core_schemas.optional)(texts), scope: (0, import_shared_zod_v4_core_schemas.optional)(texts), deny: (0, import_shared_zod_v4_core_schemas.optional)(texts) }),
"Further names for a DoD's sections."
)
});
var policies = /* @__PURE__ */ new WeakMap();
async function policyAt(repo, commit) {
const known = (0, import_shared_model_collections.remember)(policies, repo, () => /* @__PURE__ */ new Map());
const file = await repo.entryAt(commit, import_shared_tasks_timeline.POLICY_PATH);
if (!file) return (0, import_shared_model_collections.remember)(known, void 0, import_shared_tasks_timeline.buildPolicy);
(0, import_shared_minimatch_esm_index_min.requireRegularFile)({ ...file, path: import_shared_tasks_timeline.POLICY_PATH }, "policy-malformed");
const policy = known.get(file.oid);
if (policy) return policy;
(0, import_shared_model_limits.enforceLimit)("policyBytes", await repo.blobSize(file.oid), { path: import_shared_tasks_timeline.POLICY_PATH });
const text2 = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await repo.readBlob(file.oid));
return (0, import_shared_model_collections.remember)(known, file.oid, () => readPolicy(text2));
}
function readPolicy(text2, path6 = import_shared_tasks_timeline.POLICY_PATH) {
const source = { path: path6, rule: "policy-malformed" };
const parsed = parseYaml(text2, source);
const document = { ...parsed, value: withoutEmptySettings(parsed.value ?? {}) };
return (0, import_shared_tasks_timeline.buildPolicy)({ file: validate(policySchema, document, source), path: path6 }, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
const settings = Object.entries(value).filter(([key, setting2]) => setting2 !== null || !(key in policySchema.shape));
return Object.fromEntries(settings);
}
//! src/engine/results-summary.ts
function summariseTests(listed2, tested) {
if (!tested) return listed2;
const { tests, absent } = tested;
const worst = tests.reduce((sofar, { outcome }) => (0, import_shared_model_results.worse)(sofar, outcome), "passed");
const isShort = tests.length === 0 || worst === "passed" && absent.length > 0;
return { status: isShort ? "none" : worst, names: (0, import_shared_model_collections.unique)(tests.map(({ name: name2 }) => name2)), listed: listed2 };
}
function notesOnResults({ request }, evidence) {
if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
const owed = [...owedTests(evidence)].flatMap(({ tests }) => tests.filter(({ outcome }) => outcome === "failed"));
const judged = new Set(owed.map(({ name: name2 }) => name2));
const others = evidence.results?.failed.filter((name2) => !judged.has(name2)) ?? [];
if (others.length === 0) return [];
return [
"".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(others.length, "test"), " failed outside the criteria that this change owes: ").concat(quoteTests(others), ".")
];
}
//! src/engine/summary.ts
function summarise({
contracts,
traces,
amendments,
commits,
planOnly,
results
}) {
const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
return {
trust: contracts.reduce((lowest, { trust }) => (0, import_shared_tasks_timeline.lowerTrust)(lowest ?? trust, trust), null),
planOnly,
contract,
otherContracts,
approvedBy: (0, import_shared_model_collections.unique)(contracts.flatMap(({ approvedBy }) => approvedBy)),
criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
...summariseRoles(commits)
};
}
function summariseContract({ contract, spent }, amendments) {
const { dod, plan, anchors } = contract;
const notChecked = anchors.filter(({ outside }) => outside).length;
const own = [dod.path, contract.planPath, contract.anchorsPath];
return {
task: contract.task,
source: contract.prose?.source,
digest: contract.dodHashes[0] ?? "",
dod: dod.path,
plan: plan?.path ?? null,
dodScope: (0, import_shared_tasks_timeline.textsOf)(dod.scope),
allowlist: plan ? (0, import_shared_tasks_timeline.textsOf)(plan.allowlist) : null,
spent,
anchors: { checked: anchors.length - notChecked, notChecked },
amendments: amendments.filter(({ path: path6, status }) => status !== "refused" && (contract.prose !== void 0 || own.includes(path6))).map(({ path: path6, added, removed }) => ({ path: path6, added, removed }))
};
}
function summariseCriteria({ contract, trace }, results) {
const find = (0, import_shared_minimatch_esm_index_min.criterionFinder)(contract.dod.criteria);
const tests = /* @__PURE__ */ new Map();
for (const { criterion, test } of contract.manifest) (0, import_shared_model_collections.remember)(tests, find(criterion), () => []).push(test);
return trace.criteria.map(({ criterion, status, files }) => ({
id: criterion.id,
task: contract.task,
text: criterion.text,
line: criterion.line,
status,
files: (0, import_shared_tasks_timeline.textsOf)(files),
touched: (0, import_shared_tasks_timeline.textsOf)(files.filter((entry) => trace.touched.has(entry))),
tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion))
}));
}
function summariseRoles(commits) {
const timeline = [];
const events = [];
for (const {
oid: commit,
subject,
role: { name: role },
stated,
writes,
violations
} of commits) {
if (!stated && writes.length === 0) continue;
let phase = timeline.at(-1);
if (!phase) events.push({ event: "role-start", role, commit });
else if (phase.role !== role) events.push({ event: "role-transition", from: phase.role, to: role, commit });
if (phase?.role !== role || phase.stated !== stated) {
phase = { role, stated, firstCommit: commit ?? null, subject, commits: 0, writes: 0, violations: 0 };
timeline.push(phase);
}
phase.commits++;
phase.writes += writes.length;
phase.violations += violations.length;
for (const violation of violations) {
events.push({ event: "role-violation", role: violation.role.name, path: violation.write.path, commit });
}
}
return { timeline, events };
}
//! src/engine/judge-change.ts
var ALWAYS_HOLDING = RULES.filter(({ alwaysHolds }) => alwaysHolds);
async function judgeChange(change, openAt) {
const outcome = await decide(change);
const { findings, notes } = outcome;
await locate(change, findings);
if (outcome.verdict !== "fail") return outcome;
if (change.request.workTree === void 0) offerAcceptance(findings, change);
const { waiver, objections: toWaivers } = await findWaiver(change);
if (waiver) return { ...outcome, verdict: "waived", waiver };
const { acceptances, objections } = await applyAcceptances(change, findings, async (commit) => {
const earlier = await openAt(commit);
return { net: earlier.net, findings: (await decide(earlier)).findings };
});
if (!findings.some(isOpenError)) return { ...outcome, verdict: "waived", acceptances };
return { ...outcome, acceptances, notes: [...notes, ...toWaivers, ...objections] };
}
async function decide(change) {
const { policy, net } = change;
if (net.size === 0) return { verdict: "skipped", findings: [], notes: ["Nothing changed."] };
const warnings = await checkProposedPolicy(change);
if (await addsTheGate(change)) return { verdict: "skipped", findings: warnings, notes: [ADOPTION_NOTE] };
const skip = await findSkip(change);
const writes = [...net.values()];
if (skip && (skip.byAuthor || writes.every(({ path: path6, kind }) => kind === "product" && !policy.protected.matches(path6))))
return { verdict: "skipped", findings: warnings, notes: [skip.reason] };
const resolution = await (skip ? change.askTasks((history) => resolveSkipped(history, STANCES.change)) : resolveChange(change, STANCES.change));
const reason = skip?.reason ?? reasonToSkip(resolution, policy);
const facts = factsOf(change, resolution, reason !== void 0);
if (reason !== void 0) {
const { verdict, findings: findings2 } = withWarnings((await applyRules(ALWAYS_HOLDING, change, facts)).findings, warnings);
if (verdict === "pass") return { verdict: "skipped", findings: findings2, notes: [reason, ...resolution.notes] };
const note = "".concat(reason, " Protected files and live tasks' anchored tests are checked all the same.");
return { verdict, findings: findings2, notes: [...resolution.notes, note] };
}
if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
const { findings, evidence } = await applyRules(RULES, change, facts, ["commits", "traces", "results"]);
const traces = evidence.traces.map(({ trace }) => trace);
return {
...summarise(evidence),
...withWarnings(findings, warnings),
traces,
notes: [...notesOn(change, facts, findings), ...notesOnResults(change, evidence), ...versionsOf2(change).notes()]
};
}
async function findSkip(change) {
const { policy, layout, net, context, span, askTasks } = change;
const { committers, tasks } = policy.governs;
const isByAgent = committers.patterns.length > 0 && span.commits.some((commit) => (0, import_shared_tasks_timeline.addressesOf)(commit).some((one) => committers.matches(one)));
const isAllExempt = [...net.keys()].every((path6) => layout.isExempt(path6));
const skip = (0, import_shared_tasks_timeline.skipFor)(policy, context, { isAllExempt, isClaimed: isByAgent });
if (!skip || !tasks) return skip;
const prose2 = await findProse(change, STANCES.change);
const isClaimed2 = prose2 !== void 0 && prose2.inForce.length > 0 && !prose2.isGuess || await askTasks(concernsTask);
return (0, import_shared_tasks_timeline.skipFor)(policy, context, { isAllExempt, isClaimed: isClaimed2 });
}
function reasonToSkip({ absence }, policy) {
const level2 = levelOf(contractMissing, policy);
if (absence?.isMisnamed && level2 !== "error") throw new import_shared_model_refusal.Refusal("task-ambiguous", absence.message, absence.fix);
return absence && level2 === "off" ? "There is no contract, and the policy asks for none." : void 0;
}
function withWarnings(findings, warnings) {
const errors2 = findings.filter(({ severity }) => severity === "error").length;
findings.splice(errors2, 0, ...warnings);
return { verdict: errors2 > 0 ? "fail" : "pass", findings };
}
function requireScope(contract) {
if (contract.needsPlan || (0, import_shared_tasks_timeline.hasScope)(contract)) return;
const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
throw new import_shared_model_refusal.Refusal(
"contract-malformed",
"There is no plan and the DoD lists no path, so the work has no write scope.".concat(inert ? " This grants nothing: ".concat(quoteInertLine(inert), ".") : ""),
'List the paths that the work may write under a heading "## Write scope", one bullet each, or add a plan.',
{ path: contract.dod.path, line: inert?.line ?? 1 }
);
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
const isUnfinished = findings.some(
({ rule, severity }) => severity === "notice" && levelOf({ ...FINDING_KINDS[rule], id: rule }, change.policy) === "error"
);
const { conflicts, isStacked } = change.span;
const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
return [
...notes,
...contracts.flatMap(({ contract: { task, plan, anchors } }) => {
const outside = anchors.filter((anchor) => anchor.outside).length;
return [
!plan && "The task ".concat(task, " has no plan, so traceability was not checked."),
outside > 0 && "Not checked: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(outside, "anchor"), " outside the repository."),
plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
];
}),
conflicts.length > 0 && "The change conflicts with its base in ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(conflicts), ", so its own side is judged there. Merge the base into it, or rebase it, to settle that."),
draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
isStacked && "Commits whose changes are on the base branch already were left out.",
!orderKnown && "A squash or rebase replaced the commits, so their order and roles are not checkable."
].filter((note) => typeof note === "string");
}
async function checkProposedPolicy({ repo, net, span }) {
try {
if (net.has(import_shared_tasks_timeline.POLICY_PATH)) await policyAt(repo, span.result);
return [];
} catch (error2) {
if (!(error2 instanceof import_shared_model_refusal.Refusal) || error2.rule === "evidence-incomplete") throw error2;
const message = "Once merged, this policy would stop every check. ".concat(error2.message);
return [{ ...error2.toFinding(), severity: "warning", message }];
}
}
async function findWaiver({
repo,
span,
policy,
context
}) {
const objections = [];
for (const { login, commit, reason } of context.waivers ?? []) {
const isOfHead = await repo.findCommit(commit) === span.head;
const objection = (0, import_shared_tasks_timeline.objectionTo)(login, policy, context) ?? (isOfHead ? void 0 : "it is for ".concat(commit, ", and the change has moved on")) ?? (reason.trim() === "" ? "it gives no reason" : void 0);
if (objection === void 0) return { waiver: { login, commit: span.head, reason: reason.trim() }, objections: [] };
objections.push("The waiver by ".concat(login, " does not count: ").concat(objection, "."));
}
return { objections };
}
//! src/engine/gate.ts
var MISNAMED_POLICY = import_shared_tasks_timeline.POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
/** An audit has no use for each change's files, and would pay for them a thousand times. */
constructor(repo, options = { listsFiles: true }) {
this.repo = repo;
this.options = options;
this.#tasks = new TaskLoader(repo);
}
repo;
options;
#tasks;
/** Never throws: what cannot be judged is the verdict `error`. */
async judge(request) {
const { base: base2, head, workTree, policy = base2, notes = [] } = request;
let known = { base: base2, head, uncommitted: workTree !== void 0, notes: [...notes] };
try {
const change = await this.open(request);
known = { ...known, mode: change.policy.mode, mergeBase: change.span.mergeBase, changedFiles: change.net.size };
const measuring = this.options.listsFiles ? measureChange(change) : void 0;
const { traces = [], ...outcome } = await judgeChange(
change,
(commit) => this.open({ ...request, head: commit, workTree: void 0 })
).finally(() => measuring);
const measures = await measuring;
const files = measures ? listFiles(change, traces, measures) : [];
const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
const own = [
...notes,
...change.policy.notes,
...isMisnamed ? ["".concat(MISNAMED_POLICY, " is not read: the policy's name is ").concat(import_shared_tasks_timeline.POLICY_PATH, ".")] : []
];
const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
return { ...blankReport(), ...known, ...outcome, files, notes: (0, import_shared_model_collections.unique)([...all, ...measures?.notes ?? []]) };
} catch (error2) {
return errorReport(error2, known);
}
}
/** For the time in which git reads the working tree. A fault is reported when the change is opened. */
async readAhead(base2) {
await this.#layoutFor({ base: base2, head: base2 }).catch(() => void 0);
}
/** Reads the change and the policy that applies to it. */
async open(request) {
const { base: base2, head, workTree } = request;
const [span, layout] = await Promise.allSettled([
readSpan(this.repo, base2, workTree ?? head),
this.#layoutFor(request)
]);
if (span.status === "rejected") throw span.reason;
if (layout.status === "rejected") throw layout.reason;
return this.#tasks.load((0, import_shared_tasks_timeline.buildChange)(request, span.value, layout.value));
}
async #layoutFor({ base: base2, head, workTree = head, policy = base2, relocation = {}, task }) {
const { repo } = this;
const exists = async (path6) => (await Promise.all([base2, workTree].map((commit) => repo.entryAt(commit, path6)))).some(Boolean);
const inUse = typeof policy === "string" ? await policyAt(repo, policy) : policy;
const relocated = await relocatedPlace(relocation, task, exists);
const layout = new Layout(inUse, relocated, relocated ? [] : await frameworksFor(repo, base2, inUse));
if (!repo.upstream) await this.#tasks.readAhead(base2, layout);
return layout;
}
};
//! src/engine/local.ts
async function judgeLocal(change) {
try {
return await withRepository(Repository.open(change.folder), async (repo) => {
const gate = new Gate(repo);
const report = await gate.judge(await localRequest(gate, change));
if (report.verdict === "fail" && change.base === void 0)
report.notes.push(...await noteOnUnpushed(repo, report));
return report;
});
} catch (error2) {
return errorReport(error2);
}
}
async function noteOnUnpushed(repo, { base: base2, head }) {
const name2 = await branchOf(repo, await findDefaultBase(repo) ?? "HEAD");
const local = name2 === void 0 ? void 0 : await repo.findCommit("refs/heads/".concat(name2));
if (local === void 0 || local === head || local === base2) return [];
const commits = await repo.git.lines(["rev-list", [base2, head].join(".."), "--"]);
return commits.includes(local) ? [
"Your ".concat(name2 ?? "", " is ahead of the remote's, so its commits count as part of this change until they are pushed.")
] : [];
}
async function localRequest(gate, change) {
const { repo } = gate;
const { task, context, results } = change;
const head = await resolveCommit(repo, change.head ?? "HEAD");
const baseName = change.base ?? await findDefaultBase(repo);
if (baseName === void 0) {
const fix = "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.";
throw (0, import_shared_model_refusal.refusal)("The default branch is not known.", fix);
}
const base2 = await resolveCommit(repo, baseName);
const reports = results?.files.flatMap((file) => (0, import_shared_model_refusal.unlessRefused)(() => requireInside(file, repo)) ?? []);
const [tip, branch] = await Promise.all([
change.head === void 0 ? commitOfWorkTree(repo, head, reports) : head,
context?.branch ?? branchOf(repo, change.head ?? "HEAD"),
change.head === void 0 && gate.readAhead(base2)
]);
return {
base: base2,
head,
workTree: tip === head ? void 0 : tip,
task,
context,
results,
branch,
relocation: relocationFrom(change, repo)
};
}
function relocationFrom({ dod, plan, spec }, repo) {
if (dod !== void 0 && spec !== void 0) {
throw (0, import_shared_model_refusal.refusal)("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
}
const fromRoot = (given) => given === void 0 ? void 0 : requireInside(given, repo);
return { dod: fromRoot(dod), plan: fromRoot(plan), spec: fromRoot(spec) };
}
function requireInside(given, repo) {
const { workTree, prefix = "" } = repo?.places ?? {};
const relative = path5.isAbsolute(given) && workTree !== void 0 ? path5.relative(workTree, withRealFolder(given)) : prefix + given;
const inside = path5.posix.normalize(relative.replaceAll("\\", "/"));
if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
throw (0, import_shared_model_refusal.refusal)("".concat(given, " is outside the repository."), "Give a path inside it: contracts are read from git.");
}
function withRealFolder(file) {
const folder = path5.dirname(file);
if (folder === file) return file;
return path5.join(
fs5.existsSync(folder) ? fs5.realpathSync.native(folder) : withRealFolder(folder),
path5.basename(file)
);
}
//! src/report/escape.ts
var UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
var NAMED_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
var LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;
var LIVE_ON_GITHUB = /[@$]|#\d|\bgh-\d|:[\w+-]+:|\/\/|www\.|[0-9a-f]{40}/i;
var INLINE_SYNTAX = /[\\`*[\]<>&|~#]|(?<![a-z\d])_|_(?![a-z\d])|(?<![!-~]):/gi;
var BLOCK_MARKER = /^(?=[-+=])|(?<=^\d{1,9})(?=[.)](?: |$))/;
var BREAKS_CODE = new RegExp("([`|]|\\](?=:)|".concat(COMMAND_BRACKET.source, ")"));
function forLog(text2) {
return visible(text2).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}
function forMarkdown(text2) {
return visible(text2).trim().split(" ").map(wordForMarkdown).join(" ").replace(BLOCK_MARKER, "\\");
}
function asCode(text2) {
return visible(text2).split(BREAKS_CODE).map((part, index) => index % 2 === 0 ? codeSpan(part) : betweenSpans(part)).join("");
}
function percentEncoded(text2, unsafe) {
return text2.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function visible(text2) {
return text2.replace(UNPRINTABLE, (character) => {
const hex = (character.codePointAt(0) ?? 0).toString(16);
return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? "\\x".concat(hex.padStart(2, "0")) : "\\u{".concat(hex, "}"));
});
}
function wordForMarkdown(word) {
if (!LIVE_ON_GITHUB.test(word)) return word.replace(INLINE_SYNTAX, "\\$&");
return /[^.][.,;]$/.test(word) ? asCode(word.slice(0, -1)) + word.slice(-1) : asCode(word);
}
function codeSpan(text2) {
if (text2 === "") return "";
const padding = text2.startsWith(" ") && text2.endsWith(" ") && /[^ ]/.test(text2) ? " " : "";
return "`".concat(padding).concat(text2).concat(padding, "`");
}
function betweenSpans(character) {
return character === "`" ? "&#96;" : "\\".concat(character);
}
//! src/report/wording.ts
var CRITERIA_CAVEAT = "A changed file shows that work was done there, not that the criterion is met.";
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
var TEST_WORDS = {
passed: "tests passed",
failed: "tests failed",
skipped: "tests skipped",
none: "no test ran"
};
var VERDICT_WORDS = {
pass: "Passed",
fail: "Failed",
waived: "Waived",
skipped: "Skipped",
error: "Could not judge"
};
var LONGEST_PROSE = 1500;
var LONGEST_NAME3 = 300;
function prose(text2) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2, LONGEST_PROSE);
}
function name(text2) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text2, LONGEST_NAME3);
}
function oneLine(text2) {
return text2.replace(/[ \t\r\n]+/g, " ").trim();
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
function countOf(findings, level2) {
return findings.reduce((count, { severity }) => count + Number(severity === level2), 0);
}
function openFindings({ findings, acceptances, contract }) {
const open = acceptances.length === 0 ? findings : findings.filter(({ acceptedBy }) => acceptedBy === void 0);
return contract?.source === void 0 ? open : open.map((finding) => ({ ...finding, entry: void 0 }));
}
function acceptedFindings({ findings }) {
return findings.filter(({ acceptedBy }) => acceptedBy !== void 0);
}
function describeAcceptance({ login, commit, by, reason }) {
return "".concat(name(login), " accepted commit ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit), " in a ").concat(by, ".").concat(reason === "" ? "" : " Reason: ".concat(prose(reason)));
}
function acceptanceToOffer(report) {
if (report.verdict !== "fail" || !isBlocking(report) || report.uncommitted || report.head === null) return void 0;
const byReview = openFindings(report).every(({ severity, fix }) => severity !== "error" || fix.includes(BY_REVIEW));
const label = "To let the change through as it is, an approver ".concat(byReview ? "approves it, or " : "", "comments:");
return { label, line: acceptLine(report.head) };
}
function partsOf({ fix, command }) {
if (command === void 0 || !fix.startsWith(command + AFTER_COMMAND)) return { advice: fix };
const mend = command.startsWith(acceptLine("")) ? fix.indexOf(TO_MEND) : -1;
if (mend >= 0) return { advice: fix.slice(mend + TO_MEND.length) };
return { line: command, advice: fix.slice((command + AFTER_COMMAND).length) };
}
function headline(report) {
const open = openFindings(report);
const accepted = report.findings.length - open.length;
const counts = SEVERITIES.flatMap((level2) => {
const amount = countOf(open, level2);
return [
...amount > 0 ? [(0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(amount, level2)] : [],
...level2 === "error" && accepted > 0 ? ["".concat(accepted, " accepted")] : []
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
function describeChange(report, size = "") {
const { base: base2, head } = report;
if (report.verdict === "error" || base2 === null || head === null) return void 0;
const tasks = contractsOf(report).map(({ task }) => name(task));
const judged = "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head)).concat(report.uncommitted ? " plus uncommitted work" : "");
const change = "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(report.changedFiles, "changed file")).concat(size && " (".concat(size, ")"), " in ").concat(judged, ", against ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(base2), ".");
const lead = tasks.length > 0 ? "".concat(tasks.length === 1 ? "Task" : "Tasks", " ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(tasks), ": ") : "";
return "".concat(lead).concat(change).concat(report.planOnly ? " Plan only: the work has not started." : "");
}
function placeOf({ file, path: path6, line }) {
return { path: file ?? path6, line };
}
function describeLocation({ path: path6, line }) {
if (path6 === void 0) return void 0;
return line === void 0 ? name(path6) : "".concat(name(path6), ":").concat(line);
}
function explainFailure(error2) {
const { message, fix, location } = (0, import_shared_model_refusal.asRefusal)(error2);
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
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
COMMAND_BRACKET,
CRITERIA_CAVEAT,
ENTRIES_LABEL,
EXIT,
FINDING_KINDS,
Gate,
Git,
ROOT_FOLDER,
Repository,
SEVERITIES,
STATUS_WORDS,
TEST_WORDS,
UNPRINTABLE,
USUAL_DOD,
acceptanceToOffer,
acceptedFindings,
amendmentsOf,
asCode,
closedObject,
contractsOf,
createTemporaryFolder,
describeAcceptance,
describeChange,
describeLocation,
describeRole,
describeSubject,
describeTrust,
errorReport,
exitCodeOf,
explainFailure,
explainVerdict,
forLog,
forMarkdown,
headline,
isBlocking,
judgeLocal,
leftOut,
name,
oneLine,
openFindings,
parseJson,
partsOf,
percentEncoded,
placeIn,
placeOf,
policyAt,
prose,
relocationFrom,
resolveCommit,
skippedReport,
validate,
withRepository
});
