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
tokenize: () => import_shared_moo_moo.tokenize,
tokenizeBoth: () => tokenizeBoth
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_moo_moo = require("./shared-moo-moo.js");
var import_shared_model_collections = require("./shared-model-collections.js");
var import_shared_helpers = require("./shared-helpers.js");
//! src/code/two-versions.ts
var LOOK_BEHIND = 3;
function tokenizeBoth(before, after, language) {
if (language === "ruby" || language === "javascript" && (before.includes("</") || after.includes("</")))
return [(0, import_shared_moo_moo.tokenize)(before, language), (0, import_shared_moo_moo.tokenize)(after, language)];
const shortest = Math.min(before.length, after.length);
let [start, end] = [0, 0];
while (start < shortest && before.charCodeAt(start) === after.charCodeAt(start)) start++;
while (start + end < shortest && before.charCodeAt(before.length - end - 1) === after.charCodeAt(after.length - end - 1))
end++;
const scanner = new import_shared_moo_moo.Scanner(before, language);
const tokens = [];
const rests = /* @__PURE__ */ new Map();
const seen = { isWhole: false, reach: 0, shared: void 0 };
const scan = () => {
const token = scanner.next();
if (!token) return !(seen.isWhole = true);
const [count, rest] = [tokens.push(token), scanner.restAfter(token)];
if (rest) rests.set(seen.reach = rest.at, { rest, count });
if (rest && rest.at + 1 < start) seen.shared = { rest, count };
return true;
};
while (seen.reach + 1 < start && scan()) ;
function* olds() {
for (let index = 0; index < tokens.length || scan(); index++) yield tokens[index];
}
function* news() {
yield* tokens.slice(0, seen.shared?.count ?? 0);
const own = new import_shared_moo_moo.Scanner(after, language, seen.shared?.rest);
for (let token = own.next(); token; token = own.next()) {
yield token;
const rest = seen.isWhole ? own.restAfter(token) : void 0;
const same = rest && rest.at >= after.length - end + LOOK_BEHIND && rests.get(rest.at + before.length - after.length);
if (!same || same.rest.depth !== rest.depth || same.rest.token.text !== token.text) continue;
const shift = token.line - same.rest.token.line;
for (const { kind, text, line, column } of tokens.slice(same.count))
yield { kind, text, line: line + shift, column };
return;
}
}
return [olds(), news()];
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
tokenize,
tokenizeBoth
});
