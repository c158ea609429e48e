import { renderSarif } from "../../src/report/sarif.ts";
import { contract, failing, finding, passing, refused, strays, waived } from "./fixtures.js";

const runOf = (report) => JSON.parse(renderSarif(report)).runs[0];
const placeOf = ({ locations: [{ physicalLocation }] }) => physicalLocation;

test("a pass is a successful run with no results, and every rule has what code scanning requires", () => {
  expect(JSON.parse(renderSarif(passing()))).toMatchObject({ version: "2.1.0", $schema: expect.any(String) });
  const { tool, results, invocations } = runOf(passing());
  expect([results, invocations[0].executionSuccessful]).toEqual([[], true]);
  expect(tool.driver).toMatchObject({ name: "mnm-gate", version: expect.stringMatching(/^\d+\.\d+\.\d+/) });
  const text = { text: expect.stringMatching(/\w/) };
  expect(tool.driver.rules).toContainEqual(expect.objectContaining({ id: "limit-exceeded" }));
  for (const rule of tool.driver.rules) {
    expect(rule).toMatchObject({ shortDescription: text, fullDescription: text, help: text });
  }
});

test("a path becomes a relative URI that decodes to it", () => {
  const path = "c:d/[id]/é #1?%.ts";
  const [result] = runOf(failing([finding({ path, line: 4, severity: "notice" })])).results;
  expect(result).toMatchObject({ ruleId: "out-of-scope", level: "note" });
  expect(placeOf(result).region).toEqual({ startLine: 4 });
  expect(decodeURIComponent(new URL(placeOf(result).artifactLocation.uri, "file:///").pathname)).toBe(`/${path}`);
});

test("a finding with no path is put at the top of the DoD", () => {
  const [result] = runOf(failing([finding()], { contract: contract({ dod: "spec.md" }) })).results;
  expect(placeOf(result)).toEqual({ artifactLocation: { uri: "spec.md" }, region: { startLine: 1 } });
});

test("braces and brackets make no placeholder and no link", () => {
  const [result] = runOf(failing([finding({ message: "{0} \\[a](1)", fix: "Undo." })])).results;
  expect(result.message.text).toBe("{{0}} \\\\\\[a\\](1)\nFix: Undo.");
});

test("a refusal is a run that did not succeed", () => {
  const { invocations, results } = runOf(refused());
  expect(invocations[0].executionSuccessful).toBe(false);
  expect(invocations[0].toolExecutionNotifications[0]).toEqual({ level: "error", message: { text: "No merge base." } });
  expect(placeOf(results[0]).artifactLocation.uri).toBe(".mnm/dod.lock.md");
});

test("a waived error does not fail code scanning's own check", () => {
  expect(runOf(waived(strays(1))).results).toMatchObject([{ level: "warning" }]);
});

test("results stop at the cap, with every rule kept and the rest counted", () => {
  const { results, invocations } = runOf(failing([...strays(25_004), finding({ rule: "plan-missing" })]));
  expect(results).toHaveLength(25_000);
  expect(results[1].ruleId).toBe("plan-missing");
  expect(invocations[0].toolExecutionNotifications.at(-1).message.text).toContain("5 more findings");
});
