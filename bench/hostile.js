import { times } from "../__tests__/support/history.js";

const withDod = (unit) => (factor) => ({
  ".mnm/dod.lock.md": `# Task\n\n## Acceptance criteria\n\n- A1 It works.\n\n## Notes\n\n${unit.repeat((50_000 * factor) / unit.length)}`,
});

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
