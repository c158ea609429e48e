"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_ask = require("./shared-engine-ask.js");
const require_merges = require("./shared-git-merges.js");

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
			const isShared = !await require_ask.leavesAs(repo, [base], {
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
	const [past, forks] = await Promise.all([versionsSince(repo, commits[0], base), require_merges.mergeBasesOf(repo, pairs)]);
	const linesOf = async (file) => {
		if (!file || !require_wording.isRegularFile(file.mode) || await repo.blobSize(file.oid) > MOST_COMPARED_BYTES) return void 0;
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
	const [merges, forks] = await Promise.all([require_merges.mergePairs(repo, pairs), require_merges.mergeBasesOf(repo, pairs)]);
	const toMerged = merges.map(({ tree }) => [base, tree]);
	const diffs = await require_ask.diffPairs(repo, toMerged);
	const past = await versionsSince(repo, candidates.find((_, index) => merges[index]?.conflicts.size), base);
	const landed = [];
	for (const [index, { writes }] of candidates.entries()) {
		const conflicts = new Set([...merges[index]?.conflicts.keys() ?? []].map(require_merges.decoded));
		const altered = /* @__PURE__ */ new Set([...conflicts, ...(diffs[index] ?? []).map(({ path }) => path)]);
		const followsRename = [...altered].some((path) => !written.has(path));
		const isLanded = async (write) => {
			if (await require_ask.leavesAs(repo, forks[index] ?? [], write)) return false;
			if (conflicts.has(write.path)) return past.has(versionOf(write));
			return !altered.has(write.path) && (!followsRename || await repo.fileAt(base, write.path) !== void 0);
		};
		landed.push(await require_wording.filterAsync(writes, isLanded));
	}
	return new Set(landed.flat());
}
async function versionsSince(repo, commit, base) {
	const landings = commit ? await require_ask.readLog(repo, [
		"--diff-merges=first-parent",
		base,
		`^${commit.oid}`
	]) : [];
	return new Set(landings.flatMap(({ writes }) => writes.map(versionOf)));
}
function versionOf({ path, newMode, newOid }) {
	return newMode === require_wording.MODE.absent ? path : `${path}\0${newMode}${newOid}`;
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
		nearest.set(oid, landed.has(oid) ? require_wording.unique(parents.flatMap((parent) => nearest.get(parent) ?? [])) : [oid]);
		if (!landed.has(oid)) kept.push({
			...commit,
			parents: require_wording.unique(parents.flatMap(standIns))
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
	} : await require_merges.mergeIntoBase(repo, [base, head]);
	const net = await require_ask.diffTrees(repo, base, result);
	require_wording.enforceLimit("changedFiles", net.length);
	return {
		mergeBase,
		result,
		conflicts,
		net,
		commits: await withoutLanded(repo, base, await require_merges.withMergeWrites(repo, logged))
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
	throw require_wording.refusal(`${require_wording.shortOid(base)} and ${require_wording.shortOid(head)} have no merge base: their histories are unrelated.`, "Check that the base is the branch that this change started from, or rebase the change onto it.");
}

exports.readBranched = readBranched;