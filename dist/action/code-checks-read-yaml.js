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
readYaml: () => readYaml
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_code_checks_setting = require("./shared-code-checks-setting.js");
var import_shared_yaml_browser_parse_parser = require("./shared-yaml-browser-parse-parser.js");
var import_shared_helpers = require("./shared-helpers.js");
//! src/code/checks/read-yaml.ts
function readYaml(text) {
const document = (0, import_shared_yaml_browser_parse_parser.parseDocument)(text, { merge: true, uniqueKeys: false, logLevel: "error" });
if (document.errors.length > 0) throw new Error("Not valid YAML.");
const lineOf = (keys) => {
const node = document.getIn(keys, true);
return (0, import_shared_code_checks_setting.lineAt)(text, (0, import_shared_yaml_browser_parse_parser.isScalar)(node) ? node.range?.[0] : 0);
};
return { value: document.toJS(), lineOf };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
readYaml
});
