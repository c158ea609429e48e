import { times } from "../__tests__/support/history.js";

const withDod = (unit) => (factor) => ({
  ".mnm/dod.lock.md": `# Task\n\n## Acceptance criteria\n\n- A1 It works.\n\n## Notes\n\n${unit.repeat((50_000 * factor) / unit.length)}`,
});

const testOf = (name, body) => `test("${name}", () => {\n${body}});\n`;

/** Test files, in which `shift` changes every expected value. At a factor of 1 each has about 40 KB. */
export const LARGE_TESTS = {
  "many tests": (factor, shift) =>
    times(700 * factor, (n) => testOf(`adds ${n}`, `  expect(sum(${n})).toBe(${n + shift});\n`)).join(""),
  "one statement of many assertions": (factor, shift) =>
    testOf(
      "all",
      `  Promise.all([\n${times(1_000 * factor, (n) => `expect(f(${n})).resolves.toBe(${n + shift}),\n`).join("")}]);\n`,
    ),
};

/** Contracts that make a careless reader or matcher backtrack. At a factor of 10 each is just within its limit. */
export const HOSTILE_CONTRACTS = {
  "a DoD of open brackets": withDod("[a](`*"),
  "a DoD of broken quotes": withDod("> a\nb\n"),
  "patterns of stars": (factor) => {
    const patterns = (ending) => times(100, (index) => `**/${"*a".repeat(50 * factor)}${index}${ending}*`);
    const plan = {
      files_to_touch: patterns("b"),
      write_scope_allowlist: patterns("c"),
      acceptance_slice_map: { A1: ["a"] },
    };
    return { ".mnm/plan.json": JSON.stringify(plan) };
  },
};
