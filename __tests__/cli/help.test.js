import { temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";

test("--help lists every command under a heading that says who needs it", async () => {
  const { stdout, status } = await runCli(temporaryFolder(), ["--help"]);
  const sections = stdout.split("Commands:\n\n")[1].split("\n\n");
  const groups = sections.map((section) => [section.split("\n")[0], section.match(/(?<=^ {2})[a-z-]+/gm).join(" ")]);
  expect(status).toBe(0);
  expect(groups).toEqual([
    [expect.stringContaining("lead"), "demo audit init doctor"],
    [expect.stringContaining("authors and reviewers"), "check why show tasks start amend close"],
    [expect.stringContaining("agents"), "hook mcp"],
    [expect.stringContaining("pipelines"), "new freeze brief plan anchor run baseline pre-push"],
    ["Help:", "help"],
  ]);
});
