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
isOtherCode: () => isOtherCode,
languageOf: () => languageOf,
loadLexer: () => loadLexer
});
module.exports = __toCommonJS(stdin_exports);
//! src/code/languages.ts
var EXTENSIONS = {
javascript: ["js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts"],
python: ["py", "pyi"],
go: ["go"],
java: ["java"],
kotlin: ["kt", "kts"],
rust: ["rs"],
ruby: ["rb", "rake"],
csharp: ["cs"]
};
var LANGUAGES = new Map(
Object.entries(EXTENSIONS).flatMap(([language, all]) => all.map((one) => [one, language]))
);
var OTHER_CODE = /\.(c|cc|cpp|cxx|h|hpp|m|mm|swift|php|scala|groovy|dart|exs?|erl|hs|clj|lua|pl|r|jl|fs|vb|zig|sh|bats|vue|svelte)$/i;
function languageOf(path) {
return LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1 || path.length).toLowerCase());
}
function isOtherCode(path) {
return OTHER_CODE.test(path);
}
//! src/code/load-lexer.ts
function loadLexer() {
return Promise.resolve().then(() => __toESM(require("./code-two-versions.js")));
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
isOtherCode,
languageOf,
loadLexer
});
