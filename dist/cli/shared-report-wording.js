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
AFTER_COMMAND: () => AFTER_COMMAND,
BY_REVIEW: () => BY_REVIEW,
Budget: () => Budget,
COMMAND_BRACKET: () => COMMAND_BRACKET,
CRITERIA_CAVEAT: () => CRITERIA_CAVEAT,
ENTRIES_LABEL: () => ENTRIES_LABEL,
EXIT: () => EXIT,
FINDING_KINDS: () => FINDING_KINDS,
HOW_TO_START: () => HOW_TO_START,
LOG_NAME: () => LOG_NAME,
PART_NAMES: () => PART_NAMES,
ROOT_FOLDER: () => ROOT_FOLDER,
RULES: () => RULES,
SEVERITIES: () => SEVERITIES,
STATUS_WORDS: () => STATUS_WORDS,
TASKS_FOLDER: () => TASKS_FOLDER,
TEST_WORDS: () => TEST_WORDS,
TO_MEND: () => TO_MEND,
UNPRINTABLE: () => UNPRINTABLE,
USUAL_DOD: () => USUAL_DOD,
USUAL_PLACES: () => USUAL_PLACES,
WriteScope: () => WriteScope,
acceptLine: () => acceptLine,
acceptanceToOffer: () => acceptanceToOffer,
acceptedFindings: () => acceptedFindings,
amendmentsOf: () => amendmentsOf,
asCode: () => asCode,
blankReport: () => blankReport,
cite: () => cite,
commonPaths: () => commonPaths,
contractMissing: () => contractMissing,
contractsOf: () => contractsOf,
countOf: () => countOf,
criterionUnknown: () => criterionUnknown,
criterionUnmapped: () => criterionUnmapped,
dependenciesIn: () => dependenciesIn,
describeAcceptance: () => describeAcceptance,
describeChange: () => describeChange,
describeLocation: () => describeLocation,
describeRole: () => describeRole,
describeSubject: () => describeSubject,
describeTrust: () => describeTrust,
entryFor: () => entryFor,
errorReport: () => errorReport,
exitCodeForFindings: () => exitCodeForFindings,
exitCodeOf: () => exitCodeOf,
explainFailure: () => explainFailure,
explainVerdict: () => explainVerdict,
forLog: () => forLog,
forMarkdown: () => forMarkdown,
headline: () => headline,
isBlocking: () => isBlocking,
isGrant: () => isGrant,
isLockfile: () => isLockfile,
isManifest: () => isManifest,
leftOut: () => leftOut,
levelOf: () => levelOf,
mnmSource: () => mnmSource,
name: () => name,
oneLine: () => oneLine,
openFindings: () => openFindings,
outOfScope: () => outOfScope,
owedTests: () => owedTests,
partsOf: () => partsOf,
percentEncoded: () => percentEncoded,
placeIn: () => placeIn,
placeOf: () => placeOf,
planInconsistent: () => planInconsistent,
prose: () => prose,
quoteInertLine: () => quoteInertLine,
quoteTests: () => quoteTests,
scopeFor: () => scopeFor,
scopeTooBroad: () => scopeTooBroad,
skippedReport: () => skippedReport,
visible: () => visible
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_model_policy_policy = require("./shared-model-policy-policy.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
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
var PART_BY_NAME = new Map(import_shared_model_policy_policy.PARTS.map((part) => [PART_NAMES[part], part]));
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
partOf(path) {
const match = IN_TASK_FOLDER.exec(path);
const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
if (!part) return void 0;
const folder = match[1] === void 0 ? ROOT_FOLDER : "".concat(TASKS_FOLDER, "/").concat(match[1]);
return { place: (0, import_shared_model_collections.remember)(places, folder, () => placeIn(folder)), part };
},
kindOf: (path) => TRACE_FILE.test(path) ? "trace" : void 0
};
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
const fromRoot = paths.map((path) => /[*?[\\]|^:/.test(path) ? ":(literal)".concat(path) : path);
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
function atCriterion({ dod }, { id, line, path = dod.path }) {
return { criterion: id, path, line };
}
function atEntry({ text, path, line }) {
return { path: text, file: path, line };
}
//! src/rules/wording.ts
function cite({ text, path, line }) {
return path === void 0 ? "".concat(text, " (built in)") : "".concat(text, " (").concat(path).concat(line === void 0 ? "" : ":".concat(line), ")");
}
function quoteInertLine({ text, line, reason }) {
return '"'.concat(text, '" (line ').concat(line, ": ").concat(reason, ")");
}
function howToAmend(policy) {
return "(in a plan-only pull request, or in this one with an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ")");
}
function misspellingOf(path, scope) {
const listed2 = [...(0, import_shared_minimatch_esm_index_min.exactPaths)([...(0, import_shared_model_policy_policy.allowlistOf)(scope.contract), ...scope.contract.dod.scope]).keys()];
return (0, import_shared_model_policy_policy.didYouMean)(path, listed2).replace(
/^Did you mean (.*)\? $/s,
"The contract lists $1: is one of the two misspelt? "
);
}
function entryFor(path) {
return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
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
const isRestorable = ({ path, anchorsPath }) => net.has(path) && !net.has(anchorsPath);
const restore = restoreLine(
evidence,
brokenAnchors.filter(isRestorable).map(({ path }) => path)
);
return brokenAnchors.map((broken) => {
const { path, anchorsPath, fault, task } = broken;
const command = isRestorable(broken) ? restore : void 0;
const orElse = task === void 0 ? "run mnm-gate anchor on the file and ".concat(signOff(policy)) : signOff(policy);
return {
path,
message: "Anchored in ".concat(anchorsPath).concat(byTask(task), ", but ").concat(FAULTS[fault], "."),
command,
fix: "".concat(command ? "That restores the anchored version. Or" : "Restore the anchored version, or", " ").concat(orElse, ".")
};
});
},
judgeWrite(write, { policy, task, pinnedTests }) {
const { contract } = task ?? {};
const key = (0, import_shared_minimatch_esm_index_min.caseKey)(write.path);
const isOwn = contract?.anchors.some(({ path }) => (0, import_shared_minimatch_esm_index_min.caseKey)(path) === key);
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
return "get an approval of the new version from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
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
const approval = "get an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
for (const amendment of amendments.filter(({ status }) => status !== "approved")) {
const { path, kind, status } = amendment;
if (kind === "twin") {
yield { path, ...TWIN };
} else if (kind === "foreign") {
const fix = 'Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with "Mnm-Task: <task>".';
yield { path, message: "This file belongs to another task's contract.", fix };
} else if (status === "tolerated") {
yield { path, message: describe(amendment), fix: "Review the amendment before merging.", atMost: "warning" };
} else if (amendment.endsNamedTask) {
const message = "".concat(describe(amendment), " The change names that task, which is live, so it cannot also end it.");
yield { path, message, fix: "Restore the task's files, or ".concat(approval, ".") };
} else {
const fix = "Restore the file, or ".concat(approval, ", which puts the new version in force, or amend it in a plan-only pull request.");
yield { path, message: "".concat(describe(amendment), " The change is judged against the frozen version."), fix };
}
}
},
judgeWrite: ({ path }, { layout }) => layout.twinOf(path) === void 0 ? void 0 : TWIN
});
function describe({ kind, added, removed }) {
if (kind === "deleted") return "Deleted after it was frozen.";
if (kind === "replaced") return "It puts ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(added), " in the place of ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(removed), ", which is not finished.");
const list = (label, items) => items.length > 0 ? " ".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items, MOST_LISTED), ".") : "";
return "Changed after it was frozen.".concat(list("Added", added)).concat(list("Removed", removed));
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
const command = startLine(work.map(({ path }) => entryFor(path)));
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
if (!orderKnown && (0, import_shared_model_policy_policy.isBelow)(policy.minTrust, "approved")) return;
const approval = "an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
for (const { contract, trust, frozenTrust, finished } of contracts) {
const held = isRefused ? frozenTrust : trust;
if (!(0, import_shared_model_policy_policy.isBelow)(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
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
function asksForNoCode(text, files) {
const asks = [ABOUT_WORDS, ABOUT_UPKEEP, ONLY_UPKEEP].some((words) => words.test(text));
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
const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
const changes = (0, import_shared_model_collections.unique)(files.map(({ change }) => CHANGES[change])).join(" and ");
yield {
criterion: criterion.id,
path,
line,
message: "All that changed for criterion ".concat(criterion.id, " is ").concat(changes, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(files.map((file) => file.path)), "."),
fix: "Do its work. If it asks for no more than this, say so in the pull request, for ".concat((0, import_shared_model_policy_policy.describeApprovers)(evidence.policy), " to accept."),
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
for (const [index, { id, usedIn, path, line }] of trace.unknownIds.entries()) {
const hint = index < MOST_HINTS ? (0, import_shared_model_policy_policy.didYouMean)(id, [...unmapped, ...ids]) : "";
yield {
criterion: id,
path,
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
byDefault: absent.length > 0 || skipped.some(({ isListed }) => isListed) ? "error" : void 0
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
message: "No file of criterion ".concat(criterion.id, " changed: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(files.map(({ text }) => text)), "."),
fix: "Do its work, or if it needs no change list it under verify_only ".concat(howToAmend(evidence.policy), ".").concat(slice),
atMost: leniencyFor(evidence)
};
}
}
}
});
//! src/model/paths/sub-folder.ts
function folderOfMatch(matcher, path) {
for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1))
if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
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
const folder = changed.map((path) => folderOfMatch(matcher, path)).find(Boolean);
if (folder === void 0) return (0, import_shared_model_policy_policy.didYouMean)(entry.text, neighbours);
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
function isLockfile(path) {
return LOCKFILE_NAMES.has(path.slice(path.lastIndexOf("/") + 1));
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
var parseToml = async (text) => (await Promise.resolve().then(() => __toESM(require("./smol-toml-index.js")))).parse(text);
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
}).map(([names, read]) => ({ names, read, path: pathEndingIn(names) }));
var ANY_MANIFEST = pathEndingIn(READERS.map(({ names }) => names).join("|"));
var MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path) {
return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}
async function dependenciesIn(manifest, text) {
return new Set(await READERS.find(({ path }) => path.test(manifest))?.read(text));
}
function pathEndingIn(names) {
return new RegExp("(?:^|/)(?:".concat(names, ")$"));
}
function matching(declaration, comment) {
return (text) => [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse, holder) {
const search = (value) => entriesOf(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
return async (text) => search(await parse(text));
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
function isNote(path) {
return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path));
}
function isNear(path, namedFolders) {
return namedFolders.has(import_node_path4.posix.dirname(path)) || DOC.test(path) || INDEX.test(path) || isManifest(path);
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
this.#dodListsPaths = (0, import_shared_model_policy_policy.listsPaths)(dod.scope);
this.allowlist = new import_shared_minimatch_esm_index_min.Matcher((0, import_shared_model_policy_policy.allowlistOf)(contract));
this.#generated = new import_shared_minimatch_esm_index_min.Matcher(dod.generated);
this.#anchoredTests = new Set(contract.anchoredTests);
this.#exact = (0, import_shared_minimatch_esm_index_min.exactPaths)((0, import_shared_model_policy_policy.allowlistOf)(contract));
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
groundFor(path, isNew) {
if (this.contract.prose) return this.#gradeOf(path);
if (this.#deny.matches(path)) return "denied";
if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
const isAnchored = this.#anchoredTests.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path));
if (this.#dodListsPaths && !this.#dodScope.matches(path)) {
return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-dod";
}
if (this.allowlist.matches(path)) return "listed";
if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
return this.contract.plan ? "outside-plan" : "outside-dod";
}
/** The line behind a ground, where one line decides. */
patternBehind(path, ground) {
if (ground === "denied") return this.#deny.decidedBy(path);
if (ground === "generated") return this.#generated.decidedBy(path) ?? this.policy.generated.decidedBy(path);
if (ground === "anchored-test") return this.#dodScope.decidedBy(path);
return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path) : void 0;
}
/** Whether the allowlist spells out this path, which a protected file needs. */
names(path) {
return this.#exact.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path));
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
#gradeOf(path) {
if (this.names(path)) return "listed";
if (this.#deny.matches(path)) return "denied";
if (this.allowlist.matches(path)) return "listed";
if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
if (isLockfile(path)) return "lockfile";
if (isNote(path) || this.allowlist.patterns.length === 0) return "unheld";
this.#namedFolders ??= new Set([...this.#exact.keys()].map((named) => import_node_path2.posix.dirname(named)));
return this.policy.tests.matches(path) || isNear((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path), this.#namedFolders) ? "near" : "far";
}
#followsManifest(lockfile) {
this.#lockfiles ??= new Set(
this.changed.flatMap((path) => {
const driven = lockfilesOf(path);
return driven.length > 0 && this.groundFor(path, false) === "listed" ? driven : [];
})
);
return this.#lockfiles.has(lockfile);
}
};
//! src/rules/graded-scope.ts
function gradeStray(path, bar, { contract, scope, proposed }) {
const { policy } = scope;
const pattern = scope.patternBehind(path, bar);
if (pattern) return { message: "The plan forbids it: ".concat(cite(pattern), "."), fix: "Leave the file as it was.", pattern };
const entry = entryFor(path);
if (bar === "near") {
const message2 = "The plan does not name it, but it is near: a test, a doc, a manifest, an index, or beside a named file.";
return { message: message2, fix: "Check that it belongs to the task.", entry, atMost: "warning" };
}
const message = "Far from every file that the plan names (".concat(contract.planPath, ").");
if (!contract.prose?.isClosedList && policy.rules["out-of-scope"] !== "error")
return { message, fix: "Check that it belongs to the task, and undo it if not.", entry, atMost: "warning" };
const approval = "an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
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
for (const path of net.keys())
if (isLocked(path, policy, contracts)) yield { path, ...explain(path, policy, contracts[0]) };
for (const [path, entry] of newUnlocks) {
if (net.has(path)) continue;
yield {
...atEntry(entry),
path,
message: "Once merged, this entry would unlock the protected file ".concat(path, "."),
fix: "Get an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ", or remove the entry."),
atMost: evidence.planOnly ? void 0 : leniencyFor(evidence)
};
}
},
judgeWrite({ path }, { policy, task }) {
if (!isLocked(path, policy, task ? [task] : [])) return void 0;
return { ...explain(path, policy, task), entry: void 0, pattern: policy.protected.decidedBy(path) };
}
});
function isLocked(path, policy, contracts) {
const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path) && !spent && !lapsed && !(0, import_shared_model_policy_policy.isBelow)(trust, "approved");
return policy.protected.matches(path) && !contracts.some(unlocks);
}
function explain(path, policy, task) {
const approval = "an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
if (task?.contract.prose) {
const message2 = "A protected file, which a plan of this kind unlocks only if it names the file and is approved.";
return {
message: message2,
fix: "Undo this change, or ".concat(task.scope.names(path) ? "" : "name it in the plan and ", "get ").concat(approval, ".")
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
if (!task.scope.names(path)) {
return {
message,
fix: "Undo this change, or add the exact path to the plan's write_scope_allowlist and get ".concat(approval, "."),
entry: entryFor(path)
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
acceptedFor: ({ path = "", entry }, policy) => entry === void 0 || policy.protected.matches(path) ? "content" : "path",
*judgeChange(evidence) {
const { grounds, contracts, policy, planOnly } = evidence;
const protectionBlocks = levelOf(protectedPath, policy) === "error";
for (const held of grounds) {
if (!(0, import_shared_model_policy_policy.hasScope)(held.contract) && !planOnly) continue;
const strays = [];
const near = [];
const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
const awaitApproval = "Undo the change, or ask ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ": the amended contract allows it, and counts once it is approved.");
for (const { write, ground } of held.product) {
const { path } = write;
if (isGrant(ground) || protectionBlocks && isLocked(path, policy, contracts)) continue;
if (held.contract.prose) {
const graded = { ...gradeStray(path, ground, held), path };
if (ground === "near") near.push(graded);
else yield graded;
continue;
}
const pattern = held.scope.patternBehind(path, ground);
const entry = pattern ? void 0 : entryFor(path);
if (proposed && isGrant(proposed.groundFor(path, write.oldMode === import_shared_minimatch_esm_index_min.MODE.absent)))
yield { path, message: explain2(held.scope, ground, pattern), fix: awaitApproval, entry };
else strays.push({ path, ground, pattern, entry });
}
yield* near;
yield* describe2(strays, held, evidence);
}
},
judgeWrite(write, { task, policy }) {
const { path, isNew, needsScope } = write;
if (!task || !needsScope || !((0, import_shared_model_policy_policy.hasScope)(task.contract) || isAuthoredTest(write, policy))) return void 0;
const scope = scopeFor(write, task);
const ground = scope.groundFor(path, isNew);
if (isGrant(ground)) return void 0;
if (task.contract.prose) return gradeStray(path, ground, task);
const pattern = scope.patternBehind(path, ground);
const entry = pattern ? void 0 : entryFor(path);
const advice = task.finished ? "The task ".concat(task.contract.task, " is finished. For other work, run mnm-gate start TASK first.") : pattern ? "Leave it as it is, or remove that entry ".concat(howToAmend(policy), ".") : "Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ".");
const hint = pattern || task.finished ? "" : hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope);
return { message: explain2(scope, ground, pattern), fix: hint + advice, pattern, entry };
}
});
function* describe2(strays, { contract, scope, finished }, facts) {
const unlisted = strays.filter(({ pattern }) => !pattern);
const fromRoot = new Map(unlisted.slice(0, MOST_HINTS2).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
const amend = finished ? void 0 : amendLine(facts, contract, entries);
const restore = restoreLine(
facts,
strays.flatMap(({ path, pattern }) => pattern ? path : [])
);
const widen = amend ? "That widens the plan, which then needs an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(facts.policy), ". Or undo the change.") : "Undo this change, or ".concat(finished ? "start a task for it" : "widen the plan with mnm-gate amend ".concat(howToAmend(facts.policy)), ".");
const undo = "".concat(restore ? "That undoes the change. Or" : "Undo this change, or", " remove that entry ").concat(howToAmend(facts.policy), ".");
const messages = /* @__PURE__ */ new Map();
for (const { path, ground, pattern, entry } of strays) {
const message = (0, import_shared_model_collections.remember)(messages, pattern ?? ground, () => explain2(scope, ground, pattern));
const hint = fromRoot.has(path) ? fromRoot.get(path)?.hint ?? misspellingOf(path, scope) : "";
yield pattern ? { path, message, command: restore, fix: undo } : { path, message: hint === "" ? message : "".concat(message, " ").concat(hint.trimEnd()), command: amend, fix: widen, entry };
}
}
function hintFromSubFolder(path, { allowlist }) {
const folder = allowlist.matches(path) ? void 0 : folderOfMatch(allowlist, path);
const pattern = folder === void 0 ? void 0 : allowlist.decidedBy(path.slice(folder.length + 1));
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
const quoted2 = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
return quoted2.length > 0 ? " These lines of the scope grant nothing: ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(quoted2, 3), ".") : "";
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
const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path)));
const isWritable = (path) => isGrant(scope.groundFor(path, true)) || !(0, import_shared_minimatch_esm_index_min.isProduct)(layout.kindOf(path));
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
const listed2 = [...(0, import_shared_model_policy_policy.allowlistOf)(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
const isFile = !entry.wild && !entry.folder;
const relevant = isFile ? listed2.filter(({ path }) => budget.take() && path.startsWith("".concat(entry.path, "/"))) : listed2;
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
if (!(0, import_shared_model_policy_policy.hasScope)(task.contract))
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
fix: "".concat((0, import_shared_model_policy_policy.didYouMean)(name2, roles.names), "Reword the commit to use one of: ").concat(roles.names.join(", "), ".")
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
const { role, path } = write;
if (!role || role.mayWrite(write)) return void 0;
const others = policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name: name2 }) => name2);
const fix = "Leave this file to ".concat(others.join(" or ") || "a person", ", and report what it needs.");
return { message: "The role ".concat(role.name, " may write ").concat(role.remit, "."), fix, pattern: role.deny.decidedBy(path) };
}
});
function fixFor({ write, role, stated }, commit, policy) {
if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
if (role !== policy.roles.executor || (0, import_shared_minimatch_esm_index_min.isProduct)(write.kind)) {
return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
}
if (commit.takenFromBase)
return "Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ".");
if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
return "Put the planning files in a commit of their own, before the work, or get an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ".");
}
//! src/rules/scope-too-broad.ts
var PROBES = ["a", ".bc/def", "ghij/k.lmn/opqrst/uvwxyz0/12345678"];
var scopeTooBroad = defineRule({
id: "scope-too-broad",
severity: "warning",
summary: "An allowlist entry matches every path",
reviewAccepts: true,
judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...(0, import_shared_model_policy_policy.allowlistOf)(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path, line }) => ({
path,
line,
message: "The entry ".concat(text, " matches every path, so the write scope holds nothing back."),
fix: "List the folders that the task needs."
}))
});
function matchesEverything(pattern) {
if (!pattern.alternatives.some(({ path }) => path.includes("**"))) return false;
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
for (const { text, path, line, missing, unchanged } of ticked) {
const step = 'The step "'.concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text, 80), '" is ticked');
if (missing.length > 0) {
yield {
path,
line,
message: "".concat(step, ", but what it says to create is nowhere in the tree: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)((0, import_shared_model_policy_policy.textsOf)(missing)), "."),
fix: "Do the step, or untick it. If the file has another name, correct the step.",
atMost: leniencyFor(evidence)
};
} else if (unchanged.length > 0) {
yield {
path,
line,
message: "".concat(step, ", but none of its files changed: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)((0, import_shared_model_policy_policy.textsOf)(unchanged)), "."),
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
const orElse = "If that is meant, say why in the pull request, for ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), " to accept.");
const fix = "Put the test back as it was, and mend the code that it checks. ".concat(orElse);
for (const [path, own] of (0, import_shared_model_collections.groupBy)(found, ({ path: path2 }) => path2)) {
if (net.get(path)?.newMode === import_shared_minimatch_esm_index_min.MODE.absent) {
const names = own.flatMap(({ test }) => test === "" ? [] : quoted(test));
const message = "The file is deleted, and its tests are in no other that the runner collects".concat(names.length > 0 ? ": ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names, 3)) : "", ".");
yield { path, message, fix: "Restore it, or list it under files_to_delete in the plan. ".concat(orElse) };
continue;
}
for (const { kind, test, line, by } of own) {
const subject = test === "" ? "The file" : quoted(test);
yield { path, line, message: "".concat(subject, " ").concat(FAULTS2[kind]).concat(by === void 0 ? "" : " (".concat(by, ")"), "."), fix };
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
judgeChange: ({ lastRuns }) => lastRuns.filter(({ state }) => state !== "DONE").map(({ path, line, state }) => ({
path,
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
function errorReport(error, known = {}) {
return { ...blankReport(), ...known, verdict: "error", findings: [(0, import_shared_model_refusal.asRefusal)(error).toFinding()] };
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
//! src/report/escape.ts
var UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
var NAMED_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
var COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
var LEADING_COLONS = /^([^!-~]*)(?=:[^ -~]*:)/;
var LIVE_ON_GITHUB = /[@$]|#\d|\bgh-\d|:[\w+-]+:|\/\/|www\.|[0-9a-f]{40}/i;
var INLINE_SYNTAX = /[\\`*[\]<>&|~#]|(?<![a-z\d])_|_(?![a-z\d])|(?<![!-~]):/gi;
var BLOCK_MARKER = /^(?=[-+=])|(?<=^\d{1,9})(?=[.)](?: |$))/;
var BREAKS_CODE = new RegExp("([`|]|\\](?=:)|".concat(COMMAND_BRACKET.source, ")"));
function forLog(text) {
return visible(text).replace(COMMAND_BRACKET, "\\[").replace(LEADING_COLONS, "$1\\");
}
function forMarkdown(text) {
return visible(text).trim().split(" ").map(wordForMarkdown).join(" ").replace(BLOCK_MARKER, "\\");
}
function asCode(text) {
return visible(text).split(BREAKS_CODE).map((part, index) => index % 2 === 0 ? codeSpan(part) : betweenSpans(part)).join("");
}
function percentEncoded(text, unsafe) {
return text.replace(unsafe, (run) => Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function visible(text) {
return text.replace(UNPRINTABLE, (character) => {
const hex = (character.codePointAt(0) ?? 0).toString(16);
return NAMED_ESCAPES[character] ?? (hex.length <= 2 ? "\\x".concat(hex.padStart(2, "0")) : "\\u{".concat(hex, "}"));
});
}
function wordForMarkdown(word) {
if (!LIVE_ON_GITHUB.test(word)) return word.replace(INLINE_SYNTAX, "\\$&");
return /[^.][.,;]$/.test(word) ? asCode(word.slice(0, -1)) + word.slice(-1) : asCode(word);
}
function codeSpan(text) {
if (text === "") return "";
const padding = text.startsWith(" ") && text.endsWith(" ") && /[^ ]/.test(text) ? " " : "";
return "`".concat(padding).concat(text).concat(padding, "`");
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
var LONGEST_NAME2 = 300;
function prose(text) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text, LONGEST_PROSE);
}
function name(text) {
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text, LONGEST_NAME2);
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
const counts = SEVERITIES.flatMap((level) => {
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
function describeChange(report, size = "") {
const { base, head } = report;
if (report.verdict === "error" || base === null || head === null) return void 0;
const tasks = contractsOf(report).map(({ task }) => name(task));
const judged = "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(head)).concat(report.uncommitted ? " plus uncommitted work" : "");
const change = "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(report.changedFiles, "changed file")).concat(size && " (".concat(size, ")"), " in ").concat(judged, ", against ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(base), ".");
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
const { message, fix, location } = (0, import_shared_model_refusal.asRefusal)(error);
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
AFTER_COMMAND,
BY_REVIEW,
Budget,
COMMAND_BRACKET,
CRITERIA_CAVEAT,
ENTRIES_LABEL,
EXIT,
FINDING_KINDS,
HOW_TO_START,
LOG_NAME,
PART_NAMES,
ROOT_FOLDER,
RULES,
SEVERITIES,
STATUS_WORDS,
TASKS_FOLDER,
TEST_WORDS,
TO_MEND,
UNPRINTABLE,
USUAL_DOD,
USUAL_PLACES,
WriteScope,
acceptLine,
acceptanceToOffer,
acceptedFindings,
amendmentsOf,
asCode,
blankReport,
cite,
commonPaths,
contractMissing,
contractsOf,
countOf,
criterionUnknown,
criterionUnmapped,
dependenciesIn,
describeAcceptance,
describeChange,
describeLocation,
describeRole,
describeSubject,
describeTrust,
entryFor,
errorReport,
exitCodeForFindings,
exitCodeOf,
explainFailure,
explainVerdict,
forLog,
forMarkdown,
headline,
isBlocking,
isGrant,
isLockfile,
isManifest,
leftOut,
levelOf,
mnmSource,
name,
oneLine,
openFindings,
outOfScope,
owedTests,
partsOf,
percentEncoded,
placeIn,
placeOf,
planInconsistent,
prose,
quoteInertLine,
quoteTests,
scopeFor,
scopeTooBroad,
skippedReport,
visible
});
