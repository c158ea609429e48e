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
firstCommits: () => firstCommits,
surveyProse: () => surveyProse
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_sources_frameworks_prose_sentences = require("./shared-sources-frameworks-prose-sentences.js");
var import_shared_tasks_timeline = require("./shared-tasks-timeline.js");
var import_shared_model_policy_policy = require("./shared-model-policy-policy.js");
var import_shared_minimatch_esm_index_min = require("./shared-minimatch-esm-index-min.js");
var import_shared_exodus_bytes_fallback_single_byte_encodings = require("./shared-exodus-bytes-fallback-single-byte-encodings.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
//! src/tasks/prose/survey.ts
async function surveyProse(change) {
const catalogue = await (0, import_shared_sources_frameworks_prose_sentences.catalogueOf)(change);
const plansOf = ({ merged }) => merged.flatMap(({ path, isRecord }) => isRecord ? [] : path);
const tasks = catalogue.tasks.filter((task) => plansOf(task).length > 0).sort((a, b) => (0, import_shared_exodus_bytes_fallback_single_byte_encodings.byCodeUnit)(plansOf(a)[0] ?? "", plansOf(b)[0] ?? ""));
return (await (0, import_shared_sources_frameworks_prose_sentences.readVersions)(catalogue, tasks)).map((one) => {
const contract = (0, import_shared_sources_frameworks_prose_sentences.contractOf)([one], ({ merged }) => merged);
const finished = one.isFinished || (0, import_shared_sources_frameworks_prose_sentences.looksDone)(catalogue, one.onBase);
const inForce = { ...(0, import_shared_sources_frameworks_prose_sentences.unapproved)(contract, [one]), finished };
const owed = finished ? [] : contract.dod.criteria.filter(({ id }) => !inForce.delivered.includes(id));
return { source: one.task.framework.name, documents: plansOf(one.task), inForce, owed };
});
}
async function firstCommits(change) {
const { repo, span, layout, commits } = change;
const catalogue = await (0, import_shared_sources_frameworks_prose_sentences.catalogueOf)(change);
const selection = ["--first-parent", "--diff-merges=first-parent", "--reverse", span.base];
const landings = await (0, import_shared_tasks_timeline.readLog)(repo, selection, { paths: layout.frameworks.flatMap(({ roots }) => roots) });
const first = /* @__PURE__ */ new Map();
for (const { oid, writes } of [...landings, ...commits]) {
for (const task of writes.flatMap(({ path }) => catalogue.taskOf(path) ?? []))
if (oid !== void 0 && !first.has(task)) first.set(task, oid);
}
return new Map([...first].flatMap(([{ merged }, oid]) => merged.map(({ path }) => [path, oid])));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
firstCommits,
surveyProse
});
