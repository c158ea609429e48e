import { findRewordings } from "../../../src/plans/prose/requirements.ts";
import { read } from "./reading.js";

const kiro = (...rules) =>
  read("kiro", { "requirements.md": `### Requirement 1\n\n${rules.map((rule, n) => `${n + 1}. ${rule}\n`).join("")}` });
const changes = (before, after) =>
  findRewordings(before.requirements, after.requirements).map((one) => [one.before.text, one.after?.text]);
const [KEEP, WAIT] = ["It SHALL keep every unpaid fine", "It SHALL wait < 5 s for the bank"];

test.each([
  ["reordered, added to and marked", ["A new rule", WAIT, "It **SHALL** keep every unpaid fine. ✅"], []],
  ["loosened", [`${KEEP}, if it is new`, WAIT], [[KEEP, `${KEEP}, if it is new`]]],
  ["turned round", [KEEP, WAIT.replace("<", ">")], [[WAIT, WAIT.replace("<", ">")]]],
  ["dropped, so that the next takes its number", [WAIT], [[KEEP, undefined]]],
])("requirements that are %s", (_, rules, expected) => {
  expect(changes(kiro(KEEP, WAIT), kiro(...rules))).toEqual(expected);
});

test("in OpenSpec the sentences under a requirement's title are the promise", () => {
  const spec = (rule) => read("openspec", { "specs/fines/spec.md": `### Requirement: Fines\n\n${rule}\n` });
  expect(changes(spec(KEEP), spec("It MAY keep fines"))).toEqual([[KEEP, "It MAY keep fines"]]);
});
