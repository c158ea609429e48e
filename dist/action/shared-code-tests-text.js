"use strict";

// src/code/tests/text.ts
function squeezed(text) {
	return text.replace(/[\s;]+/g, "").replace(/['`]/g, "\"").replace(/,(?=[)\]}])/g, "");
}
function wordsIn(text) {
	return text.match(/[\w\u00aa-\uffff]+/g) ?? [];
}
const LITERAL = /"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'|`[^`\n]{0,500}`|\b\d[\w.]*/g;
function literalsIn(text) {
	return (text.match(LITERAL) ?? []).map(unquoted);
}
function withoutLiterals(text) {
	return text.replace(LITERAL, "0");
}
function unquoted(text) {
	return /["'`]$/.test(text) ? text.replace(/^\w{0,2}["'`]+|["'`\\]/g, "") : text;
}
function withoutCommentLines(text) {
	return text.replace(/^[ \t]*(?:\/\/|#(?![[a-z])).*/gm, "");
}
function share(part, whole) {
	let [held, all] = [0, 0];
	for (const one of part) {
		all++;
		if (whole.has(one)) held++;
	}
	return all === 0 ? 1 : held / all;
}
function countsOf(items) {
	const counts = /* @__PURE__ */ new Map();
	for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
	return counts;
}
function lacking(items, others, keyOf) {
	const counts = countsOf(others.map(keyOf));
	return items.filter((item) => {
		const key = keyOf(item);
		const left = counts.get(key) ?? 0;
		counts.set(key, left - 1);
		return left <= 0;
	});
}

Object.defineProperty(exports, "countsOf", {
  enumerable: true,
  get: function () {
    return countsOf;
  }
});
Object.defineProperty(exports, "lacking", {
  enumerable: true,
  get: function () {
    return lacking;
  }
});
Object.defineProperty(exports, "literalsIn", {
  enumerable: true,
  get: function () {
    return literalsIn;
  }
});
Object.defineProperty(exports, "share", {
  enumerable: true,
  get: function () {
    return share;
  }
});
Object.defineProperty(exports, "squeezed", {
  enumerable: true,
  get: function () {
    return squeezed;
  }
});
Object.defineProperty(exports, "unquoted", {
  enumerable: true,
  get: function () {
    return unquoted;
  }
});
Object.defineProperty(exports, "withoutCommentLines", {
  enumerable: true,
  get: function () {
    return withoutCommentLines;
  }
});
Object.defineProperty(exports, "withoutLiterals", {
  enumerable: true,
  get: function () {
    return withoutLiterals;
  }
});
Object.defineProperty(exports, "wordsIn", {
  enumerable: true,
  get: function () {
    return wordsIn;
  }
});