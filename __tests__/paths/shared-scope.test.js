import { parsePattern } from "../../src/model/paths/pattern.ts";
import { ScopeLists, sharedEntries } from "../../src/model/paths/shared-scope.ts";

const scopeOf = (lists) =>
  new ScopeLists(lists.split(" & ").map((list) => list.split(" ").map((text) => parsePattern(text))));

test.each([
  ["src/**", "src/a/b.ts", ["src/a/b.ts"]],
  ["src", "src/a/", ["src/a/"]],
  ["src/a/** docs/**", "docs/x.md lib/**", ["docs/x.md"]],
  ["**/*.ts", "src/a/**", ["**/*.ts"]],
  ["src/a*.ts", "src/*b.?s", ["src/a*.ts"]],
  ["{a,b}/**", "{b,c}/x", ["{a,b}/**"]],
  ["src/a/** & src/**", "src/**", ["src/a/**"]],
  ["src/a/**", "src/ab/**", []],
  ["src/*.ts", "src/*.js", []],
  ["src/*", "src/a/*/b", []],
  ["src/** !src/gen/**", "src/gen/a.ts", []],
  ["src/a/** & src/**", "src/b/** & src/**", []],
])("%s and %s share %j", (one, other, shared) => {
  expect(sharedEntries(scopeOf(one), scopeOf(other))).toEqual(shared);
  expect(sharedEntries(scopeOf(other), scopeOf(one))).toHaveLength(shared.length);
});

test("scopes too intricate to compare within the budget are taken to overlap", () => {
  const scopeOf = (ending) =>
    new ScopeLists([[parsePattern(`${"*a".repeat(500)}*${ending}`), parsePattern(`${"*c".repeat(500)}*${ending}`)]]);
  expect(sharedEntries(scopeOf("b"), scopeOf("d"))).toHaveLength(2);
});
