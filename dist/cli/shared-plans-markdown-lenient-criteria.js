"use strict";

const require_wording = require("./shared-report-wording.js");
const require_ask = require("./shared-engine-ask.js");

// src/plans/markdown/lenient/criteria.ts
const MOST_IN_RANGE = 50;
function criterionAt({ path, line, text }, id, wording = text) {
	return {
		id,
		text: require_ask.withoutBold(wording),
		path,
		line
	};
}
function labelledCriteria(lines, label) {
	return lines.flatMap((line) => {
		const text = require_ask.withoutBold(line.cells?.map(require_ask.withoutBold).join(" ") ?? line.text);
		const [start, id] = label.exec(text) ?? [];
		return start && id ? [criterionAt(line, id, text.slice(start.length).replace(/^[\s:\uFF1A.\u2014\u2013-]+/, "") || text)] : [];
	});
}
function numbersIn(list) {
	return [...list.matchAll(/(\d{1,4}\.)?(\d{1,4})(?: ?[-\u2013~] ?(?:AC ?|#)?(?:\d{1,4}\.)?(\d{1,4}))?/g)].flatMap(([, group = "", from, to]) => {
		const length = Math.min(Math.max(Number(to ?? from) - Number(from), 0) + 1, MOST_IN_RANGE);
		return Array.from({ length }, (_, index) => `${group}${Number(from) + index}`);
	});
}
function withUniqueIds(items, keyOf = require_wording.criterionKey) {
	const counts = /* @__PURE__ */ new Map();
	return items.map((item) => {
		let { id } = item;
		const key = keyOf(id);
		for (let count = counts.get(key) ?? 0; counts.has(keyOf(id)); id = `${item.id} (no. ${count})`) counts.set(key, ++count);
		counts.set(keyOf(id), 1);
		return {
			...item,
			id
		};
	});
}

Object.defineProperty(exports, "criterionAt", {
  enumerable: true,
  get: function () {
    return criterionAt;
  }
});
Object.defineProperty(exports, "labelledCriteria", {
  enumerable: true,
  get: function () {
    return labelledCriteria;
  }
});
Object.defineProperty(exports, "numbersIn", {
  enumerable: true,
  get: function () {
    return numbersIn;
  }
});
Object.defineProperty(exports, "withUniqueIds", {
  enumerable: true,
  get: function () {
    return withUniqueIds;
  }
});