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
catalogueOf: () => catalogueOf,
deliveredBy: () => deliveredBy,
findProseContracts: () => findProseContracts
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
var import_node_path = require("node:path");
var import_node_path2 = require("node:path");
//! src/sources/frameworks/read.ts
var readTask = () => {
throw new Error("The readers are not merged yet.");
};
//! src/tasks/prose/catalogue.ts
var Catalogue = class _Catalogue {
/** `files` are all that the base has or the change adds. */
constructor(change, files) {
this.change = change;
this.files = files;
const { net, writtenEarly } = change;
const file = (path, into) => {
for (const framework of change.layout.frameworks) {
const place = framework.documentOf(path);
if (!place) continue;
const blank = () => ({
framework,
id: place.task,
onBase: [],
merged: [],
early: [],
isTouched: false
});
into((0, import_shared_model_collections.remember)(this.#byKey, "".concat(framework.name, " ").concat(place.task), blank), { ...place, path });
}
};
for (const path of files) {
file(path, (task, placed) => {
const write = net.get(path);
if (write?.oldMode !== import_shared_minimatch_esm_index_min.MODE.absent) task.onBase.push(placed);
if (write?.newMode !== import_shared_minimatch_esm_index_min.MODE.absent) task.merged.push(placed);
task.isTouched ||= write !== void 0;
});
}
for (const path of writtenEarly) file(path, (task, placed) => task.early.push(placed));
this.tasks = [...this.#byKey.values()].filter((task) => {
task.merged = current(task.merged);
task.onBase = current(task.onBase);
if (isArchived(task.onBase) && task.merged.length > 0 && !isArchived(task.merged)) task.onBase = [];
return [...task.onBase, ...task.merged].some(({ isRecord }) => !isRecord);
});
}
change;
files;
tasks;
notes = /* @__PURE__ */ new Set();
#byKey = /* @__PURE__ */ new Map();
#readings = /* @__PURE__ */ new Map();
static async of(change) {
const added = [...change.net.values()].flatMap(({ path, oldMode }) => oldMode === import_shared_minimatch_esm_index_min.MODE.absent ? path : []);
return new _Catalogue(change, [...await change.repo.listFiles(change.span.base, ""), ...added]);
}
taskOf(path) {
const keys = this.change.layout.frameworks.map((one) => "".concat(one.name, " ").concat(one.documentOf(path)?.task ?? ""));
return keys.map((key) => this.#byKey.get(key)).find((task) => task && this.tasks.includes(task));
}
/** Reads all in one fetch. A document that cannot be read is left out, with a note. */
async read(wanted) {
const { repo } = this.change;
const stored = await Promise.all(
wanted.map(async ({ commit, documents }) => {
const entries = await Promise.all(documents.map(({ path }) => repo.entryAt(commit, path)));
return documents.flatMap((placed, index) => {
const entry = entries[index];
if (entry && !(0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode))
this.notes.add("".concat(placed.path, " is no regular file, so it grants nothing."));
return entry && (0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode) ? { ...placed, oid: entry.oid } : [];
});
})
);
await repo.prefetch(stored.flat().map(({ oid }) => oid));
const load = async ({ name, path, oid }) => {
if (await repo.blobSize(oid) <= (0, import_shared_model_limits.limitOf)("proseBytes"))
return { name, path, text: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await repo.readBlob(oid)) };
this.notes.add("".concat(path, " is over the limit for a plan's document, so it grants nothing."));
return [];
};
return Promise.all(
wanted.map(async ({ task }, index) => {
const own = stored[index] ?? [];
const key = JSON.stringify([task.framework.name, own.map(({ path, oid }) => [path, oid])]);
const documents = this.#readings.has(key) ? [] : (await Promise.all(own.map(load))).flat();
return (0, import_shared_model_collections.remember)(this.#readings, key, () => readTask(task.framework.name, documents, this.files));
})
);
}
readOnBase(tasks) {
return this.read(tasks.map((task) => ({ task, commit: this.change.span.base, documents: task.onBase })));
}
};
function isArchived(documents) {
return documents.length > 0 && documents.every((document) => document.isArchived);
}
function current(documents) {
const inUse = isArchived(documents) ? documents : documents.filter((document) => !document.isArchived);
return [...new Map(inUse.toSorted((a, b) => a.path < b.path ? -1 : 1).map((one) => [one.name, one])).values()];
}
//! src/tasks/prose/choose.ts
var MOST_TASKS = 50;
var RECENT = { tasks: 12, landings: 200 };
async function chooseProse(catalogue, stance, upcoming, planOnly) {
const { request, context, commits, net } = catalogue.change;
const given = request.task === void 0 ? (0, import_shared_tasks_timeline.declaredNames)(catalogue.change) : [request.task];
const unknown = given.find((name) => named(catalogue, [name]).length === 0);
if (unknown !== void 0) {
const hint = (0, import_shared_tasks_timeline.didYouMean)(
unknown,
catalogue.tasks.map(({ id }) => id)
);
return {
tasks: [],
absence: {
message: 'No plan is named "'.concat(unknown, '".'),
fix: "".concat(hint, "mnm-gate tasks lists them."),
isMisnamed: true
}
};
}
if (given.length > 0) return { tasks: named(catalogue, given).slice(-MOST_TASKS) };
const touched = catalogue.tasks.filter(({ isTouched }) => isTouched);
if (planOnly) return { tasks: touched.slice(-MOST_TASKS) };
const subjects = (0, import_shared_model_collections.unique)(commits.map(({ subject }) => subject));
const bySubject = catalogue.tasks.filter(
(task) => !task.isTouched && subjects.some((subject) => isNamedIn(subject, task))
);
const byBranch = touched.length > 0 ? [] : named(catalogue, (0, import_shared_tasks_timeline.nameInBranch)(context.branch ?? request.branch));
const open = (await unfinished(catalogue, (0, import_shared_model_collections.unique)([...byBranch, ...bySubject]).slice(-MOST_TASKS))).map(
({ task }) => task
);
const over = touched.length + open.length === 0 && stance.keepsFinishedTask ? [...byBranch, ...bySubject] : [];
const chosen = (0, import_shared_model_collections.unique)([...withoutArchiving(touched), ...open, ...over]).slice(-MOST_TASKS);
if (chosen.length > 0) {
const next = upcoming.length > 0 ? await recentTasks(catalogue) : [];
const started = next.filter(({ task, reading }) => !chosen.includes(task) && coverage(reading, upcoming) > 0);
const isOver = started.length > 0 && await areDone(catalogue, chosen);
return { tasks: [...chosen, ...isOver ? started.map(({ task }) => task) : []] };
}
const work = [...[...net.values()].flatMap(({ path, kind }) => (0, import_shared_minimatch_esm_index_min.isProduct)(kind) ? path : []), ...upcoming];
const recent = (await recentTasks(catalogue)).filter((one) => stance.keepsFinishedTask || !looksDone(catalogue, one));
const scored = recent.map(({ task, reading }) => ({ task, score: coverage(reading, work) }));
const [best] = scored.toSorted((a, b) => b.score - a.score);
if (best && (best.score > 0 || stance.expectsWork && recent.length === 1))
return { tasks: [best.task], isGuess: true };
const tools = (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(catalogue.change.layout.frameworks.map(({ name }) => name));
const message = "No plan of ".concat(tools, " covers this change: it touches and names none, and no recent one names any of its files.");
const fix = 'Commit the plan with the work, or name it with a line "Mnm-Task: <task>" in a commit or the pull request\'s description.';
return { tasks: [], absence: { message, fix, isForOtherTool: true } };
}
function named({ tasks }, names) {
const isFolderOrFile = (path, name) => "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(path), "/").startsWith("".concat(name.replace(/\/$/, ""), "/"));
return (0, import_shared_model_collections.unique)(
names.map(import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey).flatMap((name) => {
const exact = tasks.filter(({ id }) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(id) === name);
if (exact.length > 0) return exact;
return tasks.filter(
({ id, framework, merged }) => framework.aliasesOf?.(id).some((alias) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(alias) === name) === true || name.includes("/") && merged.some(({ path }) => isFolderOrFile(path, name))
);
})
);
}
function isNamedIn(subject, { id, framework }) {
const isSpelt = subject.includes(id) && (/[-_]/.test(id) ? subject.split(/[^\w./-]+/).includes(id) : subject.includes("(".concat(id, ")")));
return isSpelt || (framework.isNamedIn?.(subject, id) ?? false);
}
function withoutArchiving(touched) {
const staying = touched.filter(({ merged }) => merged.length > 0 && !isArchived(merged));
return touched.length > MOST_TASKS && staying.length > 0 ? staying : touched;
}
async function unfinished(catalogue, tasks) {
const live = tasks.filter(({ onBase }) => !isArchived(onBase));
const readings = await catalogue.readOnBase(live);
return live.flatMap((task, index) => readings[index]?.isDone === false ? { task, reading: readings[index] } : []);
}
async function areDone(catalogue, tasks) {
const commit = catalogue.change.span.result;
const readings = await catalogue.read(tasks.map((task) => ({ task, commit, documents: task.merged })));
return readings.every(({ isDone }) => isDone);
}
function looksDone({ files, change }, { reading: { steps } }) {
const creates = steps.flatMap((step) => step.creates);
const isThere = (path) => !change.net.has(path) && files.includes(path);
return creates.length > 0 && !steps.some(({ isTicked }) => isTicked) && creates.every(({ text }) => isThere(text));
}
async function recentTasks(catalogue) {
const { repo, span, layout } = catalogue.change;
if (catalogue.tasks.length <= RECENT.tasks / 4) return unfinished(catalogue, catalogue.tasks.toReversed());
const selection = [
"--first-parent",
"--diff-merges=first-parent",
"--sparse",
"--max-count=".concat(RECENT.landings),
span.base
];
const roots = layout.frameworks.flatMap((framework) => framework.roots);
const landings = await (0, import_shared_tasks_timeline.readDeepEnough)(
repo,
() => (0, import_shared_tasks_timeline.readLog)(repo, selection, { paths: roots }),
(found) => found.length < RECENT.landings
);
const recent = /* @__PURE__ */ new Set();
for (const { path } of landings.flatMap(({ writes }) => writes.toReversed())) {
const task = recent.size < RECENT.tasks ? catalogue.taskOf(path) : void 0;
if (task && !isArchived(task.onBase)) recent.add(task);
}
return unfinished(catalogue, [...recent]);
}
function coverage({ granted }, paths) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher(granted);
return paths.filter((path) => matcher.matches(path)).length;
}
//! src/tasks/prose/contract.ts
function contractOf(catalogue, all, pick, generated = []) {
const idIn = ({ task }, id) => all.length > 1 ? "".concat(task.id, "/").concat(id) : id;
const readings = all.map(pick);
const criteria = all.flatMap(
(one) => pick(one).criteria.map((criterion) => ({ ...criterion, id: idIn(one, criterion.id) }))
);
const known = new Set(criteria.map(({ id }) => id));
const steps = all.flatMap(
(one) => pick(one).steps.flatMap(({ cites, files }) => cites.map((id) => ({ id: idIn(one, id), files })))
);
const mappings = [...(0, import_shared_model_collections.groupBy)(steps, ({ id }) => id)].flatMap(
([id, citing]) => known.has(id) ? { id, files: distinct(citing.flatMap(({ files }) => files)) } : []
);
const allowlist = distinct(readings.flatMap(({ granted }) => granted));
const [first] = all.flatMap(({ task }) => [...task.merged, ...task.onBase].filter(({ isRecord }) => !isRecord));
const planPath = readings.flatMap((reading) => reading.steps)[0]?.path ?? allowlist[0]?.path ?? first?.path ?? "";
const ticked = all.flatMap(
(one) => tickedBy(catalogue, one).map((step) => ({ ...step, cites: step.cites.map((id) => idIn(one, id)) }))
);
return {
task: all.map(({ task }) => task.id).join(" + "),
folder: import_node_path.posix.dirname(planPath),
dod: {
path: criteria[0]?.path ?? planPath,
criteria,
scope: [],
deny: distinct(readings.flatMap(({ forbidden }) => forbidden)),
generated,
inertLines: readings.flatMap(({ unread }) => unread)
},
// Of what was read and not of the bytes, which every tick changes.
dodHashes: [
(0, import_shared_tasks_timeline.sha256)(JSON.stringify([criteria.map(({ id, text }) => [id, text]), allowlist.map(({ text }) => text)]))
],
plan: {
path: planPath,
allowlist,
mappings,
filesToTouch: [],
verifyOnly: [],
filesToDelete: readings.flatMap(({ removed }) => removed)
},
planPath,
needsPlan: false,
anchors: [],
anchorsPath: "",
anchoredTests: [],
manifest: [],
logPath: "",
prose: {
source: [...new Set(all.map(({ task }) => task.framework.name))].join(" + "),
isClosedList: readings.every(({ isClosedList }) => isClosedList),
ticked
}
};
}
function distinct(patterns) {
return [...(0, import_shared_model_collections.groupBy)(patterns, ({ text }) => text).values()].flatMap(([first]) => first ?? []);
}
function tickedBy({ files, change }, { onBase, merged }) {
const before = new Set(onBase.steps.flatMap(({ id, isTicked }) => isTicked ? id : []));
const ticked = merged.steps.filter(({ id, isTicked }) => isTicked && !before.has(id));
const hasCreates = ticked.some(({ creates }) => creates.length > 0);
const tree = hasCreates ? files.filter((path) => change.net.get(path)?.newMode !== import_shared_minimatch_esm_index_min.MODE.absent) : [];
const names = new Set(tree.map((path) => (0, import_shared_minimatch_esm_index_min.caseKey)(import_node_path.posix.basename(path))));
const isMissing = (pattern) => {
if (pattern.alternatives.every(({ path }) => names.has((0, import_shared_minimatch_esm_index_min.caseKey)(import_node_path.posix.basename(path))))) return false;
const matcher = new import_shared_minimatch_esm_index_min.Matcher([pattern]);
return !tree.some((path) => matcher.matches(path));
};
return ticked.map((step) => ({ ...step, missing: step.creates.filter(isMissing) }));
}
//! src/tasks/prose/generated.ts
var MOST_FILES = 100;
var MARKED = /^\s*(?:"([^"]+)"|([^\s#!]\S*))\s(?:.*\s)?([-!]?)linguist-generated(=\S*)?(?:\s|$)/;
async function generatedOnBase({ files, change: { repo, span, net } }) {
const paths = files.filter(
(path) => import_node_path2.posix.basename(path) === ".gitattributes" && net.get(path)?.oldMode !== import_shared_minimatch_esm_index_min.MODE.absent
);
const entries = await Promise.all(paths.slice(0, MOST_FILES).map((path) => repo.entryAt(span.base, path)));
const stored = entries.flatMap(
(entry, index) => entry && (0, import_shared_minimatch_esm_index_min.isRegularFile)(entry.mode) ? { ...entry, path: paths[index] ?? "" } : []
);
await repo.prefetch(stored.map(({ oid }) => oid));
const lists = await Promise.all(
stored.map(
async ({ oid, path }) => await repo.blobSize(oid) > (0, import_shared_model_limits.limitOf)("policyBytes") ? [] : read((0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(await repo.readBlob(oid)), path)
)
);
return lists.flat();
}
function read(text, path) {
return text.split(/\r?\n/).flatMap((row, index) => {
const [, quoted, bare, unset, value] = MARKED.exec(row.slice(0, 2e3)) ?? [];
const written = quoted ?? bare;
if (written === void 0) return [];
const glob = import_node_path2.posix.join(import_node_path2.posix.dirname(path), written.includes("/") ? written : "**/".concat(written));
const sign = unset !== "" || value === "=false" ? "!" : "";
return (0, import_shared_model_refusal.unlessRefused)(() => (0, import_shared_minimatch_esm_index_min.parsePattern)(sign + glob, { path, line: index + 1 })) ?? [];
});
}
//! src/tasks/prose/in-force.ts
async function readVersions(catalogue, tasks) {
const { span, beforeWork, context, net } = catalogue.change;
const [start = span.base] = beforeWork.length === 0 ? [span.result] : beforeWork;
const readings = await catalogue.read(
tasks.flatMap((task) => {
const early = beforeWork.length === 0 ? task.merged : current([...task.onBase, ...task.early]);
return [
{ task, commit: span.base, documents: task.onBase },
{ task, commit: start, documents: task.early.length > 0 ? early : [] },
// A change may delete the plan that it finishes.
task.merged.length > 0 ? { task, commit: span.result, documents: task.merged } : { task, commit: span.base, documents: task.onBase }
];
})
);
return tasks.map((task, index) => {
const [onBase, early, merged] = readings.slice(index * 3, index * 3 + 3);
const plans = (documents) => documents.filter(({ isRecord }) => !isRecord).length;
const stands = ({ granted }, documents) => documents > 0 && (granted.length > 0 || merged.granted.length === 0);
const isUntouched = task.merged.every(({ path, isRecord }) => isRecord === true || !net.has(path));
const isFinished = isArchived(task.onBase) || onBase.isDone;
const common = { task, onBase, merged, isFinished };
if (isUntouched || stands(onBase, plans(task.onBase)))
return { ...common, frozen: onBase, trust: context.baseGuarded === false || isFinished ? "sequenced" : "base" };
if (stands(early, plans(task.early))) return { ...common, frozen: early, trust: "sequenced" };
return { ...common, frozen: merged, trust: "declared" };
});
}
async function approvalsOfProse({ change }, tasks) {
const { repo, span, policy, context } = change;
const paths = tasks.flatMap(({ merged }) => merged.flatMap(({ path, isRecord }) => isRecord ? [] : path));
const objectionToCommit = async (revision) => {
const commit = await repo.findCommit(revision);
if (commit === void 0) return "the approved commit ".concat(revision, " is not in the repository");
for (const path of paths) {
const [seen, now] = await Promise.all([commit, span.result].map((one) => repo.entryAt(one, path)));
if (!(0, import_shared_minimatch_esm_index_min.isSameVersion)(seen, now)) return "".concat(path, " has changed since the approved commit ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit));
}
return void 0;
};
const approvedBy = [];
const notes = [];
for (const { login, commit } of context.approvals ?? []) {
const objection = (0, import_shared_tasks_timeline.objectionTo)(login, policy, context) ?? await objectionToCommit(commit);
if (objection === void 0) approvedBy.push(login);
else notes.push("The approval by ".concat(login, " does not count: ").concat(objection, "."));
}
return { approvedBy: (0, import_shared_model_collections.unique)(approvedBy), notes };
}
function followsAdditions({ change }, { follows }) {
const isCommitted = () => !(0, import_shared_tasks_timeline.uncommittedWrites)(change).some(({ path }) => change.layout.frameworks.some((one) => one.documentOf(path)));
return follows === "all" || follows === "committed" && isCommitted();
}
//! src/tasks/prose/resolve.ts
var catalogues = /* @__PURE__ */ new WeakMap();
function catalogueOf(change) {
return (0, import_shared_model_collections.remember)(catalogues, change, () => Catalogue.of(change));
}
async function findProseContracts(change, stance, upcoming) {
const catalogue = await catalogueOf(change);
const planOnly = !stance.expectsWork && ![...change.net.values()].some(({ kind }) => (0, import_shared_minimatch_esm_index_min.isProduct)(kind));
const { tasks, isGuess = false, absence } = await chooseProse(catalogue, stance, upcoming, planOnly);
if (tasks.length === 0)
return { planOnly: planOnly && !absence, inForce: [], amendments: [], notes: [], absence, isGuess };
const [all, generated, { approvedBy, notes }] = await Promise.all([
readVersions(catalogue, tasks),
generatedOnBase(catalogue),
approvalsOfProse(catalogue, tasks)
]);
const isApproved = approvedBy.length > 0;
const amendments = all.flatMap((one) => wideningsOf(one, isApproved ? "approved" : "tolerated"));
const usesHead = planOnly || isApproved || followsAdditions(catalogue, stance);
const contract = contractOf(catalogue, all, ({ merged, frozen }) => usesHead ? merged : frozen, generated);
const frozenTrust = all.reduce((lowest, { trust }) => (0, import_shared_tasks_timeline.lowerTrust)(lowest, trust), "base");
const inForce = {
contract,
proposed: usesHead || amendments.length === 0 ? void 0 : contractOf(catalogue, all, ({ merged }) => merged, generated),
trust: isApproved && (frozenTrust !== "base" || amendments.length > 0) ? "approved" : frozenTrust,
frozenTrust,
approvedBy,
delivered: all.flatMap((one) => deliveredBy(one).map((id) => all.length > 1 ? "".concat(one.task.id, "/").concat(id) : id)),
finished: !planOnly && all.every(({ isFinished }) => isFinished),
spent: false,
// Nobody reads such a plan as a grant of protected files when they merge it.
lapsed: !isApproved,
outgrown: []
};
const unread = contract.dod.inertLines.length;
const own = [
isGuess && "Nothing names a task, so this is a guess: ".concat(contract.task, ' is the recent plan that best covers the change. Name it with "Mnm-Task: <task>".'),
contract.plan?.allowlist.length === 0 && !planOnly && "The plan of ".concat(contract.task, " names no file, so its scope was not checked."),
unread > 0 && "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(unread, "line"), " of the plan could not be read, and granted nothing. mnm-gate show lists them.")
].filter((note) => typeof note === "string");
return { planOnly, inForce: [inForce], amendments, notes: [...own, ...notes, ...catalogue.notes], isGuess };
}
function wideningsOf({ frozen, merged }, status) {
const missingFrom = (these, those) => {
const known = new Set((0, import_shared_tasks_timeline.textsOf)(these));
return those.filter(({ text }) => !known.has(text));
};
const added = missingFrom(frozen.granted, merged.granted);
const lifted = missingFrom(merged.forbidden, frozen.forbidden);
return [...(0, import_shared_model_collections.groupBy)([...added, ...lifted], ({ path = "" }) => path)].map(([path, changed]) => ({
path,
kind: "edited",
status,
added: (0, import_shared_tasks_timeline.textsOf)(changed.filter((one) => added.includes(one))),
removed: (0, import_shared_tasks_timeline.textsOf)(changed.filter((one) => lifted.includes(one))).map((text) => "".concat(text, " (deny list)"))
}));
}
function deliveredBy({ onBase: { steps } }) {
const open = new Set(steps.flatMap(({ isTicked, cites }) => isTicked ? [] : cites));
return [...new Set(steps.flatMap(({ cites }) => cites))].filter((id) => !open.has(id));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
catalogueOf,
deliveredBy,
findProseContracts
});
