"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let ___packages_yaml_js = require("../packages/yaml.js");
const require_step = require("./action-step.js");
const require_hollow_work = require("./shared-evidence-hollow-work.js");

// src/code/checks/read-yaml.ts
function readYaml(text) {
	const document = (0, ___packages_yaml_js.parseDocument)(text, {
		merge: true,
		uniqueKeys: false,
		logLevel: "error"
	});
	if (document.errors.length > 0) throw new Error("Not valid YAML.");
	const [lineAt, find] = [require_hollow_work.lineFinder(text), require_step.once(() => finderIn(document))];
	const lineOf = (keys) => {
		const { offset, isBlock } = find()(keys);
		return lineAt(offset) + Number(isBlock);
	};
	return {
		value: document.toJS(),
		lineOf
	};
}
function finderIn(document) {
	const indexes = /* @__PURE__ */ new Map();
	return (keys) => {
		let [node, offset] = [document.contents, 0];
		for (const key of keys) {
			const parent = (0, ___packages_yaml_js.isAlias)(node) ? node.resolve(document) : node;
			const pair = (0, ___packages_yaml_js.isMap)(parent) ? require_step.remember(indexes, parent, () => new Map(parent.items.map((item) => [String(item.key), item]))).get(String(key)) : void 0;
			node = (0, ___packages_yaml_js.isSeq)(parent) ? parent.items[Number(key)] : pair?.value;
			const place = (0, ___packages_yaml_js.isScalar)(node) ? node : pair?.key ?? node;
			if ((0, ___packages_yaml_js.isNode)(place)) offset = place.range?.[0] ?? offset;
		}
		return {
			offset,
			isBlock: (0, ___packages_yaml_js.isScalar)(node) && (node.type?.startsWith("BLOCK") ?? false)
		};
	};
}

exports.readYaml = readYaml;