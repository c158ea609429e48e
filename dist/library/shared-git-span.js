"use strict";

const require_collections = require("./shared-model-collections.js");
require("./shared-rules-all.js");
const require_refusal = require("./shared-model-refusal.js");
const require_limits = require("./shared-model-limits.js");
const require_text = require("./shared-model-text.js");
const require_files = require("./shared-model-files.js");
const require_changes = require("./shared-git-changes.js");
const require_hashes = require("./shared-model-hashes.js");

// src/engine/verdict.ts
function blankReport() {
	return {
		schema: 1,
		verdict: "error",
		mode: "enforce",
		trust: null,
		base: null,
		mergeBase: null,
		head: null,
		uncommitted: false,
		planOnly: false,
		changedFiles: 0,
		contract: null,
		otherContracts: [],
		approvedBy: [],
		waiver: null,
		acceptances: [],
		notes: [],
		findings: [],
		criteria: [],
		files: [],
		timeline: [],
		events: []
	};
}
function errorReport(error, known = {}) {
	return {
		...blankReport(),
		...known,
		verdict: "error",
		findings: [require_refusal.asRefusal(error).toFinding()]
	};
}
function skippedReport(reason) {
	return {
		...blankReport(),
		verdict: "skipped",
		notes: [reason]
	};
}

// src/git/bounded-log.ts
const PATIENCE_MS = 600;
async function readWithinLimits(repo, base, head) {
	const range = [`--max-count=${require_limits.limitOf("commits") + 1}`, `${base}..${head}`];
	const git = repo.git.with({});
	const logging = require_changes.readLog({ git }, [
		"--diff-merges=off",
		"--date-order",
		...range
	]);
	let patience;
	const countIfSlow = async () => {
		await new Promise((resolve) => patience = setTimeout(resolve, PATIENCE_MS));
		require_limits.enforceLimit("commits", Number(await git.output([
			"rev-list",
			"--count",
			...range,
			"--"
		])));
		await enforceFileLimit(repo, base, head, git);
		return logging;
	};
	try {
		const commits = await Promise.race([logging, countIfSlow()]);
		require_limits.enforceLimit("commits", commits.length);
		if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, git);
		return commits;
	} finally {
		clearTimeout(patience);
		git.stop();
	}
}
async function enforceFileLimit(repo, base, head, git) {
	if (await countChanges(repo, base, head, git) <= require_limits.limitOf("changedFiles")) return;
	const [mergeBase = base] = await git.lines([
		"merge-base",
		base,
		head
	]);
	require_limits.enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, git));
}
function countChanges(repo, from, to, git) {
	const counts = /* @__PURE__ */ new Map();
	const entriesOf = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
	const treeOf = (entry) => entry?.mode === require_files.MODE.folder ? entry.oid : void 0;
	const count = (before, after) => require_collections.remember(counts, [before, after].join(), async () => {
		git.throwIfStopped();
		const [old, now] = await Promise.all([entriesOf(before), entriesOf(after)]);
		let total = 0;
		for (const name of /* @__PURE__ */ new Set([...old.keys(), ...now.keys()])) {
			const [was, is] = [old.get(name), now.get(name)];
			if (was?.oid === is?.oid) continue;
			if (was && !treeOf(was) || is && !treeOf(is)) total++;
			if (treeOf(was) ?? treeOf(is)) total += await count(treeOf(was), treeOf(is));
			if (total > require_limits.limitOf("changedFiles")) break;
		}
		return total;
	});
	return count(from, to);
}

// src/git/span.ts
const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base, head) {
	if (!await require_hashes.reachBetween(repo, base, head)) throw require_refusal.refusal(`This shallow clone lacks history between ${require_text.shortOid(base)} and ${require_text.shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const merged = await (logged.every(({ parents }) => parents.length === 1) && (logged[0]?.parents[0] ?? head) === base ? readLine : (await Promise.resolve().then(() => require("./git-branched.js"))).readBranched)(repo, base, head, logged);
	const isStacked = merged.commits.length < logged.length;
	return {
		...merged,
		base,
		head,
		isStacked,
		fork: logged[0]?.parents[0] ?? merged.mergeBase
	};
}
async function readLine(repo, base, head, commits) {
	const net = sumOf(commits) ?? await require_changes.diffTrees(repo, base, head);
	require_limits.enforceLimit("changedFiles", net.length);
	return {
		mergeBase: base,
		result: head,
		conflicts: [],
		net,
		commits
	};
}
function sumOf(commits) {
	if (commits.length === 1) return commits[0]?.writes;
	const sum = /* @__PURE__ */ new Map();
	for (const { writes } of commits) for (const write of writes) {
		if (write.path.includes("\ufffd")) return void 0;
		const earlier = sum.get(write.path);
		sum.set(write.path, earlier ? {
			...write,
			oldMode: earlier.oldMode,
			oldOid: earlier.oldOid
		} : write);
	}
	return [...sum.values()].filter(({ oldMode, newMode, oldOid, newOid }) => oldMode !== newMode || oldOid !== newOid).sort((a, b) => require_text.byCodeUnit(a.path, b.path));
}

Object.defineProperty(exports, "UNSHALLOW_FIX", {
  enumerable: true,
  get: function () {
    return UNSHALLOW_FIX;
  }
});
Object.defineProperty(exports, "blankReport", {
  enumerable: true,
  get: function () {
    return blankReport;
  }
});
Object.defineProperty(exports, "errorReport", {
  enumerable: true,
  get: function () {
    return errorReport;
  }
});
Object.defineProperty(exports, "readSpan", {
  enumerable: true,
  get: function () {
    return readSpan;
  }
});
Object.defineProperty(exports, "skippedReport", {
  enumerable: true,
  get: function () {
    return skippedReport;
  }
});