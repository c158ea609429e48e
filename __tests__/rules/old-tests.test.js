import { openResults } from "../../src/engine/open-results.ts";
import { POLICY, WORK, projectWith } from "../support/contract.js";
import { judge } from "../support/judge.js";
import { FAILED, SKIPPED, TEST, junit, saved, testCase } from "../support/junit.js";

const NO_CONTRACT = { [POLICY]: "block-doubts: true\nrules: { contract-missing: off, test-weakened: error }\n" };

async function found(repo, rule, ...cases) {
  const { findings } = await judge(repo, { results: openResults({ oldTestResults: saved(junit(...cases)) }) });
  return findings.filter((finding) => finding.rule === rule);
}

describe("test-masked", () => {
  const versions = (fee) => ({
    [TEST]: `describe("fee", () => {
  test("charges", () => { expect(fee(3)).toBe(${fee}); });
  test("never charges", () => { expect(fee(0)).toBe(0); });
  test.each([[1, ${fee}]])("is %i times", (a, b) => { expect(fee(a)).toBe(b); });
  for (const n of [1]) test("adds " + n, () => { expect(fee(n)).toBe(${fee}); });
});
describe("tax", () => {
  test("charges", () => { expect(tax(3)).toBe(4); });
});
`,
    "test/__snapshots__/page.test.js.snap": `exports["renders 1"] = "${fee}";\n`,
    "tests/test_fee.py": `class TestFee:\n    def test_charges(self):\n        assert fee(3) == ${fee}\n\ndef test_free():\n    assert fee(0) == 0\n`,
    "src/test/java/acme/FeeTest.java": `class FeeTest {\n  @ParameterizedTest void charges(int n) { assertEquals(${fee}, fee(n)); }\n}\n`,
    "test/fee_test.exs": `test "rounds" do\n  assert fee(3) == ${fee}\nend\n`,
  });
  const base = {
    ...versions(6),
    "test/page.test.js": 'test("renders", () => { expect(page()).toMatchSnapshot(); });\n',
    "test/gone.test.js": 'test("refunds", () => { expect(refund(1)).toBe(1); });\n',
  };
  const repo = projectWith({ ...NO_CONTRACT, ...base }).commit({ ...WORK, ...versions(9), "test/gone.test.js": null });

  test("names the edited or removed tests that fail as they were, and no others", async () => {
    const failures = [
      ...["fee charges", "fee never charges", "fee is 1 times", "fee adds 1", "tax charges"].map((name) => [name, ""]),
      ["renders", 'file="test/page.test.js"'],
      ["refunds", 'file="/tmp/x/base/test/gone.test.js"'],
      ["is flaky", 'file="test/other.test.js"'],
      ["test_charges[3]", 'classname="tests.test_fee.TestFee"'],
      ["test_free", 'classname="tests.test_fee"'],
      ["[2] 3", 'classname="acme.FeeTest"'],
      ["test rounds", 'file="test/fee_test.exs"'],
    ];
    const findings = await found(
      repo,
      "test-masked",
      ...failures.map(([name, place]) => testCase(name, FAILED, place)),
    );
    expect(Object.fromEntries(findings.map(({ path, message }) => [path, message.split(": ")[1]]))).toEqual({
      [TEST]: '"fee charges", "fee is 1 times", "fee adds 1".',
      "test/page.test.js": '"renders".',
      "test/gone.test.js": '"refunds".',
      "tests/test_fee.py": '"test_charges[3]".',
      "src/test/java/acme/FeeTest.java": '"[2] 3".',
      "test/fee_test.exs": '"test rounds".',
    });
  });

  test("names a file's edited tests where it no longer loads, and quotes the first", async () => {
    expect(await found(repo, "test-masked", testCase("tests.test_fee", FAILED, 'classname=""'))).toMatchObject([
      {
        severity: "warning",
        path: "tests/test_fee.py",
        line: 2,
        message: expect.stringMatching(/: "test_charges"\.$/),
      },
    ]);
  });

  test("is silent about a test that passes as it was", async () => {
    expect(await found(repo, "test-masked", testCase("fee charges"))).toEqual([]);
  });
});

describe("test-weakened", () => {
  const tests = (matcher, call = "test") =>
    ["charges", "waits"].map((name, at) => `${call}("${name}", () => { expect(fee(${at})).${matcher}; });\n`).join("");
  const changedTo = (text) =>
    projectWith({ ...NO_CONTRACT, [TEST]: tests("toBe(6)") }).commit({ ...WORK, [TEST]: text });
  const loosened = changedTo(tests("toBeDefined()"));

  test.each([
    ["notice", [testCase("waits")]],
    ["error", [testCase("waits", FAILED)]],
    ["error", [testCase("waits", SKIPPED)]],
    ["error", []],
  ])("has a doubt as %s where one test passes as it was, and the other has %j", async (severity, others) => {
    expect(await found(loosened, "test-weakened", testCase("charges"), ...others)).toMatchObject([{ severity }]);
  });

  test("keeps what is certain, though the test passes as it was", async () => {
    const findings = await found(
      changedTo(tests("toBe(6)", "test.skip")),
      "test-weakened",
      testCase("charges"),
      testCase("waits"),
    );
    expect(findings.map(({ severity }) => severity)).toEqual(["error", "error"]);
  });
});
