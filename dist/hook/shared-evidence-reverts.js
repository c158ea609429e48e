"use strict";

const require_engine = require("./agents-hook-engine.js");
const require_hook_main = require("./main.js");

// src/evidence/reverts.ts
var reverts_exports = /* @__PURE__ */ require_hook_main.__exportAll({ isExactRevert: () => isExactRevert });
const MOST_CANDIDATES = 5;
const MOST_COMMITS = 500;
const ANSWERS = /* @__PURE__ */ new WeakMap();
function isExactRevert(change) {
	return require_hook_main.remember(ANSWERS, change, async () => {
		const { repo, span, layout } = change;
		const own = [...change.net.values()].filter(({ kind }) => require_hook_main.isProduct(kind));
		const product = own.find(({ kind }) => kind === "product");
		if (!product) return false;
		const git = repo.upstream?.offline ?? repo.git;
		const oldest = await repo.findCommit(`${span.mergeBase}~${MOST_COMMITS}`);
		const range = oldest ? `${oldest}..${span.mergeBase}` : span.mergeBase;
		const list = [
			"rev-list",
			"--first-parent",
			`-${MOST_CANDIDATES}`,
			range,
			"--",
			product.path
		];
		for (const landing of (await git.attempt(list)).stdout.split("\n").filter(Boolean)) {
			const parent = await repo.findCommit(`${landing}^`);
			if (!parent || !await touchesAll(change, parent, landing, own)) continue;
			const landed = layout.classify(await require_engine.diffTrees(repo, parent, landing)).filter(({ kind }) => require_hook_main.isProduct(kind));
			if (landed.length === own.length && await undoes(change, landed)) return true;
		}
		return false;
	});
}
async function touchesAll({ repo }, parent, landing, writes) {
	for (const { path } of writes) {
		const [before, after] = await Promise.all([repo.entryAt(parent, path), repo.entryAt(landing, path)]);
		if (before?.oid === after?.oid && before?.mode === after?.mode) return false;
	}
	return true;
}
async function undoes(change, landed) {
	for (const write of landed) {
		const own = change.net.get(write.path);
		if (!own) return false;
		if (own.oldOid === write.newOid && own.newOid === write.oldOid) continue;
		const [then, now] = await require_engine.readerOf(change).read([write, own]);
		if (!then || !now || then.unread || now.unread) return false;
		const linesOf = (...texts) => texts.join("\n").split("\n").filter(Boolean).sort().join("\n");
		if (linesOf(then.before, now.before) !== linesOf(then.after, now.after)) return false;
	}
	return true;
}

Object.defineProperty(exports, "isExactRevert", {
  enumerable: true,
  get: function () {
    return isExactRevert;
  }
});
Object.defineProperty(exports, "reverts_exports", {
  enumerable: true,
  get: function () {
    return reverts_exports;
  }
});