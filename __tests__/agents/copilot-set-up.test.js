import { parse } from "yaml";
import { withInstallStep } from "../../src/agents/setup/copilot-set-up.ts";
import { onlyInstallsTheCli } from "../../src/model/policy/copilot-set-up.ts";
import { projectWith } from "../support/contract.js";
import { runCli } from "../support/run.js";

const FILE = ".github/workflows/copilot-setup-steps.yml";
const ACTION = "acme/gate@v2";
const job = (steps) => `on: push\njobs:\n  copilot-setup-steps:\n    steps:${steps}`;
const OWN = job("\n      - run: make # Ours\n");

test.each([
  ["no file", undefined],
  ["a comment after the last step", OWN],
  ["a list that is not indented, and no last line break", job("\n    - run: make")],
  ["CRLF", OWN.replaceAll("\n", "\r\n")],
  [
    "a script and later keys",
    job("\n      - run: |\n          a\n\n          b\n\n    # Ours\n    runs-on: x\nname: y\n"),
  ],
  ["a nested last key", job("\n      - uses: a/b@v1\n        with:\n          c: 1\n\n      # - run: old\n")],
])("the step goes last, once, with every other line kept: %s", (_, before) => {
  const text = withInstallStep(ACTION, before);
  expect(parse(text).jobs["copilot-setup-steps"].steps.at(-1).run).toContain("acme/gate.git#v2");
  expect([onlyInstallsTheCli(text, before), withInstallStep(ACTION, text)]).toEqual([true, text]);
  expect(text.includes("\r\n") && /[^\r]\n/.test(text)).toBe(false);
});

test.each([
  job(" [{ run: make }]\n"),
  job("\n  - : [\n"),
  "jobs:\n  other:\n    steps:\n      - run: make\n",
  job("\n      - run: npm i -g ./tools/mnm-gate\n"),
])("%j is left as it is", (before) => {
  expect(withInstallStep(ACTION, before)).toBe(before);
});

test("init says where a cloud agent still needs the CLI", async () => {
  const { stdout } = await runCli(projectWith({ [FILE]: job(" []\n") }), ["init", "--agents", "copilot,claude,cursor"]);
  expect(stdout).toMatch(/sandbox runs this first: npm .*job copilot-setup-steps.*Claude's Action.*Cursor/);
});

test.each([
  ["a new file", {}, "", "skipped"],
  ["a step more", { [FILE]: OWN }, "", "skipped"],
  ["a step of its own beside ours", {}, "      - run: make\n", "fail"],
])("the pull request that adds the gate is skipped only for our step: %s", async (_, base, more, verdict) => {
  const repo = projectWith(base);
  await runCli(repo, ["init", "--agents", "copilot"]);
  repo.commit({ [FILE]: repo.read(FILE) + more });
  expect(JSON.parse((await runCli(repo, ["check", "--format", "json"])).stdout).verdict).toBe(verdict);
});
