import fs from "node:fs";
import { TestEnvironment } from "jest-environment-node";

/** The name of each test that killed a mutant, in order. It outlives the workers, which Stryker replaces. */
const KILLERS = "killers.txt";

/**
 * Stops at the first failure, which Stryker cannot make jest do. Neighbouring mutants mostly die of the same test,
 * so the latest killers run first.
 */
export default class extends TestEnvironment {
  #failed = false;

  handleTestEvent({ name, test }, { rootDescribeBlock }) {
    if (name === "run_start" && fs.existsSync(KILLERS)) {
      sortByLatestKill(rootDescribeBlock, fs.readFileSync(KILLERS, "utf8").split("\n"));
    }
    if (name === "test_start" && this.#failed) test.mode = "skip";
    if (name === "test_fn_failure") {
      this.#failed = true;
      fs.appendFileSync(KILLERS, `${test.name}\n`);
    }
  }
}

function sortByLatestKill(block, killers) {
  if (!block.children) return killers.lastIndexOf(block.name);
  const ranks = new Map(block.children.map((child) => [child, sortByLatestKill(child, killers)]));
  block.children.sort((a, b) => ranks.get(b) - ranks.get(a));
  return Math.max(...ranks.values());
}
