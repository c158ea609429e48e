import { LIMITS } from "../../src/model/limits.ts";
import { MEMORY_CAP, OVER_LIMIT } from "../support/over-limit.js";
import { temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";

const limitOf = (name) => name.split(" ")[0];

test("every limit has a case", () => {
  expect(new Set(Object.keys(OVER_LIMIT).map(limitOf))).toEqual(new Set(Object.keys(LIMITS)));
});

test.each(Object.keys(OVER_LIMIT))(
  "past %s, the refusal names the limit and its cure, within a cap on memory",
  async (name) => {
    const folder = temporaryFolder();
    const { args, input } = OVER_LIMIT[name](folder);
    const { status, stdout, stderr } = await runCli(folder, args, { input, env: MEMORY_CAP });
    const [most, what, cure] = LIMITS[limitOf(name)];
    expect(stdout + stderr).toContain(`Over the limit of ${most.toLocaleString("en")} ${what}.`);
    expect(stdout + stderr).toContain(cure);
    expect(status).toBe(2);
  },
);
