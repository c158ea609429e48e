// Replays commits through the rules on faked work, and lists their findings. It runs nothing of the clones.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { parseArgs } from "node:util";
import { loadSource } from "./load-source.mjs";

const USAGE = `Usage: node scripts/replay.mjs [OPTIONS] CLONE...
  --agents        only commits that a coding agent wrote or co-wrote
  --commits N     how many to replay from each clone (200)
  --seed TEXT     a random sample that this text decides, in place of the latest commits
  --revision REV  where the history starts (HEAD)
  --rule ID       only this rule; may be repeated
  --quote         print the lines that each finding quotes`;
const AGENTS = "noreply@anthropic\\.com|copilot|cursoragent|codex|devin-ai|jules|openhands|\\(aider\\)|ampcode";

const { values: options, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    agents: { type: "boolean" },
    commits: { type: "string", default: "200" },
    seed: { type: "string" },
    revision: { type: "string", default: "HEAD" },
    rule: { type: "string", multiple: true, default: ["test-weakened", "test-hollow", "check-altered", "code-faked"] },
    quote: { type: "boolean" },
  },
});
if (clones.length === 0) {
  console.error(USAGE);
  process.exit(2);
}

const gate = await loadSource(
  "git/repository.ts",
  "git/changes.ts",
  "engine/findings.ts",
  "model/policy/policy.ts",
  "rules/all.ts",
  "change/layout.ts",
);
const rules = gate.RULES.filter(({ id }) => options.rule.includes(id));
// The levels that `init` writes: an error is what would block.
const policy = gate.buildPolicy({ file: { rules: { "test-weakened": "error", "check-altered": "error" } } });
const layout = new gate.Layout(policy, []);

function commitsOf(clone) {
  const format = "--format=%H %P %s%x01%an %ae %(trailers:key=Co-authored-by,separator=%x20)";
  const log = execFileSync(
    "git",
    ["-C", clone, "log", "-z", "--no-merges", "--min-parents=1", format, options.revision],
    { encoding: "utf8", maxBuffer: 2 ** 30 },
  );
  const byAgent = new RegExp(AGENTS, "i");
  const commits = log
    .split("\0")
    .filter(Boolean)
    .map((entry) => {
      const [header, writers] = entry.split("\x01");
      const [head, parent, ...subject] = header.split(" ");
      return {
        head,
        parent,
        subject: subject.join(" "),
        writers,
        order: createHash("sha256").update(`${options.seed} ${head}`).digest("hex"),
      };
    });
  const wanted = commits.filter(({ writers }) => !options.agents || byAgent.test(writers));
  if (options.seed !== undefined) wanted.sort((a, b) => (a.order < b.order ? -1 : 1));
  return wanted.slice(0, Number(options.commits));
}

async function findingsOf(repo, { head, parent }) {
  const writes = layout.classify(await gate.diffTrees(repo, parent, head));
  const net = new Map(writes.map((write) => [write.path, write]));
  const span = { head, result: head, base: parent, mergeBase: parent };
  const change = { repo, net, policy, layout, span, request: {}, context: {}, commits: [] };
  const { findings } = await gate.applyRules(rules, change, { net, policy, layout, contracts: [], mergeBase: parent });
  return findings.filter(({ severity }) => severity !== "notice");
}

const totals = { replayed: 0, incomplete: 0, error: 0, warning: 0 };
for (const clone of clones) {
  await gate.withRepository(gate.Repository.open(clone), async (repo) => {
    for (const commit of commitsOf(clone)) {
      const findings = await findingsOf(repo, commit).catch((error) => {
        if (error.rule !== "evidence-incomplete") throw error;
      });
      totals[findings ? "replayed" : "incomplete"]++;
      if (!findings?.length) continue;
      totals[findings[0].severity]++;
      console.log(`${clone} ${commit.head.slice(0, 10)} ${commit.subject}`);
      for (const { severity, rule, path, line, message, before, after } of findings) {
        console.log(`  ${severity} ${rule} ${path ?? ""}:${line ?? 1} ${message}`);
        if (options.quote && before) console.log(before.text.replace(/^\s*/gm, "    - "));
        if (options.quote && after) console.log(after.text.replace(/^\s*/gm, "    + "));
      }
    }
  });
}
console.log(`Of ${totals.replayed} commits, ${totals.error} are blocked and ${totals.warning} more have a warning.`);
if (totals.incomplete > 0) console.log(`Another ${totals.incomplete} were left out, since a clone lacks their files.`);
