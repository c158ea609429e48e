"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");

// src/plans/bmad/source.ts
const ROOTS = [
	"docs/stories",
	"docs/sprint-artifacts",
	"docs/implementation-artifacts",
	"_bmad-output"
];
const STORY = /\/((?:story[-_.]?)?\d+[a-z]?[-.]\d{1,3}(?!\d)[^/]*?|(?:tech-)?spec-[^/]+?)(?:\.story)?\.md$/i;
const NO_STORY = /^_bmad-output\/(?!implementation-artifacts\/)|\/\d{4}-\d\d-\d\d[^/]*$|[-.](?:validation-report|context|retro\w*|review-findings)[^/]{0,12}\.md$/i;
const OWN$1 = /^(?:docs\/(?:qa\/(?:gates|assessments)\/|[\w-]*(?:workflow|sprint)-status[^/]*$)|\.ai\/debug-log\.md$)/;
const isUnderRoots = (path) => ROOTS.some((root) => path.startsWith(`${root}/`));
const numberOf = (task) => /^(?:story[-_.]?)?(\d+[a-z]?)[-.](\d+[a-z]?)(?![a-z\d])/i.exec(task)?.slice(1) ?? [];
const bmad = {
	name: "bmad",
	roots: ROOTS,
	documentOf(path) {
		const task = isUnderRoots(path) && !NO_STORY.test(path) ? STORY.exec(path)?.[1] : void 0;
		return task === void 0 ? void 0 : {
			task,
			name: "plan",
			isArchived: /\/(?:archived?|done|completed?)\//.test(path)
		};
	},
	isBookkeeping: (path) => OWN$1.test(path) || isUnderRoots(path) && /^_bmad|\.(?:md|ya?ml|xml)$/.test(path),
	aliasesOf: (task) => numberOf(task).length === 0 ? [] : [".", "-"].flatMap((sign) => ["", "story-"].map((lead) => lead + numberOf(task).join(sign))).concat(`story-${task}`),
	isNamedIn: (subject, task) => numberOf(task).length > 0 && new RegExp(`(?:story[ -]?|\\(|^)${numberOf(task).join("[-.]")}(?![.-]?\\d|\\w)`, "i").test(subject)
};

// src/plans/gsd/source.ts
const DOCUMENT$4 = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/(?:([^/]+)-)?(PLAN|SUMMARY)\.md$/;
const gsd = {
	name: "gsd",
	roots: [".planning"],
	documentOf(path) {
		const [, above = "", phase, number, kind] = DOCUMENT$4.exec(path) ?? [];
		if (!phase || !kind) return void 0;
		return {
			task: number === void 0 ? phase : `${phase}/${number}`,
			name: kind.toLowerCase(),
			isArchived: /^(?:milestones|archive)/.test(above),
			isRecord: kind === "SUMMARY"
		};
	},
	isBookkeeping: (path) => path.startsWith(".planning/"),
	aliasesOf: (task) => task.split("/").flatMap((part) => [part, `phase-${part}`]),
	isNamedIn: (subject, task) => ["(", "(quick-"].some((lead) => subject.includes(`${lead}${task.split("/")[1] ?? task})`))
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

// src/plans/spec-kit/source.ts
const DOCUMENT$1 = /^specs\/(?:(archived?)\/)?([^/]+)\/((?:spec|plan|tasks)\.md)$/;
const OWN = /^(?:specs\/(?:(?:archived?\/)?\d{3,}-[^/]+\/|.+\.md$)|\.specify\/feature\.json$)/;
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
	aliasesOf: (task) => /^(\d+)-(.+)/.exec(task)?.slice(1) ?? []
};

// src/plans/superpowers/source.ts
const DOCUMENT = /^docs\/(?:superpowers\/plans\/((?:[^/]+\/)*)|plans\/((?:[^/]+\/)*)(?=\d{4}-\d\d-\d\d))([^/]+)\.md$/;
const NO_PLAN = /(?:^readme|[-._](?:design|spec|review|summary|notes))$/i;
const superpowers = {
	name: "superpowers",
	roots: ["docs/plans", "docs/superpowers/plans"],
	documentOf(path) {
		const [, own, shared, task] = DOCUMENT.exec(path) ?? [];
		if (!task || NO_PLAN.test(task)) return void 0;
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

// src/plans/prose/source.ts
function proseSource(names) {
	const frameworks = require_step.unique(names).map((name) => FRAMEWORKS[name]);
	return {
		kindOf: (path) => frameworks.some((one) => one.isBookkeeping(path) || one.documentOf(path)) ? "bookkeeping" : void 0,
		discover: async (change) => (await Promise.resolve().then(() => require("./plans-prose-catalogue.js"))).ProseCatalogue.of(change, frameworks)
	};
}

exports.proseSource = proseSource;