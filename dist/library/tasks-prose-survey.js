"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
require("./shared-tasks-timeline.js");
const require_text = require("./shared-model-text.js");
const require_resolve = require("./tasks-prose-resolve.js");

// src/tasks/prose/survey.ts
async function surveyProse(change) {
	const catalogue = await require_resolve.catalogueOf(change);
	const plansOf = ({ merged }) => merged.flatMap(({ path, isRecord }) => isRecord ? [] : path);
	const tasks = catalogue.tasks.filter((task) => plansOf(task).length > 0).sort((a, b) => require_text.byCodeUnit(plansOf(a)[0] ?? "", plansOf(b)[0] ?? ""));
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

exports.surveyProse = surveyProse;