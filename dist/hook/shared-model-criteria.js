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
CRITERION_STATUSES: () => CRITERION_STATUSES,
criterionFinder: () => criterionFinder,
criterionKey: () => criterionKey,
mapCriteria: () => mapCriteria
});
module.exports = __toCommonJS(stdin_exports);
//! src/model/criteria.ts
var CRITERION_STATUSES = [
"touched",
// one of its files is in the net change
"delivered",
// an earlier change wrote to one of its files
"verify-only",
// the plan says that it needs no change
"pending",
// outside the slice that this change declares
"planned",
// the change is plan-only, so the work has not started
"unchecked",
// there is no plan to map it to files
"unmapped",
"missing",
"untouched"
];
function criterionKey(id) {
return id.normalize("NFC").toUpperCase().replace(/\d+/g, (digits) => digits.replace(/^0+(?=\d)/, "")).replace(/(?<=\d)[^\p{L}\d]+(?=\d)/gu, "\0").replace(/[^\p{L}\d\0]+/gu, "").replaceAll("\0", ".");
}
function criterionFinder(criteria) {
const byKey = new Map(criteria.map((criterion) => [criterionKey(criterion.id), criterion]));
return (name) => {
const key = criterionKey(name);
return byKey.get(key) ?? byKey.get(key.replace(new RegExp("^\\p{L}+(?=[\\d.]+$)", "u"), ""));
};
}
function mapCriteria({ dod, plan }) {
const mapped = dod.criteria.map((criterion) => ({
id: criterion.id,
criterion,
files: [],
verifyOnly: false
}));
const find = criterionFinder(mapped);
for (const { id, files } of plan?.mappings ?? []) find(id)?.files.push(...files);
for (const { id } of plan?.verifyOnly ?? []) {
const entry = find(id);
if (entry) entry.verifyOnly = true;
}
return mapped;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
CRITERION_STATUSES,
criterionFinder,
criterionKey,
mapCriteria
});
