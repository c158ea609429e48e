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
Fields: () => Fields,
HistoryNeeded: () => HistoryNeeded,
NOW: () => NOW,
ONCE_MERGED: () => ONCE_MERGED,
Snapshots: () => Snapshots,
Timeline: () => Timeline,
addressesOf: () => addressesOf,
blobsOf: () => blobsOf,
buildChange: () => buildChange,
checkoutHashes: () => checkoutHashes,
declared: () => declared,
declaredNames: () => declaredNames,
describeCommits: () => describeCommits,
diffPairs: () => diffPairs,
diffTrees: () => diffTrees,
filesIn: () => filesIn,
filesOf: () => filesOf,
hashMatches: () => hashMatches,
leavesAs: () => leavesAs,
nameInBranch: () => nameInBranch,
parseTree: () => parseTree,
reachBetween: () => reachBetween,
readDeepEnough: () => readDeepEnough,
readLog: () => readLog,
sha256: () => sha256,
trailerValues: () => trailerValues,
uncommittedWrites: () => uncommittedWrites
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_model_policy_policy = require("./shared-model-policy-policy.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_node_path = require("node:path");
var import_node_crypto = require("node:crypto");
//! src/model/declarations.ts
function trailerValues(trailers, key) {
const prefix = "".concat(key.toLowerCase(), ":");
return trailers.split("\n").filter((line) => line.toLowerCase().startsWith(prefix)).map((line) => line.slice(prefix.length).trim());
}
function declared(key, commits, body) {
const blocks = commits.map(({ trailers }) => trailers);
if (body && /mnm-/i.test(body)) blocks.push(visibleLines(body));
return (0, import_shared_model_collections.unique)(blocks.flatMap((block) => trailerValues(block, key)).filter(Boolean));
}
function visibleLines(body) {
let fenced = false;
return body.replace(/<!--[^]*?(?:-->|$)/g, "").split(/\r\n?|\n/).filter((line) => {
if (/^\s*(```|~~~)/.test(line)) fenced = !fenced;
return !fenced;
}).map((line) => line.replace(/\*\*|`/g, "").replace(/^\s*(?:[-*+]\s+)?/, "")).join("\n");
}
var MERGE_SUBJECTS = [
/^Merge pull request #\d+ from [^/]+\/(\S+)/,
/^Merge (?:remote-tracking )?branch '([^']+)'/,
/^Merge pull request '.*' \(#\d+\) from (\S+) into /,
/^Merged in (\S+) \(pull request #/
];
function mergedBranch(subject) {
return MERGE_SUBJECTS.map((form) => form.exec(subject)?.[1]).find(Boolean);
}
var CO_AUTHOR = /^[ \t]*Co-authored-by[ \t]*:[^<\n]*<([^>\n]*)>/gim;
function addressesOf({ authorAddress, message }) {
const coAuthors = [...message.matchAll(CO_AUTHOR)].map(([, address = ""]) => address);
return [authorAddress, ...coAuthors].map((address) => address.trim().toLowerCase());
}
//! src/evidence/change.ts
function buildChange(request, span, layout) {
const commits = [];
const beforeWork = [];
const writtenEarly = /* @__PURE__ */ new Set();
const withWork = /* @__PURE__ */ new Set();
for (const { oid, parents, subject, trailers, writes: changes, takenFromBase } of span.commits) {
const writes = layout.classify(changes);
commits.push({ oid: oid === request.workTree ? void 0 : oid, subject, trailers, writes, takenFromBase });
const followsWork = parents.some((parent) => withWork.has(parent));
if (followsWork || writes.some(({ kind }) => kind === "product")) {
withWork.add(oid);
if (!followsWork) beforeWork.push(parents[0]);
} else {
for (const { path } of writes) writtenEarly.add(path);
}
}
const net = /* @__PURE__ */ new Map();
const classified = span.net === span.commits[0]?.writes ? commits[0]?.writes : void 0;
for (const write of classified ?? layout.classify(span.net)) net.set(write.path, write);
const context = withRequesters(request.context ?? {}, span);
return { request, context, policy: layout.policy, layout, span, net, commits, beforeWork, writtenEarly };
}
function withRequesters(context, { commits }) {
if (!/^copilot(-swe-agent\[bot\])?$/i.test(context.author ?? "")) return context;
const own = commits.filter(({ authorAddress }) => /\+copilot@users\.noreply\./i.test(authorAddress));
const logins = own.flatMap(addressesOf).flatMap((address) => /^(?:\d+\+)?(.+)@users\.noreply\./.exec(address)?.[1] ?? []);
return { ...context, coAuthors: [...context.coAuthors ?? [], ...logins] };
}
function uncommittedWrites({ commits }) {
return commits.flatMap(({ oid, writes }) => oid === void 0 ? writes : []);
}
//! src/git/changes.ts
const os = require("node:os");
//! src/git/raw-output.ts
var RAW_OPTIONS = ["--raw", "-r", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
var LOG_FORMAT = "--format=%H %P%x00%ct%x00%at%x00%an%x00%ae%x00%s%x00%b%x00%B";
var CHANGE_HEADER = /:\d{6} \d{6} [0-9a-f]+ [0-9a-f]+ [A-Z]\0/y;
var COMMIT_HEADER = /^[0-9a-f]{40,64} [0-9a-f ]*$/;
var FENCED = /^(```|~~~)`*[^`\n]*\n[^]*?^\1/gm;
var TRAILER = /^(Mnm-[\w-]+)[ \t]*:(.*(?:\n[ \t]+\S.*)*)/gim;
function trailersIn(message) {
if (!/mnm-/i.test(message)) return "";
const text = message.replaceAll("\r\n", "\n").replace(FENCED, "$1");
const lines = [...text.matchAll(TRAILER)].map(([, key = "", value = ""]) => {
const unfolded = value.split("\n").map((part) => part.trim());
return "".concat(key, ": ").concat(unfolded.join(" ").trim(), "\n");
});
return lines.join("");
}
var Fields = class {
constructor(text) {
this.text = text;
}
text;
#offset = 0;
get done() {
return this.#offset >= this.text.length;
}
next(shape, terminator = "\0") {
const end = this.text.indexOf(terminator, this.#offset);
const field = this.text.slice(this.#offset, end);
if (end < 0 || shape?.test(field) === false) throw unreadable("a list of changes");
this.#offset = end + 1;
return field;
}
changes() {
const { text } = this;
if (text.startsWith("\n:", this.#offset)) this.#offset++;
const changes = [];
while (text[this.#offset] === ":") {
const start = CHANGE_HEADER.lastIndex = this.#offset;
if (!CHANGE_HEADER.test(text)) throw unreadable("a list of changes");
const end = this.#offset = CHANGE_HEADER.lastIndex;
const split = text.indexOf(" ", start + 15);
const count = changes.push({
path: this.next(),
oldMode: modeAt(text, start + 1),
newMode: modeAt(text, start + 8),
oldOid: text.slice(start + 15, split),
newOid: text.slice(split + 1, end - 3)
});
(0, import_shared_minimatch_esm_index_min.enforceLimit)("changedFiles", count);
}
return changes;
}
};
function modeAt(text, start) {
return text.startsWith(import_shared_minimatch_esm_index_min.MODE.file, start) ? import_shared_minimatch_esm_index_min.MODE.file : text.slice(start, start + import_shared_minimatch_esm_index_min.MODE.file.length);
}
function parseDiff(output) {
const fields = new Fields(output);
const changes = fields.changes();
if (!fields.done) throw unreadable("a list of changes");
return changes;
}
function parseLog(output) {
const fields = new Fields(output);
const commits = [];
while (!fields.done) {
const parents = fields.next(COMMIT_HEADER).trimEnd().split(" ");
const commit = {
oid: parents.shift() ?? "",
parents,
committedAt: Number(fields.next()),
authoredAt: Number(fields.next()),
author: fields.next(),
authorAddress: fields.next(),
subject: fields.next(),
body: fields.next(),
message: fields.next(),
trailers: "",
writes: fields.changes()
};
commit.trailers = trailersIn(commit.message);
commits.push(commit);
}
return commits;
}
function parseTree(content, oidBytes) {
const entries = /* @__PURE__ */ new Map();
for (let start = 0; start < content.length; ) {
const space = content.indexOf(32, start);
const nul = content.indexOf(0, start);
const end = nul + 1 + oidBytes;
if (space < 0 || nul < space || end > content.length) throw unreadable("a tree");
const mode = content.toString("latin1", start, space).padStart(6, "0");
entries.set(content.toString("utf8", space + 1, nul), { mode, oid: content.toString("hex", nul + 1, end) });
start = end;
}
return entries;
}
function unreadable(what) {
return (0, import_shared_minimatch_esm_index_min.refusal)("git gave ".concat(what, " that could not be read."), "Check the repository with git fsck, or clone it again.");
}
//! src/git/changes.ts
var LOG_OPTIONS = [
...[LOG_FORMAT, "--root", "--encoding=UTF-8", "-O".concat(process.platform === "win32" ? "/dev/null" : os.devNull)],
...["--no-color", "--no-ext-diff", "--no-textconv", "--no-relative", "--no-notes", "--no-show-signature"],
...["--no-decorate", "--no-mailmap"]
];
var PAIR_HEADER = /^[0-9a-f]+ [0-9a-f]+$/;
async function diffTrees(repo, from, to) {
return parseDiff(await repo.git.output(["diff-tree", ...RAW_OPTIONS, from, to, "--"]));
}
async function diffPairs(repo, pairs) {
if (pairs.length === 0) return [];
const trees = await Promise.all(pairs.map((pair) => Promise.all(pair.map((side) => repo.treeOf(side)))));
const input = trees.map((pair) => "".concat(pair.join(" "), "\n")).join("");
const fields = new Fields(await repo.git.output(["diff-tree", ...RAW_OPTIONS, "--stdin"], { input }));
return pairs.map(() => {
fields.next(PAIR_HEADER, "\n");
return fields.changes();
});
}
async function readLog(repo, selection, { paths = [], ...options } = {}) {
return parseLog(
await repo.git.output(["log", ...RAW_OPTIONS, ...LOG_OPTIONS, ...selection, "--", ...paths], options)
);
}
async function describeCommits(repo, selection) {
return parseLog(await repo.git.output(["log", "-z", ...LOG_OPTIONS, ...selection, "--"]));
}
async function leavesAs(repo, commits, { path, newMode, newOid }) {
const files = await Promise.all(commits.map((commit) => repo.fileAt(commit, path)));
return files.some((file) => file ? file.oid === newOid && file.mode === newMode : newMode === import_shared_minimatch_esm_index_min.MODE.absent);
}
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
return [...(0, import_shared_minimatch_esm_index_min.isRegularFile)(oldMode) ? [oldOid] : [], ...(0, import_shared_minimatch_esm_index_min.isRegularFile)(newMode) ? [newOid] : []];
}
//! src/tasks/timeline.ts
//! src/tasks/snapshots.ts
var MOST_KEPT = 16;
function filesIn(snapshot, place) {
return snapshot.get(place.key) ?? { place };
}
function filesOf(snapshot) {
return [...snapshot.values()].flatMap((files) => import_shared_model_policy_policy.PARTS.flatMap((part) => files[part] ?? []));
}
var Snapshots = class {
constructor(repo) {
this.repo = repo;
}
repo;
#known = /* @__PURE__ */ new Map();
async at(commit, layout) {
const { folders, relocated } = layout;
const tops = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder.replace(/\/\*.*/, ""))));
if (this.#known.size > MOST_KEPT) this.#known.clear();
return (0, import_shared_model_collections.remember)(this.#known, JSON.stringify([tops, relocated]), async () => {
const found = await Promise.all(folders.map((folder) => this.#foldersAt(commit, folder)));
return tasksAmong(await this.#entriesOf(found.flat()), layout);
});
}
async #foldersAt(commit, pattern) {
let folders = [{ path: "", mode: import_shared_minimatch_esm_index_min.MODE.folder, oid: commit }];
for (const name of pattern.split("/").filter(Boolean)) {
folders = (await this.#entriesOf(folders, name)).filter(({ mode }) => mode === import_shared_minimatch_esm_index_min.MODE.folder);
}
return folders;
}
async #entriesOf(folders, only = "*") {
const trees = await Promise.all(folders.map(({ oid }) => this.repo.readTree(oid)));
const entries = [];
folders.forEach(({ path }, index) => {
for (const [name, { mode, oid }] of trees[index] ?? []) {
if (only === "*" || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(name) === (0, import_shared_exodus_bytes_fallback_single_byte_encodings.toNfc)(only))
entries.push({ path: path ? "".concat(path, "/").concat(name) : name, mode, oid });
}
});
return entries;
}
};
function tasksAmong(entries, layout) {
const parts = [...new Map(entries.map((file) => [file.path, file])).values()].flatMap((file) => {
const found = layout.partOf(file.path);
return found ? { place: found.place, part: found.part, file } : [];
});
const snapshot = /* @__PURE__ */ new Map();
for (const own of (0, import_shared_model_collections.groupBy)(parts, ({ place }) => place.key).values()) {
for (const { place, part, file } of own) {
if (file.path === place.paths[part] || own.every((other) => other.file === file || other.part !== part))
(0, import_shared_model_collections.remember)(snapshot, place.key, () => ({ place }))[part] = file;
}
}
return snapshot;
}
//! src/tasks/timeline.ts
var ONCE_MERGED = 0;
var NOW = 1;
var HistoryNeeded = class extends Error {
constructor(files, tasks = []) {
super("more history is needed");
this.files = files;
this.tasks = tasks;
}
files;
tasks;
};
var Timeline = class {
constructor(tasks) {
this.tasks = tasks;
for (const [key, { place }] of tasks.base) this.places.set(key, place);
for (let time = ONCE_MERGED; time <= this.oldest; time++) this.#recordEdits(time);
}
tasks;
/** Every place that holds a task's file at some time. */
places = /* @__PURE__ */ new Map();
/** By place, newest first. */
#edits = /* @__PURE__ */ new Map();
#editsByTime = /* @__PURE__ */ new Map();
#work = /* @__PURE__ */ new Map();
#named = /* @__PURE__ */ new Map();
#wanted = /* @__PURE__ */ new Set();
#byFolder;
#byId;
get oldest() {
return this.tasks.landings.length;
}
/** The places whose files a landing changed. */
touchedAt(time) {
return this.#editsByTime.get(time)?.map(({ after }) => after.place) ?? [];
}
/** The same object for as long as nothing changes. */
filesAt(place, time) {
const edits = this.#edits.get(place.key);
return edits?.find((edit) => edit.time >= time)?.after ?? edits?.at(-1)?.before ?? filesIn(this.tasks.base, place);
}
/** Undefined where that lies beyond what has been read. A move that leaves the file as it was is no edit. */
lastEdit({ key }, part, time) {
return this.#edits.get(key)?.find((edit) => edit.time >= time && !(0, import_shared_minimatch_esm_index_min.isSameVersion)(edit.before[part], edit.after[part]));
}
changesAt(time) {
return this.tasks.landings[time - NOW]?.changes ?? this.tasks.change.net.values();
}
/** The product files that a landing changed. */
workAt(time) {
const { layout } = this.tasks.change;
return (0, import_shared_model_collections.remember)(
this.#work,
time,
() => [...this.changesAt(time)].filter(({ path }) => (0, import_shared_minimatch_esm_index_min.isProduct)(layout.kindOf(path)))
);
}
/** Lists the paths that the base branch has changed since it last changed a place's DoD. */
writtenSinceDod(place) {
const since = this.lastEdit(place, "dod", NOW)?.time ?? this.needMore(this.filesAt(place, NOW));
return () => this.tasks.landings.slice(0, since).flatMap(({ changes }) => changes.map(({ path }) => path));
}
/** The keys of the places that a landing names: by touching, by trailer or description, then by its branch. */
namedAt(time) {
return (0, import_shared_model_collections.remember)(this.#named, time, () => {
const keysOf = (places) => (0, import_shared_model_collections.unique)(places.flatMap((place) => this.filesAt(place, time).dod ? place.key : []));
const landing = this.tasks.landings[time - NOW];
let named = landing ? keysOf(this.touchedAt(time)) : [];
if (named.length === 1) return named;
for (const names of landing ? namesIn(landing) : [declaredNames(this.tasks.change)]) {
const found = keysOf(names.flatMap((name) => this.#placesCalled(name, time)));
const narrowed = named.length === 0 ? found : named.filter((key) => found.includes(key));
if (narrowed.length > 0) named = narrowed;
}
return named;
});
}
/** Says which tasks are about to be asked after, so that their history is read in one go. */
expect(tasks) {
for (const files of tasks) this.#wanted.add(files);
}
needMore(files) {
const unseen = [files, ...this.#wanted].flatMap((one) => {
const oldest = this.filesAt(one.place, Infinity);
return import_shared_model_policy_policy.PARTS.flatMap((part) => (0, import_shared_minimatch_esm_index_min.isSameVersion)(one[part], oldest[part]) ? oldest[part] ?? [] : []);
});
throw new HistoryNeeded(unseen, [...this.#wanted]);
}
#recordEdits(time) {
const { base, result, change } = this.tasks;
const parts = [];
for (const file of this.changesAt(time)) {
const found = change.layout.partOf(file.path);
if (found) parts.push({ place: found.place, part: found.part, file });
}
if (parts.length === 0) return;
for (const [key, changes] of (0, import_shared_model_collections.groupBy)(parts, ({ place }) => place.key)) {
const place = this.places.get(key) ?? changes[0]?.place;
if (!place) continue;
const edit = time === ONCE_MERGED ? { time, before: filesIn(base, place), after: filesIn(result, place) } : undo(time, this.filesAt(place, Infinity), changes);
this.places.set(key, place);
(0, import_shared_model_collections.remember)(this.#edits, key, () => []).push(edit);
(0, import_shared_model_collections.remember)(this.#editsByTime, time, () => []).push(edit);
}
}
/** By its folder first, which spares reading every DoD. */
#placesCalled(name, time) {
const { reader, base } = this.tasks;
this.#byFolder ??= (0, import_shared_model_collections.groupBy)(this.places.values(), ({ folder }) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(import_node_path.posix.basename(folder)));
const inFolder = this.#byFolder.get((0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(name.startsWith(".") ? import_node_path.posix.basename(name) : name));
if (inFolder?.some((place) => this.filesAt(place, time).dod)) return inFolder;
this.#byId ??= (0, import_shared_model_collections.groupBy)(
[...base.values(), ...[...this.#edits.values()].flat().flatMap(({ before, after }) => [before, after])],
(files) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(reader.idOf(files) ?? "")
);
const places = this.#byId.get((0, import_shared_exodus_bytes_fallback_single_byte_encodings.nameKey)(name))?.map(({ place }) => place) ?? [];
return places.filter((place) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.isSameName)(reader.idOf(this.filesAt(place, time)), name));
}
};
function declaredNames({ commits, context }) {
return declared("Mnm-Task", commits, context.body);
}
function nameInBranch(branch) {
return branch ? [import_node_path.posix.basename(branch)] : [];
}
function namesIn({ merged, subject, message }) {
if (!merged) throw new HistoryNeeded([]);
return [declared("Mnm-Task", merged, message), nameInBranch(mergedBranch(subject))];
}
function undo(time, after, changes) {
const { place, dod, plan, anchors, manifest } = after;
const before = { place, dod, plan, anchors, manifest };
for (const { part, file } of changes) if (after[part]?.path === file.path) before[part] = void 0;
for (const { part, file } of changes)
if (file.oldMode !== import_shared_minimatch_esm_index_min.MODE.absent) before[part] ??= { path: file.path, mode: file.oldMode, oid: file.oldOid };
return { time, before, after };
}
//! src/git/shallow.ts
async function readDeepEnough(repo, read, isCut) {
for (; ; ) {
const answer = await read();
if (!isCut(answer) || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen()) return answer;
}
}
async function reachBetween(repo, base, head) {
return !await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean);
}
async function isCutBetween(repo, base, head) {
const shallow = repo.shallowCommits();
if (shallow.size === 0) return false;
const lines = await repo.git.lines(["rev-list", "--topo-order", "--parents", base, head, "--"]);
const graph = lines.map((line) => line.split(" "));
const onBase = /* @__PURE__ */ new Set([base]);
for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);
const cuts = /* @__PURE__ */ new Map();
let cutCount = 0n;
for (const [oid, ...parents] of graph.toReversed()) {
const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
cuts.set(oid, bits);
}
const missesCut = (oid) => cuts.get(oid) !== (1n << cutCount) - 1n;
return graph.some(
([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut))
);
}
//! src/model/hashes.ts
function sha256(content) {
return (0, import_node_crypto.createHash)("sha256").update(content).digest("hex");
}
function* checkoutHashes(content) {
yield sha256(content);
if (content.includes(0)) return;
const text = content.toString("latin1");
for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
for (const hash of checkoutHashes(content)) if (hash === sha) return true;
return false;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
Fields,
HistoryNeeded,
NOW,
ONCE_MERGED,
Snapshots,
Timeline,
addressesOf,
blobsOf,
buildChange,
checkoutHashes,
declared,
declaredNames,
describeCommits,
diffPairs,
diffTrees,
filesIn,
filesOf,
hashMatches,
leavesAs,
nameInBranch,
parseTree,
reachBetween,
readDeepEnough,
readLog,
sha256,
trailerValues,
uncommittedWrites
});
