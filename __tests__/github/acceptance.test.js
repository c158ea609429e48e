import { LIVE_ON_GITHUB, parseMarkdown } from "../report/fixtures.js";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { READ_ONLY, commented, fetchOn, hubWithPull, judgeOn, runOn } from "../support/github/index.js";
import { importCommits, times } from "../support/history.js";
import { callCli } from "../support/in-process.js";
import { cloneOf, temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";

const straying = (more, ...landed) =>
  hubWithPull(projectWith(contract(), ...landed).commit({ ...WORK, ...STRAY, ...more }));
const unaccepted = ({ findings }) =>
  findings.filter(({ severity, acceptedBy }) => severity === "error" && !acceptedBy).map(({ path }) => path);

test("one comment gets a stray through, in the Action and in check --pr, until another stray comes", async () => {
  const hub = await straying();
  const comment = hub.accept("lead", "-- agreed");
  const { status, report } = await runOn(hub, commented(comment));
  expect([status, report.verdict, hub.reactions]).toEqual([0, "waived", [[comment.id, "+1"]]]);
  expect(report.acceptances).toMatchObject([{ login: "lead", reason: "agreed" }]);
  const args = ["check", "--pr", "acme/billing#1", "--format=json"];
  expect(JSON.parse((await runCli(temporaryFolder(), args, { env: hub.terminalEnv })).stdout)).toEqual(report);
  hub.origin.commit({ "ops/more.sh": "" });
  hub.push();
  expect(unaccepted((await fetchOn(hub)).report)).toEqual(["ops/more.sh"]);
});

test("with paths it accepts only those, and the line that the report prints accepts the rest", async () => {
  const hub = await straying({ "ops/it's a, b.sh": "", "ops/c d.sh": "" });
  const { report, summary } = await judgeOn(hub, commented(hub.accept("lead", '`ops/deploy.sh`, "ops/c d.sh"')));
  expect(unaccepted(report)).toEqual(["ops/it's a, b.sh"]);
  const [line] = /\/mnm accept [^`\n]*/.exec(summary);
  expect((await judgeOn(hub, commented(hub.comment("lead", `\`\`\`\n${line}\n\`\`\``)))).report.verdict).toBe("waived");
  expect(hub.reactions.map(([, content]) => content)).toEqual(["+1", "+1"]);
});

test.each([
  ["a comment", (hub) => hub.accept("lead")],
  ["a review", (hub) => hub.review("lead")],
])("%s outlives a squash onto a newer base, however long the accepted commit's history", async (_, give) => {
  const origin = projectWith(contract(), { [POLICY]: "review-accepts: true\n" }).commit({ ...WORK, ...STRAY });
  const steps = times(40, (n) => ({ branch: "pr", files: { "src/due.ts": `${n}\n` } }));
  importCommits(origin.folder, [{ branch: "pr", from: origin.oid("pr") }, ...steps]);
  const hub = await hubWithPull(origin);
  give(hub);
  origin.git("reset", "--quiet", "--hard", "main");
  origin.onMain({ "README.md": "more\n" }).git("reset", "--quiet", "--hard", "main");
  origin.commit({ ...WORK, ...STRAY });
  hub.push();
  expect((await fetchOn(hub)).report.verdict).toBe("waived");
  expect((await fetchOn(hub, { workspace: cloneOf(origin, "--no-local").folder })).report.verdict).toBe("waived");
});

test.each([
  ["misspelt", (hub, sha) => hub.comment("lead", `/mnm acept ${sha}`), "is not a command.*: /mnm accept SHA$"],
  ["short", (hub, sha) => hub.comment("lead", `/mnm accept ${sha.slice(0, 7)}`), "full SHA.*: /mnm accept SHA$"],
  ["edited", (hub) => hub.accept("lead", "", { updated_at: "2031-01-01T00:00:00Z" }), "edited.*: /mnm accept SHA$"],
  ["an app's", (hub) => hub.accept("lead", "", { performed_via_github_app: { name: "Agent" } }), "an app posted"],
  ["a bot's", (hub) => hub.accept("helper[bot]"), "a bot"],
  ["a reader's", (hub) => hub.accept("visitor"), "no write access"],
  ["not an approver's", (hub) => hub.accept("owner"), "owner.*approvers"],
  ["for an unknown commit", (hub) => hub.comment("lead", `/mnm accept ${"1".repeat(40)}`), "lead.*1111111"],
  ["for a path with no error", (hub) => hub.accept("lead", "looks fine"), "lead.*looks"],
])("a command that is %s changes nothing, and is explained", async (_, give, why) => {
  const hub = await straying({}, { [POLICY]: "approvers: [lead]\n" });
  const sha = hub.origin.oid("pr");
  const comment = give(hub, sha);
  const { report } = await judgeOn(hub, commented(comment));
  expect([report.verdict, hub.reactions]).toEqual(["fail", [[comment.id, "confused"]]]);
  expect(report.notes).toContainEqual(expect.stringMatching(why.replace("SHA$", `${sha}$`)));
});

test("a slip's text stays text, its full SHA can be copied, and its note goes once it is typed again", async () => {
  const hub = await straying();
  const typed = "<img> @someone ##[set-output]x";
  const { summary, commands } = await judgeOn(hub, commented(hub.comment("lead", `/mnm acept -- ${typed}`)));
  const { text, prose, structure } = parseMarkdown(summary);
  expect(text).toContain(`/mnm accept ${hub.origin.oid("pr")} -- ${typed}`);
  expect(prose).not.toMatch(LIVE_ON_GITHUB);
  expect(prose).not.toContain(hub.origin.oid("pr"));
  expect([structure.join().includes("<img"), commands.map(({ name }) => name)]).toEqual([false, ["error"]]);
  expect((await judgeOn(hub, commented(hub.accept("lead")))).report.notes.join()).not.toContain("acept");
});

test("a token that may not react says nothing of it", async () => {
  const hub = await straying();
  hub.grants = [...READ_ONLY, "actions: write"];
  const { status, commands } = await judgeOn(hub, commented(hub.waive("lead")));
  expect([status, hub.count(/reactions/), commands.filter(({ name }) => name === "notice")]).toEqual([0, 1, []]);
});

test("a comment that is no command, and never was, costs no request", async () => {
  const hub = await straying();
  const chat = hub.comment("lead", "Is /mnm accept right here?");
  for (const rest of [{}, { action: "deleted" }, { action: "edited", changes: { body: { from: "Hm." } } }]) {
    const { status, outputs } = await judgeOn(hub, commented(chat, rest));
    expect([status, outputs.verdict, hub.requests]).toEqual([0, "skipped", []]);
  }
});

test("a command that is deleted or edited away has the change judged again", async () => {
  const hub = await straying();
  const command = hub.accept("lead");
  hub.comments = [];
  const edited = commented(
    { ...command, body: "No." },
    { action: "edited", changes: { body: { from: command.body } } },
  );
  for (const event of [commented(command, { action: "deleted" }), edited])
    expect((await judgeOn(hub, event)).outputs.verdict).toBe("fail");
  expect(hub.reactions).toEqual([]);
});

test("check --pr with a reader's token says that it needs push access", async () => {
  const hub = await straying();
  hub.accept("lead");
  hub.tokenLogin = "visitor";
  const { stdout } = await callCli(temporaryFolder(), ["check", "--pr", "acme/billing#1"], { env: hub.terminalEnv });
  expect(stdout).toContain("Give a token of someone with push access");
});

test.each([
  ["an acceptance", "base_ref_changed", (hub) => hub.accept("lead")],
  ["an approval", "automatic_base_change_succeeded", (hub) => hub.review("lead")],
  ["a waiver", "base_ref_changed", (hub) => hub.waive("lead")],
])("%s on a stacked pull request covers nothing that %s reveals", async (_, event, give) => {
  const origin = projectWith(contract(), { [POLICY]: "review-accepts: true\n" });
  origin.commit({ ".github/workflows/ci.yml": "hidden\n" }).git("branch", "lower");
  const hub = await hubWithPull(origin.commit({ ...WORK, ...STRAY }), { base: "lower" });
  give(hub);
  expect((await judgeOn(hub)).report.verdict).toBe("waived");
  hub.retarget(hub.pulls[0], "main", event);
  const { report } = await judgeOn(hub);
  expect(unaccepted(report)).toContain(".github/workflows/ci.yml");
  expect(report.notes.join()).toContain("another base branch");
  give(hub);
  expect((await judgeOn(hub)).report.verdict).toBe("waived");
});

test("an acceptance does not count while a change of base cannot be ruled out", async () => {
  const hub = await straying();
  hub.accept("lead");
  hub.fail(/events/, "a spent rate limit");
  const { report } = await judgeOn(hub);
  expect(report.verdict).toBe("fail");
  expect(report.notes.join()).toContain("events could not be read");
});

test("an accepted stray that becomes a submodule fails again", async () => {
  const hub = await straying();
  hub.accept("lead");
  hub.origin.git("update-index", "--cacheinfo", `160000,${"1".repeat(40)},ops/deploy.sh`);
  hub.origin.git("commit", "--message", "Link");
  hub.push();
  expect(unaccepted((await fetchOn(hub)).report)).toEqual(["ops/deploy.sh"]);
});

describe("a sign-off on a draft", () => {
  const UNFINISHED = contract({ ids: ["A1", "A2"], map: { A1: ["src/due.ts"], A2: ["src/mail.ts"] } });
  const unfinished = (pull) => hubWithPull(projectWith(UNFINISHED).commit({ ...WORK, ...STRAY }), pull);
  const openRules = ({ findings }) =>
    findings.flatMap(({ severity, acceptedBy, rule }) => (severity === "error" && !acceptedBy ? rule : []));
  const inTerminal = async (hub, ...args) =>
    JSON.parse((await callCli(temporaryFolder(), [...args, "--format=json"], { env: hub.terminalEnv })).stdout);

  test("leaves unfinished work open, in the Action, in check --pr and in the audit", async () => {
    const hub = await unfinished({ draft: true });
    await judgeOn(hub);
    expect(hub.count(/events/)).toBe(0);
    hub.accept("lead");
    hub.accept("owner");
    hub.setDraft(hub.pulls[0], false);
    expect(openRules((await judgeOn(hub)).report)).toEqual(["criterion-untouched"]);
    expect(hub.count(/events/)).toBe(1);
    expect(openRules(await inTerminal(hub, "check", "--pr", "acme/billing#1"))).toEqual(["criterion-untouched"]);
    hub.merge(hub.pulls[0]);
    const { changes } = await inTerminal(hub, "audit", "--repo", "acme/billing", "--pr", "1");
    expect(changes.map(openRules)).toEqual([["criterion-untouched"]]);
  });

  test.each([
    ["after it was marked ready", ["draft", "ready", "accept"], []],
    ["before it was a draft for a while", ["accept", "draft", "ready"], []],
    ["while it was a draft again", ["draft", "ready", "draft", "accept", "ready"], ["criterion-untouched"]],
    ["in the second in which it became a draft", ["both", "ready"], ["criterion-untouched"]],
  ])("is told from one given %s", async (_, steps, open) => {
    const hub = await unfinished();
    for (const step of steps) {
      const at = ["accept", "both"].includes(step) ? hub.accept("lead").created_at : undefined;
      if (step !== "accept") hub.setDraft(hub.pulls[0], step !== "ready", at);
    }
    expect(openRules((await judgeOn(hub)).report)).toEqual(open);
  });

  test("by a review leaves open a file that was only a notice then", async () => {
    const policy = { [POLICY]: "review-accepts: true\nrules: { change-untraced: error }\n" };
    const origin = projectWith(contract(), policy).commit({ ...WORK, ...STRAY, "src/extra.ts": "1\n" });
    const hub = await hubWithPull(origin, { draft: true });
    hub.review("lead");
    hub.setDraft(hub.pulls[0], false);
    expect(unaccepted((await judgeOn(hub)).report)).toEqual(["src/extra.ts"]);
  });
});

test("a comment accepts one lost test, and not the next of that file", async () => {
  const [kept, lost, moved] = ["kept", "lost", "moved"].map(
    (name) => `test("${name}", () => expect(${name}()).toBe("${name}"));\n`,
  );
  const base = {
    [POLICY]: "block-doubts: true\nrules: { test-weakened: error }\n",
    "src/a.test.js": kept + lost + moved,
  };
  const origin = projectWith(contract(), base).commit({ ...WORK, "src/a.test.js": kept, "src/b.test.js": moved });
  const hub = await hubWithPull(origin);
  hub.accept("lead");
  expect((await judgeOn(hub)).report.verdict).toBe("waived");
  origin.commit({ "src/b.test.js": null });
  hub.push();
  // One file's doubts are one finding, so the second loss opens it again.
  const { verdict, findings } = (await judgeOn(hub)).report;
  expect([verdict, unaccepted({ findings })]).toEqual(["fail", ["src/a.test.js"]]);
  expect(findings.filter(({ rule }) => rule === "test-weakened")).toMatchObject([
    { message: expect.stringMatching(/lost.*moved/) },
  ]);
});
