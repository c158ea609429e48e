"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_tools = require("./plans-prose-tools.js");

// src/plans/prose/source.ts
function proseSource(names) {
	const frameworks = require_wording.unique(names).map((name) => require_tools.FRAMEWORKS[name]);
	return {
		kindOf: (path) => frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path)) ? "bookkeeping" : void 0,
		discover: async (change) => (await Promise.resolve().then(() => require("./plans-prose-catalogue.js"))).ProseCatalogue.of(change, frameworks)
	};
}

exports.proseSource = proseSource;