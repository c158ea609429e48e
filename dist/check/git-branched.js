"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_check_main = require("./main.js");
let node_crypto = require("node:crypto");

// src/git/merge-tree.ts
const MOST_PAIRS_AT_ONCE = process.platform === "win32" ? 200 : 5e3;
const STAGE = /^(\d{6}) ([0-9a-f]+) ([123])\t([^]+)$/;
async function mergePairs(repo, pairs, attributes) {
	if (!pairs[0]) return [];
	if (repo.isPartial()) await repo.prefetch(await contestedBlobs(repo, pairs));
	const output = await require_check_main.isolatedGit(repo, pairs[0][0], attributes).output([
		"merge-tree",
		"--stdin",
		"--messages",
		"--allow-unrelated-histories"
	], {
		input: pairs.map((pair) => `${pair.join(" ")}\n`).join(""),
		encoding: "latin1"
	});
	const fields = new require_check_main.Fields(output);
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
	await repo.prefetch(versions.flatMap(({ mode, oid }) => mode === require_check_main.MODE.submodule ? [] : oid));
	const edits = [...[...conflicts.keys()].map((path) => ({
		path,
		mode: require_check_main.MODE.absent,
		oid: ""
	})), ...versions];
	return {
		result: await require_check_main.scratchCommit(repo, {
			tree,
			parents: pair,
			message: "What would land",
			edits
		}),
		conflicts: require_check_main.unique([...conflicts.keys()].map((path) => decoded(realPath(path, pair)))).sort(require_check_main.byCodeUnit)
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
	const emptyTree = (0, node_crypto.createHash)(require_check_main.hashOf(pairs[0][0])).update("tree 0\0").digest("hex");
	const bases = (await mergeBasesOf(repo, pairs)).map((found) => found.length > 0 ? found : [emptyTree]);
	const comparisons = pairs.flatMap((pair, index) => pair.flatMap((side) => (bases[index] ?? []).map((base) => [base, side])));
	const diffs = await require_check_main.diffPairs(repo, comparisons);
	const contested = bases.flatMap(({ length }) => {
		const [ours, theirs] = [diffs.splice(0, length).flat(), diffs.splice(0, length).flat()];
		return [...contestedIn(ours, theirs), ...contestedIn(theirs, ours)];
	});
	const ofBases = bases.flatMap((all) => all.flatMap((one, at) => all.slice(0, at).map((other) => [other, one])));
	return require_check_main.unique([...contested.flatMap(require_check_main.blobsOf), ...await contestedBlobs(repo, ofBases)]);
}
function contestedIn(side, other) {
	const isAdded = ({ oldMode }) => oldMode === require_check_main.MODE.absent;
	const isDeleted = ({ newMode }) => newMode === require_check_main.MODE.absent;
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
	const diffs = await require_check_main.diffPairs(repo, toMerges);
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
		const isTaken = async (write) => await require_check_main.leavesAs(repo, onBase, write) && (write.newMode === require_check_main.MODE.absent || !await require_check_main.leavesAs(repo, forks[index] ?? [], write));
		const writes = await atRealPaths(repo, one, one.diff);
		const taken = new Set(await require_check_main.filterAsync(writes, isTaken));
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
		const partial = await require_check_main.scratchCommits(repo, drafts);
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

// src/git/stacked.ts
const MOST_TRIED_COMMITS = 500;
const FEW_COMMITS = 20;
const MOST_COMPARED_BYTES = 262144;
async function withoutLanded(repo, base, commits) {
	const own = new Set(commits.map(({ oid }) => oid));
	if (commits.every(({ parents }) => parents.every((parent) => parent === base || own.has(parent)))) return commits;
	const firstWrites = /* @__PURE__ */ new Map();
	const undoing = /* @__PURE__ */ new Set();
	for (const write of commits.flatMap(({ writes }) => writes)) {
		const first = firstWrites.get(write.path);
		if (!first) firstWrites.set(write.path, write);
		else if (first.oldMode === write.newMode && first.oldOid === write.newOid) undoing.add(write);
	}
	const undone = new Set([...undoing].map(({ path }) => path));
	const sharedWrites = async ({ writes }) => {
		const shared = [];
		for (const write of writes) {
			const { path, oldMode, oldOid } = firstWrites.get(write.path) ?? write;
			const isShared = !await require_check_main.leavesAs(repo, [base], {
				path,
				newMode: oldMode,
				newOid: oldOid
			});
			if (!isShared && !undone.has(path)) return [];
			if (isShared && !undoing.has(write)) shared.push(write);
		}
		return shared;
	};
	const candidates = [];
	for (const commit of commits) {
		const writes = await sharedWrites(commit);
		if (writes.length > 0 && candidates.push({
			...commit,
			writes
		}) === MOST_TRIED_COMMITS) break;
	}
	const landed = await findLandedWrites(repo, base, candidates.length > FEW_COMMITS && !repo.isPartial() ? await withoutNewWork(repo, base, candidates) : candidates, new Set(firstWrites.keys()));
	return landed.size === 0 ? commits : leaveOut(commits, findLandedCommits(commits, landed, undoing));
}
async function withoutNewWork(repo, base, commits) {
	const pairs = commits.map(({ oid }) => [base, oid]);
	const [past, forks] = await Promise.all([versionsSince(repo, commits[0], base), mergeBasesOf(repo, pairs)]);
	const linesOf = async (file) => {
		if (!file || !require_check_main.isRegularFile(file.mode) || await repo.blobSize(file.oid) > MOST_COMPARED_BYTES) return void 0;
		return (await repo.readBlob(file.oid)).toString("latin1").split("\n");
	};
	const isNew = async (write, others) => {
		if (past.has(versionOf(write))) return false;
		const files = await Promise.all(others.map((commit) => repo.fileAt(commit, write.path)));
		const [own, ...theirs] = await Promise.all([{
			mode: write.newMode,
			oid: write.newOid
		}, ...files].map(linesOf));
		if (!own || theirs.includes(void 0)) return false;
		const known = new Set(theirs.flat());
		return own.some((line) => !known.has(line));
	};
	const open = /* @__PURE__ */ new Set();
	for (const [index, commit] of commits.entries()) for (const write of commit.writes) if (!await isNew(write, [base, ...forks[index] ?? []])) open.add(commit);
	return [...open];
}
async function findLandedWrites(repo, base, candidates, written) {
	const pairs = candidates.map(({ oid }) => [base, oid]);
	const [merges, forks] = await Promise.all([mergePairs(repo, pairs), mergeBasesOf(repo, pairs)]);
	const toMerged = merges.map(({ tree }) => [base, tree]);
	const diffs = await require_check_main.diffPairs(repo, toMerged);
	const past = await versionsSince(repo, candidates.find((_, index) => merges[index]?.conflicts.size), base);
	const landed = [];
	for (const [index, { writes }] of candidates.entries()) {
		const conflicts = new Set([...merges[index]?.conflicts.keys() ?? []].map(decoded));
		const altered = /* @__PURE__ */ new Set([...conflicts, ...(diffs[index] ?? []).map(({ path }) => path)]);
		const followsRename = [...altered].some((path) => !written.has(path));
		const isLanded = async (write) => {
			if (await require_check_main.leavesAs(repo, forks[index] ?? [], write)) return false;
			if (conflicts.has(write.path)) return past.has(versionOf(write));
			return !altered.has(write.path) && (!followsRename || await repo.fileAt(base, write.path) !== void 0);
		};
		landed.push(await require_check_main.filterAsync(writes, isLanded));
	}
	return new Set(landed.flat());
}
async function versionsSince(repo, commit, base) {
	const landings = commit ? await require_check_main.readLog(repo, [
		"--diff-merges=first-parent",
		base,
		`^${commit.oid}`
	]) : [];
	return new Set(landings.flatMap(({ writes }) => writes.map(versionOf)));
}
function versionOf({ path, newMode, newOid }) {
	return newMode === require_check_main.MODE.absent ? path : `${path}\0${newMode}${newOid}`;
}
function findLandedCommits(commits, landed, undoing) {
	const laters = /* @__PURE__ */ new Map();
	const found = /* @__PURE__ */ new Set();
	const idle = /* @__PURE__ */ new Set();
	for (const { oid, parents, writes } of commits.toReversed()) {
		const later = laters.get(oid) ?? {
			landed: /* @__PURE__ */ new Set(),
			undone: /* @__PURE__ */ new Set()
		};
		for (const write of writes) if (landed.has(write)) later.landed.add(write.path);
		if (later.landed.size === 0) continue;
		for (const write of writes) if (undoing.has(write)) later.undone.add(write.path);
		if (!(writes.length === 0 && parents.length < 2) && writes.every(({ path }) => later.landed.has(path) || later.undone.has(path))) (writes.some(({ path }) => later.landed.has(path)) ? found : idle).add(oid);
		for (const parent of parents) {
			const other = laters.get(parent);
			if (!other && parents.length === 1) laters.set(parent, later);
			else laters.set(parent, {
				landed: union(later.landed, other?.landed),
				undone: union(later.undone, other?.undone)
			});
		}
	}
	const own = new Set(commits.map(({ oid }) => oid));
	for (const { oid, parents } of commits) {
		const inChange = parents.filter((parent) => own.has(parent));
		if (idle.has(oid) && inChange.length > 0 && inChange.every((parent) => found.has(parent))) found.add(oid);
	}
	return found;
}
function union(some, others = []) {
	return /* @__PURE__ */ new Set([...some, ...others]);
}
function leaveOut(commits, landed) {
	const nearest = /* @__PURE__ */ new Map();
	const standIns = (parent) => nearest.get(parent)?.length ? nearest.get(parent) ?? [] : [parent];
	const kept = [];
	for (const commit of commits) {
		const { oid, parents } = commit;
		nearest.set(oid, landed.has(oid) ? require_check_main.unique(parents.flatMap((parent) => nearest.get(parent) ?? [])) : [oid]);
		if (!landed.has(oid)) kept.push({
			...commit,
			parents: require_check_main.unique(parents.flatMap(standIns))
		});
	}
	return kept;
}

// src/git/branched.ts
async function readBranched(repo, base, head, logged) {
	const holdsBase = logged.some(({ parents }) => parents.includes(base));
	const mergeBase = holdsBase ? base : await findMergeBase(repo, base, head);
	const { result, conflicts } = holdsBase || logged.length === 0 ? {
		result: holdsBase ? head : base,
		conflicts: []
	} : await mergeIntoBase(repo, [base, head]);
	const net = await require_check_main.diffTrees(repo, base, result);
	require_check_main.enforceLimit("changedFiles", net.length);
	return {
		mergeBase,
		result,
		conflicts,
		net,
		commits: await withoutLanded(repo, base, await withMergeWrites(repo, logged))
	};
}
async function findMergeBase(repo, base, head) {
	const args = [
		"merge-base",
		base,
		head
	];
	const { status, stdout, stderr } = await repo.git.attempt(args);
	if (status === 0) return stdout.trim();
	if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
	throw require_check_main.refusal(`${require_check_main.shortOid(base)} and ${require_check_main.shortOid(head)} have no merge base: their histories are unrelated.`, "Check that the base is the branch that this change started from, or rebase the change onto it.");
}

exports.readBranched = readBranched;