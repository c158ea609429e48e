import { createHash } from "node:crypto";

const [index, count] = (process.env.MUTATION_SHARE ?? "1/1").split("/").map(Number);

/** Stryker cannot run a part of its mutants, so this turns the others away as if they did not compile. */
const checker = {
  async init() {},
  async check(mutants) {
    const verdictOn = ({ id }) =>
      createHash("sha256").update(id).digest().readUInt32BE() % count === index - 1
        ? { status: "passed" }
        : { status: "compileError", reason: "It is in another share." };
    return Object.fromEntries(mutants.map((mutant) => [mutant.id, verdictOn(mutant)]));
  },
};

export const strykerPlugins = [{ kind: "Checker", name: "share", factory: () => checker }];
