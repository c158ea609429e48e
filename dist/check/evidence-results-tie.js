"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
let node_path = require("node:path");
const require_check_main = require("./main.js");
const require_own_files = require("./shared-evidence-results-own-files.js");

// src/evidence/results/compare.ts
function compareRuns(head, base) {
	const [now, before] = [byIdentity(head), byIdentity(base)];
	const arrived = require_check_main.groupBy([...now].flatMap(([identity, test]) => before.has(identity) ? [] : test), ({ name }) => name);
	const lost = [];
	const passed = /* @__PURE__ */ new Set();
	for (const [identity, test] of before) {
		const successor = now.get(identity) ?? arrived.get(test.name)?.pop();
		if (test.outcome !== "passed") continue;
		if (!successor || successor.outcome === "skipped") lost.push(test);
		else passed.add(require_own_files.identityOf(successor));
	}
	return {
		lost,
		passedOnBase: (test) => passed.has(require_own_files.identityOf(test))
	};
}
function byIdentity(tests) {
	const merged = /* @__PURE__ */ new Map();
	for (const test of tests) {
		const identity = require_own_files.identityOf(test);
		const earlier = merged.get(identity);
		merged.set(identity, earlier ? {
			...test,
			outcome: require_check_main.worse(earlier.outcome, test.outcome)
		} : test);
	}
	return merged;
}

// src/evidence/results/ids.ts
const BEFORE_NUMBER = /(?:^|[>\u203A/"'`]|(?<![a-z])(?:test|ac|criterion|req|requirement))[\s_#([-]*$/i;
const LOOK_BACK = 24;
function idFinder(criteria) {
	const byKey = require_check_main.groupBy(criteria, ({ id }) => require_check_main.criterionKey(id));
	const shapes = require_check_main.unique(criteria.map(({ id }) => shapeOf(id))).filter(Boolean).sort((a, b) => b.length - a.length).map((shape) => new RegExp(shape, "giu"));
	const byWord = /* @__PURE__ */ new Map();
	return (text) => {
		let found;
		for (const shape of shapes) for (let match = shape.exec(text); match; match = shape.exec(text)) {
			const { 0: word, index } = match;
			const meant = require_check_main.remember(byWord, word, () => byKey.get(require_check_main.criterionKey(word)) ?? []);
			if (meant.length > 0 && isWholeWord(text, index, word) && !found?.has(index)) (found ??= /* @__PURE__ */ new Map()).set(index, meant);
		}
		return found ? [...found.values()].flat() : [];
	};
}
function anyShapeOf(criteria) {
	return new RegExp(require_check_main.unique(criteria.map(({ id }) => shapeOf(id))).join("|"), "iu");
}
function shapeOf(id) {
	const parts = id.normalize("NFC").match(/\p{L}+|\d+/gu) ?? [];
	const jointBefore = (part, before) => {
		if (/\d/.test(part) && /\d/.test(before)) return "[._-]";
		return before.length === 1 && parts.join("") === id ? "-?" : "[._ -]?";
	};
	return parts.map((part, at) => (at === 0 ? "" : jointBefore(part, parts[at - 1] ?? "")) + part.replace(/\d+/, "\\d+")).join("");
}
function isWholeWord(text, index, word) {
	if (/\p{Ll}|\d/u.test(text.charAt(index + word.length))) return false;
	if (/^\d/.test(word)) return BEFORE_NUMBER.test(text.slice(Math.max(0, index - LOOK_BACK), index));
	return !(/^\p{Lu}/u.test(word) ? /\p{Lu}/u : /[\p{L}\d]/u).test(text.charAt(index - 1));
}

// src/evidence/results/tie.ts
async function tieResults(change, contracts, results) {
	const { head, base } = results;
	const own = await require_own_files.OwnFiles.read(change, contracts, head);
	const comparison = base && compareRuns(head, base);
	const criteria = contracts.flatMap((contract) => contract.criteria);
	const byCriterion = new Map(criteria.map((one) => [one, {
		tests: [],
		absent: [],
		failedBeside: []
	}]));
	const listings = contracts.flatMap(listingsOf);
	const idsIn = idFinder(criteria);
	const inSources = /* @__PURE__ */ new Map();
	const inSource = (source) => require_check_main.remember(inSources, source, () => require_check_main.unique(idsIn(source.text)));
	const [listingsFor, criteriaFor] = [listingFinder(listings, own), idMatcher(criteria, own, inSource)];
	const hasFalsePasses = own.sources.some((source) => source.hasFalsePasses);
	const failed = head.filter(({ outcome }) => outcome === "failed");
	const seen = /* @__PURE__ */ new Set();
	const untied = [];
	const byPlace = /* @__PURE__ */ new Map();
	const placeOf = (test) => own.fileOf(test) || require_own_files.classOf(test);
	for (const test of head) {
		const listed = listingsFor(test);
		const named = criteriaFor(test);
		if (listed.length + named.length === 0) {
			if (test.outcome === "failed") untied.push(test);
			continue;
		}
		for (const listing of listed) seen.add(listing);
		const outcome = hasFalsePasses && own.holding(test).some((source) => source.isFalsePass(require_own_files.sought(test.name))) && test.outcome === "passed" ? "skipped" : test.outcome;
		const passedOnBase = comparison?.passedOnBase(test) ?? false;
		for (const criterion of /* @__PURE__ */ new Set([...listed.map((one) => one.criterion), ...named])) {
			const isListed = listed.some((one) => one.criterion === criterion);
			byCriterion.get(criterion)?.tests.push({
				name: test.name.trim(),
				outcome,
				isListed,
				passedOnBase
			});
			if (placeOf(test) !== "") require_check_main.remember(byPlace, placeOf(test), () => /* @__PURE__ */ new Set()).add(criterion);
		}
	}
	for (const test of withoutParents(untied, failed)) {
		const beside = [...byPlace.get(placeOf(test)) ?? [], ...own.around(test).flatMap(inSource)];
		for (const criterion of require_check_main.unique(beside)) byCriterion.get(criterion)?.failedBeside.push(test.name.trim());
	}
	for (const listing of listings) if (!seen.has(listing)) byCriterion.get(listing.criterion)?.absent.push(listing.name);
	const doomed = new require_check_main.Matcher(contracts.flatMap(({ plan }) => plan?.filesToDelete ?? []));
	return {
		byCriterion,
		lost: [...require_check_main.groupBy(comparison?.lost ?? [], (test) => own.fileOf(test))].filter(([file]) => file === "" || !require_check_main.endingsOf(file).some((path) => doomed.matches(path))).map(([file, tests]) => ({
			file,
			names: namesOf(tests)
		})),
		failed: namesOf(failed)
	};
}
function listingsOf({ criteria, manifest = [] }) {
	const find = require_check_main.criterionFinder(criteria);
	return manifest.flatMap(({ criterion: id, test: name }) => {
		const criterion = find(id);
		return criterion && name.trim() !== "" ? {
			criterion,
			name,
			key: require_own_files.listedKey(name)
		} : [];
	});
}
function listingFinder(listings, own) {
	if (listings.length === 0) return () => [];
	const byKey = require_check_main.groupBy(listings, ({ key }) => key);
	const lastWords = new Set(listings.map(({ key }) => key.slice(key.lastIndexOf(" ") + 1)));
	return (test) => {
		const words = require_own_files.wordsOf(`${test.name} ${test.classname}`).split(" ");
		if (require_own_files.wordsOf(test.name) !== "" && !words.some((word) => lastWords.has(word))) return [];
		const endings = own.holding(test).flatMap((source) => source.endingsOf(require_own_files.sought(test.name)));
		return require_check_main.unique([...require_own_files.keysOf(test), ...endings]).flatMap((key) => byKey.get(key) ?? []);
	};
}
function idMatcher(criteria, own, inSource) {
	const idsIn = idFinder(criteria);
	const mayHoldId = anyShapeOf(criteria);
	const inSuites = /* @__PURE__ */ new Map();
	return (test) => {
		const unloaded = test.outcome === "failed" ? own.unloadedBy(test) : [];
		if (unloaded.length > 0) return unloaded.flatMap(inSource);
		const { name, classname, suites } = test;
		const ofSuites = require_check_main.remember(inSuites, suites, () => suites.map(require_own_files.withoutFolders).flatMap(idsIn));
		if (ofSuites.length === 0 && !mayHoldId.test(name) && (classname === name || !mayHoldId.test(classname))) return [];
		if (own.isElsewhere(test)) return [];
		const sources = own.holding(test);
		if (sources.length === 0) return [];
		const named = [...require_check_main.unique([
			require_own_files.withoutFolders(name),
			require_own_files.titleOf(test),
			classname
		]).flatMap(idsIn), ...ofSuites];
		if (own.fileOf(test) !== "") return named;
		return named.filter((criterion) => sources.some((source) => inSource(source).includes(criterion)));
	};
}
function withoutParents(tests, failed) {
	const parents = new Set(failed.map(({ classname, name }) => `${classname} ${node_path.posix.dirname(name)}`));
	return tests.filter(({ classname, name }) => !parents.has(`${classname} ${name}`));
}
function namesOf(tests) {
	return require_check_main.unique(tests.map(({ name }) => name.trim()));
}

exports.tieResults = tieResults;