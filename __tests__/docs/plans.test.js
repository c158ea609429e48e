import { FRAMEWORK_NAMES } from "../../src/model/frameworks.ts";
import { STRAY, WORK, projectWith } from "../support/contract.js";
import { readProjectFile } from "../support/docs.js";
import { judge } from "../support/judge.js";
import { SPECIFY } from "../support/plans.js";

const PAGE = "docs/plans.md";

test.each(FRAMEWORK_NAMES)(
  "the example for %s grants its two files, and gets the finding that it states",
  async (name) => {
    const [, path, plan, severity] = new RegExp(
      `^### ${name}\\n\\n\`(.+?)\`[^]+?\`{3}markdown\\n([^]+?)\`{3}\\s+The change gets \`(\\w+) `,
      "im",
    ).exec(readProjectFile(PAGE));
    const repo = projectWith({ ...SPECIFY, [path]: plan });
    const { contract, findings } = await judge(repo.commit({ ...WORK, ...STRAY, "src/sms.ts": "new\n" }), {
      task: path,
    });
    expect([contract.source, contract.allowlist.toSorted()]).toEqual([name, ["src/due.ts", "src/sms.ts"]]);
    expect(findings).toMatchObject([{ rule: "out-of-scope", severity, path: "ops/deploy.sh" }]);
    expect(readProjectFile("README.md")).toContain(`(${PAGE}#${name})`);
  },
);
