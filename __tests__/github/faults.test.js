import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import path from "node:path";
import { PLAN, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { checkRequest, replyTo } from "../support/github/description.js";
import { BASIC_TOKEN, FAULTS, TOKEN, hubWithPull, runOn } from "../support/github/index.js";
import { temporaryFolder } from "../support/repo.js";

const EVERY_FAULT = Object.keys(FAULTS);
const honest = () => hubWithPull(projectWith(contract()).commit(WORK));
/** Only a stall needs a short timeout, which a busy machine could otherwise run into. */
const run = (hub, fault, options) =>
  runOn(hub, {
    ...options,
    inputs: { "check-run": false },
    env: { MNM_GATE_TIMEOUT: fault === "no answer" ? "5" : "60" },
  });

/** What goes wrong only in the API needs no fetch. */
const runInCheckout = (hub, fault) => run(hub, fault, { workspace: hub.origin.folder });

async function approvedWidening() {
  const wider = { [PLAN]: plan({ allow: ["src/**", "ops/**"] }) };
  const hub = await hubWithPull(
    projectWith(contract())
      .commit(wider)
      .commit({ ...WORK, ...STRAY }),
  );
  hub.review("lead");
  return hub;
}

async function expectError(hub, pattern, fault, options) {
  hub.fail(pattern, fault, options);
  const { status, outputs, stderr, summary, temp } = await run(hub, fault);
  expect({ status, verdict: outputs.verdict, stderr }).toEqual({ status: 1, verdict: "error", stderr: "" });
  expect(summary).toContain("evidence-incomplete");
  expect(hub.count(pattern)).toBeLessThanOrEqual(3 * (options?.requests ?? 1) + (options?.after ?? 0));
  expect(fs.readdirSync(temp)).toHaveLength(1);
}

test.concurrent.each(EVERY_FAULT)(
  "%s for the pull request is tried at most three times, then an error",
  async (fault) => {
    await expectError(await honest(), /^GET \/pulls\/1$/, fault);
  },
);

test.concurrent.each(["a 502", "no answer", "half an answer"])("%s to a fetch ends the same way", async (fault) => {
  // The change is fetched first, and then the policy alone, to learn its mode.
  await expectError(await honest(), /^git fetch/, fault, { requests: 2 });
});

test.concurrent("a fetch of the contract's blobs that fails is an error, not a missing contract", async () => {
  await expectError(await honest(), /^git fetch/, "a 502", { after: 1 });
});

test.concurrent("a base branch that cannot be looked up is an error", async () => {
  await expectError(await honest(), /branches/, "a 502");
});

test.concurrent.each(["a 502", "a secondary rate limit", "half an answer"])(
  "%s that passes is outlived",
  async (fault) => {
    const hub = await approvedWidening();
    for (const pattern of [/pulls\/1$/, /reviews/, /^git fetch/]) hub.fail(pattern, fault, { times: 1 });
    expect((await run(hub)).outputs).toMatchObject({ verdict: "pass", trust: "approved" });
  },
);

test.concurrent.each(["a 502", "a spent rate limit", "a proxy's login page"])(
  "%s for the second page of reviews counts no approval from the first",
  async (fault) => {
    const hub = await approvedWidening();
    hub.pageSize = 1;
    hub.review("lead", "CHANGES_REQUESTED");
    hub.fail(/reviews.*page=2/, fault);
    const { report } = await runInCheckout(hub, fault);
    expect(report.verdict).toBe("fail");
    expect(report.notes[0]).toContain("No approval counts, because the list could not be read");
  },
);

test.concurrent("an approver whose access cannot be read is not counted, and the report says why", async () => {
  const hub = await approvedWidening();
  hub.fail(/permission/, "a 502");
  const { report } = await runInCheckout(hub);
  expect(report.verdict).toBe("fail");
  expect(report.notes[0]).toMatch(/approval by lead does not count: their access could not be read.*502/);
});

test.concurrent("with no checkout and no token, the error says what to give", async () => {
  const { report } = await runOn(await honest(), { inputs: { token: "" } });
  expect(report.findings).toMatchObject([
    { rule: "evidence-incomplete", fix: expect.stringContaining("contents: read") },
  ]);
});

describe("the token", () => {
  const SECRETS = new RegExp(`${TOKEN}|${BASIC_TOKEN}`);
  const textsUnder = (folder) =>
    fs
      .readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => fs.readFileSync(path.join(entry.parentPath, entry.name), "latin1"))
      .join("\n");

  test.concurrent("is in no argument of git's and in no file, even while the fetch is running", async () => {
    const hub = await honest();
    const temp = temporaryFolder();
    const seen = [];
    hub.fail(/^git fetch/, (due) => seen.push(textsUnder(temp)) && due());
    const env = { RUNNER_TEMP: temp, GIT_TRACE: path.join(temp, "trace"), GIT_TRACE_CURL: path.join(temp, "curl") };
    const { stdout, summary, outputs } = await runOn(hub, { env });
    expect(outputs.verdict).toBe("pass");
    expect(seen.at(-1)).toMatch(/\[remote "origin"\]/);
    expect(seen.at(-1)).toMatch(/git fetch .*--filter=blob:none/);
    expect([...seen, textsUnder(temp), stdout, summary].join("\n")).not.toMatch(SECRETS);
  });

  test.concurrent.each([/pulls/, /^git connect/])(
    "is not repeated when the server quotes it for %s",
    async (pattern) => {
      const hub = await honest();
      hub.fail(pattern, (_, { headers }) => ({
        status: 400,
        headers: { "content-type": "text/plain; charset=utf-8" },
        body: Buffer.from(`\n::add-mask::refused ${headers.authorization}`),
      }));
      const { stdout, stderr, summary, temp, commands } = await run(hub);
      expect(stdout).toMatch(/refused \w+ \*\*\*/);
      expect(commands.map(({ name }) => name)).toEqual(["error"]);
      expect([stdout, stderr, summary, textsUnder(temp)].join("\n")).not.toMatch(SECRETS);
    },
  );

  test.concurrent("does not follow a next page to another server", async () => {
    const [hub, other] = [await approvedWidening(), await honest()];
    const link = `<${other.url}/api/v3/repos/acme/billing/pulls/1/reviews>; rel="next"`;
    hub.fail(/reviews/, async (due) => ({ ...due(), headers: { "content-type": "application/json", link } }));
    expect((await runInCheckout(hub)).outputs.verdict).toBe("fail");
    expect(other.requests).toEqual([]);
  });
});

test.concurrent("the API and git both go through the runner's proxy", async () => {
  const hub = await honest();
  const { port } = hub.server.address();
  // The toolkit sends nothing for 127.x through a proxy, so the same address is spelt another way.
  // In capitals, since Octokit takes ":ffff" in a list's address for a parameter.
  const server = `http://[::FFFF:7F00:1]:${port}`;
  const carried = { git: 0, tunnels: 0 };
  const proxy = http.createServer((request, response) => {
    carried.git++;
    const { pathname, search } = new URL(request.url);
    const options = {
      host: "127.0.0.1",
      port,
      path: pathname + search,
      method: request.method,
      headers: request.headers,
    };
    request.pipe(http.request(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
  });
  proxy.on("connect", (_, socket) => {
    carried.tunnels++;
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const onward = net.connect(port, "127.0.0.1").on("error", () => socket.destroy());
    socket
      .on("error", () => onward.destroy())
      .pipe(onward)
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const http_proxy = `http://127.0.0.1:${proxy.address().port}`;
  const { outputs } = await runOn(hub, {
    env: { http_proxy, GITHUB_SERVER_URL: server, GITHUB_API_URL: `${server}/api/v3` },
  });
  proxy.close().closeAllConnections();
  expect(outputs.verdict).toBe("pass");
  expect(hub.count(/reviews/)).toBe(1);
  expect(carried.git).toBe(hub.count(/^git/));
  expect(carried.tunnels).toBeGreaterThan(0);
});

test("the stand-in objects to what GitHub's description does not allow", () => {
  const route = "POST /repos/{owner}/{repo}/check-runs";
  const where = { owner: "acme", repo: "billing" };
  const annotation = { path: "a", start_line: 1, end_line: 1, annotation_level: "failure", message: "" };
  const body = (annotations) => ({ name: "a", head_sha: "b", output: { title: "", summary: "", annotations } });
  expect(() => checkRequest(route, where, body([annotation]))).not.toThrow();
  expect(() => checkRequest(route, where, body(Array(51).fill(annotation)))).toThrow("50 items");
  expect(() => checkRequest(route, where, body([{ ...annotation, annotation_level: "error" }]))).toThrow(
    "allowed values",
  );
  expect(() => checkRequest(route, { ...where, sha: "b" }, body([]))).toThrow("additional");
  expect(() => replyTo(route, { verdict: "pass" })).toThrow("no key verdict");
  expect(() => replyTo(route, { id: "one" })).toThrow("integer");
});
