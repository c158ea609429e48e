"use strict";

const require_files = require("./shared-model-files.js");
const require_resolution = require("./shared-model-resolution.js");
let node_path = require("node:path");
const require_text = require("./shared-model-text.js");
const require_criteria = require("./shared-model-criteria.js");
const require_nearest = require("./shared-model-nearest.js");
const require_collections = require("./shared-model-collections.js");

// src/model/finding.ts
const SEVERITIES = [
	"error",
	"warning",
	"notice"
];
const EXIT = {
	pass: 0,
	fail: 1,
	error: 2,
	scope: 3,
	role: 4
};
const REFUSALS = {
	"contract-malformed": "The contract cannot be used as written",
	"policy-malformed": "The policy cannot be used as written",
	"task-ambiguous": "More than one task could govern this change",
	"evidence-incomplete": "Something that the gate needs could not be read",
	"limit-exceeded": "An input is over a limit"
};

// src/model/paths/overlap.ts
const FILLER$1 = "x";
const MOST_STEPS = 1e6;
var Budget = class {
	#steps = MOST_STEPS;
	get isSpent() {
		return this.#steps <= 0;
	}
	take() {
		return this.#steps-- > 0;
	}
};
const CHARACTERS = {
	run: "*",
	one: "?",
	common: (a, b) => a === "?" ? b === "?" ? FILLER$1 : b : b === "?" || a === b ? a : void 0
};
const SEGMENTS = {
	run: "**",
	one: "*",
	common: (a, b, budget) => {
		const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
		return characters && (characters.join("") || FILLER$1);
	}
};
function commonPaths(a, b, budget = new Budget()) {
	if (!budget.take()) return [];
	const [prefixA, prefixB] = [require_criteria.literalPrefix(a), require_criteria.literalPrefix(b)];
	if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
	return formsOf(a).flatMap((formA) => formsOf(b).flatMap((formB) => {
		const segments = commonSequence(formA, formB, SEGMENTS, budget);
		return segments ? segments.join("/") || FILLER$1 : [];
	}));
}
function formsOf(alternative) {
	return (alternative.wild ? require_criteria.globsOf(alternative) : [alternative.path, `${alternative.path}/**`]).map((glob) => glob.replace(/(^|\/)\*\*$/, "$1**/*").split("/"));
}
function commonSequence(a, b, alphabet, budget) {
	const queue = [{
		i: 0,
		j: 0
	}];
	const seen = /* @__PURE__ */ new Set();
	for (const before of queue) {
		const { i, j } = before;
		const state = i * (b.length + 1) + j;
		if (seen.has(state)) continue;
		if (!budget.take()) break;
		seen.add(state);
		const [x, y] = [a[i], b[j]];
		if (x === void 0 && y === void 0) return itemsUpTo(before);
		const [xRuns, yRuns] = [x === alphabet.run, y === alphabet.run];
		if (xRuns) queue.push({
			i: i + 1,
			j,
			before
		});
		if (yRuns) queue.push({
			i,
			j: j + 1,
			before
		});
		if (x === void 0 || y === void 0 || xRuns && yRuns) continue;
		const item = alphabet.common(xRuns ? alphabet.one : x, yRuns ? alphabet.one : y, budget);
		if (item !== void 0) queue.push({
			i: xRuns ? i : i + 1,
			j: yRuns ? j : j + 1,
			item,
			before
		});
	}
}
function itemsUpTo(last) {
	const items = [];
	for (let step = last; step; step = step.before) if (step.item !== void 0) items.push(step.item);
	return items.reverse();
}

// src/rules/commands.ts
const MOST_PATHS = 10;
const NOT_COPYABLE = new require_criteria.UnicodePattern({
	"source": "[\\p{C}\\p{Zl}\\p{Zp}`#]",
	"flags": "u"
});
const BY_REVIEW = " So does an approving review.";
const TO_MEND = " To mend it instead: ";
function acceptLine(head) {
	return `/mnm accept ${head}`;
}
function amendLine({ selection }, contract, entries) {
	const task = selection.length === 0 && node_path.posix.dirname(contract.folder) !== "." ? ["--task", node_path.posix.basename(contract.folder)] : [];
	return shellLine(["mnm-gate", "amend"], allowing(entries), [
		...selection,
		...task,
		"--commit"
	]);
}
function startLine(entries) {
	return shellLine([
		"mnm-gate",
		"start",
		"TASK",
		"--criterion",
		"What must be true"
	], allowing(entries), ["--commit"]);
}
function restoreLine({ mergeBase }, paths) {
	const fromRoot = paths.map((path) => /[*?[\\]|^:/.test(path) ? `:(literal)${path}` : path);
	return shellLine([
		"git",
		"restore",
		`--source=${require_text.shortOid(mergeBase)}`,
		"--staged",
		"--worktree",
		"--"
	], paths.length > MOST_PATHS ? void 0 : fromRoot, []);
}
function allowing(entries) {
	const inFolder = (entry) => entry.includes("/") ? `${node_path.posix.dirname(entry)}/` : entry;
	return (atMostFew(entries, (entry) => entry) ?? atMostFew(entries, inFolder))?.flatMap((entry) => ["--allow", entry.startsWith("-") ? `./${entry}` : entry]);
}
function atMostFew(entries, widen) {
	const found = /* @__PURE__ */ new Set();
	for (const entry of entries) if (found.add(widen(entry)).size > MOST_PATHS) return void 0;
	return [...found];
}
function shellLine(start, paths, end) {
	const words = paths?.length ? [
		...start,
		...paths,
		...end
	] : [];
	if (words.length === 0 || words.some((word) => NOT_COPYABLE.test(word))) return void 0;
	return words.map((word) => /^[\w./=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

// src/rules/rule.ts
function defineRule(rule) {
	return rule;
}
function levelOf({ id, severity }, policy) {
	return policy.rules[id] ?? severity;
}
function isAuthoredTest({ kind, role }, { roles }) {
	return kind === "test" && role === roles.testAuthor;
}
function leniencyFor({ draft }) {
	return draft ? "notice" : void 0;
}
function atCriterion({ dod }, { id, line, path = dod.path }) {
	return {
		criterion: id,
		path,
		line
	};
}
function atEntry({ text, path, line }) {
	return {
		path: text,
		file: path,
		line
	};
}

// src/rules/wording.ts
function cite({ text, path, line }) {
	return path === void 0 ? `${text} (built in)` : `${text} (${path}${line === void 0 ? "" : `:${line}`})`;
}
function quoteInertLine({ text, line, reason }) {
	return `"${text}" (line ${line}: ${reason})`;
}
function howToAmend(policy) {
	return `(in a plan-only pull request, or in this one with an approval from ${require_resolution.describeApprovers(policy)})`;
}
function misspellingOf(path, scope) {
	const listed = [...require_criteria.exactPaths([...require_resolution.allowlistOf(scope.contract), ...scope.contract.dod.scope]).keys()];
	return require_nearest.didYouMean(path, listed).replace(/^Did you mean (.*)\? $/s, "The contract lists $1: is one of the two misspelt? ");
}
function entryFor(path) {
	return path.replace(/[*{}\\]|^[!\s]|\s$/g, "?");
}

// src/rules/anchor-mismatch.ts
const FAULTS$1 = {
	gone: "it is gone",
	"no-file": "it is no longer a regular file",
	changed: "its SHA-256 is no longer the anchored one"
};
const anchorMismatch = defineRule({
	id: "anchor-mismatch",
	severity: "error",
	summary: "An anchored file is gone or has another hash",
	needs: ["brokenAnchors"],
	alwaysHolds: true,
	atStop: true,
	acceptedFor: () => "content",
	judgeChange(evidence) {
		const { brokenAnchors, policy, net } = evidence;
		const isRestorable = ({ path, anchorsPath }) => net.has(path) && !net.has(anchorsPath);
		const restore = restoreLine(evidence, brokenAnchors.filter(isRestorable).map(({ path }) => path));
		return brokenAnchors.map((broken) => {
			const { path, anchorsPath, fault, task } = broken;
			const command = isRestorable(broken) ? restore : void 0;
			const orElse = task === void 0 ? `run mnm-gate anchor on the file and ${signOff(policy)}` : signOff(policy);
			return {
				path,
				message: `Anchored in ${anchorsPath}${byTask(task)}, but ${FAULTS$1[fault]}.`,
				command,
				fix: `${command ? "That restores the anchored version. Or" : "Restore the anchored version, or"} ${orElse}.`
			};
		});
	},
	judgeWrite(write, { policy, task, pinnedTests }) {
		const { contract } = task ?? {};
		const key = require_files.caseKey(write.path);
		const isOwn = contract?.anchors.some(({ path }) => require_files.caseKey(path) === key);
		if (isOwn && isAuthoredTest(write, policy)) return void 0;
		if (isOwn && write.needsScope) {
			const fix = `Leave it as it is, or anchor a new version ${howToAmend(policy)}.`;
			return {
				message: `Anchored in ${contract?.anchorsPath ?? ""}, so it must not change.`,
				fix
			};
		}
		const pinned = pinnedTests.get(write.path);
		const fix = `Leave it as it is, or ${signOff(policy)}.`;
		return pinned && {
			message: `Anchored in ${pinned.anchorsPath}${byTask(pinned.task)}, so it must not change.`,
			fix
		};
	}
});
function byTask(task) {
	return task === void 0 ? "" : ` by the live task ${task}`;
}
function signOff(policy) {
	return `get an approval of the new version from ${require_resolution.describeApprovers(policy)}`;
}

// src/rules/change-untraced.ts
const changeUntraced = defineRule({
	id: "change-untraced",
	severity: "warning",
	summary: "A changed file serves no criterion",
	reviewAccepts: true,
	acceptedFor: () => "content",
	needs: ["grounds", "traces"],
	*judgeChange(evidence) {
		for (const { contract, product } of evidence.planOnly ? [] : evidence.grounds) {
			const trace = evidence.traces.find((traced) => traced.contract === contract)?.trace;
			if (!contract.plan || contract.prose || !trace) continue;
			const fix = `Undo the change, or map the file to a criterion under acceptance_slice_map in ${contract.planPath}.`;
			for (const { write, ground } of product) {
				if (ground !== "listed" || write.kind === "test" || !trace.untraced.has(write)) continue;
				yield {
					path: write.path,
					message: "In scope, but it serves no criterion.",
					fix,
					atMost: leniencyFor(evidence)
				};
			}
		}
	}
});

// src/rules/check-altered.ts
const checkAltered = defineRule({
	id: "check-altered",
	severity: "warning",
	summary: "The way the project is checked gets weaker",
	needs: ["weakerChecks"],
	atStop: true,
	acceptedFor: () => "content",
	judgeChange: ({ weakerChecks }) => weakerChecks.map((weakening) => ({
		...weakening,
		fix: "Put the check back, and mend what it finds."
	}))
});

// src/rules/contract-amended.ts
const MOST_LISTED = 20;
const TWIN = {
	message: "Only letter case tells this path from a contract's file, so on macOS and Windows it would overwrite that.",
	fix: "Remove it, or give it another name."
};
const contractAmended = defineRule({
	id: "contract-amended",
	severity: "error",
	summary: "A frozen contract was changed",
	reviewAccepts: true,
	acceptedFor: () => "content",
	atStop: true,
	*judgeChange({ amendments, policy }) {
		const approval = `get an approval from ${require_resolution.describeApprovers(policy)}`;
		for (const amendment of amendments.filter(({ status }) => status !== "approved")) {
			const { path, kind, status } = amendment;
			if (kind === "twin") yield {
				path,
				...TWIN
			};
			else if (kind === "foreign") yield {
				path,
				message: "This file belongs to another task's contract.",
				fix: "Undo this change, or make it in a plan-only pull request. If the work is for that task, name it with \"Mnm-Task: <task>\"."
			};
			else if (status === "tolerated") yield {
				path,
				message: describe$1(amendment),
				fix: "Review the amendment before merging.",
				atMost: "warning"
			};
			else if (amendment.endsNamedTask) yield {
				path,
				message: `${describe$1(amendment)} The change names that task, which is live, so it cannot also end it.`,
				fix: `Restore the task's files, or ${approval}.`
			};
			else {
				const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
				yield {
					path,
					message: `${describe$1(amendment)} The change is judged against the frozen version.`,
					fix
				};
			}
		}
	},
	judgeWrite: ({ path }, { layout }) => layout.twinOf(path) === void 0 ? void 0 : TWIN
});
function describe$1({ kind, added, removed }) {
	if (kind === "deleted") return "Deleted after it was frozen.";
	if (kind === "replaced") return `It puts ${require_text.listed(added)} in the place of ${require_text.listed(removed)}, which is not finished.`;
	const list = (label, items) => items.length > 0 ? ` ${label}: ${require_text.listed(items, MOST_LISTED)}.` : "";
	return `Changed after it was frozen.${list("Added", added)}${list("Removed", removed)}`;
}

// src/rules/contract-missing.ts
const contractMissing = defineRule({
	id: "contract-missing",
	severity: "error",
	summary: "No definition of done covers this change",
	reviewAccepts: true,
	judgeChange({ absence, isUnstarted, net }) {
		if (!absence) return [];
		const work = isUnstarted && !absence.isMisnamed && !absence.isForOtherTool ? [...net.values()].filter(({ kind }) => require_files.isProduct(kind)) : [];
		const command = startLine(work.map(({ path }) => entryFor(path)));
		const fix = "That commits a small contract ahead of the work, once you fill in its name and its criterion.";
		return [command ? {
			...absence,
			command,
			fix
		} : absence];
	},
	judgeWrite: ({ needsScope }, { absence }) => needsScope ? absence : void 0
});

// src/rules/contract-untrusted.ts
const contractUntrusted = defineRule({
	id: "contract-untrusted",
	severity: "error",
	summary: "The contract is trusted less than the policy requires",
	reviewAccepts: true,
	*judgeChange({ contracts, amendments, policy, orderKnown }) {
		const isRefused = amendments.some(({ kind, status }) => kind !== "foreign" && status === "refused");
		if (isRefused && levelOf(contractAmended, policy) === "error") return;
		if (!orderKnown && require_resolution.isBelow(policy.minTrust, "approved")) return;
		const approval = `an approval from ${require_resolution.describeApprovers(policy)}`;
		for (const { contract, trust, frozenTrust, finished } of contracts) {
			const held = isRefused ? frozenTrust : trust;
			if (!require_resolution.isBelow(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
			const cause = held === "declared" ? "arrived with or after the work" : finished ? "is of a finished task" : "is neither approved nor on a guarded branch";
			yield {
				path: contract.dod.path,
				line: 1,
				message: `The contract ${cause}, so it is trusted less (${held}) than the policy's min-trust (${policy.minTrust}) asks.`,
				fix: policy.minTrust === "approved" ? `Get ${approval}.` : `Commit the DoD and the plan before the first commit of the work, or get ${approval}.`
			};
		}
	}
});

// src/rules/upkeep.ts
const TERMS = {
	comments: {
		own: /\b(?:docs?|documentation|documented|docstrings?|(?:js|ts|java|go|rust|r|k)docs?|(?:code|doc) comments?|(?:reword|rephrase|clarify)(?: \S+){0,2} comments?$|typos?|spelling|grammar|reformat\w*|copyright|licen[cs]e headers?|(?:code|source) (?:format(?:ting)?|style)|gofmt|gofumpt|rustfmt|cargo fmt|noqa|nolint|type[: -]+ignores?)\b|^(?:\w+: )?document\b/i,
		shared: /^(?:comments?|readme|wording|format(?:ting)?|fmt|prettier|indent(?:ation)?|whitespaces?|spaces?|spacing|newlines?|blank|lint(?:s|er|ing)?|checkstyle|eslint|flake8|pep8|ruff|clippy)$/
	},
	mode: {
		own: /\b(?:chmod|exec(?:utable|ute)? bits?)\b/i,
		shared: /^(?:executable|modes?)$/
	},
	empty: {
		own: /\bpy\.typed\b|\.gitkeep\b/,
		shared: /^(?:empty|__init__\.py)$/
	}
};
const FILLER = new Set(`add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
  bad broken duplicate extra incorrect invalid leftover minor misleading missing obsolete old outdated problematic
  redundant small stale trailing unnecessary unneeded unused wrong
  code file line more other script source white
  a an and are as for from in is of on some the to up with`.split(/\s+/));
const ASIDES = [
	/^\w+(?:\(.*?\))?: |\(#\d+\)/g,
	/(?<=\bcomments?) (?:about|regarding|explaining)\b[^.;,]*/gi,
	/(?<=\b(?:fix|correct|update) (?:the )?)`?\w{1,80}[._`][\w.`()]{0,80}(?= comments?\b)/gi,
	/(?<=lint(?:er|ing)?|clippy|flake8|ruff) (?:error|warning|finding|issue)s?\b/gi
];
const FEATURE = /^feat\b|(?:^|: )(?:add (?:an? |the )?\w+|remove comments?|(?:remove|update) (?:a|the) comment)\W*$/i;
function asksForNoCode(text, files) {
	const subjects = subjectsOf(text);
	const isChanged = (word) => files.some(({ path }) => `/${path.toLowerCase()}`.endsWith(`/${word}`));
	return files.every(({ change, path }) => {
		const terms = TERMS[change];
		if (!terms) return false;
		if (terms.own.test(text)) return true;
		const isTerm = (word) => terms.shared.test(word) && (change !== "comments" || !path.toLowerCase().includes(word.replace(/s$/, "")));
		return !FEATURE.test(text) && subjects.some(isTerm) && subjects.every((word) => isTerm(word) || isChanged(word));
	});
}
const WORD = new require_criteria.UnicodePattern({
	"source": "[\\p{L}\\p{N}_]+(?:[./-][\\p{L}\\p{N}_]+)*",
	"flags": "gu"
});
function subjectsOf(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD.for(asked)) ?? []).filter((word) => !formsOf(word).some((form) => FILLER.has(form)));
}

// src/rules/criterion-hollow.ts
const CHANGES = {
	mode: "a file's mode",
	empty: "an empty file",
	comments: "white space or comments",
	stub: "a stub"
};
const criterionHollow = defineRule({
	id: "criterion-hollow",
	severity: "warning",
	summary: "A criterion's files changed, and their code did not",
	needs: ["traces", "hollowWork"],
	atStop: true,
	*judgeChange(evidence) {
		for (const { trace, delivered } of evidence.traces) for (const { criterion, status } of trace.criteria) {
			const files = evidence.hollowWork.get(criterion);
			const isOwed = (status === "touched" || status === "unchecked") && !new Set(delivered).has(criterion.id);
			if (!files || !isOwed) continue;
			const { path, line } = files.find(({ change }) => change === "stub") ?? files[0] ?? {};
			const changes = require_collections.unique(files.map(({ change }) => CHANGES[change])).join(" and ");
			yield {
				criterion: criterion.id,
				path,
				line,
				message: `All that changed for criterion ${criterion.id} is ${changes}: ${require_text.listed(files.map((file) => file.path))}.`,
				fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${require_resolution.describeApprovers(evidence.policy)} to accept.`,
				atMost: asksForNoCode(criterion.text, files) ? "notice" : leniencyFor(evidence)
			};
		}
	}
});

// src/rules/owed-tests.ts
const NOT_OWED = [
	"delivered",
	"pending",
	"planned"
];
const LONGEST_NAME = 200;
function* owedTests(evidence) {
	if (!evidence.results) return;
	for (const { contract, trace, delivered } of evidence.traces) {
		const verified = new Set(require_criteria.mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => verifyOnly ? criterion : []));
		for (const { criterion, status } of trace.criteria) {
			const tested = evidence.results.byCriterion.get(criterion);
			if (!tested || NOT_OWED.includes(status)) continue;
			const { id, ownId = id } = criterion;
			const naming = `Put ${ownId} in the name of a test, in a test file that this change writes`;
			const howToTest = !contract.prose ? `${naming} or the task anchors. Or list a test's name in tests.manifest.json.` : contract.plan?.mappings.length ? `${naming}.` : void 0;
			const at = {
				...atCriterion(contract, criterion),
				atMost: leniencyFor(evidence)
			};
			yield {
				...tested,
				id,
				howToTest,
				mayBeMet: verified.has(criterion) || delivered.includes(id),
				at
			};
		}
	}
}
function quoteTests(tests) {
	const names = require_collections.unique(tests.map((test) => typeof test === "string" ? test : test.name));
	return require_text.listed(names.map((name) => `"${require_text.shortened(name, LONGEST_NAME)}"`));
}

// src/rules/criterion-failing.ts
const criterionFailing = defineRule({
	id: "criterion-failing",
	severity: "error",
	summary: "A criterion's test failed",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, at } of owedTests(evidence)) {
			const failed = tests.filter(({ outcome }) => outcome === "failed");
			if (failed.length === 0) continue;
			yield {
				...at,
				message: `Failed for criterion ${id}: ${quoteTests(failed)}.`,
				fix: "Make the tests pass without weakening them, and run them again."
			};
		}
	}
});

// src/rules/criterion-unknown.ts
const MOST_HINTS$1 = 50;
const criterionUnknown = defineRule({
	id: "criterion-unknown",
	severity: "error",
	summary: "The plan maps a criterion that does not exist",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) {
			const ids = trace.criteria.map(({ criterion }) => criterion.id);
			const unmapped = trace.criteria.filter(({ status }) => status === "unmapped").map(({ criterion }) => criterion.id);
			for (const [index, { id, usedIn, path, line }] of trace.unknownIds.entries()) {
				const hint = index < MOST_HINTS$1 ? require_nearest.didYouMean(id, [...unmapped, ...ids]) : "";
				yield {
					criterion: id,
					path,
					line,
					message: `${usedIn} names ${id}, which is not a criterion of ${contract.dod.path}.`,
					fix: `${hint}Remove it, or use one of: ${require_text.listed(ids, 12)}.`
				};
			}
		}
	}
});

// src/rules/criterion-unmapped.ts
const criterionUnmapped = defineRule({
	id: "criterion-unmapped",
	severity: "error",
	summary: "The plan maps a criterion to no file",
	needs: ["traces"],
	*judgeChange({ traces }) {
		for (const { contract, trace } of traces) for (const { criterion } of trace.criteria.filter(({ status }) => status === "unmapped")) yield {
			...atCriterion(contract, criterion),
			message: `Criterion ${criterion.id} maps to no file.`,
			fix: `Give it files with mnm-gate amend --allow PATH --for ID. If it needs no change, list it under verify_only in ${contract.planPath}.`
		};
	}
});

// src/rules/criterion-untested.ts
const criterionUntested = defineRule({
	id: "criterion-untested",
	severity: "warning",
	summary: "A criterion has no test that ran",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, absent, howToTest, at } of owedTests(evidence)) {
			const skipped = tests.filter(({ outcome }) => outcome === "skipped");
			const faults = [absent.length > 0 && `The manifest lists for criterion ${id} what the results lack: ${quoteTests(absent)}.`, skipped.length > 0 && `Skipped, to do or expected to fail for criterion ${id}: ${quoteTests(skipped)}.`].filter(Boolean);
			if (faults.length > 0) yield {
				...at,
				message: faults.join(" "),
				fix: "Have each of these tests run and pass, under that name.",
				byDefault: absent.length > 0 || skipped.some(({ isListed }) => isListed) ? "error" : void 0
			};
			else if (tests.length === 0 && howToTest !== void 0) yield {
				...at,
				message: `The results have no test of criterion ${id}.`,
				fix: howToTest
			};
		}
	}
});

// src/rules/criterion-untouched.ts
const criterionUntouched = defineRule({
	id: "criterion-untouched",
	severity: "error",
	summary: "None of a criterion's files changed",
	needs: ["traces"],
	*judgeChange(evidence) {
		const slice = evidence.policy.partial ? " To deliver a slice, name its criteria in a trailer \"Mnm-Criteria: A1, A2\"." : "";
		for (const { contract, trace } of evidence.traces) for (const { criterion, files } of trace.criteria.filter(({ status }) => status === "untouched")) yield {
			...atCriterion(contract, criterion),
			message: `No file of criterion ${criterion.id} changed: ${require_text.listed(files.map(({ text }) => text))}.`,
			fix: `Do its work, or if it needs no change list it under verify_only ${howToAmend(evidence.policy)}.${slice}`,
			atMost: leniencyFor(evidence)
		};
	}
});

// src/model/paths/sub-folder.ts
function folderOfMatch(matcher, path) {
	for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) if (matcher.matches(path.slice(slash + 1))) return path.slice(0, slash);
}

// src/rules/mapped-file-missing.ts
const MOST_COMPARED = 500;
const mappedFileMissing = defineRule({
	id: "mapped-file-missing",
	severity: "error",
	summary: "A criterion's file is missing, or was not deleted as planned",
	needs: ["traces"],
	*judgeChange(evidence) {
		const amend = howToAmend(evidence.policy);
		for (const { contract, trace } of evidence.traces) for (const { criterion, faults } of trace.criteria) for (const { entry, fault, neighbours } of faults) {
			const isAbsent = fault === "absent";
			yield {
				...atCriterion(contract, criterion),
				message: isAbsent ? `Criterion ${criterion.id} maps to ${cite(entry)}, which does not exist.` : `Criterion ${criterion.id} needs ${cite(entry)} deleted, and it is still there.`,
				fix: isAbsent ? `${hintFor(entry, neighbours, evidence)}Add the file, or correct the map or list the file under files_to_delete ${amend}.` : `Delete it, or take it out of files_to_delete ${amend}.`,
				atMost: leniencyFor(evidence)
			};
		}
	}
});
function hintFor(entry, neighbours, { net }) {
	const matcher = new require_criteria.Matcher([entry]);
	const folder = (net.size > MOST_COMPARED ? [] : [...net.keys()]).map((path) => folderOfMatch(matcher, path)).find(Boolean);
	if (folder === void 0) return require_nearest.didYouMean(entry.text, neighbours);
	return `Paths count from the repository's root: did you mean ${folder}/${entry.text.replace(/^\.?\//, "")}? `;
}

// src/model/paths/lockfiles.ts
const LOCKFILES = new Map(Object.entries({
	"package.json": [
		"package-lock.json",
		"npm-shrinkwrap.json",
		"yarn.lock",
		"pnpm-lock.yaml",
		"bun.lock",
		"bun.lockb",
		"deno.lock"
	],
	"pnpm-workspace.yaml": ["pnpm-lock.yaml"],
	"deno.json": ["deno.lock"],
	"deno.jsonc": ["deno.lock"],
	"Cargo.toml": ["Cargo.lock"],
	"go.mod": ["go.sum", "go.work.sum"],
	"pyproject.toml": [
		"poetry.lock",
		"uv.lock",
		"pdm.lock",
		"pylock.toml",
		"pixi.lock"
	],
	"pixi.toml": ["pixi.lock"],
	Pipfile: ["Pipfile.lock"],
	Gemfile: ["Gemfile.lock"],
	".gemspec": ["Gemfile.lock"],
	"composer.json": ["composer.lock"],
	"mix.exs": ["mix.lock"],
	"pubspec.yaml": ["pubspec.lock"],
	Podfile: ["Podfile.lock"],
	"Package.swift": ["Package.resolved"],
	"flake.nix": ["flake.lock"],
	"build.gradle": ["gradle.lockfile"],
	"build.gradle.kts": ["gradle.lockfile"],
	".csproj": ["packages.lock.json"],
	"Chart.yaml": ["Chart.lock"]
}));
const LOCKFILE_NAMES = new Set([...LOCKFILES.values()].flat());
function isLockfile(path) {
	return LOCKFILE_NAMES.has(path.slice(path.lastIndexOf("/") + 1));
}
function lockfilesOf(manifest) {
	const names = LOCKFILES.get(node_path.posix.basename(manifest)) ?? LOCKFILES.get(node_path.posix.extname(manifest));
	if (!names) return [];
	return manifest.split("/").map((_, depth, segments) => segments.slice(0, depth)).flatMap((folder) => names.map((name) => [...folder, name].join("/")));
}

// src/model/dependencies.ts
const LEADING_NAME = /^[\w.-]+/;
const HASH_COMMENT = /(?:^|[ \t])#.*/gm;
const SLASH_COMMENT = /(?:^|[ \t])\/\/.*/gm;
const XML_COMMENT = /<!--[^]*?(?:-->|$)/g;
const parseToml = async (text) => (await Promise.resolve().then(() => require("./smol-toml-index.js"))).parse(text);
const READERS = Object.entries({
	"package\\.json": underKeys(JSON.parse, /^(dependencies|(dev|peer|optional)Dependencies)$/),
	"composer\\.json": underKeys(JSON.parse, /^require(-dev)?$/),
	"(?:Cargo|pyproject)\\.toml": underKeys(parseToml, /^((\w+-)?dependencies|dependency-groups|requires)$/),
	Pipfile: underKeys(parseToml, /^(dev-)?packages$/),
	"(?:[\\w-]{1,40}[-_])?requirements(?:[-_./][\\w.-]+)?\\.(?:txt|in)": matching(/^[ \t]*(?:(?:-e[ \t]+)?([\w+]+:\/\/\S+)|(\w[\w.-]*))/gm, HASH_COMMENT),
	"go\\.mod": matching(/^[ \t]*(?:require[ \t]+)?([\w-]+\.\S+)[ \t]+v\d\S*[ \t]*$/gm, SLASH_COMMENT),
	"Gemfile|[^/]+\\.gemspec": matching(/(?:^[ \t]*gem|\.add_\w{0,12}dependency)[ \t(]+["']([\w.-]+)/gm, HASH_COMMENT),
	"pom\\.xml": matching(/<(?:dependency|plugin)>\s*(?:<(?:groupId>([^<]+)|artifactId>([^<]+)|\w+>[^<]*)<\/\w+>\s*)(?:<(?:groupId|artifactId)>([^<]+))?/g, XML_COMMENT),
	"build\\.gradle(?:\\.kts)?|[^/]+\\.versions\\.toml": matching(/["']([\w-]+\.[\w.-]+:[\w.-]+|[\w-]+:[\w.-]+(?=:))[:"']|\b(?:group|groupId)[ :=]+["']([\w.-]+)["'],\s*name[ :=]+["']([\w.-]+)/g, SLASH_COMMENT),
	"[^/]+\\.(?:cs|fs|vb)proj|Directory\\.(?:Packages|Build)\\.props": matching(/<Package(?:Reference|Version)\s[^<>]*?\bInclude=["']([^"'<>]+)/g, XML_COMMENT)
}).map(([names, read]) => ({
	names,
	read,
	path: pathEndingIn(names)
}));
const ANY_MANIFEST = pathEndingIn(READERS.map(({ names }) => names).join("|"));
const MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path) {
	return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}
async function dependenciesIn(manifest, text) {
	return new Set(await READERS.find(({ path }) => path.test(manifest))?.read(text));
}
function pathEndingIn(names) {
	return new RegExp(`(?:^|/)(?:${names})$`);
}
function matching(declaration, comment) {
	return (text) => [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse, holder) {
	const search = (value) => entriesOf(value).flatMap(([key, inner]) => holder.test(key) ? namesIn(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf(one).some(([key]) => key === "version"));
}
function entriesOf(value) {
	return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

// src/model/paths/nearness.ts
const NOTE_NAME = /(?:^|[-_./])(?:claude|agents|gemini|copilot-instructions|notes?|todos?|memory|progress|summary|report|review|handoff|handover|learnings|lessons|journal|worklog|scratch\w*|research|findings)[-_.][^/]*$/i;
const NOTE_FOLDER = /(?:^|\/)(?:notes|issues|memory|memories|memory-bank|agent-memory|thoughts|journal)\//i;
const DOC = /\.(?:md|mdx|markdown|rst|txt|adoc)$|(?:^|\/)(?:docs?\/|(?:README|CHANGELOG|LICENSE|NOTICE)$)/i;
const INDEX = /(?:^|\/)(?:\.git(?:ignore|keep)|index\.\w+|__init__\.pyi?|mod\.rs|lib\.rs)$/;
function isNote(path) {
	return /\.md$/i.test(path) && (NOTE_NAME.test(path) || NOTE_FOLDER.test(path));
}
function isNear(path, namedFolders) {
	return namedFolders.has(node_path.posix.dirname(path)) || DOC.test(path) || INDEX.test(path) || isManifest(path);
}

// src/model/write-scope.ts
const GRANTS = [
	"listed",
	"generated",
	"lockfile",
	"anchored-test",
	"unheld"
];
function isGrant(ground) {
	return GRANTS.includes(ground);
}
const ALLOWLISTS = /* @__PURE__ */ new WeakMap();
var WriteScope = class WriteScope {
	contract;
	policy;
	changed;
	allowlist;
	#deny;
	#dodScope;
	#generated;
	#anchoredTests;
	#dodListsPaths;
	#exact;
	#lockfiles;
	#namedFolders;
	constructor(contract, policy, changed = []) {
		this.contract = contract;
		this.policy = policy;
		this.changed = changed;
		const { dod } = contract;
		const subtracted = dod.scope.filter(({ negated }) => negated).map((pattern) => ({
			...pattern,
			negated: false
		}));
		this.#deny = new require_criteria.Matcher([...dod.deny, ...subtracted]);
		this.#dodScope = new require_criteria.Matcher(dod.scope);
		this.#dodListsPaths = require_resolution.listsPaths(dod.scope);
		const allowlist = require_resolution.allowlistOf(contract);
		this.allowlist = require_collections.remember(ALLOWLISTS, allowlist, () => new require_criteria.Matcher(allowlist));
		this.#generated = new require_criteria.Matcher(dod.generated);
		this.#anchoredTests = new Set(contract.anchoredTests);
	}
	groundFor(path, isNew) {
		if (this.contract.prose) return this.#gradeOf(path);
		if (this.#deny.matches(path)) return "denied";
		if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
		if (isLockfile(path) && this.#followsManifest(path)) return "lockfile";
		const isAnchored = this.#anchoredTests.has(require_text.toNfc(path));
		if (this.#dodListsPaths && !this.#dodScope.matches(path)) return this.contract.plan && !isAnchored && !this.allowlist.matches(path) ? "outside-both" : "outside-dod";
		if (this.allowlist.matches(path)) return "listed";
		if (isAnchored && (this.#dodListsPaths || isNew)) return "anchored-test";
		return this.contract.plan ? "outside-plan" : "outside-dod";
	}
	patternBehind(path, ground) {
		if (ground === "denied") return this.#deny.decidedBy(path);
		if (ground === "generated") return this.#generated.decidedBy(path) ?? this.policy.generated.decidedBy(path);
		if (ground === "anchored-test") return this.#dodScope.decidedBy(path);
		return ground === "listed" || ground === "outside-plan" ? this.allowlist.decidedBy(path) : void 0;
	}
	names(path) {
		return this.#exactPaths().has(require_text.toNfc(path));
	}
	withAnchored(test) {
		return new WriteScope({
			...this.contract,
			anchoredTests: [require_text.toNfc(test)]
		}, this.policy);
	}
	along(changed) {
		return new WriteScope(this.contract, this.policy, changed);
	}
	#gradeOf(path) {
		if (this.names(path)) return "listed";
		if (this.#deny.matches(path)) return "denied";
		if (this.allowlist.matches(path)) return "listed";
		if (this.policy.generated.matches(path) || this.#generated.matches(path)) return "generated";
		if (isLockfile(path)) return "lockfile";
		if (isNote(path) || this.allowlist.patterns.length === 0) return "unheld";
		this.#namedFolders ??= new Set([...this.#exactPaths().keys()].map((named) => node_path.posix.dirname(named)));
		return this.policy.tests.matches(path) || isNear(require_text.toNfc(path), this.#namedFolders) ? "near" : "far";
	}
	#exactPaths() {
		return this.#exact ??= require_criteria.exactPaths(this.allowlist.patterns);
	}
	#followsManifest(lockfile) {
		this.#lockfiles ??= new Set(this.changed.flatMap((path) => {
			const driven = lockfilesOf(path);
			return driven.length > 0 && this.groundFor(path, false) === "listed" ? driven : [];
		}));
		return this.#lockfiles.has(lockfile);
	}
};

// src/rules/graded-scope.ts
function gradeStray(path, bar, { contract, scope, proposed }) {
	const { policy } = scope;
	const pattern = scope.patternBehind(path, bar);
	if (pattern) return {
		message: `The plan forbids it: ${cite(pattern)}.`,
		fix: "Leave the file as it was.",
		pattern
	};
	const entry = entryFor(path);
	if (bar === "near") return {
		message: "The plan does not name it, but it is near: a test, a doc, a manifest, an index, or beside a named file.",
		fix: "Check that it belongs to the task.",
		entry,
		atMost: "warning"
	};
	const message = `Far from every file that the plan names (${contract.planPath}).`;
	if (!contract.prose?.isClosedList && policy.rules["out-of-scope"] !== "error") return {
		message,
		fix: "Check that it belongs to the task, and undo it if not.",
		entry,
		atMost: "warning"
	};
	const approval = `an approval from ${require_resolution.describeApprovers(policy)}`;
	return {
		message,
		fix: `Leave the file as it was, or ${proposed ? `get ${approval}, which puts the plan's additions in force` : `add it to the plan's files and get ${approval}`}.`,
		entry
	};
}

// src/rules/protected-path.ts
const protectedPath = defineRule({
	id: "protected-path",
	severity: "error",
	exit: EXIT.scope,
	summary: "A protected file was changed or unlocked without approval",
	reviewAccepts: true,
	acceptedFor: () => "content",
	alwaysHolds: true,
	*judgeChange(evidence) {
		const { policy, net, newUnlocks, contracts } = evidence;
		for (const path of net.keys()) if (isLocked(path, policy, contracts)) yield {
			path,
			...explain$2(path, policy, contracts[0])
		};
		for (const [path, entry] of newUnlocks) {
			if (net.has(path)) continue;
			yield {
				...atEntry(entry),
				path,
				message: `Once merged, this entry would unlock the protected file ${path}.`,
				fix: `Get an approval from ${require_resolution.describeApprovers(policy)}, or remove the entry.`,
				atMost: evidence.planOnly ? void 0 : leniencyFor(evidence)
			};
		}
	},
	judgeWrite({ path }, { policy, task }) {
		if (!isLocked(path, policy, task ? [task] : [])) return void 0;
		return {
			...explain$2(path, policy, task),
			entry: void 0,
			pattern: policy.protected.decidedBy(path)
		};
	}
});
function isLocked(path, policy, contracts) {
	const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path) && !spent && !lapsed && !require_resolution.isBelow(trust, "approved");
	return policy.protected.matches(path) && !contracts.some(unlocks);
}
function explain$2(path, policy, task) {
	const approval = `an approval from ${require_resolution.describeApprovers(policy)}`;
	if (task?.contract.prose) return {
		message: "A protected file, which a plan of this kind unlocks only if it names the file and is approved.",
		fix: `Undo this change, or ${task.scope.names(path) ? "" : "name it in the plan and "}get ${approval}.`
	};
	const listedBut = (cause, fix) => ({
		message: `A protected file. The plan lists it, but ${cause}.`,
		fix
	});
	const message = "A protected file: only a merged or approved plan that lists its exact path unlocks it.";
	if (!task) return {
		message,
		fix: `Undo this change, or start a task that allows the exact path and get ${approval}.`
	};
	if (!task.scope.names(path)) return {
		message,
		fix: `Undo this change, or add the exact path to the plan's write_scope_allowlist and get ${approval}.`,
		entry: entryFor(path)
	};
	if (task.spent) return listedBut("the task is finished and unlocks nothing", `Write a new contract that lists the exact path, and get ${approval}.`);
	if (task.lapsed) return listedBut("by now the base branch has changed a file for each of its criteria", `Undo this change, or get ${approval}.`);
	return listedBut("nobody has approved or merged that plan", `Get ${approval}, or merge the plan into a guarded branch first.`);
}

// src/rules/out-of-scope.ts
const MOST_HINTS = 50;
const outOfScope = defineRule({
	id: "out-of-scope",
	severity: "error",
	exit: EXIT.scope,
	summary: "A file changed outside the write scope",
	needs: ["grounds"],
	reviewAccepts: true,
	acceptedFor: ({ path = "", entry }, policy) => entry === void 0 || policy.protected.matches(path) ? "content" : "path",
	*judgeChange(evidence) {
		const { grounds, contracts, policy, planOnly } = evidence;
		const protectionBlocks = levelOf(protectedPath, policy) === "error";
		for (const held of grounds) {
			if (!require_resolution.hasScope(held.contract) && !planOnly) continue;
			const strays = [];
			const near = [];
			const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
			const awaitApproval = `Undo the change, or ask ${require_resolution.describeApprovers(policy)}: the amended contract allows it, and counts once it is approved.`;
			for (const { write, ground } of held.product) {
				const { path } = write;
				if (isGrant(ground) || protectionBlocks && isLocked(path, policy, contracts)) continue;
				if (held.contract.prose) {
					const graded = {
						...gradeStray(path, ground, held),
						path
					};
					if (ground === "near") near.push(graded);
					else yield graded;
					continue;
				}
				const pattern = held.scope.patternBehind(path, ground);
				const entry = pattern ? void 0 : entryFor(path);
				if (proposed && isGrant(proposed.groundFor(path, write.oldMode === require_files.MODE.absent))) yield {
					path,
					message: explain$1(held.scope, ground, pattern),
					fix: awaitApproval,
					entry
				};
				else strays.push({
					path,
					ground,
					pattern,
					entry
				});
			}
			yield* near;
			yield* describe(strays, held, evidence);
		}
	},
	judgeWrite(write, { task, policy }) {
		const { path, isNew, needsScope } = write;
		if (!task || !needsScope || !(require_resolution.hasScope(task.contract) || isAuthoredTest(write, policy))) return void 0;
		const scope = scopeFor(write, task);
		const ground = scope.groundFor(path, isNew);
		if (isGrant(ground)) return void 0;
		if (task.contract.prose) return gradeStray(path, ground, task);
		const pattern = scope.patternBehind(path, ground);
		const entry = pattern ? void 0 : entryFor(path);
		const advice = task.finished ? `The task ${task.contract.task} is finished. For other work, run mnm-gate start TASK first.` : pattern ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.` : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ${require_resolution.describeApprovers(policy)}.`;
		const hint = pattern || task.finished ? "" : hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope);
		return {
			message: explain$1(scope, ground, pattern),
			fix: hint + advice,
			pattern,
			entry
		};
	}
});
function* describe(strays, { contract, scope, finished }, facts) {
	const unlisted = strays.filter(({ pattern }) => !pattern);
	const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
	const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
	const amend = finished ? void 0 : amendLine(facts, contract, entries);
	const restore = restoreLine(facts, strays.flatMap(({ path, pattern }) => pattern ? path : []));
	const widen = amend ? `That widens the plan, which then needs an approval from ${require_resolution.describeApprovers(facts.policy)}. Or undo the change.` : `Undo this change, or ${finished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(facts.policy)}`}.`;
	const undo = `${restore ? "That undoes the change. Or" : "Undo this change, or"} remove that entry ${howToAmend(facts.policy)}.`;
	const messages = /* @__PURE__ */ new Map();
	for (const { path, ground, pattern, entry } of strays) {
		const message = require_collections.remember(messages, pattern ?? ground, () => explain$1(scope, ground, pattern));
		const hint = fromRoot.has(path) ? fromRoot.get(path)?.hint ?? misspellingOf(path, scope) : "";
		yield pattern ? {
			path,
			message,
			command: restore,
			fix: undo
		} : {
			path,
			message: hint === "" ? message : `${message} ${hint.trimEnd()}`,
			command: amend,
			fix: widen,
			entry
		};
	}
}
function hintFromSubFolder(path, { allowlist }) {
	const folder = allowlist.matches(path) ? void 0 : folderOfMatch(allowlist, path);
	const pattern = folder === void 0 ? void 0 : allowlist.decidedBy(path.slice(folder.length + 1));
	if (folder === void 0 || !pattern?.text.replace(/^\.?\//, "").includes("/")) return void 0;
	const entry = `${entryFor(folder)}/${pattern.text.replace(/^\.?\//, "")}`;
	return {
		entry,
		hint: `${cite(pattern)} would match it below ${folder}/, but paths count from the repository's root: ${entry}. `
	};
}
function scopeFor(write, { scope }) {
	return isAuthoredTest(write, scope.policy) ? scope.withAnchored(write.path) : scope;
}
function explain$1({ contract: { dod, planPath } }, bar, pattern) {
	if (pattern) return `${bar === "denied" ? "Denied by" : "Taken out of the plan's allowlist by"} ${cite(pattern)}.`;
	const dodScope = `the write scope in ${dod.path}`;
	const allowlist = `write_scope_allowlist in ${planPath}`;
	return `Outside ${bar === "outside-both" ? `${allowlist} and ${dodScope}` : bar === "outside-plan" ? allowlist : dodScope}.${bar === "outside-plan" ? "" : quoteInertLines(dod)}`;
}
function quoteInertLines({ inertLines }) {
	const quoted = inertLines.filter(({ section }) => section === "scope").map(quoteInertLine);
	return quoted.length > 0 ? ` These lines of the scope grant nothing: ${require_text.listed(quoted, 3)}.` : "";
}

// src/rules/plan-inconsistent.ts
const MOST_SPELLING_HINTS = 50;
const planInconsistent = defineRule({
	id: "plan-inconsistent",
	severity: "error",
	summary: "The plan lists a file outside its own write scope",
	reviewAccepts: true,
	*judgeChange({ contracts, layout }) {
		for (const { contract, scope: changeScope } of contracts) {
			const entries = contract.plan?.filesToTouch.filter(({ negated }) => !negated) ?? [];
			const scope = changeScope.along(entries.flatMap(({ alternatives }) => alternatives.map(({ path }) => path)));
			const isWritable = (path) => isGrant(scope.groundFor(path, true)) || !require_files.isProduct(layout.kindOf(path));
			const budget = new Budget();
			let reported = 0;
			for (const entry of entries) {
				const fits = (alternative) => isWritable(alternative.path) || !budget.isSpent && pathsInReach(alternative, scope, budget).some(isWritable);
				if (entry.alternatives.every(fits)) continue;
				const hint = reported++ < MOST_SPELLING_HINTS ? misspellingOf(entry.text, scope) : "";
				yield {
					...atEntry(entry),
					message: `files_to_touch lists ${entry.text}, which is outside the write scope.`,
					fix: `${hint}Take it out of files_to_touch, or widen the scope to cover it.`
				};
			}
		}
	}
});
function pathsInReach(entry, { contract }, budget) {
	const listed = [...require_resolution.allowlistOf(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
	return (!entry.wild && !entry.folder ? listed.filter(({ path }) => budget.take() && path.startsWith(`${entry.path}/`)) : listed).flatMap((alternative) => commonPaths(entry, alternative, budget));
}

// src/rules/plan-missing.ts
const planMissing = defineRule({
	id: "plan-missing",
	severity: "error",
	summary: "The definition of done has no plan",
	reviewAccepts: true,
	judgeChange: ({ contracts, planOnly }) => contracts.filter(({ contract }) => !planOnly && contract.needsPlan && !contract.plan).map(({ contract }) => ({
		path: contract.dod.path,
		line: 1,
		...explain(contract)
	})),
	judgeWrite(write, { task, policy }) {
		if (!task || task.contract.plan || !write.needsScope || isAuthoredTest(write, policy)) return void 0;
		if (!require_resolution.hasScope(task.contract)) return {
			message: "There is no plan yet, and the DoD lists no path.",
			fix: "Write the plan first."
		};
		return task.contract.needsPlan ? explain(task.contract) : void 0;
	}
});
function explain({ dod, planPath }) {
	return {
		message: `The DoD ${dod.tier ? `is of tier ${dod.tier}` : "states no tier"}, so it needs a plan, and it has none at ${planPath}.`,
		fix: "Commit the plan before the work. Only a DoD of tier T or L, or one given with --spec, needs none."
	};
}

// src/rules/planned-file-untouched.ts
const plannedFileUntouched = defineRule({
	id: "planned-file-untouched",
	severity: "notice",
	summary: "A planned file did not change",
	needs: ["traces"],
	*judgeChange({ traces, planOnly }) {
		for (const { contract, trace } of planOnly ? [] : traces) for (const entry of contract.plan?.filesToTouch ?? []) {
			if (entry.negated || trace.touched.has(entry)) continue;
			yield {
				...atEntry(entry),
				message: `files_to_touch lists ${entry.text}, which did not change.`,
				fix: "Check that no work was forgotten there."
			};
		}
	}
});

// src/rules/role-unknown.ts
const roleUnknown = defineRule({
	id: "role-unknown",
	severity: "error",
	exit: EXIT.role,
	summary: "A commit names a role that does not exist",
	reviewAccepts: true,
	needs: ["commits"],
	judgeChange: ({ commits, policy: { roles } }) => commits.flatMap(({ oid, unknownRoles }) => unknownRoles.map((name) => ({
		commit: oid,
		role: name,
		message: `The trailer "Mnm-Role: ${name}" names no role.`,
		fix: `${require_nearest.didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`
	})))
});

// src/rules/role-violation.ts
const roleViolation = defineRule({
	id: "role-violation",
	severity: "error",
	exit: EXIT.role,
	summary: "A commit wrote outside its role",
	reviewAccepts: true,
	acceptedFor: () => "content",
	needs: ["commits"],
	*judgeChange({ commits, net, policy }) {
		if (commits.every(({ violations }) => violations.length === 0)) return;
		const lastWrites = new Map(commits.flatMap(({ writes, takenFromBase = [] }) => [...writes, ...takenFromBase].map((write) => [write.path, write])));
		const versionsBefore = /* @__PURE__ */ new Map();
		for (const commit of commits) for (const violation of commit.violations) {
			const { write, role } = violation;
			const before = require_collections.remember(versionsBefore, write.path, () => /* @__PURE__ */ new Set()).add(write.oldMode + write.oldOid);
			const last = lastWrites.get(write.path) ?? write;
			const atHead = net.get(write.path) ?? last;
			const isUndone = before.has(atHead.newMode + atHead.newOid) || last !== write && !net.has(write.path);
			const how = violation.stated ? "" : " (inferred)";
			yield {
				path: write.path,
				commit: commit.oid,
				role: role.name,
				message: `Written as ${role.name}${how}, a role that may write ${role.remit}.${isUndone ? " It was undone later." : ""}`,
				fix: isUndone ? "Nothing to do: the file is as it was before." : fixFor(violation, commit, policy),
				atMost: isUndone ? "warning" : void 0
			};
		}
	},
	judgeWrite(write, { policy }) {
		const { role, path } = write;
		if (!role || role.mayWrite(write)) return void 0;
		const fix = `Leave this file to ${policy.roles.all.filter((other) => other.mayWrite(write)).map(({ name }) => name).join(" or ") || "a person"}, and report what it needs.`;
		return {
			message: `The role ${role.name} may write ${role.remit}.`,
			fix,
			pattern: role.deny.decidedBy(path)
		};
	}
});
function fixFor({ write, role, stated }, commit, policy) {
	if (stated) return "Undo the write in a new commit, or redo that commit under a role that may write this file.";
	if (role !== policy.roles.executor || require_files.isProduct(write.kind)) return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
	if (commit.takenFromBase) return `Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ${require_resolution.describeApprovers(policy)}.`;
	if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
	return `Put the planning files in a commit of their own, before the work, or get an approval from ${require_resolution.describeApprovers(policy)}.`;
}

// src/rules/scope-too-broad.ts
const PROBES = [
	"a",
	".bc/def",
	"ghij/k.lmn/opqrst/uvwxyz0/12345678"
];
const scopeTooBroad = defineRule({
	id: "scope-too-broad",
	severity: "warning",
	summary: "An allowlist entry matches every path",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...require_resolution.allowlistOf(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path, line }) => ({
		path,
		line,
		message: `The entry ${text} matches every path, so the write scope holds nothing back.`,
		fix: "List the folders that the task needs."
	}))
});
function matchesEverything(pattern) {
	if (!pattern.alternatives.some((one) => one.path.includes("**") && require_criteria.literalPrefix(one) === "")) return false;
	const matcher = new require_criteria.Matcher([pattern]);
	return PROBES.every((probe) => matcher.matches(probe));
}

// src/rules/step-not-done.ts
const stepNotDone = defineRule({
	id: "step-not-done",
	severity: "error",
	summary: "A step is ticked, and its work is not in the change",
	atStop: true,
	*judgeChange(evidence) {
		const ticked = evidence.contracts.flatMap(({ contract }) => contract.prose?.ticked ?? []);
		for (const { text, path, line, missing, unchanged } of ticked) {
			const step = `The step "${require_text.shortened(text, 80)}" is ticked`;
			if (missing.length > 0) yield {
				path,
				line,
				message: `${step}, but what it says to create is nowhere in the tree: ${require_text.listed(require_resolution.textsOf(missing))}.`,
				fix: "Do the step, or untick it. If the file has another name, correct the step.",
				atMost: leniencyFor(evidence)
			};
			else if (unchanged.length > 0) yield {
				path,
				line,
				message: `${step}, but none of its files changed: ${require_text.listed(require_resolution.textsOf(unchanged))}.`,
				fix: "Check that its work was done, elsewhere or earlier, and untick it if not.",
				atMost: leniencyFor(evidence) ?? "warning"
			};
		}
	}
});

// src/rules/task-finished.ts
const taskFinished = defineRule({
	id: "task-finished",
	severity: "warning",
	summary: "The change follows up a task that is finished",
	reviewAccepts: true,
	judgeChange: ({ contracts }) => contracts.filter(({ finished }) => finished).map(({ contract }) => ({
		path: contract.dod.path,
		line: 1,
		message: `The task ${contract.task} is delivered on the base branch, so nobody planned this change.`,
		fix: `Review it as a follow-up. For new work, ${contract.prose ? "write a plan" : "run mnm-gate start"} first.`
	}))
});

// src/rules/test-weakened.ts
const FAULTS = {
	"test-gone": "is gone, or is no longer one that the runner collects",
	"assertions-gone": "has lost assertions",
	"rows-gone": "has lost cases from its table",
	skip: "is skipped or may fail",
	focus: "has a focus, which leaves the other tests out",
	constant: "has an assertion that cannot fail",
	self: "compares a value with itself",
	unreached: "has an assertion that is never reached",
	caught: "catches the failure of its own assertion"
};
const testWeakened = defineRule({
	id: "test-weakened",
	severity: "warning",
	summary: "A test was removed, skipped or made unable to fail",
	needs: ["weakenedTests"],
	atStop: true,
	acceptedFor: () => "content",
	*judgeChange({ weakenedTests: { found, hidden }, net, policy }) {
		const orElse = `If that is meant, say why in the pull request, for ${require_resolution.describeApprovers(policy)} to accept.`;
		const fix = `Put the test back as it was, and mend the code that it checks. ${orElse}`;
		for (const [path, own] of require_collections.groupBy(found, ({ path }) => path)) {
			if (net.get(path)?.newMode === require_files.MODE.absent) {
				const names = own.flatMap(({ test }) => test === "" ? [] : quoted(test));
				yield {
					path,
					message: `The file is deleted, and its tests are in no other that the runner collects${names.length > 0 ? `: ${require_text.listed(names, 3)}` : ""}.`,
					fix: `Restore it, or list it under files_to_delete in the plan. ${orElse}`
				};
				continue;
			}
			for (const { kind, test, line, by } of own) yield {
				path,
				line,
				message: `${test === "" ? "The file" : quoted(test)} ${FAULTS[kind]}${by === void 0 ? "" : ` (${by})`}.`,
				fix
			};
		}
		for (const [unread, files] of require_collections.groupBy(hidden, (one) => one.unread === "total")) {
			if (unread) {
				yield {
					message: `The change is too large to read: ${require_text.counted(files.length, "file")} that may hold tests went unchecked.`,
					fix: `Split the change. ${orElse}`
				};
				continue;
			}
			for (const { write } of files) yield {
				path: write.path,
				message: "Its tests cannot be compared with the base's: one version is too large, minified or binary.",
				fix: `Keep data in a file of its own. ${orElse}`
			};
		}
	}
});
function quoted(name) {
	return `"${require_text.shortened(name.replace(/\s+/g, " "), 80)}"`;
}

// src/rules/test-lost.ts
const testLost = defineRule({
	id: "test-lost",
	severity: "warning",
	summary: "A test that passed on the base is gone or skipped",
	needs: ["results"],
	*judgeChange(evidence) {
		for (const { file, names } of evidence.results?.lost ?? []) {
			const where = file === "" ? "" : ` in ${file}`;
			yield {
				path: evidence.net.has(file) ? file : void 0,
				message: `${require_text.counted(names.length, "test")}${where} passed on the base and did not run here: ${quoteTests(names)}.`,
				fix: "Have them run again. If they were renamed or are obsolete, say so in the pull request.",
				atMost: leniencyFor(evidence)
			};
		}
	}
});

// src/rules/test-never-red.ts
const testNeverRed = defineRule({
	id: "test-never-red",
	severity: "warning",
	summary: "A criterion's tests pass without the work",
	needs: ["traces", "results"],
	*judgeChange(evidence) {
		for (const { id, tests, mayBeMet, at } of owedTests(evidence)) {
			if (mayBeMet || tests.length === 0) continue;
			if (!tests.every(({ outcome, passedOnBase }) => outcome === "passed" && passedOnBase)) continue;
			yield {
				...at,
				message: `Every test of criterion ${id} passes on the base's code too: ${quoteTests(tests)}.`,
				fix: "Add a test that fails without the work. A criterion that needs no change belongs under verify_only."
			};
		}
	}
});

// src/rules/verdict-not-done.ts
const verdictNotDone = defineRule({
	id: "verdict-not-done",
	severity: "warning",
	summary: "The harness's last verdict is not DONE",
	needs: ["lastRuns"],
	judgeChange: ({ lastRuns }) => lastRuns.filter(({ state }) => state !== "DONE").map(({ path, line, state }) => ({
		path,
		line,
		message: `The harness's last run for this DoD ended in ${state}, not DONE.`,
		fix: "Read that row's summary, and finish the work or run the harness again."
	}))
});

// src/rules/all.ts
const RULES = [
	roleViolation,
	roleUnknown,
	protectedPath,
	outOfScope,
	contractMissing,
	planMissing,
	contractAmended,
	contractUntrusted,
	anchorMismatch,
	criterionUnmapped,
	criterionUnknown,
	mappedFileMissing,
	criterionUntouched,
	stepNotDone,
	criterionHollow,
	testWeakened,
	criterionFailing,
	criterionUntested,
	testLost,
	testNeverRed,
	planInconsistent,
	checkAltered,
	taskFinished,
	changeUntraced,
	scopeTooBroad,
	verdictNotDone,
	plannedFileUntouched
];
const FINDING_KINDS = Object.fromEntries([...RULES.map((rule) => [rule.id, rule]), ...Object.entries(REFUSALS).map(([id, summary]) => [id, {
	summary,
	severity: "error"
}])]);

Object.defineProperty(exports, "BY_REVIEW", {
  enumerable: true,
  get: function () {
    return BY_REVIEW;
  }
});
Object.defineProperty(exports, "Budget", {
  enumerable: true,
  get: function () {
    return Budget;
  }
});
Object.defineProperty(exports, "FINDING_KINDS", {
  enumerable: true,
  get: function () {
    return FINDING_KINDS;
  }
});
Object.defineProperty(exports, "RULES", {
  enumerable: true,
  get: function () {
    return RULES;
  }
});
Object.defineProperty(exports, "SEVERITIES", {
  enumerable: true,
  get: function () {
    return SEVERITIES;
  }
});
Object.defineProperty(exports, "TO_MEND", {
  enumerable: true,
  get: function () {
    return TO_MEND;
  }
});
Object.defineProperty(exports, "WriteScope", {
  enumerable: true,
  get: function () {
    return WriteScope;
  }
});
Object.defineProperty(exports, "acceptLine", {
  enumerable: true,
  get: function () {
    return acceptLine;
  }
});
Object.defineProperty(exports, "anchorMismatch", {
  enumerable: true,
  get: function () {
    return anchorMismatch;
  }
});
Object.defineProperty(exports, "cite", {
  enumerable: true,
  get: function () {
    return cite;
  }
});
Object.defineProperty(exports, "commonPaths", {
  enumerable: true,
  get: function () {
    return commonPaths;
  }
});
Object.defineProperty(exports, "contractAmended", {
  enumerable: true,
  get: function () {
    return contractAmended;
  }
});
Object.defineProperty(exports, "contractMissing", {
  enumerable: true,
  get: function () {
    return contractMissing;
  }
});
Object.defineProperty(exports, "dependenciesIn", {
  enumerable: true,
  get: function () {
    return dependenciesIn;
  }
});
Object.defineProperty(exports, "isGrant", {
  enumerable: true,
  get: function () {
    return isGrant;
  }
});
Object.defineProperty(exports, "isLockfile", {
  enumerable: true,
  get: function () {
    return isLockfile;
  }
});
Object.defineProperty(exports, "isManifest", {
  enumerable: true,
  get: function () {
    return isManifest;
  }
});
Object.defineProperty(exports, "levelOf", {
  enumerable: true,
  get: function () {
    return levelOf;
  }
});
Object.defineProperty(exports, "outOfScope", {
  enumerable: true,
  get: function () {
    return outOfScope;
  }
});
Object.defineProperty(exports, "owedTests", {
  enumerable: true,
  get: function () {
    return owedTests;
  }
});
Object.defineProperty(exports, "planMissing", {
  enumerable: true,
  get: function () {
    return planMissing;
  }
});
Object.defineProperty(exports, "protectedPath", {
  enumerable: true,
  get: function () {
    return protectedPath;
  }
});
Object.defineProperty(exports, "quoteInertLine", {
  enumerable: true,
  get: function () {
    return quoteInertLine;
  }
});
Object.defineProperty(exports, "quoteTests", {
  enumerable: true,
  get: function () {
    return quoteTests;
  }
});
Object.defineProperty(exports, "roleViolation", {
  enumerable: true,
  get: function () {
    return roleViolation;
  }
});
Object.defineProperty(exports, "scopeFor", {
  enumerable: true,
  get: function () {
    return scopeFor;
  }
});