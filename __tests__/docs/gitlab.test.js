import { once } from "node:events";
import http from "node:http";
import { parse } from "yaml";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { blocksIn } from "../support/docs.js";
import { cloneOf } from "../support/repo.js";
import { onPosix, runScript } from "../support/run.js";

const SCRIPT = parse(blocksIn("docs/recipes.md", "yaml", "GitLab CI")[0])["mnm-gate"].script.join("\n");
const GOVERNS_BOT = { [POLICY]: "governs: { authors: [bot], labels: [agent] }\n" };

/** Runs the recipe's script in a job of the project `source`. `request` is what GitLab's API has on the merge request. */
async function runJob(target, { source = target, request, ...variables } = {}) {
  const server = http.createServer(({ url, headers }, reply) => {
    const isKnown = request && url === "/api/v4/projects/5/merge_requests/2" && headers["job-token"] === "dummy";
    reply.writeHead(isKnown ? 200 : 404).end(JSON.stringify(isKnown ? request : { message: "404 Not found" }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const env = {
    CI_API_V4_URL: `http://127.0.0.1:${server.address().port}/api/v4`,
    CI_JOB_TOKEN: "dummy",
    CI_COMMIT_SHA: source.oid(),
    CI_MERGE_REQUEST_IID: "2",
    CI_MERGE_REQUEST_PROJECT_ID: "5",
    CI_MERGE_REQUEST_PROJECT_URL: target.folder,
    CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: "pr",
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main",
    CI_MERGE_REQUEST_TARGET_BRANCH_PROTECTED: "true",
    CI_MERGE_REQUEST_DESCRIPTION: 'It says "$(exit 9)".',
    GITLAB_USER_LOGIN: "ana",
    ...variables,
  };
  return runScript(cloneOf(source, "--single-branch"), SCRIPT, { env }).finally(() => server.close());
}

onPosix("a fork is judged by the target project's base and policy", async () => {
  const target = projectWith(contract()).commit(WORK);
  expect((await runJob(target)).status).toBe(0);
  const source = cloneOf(target);
  source.switch("main").commit({ [POLICY]: "mode: report\n" });
  source.switch("pr").commit(STRAY);
  expect((await runJob(target, { source })).status).toBe(3);
});

onPosix("a person's merge request needs no contract, and an agent's does whoever starts its pipeline", async () => {
  const target = projectWith(GOVERNS_BOT).commit(WORK);
  const statusOf = async (options) => (await runJob(target, options)).status;
  expect(await statusOf()).toBe(0);
  expect(await statusOf({ CI_MERGE_REQUEST_LABELS: "ui,agent" })).toBe(1);
  expect(await statusOf({ request: { author: { username: "bot" } } })).toBe(1);
});

onPosix("a draft is judged in full, with the whole of a long description", async () => {
  const task = (name, file) => contract({ folder: `.mnm/tasks/${name}`, task: name, map: { A1: [file] } });
  const target = projectWith({ ...task("reminders", "src/due.ts"), ...task("mailer", "src/mail.ts") }).commit(WORK);
  const request = { author: { username: "ana" }, description: `${"Words. ".repeat(400)}\n\nMnm-Task: mailer` };
  const { status, stdout } = await runJob(target, { request, CI_MERGE_REQUEST_DRAFT: "true" });
  expect([status, stdout]).toEqual([1, expect.stringContaining("error criterion-untouched")]);
});
