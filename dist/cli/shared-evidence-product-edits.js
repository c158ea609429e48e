"use strict";

let node_path = require("node:path");
const require_compared_tests = require("./shared-evidence-compared-tests.js");
const require_ask = require("./shared-engine-ask.js");

// src/evidence/product-edits.ts
const PROSE = /\.(?:mdx?|rst|adoc|txt)$|(?:^|\/)(?:LICENSE|\.gitignore)$/i;
const MOST_SUBJECTS = 300;
function productWrites({ net }) {
	return [...net.values()].filter(({ kind, oldOid, newOid }) => kind === "product" && oldOid !== newOid);
}
async function readProductEdits(change, tests) {
	const writes = productWrites(change);
	const isTested = ({ path }) => tests.some((text) => text.includes(node_path.posix.basename(path)));
	const code = writes.filter(({ path }) => !PROSE.test(path) && !/(?:^|[/_])tests?\.rs$/.test(path));
	const prose = writes.filter(({ path }) => PROSE.test(path)).slice(0, MOST_SUBJECTS).filter(isTested);
	const read = await require_ask.readerOf(change).apart().read([...code, ...prose].slice(0, MOST_SUBJECTS));
	const productOf = ({ path }, text) => text.slice(0, require_compared_tests.startOfTests(path, text)).trimEnd();
	return read.map((one) => ({
		...one,
		before: productOf(one.write, one.before),
		after: productOf(one.write, one.after)
	})).filter(({ before, after, unread }) => unread !== void 0 || before !== after);
}

Object.defineProperty(exports, "readProductEdits", {
  enumerable: true,
  get: function () {
    return readProductEdits;
  }
});