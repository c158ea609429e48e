var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
for (var name in all)
__defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
if (from && typeof from === "object" || typeof from === "function") {
for (let key of __getOwnPropNames(from))
if (!__hasOwnProp.call(to, key) && key !== except)
__defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
}
return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
FRAMEWORKS: () => FRAMEWORKS
});
module.exports = __toCommonJS(stdin_exports);
var import_shared_helpers = require("./shared-helpers.js");
//! src/sources/frameworks/bmad/source.ts
var ROOTS = ["docs/stories", "docs/sprint-artifacts", "docs/implementation-artifacts", "_bmad-output"];
var STORY = /\/((?:story[-_.]?)?\d+[a-z]?[-.]\d{1,3}(?!\d)[^/]*?|(?:tech-)?spec-[^/]+?)(?:\.story)?\.md$/i;
var NO_STORY = /^_bmad-output\/(?!implementation-artifacts\/)|\/\d{4}-\d\d-\d\d[^/]*$|[-.](?:validation-report|context|retro\w*|review-findings)[^/]{0,12}\.md$/i;
var OWN = /^(?:docs\/(?:qa\/(?:gates|assessments)\/|[\w-]*(?:workflow|sprint)-status[^/]*$)|\.ai\/debug-log\.md$)/;
var isUnderRoots = (path) => ROOTS.some((root) => path.startsWith("".concat(root, "/")));
var numberOf = (task) => /^(?:story[-_.]?)?(\d+[a-z]?)[-.](\d+[a-z]?)(?![a-z\d])/i.exec(task)?.slice(1) ?? [];
var bmad = {
name: "bmad",
roots: ROOTS,
documentOf(path) {
const task = isUnderRoots(path) && !NO_STORY.test(path) ? STORY.exec(path)?.[1] : void 0;
return task === void 0 ? void 0 : { task, name: "plan", isArchived: /\/(?:archived?|done|completed?)\//.test(path) };
},
// Storybook keeps code in a folder called stories.
isBookkeeping: (path) => OWN.test(path) || isUnderRoots(path) && /^_bmad|\.(?:md|ya?ml|xml)$/.test(path),
aliasesOf: (task) => numberOf(task).length === 0 ? [] : [".", "-"].flatMap((sign) => ["", "story-"].map((lead) => lead + numberOf(task).join(sign))).concat("story-".concat(task)),
isNamedIn: (subject, task) => numberOf(task).length > 0 && new RegExp("(?:story[ -]?|\\(|^)".concat(numberOf(task).join("[-.]"), "(?![.-]?\\d|\\w)"), "i").test(subject)
};
//! src/sources/frameworks/gsd/source.ts
var DOCUMENT = /^\.planning\/((?:[^/]+\/)+)([^/]+)\/(?:([^/]+)-)?(PLAN|SUMMARY)\.md$/;
var gsd = {
name: "gsd",
roots: [".planning"],
documentOf(path) {
const [, above = "", phase, number, kind] = DOCUMENT.exec(path) ?? [];
if (!phase || !kind) return void 0;
const task = number === void 0 ? phase : "".concat(phase, "/").concat(number);
return {
task,
name: kind.toLowerCase(),
isArchived: /^(?:milestones|archive)/.test(above),
isRecord: kind === "SUMMARY"
};
},
isBookkeeping: (path) => path.startsWith(".planning/"),
aliasesOf: (task) => task.split("/").flatMap((part) => [part, "phase-".concat(part)]),
isNamedIn: (subject, task) => ["(", "(quick-"].some((lead) => subject.includes("".concat(lead).concat(task.split("/")[1] ?? task, ")")))
};
//! src/sources/frameworks/kiro/source.ts
var DOCUMENT2 = /^\.kiro\/specs\/((?:[^/]+\/)*)([^/]+)\/((?:requirements|bugfix|design|tasks)\.md)$/;
var kiro = {
name: "kiro",
roots: [".kiro/specs"],
documentOf(path) {
const [, above = "", folder, name] = DOCUMENT2.exec(path) ?? [];
const isArchived = /archiv|done|complete/i.test(above);
return folder && name ? { task: isArchived ? folder : above + folder, name, isArchived } : void 0;
},
isBookkeeping: (path) => /^\.kiro\/(?:specs\/|steering\/.+\.md$)/.test(path),
aliasesOf: (task) => task.split("/").slice(-1)
};
//! src/sources/frameworks/openspec/source.ts
var DOCUMENT3 = /^openspec\/changes\/(archive\/(?:\d{4}-\d\d-\d\d-)?)?([^/]+)\/((?:proposal|design|tasks|tasks\/[^/]+|specs\/.+\/spec)\.md)$/;
var openSpec = {
name: "openspec",
roots: ["openspec/changes"],
documentOf(path) {
const [, archive, task, name] = DOCUMENT3.exec(path) ?? [];
return task && name ? { task, name, isArchived: archive !== void 0 } : void 0;
},
isBookkeeping: (path) => /^openspec\/(?:(?:changes|specs)\/|.+\.md$)/.test(path)
};
//! src/sources/frameworks/spec-kit/source.ts
var DOCUMENT4 = /^specs\/(?:(archived?)\/)?([^/]+)\/((?:spec|plan|tasks)\.md)$/;
var OWN2 = /^(?:specs\/(?:(?:archived?\/)?\d{3,}-[^/]+\/|.+\.md$)|\.specify\/feature\.json$)/;
var specKit = {
name: "spec-kit",
roots: ["specs"],
documentOf(path) {
const [, archive, task, name] = DOCUMENT4.exec(path) ?? [];
return task && name ? { task, name, isArchived: archive !== void 0 } : void 0;
},
isBookkeeping: (path) => OWN2.test(path),
aliasesOf: (task) => /^(\d+)-(.+)/.exec(task)?.slice(1) ?? []
};
//! src/sources/frameworks/superpowers/source.ts
var DOCUMENT5 = /^docs\/(?:superpowers\/plans\/((?:[^/]+\/)*)|plans\/((?:[^/]+\/)*)(?=\d{4}-\d\d-\d\d))([^/]+)\.md$/;
var NO_PLAN = /(?:^readme|[-._](?:design|spec|review|summary|notes))$/i;
var superpowers = {
name: "superpowers",
roots: ["docs/plans", "docs/superpowers/plans"],
documentOf(path) {
const [, own, shared, task] = DOCUMENT5.exec(path) ?? [];
if (!task || NO_PLAN.test(task)) return void 0;
return { task, name: "plan", isArchived: /archiv|done|complete/i.test(own ?? shared ?? "") };
},
isBookkeeping: (path) => /^(?:docs\/(?:superpowers|plans)\/.+\.(?:md|tasks\.json)$|\.superpowers\/)/.test(path),
aliasesOf: (task) => [task.replace(/^\d{4}-\d\d-\d\d-/, "").replace(/(?:[-.](?:implementation|impl|plan))+$/, "")]
};
//! src/sources/frameworks/all.ts
var FRAMEWORKS = {
"spec-kit": specKit,
kiro,
openspec: openSpec,
gsd,
superpowers,
bmad
};
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
FRAMEWORKS
});
