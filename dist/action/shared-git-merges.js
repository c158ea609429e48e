"use strict";

const require_step = require("./action-step.js");
let node_crypto = require("node:crypto");
const require_synthetic = require("./shared-git-synthetic.js");

// src/git/merge-tree.ts
const MOST_PAIRS_AT_ONCE = process.platform === "win32" ? 200 : 5e3;
const STAGE = /^(\d{6}) ([0-9a-f]+) ([123])\t([^]+)$/;
async function mergePairs(repo, pairs, attributes) {
	if (!pairs[0]) return [];
	if (repo.isPartial()) await repo.prefetch(await contestedBlobs(repo, pairs));
	const output = await require_synthetic.isolatedGit(repo, pairs[0][0], attributes).output([
		"merge-tree",
		"--stdin",
		"--messages",
		"--allow-unrelated-histories"
	], {
		input: pairs.map((pair) => `${pair.join(" ")}\n`).join(""),
		encoding: "latin1"
	});
	const fields = new require_step.Fields(output);
	return pairs.map(() => readMerge(fields));
}
async function mergeIntoBase(repo, pair) {
	const [base, head] = pair;
	const [{ tree, conflicts, moved }] = await mergePairs(repo, [pair]);
	const versions = [];
	for (const [staged, version] of conflicts) {
		const path = realPath(staged, pair);
		const source = decoded(moved.get(path) ?? path);
		const kept = version ? await repo.fileAt(head, source) ?? version : moved.has(path) && await repo.fileAt(base, source);
		if (kept) versions.push({
			...kept,
			path
		});
	}
	await repo.prefetch(versions.flatMap(({ mode, oid }) => mode === require_step.MODE.submodule ? [] : oid));
	const edits = [...[...conflicts.keys()].map((path) => ({
		path,
		mode: require_step.MODE.absent,
		oid: ""
	})), ...versions];
	return {
		result: await require_synthetic.scratchCommit(repo, {
			tree,
			parents: pair,
			message: "What would land",
			edits
		}),
		conflicts: require_step.unique([...conflicts.keys()].map((path) => decoded(realPath(path, pair)))).sort(require_step.byCodeUnit)
	};
}
function readMerge(fields) {
	fields.next(/^[01]$/);
	const merge = {
		tree: fields.next(/^[0-9a-f]+$/),
		conflicts: /* @__PURE__ */ new Map(),
		moved: /* @__PURE__ */ new Map()
	};
	for (let entry; (entry = fields.next()) !== "";) {
		const [, mode = "", oid = "", stage, path = ""] = STAGE.exec(entry) ?? [];
		merge.conflicts.set(path, stage === "3" ? {
			mode,
			oid
		} : void 0);
	}
	for (let count; /^\d+$/.test(count = fields.next());) {
		const [to = "", from = ""] = Array.from({ length: Number(count) }, () => fields.next());
		if (fields.next() === "CONFLICT (directory rename suggested)") merge.moved.set(to, from);
		fields.next();
	}
	return merge;
}
function decoded(bytes) {
	return Buffer.from(bytes, "latin1").toString();
}
function realPath(path, commits) {
	const [, real = path, commit = ""] = /^([^]+)~([0-9a-f]{40,64})$/.exec(path) ?? [];
	return commits.includes(commit) ? real : path;
}
async function mergeBasesOf(repo, pairs) {
	const bases = [];
	for (let start = 0; start < pairs.length; start += MOST_PAIRS_AT_ONCE) {
		const ranges = pairs.slice(start, start + MOST_PAIRS_AT_ONCE).map((pair) => pair.join("..."));
		const output = await repo.git.output([
			"rev-parse",
			...ranges,
			"--"
		]);
		for (const [, own = ""] of output.matchAll(/\w+\n\w+\n((?:\^\w+\n)*)/g)) bases.push(own.match(/\w+/g) ?? []);
	}
	return bases;
}
async function contestedBlobs(repo, pairs) {
	if (!pairs[0]) return [];
	const emptyTree = (0, node_crypto.createHash)(require_synthetic.hashOf(pairs[0][0])).update("tree 0\0").digest("hex");
	const bases = (await mergeBasesOf(repo, pairs)).map((found) => found.length > 0 ? found : [emptyTree]);
	const comparisons = pairs.flatMap((pair, index) => pair.flatMap((side) => (bases[index] ?? []).map((base) => [base, side])));
	const diffs = await require_step.diffPairs(repo, comparisons);
	const contested = bases.flatMap(({ length }) => {
		const [ours, theirs] = [diffs.splice(0, length).flat(), diffs.splice(0, length).flat()];
		return [...contestedIn(ours, theirs), ...contestedIn(theirs, ours)];
	});
	const ofBases = bases.flatMap((all) => all.flatMap((one, at) => all.slice(0, at).map((other) => [other, one])));
	return require_step.unique([...contested.flatMap(require_step.blobsOf), ...await contestedBlobs(repo, ofBases)]);
}
function contestedIn(side, other) {
	const isAdded = ({ oldMode }) => oldMode === require_step.MODE.absent;
	const isDeleted = ({ newMode }) => newMode === require_step.MODE.absent;
	const elsewhere = new Set(other.map(({ path }) => path));
	const mayHoldRenames = side.some(isAdded) && side.some(isDeleted);
	return side.filter((change) => elsewhere.has(change.path) || mayHoldRenames && (isAdded(change) || isDeleted(change)));
}

// src/git/merges.ts
async function withMergeWrites(repo, commits) {
	const merges = commits.filter(({ parents }) => parents.length > 1);
	if (merges.length === 0) return [...commits];
	const replays = await replay(repo, merges);
	const toMerges = replays.map(({ merge, merged }) => [merged, merge.oid]);
	const diffs = await require_step.diffPairs(repo, toMerges);
	const writing = replays.flatMap((one, index) => diffs[index]?.length ? {
		...one,
		diff: diffs[index]
	} : []);
	const lastPairs = writing.map(({ sides }) => [sides.at(-2) ?? "", sides.at(-1) ?? ""]);
	const forks = await mergeBasesOf(repo, lastPairs);
	const own = new Set(commits.map(({ oid }) => oid));
	const settled = new Map(merges.map((merge) => [merge, {
		writes: [],
		takenFromBase: []
	}]));
	for (const [index, one] of writing.entries()) {
		const { merge } = one;
		const onBase = await newestOf(repo, merge.parents.filter((parent) => !own.has(parent) && !forks[index]?.includes(parent)));
		const isTaken = async (write) => await require_step.leavesAs(repo, onBase, write) && (write.newMode === require_step.MODE.absent || !await require_step.leavesAs(repo, forks[index] ?? [], write));
		const writes = await atRealPaths(repo, one, one.diff);
		const taken = new Set(await require_step.filterAsync(writes, isTaken));
		settled.set(merge, {
			writes: writes.filter((write) => !taken.has(write)),
			takenFromBase: [...taken]
		});
	}
	return commits.map((commit) => settled.has(commit) ? {
		...commit,
		...settled.get(commit)
	} : commit);
}
async function newestOf(repo, commits) {
	return commits.length > 1 ? repo.git.lines([
		"merge-base",
		"--independent",
		...commits
	]) : commits;
}
async function replay(repo, merges) {
	const replays = merges.map((merge) => ({
		merge,
		merged: merge.parents[0] ?? "",
		sides: []
	}));
	for (let next = 1, open = replays; open.length > 0; next++) {
		const pairs = open.map(({ merge, merged }) => [merged, merge.parents[next] ?? ""]);
		const results = await mergePairs(repo, pairs, "union");
		for (const [index, one] of open.entries()) {
			one.merged = results[index]?.tree ?? "";
			one.sides.push(...pairs[index] ?? []);
		}
		open = open.filter(({ merge }) => merge.parents.length > next + 1);
		const drafts = open.map(({ merged, sides }) => ({
			tree: merged,
			parents: sides.slice(-2),
			message: "Replay"
		}));
		const partial = await require_synthetic.scratchCommits(repo, drafts);
		for (const [index, one] of open.entries()) one.merged = partial[index] ?? "";
	}
	return replays;
}
async function atRealPaths(repo, { merge, sides }, diff) {
	const writes = /* @__PURE__ */ new Map();
	for (const write of diff) {
		const path = realPath(write.path, sides);
		if (path === write.path || !await repo.fileAt(merge.oid, path)) writes.set(path, {
			...write,
			path
		});
	}
	return [...writes.values()];
}

Object.defineProperty(exports, "decoded", {
  enumerable: true,
  get: function () {
    return decoded;
  }
});
Object.defineProperty(exports, "mergeBasesOf", {
  enumerable: true,
  get: function () {
    return mergeBasesOf;
  }
});
Object.defineProperty(exports, "mergeIntoBase", {
  enumerable: true,
  get: function () {
    return mergeIntoBase;
  }
});
Object.defineProperty(exports, "mergePairs", {
  enumerable: true,
  get: function () {
    return mergePairs;
  }
});
Object.defineProperty(exports, "withMergeWrites", {
  enumerable: true,
  get: function () {
    return withMergeWrites;
  }
});