"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_commands = require("./cli-commands.js");
const require_configs = require("./code-checks-configs.js");

// src/code/checks/read-yaml.ts
function readYaml(text) {
	const document = require_commands.parseDocument(text, {
		merge: true,
		uniqueKeys: false,
		logLevel: "error"
	});
	if (document.errors.length > 0) throw new Error("Not valid YAML.");
	const lineOf = (keys) => {
		const node = document.getIn(keys, true);
		return require_configs.lineAt(text, require_commands.isScalar(node) ? node.range?.[0] : 0);
	};
	return {
		value: document.toJS(),
		lineOf
	};
}

exports.readYaml = readYaml;