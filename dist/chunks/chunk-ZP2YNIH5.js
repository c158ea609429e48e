import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  commonPaths,
  unique
} from "./chunk-QTYCWY7R.js";
import {
  Matcher
} from "./chunk-YHLGNFL3.js";

// src/paths/shared-scope.ts
var ScopeLists = class {
  #matchers;
  entries;
  constructor(lists) {
    const granting = lists.filter((list) => list.some(({ negated }) => !negated));
    this.#matchers = granting.map((list) => new Matcher(list));
    this.entries = granting.flat().filter(({ negated }) => !negated);
  }
  allows(path) {
    return this.#matchers.every((matcher) => matcher.matches(path));
  }
};
function sharedEntries(a, b) {
  const shared = a.entries.flatMap(
    (one) => b.entries.filter((other) => meet(one, other).some((path) => a.allows(path) && b.allows(path))).map((other) => narrower(one, other))
  );
  const isWider = (entry) => shared.some((other) => covers(entry, other) && !covers(other, entry));
  return unique(
    unique(shared).filter((entry) => !isWider(entry)).map(({ text }) => text)
  );
}
function meet(one, other) {
  return one.alternatives.flatMap((a) => other.alternatives.flatMap((b) => commonPaths(a, b)));
}
function narrower(one, other) {
  return covers(one, other) ? other : one;
}
function covers(wide, narrow) {
  const matcher = new Matcher([wide]);
  return narrow.alternatives.every(({ path }) => matcher.matches(path));
}

export {
  ScopeLists,
  sharedEntries
};
