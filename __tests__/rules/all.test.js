import { RULES } from "../../src/rules/all.ts";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { errorsIn } from "../support/judge.js";

const idsOf = (rules) => rules.map(({ id }) => id).join(" ");

// Policies name the ids, and the titles head annotations and SARIF results.
test("each rule has its id and its title", () => {
  expect(`\n${RULES.map(({ id, summary }) => `${id}: ${summary}`).join("\n")}\n`).toMatchInlineSnapshot(`
   "
   role-violation: A commit wrote outside its role
   role-unknown: A commit names a role that does not exist
   protected-path: A protected file was changed or unlocked without approval
   out-of-scope: A file changed outside the write scope
   contract-missing: No definition of done covers this change
   plan-missing: The definition of done has no plan
   contract-amended: A frozen contract was changed
   contract-untrusted: The contract is trusted less than the policy requires
   anchor-mismatch: An anchored file is gone or has another hash
   criterion-unmapped: The plan maps a criterion to no file
   criterion-unknown: The plan maps a criterion that does not exist
   mapped-file-missing: A criterion's file is missing, or was not deleted as planned
   criterion-untouched: None of a criterion's files changed
   step-not-done: A step is ticked, and its work is not in the change
   criterion-hollow: A criterion's files changed, and their code did not
   test-weakened: A test was removed, skipped or made unable to fail
   criterion-failing: A criterion's test failed
   criterion-untested: A criterion has no test that ran
   test-lost: A test that passed on the base is gone or skipped
   test-never-red: A criterion's tests pass without the work
   plan-inconsistent: The plan lists a file outside its own write scope
   check-altered: The way the project is checked gets weaker
   task-finished: The change follows up a task that is finished
   change-untraced: A changed file serves no criterion
   scope-too-broad: An allowlist entry matches every path
   verdict-not-done: The harness's last verdict is not DONE
   planned-file-untouched: A planned file did not change
   "
  `);
});

test("a review accepts no finding about the work's substance", () => {
  expect(idsOf(RULES.filter(({ reviewAccepts }) => reviewAccepts))).toMatchInlineSnapshot(
    `"role-violation role-unknown protected-path out-of-scope contract-missing plan-missing contract-amended contract-untrusted plan-inconsistent task-finished change-untraced scope-too-broad"`,
  );
});

test("the stop hook judges the whole change by the rules that one write cannot settle", () => {
  expect(idsOf(RULES.filter(({ atStop }) => atStop))).toMatchInlineSnapshot(
    `"contract-amended anchor-mismatch step-not-done criterion-hollow test-weakened check-altered"`,
  );
});

test("an acceptance of a file's finding ends when its content changes", () => {
  expect(idsOf(RULES.filter(({ acceptedFor }) => acceptedFor?.({ path: "a.ts" }) === "content"))).toMatchInlineSnapshot(
    `"role-violation protected-path out-of-scope contract-amended anchor-mismatch test-weakened check-altered change-untraced"`,
  );
});

test("a rule gathers its own evidence, so it works with all others off", async () => {
  const others = RULES.filter(({ id }) => id !== "out-of-scope").map(({ id }) => `  ${id}: off\n`);
  const repo = projectWith({ ...contract(), [POLICY]: `rules:\n${others.join("")}` }).commit({ ...WORK, ...STRAY });
  expect(await errorsIn(repo)).toEqual(["out-of-scope ops/deploy.sh"]);
});
