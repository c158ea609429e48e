"use strict";

const require_languages = require("./shared-code-languages.js");
const require_step = require("./action-step.js");
const require_gate = require("./shared-engine-gate.js");

// src/evidence/compared-tests.ts
const DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|__mocks__|node_modules|vendor|dist)\//;
const RUST_TESTS = /#\[cfg\([^\]\n]{0,200}\]\s*(?:#\[[^\]\n]{0,200}\]\s*){0,5}(?:pub )?mod \w*test\w* \{|#\[cfg\(test\)\]\s*(?:pub )?mod \w+ \{|#\[(?:\w+::)?(?:rs)?test\b/;
const FILES = /* @__PURE__ */ new WeakMap();
const ANSWERS = /* @__PURE__ */ new WeakMap();
function filesWithTests(change) {
	return require_step.remember(FILES, change, () => {
		const [old, added, inSource] = [
			[],
			[],
			[]
		];
		for (const write of change.net.values()) {
			const { path, kind, oldMode, oldOid, newOid } = write;
			if (kind === "product" && path.endsWith(".rs") && oldOid !== newOid) inSource.push(write);
			if (kind !== "test" || oldOid === newOid || DATA.test(path)) continue;
			if (require_languages.grammarOf(path)) (require_step.isRegularFile(oldMode) ? old : added).push(write);
			else if (require_languages.isOtherCode(path)) require_gate.readerOf(change).skip(write, "language");
		}
		return [
			...old,
			...added,
			...inSource
		];
	});
}
function startOfTests(path, text) {
	return (path.endsWith(".rs") ? RUST_TESTS.exec(text)?.index : void 0) ?? text.length;
}
function compareTestsOf(change) {
	return require_step.remember(ANSWERS, change, async () => {
		const reader = require_gate.readerOf(change);
		const all = await reader.read(filesWithTests(change));
		const unread = all.filter((one) => one.unread);
		const changed = all.map(testsOnly).filter(({ before, after }) => before !== after);
		if (changed.length === 0) return {
			files: [],
			unread,
			pairs: /* @__PURE__ */ new Map(),
			weakenings: [],
			hollow: []
		};
		const { compareTests, readHelpers, readVersions } = await Promise.resolve().then(() => require("./code-tests-analysis.js"));
		const files = [];
		for (const { write, before, after } of changed) {
			const file = await readVersions(write.path, before, after);
			if (file) files.push(file);
			else {
				const becameUnreadable = write.newMode !== require_step.MODE.absent && await readHelpers(write.path, before) !== void 0;
				unread.push({
					...reader.skip(write, "tangled"),
					becameUnreadable
				});
			}
			if (file?.after.hasErrors) reader.noteErrors(write);
		}
		const first = compareTests(files);
		if (first.unknown.size === 0) return {
			...first,
			files,
			unread
		};
		const others = await (await Promise.resolve().then(() => require("./evidence-test-neighbours.js"))).findHelpers(change, files, first);
		return {
			...others.before.length + others.after.length > 0 ? compareTests(files, others) : first,
			files,
			unread
		};
	});
}
function testsOnly(versions) {
	const { write, before, after } = versions;
	if (write.kind === "test") return versions;
	const [old, now] = [before, after].map((text) => text.slice(startOfTests(write.path, text)));
	if (old === now) return {
		write,
		before: "",
		after: ""
	};
	const padded = (text, tests = "") => tests && text.slice(0, -tests.length).replace(/[^\n]+/g, "") + tests;
	return {
		write,
		before: padded(before, old),
		after: padded(after, now)
	};
}

Object.defineProperty(exports, "compareTestsOf", {
  enumerable: true,
  get: function () {
    return compareTestsOf;
  }
});
Object.defineProperty(exports, "filesWithTests", {
  enumerable: true,
  get: function () {
    return filesWithTests;
  }
});
Object.defineProperty(exports, "startOfTests", {
  enumerable: true,
  get: function () {
    return startOfTests;
  }
});