import { readWithCriteria, texts } from "./dod/support.js";
import { read } from "./prose/reading.js";

/** What a DoD denies, and what another tool's plan forbids, when it holds `text`. */
async function bansIn(text) {
  const dod = await readWithCriteria(`## Write scope\n- src/\n\n${text}`);
  return [texts(dod.deny), texts(read("kiro", { "design.md": text }).forbidden)];
}

test.each([
  ...["Do not touch", "Don’t edit", "Do not alter", "Files that must not be altered", "Off-limits"].map(
    (title) => `## ${title}\n- \`src/cart.ts\``,
  ),
  "Never modify `src/cart.ts`.",
  "Don't alter `src/cart.ts`.",
  "`src/cart.ts` must not be changed.",
])("%j is certain, and forbids in both modes", async (text) => {
  expect(await bansIn(text)).toEqual([["src/cart.ts"], ["src/cart.ts"]]);
});

test.each(["## Blocked\n- `src/cart.ts`", "Avoid editing `src/cart.ts`.", "`src/cart.ts` is frozen."])(
  "%j is only likely, and forbids only in a DoD",
  async (text) => {
    expect(await bansIn(text)).toEqual([["src/cart.ts"], []]);
  },
);

test("a title that forbids changing a function forbids no file under it in a plan", () => {
  expect(read("kiro", { "design.md": "Do not modify `total()`:\n- `src/cart.ts`" }).forbidden).toEqual([]);
});
