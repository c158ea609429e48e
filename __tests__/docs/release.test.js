import { parse } from "yaml";
import { readProjectFile } from "../support/docs.js";
import { temporaryFolder } from "../support/repo.js";
import { onPosix, runScript } from "../support/run.js";

onPosix.each([
  ["v1.10.0", true],
  ["v1.11.0", true],
  ["v1.9.1", false],
])("releasing %s moves the major tag: %s", async (tag, moves) => {
  const [{ run }] = parse(readProjectFile(".github/workflows/release.yml")).jobs["move-major-tag"].steps;
  const gh = 'gh() { case "$*" in */releases*) printf "%s\\n" v2.0.0 v1.10.0 v1.9.1 v10.0.0;; *) echo "$*";; esac; }\n';
  const { status, stdout } = await runScript(temporaryFolder(), gh + run, { env: { GITHUB_REF_NAME: tag } });
  expect([status, /PATCH \S*tags\/v1 /.test(stdout)]).toEqual([0, moves]);
});
