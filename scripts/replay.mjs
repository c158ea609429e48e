// Replays a clone's commits through the rules that read the diff, and lists their findings. It runs nothing of the clone.
// Usage: node scripts/replay.mjs CLONE [COMMITS] [REVISION]
import { execFileSync } from "node:child_process";
import { loadSource } from "./load-source.mjs";

const [clone, amount = "200", revision = "HEAD"] = process.argv.slice(2);
if (!clone) throw new Error("Usage: node scripts/replay.mjs CLONE [COMMITS] [REVISION]");

const gate = await loadSource(
  "git/repository.ts",
  "engine/findings.ts",
  "engine/policy-file.ts",
  "rules/all.ts",
  "rules/upkeep.ts",
  "change/layout.ts",
  "evidence/hollow-work.ts",
);

const format = ["--no-merges", "--min-parents=1", "--raw", "--no-abbrev", "--no-renames", "--format=%x00%H %P %s"];
const log = execFileSync("git", ["-C", clone, "-c", "core.quotePath=false", "log", `-${amount}`, ...format, revision], {
  encoding: "utf8",
  maxBuffer: 2 ** 30,
});
const commits = log.split("\0").slice(1);
const rules = gate.RULES.filter(({ id }) => id === "test-weakened" || id === "check-altered");

await gate.withRepository(gate.Repository.open(clone), async (repo) => {
  const policy = await gate.policyAt(repo, await repo.findCommit(revision));
  const layout = new gate.Layout(policy);
  let flagged = 0;
  for (const commit of commits) {
    const [header, ...lines] = commit.split("\n").filter(Boolean);
    const [head, parent, ...subject] = header.split(" ");
    const writes = layout.classify(
      lines.map((line) => {
        const [sides, file] = line.slice(1).split("\t");
        const [oldMode, newMode, oldOid, newOid] = sides.split(" ");
        return { path: file, oldMode, newMode, oldOid, newOid };
      }),
    );
    const net = new Map(writes.map((write) => [write.path, write]));
    const change = { repo, net, policy, layout, span: { head, result: head, base: parent, mergeBase: parent } };
    const { findings } = await gate.applyRules(rules, change, {
      net,
      policy,
      layout,
      contracts: [],
      mergeBase: parent,
    });

    // With no contract, the commit's files, prose apart, stand for one criterion, and its subject for the text.
    const work = writes.filter((write) => !gate.PROSE.test(write.path));
    const hollow = work.length > 0 && (await gate.hollowFiles(change, work));
    if (hollow && !gate.asksForNoCode(subject.join(" "), hollow))
      findings.push({ rule: "criterion-hollow", ...hollow[0], message: hollow[0].change });

    if (findings.length === 0) continue;
    flagged++;
    console.log(`${head.slice(0, 8)} ${subject.join(" ")}`);
    for (const { rule, path: file, line, message } of findings)
      console.log(`  ${rule} ${file}:${line ?? 1} ${message}`);
  }
  console.log(`${flagged} of ${commits.length} commits have a finding.`);
});
