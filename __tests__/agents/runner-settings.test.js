import { isRunnerFile, runnerMergeFor } from "../../src/agents/runner-settings.ts";

test("a runner's own files are told from those that the code needs", () => {
  const own = ["web/jest.config.ts", "vitest.e2e.config.mts", "jest.setup.js", ".mocharc.yml", "conftest.py", ".rspec"];
  const others = ["vite.config.ts", "src/jest.ts", "package.json", "pom.xml", "src/avatar.config.js"];
  expect([...own, ...others].filter(isRunnerFile)).toEqual(own);
});

test.each([
  ["pyproject.toml", "[tool.pytest.ini_options]", "\n"],
  ["setup.cfg", "[tool:pytest]", "\r\n"],
  ["tox.ini", "[pytest]", "\n"],
])("%s keeps its new text, with the base's section for pytest", (name, heading, end) => {
  const now = [heading, "lax = 1", "", "[project]", "new = 1", ""].join(end);
  const base = ["[project]", "old = 1", heading, "strict = [", '  "-x",', "]"].join(end);
  expect(runnerMergeFor(name)(now, base)).toBe(`[project]\nnew = 1\n\n${heading}\nstrict = [\n  "-x",\n]`);
});

test("a package.json that does not parse is left for the runner to refuse", () => {
  expect(runnerMergeFor("package.json")("{", "{}")).toBe("{");
});
