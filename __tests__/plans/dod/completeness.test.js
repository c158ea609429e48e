import { freezeFaults } from "../../../src/plans/markdown/dod/completeness.ts";
import { COMPLETE, fenced } from "./support.js";

const faults = (text) => freezeFaults(text, "dod.md").map(({ location, message }) => `${location.line}: ${message}`);
const withGoal = (goal) => COMPLETE.replace("Invoices can be exported.", goal);

test("an empty file lacks all seven parts", () => {
  const parts = ["Goal", "Acceptance criteria", "Non-goals", "Write-scope", "Assumptions", "Budget"];
  expect(faults("")).toEqual([...parts.map((part) => `1: There is no ${part} section.`), "1: There is no Tier line."]);
});

test.each([
  ["Invoices can be exported.", "<!-- one sentence -->", "6: The Goal section is empty."],
  ["- Import.", "- [ ]", "17: The Non-goals section is empty."],
  ["Two attempts.", "", "34: The Budget section is empty."],
  ["Tier: M", "Tier:", "3: The Tier is empty."],
  ["Tier: M", "Tier: Medium", '3: "Medium" is not a Tier.'],
  ["Tier: M", "Tier: <T, L or M>", '3: The placeholder "<T, L or M>" is not filled in.'],
  ["Then each line", "Then <outcome>, and each line", '13: The placeholder "<outcome>" is not filled in.'],
  ["(new: reads lib/money.ts)", "(<why>)", '23: The placeholder "<why>" is not filled in.'],
  ["One currency.", "Currency: TBD.", '32: The placeholder "TBD" is not filled in.'],
  ["Two attempts.", "TODO", '36: The placeholder "TODO" is not filled in.'],
  ["Two attempts.", "<how long,\nand how often>", '36: The placeholder "<how long, and how often>" is not filled in.'],
])("%j as %j", (before, after, fault) => {
  expect(faults(COMPLETE.replace(before, after))).toEqual([fault]);
});

test.each([
  "Return Array<string> and Map<K, V>.",
  "Keep `<title>` and `TODO`.",
  "Write a marker (named <sessionId>) under state/<id>.",
  "Stay where a < b and c > d, or 1<2.",
  "See <https://example.com>,<br> then <kbd>Esc</kbd>.",
  "Leave no TODO comments in TODO.md.",
  "Export. <!-- TODO: <more> -->",
  fenced("<html> TODO"),
])("%j is no placeholder", (goal) => {
  expect(faults(withGoal(goal))).toEqual([]);
});

test("parts may be labels, front matter or a policy's headings", () => {
  const text =
    "---\ntier: L\nallowed_paths: [a]\n---\nGoal: a\n**Non-goals:** b\nAssumptions:\n- c\n\nBudget: d\n## Abnahme\n- e";
  expect(freezeFaults(text, "dod.md", { criteria: ["Abnahme"], scope: [], deny: [] })).toEqual([]);
});

test("a file whose structure cannot be read has that one fault", () => {
  expect(faults(withGoal("<!-- open"))).toEqual([expect.stringMatching(/^8: This comment is never closed/)]);
});

test("a goal may be quoted", () => {
  expect(faults(COMPLETE.replace("## Goal\n\n", "> **Goal**: "))).toEqual([]);
});
