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
filterAsync: () => filterAsync,
groupBy: () => groupBy,
remember: () => remember,
unique: () => unique
});
module.exports = __toCommonJS(stdin_exports);
//! src/model/collections.ts
function remember(cache, key, compute) {
const known = cache.get(key);
if (known !== void 0) return known;
const value = compute();
cache.set(key, value);
return value;
}
function unique(items) {
return [...new Set(items)];
}
async function filterAsync(items, keep) {
const kept = await Promise.all(items.map(keep));
return items.filter((_, index) => kept[index]);
}
function groupBy(items, keyOf) {
const groups = /* @__PURE__ */ new Map();
for (const item of items) {
const key = keyOf(item);
const group = groups.get(key);
if (group) group.push(item);
else groups.set(key, [item]);
}
return groups;
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
filterAsync,
groupBy,
remember,
unique
});
