"use strict";

let node_crypto = require("node:crypto");

// src/git/shallow.ts
async function readDeepEnough(repo, read, isCut) {
	for (;;) {
		const answer = await read();
		if (!isCut(answer) || repo.shallowCommits().size === 0 || !await repo.upstream?.deepen()) return answer;
	}
}
async function reachBetween(repo, base, head) {
	return !await readDeepEnough(repo, () => isCutBetween(repo, base, head), Boolean);
}
async function isCutBetween(repo, base, head) {
	const shallow = repo.shallowCommits();
	if (shallow.size === 0) return false;
	const graph = (await repo.git.lines([
		"rev-list",
		"--topo-order",
		"--parents",
		base,
		head,
		"--"
	])).map((line) => line.split(" "));
	const onBase = /* @__PURE__ */ new Set([base]);
	for (const [oid, ...parents] of graph) if (onBase.has(oid)) for (const parent of parents) onBase.add(parent);
	const cuts = /* @__PURE__ */ new Map();
	let cutCount = 0n;
	for (const [oid, ...parents] of graph.toReversed()) {
		const own = shallow.has(oid) ? 1n << cutCount++ : 0n;
		const bits = parents.reduce((all, parent) => all | (cuts.get(parent) ?? 0n), own);
		cuts.set(oid, bits);
	}
	const missesCut = (oid) => cuts.get(oid) !== (1n << cutCount) - 1n;
	return graph.some(([oid, ...parents]) => !onBase.has(oid) && (shallow.has(oid) || missesCut(oid) || parents.some(missesCut)));
}

// src/model/hashes.ts
function sha256(content) {
	return (0, node_crypto.hash)("sha256", content);
}
function* checkoutHashes(content) {
	yield sha256(content);
	if (content.includes(0)) return;
	const text = content.toString("latin1");
	for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}
function hashMatches(sha, content) {
	for (const own of checkoutHashes(content)) if (own === sha) return true;
	return false;
}

Object.defineProperty(exports, "checkoutHashes", {
  enumerable: true,
  get: function () {
    return checkoutHashes;
  }
});
Object.defineProperty(exports, "hashMatches", {
  enumerable: true,
  get: function () {
    return hashMatches;
  }
});
Object.defineProperty(exports, "reachBetween", {
  enumerable: true,
  get: function () {
    return reachBetween;
  }
});
Object.defineProperty(exports, "readDeepEnough", {
  enumerable: true,
  get: function () {
    return readDeepEnough;
  }
});
Object.defineProperty(exports, "sha256", {
  enumerable: true,
  get: function () {
    return sha256;
  }
});