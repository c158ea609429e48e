"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");
const require_compared_tests = require("./shared-evidence-compared-tests.js");
const require_text = require("./shared-code-tests-text.js");
const require_own_files = require("./shared-evidence-results-own-files.js");

// src/evidence/edited-tests.ts
async function findEditedTests(change) {
	const { files, pairs } = await require_compared_tests.compareTestsOf(change);
	const codeOf = (unit) => require_text.squeezed(require_text.withoutCommentLines([unit?.text, ...(unit?.rows ?? []).map(({ text }) => text)].join("\n")));
	const valuesOf = (unit) => (unit?.assertions ?? []).map(({ subject, expected }) => subject + expected).join();
	const isEdited = (old) => codeOf(old) !== codeOf(pairs.get(old)) || old.isRead && pairs.get(old)?.isRead === true && valuesOf(old) !== valuesOf(pairs.get(old));
	const helpers = new Set(files.flatMap(({ before }) => before.units.filter((unit) => unit.role === "helper" && isEdited(unit)).map(({ name }) => name)));
	return files.flatMap(({ before: { units } }) => {
		const fixtures = units.filter((unit) => unit.role === "fixture" && isEdited(unit));
		const usesEdited = ({ text, suites }) => fixtures.some((fixture) => fixture.suites.every((suite, at) => suites[at] === suite)) || helpers.size > 0 && require_text.wordsIn(text).some((word) => helpers.has(word));
		return units.filter((unit) => unit.role === "test" && (isEdited(unit) || usesEdited(unit))).map((old) => {
			const [{ path, name, suites }, now] = [old, pairs.get(old)];
			const here = now?.path === path ? now : void 0;
			return {
				path,
				name,
				suites,
				line: (here ?? old).line,
				isRemoved: !now,
				before: require_step.excerptOf(old),
				after: here && require_step.excerptOf(here)
			};
		});
	});
}

// src/evidence/results/old-tests.ts
async function findTestEdits(change) {
	const paths = [...change.net.values()].flatMap(({ path, kind, oldMode, oldOid, newOid }) => kind === "test" && require_step.isRegularFile(oldMode) && oldOid !== newOid ? path : []);
	const edits = /* @__PURE__ */ new Map();
	if (paths.length === 0) return edits;
	const editedIn = require_step.groupBy(await findEditedTests(change), ({ path }) => path);
	const unitsIn = new Map((await require_compared_tests.compareTestsOf(change)).files.map(({ before }) => [before.path, before.units]));
	for (const path of paths) {
		const owner = path.replace(/__snapshots__\/([^/]+)\.snap$/, "$1");
		const [edited, units = []] = [editedIn.get(path), unitsIn.get(path)];
		if (require_own_files.SOURCE_FILE.test(owner) && units.every(({ role }) => role === "file")) edits.set(owner, {
			edited: [],
			untouched: []
		});
		else if (edited && !edits.has(path)) {
			const keys = new Set(edited.map(keyOf));
			edits.set(path, {
				edited,
				untouched: units.filter((unit) => unit.role === "test" && !keys.has(keyOf(unit)))
			});
		}
	}
	return edits;
}
function keyOf({ suites, name }) {
	return [...suites, name].join("\0");
}
async function compareOldTests(change, cases) {
	const edits = await findTestEdits(change);
	const files = await require_own_files.OwnFiles.at(change, change.span.base, [...edits.keys()], cases);
	const placed = cases.flatMap((test) => {
		const unloaded = test.outcome === "failed" ? files.unloadedBy(test) : [];
		return (unloaded.length > 0 ? unloaded : files.around(test)).map((source) => ({
			test,
			source
		}));
	});
	const byPath = require_step.groupBy(placed, ({ source }) => source.path);
	const masked = [...byPath].flatMap(([path, all]) => {
		const { edited = [], untouched = [] } = edits.get(path) ?? {};
		const failures = all.flatMap(({ test, source }) => {
			if (test.outcome !== "failed") return [];
			const name = test.name.trim();
			if (edited.length > 0 && files.unloadedBy(test).length > 0) return edited.map((edit) => ({
				name: edit.name,
				edit
			}));
			const edit = edited.find((one) => source.isCaseOf(test, one));
			return edit || !untouched.some((one) => source.isCaseOf(test, one)) ? [{
				name,
				edit
			}] : [];
		});
		return failures.length > 0 ? {
			path,
			names: require_step.unique(failures.map(({ name }) => name)),
			first: failures[0]?.edit
		} : [];
	});
	const passes = (title) => {
		const own = byPath.get(title.path)?.filter(({ test, source }) => source.isCaseOf(test, title)) ?? [];
		return own.length > 0 && own.every(({ test }) => test.outcome === "passed");
	};
	return {
		masked,
		passes
	};
}

exports.compareOldTests = compareOldTests;