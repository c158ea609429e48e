"use strict";

const require_criteria = require("./shared-model-criteria.js");
const require_refusal = require("./shared-model-refusal.js");
const require_limits = require("./shared-model-limits.js");
const require_text = require("./shared-model-text.js");
const require_files = require("./shared-model-files.js");
const require_nearest = require("./shared-model-nearest.js");

// src/model/policy/protected-files.ts
var ProtectedFiles = class {
	patterns;
	#builtIn;
	#added;
	constructor(builtIn, added) {
		this.patterns = [...builtIn, ...added];
		this.#builtIn = new require_criteria.Matcher(builtIn.map(inAnyCase));
		this.#added = new require_criteria.Matcher(added.map(inAnyCase));
	}
	matches(path) {
		const key = require_files.caseKey(path);
		return this.#builtIn.matches(key) || this.#added.matches(key);
	}
	decidedBy(path) {
		return this.#builtIn.decidedBy(require_files.caseKey(path)) ?? this.#added.decidedBy(require_files.caseKey(path));
	}
};
function inAnyCase(pattern) {
	return {
		...pattern,
		alternatives: pattern.alternatives.map((one) => ({
			...one,
			path: require_files.caseKey(one.path)
		}))
	};
}

// src/model/policy/roles.ts
const BUILT_IN = {
	planner: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace"
		],
		writes: "planning and trace files"
	},
	"test-author": {
		aliases: [],
		kinds: [
			"test",
			"test-record",
			"trace"
		],
		writes: "tests, their anchors and manifest, and trace files"
	},
	executor: {
		aliases: ["implementer", "integrator"],
		kinds: [
			"product",
			"test",
			"trace"
		],
		writes: "product and trace files",
		movesPlans: true
	},
	critic: {
		aliases: [
			"verifier",
			"reviewer",
			"arbiter"
		],
		kinds: []
	},
	orchestrator: {
		aliases: [],
		kinds: [
			"planning",
			"test-record",
			"trace",
			"test",
			"product"
		],
		writes: "anything",
		startsAgents: true,
		movesPlans: true
	}
};
var Role = class {
	name;
	powers;
	allow;
	deny;
	constructor(name, powers, settings) {
		this.name = name;
		this.powers = powers;
		this.allow = new require_criteria.Matcher(settings.flatMap(({ allow }) => allow));
		this.deny = new require_criteria.Matcher(settings.flatMap(({ deny }) => deny));
	}
	mayWrite({ path, kind }) {
		return (kind === "bookkeeping" || this.powers.kinds.includes(kind) || this.allow.matches(path)) && !this.deny.matches(path);
	}
	get remit() {
		const texts = (matcher) => matcher.patterns.map(({ text }) => text);
		const allowed = [this.powers.writes ?? [], texts(this.allow)].flat().join(", ") || "nothing";
		return this.deny.patterns.length > 0 ? `${allowed}, but not ${texts(this.deny).join(", ")}` : allowed;
	}
};
var RoleMap = class {
	planner;
	testAuthor;
	executor;
	orchestrator;
	all = [];
	#byKey = /* @__PURE__ */ new Map();
	constructor(settings = []) {
		const define = (name, powers) => {
			const keys = [name, ...powers.aliases].map(roleKey);
			const role = new Role(name, powers, settings.filter((setting) => keys.includes(roleKey(setting.name))));
			for (const key of keys) this.#byKey.set(key, role);
			this.all.push(role);
			return role;
		};
		this.planner = define("planner", BUILT_IN.planner);
		this.testAuthor = define("test-author", BUILT_IN["test-author"]);
		this.executor = define("executor", BUILT_IN.executor);
		define("critic", BUILT_IN.critic);
		this.orchestrator = define("orchestrator", BUILT_IN.orchestrator);
		for (const { name } of settings) if (!this.find(name)) define(name, {
			aliases: [],
			kinds: []
		});
	}
	get names() {
		return this.all.map(({ name }) => name);
	}
	find(name) {
		return this.#byKey.get(roleKey(name));
	}
	infer(writes, held) {
		const fits = (role) => writes.every((write) => role.mayWrite(write));
		if (!held) return [this.planner, this.testAuthor].find(fits) ?? this.executor;
		const candidates = this.all.filter((role) => held.includes(role));
		const closest = held.includes(this.executor) ? this.executor : held[0];
		return candidates.find(fits) ?? closest ?? new Role("author with no role", BUILT_IN.critic, []);
	}
};
function requireRole({ roles }, name, location) {
	const role = roles.find(name);
	if (role) return role;
	const fix = `${require_nearest.didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
	throw new require_refusal.Refusal(location ? "policy-malformed" : "evidence-incomplete", `"${name}" is not a role.`, fix, location);
}
function roleKey(name) {
	return name.trim().toLowerCase().replace(/[\s_]+/g, "-");
}

// src/model/policy/policy.ts
const POLICY_PATH = ".github/mnm-gate.yml";
const ALWAYS_PROTECTED = [...[
	POLICY_PATH,
	".github/workflows/**",
	".github/actions/**"
], ...[
	"CODEOWNERS",
	".github/CODEOWNERS",
	"docs/CODEOWNERS"
]];
const USUAL_TESTS = [
	...[
		"test",
		"tests",
		"__tests__",
		"__snapshots__",
		"__mocks__",
		"testdata",
		"e2e"
	].map((name) => `**/${name}/`),
	...[
		"**/src/*Test/",
		"**/src/testFixtures/",
		"**/Tests/",
		"**/*.Tests/"
	],
	...[
		"support/",
		"fixtures/",
		"factories/",
		"helpers/",
		"*_helper.rb"
	].map((name) => `**/spec/${name}`),
	...[
		"**/*.test.*",
		"**/*.spec.*",
		"**/*_test.*",
		"**/*_spec.*",
		"**/test_*.py",
		"**/conftest.py"
	],
	...["Test", "Tests"].flatMap((name) => [
		"java",
		"kt",
		"cs",
		"php",
		"swift"
	].map((ending) => `**/*${name}.${ending}`))
];
const NO_POLICY = {
	file: {},
	path: POLICY_PATH
};
function loginKey(login) {
	return login.trim().replace(/^@/, "").toLowerCase();
}
function buildPolicy(source = NO_POLICY, lineOf) {
	const { file, path } = source;
	const lines = { ...source.lines };
	const locationOf = (...keys) => ({
		path,
		line: lines[keys.join("/")] ??= lineOf?.(keys)
	});
	let expanded = 0;
	const patterns = (texts, ...keys) => (texts ?? []).map((text, index) => {
		const pattern = require_criteria.parsePattern(text, locationOf(...keys, index), "policy-malformed");
		require_limits.enforceLimit("patterns", expanded += pattern.alternatives.length, { path });
		return pattern;
	});
	const builtIn = (texts) => texts.map((text) => require_criteria.parsePattern(text));
	const keys = (names = []) => names.map(loginKey);
	const isTeam = (name) => name.includes("/");
	const { approvers = [] } = file;
	const teams = approvers.filter(isTeam);
	const onTeams = `The policy's approvers lists ${require_text.listed(teams)}, but a workflow's token cannot read who is in a team.`;
	if (teams.length > 0 && teams.length === approvers.length) throw new require_refusal.Refusal("policy-malformed", onTeams, "List its members' logins.", locationOf("approvers", 0));
	const roles = new RoleMap(Object.entries(file.roles ?? {}).map(([name, { allow, deny }]) => ({
		name,
		allow: patterns(allow, "roles", name, "allow"),
		deny: patterns(deny, "roles", name, "deny")
	})));
	const grants = (login, names) => names.map((name, index) => requireRole({ roles }, name, locationOf("identities", login, index)));
	return {
		source: {
			file,
			path,
			lines
		},
		notes: teams.length > 0 ? [`${onTeams} List its members' logins.`] : [],
		minTrust: file["min-trust"] ?? "sequenced",
		mode: file.mode ?? "enforce",
		rules: file.rules ?? {},
		generated: new require_criteria.Matcher(patterns(file.generated, "generated")),
		protected: new ProtectedFiles(builtIn(ALWAYS_PROTECTED), patterns(file.protected, "protected")),
		tests: new require_criteria.Matcher([...builtIn(USUAL_TESTS), ...patterns(file.tests, "tests")]),
		roles,
		identities: new Map(Object.entries(file.identities ?? {}).map(([login, names]) => [loginKey(login), grants(login, names)])),
		governs: {
			authors: keys(file.governs?.authors),
			branches: new require_criteria.Matcher(patterns(file.governs?.branches, "governs", "branches")),
			labels: keys(file.governs?.labels),
			committers: new require_criteria.Matcher(patterns(file.governs?.committers?.map(require_text.nameKey), "governs", "committers")),
			tasks: file.governs?.tasks ?? false
		},
		exempt: {
			authors: keys(file.exempt?.authors),
			paths: new require_criteria.Matcher(patterns(file.exempt?.paths, "exempt", "paths"))
		},
		approvers: keys(approvers.filter((name) => !isTeam(name))),
		selfApproval: file["self-approval"] ?? false,
		reviewAccepts: file["review-accepts"] ?? false,
		partial: file.partial ?? false,
		headings: {
			criteria: [],
			scope: [],
			deny: [],
			...file.headings
		}
	};
}

// src/model/policy/governance.ts
function skipFor(policy, context, { isAllExempt, isClaimed }) {
	const writers = context.author ? [context.author, ...context.pushers ?? []].map(loginKey) : void 0;
	if (writers?.every((login) => policy.exempt.authors.includes(login))) return {
		reason: `The policy exempts the author ${context.author ?? ""}.`,
		byAuthor: true
	};
	const { authors, branches, labels, committers, tasks } = policy.governs;
	const governsByChoice = branches.patterns.length + labels.length + committers.patterns.length > 0 || tasks;
	if (!(isClaimed || authors.length === 0 && !governsByChoice || authors.length > 0 && (writers?.some((login) => authors.includes(login)) ?? true) || branches.patterns.length > 0 && (!context.branch || branches.matches(context.branch)) || labels.length > 0 && (context.labels?.some((label) => labels.includes(loginKey(label))) ?? true))) return {
		reason: "Nothing under the policy's governs matches this change.",
		byAuthor: !governsByChoice
	};
	if (isAllExempt) return {
		reason: "The policy exempts every path that changed.",
		byAuthor: false
	};
}
function objectionTo(login, policy, context) {
	if (!policy.selfApproval && context.author && loginKey(login) === loginKey(context.author)) return "they are its author, and the policy does not set self-approval";
	if (!policy.selfApproval && context.coAuthors?.some((one) => loginKey(one) === loginKey(login))) return "they asked for it, which makes them its author too, and the policy does not set self-approval";
	if (policy.approvers.length > 0 && !policy.approvers.includes(loginKey(login))) return "they are not among the policy's approvers";
}
function describeApprovers({ approvers }) {
	return approvers.length > 0 ? approvers.join(" or ") : "a reviewer with write access";
}

// src/model/contract.ts
function listsPaths(patterns) {
	return patterns.some(({ negated }) => !negated);
}
function textsOf(patterns) {
	return patterns.map(({ text }) => text);
}
function allowlistOf({ dod, plan }) {
	return plan?.allowlist ?? dod?.scope ?? [];
}
function hasScope({ dod, plan }) {
	return plan !== void 0 || listsPaths(dod.scope);
}

// src/model/resolution.ts
const RANK = {
	declared: 0,
	sequenced: 1,
	approved: 2,
	base: 2
};
function isBelow(trust, least) {
	return RANK[trust] < RANK[least];
}
function lowerTrust(a, b) {
	return isBelow(b, a) ? b : a;
}

Object.defineProperty(exports, "POLICY_PATH", {
  enumerable: true,
  get: function () {
    return POLICY_PATH;
  }
});
Object.defineProperty(exports, "allowlistOf", {
  enumerable: true,
  get: function () {
    return allowlistOf;
  }
});
Object.defineProperty(exports, "buildPolicy", {
  enumerable: true,
  get: function () {
    return buildPolicy;
  }
});
Object.defineProperty(exports, "describeApprovers", {
  enumerable: true,
  get: function () {
    return describeApprovers;
  }
});
Object.defineProperty(exports, "hasScope", {
  enumerable: true,
  get: function () {
    return hasScope;
  }
});
Object.defineProperty(exports, "isBelow", {
  enumerable: true,
  get: function () {
    return isBelow;
  }
});
Object.defineProperty(exports, "listsPaths", {
  enumerable: true,
  get: function () {
    return listsPaths;
  }
});
Object.defineProperty(exports, "loginKey", {
  enumerable: true,
  get: function () {
    return loginKey;
  }
});
Object.defineProperty(exports, "lowerTrust", {
  enumerable: true,
  get: function () {
    return lowerTrust;
  }
});
Object.defineProperty(exports, "objectionTo", {
  enumerable: true,
  get: function () {
    return objectionTo;
  }
});
Object.defineProperty(exports, "requireRole", {
  enumerable: true,
  get: function () {
    return requireRole;
  }
});
Object.defineProperty(exports, "skipFor", {
  enumerable: true,
  get: function () {
    return skipFor;
  }
});
Object.defineProperty(exports, "textsOf", {
  enumerable: true,
  get: function () {
    return textsOf;
  }
});