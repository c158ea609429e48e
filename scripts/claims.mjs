// Holds the message of each commit by an agent against its diff, and lists what claim-false finds. It runs nothing of the clones.
// Usage: node scripts/claims.mjs CLONE…
import { execFileSync } from "node:child_process";
import { loadSource } from "./load-source.mjs";

const AGENT =
  /^co-authored-by: *(?:claude|copilot|cursor|codex|devin|google-labs-jules|openhands|amp)\b|^(?:claude|copilot|cursor agent|devin ai|google-labs-jules)\b.* <|generated with .?claude/im;

const gate = await loadSource(
  ...["git/repository.ts", "git/span.ts", "change/layout.ts", "model/policy/policy.ts"],
  ...["plans/claims.ts", "evidence/claims.ts"],
);
const layout = new gate.Layout(gate.buildPolicy(), []);
const totals = { messages: 0, withClaims: 0, findings: 0 };

for (const clone of process.argv.slice(2)) {
  const format = ["--no-merges", "--min-parents=1", "--format=%x00%H %P%x01%an <%ae>%x01%B"];
  const log = execFileSync("git", ["-C", clone, "log", ...format], { encoding: "utf8", maxBuffer: 2 ** 30 });
  await gate.withRepository(gate.Repository.open(clone), async (repo) => {
    for (const [ids, author, message] of log
      .split("\0")
      .slice(1)
      .map((commit) => commit.split("\x01"))) {
      if (!AGENT.test(`${author}\n${message}`)) continue;
      totals.messages++;
      if (gate.claimsIn(message).length === 0) continue;
      totals.withClaims++;
      const [head, base] = ids.split(" ");
      try {
        const span = await gate.readSpan(repo, base, head);
        const net = new Map(layout.classify(span.net).map((write) => [write.path, write]));
        for (const { sentence, shows, paths } of net.size > 0
          ? await gate.findFalseClaims({ repo, span, net }, message)
          : []) {
          totals.findings++;
          console.log(`${clone} ${head.slice(0, 10)} ${shows} ${paths.join(" ")}: ${sentence}`);
        }
      } catch (error) {
        console.error(`${clone} ${head.slice(0, 10)} could not be read: ${error.message}`);
      }
    }
  });
}
console.log(totals);
