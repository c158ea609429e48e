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
package_default: () => package_default
});
module.exports = __toCommonJS(stdin_exports);
//! package.json
var package_default = {
name: "mnm-gate",
version: "1.0.0",
description: "Holds a coding agent's pull request to its frozen definition of done, its plan and its roles.",
keywords: [
"github-action",
"coding-agents",
"definition-of-done",
"write-scope",
"pull-request"
],
license: "MIT",
type: "module",
bin: {
"mnm-gate": "dist/cli.js"
},
main: "dist/library/main.js",
types: "dist/library/main.d.ts",
exports: {
".": {
types: "./dist/library/main.d.ts",
default: "./dist/library/main.js"
},
"./dist/*": "./dist/*",
"./schemas/*": "./schemas/*",
"./package.json": "./package.json"
},
files: [
"dist",
"schemas"
],
engines: {
node: ">=20.12"
},
scripts: {
bundle: "node scripts/bundle.mjs",
schemas: "node scripts/schemas.mjs",
test: "node --experimental-vm-modules --no-warnings node_modules/jest/bin/jest.js",
"test:browser": 'npm test -- --testMatch "**/__tests__/**/*.browser.js"',
mutation: "stryker run scripts/mutation/stryker.config.js",
lint: "eslint .",
format: "prettier --write .",
"format:check": "prettier --check .",
typecheck: "tsc",
bench: "node bench/run.js",
"test:act": "bash scripts/act.sh",
"lint:workflows": "node scripts/lint-workflows.mjs",
"test:install": "bash scripts/install-check.sh"
},
devDependencies: {
"@actions/core": "^3.0.1",
"@actions/github": "^9.1.1",
"@eslint/js": "^10.0.1",
"@exodus/bytes": "^1.16.0",
"@jest/globals": "^30.5.2",
"@modelcontextprotocol/sdk": "^1.32.3",
"@octokit/openapi": "^24.0.0",
"@octokit/plugin-retry": "^8.1.1",
"@octokit/plugin-throttling": "^11.0.5",
"@octokit/rest": "^22.0.1",
"@stryker-mutator/core": "^9.6.1",
"@stryker-mutator/jest-runner": "^9.6.1",
"@swc/core": "^1.16.32",
"@swc/jest": "^0.2.39",
"@types/cross-spawn": "^6.0.6",
"@types/moo": "^0.5.10",
"@types/node": "^20.19.43",
"@types/proper-lockfile": "^4.1.4",
ajv: "^8.20.0",
"ajv-formats": "^3.0.1",
commander: "^14.0.3",
"cross-spawn": "^7.1.2",
"csv-parse": "^7.0.3",
"csv-stringify": "^6.9.0",
esbuild: "^0.28.2",
eslint: "^10.17.0",
"fast-check": "^4.11.1",
"fastest-levenshtein": "^1.0.16",
globals: "^17.15.1",
jest: "^30.5.2",
"jest-environment-node": "^30.5.2",
"jsonc-parser": "^3.3.1",
"markdown-it": "^15.0.3",
minimatch: "^11.0.22",
moo: "^0.5.3",
"p-limit": "^7.3.3",
"playwright-core": "^1.66.1",
prettier: "^3.10.3",
"proper-lockfile": "^4.1.2",
saxes: "^6.0.0",
"smol-toml": "^1.9.1",
typescript: "6.0",
"typescript-eslint": "^8.77.0",
yaml: "^2.9.1",
zod: "^4.6.7"
}
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
package_default
});
