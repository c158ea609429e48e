var __freeze = Object.freeze;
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
var __template = (cooked, raw) => __freeze(__defProp(cooked, "raw", { value: __freeze(raw || cooked.slice()) }));
var stdin_exports = {};
__export(stdin_exports, {
runAudit: () => runAudit
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_markdown_it_markdown_it = require("./shared-markdown-it-markdown-it.js");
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
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_helpers = require("./shared-helpers.js");
var import_node_path = require("node:path");
var import_node_util = require("node:util");
var import_node_crypto = require("node:crypto");
var _a, _b, _c, _d, _e, _f, _g, _h, _i, _j, _k, _l, _m, _n, _o, _p, _q, _r, _s, _t, _u, _v, _w, _x, _y, _z, _A, _B, _C, _D, _E;
//! src/action/audit.ts
const path3 = require("node:path");
//! src/model/paths/shared-scope.ts
var ScopeLists = class {
#matchers;
entries;
constructor(lists) {
const granting = lists.filter((list) => list.some(({ negated }) => !negated));
this.#matchers = granting.map((list) => new import_shared_minimatch_esm_index_min.Matcher(list));
this.entries = granting.flat().filter(({ negated }) => !negated);
}
allows(path4) {
return this.#matchers.every((matcher) => matcher.matches(path4));
}
};
function sharedEntries(a, b) {
const budget = new import_shared_markdown_it_markdown_it.Budget();
const meets = (one, other) => one.alternatives.some(
(x) => other.alternatives.some((y) => (0, import_shared_markdown_it_markdown_it.commonPaths)(x, y, budget).some((path4) => a.allows(path4) && b.allows(path4)))
);
const shared = (0, import_shared_model_collections.unique)(
a.entries.flatMap(
(one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers(one, other) ? other : one)
)
);
if (budget.isSpent) return (0, import_shared_model_collections.unique)(a.entries.map(({ text }) => text));
const isWider = (entry) => shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
return (0, import_shared_model_collections.unique)(shared.filter((entry) => !isWider(entry)).map(({ text }) => text));
}
function covers(wide, narrow) {
const matcher = new import_shared_minimatch_esm_index_min.Matcher([wide]);
return narrow.alternatives.every(({ path: path4 }) => matcher.matches(path4));
}
//! src/audit/report/outline.ts
var MOST_LISTED = 10;
var VERDICTS = ["fail", "error", "waived", "pass", "skipped"];
var VERDICT_WORDS = {
fail: "failed",
error: "not judged",
waived: "waived",
pass: "passed",
skipped: "skipped"
};
function headline({ changes, contracts, totals, incomplete }) {
const counts = VERDICTS.flatMap(
(verdict) => totals.byVerdict.filter(({ name: name2 }) => name2 === verdict).map((row) => "".concat(row.changes, " ").concat(VERDICT_WORDS[verdict]))
);
const found = changes.length > 0 ? "".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(changes.length, "change"), ": ").concat(counts.join(", ")) : "No changes, ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(contracts.length, "contract"));
return incomplete ? "Incomplete. ".concat(found) : found;
}
function caveats({ target, shard, replayedPolicy, gaps, changes }) {
const unordered = changes.filter(({ change }) => !change.orderChecked).length;
const lines = ["This covers ".concat(target).concat(shard ? ", shard ".concat(shard.index, "/").concat(shard.count) : "", "."), ...gaps];
if (replayedPolicy !== null)
lines.push("It is judged under a proposed policy (SHA-256 ".concat(replayedPolicy.slice(0, 12), "), not the repository's."));
if (unordered > 0)
lines.push(
"Order and roles are not checkable in ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(unordered, "change"), ", whose own commits cannot be seen.")
);
return lines;
}
function needsALook({ verdict }) {
return verdict !== "pass" && verdict !== "skipped";
}
function routeOf({ change }) {
return change.route.replace("-", " ");
}
function dayOf(date) {
return date.slice(0, "2026-01-31".length);
}
function failedRules({ findings }) {
return (0, import_shared_model_collections.unique)(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
const errors = findings.filter(({ severity }) => severity === "error");
return (0, import_shared_model_collections.unique)(
errors.map((finding) => {
const place = finding.criterion ?? (0, import_shared_markdown_it_markdown_it.describeLocation)((0, import_shared_markdown_it_markdown_it.placeOf)(finding));
const words = verdict === "error" ? [place, finding.message, finding.fix] : [place ?? finding.message];
return "".concat(finding.rule, ": ").concat(words.filter(Boolean).join(" "));
})
);
}
function tablesOf({ exceptions, overlaps, changes, contracts, tip }) {
const pushes = changes.filter(({ change }) => change.route === "direct-push");
const tables = [
{
title: "Acceptances, waivers and widenings",
headings: ["Change", "Kind", "By", "When", "Why", "What"],
rows: exceptions.map(exceptionRow)
},
{
title: "Open pull requests whose scopes overlap",
headings: ["Pull requests", "Both may write"],
rows: overlaps.map(({ changes: pair, paths }) => [pair.join(" and "), (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(paths, MOST_LISTED)])
},
{
title: "Direct pushes",
headings: ["Commit", "When", "Author", "Verdict", "Subject"],
rows: pushes.map(({ change: { name: name2, date, author, title }, verdict }) => [
...[name2, dayOf(date), author],
...[VERDICT_WORDS[verdict], title]
])
},
{
title: "Contracts as of ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(tip ?? "")),
headings: ["Task", "Folder", "State", "To look at"],
rows: contracts.map((contract) => [contract.task, contract.folder, contract.state, concernsOf(contract)])
}
];
return tables.filter(({ rows }) => rows.length > 0);
}
function totalsOf({ totals }) {
const table3 = (what, tally2) => ({
title: "By ".concat(what.toLowerCase()),
headings: [what, "Changes", "Failed"],
rows: tally2.map(({ name: name2, changes, failed }) => [name2, String(changes), String(failed)])
});
const tables = [table3("Rule", totals.byRule), table3("Author", totals.byAuthor), table3("Trust", totals.byTrust)];
return tables.filter(({ rows }) => rows.length > 0);
}
function exceptionRow({ change, kind, by, author, at, why, what }) {
return [change, kind, by.join(", ") || "".concat(author, ", with no approval seen"), at, why, (0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(what, MOST_LISTED)];
}
function concernsOf({ pending, vanished, brokenAnchors, fault }) {
const lists = {
"Criteria pending": pending,
"Mapped files that vanished": vanished.map(({ path: path4, criterion }) => "".concat(path4, " (").concat(criterion, ")")),
"Anchors that no longer match": brokenAnchors
};
const concerns = Object.entries(lists).filter(([, items]) => items.length > 0).map(([label, items]) => "".concat(label, ": ").concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(items, MOST_LISTED), "."));
return (fault ? ["".concat((0, import_shared_markdown_it_markdown_it.describeLocation)(fault) ?? fault.rule, ":"), fault.message, fault.fix] : concerns).join(" ");
}
//! src/audit/exceptions.ts
function exceptionsOf(report) {
const { change, waiver, findings, approvedBy } = report;
const about = { change: change.name, author: change.author };
const exceptions = [];
if (waiver) {
const at2 = change.waivedAt ?? change.date;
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
const at2 = change.acceptedAt?.[index] ?? change.date;
const why = reason || (by === "review" ? "an approving review" : "");
const what2 = errorsOf({ ...report, findings: findings.filter((finding) => acceptanceOf(finding) === index) });
exceptions.push({ kind: "acceptance", ...about, by: [login], at: at2, why, what: what2 });
});
const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
const what = [
...(0, import_shared_markdown_it_markdown_it.amendmentsOf)(report).flatMap(({ added, removed }) => [
...added.map((entry) => "added ".concat(entry)),
...removed.map((entry) => "removed ".concat(entry))
]),
...amended.map(({ path: path4, message }) => "".concat(path4 ?? "", ": ").concat(message))
];
const at = change.approvedAt ?? change.date;
if (what.length > 0) exceptions.push({ kind: "widening", ...about, by: approvedBy, at, why: change.title, what });
return exceptions;
}
function attribution({ acceptances }) {
const scopes = acceptances.map(({ login, paths }) => ({ login, names: paths.map(import_shared_markdown_it_markdown_it.aboutPath) }));
return (finding) => scopes.findLastIndex(
({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding)))
);
}
//! src/audit/conclude.ts
function conclude({ schema, target, replayedPolicy, shard, gaps, tip, contracts, changes }) {
const any = (verdict) => changes.some((change) => change.verdict === verdict);
const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
return {
schema,
verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
incomplete: gaps.length > 0,
...{ gaps, target, replayedPolicy, shard, tip },
totals: {
byVerdict: tally(changes, ({ verdict }) => [verdict]),
byRule: tally(changes, ({ findings }) => (0, import_shared_model_collections.unique)(findings.map(({ rule }) => rule))),
byAuthor: tally(changes, ({ change }) => [change.author]),
byTrust: tally(changes, ({ trust }) => [trust ?? "none"])
},
overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
exceptions: changes.flatMap(exceptionsOf),
contracts,
changes
};
}
function tally(changes, namesOf) {
const rows = /* @__PURE__ */ new Map();
for (const change of changes) {
for (const name2 of namesOf(change)) {
const row = (0, import_shared_model_collections.remember)(rows, name2, () => ({ name: name2, changes: 0, failed: 0 }));
row.changes++;
if (change.verdict === "fail") row.failed++;
}
}
return [...rows.values()].sort((a, b) => b.changes - a.changes || (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.name, b.name));
}
function findOverlaps(open) {
const scoped = open.map((report) => ({
name: report.change.name,
scopes: (0, import_shared_markdown_it_markdown_it.contractsOf)(report).filter(({ allowlist }) => allowlist?.length !== 0).map(
({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => (0, import_shared_minimatch_esm_index_min.parsePattern)(text))))
)
}));
return scoped.flatMap(
(one, index) => scoped.slice(index + 1).flatMap((other) => {
const paths = (0, import_shared_model_collections.unique)(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
return paths.length > 0 ? [{ changes: [one.name, other.name], paths }] : [];
})
);
}
//! src/audit/join-shards.ts
const fs = require("node:fs");
const path = require("node:path");
//! src/audit/model.ts
var ROUTES = ["open", "merge", "squash", "rebase", "direct-push"];
var changeInfoSchema = (0, import_shared_zod_v4_core_schemas.object)({
/** "#12", or a short commit id. */
name: (0, import_shared_zod_v4_core_schemas.string)(),
/** Its place among all the target's changes, oldest first, whichever shard judged it. */
order: (0, import_shared_zod_v4_core_schemas.int)(),
route: (0, import_shared_zod_v4_core_schemas._enum)(ROUTES),
pullRequest: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.int)()),
/** The commit with which it landed. */
commit: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
title: (0, import_shared_zod_v4_core_schemas.string)(),
/** A login or, where no pull request is known, the commit's author, which can be forged. */
author: (0, import_shared_zod_v4_core_schemas.string)(),
/** When it landed or, if it is open, when it was last updated. */
date: (0, import_shared_zod_v4_core_schemas.string)(),
url: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
/** Whether the commits that were written could be seen, and so their order and roles. */
orderChecked: (0, import_shared_zod_v4_core_schemas.boolean)(),
waivedAt: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
approvedAt: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
/** When each of the report's acceptances was given. */
acceptedAt: (0, import_shared_zod_v4_core_schemas.optional)((0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()))
});
var changeSchema = (0, import_shared_zod_v4_core_schemas.extend)(import_shared_markdown_it_markdown_it.reportSchema, { change: changeInfoSchema });
var taskStateSchema = (0, import_shared_zod_v4_core_schemas.object)({
task: (0, import_shared_zod_v4_core_schemas.string)(),
folder: (0, import_shared_zod_v4_core_schemas.string)(),
state: (0, import_shared_zod_v4_core_schemas._enum)(["pending", "spent", "unreadable"]),
/** Criteria that no change has delivered. */
pending: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
/** Mapped files that were there and are gone. */
vanished: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ criterion: (0, import_shared_zod_v4_core_schemas.string)(), path: (0, import_shared_zod_v4_core_schemas.string)() })),
brokenAnchors: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
fault: (0, import_shared_zod_v4_core_schemas.nullable)(import_shared_markdown_it_markdown_it.findingSchema)
});
var overlapSchema = (0, import_shared_zod_v4_core_schemas.object)({ changes: (0, import_shared_zod_v4_core_schemas.tuple)([(0, import_shared_zod_v4_core_schemas.string)(), (0, import_shared_zod_v4_core_schemas.string)()]), paths: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()) });
var exceptionSchema = (0, import_shared_zod_v4_core_schemas.object)({
kind: (0, import_shared_zod_v4_core_schemas._enum)(["waiver", "widening", "acceptance"]),
change: (0, import_shared_zod_v4_core_schemas.string)(),
author: (0, import_shared_zod_v4_core_schemas.string)(),
/** Who waived, approved or accepted. Empty for an amendment that nobody is known to have approved. */
by: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
at: (0, import_shared_zod_v4_core_schemas.string)(),
why: (0, import_shared_zod_v4_core_schemas.string)(),
/** The rules that were waived, the errors that were accepted, or what was added to the contract and removed from it. */
what: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)())
});
var tallySchema = (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.object)({ name: (0, import_shared_zod_v4_core_schemas.string)(), changes: (0, import_shared_zod_v4_core_schemas.int)(), failed: (0, import_shared_zod_v4_core_schemas.int)() }));
var auditPartSchema = (0, import_shared_zod_v4_core_schemas.object)({
schema: (0, import_shared_zod_v4_core_schemas.literal)(1),
/** In words, such as "pull requests merged since 2026-01-01". */
target: (0, import_shared_zod_v4_core_schemas.string)(),
/** The SHA-256 of a policy that stood in for the repository's own. */
replayedPolicy: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
shard: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.object)({ index: (0, import_shared_zod_v4_core_schemas.int)(), count: (0, import_shared_zod_v4_core_schemas.int)() })),
/** Why the audit is not whole. Empty where it is. */
gaps: (0, import_shared_zod_v4_core_schemas.array)((0, import_shared_zod_v4_core_schemas.string)()),
/** The commit at which `contracts` were read. */
tip: (0, import_shared_zod_v4_core_schemas.nullable)((0, import_shared_zod_v4_core_schemas.string)()),
contracts: (0, import_shared_zod_v4_core_schemas.array)(taskStateSchema),
changes: (0, import_shared_zod_v4_core_schemas.array)(changeSchema)
});
var auditSchema = (0, import_shared_zod_v4_core_schemas.extend)(auditPartSchema, {
verdict: (0, import_shared_zod_v4_core_schemas._enum)(["pass", "fail", "error"]),
incomplete: (0, import_shared_zod_v4_core_schemas.boolean)(),
overlaps: (0, import_shared_zod_v4_core_schemas.array)(overlapSchema),
exceptions: (0, import_shared_zod_v4_core_schemas.array)(exceptionSchema),
totals: (0, import_shared_zod_v4_core_schemas.object)({ byVerdict: tallySchema, byRule: tallySchema, byAuthor: tallySchema, byTrust: tallySchema })
});
//! src/audit/join-shards.ts
var HOW_TO_MAKE = "Give the JSON reports of one audit's shards, as mnm-gate audit --shard I/N --format json writes them.";
async function joinShards(places) {
const parts = [];
for (const file of places.flatMap(jsonFilesAt)) parts.push({ ...await readPart(file), file });
const [first] = parts.sort((a, b) => indexOf(a) - indexOf(b));
if (!first) throw (0, import_shared_model_refusal.refusal)("There is no JSON file in ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(places), "."), HOW_TO_MAKE);
const identity = ({ target, replayedPolicy, shard }) => JSON.stringify([target, replayedPolicy, shard?.count ?? 1]);
const given = /* @__PURE__ */ new Set();
for (const part of parts) {
if (identity(part) !== identity(first)) {
const message = "It is from another audit than ".concat(first.file, ": the target, the policy or the number of shards differs.");
throw (0, import_shared_model_refusal.refusal)(message, HOW_TO_MAKE, { path: part.file });
}
if (given.has(indexOf(part)))
throw (0, import_shared_model_refusal.refusal)("Shard ".concat(indexOf(part), " is given twice."), HOW_TO_MAKE, { path: part.file });
given.add(indexOf(part));
}
const count2 = first.shard?.count ?? 1;
const absent = Array.from({ length: count2 }, (_, index) => index + 1).filter((index) => !given.has(index));
const missing = absent.map((index) => "Shard ".concat(index, "/").concat(count2, " is missing."));
const changes = parts.flatMap((part) => part.changes).sort((a, b) => a.change.order - b.change.order);
return { ...first, shard: null, gaps: (0, import_shared_model_collections.unique)([...missing, ...parts.flatMap(({ gaps }) => gaps)]), changes };
}
function indexOf({ shard }) {
return shard?.index ?? 1;
}
function jsonFilesAt(place) {
if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place];
const names = fs.readdirSync(place, { recursive: true, encoding: "utf8" }).filter((name2) => name2.endsWith(".json"));
return names.sort(import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit).map((name2) => path.join(place, name2));
}
async function readPart(file) {
const text = await (0, import_shared_markdown_it_markdown_it.readTextFile)(file, "auditBytes");
try {
const written = JSON.parse(text);
const { changes } = auditPartSchema.parse(written);
const completed = written.changes.map((change, index) => ({ ...change, ...changes[index], ...change }));
return { ...written, changes: completed };
} catch (error) {
const cause = error instanceof import_shared_zod_v4_core_schemas.$ZodError ? "".concat((0, import_shared_zod_v4_core_schemas.toDotPath)(error.issues[0]?.path ?? []), " is missing or not valid") : (0, import_shared_model_refusal.messageOf)(error);
throw (0, import_shared_model_refusal.refusal)("This is not an audit's report: ".concat(cause, "."), HOW_TO_MAKE, { path: file });
}
}
//! src/audit/part.ts
const v8 = require("node:v8");
var Node=class{value;next;constructor(e){this.value=e}},Queue=class{#e;#t;#i;constructor(){this.clear()}enqueue(e){const t=new Node(e);this.#e?(this.#t.next=t,this.#t=t):(this.#e=t,this.#t=t),this.#i++}dequeue(){const e=this.#e;if(e)return this.#e=this.#e.next,this.#i--,this.#e||(this.#t=void 0),e.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#i=0}get size(){return this.#i}*[Symbol.iterator](){let e=this.#e;for(;e;)yield e.value,e=e.next}*drain(){for(;this.#e;)yield this.dequeue()}};
function pLimit(e){let l=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:l=!1}=e),validateConcurrency(e),typeof l!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const s=new Queue;let a=0;const f=()=>{a<e&&s.size>0&&(a++,s.dequeue().run())},p=()=>{a--,f()},b=async(t,n,o)=>{const r=(async()=>t(...o))();n(r);try{await r}catch{}p()},c=(t,n,o,r)=>{const i={reject:o};new Promise(u=>{i.run=u,s.enqueue(i)}).then(b.bind(void 0,t,n,r)),a<e&&f()},m=(t,...n)=>new Promise((o,r)=>{c(t,o,r,n)});return Object.defineProperties(m,{activeCount:{get:()=>a},pendingCount:{get:()=>s.size},clearQueue:{value(){if(!l){s.clear();return}const t=AbortSignal.abort().reason;for(;s.size>0;)s.dequeue().reject(t)}},concurrency:{get:()=>e,set(t){validateConcurrency(t),e=t,queueMicrotask(()=>{for(;a<e&&s.size>0;)f()})}},map:{async value(t,n){const o=[];try{Array.from(t,(r,i)=>{const u=m(n,r,i);return o.push(u),u})}catch(r){for(const i of o)i.catch(()=>{});throw r}return Promise.all(o)}}}),m}function validateConcurrency(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}
//! src/engine/task-states.ts
async function surveyTasks(change, inspect) {
const places = await change.askTasks((history) => {
const all = (0, import_shared_markdown_it_markdown_it.candidates)(history);
history.timeline.expect(all.map((place) => history.timeline.filesAt(place, import_shared_tasks_timeline.NOW)));
return all;
});
const tasks = [];
for (const place of places.sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(a.folder, b.folder))) {
try {
const { inForce } = await change.askTasks((history) => (0, import_shared_markdown_it_markdown_it.findInForce)(history, place, { followsAmendments: true }));
if (!inForce) continue;
const { contract, delivered, finished } = inForce;
const owed = (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract).flatMap(
({ criterion, verifyOnly }) => finished || verifyOnly || delivered.includes(criterion.id) ? [] : criterion
);
tasks.push({ task: contract.task, place, contract, finished, owed, detail: await inspect(place, contract) });
} catch (error) {
tasks.push({ task: import_node_path.posix.basename(place.folder), place, fault: (0, import_shared_model_refusal.asRefusal)(error) });
}
}
return tasks;
}
//! src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
const change = await gate.open({
base: tip,
head: tip,
policy: options.replay?.policy,
relocation: options.relocation
});
const tasks = await surveyTasks(change, async (place, contract) => {
const written = await change.askTasks(({ timeline }) => timeline.writtenSinceDod(place));
return {
vanished: await findVanished(change, contract, written),
brokenAnchors: (await (0, import_shared_markdown_it_markdown_it.failuresAmong)(change.repo, change.span.base, (0, import_shared_markdown_it_markdown_it.checksOf)(contract))).map(({ path: path4 }) => path4)
};
});
const plans = (await (0, import_shared_markdown_it_markdown_it.surveyPlans)(change)).map(({ inForce: { contract, finished }, owed }) => ({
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
async function findVanished(change, contract, written) {
const presence = new import_shared_markdown_it_markdown_it.Presence(change, contract);
const doomed = new import_shared_minimatch_esm_index_min.Matcher(contract.plan?.filesToDelete ?? []);
const vanished = [];
for (const { criterion, files } of (0, import_shared_minimatch_esm_index_min.mapCriteria)(contract)) {
for (const entry of files) {
const isExpected = !entry.negated && !entry.alternatives.every(({ path: path4 }) => doomed.matches(path4));
if (!isExpected || await presence.has(entry)) continue;
const matcher = new import_shared_minimatch_esm_index_min.Matcher([entry]);
if (written().some((path4) => matcher.matches(path4))) vanished.push({ criterion: criterion.id, path: entry.text });
}
}
return vanished;
}
//! src/audit/part.ts
var CHANGES_AT_ONCE = 4;
async function judgePart(gate, tip, pending, options) {
if (!options.isGuest) v8.setFlagsFromString("--heap-growing-percent=25");
const { index, count: count2 } = options.shard ?? { index: 1, count: 1 };
const share = [...pending.entries()].filter(([, { key }]) => key % count2 === index - 1);
let done = 0;
const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
const report = await one.judge().catch(import_shared_markdown_it_markdown_it.errorReport);
options.onProgress(++done, share.length);
const { name: name2, ...rest } = one.info;
return { change: { name: name2, order, ...rest }, ...report };
});
const part = { ...emptyPart(options), tip, changes };
try {
return index === 1 ? { ...part, contracts: await readTaskStates(gate, tip, options) } : part;
} catch (error) {
return { ...part, gaps: [gapOf("The branch's contracts were not read.", error)] };
}
}
function emptyPart({ target, replay, shard }) {
const scope = { target: target.words, replayedPolicy: replay?.digest ?? null, shard: shard ?? null };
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
const { target } = options;
const gate = new import_shared_markdown_it_markdown_it.Gate(repo, { listsFiles: false });
if (target.kind !== "range")
return judgePart(gate, await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, await (0, import_shared_markdown_it_markdown_it.findDefaultBase)(repo) ?? "HEAD"), [], options);
const from = await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, target.from);
const to = await (0, import_shared_markdown_it_markdown_it.resolveCommit)(repo, target.to);
const commits = (await (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "".concat(from, "..").concat(to)])).reverse();
if (commits.length === 0 && from !== to) {
const message = "The range ".concat(target.from, "..").concat(target.to, " is empty, because ").concat(target.to, " is the older of the two.");
throw (0, import_shared_model_refusal.refusal)(message, "Write it as ".concat(target.to, "..").concat(target.from, "."));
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
function firstParents(repo, tip, count2) {
const read = () => (0, import_shared_tasks_timeline.describeCommits)(repo, ["--first-parent", "-".concat(Math.max(1, count2)), tip]);
return (0, import_shared_tasks_timeline.readDeepEnough)(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}
//! src/audit/pull-request.ts
function pendingPull(audit, pull, merged) {
const known = merged instanceof import_shared_model_refusal.Refusal ? void 0 : merged;
const info = {
name: "#".concat(pull.number),
route: pull.merged_at ? known?.route ?? "merge" : "open",
pullRequest: pull.number,
commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
title: pull.title ?? "",
author: pull.user?.login ?? "ghost",
date: pull.merged_at ?? pull.updated_at ?? "",
url: "".concat(audit.api.host.webUrl, "/pull/").concat(pull.number),
orderChecked: !known?.commitsLost,
waivedAt: null,
approvedAt: null
};
const judge = async () => {
if (merged instanceof import_shared_model_refusal.Refusal) throw merged;
const opened = await audit.inTurn(() => requestOf(audit, pull, merged));
const request = await audit.inTurn(() => (0, import_shared_markdown_it_markdown_it.doPushersMatter)(audit.gate.repo, opened)) ? await withinRateLimit(audit, () => (0, import_shared_markdown_it_markdown_it.withPushers)(audit.api, pull, pull.head.sha, opened)) : opened;
const unsigned = await audit.inTurn(() => audit.gate.judge(request));
if (unsigned.verdict === "skipped" || unsigned.verdict === "pass" && unsigned.trust === "base") return unsigned;
const { given, notes } = await withinRateLimit(audit, () => signOffsOf(audit.api, pull, request));
const { approvals, acceptances, waivers } = given;
const report = await audit.inTurn(async () => {
const context = { ...request.context, ...given };
await (0, import_shared_markdown_it_markdown_it.fetchSignedOff)(audit.gate.repo, audit.api.host, context);
return audit.gate.judge({ ...request, context, notes: [...request.notes ?? [], ...notes] });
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
async function requestOf(audit, pull, merged) {
const { gate, trunk, branches, options } = audit;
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
async function withinRateLimit(audit, ask) {
if (audit.rateLimit) throw audit.rateLimit;
try {
return await ask();
} catch (error) {
if (error instanceof import_shared_zod_v4_core_schemas.ApiError && error.fault === "rate-limited") audit.rateLimit ??= error;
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
const audit = {
api,
gate: new import_shared_markdown_it_markdown_it.Gate(clone.repo, { listsFiles: false }),
options,
...branches,
inTurn: pLimit(1)
};
const part = await judgePart(audit.gate, audit.trunk.tip, await listChanges(audit, pulls), options);
return audit.rateLimit ? { ...part, gaps: [...part.gaps, gapOf(RATE_LIMITED, audit.rateLimit)] } : part;
} catch (error) {
if (error instanceof import_shared_zod_v4_core_schemas.ApiError && error.fault === "rate-limited")
return { ...emptyPart(options), gaps: [gapOf(RATE_LIMITED, error)] };
throw error;
} finally {
await clone?.repo.close();
}
}
async function listPulls(api, target) {
if (target.kind === "pull") return [await (0, import_shared_markdown_it_markdown_it.getPullRequest)(api, target.number)];
if (target.kind === "open") return inOrder(await (0, import_shared_markdown_it_markdown_it.listOpenPulls)(api));
if (target.kind !== "since") return [];
const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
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
for (const name2 of (0, import_shared_model_collections.unique)(pulls.map(({ base }) => base.ref)))
if (name2 !== trunkName) branches.set(name2, await (0, import_shared_markdown_it_markdown_it.getBaseBranch)(api, name2));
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
async function listChanges(audit, pulls) {
const { gate, options, trunk } = audit;
const { repo } = gate;
const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
const merges = /* @__PURE__ */ new Map();
for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(import_shared_model_refusal.asRefusal));
const pending = pulls.map((pull) => pendingPull(audit, pull, merges.get(pull)));
const throughPulls = /* @__PURE__ */ new Set([
...merged.map(({ merge_commit_sha: commit }) => commit),
...[...merges.values()].flatMap((merge) => merge instanceof import_shared_model_refusal.Refusal ? [] : merge.landed)
]);
const pushes = window.flatMap(
(commit, index) => throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index)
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
let place = -1;
return pending.map((one) => ({ one, place: place = places.get(one.info.commit ?? "") ?? place })).sort((a, b) => a.place - b.place).map(({ one }) => one);
}
//! src/audit/options.ts
var DAY_MS = 864e5;
async function readAuditOptions(written) {
const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
const target = parseTarget(written);
if (written.policy === void 0) return { target, shard };
const text = await (0, import_shared_markdown_it_markdown_it.readTextFile)(written.policy, "policyBytes", "policy-malformed");
return { target, shard, replay: { policy: (0, import_shared_markdown_it_markdown_it.readPolicy)(text, written.policy), digest: (0, import_shared_tasks_timeline.sha256)(text) } };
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
function parseDate(text) {
const days = /^(\d{1,5})d$/.exec(text)?.[1];
if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1] ?? "";
if (!Number.isNaN(Date.parse(text) + Date.parse(day)) && new Date(day).toISOString().startsWith(day))
return new Date(text).toISOString();
const fix = "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.";
throw (0, import_shared_model_refusal.refusal)('"'.concat(text, '" is not a date.'), fix);
}
function parseShard(text) {
const [index = 0, count2 = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
if (index < 1 || index > count2)
throw (0, import_shared_model_refusal.refusal)('"'.concat(text, '" is not a shard.'), "Write it as I/N with I from 1 to N, such as 2/4.");
return { index, count: count2 };
}
//! src/audit/progress.ts
var BAR_WIDTH = 30;
var LINES = 10;
function progressOn(stream) {
return (done, total) => {
const step = (steps, amount = done) => Math.floor(amount / total * steps);
if (!stream.isTTY) {
if (step(LINES) > step(LINES, done - 1)) stream.write("Judged ".concat(done, " of ").concat(total, "\n"));
return;
}
const bar = "\u2588".repeat(step(BAR_WIDTH)).padEnd(BAR_WIDTH, "\u2591");
stream.write(done < total ? "\r".concat(bar, " ").concat(done, "/").concat(total) : "\r\x1B[K");
};
}
//! src/audit/report/formats.ts
const path2 = require("node:path");
//! src/audit/format-names.ts
var AUDIT_FORMATS = { text: "txt", json: "json", markdown: "md", csv: "csv", html: "html" };
var charCodeOfDot=46,reEscapeChar=/\\(\\)?/g,rePropName=RegExp(`[^.[\\]]+|\\[(?:([^"'][^[]*)|(["'])((?:(?!\\2)[^\\\\]|\\\\.)*?)\\2)\\]|(?=(?:\\.|\\[\\])(?:\\.|\\[\\]|$))`,"g"),reIsDeepProp=/\.|\[(?:[^[\]]*|(["'])(?:(?!\1)[^\\]|\\.)*?\1)\]/,reIsPlainProp=/^\w*$/,getTag=function(r){return Object.prototype.toString.call(r)},isSymbol=function(r){const t=typeof r;return t==="symbol"||t==="object"&&r&&getTag(r)==="[object Symbol]"},isKey=function(r,t){if(Array.isArray(r))return!1;const n=typeof r;return n==="number"||n==="symbol"||n==="boolean"||!r||isSymbol(r)?!0:reIsPlainProp.test(r)||!reIsDeepProp.test(r)||t!=null&&r in Object(t)},stringToPath=function(r){const t=[];return r.charCodeAt(0)===charCodeOfDot&&t.push(""),r.replace(rePropName,function(n,e,i,s){let o=n;i?o=s.replace(reEscapeChar,"$1"):e&&(o=e.trim()),t.push(o)}),t},castPath=function(r,t){return Array.isArray(r)?r:isKey(r,t)?[r]:stringToPath(r)},toKey=function(r){if(typeof r=="string"||isSymbol(r))return r;const t="".concat(r);return t=="0"&&1/r==-1/0?"-0":t},get=function(r,t){t=castPath(t,r);let n=0;const e=t.length;for(;r!=null&&n<e;)r=r[toKey(t[n++])];return n&&n===e?r:void 0};
var is_object=function(r){return typeof r=="object"&&r!==null&&!Array.isArray(r)};
var normalize_columns=function(e){if(e==null)return[void 0,void 0];if(typeof e!="object")return[Error('Invalid option "columns": expect an array or an object')];if(Array.isArray(e)){const i=[];for(const r of e)if(typeof r=="string")i.push({key:r,header:r});else if(typeof r=="object"&&r!==null&&!Array.isArray(r)){if(!r.key)return[Error('Invalid column definition: property "key" is required')];r.header===void 0&&(r.header=r.key),i.push(r)}else return[Error("Invalid column definition: expect a string or an object")];e=i}else{const i=[];for(const r in e)i.push({key:r,header:e[r]});e=i}return[void 0,e]};
var CsvError=class i extends Error{constructor(n,o,...s){Array.isArray(o)&&(o=o.join(" ")),super(o),Error.captureStackTrace!==void 0&&Error.captureStackTrace(this,i),this.code=n;for(const t of s)for(const c in t){const r=t[c];this[c]=Buffer.isBuffer(r)?r.toString():r==null?r:JSON.parse(JSON.stringify(r))}}};
var underscore=function(r){return r.replace(/([A-Z])/g,function(n,e){return"_"+e.toLowerCase()})};
var normalize_options=function(r){const e={};for(const t in r)e[underscore(t)]=r[t];if(e.bom===void 0||e.bom===null||e.bom===!1)e.bom=!1;else if(e.bom!==!0)return[new CsvError("CSV_OPTION_BOOLEAN_INVALID_TYPE",["option `bom` is optional and must be a boolean value,","got ".concat(JSON.stringify(e.bom))])];if(e.delimiter===void 0||e.delimiter===null)e.delimiter=",";else if(Buffer.isBuffer(e.delimiter))e.delimiter=e.delimiter.toString();else if(typeof e.delimiter!="string")return[new CsvError("CSV_OPTION_DELIMITER_INVALID_TYPE",["option `delimiter` must be a buffer or a string,","got ".concat(JSON.stringify(e.delimiter))])];if(e.quote===void 0||e.quote===null)e.quote='"';else if(e.quote===!0)e.quote='"';else if(e.quote===!1)e.quote="";else if(Buffer.isBuffer(e.quote))e.quote=e.quote.toString();else if(typeof e.quote!="string")return[new CsvError("CSV_OPTION_QUOTE_INVALID_TYPE",["option `quote` must be a boolean, a buffer or a string,","got ".concat(JSON.stringify(e.quote))])];if((e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),e.escape_formulas===void 0||e.escape_formulas===null)e.escape_formulas=!1;else if(typeof e.escape_formulas!="boolean")return[new CsvError("CSV_OPTION_ESCAPE_FORMULAS_INVALID_TYPE",["option `escape_formulas` must be a boolean,","got ".concat(JSON.stringify(e.escape_formulas))])];if((e.quoted_empty===void 0||e.quoted_empty===null)&&(e.quoted_empty=void 0),e.quoted_match===void 0||e.quoted_match===null||e.quoted_match===!1?e.quoted_match=null:Array.isArray(e.quoted_match)||(e.quoted_match=[e.quoted_match]),e.quoted_match)for(const t of e.quoted_match){const n=typeof t=="string",s=t instanceof RegExp;if(!n&&!s)return[new CsvError("CSV_OPTION_QUOTED_MATCH",["option `quoted_match` must be a string or a regex,","got ".concat(JSON.stringify(e.quoted_match))])]}if((e.quoted_string===void 0||e.quoted_string===null)&&(e.quoted_string=!1),(e.eof===void 0||e.eof===null)&&(e.eof=!0),e.escape===void 0||e.escape===null)e.escape='"';else if(Buffer.isBuffer(e.escape))e.escape=e.escape.toString();else if(typeof e.escape!="string")return[Error("Invalid Option: escape must be a buffer or a string, got ".concat(JSON.stringify(e.escape)))];if(e.escape.length>1)return[Error("Invalid Option: escape must be one character, got ".concat(e.escape.length," characters"))];if(e.header===void 0||e.header===null||e.header===!1)e.header=!1;else if(e.header!==!0)throw new CsvError("CSV_INVALID_OPTION_HEADER",["option `header` is expected to be a boolean,","got ".concat(JSON.stringify(e.header))],e);if(e.header_as_comment===void 0||e.header_as_comment===null||e.header_as_comment===!1)e.header_as_comment=!1;else if(e.header_as_comment===!0)e.header_as_comment="#";else if(Buffer.isBuffer(e.header_as_comment))e.header_as_comment=e.header_as_comment.toString();else if(typeof e.header_as_comment!="string")throw new CsvError("CSV_INVALID_OPTION_HEADER_AS_COMMENT",["option `header_as_comment` must be a boolean, a string or a buffer,","got ".concat(JSON.stringify(e.header_as_comment))],e);const[o,i]=normalize_columns(e.columns);if(o!==void 0)return[o];if(e.columns=i,(e.quoted===void 0||e.quoted===null)&&(e.quoted=!1),(e.cast===void 0||e.cast===null)&&(e.cast={}),(e.cast.bigint===void 0||e.cast.bigint===null)&&(e.cast.bigint=t=>""+t),(e.cast.boolean===void 0||e.cast.boolean===null)&&(e.cast.boolean=t=>t?"1":""),(e.cast.date===void 0||e.cast.date===null)&&(e.cast.date=t=>""+t.getTime()),(e.cast.number===void 0||e.cast.number===null)&&(e.cast.number=t=>""+t),(e.cast.object===void 0||e.cast.object===null)&&(e.cast.object=t=>JSON.stringify(t)),(e.cast.string===void 0||e.cast.string===null)&&(e.cast.string=function(t){return t}),e.on_record!==void 0&&typeof e.on_record!="function")return[Error('Invalid Option: "on_record" must be a function.')];if(e.quote_record_delimiter===void 0||e.quote_record_delimiter===null)e.quote_record_delimiter=!e.record_delimiter;else if(typeof e.quote_record_delimiter!="boolean")return[new CsvError("CSV_OPTION_QUOTE_RECORD_DELIMITER_INVALID_TYPE",["option `quote_record_delimiter` must be a boolean,","got ".concat(JSON.stringify(e.quote_record_delimiter))])];if(e.record_delimiter===void 0||e.record_delimiter===null)e.record_delimiter=`
`;else if(Buffer.isBuffer(e.record_delimiter))e.record_delimiter=e.record_delimiter.toString();else if(typeof e.record_delimiter!="string")return[Error("Invalid Option: record_delimiter must be a buffer or a string, got ".concat(JSON.stringify(e.record_delimiter)))];switch(e.record_delimiter){case"unix":e.record_delimiter=`
`;break;case"mac":e.record_delimiter="\r";break;case"windows":e.record_delimiter=`\r
`;break;case"ascii":e.record_delimiter="";break;case"unicode":e.record_delimiter="\u2028";break}return[void 0,e]};
var bom_utf8=Buffer.from([239,187,191]),emits_separator=function(u,h){return h.some(c=>c.length!==0&&(u.indexOf(c)!==-1||c.length>1&&(u+c).indexOf(c)<u.length))},matches_quoted_match=function(u,h){return h?h.some(c=>typeof c=="string"?u.indexOf(c)!==-1:u.search(c)!==-1):!1},stringifier=function(u,h,c){return{options:u,state:h,info:c,__transform:function(e,r){if(!Array.isArray(e)&&typeof e!="object")return Error("Invalid Record: expect an array or an object, got ".concat(JSON.stringify(e)));if(this.info.records===0){if(Array.isArray(e)){if(this.options.header===!0&&this.options.columns===void 0)return Error("Undiscoverable Columns: header option requires column option or object records")}else if(this.options.columns===void 0){const[f,n]=normalize_columns(Object.keys(e));if(f)return;this.options.columns=n}}if(this.info.records===0){this.bom(r);const f=this.headers(r);if(f)return f}try{this.options.on_record&&this.options.on_record(e,this.info.records)}catch(f){return f}let i,s;if(this.options.eof){if([i,s]=this.stringify(e),i)return i;if(s===void 0)return;s=s+this.options.record_delimiter}else{if([i,s]=this.stringify(e),i)return i;if(s===void 0)return;(this.options.header||this.info.records)&&(s=this.options.record_delimiter+s)}this.info.records++,r(s)},stringify:function(e,r=!1){if(typeof e!="object")return[void 0,e];const{columns:i}=this.options,s=[];if(Array.isArray(e)){const n=i?Math.min(e.length,i.length):e.length;for(let o=0;o<n;o++){const l=e[o],[t,a]=this.__cast(l,{index:o,column:o,records:this.info.records,header:r});if(t)return[t];s[o]=[a,l]}}else for(let n=0;n<i.length;n++){const o=get(e,i[n].key),[l,t]=this.__cast(o,{index:n,column:i[n].key,records:this.info.records,header:r});if(l)return[l];s[n]=[t,o]}let f="";for(let n=0;n<s.length;n++){let o,l,[t,a]=s[n];if(typeof t=="string")o=this.options;else if(is_object(t)){if(o={...t},t=o.value,delete o.value,typeof t!="string"&&t!==void 0&&t!==null&&l)return[Error("Invalid Casting Value: returned value must return a string, null or undefined, got ".concat(JSON.stringify(t)))];if(o={...this.options,...o},[l,o]=normalize_options(o),l!==void 0)return[l]}else if(t==null)o=this.options;else return[Error("Invalid Casting Value: returned value must return a string, an object, null or undefined, got ".concat(JSON.stringify(t)))];const{delimiter:_,escape:m,quote:d,quoted:O,quoted_empty:p,quoted_string:g,quoted_match:b,record_delimiter:j,quote_record_delimiter:F,escape_formulas:A}=o;if(t===""&&a==="")(matches_quoted_match(t,b)||p===!0||g===!0&&p!==!1)===!0&&(t=d+t+d),f+=t;else if(t){if(typeof t!="string")return[Error("Formatter must return a string, null or undefined, got ".concat(JSON.stringify(t)))];const v=emits_separator(t,[_]),y=d!==""&&t.indexOf(d)>=0,E=t.indexOf(m)>=0&&m!==d,S=emits_separator(t,[j,...F===!1?[]:[`
`,"\r"]]),D=g&&typeof a=="string",J=matches_quoted_match(t,b);if(A)switch(t[0]){case"-":if(typeof a=="number"||typeof a=="bigint")break;t="'".concat(t);break;case"=":case"+":case"@":case"	":case"\r":case"\uFF1D":case"\uFF0B":case"\uFF0D":case"\uFF20":t="'".concat(t);break}const q=y===!0||v||S||O||D||J;q===!0&&E===!0&&(t=t.replaceAll(m,()=>m+m)),y===!0&&(t=t.replaceAll(d,()=>m+d)),q===!0&&(t=d+t+d),f+=t}else(p===!0||a===""&&g===!0&&p!==!1)&&(f+=d+d);n!==s.length-1&&(f+=_)}return[void 0,f]},bom:function(e){this.options.bom===!0&&e(bom_utf8)},headers:function(e){if(this.options.header===!1||this.options.columns===void 0)return;let r,i=this.options.columns.map(s=>s.header);if(this.options.eof?([r,i]=this.stringify(i,!0),i+=this.options.record_delimiter):[r,i]=this.stringify(i,!0),r)return r;this.options.header_as_comment&&(i=this.options.header_as_comment+" "+i),e(i)},__cast:function(e,r){const i=typeof e;try{return i==="string"?[void 0,this.options.cast.string(e,r)]:i==="bigint"?[void 0,this.options.cast.bigint(e,r)]:i==="number"?[void 0,this.options.cast.number(e,r)]:i==="boolean"?[void 0,this.options.cast.boolean(e,r)]:e instanceof Date?[void 0,this.options.cast.date(e,r)]:i==="object"&&e!==null?[void 0,this.options.cast.object(e,r)]:e===null&&this.options.cast.null!==void 0?[void 0,this.options.cast.null(e,r)]:e===void 0&&this.options.cast.undefined!==void 0?[void 0,this.options.cast.undefined(e,r)]:[void 0,e]}catch(s){return[s]}}}};
var stringify=function(i,e={}){const r=[],[s,f]=normalize_options(e);if(s!==void 0)throw s;const c={stop:!1},a={records:0},n=stringifier(f,c,a);for(const t of i){const o=n.__transform(t,function(h){r.push(h)});if(o!==void 0)throw o}if(r.length===0){n.bom(o=>{r.push(o)});const t=n.headers(o=>{r.push(o)});if(t!==void 0)throw t}return r.join("")};
//! src/audit/report/csv.ts
var count = (severity) => (one) => (0, import_shared_markdown_it_markdown_it.countOf)(one.findings, severity);
var accepted = (partOf) => (one) => exceptionsOf(one).filter(({ kind }) => kind === "acceptance").map((acceptance) => partOf(acceptance).join(", ")).join(" | ");
var COLUMNS = {
change: ({ change }) => change.name,
date: ({ change }) => change.date,
route: ({ change }) => change.route,
author: ({ change }) => change.author,
title: ({ change }) => change.title,
verdict: ({ verdict }) => verdict,
trust: ({ trust }) => trust,
task: (one) => (0, import_shared_markdown_it_markdown_it.contractsOf)(one).map(({ task }) => task).join(" "),
errors: count("error"),
warnings: count("warning"),
rules: (one) => failedRules(one).join(" "),
order_checked: ({ change }) => String(change.orderChecked),
approved_by: ({ approvedBy }) => approvedBy.join(" "),
waived_by: ({ waiver }) => waiver?.login,
waiver_reason: ({ waiver }) => waiver?.reason,
commit: ({ change }) => change.commit,
head: ({ head }) => head,
url: ({ change }) => change.url,
audit_complete: (_, { incomplete }) => String(!incomplete),
accepted_by: accepted(({ by }) => by),
accepted_at: accepted(({ at }) => [at]),
acceptance_reason: accepted(({ why }) => [why]),
accepted_errors: accepted(({ what }) => what)
};
var AFTER_SEMICOLON = /(?<=;)(?=[ "]*[=+@-])/g;
function renderCsv(audit) {
const rows = audit.changes.map((change) => Object.values(COLUMNS).map((cellOf) => cellOf(change, audit)));
return stringify([Object.keys(COLUMNS), ...rows], {
escape_formulas: true,
cast: { string: (text) => (0, import_shared_markdown_it_markdown_it.forLog)(text.trim()).replace(AFTER_SEMICOLON, "'") }
});
}
//! src/audit/report/html/page.ts
//! src/audit/report/html/assets.ts
var STYLE = '\n:root {\n  color-scheme: light dark;\n  --page: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0; --inset: #f6f8fa; --link: #0969da;\n  --fail: #cf222e; --error: #8250df; --waived: #9a6700; --pass: #1a7f37; --skipped: #6e7781;\n}\n@media (prefers-color-scheme: dark) {\n  :root {\n    --page: #0d1117; --ink: #e6edf3; --faint: #9198a1; --line: #3d444d; --inset: #151b23; --link: #4493f8;\n    --fail: #ff7b72; --error: #bc8cff; --waived: #d29922; --pass: #3fb950; --skipped: #9198a1;\n  }\n}\nbody { background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: auto; padding: 1rem 1.5rem 4rem; }\nh1 { font-size: 1.5rem; }\nh2 { font-size: 1.15rem; margin: 2rem 0 0.5rem; }\nh3 { font-size: 1rem; margin: 1rem 0 0.25rem; }\nsection { overflow-x: auto; padding: 0 4px; margin: 0 -4px; }\na { color: var(--link); }\nstrong { color: var(--fail); }\ncode { font-size: 0.9em; }\ntime { white-space: nowrap; }\n:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }\ntable { border-collapse: collapse; width: 100%; }\nth, td { text-align: left; vertical-align: top; padding: 0.35rem 0.6rem; border-bottom: 1px solid var(--line); overflow-wrap: break-word; max-width: 32rem; }\nth, output, .aside, .axis { color: var(--faint); font-size: 0.87rem; }\nbutton, input, select { font: inherit; }\ninput { width: 16rem; }\n::placeholder { color: var(--ink); opacity: 0.75; }\nbutton { background: none; border: 0; padding: 0; color: inherit; text-align: left; cursor: pointer; }\nbutton::before { content: "\u25B8 " / ""; color: var(--faint); }\nbutton[aria-expanded="true"]::before { content: "\u25BE " / ""; }\n.report > td { background: var(--inset); padding: 0 1.5rem 1rem; }\nsvg { display: block; width: 100%; height: 9rem; border-bottom: 1px solid var(--line); }\nrect { fill: currentColor; }\n.axis { display: flex; justify-content: space-between; gap: 1rem; margin: 0.25rem 0; }\n.legend, .filters { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0.5rem 1.25rem; margin: 0.5rem 0; }\n.totals { display: grid; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)); gap: 0 2rem; }\n.verdict { font-weight: 600; white-space: nowrap; }\n.verdict::before { content: "\u25A0 " / ""; }\n.fail { color: var(--fail); }\n.error { color: var(--error); }\n.waived { color: var(--waived); }\n.pass { color: var(--pass); }\n.skipped { color: var(--skipped); }\n';
var SCRIPT = '\nconst [search, verdict, shown] = ["search", "verdict", "shown"].map((id) => document.getElementById(id));\nconst changes = [...document.querySelectorAll("[data-verdict]")].map((rows) => ({ rows, text: rows.textContent.toLowerCase() }));\n\nfunction filter() {\n  const words = search.value.toLowerCase().split(" ");\n  for (const { rows, text } of changes) {\n    rows.hidden = !["", rows.dataset.verdict].includes(verdict.value) || !words.every((word) => text.includes(word));\n  }\n  shown.value = changes.filter(({ rows }) => !rows.hidden).length + " of " + changes.length + " shown";\n}\n\ndocument.addEventListener("input", filter);\ndocument.addEventListener("click", ({ target }) => {\n  const button = target.closest("[aria-controls]");\n  if (!button) return;\n  const report = document.getElementById(button.getAttribute("aria-controls"));\n  report.hidden = !report.hidden;\n  button.setAttribute("aria-expanded", !report.hidden);\n});\nif (search) filter();\n';
//! src/audit/report/html/markup.ts
var Markup = class {
constructor(source) {
this.source = source;
}
source;
};
function markup(parts, ...contents) {
return new Markup(String.raw({ raw: parts }, ...contents.map(sourceOf)));
}
function table2(headings, rows) {
const body = rows.map((cells) => markup(_b || (_b = __template(["<tr>", "</tr>\n"], ["<tr>", "</tr>\\n"])), cells.map((cell) => markup(_a || (_a = __template(["<td>", "</td>"])), cell))));
return markup(_c || (_c = __template(["<table>", "<tbody>", "</tbody></table>"])), headingRow(headings), body);
}
function headingRow(headings) {
return markup(_e || (_e = __template(["<thead><tr>", "</tr></thead>"])), headings.map((heading) => markup(_d || (_d = __template(['<th scope="col">', "</th>"])), heading)));
}
function sourceOf(content) {
if (content instanceof Markup) return content.source;
if (content === false || content === null || content === void 0) return "";
if (typeof content === "object") return content.map(sourceOf).join("");
return (0, import_shared_markdown_it_markdown_it.visible)(String(content)).replace(/[&<>"'[]/g, (character) => "&#".concat(character.charCodeAt(0), ";"));
}
//! src/audit/report/html/chart.ts
var DAY_MS2 = 864e5;
var MOST_BARS = 60;
var WEEK_DAYS = 7;
function chartOf(changes) {
const dated = changes.map(({ change, verdict }) => ({ verdict, day: Math.floor(Date.parse(change.date) / DAY_MS2) })).filter(({ day }) => !Number.isNaN(day)).sort((a, b) => a.day - b.day);
const [first, last] = [dated[0]?.day, dated.at(-1)?.day];
if (first === void 0 || last === void 0) return void 0;
const days = last - first + 1;
const daysPerBar = days <= MOST_BARS ? 1 : Math.ceil(days / MOST_BARS / WEEK_DAYS) * WEEK_DAYS;
const bars = (0, import_shared_model_collections.groupBy)(dated, ({ day }) => Math.floor((day - first) / daysPerBar));
const tallest = Math.max(...[...bars.values()].map(({ length }) => length));
const width = Math.ceil(days / daysPerBar);
const label = (day) => dayOf(new Date(day * DAY_MS2).toISOString());
const barOf = (position, inBar) => {
let top = tallest;
return VERDICTS.flatMap((verdict) => {
const amount = inBar.filter((one) => one.verdict === verdict).length;
const title = markup(_f || (_f = __template(["<title>", ": ", " ", "</title>"])), label(first + position * daysPerBar), amount, VERDICT_WORDS[verdict]);
const box = markup(_g || (_g = __template(['x="', '.1" width="0.8" y="', '" height="', '"'])), position, top -= amount, amount);
return amount > 0 ? markup(_h || (_h = __template(['<rect class="', '" ', ">", "</rect>"])), verdict, box, title) : [];
});
};
const scale = "One bar for ".concat(daysPerBar === 1 ? "each day" : "".concat(daysPerBar, " days"), ". The tallest stands for ").concat(tallest, ".");
return markup(_i || (_i = __template(['<section><h2>Verdicts over time</h2>\n<svg role="img" aria-label="Verdicts over time. The table of changes has the same facts." viewBox="0 0 ', " ", '" preserveAspectRatio="none">', '</svg>\n<p class="axis"><span>', "</span><span>", "</span><span>", '</span></p>\n<p class="legend">', "</p></section>"])), width, tallest, [...bars].map(([position, inBar]) => barOf(position, inBar)), label(first), scale, label(last), VERDICTS.map(verdictMark));
}
function verdictMark(verdict) {
return markup(_j || (_j = __template(['<span class="verdict ', '">', "</span>"])), verdict, VERDICT_WORDS[verdict]);
}
//! src/audit/report/html/change.ts
var MOST_ROWS = 100;
var PHASE_HEADINGS = ["Role", "First commit", "Commits", "Writes", "Violations"];
var CHANGE_HEADINGS = ["Change", "Verdict", "Failed rules", "Trust", "Author", "When", "Route"];
function changeRows(one) {
const { change, verdict, trust } = one;
const id = "change-".concat(change.order);
const cells = [
markup(_k || (_k = __template(['<button aria-expanded="false" aria-controls="', '"><b>', "</b> ", "</button>"])), id, change.name, (0, import_shared_markdown_it_markdown_it.name)(change.title)),
...[verdictMark(verdict), failedRules(one).join(", "), trust, (0, import_shared_markdown_it_markdown_it.name)(change.author)],
...[markup(_l || (_l = __template(["<time>", "</time>"])), dayOf(change.date)), routeOf(one)]
];
return markup(_n || (_n = __template(['<tbody data-verdict="', '"><tr>', '</tr>\n<tr id="', '" class="report" hidden><td colspan="', '">', "</td></tr></tbody>\n"], ['<tbody data-verdict="', '"><tr>', '</tr>\n<tr id="', '" class="report" hidden><td colspan="', '">', "</td></tr></tbody>\\n"])), verdict, cells.map((cell) => markup(_m || (_m = __template(["<td>", "</td> "])), cell)), id, cells.length, reportOf(one));
}
function reportOf(one) {
const { url, name: name2 } = one.change;
const trust = one.trust === null ? void 0 : (0, import_shared_markdown_it_markdown_it.describeTrust)(one);
const facts = [(0, import_shared_markdown_it_markdown_it.explainVerdict)(one), (0, import_shared_markdown_it_markdown_it.describeChange)(one), trust, ...one.notes.map(import_shared_markdown_it_markdown_it.prose)];
return [
markup(_p || (_p = __template(["<p>", " ", "</p>"])), facts.filter(Boolean).join(" "), url !== null && /^https?:\/\//.test(url) && markup(_o || (_o = __template(['<a href="', '">Open ', "</a>"])), url, name2)),
section("Findings", ["Rule", "Where", "What", "Fix"], findingRows(one), one.findings.length),
section("Criteria", ["Criterion", "Status", "Changed", "Not changed"], criterionRows(one), one.criteria.length),
one.criteria.length > 0 && markup(_q || (_q = __template(['<p class="aside">', "</p>"])), import_shared_markdown_it_markdown_it.CRITERIA_CAVEAT),
one.change.orderChecked ? section("Roles, in order", PHASE_HEADINGS, phaseRows(one), one.timeline.length) : markup(_r || (_r = __template(['<p class="aside">Order and roles are not checkable: its own commits cannot be seen.</p>'])))
];
}
function section(title, headings, rows, total) {
const rest = total > rows.length && markup(_s || (_s = __template(['<p class="aside">', "</p>"])), (0, import_shared_markdown_it_markdown_it.leftOut)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(total - rows.length, "more row")));
return total > 0 && markup(_t || (_t = __template(["<h3>", "</h3>", "", ""])), title, table2(headings, rows), rest);
}
function findingRows({ findings }) {
return (0, import_shared_markdown_it_markdown_it.mostUseful)(findings, MOST_ROWS).map((finding) => [
markup(_u || (_u = __template(["", " <code>", "</code>"])), finding.severity, finding.rule),
markup(_v || (_v = __template(["<code>", "</code> ", ""])), (0, import_shared_markdown_it_markdown_it.describeLocation)((0, import_shared_markdown_it_markdown_it.placeOf)(finding)), (0, import_shared_markdown_it_markdown_it.describeSubject)(finding)),
(0, import_shared_markdown_it_markdown_it.prose)(finding.message),
(0, import_shared_markdown_it_markdown_it.prose)(finding.fix)
]);
}
function criterionRows({ criteria }) {
const paths = (files) => files.map((file) => markup(_w || (_w = __template(["<code>", "</code> "])), file));
return (0, import_shared_markdown_it_markdown_it.mostUsefulCriteria)(criteria, MOST_ROWS).map((criterion) => {
const changed = new Set(criterion.touched);
const status = import_shared_markdown_it_markdown_it.STATUS_WORDS[criterion.status];
return [
markup(_x || (_x = __template(["<b>", "</b> ", ""])), criterion.id, (0, import_shared_markdown_it_markdown_it.name)((0, import_shared_markdown_it_markdown_it.oneLine)(criterion.text))),
(0, import_shared_markdown_it_markdown_it.needsAttention)(criterion) ? markup(_y || (_y = __template(["<strong>", "</strong>"])), status) : status,
paths(criterion.touched),
paths(criterion.files.filter((file) => !changed.has(file)))
];
});
}
function phaseRows({ timeline }) {
return timeline.slice(0, MOST_ROWS).map((phase) => [
(0, import_shared_markdown_it_markdown_it.describeRole)(phase),
markup(_z || (_z = __template(["<code>", "</code> ", ""])), (0, import_shared_exodus_bytes_fallback_single_byte_encodings.shortOid)(phase.firstCommit ?? ""), (0, import_shared_markdown_it_markdown_it.name)(phase.subject)),
...[phase.commits, phase.writes],
phase.violations > 0 ? markup(_A || (_A = __template(["<strong>", "</strong>"])), phase.violations) : 0
]);
}
//! src/audit/report/html/page.ts
function renderPage(audit) {
const hashOf = (text) => "'sha256-".concat((0, import_node_crypto.createHash)("sha256").update(text).digest("base64"), "'");
const policy = "default-src 'none'; base-uri 'none'; style-src ".concat(hashOf(STYLE), "; script-src ").concat(hashOf(SCRIPT));
return markup(_B || (_B = __template(['<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n<meta http-equiv="Content-Security-Policy" content="', '">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>mnm-gate audit: ', "</title>\n<style>", "</style>\n</head>\n<body><main>\n<h1>mnm-gate audit: ", "</h1>\n<p>", "</p>\n", '\n<div class="totals">', "</div>\n", "\n", "\n</main>\n<script>", "</script>\n</body>\n</html>\n"])), policy, audit.target, new Markup(STYLE), headline(audit), caveats(audit).join(" "), chartOf(audit.changes), totalsOf(audit).map(sectionOf), audit.changes.length > 0 && changesSection(audit.changes), tablesOf(audit).map(sectionOf), new Markup(SCRIPT)).source;
}
function sectionOf({ title, headings, rows }) {
const cells = rows.map((row) => row.map(import_shared_markdown_it_markdown_it.prose));
return markup(_C || (_C = __template(["<section><h2>", "</h2>", "</section>\n"], ["<section><h2>", "</h2>", "</section>\\n"])), title, table2(headings, cells));
}
function changesSection(changes) {
const options = VERDICTS.map((one) => markup(_D || (_D = __template(['<option value="', '">', "</option>"])), one, VERDICT_WORDS[one]));
return markup(_E || (_E = __template(['<section><h2>Changes, newest first</h2>\n<p class="filters">\n<label>Search <input id="search" type="search" placeholder="author, rule, task or path"></label>\n<label>Verdict <select id="verdict"><option value="">any</option>', '</select></label>\n<output id="shown"></output>\n</p>\n<table>', "", "</table></section>"])), options, headingRow(CHANGE_HEADINGS), changes.toReversed().map(changeRows));
}
//! src/audit/report/markdown.ts
var MOST_ROWS2 = 500;
var MOST_ERRORS = 3;
var ICONS = { pass: "\u2705", fail: "\u274C", error: "\u26A0\uFE0F" };
function renderMarkdown(audit, most = MOST_ROWS2) {
const others = audit.changes.filter((change) => !needsALook(change));
const blocks = [
"## ".concat(ICONS[audit.verdict], " mnm-gate audit: ").concat(headline(audit)),
caveats(audit).map(import_shared_markdown_it_markdown_it.sentence).join("\n"),
...changeBlocks("Changes to look at", audit.changes.filter(needsALook), most),
...[...tablesOf(audit), ...totalsOf(audit)].flatMap(({ title, headings, rows }) => {
const shown = rows.slice(0, most).map((cells) => cells.map(import_shared_markdown_it_markdown_it.sentence));
return ["### ".concat(title), (0, import_shared_markdown_it_markdown_it.table)(headings, shown), ...(0, import_shared_markdown_it_markdown_it.more)(rows.length - most, "more row")];
}),
...changeBlocks("Other changes", others, most)
];
const markdown = "".concat(blocks.join("\n\n"), "\n");
const fits = Buffer.byteLength(markdown) <= import_shared_markdown_it_markdown_it.MOST_SUMMARY_BYTES;
return fits || most === 1 ? markdown : renderMarkdown(audit, Math.ceil(most / 2));
}
function changeBlocks(title, changes, most) {
if (changes.length === 0) return [];
const rows = changes.slice(-most).map((one) => {
const { change, verdict, trust } = one;
return [
"".concat(change.url === null ? (0, import_shared_markdown_it_markdown_it.asCode)(change.name) : (0, import_shared_markdown_it_markdown_it.linkTo)(change.name, change.url), " ").concat((0, import_shared_markdown_it_markdown_it.forMarkdown)((0, import_shared_markdown_it_markdown_it.name)(change.title))),
VERDICT_WORDS[verdict],
(0, import_shared_markdown_it_markdown_it.sentence)((0, import_shared_exodus_bytes_fallback_single_byte_encodings.listed)(errorsOf(one), MOST_ERRORS)),
trust ?? "",
(0, import_shared_markdown_it_markdown_it.forMarkdown)((0, import_shared_markdown_it_markdown_it.name)(change.author)),
"".concat((0, import_shared_markdown_it_markdown_it.forMarkdown)(dayOf(change.date)), ", ").concat(routeOf(one))
];
});
const headings = ["Change", "Verdict", "Errors", "Trust", "Author", "When"];
return ["### ".concat(title), (0, import_shared_markdown_it_markdown_it.table)(headings, rows), ...(0, import_shared_markdown_it_markdown_it.more)(changes.length - most, "earlier change")];
}
//! src/audit/report/text.ts
var MOST_ROWS3 = 200;
var MOST_ERRORS2 = 5;
var WIDEST_COLUMN = 40;
var STYLES = { fail: "red", error: "red", waived: "yellow" };
function renderText(audit, { color }) {
const lead = [
{ text: "mnm-gate audit: ".concat(headline(audit)), style: STYLES[audit.verdict] ?? "green" },
...caveats(audit).map((caveat) => ({ text: (0, import_shared_markdown_it_markdown_it.prose)(caveat) }))
];
const tables = [...tablesOf(audit), ...totalsOf(audit)];
return (0, import_shared_markdown_it_markdown_it.printParagraphs)([lead, changeLines(audit.changes), ...tables.map(tableLines)], color);
}
function changeLines(changes) {
const shown = (changes.length > MOST_ROWS3 ? changes.filter(needsALook) : changes).slice(-MOST_ROWS3);
const rows = aligned(
shown.map((one) => {
const { change, verdict, trust } = one;
const known = [change.name, VERDICT_WORDS[verdict], dayOf(change.date), routeOf(one)];
return [...known, trust ?? "-", change.author, (0, import_shared_markdown_it_markdown_it.name)(change.title)];
})
);
const lines = shown.flatMap((one, index) => {
const errors = errorsOf(one);
const said = errors.slice(0, MOST_ERRORS2).map(import_shared_markdown_it_markdown_it.prose);
if (errors.length > MOST_ERRORS2) said.push("and ".concat((0, import_shared_exodus_bytes_fallback_single_byte_encodings.counted)(errors.length - MOST_ERRORS2, "more error")));
return [
{ text: rows[index] ?? "", style: STYLES[one.verdict] },
...said.map((text) => ({ text: "      ".concat(text) }))
];
});
if (changes.length === 0) return [];
return [{ text: "Changes", style: "bold" }, ...lines, ...(0, import_shared_markdown_it_markdown_it.moreLines)(changes.length - shown.length, "more change")];
}
function tableLines({ title, headings, rows }) {
const [heading = "", ...body] = aligned([headings, ...rows.slice(0, MOST_ROWS3)]);
return [
{ text: title, style: "bold" },
{ text: heading, style: "dim" },
...body.map((text) => ({ text })),
...(0, import_shared_markdown_it_markdown_it.moreLines)(rows.length - MOST_ROWS3, "more row")
];
}
function aligned(rows) {
const widths = (rows[0] ?? []).map(
(_, column) => Math.min(WIDEST_COLUMN, Math.max(...rows.map((cells) => cells[column]?.length ?? 0)))
);
return rows.map(
(cells) => "  ".concat(cells.map((cell, column) => (0, import_shared_markdown_it_markdown_it.prose)(cell).padEnd(widths[column] ?? 0)).join("  ")).trimEnd()
);
}
//! src/audit/report/formats.ts
var RENDERERS = {
text: renderText,
json: (audit) => (0, import_shared_markdown_it_markdown_it.renderJson)(audit),
markdown: (audit) => renderMarkdown(audit),
csv: renderCsv,
html: renderPage
};
function renderAudit(audit, format, options = { color: false }) {
return RENDERERS[format](audit, options);
}
function saveAudit(audit, folder) {
for (const [format, extension] of Object.entries(AUDIT_FORMATS)) {
const file = path2.join(folder, "audit.".concat(extension));
const content = renderAudit(audit, format);
try {
(0, import_shared_markdown_it_markdown_it.writeAtomically)(file, content);
} catch (error) {
const fix = "Name a folder that you can write to.";
throw (0, import_shared_model_refusal.refusal)("It cannot be written: ".concat((0, import_shared_model_refusal.messageOf)(error)), fix, { path: file });
}
}
}
//! src/action/audit.ts
var { env, stdout } = process;
async function runAudit() {
try {
const failsOnViolation = (0, import_shared_markdown_it_markdown_it.flagInput)("fail-on-violation") ?? false;
const audit = conclude(await gather());
const folder = (0, import_shared_markdown_it_markdown_it.createReportFolder)();
saveAudit(audit, folder);
const findings = audit.changes.flatMap((change) => change.findings);
const paths = { "report-path": path3.join(folder, "audit.json"), "report-folder": folder };
(0, import_shared_markdown_it_markdown_it.setResults)({ verdict: audit.verdict, trust: null, findings }, paths, renderAudit(audit, "markdown"));
stdout.write(renderAudit(audit, "text"));
if (audit.verdict === "pass") return 0;
const what = audit.verdict === "fail" ? "Some changes fail the gate." : "Not everything could be judged.";
stdout.write("".concat((0, import_shared_markdown_it_markdown_it.renderCommand)(failsOnViolation ? "error" : "warning", "".concat(what, " See the job summary.")), "\n"));
return failsOnViolation ? 1 : 0;
} catch (error) {
const report = (0, import_shared_markdown_it_markdown_it.errorReport)(error);
(0, import_shared_markdown_it_markdown_it.publish)(report);
stdout.write((0, import_shared_markdown_it_markdown_it.renderWorkflowCommands)(report));
return 1;
}
}
async function gather() {
const parts = (0, import_shared_markdown_it_markdown_it.pathInput)("merge");
if (parts !== void 0) return joinShards([parts]);
const { relocation, token } = (0, import_shared_markdown_it_markdown_it.readInputs)();
const [pr, since, range, shard] = ["pr", "since", "range", "shard"].map(import_shared_markdown_it_markdown_it.textInput);
const written = { pr, since, range, shard, open: (0, import_shared_markdown_it_markdown_it.flagInput)("open"), policy: (0, import_shared_markdown_it_markdown_it.pathInput)("policy") };
const options = { ...await readAuditOptions(written), relocation, onProgress: progressOn(stdout) };
const { kind } = options.target;
if (kind === "range" || kind === "contracts" && token === void 0)
return (0, import_shared_markdown_it_markdown_it.withRepository)((0, import_shared_markdown_it_markdown_it.openWorkspace)(env.GITHUB_WORKSPACE ?? "."), (repo) => auditLocal(repo, options));
return auditOnGitHub(await (0, import_shared_markdown_it_markdown_it.connect)((0, import_shared_markdown_it_markdown_it.hostOf)(env, env.GITHUB_REPOSITORY ?? "", token)), options, env.RUNNER_TEMP);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
runAudit
});
