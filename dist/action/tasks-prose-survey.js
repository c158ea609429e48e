"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_step = require("./action-step.js");
const require_resolve = require("./tasks-prose-resolve.js");

// src/tasks/prose/survey.ts
async function surveyProse(change) {
	const catalogue = await require_resolve.catalogueOf(change);
	const plansOf = ({ merged }) => merged.flatMap(({ path, isRecord }) => isRecord ? [] : path);
	const tasks = catalogue.tasks.filter((task) => plansOf(task).length > 0).sort((a, b) => require_step.byCodeUnit(plansOf(a)[0] ?? "", plansOf(b)[0] ?? ""));
	return (await require_resolve.readVersions(catalogue, tasks)).map((one) => {
		const contract = require_resolve.contractOf([one], ({ merged }) => merged);
		const finished = one.isFinished || require_resolve.looksDone(catalogue, one.onBase);
		const inForce = {
			...require_resolve.unapproved(contract, [one]),
			finished
		};
		const owed = finished ? [] : contract.dod.criteria.filter(({ id }) => !inForce.delivered.includes(id));
		return {
			source: one.task.framework.name,
			documents: plansOf(one.task),
			inForce,
			owed
		};
	});
}
async function firstCommits(change) {
	const { repo, span, layout, commits } = change;
	const catalogue = await require_resolve.catalogueOf(change);
	const selection = [
		"--first-parent",
		"--diff-merges=first-parent",
		"--reverse",
		span.base
	];
	const landings = await require_step.readLog(repo, selection, { paths: layout.frameworks.flatMap(({ roots }) => roots) });
	const first = /* @__PURE__ */ new Map();
	for (const { oid, writes } of [...landings, ...commits]) for (const task of writes.flatMap(({ path }) => catalogue.taskOf(path) ?? [])) if (oid !== void 0 && !first.has(task)) first.set(task, oid);
	return new Map([...first].flatMap(([{ merged }, oid]) => merged.map(({ path }) => [path, oid])));
}

exports.firstCommits = firstCommits;
exports.surveyProse = surveyProse;