"use strict";

const require_mini = require("./shared-zod-mini-index.js");
const require_collections = require("./shared-model-collections.js");
const require_files = require("./shared-model-files.js");
const require_all = require("./shared-rules-all.js");
const require_limits = require("./shared-model-limits.js");
const require_nearest = require("./shared-model-nearest.js");
const require_refusal = require("./shared-model-refusal.js");
const require_browser = require("./shared-yaml-browser-index.js");
const require_resolution = require("./shared-model-resolution.js");
const require_text = require("./shared-model-text.js");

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
		const fix = FIXES[fault.code] ?? cureFor(line);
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
function cureFor(line) {
	if (line.startsWith("```")) return "Remove the Markdown fence around the YAML.";
	if (line.includes("\xA0")) return "Replace the non-breaking space with an ordinary one.";
	if (line.startsWith("<<<<<<<")) return "Resolve the merge conflict.";
	return `Check the indentation and the brackets. ${QUOTING_FIX}`;
}
function refuseDeepNesting(text, path) {
	if (text.split(/[-?:[{]/, require_limits.limitOf("nesting") + 1).length <= require_limits.limitOf("nesting")) return;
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

// src/model/parse/validate.ts
const KINDS = {
	array: "a list",
	object: "a set of keys and values",
	record: "a set of keys and values",
	string: "text",
	boolean: "true or false"
};
function closedObject(shape) {
	return require_mini.strictObject(shape, { error: (issue) => issue.code === "unrecognized_keys" ? oneOf(issue.keys[0], Object.keys(shape)) : void 0 });
}
function validate(schema, document, { path, rule }) {
	const result = schema.safeParse(document.value, { reportInput: true });
	if (result.success) return result.data;
	throw result.error.issues.map((issue) => {
		const keys = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
		const [message, fix] = describe(issue, require_mini.toDotPath(keys) || "The file", document.value);
		return new require_refusal.Refusal(rule, message, fix, {
			path,
			line: document.lineOf(keys)
		});
	}).reduce((first, fault) => (fault.location.line ?? 0) < (first.location.line ?? 0) ? fault : first);
}
function describe(issue, subject, root) {
	if (issue.code === "unrecognized_keys") return [`${subject} is not a known key.`, issue.message];
	if (issue.input === void 0 && issue.path.length > 0) {
		const written = issue.path.length === 1 ? Object.keys(root) : [];
		const hint = require_nearest.didYouMean(subject, written).replace("Did you mean", "Is it misspelt as");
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
	return `${require_nearest.didYouMean(String(written), accepted)}Use one of: ${accepted.join(", ")}.`;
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

// src/engine/policy-file.ts
function setting(schema, description) {
	const optional$1 = require_mini.optional(schema);
	require_mini.globalRegistry.add(optional$1, { description });
	return optional$1;
}
const texts = require_mini.array(require_mini.string());
const level = require_mini.optional(require_mini._enum([...require_all.SEVERITIES, "off"]));
const policySchema = closedObject({
	"min-trust": setting(require_mini._enum([
		"declared",
		"sequenced",
		"approved"
	]), "The least trust that a contract may have."),
	mode: setting(require_mini._enum(["enforce", "report"]), "With report, a failing change is reported and still exits 0."),
	rules: setting(closedObject(Object.fromEntries(require_all.RULES.map(({ id }) => [id, level]))), "A severity for each rule."),
	generated: setting(texts, "Files that need no write scope."),
	protected: setting(texts, "Protected files, added to the defaults."),
	tests: setting(texts, "Test files, added to the usual globs."),
	roles: setting(require_mini.record(require_mini.string(), closedObject({
		allow: require_mini.optional(texts),
		deny: require_mini.optional(texts)
	})), "Roles of your own, or additions to a built-in one."),
	identities: setting(require_mini.record(require_mini.string(), texts), "The roles that a pull request's author may take, by login."),
	governs: setting(closedObject({
		authors: require_mini.optional(texts),
		branches: require_mini.optional(texts),
		labels: require_mini.optional(texts),
		committers: setting(texts, "Addresses among the commits' authors and co-authors. * stands for any text."),
		tasks: setting(require_mini.boolean(), "Any change that names or touches a task.")
	}), "Judge only the pull requests that match one of these."),
	exempt: setting(closedObject({
		authors: require_mini.optional(texts),
		paths: require_mini.optional(texts)
	}), "Skip these authors, and changes that touch only these paths."),
	approvers: setting(texts, "Who may approve, accept and waive. Absent or empty: anyone with write access."),
	"self-approval": setting(require_mini.boolean(), "Whether a pull request's author may approve, accept and waive it."),
	"review-accepts": setting(require_mini.boolean(), "Whether an approving review accepts the findings about scope, protected files, the contract and roles."),
	partial: setting(require_mini.boolean(), "Whether Mnm-Criteria may declare a slice of the criteria."),
	plans: setting(require_mini.array(require_mini._enum(FRAMEWORK_NAMES)), "The planning tools whose plans are read. By default those that the base has, where it has no .mnm/."),
	headings: setting(closedObject({
		criteria: require_mini.optional(texts),
		scope: require_mini.optional(texts),
		deny: require_mini.optional(texts)
	}), "Further names for a DoD's sections.")
});
const policies = /* @__PURE__ */ new WeakMap();
async function policyAt(repo, commit) {
	const known = require_collections.remember(policies, repo, () => /* @__PURE__ */ new Map());
	const file = await repo.entryAt(commit, require_resolution.POLICY_PATH);
	if (!file) return require_collections.remember(known, void 0, require_resolution.buildPolicy);
	require_files.requireRegularFile({
		...file,
		path: require_resolution.POLICY_PATH
	}, "policy-malformed");
	const policy = known.get(file.oid);
	if (policy) return policy;
	require_limits.enforceLimit("policyBytes", await repo.blobSize(file.oid), { path: require_resolution.POLICY_PATH });
	const text = require_text.decodeText(await repo.readBlob(file.oid));
	return require_collections.remember(known, file.oid, () => readPolicy(text));
}
function readPolicy(text, path = require_resolution.POLICY_PATH) {
	const source = {
		path,
		rule: "policy-malformed"
	};
	const parsed = parseYaml(text, source);
	const document = {
		...parsed,
		value: withoutEmptySettings(parsed.value ?? {})
	};
	return require_resolution.buildPolicy({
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
Object.defineProperty(exports, "closedObject", {
  enumerable: true,
  get: function () {
    return closedObject;
  }
});
Object.defineProperty(exports, "parseYaml", {
  enumerable: true,
  get: function () {
    return parseYaml;
  }
});
Object.defineProperty(exports, "policyAt", {
  enumerable: true,
  get: function () {
    return policyAt;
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