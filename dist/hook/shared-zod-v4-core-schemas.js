var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
$ZodError: () => $ZodError,
AFTER_COMMAND: () => AFTER_COMMAND,
BY_REVIEW: () => BY_REVIEW,
EXIT: () => EXIT,
FINDING_KINDS: () => FINDING_KINDS,
Git: () => Git,
HOW_TO_START: () => HOW_TO_START,
LOG_NAME: () => LOG_NAME,
Layout: () => Layout,
NO_TASK: () => NO_TASK,
PART_NAMES: () => PART_NAMES,
ROOT_FOLDER: () => ROOT_FOLDER,
RULES: () => RULES,
SEVERITIES: () => SEVERITIES,
TASKS_FOLDER: () => TASKS_FOLDER,
TO_MEND: () => TO_MEND,
USUAL_DOD: () => USUAL_DOD,
USUAL_PLACES: () => USUAL_PLACES,
WriteScope: () => WriteScope,
_default: () => _default,
_enum: () => _enum,
acceptLine: () => acceptLine,
array: () => array,
blankReport: () => blankReport,
boolean: () => boolean2,
boundsOf: () => boundsOf,
cannotStart: () => cannotStart,
contractMissing: () => contractMissing,
dependenciesIn: () => dependenciesIn,
describe: () => describe4,
errorReport: () => errorReport,
findingsOf: () => findingsOf,
int: () => int,
isGrant: () => isGrant,
isLockfile: () => isLockfile,
isManifest: () => isManifest,
judgeWrite: () => judgeWrite,
levelOf: () => levelOf,
literal: () => literal,
looseObject: () => looseObject,
mnmSource: () => mnmSource,
nullable: () => nullable,
nullish: () => nullish2,
number: () => number2,
object: () => object,
optional: () => optional,
owedTests: () => owedTests,
placeIn: () => placeIn,
quoteInertLine: () => quoteInertLine,
quoteTests: () => quoteTests,
record: () => record,
relocatedPlace: () => relocatedPlace,
roleOf: () => roleOf,
roleViolation: () => roleViolation,
statePath: () => statePath,
strictObject: () => strictObject,
string: () => string2,
toDotPath: () => toDotPath,
union: () => union,
unknown: () => unknown,
writeAtomically: () => writeAtomically
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_model_policy_policy = require("./shared-model-policy-policy.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
var import_node_path3 = require("node:path");
var import_node_path4 = require("node:path");
var import_node_child_process = require("node:child_process");
var import_node_path5 = require("node:path");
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
function isLockfile(path3) {
return LOCKFILE_NAMES.has(path3.slice(path3.lastIndexOf("/") + 1));
}
function lockfilesOf(manifest) {
const names = LOCKFILES.get(import_node_path.posix.basename(manifest)) ?? LOCKFILES.get(import_node_path.posix.extname(manifest));
if (!names) return [];
const folders = manifest.split("/").map((_, depth, segments) => segments.slice(0, depth));
return folders.flatMap((folder) => names.map((name) => [...folder, name].join("/")));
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
function atCriterion({ dod }, { id, line, path: path3 = dod.path }) {
return { criterion: id, path: path3, line };
}
function atEntry({ text, path: path3, line }) {
return { path: text, file: path3, line };
}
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
const { role, path: path3 } = write;
if (!role || role.mayWrite(write)) return void 0;
const others = policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name }) => name);
const fix = "Leave this file to ".concat(others.join(" or ") || "a person", ", and report what it needs.");
return { message: "The role ".concat(role.name, " may write ").concat(role.remit, "."), fix, pattern: role.deny.decidedBy(path3) };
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
//! src/rules/commands.ts
var MOST_PATHS = 10;
var NOT_COPYABLE = /[\p{C}\p{Zl}\p{Zp}`#]/u;
var BY_REVIEW = " So does an approving review.";
var TO_MEND = " To mend it instead: ";
function acceptLine(head) {
return "/mnm accept ".concat(head);
}
function amendLine({ selection }, contract, entries) {
const task = selection.length === 0 && import_node_path2.posix.dirname(contract.folder) !== "." ? ["--task", import_node_path2.posix.basename(contract.folder)] : [];
return shellLine(["mnm-gate", "amend"], allowing(entries), [...selection, ...task, "--commit"]);
}
function startLine(entries) {
return shellLine(["mnm-gate", "start", "TASK", "--criterion", "What must be true"], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
const fromRoot = paths.map((path3) => /[*?[\\]|^:/.test(path3) ? ":(literal)".concat(path3) : path3);
const restore = ["git", "restore", "--source=".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(mergeBase)), "--staged", "--worktree", "--"];
return shellLine(restore, paths.length > MOST_PATHS ? void 0 : fromRoot, []);
}
function allowing(entries) {
const inFolder = (entry) => entry.includes("/") ? "".concat(import_node_path2.posix.dirname(entry), "/") : entry;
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
//! src/rules/wording.ts
function cite({ text, path: path3, line }) {
return path3 === void 0 ? "".concat(text, " (built in)") : "".concat(text, " (").concat(path3).concat(line === void 0 ? "" : ":".concat(line), ")");
}
function quoteInertLine({ text, line, reason }) {
return '"'.concat(text, '" (line ').concat(line, ": ").concat(reason, ")");
}
function howToAmend(policy) {
return "(in a plan-only pull request, or in this one with an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ")");
}
function misspellingOf(path3, scope) {
const listed2 = [...(0, import_shared_minimatch_esm_index_min.exactPaths)([...(0, import_shared_model_policy_policy.allowlistOf)(scope.contract), ...scope.contract.dod.scope]).keys()];
return (0, import_shared_model_policy_policy.didYouMean)(path3, listed2).replace(
/^Did you mean (.*)\? $/s,
"The contract lists $1: is one of the two misspelt? "
);
}
function entryFor(path3) {
return path3.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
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
const isRestorable = ({ path: path3, anchorsPath }) => net.has(path3) && !net.has(anchorsPath);
const restore = restoreLine(
evidence,
brokenAnchors.filter(isRestorable).map(({ path: path3 }) => path3)
);
return brokenAnchors.map((broken) => {
const { path: path3, anchorsPath, fault, task } = broken;
const command = isRestorable(broken) ? restore : void 0;
const orElse = task === void 0 ? "run mnm-gate anchor on the file and ".concat(signOff(policy)) : signOff(policy);
return {
path: path3,
message: "Anchored in ".concat(anchorsPath).concat(byTask(task), ", but ").concat(FAULTS[fault], "."),
command,
fix: "".concat(command ? "That restores the anchored version. Or" : "Restore the anchored version, or", " ").concat(orElse, ".")
};
});
},
judgeWrite(write, { policy, task, pinnedTests }) {
const { contract } = task ?? {};
const key = (0, import_shared_minimatch_esm_index_min.caseKey)(write.path);
const isOwn = contract?.anchors.some(({ path: path3 }) => (0, import_shared_minimatch_esm_index_min.caseKey)(path3) === key);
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
const { path: path3, kind, status } = amendment;
if (kind === "twin") {
yield { path: path3, ...TWIN };
} else if (kind === "foreign") {
const fix = 'Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with "Mnm-Task: <task>".';
yield { path: path3, message: "This file belongs to another task's contract.", fix };
} else if (status === "tolerated") {
yield { path: path3, message: describe(amendment), fix: "Review the amendment before merging.", atMost: "warning" };
} else if (amendment.endsNamedTask) {
const message = "".concat(describe(amendment), " The change names that task, which is live, so it cannot also end it.");
yield { path: path3, message, fix: "Restore the task's files, or ".concat(approval, ".") };
} else {
const fix = "Restore the file, or ".concat(approval, ", which puts the new version in force, or amend it in a plan-only pull request.");
yield { path: path3, message: "".concat(describe(amendment), " The change is judged against the frozen version."), fix };
}
}
},
judgeWrite: ({ path: path3 }, { layout }) => layout.twinOf(path3) === void 0 ? void 0 : TWIN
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
const command = startLine(work.map(({ path: path3 }) => entryFor(path3)));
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
const { path: path3, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
const changes = (0, import_shared_model_collections.unique)(files.map(({ change }) => CHANGES[change])).join(" and ");
yield {
criterion: criterion.id,
path: path3,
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
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names.map((name) => '"'.concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(name, LONGEST_NAME), '"')));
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
for (const [index, { id, usedIn, path: path3, line }] of trace.unknownIds.entries()) {
const hint = index < MOST_HINTS ? (0, import_shared_model_policy_policy.didYouMean)(id, [...unmapped, ...ids]) : "";
yield {
criterion: id,
path: path3,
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
function folderOfMatch(matcher, path3) {
for (let slash = path3.indexOf("/"); slash >= 0; slash = path3.indexOf("/", slash + 1))
if (matcher.matches(path3.slice(slash + 1))) return path3.slice(0, slash);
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
const folder = changed.map((path3) => folderOfMatch(matcher, path3)).find(Boolean);
if (folder === void 0) return (0, import_shared_model_policy_policy.didYouMean)(entry.text, neighbours);
return "Paths count from the repository's root: did you mean ".concat(folder, "/").concat(entry.text.replace(/^\.?\//, ""), "? ");
}
//! src/model/write-scope.ts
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
function isManifest(path3) {
return MANIFEST_ENDING.test(path3) && ANY_MANIFEST.test(path3);
}
async function dependenciesIn(manifest, text) {
return new Set(await READERS.find(({ path: path3 }) => path3.test(manifest))?.read(text));
}
function pathEndingIn(names) {
return new RegExp("(?:^|/)(?:".concat(names, ")$"));
}
function matching(declaration, comment) {
return (text) => [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse2, holder) {
const search = (value) => entriesOf(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
return async (text) => search(await parse2(text));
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
function isNote(path3) {
return /\.md$/i.test(path3) && (NOTE_NAME.test(path3) || NOTE_FOLDER.test(path3));
}
function isNear(path3, namedFolders) {
return namedFolders.has(import_node_path4.posix.dirname(path3)) || DOC.test(path3) || INDEX.test(path3) || isManifest(path3);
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
groundFor(path3, isNew) {
if (this.contract.prose) return this.#gradeOf(path3);
if (this.#deny.matches(path3)) return "denied";
if (this.policy.generated.matches(path3) || this.#generated.matches(path3)) return "generated";
if (isLockfile(path3) && this.#followsManifest(path3)) return "lockfile";
const isAnchored = this.#anchoredTests.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path3));
if (this.#dodListsPaths && !this.#dodScope.matches(path3)) {
return this.contract.plan && !isAnchored && !this.allowlist.matches(path3) ? "outside-both" : "outside-dod";
}
if (this.allowlist.matches(path3)) return "listed";
if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
return this.contract.plan ? "outside-plan" : "outside-dod";
}
/** The line behind a ground, where one line decides. */
patternBehind(path3, ground) {
if (ground === "denied") return this.#deny.decidedBy(path3);
if (ground === "generated") return this.#generated.decidedBy(path3) ?? this.policy.generated.decidedBy(path3);
if (ground === "anchored-test") return this.#dodScope.decidedBy(path3);
return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path3) : void 0;
}
/** Whether the allowlist spells out this path, which a protected file needs. */
names(path3) {
return this.#exact.has((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path3));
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
#gradeOf(path3) {
if (this.names(path3)) return "listed";
if (this.#deny.matches(path3)) return "denied";
if (this.allowlist.matches(path3)) return "listed";
if (this.policy.generated.matches(path3) || this.#generated.matches(path3)) return "generated";
if (isLockfile(path3)) return "lockfile";
if (isNote(path3) || this.allowlist.patterns.length === 0) return "unheld";
this.#namedFolders ??= new Set([...this.#exact.keys()].map((named) => import_node_path3.posix.dirname(named)));
return this.policy.tests.matches(path3) || isNear((0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(path3), this.#namedFolders) ? "near" : "far";
}
#followsManifest(lockfile) {
this.#lockfiles ??= new Set(
this.changed.flatMap((path3) => {
const driven = lockfilesOf(path3);
return driven.length > 0 && this.groundFor(path3, false) === "listed" ? driven : [];
})
);
return this.#lockfiles.has(lockfile);
}
};
//! src/rules/graded-scope.ts
function gradeStray(path3, bar, { contract, scope, proposed }) {
const { policy } = scope;
const pattern = scope.patternBehind(path3, bar);
if (pattern) return { message: "The plan forbids it: ".concat(cite(pattern), "."), fix: "Leave the file as it was.", pattern };
const entry = entryFor(path3);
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
for (const path3 of net.keys())
if (isLocked(path3, policy, contracts)) yield { path: path3, ...explain(path3, policy, contracts[0]) };
for (const [path3, entry] of newUnlocks) {
if (net.has(path3)) continue;
yield {
...atEntry(entry),
path: path3,
message: "Once merged, this entry would unlock the protected file ".concat(path3, "."),
fix: "Get an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ", or remove the entry."),
atMost: evidence.planOnly ? void 0 : leniencyFor(evidence)
};
}
},
judgeWrite({ path: path3 }, { policy, task }) {
if (!isLocked(path3, policy, task ? [task] : [])) return void 0;
return { ...explain(path3, policy, task), entry: void 0, pattern: policy.protected.decidedBy(path3) };
}
});
function isLocked(path3, policy, contracts) {
const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path3) && !spent && !lapsed && !(0, import_shared_model_policy_policy.isBelow)(trust, "approved");
return policy.protected.matches(path3) && !contracts.some(unlocks);
}
function explain(path3, policy, task) {
const approval = "an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy));
if (task?.contract.prose) {
const message2 = "A protected file, which a plan of this kind unlocks only if it names the file and is approved.";
return {
message: message2,
fix: "Undo this change, or ".concat(task.scope.names(path3) ? "" : "name it in the plan and ", "get ").concat(approval, ".")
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
if (!task.scope.names(path3)) {
return {
message,
fix: "Undo this change, or add the exact path to the plan's write_scope_allowlist and get ".concat(approval, "."),
entry: entryFor(path3)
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
acceptedFor: ({ path: path3 = "", entry }, policy) => entry === void 0 || policy.protected.matches(path3) ? "content" : "path",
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
const { path: path3 } = write;
if (isGrant(ground) || protectionBlocks && isLocked(path3, policy, contracts)) continue;
if (held.contract.prose) {
const graded = { ...gradeStray(path3, ground, held), path: path3 };
if (ground === "near") near.push(graded);
else yield graded;
continue;
}
const pattern = held.scope.patternBehind(path3, ground);
const entry = pattern ? void 0 : entryFor(path3);
if (proposed && isGrant(proposed.groundFor(path3, write.oldMode === import_shared_minimatch_esm_index_min.MODE.absent)))
yield { path: path3, message: explain2(held.scope, ground, pattern), fix: awaitApproval, entry };
else strays.push({ path: path3, ground, pattern, entry });
}
yield* near;
yield* describe2(strays, held, evidence);
}
},
judgeWrite(write, { task, policy }) {
const { path: path3, isNew, needsScope } = write;
if (!task || !needsScope || !((0, import_shared_model_policy_policy.hasScope)(task.contract) || isAuthoredTest(write, policy))) return void 0;
const scope = scopeFor(write, task);
const ground = scope.groundFor(path3, isNew);
if (isGrant(ground)) return void 0;
if (task.contract.prose) return gradeStray(path3, ground, task);
const pattern = scope.patternBehind(path3, ground);
const entry = pattern ? void 0 : entryFor(path3);
const advice = task.finished ? "The task ".concat(task.contract.task, " is finished. For other work, run mnm-gate start TASK first.") : pattern ? "Leave it as it is, or remove that entry ".concat(howToAmend(policy), ".") : "Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(policy), ".");
const hint = pattern || task.finished ? "" : hintFromSubFolder(path3, scope)?.hint ?? misspellingOf(path3, scope);
return { message: explain2(scope, ground, pattern), fix: hint + advice, pattern, entry };
}
});
function* describe2(strays, { contract, scope, finished }, facts) {
const unlisted = strays.filter(({ pattern }) => !pattern);
const fromRoot = new Map(unlisted.slice(0, MOST_HINTS2).map(({ path: path3 }) => [path3, hintFromSubFolder(path3, scope)]));
const entries = unlisted.map(({ path: path3, entry = path3 }) => fromRoot.get(path3)?.entry ?? entry);
const amend = finished ? void 0 : amendLine(facts, contract, entries);
const restore = restoreLine(
facts,
strays.flatMap(({ path: path3, pattern }) => pattern ? path3 : [])
);
const widen = amend ? "That widens the plan, which then needs an approval from ".concat((0, import_shared_model_policy_policy.describeApprovers)(facts.policy), ". Or undo the change.") : "Undo this change, or ".concat(finished ? "start a task for it" : "widen the plan with mnm-gate amend ".concat(howToAmend(facts.policy)), ".");
const undo = "".concat(restore ? "That undoes the change. Or" : "Undo this change, or", " remove that entry ").concat(howToAmend(facts.policy), ".");
const messages = /* @__PURE__ */ new Map();
for (const { path: path3, ground, pattern, entry } of strays) {
const message = (0, import_shared_model_collections.remember)(messages, pattern ?? ground, () => explain2(scope, ground, pattern));
const hint = fromRoot.has(path3) ? fromRoot.get(path3)?.hint ?? misspellingOf(path3, scope) : "";
yield pattern ? { path: path3, message, command: restore, fix: undo } : { path: path3, message: hint === "" ? message : "".concat(message, " ").concat(hint.trimEnd()), command: amend, fix: widen, entry };
}
}
function hintFromSubFolder(path3, { allowlist }) {
const folder = allowlist.matches(path3) ? void 0 : folderOfMatch(allowlist, path3);
const pattern = folder === void 0 ? void 0 : allowlist.decidedBy(path3.slice(folder.length + 1));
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
const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path: path3 }) => path3)));
const isWritable = (path3) => isGrant(scope.groundFor(path3, true)) || !(0, import_shared_minimatch_esm_index_min.isProduct)(layout.kindOf(path3));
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
const relevant = isFile ? listed2.filter(({ path: path3 }) => budget.take() && path3.startsWith("".concat(entry.path, "/"))) : listed2;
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
({ oid, unknownRoles }) => unknownRoles.map((name) => ({
commit: oid,
role: name,
message: 'The trailer "Mnm-Role: '.concat(name, '" names no role.'),
fix: "".concat((0, import_shared_model_policy_policy.didYouMean)(name, roles.names), "Reword the commit to use one of: ").concat(roles.names.join(", "), ".")
}))
)
});
//! src/rules/scope-too-broad.ts
var PROBES = ["a", ".bc/def", "ghij/k.lmn/opqrst/uvwxyz0/12345678"];
var scopeTooBroad = defineRule({
id: "scope-too-broad",
severity: "warning",
summary: "An allowlist entry matches every path",
reviewAccepts: true,
judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...(0, import_shared_model_policy_policy.allowlistOf)(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path: path3, line }) => ({
path: path3,
line,
message: "The entry ".concat(text, " matches every path, so the write scope holds nothing back."),
fix: "List the folders that the task needs."
}))
});
function matchesEverything(pattern) {
if (!pattern.alternatives.some(({ path: path3 }) => path3.includes("**"))) return false;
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
for (const { text, path: path3, line, missing, unchanged } of ticked) {
const step = 'The step "'.concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(text, 80), '" is ticked');
if (missing.length > 0) {
yield {
path: path3,
line,
message: "".concat(step, ", but what it says to create is nowhere in the tree: ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)((0, import_shared_model_policy_policy.textsOf)(missing)), "."),
fix: "Do the step, or untick it. If the file has another name, correct the step.",
atMost: leniencyFor(evidence)
};
} else if (unchanged.length > 0) {
yield {
path: path3,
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
for (const [path3, own2] of (0, import_shared_model_collections.groupBy)(found, ({ path: path4 }) => path4)) {
if (net.get(path3)?.newMode === import_shared_minimatch_esm_index_min.MODE.absent) {
const names = own2.flatMap(({ test }) => test === "" ? [] : quoted(test));
const message = "The file is deleted, and its tests are in no other that the runner collects".concat(names.length > 0 ? ": ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(names, 3)) : "", ".");
yield { path: path3, message, fix: "Restore it, or list it under files_to_delete in the plan. ".concat(orElse) };
continue;
}
for (const { kind, test, line, by } of own2) {
const subject = test === "" ? "The file" : quoted(test);
yield { path: path3, line, message: "".concat(subject, " ").concat(FAULTS2[kind]).concat(by === void 0 ? "" : " (".concat(by, ")"), "."), fix };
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
function quoted(name) {
const line = name.replace(/\s+/g, " ");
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
judgeChange: ({ lastRuns }) => lastRuns.filter(({ state }) => state !== "DONE").map(({ path: path3, line, state }) => ({
path: path3,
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
//! src/engine/judge-write.ts
var NO_TASK = { inForce: [], pinnedTests: /* @__PURE__ */ new Map() };
function boundsOf({ policy, layout }, { inForce: [inForce], absence, pinnedTests }, changed) {
const task = inForce && { ...inForce, scope: new WriteScope(inForce.contract, policy, changed) };
return { policy, layout, task, absence, pinnedTests, isAllExempt: changed.every((path3) => layout.isExempt(path3)) };
}
function judgeWrite(bounds, question, rules = RULES) {
const { policy, layout, isAllExempt } = bounds;
const { path: path3, kind = layout.kindOf(path3) } = question;
const write = { ...question, kind, needsScope: (0, import_shared_minimatch_esm_index_min.isProduct)(kind) && !(isAllExempt && layout.isExempt(path3)) };
const blocks = ({ level }) => level === "error";
const rulingsFor = (role) => rules.flatMap((rule2) => {
const level = levelOf(rule2, policy);
const objection = level === "off" ? void 0 : rule2.judgeWrite?.({ ...write, role }, bounds);
return objection ? { ...objection, rule: rule2.id, level: level === "error" ? objection.atMost ?? level : level } : [];
});
const all = rulingsFor(question.role);
const ruling = all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
const { rule, message, fix, entry, pattern } = ruling;
return {
path: path3,
kind,
allowed: !all.some(blocks),
rule,
reason: message,
fix,
entry,
decidedBy: pattern && { text: pattern.text, path: pattern.path, line: pattern.line },
roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name)
};
}
function findingsOf({ rule, reason, fix = "", path: path3, entry, allowed }, policy, role) {
const severity = rule && levelOf({ ...FINDING_KINDS[rule], id: rule }, policy);
if (!rule || !severity || severity === "off") return [];
return [
{
rule,
severity: allowed && severity === "error" ? "warning" : severity,
message: reason,
fix,
path: path3,
role: role?.name,
entry
}
];
}
function explainGrant(write, { task }) {
const { path: path3, kind, isNew, needsScope } = write;
if (kind === "bookkeeping") return { message: "The planning tool's own file, which needs no scope." };
if (!(0, import_shared_minimatch_esm_index_min.isProduct)(kind))
return { message: "A ".concat(kind === "trace" ? "trace" : "planning", " file: roles hold it, not the write scope.") };
if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
const scope = task && scopeFor(write, task);
const ground = scope?.groundFor(path3, isNew);
if (!ground || !isGrant(ground)) return { message: "No rule that is on applies." };
const pattern = scope?.patternBehind(path3, ground);
const by = pattern ? " by ".concat(cite(pattern)) : "";
const messages = {
listed: "In scope".concat(by, "."),
generated: "Generated".concat(by, ", so it needs no scope."),
lockfile: task?.contract.prose ? "A lockfile." : "A lockfile whose package manifest changed in scope.",
unheld: "Notes need no scope, and nor does any file under a plan that names none.",
"anchored-test": "A test, which once anchored needs only the DoD's write scope. Allowed".concat(by, ".")
};
return { message: messages[ground], pattern };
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
partOf(path3) {
const match = IN_TASK_FOLDER.exec(path3);
const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
if (!part) return void 0;
const folder = match[1] === void 0 ? ROOT_FOLDER : "".concat(TASKS_FOLDER, "/").concat(match[1]);
return { place: (0, import_shared_model_collections.remember)(places, folder, () => placeIn(folder)), part };
},
kindOf: (path3) => TRACE_FILE.test(path3) ? "trace" : void 0
};
//! src/agents/hook/settings.ts
function roleOf({ agentType = "" }, { role }, policy) {
if (role !== void 0) return (0, import_shared_model_policy_policy.requireRole)(policy, role);
const name = agentType.slice(agentType.lastIndexOf(":") + 1);
return /^mnm-/i.test(name) ? (0, import_shared_model_policy_policy.requireRole)(policy, name.slice("mnm-".length)) : policy.roles.find(name);
}
function getEnumValues(e){const t=Object.values(e).filter(n=>typeof n=="number");return Object.entries(e).filter(([n,o])=>t.indexOf(+n)===-1).map(([n,o])=>o)}function jsonStringifyReplacer(e,t){return typeof t=="bigint"?t.toString():t}var Cached=class{constructor(e){this._getter=e,this._value=void 0}get value(){const e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function cached(e){return new Cached(e)}function cleanRegex(e){const t=e.startsWith("^")?1:0,r=e.endsWith("$")?e.length-1:e.length;return e.slice(t,r)}function assignProp(e,t,r){Object.defineProperty(e,t,{value:r,writable:!0,enumerable:!0,configurable:!0})}var captureStackTrace="captureStackTrace"in Error?Error.captureStackTrace:(...e)=>{};function isObject(e){return typeof e=="object"&&e!==null&&!Array.isArray(e)}function isPlainObject(e){if(isObject(e)===!1)return!1;const t=e.constructor;if(t===void 0||typeof t!="function")return!0;const r=t.prototype;return!(isObject(r)===!1||Object.prototype.hasOwnProperty.call(r,"isPrototypeOf")===!1)}function shallowClone(e){return isPlainObject(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}var propertyKeyTypes=new Set(["string","number","symbol"]);function escapeRegex(e){return e.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function clone(e,t,r){const n=new e._zod.constr(t??e._zod.def);return(!t||r?.parent)&&(n._zod.parent=e),n}function normalizeParams(e){const t=e;if(!t)return{};if(typeof t=="string")return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw new Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error=="string"?{...t,error:()=>t.error}:t}function optionalKeys(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout==="optional")}var NUMBER_FORMAT_RANGES={safeint:[Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]};function aborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue!==!0)return!0;return!1}function explicitlyAborted(e,t=0){if(e.aborted===!0)return!0;for(let r=t;r<e.issues.length;r++)if(e.issues[r]?.continue===!1)return!0;return!1}function prefixIssues(e,t){return t.map(r=>{var n;return(n=r).path??(n.path=[]),r.path.unshift(e),r})}function unwrapMessage(e){return typeof e=="string"?e:e?.message}function sizeCaps(e){const t=[];for(const r of e??[]){const n=r._zod.def;if(!/_(length|size)$|_equals$/.test(n.check))break;const o=n.maximum??n.length??n.size;o>=0&&t.push([o,r])}return t}function attachSchema(e,t,r){var n;for(let o=t;o<e.length;o++)(n=e[o]).schema??(n.schema=r)}function finalizeIssue(e,t,r){var n;const o=e.inst?._zod?.traits;o?.has("$ZodType")&&(o.has("$ZodCheck")?(n=e).schema??(n.schema=e.inst):e.schema=e.inst);const i=e.schema!==e.inst?e.schema?._zod.def?.error:void 0,c=e.message?e.message:unwrapMessage(e.inst?._zod.def?.error?.(e))??unwrapMessage(i?.(e))??unwrapMessage(t?.error?.(e))??unwrapMessage(r.customError?.(e))??unwrapMessage(r.localeError?.(e))??"Invalid input",a={};for(const u of Object.keys(e))u==="inst"||u==="schema"||u==="continue"||u==="input"||u==="__proto__"||(a[u]=e[u]);return a.path??(a.path=[]),a.message=c,t?.reportInput&&(a.input=e.input),a}function members(e,t){for(const r in t){const n=Object.getOwnPropertyDescriptor(t,r);n.get?Object.defineProperty(e,r,{...n,enumerable:!1}):defineBound(e,r,n.value)}}function own(e,t,r,n=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:n,value:r}),r}function hide(e,t,r){return own(e,t,r,!1)}function defineBound(e,t,r){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?r:own(this,t,r.bind(this))},set(n){own(this,t,n)}})}function claim(e,t){const r=Object.getPrototypeOf(e);return t in r?void 0:r}var installing,broke=!1,breaker={configurable:!0,get(){broke=!0}};function defineLazyInternal(e,t,r){const n=Object.getPrototypeOf(e._zod);if(t in n&&installing!==e._zod){installing=void 0;return}installing=e._zod,Object.defineProperty(n,t,{configurable:!0,get(){Object.defineProperty(this,t,breaker);const o=broke;broke=!1;try{const i=r(this);return broke?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:i}),broke=broke||o,i}catch(i){throw delete this[t],broke=broke||o,i}},set(o){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:o})}})}function installLazyProp(e,t,r,n){const o=claim(e,t);o&&Object.defineProperty(o,t,{configurable:!0,get(){const i={configurable:!0,writable:!0,enumerable:n,value:void 0};return Object.defineProperty(this,t,i),i.value=r(this),Object.defineProperty(this,t,i),i.value},set(i){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:n,value:i})}})}
var globalThis={},_a,_zodDesc={value:void 0,enumerable:!1},_E="captureStackTrace"in Error?Error:null;function newError(t){const n=_E;if(n){const s=n.stackTraceLimit;if(typeof s=="number"){try{n.stackTraceLimit=0}catch{return _E=null,new t}try{return new t}finally{n.stackTraceLimit=s}}}return new t}function $constructor(t,n,s,d){const v={};function p(e){this.def=e,this.constr=c,this.traits=new Set}p.prototype=v;const _=s,f=_&&new WeakSet;function b(e,o){if(e._zod){if(e._zod.traits.has(t))return}else{_zodDesc.value=new p(o);try{Object.defineProperty(e,"_zod",_zodDesc)}finally{_zodDesc.value=void 0}}if(e._zod.traits.add(t),n(e,o),f){const r=Object.getPrototypeOf(e),l=e._zod.constr.prototype;let i=r;for(;i&&i!==l;)i=Object.getPrototypeOf(i);const u=i??r;f.has(u)||(f.add(u),members(u,_))}const a=c.prototype;for(const r in a)Object.prototype.hasOwnProperty.call(a,r)&&(r in e||(e[r]=a[r].bind(e)))}const P=d?.Parent??Object;class y extends P{}Object.defineProperty(y,"name",{value:t});function c(e){const o=d?.Parent?newError(y):this;b(o,e);const a=o._zod.deferred;if(a){for(const l of a)l();o._zod.deferred=void 0}const r=globalThis.__zod_globalConfig?.postProcessor;return r&&r(o),o}return Object.defineProperty(c,"init",{value:b}),Object.defineProperty(c,Symbol.hasInstance,{value:e=>d?.Parent&&e instanceof d.Parent?!0:e?._zod?.traits?.has(t)}),Object.defineProperty(c,"name",{value:t}),c}var $ZodAsyncError=class extends Error{constructor(){super("Encountered Promise during synchronous parse. Use .parseAsync() instead.")}};(_a=globalThis).__zod_globalConfig??(_a.__zod_globalConfig={});var globalConfig=globalThis.__zod_globalConfig;function config(t){return t&&Object.assign(globalConfig,t),globalConfig}
function _getMessage(){const t=this._zod;return t.message??(t.message=JSON.stringify(t.def,jsonStringifyReplacer,2)),t.message}function _setMessage(t){this._zod.message=t}var _messageDesc={get:_getMessage,set:_setMessage,enumerable:!0,configurable:!0},_issuesDesc={value:void 0,enumerable:!1},_installedToString=new WeakSet([Object.prototype,Error.prototype]),initializer=(t,r)=>{t.name="$ZodError",_issuesDesc.value=r,Object.defineProperty(t,"issues",_issuesDesc),_issuesDesc.value=void 0,Object.defineProperty(t,"message",_messageDesc);const o=Object.getPrototypeOf(t);_installedToString.has(o)||(_installedToString.add(o),Object.defineProperty(o,"toString",{configurable:!0,enumerable:!1,get(){const e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))},$ZodError=$constructor("$ZodError",initializer),$ZodRealError=$constructor("$ZodError",initializer,void 0,{Parent:Error});function toDotPath(t){const r=[],o=t.map(e=>typeof e=="object"?e.key:e);for(const e of o)typeof e=="number"?r.push("[".concat(e,"]")):typeof e=="symbol"?r.push("[".concat(JSON.stringify(String(e)),"]")):/[^\w$]/.test(e)?r.push("[".concat(JSON.stringify(e),"]")):(r.length&&r.push("."),r.push(e));return r.join("")}
var _parse=o=>{const a=(n,r,e,s)=>{const c=e?{...e,async:!1}:{async:!1},t=n._zod.run({value:r,issues:[]},c);if(t instanceof Promise)throw new $ZodAsyncError;if(t.issues.length){const u=new(s?.Err??o)(t.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??a),u}return t.value};return a},parse=_parse($ZodRealError),_parseAsync=o=>{const a=async(n,r,e,s)=>{const c=e?{...e,async:!0}:{async:!0};let t=n._zod.run({value:r,issues:[]},c);if(t instanceof Promise&&(t=await t),t.issues.length){const u=new(s?.Err??o)(t.issues.map(i=>finalizeIssue(i,c,config())));throw captureStackTrace(u,s?.callee??a),u}return t.value};return a},parseAsync=_parseAsync($ZodRealError),_safeParse=o=>(a,n,r)=>{const e=r?{...r,async:!1}:{async:!1},s=a._zod.run({value:n,issues:[]},e);if(s instanceof Promise)throw new $ZodAsyncError;return s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParse=_safeParse($ZodRealError);function failure(o,a,n){let r;return{success:!1,get error(){return r||(r=new o(a.map(e=>finalizeIssue(e,n,config()))),a=void 0,n=void 0),r},set error(e){r=e,a=void 0,n=void 0}}}var _safeParseAsync=o=>async(a,n,r)=>{const e=r?{...r,async:!0}:{async:!0};let s=a._zod.run({value:n,issues:[]},e);return s instanceof Promise&&(s=await s),s.issues.length?failure(o,s.issues,e):{success:!0,data:s.value}},safeParseAsync=_safeParseAsync($ZodRealError);
var anyString=/^[\s\S]{0,}$/,number=/^-?\d+(?:\.\d+)?$/,boolean=/^(?:true|false)$/i;
var $ZodCheck=$constructor("$ZodCheck",(e,t)=>{var i;e._zod??(e._zod={}),e._zod.def=t,(i=e._zod).onattach??(i.onattach=[])}),$ZodCheckNumberFormat=$constructor("$ZodCheckNumberFormat",(e,t)=>{$ZodCheck.init(e,t),t.format=t.format||"float64";const i=t.format?.includes("int"),u=i?"int":"number",[n,s]=NUMBER_FORMAT_RANGES[t.format];e._zod.check=r=>{const o=r.value;if(i){if(!Number.isInteger(o)){r.issues.push({expected:u,format:t.format,code:"invalid_type",continue:!1,input:o,inst:e});return}if(!Number.isSafeInteger(o)){o>0?r.issues.push({input:o,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:u,inclusive:!0,continue:!t.abort}):r.issues.push({input:o,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be within the safe integer range.",inst:e,origin:u,inclusive:!0,continue:!t.abort});return}}o<n&&r.issues.push({origin:"number",input:o,code:"too_small",minimum:n,inclusive:!0,inst:e,continue:!t.abort}),o>s&&r.issues.push({origin:"number",input:o,code:"too_big",maximum:s,inclusive:!0,inst:e,continue:!t.abort})}});
var version={major:4,minor:6,patch:7};
var $ZodType=$constructor("$ZodType",(e,s)=>{var n;e??(e={}),e._zod.def=s,e._zod.bag=e._zod.bag||{},e._zod.version=version;const t=e._zod.def.checks,r=e._zod.traits.has("$ZodCheck")?[e,...t??[]]:t?.length?[...t]:[];for(const o of r)for(const a of o._zod.onattach)a(e);if(r.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const o=(c,l,i)=>{if(c.memo)return c;let u=aborted(c),f;for(const d of l){if(d._zod.def.when){if(explicitlyAborted(c)||!d._zod.def.when(c))continue}else if(u)continue;const v=c.issues.length,h=d._zod.check(c);if(h instanceof Promise&&i?.async===!1)throw new $ZodAsyncError;if(f||h instanceof Promise)f=(f??Promise.resolve()).then(async()=>{await h,c.issues.length!==v&&(attachSchema(c.issues,v,e),u||(u=aborted(c,v)))});else{if(c.issues.length===v)continue;attachSchema(c.issues,v,e),u||(u=aborted(c,v))}}return f?f.then(()=>c):c},a=(c,l,i)=>{if(aborted(c))return c.aborted=!0,c;const u=o(l,r,i);if(u instanceof Promise){if(i.async===!1)throw new $ZodAsyncError;return u.then(f=>e._zod.parse(f,i))}return e._zod.parse(u,i)};e._zod.run=(c,l)=>{if(l.skipChecks)return e._zod.parse(c,l);if(l.direction==="backward"){const u=e._zod.parse({value:c.value,issues:[]},{...l,skipChecks:!0});return u instanceof Promise?u.then(f=>a(f,c,l)):a(u,c,l)}const i=e._zod.parse(c,l);if(i instanceof Promise){if(l.async===!1)throw new $ZodAsyncError;return i.then(u=>o(u,r,l))}return o(i,r,l)}}},{get"~standard"(){return hide(this,"~standard",standardProps(this))},set"~standard"(e){own(this,"~standard",e)}}),toStandardResult=(e,s)=>e.issues.length?{issues:e.issues.map(n=>finalizeIssue(n,s,config()))}:{value:e.value};async function validateAsync(e,s){const n={async:!0};return toStandardResult(await e._zod.run({value:s,issues:[]},n),n)}function standardProps(e){return{validate:s=>{const n={async:!1};try{const t=e._zod.run({value:s,issues:[]},n);if(!(t instanceof Promise))return toStandardResult(t,n)}catch{}return validateAsync(e,s)},vendor:"zod",version:1}}var $ZodString=$constructor("$ZodString",(e,s)=>{$ZodType.init(e,s),e._zod.pattern=s.pattern??anyString,e._zod.parse=(n,t)=>{if(s.coerce)try{n.value=String(n.value)}catch{}return typeof n.value=="string"||n.issues.push({expected:"string",code:"invalid_type",input:n.value,inst:e}),n}}),$ZodNumber=$constructor("$ZodNumber",(e,s)=>{$ZodType.init(e,s),e._zod.pattern=number,e._zod.parse=(n,t)=>{if(s.coerce)try{n.value=Number(n.value)}catch{}const r=n.value;if(typeof r=="number"&&!Number.isNaN(r)&&Number.isFinite(r))return n;const o=typeof r=="number"?Number.isNaN(r)?"NaN":Number.isFinite(r)?void 0:String(r):void 0;return n.issues.push({expected:"number",code:"invalid_type",input:r,inst:e,...o?{received:o}:{}}),n}}),$ZodNumberFormat=$constructor("$ZodNumberFormat",(e,s)=>{$ZodCheckNumberFormat.init(e,s),$ZodNumber.init(e,s)}),$ZodBoolean=$constructor("$ZodBoolean",(e,s)=>{$ZodType.init(e,s),e._zod.pattern=boolean,e._zod.parse=(n,t)=>{if(s.coerce)try{n.value=!!n.value}catch{}const r=n.value;return typeof r=="boolean"||n.issues.push({expected:"boolean",code:"invalid_type",input:r,inst:e}),n}}),$ZodUnknown=$constructor("$ZodUnknown",(e,s)=>{$ZodType.init(e,s),e._zod.parse=n=>n}),$ZodNever=$constructor("$ZodNever",(e,s)=>{$ZodType.init(e,s),e._zod.parse=(n,t)=>(n.issues.push({expected:"never",code:"invalid_type",input:n.value,inst:e}),n)});function capSize(e,s){const n=sizeCaps(e._zod.def.checks);if(!n.length)return;const t=Math.min(...n.map(o=>o[0])),r=e._zod.parse;e._zod.parse=(o,a)=>{const c=s(o.value);if(c>t&&!a?.skipChecks&&a?.direction!=="backward"){for(const[l,i]of sizeCaps(e._zod.def.checks))if(c>l&&i._zod.def.when(o)){const u=o.issues.length;return i._zod.check(o),o.issues[u].continue=!1,attachSchema(o.issues,u,e),o}}return r(o,a)}}var arraySize=e=>Array.isArray(e)?e.length:-1;function handleArrayResult(e,s,n){e.issues.length&&s.issues.push(...prefixIssues(n,e.issues)),s.value[n]=e.value}var $ZodArray=$constructor("$ZodArray",(e,s)=>{$ZodType.init(e,s);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!Array.isArray(o))return t.issues.push({expected:"array",code:"invalid_type",input:o,inst:e}),t;t.value=n?n.alloc(e,t,Array(o.length),r):Array(o.length);const a=[],c=r?.abortEarly;for(let l=0;l<o.length;l++){const i=o[l],u=s.element._zod.run({value:i,issues:[]},r);if(u instanceof Promise)a.push(u.then(f=>handleArrayResult(f,t,l)));else if(handleArrayResult(u,t,l),c&&u.issues.length!==0&&aborted(u))break}return a.length?Promise.all(a).then(()=>t):t},capSize(e,arraySize)});function handlePropertyResult(e,s,n,t,r,o){const a=n in t,c=o==="optional";if(!(!a&&c&&r==="optional")){if(e.issues.length){if(r!==void 0&&c&&!a)return;s.issues.push(...prefixIssues(n,e.issues))}if(!a&&r===void 0){e.issues.length||s.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[n]});return}e.value===void 0?(a||r==="defaulted"&&!c)&&(s.value[n]=void 0):s.value[n]=e.value}}var NO_SYMBOL_KEYS=[];function normalizeDef(e){const s=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),t=n.length?n:NO_SYMBOL_KEYS,r=t.length?[...s,...t]:s;for(const a of r)if(!e.shape?.[a]?._zod?.traits?.has("$ZodType"))throw new Error('Invalid element at key "'.concat(String(a),'": expected a Zod schema'));const o=optionalKeys(e.shape);return{...e,allKeys:r,symbolKeys:t,keySet:new Set(s),numKeys:s.length,optionalKeys:new Set(o)}}function handleCatchall(e,s,n,t,r,o,a){const c=[],l=r.keySet,i=r.catchall._zod,u=i.def.type,f=i.optin,d=i.optout;let v=0;for(const h in s){if(a&&n.issues.length!==v){if(aborted(n,v))break;v=n.issues.length}if(l.has(h))continue;if(h==="__proto__"){u==="never"&&c.push(h);continue}if(u==="never"){c.push(h);continue}const p=i.run({value:s[h],issues:[]},t);p instanceof Promise?e.push(p.then(_=>handlePropertyResult(_,n,h,s,f,d))):handlePropertyResult(p,n,h,s,f,d)}return c.length&&n.issues.push({code:"unrecognized_keys",keys:c,input:s,inst:o,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var $ZodObject=$constructor("$ZodObject",(e,s)=>{$ZodType.init(e,s);const n=Object.getOwnPropertyDescriptor(s,"shape"),t=n?.get?n.get.raw:s.shape??{};if(t){const i=()=>{const u={...t};return Object.defineProperty(s,"shape",{value:u}),i.raw=u,u};i.raw=t,Object.defineProperty(s,"shape",{get:i})}const r=cached(()=>normalizeDef(s));defineLazyInternal(e,"propValues",i=>{const u=i.def.shape,f={};for(const d in u){const v=u[d]._zod;if(v.values){Object.prototype.hasOwnProperty.call(f,d)||assignProp(f,d,new Set);for(const h of v.values)f[d].add(h);v.optin!==void 0&&f[d].add(void 0)}}return f});const o=isObject,a=s.catchall;let c;const l=globalConfig.memoizer;l?.attach(e),e._zod.parse=(i,u)=>{c??(c=r.value);const f=i.value;if(!o(f))return i.issues.push({expected:"object",code:"invalid_type",input:f,inst:e}),i;i.value=l?l.alloc(e,i,{},u):{};const d=[],v=c.shape,h=u?.abortEarly;let p=i.issues.length;for(const _ of c.allKeys){if(h&&i.issues.length!==p){if(aborted(i,p))break;p=i.issues.length}if(_==="__proto__")continue;const z=v[_],m=z._zod.optin,b=z._zod.optout,g=z._zod.run({value:f[_],issues:[]},u);g instanceof Promise?d.push(g.then($=>handlePropertyResult($,i,_,f,m,b))):handlePropertyResult(g,i,_,f,m,b)}return a?handleCatchall(d,f,i,u,r.value,e,h===!0):d.length?Promise.all(d).then(()=>i):i}});function handleUnionResults(e,s,n,t){for(const o of e)if(o.issues.length===0)return s.value=o.value,s;const r=e.filter(o=>!aborted(o));return r.length===1?(s.value=r[0].value,r[0]):(s.issues.push({code:"invalid_union",input:s.value,inst:n,errors:e.map(o=>o.issues.map(a=>finalizeIssue(a,t,config())))}),s)}var $ZodUnion=$constructor("$ZodUnion",(e,s)=>{$ZodType.init(e,s),defineLazyInternal(e,"optin",t=>t.def.options.some(r=>r._zod.optin==="defaulted")?"defaulted":t.def.options.some(r=>r._zod.optin!==void 0)?"optional":void 0),defineLazyInternal(e,"optout",t=>t.def.options.some(r=>r._zod.optout==="optional")?"optional":void 0),defineLazyInternal(e,"values",t=>{if(t.def.options.every(r=>r._zod.values))return new Set(t.def.options.flatMap(r=>Array.from(r._zod.values)))}),defineLazyInternal(e,"pattern",t=>{if(t.def.options.every(r=>r._zod.pattern)){const r=t.def.options.map(o=>o._zod.pattern);return new RegExp("^(".concat(r.map(o=>cleanRegex(o.source)).join("|"),")$"))}});const n=s.options.length===1?s.options[0]._zod.run:null;e._zod.parse=(t,r)=>{if(n)return n(t,r);let o=!1;const a=[];for(const c of s.options){const l=c._zod.run({value:t.value,issues:[]},r);if(l instanceof Promise)a.push(l),o=!0;else{if(l.issues.length===0)return l;a.push(l)}}return o?Promise.all(a).then(c=>handleUnionResults(c,t,e,r)):handleUnionResults(a,t,e,r)}}),$ZodRecord=$constructor("$ZodRecord",(e,s)=>{$ZodType.init(e,s);const n=globalConfig.memoizer;n?.attach(e),e._zod.parse=(t,r)=>{const o=t.value;if(!isPlainObject(o))return t.issues.push({expected:"record",code:"invalid_type",input:o,inst:e}),t;const a=[],c=s.keyType._zod.values;if(c&&!s.partial){t.value=n?n.alloc(e,t,{},r):{};const l=new Set;for(const u of c)if(typeof u=="string"||typeof u=="number"||typeof u=="symbol"){if(l.add(typeof u=="number"?u.toString():u),u==="__proto__")continue;const f=s.keyType._zod.run({value:u,issues:[]},r);if(f instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(f.issues.length){t.issues.push({code:"invalid_key",origin:"record",issues:f.issues.map(h=>finalizeIssue(h,r,config())),input:u,path:[u],inst:e});continue}const d=f.value;if(d==="__proto__")continue;const v=s.valueType._zod.run({value:o[u],issues:[]},r);v instanceof Promise?a.push(v.then(h=>{h.issues.length&&t.issues.push(...prefixIssues(u,h.issues)),t.value[d]=h.value})):(v.issues.length&&t.issues.push(...prefixIssues(u,v.issues)),t.value[d]=v.value)}let i;for(const u in o)if(!l.has(u))if(s.mode==="loose"){if(u==="__proto__")continue;t.value[u]=o[u]}else i=i??[],i.push(u);i&&i.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:i,continue:!0})}else{t.value=n?n.alloc(e,t,{},r):{};let l;for(const i of Reflect.ownKeys(o)){if(i==="__proto__"||!Object.prototype.propertyIsEnumerable.call(o,i))continue;let u=s.keyType._zod.run({value:i,issues:[]},r);if(u instanceof Promise)throw new Error("Async schemas not supported in object keys currently");if(typeof i=="string"&&number.test(i)&&u.issues.length){const h=s.keyType._zod.run({value:Number(i),issues:[]},r);if(h instanceof Promise)throw new Error("Async schemas not supported in object keys currently");h.issues.length===0&&(u=h)}if(u.issues.length){s.mode==="loose"?t.value[i]=o[i]:c?(l=l??[],l.push(i)):t.issues.push({code:"invalid_key",origin:"record",issues:u.issues.map(h=>finalizeIssue(h,r,config())),input:i,path:[i],inst:e});continue}const d=u.value;if(d==="__proto__")continue;const v=s.valueType._zod.run({value:o[i],issues:[]},r);v instanceof Promise?a.push(v.then(h=>{h.issues.length&&t.issues.push(...prefixIssues(i,h.issues)),t.value[d]=h.value})):(v.issues.length&&t.issues.push(...prefixIssues(i,v.issues)),t.value[d]=v.value)}l&&l.length>0&&t.issues.push({code:"unrecognized_keys",input:o,inst:e,keys:l,continue:!0})}return a.length?Promise.all(a).then(()=>t):t}}),$ZodEnum=$constructor("$ZodEnum",(e,s)=>{$ZodType.init(e,s);const n=getEnumValues(s.entries),t=new Set(n);e._zod.values=t,defineLazyInternal(e,"pattern",r=>{const o=getEnumValues(r.def.entries).filter(a=>propertyKeyTypes.has(typeof a));return new RegExp(o.length?"^(".concat(o.map(a=>escapeRegex(a.toString())).join("|"),")$"):"^[^\\s\\S]$")}),e._zod.parse=(r,o)=>{const a=r.value;return t.has(a)||r.issues.push({code:"invalid_value",values:n,input:a,inst:e}),r}}),$ZodLiteral=$constructor("$ZodLiteral",(e,s)=>{$ZodType.init(e,s);const n=new Set(s.values);e._zod.values=n,defineLazyInternal(e,"pattern",t=>{const r=t.def.values;return new RegExp(r.length?"^(".concat(r.map(o=>typeof o=="string"?escapeRegex(o):o?escapeRegex(o.toString()):String(o)).join("|"),")$"):"^[^\\s\\S]$")}),e._zod.parse=(t,r)=>{const o=t.value;return n.has(o)||t.issues.push({code:"invalid_value",values:s.values,input:o,inst:e}),t}});function handleOptionalResult(e,s){return e.value=s.issues.length?void 0:s.value,e}var $ZodOptional=$constructor("$ZodOptional",(e,s)=>{$ZodType.init(e,s),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),e._zod.optout="optional",defineLazyInternal(e,"values",n=>{const t=n.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),defineLazyInternal(e,"pattern",n=>{const t=n.def.innerType._zod.pattern;return t?new RegExp("^(".concat(cleanRegex(t.source),")?$")):void 0}),e._zod.parse=(n,t)=>{if(n.value===void 0){if(s.innerType._zod.optin!=="defaulted")return n;const r=s.innerType._zod.run({value:n.value,issues:[]},t);return r instanceof Promise?r.then(o=>handleOptionalResult(n,o)):handleOptionalResult(n,r)}return s.innerType._zod.run(n,t)}}),$ZodNullable=$constructor("$ZodNullable",(e,s)=>{$ZodType.init(e,s),defineLazyInternal(e,"optin",n=>n.def.innerType._zod.optin),defineLazyInternal(e,"optout",n=>n.def.innerType._zod.optout),defineLazyInternal(e,"pattern",n=>{const t=n.def.innerType._zod.pattern;return t?new RegExp("^(".concat(cleanRegex(t.source),"|null)$")):void 0}),defineLazyInternal(e,"values",n=>n.def.innerType._zod.values?new Set([...n.def.innerType._zod.values,null]):void 0),e._zod.parse=(n,t)=>n.value===null?n:s.innerType._zod.run(n,t)}),$ZodDefault=$constructor("$ZodDefault",(e,s)=>{$ZodType.init(e,s),e._zod.optin="defaulted",defineLazyInternal(e,"values",n=>n.def.innerType._zod.values),e._zod.parse=(n,t)=>{if(t.direction==="backward")return s.innerType._zod.run(n,t);if(n.value===void 0)return n.value=s.defaultValue,n;const r=s.innerType._zod.run(n,t);return r instanceof Promise?r.then(o=>handleDefaultResult(o,s)):handleDefaultResult(r,s)}});function handleDefaultResult(e,s){return e.value===void 0&&(e.value=s.defaultValue),e}
var globalThis2={},_a2,$ZodRegistry=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(t,...e){const i=e[0];return this._map.set(t,i),i&&typeof i=="object"&&"id"in i&&this._idmap.set(i.id,t),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(t){const e=this._map.get(t);return e&&typeof e=="object"&&"id"in e&&this._idmap.delete(e.id),this._map.delete(t),this}get(t){const e=t._zod.parent;if(e){const i={...this.get(e)??{}};delete i.id;const a={...i,...this._map.get(t)};return Object.keys(a).length?a:void 0}return this._map.get(t)}has(t){return this._map.has(t)}};function registry(){return new $ZodRegistry}(_a2=globalThis2).__zod_globalRegistry??(_a2.__zod_globalRegistry=registry());var globalRegistry=globalThis2.__zod_globalRegistry;
function snapshotChecks(n){return n.checks&&(n.checks=[...n.checks]),n}function _string(n,e){return new n(snapshotChecks({type:"string",...normalizeParams(e)}))}function _number(n,e){return new n(snapshotChecks({type:"number",checks:[],...normalizeParams(e)}))}function _int(n,e){return new n({type:"number",check:"number_format",abort:!1,format:"safeint",...normalizeParams(e)})}function _boolean(n,e){return new n({type:"boolean",...normalizeParams(e)})}function _unknown(n){return new n({type:"unknown"})}function _never(n,e){return new n({type:"never",...normalizeParams(e)})}function describe3(n){const e=new $ZodCheck({check:"describe"});return e._zod.onattach=[r=>{const t=globalRegistry.get(r)??{};globalRegistry.add(r,{...t,description:n})}],e._zod.check=()=>{},e}
var ZodMiniType=$constructor("ZodMiniType",(n,r)=>{if(!n._zod)throw new Error("Uninitialized schema in ZodMiniType.");$ZodType.init(n,r),n.def=r,n.type=r.type},{get with(){return this.check},set with(n){own(this,"with",n)},parse(n,r){return parse(this,n,r,{callee:this.parse})},parseAsync(n,r){return parseAsync(this,n,r,{callee:this.parseAsync})},safeParse(n,r){return safeParse(this,n,r)},safeParseAsync(n,r){return safeParseAsync(this,n,r)},check(...n){const r=this.def;return this.clone({...r,checks:[...r.checks??[],...n.map(i=>typeof i=="function"?{_zod:{check:i,def:{check:"custom"},onattach:[]}}:i)]},{parent:!0})},clone(n,r){return clone(this,n,r)},brand(){return this},register(n,r){return n.add(this,r),this},apply(n,...r){return r.length===0?n(this):n(this,...r)}}),ZodMiniString=$constructor("ZodMiniString",(n,r)=>{$ZodString.init(n,r),ZodMiniType.init(n,r)});function string2(n){return _string(ZodMiniString,n)}var ZodMiniNumber=$constructor("ZodMiniNumber",(n,r)=>{$ZodNumber.init(n,r),ZodMiniType.init(n,r)});function number2(n){return _number(ZodMiniNumber,n)}var ZodMiniNumberFormat=$constructor("ZodMiniNumberFormat",(n,r)=>{$ZodNumberFormat.init(n,r),ZodMiniNumber.init(n,r)});function int(n){return _int(ZodMiniNumberFormat,n)}var ZodMiniBoolean=$constructor("ZodMiniBoolean",(n,r)=>{$ZodBoolean.init(n,r),ZodMiniType.init(n,r)});function boolean2(n){return _boolean(ZodMiniBoolean,n)}var ZodMiniUnknown=$constructor("ZodMiniUnknown",(n,r)=>{$ZodUnknown.init(n,r),ZodMiniType.init(n,r)});function unknown(){return _unknown(ZodMiniUnknown)}var ZodMiniNever=$constructor("ZodMiniNever",(n,r)=>{$ZodNever.init(n,r),ZodMiniType.init(n,r)});function never(n){return _never(ZodMiniNever,n)}var ZodMiniArray=$constructor("ZodMiniArray",(n,r)=>{$ZodArray.init(n,r),ZodMiniType.init(n,r)});function array(n,r){return new ZodMiniArray({type:"array",element:n,...normalizeParams(r)})}var ZodMiniObject=$constructor("ZodMiniObject",(n,r)=>{$ZodObject.init(n,r),ZodMiniType.init(n,r),installLazyProp(n,"shape",i=>i._zod.def.shape,!1)});function object(n,r){const i={type:"object",shape:n??{},...normalizeParams(r)};return new ZodMiniObject(i)}function strictObject(n,r){return new ZodMiniObject({type:"object",shape:n,catchall:never(),...normalizeParams(r)})}function looseObject(n,r){return new ZodMiniObject({type:"object",shape:n,catchall:unknown(),...normalizeParams(r)})}var ZodMiniUnion=$constructor("ZodMiniUnion",(n,r)=>{$ZodUnion.init(n,r),ZodMiniType.init(n,r)});function union(n,r){return new ZodMiniUnion({type:"union",options:n,...normalizeParams(r)})}var ZodMiniRecord=$constructor("ZodMiniRecord",(n,r)=>{$ZodRecord.init(n,r),ZodMiniType.init(n,r)});function record(n,r,i){return!r||!r._zod?new ZodMiniRecord({type:"record",keyType:string2(),valueType:n,...normalizeParams(r)}):new ZodMiniRecord({type:"record",keyType:n,valueType:r,...normalizeParams(i)})}var ZodMiniEnum=$constructor("ZodMiniEnum",(n,r)=>{$ZodEnum.init(n,r),ZodMiniType.init(n,r),n.options=[...n._zod.values]});function _enum(n,r){const i=Array.isArray(n)?Object.fromEntries(n.map(t=>[t,t])):n;return new ZodMiniEnum({type:"enum",entries:i,...normalizeParams(r)})}var ZodMiniLiteral=$constructor("ZodMiniLiteral",(n,r)=>{$ZodLiteral.init(n,r),ZodMiniType.init(n,r)});function literal(n,r){return new ZodMiniLiteral({type:"literal",values:Array.isArray(n)?n:[n],...normalizeParams(r)})}var ZodMiniOptional=$constructor("ZodMiniOptional",(n,r)=>{$ZodOptional.init(n,r),ZodMiniType.init(n,r)});function optional(n){return new ZodMiniOptional({type:"optional",innerType:n})}var ZodMiniNullable=$constructor("ZodMiniNullable",(n,r)=>{$ZodNullable.init(n,r),ZodMiniType.init(n,r)});function nullable(n){return new ZodMiniNullable({type:"nullable",innerType:n})}function nullish2(n){return optional(nullable(n))}var ZodMiniDefault=$constructor("ZodMiniDefault",(n,r)=>{$ZodDefault.init(n,r),ZodMiniType.init(n,r)});function _default(n,r){return new ZodMiniDefault({type:"default",innerType:n,get defaultValue(){return typeof r=="function"?r():shallowClone(r)}})}var describe4=describe3;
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
constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name)))) {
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
return new Promise((resolve, reject) => {
child.on("error", (error) => reject(cannotStart(error)));
child.on("close", (status) => {
resolve({ status, stdout: Buffer.concat(stdout).toString(encoding), stderr: Buffer.concat(stderr).toString() });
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
const version2 = /\d+\.\d+/.exec((await new _Git(".").attempt(["version"])).stdout)?.[0];
if (version2 !== void 0 && version2.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0) {
const message = "git ".concat(version2, " is too old: mnm-gate needs ").concat(OLDEST_GIT, " or later.");
return (0, import_shared_minimatch_esm_index_min.refusal)(message, "Install a newer git and put it first on PATH.");
}
const said = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortened)(stderr.trim(), 500) || "it was stopped";
return (0, import_shared_minimatch_esm_index_min.refusal)("git ".concat(args[0] ?? "", " failed: ").concat(said), "Mend what git reports, then run again.");
}
};
function cannotStart(error) {
const fix = "Install git ".concat(OLDEST_GIT, " or later and put it on PATH.");
return (0, import_shared_minimatch_esm_index_min.refusal)("git could not be started (".concat(error.message, ")."), fix);
}
function stopAll() {
for (const child of running) child.kill();
}
//! src/system/atomic-write.ts
const fs = require("node:fs");
const path = require("node:path");
function writeAtomically(file, content) {
fs.mkdirSync(path.dirname(file), { recursive: true });
const partial2 = "".concat(file, ".").concat(process.pid, ".tmp");
try {
fs.writeFileSync(partial2, content);
fs.renameSync(partial2, file);
} finally {
fs.rmSync(partial2, { force: true });
}
}
//! src/agents/state-path.ts
const path2 = require("node:path");
function statePath(gitFolder, name) {
return path2.join(gitFolder, "mnm-gate", name);
}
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
return { ...blankReport(), ...known, verdict: "error", findings: [(0, import_shared_minimatch_esm_index_min.asRefusal)(error).toFinding()] };
}
//! src/sources/spec/lanes.ts
var PLANS_FOLDER = ".plans";
var DRAFTS_FOLDER = "".concat(PLANS_FOLDER, "/drafts");
function isUnderPlans(path3) {
return path3.startsWith("".concat(PLANS_FOLDER, "/"));
}
function foldersOf(path3) {
const folders = path3.split("/").slice(0, -1);
return isUnderPlans(path3) ? [PLANS_FOLDER, [PLANS_FOLDER, "*", ...folders.slice(2)].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
const fromLane = (path3) => path3.split("/").slice(2).join("/") || import_node_path5.posix.basename(path3);
return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
const underPlans = changes.filter(({ path: path3 }) => isUnderPlans(path3));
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
const folderOf = (path3 = "") => mnmSource.partOf(path3)?.place.folder;
const named = task !== void 0 && await exists("".concat(TASKS_FOLDER, "/").concat(task)) ? "".concat(TASKS_FOLDER, "/").concat(task) : void 0;
const usual = placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ROOT_FOLDER);
const paths = { ...usual.paths, dod: spec ?? dod ?? usual.paths.dod, plan: plan ?? usual.paths.plan };
const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
return { ...usual, key: paths.dod, paths: isTaken ? { dod: spec, plan } : paths, isSpec: spec !== void 0 };
}
function specSource(place) {
const files = import_shared_model_policy_policy.PARTS.flatMap((part) => {
const path3 = place.paths[part];
return path3 === void 0 ? [] : { part, path: path3, key: (0, import_shared_minimatch_esm_index_min.caseKey)(path3) };
});
return {
folders: files.flatMap(({ path: path3 }) => foldersOf(path3)),
partOf(path3) {
const key = (0, import_shared_minimatch_esm_index_min.caseKey)(path3);
const file = files.find((own2) => own2.key === key || isSameInAnyLane(own2.path, path3));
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
partOf(path3) {
const found = this.#find(path3);
return found && twinOf(path3, found) === void 0 ? found : void 0;
}
/** The contract's file that this path would overwrite on macOS and Windows. */
twinOf(path3) {
const found = this.#find(path3);
return found && twinOf(path3, found);
}
kindOf(path3) {
const part = this.#find(path3)?.part;
if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
if (isUnderPlans(path3)) return "planning";
for (const source of this.#sources) {
const kind = source.kindOf?.(path3);
if (kind) return kind;
}
for (const framework of this.frameworks)
if (framework.isBookkeeping(path3) || framework.documentOf(path3)) return "bookkeeping";
return this.policy.tests.matches(path3) ? "test" : "product";
}
/** The changes of one diff, each with its kind. */
classify(changes) {
const moved = movesBetweenLanes(changes);
return changes.map((change) => {
const { path: path3, oldMode, newMode, oldOid, newOid } = change;
return { path: path3, oldMode, newMode, oldOid, newOid, kind: moved.has(change) ? "trace" : this.kindOf(path3) };
});
}
/** A pattern for all Markdown must not let a DoD be merged unchecked. */
isExempt(path3) {
return this.policy.exempt.paths.matches(path3) && this.#find(path3) === void 0;
}
#find(path3) {
for (const source of this.#sources) {
const found = source.partOf(path3);
if (found) return found;
}
return void 0;
}
};
function twinOf(path3, { place, part }) {
const own2 = place.paths[part] ?? path3;
return own2 !== path3 && own2.normalize() !== path3.normalize() && (0, import_shared_minimatch_esm_index_min.caseKey)(own2) === (0, import_shared_minimatch_esm_index_min.caseKey)(path3) ? own2 : void 0;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
$ZodError,
AFTER_COMMAND,
BY_REVIEW,
EXIT,
FINDING_KINDS,
Git,
HOW_TO_START,
LOG_NAME,
Layout,
NO_TASK,
PART_NAMES,
ROOT_FOLDER,
RULES,
SEVERITIES,
TASKS_FOLDER,
TO_MEND,
USUAL_DOD,
USUAL_PLACES,
WriteScope,
_default,
_enum,
acceptLine,
array,
blankReport,
boolean,
boundsOf,
cannotStart,
contractMissing,
dependenciesIn,
describe,
errorReport,
findingsOf,
int,
isGrant,
isLockfile,
isManifest,
judgeWrite,
levelOf,
literal,
looseObject,
mnmSource,
nullable,
nullish,
number,
object,
optional,
owedTests,
placeIn,
quoteInertLine,
quoteTests,
record,
relocatedPlace,
roleOf,
roleViolation,
statePath,
strictObject,
string,
toDotPath,
union,
unknown,
writeAtomically
});
