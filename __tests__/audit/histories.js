import { PLAN, STRAY, WORK, contract, plan, projectWith } from "../support/contract.js";
import { startHub } from "../support/github/index.js";
import { callCli } from "../support/in-process.js";
import { temporaryFolder } from "../support/repo.js";
import { runCli } from "../support/run.js";

export const task = (name, file, more) =>
  contract({ folder: `.mnm/tasks/${name}`, task: name, allow: [file], map: { A1: [file] }, ...more });

/** Runs the audit, and gives its exit code with its JSON. */
export async function audit(where, args, env) {
  // The page holds the audit's own code, so files must come from the bundle.
  const cli = args.includes("--out-dir") ? runCli : callCli;
  const { status, stdout, stderr } = await cli(where, ["audit", ...args, "--format", "json"], { env });
  return { status, stdout, stderr, ...(stdout === "" ? {} : JSON.parse(stdout)) };
}

export const auditOn = (hub, ...args) => audit(temporaryFolder(), ["--repo", "acme/billing", ...args], hub.terminalEnv);

/** Each change as "name route verdict rule…". */
export const linesOf = ({ changes }) =>
  changes.map(({ change, verdict, findings }) => {
    const rules = findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
    return [change.pullRequest ? change.name : "commit", change.route, verdict, ...new Set(rules)].join(" ");
  });

/** Opens a pull request from a new branch, on which `write` commits. */
export function propose(hub, head, write, pull) {
  write(hub.origin.branch(head, pull?.base ?? "main"));
  return hub.open({ head, ...pull });
}

/** Five merged pull requests of every kind, and one direct push. The first commit is the tag start. */
export async function busyHub() {
  const hub = await startHub(projectWith().switch("main"));
  hub.origin.git("tag", "start");
  const planThenWork = (name, work) => (repo) =>
    repo
      .commit(task(name, `src/${name}.ts`), "Mnm-Role: planner")
      .commit({ [`src/${name}.ts`]: "new\n", ...work }, `Mnm-Task: ${name}`);
  hub.merge(propose(hub, "mail", planThenWork("mail")));
  hub.merge(propose(hub, "tax", planThenWork("tax")), "squash");
  hub.merge(propose(hub, "fees", planThenWork("fees", STRAY), { author: "claude[bot]" }), "rebase");
  hub.origin.commit(contract());

  const widen = (repo) =>
    repo.commit({ [PLAN]: plan({ allow: ["src/**", "docs/**"] }) }).commit({ ...WORK, "docs/due.md": "" });
  const widened = propose(hub, "due", widen, { title: "Remind, with docs" });
  hub.review("lead", "APPROVED", { number: 4 });
  hub.merge(widened, "squash");
  const hotfix = propose(hub, "hotfix", (repo) => repo.commit({ "README.md": "fixed\n" }), { author: "ana" });
  hub.waive("owner", { number: 5, reason: "the site is down" });
  hub.merge(hotfix);
  return hub;
}
