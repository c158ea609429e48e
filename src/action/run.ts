import type { Report } from "../engine/report.ts";
import { errorReportUnder, skippedReport } from "../engine/verdict.ts";
import { connect } from "../github/connect.ts";
import { hostOf, linksFor } from "../github/host.ts";
import { judgePullRequest } from "../github/judge-pull-request.ts";
import { getPullRequest } from "../github/pull-request.ts";
import { type Session, fetchPolicy } from "../github/session.ts";
import { findBlockedTwin } from "../github/twins.ts";
import type { Policy } from "../model/policy/policy.ts";
import { refusal, unlessRefused } from "../model/refusal.ts";
import { renderCommand, renderWorkflowCommands } from "../report/annotations.ts";
import type { Links } from "../report/markdown/pieces.ts";
import { renderText } from "../report/text.ts";
import { isBlocking } from "../report/wording.ts";
import type { Delivery } from "./deliver.ts";
import { type PullTrigger, readTrigger, runningWorkflow } from "./event.ts";
import { readInputs, textInput } from "./inputs.ts";
import { publish } from "./publish.ts";
import { RELAY_NOTE, resultsOfRun } from "./results.ts";

interface Judged {
  report: Report;
  links?: Links;
  /** Undefined where there is no token, or no commit to report on. */
  delivery?: Delivery;
}

/** Runs the Action's step and gives its exit code. All is written first, whatever the verdict. */
export async function runAction(): Promise<number> {
  const { report, links, delivery } = await judge().catch(async (error: unknown): Promise<Judged> => ({
    report: await errorReportUnder(error, readPolicyAlone),
  }));
  const shortfalls = publish(report, links);
  process.stdout.write(renderText(report, { color: false }));
  if (delivery) shortfalls.push(...(await (await import("./deliver.ts")).deliver(report, delivery)));
  // This run only restarted the gate's job, so it puts no error on the change.
  if (delivery?.results?.isRelay)
    process.stdout.write(`${renderCommand("notice", [RELAY_NOTE, ...shortfalls].join(" "))}\n`);
  else process.stdout.write(renderWorkflowCommands(report, shortfalls.join(" ") || undefined));
  return isBlocking(report) ? 1 : 0;
}

async function judge(): Promise<Judged> {
  const { env } = process;
  const inputs = readInputs();
  const trigger = readTrigger(env);
  if (trigger.kind === "none") return { report: skippedReport(trigger.reason) };

  const host = hostOf(env, env.GITHUB_REPOSITORY ?? "", inputs.token);
  const api = inputs.token === undefined ? undefined : await connect(host);
  const { task, relocation } = inputs;
  const { GITHUB_WORKSPACE: workspace, RUNNER_TEMP: temp } = env;
  const running = runningWorkflow(env);
  const workflow = running && (running.isOwn ? running.path : null);
  const { defaultBranch } = trigger;
  const pull = trigger.kind === "pull" ? trigger : undefined;
  const results = await resultsOfRun(inputs, pull?.isSignOff ?? false);
  const session = { remote: host, workspace, temp, api, task, relocation, workflow, defaultBranch, results };
  const { own, twin } =
    trigger.kind === "push"
      ? { own: await (await import("../github/judge-push.ts")).judgePush(session, trigger.push) }
      : await judgePull(session, trigger);

  const report = twin ?? own;
  const delivery = api && report.head ? { api, inputs, head: report.head, pull, own, results } : undefined;
  return { report, links: linksFor(host, report, pull?.number), delivery };
}

async function readPolicyAlone(): Promise<Policy> {
  const { env } = process;
  const remote = hostOf(env, env.GITHUB_REPOSITORY ?? "", textInput("token"));
  const places = { remote, workspace: env.GITHUB_WORKSPACE, temp: env.RUNNER_TEMP };
  // A push to the default branch must not choose its own policy, so an unreadable push event has none.
  const trigger = env.GITHUB_EVENT_NAME === "push" ? readTrigger(env) : unlessRefused(() => readTrigger(env));
  const name = trigger?.defaultBranch;
  if (trigger?.kind === "push" && (name === undefined || trigger.push.ref === `refs/heads/${name}`))
    return fetchPolicy(places, trigger.push.before);
  return fetchPolicy(places, name === undefined ? undefined : { name });
}

async function judgePull(session: Session, trigger: PullTrigger): Promise<{ own: Report; twin?: Report }> {
  const { number, remembered, isQueued } = trigger;
  // A re-run keeps its old payload, so the labels, the description and the base are read anew.
  const pull = session.api ? await getPullRequest(session.api, number) : remembered;
  if (!pull)
    throw refusal(
      "This event carries no pull request, and there is no token to read it with.",
      "Set the Action's token input.",
    );
  const head = (remembered ?? pull).head.sha;
  const own = await judgePullRequest(session, pull, head);
  const couldTwinBlock = own.mode === "enforce" && !isBlocking(own) && !isQueued;
  return { own, twin: couldTwinBlock ? await findBlockedTwin(session, number, head) : undefined };
}
