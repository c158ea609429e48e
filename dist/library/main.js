var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target2, all) => {
for (var name in all)
__defProp(target2, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toESM = (mod, isNodeMode, target2) => (target2 = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
// If the importer is in node compatibility mode or this is not an ESM
// file that has been converted to a CommonJS file using a Babel-
// compatible transform (i.e. "__esModule" has not been set), then set
// "default" to the CommonJS "module.exports" for node compatibility.
isNodeMode || !mod || !mod.__esModule ? __defProp(target2, "default", { value: mod, enumerable: true }) : target2,
mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
audit: () => audit,
check: () => check,
why: () => why
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_markdown_it_markdown_it = require("./shared-markdown-it-markdown-it.js");
var import_shared_jsonc_parser_esm_impl_parser = require("./shared-jsonc-parser-esm-impl-parser.js");
var import_shared_code_languages = require("./shared-code-languages.js");
var import_shared_code_checks_config_files = require("./shared-code-checks-config-files.js");
var import_shared_zod_v4_core_schemas = require("./shared-zod-v4-core-schemas.js");
var import_shared_model_results = require("./shared-model-results.js");
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_limits = require("./shared-model-limits.js");
var import_shared_model_refusal = require("./shared-model-refusal.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
//! src/model/paths/shared-scope.ts
var ScopeLists = class {
#matchers;
entries;
constructor(lists) {
const granting = lists.filter((list) => list.some(({ negated }) => !negated));
this.#matchers = granting.map((list) => new import_shared_minimatch_esm_index_min.Matcher(list));
this.entries = granting.flat().filter(({ negated }) => !negated);
}
allows(path3) {
return this.#matchers.every((matcher) => matcher.matches(path3));
}
};
function sharedEntries(a, b) {
const budget = new import_shared_markdown_it_markdown_it.Budget();
const meets = (one, other) => one.alternatives.some(
(x) => other.alternatives.some((y) => (0, import_shared_markdown_it_markdown_it.commonPaths)(x, y, budget).some((path3) => a.allows(path3) && b.allows(path3)))
);
const shared = (0, import_shared_model_collections.unique)(
a.entries.flatMap(
(one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers(one, other) ? other : one)
)
);
if (budget.isSpent) return (0, import_shared_model_collections.unique)(a.entries.map(({ text: text2 }) => text2));
const isWider = (entry) => shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
return (0, import_shared_model_collections.unique)(shared.filter((entry) => !isWider(entry)).map(({ text: text2 }) => text2));
}
function covers(wide, narrow) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher([wide]);
return narrow.alternatives.every(({ path: path3 }) => matcher.matches(path3));
}
//! src/audit/report/outline.ts
function failedRules({ findings }) {
return (0, import_shared_model_collections.unique)(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
const errors = findings.filter(({ severity }) => severity === "error");
return (0, import_shared_model_collections.unique)(
errors.map((finding) => {
const place2 = finding.criterion ?? (0, import_shared_markdown_it_markdown_it.describeLocation)((0, import_shared_markdown_it_markdown_it.placeOf)(finding));
const words = verdict === "error" ? [place2, finding.message, finding.fix] : [place2 ?? finding.message];
return "".concat(finding.rule, ": ").concat(words.filter(Boolean).join(" "));
})
);
}
//! src/audit/exceptions.ts
function exceptionsOf(report) {
const { change: change2, waiver, findings, approvedBy } = report;
const about = { change: change2.name, author: change2.author };
const exceptions = [];
if (waiver) {
const at2 = change2.waivedAt ?? change2.date;
exceptions.push({
kind: "waiver",
...about,
by: [waiver.login],
at: at2,
why: waiver.reason,
what: failedRules(report)
});
}
const acceptanceOf = attribution(report);
report.acceptances.forEach(({ login, by, reason }, index) => {
const at2 = change2.acceptedAt?.[index] ?? change2.date;
const why2 = reason || (by === "review" ? "an approving review" : "");
const what2 = errorsOf({ ...report, findings: findings.filter((finding) => acceptanceOf(finding) === index) });
exceptions.push({ kind: "acceptance", ...about, by: [login], at: at2, why: why2, what: what2 });
});
const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
const what = [
...(0, import_shared_markdown_it_markdown_it.amendmentsOf)(report).flatMap(({ added, removed }) => [
...added.map((entry) => "added ".concat(entry)),
...removed.map((entry) => "removed ".concat(entry))
]),
...amended.map(({ path: path3, message }) => "".concat(path3 ?? "", ": ").concat(message))
];
const at = change2.approvedAt ?? change2.date;
if (what.length > 0) exceptions.push({ kind: "widening", ...about, by: approvedBy, at, why: change2.title, what });
return exceptions;
}
function attribution({ acceptances }) {
const scopes = acceptances.map(({ login, paths }) => ({ login, names: paths.map(import_shared_markdown_it_markdown_it.aboutPath) }));
return (finding) => scopes.findLastIndex(
({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding)))
);
}
//! src/audit/conclude.ts
function conclude({ schema, target: target2, replayedPolicy, shard, gaps, tip, contracts, changes }) {
const any = (verdict) => changes.some((change2) => change2.verdict === verdict);
const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
return {
schema,
verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
incomplete: gaps.length > 0,
...{ gaps, target: target2, replayedPolicy, shard, tip },
totals: {
byVerdict: tally(changes, ({ verdict }) => [verdict]),
byRule: tally(changes, ({ findings }) => (0, import_shared_model_collections.unique)(findings.map(({ rule }) => rule))),
byAuthor: tally(changes, ({ change: change2 }) => [change2.author]),
byTrust: tally(changes, ({ trust }) => [trust ?? "none"])
},
overlaps: findOverlaps(changes.filter(({ change: change2 }) => change2.route === "open")),
exceptions: changes.flatMap(exceptionsOf),
contracts,
changes
};
}
function tally(changes, namesOf) {
const rows = /* @__PURE__ */ new Map();
for (const change2 of changes) {
for (const name of namesOf(change2)) {
const row = (0, import_shared_model_collections.remember)(rows, name, () => ({ name, changes: 0, failed: 0 }));
row.changes++;
if (change2.verdict === "fail") row.failed++;
}
}
return [...rows.values()].sort((a, b) => b.changes - a.changes || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.name, b.name));
}
function findOverlaps(open) {
const scoped = open.map((report) => ({
name: report.change.name,
scopes: (0, import_shared_markdown_it_markdown_it.contractsOf)(report).filter(({ allowlist }) => allowlist?.length !== 0).map(
({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text2) => (0, import_shared_minimatch_esm_index_min.parsePattern)(text2))))
)
}));
return scoped.flatMap(
(one, index) => scoped.slice(index + 1).flatMap((other) => {
const paths = (0, import_shared_model_collections.unique)(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
return paths.length > 0 ? [{ changes: [one.name, other.name], paths }] : [];
})
);
}
//! src/audit/part.ts
const v8 = require("node:v8");
var Node=class{value;next;constructor(e){this.value=e}},Queue=class{#e;#t;#i;constructor(){this.clear()}enqueue(e){const t=new Node(e);this.#e?(this.#t.next=t,this.#t=t):(this.#e=t,this.#t=t),this.#i++}dequeue(){const e=this.#e;if(e)return this.#e=this.#e.next,this.#i--,this.#e||(this.#t=void 0),e.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#i=0}get size(){return this.#i}*[Symbol.iterator](){let e=this.#e;for(;e;)yield e.value,e=e.next}*drain(){for(;this.#e;)yield this.dequeue()}};
function pLimit(e){let l=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:l=!1}=e),validateConcurrency(e),typeof l!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const s=new Queue;let a=0;const f=()=>{a<e&&s.size>0&&(a++,s.dequeue().run())},p=()=>{a--,f()},b=async(t,n,o)=>{const r=(async()=>t(...o))();n(r);try{await r}catch{}p()},c=(t,n,o,r)=>{const i={reject:o};new Promise(u=>{i.run=u,s.enqueue(i)}).then(b.bind(void 0,t,n,r)),a<e&&f()},m=(t,...n)=>new Promise((o,r)=>{c(t,o,r,n)});return Object.defineProperties(m,{activeCount:{get:()=>a},pendingCount:{get:()=>s.size},clearQueue:{value(){if(!l){s.clear();return}const t=AbortSignal.abort().reason;for(;s.size>0;)s.dequeue().reject(t)}},concurrency:{get:()=>e,set(t){validateConcurrency(t),e=t,queueMicrotask(()=>{for(;a<e&&s.size>0;)f()})}},map:{async value(t,n){const o=[];try{Array.from(t,(r,i)=>{const u=m(n,r,i);return o.push(u),u})}catch(r){for(const i of o)i.catch(()=>{});throw r}return Promise.all(o)}}}),m}function validateConcurrency(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}
//! src/engine/task-states.ts
async function surveyTasks(change2, inspect) {
const places = await change2.askTasks((history) => {
const all = (0, import_shared_markdown_it_markdown_it.candidates)(history);
history.timeline.expect(all.map((place2) => history.timeline.filesAt(place2, import_shared_tasks_timeline.NOW)));
return all;
});
const tasks = [];
for (const place2 of places.sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.folder, b.folder))) {
try {
const { inForce } = await change2.askTasks((history) => (0, import_shared_markdown_it_markdown_it.findInForce)(history, place2, { followsAmendments: true }));
if (!inForce) continue;
const { contract, delivered, finished } = inForce;
const owed = (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).flatMap(
({ criterion, verifyOnly }) => finished || verifyOnly || delivered.includes(criterion.id) ? [] : criterion
);
tasks.push({ task: contract.task, place: place2, contract, finished, owed, detail: await inspect(place2, contract) });
} catch (error) {
tasks.push({ task: import_node_path.posix.basename(place2.folder), place: place2, fault: (0, import_shared_model_refusal.asRefusal)(error) });
}
}
return tasks;
}
//! src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
const change2 = await gate.open({
base: tip,
head: tip,
policy: options.replay?.policy,
relocation: options.relocation
});
const tasks = await surveyTasks(change2, async (place2, contract) => {
const written = await change2.askTasks(({ timeline }) => timeline.writtenSinceDod(place2));
return {
vanished: await findVanished(change2, contract, written),
brokenAnchors: (await (0, import_shared_markdown_it_markdown_it.failuresAmong)(change2.repo, change2.span.base, (0, import_shared_markdown_it_markdown_it.checksOf)(contract))).map(({ path: path3 }) => path3)
};
});
const plans = (await (0, import_shared_markdown_it_markdown_it.surveyPlans)(change2)).map(({ inForce: { contract, finished }, owed }) => ({
task: contract.task,
folder: contract.folder,
state: finished ? "spent" : "pending",
pending: owed.map(({ id }) => id),
vanished: [],
brokenAnchors: [],
fault: null
}));
const own = tasks.map((one) => {
const named = { task: one.task, folder: one.place.folder };
if (one.fault)
return {
...named,
state: "unreadable",
pending: [],
vanished: [],
brokenAnchors: [],
fault: one.fault.toFinding()
};
const pending = one.owed.map(({ id }) => id);
return { ...named, state: one.finished ? "spent" : "pending", pending, ...one.detail, fault: null };
});
return [...own, ...plans];
}
async function findVanished(change2, contract, written) {
const presence = new import_shared_markdown_it_markdown_it.Presence(change2, contract);
const doomed = new import_shared_minimatch_esm_index_min.Matcher(contract.plan?.filesToDelete ?? []);
const vanished = [];
for (const { criterion, files: files2 } of (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract)) {
for (const entry of files2) {
const isExpected = !entry.negated && !entry.alternatives.every(({ path: path3 }) => doomed.matches(path3));
if (!isExpected || await presence.has(entry)) continue;
const matcher = new import_shared_minimatch_esm_index_min.Matcher([entry]);
if (written().some((path3) => matcher.matches(path3))) vanished.push({ criterion: criterion.id, path: entry.text });
}
}
return vanished;
}
//! src/audit/part.ts
var CHANGES_AT_ONCE = 4;
async function judgePart(gate, tip, pending, options) {
if (!options.isGuest) v8.setFlagsFromString("--heap-growing-percent=25");
const { index, count } = options.shard ?? { index: 1, count: 1 };
const share = [...pending.entries()].filter(([, { key }]) => key % count === index - 1);
let done = 0;
const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
const report = await one.judge().catch(import_shared_markdown_it_markdown_it.errorReport);
options.onProgress(++done, share.length);
const { name, ...rest } = one.info;
return { change: { name, order, ...rest }, ...report };
});
const part = { ...emptyPart(options), tip, changes };
try {
return index === 1 ? { ...part, contracts: await readTaskStates(gate, tip, options) } : part;
} catch (error) {
return { ...part, gaps: [gapOf("The branch's contracts were not read.", error)] };
}
}
function emptyPart({ target: target2, replay, shard }) {
const scope = { target: target2.words, replayedPolicy: replay?.digest ?? null, shard: shard ?? null };
return { schema: 1, ...scope, gaps: [], tip: null, contracts: [], changes: [] };
}
function gapOf(what, error) {
const { message, fix, location } = (0, import_shared_model_refusal.asRefusal)(error);
const where = location.path === void 0 ? "" : "".concat(location.path, ":").concat(location.line ?? 1, ": ");
return "".concat(what, " ").concat(where).concat(message.replace(/\.?$/, "."), " ").concat(fix);
}
//! src/audit/local.ts
var SQUASHED = /\(#(\d+)\)$|^Squashed commit of/;
var MERGED_PULL = /^Merge pull request #(\d+) from /;
var LAST_SECOND = 253402300799;
async function auditLocal(repo, options) {
const { target: target2 } = options;
const gate = new import_shared_markdown_it_markdown_it.Gate(repo, { listsFiles: false });
if (target2.kind !== "range")
return judgePart(gate, await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, await (0, import_shared_markdown_it_markdown_it.findDefaultBase)(repo) ?? "HEAD"), [], options);
const from = await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, target2.from);
const to = await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, target2.to);
const commits = (await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "".concat(from, "..").concat(to)])).reverse();
if (commits.length === 0 && from !== to) {
const message = "The range ".concat(target2.from, "..").concat(target2.to, " is empty, because ").concat(target2.to, " is the older of the two.");
throw (0, import_shared_model_refusal.refusal)(message, "Write it as ".concat(target2.to, "..").concat(target2.from, "."));
}
const pending = commits.map((commit, index) => pendingCommit(gate, commit, index, options));
return judgePart(gate, to, pending, options);
}
function pendingCommit(gate, commit, key, options) {
const { oid, parents, subject, body, committedAt, author } = commit;
const [base] = parents;
const isMerge = parents.length > 1;
const squashed = isMerge ? null : SQUASHED.exec(subject);
const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
const number = mergedPull ?? squashed?.[1];
const orderChecked = isMerge || !squashed && (0, import_shared_tasks_timeline.trailerValues)(commit.trailers, "Mnm-Role").length === 1;
return {
key,
info: {
name: number === void 0 ? (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(oid) : "#".concat(number),
route: isMerge ? "merge" : squashed ? "squash" : "direct-push",
pullRequest: number === void 0 ? null : Number(number),
commit: oid,
title: mergedPull && body.split("\n")[0] || subject,
author,
date: new Date(Math.min(committedAt, LAST_SECOND) * 1e3).toISOString().replace(".000", ""),
url: null,
orderChecked,
waivedAt: null,
approvedAt: null
},
judge: async () => {
if (base !== void 0) {
const known = { branch: (0, import_shared_tasks_timeline.mergedBranch)(subject), context: { body }, commitsLost: !orderChecked };
return gate.judge({
base,
head: oid,
policy: options.replay?.policy,
relocation: options.relocation,
...known
});
}
if (!gate.repo.shallowCommits().has(oid)) return { ...(0, import_shared_markdown_it_markdown_it.skippedReport)("The first commit has no base."), head: oid };
throw (0, import_shared_model_refusal.refusal)("This shallow clone ends at ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(oid), "."), import_shared_markdown_it_markdown_it.UNSHALLOW_FIX);
}
};
}
//! src/audit/merged-pull.ts
async function findHowMerged(repo, pull) {
const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
if (last === void 0) {
const message = "The commit with which pull request ".concat(pull.number, " was merged is gone.");
throw (0, import_shared_model_refusal.refusal)(message, "Its base branch was rewritten or deleted. Judge it by hand.");
}
const head = await repo.findCommit(pull.head.sha);
const [landing] = await firstParents(repo, last, 1);
const [base = last, ...merged] = landing?.parents ?? [];
if (head === void 0) return { route: "squash", base, head: last, landed: [last], commitsLost: true };
if (head === last) return fastForward(repo, pull, head);
if (landing && merged.length > 0) {
await (0, import_shared_tasks_timeline.reachBetween)(repo, base, last);
const [, replayed2] = await (0, import_shared_markdown_it_markdown_it.withMergeWrites)(repo, [{ ...landing, oid: head, parents: [] }, landing]);
if (!replayed2?.writes.length) return { route: "merge", base, head, landed: [last] };
const note = "The merge commit has writes of its own, so it is judged too.";
return { route: "merge", base, head: last, landed: [last], note };
}
await (0, import_shared_tasks_timeline.reachBetween)(repo, last, head);
const own = await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--no-merges", "".concat(last, "..").concat(head)]);
const newest = await firstParents(repo, last, own.length);
const replayed = countReplayed(own, newest);
const landed = newest.slice(0, Math.max(1, replayed));
const route = replayed > 1 ? "rebase" : "squash";
return { route, base: landed.at(-1)?.parents[0] ?? base, head, landed: [last, ...landed.map(({ oid }) => oid)] };
}
async function fastForward(repo, pull, head) {
const base = pull.base.sha ?? head;
const isAbsent = async () => !await repo.findCommit(base);
await (0, import_shared_tasks_timeline.readDeepEnough)(repo, isAbsent, Boolean);
await (0, import_shared_tasks_timeline.reachBetween)(repo, base, head);
const landed = await repo.git.lines(["rev-list", "--first-parent", "".concat(base, "..").concat(head), "--"]);
return { route: "merge", base, head, landed };
}
function countReplayed(own, newest) {
const signature = ({ author, authoredAt, subject }) => "".concat(author, " ").concat(authoredAt, " ").concat(subject);
const signatures = new Set(own.map(signature));
const firstOther = newest.findIndex((commit) => commit.parents.length !== 1 || !signatures.has(signature(commit)));
return firstOther < 0 ? newest.length : firstOther;
}
function firstParents(repo, tip, count) {
const read = () => (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "-".concat(Math.max(1, count)), tip]);
return (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}
//! src/audit/pull-request.ts
function pendingPull(audit2, pull, merged) {
const known = merged instanceof import_shared_model_refusal.Refusal ? void 0 : merged;
const info = {
name: "#".concat(pull.number),
route: pull.merged_at ? known?.route ?? "merge" : "open",
pullRequest: pull.number,
commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
title: pull.title ?? "",
author: pull.user?.login ?? "ghost",
date: pull.merged_at ?? pull.updated_at ?? "",
url: "".concat(audit2.api.host.webUrl, "/pull/").concat(pull.number),
orderChecked: !known?.commitsLost,
waivedAt: null,
approvedAt: null
};
const judge = async () => {
if (merged instanceof import_shared_model_refusal.Refusal) throw merged;
const opened = await audit2.inTurn(() => requestOf(audit2, pull, merged));
const request = await audit2.inTurn(() => (0, import_shared_markdown_it_markdown_it.doPushersMatter)(audit2.gate.repo, opened)) ? await withinRateLimit(audit2, () => (0, import_shared_markdown_it_markdown_it.withPushers)(audit2.api, pull, pull.head.sha, opened)) : opened;
const unsigned = await audit2.inTurn(() => audit2.gate.judge(request));
if (unsigned.verdict === "skipped" || unsigned.verdict === "pass" && unsigned.trust === "base") return unsigned;
const { given, notes } = await withinRateLimit(audit2, () => signOffsOf(audit2.api, pull, request));
const { approvals, acceptances, waivers } = given;
const report = await audit2.inTurn(async () => {
const context = { ...request.context, ...given };
await (0, import_shared_markdown_it_markdown_it.fetchSignedOff)(audit2.gate.repo, audit2.api.host, context);
return audit2.gate.judge({ ...request, context, notes: [...request.notes ?? [], ...notes] });
});
info.waivedAt = waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
info.acceptedAt = report.acceptances.map(({ login, commit, by, paths }) => {
const candidates2 = by === "review" ? approvals : acceptances.filter((one) => (0, import_node_util.isDeepStrictEqual)(one.paths, paths));
return candidates2.find((one) => one.login === login && one.commit === commit)?.at ?? info.date;
});
return report;
};
return { key: pull.number, info, judge };
}
async function requestOf(audit2, pull, merged) {
const { gate, trunk, branches, options } = audit2;
const { repo } = gate;
const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
const base = merged?.base ?? branch.tip;
const head = merged?.head ?? await repo.findCommit(pull.head.sha);
if (base === void 0 || head === void 0) {
const message = "The ".concat(base === void 0 ? "base branch" : "head commit", " of pull request ").concat(pull.number, " is gone.");
throw (0, import_shared_model_refusal.refusal)(message, "Run the audit again, or retarget the pull request.");
}
const policyThen = async (mergedAt) => {
if (branch.name === trunk.name) return base;
const read = () => (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "-1", "--before=".concat(mergedAt), trunk.tip]);
const [then] = await (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, (found) => found.length === 0);
return then?.oid ?? trunk.tip;
};
return {
base,
head,
policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
relocation: options.relocation,
context: { ...(0, import_shared_markdown_it_markdown_it.contextOf)(pull), baseGuarded: (0, import_shared_markdown_it_markdown_it.isGuarded)(branch, trunk) },
commitsLost: merged?.commitsLost,
notes: merged?.note === void 0 ? [] : [merged.note]
};
}
async function withinRateLimit(audit2, ask) {
if (audit2.rateLimit) throw audit2.rateLimit;
try {
return await ask();
} catch (error) {
if (error instanceof import_shared_zod_v4_core_schemas.ApiError && error.fault === "rate-limited") audit2.rateLimit ??= error;
throw error;
}
}
async function signOffsOf(api, pull, { context }) {
const signOffs = await (0, import_shared_markdown_it_markdown_it.readSignOffs)(api, pull, context?.baseGuarded === true);
const faults = signOffs.faults.filter(({ fault }) => fault !== "not-found");
const worst = faults.find(({ fault }) => fault === "rate-limited") ?? faults[0];
if (worst) throw worst;
return signOffs;
}
//! src/audit/on-github.ts
var RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";
async function auditOnGitHub(api, options, temp) {
let clone;
try {
const pulls = await listPulls(api, options.target);
const trunkName = pulls[0]?.base.repo?.default_branch ?? await (0, import_shared_markdown_it_markdown_it.getDefaultBranch)(api);
clone = await import_shared_markdown_it_markdown_it.ThinClone.create(api.host, pulls[0]?.head.sha ?? (await (0, import_shared_markdown_it_markdown_it.getBranch)(api, trunkName)).tip, temp);
const branches = await fetchBranches(api, clone, trunkName, pulls);
const audit2 = {
api,
gate: new import_shared_markdown_it_markdown_it.Gate(clone.repo, { listsFiles: false }),
options,
...branches,
inTurn: pLimit(1)
};
const part = await judgePart(audit2.gate, audit2.trunk.tip, await listChanges(audit2, pulls), options);
return audit2.rateLimit ? { ...part, gaps: [...part.gaps, gapOf(RATE_LIMITED, audit2.rateLimit)] } : part;
} catch (error) {
if (error instanceof import_shared_zod_v4_core_schemas.ApiError && error.fault === "rate-limited")
return { ...emptyPart(options), gaps: [gapOf(RATE_LIMITED, error)] };
throw error;
} finally {
await clone?.repo.close();
}
}
async function listPulls(api, target2) {
if (target2.kind === "pull") return [await (0, import_shared_markdown_it_markdown_it.getPullRequest)(api, target2.number)];
if (target2.kind === "open") return inOrder(await (0, import_shared_markdown_it_markdown_it.listOpenPulls)(api));
if (target2.kind !== "since") return [];
const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target2.since);
const order = { state: "closed", sort: "updated", direction: "desc" };
const closed = await api.list(
"GET ".concat(import_shared_markdown_it_markdown_it.PULLS),
order,
import_shared_markdown_it_markdown_it.pullRequestSchema,
({ updated_at: updatedAt }) => isBefore(updatedAt)
);
return inOrder(closed.filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
const distinct = new Map(pulls.map((pull) => [pull.number, pull]));
return [...distinct.values()].sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
async function fetchBranches(api, clone, trunkName, pulls) {
const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
for (const name of (0, import_shared_model_collections.unique)(pulls.map(({ base }) => base.ref)))
if (name !== trunkName) branches.set(name, await (0, import_shared_markdown_it_markdown_it.getBaseBranch)(api, name));
const wanted = pulls.flatMap((pull) => [
pull.head.sha,
(pull.merged_at ? pull.merge_commit_sha : void 0) ?? (0, import_shared_markdown_it_markdown_it.refOf)({ name: pull.base.ref })
]);
const tips = new Map(await clone.fetchAvailable((0, import_shared_model_collections.unique)([(0, import_shared_markdown_it_markdown_it.refOf)({ name: trunkName }), ...wanted])));
for (const branch of branches.values()) branch.tip = tips.get((0, import_shared_markdown_it_markdown_it.refOf)(branch));
const tip = branches.get(trunkName)?.tip;
if (tip === void 0) throw (0, import_shared_model_refusal.refusal)("The default branch ".concat(trunkName, " has no commits."), "Push to it first.");
return { trunk: { name: trunkName, tip }, branches };
}
async function listChanges(audit2, pulls) {
const { gate, options, trunk } = audit2;
const { repo } = gate;
const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
const merges = /* @__PURE__ */ new Map();
for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(import_shared_model_refusal.asRefusal));
const pending = pulls.map((pull) => pendingPull(audit2, pull, merges.get(pull)));
const throughPulls = /* @__PURE__ */ new Set([
...merged.map(({ merge_commit_sha: commit }) => commit),
...[...merges.values()].flatMap((merge) => merge instanceof import_shared_model_refusal.Refusal ? [] : merge.landed)
]);
const pushes = window.flatMap(
(commit, index) => throughPulls.has(commit.oid) ? [] : directPush(audit2, commit, index)
);
return inLandingOrder([...pending, ...pushes], window);
}
async function prefetchWrites(repo, heads, bases) {
const stops = [...bases, ...repo.shallowCommits()].map((oid) => "^".concat(oid));
const input = "".concat([...heads, ...stops].join("\n"), "\n");
const commits = await (0, import_shared_tasks_timeline.readLog)(repo, ["--diff-merges=first-parent", "--stdin"], { input });
await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(import_shared_tasks_timeline.blobsOf)));
}
function directPush({ gate, options, api, inTurn }, commit, key) {
const landed = pendingCommit(gate, commit, key, options);
const url = "".concat(api.host.webUrl, "/commit/").concat(commit.oid);
const info = { ...landed.info, name: (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(commit.oid), route: "direct-push", pullRequest: null, url };
return { key, info, judge: () => inTurn(() => landed.judge()) };
}
async function landingsSince(repo, tip, since, merged) {
const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
const isRecent = ({ oid, committedAt }) => mergeCommits.has(oid) || committedAt * 1e3 >= Date.parse(since);
const read = async () => {
const commits = await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", tip]);
return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
};
return (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
}
function inLandingOrder(pending, window) {
const places = new Map(window.map(({ oid }, index) => [oid, index]));
let place2 = -1;
return pending.map((one) => ({ one, place: place2 = places.get(one.info.commit ?? "") ?? place2 })).sort((a, b) => a.place - b.place).map(({ one }) => one);
}
//! src/system/read-input.ts
const fs = require("node:fs");
async function readText(stream, limit, path3) {
const chunks = [];
let size = 0;
for await (const chunk of stream) {
(0, import_shared_model_limits.enforceLimit)(limit, size += chunk.length, { path: path3 });
chunks.push(chunk);
}
return (0, import_shared_exodus_bytes_fallback_single_byte_encodings.decodeText)(Buffer.concat(chunks));
}
async function readTextFile(path3, limit, rule = "evidence-incomplete") {
try {
return await readText(fs.createReadStream(path3), limit, path3);
} catch (error) {
if (error instanceof import_shared_model_refusal.Refusal) throw error;
throw new import_shared_model_refusal.Refusal(rule, "This file cannot be read: ".concat((0, import_shared_model_refusal.messageOf)(error)), "Check the path.", { path: path3 });
}
}
//! src/audit/options.ts
var DAY_MS = 864e5;
async function readAuditOptions(written) {
const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
const target2 = parseTarget(written);
if (written.policy === void 0) return { target: target2, shard };
const text2 = await readTextFile(written.policy, "policyBytes", "policy-malformed");
return { target: target2, shard, replay: { policy: (0, import_shared_markdown_it_markdown_it.readPolicy)(text2, written.policy), digest: (0, import_shared_tasks_timeline.sha256)(text2) } };
}
function parseTarget({ pr, open, since, range }) {
if ([pr, since, range, open ? "open" : void 0].filter((given) => given !== void 0).length > 1) {
throw (0, import_shared_model_refusal.refusal)("An audit has one target.", "Give one of pr, open, since and range.");
}
if (pr !== void 0) {
const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
if (number === void 0) throw (0, import_shared_model_refusal.refusal)('"'.concat(pr, '" is not a pull request.'), "Give its number, or OWNER/REPO#NUMBER.");
return { kind: "pull", number: Number(number), words: "pull request #".concat(Number(number)) };
}
if (range !== void 0) {
const [from, to, ...rest] = range.split("..");
if (!from || to === void 0 || to.startsWith(".") || rest.length > 0)
throw (0, import_shared_model_refusal.refusal)('"'.concat(range, '" is not a range.'), "Write it as A..B, such as v1.0..main.");
return { kind: "range", from, to: to || "HEAD", words: "the range ".concat(from, "..").concat(to || "HEAD") };
}
if (since !== void 0) {
const date = parseDate(since);
return { kind: "since", since: date, words: "changes merged since ".concat(date.replace("T00:00:00.000Z", "")) };
}
if (open) return { kind: "open", words: "open pull requests" };
return { kind: "contracts", words: "the contracts on the default branch" };
}
function parseDate(text2) {
const days = /^(\d{1,5})d$/.exec(text2)?.[1];
if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text2)?.[1] ?? "";
if (!Number.isNaN(Date.parse(text2) + Date.parse(day)) && new Date(day).toISOString().startsWith(day))
return new Date(text2).toISOString();
const fix = "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.";
throw (0, import_shared_model_refusal.refusal)('"'.concat(text2, '" is not a date.'), fix);
}
function parseShard(text2) {
const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text2)?.slice(1).map(Number) ?? [];
if (index < 1 || index > count)
throw (0, import_shared_model_refusal.refusal)('"'.concat(text2, '" is not a shard.'), "Write it as I/N with I from 1 to N, such as 2/4.");
return { index, count };
}
//! src/library/audit.ts
async function auditChanges(given, setting) {
const written = { ...given, C: given.C ?? ".", pr: given.pr?.toString() };
const options = { ...await readAuditOptions(written), ...setting };
const { kind } = options.target;
const isLocal = kind === "range" || kind === "contracts" && written.repo === void 0;
const part = isLocal ? await (0, import_shared_markdown_it_markdown_it.withRepository)(
import_shared_markdown_it_markdown_it.Repository.open(written.C),
(repo) => auditLocal(repo, { ...options, relocation: (0, import_shared_markdown_it_markdown_it.relocationFrom)(written, repo) })
) : await auditOnGitHub(await (0, import_shared_markdown_it_markdown_it.connect)(await findHost(written)), {
...options,
relocation: (0, import_shared_markdown_it_markdown_it.relocationFrom)(written)
});
return conclude(part);
}
async function findHost({ pr, repo, C: folder }) {
const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? process.env.GITHUB_REPOSITORY;
if (named !== void 0) return (0, import_shared_markdown_it_markdown_it.hostFromEnvironment)(named);
const origin = (await new import_shared_markdown_it_markdown_it.Git(folder).attempt(["remote", "get-url", "origin"])).stdout.trim();
const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
const host = slug === void 0 ? void 0 : (0, import_shared_markdown_it_markdown_it.hostFromEnvironment)(slug);
if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
throw (0, import_shared_model_refusal.refusal)("The remote origin is not on GitHub.", "Name the repository with --repo OWNER/REPO, or use --range.");
}
//! src/engine/judge-write.ts
function boundsOf({ policy, layout }, { inForce: [inForce], absence, pinnedTests }, changed) {
const task = inForce && { ...inForce, scope: new import_shared_markdown_it_markdown_it.WriteScope(inForce.contract, policy, changed) };
return { policy, layout, task, absence, pinnedTests, isAllExempt: changed.every((path3) => layout.isExempt(path3)) };
}
function judgeWrite(bounds, question, rules = import_shared_markdown_it_markdown_it.RULES) {
const { policy, layout, isAllExempt } = bounds;
const { path: path3, kind = layout.kindOf(path3) } = question;
const write = { ...question, kind, needsScope: (0, import_shared_minimatch_esm_index_min.isProduct)(kind) && !(isAllExempt && layout.isExempt(path3)) };
const blocks = ({ level }) => level === "error";
const rulingsFor = (role) => rules.flatMap((rule2) => {
const level = (0, import_shared_markdown_it_markdown_it.levelOf)(rule2, policy);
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
function explainGrant(write, { task }) {
const { path: path3, kind, isNew, needsScope } = write;
if (kind === "bookkeeping") return { message: "The planning tool's own file, which needs no scope." };
if (!(0, import_shared_minimatch_esm_index_min.isProduct)(kind))
return { message: "A ".concat(kind === "trace" ? "trace" : "planning", " file: roles hold it, not the write scope.") };
if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
const scope = task && (0, import_shared_markdown_it_markdown_it.scopeFor)(write, task);
const ground = scope?.groundFor(path3, isNew);
if (!ground || !(0, import_shared_markdown_it_markdown_it.isGrant)(ground)) return { message: "No rule that is on applies." };
const pattern = scope?.patternBehind(path3, ground);
const by = pattern ? " by ".concat((0, import_shared_markdown_it_markdown_it.cite)(pattern)) : "";
const messages = {
listed: "In scope".concat(by, "."),
generated: "Generated".concat(by, ", so it needs no scope."),
lockfile: task?.contract.prose ? "A lockfile." : "A lockfile whose package manifest changed in scope.",
unheld: "Notes need no scope, and nor does any file under a plan that names none.",
"anchored-test": "A test, which once anchored needs only the DoD's write scope. Allowed".concat(by, ".")
};
return { message: messages[ground], pattern };
}
//! src/engine/ask.ts
async function findBounds(change2, stance, upcoming = []) {
const resolution = await (0, import_shared_markdown_it_markdown_it.resolveChange)(change2, stance, upcoming);
const { absence } = resolution;
if (absence?.isMisnamed) throw new import_shared_model_refusal.Refusal("task-ambiguous", absence.message, absence.fix);
const binding = { ...resolution, absence: stance.needsTask ? absence : void 0 };
return { bounds: boundsOf(change2, binding, [...change2.net.keys(), ...upcoming]), resolution };
}
async function isNewFile({ repo, span }, path3) {
return await repo.entryAt(span.base, path3) === void 0;
}
function whyLocal(local, given, roleName) {
return (0, import_shared_markdown_it_markdown_it.withChange)(local, async (change2) => {
const role = roleName === void 0 ? void 0 : (0, import_shared_tasks_timeline.requireRole)(change2.policy, roleName);
const path3 = (0, import_shared_markdown_it_markdown_it.requireInside)(given, change2.repo);
const { bounds } = await findBounds(change2, import_shared_markdown_it_markdown_it.STANCES.question, [path3]);
return judgeWrite(bounds, { path: path3, role, isNew: await isNewFile(change2, path3) });
});
}
//! src/engine/open-results.ts
const path2 = require("node:path");
//! src/system/find-files.ts
const fs2 = require("node:fs");
const path = require("node:path");
var NEVER_SEARCHED = [".git", "node_modules"];
function findFiles(given, from, inFolder) {
const literal = path.resolve(from, given);
if (fs2.existsSync(literal)) return fs2.statSync(literal).isDirectory() ? search(literal, inFolder) : [literal];
let root = path.dirname(literal);
while (!fs2.existsSync(root) && root !== path.dirname(root)) root = path.dirname(root);
return fs2.statSync(root).isDirectory() ? search(root, path.relative(root, literal).replaceAll(path.sep, "/")) : [];
}
function search(root, pattern) {
const glob = new import_shared_minimatch_esm_index_min.$(pattern, { dot: true, nocomment: true, nonegate: true });
const below = (folder) => fs2.readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
const name = folder + entry.name;
if (!entry.isDirectory()) return glob.match(name) ? path.join(root, name) : [];
return !NEVER_SEARCHED.includes(entry.name) && glob.match(name, true) ? below("".concat(name, "/")) : [];
});
return below("").sort();
}
//! src/engine/open-results.ts
var NoResults = class extends import_shared_model_refusal.Refusal {
constructor(message, fix) {
super("evidence-incomplete", message, fix);
}
};
function openResults(options, from = ".") {
const find = (names = []) => [names].flat().map((given) => ({ given, files: given === "" ? [] : findFiles(given, from, "**/*.xml") }));
const [head, base] = [find(options.results), find(options.baseResults)];
if (head.length === 0 && base.length > 0)
throw (0, import_shared_model_refusal.refusal)("The base's test results were given without the change's own.", "Give results too.");
if (head.length === 0 && options.testsOutcome === void 0) return void 0;
const headFiles = new Set(filesOf(head));
const shared = filesOf(base).find((file) => headFiles.has(file));
if (shared !== void 0) {
const fix = "Keep the base's reports where the name or glob of the change's does not reach.";
throw (0, import_shared_model_refusal.refusal)("This test report was given for both the change and its base.", fix, { path: shown(shared, from) });
}
let reading;
return { files: filesOf([...head, ...base]), read: () => reading ??= readBoth(head, base, options, from) };
}
async function readBoth(head, base, { testsOutcome }, from) {
if (testsOutcome === "cancelled" || testsOutcome === "skipped")
throw new NoResults("The test job was ".concat(testsOutcome, ", so its results are not whole."), "Re-run all jobs.");
const cases = await readAll(head, from);
if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) {
const fix = "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.";
throw (0, import_shared_model_refusal.refusal)("The test job failed, and its results show no failed test, so they do not tell the whole.", fix);
}
return head.length > 0 ? { head: cases, base: base.length > 0 ? await readAll(base, from) : void 0 } : void 0;
}
async function readAll(found, from) {
const absent = found.find(({ files: files2 }) => files2.length === 0);
if (absent) {
const fix = "See that the tests ran to their end, and that the runner writes JUnit XML there.";
throw new NoResults('There is no test report at "'.concat(absent.given, '".'), fix);
}
const { readJunit } = await Promise.resolve().then(() => __toESM(require("./sources-junit.js")));
const reports = [];
let total = 0;
for (const file of filesOf(found)) {
const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
(0, import_shared_model_limits.enforceLimit)("testCases", total += cases.length);
reports.push(cases);
}
return [].concat(...reports);
}
function filesOf(found) {
return (0, import_shared_model_collections.unique)(found.flatMap(({ files: files2 }) => files2));
}
function shown(file, from) {
const relative = path2.relative(from, file);
return relative.startsWith("..") ? file : relative;
}
//! src/model/policy/context.ts
var approval = { login: (0, import_shared_zod_v4_core_schemas.string)(), commit: (0, import_shared_zod_v4_core_schemas.string)() };
var contextSchema = (0, import_shared_markdown_it_markdown_it.closedObject)({
$schema: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)()),
author: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("The login of the pull request's author.")),
pushers: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())).check((0, import_shared_zod_v4_core_schemas.describe)("The logins of all who have pushed to it.")),
coAuthors: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())).check((0, import_shared_zod_v4_core_schemas.describe)("The logins that count as its author too.")),
branch: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("The name of its head branch.")),
labels: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())),
body: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()).check((0, import_shared_zod_v4_core_schemas.describe)("Its description, read for Mnm-Task and Mnm-Criteria lines.")),
draft: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.boolean)()),
baseGuarded: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.boolean)()).check((0, import_shared_zod_v4_core_schemas.describe)("False where anyone can push to the base branch.")),
approvals: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_markdown_it_markdown_it.closedObject)(approval))).check((0, import_shared_zod_v4_core_schemas.describe)("From people with write access.")),
waivers: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_markdown_it_markdown_it.closedObject)({ ...approval, reason: (0, import_shared_zod_v4_core_schemas.string)() }))).check((0, import_shared_zod_v4_core_schemas.describe)("From people with write access.")),
acceptances: (0, import_shared_zod_v4_core_schemas.nullish)(
(0, import_shared_zod_v4_core_schemas.array)((0, import_shared_markdown_it_markdown_it.closedObject)({ ...approval, paths: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())), reason: (0, import_shared_zod_v4_core_schemas.nullish)((0, import_shared_zod_v4_core_schemas.string)()) }))
).check((0, import_shared_zod_v4_core_schemas.describe)("From people with write access, oldest first."))
});
function readContext(text2, path3) {
const source = { path: path3, rule: "evidence-incomplete" };
return (0, import_shared_markdown_it_markdown_it.validate)(contextSchema, (0, import_shared_markdown_it_markdown_it.parseJson)(text2, source), source);
}
//! src/library/change.ts
async function checkChange(options) {
try {
const results = openResults(options);
if (options.pr === void 0) return await (0, import_shared_markdown_it_markdown_it.judgeLocal)({ ...await changeOf(options), results });
return await (await Promise.resolve().then(() => __toESM(require("./library-pull-request.js")))).checkPullRequest(options.pr, options, results);
} catch (error) {
return (0, import_shared_markdown_it_markdown_it.errorReport)(error);
}
}
async function explainPath(path3, options) {
return { schema: 1, ...await whyLocal(await changeOf(options), path3, options.role) };
}
async function changeOf({ C: folder = ".", context, ...rest }) {
const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
return { ...rest, folder, context: known };
}
//! src/index.ts
var text = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.string)());
var files = (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.union)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())]));
var place = { C: text, dod: text, plan: text, spec: text };
var change = { ...place, base: text, head: text, task: text };
var target = {
pr: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.union)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.int)()])),
open: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.boolean)()),
since: text,
range: text
};
var auditShape = { ...place, ...target, repo: text, policy: text, shard: text };
async function check(options = {}) {
try {
const read = readChange({ pr: text, results: files, baseResults: files }, options);
if (read.pr !== void 0 && (read.base ?? read.head ?? read.context) !== void 0) {
const fix = "Leave them out: a pull request has its own.";
throw (0, import_shared_model_refusal.refusal)("pr cannot be used with base, head or context.", fix);
}
return asJson(await checkChange(read));
} catch (error) {
return asJson((0, import_shared_markdown_it_markdown_it.errorReport)(error));
}
}
async function why(path3, options = {}) {
try {
if (typeof path3 !== "string") throw (0, import_shared_model_refusal.refusal)("No path was given.", "Call why(path, options).");
return asJson(await explainPath(path3, readChange({ role: text }, options)));
} catch (error) {
throw (0, import_shared_model_refusal.asRefusal)(error);
}
}
async function audit(options = {}) {
try {
const read = readOptions(auditShape, options);
return asJson(await auditChanges(read, { onProgress: () => void 0, isGuest: true }));
} catch (error) {
const gaps = [(0, import_shared_markdown_it_markdown_it.explainFailure)(error).join(" ")];
const nothing = { replayedPolicy: null, shard: null, tip: null, contracts: [], changes: [] };
return conclude({ schema: 1, target: "nothing", gaps, ...nothing });
}
}
function readChange(more, options) {
const context = typeof options?.context === "string" ? text : (0, import_shared_zod_v4_core_schemas.optional)(contextSchema);
const read = readOptions({ ...change, ...more, context }, options);
return { ...read, task: read.task ?? process.env.MNM_GATE_TASK };
}
function readOptions(shape, options) {
const source = { path: "options", rule: "evidence-incomplete" };
return (0, import_shared_markdown_it_markdown_it.validate)((0, import_shared_markdown_it_markdown_it.closedObject)(shape), (0, import_shared_markdown_it_markdown_it.parseJson)(JSON.stringify(options), source), source);
}
function asJson(report) {
return JSON.parse(JSON.stringify(report));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
audit,
check,
why
});
