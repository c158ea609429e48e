"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_hook_main = require("./main.js");
const require_compared_tests = require("./shared-evidence-compared-tests.js");
const require_product_edits = require("./shared-evidence-product-edits.js");
const require_engine = require("./agents-hook-engine.js");

// src/evidence/hollow-tests.ts
const SNAPSHOT = /\.(?:snap|ambr|golden)$|\.(?:approved|verified)\.\w+$|(?:^|\/)__[sS]napshots__\/|-snapshots\//;
async function findHollowTests(change) {
	const { hollow: tests } = await require_compared_tests.compareTestsOf(change);
	const snapshots = await unexplainedSnapshots(change);
	return tests.length + snapshots.length > 0 && await (await Promise.resolve().then(() => require("./shared-evidence-reverts.js")).then((n) => n.reverts_exports)).isExactRevert(change) ? {
		tests: [],
		snapshots: []
	} : {
		tests,
		snapshots
	};
}
async function unexplainedSnapshots(change) {
	const writes = [...change.net.values()].filter(({ oldOid, newOid }) => oldOid !== newOid);
	const edited = writes.filter(({ path, oldMode, newMode }) => SNAPSHOT.test(path) && require_hook_main.isRegularFile(oldMode) && require_hook_main.isRegularFile(newMode));
	if (edited.length === 0) return [];
	if (writes.some(({ path, kind }) => kind === "test" && !SNAPSHOT.test(path))) return [];
	if ((await require_compared_tests.compareTestsOf(change)).files.length > 0) return [];
	if ((await require_product_edits.readProductEdits(change, [])).some(({ write }) => !SNAPSHOT.test(write.path))) return [];
	const read = await require_engine.readerOf(change).apart().read(edited);
	const gainsLines = (before, after) => {
		const known = new Set(before.split(/\r?\n/));
		return after.split(/\r?\n/).some((line) => !known.has(line));
	};
	return read.filter(({ before, after, unread }) => unread !== void 0 || gainsLines(before, after)).map(({ write }) => write);
}

exports.findHollowTests = findHollowTests;