"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_wording = require("./shared-report-wording.js");
const require_ask = require("./shared-engine-ask.js");

// src/git/first-changed-line.ts
const MOST_COMPARED_FILES = 5e3;
const MOST_COMPARED_BYTES = 8388608;
const MOST_BYTES_AT_ONCE = 33554432;
const NEWLINE = 10;
async function firstChangedLines(repo, span, changes) {
	const lines = /* @__PURE__ */ new Map();
	const edits = [];
	const conflicts = new Set(span.conflicts);
	for (const landing of changes) {
		const change = span.result === span.head ? landing : await asInHead(repo, span, landing, conflicts);
		const isEdit = require_wording.isRegularFile(change.oldMode) && require_wording.isRegularFile(change.newMode) && change.oldOid !== change.newOid;
		if (!isEdit && change.newMode !== require_wording.MODE.absent) lines.set(change.path, 1);
		if (isEdit && edits.length < MOST_COMPARED_FILES) edits.push(change);
	}
	await repo.prefetch(edits.flatMap(require_ask.blobsOf));
	const sizes = await Promise.all(edits.map((edit) => Promise.all(require_ask.blobsOf(edit).map((oid) => repo.blobSize(oid)))));
	let batch = [];
	let batchBytes = 0;
	for (const [index, { path, oldOid, newOid }] of edits.entries()) {
		const size = Math.max(...sizes[index] ?? []);
		lines.set(path, 1);
		if (size > MOST_COMPARED_BYTES) continue;
		if ((batchBytes += size) > MOST_BYTES_AT_ONCE) {
			await Promise.all(batch);
			[batch, batchBytes] = [[], size];
		}
		const reading = Promise.all([repo.readBlob(oldOid), repo.readBlob(newOid)]);
		batch.push(reading.then((blobs) => lines.set(path, firstDifference(...blobs))));
	}
	await Promise.all(batch);
	return lines;
}
async function asInHead(repo, span, change, conflicts) {
	const { path, oldMode, newMode, newOid } = change;
	if (!require_wording.isRegularFile(oldMode) || !require_wording.isRegularFile(newMode)) return change;
	const after = await repo.fileAt(span.head, path);
	if (!after || after.oid === newOid && !conflicts.has(path)) return change;
	const before = await repo.fileAt(span.mergeBase, path);
	return {
		...change,
		...before && {
			oldMode: before.mode,
			oldOid: before.oid
		},
		newMode: after.mode,
		newOid: after.oid
	};
}
function firstDifference(before, after) {
	let line = 1;
	for (let offset = 0; offset < after.length - 1 && before[offset] === after[offset]; offset++) {
		if (after[offset] === 0) return 1;
		if (after[offset] === NEWLINE) line++;
	}
	return line;
}

exports.firstChangedLines = firstChangedLines;