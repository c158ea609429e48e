import fs from "node:fs";
import Ajv from "ajv";
import { jsonSchemaOf } from "../../src/engine/json-schemas.ts";
import { errorReport, skippedReport } from "../../src/engine/verdict.ts";
import { refusal } from "../../src/model/refusal.ts";
import { PLAN, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { approved, judge } from "../support/judge.js";

const shipped = (name) =>
  JSON.parse(fs.readFileSync(new URL(`../../schemas/${name}.schema.json`, import.meta.url), "utf8"));

function faultsUnder(name, value) {
  const validate = new Ajv({ allowUnionTypes: true }).compile(shipped(name));
  return validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors.map(({ message }) => message);
}

test.each(["plan", "policy", "context", "report"])("the shipped %s schema is the reader's own", (name) => {
  expect(jsonSchemaOf(name)).toEqual(shipped(name));
});

test.each([
  ["plan", JSON.parse(plan({ verify_only: ["A1"], notes: "" })), { files_to_touch: [] }],
  ["policy", { mode: "report", rules: { "out-of-scope": "off" } }, { rules: { "out-of-scoep": "off" } }],
  ["context", approved().context, { approvals: [{ login: "lead" }] }],
])("the shipped %s schema takes what the reader takes, and refuses what it refuses", (name, good, bad) => {
  expect(faultsUnder(name, good)).toEqual([]);
  expect(faultsUnder(name, bad)).not.toEqual([]);
});

test("a report of each verdict fits the shipped schema", async () => {
  const failing = projectWith(contract()).commit({ ...WORK, ...STRAY }, "Mnm-Role: critic");
  const reports = [
    await judge(projectWith().commit(contract()).commit(WORK)),
    await judge(failing),
    await judge(failing, { context: { waivers: [{ login: "lead", commit: "pr", reason: "hotfix" }] } }),
    await judge(projectWith()),
    await judge(projectWith().commit({ [PLAN]: "{" })),
  ];
  expect(reports.map(({ verdict }) => verdict)).toEqual(["pass", "fail", "waived", "skipped", "error"]);
  expect(reports.flatMap((report) => faultsUnder("report", report))).toEqual([]);
  expect(faultsUnder("report", { ...reports[0], verdict: "maybe" })).not.toEqual([]);
});

test("a report on nothing fits the schema too, so that a reader needs no second shape", () => {
  expect(faultsUnder("report", skippedReport("It is merged."))).toEqual([]);
  expect(faultsUnder("report", errorReport(refusal("No git.", "Install it.")))).toEqual([]);
});
