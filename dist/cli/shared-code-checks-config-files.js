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
NOT_OURS: () => NOT_OURS,
configAt: () => configAt,
folderOf: () => folderOf,
nameOf: () => nameOf
});
module.exports = __toCommonJS(stdin_exports);
//! src/code/checks/config-files.ts
var NAMES = [
["package\\.json|pyproject\\.toml|setup\\.cfg|tox\\.ini|\\.?pytest\\.(ini|toml)|\\.?mypy\\.ini", ""],
["\\.flake8|\\.?pylintrc", "", "ini"],
["jest\\.config\\.([cm]?[jt]s|json)", "jest"],
["vite(st)?\\.config\\.[cm]?[jt]s", "vitest"],
["playwright\\.config\\.[cm]?[jt]s", "playwright"],
["\\.mocharc\\.\\w+", "mocha"],
["eslint\\.config\\.[cm]?[jt]s|\\.eslintrc(\\.\\w+)?", "eslint"],
["\\.eslintignore", "eslint.ignores", "lines"],
["[jt]sconfig(\\.(?!build|cjs|esm)[\\w-]+)?\\.json", "tsc"],
["\\.(nyc|c8)rc(\\.\\w+)?|(nyc|c8)\\.config\\.[cm]?js", "nyc"],
["\\.?codecov\\.ya?ml", "codecov"],
["conftest\\.py", "pytest", "python"],
["\\.coveragerc", "coverage", "ini"],
["\\.?ruff\\.toml", "ruff"],
["pyrightconfig\\.json", "pyright"],
["(GNUm|[Mm])akefile", "make", "make"],
["\\.golangci\\.(ya?ml|toml|json)", "golangci"],
["pom\\.xml", "maven"],
["build\\.gradle(\\.kts)?", "gradle", "kotlin"],
["Cargo\\.toml", "cargo"],
["\\.rspec", "rspec.addopts", "lines"],
["\\.rubocop\\.yml", "rubocop"],
["\\.simplecov|(spec|rails|test)_helper\\.rb", "simplecov", "ruby"],
[".+\\.csproj|Directory\\.Build\\.(props|targets)", "msbuild", "xml"]
];
var CONFIGS = NAMES.map(([name, prefix, format]) => ({ name: new RegExp("^(?:".concat(name, ")$")), prefix, format }));
var ANY_CONFIG = new RegExp("(?:^|/)(?:".concat(NAMES.map(([name]) => name.replace(".+", "[^/]+")).join("|"), ")$"));
var BY_EXTENSION = [
[/\.[cm]?[jt]s$/, "javascript"],
[/\.ya?ml$/, "yaml"],
[/\.toml$/, "toml"],
[/\.(ini|cfg)$/, "ini"],
[/\.xml$/, "xml"]
];
var NOT_OURS = /(^|\/)(node_modules|vendor|third[_-]party|_*(test-?)?fixtures?_*|testdata|docs|examples?|playground|templates?(-[\w-]+)?)\//;
function nameOf(path) {
return path.slice(path.lastIndexOf("/") + 1);
}
function folderOf(path) {
return path.slice(0, path.lastIndexOf("/") + 1);
}
function configAt(path) {
const config = ANY_CONFIG.test(path) && CONFIGS.find(({ name }) => name.test(nameOf(path)));
if (!config) return void 0;
const format = config.format ?? BY_EXTENSION.find(([extension]) => extension.test(path))?.[1] ?? "json";
return { prefix: config.prefix, format };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
NOT_OURS,
configAt,
folderOf,
nameOf
});
