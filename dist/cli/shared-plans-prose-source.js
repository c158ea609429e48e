"use strict";

const require_wording = require("./shared-report-wording.js");
const require_ask = require("./shared-engine-ask.js");

// src/plans/bmad/source.ts
const ROOTS = [
	"docs/stories",
	"docs/sprint-artifacts",
	"docs/implementation-artifacts",
	"_bmad-output"
];
const STORY = /\/((?:story[-_.]?)?\d+[a-z]?[-.]\d{1,3}(?!\d)[^/]*?|(?:tech-)?spec-[^/]+?)(?:\.story)?\.md$/i;
const NO_STORY = /^_bmad-output\/(?!implementation-artifacts\/)|\/\d{4}-\d\d-\d\d[^/]*$|(?:[-.](?:validation-report|review-findings)[^/]{0,12}|\.context|[-.]retro(?:spective)?[\d-]*)\.md$/i;
const STORY_OF_SPEC = /^_bmad-output\/specs\/([^/]+)\/stories\/([^/]+)\.md$/;
const OWN$1 = /^(?:docs\/(?:qa\/(?:gates|assessments)\/|[\w-]*(?:workflow|sprint)-status[^/]*$)|\.ai\/debug-log\.md$)/;
const isUnderRoots = (path) => ROOTS.some((root) => path.startsWith(`${root}/`));
const numberOf$1 = (task) => /^(?:story[-_.]?)?(\d+[a-z]?)[-.](\d+[a-z]?)(?![a-z\d])/i.exec(task)?.slice(1) ?? [];
const bmad = {
	name: "bmad",
	roots: ROOTS,
	documentOf(path) {
		const [, spec, story = ""] = STORY_OF_SPEC.exec(path) ?? [];
		if (spec !== void 0) return {
			task: `${spec}/${story}`,
			name: "plan",
			isArchived: false
		};
		const task = isUnderRoots(path) && !NO_STORY.test(path) ? STORY.exec(path)?.[1] : void 0;
		return task === void 0 ? void 0 : {
			task,
			name: "plan",
			isArchived: /\/(?:archived?|done|completed?)\//.test(path)
		};
	},
	isBookkeeping: (path) => OWN$1.test(path) || isUnderRoots(path) && /^_bmad|\.(?:md|ya?ml|xml)$/.test(path),
	aliasesOf: (task) => numberOf$1(task).length === 0 ? task.split("/").flatMap((part) => [part, part.replace(/^(?:tech-)?spec-/, "")]) : [".", "-"].flatMap((sign) => ["", "story-"].map((lead) => lead + numberOf$1(task).join(sign))).concat(`story-${task}`),
	isNamedByBranch: (name, task) => numberOf$1(task).length > 0 && numberOf$1(name).join() === numberOf$1(task).join(),
	isNamedIn: (subject, task) => numberOf$1(task).length > 0 && new RegExp(`(?:story[ -]?|\\(|^)${numberOf$1(task).join("[-.]")}(?![.-]?\\d|\\w)`, "i").test(subject)
};

// src/plans/gsd/source.ts
const DOCUMENT$4 = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/(?:([^/]+)-)?(PLAN|SUMMARY)\.md$/;
const NESTED = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/plans\/(?:[^/]+-)?(PLAN|SUMMARY)-(\d+[a-z]?)[^/]*\.md$/i;
const NO_PLAN$1 = /(?:-OUTLINE|\.pre-bounce)\.md$/i;
const PHASE_NUMBER = /^(?:phase[-_ ]?|(?=0))(\d+(?:\.\d+)?)(?:-(\d\d[a-z]?))?(?![a-z\d.])/i;
function partsOf(path) {
	const [, above, phase = "", kind, number] = NESTED.exec(path) ?? [];
	if (kind === void 0) return DOCUMENT$4.exec(path)?.slice(1) ?? [];
	return NO_PLAN$1.test(path) ? [] : [
		above,
		phase,
		`${phase.split("-")[0] ?? ""}-${number ?? ""}`,
		kind.toUpperCase()
	];
}
function hasNumberOf$1(name, task) {
	const [, phase, plan] = PHASE_NUMBER.exec(name) ?? [];
	const own = /^(?:[A-Z]+-)?(\d{1,3}(?:\.\d+)?)-/.exec(task)?.[1];
	return own !== void 0 && Number(phase) === Number(own) && (plan === void 0 || task.endsWith(`-${plan}`));
}
const gsd = {
	name: "gsd",
	roots: [".planning"],
	documentOf(path) {
		const [above = "", phase, number, kind] = path.startsWith(".planning/") ? partsOf(path) : [];
		if (!phase || !kind) return void 0;
		const milestone = /^(.*milestones\/[^/]+)-phases\/$/.exec(above)?.[1];
		return {
			task: number === void 0 ? phase : `${phase}/${number}`,
			name: kind.toLowerCase(),
			isArchived: milestone === void 0 && /^(?:milestones|archive)/.test(above),
			archivedWith: milestone && `.planning/${milestone}-ROADMAP.md`,
			isRecord: kind === "SUMMARY"
		};
	},
	isBookkeeping: (path) => path.startsWith(".planning/"),
	aliasesOf: (task) => task.split("/").flatMap((part) => [part, `phase-${part}`]),
	isNamedByBranch: hasNumberOf$1,
	isNamedIn(subject, task) {
		const scope = /^\w+\(([^()]+)\)/.exec(subject)?.[1] ?? "";
		return ["(", "(quick-"].some((lead) => subject.includes(`${lead}${task.split("/")[1] ?? task})`)) || hasNumberOf$1(scope.replace(/^(?=\d+$)/, "phase-"), task) || task.startsWith(`${scope}/`);
	}
};

// src/plans/kiro/source.ts
const DOCUMENT$3 = /^\.kiro\/specs\/((?:[^/]+\/)*)([^/]+)\/((?:requirements|bugfix|design|tasks)\.md)$/;
const kiro = {
	name: "kiro",
	roots: [".kiro/specs"],
	documentOf(path) {
		const [, above = "", folder, name] = DOCUMENT$3.exec(path) ?? [];
		const isArchived = /archiv|done|complete/i.test(above);
		return folder && name ? {
			task: isArchived ? folder : above + folder,
			name,
			isArchived
		} : void 0;
	},
	isBookkeeping: (path) => /^\.kiro\/(?:specs\/|steering\/.+\.md$)/.test(path),
	aliasesOf: (task) => task.split("/").slice(-1)
};

// src/plans/openspec/source.ts
const DOCUMENT$2 = /^openspec\/changes\/(archive\/(?:\d{4}-\d\d-\d\d-)?)?([^/]+)\/((?:proposal|design|tasks|tasks\/[^/]+|specs\/.+\/spec)\.md)$/;
const openSpec = {
	name: "openspec",
	roots: ["openspec/changes"],
	documentOf(path) {
		const [, archive, task, name] = DOCUMENT$2.exec(path) ?? [];
		return task && name ? {
			task,
			name,
			isArchived: archive !== void 0
		} : void 0;
	},
	isBookkeeping: (path) => /^openspec\/(?:(?:changes|specs)\/|.+\.md$)/.test(path)
};

// src/plans/plain/source.ts
const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
const STAGE = /(?<=^|\/)(?:active|in-progress|(archived?|completed?|done))\//gi;
const ANY_PLAN = /^(?:plan|readme|index)$/i;
const TICKET = /^[a-z]+-\d+(?:\.\d+)*(?![a-z\d])/i;
function idOf(task) {
	const [name = "", folder = name] = task.split("/").reverse();
	return ANY_PLAN.test(name) ? folder : name;
}
function ticketIn(name) {
	return TICKET.exec(name)?.[0].toLowerCase();
}
function plainPlans(files) {
	return {
		name: "markdown",
		roots: files.patterns.filter(({ negated }) => !negated).flatMap(({ alternatives }) => alternatives.map((one) => require_wording.literalPrefix(one) || ".")),
		documentOf(path) {
			if (!MARKDOWN.test(path) || !files.matches(path)) return void 0;
			const isArchived = [...path.matchAll(STAGE)].some(([, end]) => end !== void 0);
			return {
				task: path.replace(STAGE, "").replace(MARKDOWN, ""),
				name: "plan",
				isArchived
			};
		},
		isBookkeeping: () => false,
		idOf,
		aliasesOf: (task) => [idOf(task).replace(/^\d{4}-?\d\d-?\d\d[-_]|[-_.]\d{8}$|[-_.]plan$/gi, "")],
		isNamedByBranch: (name, task) => ticketIn(name) !== void 0 && ticketIn(name) === ticketIn(idOf(task)),
		isNamedIn(subject, task) {
			const ticket = ticketIn(idOf(task));
			return ticket !== void 0 && subject.split(/[^\w.-]+/).some((word) => word.toLowerCase() === ticket);
		}
	};
}

// src/plans/spec-kit/source.ts
const DOCUMENT$1 = /^specs\/(?:(archived?)\/)?([^/]+)\/((?:spec|plan|tasks)\.md)$/;
const OWN = /^(?:specs\/(?:(?:archived?\/)?(?:[A-Za-z]+-)?\d{3,}-[^/]+\/|.+\.md$)|\.specify\/(?:feature\.json$|(?:bugs|assessments)\/.+\.md$))/;
const NUMBER = /^(?:\d{8}-\d{6}|(?:[a-z]+-)?\d{3,})(?=-|$)/i;
const numberOf = (name) => NUMBER.exec(name)?.[0].toLowerCase();
const hasNumberOf = (name, task) => numberOf(task) !== void 0 && [name, name.replace(/^(?:spec|feat|feature)-/, "")].map(numberOf).includes(numberOf(task));
const specKit = {
	name: "spec-kit",
	roots: ["specs"],
	documentOf(path) {
		const [, archive, task, name] = DOCUMENT$1.exec(path) ?? [];
		return task && name ? {
			task,
			name,
			isArchived: archive !== void 0
		} : void 0;
	},
	isBookkeeping: (path) => OWN.test(path),
	aliasesOf: (task) => /^(\d{8}-\d{6}|\d+)-(.+)/.exec(task)?.slice(1) ?? [],
	isNamedByBranch: hasNumberOf,
	isNamedIn: (subject, task) => [
		/^(?:\w+\()?([\w-]+)(?:[):]|$)/,
		/^(\d+-[\w-]+)/,
		/\bspecs?[/ -]([\w-]+)/i
	].some((form) => hasNumberOf(form.exec(subject)?.[1] ?? "", task))
};

// src/plans/superpowers/source.ts
const DOCUMENT = /^docs\/(?:superpowers\/plans\/((?:[^/]+\/)*)|plans\/((?:[^/]+\/)*)(?=\d{4}-\d\d-\d\d))([^/]+)\.md$/;
const NO_PLAN = /[-._](?:design|spec|review|summary|notes)$/i;
const superpowers = {
	name: "superpowers",
	roots: ["docs/plans", "docs/superpowers/plans"],
	documentOf(path) {
		const [, own, shared, task] = DOCUMENT.exec(path) ?? [];
		if (!task || /^readme$/i.test(task) || shared !== void 0 && NO_PLAN.test(task)) return void 0;
		return {
			task,
			name: "plan",
			isArchived: /archiv|done|complete/i.test(own ?? shared ?? "")
		};
	},
	isBookkeeping: (path) => /^(?:docs\/(?:superpowers|plans)\/.+\.(?:md|tasks\.json)$|\.superpowers\/)/.test(path),
	aliasesOf: (task) => [task.replace(/^\d{4}-\d\d-\d\d-/, "").replace(/(?:[-.](?:implementation|impl|plan))+$/, "")]
};

// src/plans/prose/tools.ts
const FRAMEWORKS = {
	"spec-kit": specKit,
	kiro,
	openspec: openSpec,
	gsd,
	superpowers,
	bmad
};
function frameworksOf(projects, planFiles) {
	const tools = projects.map(({ tool, folder }) => folder ? inFolder(FRAMEWORKS[tool], folder) : FRAMEWORKS[tool]);
	return planFiles.patterns.length > 0 ? [...tools, plainPlans(planFiles)] : tools;
}
function kindAmong(frameworks, path) {
	return frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path)) ? "bookkeeping" : void 0;
}
function inFolder(framework, project) {
	const inner = (path) => path.startsWith(project) ? path.slice(project.length) : "";
	return {
		...framework,
		project,
		roots: framework.roots.map((root) => project + root),
		documentOf: (path) => framework.documentOf(inner(path)),
		isBookkeeping: (path) => framework.isBookkeeping(inner(path))
	};
}

// src/plans/prose/source.ts
var source_exports = /* @__PURE__ */ require_wording.__exportAll({ ProseSource: () => ProseSource });
var ProseSource = class ProseSource {
	projects;
	frameworks;
	constructor(projects, planFiles) {
		this.projects = projects;
		this.frameworks = frameworksOf(projects, planFiles);
	}
	static async on(repo, base, names, planFiles) {
		const tools = require_wording.unique(names);
		const inner = tools.length > 0 ? require_ask.innerProjects(tools, await repo.listFiles(base, "")) : [];
		return new ProseSource([...tools.map((tool) => ({
			tool,
			folder: ""
		})), ...inner], planFiles);
	}
	kindOf(path) {
		return kindAmong(this.frameworks, path);
	}
	async discover(change) {
		return (await Promise.resolve().then(() => require("./plans-prose-catalogue.js"))).ProseCatalogue.of(change, this.frameworks);
	}
	async hasPlanAt(repo, commit) {
		return (await Promise.resolve().then(() => require("./plans-prose-catalogue.js"))).hasRealPlan(repo, commit, this.frameworks);
	}
};

Object.defineProperty(exports, "FRAMEWORKS", {
  enumerable: true,
  get: function () {
    return FRAMEWORKS;
  }
});
Object.defineProperty(exports, "ProseSource", {
  enumerable: true,
  get: function () {
    return ProseSource;
  }
});
Object.defineProperty(exports, "frameworksOf", {
  enumerable: true,
  get: function () {
    return frameworksOf;
  }
});
Object.defineProperty(exports, "kindAmong", {
  enumerable: true,
  get: function () {
    return kindAmong;
  }
});
Object.defineProperty(exports, "source_exports", {
  enumerable: true,
  get: function () {
    return source_exports;
  }
});