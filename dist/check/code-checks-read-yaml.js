"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let ___packages_yaml_js = require("../packages/yaml.js");
const require_configs = require("./code-checks-configs.js");

// src/code/checks/read-yaml.ts
function readYaml(text) {
	const document = (0, ___packages_yaml_js.parseDocument)(text, {
		merge: true,
		uniqueKeys: false,
		logLevel: "error"
	});
	if (document.errors.length > 0) throw new Error("Not valid YAML.");
	const lineOf = (keys) => {
		const node = document.getIn(keys, true);
		return require_configs.lineAt(text, (0, ___packages_yaml_js.isScalar)(node) ? node.range?.[0] : 0);
	};
	return {
		value: document.toJS(),
		lineOf
	};
}

exports.readYaml = readYaml;