import { RULES } from "../../src/rules/all.ts";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { errorsIn } from "../support/judge.js";

test("a rule gathers its own evidence, so it works with all others off", async () => {
  const others = RULES.filter(({ id }) => id !== "out-of-scope").map(({ id }) => `  ${id}: off\n`);
  const repo = projectWith({ ...contract(), [POLICY]: `rules:\n${others.join("")}` });
  // With contract-missing off, contracts are optional, so the change names its task.
  repo.commit({ ...WORK, ...STRAY }, "Mnm-Task: reminders");
  expect(await errorsIn(repo)).toEqual(["out-of-scope ops/deploy.sh"]);
});
