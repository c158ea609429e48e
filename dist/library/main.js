"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_api_error = require("./shared-github-api-error.js");
const require_collections = require("./shared-model-collections.js");
const require_criteria = require("./shared-model-criteria.js");
const require_text = require("./shared-model-text.js");
const require_refusal = require("./shared-model-refusal.js");
let node_path = require("node:path");
const require_timeline = require("./shared-tasks-timeline.js");
let node_fs = require("node:fs");
const require_limits = require("./shared-model-limits.js");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
const require_browser = require("./shared-yaml-browser-index.js");
const require_main = require("./shared-jsonc-parser-esm-main.js");
const require_config_files = require("./shared-code-checks-config-files.js");
const require_load_lexer = require("./shared-code-load-lexer.js");
const require_results = require("./shared-model-results.js");
let node_v8 = require("node:v8");
let node_os = require("node:os");
let node_child_process = require("node:child_process");
let node_util = require("node:util");
node_path = require_rolldown_runtime.__toESM(node_path, 1);
node_fs = require_rolldown_runtime.__toESM(node_fs, 1);
node_v8 = require_rolldown_runtime.__toESM(node_v8, 1);
node_os = require_rolldown_runtime.__toESM(node_os, 1);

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
const FILLER$2 = "x";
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
	common: (a, b) => a === "?" ? b === "?" ? FILLER$2 : b : b === "?" || a === b ? a : void 0
};
const SEGMENTS = {
	run: "**",
	one: "*",
	common: (a, b, budget) => {
		const characters = commonSequence(Array.from(a), Array.from(b), CHARACTERS, budget);
		return characters && (characters.join("") || FILLER$2);
	}
};
function commonPaths(a, b, budget = new Budget()) {
	if (!budget.take()) return [];
	const [prefixA, prefixB] = [require_criteria.literalPrefix(a), require_criteria.literalPrefix(b)];
	if (!prefixA.startsWith(prefixB) && !prefixB.startsWith(prefixA)) return [];
	return formsOf(a).flatMap((formA) => formsOf(b).flatMap((formB) => {
		const segments = commonSequence(formA, formB, SEGMENTS, budget);
		return segments ? segments.join("/") || FILLER$2 : [];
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

// src/model/paths/shared-scope.ts
var ScopeLists = class {
	#matchers;
	entries;
	constructor(lists) {
		const granting = lists.filter((list) => list.some(({ negated }) => !negated));
		this.#matchers = granting.map((list) => new require_criteria.Matcher(list));
		this.entries = granting.flat().filter(({ negated }) => !negated);
	}
	allows(path) {
		return this.#matchers.every((matcher) => matcher.matches(path));
	}
};
function sharedEntries(a, b) {
	const budget = new Budget();
	const meets = (one, other) => one.alternatives.some((x) => other.alternatives.some((y) => commonPaths(x, y, budget).some((path) => a.allows(path) && b.allows(path))));
	const shared = require_collections.unique(a.entries.flatMap((one) => budget.isSpent ? [] : b.entries.filter((other) => meets(one, other)).map((other) => covers(one, other) ? other : one)));
	if (budget.isSpent) return require_collections.unique(a.entries.map(({ text }) => text));
	const isWider = (entry) => shared.some((other) => budget.take() && covers(entry, other) && !covers(other, entry));
	return require_collections.unique(shared.filter((entry) => !isWider(entry)).map(({ text }) => text));
}
function covers(wide, narrow) {
	const matcher = new require_criteria.Matcher([wide]);
	return narrow.alternatives.every(({ path }) => matcher.matches(path));
}

// src/rules/commands.ts
const MOST_PATHS = 10;
const NOT_COPYABLE = /[\p{C}\p{Zl}\p{Zp}`#]/u;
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

// src/report/wording.ts
const LONGEST_NAME$2 = 300;
function name(text) {
	return require_text.shortened(text, LONGEST_NAME$2);
}
function contractsOf({ contract, otherContracts }) {
	return contract ? [contract, ...otherContracts] : otherContracts;
}
function amendmentsOf(report) {
	return contractsOf(report).flatMap(({ amendments }) => amendments);
}
function placeOf({ file, path, line }) {
	return {
		path: file ?? path,
		line
	};
}
function describeLocation({ path, line }) {
	if (path === void 0) return void 0;
	return line === void 0 ? name(path) : `${name(path)}:${line}`;
}
function explainFailure(error) {
	const { message, fix, location } = require_refusal.asRefusal(error);
	const where = describeLocation(location);
	return [where === void 0 ? message : `${where}: ${message}`, fix];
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
	return `(in a plan-only pull request, or in this one with an approval from ${require_timeline.describeApprovers(policy)})`;
}
function misspellingOf(path, scope) {
	const listed = [...require_criteria.exactPaths([...require_timeline.allowlistOf(scope.contract), ...scope.contract.dod.scope]).keys()];
	return require_timeline.didYouMean(path, listed).replace(/^Did you mean (.*)\? $/s, "The contract lists $1: is one of the two misspelt? ");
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
		const key = require_criteria.caseKey(write.path);
		const isOwn = contract?.anchors.some(({ path }) => require_criteria.caseKey(path) === key);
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
	return `get an approval of the new version from ${require_timeline.describeApprovers(policy)}`;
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
		const approval = `get an approval from ${require_timeline.describeApprovers(policy)}`;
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
				message: describe$3(amendment),
				fix: "Review the amendment before merging.",
				atMost: "warning"
			};
			else if (amendment.endsNamedTask) yield {
				path,
				message: `${describe$3(amendment)} The change names that task, which is live, so it cannot also end it.`,
				fix: `Restore the task's files, or ${approval}.`
			};
			else {
				const fix = `Restore the file, or ${approval}, which puts the new version in force, or amend it in a plan-only pull request.`;
				yield {
					path,
					message: `${describe$3(amendment)} The change is judged against the frozen version.`,
					fix
				};
			}
		}
	},
	judgeWrite: ({ path }, { layout }) => layout.twinOf(path) === void 0 ? void 0 : TWIN
});
function describe$3({ kind, added, removed }) {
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
		const work = isUnstarted && !absence.isMisnamed && !absence.isForOtherTool ? [...net.values()].filter(({ kind }) => require_criteria.isProduct(kind)) : [];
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
		if (!orderKnown && require_timeline.isBelow(policy.minTrust, "approved")) return;
		const approval = `an approval from ${require_timeline.describeApprovers(policy)}`;
		for (const { contract, trust, frozenTrust, finished } of contracts) {
			const held = isRefused ? frozenTrust : trust;
			if (!require_timeline.isBelow(held, policy.minTrust) || contract.prose && !policy.source.file["min-trust"]) continue;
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
const FILLER$1 = new Set(`add adjust apply clarify clean cleanup correct fix improve make mark remove reword run tidy tweak update
  bad broken duplicate extra incorrect invalid leftover minor misleading missing obsolete old outdated problematic
  redundant small stale trailing unnecessary unneeded unused wrong
  code file line more other script source white
  a an and are as for from in is of on some the to up with`.split(/\s+/));
const WORD$1 = /[\p{L}\p{N}_]+(?:[./-][\p{L}\p{N}_]+)*/gu;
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
function subjectsOf(text) {
	const asked = ASIDES.reduce((rest, aside) => rest.replace(aside, " "), text).toLowerCase();
	const formsOf = (word) => [
		word,
		word.replace(/[sd]$/, ""),
		word.replace(/e[sd]$/, "")
	];
	return (asked.match(WORD$1) ?? []).filter((word) => !formsOf(word).some((form) => FILLER$1.has(form)));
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
				fix: `Do its work. If it asks for no more than this, say so in the pull request, for ${require_timeline.describeApprovers(evidence.policy)} to accept.`,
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
const LONGEST_NAME$1 = 200;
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
	return require_text.listed(names.map((name) => `"${require_text.shortened(name, LONGEST_NAME$1)}"`));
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
				const hint = index < MOST_HINTS$1 ? require_timeline.didYouMean(id, [...unmapped, ...ids]) : "";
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
	if (folder === void 0) return require_timeline.didYouMean(entry.text, neighbours);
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
const READERS$1 = Object.entries({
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
const ANY_MANIFEST = pathEndingIn(READERS$1.map(({ names }) => names).join("|"));
const MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;
function isManifest(path) {
	return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}
async function dependenciesIn(manifest, text) {
	return new Set(await READERS$1.find(({ path }) => path.test(manifest))?.read(text));
}
function pathEndingIn(names) {
	return new RegExp(`(?:^|/)(?:${names})$`);
}
function matching(declaration, comment) {
	return (text) => [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}
function underKeys(parse, holder) {
	const search = (value) => entriesOf$1(value).flatMap(([key, inner]) => holder.test(key) ? namesIn$1(inner) : search(inner));
	return async (text) => search(await parse(text));
}
function namesIn$1(value) {
	if (Array.isArray(value)) return value.flatMap((one) => typeof one === "string" ? LEADING_NAME.exec(one) ?? [] : []);
	return entriesOf$1(value).flatMap(([key, inner]) => isGroup(inner) ? namesIn$1(inner) : key);
}
function isGroup(value) {
	return Array.isArray(value) && !value.some((one) => entriesOf$1(one).some(([key]) => key === "version"));
}
function entriesOf$1(value) {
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
var WriteScope = class WriteScope {
	contract;
	policy;
	changed;
	allowlist;
	#deny;
	#dodScope;
	#generated;
	#exact;
	#anchoredTests;
	#dodListsPaths;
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
		this.#dodListsPaths = require_timeline.listsPaths(dod.scope);
		this.allowlist = new require_criteria.Matcher(require_timeline.allowlistOf(contract));
		this.#generated = new require_criteria.Matcher(dod.generated);
		this.#anchoredTests = new Set(contract.anchoredTests);
		this.#exact = require_criteria.exactPaths(require_timeline.allowlistOf(contract));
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
		return this.#exact.has(require_text.toNfc(path));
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
		this.#namedFolders ??= new Set([...this.#exact.keys()].map((named) => node_path.posix.dirname(named)));
		return this.policy.tests.matches(path) || isNear(require_text.toNfc(path), this.#namedFolders) ? "near" : "far";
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
	const approval = `an approval from ${require_timeline.describeApprovers(policy)}`;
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
				fix: `Get an approval from ${require_timeline.describeApprovers(policy)}, or remove the entry.`,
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
	const unlocks = ({ scope, trust, spent, lapsed }) => scope.names(path) && !spent && !lapsed && !require_timeline.isBelow(trust, "approved");
	return policy.protected.matches(path) && !contracts.some(unlocks);
}
function explain$2(path, policy, task) {
	const approval = `an approval from ${require_timeline.describeApprovers(policy)}`;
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
			if (!require_timeline.hasScope(held.contract) && !planOnly) continue;
			const strays = [];
			const near = [];
			const proposed = held.proposed && new WriteScope(held.proposed, policy, held.scope.changed);
			const awaitApproval = `Undo the change, or ask ${require_timeline.describeApprovers(policy)}: the amended contract allows it, and counts once it is approved.`;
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
				if (proposed && isGrant(proposed.groundFor(path, write.oldMode === require_criteria.MODE.absent))) yield {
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
			yield* describe$2(strays, held, evidence);
		}
	},
	judgeWrite(write, { task, policy }) {
		const { path, isNew, needsScope } = write;
		if (!task || !needsScope || !(require_timeline.hasScope(task.contract) || isAuthoredTest(write, policy))) return void 0;
		const scope = scopeFor(write, task);
		const ground = scope.groundFor(path, isNew);
		if (isGrant(ground)) return void 0;
		if (task.contract.prose) return gradeStray(path, ground, task);
		const pattern = scope.patternBehind(path, ground);
		const entry = pattern ? void 0 : entryFor(path);
		const advice = task.finished ? `The task ${task.contract.task} is finished. For other work, run mnm-gate start TASK first.` : pattern ? `Leave it as it is, or remove that entry ${howToAmend(policy)}.` : `Keep to the scope. If the task needs this file, ask for it: mnm-gate amend --allow PATH --commit widens the plan, which then needs an approval from ${require_timeline.describeApprovers(policy)}.`;
		const hint = pattern || task.finished ? "" : hintFromSubFolder(path, scope)?.hint ?? misspellingOf(path, scope);
		return {
			message: explain$1(scope, ground, pattern),
			fix: hint + advice,
			pattern,
			entry
		};
	}
});
function* describe$2(strays, { contract, scope, finished }, facts) {
	const unlisted = strays.filter(({ pattern }) => !pattern);
	const fromRoot = new Map(unlisted.slice(0, MOST_HINTS).map(({ path }) => [path, hintFromSubFolder(path, scope)]));
	const entries = unlisted.map(({ path, entry = path }) => fromRoot.get(path)?.entry ?? entry);
	const amend = finished ? void 0 : amendLine(facts, contract, entries);
	const restore = restoreLine(facts, strays.flatMap(({ path, pattern }) => pattern ? path : []));
	const widen = amend ? `That widens the plan, which then needs an approval from ${require_timeline.describeApprovers(facts.policy)}. Or undo the change.` : `Undo this change, or ${finished ? "start a task for it" : `widen the plan with mnm-gate amend ${howToAmend(facts.policy)}`}.`;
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
			const isWritable = (path) => isGrant(scope.groundFor(path, true)) || !require_criteria.isProduct(layout.kindOf(path));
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
	const listed = [...require_timeline.allowlistOf(contract), ...contract.dod.scope].flatMap(({ alternatives }) => alternatives);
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
		if (!require_timeline.hasScope(task.contract)) return {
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
		fix: `${require_timeline.didYouMean(name, roles.names)}Reword the commit to use one of: ${roles.names.join(", ")}.`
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
	if (role !== policy.roles.executor || require_criteria.isProduct(write.kind)) return "Undo the write in a new commit, or have the policy's roles or identities grant it.";
	if (commit.takenFromBase) return `Take the base branch's planning files in the merge and keep yours in a folder of their own, or get an approval from ${require_timeline.describeApprovers(policy)}.`;
	if (commit.oid === void 0) return "Commit the planning files on their own first, and then the work.";
	return `Put the planning files in a commit of their own, before the work, or get an approval from ${require_timeline.describeApprovers(policy)}.`;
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
	judgeChange: ({ contracts }) => contracts.flatMap(({ contract }) => [...require_timeline.allowlistOf(contract), ...contract.dod.generated]).filter(matchesEverything).map(({ text, path, line }) => ({
		path,
		line,
		message: `The entry ${text} matches every path, so the write scope holds nothing back.`,
		fix: "List the folders that the task needs."
	}))
});
function matchesEverything(pattern) {
	if (!pattern.alternatives.some(({ path }) => path.includes("**"))) return false;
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
				message: `${step}, but what it says to create is nowhere in the tree: ${require_text.listed(require_timeline.textsOf(missing))}.`,
				fix: "Do the step, or untick it. If the file has another name, correct the step.",
				atMost: leniencyFor(evidence)
			};
			else if (unchanged.length > 0) yield {
				path,
				line,
				message: `${step}, but none of its files changed: ${require_text.listed(require_timeline.textsOf(unchanged))}.`,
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
		const orElse = `If that is meant, say why in the pull request, for ${require_timeline.describeApprovers(policy)} to accept.`;
		const fix = `Put the test back as it was, and mend the code that it checks. ${orElse}`;
		for (const [path, own] of require_collections.groupBy(found, ({ path }) => path)) {
			if (net.get(path)?.newMode === require_criteria.MODE.absent) {
				const names = own.flatMap(({ test }) => test === "" ? [] : quoted$2(test));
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
				message: `${test === "" ? "The file" : quoted$2(test)} ${FAULTS[kind]}${by === void 0 ? "" : ` (${by})`}.`,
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
function quoted$2(name) {
	const line = name.replace(/\s+/g, " ");
	return `"${line.length > 80 ? `${line.slice(0, 80)}\u2026` : line}"`;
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

// src/engine/acceptances.ts
const MOST_JUDGED_COMMITS = 20;
async function applyAcceptances(change, findings, judgeAt) {
	const { repo, span, policy, context, net } = change;
	const judged = /* @__PURE__ */ new Map([[span.head, Promise.resolve({
		net,
		findings
	})]]);
	const acceptances = [];
	const objections = [];
	const apply = async (accepting) => {
		const objection = require_timeline.objectionTo(accepting.login, policy, context);
		if (objection !== void 0) return `does not count: ${objection}`;
		const commit = await repo.findCommit(accepting.commit);
		if (commit === void 0) return `does not count: ${accepting.commit} is not a commit of this change`;
		if (!judged.has(commit) && judged.size > MOST_JUDGED_COMMITS) return `does not count: only those of the last ${MOST_JUDGED_COMMITS} commits are read`;
		const { accepted, shortfall } = match(change, findings, accepting, await require_collections.remember(judged, commit, () => judgeAt(commit)));
		for (const finding of accepted) finding.acceptedBy = accepting.login;
		if (accepted.length > 0) acceptances.unshift({
			...accepting,
			commit
		});
		return shortfall && `at ${require_text.shortOid(commit)} ${shortfall}`;
	};
	for (const accepting of acceptingsOf(change).reverse()) {
		if (!findings.some(isOpenError)) break;
		const shortfall = await apply(accepting).catch((error) => {
			if (!(error instanceof require_refusal.Refusal)) throw error;
			return `does not count, since the change could not be judged at that commit: ${error.message.replace(/\.$/, "")}`;
		});
		if (shortfall) objections.unshift(`The ${accepting.by === "review" ? "approval" : "acceptance"} by ${accepting.login} ${shortfall}.`);
	}
	return {
		acceptances,
		objections: findings.some(isOpenError) ? objections : []
	};
}
function isOpenError({ severity, acceptedBy }) {
	return severity === "error" && acceptedBy === void 0;
}
function acceptingsOf({ policy, context }) {
	return [...(policy.reviewAccepts ? context.approvals ?? [] : []).map(({ login, commit }) => ({
		login,
		commit,
		by: "review",
		paths: [],
		reason: ""
	})), ...(context.acceptances ?? []).map(({ login, commit, paths, reason }) => {
		return {
			login,
			commit,
			by: "comment",
			paths: paths ?? [],
			reason: reason?.trim() ?? ""
		};
	})];
}
function match(change, findings, { by, paths }, seen) {
	const errors = seen.findings.filter(({ severity }) => severity === "error");
	if (errors.length === 0) return {
		accepted: [],
		shortfall: "accepts nothing: the change had no error at that commit"
	};
	const names = paths.map((path) => ({
		path,
		isAbout: aboutPath(path)
	}));
	const meant = errors.filter((error) => names.length === 0 || names.some(({ isAbout }) => isAbout(error)));
	const keys = new Set(meant.map(keyOf));
	const again = findings.filter((finding) => isOpenError(finding) && keys.has(keyOf(finding)));
	const inReach = new Set(again.filter(({ rule }) => by === "comment" || FINDING_KINDS[rule].reviewAccepts));
	const stands = stillStands(change, seen);
	return {
		accepted: [...inReach].filter(stands),
		shortfall: [
			["names what had no error", names.filter(({ isAbout }) => !errors.some(isAbout)).map(({ path }) => path)],
			["cannot accept what takes the comment /mnm accept", again.filter((one) => !inReach.has(one)).map(labelOf$1)],
			["does not cover what has changed since", [...inReach].filter((one) => !stands(one)).map(labelOf$1)]
		].flatMap(([what, items]) => items.length > 0 ? `${what}: ${require_text.listed(items)}` : []).join("; and ")
	};
}
function stillStands({ net, policy }, seen) {
	const isAsSeen = (path) => path === void 0 || endsAlike(net.get(path), seen.net.get(path));
	const isSameChange = net.size === seen.net.size && [...net.keys()].every(isAsSeen);
	const isEditOfSeen = (path = "") => {
		const mode = net.get(path)?.newMode ?? require_criteria.MODE.absent;
		return mode === require_criteria.MODE.absent || require_criteria.isRegularFile(mode) || mode === seen.net.get(path)?.newMode;
	};
	return (finding) => {
		const boundTo = FINDING_KINDS[finding.rule].acceptedFor?.(finding, policy);
		return isSameChange || boundTo === "path" && isEditOfSeen(finding.path) || boundTo === "content" && isAsSeen(finding.path) && isAsSeen(finding.file);
	};
}
function endsAlike(a, b) {
	return a?.newOid === b?.newOid && a?.newMode === b?.newMode;
}
function aboutPath(name) {
	const matcher = new require_criteria.Matcher([require_refusal.unlessRefused(() => require_criteria.parsePattern(name)) ?? require_criteria.literalPattern(name)]);
	return ({ path, criterion }) => name === criterion || name === path || path !== void 0 && matcher.matches(path);
}
function keyOf({ rule, path, file, criterion, role }) {
	return [
		rule,
		path,
		file,
		criterion,
		role
	].join("\0");
}
function labelOf$1({ rule, path, criterion }) {
	return [rule, criterion ?? path].filter(Boolean).join(" ");
}

// src/audit/report/outline.ts
function dayOf(date) {
	return date.slice(0, 10);
}
function failedRules({ findings }) {
	return require_collections.unique(findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
}
function brokenRules({ findings }) {
	return require_collections.unique(findings.filter(({ severity }) => severity !== "notice").map(({ rule }) => rule));
}
function errorsOf({ findings, verdict }) {
	const errors = findings.filter(({ severity }) => severity === "error");
	return require_collections.unique(errors.map((finding) => {
		const place = finding.criterion ?? describeLocation(placeOf(finding)) ?? (require_text.listed(finding.paths ?? [], 3) || void 0);
		const words = verdict === "error" ? [
			place,
			finding.message,
			finding.fix
		] : [place ?? finding.message];
		return `${finding.rule}: ${words.filter(Boolean).join(" ")}`;
	}));
}

// src/audit/exceptions.ts
function exceptionsOf(report) {
	const { change, waiver, findings, approvedBy } = report;
	const about = {
		change: change.name,
		author: change.author
	};
	const exceptions = [];
	if (waiver) {
		const at = change.waivedAt ?? change.date;
		exceptions.push({
			kind: "waiver",
			...about,
			by: [waiver.login],
			at,
			why: waiver.reason,
			what: failedRules(report)
		});
	}
	const acceptanceOf = attribution(report);
	report.acceptances.forEach(({ login, by, reason }, index) => {
		const at = change.acceptedAt?.[index] ?? change.date;
		const why = reason || (by === "review" ? "an approving review" : "");
		const what = errorsOf({
			...report,
			findings: findings.filter((finding) => acceptanceOf(finding) === index)
		});
		exceptions.push({
			kind: "acceptance",
			...about,
			by: [login],
			at,
			why,
			what
		});
	});
	const amended = findings.filter(({ rule, severity }) => rule === "contract-amended" && severity === "error");
	const what = [...amendmentsOf(report).flatMap(({ added, removed }) => [...added.map((entry) => `added ${entry}`), ...removed.map((entry) => `removed ${entry}`)]), ...amended.map(({ path, message }) => `${path ?? ""}: ${message}`)];
	const at = change.approvedAt ?? change.date;
	if (what.length > 0) exceptions.push({
		kind: "widening",
		...about,
		by: approvedBy,
		at,
		why: change.title,
		what
	});
	return exceptions;
}
function attribution({ acceptances }) {
	const scopes = acceptances.map(({ login, paths }) => ({
		login,
		names: paths.map(aboutPath)
	}));
	return (finding) => scopes.findLastIndex(({ login, names }) => login === finding.acceptedBy && (names.length === 0 || names.some((isAbout) => isAbout(finding))));
}

// src/model/time.ts
const DAY_MS = 864e5;

// src/audit/patterns.ts
const STALE_DAYS = 30;
function tasksOf(change) {
	return contractsOf(change).map(({ task }) => task);
}
function straysOf(one) {
	const found = one.findings.filter(({ rule, severity }) => (rule === "out-of-scope" || rule === "protected-path") && severity !== "notice");
	const pathIn = (entry) => one.contract?.source === void 0 ? /^(.*) \((?:allowlist|write scope)\)$/.exec(entry)?.[1] ?? [] : entry;
	const added = amendmentsOf(one).flatMap((amendment) => amendment.added.flatMap(pathIn));
	return require_collections.unique([
		...found.flatMap(({ path }) => path ?? []),
		...one.change.undone ?? [],
		...added
	]);
}
function tallyStrays(changes) {
	const pairs = changes.flatMap((change) => straysOf(change).map((path) => ({
		path,
		change
	})));
	return [...require_collections.groupBy(pairs, ({ path }) => path)].map(([path, all]) => ({
		path,
		changes: all.length,
		tasks: require_collections.unique(all.flatMap(({ change }) => tasksOf(change)))
	})).sort((a, b) => b.changes - a.changes || require_text.byCodeUnit(a.path, b.path));
}
function tallyFirstTime(changes) {
	const work = changes.filter(({ verdict, planOnly }) => !planOnly && verdict !== "skipped" && verdict !== "error");
	const wentStraightThrough = (one) => one.verdict === "pass" && one.change.undone === void 0 && amendmentsOf(one).length === 0 && !one.findings.some(({ rule }) => rule === "role-violation");
	return [...require_collections.groupBy(work, ({ change }) => change.agent ?? change.author)].map(([name, own]) => ({
		name,
		changes: own.length,
		passed: own.filter(wentStraightThrough).length
	})).sort((a, b) => b.changes - a.changes || require_text.byCodeUnit(a.name, b.name));
}
function daysBetween(from, to) {
	return Math.max(0, Math.ceil((Date.parse(to) - Date.parse(from)) / DAY_MS));
}
function withStaleness({ contracts, changes, madeOn }) {
	if (madeOn === void 0) return contracts;
	const isRecent = (date) => daysBetween(date, madeOn) < 30;
	const isWork = ({ change, verdict }) => isRecent(change.date) && verdict !== "fail";
	const active = new Set(changes.filter(isWork).flatMap(tasksOf));
	return contracts.map((state) => state.since === void 0 ? state : {
		...state,
		stale: !isRecent(state.since) && !active.has(state.task)
	});
}

// src/audit/conclude.ts
function conclude(part) {
	const { schema, repository, madeOn, target, replayedPolicy, shard, gaps, tip, contracts, changes } = part;
	const any = (verdict) => changes.some((change) => change.verdict === verdict);
	const isUnreadable = changes.length === 0 && contracts.some(({ fault }) => fault !== null);
	return {
		schema,
		verdict: gaps.length > 0 || any("error") || isUnreadable ? "error" : any("fail") ? "fail" : "pass",
		incomplete: gaps.length > 0,
		gaps,
		repository,
		madeOn,
		target,
		replayedPolicy,
		shard,
		tip,
		totals: {
			byVerdict: tally(changes, ({ verdict }) => [verdict]),
			byRule: tally(changes, brokenRules),
			byAuthor: tally(changes, ({ change }) => [change.author]),
			byTrust: tally(changes, ({ trust }) => [trust ?? "none"]),
			firstTime: tallyFirstTime(changes),
			strays: tallyStrays(changes)
		},
		overlaps: findOverlaps(changes.filter(({ change }) => change.route === "open")),
		exceptions: changes.flatMap(exceptionsOf),
		contracts: withStaleness(part),
		changes
	};
}
function tally(changes, namesOf) {
	const rows = /* @__PURE__ */ new Map();
	for (const change of changes) for (const name of namesOf(change)) {
		const row = require_collections.remember(rows, name, () => ({
			name,
			changes: 0,
			failed: 0
		}));
		row.changes++;
		if (change.verdict === "fail") row.failed++;
	}
	return [...rows.values()].sort((a, b) => b.changes - a.changes || require_text.byCodeUnit(a.name, b.name));
}
function findOverlaps(open) {
	const scoped = open.map((report) => ({
		name: report.change.name,
		scopes: contractsOf(report).filter(({ allowlist }) => allowlist?.length !== 0).map(({ allowlist, dodScope }) => new ScopeLists([allowlist ?? [], dodScope].map((list) => list.map((text) => require_criteria.parsePattern(text)))))
	}));
	return scoped.flatMap((one, index) => scoped.slice(index + 1).flatMap((other) => {
		const paths = require_collections.unique(one.scopes.flatMap((a) => other.scopes.flatMap((b) => sharedEntries(a, b))));
		return paths.length > 0 ? [{
			changes: [one.name, other.name],
			paths
		}] : [];
	}));
}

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

// src/git/synthetic.ts
const COMMITTER = "mnm-gate <mnm-gate@invalid> 4070908800 +0000";
const REF = "refs/mnm/scratch";
const ATTRIBUTES = {
	none: "",
	union: "* merge=union\n"
};
function isolatedGit(repo, anyOid, attributes = "none") {
	const { scratch, commonDir } = repo.places;
	const folder = node_path.default.join(scratch, "isolated");
	if (!node_fs.default.existsSync(folder)) {
		node_fs.default.mkdirSync(node_path.default.join(folder, "refs"), { recursive: true });
		const config = `[core]\nbare = true\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = ${hashOf(anyOid)}\n`;
		for (const [name, text] of Object.entries({
			...ATTRIBUTES,
			config,
			HEAD: "ref: refs/heads/unborn\n"
		})) node_fs.default.writeFileSync(node_path.default.join(folder, name), text);
	}
	const config = {
		"core.attributesFile": node_path.default.join(folder, attributes),
		"merge.directoryRenames": "conflict",
		"merge.renameLimit": "7000",
		"fastimport.unpackLimit": "0",
		"core.fsync": "none"
	};
	const env = {
		GIT_DIR: folder,
		GIT_OBJECT_DIRECTORY: repo.git.settings.env?.GIT_OBJECT_DIRECTORY ?? node_path.default.join(commonDir, "objects"),
		GIT_SHALLOW_FILE: node_path.default.join(commonDir, "shallow"),
		GIT_CONFIG_GLOBAL: node_path.default.join(folder, "none"),
		GIT_CONFIG_NOSYSTEM: "1",
		GIT_CONFIG_COUNT: "0",
		GIT_CONFIG_PARAMETERS: "",
		GIT_ATTR_NOSYSTEM: "1"
	};
	return repo.git.with({
		config,
		env
	}, folder);
}
async function scratchCommits(repo, drafts) {
	if (!drafts[0]) return [];
	const commands = drafts.flatMap(({ tree, parents, message, edits = [] }) => [
		...[
			`commit ${REF}`,
			"mark :1",
			`committer ${COMMITTER}`,
			"data <<END",
			message,
			"END"
		],
		...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
		`M ${require_criteria.MODE.folder} ${tree} ""`,
		...edits.map(({ path, mode, oid }) => `${mode === require_criteria.MODE.absent ? "D" : `M ${mode} ${oid}`} ${quoted$1(path)}`),
		...[
			"",
			"get-mark :1",
			`reset ${REF}`,
			""
		]
	]);
	return isolatedGit(repo, drafts[0].tree).lines(["fast-import", "--quiet"], { input: `${commands.join("\n")}\n` });
}
async function scratchCommit(repo, draft) {
	return (await scratchCommits(repo, [draft])).join("");
}
function hashOf(oid) {
	return oid.length === 40 ? "sha1" : "sha256";
}
function quoted$1(bytes) {
	return `"${bytes.replace(/[^\w/.-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

// src/git/line-counts.ts
const LARGEST_COUNTED = "8m";
async function countLines(repo, from, to) {
	const git = isolatedGit(repo, from).with({ config: { "core.bigFileThreshold": LARGEST_COUNTED } });
	const fields = new require_timeline.Fields(await git.output([
		"diff-tree",
		...[
			"--numstat",
			"-r",
			"-z",
			"--no-renames",
			"--ignore-submodules=none"
		],
		from,
		to,
		"--"
	]));
	const counts = /* @__PURE__ */ new Map();
	while (!fields.done) {
		const [added, removed] = [fields.next(void 0, "	"), fields.next(void 0, "	")];
		counts.set(fields.next(), added === "-" ? { binary: true } : {
			added: Number(added),
			removed: Number(removed)
		});
	}
	return counts;
}

// src/evidence/measures.ts
const MOST_COUNTED_FILES = 3e3;
const MOST_MANIFESTS = 500;
const MOST_MANIFEST_BYTES = 524288;
async function measureChange({ repo, span }) {
	const { net, base, result } = span;
	const isCounted = net.length > 0 && net.length <= MOST_COUNTED_FILES;
	const manifests = net.filter(({ path, newMode }) => isManifest(path) && require_criteria.isRegularFile(newMode));
	const read = manifests.slice(0, MOST_MANIFESTS);
	try {
		if (repo.isPartial()) await repo.prefetch(isCounted ? net.flatMap(objectsOf) : read.flatMap(require_timeline.blobsOf));
		const [lines, added] = await Promise.all([isCounted ? countLines(repo, base, result) : /* @__PURE__ */ new Map(), Promise.all(read.map((manifest) => findNewDependencies(repo, manifest)))]);
		const newDependencies = /* @__PURE__ */ new Map();
		const unread = [];
		for (const [index, { path }] of manifests.entries()) {
			const names = added[index];
			if (!names) unread.push(path);
			else if (names.length > 0) newDependencies.set(path, names);
		}
		const note = `Not searched for new dependencies, being malformed or past a limit: ${require_text.listed(unread)}.`;
		return {
			lines,
			newDependencies,
			notes: unread.length > 0 ? [note] : []
		};
	} catch (error) {
		const note = `Sizes, binaries and new dependencies are not shown. ${require_refusal.messageOf(error)}`;
		return {
			lines: /* @__PURE__ */ new Map(),
			newDependencies: /* @__PURE__ */ new Map(),
			notes: [note]
		};
	}
}
function objectsOf({ oldMode, oldOid, newMode, newOid }) {
	const isBlob = (mode) => require_criteria.isRegularFile(mode) || mode === require_criteria.MODE.symlink;
	return [...isBlob(oldMode) ? [oldOid] : [], ...isBlob(newMode) ? [newOid] : []];
}
async function findNewDependencies(repo, manifest) {
	const namesAt = async (oid) => {
		if (await repo.blobSize(oid) > MOST_MANIFEST_BYTES) return void 0;
		const text = require_text.decodeText(await repo.readBlob(oid)).replaceAll("\r\n", "\n");
		return dependenciesIn(manifest.path, text).catch(() => void 0);
	};
	const [before, after] = await Promise.all([require_criteria.isRegularFile(manifest.oldMode) ? namesAt(manifest.oldOid) : /* @__PURE__ */ new Set(), namesAt(manifest.newOid)]);
	return before && after && [...after].filter((name) => !before.has(name));
}

// src/git/bounded-log.ts
const PATIENCE_MS = 600;
async function readWithinLimits(repo, base, head) {
	const range = [`--max-count=${require_limits.limitOf("commits") + 1}`, `${base}..${head}`];
	const finished = new AbortController();
	const { signal } = finished;
	const logging = require_timeline.readLog(repo, [
		"--diff-merges=off",
		"--date-order",
		...range
	], { signal });
	const countIfSlow = async () => {
		await (0, node_timers_promises.setTimeout)(PATIENCE_MS, void 0, { signal });
		require_limits.enforceLimit("commits", Number(await repo.git.output([
			"rev-list",
			"--count",
			...range,
			"--"
		], { signal })));
		await enforceFileLimit(repo, base, head, signal);
		return logging;
	};
	try {
		const commits = await Promise.race([logging, countIfSlow()]);
		require_limits.enforceLimit("commits", commits.length);
		if (commits.some(({ parents }) => parents.length > 1)) await enforceFileLimit(repo, base, head, signal);
		return commits;
	} finally {
		finished.abort();
	}
}
async function enforceFileLimit(repo, base, head, signal) {
	if (await countChanges(repo, base, head, signal) <= require_limits.limitOf("changedFiles")) return;
	const [mergeBase = base] = await repo.git.lines([
		"merge-base",
		base,
		head
	], { signal });
	require_limits.enforceLimit("changedFiles", await countChanges(repo, mergeBase, head, signal));
}
function countChanges(repo, from, to, signal) {
	const counts = /* @__PURE__ */ new Map();
	const entriesOf = async (tree) => tree === void 0 ? /* @__PURE__ */ new Map() : repo.readTree(tree);
	const treeOf = (entry) => entry?.mode === require_criteria.MODE.folder ? entry.oid : void 0;
	const count = (before, after) => require_collections.remember(counts, [before, after].join(), async () => {
		signal.throwIfAborted();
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

// src/git/merge-tree.ts
const MOST_PAIRS_AT_ONCE = process.platform === "win32" ? 200 : 5e3;
const STAGE$1 = /^(\d{6}) ([0-9a-f]+) ([123])\t([^]+)$/;
async function mergePairs(repo, pairs, attributes) {
	if (!pairs[0]) return [];
	if (repo.isPartial()) await repo.prefetch(await contestedBlobs(repo, pairs));
	const output = await isolatedGit(repo, pairs[0][0], attributes).output([
		"merge-tree",
		"--stdin",
		"--messages",
		"--allow-unrelated-histories"
	], {
		input: pairs.map((pair) => `${pair.join(" ")}\n`).join(""),
		encoding: "latin1"
	});
	const fields = new require_timeline.Fields(output);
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
	await repo.prefetch(versions.flatMap(({ mode, oid }) => mode === require_criteria.MODE.submodule ? [] : oid));
	const edits = [...[...conflicts.keys()].map((path) => ({
		path,
		mode: require_criteria.MODE.absent,
		oid: ""
	})), ...versions];
	return {
		result: await scratchCommit(repo, {
			tree,
			parents: pair,
			message: "What would land",
			edits
		}),
		conflicts: require_collections.unique([...conflicts.keys()].map((path) => decoded(realPath(path, pair)))).sort(require_text.byCodeUnit)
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
		const [, mode = "", oid = "", stage, path = ""] = STAGE$1.exec(entry) ?? [];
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
	const emptyTree = (0, node_crypto.createHash)(hashOf(pairs[0][0])).update("tree 0\0").digest("hex");
	const bases = (await mergeBasesOf(repo, pairs)).map((found) => found.length > 0 ? found : [emptyTree]);
	const comparisons = pairs.flatMap((pair, index) => pair.flatMap((side) => (bases[index] ?? []).map((base) => [base, side])));
	const diffs = await require_timeline.diffPairs(repo, comparisons);
	const contested = bases.flatMap(({ length }) => {
		const [ours, theirs] = [diffs.splice(0, length).flat(), diffs.splice(0, length).flat()];
		return [...contestedIn(ours, theirs), ...contestedIn(theirs, ours)];
	});
	const ofBases = bases.flatMap((all) => all.flatMap((one, at) => all.slice(0, at).map((other) => [other, one])));
	return require_collections.unique([...contested.flatMap(require_timeline.blobsOf), ...await contestedBlobs(repo, ofBases)]);
}
function contestedIn(side, other) {
	const isAdded = ({ oldMode }) => oldMode === require_criteria.MODE.absent;
	const isDeleted = ({ newMode }) => newMode === require_criteria.MODE.absent;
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
	const diffs = await require_timeline.diffPairs(repo, toMerges);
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
		const onBase = merge.parents.filter((parent) => !own.has(parent));
		const isTaken = async (write) => await require_timeline.leavesAs(repo, onBase, write) && (write.newMode === require_criteria.MODE.absent || !await require_timeline.leavesAs(repo, forks[index] ?? [], write));
		const writes = await atRealPaths(repo, one, one.diff);
		const taken = new Set(await require_collections.filterAsync(writes, isTaken));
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
		const partial = await scratchCommits(repo, drafts);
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
const MOST_COMPARED_BYTES$1 = 262144;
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
			const isShared = !await require_timeline.leavesAs(repo, [base], {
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
		if (!file || !require_criteria.isRegularFile(file.mode) || await repo.blobSize(file.oid) > MOST_COMPARED_BYTES$1) return void 0;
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
	const diffs = await require_timeline.diffPairs(repo, toMerged);
	const past = await versionsSince(repo, candidates.find((_, index) => merges[index]?.conflicts.size), base);
	const landed = [];
	for (const [index, { writes }] of candidates.entries()) {
		const conflicts = new Set([...merges[index]?.conflicts.keys() ?? []].map(decoded));
		const altered = /* @__PURE__ */ new Set([...conflicts, ...(diffs[index] ?? []).map(({ path }) => path)]);
		const followsRename = [...altered].some((path) => !written.has(path));
		const isLanded = async (write) => {
			if (await require_timeline.leavesAs(repo, forks[index] ?? [], write)) return false;
			if (conflicts.has(write.path)) return past.has(versionOf(write));
			return !altered.has(write.path) && (!followsRename || await repo.fileAt(base, write.path) !== void 0);
		};
		landed.push(await require_collections.filterAsync(writes, isLanded));
	}
	return new Set(landed.flat());
}
async function versionsSince(repo, commit, base) {
	const landings = commit ? await require_timeline.readLog(repo, [
		"--diff-merges=first-parent",
		base,
		`^${commit.oid}`
	]) : [];
	return new Set(landings.flatMap(({ writes }) => writes.map(versionOf)));
}
function versionOf({ path, newMode, newOid }) {
	return newMode === require_criteria.MODE.absent ? path : `${path}\0${newMode}${newOid}`;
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
		nearest.set(oid, landed.has(oid) ? require_collections.unique(parents.flatMap((parent) => nearest.get(parent) ?? [])) : [oid]);
		if (!landed.has(oid)) kept.push({
			...commit,
			parents: require_collections.unique(parents.flatMap(standIns))
		});
	}
	return kept;
}

// src/git/span.ts
const UNSHALLOW_FIX = "Fetch the history: git fetch --unshallow, or fetch-depth: 0 (GIT_DEPTH: 0 on GitLab).";
async function readSpan(repo, base, head) {
	if (!await require_timeline.reachBetween(repo, base, head)) throw require_refusal.refusal(`This shallow clone lacks history between ${require_text.shortOid(base)} and ${require_text.shortOid(head)}.`, UNSHALLOW_FIX);
	const logged = (await readWithinLimits(repo, base, head)).reverse();
	const holdsBase = base === head || logged.some(({ parents }) => parents.includes(base));
	const mergeBase = holdsBase ? base : await findMergeBase(repo, base, head);
	const { result, conflicts } = holdsBase || logged.length === 0 ? {
		result: holdsBase ? head : base,
		conflicts: []
	} : await mergeIntoBase(repo, [base, head]);
	const net = (holdsBase && logged.every(({ parents }) => parents.length === 1) ? sumOf(logged) : void 0) ?? await require_timeline.diffTrees(repo, base, result);
	require_limits.enforceLimit("changedFiles", net.length);
	const commits = await withoutLanded(repo, base, await withMergeWrites(repo, logged));
	return {
		base,
		head,
		mergeBase,
		result,
		conflicts,
		isStacked: commits.length < logged.length,
		fork: logged[0]?.parents[0] ?? mergeBase,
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
async function findMergeBase(repo, base, head) {
	const args = [
		"merge-base",
		base,
		head
	];
	const { status, stdout, stderr } = await repo.git.attempt(args);
	if (status === 0) return stdout.trim();
	if (status !== 1 || stderr !== "") throw await repo.git.failure(args, stderr);
	throw require_refusal.refusal(`${require_text.shortOid(base)} and ${require_text.shortOid(head)} have no merge base: their histories are unrelated.`, "Check that the base is the branch that this change started from, or rebase the change onto it.");
}

// src/sources/mnm/source.ts
const ROOT_FOLDER = ".mnm";
const TASKS_FOLDER = ".mnm/tasks";
const LOG_NAME = "verdict.log";
const PART_NAMES = {
	dod: "dod.lock.md",
	plan: "plan.json",
	anchors: "anchors.json",
	manifest: "tests.manifest.json"
};
const USUAL_DOD = `${ROOT_FOLDER}/${PART_NAMES.dod}`;
const USUAL_PLACES = `${USUAL_DOD} or under ${TASKS_FOLDER}/`;
const HOW_TO_START = "Start a task before its work: mnm-gate start TASK --criterion TEXT --allow PATTERN --commit";
const TRACE_FILE = /^\.mnm(?:\/tasks\/[^/]+)?\/(?:verdict\.log|budget\.json|lock)$/;
const IN_TASK_FOLDER = /^\.mnm(?:\/tasks\/([^/]+))?\/([^/]+)$/iu;
const PART_BY_NAME = new Map(require_timeline.PARTS.map((part) => [PART_NAMES[part], part]));
const places = /* @__PURE__ */ new Map();
function placeIn(folder) {
	const { dod, plan, anchors, manifest } = PART_NAMES;
	return {
		key: folder,
		format: "mnm",
		folder,
		paths: {
			dod: `${folder}/${dod}`,
			plan: `${folder}/${plan}`,
			anchors: `${folder}/${anchors}`,
			manifest: `${folder}/${manifest}`
		},
		isSpec: false
	};
}
const mnmSource = {
	folders: [ROOT_FOLDER, `${TASKS_FOLDER}/*`],
	partOf(path) {
		const match = IN_TASK_FOLDER.exec(path);
		const part = match && PART_BY_NAME.get(match[2]?.toLowerCase() ?? "");
		if (!part) return void 0;
		const folder = match[1] === void 0 ? ROOT_FOLDER : `${TASKS_FOLDER}/${match[1]}`;
		return {
			place: require_collections.remember(places, folder, () => placeIn(folder)),
			part
		};
	},
	kindOf: (path) => TRACE_FILE.test(path) ? "trace" : void 0
};

// src/sources/spec/lanes.ts
const PLANS_FOLDER = ".plans";
function isUnderPlans(path) {
	return path.startsWith(`${PLANS_FOLDER}/`);
}
function foldersOf(path) {
	const folders = path.split("/").slice(0, -1);
	return isUnderPlans(path) ? [PLANS_FOLDER, [
		PLANS_FOLDER,
		"*",
		...folders.slice(2)
	].join("/")] : [folders.join("/")];
}
function isSameInAnyLane(a, b) {
	const fromLane = (path) => path.split("/").slice(2).join("/") || node_path.posix.basename(path);
	return isUnderPlans(a) && isUnderPlans(b) && fromLane(a) === fromLane(b);
}
function movesBetweenLanes(changes) {
	const underPlans = changes.filter(({ path }) => isUnderPlans(path));
	const deleted = require_collections.groupBy(underPlans.filter(({ newMode }) => newMode === require_criteria.MODE.absent), ({ oldMode, oldOid }) => oldMode + oldOid);
	const moved = /* @__PURE__ */ new Set();
	for (const addition of underPlans.filter(({ oldMode }) => oldMode === require_criteria.MODE.absent)) {
		const deletion = deleted.get(addition.newMode + addition.newOid)?.pop();
		if (deletion) moved.add(deletion).add(addition);
	}
	return moved;
}

// src/sources/spec/source.ts
async function relocatedPlace({ dod, plan, spec }, task, exists) {
	if ((spec ?? dod ?? plan) === void 0) return void 0;
	const folderOf = (path = "") => mnmSource.partOf(path)?.place.folder;
	const named = task !== void 0 && await exists(`${".mnm/tasks"}/${task}`) ? `${TASKS_FOLDER}/${task}` : void 0;
	const usual = placeIn(folderOf(spec ?? dod) ?? folderOf(plan) ?? named ?? ".mnm");
	const paths = {
		...usual.paths,
		dod: spec ?? dod ?? usual.paths.dod,
		plan: plan ?? usual.paths.plan
	};
	const isTaken = spec !== void 0 && spec !== usual.paths.dod && await exists(usual.paths.dod);
	return {
		...usual,
		key: paths.dod,
		paths: isTaken ? {
			dod: spec,
			plan
		} : paths,
		isSpec: spec !== void 0
	};
}
function specSource(place) {
	const files = require_timeline.PARTS.flatMap((part) => {
		const path = place.paths[part];
		return path === void 0 ? [] : {
			part,
			path,
			key: require_criteria.caseKey(path)
		};
	});
	return {
		folders: files.flatMap(({ path }) => foldersOf(path)),
		partOf(path) {
			const key = require_criteria.caseKey(path);
			const file = files.find((own) => own.key === key || isSameInAnyLane(own.path, path));
			return file && {
				place,
				part: file.part
			};
		}
	};
}

// src/sources/layout.ts
var Layout = class {
	policy;
	relocated;
	frameworks;
	#sources;
	constructor(policy, relocated, frameworks = []) {
		this.policy = policy;
		this.relocated = relocated;
		this.frameworks = frameworks;
		this.#sources = [...relocated ? [specSource(relocated)] : [], mnmSource];
	}
	get folders() {
		return require_collections.unique(this.#sources.flatMap((source) => source.folders));
	}
	partOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found) === void 0 ? found : void 0;
	}
	twinOf(path) {
		const found = this.#find(path);
		return found && twinOf(path, found);
	}
	kindOf(path) {
		const part = this.#find(path)?.part;
		if (part) return part === "dod" || part === "plan" ? "planning" : "test-record";
		if (isUnderPlans(path)) return "planning";
		for (const source of this.#sources) {
			const kind = source.kindOf?.(path);
			if (kind) return kind;
		}
		for (const framework of this.frameworks) if (framework.isBookkeeping(path) || framework.documentOf(path)) return "bookkeeping";
		return this.policy.tests.matches(path) ? "test" : "product";
	}
	classify(changes) {
		const moved = movesBetweenLanes(changes);
		return changes.map((change) => {
			const { path, oldMode, newMode, oldOid, newOid } = change;
			return {
				path,
				oldMode,
				newMode,
				oldOid,
				newOid,
				kind: moved.has(change) ? "trace" : this.kindOf(path)
			};
		});
	}
	isExempt(path) {
		return this.policy.exempt.paths.matches(path) && this.#find(path) === void 0;
	}
	#find(path) {
		for (const source of this.#sources) {
			const found = source.partOf(path);
			if (found) return found;
		}
	}
};
function twinOf(path, { place, part }) {
	const own = place.paths[part] ?? path;
	return own !== path && own.normalize() !== path.normalize() && require_criteria.caseKey(own) === require_criteria.caseKey(path) ? own : void 0;
}

// src/git/mainline.ts
var Mainline = class {
	repo;
	#landings = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async backTo(from, files, least, meanwhile) {
		const { count, end } = await this.#distanceTo(from, files, least);
		const landings = [];
		for (let oid = from; oid !== void 0 && landings.length < count;) {
			const known = this.#landings.get(oid);
			if (!known?.merged) return [...landings, ...await this.#read(oid, count - landings.length, end, meanwhile)];
			landings.push(known);
			oid = known.parent;
		}
		return landings;
	}
	async countSince(commit, tip) {
		if (commit === tip) return 0;
		return Number(await this.repo.git.output([
			"rev-list",
			"--count",
			"--first-parent",
			tip,
			`^${commit}`,
			"--"
		]));
	}
	async #distanceTo(from, files, least) {
		let count = Math.max(1, least);
		let end = await this.repo.findCommit(`${from}~${count}`);
		for (const file of files) while (end !== void 0 && require_criteria.isSameVersion(await this.repo.entryAt(end, file.path), file)) {
			end = await this.repo.findCommit(`${end}~${count}`);
			count *= 2;
		}
		return {
			count,
			end
		};
	}
	async #read(from, count, end, meanwhile) {
		const { repo } = this;
		const shallow = repo.shallowCommits();
		if (shallow.has(from)) return [];
		const input = [
			from,
			...[...shallow].map((oid) => `^${oid}`),
			""
		].join("\n");
		const mayMerge = count > 1 || await repo.findCommit(`${from}^2`) !== void 0;
		const [commits, all] = await Promise.all([
			require_timeline.readLog(repo, [
				"--first-parent",
				"--diff-merges=first-parent",
				`--max-count=${count}`,
				"--stdin"
			], { input }),
			mayMerge ? require_timeline.describeCommits(repo, end === void 0 ? [from] : [from, `^${end}`]) : [],
			(0, node_timers_promises.setImmediate)().then(meanwhile)
		]);
		const unclaimed = new Map(all.map((commit) => [commit.oid, commit]));
		claimAncestors(commits.at(-1)?.parents.slice(0, 1) ?? [], unclaimed);
		const landings = commits.toReversed().map(({ oid, parents: [parent, ...others], subject, message, writes }) => {
			unclaimed.delete(oid);
			const merged = claimAncestors(others, unclaimed);
			const isWhole = shallow.size === 0 || merged.every(({ parents }) => parents.length > 0);
			const trailers = merged.flatMap((commit) => commit.trailers === "" ? [] : { trailers: commit.trailers });
			return {
				oid,
				parent,
				subject,
				message,
				changes: writes,
				merged: isWhole ? trailers : void 0
			};
		});
		for (const landing of landings) this.#landings.set(landing.oid, landing);
		return landings.reverse();
	}
};
function claimAncestors(tips, unclaimed) {
	const claimed = [];
	const queue = [...tips];
	for (const oid of queue) {
		const commit = unclaimed.get(oid);
		if (!commit) continue;
		unclaimed.delete(oid);
		claimed.push(commit);
		queue.push(...commit.parents);
	}
	return claimed;
}

// src/model/dod.ts
const TIERS = [
	"T",
	"L",
	"M",
	"H",
	"C"
];

// src/model/parse/yaml.ts
const QUOTING_FIX = "Quote values that start with * or ! or hold brackets, as in [\"**/*.md\", \"bot[bot]\"].";
const FIXES = {
	DUPLICATE_KEY: "Keep one of the two.",
	TAB_AS_INDENT: "Indent with spaces.",
	MULTIPLE_DOCS: "Remove the \"---\" line."
};
function parseYaml(written, { path, rule, firstLine = 1 }) {
	const text = written.replace(/\r\n?/g, "\n");
	require_limits.enforceLimit("policyBytes", text.length, { path });
	refuseDeepNesting(text, path);
	const lineCounter = new require_browser.LineCounter();
	const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
	const document = require_browser.parseDocument(text, {
		lineCounter,
		prettyErrors: false,
		merge: true,
		logLevel: "error"
	});
	const [fault] = [...document.errors, ...document.warnings];
	if (fault) {
		const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
		const fix = FIXES[fault.code] ?? cureFor$1(line);
		throw new require_refusal.Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, {
			path,
			line: lineAt(fault.pos[0])
		});
	}
	let value;
	try {
		value = document.toJS({ maxAliasCount: require_limits.limitOf("yamlAliases") });
	} catch (error) {
		const cause = require_refusal.messageOf(error);
		if (cause.includes("Excessive alias count")) throw require_limits.limitExceeded("yamlAliases", { path });
		const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
		throw new require_refusal.Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, {
			path,
			line
		});
	}
	return {
		value,
		lineOf: (keys) => lineAt(offsetOf(document.contents, keys))
	};
}
function cureFor$1(line) {
	if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
	if (line.includes("\xA0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	const parser = new require_browser.Parser();
	for (const lexeme of new require_browser.Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		require_limits.enforceLimit("nesting", parser.stack.filter(require_browser.isCollection).length, { path });
	}
}
function offsetOf(root, keys) {
	let node = root;
	let offset = 0;
	for (const key of keys) {
		const pair = require_browser.isMap(node) ? node.items.find((item) => require_browser.isScalar(item.key) && String(item.key.value) === key) : null;
		node = require_browser.isSeq(node) ? node.items[Number(key)] : pair?.value;
		const marker = pair?.key ?? node;
		if (require_browser.isNode(marker) && marker.range) offset = marker.range[0];
	}
	return offset;
}

// src/sources/dod/inline.ts
const INVISIBLE = /\u001B\[[\d;:?]{0,40}[A-Za-z]|[\uFEFF\u200B\u2060\u00AD\u200E\u200F\u202A-\u202E\u2066-\u2069]/g;
function normalise(text) {
	return text.replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(/[^\S\n\t ]/g, " ").replace(/[\u2010\u2011]/g, "-").replace(/^#{2,6}(?=\p{L})/gmu, "$& ").replace(/^<h([1-6])>([^<\n]*)<\/h\1> *$/gm, (_, level, title) => `${"#".repeat(+level)} ${title}`).replace(/^([ \t]{0,40})[\u2022\u25e6\u25aa\u25cf]\uFE0F?[ \t]?/gm, "$1- ");
}
function tidy(text) {
	return text.trim().replace(/\t[ \t]*| [ \t]+/g, "  ");
}
function lineBreaksOf(text) {
	return text.replace(/[^\n]+/g, "");
}
const FRONT_MATTER = /^(\s{0,190}---[ \t]*\n)((?:[^\n]*\n)*?)(?:---|\.{3})(?=[ \t]*(?:\n|$))/;
function splitFrontMatter(text) {
	const [whole = "", opening = "", inner = ""] = FRONT_MATTER.exec(text) ?? [];
	if (!/^["'{]?[\w -]{1,80}["']? ?:/.test(inner.split("\n").find((line) => /^\s*[^#\s]/.test(line)) ?? "") || /^## /m.test(inner) && /^- /m.test(inner)) return {
		frontMatter: "",
		body: text
	};
	return {
		frontMatter: lineBreaksOf(opening).slice(1) + inner,
		body: lineBreaksOf(whole) + text.slice(whole.length)
	};
}
const CODE_SPAN = /(?<!`)(`{1,12})(?!`)[^]*?(?<!`)\1(?!`)/g;
const CODE_OR_COMMENT = new RegExp(`${CODE_SPAN.source}|<!(?=--)([^]*?)(-->|$)`, "g");
function maskCode(text) {
	return text.includes("`") ? text.replace(CODE_SPAN, (span) => "`".repeat(span.length)) : text;
}
function withoutComments(text) {
	if (!text.includes("<!--")) return text;
	return text.replace(CODE_OR_COMMENT, (found, _ticks, _comment, close) => close ? lineBreaksOf(found) : found);
}
function commentsIn(line) {
	return (line.includes("<!--") ? [...line.matchAll(CODE_OR_COMMENT)] : []).flatMap(([, , comment]) => comment?.slice(2) ?? []).join(";");
}
function splitOutsideCode(text, separator, isWanted) {
	const parts = [];
	let from = 0;
	for (const match of maskCode(text).matchAll(separator)) {
		if (isWanted?.(match) === false) continue;
		parts.push(text.slice(from, match.index).trim());
		from = match.index + match[0].length;
	}
	return [...parts, text.slice(from).trim()];
}
function unwrapped(text) {
	return text.replace(/^[*_` ]+|(?<![*_` ])[*_` ]+$/g, "");
}
function withoutMarker(text) {
	return text.replace(/^(?:\[[ xX~-]?\](?: +|$))?(?:[\p{Extended_Pictographic}\u2610\u2713\u2717]\uFE0F? {0,2}){0,3}/u, "");
}
function plainWords(text) {
	return text.normalize("NFC").toLowerCase().replace(/n['\u2019]t\b/g, " not").replace(/\b(?:cannot|ca not)\b/g, "can not").replace(/[^\p{L}\p{N}]+/gu, " ").trim();
}
const LONGEST_NAME = 200;
function labelOf(line) {
	if (!/[:\uff1a]|\*\*|__/.test(line)) return void 0;
	const text = withoutMarker(line);
	const start = maskCode(text.slice(0, LONGEST_NAME));
	const end = (/^(\*\*|__)([^*/ ][^*]*?)\1(?: ?[:\uff1a]| {1,2}[\u2014\u2013-] |$|(?<=[:\uff1a]..))/.exec(start) ?? /^[^:\uff1a]+(?::[*_]{0,2}(?= |$)|:(?=`)|\uff1a)/.exec(start))?.[0].length;
	if (end === void 0) return void 0;
	const name = text.slice(0, end).replace(/\*\*|[:\uff1a\u2014\u2013-][*_ ]{0,2}$/g, "");
	const rest = text.slice(end).trim();
	return {
		name: name.includes("`") ? name.trim() : unwrapped(name.replace(/[:\uff1a]$/, "")),
		rest
	};
}
function fieldIn(line, name) {
	return splitOutsideCode(line, / [|\u00b7] (?=\W{0,2}\w+\W{0,2}:)/g).flatMap((part) => {
		const label = labelOf(part.replace(/^(\w+):(?=\w)/, "$1: "));
		return label && plainWords(label.name) === name ? label.rest : [];
	});
}

// src/sources/dod/faults.ts
const QUOTE_LENGTH = 80;
const FILL_IN = "Replace it with the real value or remove it. If it is meant literally, put it in backticks.";
function malformed(cause, cure, { path, line }) {
	return new require_refusal.Refusal("contract-malformed", cause, cure, {
		path,
		line
	});
}
function quoted(text) {
	return `"${require_text.shortened(text.replaceAll("\n", " "), QUOTE_LENGTH)}"`;
}
function unfilled(placeholder, location, cure = FILL_IN) {
	return malformed(`The placeholder ${quoted(placeholder)} is not filled in.`, cure, location);
}
const HTML_TAG = /^<(?:\/[a-z]|(?:a|b|i|u|p|br|hr|em|strong|code|pre|kbd|sub|sup|img|div|span|details|summary|table|thead|tbody|tr|td|th|ul|ol|li|h[1-6])(?: ?\/?>| [a-z-]+=| open>)|[a-z]+:[^ ]|[^ @<>]{1,64}@)/;
function leadingPlaceholder(text) {
	const start = unwrapped(text.slice(0, 400));
	if (/^\[?(?:tbd|tbc|todo)\]?(?:$|[.:]? ?$|:| [\u2014\u2013(-])/i.test(start)) return start;
	if (/^\[\p{L}[^\][]* [^\][]*\]$/u.test(start)) return start;
	if (!/^<(?:\p{L}|\.{3}|\u2026)/u.test(start) || HTML_TAG.test(start)) return void 0;
	return /^<[^<>]*>/.exec(start)?.[0] ?? start;
}
function isPlaceholder(text) {
	const placeholder = text.startsWith("`") ? void 0 : leadingPlaceholder(text);
	return placeholder !== void 0 && unwrapped(text).length <= placeholder.length + 1;
}

// scripts/no-inline-markdown.mjs
var no_inline_markdown_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	LinkifyIt: () => LinkifyIt,
	P: () => P,
	S: () => S,
	decode: () => absent,
	decodeHTMLStrict: () => absent,
	default: () => no_inline_markdown_default,
	encode: () => absent,
	format: () => absent,
	parse: () => absent
});
const absent = () => {
	throw new Error("Inline Markdown is not bundled. See blocksOnly in scripts/bundle.mjs.");
};
const [P, S] = [{ test: absent }, { test: absent }];
var LinkifyIt = class {};
var no_inline_markdown_default = {
	toASCII: absent,
	toUnicode: absent
};

// node_modules/markdown-it/dist/markdown-it.mjs
var __defProp=Object.defineProperty,__exportAll=(e,n)=>{let r={};for(var o in e)__defProp(r,o,{get:e[o],enumerable:!0});return n||__defProp(r,Symbol.toStringTag,{value:"Module"}),r},utils_exports=__exportAll({arrayReplaceAt:()=>arrayReplaceAt,asciiTrim:()=>asciiTrim,callable:()=>callable,escapeHtml:()=>escapeHtml,escapeRE:()=>escapeRE,fromCodePoint:()=>fromCodePoint,isMdAsciiPunct:()=>isMdAsciiPunct,isPunctChar:()=>isPunctChar,isPunctCharCode:()=>isPunctCharCode,isSpace:()=>isSpace,isValidEntityCode:()=>isValidEntityCode,isWhiteSpace:()=>isWhiteSpace,lib:()=>lib,normalizeReference:()=>normalizeReference,unescapeAll:()=>unescapeAll,unescapeMd:()=>unescapeMd});function callable(e){const n=function(...r){return Reflect.construct(e,r,new.target&&new.target!==n?new.target:e)};return Object.defineProperty(n,"name",{value:e.name}),Object.setPrototypeOf(n,e),n.prototype=e.prototype,n}function arrayReplaceAt(e,n,r){return[].concat(e.slice(0,n),r,e.slice(n+1))}function isValidEntityCode(e){return!(e>=55296&&e<=57343||e>=64976&&e<=65007||(e&65535)===65535||(e&65535)===65534||e>=0&&e<=8||e===11||e>=14&&e<=31||e>=127&&e<=159||e>1114111)}function fromCodePoint(e){if(e>65535){e-=65536;const n=55296+(e>>10),r=56320+(e&1023);return String.fromCharCode(n,r)}return String.fromCharCode(e)}var UNESCAPE_MD_RE=/\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g,UNESCAPE_ALL_RE=new RegExp(`${UNESCAPE_MD_RE.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`,"gi"),DIGITAL_ENTITY_TEST_RE=/^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;function replaceEntityPattern(e,n){if(n.charCodeAt(0)===35&&DIGITAL_ENTITY_TEST_RE.test(n)){const o=n[1].toLowerCase()==="x"?parseInt(n.slice(2),16):parseInt(n.slice(1),10);return isValidEntityCode(o)?fromCodePoint(o):e}const r=absent(e);return r!==e?r:e}function unescapeMd(e){return e.indexOf("\\")<0?e:e.replace(UNESCAPE_MD_RE,"$1")}function unescapeAll(e){return e.indexOf("\\")<0&&e.indexOf("&")<0?e:e.replace(UNESCAPE_ALL_RE,function(n,r,o){return r||replaceEntityPattern(n,o)})}var HTML_ESCAPE_TEST_RE=/[&<>"]/,HTML_ESCAPE_REPLACE_RE=/[&<>"]/g,HTML_REPLACEMENTS={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function replaceUnsafeChar(e){return HTML_REPLACEMENTS[e]}function escapeHtml(e){return HTML_ESCAPE_TEST_RE.test(e)?e.replace(HTML_ESCAPE_REPLACE_RE,replaceUnsafeChar):e}var REGEXP_ESCAPE_RE=/[.?*+^$[\]\\(){}|-]/g;function escapeRE(e){return e.replace(REGEXP_ESCAPE_RE,"\\$&")}function isSpace(e){switch(e){case 9:case 32:return!0}return!1}function isWhiteSpace(e){if(e>=8192&&e<=8202)return!0;switch(e){case 9:case 10:case 11:case 12:case 13:case 32:case 160:case 5760:case 8239:case 8287:case 12288:return!0}return!1}function isPunctChar(e){return P.test(e)||S.test(e)}function isPunctCharCode(e){return isPunctChar(fromCodePoint(e))}function isMdAsciiPunct(e){switch(e){case 33:case 34:case 35:case 36:case 37:case 38:case 39:case 40:case 41:case 42:case 43:case 44:case 45:case 46:case 47:case 58:case 59:case 60:case 61:case 62:case 63:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 124:case 125:case 126:return!0;default:return!1}}function normalizeReference(e){return e=e.trim().replace(/\s+/g," "),e.toLowerCase().toUpperCase()}function isAsciiTrimmable(e){return e===32||e===9||e===10||e===13}function asciiTrim(e){let n=0;for(;n<e.length&&isAsciiTrimmable(e.charCodeAt(n));n++);let r=e.length-1;for(;r>=n&&isAsciiTrimmable(e.charCodeAt(r));r--);return e.slice(n,r+1)}var lib={mdurl:no_inline_markdown_exports,ucmicro:no_inline_markdown_exports};function parseLinkLabel(e,n,r){let o,i,t,l;const s=e.posMax,c=e.pos;for(e.pos=n+1,o=1;e.pos<s;){if(t=e.src.charCodeAt(e.pos),t===93&&(o--,o===0)){i=!0;break}if(l=e.pos,e.md.inline.skipToken(e),t===91){if(l===e.pos-1)o++;else if(r)return e.pos=c,-1}}let f=-1;return i&&(f=e.pos),e.pos=c,f}function parseLinkDestination(e,n,r){let o,i=n;const t={ok:!1,pos:0,str:""};if(e.charCodeAt(i)===60){for(i++;i<r;){if(o=e.charCodeAt(i),o===10||o===60)return t;if(o===62)return t.pos=i+1,t.str=unescapeAll(e.slice(n+1,i)),t.ok=!0,t;if(o===92&&i+1<r){i+=2;continue}i++}return t}let l=0;for(;i<r&&(o=e.charCodeAt(i),!(o===32||o<32||o===127));){if(o===92&&i+1<r){if(e.charCodeAt(i+1)===32){i++;continue}i+=2;continue}if(o===40&&(l++,l>32))return t;if(o===41){if(l===0)break;l--}i++}return n===i||l!==0||(t.str=unescapeAll(e.slice(n,i)),t.pos=i,t.ok=!0),t}function parseLinkTitle(e,n,r,o){let i,t=n;const l={ok:!1,can_continue:!1,pos:0,str:"",marker:0};if(o)l.str=o.str,l.marker=o.marker;else{if(t>=r)return l;let s=e.charCodeAt(t);if(s!==34&&s!==39&&s!==40)return l;n++,t++,s===40&&(s=41),l.marker=s}for(;t<r;){if(i=e.charCodeAt(t),i===l.marker)return l.pos=t+1,l.str+=unescapeAll(e.slice(n,t)),l.ok=!0,l;if(i===40&&l.marker===41)return l;i===92&&t+1<r&&t++,t++}return l.can_continue=!0,l.str+=unescapeAll(e.slice(n,t)),l}var helpers_exports=__exportAll({parseLinkDestination:()=>parseLinkDestination,parseLinkLabel:()=>parseLinkLabel,parseLinkTitle:()=>parseLinkTitle});function _typeof(e){"@babel/helpers - typeof";return _typeof=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(n){return typeof n}:function(n){return n&&typeof Symbol=="function"&&n.constructor===Symbol&&n!==Symbol.prototype?"symbol":typeof n},_typeof(e)}function toPrimitive(e,n){if(_typeof(e)!="object"||!e)return e;var r=e[Symbol.toPrimitive];if(r!==void 0){var o=r.call(e,n||"default");if(_typeof(o)!="object")return o;throw new TypeError("@@toPrimitive must return a primitive value.")}return(n==="string"?String:Number)(e)}function toPropertyKey(e){var n=toPrimitive(e,"string");return _typeof(n)=="symbol"?n:n+""}function _defineProperty(e,n,r){return(n=toPropertyKey(n))in e?Object.defineProperty(e,n,{value:r,enumerable:!0,configurable:!0,writable:!0}):e[n]=r,e}var Token=class{constructor(e,n,r){_defineProperty(this,"map",null),_defineProperty(this,"level",0),_defineProperty(this,"children",null),_defineProperty(this,"content",""),_defineProperty(this,"markup",""),_defineProperty(this,"info",""),_defineProperty(this,"block",!1),_defineProperty(this,"hidden",!1),this.type=e,this.tag=n,this.attrs=null,this.nesting=r,this.meta=null}attrIndex(e){if(!this.attrs)return-1;const n=this.attrs;for(let r=0,o=n.length;r<o;r++)if(n[r][0]===e)return r;return-1}attrPush(e){this.attrs?this.attrs.push(e):this.attrs=[e]}attrSet(e,n){const r=this.attrIndex(e),o=[e,n];r<0?this.attrPush(o):this.attrs[r]=o}attrGet(e){const n=this.attrIndex(e);let r=null;return n>=0&&(r=this.attrs[n][1]),r}attrJoin(e,n){const r=this.attrIndex(e);r<0?this.attrPush([e,n]):this.attrs[r][1]=`${this.attrs[r][1]} ${n}`}},Ruler=class{constructor(){_defineProperty(this,"__rules__",[]),_defineProperty(this,"__cache__",null)}__find__(e){for(let n=0;n<this.__rules__.length;n++)if(this.__rules__[n].name===e)return n;return-1}__compile__(){const e=new Set;this.__rules__.forEach(n=>{n.enabled&&n.alt.forEach(r=>{r&&e.add(r)})}),this.__cache__=Object.create(null),this.__cache__[""]=[],this.__rules__.forEach(n=>{n.enabled&&this.__cache__[""].push(n.fn)}),e.forEach(n=>{this.__cache__[n]=[],this.__rules__.forEach(r=>{r.enabled&&r.alt.indexOf(n)>=0&&this.__cache__[n].push(r.fn)})})}at(e,n,r={}){const o=this.__find__(e);if(o===-1)throw new Error(`Parser rule not found: ${e}`);this.__rules__[o].fn=n,this.__rules__[o].alt=r.alt||[],this.__cache__=null}before(e,n,r,o={}){const i=this.__find__(e);if(i===-1)throw new Error(`Parser rule not found: ${e}`);this.__rules__.splice(i,0,{name:n,enabled:!0,fn:r,alt:o.alt||[]}),this.__cache__=null}after(e,n,r,o={}){const i=this.__find__(e);if(i===-1)throw new Error(`Parser rule not found: ${e}`);this.__rules__.splice(i+1,0,{name:n,enabled:!0,fn:r,alt:o.alt||[]}),this.__cache__=null}push(e,n,r={}){this.__rules__.push({name:e,enabled:!0,fn:n,alt:r.alt||[]}),this.__cache__=null}enable(e,n=!1){Array.isArray(e)||(e=[e]);const r=[];return e.forEach(o=>{const i=this.__find__(o);if(i<0){if(n)return;throw new Error(`Rules manager: invalid rule name ${o}`)}this.__rules__[i].enabled=!0,r.push(o)}),this.__cache__=null,r}enableOnly(e,n=!1){Array.isArray(e)||(e=[e]),this.__rules__.forEach(r=>{r.enabled=!1}),this.enable(e,n)}disable(e,n=!1){Array.isArray(e)||(e=[e]);const r=[];return e.forEach(o=>{const i=this.__find__(o);if(i<0){if(n)return;throw new Error(`Rules manager: invalid rule name ${o}`)}this.__rules__[i].enabled=!1,r.push(o)}),this.__cache__=null,r}getRules(e){return this.__cache__||this.__compile__(),this.__cache__[e]||[]}},default_rules={};default_rules.code_inline=function(e,n,r,o,i){const t=e[n];return`<code${i.renderAttrs(t)}>${escapeHtml(t.content)}</code>`},default_rules.code_block=function(e,n,r,o,i){const t=e[n];return`<pre${i.renderAttrs(t)}><code>${escapeHtml(e[n].content)}</code></pre>
`},default_rules.fence=function(e,n,r,o,i){const t=e[n],l=t.info?unescapeAll(t.info).trim():"";let s="",c="";if(l){const h=l.split(/(\s+)/g);s=h[0],c=h.slice(2).join("")}let f;if(r.highlight?f=r.highlight(t.content,s,c)||escapeHtml(t.content):f=escapeHtml(t.content),f.indexOf("<pre")===0)return f+`
`;if(l){const h=t.attrIndex("class"),a=t.attrs?t.attrs.slice():[];h<0?a.push(["class",`${r.langPrefix}${s}`]):(a[h]=[a[h][0],a[h][1]],a[h][1]+=` ${r.langPrefix}${s}`);const d={attrs:a};return`<pre><code${i.renderAttrs(d)}>${f}</code></pre>
`}return`<pre><code${i.renderAttrs(t)}>${f}</code></pre>
`},default_rules.image=function(e,n,r,o,i){const t=e[n];return t.attrs[t.attrIndex("alt")][1]=i.renderInlineAsText(t.children,r,o),i.renderToken(e,n,r)},default_rules.hardbreak=function(e,n,r){return r.xhtmlOut?`<br />
`:`<br>
`},default_rules.softbreak=function(e,n,r){return r.breaks?r.xhtmlOut?`<br />
`:`<br>
`:`
`},default_rules.text=function(e,n){return escapeHtml(e[n].content)},default_rules.html_block=function(e,n){return e[n].content},default_rules.html_inline=function(e,n){return e[n].content};var Renderer=class{constructor(){_defineProperty(this,"rules",Object.assign({},default_rules))}renderAttrs(e){let n,r,o;if(!e.attrs)return"";for(o="",n=0,r=e.attrs.length;n<r;n++)o+=` ${escapeHtml(e.attrs[n][0])}="${escapeHtml(String(e.attrs[n][1]))}"`;return o}renderToken(e,n,r){const o=e[n];let i="";if(o.hidden)return"";let t=n-1;for(;t>=0&&e[t].hidden&&e[t].nesting===0;)t--;o.block&&o.nesting!==-1&&t>=0&&e[t].hidden&&e[t].nesting===-1&&(i+=`
`),i+=(o.nesting===-1?"</":"<")+o.tag,i+=this.renderAttrs(o),o.nesting===0&&r.xhtmlOut&&(i+=" /");let l=!1;if(o.block&&(l=!0,o.nesting===1)){let s=n+1;for(;s<e.length&&e[s].hidden&&e[s].nesting===0;)s++;if(s<e.length){const c=e[s];(c.type==="inline"||c.hidden||c.nesting===-1&&c.tag===o.tag)&&(l=!1)}}return i+=l?`>
`:">",i}renderInline(e,n,r){let o="";const i=this.rules;for(let t=0,l=e.length;t<l;t++){const s=e[t].type;typeof i[s]<"u"?o+=i[s](e,t,n,r,this):o+=this.renderToken(e,t,n)}return o}renderInlineAsText(e,n,r){let o="";for(let i=0,t=e.length;i<t;i++)switch(e[i].type){case"text":case"code_inline":o+=e[i].content;break;case"image":o+=this.renderInlineAsText(e[i].children,n,r);break;case"html_inline":case"html_block":o+=e[i].content;break;case"softbreak":case"hardbreak":o+=`
`}return o}render(e,n,r){let o="";const i=this.rules;for(let t=0,l=e.length;t<l;t++){const s=e[t].type;s==="inline"?o+=this.renderInline(e[t].children,n,r):typeof i[s]<"u"?o+=i[s](e,t,n,r,this):o+=this.renderToken(e,t,n)}return o}},StateCore=class{constructor(e,n,r){_defineProperty(this,"tokens",[]),_defineProperty(this,"inlineMode",!1),_defineProperty(this,"Token",Token),this.src=e,this.env=r,this.md=n}},UNNORMALIZED_NEWLINE_RE=/\r\n?/g,NULL_RE=/\0/g;function normalize(e){let n;n=e.src.replace(UNNORMALIZED_NEWLINE_RE,`
`),n=n.replace(NULL_RE,"\uFFFD"),e.src=n}function block(e){let n;e.inlineMode?(n=new e.Token("inline","",0),n.content=e.src,n.map=[0,1],n.children=[],e.tokens.push(n)):e.md.block.parse(e.src,e.md,e.env,e.tokens)}function strip_references(e){const n=e.tokens;let r=0;for(let o=0;o<n.length;o++)n[o].type!=="reference_definition"&&(o!==r&&(n[r]=n[o]),r++);n.length!==r&&(n.length=r)}function inline(e){const n=e.tokens;for(let r=0,o=n.length;r<o;r++){const i=n[r];i.type==="inline"&&e.md.inline.parse(i.content,e.md,e.env,i.children)}}function isLinkOpen$1(e){return/^<a[>\s]/i.test(e)}function isLinkClose$1(e){return/^<\/a\s*>/i.test(e)}function linkify$1(e){const n=e.tokens;if(e.md.options.linkify)for(let r=0,o=n.length;r<o;r++){if(n[r].type!=="inline"||!e.md.linkify.test(n[r].content))continue;const i=n[r].children,t=[];let l=0;for(let s=i.length-1;s>=0;s--){const c=i[s];if(c.type==="link_close"){for(s--;i[s].level!==c.level&&i[s].type!=="link_open";)s--;continue}if(c.type==="html_inline"&&(isLinkOpen$1(c.content)&&l>0&&l--,isLinkClose$1(c.content)&&l++),!(l>0)&&c.type==="text"&&e.md.linkify.test(c.content)){const f=c.content;let h=e.md.linkify.match(f);const a=[];let d=c.level,p=0;h.length>0&&h[0].index===0&&s>0&&i[s-1].type==="text_special"&&(h=h.slice(1));for(let u=0;u<h.length;u++){const A=h[u].url,C=e.md.normalizeLink(A);if(!e.md.validateLink(C))continue;let _=h[u].text;h[u].schema?h[u].schema==="mailto:"&&!/^mailto:/i.test(_)?_=e.md.normalizeLinkText(`mailto:${_}`).replace(/^mailto:/,""):_=e.md.normalizeLinkText(_):_=e.md.normalizeLinkText(`http://${_}`).replace(/^http:\/\//,"");const y=h[u].index;if(y>p){const k=new e.Token("text","",0);k.content=f.slice(p,y),k.level=d,a.push(k)}const b=new e.Token("link_open","a",1);b.attrs=[["href",C]],b.level=d++,b.markup="linkify",b.info="auto",a.push(b);const m=new e.Token("text","",0);m.content=_,m.level=d,a.push(m);const g=new e.Token("link_close","a",-1);g.level=--d,g.markup="linkify",g.info="auto",a.push(g),p=h[u].lastIndex}if(p<f.length){const u=new e.Token("text","",0);u.content=f.slice(p),u.level=d,a.push(u)}t.push({index:s,nodes:a})}}if(t.length>0){let s=i.length;for(const a of t)s+=a.nodes.length-1;const c=new Array(s);let f=0,h=0;t.reverse();for(let a=0;a<i.length;a++){const d=t[f];if(d?.index===a){for(const p of d.nodes)c[h++]=p;f++}else c[h++]=i[a]}n[r].children=c}}}var RARE_RE=/\+-|\.\.|\?\?\?\?|!!!!|,,|--/,SCOPED_ABBR_TEST_RE=/\((c|tm|r)\)/i,SCOPED_ABBR_RE=/\((c|tm|r)\)/gi,SCOPED_ABBR={c:"\xA9",r:"\xAE",tm:"\u2122"};function replaceFn(e,n){return SCOPED_ABBR[n.toLowerCase()]}function replace_scoped(e){let n=0;for(let r=e.length-1;r>=0;r--){const o=e[r];o.type==="text"&&!n&&(o.content=o.content.replace(SCOPED_ABBR_RE,replaceFn)),o.type==="link_open"&&o.info==="auto"&&n--,o.type==="link_close"&&o.info==="auto"&&n++}}function replace_rare(e){let n=0;for(let r=e.length-1;r>=0;r--){const o=e[r];o.type==="text"&&!n&&RARE_RE.test(o.content)&&(o.content=o.content.replace(/\+-/g,"\xB1").replace(/\.{2,}/g,"\u2026").replace(/([?!])\u2026/g,"$1..").replace(/([?!]){4,}/g,"$1$1$1").replace(/,{2,}/g,",").replace(/(^|[^-])---(?=[^-]|$)/gm,"$1\u2014").replace(/(^|\s)--(?=\s|$)/gm,"$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm,"$1\u2013")),o.type==="link_open"&&o.info==="auto"&&n--,o.type==="link_close"&&o.info==="auto"&&n++}}function replace(e){let n;if(e.md.options.typographer)for(n=e.tokens.length-1;n>=0;n--)e.tokens[n].type==="inline"&&(SCOPED_ABBR_TEST_RE.test(e.tokens[n].content)&&replace_scoped(e.tokens[n].children),RARE_RE.test(e.tokens[n].content)&&replace_rare(e.tokens[n].children))}var QUOTE_TEST_RE=/['"]/,QUOTE_RE=/['"]/g,APOSTROPHE="\u2019",MAX_OPENERS=1e3;function truncateStack(e,n,r){for(;e.length>r;){const o=e.pop();o.isSingleQuote?n.single=o.prevSameQuoteIdx:n.double=o.prevSameQuoteIdx}}function addReplacement(e,n,r,o){e[n]||(e[n]=[]),e[n].push({pos:r,ch:o})}function applyReplacements(e,n){let r="",o=0;n.sort((i,t)=>i.pos-t.pos);for(let i=0;i<n.length;i++){const t=n[i];r+=e.slice(o,t.pos)+t.ch,o=t.pos+1}return r+e.slice(o)}function process_inlines(e,n){let r;const o=[],i={single:-1,double:-1},t={};for(let l=0;l<e.length;l++){const s=e[l],c=e[l].level;for(r=o.length-1;r>=0&&!(o[r].level<=c);r--);if(truncateStack(o,i,r+1),s.type!=="text")continue;const f=s.content;let h=0;const a=f.length;e:for(;h<a;){QUOTE_RE.lastIndex=h;const d=QUOTE_RE.exec(f);if(!d)break;let p=!0,u=!0;h=d.index+1;const A=d[0]==="'";let C=32;if(d.index-1>=0)C=f.charCodeAt(d.index-1);else for(r=l-1;r>=0&&!(e[r].type==="softbreak"||e[r].type==="hardbreak");r--)if(e[r].content){C=e[r].content.charCodeAt(e[r].content.length-1);break}let _=32;if(h<a)_=f.charCodeAt(h);else for(r=l+1;r<e.length&&!(e[r].type==="softbreak"||e[r].type==="hardbreak");r++)if(e[r].content){_=e[r].content.charCodeAt(0);break}const y=isMdAsciiPunct(C)||isPunctCharCode(C),b=isMdAsciiPunct(_)||isPunctCharCode(_),m=isWhiteSpace(C),g=isWhiteSpace(_);if(g?p=!1:b&&(m||y||(p=!1)),m?u=!1:y&&(g||b||(u=!1)),_===34&&d[0]==='"'&&C>=48&&C<=57&&(u=p=!1),p&&u&&(p=y,u=b),!p&&!u){A&&addReplacement(t,l,d.index,APOSTROPHE);continue}if(u&&(r=A?i.single:i.double,r>=0&&o[r].level===c)){const k=o[r];let x,v;A?(x=n.md.options.quotes[2],v=n.md.options.quotes[3]):(x=n.md.options.quotes[0],v=n.md.options.quotes[1]),addReplacement(t,l,d.index,v),addReplacement(t,k.tokenIdx,k.contentPos,x),truncateStack(o,i,r);continue e}if(p){if(o.length>=MAX_OPENERS)return;o.push({tokenIdx:l,contentPos:d.index,isSingleQuote:A,level:c,prevSameQuoteIdx:A?i.single:i.double}),A?i.single=o.length-1:i.double=o.length-1}else u&&A&&addReplacement(t,l,d.index,APOSTROPHE)}}Object.keys(t).forEach(function(l){const s=Number(l);e[s].content=applyReplacements(e[s].content,t[l])})}function smartquotes(e){if(e.md.options.typographer)for(let n=e.tokens.length-1;n>=0;n--)e.tokens[n].type!=="inline"||!QUOTE_TEST_RE.test(e.tokens[n].content)||process_inlines(e.tokens[n].children,e)}function join_alt(e){let n,r;const o=e.length;for(n=0;n<o;n++)e[n].type==="text_special"&&(e[n].type="text");for(n=r=0;n<o;n++)e[n].type==="text"&&n+1<o&&e[n+1].type==="text"?e[n+1].content=e[n].content+e[n+1].content:(n!==r&&(e[r]=e[n]),r++);n!==r&&(e.length=r)}function text_join(e){let n,r;const o=e.tokens,i=o.length;for(let t=0;t<i;t++){if(o[t].type!=="inline")continue;const l=o[t].children,s=l.length;for(n=0;n<s;n++)l[n].type==="text_special"&&(l[n].type="text"),l[n].children&&join_alt(l[n].children);for(n=r=0;n<s;n++)l[n].type==="text"&&n+1<s&&l[n+1].type==="text"?l[n+1].content=l[n].content+l[n+1].content:(n!==r&&(l[r]=l[n]),r++);n!==r&&(l.length=r)}}var _rules$2=[["normalize",normalize],["block",block],["strip_references",strip_references],["inline",inline],["linkify",linkify$1],["replacements",replace],["smartquotes",smartquotes],["text_join",text_join]],ParserCore=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateCore);for(let e=0;e<_rules$2.length;e++)this.ruler.push(_rules$2[e][0],_rules$2[e][1])}process(e){const n=this.ruler.getRules("");for(let r=0,o=n.length;r<o;r++)n[r](e)}},StateBlock=class{constructor(e,n,r,o){_defineProperty(this,"bMarks",[]),_defineProperty(this,"eMarks",[]),_defineProperty(this,"tShift",[]),_defineProperty(this,"sCount",[]),_defineProperty(this,"bsCount",[]),_defineProperty(this,"blkIndent",0),_defineProperty(this,"line",0),_defineProperty(this,"lineMax",0),_defineProperty(this,"tight",!1),_defineProperty(this,"listIndent",-1),_defineProperty(this,"parentType","root"),_defineProperty(this,"level",0),_defineProperty(this,"Token",Token),this.src=e,this.md=n,this.env=r,this.tokens=o;const i=this.src;for(let t=0,l=0,s=0,c=0,f=i.length,h=!1;l<f;l++){const a=i.charCodeAt(l);if(!h)if(isSpace(a)){s++,a===9?c+=4-c%4:c++;continue}else h=!0;(a===10||l===f-1)&&(a!==10&&l++,this.bMarks.push(t),this.eMarks.push(l),this.tShift.push(s),this.sCount.push(c),this.bsCount.push(0),h=!1,s=0,c=0,t=l+1)}this.bMarks.push(i.length),this.eMarks.push(i.length),this.tShift.push(0),this.sCount.push(0),this.bsCount.push(0),this.lineMax=this.bMarks.length-1}push(e,n,r){const o=new Token(e,n,r);return o.block=!0,r<0&&this.level--,o.level=this.level,r>0&&this.level++,this.tokens.push(o),o}isEmpty(e){return this.bMarks[e]+this.tShift[e]>=this.eMarks[e]}skipEmptyLines(e){for(let n=this.lineMax;e<n&&!(this.bMarks[e]+this.tShift[e]<this.eMarks[e]);e++);return e}skipSpaces(e){for(let n=this.src.length;e<n&&isSpace(this.src.charCodeAt(e));e++);return e}skipSpacesBack(e,n){if(e<=n)return e;for(;e>n;)if(!isSpace(this.src.charCodeAt(--e)))return e+1;return e}skipChars(e,n){for(let r=this.src.length;e<r&&this.src.charCodeAt(e)===n;e++);return e}skipCharsBack(e,n,r){if(e<=r)return e;for(;e>r;)if(n!==this.src.charCodeAt(--e))return e+1;return e}getLines(e,n,r,o){if(e>=n)return"";const i=new Array(n-e);for(let t=0,l=e;l<n;l++,t++){let s=0;const c=this.bMarks[l];let f=c,h;for(l+1<n||o?h=this.eMarks[l]+1:h=this.eMarks[l];f<h&&s<r;){const a=this.src.charCodeAt(f);if(isSpace(a))a===9?s+=4-(s+this.bsCount[l])%4:s++;else if(f-c<this.tShift[l])s++;else break;f++}s>r?i[t]=new Array(s-r+1).join(" ")+this.src.slice(f,h):i[t]=this.src.slice(f,h)}return i.join("")}},MAX_AUTOCOMPLETED_CELLS=65536;function getLine(e,n){const r=e.bMarks[n]+e.tShift[n],o=e.eMarks[n];return e.src.slice(r,o)}function escapedSplit(e){const n=[],r=e.length;let o=0,i=e.charCodeAt(o),t=!1,l=0,s="";for(;o<r;)i===124&&(t?(s+=e.substring(l,o-1),l=o):(n.push(s+e.substring(l,o)),s="",l=o+1)),t=i===92,o++,i=e.charCodeAt(o);return n.push(s+e.substring(l)),n}function table(e,n,r,o){if(n+2>r)return!1;let i=n+1;if(e.sCount[i]<e.blkIndent||e.sCount[i]-e.blkIndent>=4)return!1;let t=e.bMarks[i]+e.tShift[i];if(t>=e.eMarks[i])return!1;const l=e.src.charCodeAt(t++);if(l!==124&&l!==45&&l!==58||t>=e.eMarks[i])return!1;const s=e.src.charCodeAt(t++);if(s!==124&&s!==45&&s!==58&&!isSpace(s)||l===45&&isSpace(s))return!1;for(;t<e.eMarks[i];){const m=e.src.charCodeAt(t);if(m!==124&&m!==45&&m!==58&&!isSpace(m))return!1;t++}let c=getLine(e,n+1),f=c.split("|");const h=[];for(let m=0;m<f.length;m++){const g=f[m].trim();if(!g){if(m===0||m===f.length-1)continue;return!1}if(!/^:?-+:?$/.test(g))return!1;g.charCodeAt(g.length-1)===58?h.push(g.charCodeAt(0)===58?"center":"right"):g.charCodeAt(0)===58?h.push("left"):h.push("")}if(c=getLine(e,n).trim(),c.indexOf("|")===-1||e.sCount[n]-e.blkIndent>=4)return!1;f=escapedSplit(c),f.length&&f[0]===""&&f.shift(),f.length&&f[f.length-1]===""&&f.pop();const a=f.length;if(a===0||a!==h.length)return!1;if(o)return!0;const d=e.parentType;e.parentType="table";const p=e.md.block.ruler.getRules("blockquote"),u=e.push("table_open","table",1),A=[n,0];u.map=A;const C=e.push("thead_open","thead",1);C.map=[n,n+1];const _=e.push("tr_open","tr",1);_.map=[n,n+1];for(let m=0;m<f.length;m++){const g=e.push("th_open","th",1);h[m]&&(g.attrs=[["style",`text-align:${h[m]}`]]);const k=e.push("inline","",0);k.content=f[m].trim(),k.children=[],e.push("th_close","th",-1)}e.push("tr_close","tr",-1),e.push("thead_close","thead",-1);let y,b=0;for(i=n+2;i<r&&!(e.sCount[i]<e.blkIndent);i++){let m=!1;for(let k=0,x=p.length;k<x;k++)if(p[k](e,i,r,!0)){m=!0;break}if(m||(c=getLine(e,i).trim(),!c)||e.sCount[i]-e.blkIndent>=4||(f=escapedSplit(c),f.length&&f[0]===""&&f.shift(),f.length&&f[f.length-1]===""&&f.pop(),b+=a-f.length,b>MAX_AUTOCOMPLETED_CELLS))break;if(i===n+2){const k=e.push("tbody_open","tbody",1);k.map=y=[n+2,0]}const g=e.push("tr_open","tr",1);g.map=[i,i+1];for(let k=0;k<a;k++){const x=e.push("td_open","td",1);h[k]&&(x.attrs=[["style",`text-align:${h[k]}`]]);const v=e.push("inline","",0);v.content=f[k]?f[k].trim():"",v.children=[],e.push("td_close","td",-1)}e.push("tr_close","tr",-1)}return y&&(e.push("tbody_close","tbody",-1),y[1]=i),e.push("table_close","table",-1),A[1]=i,e.parentType=d,e.line=i,!0}function code(e,n,r){if(e.sCount[n]-e.blkIndent<4)return!1;let o=n+1,i=o;for(;o<r;){if(e.isEmpty(o)){o++;continue}if(e.sCount[o]-e.blkIndent>=4){o++,i=o;continue}break}e.line=i;const t=e.push("code_block","code",0);return t.content=e.getLines(n,i,4+e.blkIndent,!1)+`
`,t.map=[n,e.line],!0}function fence(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4||i+3>t)return!1;const l=e.src.charCodeAt(i);if(l!==126&&l!==96)return!1;let s=i;i=e.skipChars(i,l);let c=i-s;if(c<3)return!1;const f=e.src.slice(s,i),h=e.src.slice(i,t);if(l===96&&h.indexOf(String.fromCharCode(l))>=0)return!1;if(o)return!0;let a=n,d=!1;for(;a++,!(a>=r||(i=s=e.bMarks[a]+e.tShift[a],t=e.eMarks[a],i<t&&e.sCount[a]<e.blkIndent));)if(e.src.charCodeAt(i)===l&&!(e.sCount[a]-e.blkIndent>=4)&&(i=e.skipChars(i,l),!(i-s<c)&&(i=e.skipSpaces(i),!(i<t)))){d=!0;break}c=e.sCount[n],e.line=a+(d?1:0);const p=e.push("fence","code",0);return p.info=h,p.content=e.getLines(n+1,a,c,!0),p.markup=f,p.map=[n,e.line],!0}function blockquote(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];const l=e.lineMax;if(e.sCount[n]-e.blkIndent>=4||e.src.charCodeAt(i)!==62)return!1;if(o)return!0;const s=[],c=[],f=[],h=[],a=e.md.block.ruler.getRules("blockquote"),d=e.parentType;e.parentType="blockquote";let p=!1,u;for(u=n;u<r;u++){const b=e.sCount[u]<e.blkIndent;if(i=e.bMarks[u]+e.tShift[u],t=e.eMarks[u],i>=t)break;if(e.src.charCodeAt(i++)===62&&!b){let g=e.sCount[u]+1,k,x;e.src.charCodeAt(i)===32?(i++,g++,x=!1,k=!0):e.src.charCodeAt(i)===9?(k=!0,(e.bsCount[u]+g)%4===3?(i++,g++,x=!1):x=!0):k=!1;let v=g;for(s.push(e.bMarks[u]),e.bMarks[u]=i;i<t;){const E=e.src.charCodeAt(i);if(isSpace(E))E===9?v+=4-(v+e.bsCount[u]+(x?1:0))%4:v++;else break;i++}p=i>=t,c.push(e.bsCount[u]),e.bsCount[u]=e.sCount[u]+1+(k?1:0),f.push(e.sCount[u]),e.sCount[u]=v-g,h.push(e.tShift[u]),e.tShift[u]=i-e.bMarks[u];continue}if(p)break;let m=!1;for(let g=0,k=a.length;g<k;g++)if(a[g](e,u,r,!0)){m=!0;break}if(m){e.lineMax=u,e.blkIndent!==0&&(s.push(e.bMarks[u]),c.push(e.bsCount[u]),h.push(e.tShift[u]),f.push(e.sCount[u]),e.sCount[u]-=e.blkIndent);break}s.push(e.bMarks[u]),c.push(e.bsCount[u]),h.push(e.tShift[u]),f.push(e.sCount[u]),e.sCount[u]=-1}const A=e.blkIndent;e.blkIndent=0;const C=e.push("blockquote_open","blockquote",1);C.markup=">";const _=[n,0];C.map=_,e.md.block.tokenize(e,n,u);const y=e.push("blockquote_close","blockquote",-1);y.markup=">",e.lineMax=l,e.parentType=d,_[1]=e.line;for(let b=0;b<h.length;b++)e.bMarks[b+n]=s[b],e.tShift[b+n]=h[b],e.sCount[b+n]=f[b],e.bsCount[b+n]=c[b];return e.blkIndent=A,!0}function hr(e,n,r,o){const i=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4)return!1;let t=e.bMarks[n]+e.tShift[n];const l=e.src.charCodeAt(t++);if(l!==42&&l!==45&&l!==95)return!1;let s=1;for(;t<i;){const f=e.src.charCodeAt(t++);if(f!==l&&!isSpace(f))return!1;f===l&&s++}if(s<3)return!1;if(o)return!0;e.line=n+1;const c=e.push("hr","hr",0);return c.map=[n,e.line],c.markup=Array(s+1).join(String.fromCharCode(l)),!0}function skipBulletListMarker(e,n){const r=e.eMarks[n];let o=e.bMarks[n]+e.tShift[n];const i=e.src.charCodeAt(o++);return i!==42&&i!==45&&i!==43||o<r&&!isSpace(e.src.charCodeAt(o))?-1:o}function skipOrderedListMarker(e,n){const r=e.bMarks[n]+e.tShift[n],o=e.eMarks[n];let i=r;if(i+1>=o)return-1;let t=e.src.charCodeAt(i++);if(t<48||t>57)return-1;for(;;){if(i>=o)return-1;if(t=e.src.charCodeAt(i++),t>=48&&t<=57){if(i-r>=10)return-1;continue}if(t===41||t===46)break;return-1}return i<o&&(t=e.src.charCodeAt(i),!isSpace(t))?-1:i}function markTightParagraphs(e,n){const r=e.level+2;for(let o=n+2,i=e.tokens.length-2;o<i;o++)e.tokens[o].level===r&&e.tokens[o].type==="paragraph_open"&&(e.tokens[o+2].hidden=!0,e.tokens[o].hidden=!0,o+=2)}function list(e,n,r,o){let i,t,l,s,c=n,f=!0;if(e.sCount[c]-e.blkIndent>=4||e.listIndent>=0&&e.sCount[c]-e.listIndent>=4&&e.sCount[c]<e.blkIndent)return!1;let h=!1;o&&e.parentType==="paragraph"&&e.sCount[c]>=e.blkIndent&&(h=!0);let a,d,p;if((p=skipOrderedListMarker(e,c))>=0){if(a=!0,l=e.bMarks[c]+e.tShift[c],d=Number(e.src.slice(l,p-1)),h&&d!==1)return!1}else if((p=skipBulletListMarker(e,c))>=0)a=!1;else return!1;if(h&&e.skipSpaces(p)>=e.eMarks[c])return!1;if(o)return!0;const u=e.src.charCodeAt(p-1),A=e.tokens.length;a?(s=e.push("ordered_list_open","ol",1),d!==1&&(s.attrs=[["start",d]])):s=e.push("bullet_list_open","ul",1);const C=[c,0];s.map=C,s.markup=String.fromCharCode(u);let _=!1;const y=e.md.block.ruler.getRules("list"),b=e.parentType;for(e.parentType="list";c<r;){t=p,i=e.eMarks[c];const m=e.sCount[c]+p-(e.bMarks[c]+e.tShift[c]);let g=m;for(;t<i;){const w=e.src.charCodeAt(t);if(w===9)g+=4-(g+e.bsCount[c])%4;else if(w===32)g++;else break;t++}const k=t;let x;k>=i?x=1:x=g-m,x>4&&(x=1);const v=m+x;s=e.push("list_item_open","li",1),s.markup=String.fromCharCode(u);const E=[c,0];s.map=E,a&&(s.info=e.src.slice(l,p-1));const T=e.tight,I=e.tShift[c],R=e.sCount[c],O=e.listIndent;if(e.listIndent=e.blkIndent,e.blkIndent=v,e.tight=!0,e.tShift[c]=k-e.bMarks[c],e.sCount[c]=g,k>=i&&e.isEmpty(c+1)?e.line=Math.min(e.line+2,r):e.md.block.tokenize(e,c,r),(!e.tight||_)&&(f=!1),_=e.line-c>1&&e.isEmpty(e.line-1),e.blkIndent=e.listIndent,e.listIndent=O,e.tShift[c]=I,e.sCount[c]=R,e.tight=T,s=e.push("list_item_close","li",-1),s.markup=String.fromCharCode(u),c=e.line,E[1]=c,c>=r||e.sCount[c]<e.blkIndent||e.sCount[c]-e.blkIndent>=4)break;let M=!1;for(let w=0,$=y.length;w<$;w++)if(y[w](e,c,r,!0)){M=!0;break}if(M)break;if(a){if(p=skipOrderedListMarker(e,c),p<0)break;l=e.bMarks[c]+e.tShift[c]}else if(p=skipBulletListMarker(e,c),p<0)break;if(u!==e.src.charCodeAt(p-1))break}return a?s=e.push("ordered_list_close","ol",-1):s=e.push("bullet_list_close","ul",-1),s.markup=String.fromCharCode(u),C[1]=c,e.line=c,e.parentType=b,f&&markTightParagraphs(e,A),!0}var MAX_LABEL_LENGTH=999;function countCodePoints(e){let n=e.length;for(let r=0;r<e.length-1;r++){const o=e.charCodeAt(r);if(o<55296||o>56319)continue;const i=e.charCodeAt(r+1);i>=56320&&i<=57343&&(n--,r++)}return n}function lineEnd(e,n){return Math.min(e.eMarks[n]+1,e.src.length)}function getNextLinePos(e,n){const r=e.lineMax;if(n>=r||e.isEmpty(n))return-1;let o=!1;if(e.sCount[n]-e.blkIndent>3&&(o=!0),e.sCount[n]<0&&(o=!0),!o){const i=e.md.block.ruler.getRules("reference"),t=e.parentType;e.parentType="reference";let l=!1;for(let s=0,c=i.length;s<c;s++)if(i[s](e,n,r,!0)){l=!0;break}if(e.parentType=t,l)return-1}return e.bMarks[n]+e.tShift[n]}function reference(e,n,r,o){const i=e.src;let t=e.bMarks[n]+e.tShift[n],l=n+1;if(e.sCount[n]-e.blkIndent>=4||i.charCodeAt(t)!==91)return!1;let s=lineEnd(e,n),c="",f=-1,h=++t;for(;t<s;){if(c.length+t-h>MAX_LABEL_LENGTH*2)return!1;let k=i.charCodeAt(t);if(k===91)return!1;if(k===93){f=t;break}if(k===92&&(k=i.charCodeAt(++t)),k===10&&t<s){const x=getNextLinePos(e,l);if(x<0)return!1;c+=i.slice(h,s),t=h=x,s=lineEnd(e,l++);continue}t++}if(f<0||i.charCodeAt(f+1)!==58||(c+=i.slice(h,f),c.length>MAX_LABEL_LENGTH&&countCodePoints(c)>MAX_LABEL_LENGTH))return!1;for(t=f+2;t<s;){const k=i.charCodeAt(t);if(k===10){const x=getNextLinePos(e,l);if(x<0)break;t=x,s=lineEnd(e,l++)}else if(isSpace(k))t++;else break}const a=e.md.helpers.parseLinkDestination(i,t,s);if(!a.ok)return!1;const d=e.md.normalizeLink(a.str);if(!e.md.validateLink(d))return!1;t=a.pos;const p=t,u=s,A=l;for(;t<s;){const k=i.charCodeAt(t);if(k===10){const x=getNextLinePos(e,l);if(x<0)break;t=x,s=lineEnd(e,l++)}else if(isSpace(k))t++;else break}const C=t;let _=e.md.helpers.parseLinkTitle(i,t,s);for(;_.can_continue;){const k=getNextLinePos(e,l);if(k<0)break;t=k,s=lineEnd(e,l++),_=e.md.helpers.parseLinkTitle(i,t,s,_)}let y;for(C!==p&&_.ok?(y=_.str,t=_.pos):(y="",t=p,s=u,l=A);t<s&&isSpace(i.charCodeAt(t));)t++;if(t<s&&i.charCodeAt(t)!==10&&y)for(y="",t=p,s=u,l=A;t<s&&isSpace(i.charCodeAt(t));)t++;if(t<s&&i.charCodeAt(t)!==10)return!1;const b=normalizeReference(c);if(!b)return!1;if(o)return!0;typeof e.env.references>"u"&&(e.env.references={}),typeof e.env.references[b]>"u"&&(e.env.references[b]={title:y,href:d});const m=e.push("reference_definition","",0);m.map=[n,l],m.hidden=!0;const g=Object.create(null);return g.label=b,m.meta=g,e.line=l,!0}var html_blocks_default=["address","article","aside","base","basefont","blockquote","body","caption","center","col","colgroup","dd","details","dialog","dir","div","dl","dt","fieldset","figcaption","figure","footer","form","frame","frameset","h1","h2","h3","h4","h5","h6","head","header","hr","html","iframe","legend","li","link","main","menu","menuitem","nav","noframes","ol","optgroup","option","p","param","search","section","summary","table","tbody","td","tfoot","th","thead","title","tr","track","ul"],open_tag=`<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`,close_tag="<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>";new RegExp(`^(?:${open_tag}|${close_tag}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);var HTML_OPEN_CLOSE_TAG_RE=new RegExp(`^(?:${open_tag}|${close_tag})`),HTML_SEQUENCES=[[/^<(script|pre|style|textarea)(?=(\s|>|$))/i,/<\/(script|pre|style|textarea)>/i,!0],[/^<!--/,/-->/,!0],[/^<\?/,/\?>/,!0],[/^<![A-Za-z]/,/>/,!0],[/^<!\[CDATA\[/,/\]\]>/,!0],[new RegExp(`^</?(${html_blocks_default.join("|")})(?=(\\s|/?>|$))`,"i"),/^$/,!0],[new RegExp(`${HTML_OPEN_CLOSE_TAG_RE.source}\\s*$`),/^$/,!1]];function html_block(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4||!e.md.options.html||e.src.charCodeAt(i)!==60)return!1;let l=e.src.slice(i,t),s=0;for(;s<HTML_SEQUENCES.length&&!HTML_SEQUENCES[s][0].test(l);s++);if(s===HTML_SEQUENCES.length)return!1;if(o)return HTML_SEQUENCES[s][2];let c=n+1;const f=HTML_SEQUENCES[s][1].test("");if(!HTML_SEQUENCES[s][1].test(l)){for(;c<r&&!(e.sCount[c]<e.blkIndent&&(f||!e.isEmpty(c)));c++)if(i=e.bMarks[c]+e.tShift[c],t=e.eMarks[c],l=e.src.slice(i,t),HTML_SEQUENCES[s][1].test(l)){l.length!==0&&c++;break}}e.line=c;const h=e.push("html_block","",0);return h.map=[n,c],h.content=e.getLines(n,c,e.blkIndent,!0),!0}function heading(e,n,r,o){let i=e.bMarks[n]+e.tShift[n],t=e.eMarks[n];if(e.sCount[n]-e.blkIndent>=4)return!1;let l=e.src.charCodeAt(i);if(l!==35||i>=t)return!1;let s=1;for(l=e.src.charCodeAt(++i);l===35&&i<t&&s<=6;)s++,l=e.src.charCodeAt(++i);if(s>6||i<t&&!isSpace(l))return!1;if(o)return!0;t=e.skipSpacesBack(t,i);const c=e.skipCharsBack(t,35,i);c>i&&isSpace(e.src.charCodeAt(c-1))&&(t=c),e.line=n+1;const f=e.push("heading_open",`h${s}`,1);f.markup="########".slice(0,s),f.map=[n,e.line];const h=e.push("inline","",0);h.content=asciiTrim(e.src.slice(i,t)),h.map=[n,e.line],h.children=[];const a=e.push("heading_close",`h${s}`,-1);return a.markup="########".slice(0,s),!0}function lheading(e,n,r){const o=e.md.block.ruler.getRules("paragraph");if(e.sCount[n]-e.blkIndent>=4)return!1;const i=e.parentType;e.parentType="paragraph";let t=0,l,s=n+1;for(;s<r&&!e.isEmpty(s);s++){if(e.sCount[s]-e.blkIndent>3)continue;if(e.sCount[s]>=e.blkIndent){let p=e.bMarks[s]+e.tShift[s];const u=e.eMarks[s];if(p<u&&(l=e.src.charCodeAt(p),(l===45||l===61)&&(p=e.skipChars(p,l),p=e.skipSpaces(p),p>=u))){t=l===61?1:2;break}}if(e.sCount[s]<0)continue;let d=!1;for(let p=0,u=o.length;p<u;p++)if(o[p](e,s,r,!0)){d=!0;break}if(d)break}if(!t)return e.parentType=i,!1;const c=asciiTrim(e.getLines(n,s,e.blkIndent,!1));e.line=s+1;const f=e.push("heading_open",`h${t}`,1);f.markup=String.fromCharCode(l),f.map=[n,e.line];const h=e.push("inline","",0);h.content=c,h.map=[n,e.line-1],h.children=[];const a=e.push("heading_close",`h${t}`,-1);return a.markup=String.fromCharCode(l),e.parentType=i,!0}function paragraph(e,n,r){const o=e.md.block.ruler.getRules("paragraph"),i=e.parentType;let t=n+1;for(e.parentType="paragraph";t<r&&!e.isEmpty(t);t++){if(e.sCount[t]-e.blkIndent>3||e.sCount[t]<0)continue;let f=!1;for(let h=0,a=o.length;h<a;h++)if(o[h](e,t,r,!0)){f=!0;break}if(f)break}const l=asciiTrim(e.getLines(n,t,e.blkIndent,!1));e.line=t;const s=e.push("paragraph_open","p",1);s.map=[n,e.line];const c=e.push("inline","",0);return c.content=l,c.map=[n,e.line],c.children=[],e.push("paragraph_close","p",-1),e.parentType=i,!0}var _rules$1=[["table",table,["paragraph","reference"]],["code",code],["fence",fence,["paragraph","reference","blockquote","list"]],["blockquote",blockquote,["paragraph","reference","blockquote","list"]],["hr",hr,["paragraph","reference","blockquote","list"]],["list",list,["paragraph","reference","blockquote"]],["reference",reference],["html_block",html_block,["paragraph","reference","blockquote"]],["heading",heading,["paragraph","reference","blockquote"]],["lheading",lheading],["paragraph",paragraph]],ParserBlock=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"State",StateBlock);for(let e=0;e<_rules$1.length;e++)this.ruler.push(_rules$1[e][0],_rules$1[e][1],{alt:(_rules$1[e][2]||[]).slice()})}tokenize(e,n,r){const o=this.ruler.getRules(""),i=o.length,t=e.md.options.maxNesting;let l=n,s=!1;for(;l<r&&(e.line=l=e.skipEmptyLines(l),!(l>=r||e.sCount[l]<e.blkIndent));){if(e.level>=t){e.line=r;break}const c=e.line;let f=!1;for(let h=0;h<i;h++)if(f=o[h](e,l,r,!1),f){if(c>=e.line)throw new Error("block rule didn't increment state.line");break}if(!f)throw new Error("none of the block rules matched");e.tight=!s,e.isEmpty(e.line-1)&&(s=!0),l=e.line,l<r&&e.isEmpty(l)&&(s=!0,l++,e.line=l)}}parse(e,n,r,o){if(!e)return;const i=new this.State(e,n,r,o);this.tokenize(i,i.line,i.lineMax)}},StateInline=class{constructor(e,n,r,o){_defineProperty(this,"pos",0),_defineProperty(this,"level",0),_defineProperty(this,"pending",""),_defineProperty(this,"pendingLevel",0),_defineProperty(this,"cache",{}),_defineProperty(this,"backticks",{}),_defineProperty(this,"backticksScanned",!1),_defineProperty(this,"skipHtmlSpecial",!1),_defineProperty(this,"linkLevel",0),_defineProperty(this,"delimiters",[]),_defineProperty(this,"_prev_delimiters",[]),_defineProperty(this,"Token",Token),this.src=e,this.env=r,this.md=n,this.tokens=o,this.tokens_meta=Array(o.length),this.posMax=this.src.length}pushPending(){const e=new Token("text","",0);return e.content=this.pending,e.level=this.pendingLevel,this.tokens.push(e),this.pending="",e}push(e,n,r){this.pending&&this.pushPending();const o=new Token(e,n,r);let i;return r<0&&(this.level--,this.delimiters=this._prev_delimiters.pop()),o.level=this.level,r>0&&(this.level++,this._prev_delimiters.push(this.delimiters),this.delimiters=[],i={delimiters:this.delimiters}),this.pendingLevel=this.level,this.tokens.push(o),this.tokens_meta.push(i),o}scanDelims(e,n){const r=this.posMax,o=this.src.charCodeAt(e);let i;if(e===0)i=32;else if(e===1)i=this.src.charCodeAt(0),(i&63488)===55296&&(i=65533);else if(i=this.src.charCodeAt(e-1),(i&64512)===56320){const u=this.src.charCodeAt(e-2);i=(u&64512)===55296?65536+(u-55296<<10)+(i-56320):65533}else(i&64512)===55296&&(i=65533);let t=e;for(;t<r&&this.src.charCodeAt(t)===o;)t++;const l=t-e;let s=t<r?this.src.charCodeAt(t):32;if((s&64512)===55296){const u=this.src.charCodeAt(t+1);s=(u&64512)===56320?65536+(s-55296<<10)+(u-56320):65533}else(s&64512)===56320&&(s=65533);const c=isMdAsciiPunct(i)||isPunctCharCode(i),f=isMdAsciiPunct(s)||isPunctCharCode(s),h=isWhiteSpace(i),a=isWhiteSpace(s),d=!a&&(!f||h||c),p=!h&&(!c||a||f);return{can_open:d&&(n||!p||c),can_close:p&&(n||!d||f),length:l}}};function isTerminatorChar(e){switch(e){case 10:case 33:case 35:case 36:case 37:case 38:case 42:case 43:case 45:case 58:case 60:case 61:case 62:case 64:case 91:case 92:case 93:case 94:case 95:case 96:case 123:case 125:case 126:return!0;default:return!1}}function text$1(e,n){let r=e.pos;for(;r<e.posMax&&!isTerminatorChar(e.src.charCodeAt(r));)r++;return r===e.pos?!1:(n||(e.pending+=e.src.slice(e.pos,r)),e.pos=r,!0)}function isAsciiAlpha(e){return e>=65&&e<=90||e>=97&&e<=122}function isSchemeChar(e){return e>=65&&e<=90||e>=97&&e<=122||e>=48&&e<=57||e===43||e===45||e===46}function linkify(e,n){if(!e.md.options.linkify||e.linkLevel>0)return!1;const r=e.pos,o=e.posMax;if(r+3>o||e.src.charCodeAt(r)!==58||e.src.charCodeAt(r+1)!==47||e.src.charCodeAt(r+2)!==47)return!1;const i=r-Math.min(10,e.pending.length,r);let t=r;for(;t>i&&isSchemeChar(e.src.charCodeAt(t-1));)t--;if(t===r||!isAsciiAlpha(e.src.charCodeAt(t)))return!1;const l=r-t,s=e.md.linkify.matchAtStart(e.src.slice(t));if(!s)return!1;let c=s.url;if(c.length<=l)return!1;let f=c.length;for(;f>0&&c.charCodeAt(f-1)===42;)f--;f!==c.length&&(c=c.slice(0,f));const h=e.md.normalizeLink(c);if(!e.md.validateLink(h))return!1;if(!n){e.pending=e.pending.slice(0,-l);const a=e.push("link_open","a",1);a.attrs=[["href",h]],a.markup="linkify",a.info="auto";const d=e.push("text","",0);d.content=e.md.normalizeLinkText(c);const p=e.push("link_close","a",-1);p.markup="linkify",p.info="auto"}return e.pos+=c.length-l,!0}function newline(e,n){let r=e.pos;if(e.src.charCodeAt(r)!==10)return!1;const o=e.pending.length-1,i=e.posMax;if(!n)if(o>=0&&e.pending.charCodeAt(o)===32)if(o>=1&&e.pending.charCodeAt(o-1)===32){let t=o-1;for(;t>=1&&e.pending.charCodeAt(t-1)===32;)t--;e.pending=e.pending.slice(0,t),e.push("hardbreak","br",0)}else e.pending=e.pending.slice(0,-1),e.push("softbreak","br",0);else e.push("softbreak","br",0);for(r++;r<i&&isSpace(e.src.charCodeAt(r));)r++;return e.pos=r,!0}var ESCAPED=[];for(let e=0;e<256;e++)ESCAPED.push(0);"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(e){ESCAPED[e.charCodeAt(0)]=1});function escape(e,n){let r=e.pos;const o=e.posMax;if(e.src.charCodeAt(r)!==92||(r++,r>=o))return!1;let i=e.src.charCodeAt(r);if(i===10){for(n||e.push("hardbreak","br",0),r++;r<o&&(i=e.src.charCodeAt(r),!!isSpace(i));)r++;return e.pos=r,!0}if(i===32){if(!n){const s=e.push("text_special","",0);s.content="\\",s.markup="\\",s.info="escape"}return e.pos=r,!0}let t=e.src[r];if(i>=55296&&i<=56319&&r+1<o){const s=e.src.charCodeAt(r+1);s>=56320&&s<=57343&&(t+=e.src[r+1],r++)}const l="\\"+t;if(!n){const s=e.push("text_special","",0);i<256&&ESCAPED[i]!==0?s.content=t:s.content=l,s.markup=l,s.info="escape"}return e.pos=r+1,!0}function buildLastRuns(e){const n={};let r=0;for(;(r=e.indexOf("`",r))!==-1;){const o=r;for(;e.charCodeAt(++r)===96;);n[r-o]=o}return n}function backtick(e,n){var r;const o=e.pos;if(e.src.charCodeAt(o)!==96)return!1;const i=e.posMax;let t=o+1;for(;t<i&&e.src.charCodeAt(t)===96;)t++;const l=e.src.slice(o,t),s=l.length;if(e.backticksScanned||(e.backticks=buildLastRuns(e.src),e.backticksScanned=!0),((r=e.backticks[s])!==null&&r!==void 0?r:-1)>=t){let c=t,f;for(;(f=e.src.indexOf("`",c))!==-1&&f<i;){for(c=f+1;e.src.charCodeAt(c)===96;)c++;if(c>i)break;if(c-f===s){if(!n){const h=e.push("code_inline","code",0);h.markup=l;let a=e.src.slice(t,f).replace(/\n/g," ");a.startsWith(" ")&&a.endsWith(" ")&&/[^ ]/.test(a)&&(a=a.slice(1,-1)),h.content=a}return e.pos=c,!0}}}return n||(e.pending+=l),e.pos=t,!0}function strikethrough_tokenize(e,n){const r=e.pos,o=e.src.charCodeAt(r);if(n||o!==126)return!1;const i=e.scanDelims(e.pos,!0);let t=i.length;const l=String.fromCharCode(o);if(t<2)return!1;let s;t%2&&(s=e.push("text","",0),s.content=l,t--);for(let c=0;c<t;c+=2)s=e.push("text","",0),s.content=l+l,e.delimiters.push({marker:o,length:0,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close});return e.pos+=i.length,!0}function postProcess$1(e,n){let r;const o=[],i=n.length;for(let t=0;t<i;t++){const l=n[t];if(l.marker!==126||l.end===-1)continue;const s=n[l.end];r=e.tokens[l.token],r.type="s_open",r.tag="s",r.nesting=1,r.markup="~~",r.content="",r=e.tokens[s.token],r.type="s_close",r.tag="s",r.nesting=-1,r.markup="~~",r.content="",e.tokens[s.token-1].type==="text"&&e.tokens[s.token-1].content==="~"&&o.push(s.token-1)}for(;o.length;){const t=o.pop();let l=t+1;for(;l<e.tokens.length&&e.tokens[l].type==="s_close";)l++;l--,t!==l&&(r=e.tokens[l],e.tokens[l]=e.tokens[t],e.tokens[t]=r)}}function strikethrough_postProcess(e){const n=e.tokens_meta,r=e.tokens_meta.length;postProcess$1(e,e.delimiters);for(let i=0;i<r;i++){var o;const t=(o=n[i])===null||o===void 0?void 0:o.delimiters;t&&postProcess$1(e,t)}}var strikethrough_default={tokenize:strikethrough_tokenize,postProcess:strikethrough_postProcess};function emphasis_tokenize(e,n){const r=e.pos,o=e.src.charCodeAt(r);if(n||o!==95&&o!==42)return!1;const i=e.scanDelims(e.pos,o===42);for(let t=0;t<i.length;t++){const l=e.push("text","",0);l.content=String.fromCharCode(o),e.delimiters.push({marker:o,length:i.length,token:e.tokens.length-1,end:-1,open:i.can_open,close:i.can_close})}return e.pos+=i.length,!0}function postProcess(e,n){const r=n.length;for(let o=r-1;o>=0;o--){const i=n[o];if(i.marker!==95&&i.marker!==42||i.end===-1)continue;const t=n[i.end],l=o>0&&n[o-1].end===i.end+1&&n[o-1].marker===i.marker&&n[o-1].token===i.token-1&&n[i.end+1].token===t.token+1,s=String.fromCharCode(i.marker),c=e.tokens[i.token];c.type=l?"strong_open":"em_open",c.tag=l?"strong":"em",c.nesting=1,c.markup=l?s+s:s,c.content="";const f=e.tokens[t.token];f.type=l?"strong_close":"em_close",f.tag=l?"strong":"em",f.nesting=-1,f.markup=l?s+s:s,f.content="",l&&(e.tokens[n[o-1].token].content="",e.tokens[n[i.end+1].token].content="",o--)}}function emphasis_post_process(e){const n=e.tokens_meta,r=e.tokens_meta.length;postProcess(e,e.delimiters);for(let i=0;i<r;i++){var o;const t=(o=n[i])===null||o===void 0?void 0:o.delimiters;t&&postProcess(e,t)}}var emphasis_default={tokenize:emphasis_tokenize,postProcess:emphasis_post_process};function link(e,n){let r,o,i,t,l="",s="",c=e.pos,f=!0;if(e.src.charCodeAt(e.pos)!==91)return!1;const h=e.pos,a=e.posMax,d=e.pos+1,p=e.md.helpers.parseLinkLabel(e,e.pos,!0);if(p<0)return!1;let u=p+1;if(u<a&&e.src.charCodeAt(u)===40){for(f=!1,u++;u<a&&(r=e.src.charCodeAt(u),!(!isSpace(r)&&r!==10));u++);if(u>=a)return!1;if(c=u,i=e.md.helpers.parseLinkDestination(e.src,u,e.posMax),i.ok){for(l=e.md.normalizeLink(i.str),e.md.validateLink(l)?u=i.pos:l="",c=u;u<a&&(r=e.src.charCodeAt(u),!(!isSpace(r)&&r!==10));u++);if(i=e.md.helpers.parseLinkTitle(e.src,u,e.posMax),u<a&&c!==u&&i.ok)for(s=i.str,u=i.pos;u<a&&(r=e.src.charCodeAt(u),!(!isSpace(r)&&r!==10));u++);}(u>=a||e.src.charCodeAt(u)!==41)&&(f=!0),u++}if(f){if(typeof e.env.references>"u")return!1;if(u<a&&e.src.charCodeAt(u)===91?(c=u+1,u=e.md.helpers.parseLinkLabel(e,u),u>=0?o=e.src.slice(c,u++):u=p+1):u=p+1,o||(o=e.src.slice(d,p)),o=normalizeReference(o),t=e.env.references[o],!t)return e.pos=h,!1;l=t.href,s=t.title}if(!n){e.pos=d,e.posMax=p;const A=e.push("link_open","a",1),C=[["href",l]];if(A.attrs=C,s&&C.push(["title",s]),o){const _=Object.create(null);_.label=o,A.meta=_}e.linkLevel++,e.md.inline.tokenize(e),e.linkLevel--,e.push("link_close","a",-1)}return e.pos=u,e.posMax=a,!0}function image(e,n){let r,o,i,t,l,s,c,f,h="";const a=e.pos,d=e.posMax;if(e.src.charCodeAt(e.pos)!==33||e.src.charCodeAt(e.pos+1)!==91)return!1;const p=e.pos+2,u=e.md.helpers.parseLinkLabel(e,e.pos+1,!1);if(u<0)return!1;if(t=u+1,t<d&&e.src.charCodeAt(t)===40){for(t++;t<d&&(r=e.src.charCodeAt(t),!(!isSpace(r)&&r!==10));t++);if(t>=d)return!1;for(f=t,s=e.md.helpers.parseLinkDestination(e.src,t,e.posMax),s.ok&&(h=e.md.normalizeLink(s.str),e.md.validateLink(h)?t=s.pos:h=""),f=t;t<d&&(r=e.src.charCodeAt(t),!(!isSpace(r)&&r!==10));t++);if(s=e.md.helpers.parseLinkTitle(e.src,t,e.posMax),t<d&&f!==t&&s.ok)for(c=s.str,t=s.pos;t<d&&(r=e.src.charCodeAt(t),!(!isSpace(r)&&r!==10));t++);else c="";if(t>=d||e.src.charCodeAt(t)!==41)return e.pos=a,!1;t++}else{if(typeof e.env.references>"u")return!1;if(t<d&&e.src.charCodeAt(t)===91?(f=t+1,t=e.md.helpers.parseLinkLabel(e,t),t>=0?i=e.src.slice(f,t++):t=u+1):t=u+1,i||(i=e.src.slice(p,u)),i=normalizeReference(i),l=e.env.references[i],!l)return e.pos=a,!1;h=l.href,c=l.title}if(!n){o=e.src.slice(p,u);const A=[];e.md.inline.parse(o,e.md,e.env,A);const C=e.push("image","img",0),_=[["src",h],["alt",""]];if(C.attrs=_,C.children=A,C.content=o,c&&_.push(["title",c]),i){const y=Object.create(null);y.label=i,C.meta=y}}return e.pos=t,e.posMax=d,!0}var EMAIL_RE=/^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/,AUTOLINK_RE=/^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;function autolink(e,n){let r=e.pos;if(e.src.charCodeAt(r)!==60)return!1;const o=e.pos,i=e.posMax;for(;;){if(++r>=i)return!1;const l=e.src.charCodeAt(r);if(l===60)return!1;if(l===62)break}const t=e.src.slice(o+1,r);if(AUTOLINK_RE.test(t)){const l=e.md.normalizeLink(t);if(!e.md.validateLink(l))return!1;if(!n){const s=e.push("link_open","a",1);s.attrs=[["href",l]],s.markup="autolink",s.info="auto";const c=e.push("text","",0);c.content=e.md.normalizeLinkText(t);const f=e.push("link_close","a",-1);f.markup="autolink",f.info="auto"}return e.pos+=t.length+2,!0}if(EMAIL_RE.test(t)){const l=e.md.normalizeLink(`mailto:${t}`);if(!e.md.validateLink(l))return!1;if(!n){const s=e.push("link_open","a",1);s.attrs=[["href",l]],s.markup="autolink",s.info="auto";const c=e.push("text","",0);c.content=e.md.normalizeLinkText(t);const f=e.push("link_close","a",-1);f.markup="autolink",f.info="auto"}return e.pos+=t.length+2,!0}return!1}function isLinkOpen(e){return/^<a[>\s]/i.test(e)}function isLinkClose(e){return/^<\/a\s*>/i.test(e)}function isLetter(e){const n=e|32;return n>=97&&n<=122}function scanSpecial(e,n){const r=e.src;let o,i;if(r.startsWith("<!--",n)){if(r.startsWith(">",n+4))return n+5;if(r.startsWith("->",n+4))return n+6;o=n+4,i="-->"}else if(r.startsWith("<![CDATA[",n))o=n+9,i="]]>";else if(r.charCodeAt(n+1)===63)o=n+2,i="?>";else if(isLetter(r.charCodeAt(n+2)))o=n+3,i=">";else return-1;if(e.skipHtmlSpecial)return-1;const t=r.indexOf(i,o);return t<0?(e.skipHtmlSpecial=!0,-1):t+i.length}function html_inline(e,n){if(!e.md.options.html)return!1;const r=e.posMax,o=e.pos;if(e.src.charCodeAt(o)!==60||o+2>=r)return!1;let i;const t=e.src.charCodeAt(o+1);if(t===33||t===63)i=scanSpecial(e,o);else if(t===47||isLetter(t)){const l=e.src.slice(o).match(HTML_OPEN_CLOSE_TAG_RE);i=l?o+l[0].length:-1}else return!1;if(i<0)return!1;if(!n){const l=e.push("html_inline","",0);l.content=e.src.slice(o,i),isLinkOpen(l.content)&&e.linkLevel++,isLinkClose(l.content)&&e.linkLevel--}return e.pos=i,!0}var DIGITAL_RE=/^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i,NAMED_RE=/^&([a-z][a-z0-9]{1,31});/i;function entity(e,n){const r=e.pos,o=e.posMax;if(e.src.charCodeAt(r)!==38||r+1>=o)return!1;if(e.src.charCodeAt(r+1)===35){const i=e.src.slice(r).match(DIGITAL_RE);if(i){if(!n){const t=i[1][0].toLowerCase()==="x"?parseInt(i[1].slice(1),16):parseInt(i[1],10),l=e.push("text_special","",0);l.content=isValidEntityCode(t)?fromCodePoint(t):fromCodePoint(65533),l.markup=i[0],l.info="entity"}return e.pos+=i[0].length,!0}}else{const i=e.src.slice(r).match(NAMED_RE);if(i){const t=absent(i[0]);if(t!==i[0]){if(!n){const l=e.push("text_special","",0);l.content=t,l.markup=i[0],l.info="entity"}return e.pos+=i[0].length,!0}}}return!1}function processDelimiters(e){const n={},r=e.length;if(!r)return;let o=0,i=-2;const t=[];for(let l=0;l<r;l++){const s=e[l];if(t.push(0),(e[o].marker!==s.marker||i!==s.token-1)&&(o=l),i=s.token,s.length=s.length||0,!s.close)continue;n.hasOwnProperty(s.marker)||(n[s.marker]=[-1,-1,-1,-1,-1,-1]);const c=n[s.marker][(s.open?3:0)+s.length%3];let f=o-t[o]-1,h=f;for(;f>c;f-=t[f]+1){const a=e[f];if(a.marker===s.marker&&a.open&&a.end<0){let d=!1;if((a.close||s.open)&&(a.length+s.length)%3===0&&(a.length%3!==0||s.length%3!==0)&&(d=!0),!d){const p=f>0&&!e[f-1].open?t[f-1]+1:0;t[l]=l-f+p,t[f]=p,s.open=!1,a.end=l,a.close=!1,h=-1,i=-2;break}}}h!==-1&&(n[s.marker][(s.open?3:0)+(s.length||0)%3]=h)}}function link_pairs(e){const n=e.tokens_meta,r=e.tokens_meta.length;processDelimiters(e.delimiters);for(let i=0;i<r;i++){var o;const t=(o=n[i])===null||o===void 0?void 0:o.delimiters;t&&processDelimiters(t)}}function fragments_join(e){let n,r,o=0;const i=e.tokens,t=e.tokens.length;for(n=r=0;n<t;n++)i[n].nesting<0&&o--,i[n].level=o,i[n].nesting>0&&o++,i[n].type==="text"&&n+1<t&&i[n+1].type==="text"?i[n+1].content=i[n].content+i[n+1].content:(n!==r&&(i[r]=i[n]),r++);n!==r&&(i.length=r)}var _rules=[["text",text$1],["linkify",linkify],["newline",newline],["escape",escape],["backticks",backtick],["strikethrough",strikethrough_default.tokenize],["emphasis",emphasis_default.tokenize],["link",link],["image",image],["autolink",autolink],["html_inline",html_inline],["entity",entity]],_rules2=[["balance_pairs",link_pairs],["strikethrough",strikethrough_default.postProcess],["emphasis",emphasis_default.postProcess],["fragments_join",fragments_join]],ParserInline=class{constructor(){_defineProperty(this,"ruler",new Ruler),_defineProperty(this,"ruler2",new Ruler),_defineProperty(this,"State",StateInline);for(let e=0;e<_rules.length;e++)this.ruler.push(_rules[e][0],_rules[e][1]);for(let e=0;e<_rules2.length;e++)this.ruler2.push(_rules2[e][0],_rules2[e][1])}skipToken(e){const n=e.pos,r=this.ruler.getRules(""),o=r.length,i=e.md.options.maxNesting,t=e.cache;if(typeof t[n]<"u"){e.pos=t[n];return}let l=!1;if(e.level<i){for(let s=0;s<o;s++)if(e.level++,l=r[s](e,!0),e.level--,l){if(n>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}else e.pos=e.posMax;l||e.pos++,t[n]=e.pos}tokenize(e){const n=this.ruler.getRules(""),r=n.length,o=e.posMax,i=e.md.options.maxNesting;for(;e.pos<o;){const t=e.pos;let l=!1;if(e.level<i){for(let s=0;s<r;s++)if(l=n[s](e,!1),l){if(t>=e.pos)throw new Error("inline rule didn't increment state.pos");break}}if(l){if(e.pos>=o)break;continue}e.pending+=e.src[e.pos++]}e.pending&&e.pushPending()}parse(e,n,r,o){const i=new this.State(e,n,r,o);this.tokenize(i);const t=this.ruler2.getRules(""),l=t.length;for(let s=0;s<l;s++)t[s](i)}},config={default:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:100},components:{core:{},block:{},inline:{}}},zero:{options:{html:!1,xhtmlOut:!1,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:["paragraph"]},inline:{rules:["text"],rules2:["balance_pairs","fragments_join"]}}},commonmark:{options:{html:!0,xhtmlOut:!0,breaks:!1,langPrefix:"language-",linkify:!1,typographer:!1,quotes:"\u201C\u201D\u2018\u2019",highlight:null,maxNesting:20},components:{core:{rules:["normalize","block","strip_references","inline","text_join"]},block:{rules:["blockquote","code","fence","heading","hr","html_block","lheading","list","reference","paragraph"]},inline:{rules:["autolink","backticks","emphasis","entity","escape","html_inline","image","link","newline","text"],rules2:["balance_pairs","emphasis","fragments_join"]}}}},BAD_PROTO_RE=/^(vbscript|javascript|file|data):/,GOOD_DATA_RE=/^data:image\/(gif|png|jpeg|webp);/,RECODE_HOSTNAME_FOR=["http:","https:","mailto:"],MarkdownIt=class{validateLink(e){const n=e.trim().toLowerCase();return BAD_PROTO_RE.test(n)?GOOD_DATA_RE.test(n):!0}normalizeLink(e){const n=absent(e,!0);if(n.hostname&&(!n.protocol||RECODE_HOSTNAME_FOR.indexOf(n.protocol)>=0))try{n.hostname=no_inline_markdown_default.toASCII(n.hostname)}catch{}return n.auth&&(n.auth=absent(n.auth)),n.hostname&&(n.hostname=absent(n.hostname)),n.pathname&&(n.pathname=absent(n.pathname)),n.search&&(n.search=absent(n.search)),n.hash&&(n.hash=absent(n.hash)),absent(n)}normalizeLinkText(e){const n=absent(e,!0);if(n.hostname&&(!n.protocol||RECODE_HOSTNAME_FOR.indexOf(n.protocol)>=0))try{n.hostname=no_inline_markdown_default.toUnicode(n.hostname)}catch{}return absent(absent(n),absent.defaultChars+"%")}constructor(...e){_defineProperty(this,"inline",new ParserInline),_defineProperty(this,"block",new ParserBlock),_defineProperty(this,"core",new ParserCore),_defineProperty(this,"renderer",new Renderer),_defineProperty(this,"linkify",new LinkifyIt),_defineProperty(this,"utils",utils_exports),_defineProperty(this,"helpers",Object.assign({},helpers_exports));const[n,r]=e;typeof n=="string"?(this.configure(n),r&&this.set(r)):(this.configure("default"),this.set(n||{}))}set(e){return Object.assign(this.options,e),this}configure(e){let n;if(typeof e=="string"){const i=e;if(n=config[i],!n)throw new Error(`Wrong 'markdown-it' preset "${i}", check name`)}else n=e;if(!n)throw new Error("Wrong `markdown-it` preset, can't be empty");n.options&&(this.options={...n.options});const r=n.components;if(r){var o;["core","block","inline"].forEach(t=>{var l;const s=(l=r[t])===null||l===void 0?void 0:l.rules;s&&this[t].ruler.enableOnly(s)});const i=(o=r.inline)===null||o===void 0?void 0:o.rules2;i&&this.inline.ruler2.enableOnly(i)}return this}enable(e,n=!1){let r=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(i=>{r=r.concat(this[i].ruler.enable(e,!0))}),r=r.concat(this.inline.ruler2.enable(e,!0));const o=e.filter(i=>r.indexOf(i)<0);if(o.length&&!n)throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${o}`);return this}disable(e,n=!1){let r=[];Array.isArray(e)||(e=[e]),["core","block","inline"].forEach(i=>{r=r.concat(this[i].ruler.disable(e,!0))}),r=r.concat(this.inline.ruler2.disable(e,!0));const o=e.filter(i=>r.indexOf(i)<0);if(o.length&&!n)throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${o}`);return this}use(e,...n){return e.apply(e,[this,...n]),this}parse(e,n){if(typeof e!="string")throw new Error("Input data should be a String");const r=new this.core.State(e,this,n);return this.core.process(r),r.tokens}render(e,n={}){return this.renderer.render(this.parse(e,n),this.options,n)}parseInline(e,n){const r=new this.core.State(e,this,n);return r.inlineMode=!0,this.core.process(r),r.tokens}renderInline(e,n={}){return this.renderer.render(this.parseInline(e,n),this.options,n)}};_defineProperty(MarkdownIt,"Token",Token),_defineProperty(MarkdownIt,"Ruler",Ruler),_defineProperty(MarkdownIt,"Renderer",Renderer),_defineProperty(MarkdownIt,"ParserCore",ParserCore),_defineProperty(MarkdownIt,"StateCore",StateCore),_defineProperty(MarkdownIt,"ParserBlock",ParserBlock),_defineProperty(MarkdownIt,"StateBlock",StateBlock),_defineProperty(MarkdownIt,"ParserInline",ParserInline),_defineProperty(MarkdownIt,"StateInline",StateInline);var MarkdownItCallable=callable(MarkdownIt);
// src/sources/dod/markdown.ts
const LAYOUT_TAGS = /^(?:<\/?(?:details|summary|div|p|b|strong|br)(?: [^<>]{0,80})?> ?){1,4}|(?:<\/(?:summary|b|strong|p)>){1,3}$/g;
let parser;
function blockTokens(text) {
	if (!parser) {
		parser = new MarkdownItCallable({ html: false }).disable(["table", "reference"]);
		parser.block.ruler.before("heading", "comment", comment, { alt: ["paragraph"] });
		parser.block.ruler.before("code", "end_of_quote", (_state, _start, _end, silent) => silent, { alt: ["blockquote"] });
	}
	const tokens = [];
	parser.block.parse(text, parser, {}, tokens);
	return tokens;
}
function comment(state, startLine, endLine, silent) {
	const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
	if (!state.src.startsWith("<!--", start)) return false;
	if (silent) return true;
	const close = state.src.indexOf("-->", start + 2);
	let last = startLine;
	while (last < endLine - 1 && (close < 0 || (state.eMarks[last] ?? 0) < close)) last++;
	const end = state.eMarks[last] ?? 0;
	const closed = close >= 0 && close < end;
	const token = state.push(closed ? "inline" : "unclosed_comment", "", 0);
	token.map = [startLine, last + 1];
	token.content = state.src.slice(start, end);
	state.line = closed ? last + 1 : state.lineMax;
	return true;
}
function standsApart(line) {
	return line.kind === "text" && (line.depth === 0 || line.indent === 0);
}
function readLines(text, path) {
	const source = text.split("\n");
	const lines = [];
	const commentsAbove = /* @__PURE__ */ new Map();
	let depth = 0;
	let quotes = 0;
	let item;
	let opener;
	for (const token of blockTokens(text)) {
		const line = (token.map?.[0] ?? 0) + 1;
		const above = lines.at(-1);
		const touchesQuote = !item && opener?.type === "paragraph_open" && above?.quoted && above.line === line - 1;
		const start = {
			kind: "rule",
			text: "",
			path,
			line,
			depth,
			indent: 0,
			quoted: quotes > 0 || !!touchesQuote
		};
		refuseUnclosed(token, start);
		if (token.tag === "blockquote") quotes += token.nesting;
		else if (token.tag === "li") {
			depth += token.nesting;
			const ordinal = opener?.type === "ordered_list_open" ? Number(token.info) : void 0;
			item = token.nesting > 0 ? {
				kind: "item",
				ordinal
			} : void 0;
		} else if (token.type === "hr") lines.push(start);
		else if (token.content !== "") {
			const found = linesOf(token, start, source, commentsAbove);
			if (opener?.type === "heading_open") markHeading(found, opener);
			if (found.length === 0 && above) attachComment(token, depth > 0, above, commentsAbove);
			for (const one of found) lines.push(one === found[0] && one.kind !== "code" ? {
				...one,
				...item
			} : one);
			if (found[0] && found[0].kind !== "code") item = void 0;
		}
		require_limits.enforceLimit("dodNesting", depth + quotes, {
			path,
			line
		});
		opener = token;
	}
	return withRows(lines);
}
function linesOf({ type, content, info }, start, source, above) {
	const kind = type === "inline" ? "text" : "code";
	const language = info.trim().split(" ", 1)[0]?.toLowerCase();
	const { path, depth, quoted } = start;
	const lines = [];
	for (const [index, shown] of (kind === "code" ? content : withoutComments(content)).split("\n").entries()) {
		const text = kind === "code" ? tidy(shown) : tidy(shown).replace(LAYOUT_TAGS, "");
		const line = start.line + index + Number(type === "fence");
		const written = source[line - 1] ?? "";
		const indent = written.search(/\S|$/);
		const comment = [commentsIn(written), above.get(line)].filter(Boolean).join(";");
		if (above.has(line)) above.set(line + 1, above.get(line) ?? "");
		const continues = lines.length > 0;
		if (text !== "") lines.push({
			kind,
			text,
			path,
			line,
			depth,
			quoted,
			indent,
			comment,
			language,
			continues
		});
	}
	return lines;
}
function markHeading(lines, { markup, tag }) {
	const last = lines.at(-1);
	if (!last || last.quoted || markup === "-" && (lines.length > 1 || /[/`]|: |\.\w/.test(last.text))) return;
	Object.assign(last, {
		kind: "heading",
		level: Number(tag[1]),
		continues: false
	});
}
function attachComment({ content, map }, inItem, above, below) {
	const comment = commentsIn(content).trim();
	if (!inItem && !/^(?:n\/a|[^`/.:]{1,80})\.?$/i.test(comment)) return;
	if (inItem || above.line === map?.[0]) above.comment = `${comment};${above.comment ?? ""}`;
	if (!inItem) below.set((map?.[1] ?? 0) + 1, comment);
}
function refuseUnclosed({ type, map, content }, start) {
	if (type === "unclosed_comment") throw malformed("This comment is never closed, so it hides what follows.", "End it with \"-->\".", start);
	if (type === "fence" && map && map[1] - map[0] <= content.replace(/\n$/, "").split("\n").length + 1 && /^#{2,6} /m.test(content)) throw malformed("This code fence is never closed, so it hides the sections that follow.", "Close the fence.", start);
}
function isDelimiterRow(line) {
	return line?.kind === "text" && /^[-|: ]+$/.test(line.text) && line.text.includes("|") && line.text.includes("-");
}
function cellsOf(text) {
	const cells = splitOutsideCode(text, /(?<!\\)\|/g);
	return cells.slice(text.startsWith("|") ? 1 : 0, cells.at(-1) === "" ? -1 : void 0);
}
function withRows(lines) {
	let columns;
	return lines.flatMap((line, index) => {
		const piped = line.kind === "text" && line.text.includes("|");
		if (isDelimiterRow(line)) return [];
		if (piped && isDelimiterRow(lines[index + 1])) {
			columns = cellsOf(line.text);
			return [];
		}
		if (!piped || !(line.continues || line.text.startsWith("|"))) columns = void 0;
		return [columns ? {
			...line,
			kind: "row",
			cells: cellsOf(line.text),
			columns,
			continues: false
		} : line];
	});
}

// src/sources/dod/access.ts
const ACCESSES = [
	"write",
	"generated",
	"none",
	"read",
	"deny"
];
function closes(ruling) {
	return ruling?.access === "read" || ruling?.access === "deny";
}
function strictest(first, ...others) {
	const rank = (ruling) => ruling ? ACCESSES.indexOf(ruling.access) : -1;
	return others.reduce((most, other) => other && rank(other) > rank(most) ? other : most, first);
}
function anyOf(...alternatives) {
	return `(${alternatives.join("|")})`;
}
const EDIT = anyOf("touch(ed|ing)?|edit(s|ed|ing|able)?|modif(y|ied|ying|ications?)|chang(e|es|ed|ing)|writ(e|es|ten|ing|able)", "updat(e|es|ed|ing)|alter(ed|ing)?|create|add");
const WRITE = "(touch|edit|modify|change|write|create|add|update|delete|remove|rename|move|rewrite|replace)";
const BANNED = anyOf("forbidden|blocked|denied|disallowed|prohibited|banned|off limits|hands off|protected|locked|frozen|restricted", "untouchable|no go|(deny|block|black) ?list(ed)?");
const NOT = anyOf(`not|never|no|nope|nothing|nobody|(avoid|refrain from)(?= ${EDIT})`);
const WORDS_OF_REFUSAL = {
	deny: {
		plain: [
			`${BANNED}|${NOT}( \\w+){0,3} (${EDIT}|allowed|permitted|in scope|access)`,
			`(edits|editing|changes|writes|modifications?)( here)?( is| are)? (${BANNED}|not (allowed|permitted))`,
			"excluded|exclusions?|(out of|outside|beyond|(removed|dropped) from)( \\w+){0,3} (scope|bounds)|descoped",
			"(keep|stay|steer) (\\w+ )?(out|off|away|clear)(?= of| from|$)|(leave|left)( \\w+){0,3} (alone|be)",
			"write protected|(non |un)(editable|writable)|off the table|under no circumstances|on no account",
			"verboten|tabu|gesperrt|prohibid\\w+|proibid\\w+|interdit\\w*|vietat\\w+|\u0437\u0430\u043f\u0440\u0435\u0449\\S+",
			"(fuera|hors|fora) (de|du|do|del)|non (toccare|modificare)|nicht|niet|n\u00e3o|ne pas|\u043d\u0435"
		],
		alone: ["forbid|deny|exclud(e|ing)|except|apart from|other than|avoid|skip|skipped|ignored?|omit|omitted|stop"]
	},
	read: {
		plain: [
			`${NOT}|(read|reading|view|look|reference|context|inspect|inspection) ?only|look but|immutable|sealed|embargoed`,
			"only (for reading|read(?= it| this|$))|to (avoid|skip|ignore|leave|preserve)$|leave (it|this|these|them|to|for)",
			"un(changed|touched|modified|altered)|as (is|it is|they are)|(stays?|remains?) (the same|intact|put)",
			"(owned|managed|maintained|handled) (elsewhere|by(?! (this|you|us|me|the agent)))|belongs? to",
			"(another|other|different) teams?|some(one|body) else|(humans?|maintainers?|admins?) only",
			"(ask|check with)( \\w+){0,3} (first|before)|(code|change|under) freeze",
			"(needs?|requires?|with|after|pending)( \\w+){0,2} (approval|sign off)",
			"n a|deferred|postponed|on hold|(separate|later|future|next|another|follow up) (pr|task|ticket|phase)"
		],
		alone: ["r ?o|na|keep|leave|preserved?|intact|reserved|freeze|ask", "non goals?|unaffected|unrelated|later|future|rejected|withdrawn|cancell?ed"]
	},
	none: {
		plain: ["(for|as) (a |your )?(reference|context|information)|fyi"],
		alone: ["read|reads|reading|refs?|references?|referenced|context|inspect|review|verify|consult"],
		title: [
			"examples?(?! and (docs|documentation|tests|fixtures|demos|samples|scripts)$)",
			"see|look|e g|similar|inspiration|follow|background|related|relevant|depends|uses?|reuse",
			"inputs?|candidates?|maybe|previous|previously|notes?|why|rationale|run|exceptions?|approval"
		]
	}
};
const UNSPACED_REFUSAL = /\u7981\u6b62|\u4e0d[\u53ef\u8981\u5f97\u5141\u8bb8\u8a31\u80fd\u6539\u4fee]|\u52ff|\u5bfe\u8c61\u5916|\u3057\u306a\u3044|\u306a\u3044$|\u53c2[\u7167\u8003]|\u53ea[\u8bfb\u8b80]|\u8aad\u307f\u53d6\u308a|\uae08\uc9c0|\uc81c\uc678|\ucc38\uace0/;
const PLACE = "(files?|folders?|director(y|ies)|paths?|ones?|areas?|things?|contents?)";
const FILLER = anyOf(`${PLACE}|this|these|it|they|you|we|i|agents?|everything|here|is|are|be|stays?|remains?|must|should`, "shall|will|may|can|do|does|to|please|(?!supply)\\w{4,}ly|that|s|now|wo|still|also|but|so|and|just", "only|keep|kept|leave|left|note|warning|important|useful|additional|further|required|best|better");
const BEFORE = `(the(?= (${PLACE}|agents?) )|${FILLER})`;
const AFTER = anyOf(`${FILLER}|${EDIT}|the|a|any|all|anything|them|if possible|or|in|of|for|at|on|with|as|from|under|near|yet|ever|even`, "again|first|manual|needed|need|necessary|expected|part|task|pr|ticket|phase|time|scope|work|my", "our|ours|yours|following|below|side|whatsoever|circumstances|related|relevant|by|without|unless|until|\\d+");
const REASON = "( (until|unless|without|because|since|by|during|per|pending)\\b.*)?";
const MATERIAL = "(code|material|implementations?|patterns?|style|reading|context)";
const CODE = "codespan";
const LIMITS_CONDUCT = new RegExp(`^(${BEFORE} )*${NOT} ${anyOf(`(?<=^not )(?!(${AFTER}|\\w+(ed|able)|ok|okay|mine|today)$)\\w+$`, `(?<=no )((?!${AFTER} )\\S+ ){1,3}${EDIT}\\b`, `(be )?(only|op|restrictions?|${BANNED}|new|exists?|renamed?|moved?|deleted?|removed?)\\b(?! ((or|and|nor) )?${EDIT})`, `${EDIT} (to )?(${CODE}|(?<!touch )(?!.* ${PLACE}$)((the|its|their|any|an?|existing|new) )+(?!(${AFTER}|existing)\\b)\\S)`, `(?!${AFTER} )\\S+ ((to|on|the|its|their|any|an?) )*(?!(${AFTER}|allowed|permitted)\\b)\\S`)}`);
const ALL_BUT = /\b(not|never|no|nothing|anything|everything|all)( \w+){0,6} (outside(?!( \w+){0,3} scope)|except(?! (with|when|if|by|on|in an?)\b)|beyond|other than|not listed|else|others?)\b|\bnothing but\b/;
const WRITES$1 = new RegExp(`\\b(${WRITE}(e?[ds])?|${EDIT}|new|allow(ed|list)?|own(s|ed)?|in scope|r ?w)\\b`);
const PERMISSION = new RegExp(`^((\\w+ ){0,3}(allow|allowed|may|can|writable|in scope)\\b|(files to )?(${WRITE}|new|modified)( files?)?$)`);
const NAME_WITH_NO = new RegExp(`\\bno-(code|cache|reply|script|sql)\\b(?! ${EDIT}\\b)`, "gi");
const LONGEST_CLAUSE = 400;
const ALL_WORDS = Object.values(WORDS_OF_REFUSAL).flatMap((words) => Object.values(words).flat());
const ANY_REFUSAL = new RegExp(`(?<!\\S)${anyOf(...ALL_WORDS)}(?!\\S)`);
const ENDS_TITLE = `(?! (and |or )?${WRITE}\\b)(?=$| (${AFTER}|${MATERIAL})\\b)`;
const ENDS_CLAUSE = `(?! (and |or )?${WRITE}$)( ${AFTER})*${REASON}$`;
const PATTERNS = Object.entries(WORDS_OF_REFUSAL).map(([access, { plain, alone, title = [] }]) => ({
	access,
	title: new RegExp(`(?<!\\S)${anyOf(...plain)}(?!\\S)|^((${FILLER}|for|the) )*${anyOf(...alone, ...title)}${ENDS_TITLE}`),
	start: new RegExp(`^(${BEFORE} )*${anyOf(...plain)}(?!\\S)`),
	clause: new RegExp(`^((${BEFORE}|for) )*${anyOf(...plain, ...alone)}${ENDS_CLAUSE}`)
}));
function refusalIn(words, place) {
	const unspaced = place === "title" || words.length <= 6 ? UNSPACED_REFUSAL.exec(words)?.[0] : void 0;
	if (unspaced !== void 0) return {
		access: "read",
		reason: `it is marked "${unspaced}"`
	};
	if (!ANY_REFUSAL.test(words)) return void 0;
	if (place !== "title" && (LIMITS_CONDUCT.test(words) || ALL_BUT.test(words))) return void 0;
	for (const { access, [place]: pattern } of PATTERNS) {
		const found = pattern.exec(words)?.[0];
		if (found !== void 0) return {
			access,
			reason: `it is marked "${found.replace(/\bn a$/, "N/A")}"`
		};
	}
}
function clausesOf(text) {
	return maskCode(text).replace(/`+/g, ` ${CODE} `).replace(NAME_WITH_NO, "no$1").split(/[;,:!()[\]\u2014\u2013|\uff08\uff0c\uff1b\uff1a]|\.(?!\w)| --? | (?=(?:so|but|and) (?:\w+ ){0,2}(?:not|never|don.t)\b)/i).map((clause) => plainWords(clause.slice(0, LONGEST_CLAUSE))).filter((words) => words !== "");
}
const LEADING_MARK = new RegExp(`^(?:\\[ ?\\]|${/[\p{So}\p{Extended_Pictographic}\u00d7\u2212\u2298\u2297\u00ac][\uFE0E\uFE0F]?|:[a-z_+-]{1,30}:|~~|<(?:s|del|strike)>|[[(][-~!?xX][\])]/u.source}|[!?+](?= )|[xX](?= (?:\`|$))|~(?=\`)|\\u200D) {0,2}`, "u");
const YES = /^(?:[\ud83d\udd36-\ud83d\udd39\u25a0-\u25b1\u25b6-\u25bb\u25c6-\u25cf\u25fb-\u25fe\u2798-\u27af\u2705\u2714\u2713\u2611\u2610\u2b1c\u2795\u270f\u270d\ud83d\udcdd\ud83c\udd95\u2728\ud83d\udcc4\ud83d\udcc1\ud83d\udcc2\ud83d\udd27\ud83d\udee0\ud83d\uddd1\ud83d\udfe2\ud83d\udc4d\ud83d\udc49\u27a1+\u200D]|\[[ xX]?\]|:(?:white_check_mark|heavy_check_mark|new):)/u;
const NO = /[\u274c\u274e\u2717\u2718\u2716\u2715\u2612\ud83d\udeab\u26d4\ud83d\uded1\ud83d\udd12\ud83d\udd10\ud83d\udd34\ud83d\udfe5\ud83d\ude45\u270b\ud83d\udc4e\ud83d\udeb7\ud83e\uddca\u2744\u2298]|:(?:x|no_entry\w{0,5}|lock|stop_sign):|~~|<(?:s|del|strike)>/u;
function withoutMarks(text) {
	let refusal;
	let rest = text.replace(/^(\*\*|__)(\p{So}\uFE0F?) ?/u, "$2 $1");
	for (let mark = LEADING_MARK.exec(rest)?.[0]; mark !== void 0; mark = LEADING_MARK.exec(rest)?.[0]) {
		const reason = `it is marked "${mark.trim()}"`;
		if (!YES.test(mark)) refusal = strictest(refusal, {
			access: NO.test(mark) ? "deny" : "read",
			reason
		});
		rest = rest.slice(mark.length);
	}
	return {
		rest: refusal ? rest.replace(/~~|<\/(?:s|del|strike)>/, "") : rest,
		refusal
	};
}
function refusingMark(text) {
	const mark = NO.exec(maskCode(text))?.[0];
	return mark === void 0 ? void 0 : withoutMarks(mark).refusal;
}
function rulingOfTitle(title) {
	const clauses = clausesOf(title.slice(-400));
	const words = clauses.join(" ");
	if (/\ballowed generated\b/.test(words)) return { access: "generated" };
	const restates = (clause) => ALL_BUT.test(clause) && !/\b(including|especially|such as|in particular|these other)\b/.test(words);
	const rulings = clauses.map((clause, index) => {
		const refusal = refusalIn(clause, "title");
		if (!refusal) return void 0;
		if (index > 0 && (refusal.access === "none" ? WRITES$1.test(clauses[0] ?? "") : LIMITS_CONDUCT.test(clause))) return void 0;
		if (restates(clause) && (clauses.length > 1 || /\b(outside|except|beyond|than|but|listed)\b/.test(clause))) return void 0;
		return restates(clause) || refusal.access === "read" && words.length > 100 ? {
			...refusal,
			access: "none"
		} : refusal;
	});
	const allows = WRITES$1.test(words) || clauses.some(restates);
	return strictest(refusingMark(title), ...rulings, allows ? { access: "write" } : void 0);
}
function permits(label) {
	return (rulingOfTitle(label)?.access ?? "write") === "write" && PERMISSION.test(plainWords(label.slice(0, 200)));
}
function refusalOfDescription(description) {
	const { rest, refusal } = withoutMarks(`${description.replace(/^(?:[ *_,;\u2014\u2013\u2190\u2192#-]|:(?![a-z_]+:)|[([](?![-~!?xX][\])])|<-|->|\/\/){0,12}/, "")} `);
	const [first = ""] = clausesOf(rest.slice(0, LONGEST_CLAUSE));
	const ending = refusingMark(/[^\p{L}\p{N}`~]*$/u.exec(rest.slice(-12))?.[0] ?? "");
	return strictest(refusal, refusalIn(first, "start"), ending, refusalOfClauses(rest));
}
function refusalOfClauses(text) {
	const clauses = clausesOf(text).map((clause) => clause.replace(`${CODE} do not`, "do not"));
	const refusal = clauses.reduce((most, clause) => strictest(most, refusalIn(clause, "clause")), void 0);
	return refusal?.access === "none" && clauses.some((clause) => PERMISSION.test(clause)) ? void 0 : refusal;
}

// src/sources/dod/sections.ts
const PLACES = "(files?|paths?|directories|folders|areas|globs|targets)";
const PATHS = `${PLACES}( (and |or )?(${PLACES}|domains|modules|packages))?`;
const WRITTEN = "(touched|changed|modified|created|edited|written|added|updated|deleted|removed)";
const WRITES = `(be )?(${WRITE}|${WRITTEN})( (or |and )?(to )?(${WRITE}|${WRITTEN})){0,3}`;
const MAY = "((you|i|we|the agent|this task|agent) )?(may|can|allowed to)";
const TAIL = "( (for|in|of|during) (this|the) \\w+| for \\w+( \\w+)?| only| list| checklist| allowlist| [^\\x20-\\x7e].*)?";
const NAMES = {
	deny: anyOf(`(explicitly |strictly )?${BANNED}( (write |to )?(${PATHS}|${WRITE}|changes|edits|writes|actions|operations|zones|scope|by default))?`, `${PATHS} (that are |explicitly )?(not in scope|out of scope|${BANNED}|to avoid|to leave alone)`, `(out of scope|not in scope|excluded|no touch) ${PATHS}|avoid (touching|editing|modifying|changing)`, `(\\w+ ){0,5}((do|must|may|should|shall|will) not|never|not to|not allowed to|to not) ${WRITES}( these| the following)?( ${PATHS})?`, `(do not|must not|never) (touch|modify|edit|change) (without|unless|do not|anything|under any|in this)\\b.*`),
	generated: `allowed generated ${PATHS}`,
	scope: anyOf(`(allowed |owned )?write (scope|allowlist)|${PATHS} in scope|in scope ${PATHS}`, `(allowed|writable|editable) (write |edit )?${PATHS}|${PATHS} allowed( to ${WRITE})?`, `(${PATHS} )?${MAY} ${WRITES}|${PATHS} (expected )?to ${WRITES}`),
	criteria: "((testable|measurable|final|overall|functional|technical) )?acceptance( criteria| criterion)?( (and )?(definition of done|dod|verification|tests))?",
	fallback: "(success|done|exit) criteria|done when|definition of done"
};
const BUILT_IN = Object.entries(NAMES).map(([kind, names]) => [kind, new RegExp(`^(${names})${TAIL}$`)]);
const STAGE = / (in|during)( \w+)? [a-z]*\d\w*( \d+)?$/;
const LONGEST_TITLE = 200;
const NUMBERING = /^[^\p{L}\p{N}]{0,8}(?:(?:section |part |step )?\d[\d.]{0,8}[a-z]?[.):]?|[a-z][.)]|[ivx]{1,4}[.)])[*_]{0,2} (?:[\u2014\u2013-] )?/iu;
function splitTitle(title) {
	const text = title.slice(0, LONGEST_TITLE).replace(NUMBERING, "");
	const cut = text.search(/(?<=[\p{L}\p{N}][^\p{L}\p{N}]{0,4})(?:[(\uff08[{:\uff1a\u2014\u2013]| --? )|$/u);
	return {
		name: plainWords(text.slice(0, cut)),
		suffix: text.slice(cut)
	};
}
function sectionNamer(extra) {
	const added = /* @__PURE__ */ new Map();
	for (const kind of [
		"criteria",
		"scope",
		"deny"
	]) for (const title of extra?.[kind] ?? []) added.set(plainWords(title), kind);
	return (title) => {
		const { name, suffix } = splitTitle(title);
		const exact = added.get(plainWords(title.slice(0, LONGEST_TITLE)));
		if (exact) return exact;
		const kind = added.get(name) ?? builtIn(name);
		if (kind !== void 0) return kind === "scope" && rulingOfSuffix(suffix)?.access === "deny" ? "deny" : kind;
		const bySuffix = builtIn(plainWords(suffix).replace(/^(?:blocked|denied|locked|frozen|protected|restricted)$/, ""));
		return bySuffix === "deny" || bySuffix === "criteria" ? bySuffix : void 0;
	};
}
function rulingOfSuffix(suffix) {
	if (suffix === "" || suffix.includes("`")) return void 0;
	return rulingOfTitle(`scope, ${suffix.replace(/\b(?:locked|frozen)\b|\ud83d\udd12/iu, "")}`);
}
function builtIn(name) {
	const forms = (kind) => kind === "deny" ? [name, name.replace(STAGE, "")] : [name];
	return BUILT_IN.find(([kind, names]) => forms(kind).some((form) => names.test(form)))?.[0];
}
const QUOTED_MATERIAL = /^(?:examples?|references?|provided context|relevant files|read first|write scope audit|template)$/;
function holdsPaths(kind) {
	return kind === "scope" || kind === "deny" || kind === "generated";
}
function holdsCriteria(kind) {
	return kind === "criteria" || kind === "fallback";
}
function readSections(lines, kindOf) {
	const sections = [];
	let headings = [];
	let labelled;
	const open = (kind, title, opener, rest = "") => {
		const first = rest === "" ? [] : [{
			...opener,
			kind: "text",
			text: rest,
			continues: false
		}];
		const { name, suffix } = splitTitle(title);
		const section = {
			kind,
			name,
			ruling: kind === "deny" || kind === "generated" ? { access: kind } : rulingOfSuffix(suffix) ?? { access: "write" },
			opener,
			parent: headings.at(-1)?.heading,
			lines: first
		};
		sections.push(section);
		return section;
	};
	const counts = (kind) => kind === "deny" || !headings.at(-1)?.showsOnly;
	for (const line of lines.flatMap((one) => withListsApart(one, kindOf))) {
		if (line.kind === "heading") {
			labelled = void 0;
			headings = headings.filter(({ heading }) => (heading.level ?? 0) < (line.level ?? 0));
			const outer = headings.at(-1);
			if (outer?.section?.name === "") outer.section = void 0;
			const kind = kindOf(line.text);
			const isTitle = kind === "fallback" && line.level === 1 && line === lines[0];
			const grouping = kind === "fallback" && holdsCriteria(outer?.section?.kind);
			const opens = kind !== void 0 && counts(kind) && !grouping;
			const rest = holdsPaths(kind) ? labelOf(line.text)?.rest : void 0;
			const section = opens ? open(kind, isTitle ? "" : line.text, line, rest) : outer?.section;
			if (!opens) section?.lines.push(line);
			const showsOnly = line.level !== 1 && QUOTED_MATERIAL.test(splitTitle(line.text).name);
			headings.push({
				heading: line,
				section,
				showsOnly: showsOnly || (outer?.showsOnly ?? false)
			});
			continue;
		}
		const label = line.kind === "text" || line.kind === "item" ? labelOf(line.text) : void 0;
		if (labelled && endsLabelled(labelled, line, label?.name)) labelled = void 0;
		const current = labelled ?? headings.at(-1)?.section;
		const kind = label && kindOf(label.name);
		if (kind && counts(kind) && labelOpens(kind, line, current)) labelled = open(kind, label.name, line, label.rest);
		else current?.lines.push(line);
	}
	return sections;
}
const LATER_LABEL = /(?:[.;\u00b7|] | (?=\*\*))(?=(?:\*\*)?([A-Z][\w -]{1,40})(?:\*\*)?:)/g;
function withListsApart(line, kindOf) {
	const label = labelOf(line.text);
	if (line.kind !== "text" && line.kind !== "item" || !label?.rest.includes(":") || !holdsPaths(kindOf(label.name))) return line;
	return splitOutsideCode(line.text, LATER_LABEL, ([, name = ""]) => holdsPaths(kindOf(name))).map((text) => ({
		...line,
		text
	}));
}
function labelOpens(kind, line, current) {
	if (line.quoted && kind !== "deny" && kind !== "prose") return false;
	if (holdsPaths(current?.kind) && holdsPaths(kind)) return current?.kind !== "scope" && kind !== current?.kind;
	if (!holdsCriteria(current?.kind) || current?.name === "") return true;
	return standsApart(line) && (holdsPaths(kind) || kind === "criteria" && current?.kind === "fallback");
}
function endsLabelled({ kind, opener, lines }, line, label) {
	if (line.kind === "rule") return true;
	const inList = opener.depth > 0 && !standsApart(opener);
	if (inList && (line.depth < opener.depth || line.kind === "item" && line.depth === opener.depth)) return true;
	if (label !== void 0 && standsApart(line)) {
		const goesOn = kind === "scope" ? closes(rulingOfTitle(label)) || permits(label) : holdsCriteria(kind) && /\d/.test(label);
		return inList || kind === "prose" || lines.length > 0 && !goesOn;
	}
	const [first] = lines;
	return first?.line === opener.line && holdsPaths(kind) && /[`/.]\w/.test(first.text) && !inList && !line.continues;
}

// src/sources/dod/criteria-list.ts
const ID = /^([*_`[(]{0,4})((?:AC|FR|SC|NFR|REQ)[ #]{1,2}\d{1,4}(?:\.\d{1,4}){0,3}|(?:AC|FR|SC|NFR|REQ)-?\d{1,4}-?[A-Z]|(?:[A-Za-z]{1,12}[-_.]){0,4}[A-Za-z]{0,12}\d{1,6}[a-z]?(?:[-_.][A-Za-z]{0,12}\d{1,6}[a-z]?|[-.][a-z](?![a-z])){0,4})(?![\p{L}\p{N}]|[-./]\w)/u;
const SET_OFF = /^(?:$|[*_`\])]|[.:\uff1a]| {0,2}[\u2014\u2013([]| --? | {2})/;
const AFTER_ID = /^[*_`\])]{0,4}[.:\uff1a]?[*_]{0,2} {0,2}(?:[\u2014\u2013:]|--? )? {0,2}/;
function leadingId(line) {
	const text = withoutMarker(line);
	const [whole, opening = "", id] = ID.exec(text) ?? [];
	if (whole === void 0 || id === void 0) return void 0;
	const after = text.slice(whole.length);
	const series = (/^\D*/.exec(id)?.[0] ?? "").replace(/[^A-Za-z]/g, "").toUpperCase();
	const rest = (opening.includes("**") ? after.replace("**", "") : after).replace(AFTER_ID, "");
	return {
		id,
		series,
		marked: SET_OFF.test(after) || isWellKnown(series),
		rest
	};
}
function isWellKnown(series) {
	return /^(?!ACCE|ACT|SCR|SCH|FRA|FRO|REQUE)(?:AC|FR|SC|NFR|REQ|DOD)/.test(series);
}
const ASIDE = /^(?:(?:\w+ )?(?:notes?|verification|commands?|evidence|methods?|examples?|references?)|test (?:plan|strategy)|how to \w+|out of scope|non goals|tasks|assumptions|dependencies|risks|(?:open )?questions|rationale|legend|relevant files)$/;
function criteriaOf(sections) {
	const candidates = sections.flatMap(candidatesOf$1);
	const series = seriesInUse(candidates);
	const identified = candidates.find(({ start }) => start && series.has(start.series));
	return candidates.map((candidate, index) => {
		const { text, line, start } = candidate;
		if (!identified) return {
			id: String(index + 1),
			text,
			line
		};
		if (start && (start.marked || series.has(start.series))) return {
			id: start.id,
			text: start.rest,
			line
		};
		const cause = `The criterion ${quoted(text)} has no id, but the one on line ${identified.line} has.`;
		throw malformed(cause, "Give every criterion an id, or indent this one under the criterion that it details.", candidate);
	});
}
function seriesInUse(candidates) {
	const starts = candidates.flatMap(({ start }) => start ?? []);
	const everyOne = starts.length === candidates.length;
	const distinct = new Set(starts.map(({ id }) => id)).size;
	const ids = /* @__PURE__ */ new Map();
	for (const { series, id } of starts) ids.set(series, (ids.get(series) ?? /* @__PURE__ */ new Set()).add(id));
	const isId = ({ series, id, marked }) => {
		const repeats = (ids.get(series)?.size ?? 0) > 1;
		const isFirst = /^\D*0*[01](?!\d)/.test(id);
		if (series === "") return everyOne && distinct === starts.length && (isFirst || id.includes(".")) && (marked || repeats);
		if (isWellKnown(series)) return true;
		if (!marked) return everyOne && repeats && (isFirst || id.includes("-"));
		return repeats || series.length <= 2 && isFirst || everyOne && (starts.length === 1 || distinct > 1);
	};
	return new Set(starts.filter(isId).map(({ series }) => series));
}
function candidatesOf$1({ lines, opener }) {
	const top = opener.kind === "item" ? opener.depth : 0;
	const candidates = [];
	let skipBelow;
	let underId = false;
	let ended = false;
	let grouped = false;
	for (const [index, line] of lines.entries()) {
		if (line.kind === "heading") {
			if (skipBelow !== void 0 && (line.level ?? 0) > skipBelow) continue;
			const candidate = headingCandidate(line, lines[index + 1]);
			if (candidate) candidates.push(candidate);
			skipBelow = candidate || ASIDE.test(splitTitle(line.text).name) ? line.level : void 0;
			underId = ended = grouped = false;
			continue;
		}
		if (skipBelow !== void 0 || line.quoted || line.kind === "code" || line.kind === "rule") continue;
		if (standsApart(line) && !isBareCheckbox(line)) {
			const label = labelOf(line.text);
			if (!ended && startsParagraphCriterion(line, candidates)) {
				candidates.push(withId(line, textAt(lines, index)));
				underId = true;
			} else if (label && (!line.continues || label.rest === "") && !underId) {
				const isGroup = !ASIDE.test(plainWords(label.name)) && label.rest === "" && label.name.split(" ").length <= 5;
				if (candidates.length === 0 || lines[index - 1]?.kind === "heading") grouped = isGroup;
				else if (label.rest === "") ended = !(isGroup && (grouped || continuesSeries(candidates, lines[index + 1])));
			}
		} else if (!ended && isOutermost(line, top)) {
			const candidate = withId(line, textAt(lines, index));
			const isDetail = underId && !(candidate.start?.marked && isWellKnown(candidate.start.series));
			if (candidate.text !== "" && !isDetail) candidates.push(candidate);
		}
	}
	return candidates;
}
function withId(line, text) {
	return {
		...line,
		text,
		start: leadingId(text)
	};
}
function isOutermost(line, top) {
	return line.depth <= top + Number(line.kind !== "row") && (line.kind !== "text" || isBareCheckbox(line));
}
function headingCandidate(heading, next) {
	const firstItem = next?.kind === "item" ? next.text : void 0;
	const inner = leadingId(firstItem ?? "");
	const start = leadingId(heading.text);
	if (inner && isWellKnown(inner.series) && inner.series !== start?.series) return void 0;
	if (/^(?:scenario|criterion)(?: \d|:)/i.test(heading.text)) return {
		...heading,
		start: void 0
	};
	if (!start) return void 0;
	return (start.series === "" ? firstItem === void 0 || /^\W{0,2}Given\b/i.test(firstItem) : start.marked || start.series.length === 1) ? {
		...heading,
		start: {
			...start,
			marked: true
		}
	} : void 0;
}
function startsParagraphCriterion(line, before) {
	const { id, series = "", marked, rest = "" } = leadingId(line.text) ?? {};
	if (!marked || series === "") return false;
	return (!line.text.startsWith(`${id} ${rest.slice(0, 1)}`) || /^\p{Lu}/u.test(rest)) && (isWellKnown(series) || before.length === 0 || before.at(-1)?.start?.series === series);
}
function continuesSeries(candidates, next) {
	const last = candidates.at(-1)?.start;
	const start = leadingId(next?.text ?? "");
	return start !== void 0 && start.series === last?.series && start.id !== candidates[0]?.start?.id;
}
function isBareCheckbox({ kind, text, depth }) {
	return kind === "text" && depth === 0 && /^(?:\[[ xX]\]|[\u2610\u2611\u2705\u2713\u2714])/u.test(text);
}
function textAt(lines, index) {
	const { cells, text = "" } = lines[index] ?? {};
	const parts = (cells ?? [text]).map(withoutMarker).filter((part) => part !== "");
	if (cells) return parts.join(" \u2014 ");
	for (let next = lines[++index]; next?.kind === "text" && next.continues; next = lines[++index]) {
		const startsAnew = isBareCheckbox(next) || leadingId(next.text)?.marked === true || labelOf(next.text)?.rest === "";
		if (standsApart(next) && startsAnew) break;
		parts.push(next.text);
	}
	return parts.join(" ").trim();
}

// src/sources/dod/criteria.ts
const ADD_SECTION = "Add \"## Acceptance criteria\" with one bullet for each, or name your heading under headings.criteria in the policy.";
const SPEC_KIT_LIST = /\brequirements$|^success criteria$|^measurable outcomes$/;
const TASK_HEADING = /^\W{0,4}(?:task|ticket|issue|T-?\d)/i;
function chooseCriteria(lines, sections, path) {
	const criteria = [
		kiro(sections),
		openSpec(lines, sections),
		specKit(lines, sections)
	].find(({ length }) => length > 0) ?? generalCriteria(sections, path);
	require_limits.enforceLimit("criteria", criteria.length, { path });
	const lineOfKey = /* @__PURE__ */ new Map();
	for (const { id, text, line } of criteria) {
		if (isPlaceholder(text)) throw unfilled(text, {
			path,
			line
		});
		const earlier = lineOfKey.get(require_criteria.criterionKey(id));
		const cure = "Give each criterion its own id.";
		if (earlier) throw malformed(`The id ${id} is already used on line ${earlier}.`, cure, {
			path,
			line
		});
		lineOfKey.set(require_criteria.criterionKey(id), line);
	}
	return criteria;
}
function generalCriteria(sections, path) {
	const firstChoice = sections.filter(({ kind }) => kind === "criteria");
	const fallbacks = sections.filter(({ kind }) => kind === "fallback");
	refuseSeveralTasks(sections);
	const specific = fallbacks.filter(({ name }) => name !== "" && !name.startsWith("definition of done"));
	for (const choice of firstChoice.length > 0 ? [firstChoice] : [specific, fallbacks]) {
		const criteria = criteriaOf(choice);
		if (criteria.length > 0) return criteria;
	}
	const section = firstChoice[0] ?? fallbacks.find(({ name }) => name !== "");
	throw section ? noList(section) : malformed("There are no acceptance criteria.", ADD_SECTION, {
		path,
		line: 1
	});
}
function refuseSeveralTasks(sections) {
	const scope = firstRepeat(sections.filter(({ kind }) => kind === "scope"));
	const criteria = firstRepeat(sections.filter(({ kind }) => holdsCriteria(kind)));
	const [first, second] = (scope && criteria ? scope : [scope, criteria].find(underTwoTasks)) ?? [];
	if (!first || !second) return;
	const cause = `The file holds several tasks: ${quoted(second.name)} is also on line ${first.opener.line}.`;
	throw malformed(cause, "Put each task in a file of its own.", second.opener);
}
function firstRepeat(sections) {
	const firsts = new Map(sections.toReversed().map((section) => [section.name, section]));
	const again = sections.find(({ name, opener, parent }) => ![opener, parent].includes(firsts.get(name)?.opener));
	return again && [firsts.get(again.name) ?? again, again];
}
function underTwoTasks(pair = []) {
	const [first, second] = pair.map(({ parent }) => parent);
	if (!first || !second || first === second || first.level !== second.level) return false;
	return first.level === 1 || TASK_HEADING.test(first.text) && TASK_HEADING.test(second.text);
}
function noList({ name, opener, lines }) {
	const cure = "Write each criterion as a bullet: \"- Given \u2026, When \u2026, Then \u2026\".";
	const prose = lines.find(({ kind }) => kind === "text" || kind === "code");
	if (!prose) return malformed(`The section ${quoted(name)} lists no criteria.`, cure, opener);
	if (isPlaceholder(prose.text)) return unfilled(prose.text, prose);
	return malformed(`The criteria are a ${prose.kind === "code" ? "code block" : "paragraph"}, not a list.`, cure, prose);
}
function kiro(sections) {
	const lists = sections.flatMap(({ kind, parent, lines }) => {
		const requirement = /^\W{0,4}Requirement (\d{1,4}(?:\.\d{1,4})?[a-z]?)\b/i.exec(parent?.text ?? "")?.[1];
		return kind === "criteria" && requirement !== void 0 ? {
			lines,
			criteria: kiroItems(lines, requirement)
		} : [];
	});
	const criteria = lists.flatMap((list) => list.criteria);
	const unread = lists.flatMap((list) => list.criteria[0] ? [] : list.lines).find(({ kind }) => kind !== "rule");
	if (criteria.length === 0 || !unread) return criteria;
	throw malformed("This requirement's criteria are not a list.", "Number each criterion, as under the other requirements: \"1. WHEN \u2026 THEN \u2026\".", unread);
}
function kiroItems(source, requirement) {
	const lines = source.map((line) => {
		const [marker, own, ordinal] = /^\**(\d{1,4})\.(\d{1,4})[.:*]* +/.exec(line.text) ?? [];
		if (marker === void 0 || own !== requirement || !standsApart(line)) return line;
		return {
			...line,
			kind: "item",
			depth: 1,
			ordinal: Number(ordinal),
			text: line.text.slice(marker.length)
		};
	});
	let number = 0;
	return lines.flatMap(({ kind, depth, ordinal, line }, index) => {
		if (kind !== "item" || depth !== 1) return [];
		number = Math.max(number + 1, ordinal ?? 0);
		return {
			id: `${requirement}.${number}`,
			text: textAt(lines, index),
			line
		};
	});
}
function openSpec(lines, sections) {
	if (hasOwnCriteria(sections)) return [];
	return lines.filter(({ kind, level, text }) => kind === "heading" && level !== 1 && /^Requirement:/i.test(text)).map(({ text, line }, index) => ({
		id: `${index + 1}`,
		text: unwrapped(text.replace(/^\w+:/, "")),
		line
	}));
}
function specKit(lines, sections) {
	const criteria = [];
	const ids = /* @__PURE__ */ new Set();
	let listLevel = 1e400;
	let fromTemplate = false;
	for (const [index, { kind, level = 0, text, line, depth, continues, cells }] of lines.entries()) {
		const name = kind === "heading" ? splitTitle(text).name : "";
		fromTemplate ||= /^(?:feature specification|user scenarios)/.test(name);
		if (kind === "heading" && level <= listLevel) listLevel = SPEC_KIT_LIST.test(name) ? level : 1e400;
		const isOutermost = kind === "item" ? depth === 1 : kind !== "code" && depth === 0;
		const isProse = kind === "text" && !text.startsWith("**") && (continues === true || !/^\S+:/.test(text));
		if (listLevel === 1e400 || !isOutermost || isProse) continue;
		const { id = "" } = leadingId(cells?.find((cell) => /\p{L}/u.test(cell)) ?? text) ?? {};
		if (!/^(?:FR|SC)-(?:[A-Z]+-?)?\d/.test(id) || cells && ids.has(id)) continue;
		ids.add(id);
		const written = textAt(lines, index);
		const fromId = cells ? written.slice(written.indexOf(id)).replace(/^(\S+?)[*`]+/, "$1") : written;
		criteria.push({
			id,
			text: leadingId(fromId)?.rest ?? "",
			line
		});
	}
	return criteria.some(({ id }) => id.startsWith("FR")) && (fromTemplate || !hasOwnCriteria(sections)) ? criteria : [];
}
function hasOwnCriteria(sections) {
	return sections.some(({ kind, opener }) => kind === "criteria" && (opener.level ?? 3) <= 2);
}
const TYPED_BULLET = /^(?:[-\u2013\u2014+\u00b7\u2023\u30fb\u25cb\u25a0\u25a1\u2192]|\* |\(?\w{1,2}\) )\s?/;
function unreadCriteria(lines, sections, criteria) {
	const read = new Set(criteria.map(({ line }) => line));
	const keys = new Set(criteria.map(({ id }) => require_criteria.criterionKey(id)));
	const series = new Set(criteria.flatMap(({ id }) => leadingId(id)?.series ?? []).filter((name) => name !== ""));
	const unread = /* @__PURE__ */ new Map();
	const note = ({ text, line }, reason) => {
		if (!read.has(line)) unread.set(line, {
			section: "criteria",
			text,
			line,
			reason
		});
	};
	for (const section of sections.filter(({ kind }) => holdsCriteria(kind))) {
		const isUsed = section.lines.some(({ line }) => read.has(line));
		let owner;
		for (const line of section.lines) {
			const isStray = standsApart(line) && TYPED_BULLET.test(line.text);
			if (owner && !describes(line, owner)) owner = void 0;
			if (read.has(line.line)) owner = line;
			else if (owner ? isStray : startsStatement(line, isStray)) note(line, isUsed ? "it stands outside the list of criteria" : "another section holds the criteria");
		}
	}
	for (const line of lines) {
		const start = leadingId(line.text.replace(/^[|~ ]{1,4}/, "").replace(TYPED_BULLET, ""));
		if (start && !keys.has(require_criteria.criterionKey(start.id)) && series.has(start.series.replace(/^NFR/, "FR"))) note(line, `${start.id} stands outside the list of criteria`);
	}
	return [...unread.values()];
}
function describes(line, owner) {
	if (owner.kind === "heading") return (line.level ?? 1e400) > (owner.level ?? 0);
	if (owner.kind === "text") return line.kind !== "heading";
	return line.depth > owner.depth || line.kind !== "item" && line.depth > 0 && line.depth === owner.depth;
}
function startsStatement({ kind, text, depth, continues }, isStray) {
	if (kind === "code") return /^(?:[-*] |\d+\. |Scenario\b)/.test(text) || !continues;
	if (kind === "item") return depth <= 1;
	const leadsIn = labelOf(text)?.rest === "" || text.endsWith(":");
	return kind === "row" || isStray || kind === "text" && depth === 0 && !continues && !leadsIn;
}

// src/sources/dod/paths.ts
const DELIMITED = /(\*\*|__|\*|_)?(?:(`{1,3})([^`]{1,2000})\2|\[`?([^\]`]{1,1000})`?\]\([^()]{0,1000}\)(?![\w/])|["\u201c']([^"\u201d'`]{1,1000})["\u201d'])\1/y;
const BARE = /(?:\{[^{}]{0,1000}\}|[^ ,;`\u00b7\u3001\uff0c\uff08\u2014\u2013\p{So}]|(?<=\*)\p{So})+/uy;
const JOINER = /(?: {0,2}[,;\u00b7\u3001\uff0c] {0,2}(?:and |& )?| {1,2}(?:and|&|\+|\/) {1,2}| (?=`))(?:(?:a |the )?new (?=`))?/y;
const SHORT_NOTE = / {0,2}\([^()]{1,120}\)(?= ?[,;\u00b7\u3001] | and )/y;
const NOTE_START = /^(?: {0,2}(?:$|[\u2014\u2013(\uff08[:\uff1a,;#\u00a7\u2190\u2192\p{So}]|\.(?: |$)|[*_]{1,2}\(|\/\/|<-|->|=>|--? )| {2})/u;
const NOT_PATHS = /^(?:none|n\/a|nothing|any|anything|all|everything|tbd|tbc|todo|e\.g|i\.e|etc|and\/or|yes|no|unknown|unspecified|optional|\.{2,}|[\d.]+)$/i;
const FILES_WITHOUT_EXTENSION = /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
function looksLikePath(text) {
	return /[/\\*]|\.[\p{L}{]/u.test(text) || FILES_WITHOUT_EXTENSION.test(text);
}
function isUnmistakablePath(text) {
	return /\/$|\*|^\.[\w/]/.test(text) || text.includes("/") && /\.\w{1,10}$/.test(text);
}
function mayHoldOtherPaths(path) {
	if (path === void 0) return false;
	return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILES_WITHOUT_EXTENSION.test(path));
}
function leadingPaths(text) {
	const paths = [];
	let innerNotes = "";
	let end = 0;
	let at = 0;
	for (let word = wordAt(text, at); word; word = wordAt(text, at)) {
		const found = pathsIn(word, text.slice(word.end, word.end + 8), paths.length === 0);
		if (found.length === 0) break;
		for (const path of found) paths.push(path);
		innerNotes += at > end && text.slice(end, at).includes("(") ? text.slice(end, at) : "";
		end = word.end;
		const next = matchEnd(JOINER, text, matchEnd(SHORT_NOTE, text, end) ?? end);
		if (next === void 0) break;
		at = next;
	}
	const note = text.slice(end);
	return {
		paths,
		note: (note + innerNotes).trim(),
		length: end,
		runsOn: !NOTE_START.test(note)
	};
}
function matchEnd(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.test(text) ? pattern.lastIndex : void 0;
}
function wordAt(text, at) {
	DELIMITED.lastIndex = at;
	const match = DELIMITED.exec(text);
	const inner = match?.[3] ?? match?.[4] ?? match?.[5];
	if (inner) return {
		text: inner.trim(),
		end: DELIMITED.lastIndex,
		form: inner === match?.[3] ? "code" : "quoted"
	};
	const end = matchEnd(BARE, text, at);
	if (end === void 0) return void 0;
	const written = text.slice(at, end).replace(/(?<![.:\uff1a\u3002])[.:\uff1a\u3002]+$/, "");
	const word = written.includes("(") ? written : written.replace(/(?<!\))\)+$/, "");
	return {
		text: (/^\*\*([^*/.][^*]*?|\.\w[^*]*\.\w+):?\*\*$/.exec(word.length > 2e3 ? "" : word)?.[1] ?? word).replace(/\\(?=[_[\]])|(?<=[/*]|^)\\(?=\*)/g, ""),
		end: at + word.length,
		form: "bare"
	};
}
function pathsIn({ text, form }, following, first) {
	const delimited = form !== "bare";
	const setOff = NOTE_START.test(following);
	const paths = (delimited && !text.includes("{") ? text.split(/, /) : [text]).map((part) => part.replace(/(?:::[\w:.]{1,200}|:L?\d[\d,L\u2013-]{0,40}|#L\d[\dL-]{0,20})$/, ""));
	const isPath = (path) => {
		if (!couldBePath(path, delimited)) return false;
		if (delimited) return looksLikePath(path) || form === "code" && (setOff || following.startsWith(" and `"));
		if (looksLikePath(path)) return setOff || isUnmistakablePath(path) || /^ (?:and|or|&) /.test(following);
		return first && /^!?[a-z_][\w-]*$/.test(path) && /^(?:$| {1,2}(?:[\u2014\u2013(#]|--? ))/.test(following);
	};
	return paths.every(isPath) ? paths : [];
}
function couldBePath(text, delimited) {
	if (text === "" || NOT_PATHS.test(text) || /^[~$#-]|[:|="]|\(\)|\.{3}(?!\w)|\u2026/.test(text)) return false;
	if (!delimited) return !/^\*{1,2}\p{L}+$|^\*\*\p{L}[\w-]*$|^\p{L}+\*\*$|^\*{3}|\p{So}/u.test(text) && !/^\([^)]*$|^\([^/]*\)$/.test(text) && /[\p{L}\p{N}*]/u.test(text);
	const [start = ""] = text.split(" ", 1);
	const startsAsPath = /^[^.].*\/|^\p{Lu}/u.test(start) && !text.includes(" -");
	return start === text || startsAsPath && /\.\w{1,10}$|\/\*{0,2}$/.test(text);
}

// src/sources/dod/entries.ts
const DANGLING = /(?:[,(]|\b(?:and|or|like|as|in|of|on|to|from|with|for|by|see|the|not|edit|touch|modify|change|mirrors?|uses?|except|excluding|than))$/i;
function entriesOf(lines) {
	const joined = [];
	let previous = "";
	let openBrackets = 0;
	for (const line of lines) {
		const last = joined.at(-1);
		if (last && line.kind === "text" && line.continues && (openBrackets > 0 || wraps(last, previous, line))) {
			last.text += ` ${line.text}`;
			if (line.comment) last.comment = `${line.comment};${last.comment ?? ""}`;
		} else {
			const marker = line.kind === "heading" ? /^\d[\d.]{0,8}[.)]? / : line.kind === "code" ? /^[-*+] +/ : "";
			joined.push({
				...line,
				text: line.text.replace(marker, ""),
				depth: standsApart(line) ? 0 : line.depth
			});
			openBrackets = 0;
		}
		previous = line.text;
		const masked = maskCode(line.text);
		openBrackets += masked.split("(").length - masked.split(")").length;
	}
	const entries = joined.flatMap(entriesIn$1).filter(({ text }) => !/^(?:\[.?\])?$/.test(text));
	for (const [index, entry] of entries.entries()) {
		const hidden = entry.comment ? refusalOfDescription(entry.comment) : void 0;
		entry.refusal = strictest(entry.refusal ?? refusalBelow(entry, entries[index + 1]), hidden);
		if (entry.paths.length === 0) entry.stated = strictest(entry.stated, hidden);
	}
	return entries;
}
function refusalBelow(entry, next) {
	if (!(next && next.depth >= entry.depth + Number(next.kind === "item") && next.depth > 0) || next.paths.length > 0 || !/^[^`]{1,80}[^:*`]\**$/.test(next.text)) return void 0;
	return /[,;:(\u2014]/.test(next.text) ? void 0 : refusalOfClauses(next.text);
}
function isComment({ kind, text }) {
	return kind === "code" && /^(?:#|\/\/)/.test(text);
}
function wraps(entry, previous, line) {
	const label = labelOf(line.text);
	if (label && standsApart(line) && label.name.length < 40 && rulingOfTitle(label.name)) return false;
	if (standsApart(line) && withoutMarks(line.text).rest !== line.text && read(line.text).paths.length > 0) return false;
	if (DANGLING.test(previous.slice(-12))) return true;
	const listsPaths = read(previous).paths.length > 0;
	if (labelOf(previous)?.rest === "" && !listsPaths) return false;
	if (entry.kind === "item" || line.indent > entry.indent) return !standsApart(line) || !(label ?? /^(?:[A-Z]|\\?#+ ?[A-Z])/.test(line.text));
	return !listsPaths && !/[.!\u3002]$/.test(previous) && previous.includes(" ");
}
const VERB = new RegExp(`^[*_[(]{0,3}(?:(?:only )?${WRITE}(?: only)?|extend|alter|(?:a |the )?new|modified|root|only)(?: (?:new )?file)?[*_\\])]{0,3} (?:[\u2014\u2013-] )?`, "i");
const GROUP_NAME = /^[^ ]*(?: +[^ ]+){0,3}$|\b(?:these|following|only)\b/i;
function read(text) {
	const { rest, refusal: mark } = withoutMarks(text);
	const direct = describedPaths(rest, mark);
	const label = labelOf(rest);
	const isLabel = direct.paths.some(looksLikePath) ? /^[A-Z]\w*\/\w+$/.test(label?.name ?? "") && rulingOfTitle(label?.name ?? "") : label && (direct.paths.length === 0 || !label.name.startsWith("`") || label.rest.startsWith("`"));
	if (direct.paths.length > 0 && !isLabel) return direct;
	const verb = VERB.exec(rest)?.[0];
	const afterVerb = verb === void 0 ? void 0 : describedPaths(rest.slice(verb.length), mark, verb);
	if (afterVerb?.paths.some(looksLikePath)) return afterVerb;
	if (!label) return direct;
	const listed = withoutMarks(label.rest);
	const run = describedPaths(listed.rest, listed.refusal, label.name);
	const refusingMark = mark?.access === "deny" ? mark : void 0;
	const stated = strictest(rulingOfLabel(label.name.replace(/^`(\w+)`$/, "$1")), refusingMark);
	return {
		...run,
		paths: run.paths.some(looksLikePath) || label.rest.startsWith("`") ? run.paths : [],
		stated
	};
}
function describedPaths(text, mark, label) {
	let run = leadingPaths(text);
	const arrow = /^(?:\u2192|->|=>|to) /.exec(run.note)?.[0];
	if (arrow !== void 0 && run.paths.length === 1 && /\b(?:renam|mov)ed?\b/i.test(`${label ?? ""} ${run.note}`)) {
		const target = leadingPaths(run.note.slice(arrow.length));
		if (target.paths.some(looksLikePath)) run = {
			...target,
			paths: [...run.paths, ...target.paths]
		};
	}
	const description = run.paths.length === 0 ? "" : run.note.replace(`\`${run.paths[0] ?? ""}\``, "it");
	return {
		...run,
		label,
		refusal: description === "" ? mark : strictest(mark, refusalOfDescription(description))
	};
}
function rulingOfLabel(name) {
	return rulingOfTitle(name) ?? (GROUP_NAME.test(name) ? void 0 : {
		access: "none",
		reason: "its label is a sentence that does not speak of writing"
	});
}
const PATH_COLUMN = /\b(?:files?|paths?|globs?|patterns?|director(?:y|ies)|folders?|locations?|filename)\b/;
const MODE_COLUMN = /^(?:mode|access|permissions?|actions?|operations?|op|status|type|change type|role|r w|scope)$/;
const FLAG_COLUMN = /^(?:(?:may |can )?(?:write|edit|modify|touch)|writable|editable|allowed|in scope)$/;
const FACT_COLUMN = /\b(?:new|exists?|existing|breaking|tests?|tested|generated|public|optional|done|risk)\b/;
const MOST_COLUMNS = 20;
function entriesIn$1(row) {
	if (!row.cells) return [{
		...row,
		...read(isComment(row) ? "" : row.text)
	}];
	const cells = row.cells.slice(0, MOST_COLUMNS).map((cell) => cell.replace(/ ?<br ?\/?> ?/g, ", "));
	const titles = cells.map((_, index) => row.columns?.[index]?.slice(0, 80) ?? "");
	const readings = cells.map(read);
	const holdsPaths = readings.map(({ paths }) => paths.some(looksLikePath));
	const titled = titles.map((title) => PATH_COLUMN.test(plainWords(title)));
	const filled = readings.findIndex(({ paths }, index) => titled[index] && paths.length > 0);
	const unfilled = titled.includes(true) ? titled.indexOf(true) : holdsPaths.slice(0, 2).indexOf(true);
	const column = filled >= 0 ? filled : Math.max(0, unfilled);
	const others = cells.filter((_, index) => index !== column);
	return readings.flatMap((reading, index) => {
		const stated = strictest(reading.stated, rulingOfTitle(titles[index] ?? ""));
		const text = cells[index] ?? "";
		if (index !== column) return holdsPaths[index] && closes(stated) ? {
			...row,
			...reading,
			text,
			stated
		} : [];
		const said = cells.map((cell, at) => at === column ? void 0 : refusalOfCell(cell, titles[at] ?? ""));
		const withOthers = (first) => [first, ...others].join(" \u2014 ");
		const refusal = strictest(reading.refusal, ...said);
		return {
			...row,
			...reading,
			text: withOthers(text),
			note: withOthers(reading.note),
			stated,
			refusal
		};
	});
}
function refusalOfCell(cell, title) {
	const name = plainWords(title);
	const { rest, refusal: mark } = withoutMarks(`${cell} `);
	const words = plainWords(rest);
	const isNo = /^(?:no?|n a|false)$/.test(words) || words === "" && mark !== void 0;
	const isBlank = words === "" && rest.trim() === cell;
	const reason = `its cell under ${quoted(title)} is ${quoted(cell)}`;
	if (closes(rulingOfTitle(title)) && /^(?:|y|yes|true|no?|false)$/.test(words)) return isBlank || isNo && (words !== "" || /[\u274c\u2717\u2718]/u.test(cell)) ? void 0 : {
		access: "read",
		reason
	};
	if (FLAG_COLUMN.test(name) ? isNo || isBlank : MODE_COLUMN.test(name) && /^(?:r|read|none)$/.test(words)) return {
		access: "read",
		reason
	};
	if (isNo && FACT_COLUMN.test(name)) return void 0;
	const mode = MODE_COLUMN.test(name) && cell.split(" ").length <= 2 ? rulingOfTitle(cell) : void 0;
	return strictest(refusalOfDescription(cell), mode?.access === "write" ? void 0 : mode);
}

// src/sources/dod/context.ts
const PARAGRAPH_RANK = 10;
const CODE_LABEL_RANK = 99;
const LEADS_IN = /\b(?:following|below)\b|\bthese(?: \w+)?\W{0,3}$|^(?:[^`.]{1,40}|Do not \w+\.)$/i;
const EXCEPTION = /^\W{0,4}(?:allowed|exceptions?|except|(?:you )?may (?!not))/i;
const LIFTED = {
	access: "none",
	reason: "it stands in a deny list"
};
function enter(open, entry, next) {
	const closeFrom = (rank) => {
		while ((open.at(-1)?.rank ?? 0) >= rank) open.pop();
	};
	const rank = rankOf(entry, next);
	closeFrom(entry.kind === "code" && !entry.continues ? CODE_LABEL_RANK : rank + 1);
	const peer = open.at(-1);
	if (peer?.rank === rank && !outlasts(peer, entry)) open.pop();
	const outer = open.at(-1) ?? {
		rank,
		ruling: { access: "none" }
	};
	const title = entry.label ?? (entry.kind === "heading" ? entry.text : "");
	const ruling = outer.ruling.access === "deny" && EXCEPTION.test(title) ? LIFTED : strictest(outer.ruling, entry.stated);
	const context = {
		...outer,
		rank,
		ruling
	};
	const opened = contextUnder(entry, context);
	if (opened && opened.detailOf === void 0) closeFrom(rank);
	if (opened) open.push(opened);
	return context;
}
function rankOf(entry, next) {
	const { kind, level = 1, depth, indent } = entry;
	if (kind === "heading") return level;
	if (kind === "code") return isCodeLabel(entry) ? CODE_LABEL_RANK : 100 + indent;
	if (kind === "item" && depth === 1 && next?.kind === "item" && next.depth === 1 && opensGroup(entry)) return PARAGRAPH_RANK;
	return PARAGRAPH_RANK + 2 * depth + Number(kind === "row" || kind === "text" && depth > 0);
}
function isCodeLabel(entry) {
	return isComment(entry) ? rulingOfTitle(entry.text) !== void 0 : /^[\w -]+:$/.test(entry.text);
}
function opensGroup({ text, paths }) {
	return paths.length === 0 && (labelOf(text)?.rest === "" || /[:\uff1a][*_]{0,2}$/.test(text.slice(-3)));
}
function outlasts({ rank, ruling, detailOf }, entry) {
	if (rank !== PARAGRAPH_RANK && rank !== CODE_LABEL_RANK || detailOf !== void 0) return false;
	const label = entry.label ?? (opensGroup(entry) || entry.kind === "code" ? entry.text : void 0);
	if (label === void 0) return true;
	const stated = rulingOfTitle(label);
	if (ruling.access === "deny") return !permits(label) && stated?.access !== "generated";
	return ruling.reason !== void 0 && stated === void 0;
}
function contextUnder(entry, context) {
	const { kind, text, line, stated } = entry;
	const [path] = entry.paths;
	const under = (ruling) => {
		const strict = strictest(context.ruling, ruling);
		const isOwn = strict.reason !== void 0 && (strict === ruling || strict === stated);
		return {
			...context,
			ruling: isOwn ? {
				...strict,
				reason: `${strict.reason} on line ${line}`
			} : strict
		};
	};
	if (context.rank === PARAGRAPH_RANK && !opensGroup(entry)) {
		const isAside = /^notes?$/i.test(entry.label ?? "");
		if (stated?.access === "deny" || stated?.reason !== void 0 && path !== void 0 && !isAside) return under(stated);
		if (path !== void 0) return text.endsWith(":") ? {
			...context,
			detailOf: path
		} : void 0;
		const ruling = LEADS_IN.test(text) && !/\b(?:else|others?)\b/i.test(text) && context.ruling.access !== "deny" ? rulingOfTitle(text) : void 0;
		return ruling?.reason === void 0 ? void 0 : under(ruling);
	}
	if (path !== void 0) return {
		...context,
		detailOf: context.detailOf ?? path
	};
	if (closes(stated) && opensGroup(entry) && (stated?.access === "deny" || mayHoldOtherPaths(context.detailOf))) return {
		...under(stated),
		detailOf: void 0,
		folder: folderIn(text) ?? context.folder
	};
	if (context.detailOf !== void 0 || kind === "row" || kind === "code" && !isCodeLabel(entry)) return void 0;
	return {
		...under(kind === "heading" || isComment(entry) ? rulingOfTitle(text) : rulingOfLabel(text)),
		folder: folderIn(text) ?? context.folder
	};
}
function folderIn(label) {
	const folder = /`[^`]{1,200}\/`|(?<![\w./-])[\w./-]{1,200}\/(?=[ ):]|$)/.exec(label.slice(0, 400));
	return leadingPaths(folder?.[0] ?? "").paths[0];
}

// src/sources/dod/denials.ts
const WHOLE_FILES = "(?: (?:to|of|the|any|all|every|anything|everything|existing|other|these|following|either|files?|folders?|director(?:y|ies)|code|contents|in|under|inside|within|below|at)){0,6}";
const PROHIBITION = new RegExp(`\\b(?:not|never|no|avoid|without) (?:\\w+ ){0,2}${EDIT}(?: (?:or |and )?\\w+ (?:or|and) \\w+| (?:or|and) \\w+)?${WHOLE_FILES}$`);
const BARE_OBJECT = new RegExp(`^(?: |(?: ${EDIT}| leave| nothing)?${WHOLE_FILES})$`);
const TURN = /\b(?:outside|except|excluding|other than|apart from|besides|beyond|but|only|instead|unless|until|because|since|use|see|waiting|waits?|pending|depends|blocked (?:by|on)|not (?:listed|in|under))\b/;
const CONDUCT = /\b(?:not|never|no|avoid)\b|^(?:any )?\w{2,}ing\b(?<!thing|existing|billing|tooling|staging)|\b(?:of|from|with|by|for|like|as|on|to)$/;
const PREDICATE = /^(?:(?:\w+ ){0,3}and (?:\w+ ){1,3}?)?((?:is|are|stays?|remains?|must|should|shall|may|can|do)\b[^,(]*)/;
const WHOLE_OBJECT = /^(?:$|(?:or|nor|and|in|for|at|as|during|unless|until|because|since|without|directly|here|yet|under|by|etc|files?|folder|directory|alone|untouched|unchanged|itself)\b)/;
const POINTER = /^(?:plan|spec|read|read first|note|notes|why|reason|context|owner|example|source)$/;
const CLAUSE_END = /(?<!\be\.g|\bi\.e)\. |; | ?[\u2014\u2013] ?| --? | # /g;
const LONGEST_LEAD = 200;
const LONGEST_RUN = 4e3;
function deniedByEntry(text, access) {
	const [head = "", ...notes] = splitOutsideCode(text, CLAUSE_END);
	const found = mentions(head);
	const isAboutPart = found[0] !== void 0 && PROHIBITION.test(found[0].lead) && !isWholeObject(found[0]);
	const named = found.flatMap(({ lead, ...run }) => {
		if (/^['\u2019]s/.test(run.note) || POINTER.test(lead)) return [];
		if (PROHIBITION.test(lead) || BARE_OBJECT.test(` ${lead}`)) return denying(run.paths, isWholeObject(run) ? access : "prose");
		if (isAboutPart && !/\b(?:or|nor|and)\b/.test(lead)) return [];
		if (CONDUCT.test(lead) && !/\b(?:paths?|files?)$/.test(lead)) return [];
		const isPlace = run.inCode || /\b(?:in|under)$/.test(lead);
		return denying(run.paths.filter((path) => isPlace || isUnmistakablePath(path) || !path.includes("/")));
	});
	const [, ...others] = splitOutsideCode(splitOutsideCode(text, /[\u2014\u2013(]| --? |\. /g)[0] ?? "", /; /g).map(leadingPaths);
	const listed = others.flatMap(({ paths, note }) => note.length <= 1 ? paths.filter(looksLikePath) : []);
	return [
		...named,
		...notes.flatMap((note) => deniedBySentences(note)),
		...denying(listed)
	];
}
function denying(paths, strength = "prose") {
	return paths.map((path) => ({
		path,
		strength
	}));
}
function isWholeObject({ runsOn, note }) {
	return !runsOn || WHOLE_OBJECT.test(plainWords(note.slice(0, 40)));
}
function deniedBySentences(text, isEntry = false) {
	const clauses = splitOutsideCode(text, CLAUSE_END);
	return clauses.flatMap((clause, clauseIndex) => mentions(clause).flatMap(({ lead, ...run }, index) => {
		const opening = clauseIndex === 0 ? lead : clauseIndex === 1 && lead === "" ? clauses[0] : void 0;
		const isObject = (isEntry && index === 0 && closes(refusalOfClauses(opening ?? "")) || PROHIBITION.test(lead)) && isWholeObject(run);
		const isSubject = BARE_OBJECT.test(` ${lead}`) && closes(refusalOfClauses(PREDICATE.exec(run.note.slice(0, 120))?.[1] ?? ""));
		return isObject || isSubject ? denying(run.paths) : [];
	}));
}
function mentions(clause) {
	const masked = maskCode(clause);
	const found = [];
	let from = 0;
	let readTo = 0;
	for (const { index, 0: word } of masked.matchAll(/`+|[^ `(,;]+|\(/g)) {
		if (index < readTo) continue;
		if (word === "(" && found.length > 0 && index - from <= 2) readTo = masked.indexOf(")", index) + 1 || masked.length;
		if (!word.startsWith("`") && !(looksLikePath(word) && /[/*.]\w|\/[.*)]{0,4}$|file\b/.test(word))) continue;
		const run = leadingPaths(clause.slice(index, index + LONGEST_RUN));
		const paths = run.paths.filter((path) => looksLikePath(path) || index === 0);
		readTo = index + run.length;
		if (paths.length === 0) continue;
		const gap = masked.slice(Math.max(from, index - LONGEST_LEAD), index);
		const words = plainWords(gap);
		if (TURN.test(words)) break;
		const previous = found.at(-1);
		const goesOn = previous && (words === "" || /(?:,|\b(?:or|nor|and)) $/.test(gap));
		found.push({
			...run,
			paths,
			lead: goesOn ? previous.lead : words,
			inCode: word.startsWith("`")
		});
		from = readTo;
	}
	return found;
}

// src/sources/dod/doubts.ts
const CARVE_OUT = /\b(?:except|excepting|excluding|excludes?|excl|but not|other than|apart from|aside from|minus|save for)\b/i;
const NARROWING = /\b(?:not|never|without|only|outside|besides)\b/i;
const CURES = {
	placeholder: "Write the real path, or * for a part of it that is not known yet.",
	comment: "Start it on a line of its own.",
	choice: "List each path that may change, or only the one.",
	exception: "List the paths themselves, or put each exception on a line of its own with \"!\" before it: `!src/gen/**`.",
	tree: "Write each path in full from the repository's root, one on each line."
};
function refuseDoubtful(entry, granting) {
	const { text, paths, note, label } = entry;
	const placeholder = leadingPlaceholder(withoutMarker(text)) ?? (label === void 0 ? void 0 : leadingPlaceholder(labelOf(text)?.rest ?? "")) ?? paths.find((listed) => /<[^<>]{1,80}>/.test(listed));
	if (placeholder !== void 0) throw unfilled(placeholder, entry, CURES.placeholder);
	const or = granting && paths.length > 0 ? /^[,(]? ?(?:and\/)?or /.exec(note)?.[0] : void 0;
	if (or !== void 0 && leadingPaths(note.slice(or.length)).paths.some(looksLikePath)) throw malformed(`${quoted(text)} offers a choice of paths.`, CURES.choice, entry);
	const wide = paths.filter(mayHoldOtherPaths).slice(0, 20);
	const namesPart = (whole) => note.includes(whole.split("*", 1)[0] ?? "") || /\b(?:not|only|never) `[^`]{0,200}[/.*]/i.test(note);
	const words = maskCode(note);
	if (wide.length > 0 && (CARVE_OUT.test(words) || granting && NARROWING.test(words) && wide.some(namesPart)) || granting && isException(text)) throw malformed(`${quoted(text)} makes an exception in words.`, CURES.exception, entry);
}
function refuseOpenComment(entry) {
	if (maskCode(entry.text).includes("<!--")) throw malformed("This comment does not end in the entry where it starts.", CURES.comment, entry);
}
function isException(text) {
	return /^\W{0,2}(?:except|excluding|but not|other than|apart from)\b[^:]*$/i.test(text);
}
function refuseTree(entry, parent) {
	const { kind, text, label, runsOn, paths } = entry;
	if (mayHoldOtherPaths(parent) && !parent?.includes("*") && kind !== "text" && label === void 0 && !runsOn && paths.some((child) => looksLikePath(child) && !child.startsWith("!")) || /^(?:[\u2502\u251c\u2514\u2523\u2517\u2503]|[|`+\\]-- )/.test(text)) throw malformed("The paths are drawn as a folder tree.", CURES.tree, entry);
}

// src/sources/dod/path-lists.ts
function readPathLists(declared, sections) {
	const reader = new ListReader();
	for (const entry of declared) {
		if (leadingPlaceholder(entry.text) !== void 0) throw unfilled(entry.text, entry);
		reader.add(entry.list, entry.text, entry);
	}
	for (const section of sections) if (holdsPaths(section.kind)) reader.read(section);
	return reader.finish();
}
var ListReader = class {
	#lists = {
		scope: [],
		deny: [],
		generated: [],
		inertLines: []
	};
	#strengths = /* @__PURE__ */ new Map();
	#alternatives = 0;
	add(list, text, { path, line }) {
		const pattern = require_criteria.parsePattern(text, {
			path,
			line
		});
		require_limits.enforceLimit("patterns", this.#alternatives += pattern.alternatives.length, {
			path,
			line
		});
		this.#lists[list].push(pattern);
		return pattern;
	}
	read({ kind, opener, lines, ruling }) {
		const open = [{
			rank: 0,
			ruling
		}];
		const entries = entriesOf(lines);
		let afterList = false;
		for (const [index, entry] of entries.entries()) {
			const { line, text, paths } = entry;
			const context = enter(open, entry, entries[index + 1]);
			const isGroupName = paths.length === 0 && (entry.kind === "heading" || labelOf(text)?.rest === "");
			afterList = entry.kind === "text" ? afterList && !isGroupName : entry.kind !== "heading";
			if (isComment(entry)) continue;
			if (context.ruling.access === "write" || context.ruling.access === "deny") refuseTree(entry, context.detailOf);
			const listed = isListed(line === opener.line ? {
				...entry,
				kind: "item"
			} : entry, afterList);
			if (kind !== "deny" && (listed || entry.kind !== "code")) refuseOpenComment(entry);
			const reason = closes(context.ruling) ? this.#readClosed(entry, context, isGroupName) : this.#readOpen(entry, context, listed);
			const isDetail = context.detailOf !== void 0 && !paths.some(looksLikePath);
			const section = kind === "deny" ? "deny" : "scope";
			if (reason !== void 0 && !isGroupName && !isDetail) this.#lists.inertLines.push({
				section,
				text,
				line,
				reason
			});
		}
	}
	#readOpen(entry, { ruling, detailOf, folder = "" }, listed) {
		const { text, paths, refusal } = entry;
		const isExclusion = paths.length > 0 && paths.every((path) => path.startsWith("!"));
		const reason = strictest(ruling, paths.length > 0 ? refusal : void 0).reason ?? (entry.quoted ? "it is quoted" : void 0) ?? (listed ? void 0 : "it is a sentence, not an entry") ?? (detailOf === void 0 ? void 0 : `it only describes ${detailOf}`);
		if (reason === void 0 || ruling.access !== "none" && mayHoldOtherPaths(detailOf) && isException(text)) refuseDoubtful(entry, true);
		const isRooted = paths.every((path) => path.startsWith(folder));
		const granted = reason === void 0 && isRooted || isExclusion ? paths : [];
		for (const path of granted) this.add(ruling.access === "generated" ? "generated" : "scope", path, entry);
		const strength = refusal?.access === "deny" && detailOf === void 0 && paths.length === 1 ? "refused" : "read";
		const closed = closes(refusal) && (listed || !entry.runsOn) ? paths : [];
		const denied = within(folder, detailOf === void 0 ? closed : closed.filter(looksLikePath));
		const inWords = deniedBySentences(granted.length > 0 ? entry.note : text, paths.length === 0);
		this.#deny([...denying(denied, strength), ...inWords], entry);
		if (granted.length > 0) return void 0;
		return paths.length === 0 ? "it does not start with a path" : reason ?? `its path does not start with ${folder}`;
	}
	#readClosed(entry, { ruling, detailOf, folder = "" }, isGroupName) {
		const { text, paths, stated } = entry;
		const isListedPath = !entry.runsOn && (entry.label === void 0 || closes(stated) || ruling.reason !== void 0);
		if (detailOf !== void 0 && !closes(stated) && !(isListedPath && paths.some(looksLikePath))) {
			this.#deny(deniedBySentences(text), entry);
			return;
		}
		if (ruling.access === "deny") refuseDoubtful(entry, false);
		if (isGroupName && !/^\W{0,2}(?:any|every)thing\b/i.test(text)) return void 0;
		const strength = detailOf === void 0 || closes(stated) ? ruling.access : "prose";
		const listed = isListedPath ? within(folder, paths) : [];
		const named = deniedByEntry(withoutMarker(closes(stated) && labelOf(text)?.rest || text), ruling.access);
		this.#deny([...denying(listed, strength), ...named], entry);
		return ruling.reason ?? (listed.length + named.length > 0 ? void 0 : "it names no whole file or folder");
	}
	#deny(denials, entry) {
		const seen = /* @__PURE__ */ new Set();
		for (const { path, strength } of denials) {
			if (seen.has(path) || strength !== "deny" && /^!|(?:^|\/)\.\.(?:\/|$)/.test(path)) continue;
			seen.add(path);
			this.#strengths.set(this.add("deny", path, entry), strength);
		}
	}
	finish() {
		const { scope, deny, inertLines } = this.#lists;
		const granting = deny.length === 0 ? [] : scope.filter(({ negated }) => !negated);
		const granted = granting.flatMap(({ alternatives }) => alternatives);
		const exact = new Set(granted.map(({ path }) => path.replace(/\/\*\*$/, "")));
		const folders = /* @__PURE__ */ new Set();
		for (let folder of granted.map(require_criteria.literalPrefix)) for (; folder !== "" && !folders.has(folder); folder = folder.slice(0, Math.max(0, folder.lastIndexOf("/")))) folders.add(folder);
		let matcher;
		const givesWay = (path, strength = "deny") => {
			if (strength === "deny") return false;
			if (exact.has(path)) return strength !== "refused";
			return folders.has(path) && (strength === "prose" || !(matcher ??= new require_criteria.Matcher(granting)).matches(`${path}/_`));
		};
		const isKept = (pattern) => !pattern.alternatives.some(({ path }) => givesWay(path.replace(/\/\*\*$/, ""), this.#strengths.get(pattern)));
		for (const { text, line = 1 } of deny.filter((pattern) => !isKept(pattern))) inertLines.push({
			section: "deny",
			text,
			line,
			reason: "the scope lists it, or a path in it"
		});
		return {
			...this.#lists,
			deny: deny.filter(isKept)
		};
	}
};
function within(folder, paths) {
	return paths.flatMap((path) => path.startsWith(folder) ? path : [path, folder + path]);
}
const LIST_LANGUAGE = /^(?:|text|txt|plain|plaintext|none|md|markdown|ya?ml|gitignore|globs?|paths|files)$/;
const SENTENCE_GOES_ON = /^(?:\([^()]*\) )?(?:['\u2019]s |, (?:which|however|though)\b|(?:is|are|was|were|has|have|stays?|remains?|must|should|shall|will|can|cannot|does|do|already|belongs?|needs no)\b)/i;
function isListed({ kind, text, language = "", paths, runsOn, note, label }, afterList) {
	if (kind === "code" && !LIST_LANGUAGE.test(language)) return /^(?:console|bash|sh|shell)$/.test(language) && !runsOn && !text.startsWith("./");
	if (paths.length > 0 && SENTENCE_GOES_ON.test(note)) return false;
	if (paths.length === 0 || kind !== "text" || label !== void 0) return true;
	if (afterList) return !runsOn && !/[.!]$/.test(text);
	return !runsOn || /^(?:only\b|and (?:its|their|the) |or |except|excluding)/i.test(note);
}

// src/sources/dod/task-names.ts
const DECLARED_TASK = /(?:^|^\{ ?|^\{[^\n]{0,200}, ?)["']?task["']? {0,8}:[ \t]+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s#[{|>~][^\n]*))/im;
const INDENT = "[ \\t>]*(?:[-*+] +|\\d+[.)] +)?";
const FENCE_OR_COMMENT = new RegExp(`${`^${INDENT}(\`{3,200}(?!.*\`)|~{3,200})[^]*?(?:\\n${INDENT}\\1[\`~]*[ \\t]*$|(?![^]))`}|^[ \\t]*<!(?=--)[^]*?(?:-->|(?![^]))`, "gm");
const CRITERIA_TITLE = /^[#*_ \d.]{0,12}(?:acceptance|(?:success|done|exit) criteria|done when|definition of done)/i;
const OUTER_LINE = /^(?: {0,3}> ?){0,3}(?: ?(?:[-*+]|\d+[.)])[ \t]+| {0,3})(?![-*+] )(\S.*)/;
function readTaskNames(text) {
	const end = text.indexOf("\n## ");
	const names = end < 0 || /^\W*---/.test(text.slice(0, 200)) ? {} : namesIn(text.slice(0, end));
	return names.title && (names.task || !/task/i.test(text.slice(end))) ? names : namesIn(text);
}
function namesIn(text) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	let task = declaredTask(frontMatter);
	let title;
	let inCriteria = false;
	const lines = body.replace(FENCE_OR_COMMENT, lineBreaksOf).split("\n");
	for (let index = 0; index < lines.length && !(title && task); index++) {
		const previous = lines[index - 1] ?? "";
		const line = lines[index] = withoutComments(lines[index] ?? "");
		if (line === "" || /^[|: ]*-[-|: ]*\|/.test(lines[index + 1]?.slice(0, 200) ?? "")) continue;
		const level = /^ {0,3}(#{1,6})(?:[ \t]|$)/.exec(line)?.[1]?.length;
		if (level === 1) title ??= titleIn(line.trim().slice(1));
		else if (/^ {0,3}=+\s*$/.test(line) && /^[^\s#>|-]/.test(previous)) title ??= titleIn(previous);
		if (CRITERIA_TITLE.test(line)) inCriteria = level !== 1;
		else if (level !== void 0) inCriteria &&= level > 2;
		else if (/task/i.test(line) && !(inCriteria && (previous.trim() !== "" || /^\W /.test(line)))) task ??= taskIn(line);
	}
	return {
		task,
		title
	};
}
function declaredTask(frontMatter) {
	const [whole = "", double, single, bare = ""] = DECLARED_TASK.exec(frontMatter) ?? [];
	const [plain = ""] = bare.split(whole.startsWith("{") ? /[,}]/ : " #", 1);
	return unwrapped(double ?? single ?? plain.trim().replace(/^null$/, "")) || void 0;
}
function titleIn(heading) {
	const text = tidy(heading).replace(/ #+$/, "");
	const label = labelOf(text);
	return label?.name.toLowerCase() === "task" && label.rest || text.trim() || void 0;
}
function taskIn(line) {
	const text = OUTER_LINE.exec(line)?.[1]?.trim() ?? "";
	const [beforePipe, name = "", value = ""] = text.split("|", 3);
	return fieldIn(beforePipe === "" ? `${name.trim()}: ${value.trim()}` : text, "task").map(unwrapped).find((task) => task !== "");
}

// src/sources/dod/read.ts
const OUR_KEYS = /(?:^|[{,] ?)["']?(?:allowed[_-]?paths|write[_-]?scope|forbidden[_-]?paths|tier|task)["']? {0,8}:/im;
const FIRST_LINE = 2;
const LONGEST_INERT_LINE = 300;
function readDod(text, path, headings) {
	const { lines, sections, tiers, declared } = readOutline(text, path, headings);
	const lists = readPathLists(declared, sections);
	const tier = chooseTier(tiers);
	const criteria = chooseCriteria(lines, sections, path);
	const inertLines = [...lists.inertLines, ...unreadCriteria(lines, sections, criteria)].map((inert) => ({
		...inert,
		text: require_text.shortened(inert.text, LONGEST_INERT_LINE)
	})).sort((a, b) => a.line - b.line);
	return {
		path,
		...readTaskNames(text),
		tier,
		criteria,
		...lists,
		inertLines
	};
}
function readOutline(text, path, headings) {
	const { frontMatter, body } = splitFrontMatter(normalise(text));
	const lines = readLines(body, path);
	const sections = readSections(lines, sectionNamer(headings));
	const { tiers, declared } = readFrontMatter(frontMatter, path);
	return {
		frontMatter,
		lines,
		sections,
		tiers: [...tiers, ...tierFields(lines, sections)],
		declared
	};
}
function readFrontMatter(text, path) {
	const tiers = [];
	const declared = [];
	if (!OUR_KEYS.test(text)) return {
		tiers,
		declared
	};
	const document = parseYaml(text, {
		path,
		rule: "contract-malformed",
		firstLine: FIRST_LINE
	});
	for (const [key, value] of Object.entries(document.value ?? {})) {
		const name = key.replace(/[_-]/g, "").toLowerCase();
		const lineOf = (...keys) => document.lineOf([key, ...keys]) ?? FIRST_LINE;
		if (name === "tier") tiers.push({
			text: typeof value === "string" ? value : JSON.stringify(value),
			path,
			line: lineOf()
		});
		const list = /^(?:allowedpaths|writescope)$/.test(name) ? "scope" : name === "forbiddenpaths" && "deny";
		if (!list || value === null) continue;
		for (const [index, entry] of [value].flat().entries()) {
			const line = lineOf(index);
			const cure = `Write it as a list: ${key}: ["src/**"].`;
			if (typeof entry !== "string") throw malformed(`${key} holds something other than paths.`, cure, {
				path,
				line
			});
			for (const text of entry.includes("{") ? [entry] : entry.trim().split(/, |\n/)) declared.push({
				list,
				text,
				path,
				line
			});
		}
	}
	return {
		tiers,
		declared
	};
}
function tierFields(lines, sections) {
	const inCriteria = new Set(sections.flatMap(({ kind, name, lines }) => holdsCriteria(kind) && name ? lines : []));
	return lines.flatMap((line, index) => {
		const { kind, text, depth, cells, continues } = line;
		if (kind === "code" || depth > 1 || !/tier/i.test(text)) return [];
		if (inCriteria.has(line) && (!standsApart(line) || continues)) return [];
		if (kind !== "heading") return fieldIn(cells?.slice(0, 2).join(": ") ?? text, "tier").map((text) => ({
			...line,
			text
		}));
		const { name, suffix } = splitTitle(text);
		const next = lines[index + 1];
		const below = next && next.kind !== "heading" && next.kind !== "code" ? next.text : "";
		return name === "tier" ? [{
			...line,
			text: suffix.startsWith(":") && suffix.slice(1).trim() || below
		}] : [];
	});
}
function tierIn(value) {
	const [, letter, rest = ""] = /^([A-Za-z])[*_`]{0,3}(?=$|[.,;:]| {0,2}[(\u2014\u2013]| - | {2}| because )(.{0,8})/.exec(unwrapped(value)) ?? [];
	return /^[ ,\u2013]{1,2}[TLMHC]\b(?! [a-z])/.test(rest) ? void 0 : TIERS.find((tier) => tier === letter?.toUpperCase());
}
function chooseTier(fields) {
	const [first, ...others] = fields.filter(({ text }) => tierIn(text));
	const tier = first && tierIn(first.text);
	const other = others.find(({ text }) => tierIn(text) !== tier);
	if (!first || !other) return tier;
	throw malformed(`This tier differs from the one on line ${first.line}.`, "Keep one of the two.", other);
}

// src/model/parse/json.ts
const OPTIONS = { allowTrailingComma: true };
function parseJson(text, source) {
	require_limits.enforceLimit("jsonBytes", text.length, { path: source.path });
	const lines = checkSyntax(text, source);
	const root = require_main.parseTree(text, [], OPTIONS);
	return {
		value: root && require_main.getNodeValue(root),
		lineOf: (keys) => root && lines.get(nearestNode(root, keys).offset)
	};
}
function valueOfJson(text) {
	try {
		return JSON.parse(text);
	} catch {
		return parseJson(text, {
			path: "",
			rule: "contract-malformed"
		}).value;
	}
}
function checkSyntax(text, { path, rule }) {
	const lines = /* @__PURE__ */ new Map();
	const openKeys = [];
	const open = (offset, _length, line) => {
		lines.set(offset, line + 1);
		require_limits.enforceLimit("nesting", openKeys.push(/* @__PURE__ */ new Set()), {
			path,
			line: line + 1
		});
	};
	const close = () => void openKeys.pop();
	require_main.visit(text, {
		onObjectBegin: open,
		onArrayBegin: open,
		onObjectEnd: close,
		onArrayEnd: close,
		onLiteralValue: (_value, offset, _length, line) => void lines.set(offset, line + 1),
		onObjectProperty: (key, offset, _length, line) => {
			if (openKeys.at(-1)?.has(key)) {
				const message = `The key "${key}" is written twice, so a reviewer and a parser would read different files.`;
				throw new require_refusal.Refusal(rule, message, "Keep one of the two.", {
					path,
					line: line + 1
				});
			}
			openKeys.at(-1)?.add(key);
			lines.set(offset, line + 1);
		},
		onError: (code, offset, length, line) => {
			const token = text.slice(offset, offset + length);
			throw new require_refusal.Refusal(rule, describeFault(code, token), cureFor(code, token), {
				path,
				line: line + 1
			});
		}
	}, OPTIONS);
	return lines;
}
function describeFault(code, token) {
	return `Not valid JSON: ${require_main.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase()} at ${token === "" ? "the end of the file" : require_text.shortened(token, 40)}.`;
}
function cureFor(code, token) {
	if (token.startsWith("```")) return "Remove the Markdown fence around the JSON.";
	if (/^['\u2018\u2019\u201c\u201d]/.test(token)) return "Use straight double quotes (\") around keys and strings.";
	if (/^\s/.test(token)) return "Replace the non-breaking space with an ordinary one.";
	if (token.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	if (/Escape|Unicode/.test(require_main.printParseErrorCode(code))) return "Write paths with forward slashes.";
	return "Correct the JSON at this line: look for a missing comma, quote or bracket.";
}
function nearestNode(root, keys) {
	let node = root;
	for (const key of keys) {
		const child = require_main.findNodeAtLocation(node, [typeof key === "number" ? key : String(key)]);
		if (!child) break;
		node = child;
	}
	return node.parent?.type === "property" ? node.parent : node;
}

// src/model/parse/validate.ts
const KINDS = {
	array: "a list",
	object: "a set of keys and values",
	record: "a set of keys and values",
	string: "text",
	boolean: "true or false"
};
function closedObject(shape) {
	return require_api_error.strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0 });
}
function validate(schema, document, { path, rule }) {
	const result = schema.safeParse(document.value, { reportInput: true });
	if (result.success) return result.data;
	throw result.error.issues.map((issue) => {
		const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
		const [message, fix] = describe$1(issue, require_api_error.toDotPath(keys) || "The file", document.value);
		return new require_refusal.Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe$1(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = require_timeline.didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
		return [`${subject} is missing.`, `${hint}Add it.`];
	}
	if (issue.code === "invalid_value") return [`${subject} cannot be ${JSON.stringify(issue.input)}.`, oneOf(issue.input, issue.values.map(String))];
	if (issue.code === "invalid_type") {
		const kind = KINDS[issue.expected] ?? issue.expected;
		const example = issue.expected === "array" ? ", as in [\"a\", \"b\"] or []" : "";
		return [`${subject} is not ${kind}.`, `Write it as ${kind}${example}.`];
	}
	return [`${subject} is not valid.`, issue.message];
}
function oneOf(written, accepted) {
	return `${require_timeline.didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
}

// src/sources/mnm/anchors.ts
const anchorsSchema = require_api_error.looseObject({ task_id: require_api_error.nullish(require_api_error.union([require_api_error.string(), require_api_error.number()], "Write it in quotes.")) });
function readAnchors(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const { task_id: taskId } = validate(anchorsSchema, document, source);
	const entries = [];
	const collect = (value, keys) => {
		if (typeof value !== "object" || value === null) return;
		if ("path" in value && ("sha" in value || keys[0] === "tests")) {
			const sha = "sha" in value ? value.sha : void 0;
			if (typeof value.path !== "string" || typeof sha !== "string") throw new require_refusal.Refusal(source.rule, "An anchor needs a path and a sha.", "Write it as { \"path\": \"test/a.test.ts\", \"sha\": \"<SHA-256 of the file>\" }.", {
				path,
				line: document.lineOf(keys)
			});
			require_limits.enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
		}
		for (const [key, child] of Object.entries(value)) collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
	};
	collect(document.value, []);
	return {
		taskId: taskId?.toString().trim() || void 0,
		entries
	};
}
function toAnchor(written, sha, keys) {
	const path = require_text.toNfc(node_path.posix.normalize(written.replaceAll("\\", "/")));
	const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path);
	return {
		path,
		sha: sha.trim().toLowerCase().replace(/^sha256:/, ""),
		outside,
		test: keys[0] === "tests",
		keys
	};
}

// src/sources/mnm/manifest.ts
function readManifest(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const manifest = validate(require_api_error.looseObject({}), parseJson(text, source), source);
	return Object.entries(manifest).flatMap(([criterion, tests]) => [tests].flat().flatMap((test) => typeof test === "string" ? {
		criterion,
		test
	} : []));
}

// src/sources/mnm/plan.ts
const pathEntry = require_api_error.union([require_api_error.string(), require_api_error.looseObject({ path: require_api_error.string() })], "Write a path, or { \"path\": \"\u2026\" }.");
const criterionId = require_api_error.union([require_api_error.string(), require_api_error.int()], "Write a criterion's id in quotes.");
const planSchema = require_api_error.looseObject({
	files_to_touch: require_api_error.array(pathEntry).check(require_api_error.describe("The files that the work will change, in order.")),
	write_scope_allowlist: require_api_error.array(require_api_error.string()).check(require_api_error.describe("Paths, folders and globs that the work may write.")),
	acceptance_slice_map: require_api_error.record(require_api_error.string(), require_api_error.array(require_api_error.string())).check(require_api_error.describe("Each criterion id of the DoD, with the files, folders or globs that serve it.")),
	verify_only: require_api_error.optional(require_api_error.array(criterionId).check(require_api_error.describe("Ids of criteria that need no change."))),
	files_to_delete: require_api_error.optional(require_api_error.array(pathEntry).check(require_api_error.describe("Mapped files that must be gone.")))
});
function readPlan(text, path) {
	const source = {
		path,
		rule: "contract-malformed"
	};
	const document = parseJson(text, source);
	const plan = validate(planSchema, document, source);
	let expanded = 0;
	const patterns = (entries, ...keys) => entries.map((entry, index) => {
		const location = {
			path,
			line: document.lineOf([...keys, index])
		};
		const pattern = require_criteria.parsePattern(typeof entry === "string" ? entry : entry.path, location);
		require_limits.enforceLimit("patterns", expanded += pattern.alternatives.length, location);
		return pattern;
	});
	const mapped = Object.entries(plan.acceptance_slice_map);
	require_limits.enforceLimit("criteria", mapped.length, { path });
	const mappings = mapped.map(([id, files]) => ({
		id,
		line: document.lineOf(["acceptance_slice_map", id]),
		files: patterns(files, "acceptance_slice_map", id)
	}));
	refuseRepeatedIds(mappings, path);
	return {
		path,
		filesToTouch: patterns(plan.files_to_touch, "files_to_touch"),
		allowlist: patterns(plan.write_scope_allowlist, "write_scope_allowlist"),
		allowlistLine: document.lineOf(["write_scope_allowlist"]),
		mappings,
		verifyOnly: (plan.verify_only ?? []).map((id, index) => ({
			id: String(id),
			line: document.lineOf(["verify_only", index])
		})),
		filesToDelete: patterns(plan.files_to_delete ?? [], "files_to_delete")
	};
}
function readOwed(text) {
	const { acceptance_slice_map: map, verify_only: verified } = Object(valueOfJson(text));
	const listOf = (value) => Array.isArray(value) ? value.flatMap((one) => typeof one === "string" || typeof one === "number" ? String(one) : []) : [];
	const lists = /* @__PURE__ */ new Map();
	const mappings = Object.entries(Object(map)).map(([id, files]) => {
		const entries = listOf(files);
		return {
			id,
			files: require_collections.remember(lists, entries.join("\0"), () => entries.map((entry) => require_criteria.parsePattern(entry)))
		};
	});
	const ids = listOf(verified).map((id) => ({ id }));
	const isVerified = (one) => ids.some((id) => require_criteria.criterionFinder([one])(id.id) ?? require_criteria.criterionFinder([id])(one.id));
	return mappings.filter((mapping) => !isVerified(mapping));
}
function refuseRepeatedIds(mappings, path) {
	const spellings = /* @__PURE__ */ new Map();
	for (const { id, line } of mappings) {
		const earlier = spellings.get(require_criteria.criterionKey(id));
		if (earlier !== void 0) {
			const message = `"${earlier}" and "${id}" are the same criterion, so acceptance_slice_map has it twice.`;
			throw new require_refusal.Refusal("contract-malformed", message, "Join their files under one key.", {
				path,
				line
			});
		}
		spellings.set(require_criteria.criterionKey(id), id);
	}
}

// src/sources/contract-reader.ts
const FORMATS = { mnm: {
	names: readTaskNames,
	dod: readDod,
	plan: readPlan,
	owed: readOwed,
	anchors: readAnchors,
	manifest: readManifest
} };
const MOST_KEPT_BYTES = 3e6;
var ContractReader = class {
	contents;
	#read = /* @__PURE__ */ new Map();
	#names = /* @__PURE__ */ new Map();
	#keptBytes = 0;
	constructor(contents) {
		this.contents = contents;
	}
	idOf(files) {
		const { dod, place } = files;
		if (!dod) return void 0;
		const { task, title } = require_collections.remember(this.#names, dod.oid, () => require_refusal.unlessRefused(() => FORMATS[place.format].names(require_text.decodeText(this.bytes(dod, "dod")))) ?? {});
		return task ?? require_refusal.unlessRefused(() => this.anchors(files))?.taskId ?? title ?? node_path.posix.basename(place.folder);
	}
	mentions({ dod, anchors }, word) {
		return [dod, anchors].some((file) => {
			const content = file && this.contents.get(file.oid);
			return typeof content === "object" && word.test(require_text.decodeText(content));
		});
	}
	dod(files, { headings }) {
		return this.#once(files, "dod", JSON.stringify(headings), (format, bytes, path) => ({
			dod: format.dod(require_text.decodeText(bytes), path, headings),
			hashes: [...require_timeline.checkoutHashes(bytes)]
		}));
	}
	plan(files) {
		return this.#once(files, "plan", "", (format, bytes, path) => format.plan(require_text.decodeText(bytes), path));
	}
	owed(files) {
		return this.#once(files, "plan", "owed", (format, bytes) => format.owed(require_text.decodeText(bytes)));
	}
	anchors(files) {
		return this.#once(files, "anchors", "", (format, bytes, path) => format.anchors(require_text.decodeText(bytes), path));
	}
	manifest(files) {
		return this.#once(files, "manifest", "", (format, bytes, path) => format.manifest(require_text.decodeText(bytes), path));
	}
	anchoredTests(files, { tests }) {
		return this.anchors(files)?.entries.filter(({ path, test }) => test && tests.matches(path)) ?? [];
	}
	contract(files, policy, { beforeWork, afterWork } = {}) {
		const { place } = files;
		const read = this.dod(files, policy);
		if (!read) return void 0;
		const plan = this.plan(files);
		const withNew = (known, anchors) => {
			const paths = new Set(known.map(({ path }) => path));
			return [...known, ...this.anchors({
				place,
				anchors
			})?.entries.filter(({ path }) => !paths.has(path)) ?? []];
		};
		const early = withNew(withNew([], files.anchors), beforeWork);
		return {
			task: this.idOf(files) ?? place.folder,
			folder: place.folder,
			dod: read.dod,
			dodHashes: read.hashes,
			plan,
			planPath: place.paths.plan ?? `${place.folder}/${PART_NAMES.plan}`,
			needsPlan: !place.isSpec && read.dod.tier !== "T" && read.dod.tier !== "L",
			anchors: withNew(early, afterWork),
			anchorsPath: place.paths.anchors ?? `${place.folder}/${PART_NAMES.anchors}`,
			anchoredTests: early.flatMap(({ path, test }) => test && policy.tests.matches(path) ? path : []),
			manifest: this.manifest(files) ?? [],
			logPath: `${place.folder}/${LOG_NAME}`
		};
	}
	bytes(file, part) {
		require_criteria.requireRegularFile(file, "contract-malformed");
		const content = this.contents.get(file.oid);
		const size = typeof content === "number" ? content : content?.length ?? 0;
		require_limits.enforceLimit(part === "dod" ? "dodBytes" : "jsonBytes", size, { path: file.path });
		if (typeof content !== "object") throw new Error(`${file.path} was not loaded`);
		return content;
	}
	#once(files, part, settings, read) {
		const file = files[part];
		if (!file) return void 0;
		return require_collections.remember(this.#read, `${file.oid} ${file.mode} ${part} ${settings} ${file.path}`, () => {
			const bytes = this.bytes(file, part);
			if ((this.#keptBytes += bytes.length) > MOST_KEPT_BYTES) {
				this.#read.clear();
				this.#keptBytes = bytes.length;
			}
			return read(FORMATS[files.place.format], bytes, file.path);
		});
	}
};

// src/tasks/progress.ts
var Progress = class {
	timeline;
	counts;
	#debts;
	#anchoredTests;
	#open;
	#next;
	constructor(timeline, files, since, counts) {
		this.timeline = timeline;
		this.counts = counts;
		const { reader, change } = timeline.tasks;
		const anchored = require_refusal.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
		this.#anchoredTests = new Set(anchored.map(({ path }) => path));
		this.#open = this.#debts = require_refusal.unlessRefused(() => this.#debtsOf(files)) ?? [];
		this.#next = since;
	}
	deliveredBy(time) {
		this.#advanceTo(time);
		return this.#debts.flatMap(({ id, cameAt, deliveredAt }) => isBy(deliveredAt, time) || isBy(cameAt, time) ? id ?? [] : []);
	}
	isFinishedBy(time) {
		this.#advanceTo(time);
		return this.isKnownFinishedBy(time);
	}
	isKnownFinishedBy(time) {
		const isDelivered = ({ deliveredAt }) => isBy(deliveredAt, time);
		const criteria = this.#debts.filter((debt) => debt.id && (isDelivered(debt) || !isBy(debt.cameAt, time)));
		return criteria.length > 0 ? criteria.every(isDelivered) : this.#debts.some(isDelivered);
	}
	#debtsOf(files) {
		const { reader, change } = this.timeline.tasks;
		const { layout, policy } = change;
		const namesWork = ({ path, wild }) => wild ? layout.kindOf(path) === "product" : require_criteria.isProduct(layout.kindOf(path)) && !this.#anchoredTests.has(path);
		const alike = /* @__PURE__ */ new Map();
		const debts = (reader.owed(files) ?? []).map(({ id, files: mapped }) => {
			const debt = require_collections.remember(alike, mapped, () => ({
				files: new require_criteria.Matcher(mapped),
				comesWithTask: mapped.every(({ negated, alternatives }) => negated || !alternatives.some(namesWork))
			}));
			return {
				id,
				files: debt.files,
				comesWithTask: debt.comesWithTask
			};
		});
		if (debts.some(({ comesWithTask }) => !comesWithTask)) return debts;
		const plan = reader.plan(files);
		return [...debts, { files: new require_criteria.Matcher(require_timeline.allowlistOf(plan ? { plan } : { dod: reader.dod(files, policy)?.dod })) }];
	}
	#advanceTo(until) {
		const { timeline } = this;
		for (; this.#next >= until && this.#open.length > 0; this.#next--) {
			const time = this.#next;
			const work = timeline.workAt(time);
			for (const debt of this.#open) {
				const { files, comesWithTask } = debt;
				if (comesWithTask && [...timeline.changesAt(time)].some(({ path }) => files.matches(path))) debt.cameAt ??= time;
				if (!work.some(({ path }) => files.matches(path) && !this.#anchoredTests.has(path))) continue;
				if (!this.counts(time)) continue;
				debt.deliveredAt = time;
				this.#open = this.#open.filter((other) => other !== debt);
			}
		}
	}
};
function isBy(event, time) {
	return event !== void 0 && event >= time;
}

// src/tasks/history.ts
var TaskHistory = class {
	tasks;
	timeline;
	#own = /* @__PURE__ */ new Map();
	#progress = /* @__PURE__ */ new Map();
	#scopes = /* @__PURE__ */ new Map();
	#allowlists = /* @__PURE__ */ new Map();
	#owners = /* @__PURE__ */ new Map();
	constructor(tasks) {
		this.tasks = tasks;
		this.timeline = new require_timeline.Timeline(tasks);
	}
	get fork() {
		return 1 + this.tasks.landedSinceFork;
	}
	isSameTask(a, b) {
		const { reader } = this.tasks;
		if (!a.dod || !b.dod) return false;
		return a.dod.oid === b.dod.oid || require_text.isSameName(reader.idOf(a), reader.idOf(b));
	}
	liveAmong(places, time = 1, asOf = time) {
		const tasks = places.map((place) => this.timeline.filesAt(place, time)).filter(({ dod }) => dod);
		this.timeline.expect(tasks);
		return tasks.map(({ place }) => place).filter((place) => !this.progressOf(this.ownFiles(place, time).files, time).isFinishedBy(asOf));
	}
	isLive(place) {
		return this.liveAmong([place]).length > 0;
	}
	progressOf(files, time = 1) {
		const { place } = files;
		return require_collections.remember(this.#progress, files, () => this.#follow(files, "dod", time, (at) => this.#owns(place, at)));
	}
	isUsedUp(files, time, since = "dod") {
		const counts = (at) => {
			const named = this.timeline.namedAt(at);
			if (at === 0) return named.every((key) => key === files.place.key);
			return named.length === 0 || named.includes(files.place.key);
		};
		return this.#follow(files, since, time, counts).isFinishedBy(time);
	}
	ownFiles(place, time = 1) {
		const all = this.timeline.filesAt(place, time);
		return require_collections.remember(this.#own, all, () => {
			const leftovers = this.#leftoversIn(all, time);
			const inheritsPlan = leftovers.includes("plan") && !this.#standsAlone(all);
			const ignored = leftovers.filter((part) => part !== "plan" || !inheritsPlan);
			return {
				files: ignored.length > 0 ? without(all, ignored) : all,
				inheritsPlan
			};
		});
	}
	#follow(files, since, time, counts) {
		const { timeline } = this;
		const start = timeline.lastEdit(files.place, since, time)?.time;
		if (start !== void 0) return new Progress(timeline, files, start, counts);
		const recent = timeline.oldest >= this.fork ? new Progress(timeline, files, timeline.oldest, counts) : void 0;
		if (recent?.isFinishedBy(Math.max(time, this.fork))) return recent;
		return timeline.needMore(timeline.filesAt(files.place, time));
	}
	#owns(place, time) {
		const named = this.timeline.namedAt(time);
		if (named.length === 1) return named[0] === place.key;
		const isInQuestion = ({ key }) => named.length === 0 || named.includes(key);
		return require_collections.remember(this.#owners, `${time} ${place.key}`, () => {
			const fit = isInQuestion(place) ? this.#fit(place, time) : 0;
			if (fit === 0) return false;
			const rivals = [...this.timeline.places.values()].filter((other) => other.key !== place.key && isInQuestion(other) && this.#mayAdmit(other, time));
			return this.liveAmong(rivals, time, time + 1).every((rival) => this.#fit(rival, time) < fit);
		});
	}
	#mayAdmit(place, time) {
		const { timeline, tasks } = this;
		const files = timeline.filesAt(place, time);
		if (!files.dod || this.#progress.get(files)?.isKnownFinishedBy(time + 1)) return false;
		const [dod, plan] = ["dod", "plan"].map((part) => timeline.lastEdit(place, part, time)?.time ?? 1e400);
		if (!files.plan || (plan ?? 0) > (dod ?? 0)) return true;
		const allowlist = require_collections.remember(this.#allowlists, files, () => {
			const listed = require_refusal.unlessRefused(() => tasks.reader.plan(files))?.allowlist;
			return listed ? new require_criteria.Matcher(listed) : null;
		});
		return timeline.workAt(time).some(({ path }) => allowlist?.matches(path));
	}
	#fit(place, time) {
		const { reader, change } = this.tasks;
		const { files } = this.ownFiles(place, time);
		const scope = require_collections.remember(this.#scopes, files, () => {
			const contract = require_refusal.unlessRefused(() => reader.contract(files, change.policy));
			return contract ? new WriteScope(contract, change.policy) : null;
		});
		if (!scope) return 0;
		const work = this.timeline.workAt(time);
		const paths = work.map(({ path }) => path);
		const along = paths.some(isLockfile) ? scope.along(paths) : scope;
		const admitted = work.filter(({ path, oldMode }) => isGrant(along.groundFor(path, oldMode === require_criteria.MODE.absent)));
		if (admitted.length * 2 <= work.length) return 0;
		const mapped = new require_criteria.Matcher(scope.contract.plan?.mappings.flatMap((mapping) => mapping.files) ?? scope.contract.dod.scope);
		return (admitted.length === work.length ? 3 : 1) + Number(paths.some((path) => mapped.matches(path)));
	}
	#leftoversIn(files, now) {
		const { timeline } = this;
		const { place } = files;
		const found = [];
		let parts = files.dod ? require_timeline.PARTS.filter((part) => part !== "dod" && files[part]) : [];
		for (let time = now; parts.length > 0;) {
			const edit = timeline.lastEdit(place, "dod", time);
			parts = parts.filter((part) => (timeline.lastEdit(place, part, time)?.time ?? 1e400) > (edit?.time ?? 2 ** 32));
			if (!edit && parts.length > 0 && (time !== now || !this.#canDoWithoutHistory(files, parts, now))) timeline.needMore(timeline.filesAt(place, time));
			if (!edit?.before.dod) break;
			const { before } = edit;
			time = edit.time + 1;
			if (this.isSameTask(before, files) || this.isSameTask({
				place,
				dod: before.dod
			}, {
				place,
				dod: files.dod
			})) continue;
			found.push(...parts.filter((part) => this.isUsedUp(before, time, part)));
			parts = parts.filter((part) => !found.includes(part));
		}
		return found;
	}
	#canDoWithoutHistory(files, parts, time) {
		return this.timeline.oldest > 0 && parts.join() === "plan" && !this.#standsAlone(files) && this.isUsedUp(files, time);
	}
	#standsAlone({ place, dod }) {
		const { reader, change } = this.tasks;
		const contract = require_refusal.unlessRefused(() => reader.contract({
			place,
			dod
		}, change.policy));
		return contract !== void 0 && !contract.needsPlan && require_timeline.listsPaths(contract.dod.scope);
	}
};
function without(files, parts) {
	return {
		...files,
		...Object.fromEntries(parts.map((part) => [part, void 0]))
	};
}

// src/tasks/load.ts
var TaskLoader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#reader = new ContractReader(this.#contents);
	#snapshots;
	#mainline;
	constructor(repo) {
		this.repo = repo;
		this.#snapshots = new require_timeline.Snapshots(repo);
		this.#mainline = new Mainline(repo);
	}
	async readAhead(base, layout) {
		const snapshot = await this.#snapshots.at(base, layout);
		await this.#loadContents(require_timeline.filesOf(snapshot));
		const [only] = snapshot.size === 1 ? snapshot.values() : [];
		if (only) require_refusal.unlessRefused(() => this.#reader.contract(only, layout.policy));
	}
	load(change) {
		let loading;
		const askTasks = async (question) => {
			for (;;) {
				const history = await (loading ??= this.#loadTasks(change).then((tasks) => new TaskHistory(tasks)));
				try {
					return question(history);
				} catch (error) {
					if (!(error instanceof require_timeline.HistoryNeeded)) throw error;
					const { tasks } = history;
					loading = this.#readFurther(tasks, error).then((landings) => new TaskHistory({
						...tasks,
						landings
					}));
				}
			}
		};
		return {
			...change,
			repo: this.repo,
			askTasks
		};
	}
	async #loadTasks(change) {
		const { span, layout, context } = change;
		const at = async (commit) => commit === void 0 ? /* @__PURE__ */ new Map() : this.#snapshots.at(commit, layout);
		const [base, mergeBase, head, result, fork, beforeWork, approvals, landedSinceFork] = await Promise.all([
			at(span.base),
			at(span.mergeBase),
			at(span.head),
			at(span.result),
			at(span.fork),
			Promise.all(change.beforeWork.map(at)),
			Promise.all((context.approvals ?? []).map(async ({ login, commit: revision }) => {
				const commit = await this.repo.findCommit(revision);
				return {
					login,
					revision,
					commit,
					tasks: await at(commit)
				};
			})),
			this.#mainline.countSince(span.fork, span.base)
		]);
		await this.#loadContents([.../* @__PURE__ */ new Set([
			base,
			mergeBase,
			head,
			result,
			...beforeWork
		])].flatMap(require_timeline.filesOf));
		const snapshots = {
			base,
			mergeBase,
			head,
			result,
			fork,
			beforeWork
		};
		return {
			change,
			reader: this.#reader,
			...snapshots,
			approvals,
			landedSinceFork,
			landings: []
		};
	}
	async #readFurther({ change, landings }, { files, tasks }) {
		const readPlans = () => tasks.forEach((task) => require_refusal.unlessRefused(() => this.#reader.owed(task)));
		const from = landings.length > 0 ? landings.at(-1)?.parent : change.span.base;
		const older = from && files.length > 0 ? await this.#mainline.backTo(from, files, landings.length, readPlans) : [];
		if (older.length === 0) {
			if (await this.repo.upstream?.deepen()) return [];
			throw require_refusal.refusal("This shallow clone lacks history since the DoD was written, so what was delivered is unknown.", UNSHALLOW_FIX, { path: files[0]?.path });
		}
		const edits = older.flatMap(({ changes }) => changes.filter(({ path }) => change.layout.partOf(path)));
		await this.#loadContents(edits.map(({ path, oldMode, oldOid }) => ({
			path,
			mode: oldMode,
			oid: oldOid
		})));
		return [...landings, ...older];
	}
	async #loadContents(files) {
		const { repo } = this;
		const missing = /* @__PURE__ */ new Set();
		for (const { mode, oid } of files) if (require_criteria.isRegularFile(mode) && !this.#contents.has(oid)) missing.add(oid);
		const oids = [...missing];
		await repo.prefetch(oids);
		const sizes = await Promise.all(oids.map((oid) => repo.blobSize(oid)));
		const isReadable = (size) => size <= require_limits.limitOf("jsonBytes");
		require_limits.enforceLimit("taskBytes", sizes.filter(isReadable).reduce((sum, size) => sum + size, 0));
		await Promise.all(oids.map(async (oid, index) => {
			const size = sizes[index] ?? 0;
			this.#contents.set(oid, isReadable(size) ? await repo.readBlob(oid) : size);
		}));
	}
};

// src/engine/files.ts
const SPECIAL_MODES = {
	"100755": "executable",
	[require_criteria.MODE.symlink]: "symlink",
	[require_criteria.MODE.submodule]: "submodule"
};
function listFiles({ net }, traces, measures) {
	const [only] = traces.length === 1 ? traces : [];
	return [...net.values()].map(({ path, oldMode, newMode, kind }, index) => {
		const status = oldMode === require_criteria.MODE.absent ? "added" : newMode === require_criteria.MODE.absent ? "deleted" : "modified";
		const criteria = only?.served[index] ?? require_collections.unique(traces.flatMap(({ served }) => served[index] ?? []));
		const lines = measures.lines.get(path);
		const file = lines ? {
			path,
			status,
			...lines,
			criteria
		} : {
			path,
			status,
			criteria
		};
		const becomes = oldMode === newMode ? void 0 : SPECIAL_MODES[newMode];
		const newDependencies = measures.newDependencies.get(path);
		if (kind !== "product") file.kind = kind === "test" ? "test" : "contract";
		if (becomes) file.becomes = becomes;
		if (newDependencies) file.newDependencies = newDependencies;
		return file;
	});
}

// src/model/frameworks.ts
const FRAMEWORK_HOMES = {
	"spec-kit": [".specify"],
	kiro: [".kiro"],
	openspec: ["openspec"],
	gsd: [".planning"],
	superpowers: ["docs/superpowers", "docs/plans"],
	bmad: [
		"_bmad",
		"_bmad-output",
		".bmad-core",
		"docs/stories"
	]
};
const FRAMEWORK_NAMES = Object.keys(FRAMEWORK_HOMES);

// src/tasks/versions.ts
function versionsOf$1(history, place) {
	const { tasks } = history;
	const [base, merged] = [require_timeline.filesIn(tasks.base, place), require_timeline.filesIn(tasks.result, place)];
	const [mergeBase, head] = [require_timeline.filesIn(tasks.mergeBase, place), require_timeline.filesIn(tasks.head, place)];
	const changed = require_timeline.PARTS.filter((part) => !require_criteria.isSameVersion(base[part], merged[part]));
	const isNewTask = changed.includes("dod") && merged.dod !== void 0 && !history.isSameTask(base, merged);
	const untouched = require_timeline.PARTS.filter((part) => !changed.includes(part));
	return {
		place,
		base,
		mergeBase,
		head,
		merged,
		latest: isNewTask && base.dod ? without(merged, untouched) : merged,
		changed,
		isNewTask,
		inheritsPlan: false
	};
}
function withoutLeftovers(history, versions) {
	if (versions.isNewTask || !versions.base.dod) return versions;
	const { files: base, inheritsPlan } = history.ownFiles(versions.place);
	const { changed } = versions;
	const keepsOldPlan = inheritsPlan && !changed.includes("plan");
	const ignored = require_timeline.PARTS.filter((part) => !changed.includes(part) && !base[part]);
	return {
		...versions,
		base: inheritsPlan && !keepsOldPlan ? without(base, ["plan"]) : base,
		latest: without(versions.latest, ignored),
		inheritsPlan: keepsOldPlan
	};
}
function notesOnLeftovers({ merged, latest, inheritsPlan }) {
	const notes = require_timeline.PARTS.flatMap((part) => latest[part] ? [] : merged[part]?.path ?? []).map((path) => `${path} is an earlier task's, and is ignored until it changes.`);
	if (inheritsPlan && latest.plan) notes.push(`${latest.plan.path} has not changed since an earlier task. If it is not this task's, replace it.`);
	return notes;
}
function freeze(tasks, versions, planOnly) {
	const { place, base, merged, changed, isNewTask, latest } = versions;
	const early = writtenBeforeWork(tasks, versions);
	const onBase = tasks.change.context.baseGuarded === false ? "sequenced" : "base";
	const freezePart = (part) => {
		if (part === "plan" && early.plan && !latest.plan && !base.plan && !planOnly) return [early.plan, "sequenced"];
		if (!changed.includes(part)) return [latest[part], onBase];
		if (planOnly) return [merged[part], "sequenced"];
		if (base[part] && !isNewTask) return [base[part], onBase];
		return early[part] ? [early[part], "sequenced"] : [merged[part], "declared"];
	};
	const frozen = {
		files: { place },
		trust: onBase,
		early
	};
	for (const part of require_timeline.PARTS) {
		const [file, trust] = freezePart(part);
		frozen.files[part] = file;
		if (file && (part === "dod" || part === "plan")) frozen.trust = require_timeline.lowerTrust(frozen.trust, trust);
	}
	return frozen;
}
function writtenBeforeWork({ change, fork, beforeWork }, { place, head, changed }) {
	const early = { place };
	const atStarts = beforeWork.map((snapshot) => require_timeline.filesIn(snapshot, place));
	for (const part of require_timeline.PARTS) {
		const isOwn = (file) => file !== void 0 && change.writtenEarly.has(file.path) && !require_criteria.isSameVersion(file, require_timeline.filesIn(fork, place)[part]);
		if (atStarts.length === 0) early[part] = changed.includes(part) ? head[part] : void 0;
		else if (atStarts.every((files) => isOwn(files[part]))) early[part] = atStarts[0]?.[part];
	}
	return early;
}

// src/tasks/choose.ts
const HOW_TO_NAME = "with a line \"Mnm-Task: <task>\" in a commit trailer or the pull request's description, or with --task";
const choices = /* @__PURE__ */ new WeakMap();
function chooseTask(history) {
	return require_collections.remember(choices, history, () => choose(history));
}
function choose(history) {
	const { change } = history.tasks;
	const { relocated } = change.layout;
	if (change.request.task !== void 0) return chooseByName(history, [change.request.task]);
	if (relocated?.isSpec) return {
		place: relocated,
		isDeliberate: true
	};
	const names = require_timeline.declaredNames(change);
	const named = placesNamed(history, names.length > 0 ? names : branchNames(history));
	const touched = touchedTask(history);
	const stepsAside = touched && named.every(({ key }) => key !== touched.key) && history.liveAmong(named).length > 0;
	if (touched && !stepsAside) return {
		place: confirm(history, touched),
		isDeliberate: true
	};
	if (names.length > 0) return chooseByName(history, names);
	const chosen = (named.length > 1 ? chooseLive(history, named) ?? onlyOne(history, named) : named[0]) ?? chooseLive(history, candidates(history));
	return chosen ? { place: confirm(history, chosen) } : { absence: explainAbsence(history) };
}
function changedPlaces(history) {
	return history.timeline.touchedAt(0).filter((place) => versionsOf$1(history, place).changed.length > 0);
}
function isClaimed(history) {
	const { change } = history.tasks;
	const names = [
		change.request.task ?? [],
		require_timeline.declaredNames(change),
		branchNames(history)
	].flat();
	return changedPlaces(history).length > 0 || placesNamed(history, names).length > 0;
}
function concernsTask(history) {
	const { change } = history.tasks;
	if (change.request.task !== void 0 || change.layout.relocated || require_timeline.declaredNames(change).length > 0) return true;
	return isClaimed(history);
}
function namesLiveTask(history, place) {
	const { change, reader, base } = history.tasks;
	const id = reader.idOf(require_timeline.filesIn(base, place));
	const own = [id, ...place.folder === ".mnm" ? [] : [node_path.posix.basename(place.folder)]];
	const given = [
		change.request.task ?? [],
		require_timeline.declaredNames(change),
		branchNames(history)
	].flat();
	return id !== void 0 && given.some((name) => own.some((one) => require_text.isSameName(one, name))) && history.isLive(place);
}
function noDodAt(where) {
	return {
		message: `There is no DoD at ${where}.`,
		fix: HOW_TO_START
	};
}
function branchNames({ tasks: { change } }) {
	return require_timeline.nameInBranch(change.context.branch ?? change.request.branch);
}
function idOf({ tasks: { reader, result, base } }, place) {
	return reader.idOf(require_timeline.filesIn(result, place)) ?? reader.idOf(require_timeline.filesIn(base, place));
}
function candidates({ tasks: { base, result, change }, timeline }) {
	const { relocated } = change.layout;
	return (relocated ? [relocated] : [...timeline.places.values()]).filter(({ key }) => base.get(key)?.dod ?? result.get(key)?.dod);
}
function placesNamed(history, names) {
	const { reader, base, mergeBase, result } = history.tasks;
	const wanted = new Set(names.map(require_text.nameKey));
	const isWanted = (name) => name !== void 0 && wanted.has(require_text.nameKey(name));
	const words = names.map((name) => /[a-z\d]+/i.exec(name)?.[0]);
	const anyWord = new RegExp(words.includes(void 0) ? "" : `(?<![a-z\\d])(?:${words.join("|")})(?![a-z\\d])`, "i");
	return (names.length > 0 ? candidates(history) : []).filter((place) => {
		if (isWanted(node_path.posix.basename(place.folder)) || isWanted(place.folder)) return true;
		if (!require_collections.unique([
			result,
			base,
			mergeBase
		]).some((snapshot) => reader.mentions(require_timeline.filesIn(snapshot, place), anyWord))) return false;
		if (isWanted(idOf(history, place))) return true;
		if (![base, mergeBase].some((snapshot) => isWanted(reader.idOf(require_timeline.filesIn(snapshot, place))))) return false;
		return !versionsOf$1(history, place).isNewTask || history.isLive(place);
	});
}
function touchedTask(history) {
	const { relocated } = history.tasks.change.layout;
	const touched = changedPlaces(history).filter((place) => {
		const { base, mergeBase, merged } = versionsOf$1(history, place);
		return (!relocated || place.key === relocated.key) && (base.dod ?? mergeBase.dod ?? merged.dod);
	});
	const [only, ...others] = touched.length > 1 ? touched.filter((place) => namesLiveTask(history, place)) : touched;
	if (touched.length === 0 || only && others.length === 0) return only;
	const message = `The change does work and touches several contracts: ${require_text.listed(touched.map(({ folder }) => folder))}.`;
	throw new require_refusal.Refusal("task-ambiguous", message, "Keep one, and change the others in a plan-only pull request.");
}
function chooseByName(history, names) {
	const found = names.map((name) => placesNamed(history, [name]));
	const all = require_collections.unique(found.flat());
	const live = names.length > 1 && all.length > 1 ? history.liveAmong(all) : [];
	const isOnBase = all.every(({ key }) => history.tasks.base.get(key)?.dod);
	const place = onlyOne(history, live.length === 1 && isOnBase ? live : all, `The name ${require_text.listed(names)} fits`);
	const unknown = names.find((_, index) => found[index]?.length === 0);
	if (place && unknown === void 0) return {
		place: names.some((name) => require_text.isSameName(idOf(history, place), name)) ? place : confirm(history, place),
		isDeliberate: true
	};
	const name = unknown ?? "";
	const known = require_collections.unique(candidates(history).flatMap((one) => idOf(history, one) ?? []));
	const fix = known.length > 0 ? `${require_timeline.didYouMean(name, known)}Name one of: ${require_text.listed(known, 10)}.` : HOW_TO_START;
	const source = history.tasks.change.commits.find(({ trailers }) => require_timeline.trailerValues(trailers, "Mnm-Task").includes(name));
	const reword = source?.oid ? ` The name is in the commit ${require_text.shortOid(source.oid)}, so reword that commit.` : "";
	return { absence: {
		message: `No contract is named "${name}".`,
		fix: fix + reword,
		isMisnamed: true
	} };
}
function chooseLive(history, places) {
	const root = places.filter(({ folder }) => folder === ROOT_FOLDER);
	for (const time of require_collections.unique([1, history.fork])) for (const among of [root, places]) {
		const chosen = onlyOne(history, history.liveAmong(among, 1, time));
		if (chosen) return chosen;
	}
}
function explainAbsence(history) {
	const finished = candidates(history).flatMap((place) => idOf(history, place) ?? []);
	if (finished.length === 0) return noDodAt(history.tasks.change.layout.relocated?.paths.dod ?? USUAL_PLACES);
	const howToName = finished.length === 1 ? HOW_TO_NAME.replace("<task>", () => require_text.listed(finished)) : HOW_TO_NAME;
	return {
		message: `The change names no task, and every task on the base branch is finished: ${require_text.listed(finished)}.`,
		fix: `For a follow-up, name the task ${howToName}. ${HOW_TO_START}`
	};
}
function onlyOne(history, places, lead = "The change names no task, and could belong to") {
	if (places.length < 2) return places[0];
	const tasks = places.map((place) => `${idOf(history, place) ?? ""} (${place.folder})`);
	const fix = `Name one, by its id or its folder, ${HOW_TO_NAME}.`;
	throw new require_refusal.Refusal("task-ambiguous", `${lead} several tasks: ${require_text.listed(tasks, 10)}.`, fix);
}
function confirm(history, place) {
	const { base, mergeBase, changed } = versionsOf$1(history, place);
	if (changed.includes("dod") || !base.dod || !mergeBase.dod || history.isSameTask(mergeBase, base)) return place;
	const [then = "", now = ""] = [mergeBase, base].map((files) => history.tasks.reader.idOf(files));
	throw new require_refusal.Refusal("task-ambiguous", `${place.folder} held the task ${then} when this change began, and holds ${now} on the base branch now.`, `If the change is for ${now}, merge the base branch into it. If it is for ${then}, put that contract in a folder of its own under ${TASKS_FOLDER}/ first.`, { path: base.dod.path });
}

// src/tasks/amendments.ts
function findDifferences(tasks, versions, frozen, planOnly) {
	const { place, base, mergeBase, head, latest, changed, isNewTask } = versions;
	const before = planOnly ? isNewTask ? { place } : base : frozen.files;
	return require_timeline.PARTS.flatMap((part) => {
		const entriesOf = (file) => entriesIn(tasks, part, {
			place,
			[part]: file
		});
		const now = latest[part];
		const mayGrow = part === "anchors" || part === "manifest";
		const earlier = [changed.includes(part) || !now ? before[part] : void 0, mayGrow && !planOnly ? frozen.early[part] : void 0].flatMap((file) => file && !require_criteria.isSameVersion(file, head[part]) ? file : []);
		const [first] = earlier;
		if (!first) return [];
		if (!now) return {
			path: first.path,
			kind: "deleted",
			added: [],
			removed: []
		};
		const kept = earlier.flatMap((file) => mayGrow && file === base[part] ? mergeBase[part] ?? [] : file);
		const old = new Map(kept.flatMap((file) => [...entriesOf(file)]));
		const current = entriesOf(now);
		const removed = missingFrom(current, old);
		return mayGrow && removed.length === 0 ? [] : {
			path: now.path,
			kind: "edited",
			added: missingFrom(old, current),
			removed
		};
	});
}
function missingFrom(these, those) {
	return [...those].filter(([key]) => !these.has(key)).map(([, label]) => label);
}
function entriesIn(tasks, part, files) {
	const entries = require_refusal.unlessRefused(() => describe(tasks, part, files)) ?? [];
	return new Map(entries.map((entry) => typeof entry === "string" ? [entry, require_text.shortened(entry, 100)] : entry));
}
function describe({ reader, change }, part, files) {
	const labelled = (label, patterns = []) => patterns.map(({ text }) => `${text} (${label})`);
	switch (part) {
		case "dod": {
			const { scope, deny, generated, criteria = [], tier } = reader.dod(files, change.policy)?.dod ?? {};
			return [
				...labelled("write scope", scope),
				...labelled("deny list", deny),
				...labelled("generated", generated),
				...criteria.map(({ id, text }) => `criterion ${id} "${text}"`),
				`tier ${tier ?? "none"}`
			];
		}
		case "plan": {
			const { allowlist, mappings = [], verifyOnly = [], filesToDelete, filesToTouch } = reader.plan(files) ?? {};
			return [
				...labelled("allowlist", allowlist),
				...mappings.flatMap(({ id, files: mapped }) => labelled(`mapped to ${id}`, mapped)),
				...verifyOnly.map(({ id }) => `${id} (verify_only)`),
				...labelled("files_to_delete", filesToDelete),
				...labelled("files_to_touch", filesToTouch)
			];
		}
		case "anchors": {
			const { taskId, entries = [] } = reader.anchors(files) ?? {};
			return [...taskId === void 0 ? [] : [`task_id ${taskId}`], ...entries.map(({ path, sha, test }) => [`${path} ${sha} ${String(test)}`, `${path} at ${require_text.shortOid(sha)}`])];
		}
		case "manifest": return reader.manifest(files)?.map(({ criterion, test }) => `${test} (for ${criterion})`) ?? [];
	}
}

// src/tasks/approvals.ts
const APPROVED_PARTS = [
	"dod",
	"plan",
	"anchors"
];
function approvalsOf(tasks, place) {
	const { policy, context } = tasks.change;
	const [head, merged] = [require_timeline.filesIn(tasks.head, place), require_timeline.filesIn(tasks.result, place)];
	const objectionToCommit = ({ revision, commit, tasks: approved }) => {
		if (commit === void 0) return `the approved commit ${revision} is not in the repository`;
		const differing = APPROVED_PARTS.find((part) => !require_criteria.isSameVersion(require_timeline.filesIn(approved, place)[part], head[part]));
		if (differing) return `${place.paths[differing] ?? ""} has changed since the approved commit ${require_text.shortOid(commit)}`;
		const unseen = APPROVED_PARTS.find((part) => !require_criteria.isSameVersion(head[part], merged[part]));
		if (!unseen || context.baseGuarded !== false) return void 0;
		return `${place.paths[unseen] ?? ""} has changed on a base branch that nobody guards, so merge that in and ask again`;
	};
	const approvedBy = [];
	const notes = [];
	for (const approval of tasks.approvals) {
		const objection = require_timeline.objectionTo(approval.login, policy, context) ?? objectionToCommit(approval);
		if (objection === void 0) approvedBy.push(approval.login);
		else notes.push(`The approval by ${approval.login} does not count: ${objection}.`);
	}
	return {
		approvedBy: require_collections.unique(approvedBy),
		notes
	};
}

// src/tasks/unlocks.ts
function findNewUnlocks(history) {
	const { timeline, tasks } = history;
	const gained = timeline.touchedAt(0).flatMap((place) => {
		if (approvalsOf(tasks, place).approvedBy.length > 0) return [];
		const after = unlockedAt(history, place, 0);
		const isSameTask = history.isSameTask(timeline.filesAt(place, 1), timeline.filesAt(place, 0));
		const before = after.size > 0 && isSameTask ? unlockedAt(history, place, 1) : void 0;
		return [...after].filter(([path]) => !before?.has(path));
	});
	return new Map(gained);
}
function protectedEntries(policy, lists) {
	return new Map([...require_criteria.exactPaths(require_timeline.allowlistOf(lists))].filter(([path]) => policy.protected.matches(path)));
}
function unlockedAt(history, place, time) {
	const { reader, change } = history.tasks;
	const { policy } = change;
	const all = history.timeline.filesAt(place, time);
	const inPlan = protectedEntries(policy, { plan: require_refusal.unlessRefused(() => reader.plan(all)) });
	const inDod = protectedEntries(policy, { dod: require_refusal.unlessRefused(() => reader.dod(all, policy))?.dod });
	if (inPlan.size + inDod.size === 0) return inPlan;
	const { files, inheritsPlan } = history.ownFiles(place, time);
	const contract = require_refusal.unlessRefused(() => reader.contract(files, policy));
	if (!contract) return time === 0 ? inPlan : /* @__PURE__ */ new Map();
	const scope = new WriteScope(contract, policy);
	const isOver = inheritsPlan || history.isUsedUp(files, time);
	return new Map([...protectedEntries(policy, contract)].filter(([path]) => !isOver && isGrant(scope.groundFor(path, false))));
}

// src/tasks/in-force.ts
function findInForce(history, place, { planOnly = false, followsAmendments = false } = {}) {
	const { tasks } = history;
	const { policy } = tasks.change;
	const { approvedBy, notes } = approvalsOf(tasks, place);
	const isApproved = approvedBy.length > 0;
	const mayAmend = isApproved || policy.minTrust === "declared";
	const found = versionsOf$1(history, place);
	const endsTask = found.base.dod !== void 0 && (found.isNewTask || !found.merged.dod);
	const isSwap = endsTask && !mayAmend && namesLiveTask(history, place);
	const versions = withoutLeftovers(history, isSwap && !planOnly ? {
		...found,
		isNewTask: false
	} : found);
	const frozen = freeze(tasks, versions, planOnly);
	const differences = findDifferences(tasks, versions, frozen, planOnly);
	const followsHead = planOnly || mayAmend;
	const status = isApproved ? "approved" : followsHead && !isSwap ? "tolerated" : "refused";
	const amendments = differences.map((difference) => ({
		...difference,
		status,
		endsNamedTask: isSwap
	}));
	if (endsTask && versions.isNewTask && history.isLive(place)) amendments.push({
		...replacement(tasks, versions),
		status: isApproved || isSwap ? status : "tolerated",
		endsNamedTask: isSwap
	});
	const usesHead = planOnly || (followsHead || followsAmendments && !isSwap) && versions.latest.dod !== void 0;
	const files = usesHead ? versions.latest : frozen.files;
	const contract = usesHead ? tasks.reader.contract(files, policy) : readFrozen(tasks, versions, frozen, differences);
	if (!contract && planOnly) tasks.reader.plan(files);
	if (!contract) return {
		amendments,
		notes
	};
	const isOnBase = !planOnly && !versions.isNewTask && versions.base.dod !== void 0;
	const life = isOnBase ? lifeOf(history, contract, versions.changed.length > 0 ? files : versions.base) : NEW_TASK;
	const amended = differences.length === 0 ? frozen.trust : require_timeline.lowerTrust(frozen.trust, planOnly ? "sequenced" : "declared");
	const unapproved = life.finished ? require_timeline.lowerTrust(amended, "sequenced") : amended;
	const approved = usesHead ? "approved" : require_timeline.lowerTrust("approved", frozen.trust);
	return {
		inForce: {
			...life,
			contract,
			proposed: usesHead || differences.length === 0 ? void 0 : require_refusal.unlessRefused(() => tasks.reader.contract(versions.latest, policy)),
			trust: isApproved && unapproved !== "base" ? approved : unapproved,
			frozenTrust: frozen.trust,
			approvedBy,
			lapsed: (life.lapsed || versions.inheritsPlan) && !isApproved,
			outgrown: ["dod", "plan"].flatMap((part) => {
				return (versions.changed.includes(part) ? isApproved : isOnBase && landedAfterAnchors(history, place, part)) ? files[part]?.path ?? [] : [];
			})
		},
		amendments,
		notes: [...notes, ...notesOnLeftovers(versions)]
	};
}
function landedAfterAnchors({ timeline }, place, part) {
	const [file = 1e400, anchors = 1e400] = [part, "anchors"].map((one) => timeline.lastEdit(place, one, 1)?.time);
	return file < anchors;
}
const NEW_TASK = {
	delivered: [],
	finished: false,
	spent: false,
	lapsed: false
};
function lifeOf(history, contract, files) {
	const progress = history.progressOf(files);
	const find = require_criteria.criterionFinder(contract.dod.criteria);
	const finished = progress.isFinishedBy(1);
	const hasUnlocks = protectedEntries(history.tasks.change.policy, contract).size > 0;
	return {
		delivered: progress.deliveredBy(1).flatMap((id) => find(id)?.id ?? []),
		finished,
		spent: finished && progress.isFinishedBy(history.fork),
		lapsed: finished || hasUnlocks && history.isUsedUp(files, 1)
	};
}
function replacement({ reader }, { place, base, merged }) {
	const [removed = [], added = []] = [base, merged].map((files) => [`the task ${reader.idOf(files) ?? ""}`]);
	return {
		path: merged.dod?.path ?? place.paths.dod,
		kind: "replaced",
		added,
		removed
	};
}
function readFrozen({ reader, change: { policy, request } }, { base, latest }, { files, early }, differences) {
	const anchors = files.anchors?.oid !== base.anchors?.oid && files.anchors?.oid !== early.anchors?.oid && !request.commitsLost ? void 0 : files.anchors;
	const additions = {
		beforeWork: request.commitsLost ? latest.anchors : early.anchors,
		afterWork: latest.anchors
	};
	try {
		return reader.contract({
			...files,
			anchors,
			manifest: latest.manifest ?? files.manifest
		}, policy, additions);
	} catch (error) {
		if (!(error instanceof require_refusal.Refusal) || !differences.some(({ path }) => path === error.location.path)) throw error;
		const message = `In the frozen version of this file, which is in force: ${error.message}`;
		const fix = `Put the mended file in force: before the work, in a plan-only pull request, or with an approval from ${require_timeline.describeApprovers(policy)}.`;
		throw new require_refusal.Refusal(error.rule, message, fix, error.location);
	}
}

// src/tasks/pinned-tests.ts
function anchoredOnBase({ base, reader, change }) {
	const anchored = [...base.values()].flatMap((files) => {
		const anchors = files.dod ? require_refusal.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [] : [];
		const { place } = files;
		return anchors.map((anchor) => ({
			anchor,
			place,
			anchorsPath: files.anchors?.path ?? ""
		}));
	});
	return require_collections.groupBy(anchored, ({ anchor }) => require_criteria.caseKey(anchor.path));
}
function findPinnedTests(history, paths) {
	const { tasks } = history;
	const anchored = anchoredOnBase(tasks);
	const found = (anchored.size === 0 ? [] : [...paths].filter((path) => anchored.has(require_criteria.caseKey(path)))).flatMap((path) => anchored.get(require_criteria.caseKey(path))?.map((one) => ({
		path,
		...one
	})) ?? []);
	const isReleased = (place) => tasks.base.get(place.key)?.anchors?.oid !== tasks.result.get(place.key)?.anchors?.oid && approvalsOf(tasks, place).approvedBy.length > 0;
	const live = new Set(history.liveAmong(found.map(({ place }) => place)).map(({ key }) => key));
	const pinned = /* @__PURE__ */ new Map();
	for (const { path, place, anchor, anchorsPath } of found) {
		const own = live.has(place.key) && !isReleased(place) ? history.ownFiles(place).files : void 0;
		if (own?.anchors) pinned.set(path, {
			anchor,
			anchorsPath,
			task: tasks.reader.idOf(own) ?? place.folder
		});
	}
	return pinned;
}

// src/tasks/resolve.ts
const NO_CONTRACT = {
	planOnly: false,
	inForce: [],
	amendments: [],
	notes: []
};
function resolve(history, stance, upcoming = []) {
	return withGuards(history, findContracts(history, stance), stance, upcoming);
}
function resolveSkipped(history, stance) {
	const { net, policy } = history.tasks.change;
	return withGuards(history, ([...net.keys()].some((path) => policy.protected.matches(path)) ? require_refusal.unlessRefused(() => findContracts(history, stance)) : void 0) ?? {
		...NO_CONTRACT,
		planOnly: isPlanOnly(history)
	}, stance, []);
}
function withGuards(history, contracts, stance, upcoming) {
	const { net } = history.tasks.change;
	return {
		...contracts,
		amendments: [...contracts.amendments, ...findTwins(history)],
		pinnedTests: findPinnedTests(history, upcoming.length > 0 ? [...net.keys(), ...upcoming] : net.keys()),
		newUnlocks: stance.expectsWork ? /* @__PURE__ */ new Map() : findNewUnlocks(history)
	};
}
function findContracts(history, stance) {
	const { change } = history.tasks;
	const changed = changedPlaces(history);
	if (!stance.expectsWork && isPlanOnly(history)) {
		const found = changed.map((place) => findInForce(history, place, { planOnly: true }));
		return {
			planOnly: true,
			inForce: found.flatMap(({ inForce }) => inForce ?? []),
			amendments: found.flatMap(({ amendments }) => amendments),
			notes: found.flatMap(({ notes }) => notes)
		};
	}
	const choice = chooseTask(history);
	if ("absence" in choice) return {
		...NO_CONTRACT,
		absence: choice.absence
	};
	const { place, isDeliberate } = choice;
	const isCommitted = !require_timeline.uncommittedWrites(change).some(({ kind }) => kind === "planning");
	const followsAmendments = stance.follows === "all" || stance.follows === "committed" && isCommitted;
	const { inForce, amendments, notes } = findInForce(history, place, { followsAmendments });
	if (inForce?.finished && !isDeliberate && !stance.keepsFinishedTask) return NO_CONTRACT;
	const foreign = changed.flatMap((other) => other.key === place.key ? [] : foreignAmendments(history, other));
	return {
		planOnly: false,
		inForce: inForce ? [inForce] : [],
		absence: inForce ? void 0 : {
			...noDodAt(place.paths.dod),
			isMisnamed: place.isSpec
		},
		amendments: [...amendments, ...foreign],
		notes
	};
}
function isPlanOnly(history) {
	const { reader, change } = history.tasks;
	const tests = [];
	for (const { path, kind } of change.net.values()) {
		if (kind === "product") return false;
		if (require_criteria.isProduct(kind)) tests.push(require_text.toNfc(path));
	}
	const testsIn = (files) => require_refusal.unlessRefused(() => reader.anchoredTests(files, change.policy)) ?? [];
	const newlyAnchored = changedPlaces(history).flatMap((place) => {
		const { base, latest, isNewTask } = versionsOf$1(history, place);
		const before = new Map(isNewTask ? [] : testsIn(base).map(({ path, sha }) => [path, sha]));
		return latest.dod ? testsIn(latest).flatMap(({ path, sha }) => before.get(path) === sha ? [] : path) : [];
	});
	const anchored = new Set(newlyAnchored);
	return tests.every((path) => anchored.has(path));
}
function foreignAmendments(history, other) {
	return versionsOf$1(history, other).changed.map((part) => refused(other.paths[part] ?? other.folder, "foreign"));
}
function findTwins(history) {
	const { change, base, result } = history.tasks;
	const twins = [];
	for (const { path, kind, newMode } of change.net.values()) if (!require_criteria.isProduct(kind) && newMode !== require_criteria.MODE.absent && change.layout.twinOf(path) !== void 0) twins.push(path);
	const added = changedPlaces(history).flatMap(({ key }) => base.has(key) ? [] : result.get(key) ?? []);
	const folders = require_collections.groupBy(added.length > 0 ? result.keys() : [], require_criteria.caseKey);
	for (const files of added.filter(({ place }) => folders.get(require_criteria.caseKey(place.key))?.[1])) twins.push(...require_timeline.PARTS.flatMap((part) => files[part]?.path ?? []));
	return require_collections.unique(twins).map((path) => refused(path, "twin"));
}
function refused(path, kind) {
	return {
		path,
		kind,
		status: "refused",
		added: [],
		removed: []
	};
}

// src/engine/frameworks.ts
function findFrameworks(repo, commit) {
	const isFolder = async (path) => (await repo.entryAt(commit, path))?.mode === require_criteria.MODE.folder;
	return require_collections.filterAsync(FRAMEWORK_NAMES, async (name) => (await require_collections.filterAsync(FRAMEWORK_HOMES[name], isFolder)).length > 0);
}
async function frameworksFor(repo, base, policy) {
	const names = policy.source.file.plans ?? (await repo.entryAt(base, ".mnm") ? [] : await findFrameworks(repo, base));
	if (names.length === 0) return [];
	const { FRAMEWORKS } = await Promise.resolve().then(() => require("./sources-frameworks-all.js"));
	return [...new Set(names)].map((name) => FRAMEWORKS[name]);
}
async function resolveChange(change, stance, upcoming = []) {
	const prose = await findProse(change, stance, upcoming);
	return change.askTasks((history) => prose ? withGuards(history, prose, stance, upcoming) : resolve(history, stance, upcoming));
}
async function findProse(change, stance, upcoming = []) {
	if (change.layout.frameworks.length === 0 || await change.askTasks(isClaimed)) return void 0;
	const { catalogueOf, findProseContracts } = await Promise.resolve().then(() => require("./tasks-prose-resolve.js"));
	const found = await findProseContracts(change, stance, upcoming);
	if (found.absence && !change.policy.source.file.plans && (await catalogueOf(change)).tasks.length === 0) return void 0;
	return (found.isGuess || found.inForce.length === 0) && (await change.askTasks(candidates)).length > 0 ? void 0 : found;
}
async function surveyPlans(change) {
	return change.layout.frameworks.length === 0 ? [] : (await Promise.resolve().then(() => require("./tasks-prose-survey.js"))).surveyProse(change);
}

// src/evidence/facts.ts
function factsOf(change, { inForce, ...resolution }, isSkipped = false) {
	const { policy, layout, net, context, request, span, commits } = change;
	const changed = [...net.keys()];
	return {
		...resolution,
		policy,
		layout,
		net,
		isSkipped,
		contracts: inForce.map((one) => ({
			...one,
			scope: new WriteScope(one.contract, policy, changed)
		})),
		draft: context.draft ?? false,
		mergeBase: span.mergeBase,
		isUnstarted: commits.every(({ oid, writes }) => oid === void 0 || !writes.some(({ kind }) => require_criteria.isProduct(kind))),
		selection: Object.entries({
			task: request.task,
			...request.relocation
		}).flatMap(([flag, value]) => value === void 0 ? [] : [`--${flag}`, value]),
		orderKnown: !request.commitsLost
	};
}

// src/evidence/presence.ts
const MOST_NEIGHBOURS = 500;
var Presence = class {
	change;
	contract;
	#matched = /* @__PURE__ */ new Map();
	#index;
	constructor(change, contract) {
		this.change = change;
		this.contract = contract;
	}
	async has(entry) {
		const { repo, span } = this.change;
		const [only, ...others] = entry.alternatives;
		if (only && !only.wild && others.length === 0) return await repo.entryAt(span.result, only.path) !== void 0;
		for (const prefix of entry.alternatives.map(require_criteria.literalPrefix)) if ((await require_collections.remember(this.#matched, prefix, () => this.#matchBelow(prefix))).has(entry)) return true;
		return false;
	}
	async neighbours({ alternatives: [first] }) {
		if (!first || first.wild) return [];
		const { repo, span, net } = this.change;
		const folder = node_path.posix.dirname(first.path);
		const tree = folder === "." ? {
			mode: require_criteria.MODE.folder,
			oid: span.result
		} : await repo.entryAt(span.result, folder);
		const siblings = tree?.mode === require_criteria.MODE.folder ? [...(await repo.readTree(tree.oid)).keys()] : [];
		return [...(net.size > MOST_NEIGHBOURS ? [] : [...net.values()].filter(({ oldMode }) => oldMode === require_criteria.MODE.absent)).map(({ path }) => path), ...siblings.slice(0, MOST_NEIGHBOURS).map((name) => node_path.posix.join(folder, name))];
	}
	async #matchBelow(folder) {
		const { repo, span } = this.change;
		const { mappings = [], filesToDelete = [] } = this.contract.plan ?? {};
		this.#index ??= new require_criteria.PatternIndex([...mappings.flatMap(({ files }) => files), ...filesToDelete]);
		const matched = /* @__PURE__ */ new Set();
		for (const path of await repo.listFiles(span.result, folder)) this.#index.forEachMatch(path, (entry) => matched.add(entry));
		return matched;
	}
};

// src/evidence/trace.ts
function traceContracts(change, { contracts, planOnly }) {
	return Promise.all(contracts.map(async (held) => ({
		...held,
		trace: await traceCriteria(change, held, planOnly)
	})));
}
async function traceCriteria(change, { contract, ...held }, planOnly) {
	const delivered = new Set(held.delivered);
	const { dod, plan } = contract;
	const find = require_criteria.criterionFinder(dod.criteria);
	const mapped = require_criteria.mapCriteria(contract);
	const matches = matchChanges(change, mapped, [...plan?.filesToTouch ?? [], ...plan?.filesToDelete ?? []]);
	const slice = planOnly || !plan || contract.prose || !change.policy.partial ? [] : declaredSlice(change);
	const inSlice = new Set(slice.map(find));
	const faultsOf = faultFinder(new Presence(change, contract), plan?.filesToDelete ?? [], matches);
	const trace = async ({ criterion, files, verifyOnly }) => {
		const as = (status, faults = []) => ({
			criterion,
			status,
			files,
			faults
		});
		if (!plan) return as("unchecked");
		if (contract.prose && !planOnly) return as(statusInProse(contract, criterion, files.some((entry) => matches.touched.has(entry)), delivered));
		if (!require_timeline.listsPaths(files) && !contract.prose) return as(verifyOnly ? "verify-only" : "unmapped");
		if (planOnly) return as("planned");
		if (slice.length > 0 && !inSlice.has(criterion)) return as(delivered.has(criterion.id) ? "delivered" : "pending");
		const faults = await faultsOf(files);
		if (faults.length > 0) return as("missing", faults);
		if (files.some((entry) => matches.touched.has(entry))) return as("touched");
		return as(verifyOnly ? "verify-only" : delivered.has(criterion.id) ? "delivered" : "untouched");
	};
	const mentions = [
		...(plan?.mappings ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "acceptance_slice_map"
		})),
		...(plan?.verifyOnly ?? []).map(({ id, line }) => ({
			id,
			line,
			path: plan?.path,
			usedIn: "verify_only"
		})),
		...slice.map((id) => ({
			id,
			usedIn: "Mnm-Criteria"
		}))
	];
	const criteria = [];
	for (const criterion of mapped) criteria.push(await trace(criterion));
	return {
		criteria,
		unknownIds: mentions.filter(({ id }) => !find(id)),
		touched: matches.touched,
		untraced: matches.untraced,
		served: matches.served
	};
}
function statusInProse({ plan, prose }, { id }, isTouched, delivered) {
	if (plan?.mappings.length === 0) return "unchecked";
	const citing = prose?.ticked.filter(({ cites }) => cites.length > 0) ?? [];
	if (citing.some(({ cites }) => cites.includes(id))) return isTouched ? "touched" : "unchecked";
	if (delivered.has(id)) return "delivered";
	return citing.length === 0 && isTouched ? "touched" : "pending";
}
function declaredSlice({ commits, context }) {
	const ids = require_timeline.declared("Mnm-Criteria", commits, context.body).flatMap((list) => list.split(/[\s,;]+/));
	return require_collections.unique(ids).filter((id) => id !== "" && id !== "and");
}
function matchChanges({ net }, mapped, others) {
	const lists = /* @__PURE__ */ new Map();
	const owners = /* @__PURE__ */ new Map();
	for (const { criterion, files } of mapped) {
		const list = files.some(({ negated }) => negated) ? new require_criteria.Matcher(files) : null;
		for (const entry of files) {
			lists.set(entry, list);
			owners.set(entry, [...owners.get(entry) ?? [], criterion.id]);
		}
	}
	const places = new Map(mapped.map(({ criterion }, place) => [criterion.id, place]));
	const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
	const index = new require_criteria.PatternIndex([...lists.keys(), ...others].filter(({ negated }) => !negated));
	const matches = {
		touched: /* @__PURE__ */ new Set(),
		written: /* @__PURE__ */ new Set(),
		untraced: /* @__PURE__ */ new Set(),
		served: []
	};
	let last = {
		ids: [],
		served: []
	};
	for (const write of net.values()) {
		const { path, newMode } = write;
		const ids = [];
		index.forEachMatch(path, (entry) => {
			const list = lists.get(entry);
			if (list && !list.matches(path)) return;
			if (list !== void 0) ids.push(...owners.get(entry) ?? []);
			if (matches.written.has(entry)) return;
			matches.touched.add(entry);
			if (newMode !== require_criteria.MODE.absent) matches.written.add(entry);
		});
		if (ids.length === 0) matches.untraced.add(write);
		if (ids.length !== last.ids.length || ids.some((id, at) => id !== last.ids[at])) last = {
			ids,
			served: require_collections.unique(ids).sort(inOrder)
		};
		matches.served.push(last.served);
	}
	return matches;
}
function faultFinder(presence, toDelete, { written }) {
	const doomed = new require_criteria.Matcher(toDelete);
	const covers = (matcher, { alternatives }) => alternatives.every(({ path }) => matcher.matches(path));
	return async (files) => {
		const entries = files.filter(({ negated }) => !negated);
		const faults = [];
		for (const entry of entries.filter((candidate) => !covers(doomed, candidate))) {
			if (written.has(entry) || await presence.has(entry)) continue;
			faults.push({
				entry,
				fault: "absent",
				neighbours: await presence.neighbours(entry)
			});
		}
		if (toDelete.length === 0) return faults;
		const mustGo = entries.filter((entry) => covers(doomed, entry));
		const kept = new require_criteria.Matcher(files.filter((entry) => !mustGo.includes(entry)));
		for (const entry of [...mustGo, ...toDelete.filter((candidate) => !candidate.negated && covers(kept, candidate))]) if (written.has(entry) || await presence.has(entry)) faults.push({
			entry,
			fault: "not-deleted",
			neighbours: []
		});
		return faults;
	};
}

// src/evidence/versions.ts
const REASONS = {
	size: "over the size limit",
	minified: "minified",
	binary: "binary",
	total: "past the limit for one change",
	language: "in another language"
};
const READERS = /* @__PURE__ */ new WeakMap();
function versionsOf(change) {
	return require_collections.remember(READERS, change, () => new VersionReader(change.repo));
}
var VersionReader = class {
	repo;
	#contents = /* @__PURE__ */ new Map();
	#fetched = /* @__PURE__ */ new Set();
	#unread = /* @__PURE__ */ new Map();
	constructor(repo) {
		this.repo = repo;
	}
	async prefetch(...lists) {
		const wanted = lists.flatMap((writes) => writes.slice(0, require_limits.limitOf("sourceFiles")).flatMap(blobsOf));
		const missing = require_collections.unique(wanted).filter((oid) => !this.#fetched.has(oid));
		for (const oid of missing) this.#fetched.add(oid);
		if (missing.length > 0) await this.repo.prefetch(missing);
	}
	async read(writes) {
		await this.prefetch(writes);
		const sizes = await Promise.all(writes.slice(0, require_limits.limitOf("sourceFiles")).map((write) => Promise.all(blobsOf(write).map((oid) => this.repo.blobSize(oid)))));
		let room = require_limits.limitOf("sourcesBytes");
		return (await Promise.all(writes.slice(0, sizes.length).map(async (write, index) => {
			const own = sizes[index] ?? [];
			for (const size of own) if (size <= require_limits.limitOf("sourceBytes")) room -= size;
			return room < 0 ? this.skip(write, "total") : this.#readBoth(write, own);
		}))).concat(writes.slice(sizes.length).map((write) => this.skip(write, "total")));
	}
	skip(write, unread) {
		this.#unread.set(write.path, unread);
		return {
			write,
			before: "",
			after: "",
			unread
		};
	}
	notes() {
		return [...require_collections.groupBy(this.#unread.keys(), (path) => this.#unread.get(path) ?? "total")].map(([reason, paths]) => `Not read as code: ${require_text.counted(paths.length, "file")}, ${REASONS[reason]} (${require_text.listed(paths, 3)}).`);
	}
	async #readBoth(write, sizes) {
		const [before, after] = await Promise.all([this.#content(write.oldMode, write.oldOid, sizes[0]), this.#content(write.newMode, write.newOid, sizes.at(-1))]);
		if (before.unread) return this.skip(write, before.unread);
		if (after.unread) return {
			...this.skip(write, after.unread),
			becameUnreadable: require_criteria.isRegularFile(write.oldMode)
		};
		return {
			write,
			before: before.text,
			after: after.text
		};
	}
	async #content(mode, oid, size = 0) {
		if (!require_criteria.isRegularFile(mode)) return { text: "" };
		if (size > require_limits.limitOf("sourceBytes")) return { unread: "size" };
		return require_collections.remember(this.#contents, oid, async () => {
			const text = require_text.decodeText(await this.repo.readBlob(oid));
			if (text.includes("\0")) return { unread: "binary" };
			return isMinified(text) ? { unread: "minified" } : { text };
		});
	}
};
function blobsOf({ oldMode, oldOid, newMode, newOid }) {
	return [...require_criteria.isRegularFile(oldMode) ? [oldOid] : [], ...require_criteria.isRegularFile(newMode) ? [newOid] : []];
}
function isMinified(text) {
	const lines = Math.ceil(text.length / 1e3);
	return lines > 20 && text.split("\n", lines).length < lines;
}

// src/tasks/stance.ts
const STANCES = {
	change: {
		expectsWork: false,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	question: {
		expectsWork: true,
		follows: "approved",
		needsTask: true,
		keepsFinishedTask: true
	},
	write: {
		expectsWork: true,
		follows: "committed",
		needsTask: false,
		keepsFinishedTask: false
	},
	phase: {
		expectsWork: true,
		follows: "all",
		needsTask: false,
		keepsFinishedTask: true
	}
};

// src/model/policy/adoption.ts
const WORKFLOWS_FOLDER = ".github/workflows";
const WRITTEN_BY_INIT = [
	/^((AGENTS|CLAUDE|GEMINI)\.md|\.gitignore)$/,
	/^\.((claude|gemini)\/settings|(codex|cursor)\/hooks|(github|kiro)\/hooks\/mnm-gate)\.json$/,
	/^\.(claude|codex|github|gemini|opencode|cursor|kiro)\/agents\/mnm-[\w-]+\.((agent\.)?md|toml|json)$/,
	/^\.opencode\/plugins\/mnm-gate\.js$/
];
function isWrittenByInit(path) {
	return path === ".github/mnm-gate.yml" || WRITTEN_BY_INIT.some((pattern) => pattern.test(path));
}
function isWorkflowPath(path) {
	return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path);
}
function isGateWorkflow(text) {
	return /uses: *\S*\/mnm-gate@/.test(text) && text.includes("pull_request");
}

// src/engine/adoption.ts
const ADOPTION_NOTE = "This change adds the gate and nothing else, so there is no policy to judge it by. Review its files by hand.";
async function addsTheGate({ repo, span, net, request }) {
	const hasOtherPolicy = request.policy !== void 0 && request.policy !== span.base;
	if (net.get(".github/mnm-gate.yml")?.oldMode !== require_criteria.MODE.absent) return false;
	if (hasOtherPolicy && (typeof request.policy !== "string" || await repo.entryAt(request.policy, ".github/mnm-gate.yml"))) return false;
	const writes = [...net.values()];
	const [workflow, ...others] = writes.filter(({ path }) => !isWrittenByInit(path));
	if (!workflow || others.length > 0 || !isWorkflowPath(workflow.path) || workflow.oldMode !== require_criteria.MODE.absent) return false;
	if (!writes.every(({ newMode }) => require_criteria.isRegularFile(newMode))) return false;
	if (request.workflow !== void 0 && request.workflow !== workflow.path) return false;
	const present = (await repo.listFiles(span.base, WORKFLOWS_FOLDER)).filter(isWorkflowPath);
	const entries = await Promise.all(present.map((path) => repo.entryAt(span.base, path)));
	const blobs = [workflow.newOid, ...entries.flatMap((entry) => entry && require_criteria.isRegularFile(entry.mode) ? entry.oid : [])];
	await repo.prefetch(blobs);
	const textOf = async (oid) => await repo.blobSize(oid) > require_limits.limitOf("jsonBytes") ? "" : require_text.decodeText(await repo.readBlob(oid));
	const [added = "", ...existing] = await Promise.all(blobs.map(textOf));
	return isGateWorkflow(added) && runsOnlyTheGate(added) && !existing.some(isGateWorkflow);
}
function runsOnlyTheGate(workflow) {
	const text = workflow.replace(/(^|\s)#.*/g, "");
	const steps = text.match(/\b(run|uses)["']? *:.*/g) ?? [];
	return !/\bsecrets\b/.test(text) && (steps.length === 1 || /\bresults *:/.test(text));
}

// src/sources/mnm/verdict-log.ts
const terminalSchema = require_api_error.object({
	kind: require_api_error.literal("terminal"),
	dod_hash: require_api_error.string(),
	terminal_state: require_api_error.string()
});
function lastTerminalRow(log, dodHashes) {
	const rows = log.split(/\r\n?|\n/);
	for (let index = rows.length - 1; index >= 0; index--) {
		const row = parseRow(rows[index] ?? "");
		if (row && dodHashes.includes(row.dod_hash.toLowerCase())) return {
			state: row.terminal_state,
			line: index + 1
		};
	}
}
function parseRow(text) {
	if (!text.includes("\"terminal_state\"")) return void 0;
	try {
		return terminalSchema.safeParse(JSON.parse(text)).data;
	} catch {
		return;
	}
}

// src/evidence/anchors.ts
async function findBrokenAnchors(change, facts) {
	const own = (facts.isSkipped ? [] : facts.contracts).flatMap(({ contract, finished, outgrown }) => checksOf(contract).filter(({ path }) => (!finished || change.net.has(path)) && !outgrown.includes(path)));
	const broken = await failuresAmong(change.repo, change.span.result, [...own, ...twinsOf(own, change)]);
	const reported = new Set(broken.map(({ path }) => path));
	const pinned = [...facts.pinnedTests].flatMap(([path, { anchor, anchorsPath, task }]) => reported.has(require_text.toNfc(path)) ? [] : {
		path,
		sha: anchor.sha,
		anchorsPath,
		task
	});
	const unsigned = await require_collections.filterAsync(pinned, async ({ path }) => !await isSignedOff(change, path));
	return [...broken, ...await failuresAmong(change.repo, change.span.result, unsigned)];
}
function checksOf({ anchors, anchorsPath }) {
	return anchors.flatMap(({ path, sha, outside }) => outside ? [] : {
		path,
		sha,
		anchorsPath
	});
}
async function failuresAmong(repo, commit, checks) {
	const entries = await Promise.all(checks.map(({ path }) => repo.entryAt(commit, path)));
	const blobs = entries.flatMap((entry) => entry && require_criteria.isRegularFile(entry.mode) ? entry.oid : []);
	await repo.prefetch(blobs);
	const total = (await Promise.all(blobs.map((oid) => repo.blobSize(oid)))).reduce((sum, size) => sum + size, 0);
	require_limits.enforceLimit("anchoredBytes", total, { path: checks[0]?.anchorsPath });
	const broken = [];
	for (const [index, { sha, ...check }] of checks.entries()) {
		const entry = entries[index];
		if (!entry) broken.push({
			...check,
			fault: "gone"
		});
		else if (!require_criteria.isRegularFile(entry.mode)) broken.push({
			...check,
			fault: "no-file"
		});
		else if (!require_timeline.hashMatches(sha, await repo.readBlob(entry.oid))) broken.push({
			...check,
			fault: "changed"
		});
	}
	return broken;
}
function twinsOf(checks, { net, layout }) {
	const byCase = require_collections.groupBy(checks, ({ path }) => require_criteria.caseKey(path));
	return [...checks.length > 0 ? net.values() : []].flatMap(({ path, newMode }) => {
		const alike = newMode === require_criteria.MODE.absent ? void 0 : byCase.get(require_criteria.caseKey(path));
		return alike?.every((check) => check.path !== require_text.toNfc(path)) && layout.twinOf(path) === void 0 && alike?.[0] ? {
			...alike[0],
			path
		} : [];
	});
}
async function isSignedOff({ repo, span, policy, context }, path) {
	const [now, before] = await Promise.all([span.head, span.mergeBase].map((commit) => repo.entryAt(commit, path)));
	for (const { login, commit: revision } of context.approvals ?? []) {
		const commit = require_timeline.objectionTo(login, policy, context) === void 0 ? await repo.findCommit(revision) : void 0;
		if (commit === span.head) return true;
		if (commit && !require_criteria.isSameVersion(now, before) && require_criteria.isSameVersion(await repo.entryAt(commit, path), now)) return true;
	}
	return false;
}

// src/evidence/checks.ts
function filesThatCheck({ net, policy }) {
	const [configs, sources] = [[], []];
	for (const write of net.values()) {
		const { path, kind, oldOid, newOid } = write;
		const list = require_config_files.configAt(path) ? configs : require_load_lexer.languageOf(path) && sources;
		if (!list || !require_criteria.isProduct(kind) || oldOid === newOid || require_config_files.NOT_OURS.test(path)) continue;
		if (list.length > require_limits.limitOf("sourceFiles") || !policy.generated.matches(path)) list.push(write);
	}
	return configs.concat(sources);
}
async function findWeakerChecks(change) {
	const versions = await versionsOf(change).read(filesThatCheck(change));
	const files = versions.filter(({ unread }) => !unread).map(({ write: { path, oldMode, newMode }, before, after }) => ({
		path,
		before: oldMode === require_criteria.MODE.absent ? void 0 : before,
		after: newMode === require_criteria.MODE.absent ? void 0 : after
	}));
	if (versions.length === 0) return [];
	const deleted = [...change.net.values()].filter(({ newMode }) => newMode === require_criteria.MODE.absent).map(({ path }) => path);
	const { findWeakenings } = await Promise.resolve().then(() => require("./code-checks-weakenings.js"));
	const hidden = versions.filter(({ write, becameUnreadable }) => becameUnreadable && require_config_files.configAt(write.path));
	return (await findWeakenings(files, deleted)).concat(hidden.map(({ write }) => ({
		path: write.path,
		message: "The change makes this config too large or dense to read."
	})));
}

// src/evidence/hollow-work.ts
const PROSE = /\.(?:md|mdx|markdown|rst|txt|adoc)$/i;
const EMPTY_BLOB = /^(?:e69de29bb2d1d6434b8b29ae775ad8c2e48c5391|473a0f4c3be8a93681a267e3b1e9a7dcda1185436fe141f7749120a303721813)$/;
const FIRST_BATCH = 10;
const CANDIDATES = /* @__PURE__ */ new WeakMap();
function filesForHollowWork(change, facts) {
	return [...candidatesOf(change, facts).values()].flatMap((writes) => writes.slice(0, FIRST_BATCH).filter(needsReading));
}
async function findHollowWork(change, facts) {
	const judged = /* @__PURE__ */ new Map();
	const entries = await Promise.all([...candidatesOf(change, facts)].map(async ([criterion, writes]) => {
		const files = await hollowFiles(change, writes, judged);
		return files ? [[criterion, files]] : [];
	}));
	return new Map(entries.flat());
}
async function hollowFiles(change, writes, judged = /* @__PURE__ */ new Map()) {
	const reader = versionsOf(change);
	const files = [];
	for (const [index, write] of writes.entries()) {
		if (index === FIRST_BATCH) await reader.prefetch(writes.filter(needsReading));
		if (index === require_limits.limitOf("sourceFiles")) return void reader.skip(write, "total");
		const file = await require_collections.remember(judged, write, async () => {
			if (!needsReading(write)) return hollowAtSight(write);
			const [versions] = await reader.read([write]);
			return versions && hollowInText(versions);
		});
		if (!file) return void 0;
		files.push(file);
	}
	return files;
}
function needsReading({ path, oldOid, newOid, newMode }) {
	return oldOid !== newOid && require_criteria.isRegularFile(newMode) && require_load_lexer.languageOf(path) !== void 0;
}
function hollowAtSight({ path, oldMode, newMode, oldOid, newOid }) {
	if (PROSE.test(path) || !require_criteria.isRegularFile(newMode)) return void 0;
	if (oldOid === newOid) return {
		path,
		change: "mode"
	};
	return oldMode === require_criteria.MODE.absent && EMPTY_BLOB.test(newOid) ? {
		path,
		change: "empty"
	} : void 0;
}
async function hollowInText({ write, before, after, unread }) {
	const language = require_load_lexer.languageOf(write.path);
	if (unread || !language) return void 0;
	const [lexer, { hollownessOf }] = await Promise.all([require_load_lexer.loadLexer(), Promise.resolve().then(() => require("./code-analysis.js"))]);
	const hollow = hollownessOf(before, after, language, lexer);
	if (!hollow) return void 0;
	return hollowAtSight(write) ?? {
		path: write.path,
		change: hollow.stubLine ? "stub" : "comments",
		line: hollow.stubLine
	};
}
function candidatesOf(change, facts) {
	return require_collections.remember(CANDIDATES, facts, () => {
		const candidates = /* @__PURE__ */ new Map();
		for (const { contract } of facts.planOnly ? [] : facts.contracts) {
			const mapped = require_criteria.mapCriteria(contract).filter(({ verifyOnly }) => !verifyOnly);
			const work = contract.plan ? void 0 : [...change.net.values()].filter(({ kind }) => require_criteria.isProduct(kind));
			const lists = mapped.map(({ criterion, files }) => ({
				criterion,
				files,
				writes: work ?? [],
				subtracting: files.some(({ negated }) => negated) ? new require_criteria.Matcher(files) : void 0
			}));
			const owners = new Map(lists.flatMap((list) => list.files.filter(({ negated }) => !negated).map((entry) => [entry, list])));
			const index = new require_criteria.PatternIndex([...owners.keys()]);
			for (const write of work ? [] : change.net.values()) index.forEachMatch(write.path, (entry) => {
				const list = owners.get(entry);
				if (list && list.writes.at(-1) !== write && list.subtracting?.matches(write.path) !== false) list.writes.push(write);
			});
			for (const { criterion, writes } of lists) {
				const real = writes.find((write) => !needsReading(write) && !hollowAtSight(write));
				if (real && require_load_lexer.isOtherCode(real.path)) versionsOf(change).skip(real, "language");
				if (writes.length > 0 && !real) candidates.set(criterion, writes);
			}
		}
		return candidates;
	});
}

// src/evidence/roles.ts
function attributeCommits({ commits, context, policy }, { contracts, orderKnown }) {
	const authority = {
		roles: policy.roles,
		held: context.author ? policy.identities.get(require_timeline.loginKey(context.author)) : void 0,
		mayMix: policy.minTrust === "declared" || contracts.some(({ approvedBy }) => approvedBy.length > 0)
	};
	return orderKnown ? commits.map((commit) => attribute(commit, authority)) : [];
}
function attribute(commit, { roles, held, mayMix }) {
	const names = require_collections.unique(require_timeline.trailerValues(commit.trailers, "Mnm-Role"));
	const stated = names.flatMap((name) => roles.find(name) ?? []).filter((role) => role !== roles.orchestrator || held?.includes(role));
	const anchored = stated.length === 0 ? testsAnchoredWithPlan(commit.writes, roles, held) : /* @__PURE__ */ new Set();
	const judged = anchored.size === 0 ? commit.writes : commit.writes.filter((write) => !anchored.has(write));
	const inferred = roles.infer(judged, held);
	const isGranted = stated.some((role) => held?.includes(role));
	const mixes = mayMix && inferred === roles.executor && (held?.includes(roles.planner) ?? true);
	const violations = judged.flatMap((write) => {
		const broken = stated.find((role) => !role.mayWrite(write));
		if (broken) return {
			write,
			role: broken,
			stated: true
		};
		return isGranted || mixes && !require_criteria.isProduct(write.kind) && roles.planner.mayWrite(write) || inferred.mayWrite(write) ? [] : {
			write,
			role: inferred,
			stated: false
		};
	});
	return {
		...commit,
		role: stated[0] ?? inferred,
		stated: stated.length > 0,
		unknownRoles: names.filter((name) => !roles.find(name)),
		violations
	};
}
function testsAnchoredWithPlan(writes, { planner, testAuthor }, held) {
	const has = (wanted) => writes.some(({ kind }) => kind === wanted);
	if (![planner, testAuthor].every((role) => held?.includes(role) ?? true) || has("product") || !has("planning") || !has("test-record")) return /* @__PURE__ */ new Set();
	return new Set(writes.filter((write) => write.kind === "test" && testAuthor.mayWrite(write)));
}

// src/evidence/weakened-tests.ts
const DATA = /(?:^|\/)(?:testdata|fixtures?|__fixtures__|__snapshots__|__mocks__|node_modules|vendor)\//;
const RUST_TEST = /#\[(?:\w+::)?(?:rs)?test/;
const MOST_SUBJECTS = 300;
const SORTED = /* @__PURE__ */ new WeakMap();
function filesForTests(change, facts) {
	const { tests, subjects } = sortFiles(change, facts);
	return tests.some(({ oldMode }) => oldMode !== require_criteria.MODE.absent) ? [...tests, ...subjects] : tests;
}
function sortFiles(change, facts) {
	return require_collections.remember(SORTED, facts, () => {
		const [old, added, inSource, subjects] = [
			[],
			[],
			[],
			[]
		];
		for (const write of change.net.values()) {
			const { path, kind, oldMode, oldOid, newOid } = write;
			const language = oldOid === newOid ? void 0 : require_load_lexer.languageOf(path);
			if (kind === "test" && require_load_lexer.isOtherCode(path)) versionsOf(change).skip(write, "language");
			if (!language) continue;
			if (kind === "test" && !DATA.test(path)) (require_criteria.isRegularFile(oldMode) ? old : added).push(write);
			if (kind !== "product") continue;
			if (language === "rust") inSource.push(write);
			if (subjects.length < MOST_SUBJECTS) subjects.push(write);
		}
		return {
			tests: [
				...old,
				...added,
				...inSource
			],
			subjects
		};
	});
}
async function findWeakenedTests(change, facts) {
	const { tests, subjects } = sortFiles(change, facts);
	const doomed = new require_criteria.Matcher(facts.contracts.flatMap(({ contract }) => contract.plan?.filesToDelete ?? []));
	const isPlanned = (path) => change.net.get(path)?.newMode === require_criteria.MODE.absent && doomed.matches(path);
	const all = await versionsOf(change).read(tests);
	const hidden = all.filter(({ write: { path, kind, oldMode, newMode }, unread, becameUnreadable }) => require_criteria.isRegularFile(oldMode) && !isPlanned(path) && (becameUnreadable ?? (unread === "total" || unread && kind === "test" && newMode === require_criteria.MODE.absent)));
	const read = all.filter(({ write, before, after, unread }) => !unread && (write.kind === "test" || RUST_TEST.test(before + after)));
	if (read.length === 0) return {
		found: [],
		hidden
	};
	const [{ tokenizeBoth }, { Outline, findWeakenings, readTests, removedFrom }] = await Promise.all([require_load_lexer.loadLexer(), Promise.resolve().then(() => require("./code-analysis.js"))]);
	const outlines = ({ write: { path }, before, after }) => {
		const language = require_load_lexer.languageOf(path);
		const [old, now] = tokenizeBoth(before, after, language);
		return {
			before: new Outline(old, language),
			after: new Outline(now, language)
		};
	};
	const files = read.map((versions) => {
		const { before, after } = outlines(versions);
		const [old, now] = [readTests(before), readTests(after)];
		if (versions.write.kind !== "test") for (const file of [old, now]) file.units = file.units.filter(({ role, outer }) => role === "test" || /test/.test(outer?.name ?? ""));
		return {
			path: versions.write.path,
			before: old,
			after: now
		};
	});
	const found = findWeakenings(files).filter(({ path }) => !isPlanned(path));
	if (!found.some(({ mentions }) => mentions)) return {
		found,
		hidden
	};
	const removed = removedFrom((await versionsOf(change).read(subjects)).map(outlines));
	for (const { after } of files) for (const { text } of after.code.tokens) removed.delete(text);
	const stems = (mode) => new Set(subjects.filter((one) => one[mode] === require_criteria.MODE.absent).map(({ path }) => stemOf(path)));
	const [deleted, created] = [stems("newMode"), stems("oldMode")];
	const wentWithItsCode = ({ path, mentions }) => mentions !== void 0 && (deleted.has(stemOf(path)) && !created.has(stemOf(path)) || [...mentions].some((one) => removed.has(one)));
	return {
		found: found.filter((one) => !wentWithItsCode(one)),
		hidden
	};
}
function stemOf(path) {
	const { name, dir } = node_path.posix.parse(path);
	const stem = name.replace(/^(?:test|spec)_|[._-](?:test|spec)$|Tests?$/, "").toLowerCase();
	return /^(?:index|mod|__init__)$/.test(stem) ? node_path.posix.basename(dir) : stem;
}

// src/evidence/gather.ts
const GATHERERS = {
	commits: attributeCommits,
	grounds: findGrounds,
	traces: traceContracts,
	brokenAnchors: findBrokenAnchors,
	lastRuns: readLastRuns,
	weakenedTests: findWeakenedTests,
	hollowWork: findHollowWork,
	weakerChecks: findWeakerChecks,
	results: readResults
};
const READS = {
	weakenedTests: filesForTests,
	hollowWork: filesForHollowWork,
	weakerChecks: filesThatCheck
};
async function gather(change, facts, needs) {
	const gathered = {};
	await versionsOf(change).prefetch(...require_collections.unique(needs).map((need) => READS[need]?.(change, facts) ?? []));
	for (const need of require_collections.unique(needs)) gathered[need] = await GATHERERS[need](change, facts);
	return {
		...facts,
		...gathered
	};
}
function findGrounds({ net }, { contracts, planOnly }) {
	return contracts.map((held) => {
		const anchored = new Set(held.contract.anchoredTests);
		const product = [];
		for (const write of net.values()) if (require_criteria.isProduct(write.kind) && (!planOnly || anchored.has(require_text.toNfc(write.path)))) product.push({
			write,
			ground: held.scope.groundFor(write.path, write.oldMode === require_criteria.MODE.absent)
		});
		return {
			...held,
			product
		};
	});
}
async function readLastRuns({ repo, span }, { contracts }) {
	const runs = [];
	for (const { logPath: path, dodHashes } of contracts.map(({ contract }) => contract)) {
		const log = await repo.entryAt(span.result, path);
		if (!log || !require_criteria.isRegularFile(log.mode)) continue;
		require_limits.enforceLimit("logBytes", await repo.blobSize(log.oid), { path });
		const row = lastTerminalRow(require_text.decodeText(await repo.readBlob(log.oid)), dodHashes);
		if (row) runs.push({
			...row,
			path
		});
	}
	return runs;
}
async function readResults(change, { contracts: [held], planOnly }) {
	if (!held || planOnly) return void 0;
	const results = await change.request.results?.read();
	return results && (await Promise.resolve().then(() => require("./evidence-results-tie.js"))).tieResults(change, held.contract, results);
}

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
		const isEdit = require_criteria.isRegularFile(change.oldMode) && require_criteria.isRegularFile(change.newMode) && change.oldOid !== change.newOid;
		if (!isEdit && change.newMode !== require_criteria.MODE.absent) lines.set(change.path, 1);
		if (isEdit && edits.length < MOST_COMPARED_FILES) edits.push(change);
	}
	await repo.prefetch(edits.flatMap(require_timeline.blobsOf));
	const sizes = await Promise.all(edits.map((edit) => Promise.all(require_timeline.blobsOf(edit).map((oid) => repo.blobSize(oid)))));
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
	if (!require_criteria.isRegularFile(oldMode) || !require_criteria.isRegularFile(newMode)) return change;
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

// src/engine/findings.ts
async function applyRules(rules, change, facts, also = []) {
	const active = rules.flatMap((rule) => {
		const level = levelOf(rule, facts.policy);
		return level === "off" ? [] : {
			rule,
			level
		};
	});
	const evidence = await gather(change, facts, [...also, ...active.flatMap(({ rule }) => rule.needs ?? [])]);
	const found = {
		error: [],
		warning: [],
		notice: []
	};
	for (const { rule, level: usual } of active) for (const observation of rule.judgeChange(evidence)) {
		const level = rule.id in facts.policy.rules ? usual : observation.byDefault ?? usual;
		const { atMost = level, message, path, line, file, commit, role, criterion, entry, command } = observation;
		const fix = command === void 0 ? observation.fix : beginWith(command, observation.fix);
		const severity = SEVERITIES.indexOf(atMost) > SEVERITIES.indexOf(level) ? atMost : level;
		found[severity].push({
			rule: rule.id,
			severity,
			message,
			fix,
			path,
			line,
			file,
			commit,
			role,
			criterion,
			entry,
			command
		});
	}
	return {
		findings: SEVERITIES.flatMap((severity) => found[severity]),
		evidence
	};
}
function offerAcceptance(findings, { span, policy }) {
	const command = acceptLine(span.head);
	const fixes = /* @__PURE__ */ new Map();
	for (const finding of findings) {
		if (finding.severity !== "error" || finding.command !== void 0) continue;
		const { fix } = finding;
		finding.command = command;
		const orReview = policy.reviewAccepts && FINDING_KINDS[finding.rule].reviewAccepts ? BY_REVIEW : "";
		finding.fix = require_collections.remember(fixes, orReview + fix, () => beginWith(command, `That comment, from an approver, lets it through.${orReview}${TO_MEND}${fix}`));
	}
}
function beginWith(command, fix) {
	return command + " - " + fix;
}
async function locate({ repo, span, net }, findings) {
	const changes = /* @__PURE__ */ new Set();
	for (const { path, line } of findings) {
		const change = path !== void 0 && line === void 0 ? net.get(path) : void 0;
		if (change) changes.add(change);
	}
	const lines = await firstChangedLines(repo, span, [...changes]);
	for (const finding of findings) finding.line ??= lines.get(finding.path ?? "");
}

// src/engine/policy-file.ts
function setting(schema, description) {
	return require_api_error.optional(schema).check(require_api_error.describe(description));
}
const texts = require_api_error.array(require_api_error.string());
const level = require_api_error.optional(require_api_error._enum([...SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(require_api_error._enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(require_api_error._enum(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
	rules: setting(closedObject(Object.fromEntries(RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
	generated: setting(texts, "Files that need no write scope."),
	protected: setting(texts, "Protected files, added to the defaults."),
	tests: setting(texts, "Test files, added to the usual globs."),
	roles: setting(require_api_error.record(require_api_error.string(), closedObject({
		allow: require_api_error.optional(texts),
		deny: require_api_error.optional(texts)
	})), "Roles of your own, or additions to a built-in one."),
	identities: setting(require_api_error.record(require_api_error.string(), texts), "The roles that a pull request's author may take, by login."),
	governs: setting(closedObject({
		authors: require_api_error.optional(texts),
		branches: require_api_error.optional(texts),
		labels: require_api_error.optional(texts),
		committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
		tasks: setting(require_api_error.boolean(), "Any change that names or touches a task.")
	}), "Judge only the pull requests that match one of these."),
	exempt: setting(closedObject({
		authors: require_api_error.optional(texts),
		paths: require_api_error.optional(texts)
	}), "Skip these authors, and changes that touch only these paths."),
	approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
	"self-approval": setting(require_api_error.boolean(), "Whether a pull request's author may approve, accept and waive it."),
	"review-accepts": setting(require_api_error.boolean(), "Whether an approving review accepts the findings about scope, protected files, the contract and roles."),
	partial: setting(require_api_error.boolean(), "Whether Mnm-Criteria may declare a slice of the criteria."),
	plans: setting(require_api_error.array(require_api_error._enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: require_api_error.optional(texts),
		scope: require_api_error.optional(texts),
		deny: require_api_error.optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyAt(repo, commit) {
	const known = require_collections.remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, require_timeline.POLICY_PATH);
	if (!file) return require_collections.remember(known, void 0, require_timeline.buildPolicy);
	require_criteria.requireRegularFile({
		...file,
		path: require_timeline.POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	require_limits.enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: require_timeline.POLICY_PATH });
	const text = require_text.decodeText(await repo.readBlob(file.oid));
	return require_collections.remember(known, file.oid, () => readPolicy(text));
}
function readPolicy(text, path = require_timeline.POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return require_timeline.buildPolicy({
		file: validate(policySchema, document, source),
		path
	}, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
	if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
	const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
	return Object.fromEntries(settings);
}

// src/engine/results-summary.ts
function summariseTests(listed, tested) {
	if (!tested) return listed;
	const { tests, absent } = tested;
	const worst = tests.reduce((sofar, { outcome }) => require_results.worse(sofar, outcome), "passed");
	return {
		status: tests.length === 0 || worst === "passed" && absent.length > 0 ? "none" : worst,
		names: require_collections.unique(tests.map(({ name }) => name)),
		listed
	};
}
function notesOnResults({ request }, evidence) {
	if (request.results && evidence.planOnly) return ["The test results were not read, since the work has not started."];
	const owed = [...owedTests(evidence)].flatMap(({ tests }) => tests.filter(({ outcome }) => outcome === "failed"));
	const judged = new Set(owed.map(({ name }) => name));
	const others = evidence.results?.failed.filter((name) => !judged.has(name)) ?? [];
	if (others.length === 0) return [];
	return [`${require_text.counted(others.length, "test")} failed outside the criteria that this change owes: ${quoteTests(others)}.`];
}

// src/engine/summary.ts
function summarise({ contracts, traces, amendments, commits, planOnly, results }) {
	const [contract = null, ...otherContracts] = contracts.map((evidence) => summariseContract(evidence, amendments));
	return {
		trust: contracts.reduce((lowest, { trust }) => require_timeline.lowerTrust(lowest ?? trust, trust), null),
		planOnly,
		contract,
		otherContracts,
		approvedBy: require_collections.unique(contracts.flatMap(({ approvedBy }) => approvedBy)),
		criteria: traces.flatMap((traced) => summariseCriteria(traced, results)),
		...summariseRoles(commits)
	};
}
function summariseContract({ contract, spent }, amendments) {
	const { dod, plan, anchors } = contract;
	const notChecked = anchors.filter(({ outside }) => outside).length;
	const own = [
		dod.path,
		contract.planPath,
		contract.anchorsPath
	];
	return {
		task: contract.task,
		source: contract.prose?.source,
		digest: contract.dodHashes[0] ?? "",
		dod: dod.path,
		plan: plan?.path ?? null,
		dodScope: require_timeline.textsOf(dod.scope),
		allowlist: plan ? require_timeline.textsOf(plan.allowlist) : null,
		spent,
		anchors: {
			checked: anchors.length - notChecked,
			notChecked
		},
		amendments: amendments.filter(({ path, status }) => status !== "refused" && (contract.prose !== void 0 || own.includes(path))).map(({ path, added, removed }) => ({
			path,
			added,
			removed
		}))
	};
}
function summariseCriteria({ contract, trace }, results) {
	const find = require_criteria.criterionFinder(contract.dod.criteria);
	const tests = /* @__PURE__ */ new Map();
	for (const { criterion, test } of contract.manifest) require_collections.remember(tests, find(criterion), () => []).push(test);
	return trace.criteria.map(({ criterion, status, files }) => ({
		id: criterion.id,
		task: contract.task,
		text: criterion.text,
		line: criterion.line,
		status,
		files: require_timeline.textsOf(files),
		touched: require_timeline.textsOf(files.filter((entry) => trace.touched.has(entry))),
		tests: summariseTests(tests.get(criterion) ?? [], results?.byCriterion.get(criterion))
	}));
}
function summariseRoles(commits) {
	const timeline = [];
	const events = [];
	for (const { oid: commit, subject, role: { name: role }, stated, writes, violations } of commits) {
		if (!stated && writes.length === 0) continue;
		let phase = timeline.at(-1);
		if (!phase) events.push({
			event: "role-start",
			role,
			commit
		});
		else if (phase.role !== role) events.push({
			event: "role-transition",
			from: phase.role,
			to: role,
			commit
		});
		if (phase?.role !== role || phase.stated !== stated) {
			phase = {
				role,
				stated,
				firstCommit: commit ?? null,
				subject,
				commits: 0,
				writes: 0,
				violations: 0
			};
			timeline.push(phase);
		}
		phase.commits++;
		phase.writes += writes.length;
		phase.violations += violations.length;
		for (const violation of violations) events.push({
			event: "role-violation",
			role: violation.role.name,
			path: violation.write.path,
			commit
		});
	}
	return {
		timeline,
		events
	};
}

// src/engine/judge-change.ts
const ALWAYS_HOLDING = RULES.filter(({ alwaysHolds }) => alwaysHolds);
async function judgeChange(change, openAt) {
	const outcome = await decide(change);
	const { findings, notes } = outcome;
	await locate(change, findings);
	if (outcome.verdict !== "fail") return outcome;
	if (change.request.workTree === void 0) offerAcceptance(findings, change);
	const { waiver, objections: toWaivers } = await findWaiver(change);
	if (waiver) return {
		...outcome,
		verdict: "waived",
		waiver
	};
	const { acceptances, objections } = await applyAcceptances(change, findings, async (commit) => {
		const earlier = await openAt(commit);
		return {
			net: earlier.net,
			findings: (await decide(earlier)).findings
		};
	});
	if (!findings.some(isOpenError)) return {
		...outcome,
		verdict: "waived",
		acceptances
	};
	return {
		...outcome,
		acceptances,
		notes: [
			...notes,
			...toWaivers,
			...objections
		]
	};
}
async function decide(change) {
	const { policy, net } = change;
	if (net.size === 0) return {
		verdict: "skipped",
		findings: [],
		notes: ["Nothing changed."]
	};
	const warnings = await checkProposedPolicy(change);
	if (await addsTheGate(change)) return {
		verdict: "skipped",
		findings: warnings,
		notes: [ADOPTION_NOTE]
	};
	const skip = await findSkip(change);
	const writes = [...net.values()];
	if (skip && (skip.byAuthor || writes.every(({ path, kind }) => kind === "product" && !policy.protected.matches(path)))) return {
		verdict: "skipped",
		findings: warnings,
		notes: [skip.reason]
	};
	const resolution = await (skip ? change.askTasks((history) => resolveSkipped(history, STANCES.change)) : resolveChange(change, STANCES.change));
	const reason = skip?.reason ?? reasonToSkip(resolution, policy);
	const facts = factsOf(change, resolution, reason !== void 0);
	if (reason !== void 0) {
		const { verdict, findings } = withWarnings((await applyRules(ALWAYS_HOLDING, change, facts)).findings, warnings);
		if (verdict === "pass") return {
			verdict: "skipped",
			findings,
			notes: [reason, ...resolution.notes]
		};
		const note = `${reason} Protected files and live tasks' anchored tests are checked all the same.`;
		return {
			verdict,
			findings,
			notes: [...resolution.notes, note]
		};
	}
	if (!resolution.planOnly) for (const { contract } of resolution.inForce) requireScope(contract);
	const { findings, evidence } = await applyRules(RULES, change, facts, [
		"commits",
		"traces",
		"results"
	]);
	const traces = evidence.traces.map(({ trace }) => trace);
	return {
		...summarise(evidence),
		...withWarnings(findings, warnings),
		traces,
		notes: [
			...notesOn(change, facts, findings),
			...notesOnResults(change, evidence),
			...versionsOf(change).notes()
		]
	};
}
async function findSkip(change) {
	const { policy, layout, net, context, span, askTasks } = change;
	const { committers, tasks } = policy.governs;
	const isByAgent = committers.patterns.length > 0 && span.commits.some((commit) => require_timeline.addressesOf(commit).some((one) => committers.matches(one)));
	const isAllExempt = [...net.keys()].every((path) => layout.isExempt(path));
	const skip = require_timeline.skipFor(policy, context, {
		isAllExempt,
		isClaimed: isByAgent
	});
	if (!skip || !tasks) return skip;
	const prose = await findProse(change, STANCES.change);
	const isClaimed = prose !== void 0 && prose.inForce.length > 0 && !prose.isGuess || await askTasks(concernsTask);
	return require_timeline.skipFor(policy, context, {
		isAllExempt,
		isClaimed
	});
}
function reasonToSkip({ absence }, policy) {
	const level = levelOf(contractMissing, policy);
	if (absence?.isMisnamed && level !== "error") throw new require_refusal.Refusal("task-ambiguous", absence.message, absence.fix);
	return absence && level === "off" ? "There is no contract, and the policy asks for none." : void 0;
}
function withWarnings(findings, warnings) {
	const errors = findings.filter(({ severity }) => severity === "error").length;
	findings.splice(errors, 0, ...warnings);
	return {
		verdict: errors > 0 ? "fail" : "pass",
		findings
	};
}
function requireScope(contract) {
	if (contract.needsPlan || require_timeline.hasScope(contract)) return;
	const inert = contract.dod.inertLines.find(({ section }) => section === "scope");
	throw new require_refusal.Refusal("contract-malformed", `There is no plan and the DoD lists no path, so the work has no write scope.${inert ? ` This grants nothing: ${quoteInertLine(inert)}.` : ""}`, "List the paths that the work may write under a heading \"## Write scope\", one bullet each, or add a plan.", {
		path: contract.dod.path,
		line: inert?.line ?? 1
	});
}
function notesOn(change, { notes, contracts, planOnly, orderKnown, draft }, findings) {
	const isUnfinished = findings.some(({ rule, severity }) => severity === "notice" && levelOf({
		...FINDING_KINDS[rule],
		id: rule
	}, change.policy) === "error");
	const { conflicts, isStacked } = change.span;
	const ignoresSlice = !planOnly && !change.policy.partial && declaredSlice(change).length > 0;
	return [
		...notes,
		...contracts.flatMap(({ contract: { task, plan, anchors } }) => {
			const outside = anchors.filter((anchor) => anchor.outside).length;
			return [
				!plan && `The task ${task} has no plan, so traceability was not checked.`,
				outside > 0 && `Not checked: ${require_text.counted(outside, "anchor")} outside the repository.`,
				plan && ignoresSlice && "Mnm-Criteria is ignored, because the policy does not set partial: true."
			];
		}),
		conflicts.length > 0 && `The change conflicts with its base in ${require_text.listed(conflicts)}, so its own side is judged there. Merge the base into it, or rebase it, to settle that.`,
		draft && isUnfinished && "This is a draft, so unfinished work does not fail it. Before merging, see that the check has run again since it was marked ready.",
		isStacked && "Commits whose changes are on the base branch already were left out.",
		!orderKnown && "Only the commit that landed can be seen, so the order and roles of the work are not checkable."
	].filter((note) => typeof note === "string");
}
async function checkProposedPolicy({ repo, net, span }) {
	try {
		if (net.has(".github/mnm-gate.yml")) await policyAt(repo, span.result);
		return [];
	} catch (error) {
		if (!(error instanceof require_refusal.Refusal) || error.rule === "evidence-incomplete") throw error;
		const message = `Once merged, this policy would stop every check. ${error.message}`;
		return [{
			...error.toFinding(),
			severity: "warning",
			message
		}];
	}
}
async function findWaiver({ repo, span, policy, context }) {
	const objections = [];
	for (const { login, commit, reason } of context.waivers ?? []) {
		const isOfHead = await repo.findCommit(commit) === span.head;
		const objection = require_timeline.objectionTo(login, policy, context) ?? (isOfHead ? void 0 : `it is for ${commit}, and the change has moved on`) ?? (reason.trim() === "" ? "it gives no reason" : void 0);
		if (objection === void 0) return {
			waiver: {
				login,
				commit: span.head,
				reason: reason.trim()
			},
			objections: []
		};
		objections.push(`The waiver by ${login} does not count: ${objection}.`);
	}
	return { objections };
}

// src/engine/gate.ts
const MISNAMED_POLICY = require_timeline.POLICY_PATH.replace(/yml$/, "yaml");
var Gate = class {
	repo;
	options;
	#tasks;
	constructor(repo, options = { listsFiles: true }) {
		this.repo = repo;
		this.options = options;
		this.#tasks = new TaskLoader(repo);
	}
	async judge(request, onOpen) {
		const { base, head, workTree, policy = base, notes = [] } = request;
		let known = {
			base,
			head,
			uncommitted: workTree !== void 0,
			notes: [...notes]
		};
		try {
			const change = await this.open(request);
			onOpen?.(change);
			known = {
				...known,
				mode: change.policy.mode,
				mergeBase: change.span.mergeBase,
				changedFiles: change.net.size
			};
			const measuring = this.options.listsFiles ? measureChange(change) : void 0;
			const { traces = [], ...outcome } = await judgeChange(change, (commit) => this.open({
				...request,
				head: commit,
				workTree: void 0
			})).finally(() => measuring);
			const measures = await measuring;
			const files = measures ? listFiles(change, traces, measures) : [];
			const isMisnamed = typeof policy === "string" && await this.repo.entryAt(policy, MISNAMED_POLICY);
			const own = [
				...notes,
				...change.policy.notes,
				...isMisnamed ? [`${MISNAMED_POLICY} is not read: the policy's name is ${require_timeline.POLICY_PATH}.`] : []
			];
			const all = outcome.verdict === "skipped" ? [...outcome.notes, ...own] : [...own, ...outcome.notes];
			return {
				...blankReport(),
				...known,
				...outcome,
				files,
				notes: require_collections.unique([...all, ...measures?.notes ?? []])
			};
		} catch (error) {
			return errorReport(error, known);
		}
	}
	async readAhead(base) {
		await this.#layoutFor({
			base,
			head: base
		}).catch(() => void 0);
	}
	async open(request) {
		const { base, head, workTree } = request;
		const [span, layout] = await Promise.allSettled([readSpan(this.repo, base, workTree ?? head), this.#layoutFor(request)]);
		if (span.status === "rejected") throw span.reason;
		if (layout.status === "rejected") throw layout.reason;
		return this.#tasks.load(require_timeline.buildChange(request, span.value, layout.value));
	}
	async #layoutFor({ base, head, workTree = head, policy = base, relocation = {}, task }) {
		const { repo } = this;
		const exists = async (path) => (await Promise.all([base, workTree].map((commit) => repo.entryAt(commit, path)))).some(Boolean);
		const inUse = typeof policy === "string" ? await policyAt(repo, policy) : policy;
		const relocated = await relocatedPlace(relocation, task, exists);
		const layout = new Layout(inUse, relocated, relocated ? [] : await frameworksFor(repo, base, inUse));
		if (!repo.upstream) await this.#tasks.readAhead(base, layout);
		return layout;
	}
};

// src/git/refs.ts
const USUAL_NAMES = ["main", "master"];
async function resolveCommit(repo, revision) {
	const oid = await repo.findCommit(revision);
	if (oid !== void 0) return oid;
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname:short)",
		"refs/heads",
		"refs/remotes"
	]);
	const hint = refs.includes(`origin/${revision}`) ? `Did you mean origin/${revision}? ` : require_timeline.didYouMean(revision, refs);
	const fix = refs.length === 0 ? "Make a first commit." : `${hint}Check the name, or fetch it: git fetch origin <branch>.`;
	throw require_refusal.refusal(`"${revision}" is not a commit in this repository.`, fix);
}
async function findDefaultBase(repo) {
	if (await repo.findCommit("refs/remotes/origin/HEAD")) return "refs/remotes/origin/HEAD";
	const refs = await repo.git.lines([
		"for-each-ref",
		"--format=%(refname)",
		"refs/heads",
		"refs/remotes"
	]);
	const remoteHeads = refs.filter((ref) => /^refs\/remotes\/[^/]+\/HEAD$/.test(ref));
	const usual = ["refs/remotes/origin", "refs/heads"].flatMap((home) => USUAL_NAMES.map((name) => `${home}/${name}`));
	return [...remoteHeads.length === 1 ? remoteHeads : [], ...usual].find((ref) => refs.includes(ref));
}
async function branchOf(repo, revision) {
	const qualified = await repo.qualify(revision);
	if (qualified === void 0) return void 0;
	const known = /^refs\/heads\/([^~^]+)$/.exec(qualified)?.[1];
	if (known !== void 0) return known;
	const git = repo.git.with({ config: { "core.warnAmbiguousRefs": "false" } });
	const args = [
		"rev-parse",
		"--verify",
		"-q",
		"--symbolic-full-name",
		"--end-of-options",
		qualified
	];
	const { stdout } = await git.attempt(args);
	return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(stdout)?.[1];
}

// src/audit/details.ts
const LAST_SECOND = 0x3afff4417f;
async function judgeInDetail(gate, request) {
	const opened = [];
	const report = await gate.judge(request, (change) => opened.push(change));
	const [change] = opened;
	if (!change) return { report };
	const own = change.span.commits.filter(({ parents }) => parents.length < 2);
	const agents = own.flatMap(require_timeline.coAuthorsOf).filter(({ address }) => change.policy.governs.committers.matches(address));
	const undone = undoneStrays(change, report);
	return {
		report: {
			...report,
			findings: withCommits(change, report),
			timeline: withPeople(change, report)
		},
		writer: commonest(own.map(({ author }) => author)),
		about: {
			agent: commonest(agents.map(({ name }) => name)),
			undone: undone.length > 0 ? undone : void 0
		}
	};
}
function timeOf(seconds) {
	return (/* @__PURE__ */ new Date(Math.min(seconds, LAST_SECOND) * 1e3)).toISOString().replace(".000", "");
}
function commonest(names) {
	return [...require_collections.groupBy(names.toReversed(), (name) => name)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}
function withCommits({ commits, net }, { findings }) {
	if (findings.length === 0) return findings;
	const lastWriter = new Map(commits.flatMap(({ oid, writes }) => writes.map(({ path }) => [path, oid])));
	const work = [...net.values()].flatMap(({ path, kind }) => require_criteria.isProduct(kind) ? path : []);
	return findings.map((finding) => {
		if (finding.rule === "contract-missing") return {
			...finding,
			paths: work
		};
		const commit = finding.commit ?? (finding.file === void 0 ? lastWriter.get(finding.path ?? "") : void 0);
		return {
			...finding,
			commit
		};
	});
}
function withPeople({ span, policy }, { timeline }) {
	const places = new Map(span.commits.map(({ oid }, index) => [oid, index]));
	const isWork = ({ parents, writes }) => parents.length < 2 || writes.length > 0;
	return timeline.map((phase, index) => {
		const commits = span.commits.slice(places.get(phase.firstCommit), places.get(timeline[index + 1]?.firstCommit));
		return {
			...phase,
			authors: require_collections.unique(commits.filter(isWork).map(({ author }) => author)),
			at: commits[0] && timeOf(commits[0].authoredAt),
			mayWrite: policy.roles.find(phase.role)?.remit
		};
	});
}
function undoneStrays({ commits, net, policy }, { contract }) {
	const written = commits.flatMap(({ writes }) => writes.filter(({ path, kind }) => require_criteria.isProduct(kind) && !net.has(path)));
	const entries = contract?.allowlist ?? contract?.dodScope ?? [];
	if (written.length === 0 || entries.length === 0) return [];
	const scope = new require_criteria.Matcher(entries.map((text) => require_criteria.parsePattern(text)));
	const isStray = (path) => !scope.matches(path) && !policy.generated.matches(path) && !isLockfile(path);
	return require_collections.unique(written.map(({ path }) => path)).filter(isStray);
}

// src/audit/origin.ts
const REMOTE = /^(?:(\w+):\/\/)?(?:[^@/]*@)?([\w.-]{2,})(:\d+(?=\/))?[:/](.+?)(?:\.git)?\/?$/;
async function originOf({ git, places }) {
	const url = (await git.attempt([
		"config",
		"--get",
		"remote.origin.url"
	])).stdout.trim();
	const [, scheme = "", host, port = "", name] = url.includes(":") && REMOTE.exec(url) || [];
	if (host === void 0 || name === void 0 || scheme === "file") return {
		name: node_path.default.basename(places.workTree ?? places.gitDir),
		url: null
	};
	const site = scheme.startsWith("http") ? `${scheme}://${host}${port}` : `https://${host}`;
	return {
		name,
		url: /\b(github|gitlab|ghe)\./.test(host) || site === process.env.GITHUB_SERVER_URL ? `${site}/${name}` : null
	};
}

// node_modules/yocto-queue/index.js
var Node=class{value;next;constructor(e){this.value=e}},Queue=class{#e;#t;#i;constructor(){this.clear()}enqueue(e){const t=new Node(e);this.#e?(this.#t.next=t,this.#t=t):(this.#e=t,this.#t=t),this.#i++}dequeue(){const e=this.#e;if(e)return this.#e=this.#e.next,this.#i--,this.#e||(this.#t=void 0),e.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#i=0}get size(){return this.#i}*[Symbol.iterator](){let e=this.#e;for(;e;)yield e.value,e=e.next}*drain(){for(;this.#e;)yield this.dequeue()}};
// node_modules/p-limit/index.js
function pLimit(e){let l=!1;if(typeof e=="object"&&({concurrency:e,rejectOnClear:l=!1}=e),validateConcurrency(e),typeof l!="boolean")throw new TypeError("Expected `rejectOnClear` to be a boolean");const s=new Queue;let a=0;const f=()=>{a<e&&s.size>0&&(a++,s.dequeue().run())},p=()=>{a--,f()},b=async(t,n,o)=>{const r=(async()=>t(...o))();n(r);try{await r}catch{}p()},c=(t,n,o,r)=>{const i={reject:o};new Promise(u=>{i.run=u,s.enqueue(i)}).then(b.bind(void 0,t,n,r)),a<e&&f()},m=(t,...n)=>new Promise((o,r)=>{c(t,o,r,n)});return Object.defineProperties(m,{activeCount:{get:()=>a},pendingCount:{get:()=>s.size},clearQueue:{value(){if(!l){s.clear();return}const t=AbortSignal.abort().reason;for(;s.size>0;)s.dequeue().reject(t)}},concurrency:{get:()=>e,set(t){validateConcurrency(t),e=t,queueMicrotask(()=>{for(;a<e&&s.size>0;)f()})}},map:{async value(t,n){const o=[];try{Array.from(t,(r,i)=>{const u=m(n,r,i);return o.push(u),u})}catch(r){for(const i of o)i.catch(()=>{});throw r}return Promise.all(o)}}}),m}function validateConcurrency(e){if(!((Number.isInteger(e)||e===Number.POSITIVE_INFINITY)&&e>0))throw new TypeError("Expected `concurrency` to be a number from 1 and up")}
// src/engine/arrivals.ts
async function findArrivals(change, tasks, plans) {
	const commits = /* @__PURE__ */ new Map();
	for (const task of tasks.filter(({ fault }) => !fault)) commits.set(task, await change.askTasks((history) => firstCommitOf(history, task.place)));
	if (plans.length > 0) {
		const firsts = await (await Promise.resolve().then(() => require("./tasks-prose-survey.js"))).firstCommits(change);
		for (const plan of plans) commits.set(plan, firsts.get(plan.documents[0] ?? ""));
	}
	const input = require_collections.unique([...commits.values()].flatMap((oid) => oid ? `${oid}\n` : [])).join("");
	const stamps = input ? await change.repo.git.lines([
		"rev-list",
		"--no-walk",
		"--timestamp",
		"--stdin"
	], { input }) : [];
	const times = new Map(stamps.map((line) => [line.split(" ")[1], parseInt(line)]));
	return new Map([...commits].map(([task, oid]) => [task, times.get(oid)]));
}
function firstCommitOf(history, place) {
	const { timeline, tasks } = history;
	const { base, merged, isNewTask } = versionsOf$1(history, place);
	if (isNewTask || !base.dod) return tasks.change.commits.find(({ writes }) => writes.some(({ path }) => path === merged.dod?.path))?.oid;
	for (let time = 1;;) {
		const edit = timeline.lastEdit(place, "dod", time) ?? timeline.needMore(timeline.filesAt(place, time));
		if (!history.isSameTask(edit.before, edit.after)) return tasks.landings[edit.time - 1]?.oid;
		time = edit.time + 1;
	}
}

// src/engine/task-states.ts
async function surveyTasks(change, inspect) {
	const places = await change.askTasks((history) => {
		const all = candidates(history);
		history.timeline.expect(all.map((place) => history.timeline.filesAt(place, 1)));
		return all;
	});
	const tasks = [];
	for (const place of places.sort((a, b) => require_text.byCodeUnit(a.folder, b.folder))) try {
		const { inForce } = await change.askTasks((history) => findInForce(history, place, { followsAmendments: true }));
		if (!inForce) continue;
		const { contract, delivered, finished } = inForce;
		const owed = require_criteria.mapCriteria(contract).flatMap(({ criterion, verifyOnly }) => finished || verifyOnly || delivered.includes(criterion.id) ? [] : criterion);
		tasks.push({
			task: contract.task,
			place,
			contract,
			finished,
			owed,
			detail: await inspect(place, contract)
		});
	} catch (error) {
		tasks.push({
			task: node_path.posix.basename(place.folder),
			place,
			fault: require_refusal.asRefusal(error)
		});
	}
	return tasks;
}

// src/audit/task-states.ts
async function readTaskStates(gate, tip, options) {
	const change = await gate.open({
		base: tip,
		head: tip,
		policy: options.replay?.policy,
		relocation: options.relocation
	});
	const tasks = await surveyTasks(change, async (place, contract) => {
		const written = await change.askTasks(({ timeline }) => timeline.writtenSinceDod(place));
		return {
			vanished: await findVanished(change, contract, written),
			brokenAnchors: (await failuresAmong(change.repo, change.span.base, checksOf(contract))).map(({ path }) => path)
		};
	});
	const surveyed = await surveyPlans(change);
	const live = tasks.filter((one) => !one.fault && !one.finished);
	const arrivals = await findArrivals(change, live, surveyed.filter(({ inForce }) => !inForce.finished));
	const debtOf = (one) => {
		const arrival = arrivals.get(one);
		return {
			pending: one.owed.map(({ id }) => id),
			owed: one.owed.map(({ id, text }) => ({
				id,
				text
			})),
			since: arrival === void 0 ? void 0 : timeOf(arrival)
		};
	};
	const plans = surveyed.map((plan) => ({
		task: plan.inForce.contract.task,
		folder: plan.inForce.contract.folder,
		state: plan.inForce.finished ? "spent" : "pending",
		...debtOf(plan),
		vanished: [],
		brokenAnchors: [],
		fault: null
	}));
	return [...tasks.map((one) => {
		const named = {
			task: one.task,
			folder: one.place.folder
		};
		if (one.fault) return {
			...named,
			state: "unreadable",
			pending: [],
			vanished: [],
			brokenAnchors: [],
			fault: one.fault.toFinding()
		};
		return {
			...named,
			state: one.finished ? "spent" : "pending",
			...debtOf(one),
			...one.detail,
			fault: null
		};
	}), ...plans];
}
async function findVanished(change, contract, written) {
	const presence = new Presence(change, contract);
	const doomed = new require_criteria.Matcher(contract.plan?.filesToDelete ?? []);
	const vanished = [];
	for (const { criterion, files } of require_criteria.mapCriteria(contract)) for (const entry of files) {
		if (!(!entry.negated && !entry.alternatives.every(({ path }) => doomed.matches(path))) || await presence.has(entry)) continue;
		const matcher = new require_criteria.Matcher([entry]);
		if (written().some((path) => matcher.matches(path))) vanished.push({
			criterion: criterion.id,
			path: entry.text
		});
	}
	return vanished;
}

// src/audit/part.ts
const CHANGES_AT_ONCE = 4;
async function judgePart(gate, tip, pending, options) {
	if (!options.isGuest) node_v8.default.setFlagsFromString("--heap-growing-percent=25");
	const { index, count } = options.shard ?? {
		index: 1,
		count: 1
	};
	const share = [...pending.entries()].filter(([, { key }]) => key % count === index - 1);
	let done = 0;
	const changes = await pLimit(CHANGES_AT_ONCE).map(share, async ([order, one]) => {
		const { report, about } = await one.judge().catch((error) => ({ report: errorReport(error) }));
		options.onProgress(++done, share.length);
		const { name, ...rest } = one.info;
		return {
			change: {
				name,
				order,
				...rest,
				...about
			},
			...report
		};
	});
	const part = {
		...emptyPart(options),
		tip,
		changes
	};
	try {
		return index === 1 ? {
			...part,
			contracts: await readTaskStates(gate, tip, options)
		} : part;
	} catch (error) {
		return {
			...part,
			gaps: [gapOf("The branch's contracts were not read.", error)]
		};
	}
}
function emptyPart({ target, replay, shard }) {
	const scope = {
		target: target.words,
		replayedPolicy: replay?.digest ?? null,
		shard: shard ?? null
	};
	const fixed = Number(process.env.SOURCE_DATE_EPOCH);
	return {
		schema: 1,
		madeOn: dayOf(timeOf(fixed > 0 ? fixed : Date.now() / 1e3)),
		...scope,
		gaps: [],
		tip: null,
		contracts: [],
		changes: []
	};
}
function gapOf(what, error) {
	const { message, fix, location } = require_refusal.asRefusal(error);
	return `${what} ${location.path === void 0 ? "" : `${location.path}:${location.line ?? 1}: `}${message.replace(/\.?$/, ".")} ${fix}`;
}

// src/audit/local.ts
const NUMBERED = /\(#(\d+)\)$/;
const MERGED_PULL = /^Merge pull request #(\d+) from /;
async function auditLocal(repo, options) {
	return {
		repository: await originOf(repo),
		...await judgeTarget(repo, options)
	};
}
async function judgeTarget(repo, options) {
	const { target } = options;
	const gate = new Gate(repo, { listsFiles: false });
	if (target.kind !== "range") return judgePart(gate, await resolveCommit(repo, await findDefaultBase(repo) ?? "HEAD"), [], options);
	const from = await resolveCommit(repo, target.from);
	const to = await resolveCommit(repo, target.to);
	const commits = (await require_timeline.describeCommits(repo, ["--first-parent", `${from}..${to}`])).reverse();
	if (commits.length === 0 && from !== to) {
		const message = `The range ${target.from}..${target.to} is empty, because ${target.to} is the older of the two.`;
		throw require_refusal.refusal(message, `Write it as ${target.to}..${target.from}.`);
	}
	const pending = commits.map((commit, index) => pendingCommit(gate, commit, index, options));
	return judgePart(gate, to, pending, options);
}
function showsSquash({ subject, body, trailers, authorAddress, committerAddress }) {
	if (!NUMBERED.test(subject)) return subject.startsWith("Squashed commit of");
	return committerAddress !== authorAddress || /^\* /.test(body) || require_timeline.trailerValues(trailers, "Mnm-Role").length > 1;
}
function pendingCommit(gate, commit, key, options) {
	const { oid, parents, subject, body, committedAt, author } = commit;
	const [base] = parents;
	const isMerge = parents.length > 1;
	const isSquash = !isMerge && showsSquash(commit);
	const [, mergedPull] = MERGED_PULL.exec(subject) ?? [];
	const number = mergedPull ?? (isSquash ? NUMBERED.exec(subject)?.[1] : void 0);
	const statesOneRole = require_timeline.trailerValues(commit.trailers, "Mnm-Role").length === 1;
	const orderChecked = isMerge || !isSquash && !NUMBERED.test(subject) && statesOneRole;
	const info = {
		name: number === void 0 ? require_text.shortOid(oid) : `#${number}`,
		route: isMerge ? "merge" : isSquash ? "squash" : "direct-push",
		pullRequest: number === void 0 ? null : Number(number),
		commit: oid,
		title: mergedPull && body.split("\n")[0] || subject,
		author,
		date: timeOf(committedAt),
		url: null,
		orderChecked,
		waivedAt: null,
		approvedAt: null
	};
	const judge = async () => {
		if (base === void 0) {
			if (gate.repo.shallowCommits().has(oid)) throw require_refusal.refusal(`This shallow clone ends at ${require_text.shortOid(oid)}.`, UNSHALLOW_FIX);
			return { report: {
				...skippedReport("The first commit has no base."),
				head: oid
			} };
		}
		const known = {
			branch: require_timeline.mergedBranch(subject),
			context: { body },
			commitsLost: !orderChecked
		};
		const { replay, relocation } = options;
		const judged = await judgeInDetail(gate, {
			base,
			head: oid,
			policy: replay?.policy,
			relocation,
			...known
		});
		if (isMerge) Object.assign(info, {
			author: judged.writer ?? author,
			mergedBy: author
		});
		return judged;
	};
	return {
		key,
		info,
		judge
	};
}

// src/system/temporary-folder.ts
const live = /* @__PURE__ */ new Set();
function createTemporaryFolder(parent = node_os.default.tmpdir()) {
	const folder = node_fs.default.mkdtempSync(node_path.default.join(parent, "mnm-gate-"));
	if (live.size === 0) process.on("exit", removeAll);
	live.add(folder);
	return folder;
}
function removeTemporaryFolder(folder) {
	node_fs.default.rmSync(folder, {
		recursive: true,
		force: true,
		maxRetries: 5
	});
	live.delete(folder);
	if (live.size === 0) process.off("exit", removeAll);
}
function removeAll() {
	live.forEach(removeTemporaryFolder);
}

// src/system/workload.ts
const LONG_WORK_BYTES = 1048576;
let bytesRead = 0;
let onLongWork;
function noteTextRead(bytes) {
	noteRead(bytes * 16);
}
function noteRead(bytes) {
	if ((bytesRead += bytes) < LONG_WORK_BYTES) return;
	onLongWork?.();
	onLongWork = void 0;
}

// src/git/git.ts
const OLDEST_GIT = "2.39";
const AMBIENT_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_VARIABLES = {
	GIT_GRAFT_FILE: "",
	GIT_LITERAL_PATHSPECS: "1",
	GIT_NO_REPLACE_OBJECTS: "1",
	GIT_OPTIONAL_LOCKS: "0",
	GIT_TERMINAL_PROMPT: "0",
	GIT_FLUSH: "0",
	LC_ALL: "C"
};
const running = /* @__PURE__ */ new Set();
var Git = class Git {
	folder;
	settings;
	#env;
	constructor(folder, settings = {}, inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name)))) {
		this.folder = folder;
		this.settings = settings;
		this.#env = {
			...inherited,
			...FIXED_VARIABLES,
			...settings.env
		};
	}
	with({ config, env }, folder = this.folder) {
		const settings = {
			config: {
				...this.settings.config,
				...config
			},
			env: {
				...this.settings.env,
				...env
			}
		};
		return new Git(folder, settings, this.#env);
	}
	async output(args, options) {
		const result = await this.attempt(args, options);
		if (result.status !== 0) throw await this.failure(args, result.stderr);
		return result.stdout;
	}
	async lines(args, options) {
		return (await this.output(args, options)).split("\n").filter(Boolean);
	}
	attempt(args, { input, encoding, ...stops } = {}) {
		const child = this.start(args, stops);
		const stdout = [];
		const stderr = [];
		child.stdout.on("data", (chunk) => stdout.push(chunk));
		child.stderr.on("data", (chunk) => stderr.push(chunk));
		child.stdin.end(input);
		return new Promise((resolve, reject) => {
			child.on("error", (error) => reject(cannotStart(error)));
			child.on("close", (status) => {
				resolve({
					status,
					stdout: Buffer.concat(stdout).toString(encoding),
					stderr: Buffer.concat(stderr).toString()
				});
			});
		});
	}
	start(args, { timeoutMs, signal } = {}) {
		const config = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
		const child = (0, node_child_process.spawn)("git", [
			"-C",
			this.folder,
			...config,
			...args
		], {
			env: this.#env,
			timeout: timeoutMs,
			signal,
			windowsHide: true
		});
		child.stdout.on("data", (chunk) => noteRead(chunk.length));
		child.stdin.on("error", () => void 0);
		if (running.size === 0) process.prependListener("exit", stopAll);
		running.add(child);
		child.on("close", () => {
			running.delete(child);
			if (running.size === 0) process.off("exit", stopAll);
		});
		return child;
	}
	async failure(args, stderr) {
		const version = /\d+\.\d+/.exec((await new Git(".").attempt(["version"])).stdout)?.[0];
		if (version !== void 0 && version.localeCompare("2.39", "en", { numeric: true }) < 0) {
			const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
			return require_refusal.refusal(message, "Install a newer git and put it first on PATH.");
		}
		const said = require_text.shortened(stderr.trim(), 500) || "it was stopped";
		return require_refusal.refusal(`git ${args[0] ?? ""} failed: ${said}`, "Mend what git reports, then run again.");
	}
};
function cannotStart(error) {
	const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
	return require_refusal.refusal(`git could not be started (${error.message}).`, fix);
}
function stopAll() {
	for (const child of running) child.kill();
}

// src/git/object-reader.ts
const COMMAND$1 = [
	"cat-file",
	"--batch-command",
	"--buffer"
];
const HEADER = /^([0-9a-f]+) \w+ (\d+)$/;
const NO_CONTENT = Buffer.alloc(0);
var ObjectReader = class {
	#child;
	#closed;
	#requests = /* @__PURE__ */ new Map();
	#unsent = "";
	#asked = 0;
	#answered = 0;
	#chunks = [];
	#buffered = 0;
	#awaited = 0;
	#failure;
	constructor(git) {
		this.#child = git.start(COMMAND$1);
		let stderr = "";
		this.#child.stderr.on("data", (chunk) => stderr += chunk.toString());
		this.#child.stdout.on("data", (chunk) => this.#receive(chunk));
		this.#child.on("error", (error) => this.#fail(Promise.resolve(cannotStart(error))));
		this.#closed = new Promise((resolve) => {
			this.#child.on("close", (status) => {
				if (status !== 0) this.#fail(git.failure(COMMAND$1, stderr).catch(cannotStart));
				resolve();
			});
		});
	}
	async request(command, name) {
		if (this.#failure) throw await this.#failure;
		if (/[\n\r\0]/.test(name)) return void 0;
		return new Promise((resolve, reject) => {
			this.#requests.set(this.#asked++, {
				withContent: command === "contents",
				resolve,
				reject
			});
			if (this.#unsent === "") process.nextTick(() => this.#send());
			this.#unsent += `${command} ${name}\n`;
		});
	}
	close() {
		this.#send();
		this.#child.stdin.end();
		return this.#closed;
	}
	#send() {
		if (this.#unsent !== "") this.#child.stdin.write(`${this.#unsent}flush\n`);
		this.#unsent = "";
	}
	#receive(chunk) {
		this.#chunks.push(chunk);
		this.#buffered += chunk.length;
		if (this.#buffered < this.#awaited) return;
		const bytes = Buffer.concat(this.#chunks);
		let offset = 0;
		for (let end = this.#answerAt(bytes, 0); end > offset; end = this.#answerAt(bytes, offset)) offset = end;
		this.#chunks = [bytes.subarray(offset)];
		this.#buffered = bytes.length - offset;
	}
	#answerAt(bytes, offset) {
		this.#awaited = 0;
		const request = this.#requests.get(this.#answered);
		const start = bytes.indexOf(10, offset) + 1;
		if (!request || start === 0) return offset;
		const header = HEADER.exec(bytes.toString("latin1", offset, start - 1));
		const size = Number(header?.[2]);
		const end = header && request.withContent ? start + size + 1 : start;
		if (bytes.length < end) {
			this.#awaited = end - offset;
			return offset;
		}
		this.#requests.delete(this.#answered++);
		const content = request.withContent ? bytes.subarray(start, end - 1) : NO_CONTENT;
		request.resolve(header ? {
			oid: header[1] ?? "",
			size,
			content
		} : void 0);
		return end;
	}
	#fail(failure) {
		this.#failure ??= failure;
		for (const request of this.#requests.values()) this.#failure.then(request.reject);
	}
};

// src/git/repository.ts
const MOST_CACHED_ENTRIES = 1e5;
const OBJECT_ID = /^([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATE_REF = /^(MERGE|FETCH|ORIG|REBASE|REVERT|CHERRY_PICK)_HEAD$/;
const REF_HOMES = [
	"refs",
	"refs/tags",
	"refs/heads",
	"refs/remotes"
];
var Repository = class Repository {
	git;
	places;
	upstream;
	#reader;
	#trees = /* @__PURE__ */ new Map();
	#listings = /* @__PURE__ */ new Map();
	#cachedEntries = 0;
	constructor(git, places, upstream) {
		this.git = git;
		this.places = places;
		this.upstream = upstream;
		this.#reader = new ObjectReader(upstream ? git.with({ env: { GIT_ALLOW_PROTOCOL: "none" } }) : git);
	}
	static async open(folder, settings) {
		const git = new Git(folder, settings);
		const { status, stdout, stderr } = await git.attempt([...[
			"rev-parse",
			"--path-format=absolute",
			"--git-dir",
			"--git-common-dir"
		], ...[
			"--is-inside-work-tree",
			"--show-prefix",
			"--show-cdup"
		]]);
		if (/not a git repository|cannot change to/.test(stderr)) throw require_refusal.refusal(`${node_path.default.resolve(folder)} is not in a git repository.`, "Run mnm-gate inside a git repository, or point to one with -C DIR.");
		const [gitDir = "", commonDir = "", inside, prefix = "", up = ""] = stdout.split("\n");
		if (status !== 0 || !node_path.default.isAbsolute(gitDir)) throw await git.failure(["rev-parse"], stderr);
		const workTree = inside === "true" ? node_path.default.resolve(node_fs.default.realpathSync.native(folder), up) : void 0;
		const scratch = createTemporaryFolder();
		const env = {
			GIT_OBJECT_DIRECTORY: scratch,
			GIT_ALTERNATE_OBJECT_DIRECTORIES: `"${commonDir.replace(/["\\]/g, "\\$&")}/objects"`
		};
		const sandboxed = git.with({ env }, workTree ?? gitDir);
		return new Repository(sandboxed, {
			workTree,
			prefix,
			gitDir,
			commonDir,
			scratch
		});
	}
	async close() {
		await this.#reader.close();
		removeTemporaryFolder(this.places.scratch);
	}
	async findCommit(revision) {
		const qualified = await this.qualify(revision);
		return qualified === void 0 ? void 0 : (await this.#reader.request("info", `${qualified}^{commit}`))?.oid;
	}
	async qualify(revision) {
		const [name = ""] = revision.split(/[~^]/, 1);
		if (OBJECT_ID.test(name) || /^(HEAD|@|)$|@\{|:/.test(name)) return revision;
		if (name.startsWith("refs/") || STATE_REF.test(name)) return await this.#isRef(name) ? revision : void 0;
		const refs = [
			`refs/remotes/${name}`,
			`refs/heads/${name}`,
			`refs/remotes/${name}/HEAD`
		];
		const [ref = name] = await require_collections.filterAsync(refs, (one) => this.#isRef(one));
		return ref + revision.slice(name.length);
	}
	async treeOf(treeish) {
		return (await this.#require("info", `${treeish}^{tree}`)).oid;
	}
	isPartial() {
		if (this.upstream) return true;
		const packs = node_path.default.join(this.places.commonDir, "objects", "pack");
		return node_fs.default.existsSync(packs) && node_fs.default.readdirSync(packs).some((name) => name.endsWith(".promisor"));
	}
	shallowCommits() {
		const file = node_path.default.join(this.places.commonDir, "shallow");
		return new Set(node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8").split("\n").filter(Boolean) : []);
	}
	async prefetch(oids) {
		if (this.upstream) return this.upstream.fetchBlobs(oids);
		if (oids.length === 0 || !this.isPartial()) return;
		const pack = [
			"pack-objects",
			"--quiet",
			"--window=0",
			node_path.default.join(this.places.scratch, "prefetched")
		];
		await this.git.output(pack, { input: `${oids.join("\n")}\n` });
	}
	async blobSize(oid) {
		if (this.upstream) await this.prefetch([oid]);
		return (await this.#require("info", oid)).size;
	}
	async readBlob(oid) {
		if (this.upstream) await this.prefetch([oid]);
		const { content } = await this.#require("contents", oid);
		noteTextRead(content.length);
		return content;
	}
	readTree(treeish) {
		this.#boundCaches();
		return require_collections.remember(this.#trees, treeish, async () => {
			const { oid, content } = await this.#require("contents", `${treeish}^{tree}`);
			const entries = require_timeline.parseTree(content, oid.length / 2);
			this.#cachedEntries += entries.size;
			return entries;
		});
	}
	async entryAt(treeish, file) {
		let entry = {
			mode: require_criteria.MODE.folder,
			oid: treeish
		};
		for (const name of file.split("/")) {
			if (entry?.mode !== require_criteria.MODE.folder) return void 0;
			const entries = await this.readTree(entry.oid);
			entry = entries.get(name) ?? entries.get(name.normalize("NFD")) ?? entries.get(require_text.toNfc(name));
		}
		return entry;
	}
	async fileAt(treeish, file) {
		const entry = await this.entryAt(treeish, file);
		return entry?.mode === require_criteria.MODE.folder ? void 0 : entry;
	}
	async listFiles(treeish, folder) {
		const entry = folder === "" ? {
			mode: require_criteria.MODE.folder,
			oid: treeish
		} : await this.entryAt(treeish, folder);
		if (entry?.mode !== require_criteria.MODE.folder) return entry ? [folder] : [];
		this.#boundCaches();
		return require_collections.remember(this.#listings, `${entry.oid} ${folder}`, async () => {
			const files = (await this.git.output([
				"ls-tree",
				"-r",
				"-z",
				"--name-only",
				"--full-tree",
				entry.oid
			])).split("\0").slice(0, -1);
			this.#cachedEntries += files.length;
			return folder === "" ? files : files.map((name) => `${folder}/${name}`);
		});
	}
	async #isRef(name) {
		const spellings = [name, ...REF_HOMES.map((home) => `${home}/${name}`)];
		const [found, ...namesakes] = await Promise.all(spellings.map((one) => this.#reader.request("info", one)));
		if (!found || !namesakes.some(Boolean)) return found !== void 0;
		if (STATE_REF.test(name)) return node_fs.default.existsSync(node_path.default.join(this.places.gitDir, name));
		return (await this.git.attempt([
			"show-ref",
			"--verify",
			"--quiet",
			name
		])).status === 0;
	}
	#boundCaches() {
		if (this.#cachedEntries <= MOST_CACHED_ENTRIES) return;
		this.#trees.clear();
		this.#listings.clear();
		this.#cachedEntries = 0;
	}
	async #require(command, name) {
		const object = await this.#reader.request(command, name);
		if (object) return object;
		throw require_refusal.refusal(`The repository lacks the object ${name}.`, "Fetch again, or judge from a full clone.");
	}
};
async function withRepository(opening, use) {
	const repo = await opening;
	try {
		return await use(repo);
	} finally {
		await repo.close();
	}
}

// src/git/thin-clone.ts
const FIRST_DEPTH = 16;
const DEEPENING_FACTOR = 4;
const DEEPEST = 2 ** 24;
const SHA256_DIGITS = 64;
const BLOBLESS = ["--filter=blob:none", "origin"];
var ThinClone = class ThinClone {
	git;
	remote;
	repo;
	#blobs = /* @__PURE__ */ new Map();
	#tips = /* @__PURE__ */ new Set();
	#depth = FIRST_DEPTH;
	#deepening;
	#lastFetch = Promise.resolve();
	#lastBlobs = Promise.resolve();
	constructor(git, remote) {
		this.git = git;
		this.remote = remote;
		const { folder } = git;
		this.repo = new Repository(git, {
			prefix: "",
			gitDir: folder,
			commonDir: folder,
			scratch: folder
		}, this);
	}
	static async create(remote, anyCommit, parent) {
		const folder = createTemporaryFolder(parent);
		const git = new Git(folder, require_api_error.accessTo(remote)).with({ env: { GIT_DIR: folder } });
		const hash = anyCommit?.length === SHA256_DIGITS ? "sha256" : "sha1";
		await git.output([
			"init",
			"--quiet",
			"--bare",
			"--template=",
			`--object-format=${hash}`
		]);
		node_fs.default.appendFileSync(node_path.default.join(folder, "config"), `[remote "origin"]\n\turl = ${JSON.stringify(remote.url)}\n`);
		return new ThinClone(git, remote);
	}
	async fetchTips(wanted) {
		const names = wanted.map((_, index) => `refs/mnm/${this.#tips.size}/${index}`);
		const refspecs = wanted.map((source, index) => `+${source}:${names[index] ?? ""}`);
		await this.#fetch([`--depth=${this.#depth}`], refspecs);
		const tips = await Promise.all(names.map((name) => resolveCommit(this.repo, name)));
		for (const tip of tips) this.#tips.add(tip);
		return tips;
	}
	async fetchAvailable(wanted) {
		try {
			return (await this.fetchTips(wanted)).map((tip, index) => [wanted[index] ?? tip, tip]);
		} catch (error) {
			if (!(error instanceof require_api_error.AbsentFromRemote)) throw error;
			if (wanted.length === 1) return [];
			const middle = Math.ceil(wanted.length / 2);
			return [...await this.fetchAvailable(wanted.slice(0, middle)), ...await this.fetchAvailable(wanted.slice(middle))];
		}
	}
	deepen() {
		this.#deepening ??= this.#fetchDeeper().finally(() => this.#deepening = void 0);
		return this.#deepening;
	}
	async fetchBlobs(oids) {
		const missing = [...new Set(oids)].filter((oid) => !this.#blobs.has(oid));
		if (missing.length > 0) {
			const git = this.git.with({ config: { "fetch.negotiationAlgorithm": "noop" } });
			const fetching = this.#lastBlobs = this.#lastBlobs.then(() => this.#fetch([], missing, git));
			for (const oid of missing) this.#blobs.set(oid, fetching);
			fetching.catch(() => {
				for (const oid of missing) this.#blobs.delete(oid);
				if (this.#lastBlobs === fetching) this.#lastBlobs = Promise.resolve();
			});
		}
		await Promise.all(new Set(oids.flatMap((oid) => this.#blobs.get(oid) ?? [])));
	}
	async #fetchDeeper() {
		if (this.#depth >= DEEPEST) return false;
		this.#depth *= DEEPENING_FACTOR;
		await this.#fetch([`--depth=${this.#depth}`], [...this.#tips]);
		return true;
	}
	#fetch(options, wanted, git = this.git) {
		const fetching = this.#lastFetch.then(() => require_api_error.fetchFrom(git, this.remote, [...options, ...BLOBLESS], wanted));
		this.#lastFetch = fetching.catch(() => void 0);
		return fetching;
	}
};

// src/github/pull-request.ts
const PULLS = "/repos/{owner}/{repo}/pulls";
const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";
const commitId = require_api_error.string().check(require_api_error._regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/));
const userSchema = require_api_error.nullish(require_api_error.object({
	login: require_api_error.string(),
	type: require_api_error.optional(require_api_error.string())
}));
const pullRequestSchema = require_api_error.object({
	number: require_api_error.int(),
	title: require_api_error.optional(require_api_error.string()),
	user: userSchema,
	body: require_api_error.nullish(require_api_error.string()),
	draft: require_api_error.optional(require_api_error.boolean()),
	labels: require_api_error.optional(require_api_error.array(require_api_error.object({ name: require_api_error.string() }))),
	head: require_api_error.object({
		sha: commitId,
		ref: require_api_error.optional(require_api_error.string()),
		repo: require_api_error.nullish(require_api_error.object({ full_name: require_api_error.optional(require_api_error.string()) }))
	}),
	base: require_api_error.object({
		sha: require_api_error.optional(commitId),
		ref: require_api_error.string(),
		repo: require_api_error.nullish(require_api_error.object({ default_branch: require_api_error.optional(require_api_error.string()) }))
	}),
	created_at: require_api_error.optional(require_api_error.string()),
	updated_at: require_api_error.optional(require_api_error.string()),
	merged_at: require_api_error.nullish(require_api_error.string()),
	merge_commit_sha: require_api_error.nullish(require_api_error.string())
});
function contextOf({ user, head, labels, body, draft }) {
	return {
		author: user?.login,
		branch: head.ref,
		labels: labels?.map(({ name }) => name),
		body,
		draft
	};
}
function getPullRequest(api, number) {
	return api.request(`GET ${PULLS}/{pull_number}`, { pull_number: number }, pullRequestSchema);
}
function listOpenPulls(api) {
	return api.list(`GET ${PULLS}`, { state: "open" }, pullRequestSchema);
}
const commentSchema = require_api_error.object({
	id: require_api_error.number(),
	user: userSchema,
	body: require_api_error.nullish(require_api_error.string()),
	created_at: require_api_error.string(),
	updated_at: require_api_error.string(),
	performed_via_github_app: require_api_error.nullish(require_api_error.object({}))
});
function listComments(api, number) {
	return api.list(`GET ${COMMENTS}`, { issue_number: number }, commentSchema);
}
const RETARGETINGS = ["base_ref_changed", "automatic_base_change_succeeded"];
const eventSchema = require_api_error.object({
	event: require_api_error.nullish(require_api_error.string()),
	created_at: require_api_error.string()
});
async function lastRetargeted(api, number) {
	const retargetings = (await require_api_error.ifInReach(api.list("GET /repos/{owner}/{repo}/issues/{issue_number}/events", { issue_number: number }, eventSchema)) ?? []).filter(({ event }) => RETARGETINGS.includes(event ?? ""));
	return Math.max(...retargetings.map(({ created_at: at }) => Date.parse(at)));
}

// src/github/branches.ts
const branchSchema = require_api_error.object({
	commit: require_api_error.object({ sha: commitId }),
	protected: require_api_error.boolean()
});
async function getBranch(api, name) {
	const branch = api && await require_api_error.ifInReach(api.request("GET /repos/{owner}/{repo}/branches/{branch}", { branch: name }, branchSchema));
	return {
		name,
		tip: branch?.commit.sha,
		isProtected: branch?.protected
	};
}
async function getBaseBranch(api, name) {
	const branch = await getBranch(api, name);
	if (!api || !branch.isProtected) return branch;
	const rules = await require_api_error.ifInReach(api.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch: name }, require_api_error.object({ type: require_api_error.string() })));
	return {
		...branch,
		requiresPullRequest: rules?.some(({ type }) => type === "pull_request")
	};
}
async function getDefaultBranch(api) {
	return (await api.request("GET /repos/{owner}/{repo}", {}, require_api_error.object({ default_branch: require_api_error.string() }))).default_branch;
}
function isGuarded(branch, trunk) {
	return branch.name === trunk.name || branch.requiresPullRequest === true;
}
function notesOnGuard(branch, trunk) {
	if (!branch.isProtected || isGuarded(branch, trunk)) return [];
	return [`${branch.name} is protected, but it counts as guarded only once a ruleset requires a pull request for it. GitHub does not show a workflow what a classic protection rule requires.`];
}

// src/github/session.ts
async function getBranches(session, baseName, knownDefault) {
	const { api } = session;
	const trunkName = knownDefault ?? session.defaultBranch ?? (api ? await getDefaultBranch(api) : baseName);
	const [trunk, base] = await Promise.all([getBranch(api, trunkName), trunkName === baseName ? void 0 : getBaseBranch(api, baseName)]);
	return {
		base: base ?? trunk,
		trunk
	};
}
async function fetchAndJudge(session, { complete, ...request }) {
	const { remote, workspace, temp, task, relocation, workflow, results } = session;
	const wanted = [
		request.base,
		request.policy,
		request.head
	];
	const judge = async (repo, [base = "", policy]) => {
		await fetchSignedOff(repo, remote, request.context);
		const fetched = {
			...request,
			base,
			policy,
			task,
			relocation,
			workflow,
			results
		};
		return new Gate(repo).judge(await complete?.(repo, fetched) ?? fetched);
	};
	if (workspace !== void 0 && node_fs.default.existsSync(node_path.default.join(workspace, ".git"))) {
		const report = await withRepository(openWorkspace(workspace), async (repo) => {
			if (repo.isPartial() || repo.shallowCommits().size > 0) return void 0;
			const commits = await Promise.all(wanted.map((one) => findInWorkspace(repo, one)));
			return commits.every((commit) => commit !== void 0) ? judge(repo, commits) : void 0;
		});
		if (report) return report;
	}
	const clone = await ThinClone.create(remote, request.head, temp);
	return withRepository(clone.repo, async (repo) => {
		const refs = require_collections.unique(wanted.map(refOf));
		const tips = await clone.fetchTips(refs);
		const commits = wanted.map((one) => tips[refs.indexOf(refOf(one))] ?? "");
		return judge(repo, commits);
	});
}
function openWorkspace(folder) {
	return Repository.open(folder, { config: { "safe.directory": "*" } });
}
async function fetchSignedOff(repo, remote, context = {}) {
	const signOffs = [...context.approvals ?? [], ...context.acceptances ?? []];
	for (const commit of require_collections.unique(signOffs.map((one) => one.commit))) {
		if (await repo.findCommit(commit)) continue;
		await (repo.upstream?.fetchTips([commit]) ?? require_api_error.fetchFrom(repo.git.with(require_api_error.accessTo(remote)), remote, [remote.url], [commit])).catch((error) => {
			if (!(error instanceof require_refusal.Refusal)) throw error;
		});
	}
}
function refOf(wanted) {
	return typeof wanted === "string" ? wanted : `refs/heads/${wanted.name}`;
}
async function findInWorkspace(repo, wanted) {
	if (typeof wanted === "string") return repo.findCommit(wanted);
	if (wanted.tip !== void 0) return repo.findCommit(wanted.tip);
	return await repo.findCommit(`refs/remotes/origin/${wanted.name}`) ?? repo.findCommit(refOf(wanted));
}

// src/audit/merged-pull.ts
async function findHowMerged(repo, pull) {
	const last = pull.merge_commit_sha ? await repo.findCommit(pull.merge_commit_sha) : void 0;
	if (last === void 0) {
		const message = `The commit with which pull request ${pull.number} was merged is gone.`;
		throw require_refusal.refusal(message, "Its base branch was rewritten or deleted. Judge it by hand.");
	}
	const head = await repo.findCommit(pull.head.sha);
	const [landing] = await firstParents(repo, last, 1);
	const [base = last, ...merged] = landing?.parents ?? [];
	if (head === void 0) return {
		route: "squash",
		base,
		head: last,
		landed: [last],
		commitsLost: true
	};
	if (head === last) return fastForward(repo, pull, head);
	if (landing && merged.length > 0) {
		await require_timeline.reachBetween(repo, base, last);
		const [, replayed] = await withMergeWrites(repo, [{
			...landing,
			oid: head,
			parents: []
		}, landing]);
		if (!replayed?.writes.length) return {
			route: "merge",
			base,
			head,
			landed: [last]
		};
		return {
			route: "merge",
			base,
			head: last,
			landed: [last],
			note: "The merge commit has writes of its own, so it is judged too."
		};
	}
	await require_timeline.reachBetween(repo, last, head);
	const own = await require_timeline.describeCommits(repo, ["--no-merges", `${last}..${head}`]);
	const newest = await firstParents(repo, last, own.length);
	const replayed = countReplayed(own, newest);
	const landed = newest.slice(0, Math.max(1, replayed));
	return {
		route: replayed > 1 ? "rebase" : "squash",
		base: landed.at(-1)?.parents[0] ?? base,
		head,
		landed: [last, ...landed.map(({ oid }) => oid)]
	};
}
async function fastForward(repo, pull, head) {
	const base = pull.base.sha ?? head;
	const isAbsent = async () => !await repo.findCommit(base);
	await require_timeline.readDeepEnough(repo, isAbsent, Boolean);
	await require_timeline.reachBetween(repo, base, head);
	return {
		route: "merge",
		base,
		head,
		landed: await repo.git.lines([
			"rev-list",
			"--first-parent",
			`${base}..${head}`,
			"--"
		])
	};
}
function countReplayed(own, newest) {
	const signature = ({ author, authoredAt, subject }) => `${author} ${authoredAt} ${subject}`;
	const signatures = new Set(own.map(signature));
	const firstOther = newest.findIndex((commit) => commit.parents.length !== 1 || !signatures.has(signature(commit)));
	return firstOther < 0 ? newest.length : firstOther;
}
function firstParents(repo, tip, count) {
	const read = () => require_timeline.describeCommits(repo, [
		"--first-parent",
		`-${Math.max(1, count)}`,
		tip
	]);
	return require_timeline.readDeepEnough(repo, read, (commits) => repo.shallowCommits().has(commits.at(-1)?.oid ?? ""));
}

// src/github/pushes.ts
const UNKNOWN_PUSHER = "ghost";
const NOT_SHOWN = "GitHub does not show who pushed this commit";
const pushSchema = require_api_error.object({
	after: require_api_error.string(),
	timestamp: require_api_error.string(),
	activity_type: require_api_error.string(),
	actor: userSchema
});
const knownPushes = /* @__PURE__ */ new WeakMap();
function listPushes(api, pull) {
	return require_collections.remember(knownPushes, pull, async () => {
		const [owner, repo] = pull.head.repo?.full_name?.split("/") ?? [];
		if (repo === void 0 || pull.head.ref === void 0) return [];
		const isFirst = ({ activity_type: type, timestamp }) => type === "branch_creation" && Date.parse(timestamp) <= Date.parse(pull.created_at ?? "");
		const branch = {
			owner,
			repo,
			ref: `refs/heads/${pull.head.ref}`
		};
		const pushes = await require_api_error.ifInReach(api.list("GET /repos/{owner}/{repo}/activity", branch, pushSchema, isFirst)) ?? [];
		return pushes.slice(0, pushes.findIndex(isFirst) + 1 || void 0);
	});
}
async function doPushersMatter(repo, { base, policy = base, context }) {
	try {
		const { exempt, governs } = typeof policy === "string" ? await policyAt(repo, policy) : policy;
		const author = require_timeline.loginKey(context?.author ?? "");
		return exempt.authors.includes(author) || governs.authors.length > 0 && !governs.authors.includes(author);
	} catch (error) {
		if (error instanceof require_refusal.Refusal && error.rule !== "evidence-incomplete") return false;
		throw error;
	}
}
async function withPushers(api, pull, head, request) {
	const pushes = await listPushes(api, pull);
	const last = pushes.findIndex(({ after }) => after === head);
	const logins = pushes.slice(Math.max(last, 0)).map(({ actor }) => actor?.login ?? UNKNOWN_PUSHER);
	const having = (pushers, ...notes) => ({
		...request,
		context: {
			...request.context,
			pushers: pushers && require_collections.unique(pushers)
		},
		notes: [...request.notes ?? [], ...notes]
	});
	if (last >= 0) return having(logins);
	if (pull.merged_at) return having(void 0, `${NOT_SHOWN}, so it is taken for its author's alone.`);
	return having([...logins, UNKNOWN_PUSHER], `${NOT_SHOWN}, so the pusher counts as neither exempt nor governed.`);
}

// src/github/comment-command.ts
const VERBS = ["accept", "waive"];
const FENCE = /^(`{3,}|~{3,})\w*$/;
const IN_BACKTICKS = /^(`+) ?(\/mnm.*?)\1(?!`)(.*)$/is;
const COMMAND = /^(\/mnm[\w:-]*)(?:\s+(\S+))?(?:\s+(\S+))?(?:\s+(.*))?$/is;
const COMMIT_URL = /\/(?:commits?|changes)\/([0-9a-f]+)/;
const WORD = /"((?:[^"\\]|\\.)*)"|`([^`]*)`|'([^']*)'|\u201c([^\u201d]*)\u201d|\u2018([^\u2019]*)\u2019|([^\s,]+)/gs;
const BEFORE_REASON = /^(--|[\u2014\u2013])$/;
const OPENING_QUOTE = /^["`'\u201c\u2018]/;
function readCommand(body) {
	const lines = (body ?? "").split(/[\r\n]/).flatMap((line) => line.trim() || []);
	const [first = "", ...later] = FENCE.test(lines[0] ?? "") ? lines.slice(1) : lines;
	const command = readLine(first.replace(IN_BACKTICKS, "$2 $3").trim());
	if (!command) return misplacedCommand(lines);
	if (command.verb !== "waive" || command.reason !== "") return command;
	const isReply = later.some((line) => line.startsWith(">"));
	return {
		...command,
		reason: isReply ? "" : later.find((line) => !FENCE.test(line)) ?? ""
	};
}
function corrected({ verb, commit, paths, reason }, head) {
	const full = head.startsWith(commit) ? head : commitId.safeParse(commit).data;
	if (verb === void 0 || full === void 0) return void 0;
	if (verb === "waive") return `/mnm waive ${full} ${reason || "REASON"}`;
	return [
		"/mnm accept",
		full,
		...paths.map((path) => /^(?!--$)[\w.*/@-]+$/.test(path) ? path : `"${path.replace(/["\\]/g, "\\$&")}"`),
		...reason === "" ? [] : ["--", reason]
	].join(" ");
}
function readLine(line) {
	const [, name, word = "", second = "", rest = ""] = COMMAND.exec(line) ?? [];
	if (name === void 0) return void 0;
	const known = VERBS.find((one) => one === word.toLowerCase());
	const verb = known ?? VERBS.find((one) => one === require_timeline.nearest(word, VERBS));
	const commit = commitIn(second);
	const tail = commit === "" ? `${second} ${rest}`.trim() : rest;
	const command = {
		verb,
		commit,
		...verb === "accept" ? readPaths(tail) : {
			paths: [],
			reason: tail.replace(/^(--|[\u2014\u2013])(\s+|$)/, "")
		}
	};
	if (name.toLowerCase() !== "/mnm" || !known) {
		const typed = require_text.shortened(`${name} ${word}`.trim(), 40);
		return {
			...command,
			mistake: `"${typed}" is not a command. There are /mnm accept and /mnm waive.`
		};
	}
	return commitId.safeParse(commit).success ? command : {
		...command,
		mistake: "it does not give the commit's full SHA."
	};
}
function commitIn(word) {
	const text = word.toLowerCase();
	return (COMMIT_URL.exec(text) ?? /^[`"'<]*([0-9a-f]{4,})[`"'>]*[.,:]?$/.exec(text))?.[1] ?? "";
}
function readPaths(text) {
	const paths = [];
	for (const { 0: whole, 1: escaped, 6: bare, index } of text.matchAll(WORD)) {
		if (BEFORE_REASON.test(whole)) return {
			paths,
			reason: text.slice(index + whole.length).trim()
		};
		const path = bare ?? escaped?.replace(/\\(["\\])/g, "$1") ?? whole.slice(1, -1);
		if (path === "" || OPENING_QUOTE.test(bare ?? "")) return {
			paths: [...paths, "PATH"],
			reason: "",
			mistake: "a quoted path is empty or its quote is not closed."
		};
		paths.push(path.replace(/^\.\/(?=.)/, ""));
	}
	return {
		paths,
		reason: ""
	};
}
function misplacedCommand(lines) {
	let isCode = false;
	for (const line of lines) {
		if (FENCE.test(line)) isCode = !isCode;
		const command = isCode ? void 0 : readLine(line);
		if (command?.verb) return {
			...command,
			mistake: "a command must be the comment's first line."
		};
	}
}

// src/github/write-access.ts
const NEEDS_PUSH = "Give a token of someone with push access: GitHub tells nobody else who may write.";
const knownAccess = /* @__PURE__ */ new WeakMap();
function hasWriteAccess(api, login) {
	const answers = require_collections.remember(knownAccess, api, () => /* @__PURE__ */ new Map());
	return require_collections.remember(answers, login, async () => {
		try {
			const { permission } = await api.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", { username: login }, require_api_error.object({ permission: require_api_error.string() }));
			return [
				"admin",
				"maintain",
				"write"
			].includes(permission);
		} catch (error) {
			answers.delete(login);
			throw error instanceof require_api_error.ApiError && error.fault === "denied" ? new require_api_error.ApiError("denied", error.message, NEEDS_PUSH) : error;
		}
	});
}

// src/github/sign-offs.ts
const DECISIVE = [
	"APPROVED",
	"CHANGES_REQUESTED",
	"DISMISSED"
];
const NOUNS = {
	accept: "acceptance",
	waive: "waiver"
};
const reviewSchema = require_api_error.object({
	user: userSchema,
	state: require_api_error.string(),
	commit_id: require_api_error.nullish(require_api_error.string()),
	submitted_at: require_api_error.nullish(require_api_error.string())
});
async function readSignOffs(api, pull, isBaseGuarded) {
	const given = {
		approvals: [],
		acceptances: [],
		waivers: []
	};
	const notes = [];
	const faults = [];
	const asFault = (error) => {
		if (!(error instanceof require_api_error.ApiError)) throw error;
		faults.push(error);
		return `${error.message}. ${error.fix}`;
	};
	const itemsOf = (listing, what) => {
		if (listing.status === "rejected") notes.push(`No ${what} counts, because the list could not be read: ${asFault(listing.reason)}`);
		return listing.status === "fulfilled" ? listing.value : [];
	};
	const objectionTo = async ({ login, type }) => type === "Bot" ? "they are a bot." : hasWriteAccess(api, login).then((canWrite) => canWrite ? void 0 : "they have no write access.", (error) => `their access could not be read: ${asFault(error)}`);
	let retargeted;
	const flawOfTime = (at, cure) => (retargeted ??= lastRetargeted(api, pull.number)).then((time) => Date.parse(at ?? "") <= time ? `the pull request has been given another base branch since. ${cure}` : void 0, (error) => `the pull request's events could not be read: ${asFault(error)}`);
	const flawOfReview = async (review) => {
		if (!review.commit_id) return "the commit that they approved is gone.";
		if (isBaseGuarded) return void 0;
		return doubtAboutCommit(api, pull, review).catch((error) => `the branch's pushes could not be read: ${asFault(error)}`);
	};
	const [reviews, comments] = await Promise.allSettled([listApprovals(api, pull), listComments(api, pull.number)]);
	for (const review of itemsOf(reviews, "approval")) {
		const { user, commit_id: commit, submitted_at: at } = review;
		if (!user) continue;
		const objection = await objectionTo(user) ?? await flawOfReview(review) ?? await flawOfTime(at, "Approve again.");
		if (objection !== void 0) notes.push(`The approval by ${user.login} does not count: ${objection}`);
		else given.approvals.push({
			login: user.login,
			commit: commit ?? "",
			at: at ?? void 0
		});
	}
	const refused = /* @__PURE__ */ new Map();
	for (const comment of itemsOf(comments, "acceptance or waiver")) {
		const { user, body, created_at: at } = comment;
		const command = readCommand(body);
		if (!user || !command || !isInTime(at, pull)) continue;
		const { verb, commit, paths, reason } = command;
		const { login } = user;
		const flaw = user.type === "Bot" ? void 0 : flawOfCommand(comment, command);
		const objection = flaw === void 0 ? await objectionTo(user) ?? await flawOfTime(at, "Post a new comment.") : withCure(flaw, command, pull);
		refused.delete(login);
		if (objection !== void 0) refused.set(login, `The ${verb ? NOUNS[verb] : "command"} by ${login} does not count: ${objection}`);
		else if (verb === "accept") given.acceptances.push({
			login,
			commit,
			paths,
			reason,
			at
		});
		else given.waivers.push({
			login,
			commit,
			reason,
			at
		});
	}
	return {
		given,
		notes: [...notes, ...refused.values()],
		faults
	};
}
function flawOfCommand(comment, { mistake }) {
	if (comment.created_at !== comment.updated_at) return "the comment was edited.";
	if (comment.performed_via_github_app) return "an app posted it in their name, and it has to be their own.";
	return mistake;
}
function withCure(flaw, command, { head }) {
	const line = corrected(command, head.sha);
	return `${flaw} Post a new comment${line === void 0 ? "." : `: ${line}`}`;
}
async function doubtAboutCommit(api, pull, review) {
	const arrival = (await listPushes(api, pull)).findLast(({ after }) => after === review.commit_id);
	if (!arrival && pull.merged_at) return void 0;
	if (!arrival) return "nobody guards the base branch, and GitHub does not show when the approved commit was pushed. Use /mnm accept.";
	if (Date.parse(arrival.timestamp) <= Date.parse(review.submitted_at ?? "")) return void 0;
	return "nobody guards the base branch, and GitHub moved the approval to a commit that was pushed after it. Approve again.";
}
async function listApprovals(api, pull) {
	const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews";
	const lastByUser = /* @__PURE__ */ new Map();
	for (const review of await api.list(route, { pull_number: pull.number }, reviewSchema)) {
		const counts = DECISIVE.includes(review.state.toUpperCase()) && isInTime(review.submitted_at, pull);
		if (review.user && counts) lastByUser.set(review.user.login, review);
	}
	return [...lastByUser.values()].filter(({ state }) => state.toUpperCase() === "APPROVED");
}
function isInTime(time, { merged_at: mergedAt }) {
	return !mergedAt || Date.parse(time ?? "") <= Date.parse(mergedAt);
}

// src/audit/pull-request.ts
function pendingPull(audit, pull, merged) {
	const known = merged instanceof require_refusal.Refusal ? void 0 : merged;
	const info = {
		name: `#${pull.number}`,
		route: pull.merged_at ? known?.route ?? "merge" : "open",
		pullRequest: pull.number,
		commit: pull.merged_at ? pull.merge_commit_sha ?? null : null,
		title: pull.title ?? "",
		author: pull.user?.login ?? "ghost",
		date: pull.merged_at ?? pull.updated_at ?? "",
		url: `${audit.api.host.webUrl}/pull/${pull.number}`,
		orderChecked: !known?.commitsLost,
		waivedAt: null,
		approvedAt: null
	};
	const judge = async () => {
		if (merged instanceof require_refusal.Refusal) throw merged;
		const opened = await audit.inTurn(() => requestOf(audit, pull, merged));
		const request = await audit.inTurn(() => doPushersMatter(audit.gate.repo, opened)) ? await withinRateLimit(audit, () => withPushers(audit.api, pull, pull.head.sha, opened)) : opened;
		const unsigned = await audit.inTurn(() => judgeInDetail(audit.gate, request));
		const { verdict, trust } = unsigned.report;
		if (verdict === "skipped" || verdict === "pass" && trust === "base") return unsigned;
		const { given, notes } = await withinRateLimit(audit, () => signOffsOf(audit.api, pull, request));
		const { approvals, acceptances, waivers } = given;
		const signed = await audit.inTurn(async () => {
			const context = {
				...request.context,
				...given
			};
			await fetchSignedOff(audit.gate.repo, audit.api.host, context);
			return judgeInDetail(audit.gate, {
				...request,
				context,
				notes: [...request.notes ?? [], ...notes]
			});
		});
		const { report } = signed;
		info.waivedAt = waivers.find(({ login, commit }) => login === report.waiver?.login && commit === report.head)?.at ?? null;
		info.approvedAt = approvals.find(({ login }) => report.approvedBy.includes(login))?.at ?? null;
		info.acceptedAt = report.acceptances.map(({ login, commit, by, paths }) => {
			return (by === "review" ? approvals : acceptances.filter((one) => (0, node_util.isDeepStrictEqual)(one.paths, paths))).find((one) => one.login === login && one.commit === commit)?.at ?? info.date;
		});
		return signed;
	};
	return {
		key: pull.number,
		info,
		judge
	};
}
async function requestOf(audit, pull, merged) {
	const { gate, trunk, branches, options } = audit;
	const { repo } = gate;
	const branch = branches.get(pull.base.ref) ?? { name: pull.base.ref };
	const base = merged?.base ?? branch.tip;
	const head = merged?.head ?? await repo.findCommit(pull.head.sha);
	if (base === void 0 || head === void 0) {
		const message = `The ${base === void 0 ? "base branch" : "head commit"} of pull request ${pull.number} is gone.`;
		throw require_refusal.refusal(message, "Run the audit again, or retarget the pull request.");
	}
	const policyThen = async (mergedAt) => {
		if (branch.name === trunk.name) return base;
		const read = () => require_timeline.describeCommits(repo, [
			"--first-parent",
			"-1",
			`--before=${mergedAt}`,
			trunk.tip
		]);
		const [then] = await require_timeline.readDeepEnough(repo, read, (found) => found.length === 0);
		return then?.oid ?? trunk.tip;
	};
	return {
		base,
		head,
		policy: options.replay?.policy ?? (pull.merged_at ? await policyThen(pull.merged_at) : trunk.tip),
		relocation: options.relocation,
		context: {
			...contextOf(pull),
			baseGuarded: isGuarded(branch, trunk)
		},
		commitsLost: merged?.commitsLost,
		notes: merged?.note === void 0 ? [] : [merged.note]
	};
}
async function withinRateLimit(audit, ask) {
	if (audit.rateLimit) throw audit.rateLimit;
	try {
		return await ask();
	} catch (error) {
		if (error instanceof require_api_error.ApiError && error.fault === "rate-limited") audit.rateLimit ??= error;
		throw error;
	}
}
async function signOffsOf(api, pull, { context }) {
	const signOffs = await readSignOffs(api, pull, context?.baseGuarded === true);
	const faults = signOffs.faults.filter(({ fault }) => fault !== "not-found");
	const worst = faults.find(({ fault }) => fault === "rate-limited") ?? faults[0];
	if (worst) throw worst;
	return signOffs;
}

// src/audit/on-github.ts
const RATE_LIMITED = "The rate limit ran out, so some changes were not judged.";
async function auditOnGitHub(api, options, temp) {
	const repository = {
		name: `${api.host.owner}/${api.host.repo}`,
		url: api.host.webUrl
	};
	let clone;
	try {
		const pulls = await listPulls(api, options.target);
		const trunkName = pulls[0]?.base.repo?.default_branch ?? await getDefaultBranch(api);
		clone = await ThinClone.create(api.host, pulls[0]?.head.sha ?? (await getBranch(api, trunkName)).tip, temp);
		const branches = await fetchBranches(api, clone, trunkName, pulls);
		const audit = {
			api,
			gate: new Gate(clone.repo, { listsFiles: false }),
			options,
			...branches,
			inTurn: pLimit(1)
		};
		const part = {
			repository,
			...await judgePart(audit.gate, audit.trunk.tip, await listChanges(audit, pulls), options)
		};
		return audit.rateLimit ? {
			...part,
			gaps: [...part.gaps, gapOf(RATE_LIMITED, audit.rateLimit)]
		} : part;
	} catch (error) {
		if (error instanceof require_api_error.ApiError && error.fault === "rate-limited") return {
			repository,
			...emptyPart(options),
			gaps: [gapOf(RATE_LIMITED, error)]
		};
		throw error;
	} finally {
		await clone?.repo.close();
	}
}
async function listPulls(api, target) {
	if (target.kind === "pull") return [await getPullRequest(api, target.number)];
	if (target.kind === "open") return inOrder(await listOpenPulls(api));
	if (target.kind !== "since") return [];
	const isBefore = (time) => Date.parse(time ?? "") < Date.parse(target.since);
	return inOrder((await api.list(`GET ${PULLS}`, {
		state: "closed",
		sort: "updated",
		direction: "desc"
	}, pullRequestSchema, ({ updated_at: updatedAt }) => isBefore(updatedAt))).filter(({ merged_at: mergedAt }) => mergedAt && !isBefore(mergedAt)));
}
function inOrder(pulls) {
	return [...new Map(pulls.map((pull) => [pull.number, pull])).values()].sort((a, b) => require_text.byCodeUnit(a.merged_at ?? "", b.merged_at ?? "") || a.number - b.number);
}
async function fetchBranches(api, clone, trunkName, pulls) {
	const branches = /* @__PURE__ */ new Map([[trunkName, { name: trunkName }]]);
	for (const name of require_collections.unique(pulls.map(({ base }) => base.ref))) if (name !== trunkName) branches.set(name, await getBaseBranch(api, name));
	const wanted = pulls.flatMap((pull) => [pull.head.sha, (pull.merged_at ? pull.merge_commit_sha : void 0) ?? refOf({ name: pull.base.ref })]);
	const tips = new Map(await clone.fetchAvailable(require_collections.unique([refOf({ name: trunkName }), ...wanted])));
	for (const branch of branches.values()) branch.tip = tips.get(refOf(branch));
	const tip = branches.get(trunkName)?.tip;
	if (tip === void 0) throw require_refusal.refusal(`The default branch ${trunkName} has no commits.`, "Push to it first.");
	return {
		trunk: {
			name: trunkName,
			tip
		},
		branches
	};
}
async function listChanges(audit, pulls) {
	const { gate, options, trunk } = audit;
	const { repo } = gate;
	const merged = pulls.filter(({ merged_at: mergedAt }) => mergedAt);
	const window = options.target.kind === "since" ? await landingsSince(repo, trunk.tip, options.target.since, merged) : [];
	const heads = await Promise.all(pulls.map(({ head }) => repo.findCommit(head.sha)));
	const windowBase = window.length > 0 ? window[0]?.parents.slice(0, 1) ?? [] : [trunk.tip];
	await prefetchWrites(repo, [trunk.tip, ...heads.flatMap((head) => head ?? [])], windowBase);
	const merges = /* @__PURE__ */ new Map();
	for (const pull of merged) merges.set(pull, await findHowMerged(repo, pull).catch(require_refusal.asRefusal));
	const pending = pulls.map((pull) => pendingPull(audit, pull, merges.get(pull)));
	const throughPulls = /* @__PURE__ */ new Set([...merged.map(({ merge_commit_sha: commit }) => commit), ...[...merges.values()].flatMap((merge) => merge instanceof require_refusal.Refusal ? [] : merge.landed)]);
	const pushes = window.flatMap((commit, index) => throughPulls.has(commit.oid) ? [] : directPush(audit, commit, index));
	return inLandingOrder([...pending, ...pushes], window);
}
async function prefetchWrites(repo, heads, bases) {
	const stops = [...bases, ...repo.shallowCommits()].map((oid) => `^${oid}`);
	const input = `${[...heads, ...stops].join("\n")}\n`;
	const commits = await require_timeline.readLog(repo, ["--diff-merges=first-parent", "--stdin"], { input });
	await repo.prefetch(commits.flatMap(({ writes }) => writes.flatMap(require_timeline.blobsOf)));
}
function directPush({ gate, options, api, inTurn }, commit, key) {
	const landed = pendingCommit(gate, commit, key, options);
	const url = `${api.host.webUrl}/commit/${commit.oid}`;
	Object.assign(landed.info, {
		name: require_text.shortOid(commit.oid),
		route: "direct-push",
		pullRequest: null,
		url
	});
	return {
		...landed,
		judge: () => inTurn(() => landed.judge())
	};
}
async function landingsSince(repo, tip, since, merged) {
	const mergeCommits = new Set(merged.map(({ merge_commit_sha: commit }) => commit));
	const isRecent = ({ oid, committedAt }) => mergeCommits.has(oid) || committedAt * 1e3 >= Date.parse(since);
	const read = async () => {
		const commits = await require_timeline.describeCommits(repo, ["--first-parent", tip]);
		return commits.slice(0, commits.findLastIndex(isRecent) + 1).reverse();
	};
	return require_timeline.readDeepEnough(repo, read, ([oldest]) => repo.shallowCommits().has(oldest?.oid ?? ""));
}
function inLandingOrder(pending, window) {
	const places = new Map(window.map(({ oid }, index) => [oid, index]));
	let place = -1;
	return pending.map((one) => ({
		one,
		place: place = places.get(one.info.commit ?? "") ?? place
	})).sort((a, b) => a.place - b.place).map(({ one }) => one);
}

// src/system/read-input.ts
async function readText(stream, limit, path) {
	const chunks = [];
	let size = 0;
	for await (const chunk of stream) {
		require_limits.enforceLimit(limit, size += chunk.length, { path });
		chunks.push(chunk);
		noteTextRead(chunk.length);
	}
	return require_text.decodeText(Buffer.concat(chunks));
}
async function readTextFile(path, limit, rule = "evidence-incomplete") {
	try {
		return await readText(node_fs.default.createReadStream(path), limit, path);
	} catch (error) {
		if (error instanceof require_refusal.Refusal) throw error;
		throw new require_refusal.Refusal(rule, `This file cannot be read: ${require_refusal.messageOf(error)}`, "Check the path.", { path });
	}
}

// src/audit/options.ts
async function readAuditOptions(written) {
	const shard = written.shard === void 0 ? void 0 : parseShard(written.shard);
	const target = parseTarget(written);
	if (written.policy === void 0) return {
		target,
		shard
	};
	const text = await readTextFile(written.policy, "policyBytes", "policy-malformed");
	return {
		target,
		shard,
		replay: {
			policy: readPolicy(text, written.policy),
			digest: require_timeline.sha256(text)
		}
	};
}
function parseTarget({ pr, open, since, range }) {
	if ([
		pr,
		since,
		range,
		open ? "open" : void 0
	].filter((given) => given !== void 0).length > 1) throw require_refusal.refusal("An audit has one target.", "Give one of pr, open, since and range.");
	if (pr !== void 0) {
		const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
		if (number === void 0) throw require_refusal.refusal(`"${pr}" is not a pull request.`, "Give its number, or OWNER/REPO#NUMBER.");
		return {
			kind: "pull",
			number: Number(number),
			words: `pull request #${Number(number)}`
		};
	}
	if (range !== void 0) {
		const [from, to, ...rest] = range.split("..");
		if (!from || to === void 0 || to.startsWith(".") || rest.length > 0) throw require_refusal.refusal(`"${range}" is not a range.`, "Write it as A..B, such as v1.0..main.");
		return {
			kind: "range",
			from,
			to: to || "HEAD",
			words: `the range ${from}..${to || "HEAD"}`
		};
	}
	if (since !== void 0) {
		const date = parseDate(since);
		return {
			kind: "since",
			since: date,
			words: `changes merged since ${date.replace("T00:00:00.000Z", "")}`
		};
	}
	if (open) return {
		kind: "open",
		words: "open pull requests"
	};
	return {
		kind: "contracts",
		words: "the contracts on the default branch"
	};
}
function parseDate(text) {
	const days = /^(\d{1,5})d$/.exec(text)?.[1];
	if (days !== void 0) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
	const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1] ?? "";
	if (!Number.isNaN(Date.parse(text) + Date.parse(day)) && new Date(day).toISOString().startsWith(day)) return new Date(text).toISOString();
	throw require_refusal.refusal(`"${text}" is not a date.`, "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.");
}
function parseShard(text) {
	const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
	if (index < 1 || index > count) throw require_refusal.refusal(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
	return {
		index,
		count
	};
}

// src/git/work-tree.ts
const SNAPSHOT_CONFIG = {
	"core.splitIndex": "false",
	"core.fsmonitor": "false",
	"core.untrackedCache": "false",
	"core.ignoreStat": "false",
	"core.trustctime": "true",
	"core.checkStat": "default",
	"core.safecrlf": "false",
	"core.looseCompression": "0",
	"core.hooksPath": "/dev/null"
};
function requireWorkTree(repo) {
	if (repo.places.workTree !== void 0) return repo.places.workTree;
	throw require_refusal.refusal("This repository has no working tree.", "Name a commit with --head REF.");
}
function withPrivateIndex(repo) {
	requireWorkTree(repo);
	const original = node_path.default.join(repo.places.gitDir, "index");
	const copy = node_path.default.join(node_fs.default.mkdtempSync(node_path.default.join(repo.places.scratch, "index-")), "index");
	if (node_fs.default.existsSync(original)) node_fs.default.cpSync(original, copy, { preserveTimestamps: true });
	return repo.git.with({
		config: SNAPSHOT_CONFIG,
		env: { GIT_INDEX_FILE: copy }
	});
}
async function snapshotTree(index) {
	await index.output([
		"add",
		"--all",
		"--sparse"
	]);
	return (await index.output(["write-tree"])).trim();
}
async function commitOfWorkTree(repo, head, aside = []) {
	const index = withPrivateIndex(repo);
	let tree = await snapshotTree(index);
	if (aside.length > 0) {
		const reset = [
			"reset",
			"--quiet",
			head,
			"--pathspec-from-file=-",
			"--pathspec-file-nul"
		];
		await index.output(reset, { input: aside.join("\0") });
		tree = (await index.output(["write-tree"])).trim();
	}
	const merging = commitsIn(repo, "MERGE_HEAD");
	if (merging.length === 0 && tree === await repo.treeOf(head)) return head;
	return scratchCommit(repo, {
		tree,
		parents: [head, ...merging],
		message: "Uncommitted work"
	});
}
function commitsIn({ places }, name) {
	const file = node_path.default.join(places.gitDir, name);
	return (node_fs.default.existsSync(file) ? node_fs.default.readFileSync(file, "utf8") : "").match(/(?<=^(?:[a-z]+ (?:-[cC] )?)?)[0-9a-f]{40,64}\b/gm) ?? [];
}

// src/system/real-name.ts
function realName(file) {
	if (node_fs.default.existsSync(file)) return node_fs.default.realpathSync.native(file);
	return node_path.default.dirname(file) === file ? file : node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/engine/local.ts
async function judgeLocal(change) {
	try {
		return await withRepository(Repository.open(change.folder), async (repo) => {
			const gate = new Gate(repo);
			const report = await gate.judge(await localRequest(gate, change));
			if (report.verdict === "fail" && change.base === void 0) report.notes.push(...await noteOnUnpushed(repo, report));
			return report;
		});
	} catch (error) {
		return errorReport(error);
	}
}
async function noteOnUnpushed(repo, { base, head }) {
	const name = await branchOf(repo, await findDefaultBase(repo) ?? "HEAD");
	const local = name === void 0 ? void 0 : await repo.findCommit(`refs/heads/${name}`);
	if (local === void 0 || local === head || local === base) return [];
	return (await repo.git.lines([
		"rev-list",
		[base, head].join(".."),
		"--"
	])).includes(local) ? [`Your ${name ?? ""} is ahead of the remote's, so its commits count as part of this change until they are pushed.`] : [];
}
function withChange(local, use) {
	return withRepository(Repository.open(local.folder), async (repo) => use(await changeSoFar(repo, local)));
}
async function changeSoFar(repo, local) {
	if (local.head !== void 0 || await repo.findCommit("HEAD")) {
		const base = local.base ?? await findDefaultBase(repo) ?? local.head ?? "HEAD";
		const gate = new Gate(repo);
		return gate.open(await localRequest(gate, {
			...local,
			base
		}));
	}
	const tree = (await repo.git.output(["mktree"])).trim();
	const root = await scratchCommit(repo, {
		tree,
		parents: [],
		message: "No commit yet"
	});
	const workTree = await commitOfWorkTree(repo, root);
	const { task, context } = local;
	return new Gate(repo).open({
		base: root,
		head: root,
		workTree,
		task,
		context,
		relocation: relocationFrom(local, repo)
	});
}
async function localRequest(gate, change) {
	const { repo } = gate;
	const { task, context, results } = change;
	const head = await resolveCommit(repo, change.head ?? "HEAD");
	const baseName = change.base ?? await findDefaultBase(repo);
	if (baseName === void 0) throw require_refusal.refusal("The default branch is not known.", "Name the base with --base REF, or tell git the default branch: git remote set-head origin --auto.");
	const base = await resolveCommit(repo, baseName);
	const reports = results?.files.flatMap((file) => require_refusal.unlessRefused(() => requireInside(file, repo)) ?? []);
	const [tip, branch] = await Promise.all([
		change.head === void 0 ? commitOfWorkTree(repo, head, reports) : head,
		context?.branch ?? branchOf(repo, change.head ?? "HEAD"),
		change.head === void 0 && gate.readAhead(base)
	]);
	return {
		base,
		head,
		workTree: tip === head ? void 0 : tip,
		task,
		context,
		results,
		branch,
		relocation: relocationFrom(change, repo)
	};
}
function relocationFrom({ dod, plan, spec }, repo) {
	if (dod !== void 0 && spec !== void 0) throw require_refusal.refusal("Both a dod and a spec were given.", "Give one: a spec is a DoD that needs no plan.");
	const fromRoot = (given) => given === void 0 ? void 0 : requireInside(given, repo);
	return {
		dod: fromRoot(dod),
		plan: fromRoot(plan),
		spec: fromRoot(spec)
	};
}
function requireInside(given, repo) {
	const { workTree, prefix = "" } = repo?.places ?? {};
	const relative = node_path.default.isAbsolute(given) && workTree !== void 0 ? node_path.default.relative(workTree, withRealFolder(given)) : prefix + given;
	const inside = node_path.default.posix.normalize(relative.replaceAll("\\", "/"));
	if (!/^(\.\.(\/|$)|\/|[A-Za-z]:\/)/.test(inside)) return inside.replace(/\/$/, "");
	throw require_refusal.refusal(`${given} is outside the repository.`, "Give a path inside it: contracts are read from git.");
}
function withRealFolder(file) {
	return node_path.default.join(realName(node_path.default.dirname(file)), node_path.default.basename(file));
}

// src/github/connect.ts
async function connect(host) {
	return new (await (Promise.resolve().then(() => require("./github-api.js")))).Api(host);
}

// src/report/escape.ts
const COMMAND_BRACKET = /\[(?<=#[^ -~]*#[^ -~]*\[)/g;
const BREAKS_CODE = new RegExp(`([\`|]|\\](?=:)|${COMMAND_BRACKET.source})`);

// src/github/host.ts
const PUBLIC_SERVER = "https://github.com";
const CLOUD = /^https:\/\/(github|[\w-]+\.ghe)\.com$/i;
const DEFAULT_TIMEOUT_SECONDS = 15;
function hostOf(env, slug, token) {
	const [, owner, repo] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug) ?? [];
	if (!owner || !repo) throw require_refusal.refusal(`"${slug}" is not a repository.`, "Write it as OWNER/REPO.");
	if (token !== void 0 && /[^!-~]/.test(token)) throw require_refusal.refusal("The token holds a space or a line break.", "Copy it again.");
	const [api, server] = [env.GITHUB_API_URL, env.GITHUB_SERVER_URL].map((url) => url?.replace(/\/+$/, "") || void 0);
	const serverUrl = server ?? api?.replace(/\/api\/v3$/, "").replace("://api.", "://") ?? PUBLIC_SERVER;
	const apiUrl = api ?? (CLOUD.test(serverUrl) ? serverUrl.replace("://", "://api.") : `${serverUrl}/api/v3`);
	const webUrl = `${serverUrl}/${owner}/${repo}`;
	const seconds = Number(env.MNM_GATE_TIMEOUT);
	const timeoutMs = Math.ceil((seconds > 0 ? seconds : DEFAULT_TIMEOUT_SECONDS) * 1e3);
	return {
		apiUrl,
		webUrl,
		url: `${webUrl}.git`,
		owner,
		repo,
		token,
		timeoutMs
	};
}

// src/github/judge-pull-request.ts
const NO_TOKEN = "There is no token, so approvals, acceptances and waivers were not read.";
async function judgePullRequest(session, pull, head = pull.head.sha) {
	if (pull.merged_at) return skippedReport(`Pull request ${pull.number} is merged. Judge it with mnm-gate audit.`);
	const { api } = session;
	const { base, trunk } = await getBranches(session, pull.base.ref, pull.base.repo?.default_branch);
	const baseGuarded = isGuarded(base, trunk);
	const signOffs = api?.host.token === void 0 ? void 0 : await readSignOffs(api, pull, baseGuarded);
	const moved = `The pull request has moved on to ${require_text.shortOid(pull.head.sha)}. This report is for ${require_text.shortOid(head)}.`;
	const report = await fetchAndJudge(session, {
		base,
		head,
		policy: trunk,
		context: {
			...contextOf(pull),
			baseGuarded,
			...signOffs?.given
		},
		notes: [
			...head === pull.head.sha ? [] : [moved],
			...signOffs?.notes ?? [],
			...notesOnGuard(base, trunk)
		],
		complete: async (repo, request) => api && await doPushersMatter(repo, request) ? withPushers(api, pull, head, request) : request
	});
	if (!signOffs && report.verdict === "fail" && report.mode === "enforce") report.notes.push(NO_TOKEN);
	return report;
}

// src/library/pull-request.ts
var pull_request_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({ checkPullRequest: () => checkPullRequest });
async function checkPullRequest(name, options, results) {
	const [, slug, number] = /^([^#]+)#(\d+)$/.exec(name) ?? [];
	if (!slug) throw require_refusal.refusal(`"${name}" is not a pull request.`, "Write it as OWNER/REPO#NUMBER.");
	const host = hostFromEnvironment(slug);
	const api = await connect(host);
	const session = {
		remote: host,
		api,
		task: options.task,
		relocation: relocationFrom(options),
		results
	};
	return judgePullRequest(session, await getPullRequest(api, Number(number)));
}
function hostFromEnvironment(slug) {
	const { env } = process;
	return hostOf(env, slug, [env.GITHUB_TOKEN, env.GH_TOKEN].map((token) => token?.trim()).find(Boolean));
}

// src/library/audit.ts
async function auditChanges(given, setting) {
	const written = {
		...given,
		C: given.C ?? ".",
		pr: given.pr?.toString()
	};
	const options = {
		...await readAuditOptions(written),
		...setting
	};
	const { kind } = options.target;
	const part = kind === "range" || kind === "contracts" && written.repo === void 0 ? await withRepository(Repository.open(written.C), (repo) => auditLocal(repo, {
		...options,
		relocation: relocationFrom(written, repo)
	})) : await auditOnGitHub(await connect(await findHost(written)), {
		...options,
		relocation: relocationFrom(written)
	});
	return conclude(part);
}
async function findHost({ pr, repo, C: folder }) {
	const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? process.env.GITHUB_REPOSITORY;
	if (named !== void 0) return hostFromEnvironment(named);
	const origin = (await new Git(folder).attempt([
		"remote",
		"get-url",
		"origin"
	])).stdout.trim();
	const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
	const host = slug === void 0 ? void 0 : hostFromEnvironment(slug);
	if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
	throw require_refusal.refusal("The remote origin is not on GitHub.", "Name the repository with --repo OWNER/REPO, or use --range.");
}

// src/rules/at-write.ts
const WRITE_RULES = [
	roleViolation,
	protectedPath,
	outOfScope,
	contractMissing,
	planMissing,
	contractAmended,
	anchorMismatch
];

// src/engine/judge-write.ts
function boundsOf({ policy, layout }, { inForce: [inForce], absence, pinnedTests }, changed) {
	return {
		policy,
		layout,
		task: inForce && {
			...inForce,
			scope: new WriteScope(inForce.contract, policy, changed)
		},
		absence,
		pinnedTests,
		isAllExempt: changed.every((path) => layout.isExempt(path))
	};
}
function judgeWrite(bounds, question, rules = WRITE_RULES) {
	const { policy, layout, isAllExempt } = bounds;
	const { path, kind = layout.kindOf(path) } = question;
	const write = {
		...question,
		kind,
		needsScope: require_criteria.isProduct(kind) && !(isAllExempt && layout.isExempt(path))
	};
	const blocks = ({ level }) => level === "error";
	const rulingsFor = (role) => rules.flatMap((rule) => {
		const level = levelOf(rule, policy);
		const objection = level === "off" ? void 0 : rule.judgeWrite?.({
			...write,
			role
		}, bounds);
		return objection ? {
			...objection,
			rule: rule.id,
			level: level === "error" ? objection.atMost ?? level : level
		} : [];
	});
	const all = rulingsFor(question.role);
	const { rule, message, fix, entry, pattern } = all.find(blocks) ?? all[0] ?? explainGrant(write, bounds);
	return {
		path,
		kind,
		allowed: !all.some(blocks),
		rule,
		reason: message,
		fix,
		entry,
		decidedBy: pattern && {
			text: pattern.text,
			path: pattern.path,
			line: pattern.line
		},
		roles: policy.roles.all.filter((role) => !rulingsFor(role).some(blocks)).map(({ name }) => name)
	};
}
function explainGrant(write, { task }) {
	const { path, kind, isNew, needsScope } = write;
	if (kind === "bookkeeping") return { message: "The planning tool's own file, which needs no scope." };
	if (!require_criteria.isProduct(kind)) return { message: `A ${kind === "trace" ? "trace" : "planning"} file: roles hold it, not the write scope.` };
	if (!needsScope) return { message: "The policy exempts it, for as long as the change holds only exempt files." };
	const scope = task && scopeFor(write, task);
	const ground = scope?.groundFor(path, isNew);
	if (!ground || !isGrant(ground)) return { message: "No rule that is on applies." };
	const pattern = scope?.patternBehind(path, ground);
	const by = pattern ? ` by ${cite(pattern)}` : "";
	return {
		message: {
			listed: `In scope${by}.`,
			generated: `Generated${by}, so it needs no scope.`,
			lockfile: task?.contract.prose ? "A lockfile." : "A lockfile whose package manifest changed in scope.",
			unheld: "Notes need no scope, and nor does any file under a plan that names none.",
			"anchored-test": `A test, which once anchored needs only the DoD's write scope. Allowed${by}.`
		}[ground],
		pattern
	};
}

// src/engine/ask.ts
async function findBounds(change, stance, upcoming = []) {
	const resolution = await resolveChange(change, stance, upcoming);
	const { absence } = resolution;
	if (absence?.isMisnamed) throw new require_refusal.Refusal("task-ambiguous", absence.message, absence.fix);
	const binding = {
		...resolution,
		absence: stance.needsTask ? absence : void 0
	};
	return {
		bounds: boundsOf(change, binding, [...change.net.keys(), ...upcoming]),
		resolution
	};
}
async function isNewFile({ repo, span }, path) {
	return await repo.entryAt(span.base, path) === void 0;
}
function whyLocal(local, given, roleName) {
	return withChange(local, async (change) => {
		const role = roleName === void 0 ? void 0 : require_timeline.requireRole(change.policy, roleName);
		const path = requireInside(given, change.repo);
		const { bounds } = await findBounds(change, STANCES.question, [path]);
		return judgeWrite(bounds, {
			path,
			role,
			isNew: await isNewFile(change, path)
		});
	});
}

// src/system/find-files.ts
const NEVER_SEARCHED = [".git", "node_modules"];
function findFiles(given, from, inFolder) {
	const literal = node_path.default.resolve(from, given);
	if (node_fs.default.existsSync(literal)) return node_fs.default.statSync(literal).isDirectory() ? search(literal, inFolder) : [literal];
	let root = node_path.default.dirname(literal);
	while (!node_fs.default.existsSync(root) && root !== node_path.default.dirname(root)) root = node_path.default.dirname(root);
	return node_fs.default.statSync(root).isDirectory() ? search(root, node_path.default.relative(root, literal).replaceAll(node_path.default.sep, "/")) : [];
}
function search(root, pattern) {
	const glob = new require_criteria.Minimatch(pattern, {
		dot: true,
		nocomment: true,
		nonegate: true
	});
	const below = (folder) => node_fs.default.readdirSync(node_path.default.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
		const name = folder + entry.name;
		if (!entry.isDirectory()) return glob.match(name) ? node_path.default.join(root, name) : [];
		return !NEVER_SEARCHED.includes(entry.name) && glob.match(name, true) ? below(`${name}/`) : [];
	});
	return below("").sort();
}

// src/engine/open-results.ts
var NoResults = class extends require_refusal.Refusal {
	constructor(message, fix) {
		super("evidence-incomplete", message, fix);
	}
};
function openResults(options, from = ".") {
	const find = (names = []) => [names].flat().map((given) => ({
		given,
		files: given === "" ? [] : findFiles(given, from, "**/*.xml")
	}));
	const [head, base] = [find(options.results), find(options.baseResults)];
	if (head.length === 0 && base.length > 0) throw require_refusal.refusal("The base's test results were given without the change's own.", "Give results too.");
	if (head.length === 0 && options.testsOutcome === void 0) return void 0;
	const headFiles = new Set(filesOf(head));
	const shared = filesOf(base).find((file) => headFiles.has(file));
	if (shared !== void 0) throw require_refusal.refusal("This test report was given for both the change and its base.", "Keep the base's reports where the name or glob of the change's does not reach.", { path: shown(shared, from) });
	let reading;
	return {
		files: filesOf([...head, ...base]),
		read: () => reading ??= readBoth(head, base, options, from)
	};
}
async function readBoth(head, base, { testsOutcome }, from) {
	if (testsOutcome === "cancelled" || testsOutcome === "skipped") throw new NoResults(`The test job was ${testsOutcome}, so its results are not whole.`, "Re-run all jobs.");
	const cases = await readAll(head, from);
	if (testsOutcome === "failure" && !cases.some(({ outcome }) => outcome === "failed")) throw require_refusal.refusal("The test job failed, and its results show no failed test, so they do not tell the whole.", "Read the test job's log: a file may have failed to load, or another step failed. Mend that, and push.");
	return head.length > 0 ? {
		head: cases,
		base: base.length > 0 ? await readAll(base, from) : void 0
	} : void 0;
}
async function readAll(found, from) {
	const absent = found.find(({ files }) => files.length === 0);
	if (absent) throw new NoResults(`There is no test report at "${absent.given}".`, "See that the tests ran to their end, and that the runner writes JUnit XML there.");
	const { readJunit } = await Promise.resolve().then(() => require("./sources-junit.js"));
	const reports = [];
	let total = 0;
	for (const file of filesOf(found)) {
		const cases = readJunit(await readTextFile(file, "resultBytes"), shown(file, from));
		require_limits.enforceLimit("testCases", total += cases.length);
		reports.push(cases);
	}
	return [].concat(...reports);
}
function filesOf(found) {
	return require_collections.unique(found.flatMap(({ files }) => files));
}
function shown(file, from) {
	const relative = node_path.default.relative(from, file);
	return relative.startsWith("..") ? file : relative;
}

// src/model/policy/context.ts
const approval = {
	login: require_api_error.string(),
	commit: require_api_error.string()
};
const contextSchema = closedObject({
	$schema: require_api_error.optional(require_api_error.string()),
	author: require_api_error.nullish(require_api_error.string()).check(require_api_error.describe("The login of the pull request's author.")),
	pushers: require_api_error.nullish(require_api_error.array(require_api_error.string())).check(require_api_error.describe("The logins of all who have pushed to it.")),
	coAuthors: require_api_error.nullish(require_api_error.array(require_api_error.string())).check(require_api_error.describe("The logins that count as its author too.")),
	branch: require_api_error.nullish(require_api_error.string()).check(require_api_error.describe("The name of its head branch.")),
	labels: require_api_error.nullish(require_api_error.array(require_api_error.string())),
	body: require_api_error.nullish(require_api_error.string()).check(require_api_error.describe("Its description, read for Mnm-Task and Mnm-Criteria lines.")),
	draft: require_api_error.nullish(require_api_error.boolean()),
	baseGuarded: require_api_error.nullish(require_api_error.boolean()).check(require_api_error.describe("False where anyone can push to the base branch.")),
	approvals: require_api_error.nullish(require_api_error.array(closedObject(approval))).check(require_api_error.describe("From people with write access.")),
	waivers: require_api_error.nullish(require_api_error.array(closedObject({
		...approval,
		reason: require_api_error.string()
	}))).check(require_api_error.describe("From people with write access.")),
	acceptances: require_api_error.nullish(require_api_error.array(closedObject({
		...approval,
		paths: require_api_error.nullish(require_api_error.array(require_api_error.string())),
		reason: require_api_error.nullish(require_api_error.string())
	}))).check(require_api_error.describe("From people with write access, oldest first."))
});
function readContext(text, path) {
	const source = {
		path,
		rule: "evidence-incomplete"
	};
	return validate(contextSchema, parseJson(text, source), source);
}

// src/library/change.ts
async function checkChange(options) {
	try {
		const results = openResults(options);
		if (options.pr === void 0) return await judgeLocal({
			...await changeOf(options),
			results
		});
		return await (await Promise.resolve().then(() => pull_request_exports)).checkPullRequest(options.pr, options, results);
	} catch (error) {
		return errorReport(error);
	}
}
async function explainPath(path, options) {
	return {
		schema: 1,
		...await whyLocal(await changeOf(options), path, options.role)
	};
}
async function changeOf({ C: folder = ".", context, ...rest }) {
	const known = typeof context === "string" ? readContext(await readTextFile(context, "jsonBytes"), context) : context;
	return {
		...rest,
		folder,
		context: known
	};
}

// src/index.ts
const text = require_api_error.optional(require_api_error.string());
const files = require_api_error.optional(require_api_error.union([require_api_error.string(), require_api_error.array(require_api_error.string())]));
const place = {
	C: text,
	dod: text,
	plan: text,
	spec: text
};
const change = {
	...place,
	base: text,
	head: text,
	task: text
};
const target = {
	pr: require_api_error.optional(require_api_error.union([require_api_error.string(), require_api_error.int()])),
	open: require_api_error.optional(require_api_error.boolean()),
	since: text,
	range: text
};
const auditShape = {
	...place,
	...target,
	repo: text,
	policy: text,
	shard: text
};
async function check(options = {}) {
	try {
		const read = readChange({
			pr: text,
			results: files,
			baseResults: files
		}, options);
		if (read.pr !== void 0 && (read.base ?? read.head ?? read.context) !== void 0) throw require_refusal.refusal("pr cannot be used with base, head or context.", "Leave them out: a pull request has its own.");
		return asJson(await checkChange(read));
	} catch (error) {
		return asJson(errorReport(error));
	}
}
async function why(path, options = {}) {
	try {
		if (typeof path !== "string") throw require_refusal.refusal("No path was given.", "Call why(path, options).");
		return asJson(await explainPath(path, readChange({ role: text }, options)));
	} catch (error) {
		throw require_refusal.asRefusal(error);
	}
}
async function audit(options = {}) {
	try {
		const read = readOptions(auditShape, options);
		return asJson(await auditChanges(read, {
			onProgress: () => void 0,
			isGuest: true
		}));
	} catch (error) {
		const gaps = [explainFailure(error).join(" ")];
		return conclude({
			schema: 1,
			target: "nothing",
			gaps,
			replayedPolicy: null,
			shard: null,
			tip: null,
			contracts: [],
			changes: []
		});
	}
}
function readChange(more, options) {
	const context = typeof options?.context === "string" ? text : require_api_error.optional(contextSchema);
	const read = readOptions({
		...change,
		...more,
		context
	}, options);
	return {
		...read,
		task: read.task ?? process.env.MNM_GATE_TASK
	};
}
function readOptions(shape, options) {
	const source = {
		path: "options",
		rule: "evidence-incomplete"
	};
	return validate(closedObject(shape), parseJson(JSON.stringify(options), source), source);
}
function asJson(report) {
	return JSON.parse(JSON.stringify(report));
}

exports.audit = audit;
exports.check = check;
exports.why = why;