import { Gate } from "../gate/gate.ts";
import type { Report } from "../gate/report.ts";
import { errorReport, exitCodeOf } from "../gate/verdict.ts";
import { resolveCommit } from "../git/refs.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { contextOf } from "../github/pull-request.ts";
import { readTrigger } from "./event.ts";
import { readInputs } from "./inputs.ts";
import { type Runner, publish } from "./publish.ts";

/** Runs the Action's step and gives its exit code. */
export async function runAction(runner: Runner): Promise<number> {
  const report = await judge(runner).catch(errorReport);
  publish(report, runner, {});
  return exitCodeOf(report) === 0 ? 0 : 1;
}

async function judge({ env }: Runner): Promise<Report> {
  const { task, relocation } = readInputs();
  const { pullRequest, defaultBranch = pullRequest.base.ref } = readTrigger(env);
  const opening = Repository.open(env.GITHUB_WORKSPACE ?? ".", { config: { "safe.directory": "*" } });
  return withRepository(opening, async (repo) =>
    new Gate(repo).judge({
      base: await resolveCommit(repo, `origin/${pullRequest.base.ref}`),
      head: await resolveCommit(repo, pullRequest.head.sha),
      policy: await resolveCommit(repo, `origin/${defaultBranch}`),
      context: { ...contextOf(pullRequest), baseGuarded: pullRequest.base.ref === defaultBranch },
      task,
      relocation,
    }),
  );
}
