import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  publish,
  readInputs
} from "./chunks/chunk-I2IGRKYM.js";
import {
  annotationsOf,
  renderWorkflowCommands
} from "./chunks/chunk-AHNCCK2K.js";
import {
  exitOnInterrupt
} from "./chunks/chunk-YJJTK2OJ.js";
import {
  renderText
} from "./chunks/chunk-WRD2I5BN.js";
import "./chunks/chunk-VZDC6CH4.js";
import "./chunks/chunk-IKGRKARU.js";
import "./chunks/chunk-GXLFQ2ET.js";
import {
  renderMarkdown
} from "./chunks/chunk-MN3YCV4R.js";
import "./chunks/chunk-AOITYUUF.js";
import "./chunks/chunk-FQ6274YE.js";
import {
  headline,
  isBlocking
} from "./chunks/chunk-SVIYIIWC.js";
import "./chunks/chunk-HIC7TY7J.js";
import {
  commentSchema,
  commitId,
  connect,
  fileUrlAt,
  getBranches,
  getPullRequest,
  hostOf,
  isGuarded,
  judgePullRequest,
  listComments,
  openSource,
  pullRequestSchema,
  userSchema,
  withSource
} from "./chunks/chunk-7SKT4AYF.js";
import {
  Gate,
  sha256
} from "./chunks/chunk-QTYCWY7R.js";
import "./chunks/chunk-FRTSDDU3.js";
import {
  errorReport,
  skippedReport
} from "./chunks/chunk-EW52JDIF.js";
import "./chunks/chunk-YHLGNFL3.js";
import "./chunks/chunk-Z27TICPV.js";
import {
  AbsentFromRemote,
  ApiError,
  ifInReach
} from "./chunks/chunk-JZC3HOS2.js";
import {
  shortOid
} from "./chunks/chunk-TRMBFLTO.js";
import {
  _regex,
  array,
  boolean,
  core_exports,
  int,
  nullable,
  nullish,
  number,
  object,
  optional,
  string,
  unknown
} from "./chunks/chunk-MLUYSDIL.js";
import {
  Refusal,
  messageOf
} from "./chunks/chunk-KTDCL222.js";
import "./chunks/chunk-LZQXQOPJ.js";

// src/github/judge-push.ts
var NO_COMMIT = /^0+$/;
async function judgePush(session, { ref, before, after, forced, author }) {
  const name = /^refs\/heads\/(.+)/.exec(ref)?.[1];
  if (name === void 0) return skippedReport(`${ref} is not a branch.`);
  if (NO_COMMIT.test(after)) return skippedReport(`The branch ${name} was deleted.`);
  const { base: pushed, trunk } = await getBranches(session, name);
  const isTrunk = name === trunk.name;
  const judgeFrom = (base, notes = []) => {
    const policy = isTrunk ? base : trunk;
    return withSource(
      openSource(session, [base, policy, after]),
      (source) => new Gate(source.repo).judge({
        base: source.commitOf(base),
        head: after,
        policy: source.commitOf(policy),
        task: session.task,
        relocation: session.relocation,
        context: { author, branch: name, baseGuarded: base === trunk || isGuarded(pushed, trunk) },
        notes
      })
    );
  };
  const judgeWholeBranch = (why) => judgeFrom(trunk, [`${why}, so it is judged against ${trunk.name}.`]);
  if (isTrunk)
    return NO_COMMIT.test(before) ? skippedReport("This is the repository's first push, so it has no base.") : judgeFrom(before);
  if (NO_COMMIT.test(before)) return judgeWholeBranch("The branch is new");
  if (forced) return judgeWholeBranch("The branch was force-pushed");
  return judgeFrom(before).catch((error) => {
    if (!(error instanceof AbsentFromRemote)) throw error;
    return judgeWholeBranch(`The branch's earlier commit ${shortOid(before)} is gone`);
  });
}

// src/github/check-run.ts
var NAME = "mnm-gate annotations";
var MOST_ANNOTATIONS = 1e3;
var PER_REQUEST = 50;
var MOST_BODY_BYTES = 65e3;
var LEVELS = { error: "failure", warning: "warning", notice: "notice" };
var checkRunSchema = object({ id: number() });
async function createCheckRun(api, report, head) {
  const annotations = annotationsOf(report, MOST_ANNOTATIONS).map(({ severity, title, message, path, line = 1 }) => ({
    path: path ?? report.contract?.dod ?? ".mnm",
    start_line: line,
    end_line: line,
    annotation_level: LEVELS[severity],
    title,
    message
  }));
  const leftOut = report.findings.length - annotations.length;
  const cap = leftOut > 0 ? `
${leftOut} more findings are past the cap of ${MOST_ANNOTATIONS} annotations. The JSON report has them all.
` : "";
  const summary = renderMarkdown(report, { maxBytes: MOST_BODY_BYTES, fileUrl: fileUrlAt(api.host, head) }) + cap;
  const output = (start) => ({
    title: headline(report),
    summary,
    annotations: annotations.slice(start, start + PER_REQUEST)
  });
  const conclusion = isBlocking(report) ? "failure" : report.verdict === "pass" ? "success" : "neutral";
  const { id } = await api.request(
    "POST /repos/{owner}/{repo}/check-runs",
    { name: NAME, head_sha: head, status: "completed", conclusion, output: output(0) },
    checkRunSchema
  );
  for (let start = PER_REQUEST; start < annotations.length; start += PER_REQUEST) {
    await api.request(
      "PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}",
      { check_run_id: id, output: output(start) },
      checkRunSchema
    );
  }
}

// src/github/report-comment.ts
var WORKFLOW_LOGIN = "github-actions[bot]";
var ONE_COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}";
async function updateComment(api, report, { number: number2, head, key }) {
  if ((await getPullRequest(api, number2)).head.sha !== head) return;
  const marker = `<!-- mnm-gate${key === "" ? "" : ` ${sha256(key).slice(0, 12)}`} -->`;
  const marked = (await listComments(api, number2)).filter(({ body: body2 }) => body2?.startsWith(marker));
  const writtenBy = (login) => marked.filter(({ user }) => login !== void 0 && user?.login === login);
  const [own] = marked.length > 0 ? writtenBy(await ownLogin(api)) : [];
  const isResolved = report.findings.every(({ severity }) => severity === "notice");
  const lead = isResolved ? `All findings are resolved as of ${shortOid(head)}.

` : "";
  const body = `${marker}
${lead}${renderMarkdown(report, { maxBytes: MOST_BODY_BYTES, fileUrl: fileUrlAt(api.host, head) })}`;
  if (own) {
    if (own.body !== body) await api.request(`PATCH ${ONE_COMMENT}`, { comment_id: own.id, body }, commentSchema);
  } else if (!isResolved) {
    const parameters = { issue_number: number2, body, request: { retries: 0 } };
    const created = await api.request(
      "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
      parameters,
      commentSchema
    );
    for (const { id } of writtenBy(created.user?.login))
      await api.request(`DELETE ${ONE_COMMENT}`, { comment_id: id }, unknown());
  }
}
async function ownLogin(api) {
  return (await ifInReach(api.request("GET /user", {}, object({ login: string() }))))?.login ?? WORKFLOW_LOGIN;
}

// src/github/workflow-runs.ts
import { setTimeout as sleep } from "node:timers/promises";
var CHECK_EVENTS = ["pull_request", "pull_request_target", "pull_request_review"];
var MOST_POLLS = 4;
var runSchema = object({
  id: number(),
  name: nullish(string()),
  path: string(),
  event: string(),
  status: nullable(string()),
  conclusion: nullable(string()),
  pull_requests: nullish(array(object({ number: int() })))
});
async function refreshRuns(api, refresh) {
  let runs = await latestRuns(api, refresh);
  const isGoing = ({ status, event }) => status !== "completed" && event !== "pull_request_review";
  for (let poll = 0; poll < MOST_POLLS && runs.some(isGoing); poll++) {
    await sleep(api.host.timeoutMs / 3);
    runs = await latestRuns(api, refresh);
  }
  const outdated = runs.filter(
    ({ status, conclusion }) => status === "completed" && conclusion === "success" !== refresh.passes
  );
  for (const { id } of outdated) {
    await api.request(
      "POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun",
      { run_id: id, request: { retries: 0 } },
      unknown()
    );
  }
  return { rerun: outdated.map(({ id }) => id), undecided: runs.some(isGoing) };
}
async function latestRuns(api, { own, number: number2, head }) {
  const parameters = { head_sha: head, per_page: 100 };
  const reply = await api.request(
    "GET /repos/{owner}/{repo}/actions/runs",
    parameters,
    object({ workflow_runs: array(runSchema) })
  );
  const isOurWorkflow = ({ path, name }) => own.path === void 0 ? name === own.name : path.split("@")[0] === own.path;
  const isOurPull = ({ pull_requests: pulls }) => !pulls?.length || pulls.some((pull) => pull.number === number2);
  const newestFirst = reply.workflow_runs.filter((run) => isOurWorkflow(run) && isOurPull(run)).sort((a, b) => b.id - a.id);
  return CHECK_EVENTS.flatMap((event) => newestFirst.find((run) => run.event === event) ?? []).filter(
    ({ id }) => id !== own.id
  );
}

// src/action/deliver.ts
var CLICK_RERUN = 'To update the required check, open its run from the Checks tab and click "Re-run all jobs".';
async function deliver(report, { api, inputs, head, pull }, { env, stdout }) {
  const shortfalls = [];
  const attempt = async (what, permission, sending, advice = "") => {
    await sending.catch((error) => {
      const cause = error instanceof ApiError && error.isOutOfReach ? `the token lacks ${permission}` : messageOf(error);
      shortfalls.push(`${what}: ${cause}. ${advice}`.trim());
    });
  };
  if (inputs.checkRun)
    await attempt("No check run carries every annotation", "checks: write", createCheckRun(api, report, head));
  if (!pull) return shortfalls;
  const { number: number2, isSignOff } = pull;
  if (inputs.comment) {
    const key = [inputs.task, inputs.relocation.spec, inputs.relocation.dod].join(" ").trim();
    await attempt(
      "The comment was not written",
      "pull-requests: write",
      updateComment(api, report, { number: number2, head, key })
    );
  }
  const refresh = async () => {
    const path = /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? "")?.[0];
    const own = { id: Number(env.GITHUB_RUN_ID), path, name: env.GITHUB_WORKFLOW };
    const { rerun, undecided } = await refreshRuns(api, { own, number: number2, head, passes: !isBlocking(report) });
    for (const id of rerun) stdout.write(`Started run ${id} again, since its result is out of date.
`);
    if (undecided)
      shortfalls.push(`The pull request's own run is still going and may have missed this. ${CLICK_RERUN}`);
  };
  if (isSignOff && report.verdict !== "error" && (env.GITHUB_RUN_ATTEMPT ?? "1") === "1") {
    await attempt("The pull request's own run was not re-run", "actions: write", refresh(), CLICK_RERUN);
  }
  return shortfalls;
}

// src/action/event.ts
import fs from "node:fs";
var QUEUE_BRANCH = /gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;
var withRepository = object({ repository: optional(object({ default_branch: optional(string()) })) });
var pullEvent = object({ pull_request: pullRequestSchema });
var commentEvent = object({ issue: object({ number: int(), pull_request: optional(unknown()) }) });
var queueEvent = object({ merge_group: object({ head_ref: string().check(_regex(QUEUE_BRANCH)) }) });
var pushEvent = object({
  ref: string(),
  before: commitId,
  after: commitId,
  forced: optional(boolean()),
  sender: userSchema
});
function fromPullEvent(payload) {
  const { pull_request: remembered } = pullEvent.parse(payload);
  return { kind: "pull", number: remembered.number, remembered };
}
var READERS = new Map(
  Object.entries({
    pull_request: fromPullEvent,
    pull_request_target: fromPullEvent,
    pull_request_review: (payload) => ({ ...fromPullEvent(payload), isSignOff: true }),
    issue_comment: (payload) => {
      const { issue } = commentEvent.parse(payload);
      if (!issue.pull_request) return { kind: "none", reason: "The comment is on an issue, not on a pull request." };
      return { kind: "pull", number: issue.number, isSignOff: true };
    },
    // The group's own base may be another entry that is not merged yet, so only the number is taken from it.
    merge_group: (payload) => ({
      kind: "pull",
      number: Number(QUEUE_BRANCH.exec(queueEvent.parse(payload).merge_group.head_ref)?.[1])
    }),
    push: (payload) => {
      const { sender, ...push } = pushEvent.parse(payload);
      return { kind: "push", push: { ...push, author: sender?.login } };
    }
  })
);
function readTrigger({
  GITHUB_EVENT_NAME: event = "",
  GITHUB_EVENT_PATH: file = ""
}) {
  const read = READERS.get(event);
  if (!read) {
    const fix = `Run the gate on ${[...READERS.keys()].join(", ")}, or the audit on workflow_dispatch or schedule.`;
    throw new Refusal("evidence-incomplete", `The event "${event}" has no change to judge.`, fix);
  }
  try {
    const payload = JSON.parse(fs.readFileSync(file, "utf8"));
    return { ...read(payload), defaultBranch: withRepository.parse(payload).repository?.default_branch };
  } catch (error) {
    const keys = error instanceof core_exports.$ZodError ? error.issues.map(({ path }) => core_exports.toDotPath(path)) : [];
    const cause = keys.length > 0 ? `${keys.join(", ")} is missing or not valid` : messageOf(error);
    throw new Refusal(
      "evidence-incomplete",
      `The ${event} event cannot be read: ${cause}.`,
      "Check GITHUB_EVENT_PATH."
    );
  }
}

// src/action/run.ts
async function runAction(runner) {
  const { report, host, delivery } = await judge(runner).catch((error) => ({
    report: errorReport(error)
  }));
  const shortfalls = publish(report, runner, {
    fileUrl: host && report.head ? fileUrlAt(host, report.head) : void 0
  });
  runner.stdout.write(renderText(report, { color: false }));
  if (delivery) shortfalls.push(...await deliver(report, delivery, runner));
  runner.stdout.write(renderWorkflowCommands(report, shortfalls.join(" ") || void 0));
  return isBlocking(report) ? 1 : 0;
}
async function judge({ env }) {
  const inputs = readInputs();
  const trigger = readTrigger(env);
  if (trigger.kind === "none") return { report: skippedReport(trigger.reason) };
  const host = hostOf(env, env.GITHUB_REPOSITORY ?? "", inputs.token);
  const api = inputs.token === void 0 ? void 0 : await connect(host);
  const { task, relocation } = inputs;
  const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp } = env;
  const report = await judgeTrigger(
    { remote: host, workspace, temp, api, task, relocation, defaultBranch: trigger.defaultBranch },
    trigger
  );
  const pull = trigger.kind === "pull" ? trigger : void 0;
  const delivery = api && report.head ? { api, inputs, head: report.head, pull } : void 0;
  return { report, host, delivery };
}
async function judgeTrigger(session, trigger) {
  if (trigger.kind === "push") return judgePush(session, trigger.push);
  const { number: number2, remembered } = trigger;
  const pull = session.api ? await getPullRequest(session.api, number2) : remembered;
  if (!pull)
    throw new Refusal(
      "evidence-incomplete",
      "This event carries no pull request, and there is no token to read it with.",
      "Give the token input."
    );
  return judgePullRequest(session, pull, remembered?.head.sha);
}

// src/action/main.ts
exitOnInterrupt();
process.on("uncaughtException", (error) => {
  process.stdout.write(renderWorkflowCommands(errorReport(error)));
  process.exit(1);
});
var isAudit = ["workflow_dispatch", "schedule"].includes(process.env.GITHUB_EVENT_NAME ?? "");
process.exitCode = await (isAudit ? (await import("./chunks/audit-KGZNFE5C.js")).runAudit : runAction)(process);
