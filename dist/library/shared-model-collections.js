"use strict";

// src/model/collections.ts
function remember(cache, key, compute) {
	const known = cache.get(key);
	if (known !== void 0) return known;
	const value = compute();
	cache.set(key, value);
	return value;
}
function once(build) {
	let value;
	return () => value ??= build();
}
function unique(items) {
	return [...new Set(items)];
}
async function filterAsync(items, keep) {
	const kept = await Promise.all(items.map(keep));
	return items.filter((_, index) => kept[index]);
}
function groupBy(items, keyOf) {
	const groups = /* @__PURE__ */ new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key);
		if (group) group.push(item);
		else groups.set(key, [item]);
	}
	return groups;
}

Object.defineProperty(exports, "filterAsync", {
  enumerable: true,
  get: function () {
    return filterAsync;
  }
});
Object.defineProperty(exports, "groupBy", {
  enumerable: true,
  get: function () {
    return groupBy;
  }
});
Object.defineProperty(exports, "once", {
  enumerable: true,
  get: function () {
    return once;
  }
});
Object.defineProperty(exports, "remember", {
  enumerable: true,
  get: function () {
    return remember;
  }
});
Object.defineProperty(exports, "unique", {
  enumerable: true,
  get: function () {
    return unique;
  }
});