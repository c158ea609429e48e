import { LIVE_ON_GITHUB, parseMarkdown } from "../report/fixtures.js";
import { POLICY, STRAY, WORK, contract, projectWith } from "../support/contract.js";
import { READ_ONLY, commented, hubWithPull, runOn } from "../support/github/index.js";
import { importCommits, times } from "../support/history.js";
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
  expect(unaccepted((await runOn(hub)).report)).toEqual(["ops/more.sh"]);
});

test("with paths it accepts only those, and the line that the report prints accepts the rest", async () => {
  const hub = await straying({ "ops/it's a, b.sh": "", "ops/c d.sh": "" });
  const { report, summary } = await runOn(hub, commented(hub.accept("lead", '`ops/deploy.sh`, "ops/c d.sh"')));
  expect(unaccepted(report)).toEqual(["ops/it's a, b.sh"]);
  const [line] = /\/mnm accept [^`\n]*/.exec(summary);
  expect((await runOn(hub, commented(hub.comment("lead", `\`\`\`\n${line}\n\`\`\``)))).report.verdict).toBe("waived");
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
  expect((await runOn(hub)).report.verdict).toBe("waived");
  expect((await runOn(hub, { workspace: cloneOf(origin, "--no-local").folder })).report.verdict).toBe("waived");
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
  const { report } = await runOn(hub, commented(comment));
  expect([report.verdict, hub.reactions]).toEqual(["fail", [[comment.id, "confused"]]]);
  expect(report.notes).toContainEqual(expect.stringMatching(why.replace("SHA$", `${sha}$`)));
});

test("a slip's text stays text, its full SHA can be copied, and its note goes once it is typed again", async () => {
  const hub = await straying();
  const typed = "<img> @someone ##[set-output]x";
  const { summary, commands } = await runOn(hub, commented(hub.comment("lead", `/mnm acept -- ${typed}`)));
  const { text, prose, structure } = parseMarkdown(summary);
  expect(text).toContain(`/mnm accept ${hub.origin.oid("pr")} -- ${typed}`);
  expect(prose).not.toMatch(LIVE_ON_GITHUB);
  expect(prose).not.toContain(hub.origin.oid("pr"));
  expect([structure.join().includes("<img"), commands.map(({ name }) => name)]).toEqual([false, ["error"]]);
  expect((await runOn(hub, commented(hub.accept("lead")))).report.notes.join()).not.toContain("acept");
});

test("a token that may not react says nothing of it", async () => {
  const hub = await straying();
  hub.grants = [...READ_ONLY, "actions: write"];
  const { status, commands } = await runOn(hub, commented(hub.waive("lead")));
  expect([status, hub.count(/reactions/), commands.filter(({ name }) => name === "notice")]).toEqual([0, 1, []]);
});

test("a comment that is no command, and never was, costs no request", async () => {
  const hub = await straying();
  const chat = hub.comment("lead", "Is /mnm accept right here?");
  for (const rest of [{}, { action: "deleted" }, { action: "edited", changes: { body: { from: "Hm." } } }]) {
    const { status, outputs } = await runOn(hub, commented(chat, rest));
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
    expect((await runOn(hub, event)).outputs.verdict).toBe("fail");
  expect(hub.reactions).toEqual([]);
});

test("check --pr with a reader's token says that it needs push access", async () => {
  const hub = await straying();
  hub.accept("lead");
  hub.tokenLogin = "visitor";
  const { stdout } = await runCli(temporaryFolder(), ["check", "--pr", "acme/billing#1"], { env: hub.terminalEnv });
  expect(stdout).toContain("Give a token of someone with push access");
});

describe.each([
  ["an acceptance", (hub) => hub.accept("lead")],
  ["an approval", (hub) => hub.review("lead")],
  ["a waiver", (hub) => hub.waive("lead")],
])("%s on a stacked pull request", (_, give) => {
  test.each(["base_ref_changed", "automatic_base_change_succeeded"])(
    "covers nothing that %s reveals",
    async (event) => {
      const origin = projectWith(contract(), { [POLICY]: "review-accepts: true\n" });
      origin.commit({ ".github/workflows/ci.yml": "hidden\n" }).git("branch", "lower");
      const hub = await hubWithPull(origin.commit({ ...WORK, ...STRAY }), { base: "lower" });
      give(hub);
      expect((await runOn(hub)).report.verdict).toBe("waived");
      hub.retarget(hub.pulls[0], "main", event);
      const { report } = await runOn(hub);
      expect(unaccepted(report)).toContain(".github/workflows/ci.yml");
      expect(report.notes.join()).toContain("another base branch");
      give(hub);
      expect((await runOn(hub)).report.verdict).toBe("waived");
    },
  );
});

test("an acceptance does not count while a change of base cannot be ruled out", async () => {
  const hub = await straying();
  hub.accept("lead");
  hub.fail(/events/, "a spent rate limit");
  const { report } = await runOn(hub);
  expect(report.verdict).toBe("fail");
  expect(report.notes.join()).toContain("events could not be read");
});

test("an accepted stray that becomes a submodule fails again", async () => {
  const hub = await straying();
  hub.accept("lead");
  hub.origin.git("update-index", "--cacheinfo", `160000,${"1".repeat(40)},ops/deploy.sh`);
  hub.origin.git("commit", "--message", "Link");
  hub.push();
  expect(unaccepted((await runOn(hub)).report)).toEqual(["ops/deploy.sh"]);
});
