"use strict";

const require_index = require("../index.js");
const require_step = require("./action-step.js");
let node_path = require("node:path");

// src/model/parse/load-yaml.cjs
var require_load_yaml = /* @__PURE__ */ require_index.__commonJSMin(((exports) => {
	exports.loadYaml = () => require("../packages/yaml.js");
}));

// src/model/parse/yaml.ts
var import_load_yaml = require_load_yaml();
const QUOTING_FIX = "Quote values that start with * or ! or hold brackets, as in [\"**/*.md\", \"bot[bot]\"].";
const FIXES = {
	DUPLICATE_KEY: "Keep one of the two.",
	TAB_AS_INDENT: "Indent with spaces.",
	MULTIPLE_DOCS: "Remove the \"---\" line."
};
function parseYaml(written, { path, rule, firstLine = 1 }) {
	const text = written.replace(/\r\n?/g, "\n");
	require_step.enforceLimit("policyBytes", text.length, { path });
	refuseDeepNesting(text, path);
	const { LineCounter, parseDocument } = import_load_yaml.loadYaml();
	const lineCounter = new LineCounter();
	const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
	const document = parseDocument(text, {
		lineCounter,
		prettyErrors: false,
		merge: true,
		logLevel: "error"
	});
	const [fault] = [...document.errors, ...document.warnings];
	if (fault) {
		const line = text.split("\n")[lineCounter.linePos(fault.pos[0]).line - 1] ?? "";
		const fix = FIXES[fault.code] ?? cureFor(line);
		throw new require_step.Refusal(rule, `Not valid YAML: ${fault.message}.`, fix, {
			path,
			line: lineAt(fault.pos[0])
		});
	}
	let value;
	try {
		value = document.toJS({ maxAliasCount: require_step.limitOf("yamlAliases") });
	} catch (error) {
		const cause = require_step.messageOf(error);
		if (cause.includes("Excessive alias count")) throw require_step.limitExceeded("yamlAliases", { path });
		const line = lineAt(Math.max(0, text.indexOf(`*${cause.slice(cause.lastIndexOf(" ") + 1)}`)));
		throw new require_step.Refusal(rule, `Not valid YAML: ${cause}.`, QUOTING_FIX, {
			path,
			line
		});
	}
	return {
		value,
		lineOf: (keys) => lineAt(offsetOf(document.contents, keys))
	};
}
function cureFor(line) {
	if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
	if (line.includes("\u00A0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	if (text.split(/[-?:[{]/, require_step.limitOf("nesting") + 1).length <= require_step.limitOf("nesting")) return;
	const { CST, Lexer, Parser } = import_load_yaml.loadYaml();
	const parser = new Parser();
	for (const lexeme of new Lexer().lex(text)) {
		Array.from(parser.next(lexeme));
		require_step.enforceLimit("nesting", parser.stack.filter(CST.isCollection).length, { path });
	}
}
function offsetOf(root, keys) {
	const { isMap, isNode, isScalar, isSeq } = import_load_yaml.loadYaml();
	let node = root;
	let offset = 0;
	for (const key of keys) {
		const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key) : null;
		node = isSeq(node) ? node.items[Number(key)] : pair?.value;
		const marker = pair?.key ?? node;
		if (isNode(marker) && marker.range) offset = marker.range[0];
	}
	return offset;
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
	return require_step.strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0 });
}
function validate(schema, document, { path, rule }) {
	const result = schema.safeParse(document.value, { reportInput: true });
	if (result.success) return result.data;
	throw result.error.issues.map((issue) => {
		const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
		const [message, fix] = describe(issue, require_step.toDotPath(keys) || "The file", document.value);
		return new require_step.Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = require_step.didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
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
	return `${require_step.didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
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
const SHARED_HOMES = ["docs/plans", "docs/stories"];

// src/engine/gate-files.ts
const GITLAB_CI = ".gitlab-ci.yml";
const HOOK_SETTINGS = [
	...[
		".claude/settings.json",
		".claude/settings.local.json",
		".codex/hooks.json",
		".codex/config.toml"
	],
	...[
		".github/hooks",
		".github/copilot/settings.json",
		".gemini/settings.json",
		".cursor/hooks.json"
	],
	...[
		".kiro/hooks",
		".kiro/agents",
		".opencode/plugins",
		".opencode/plugin"
	]
];
const MERE_MENTION = /^[ \t]*#.*|"\w+\([^"\n]*\)"/gm;
const GATE_COMMAND = /mnm-gate\S{0,200}[ ["']+(?:hook|check)\b/;
async function possibleGateFiles(repo, commit) {
	const filesAt = async (path) => {
		const entry = await repo.entryAt(commit, path);
		if (entry?.mode !== require_step.MODE.folder) return entry ? [{
			...entry,
			path
		}] : [];
		return [...await repo.readTree(entry.oid)].map(([name, child]) => ({
			...child,
			path: `${path}/${name}`
		}));
	};
	return (await Promise.all([GITLAB_CI, ...HOOK_SETTINGS].map(filesAt))).flat().filter(({ mode }) => require_step.isRegularFile(mode) || mode === require_step.MODE.symlink);
}
async function findGateFiles(repo, commit) {
	const candidates = await possibleGateFiles(repo, commit);
	await repo.prefetch(candidates.map(({ oid }) => oid));
	const followed = await Promise.all(candidates.map(async (file) => ({
		name: file.path,
		content: await followLink(repo, commit, file)
	})));
	const running = await require_step.filterAsync(followed, async ({ name, content }) => {
		if (!content) return false;
		if (await repo.blobSize(content.oid) > require_step.limitOf("jsonBytes")) return true;
		const text = require_step.decodeText(await repo.readBlob(content.oid)).replace(MERE_MENTION, "");
		return name === GITLAB_CI ? text.includes("mnm-gate") : GATE_COMMAND.test(text);
	});
	return [...new Set(running.flatMap(({ name, content }) => [name, content?.path ?? name]))];
}
async function followLink(repo, commit, file) {
	if (file.mode !== require_step.MODE.symlink) return file;
	const path = node_path.posix.join(node_path.posix.dirname(file.path), require_step.decodeText(await repo.readBlob(file.oid)));
	const target = await repo.entryAt(commit, path);
	return target && require_step.isRegularFile(target.mode) ? {
		...target,
		path
	} : void 0;
}

// src/engine/policy-file.ts
var policy_file_exports = /* @__PURE__ */ require_index.__exportAll({ policyAt: () => policyAt });
function setting(schema, description) {
	const optional$1 = require_step.optional(schema);
	require_step.globalRegistry.add(optional$1, { description });
	return optional$1;
}
const texts = require_step.array(require_step.string());
const level = require_step.optional(require_step._enum([...require_step.SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(require_step._enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(require_step._enum(["enforce", "report"]), "With report, nothing is blocked: every verdict exits 0."),
	rules: setting(closedObject(Object.fromEntries(require_step.RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
	generated: setting(texts, "Files that need no write scope."),
	protected: setting(texts, "Protected files, added to the defaults."),
	tests: setting(texts, "Test files, added to the usual globs."),
	roles: setting(require_step.record(require_step.string(), closedObject({
		allow: require_step.optional(texts),
		deny: require_step.optional(texts)
	})), "Roles of your own, or additions to a built-in one."),
	identities: setting(require_step.record(require_step.string(), texts), "The roles that a pull request's author may take, by login."),
	governs: setting(closedObject({
		authors: require_step.optional(texts),
		branches: require_step.optional(texts),
		labels: require_step.optional(texts),
		committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
		tasks: setting(require_step.boolean(), "Any change that names or touches a task.")
	}), "Judge only the pull requests that match one of these."),
	exempt: setting(closedObject({
		authors: require_step.optional(texts),
		paths: require_step.optional(texts)
	}), "Skip these authors, and changes that touch only these paths."),
	approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
	"self-approval": setting(require_step.boolean(), "Whether a pull request's author may approve, accept and waive it."),
	"review-accepts": setting(require_step.boolean(), "Whether an approving review accepts the findings about scope, protected files, the contract and roles."),
	partial: setting(require_step.boolean(), "Whether a change may deliver only the criteria that its Mnm-Criteria line names."),
	issues: setting(require_step.boolean(), "Whether a pull request is held to the issues that it links."),
	"block-doubts": setting(require_step.boolean(), "Whether suspected faking gets its rule's severity, and so may block. Otherwise it is a warning at most."),
	"plan-files": setting(texts, "Markdown files that are plans, one plan each."),
	plans: setting(require_step.array(require_step._enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: require_step.optional(texts),
		scope: require_step.optional(texts),
		deny: require_step.optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyFor(repo, commit, replacement) {
	const [policy, gateFiles] = await Promise.all([replacement ?? policyAt(repo, commit), findGateFiles(repo, commit)]);
	return gateFiles.length === 0 ? policy : {
		...require_step.buildPolicy({
			...policy.source,
			gateFiles
		}),
		notes: policy.notes
	};
}
async function policyAt(repo, commit) {
	const known = require_step.remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, require_step.POLICY_PATH);
	if (!file) return require_step.remember(known, void 0, require_step.buildPolicy);
	require_step.requireRegularFile({
		...file,
		path: require_step.POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	if (repo.upstream) await repo.prefetch([file, ...await possibleGateFiles(repo, commit)].map(({ oid }) => oid));
	require_step.enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: require_step.POLICY_PATH });
	const text = require_step.decodeText(await repo.readBlob(file.oid));
	return require_step.remember(known, file.oid, () => readPolicy(text));
}
function policyOrFaultAt(repo, commit) {
	return policyAt(repo, commit).catch((error) => {
		if (error instanceof require_step.Refusal && error.rule !== "evidence-incomplete") return error;
		throw error;
	});
}
function readPolicy(text, path = require_step.POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return require_step.buildPolicy({
		file: validate(policySchema, document, source),
		path
	}, (keys) => parsed.lineOf(keys));
}
function withoutEmptySettings(value) {
	if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
	const settings = Object.entries(value).filter(([key, setting]) => setting !== null || !(key in policySchema.shape));
	return Object.fromEntries(settings);
}

Object.defineProperty(exports, "FRAMEWORK_HOMES", {
  enumerable: true,
  get: function () {
    return FRAMEWORK_HOMES;
  }
});
Object.defineProperty(exports, "FRAMEWORK_NAMES", {
  enumerable: true,
  get: function () {
    return FRAMEWORK_NAMES;
  }
});
Object.defineProperty(exports, "SHARED_HOMES", {
  enumerable: true,
  get: function () {
    return SHARED_HOMES;
  }
});
Object.defineProperty(exports, "parseYaml", {
  enumerable: true,
  get: function () {
    return parseYaml;
  }
});
Object.defineProperty(exports, "policyFor", {
  enumerable: true,
  get: function () {
    return policyFor;
  }
});
Object.defineProperty(exports, "policyOrFaultAt", {
  enumerable: true,
  get: function () {
    return policyOrFaultAt;
  }
});
Object.defineProperty(exports, "policy_file_exports", {
  enumerable: true,
  get: function () {
    return policy_file_exports;
  }
});
Object.defineProperty(exports, "readPolicy", {
  enumerable: true,
  get: function () {
    return readPolicy;
  }
});
Object.defineProperty(exports, "validate", {
  enumerable: true,
  get: function () {
    return validate;
  }
});