"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_policy_file = require("./shared-engine-policy-file.js");
const require_configs = require("./code-checks-configs.js");

// src/code/checks/read-yaml.ts
function readYaml(text) {
	const document = require_policy_file.parseDocument(text, {
		merge: true,
		uniqueKeys: false,
		logLevel: "error"
	});
	if (document.errors.length > 0) throw new Error("Not valid YAML.");
	const lineOf = (keys) => {
		const node = document.getIn(keys, true);
		return require_configs.lineAt(text, require_policy_file.isScalar(node) ? node.range?.[0] : 0);
	};
	return {
		value: document.toJS(),
		lineOf
	};
}

exports.readYaml = readYaml;