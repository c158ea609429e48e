import type { Command } from "commander";
import { CLIENTS } from "../agents/clients/all.ts";
import type { Served } from "../agents/planning/start-plan.ts";
import { AUDIT_FORMATS } from "../audit/format-names.ts";
import type { ServerOptions } from "../mcp/server.ts";
import { ROOT_FOLDER, TASKS_FOLDER } from "../plans/mnm/paths.ts";
import {
  checkCommand,
  formatOption,
  withBase,
  withContractOptions,
  withFolder,
  withRelocation,
  withWorkOptions,
} from "./options.ts";
import { exitingWith, start } from "./program.ts";

const AUDIT_EXIT_CODES = `
With no target, it reports the contracts on the default branch.

Exit codes:
  0  no change fails
  1  a change fails
  2  a change could not be judged, or the audit is incomplete`;

const RUN_EXIT_CODES = `
Exit codes:
  4  the phase wrote outside its role
  3  it wrote outside the scope, or changed an anchored file
  2  it could not be judged
  otherwise the command's own`;

const CLIENT_NAMES = CLIENTS.map(({ name }) => name).join(", ");

start((program) => {
  addTaskCommands(program);
  addGateCommands(program);
  addAuditCommands(program);
  addPlanningCommands(program);
  addAgentCommands(program);
});

/** Loads the commands' code only once one is called, so that --help and a usage error need none of it. */
function onDemand(name: keyof typeof import("./commands.ts")): (...args: unknown[]) => Promise<void> {
  return exitingWith(async (...args) => {
    const command: (...parsed: never[]) => Promise<number> = (await import("./commands.ts"))[name];
    return command(...(args as never[]));
  });
}

function addTaskCommands(program: Command): void {
  const allow = [
    "--allow <pattern...>",
    "a file, folder or glob that the work may write, from the current folder",
  ] as const;
  const commit = ["--commit", "commit these files and no others, as planner"] as const;

  withFolder(
    program.command("init").description("write the workflow, a policy, an issue form and instructions for agents"),
  )
    .option("--action <owner/repo@ref>", "where the Action is hosted, for the workflow and the install command")
    .option("--strict", "require a contract of agents, and also block work that only may be faked")
    .option("--all", "require a contract of everyone, and not only of agents")
    .option("--report", "start in report mode, where nothing blocks")
    .option("--agents <names...>", `add hooks and roles for these clients, with commas between: ${CLIENT_NAMES}`)
    .option("--claude", "the same as --agents claude")
    .option("--tests", "run the tests in the workflow, and hold each criterion to their results")
    .action(onDemand("init"));

  const startCommand = program.command("start").description("write and freeze a small contract, before the work");
  const afterCriterion = (pattern: string, earlier: Served[] = []): Served[] => [
    ...earlier,
    { criterion: startCommand.opts<{ criterion?: string[] }>().criterion?.length ?? 0, pattern },
  ];
  withBase(startCommand)
    .usage("<task> --criterion <text> [--for <pattern...>] ... [--allow <pattern...>] [options]")
    .argument("<task>")
    .requiredOption("--criterion <text...>", "a result that can be checked, in quotes")
    .option(
      "--for <pattern...>",
      "the files that will serve the criterion before it, which are allowed too",
      afterCriterion,
    )
    .option(...allow)
    .option(...commit)
    .action(onDemand("startTask"));

  withRelocation(withWorkOptions(program.command("amend").description("let a task write more paths")))
    .requiredOption(...allow)
    .option("--for <id>", "the criterion that these paths serve")
    .option(...commit)
    .action(onDemand("amend"));

  withBase(program.command("tasks").description("list the tasks, live or finished, with what each owes"))
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("tasks"));

  withBase(program.command("close").description("remove tasks that are done or abandoned"))
    .argument("[task...]")
    .option("--finished", "every finished task")
    .option(...commit)
    .action(onDemand("close"));
}

function addGateCommands(program: Command): void {
  // Only for --help: a call starts in check-main.ts.
  checkCommand(program);

  withBase(program.command("baseline").description("run the change's tests on the base's code, in a scratch worktree"))
    .argument("<command...>", "the command and its arguments, after --")
    .option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)")
    .option("--out-dir <dir>", "copy there the JUnit reports that the command writes into the worktree")
    .option("--old-tests", "run the base's tests and runner configuration on the change's code instead")
    .option("--if-edited", "run nothing where the change edits or removes no test")
    .passThroughOptions()
    .addHelpText("after", "\nIt exits as the command does, or with 2 where it could not do its own part.")
    .action(onDemand("baseline"));

  withContractOptions(program.command("show").description("print the contract as the gate reads it"))
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("show"));

  withContractOptions(program.command("why").description("say whether a path may be written, and which line decides"))
    .argument("<path>")
    .option("--role <role>", "ask for one role")
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("why"));

  program
    .command("demo")
    .description("judge one honest change and one that strays, in a temporary repository")
    .option("--keep", "keep the repository to try things in")
    .action(onDemand("demo"));
}

function addAuditCommands(program: Command): void {
  const withOutput = (command: Command): Command =>
    command
      .addOption(formatOption(Object.keys(AUDIT_FORMATS)))
      .option("--out-dir <dir>", "also write every format there");

  const audit = withFolder(
    program.command("audit").description("judge many changes, open or merged, and what they leave"),
  )
    .option("--pr <number>", "one pull request, open or merged, as a number or as OWNER/REPO#N")
    .option("--open", "all open pull requests")
    .option("--since <date>", "what was merged or pushed since 2026-01-31, or since 30d ago")
    .option("--range <a..b>", "each first-parent commit of a local range, with no network")
    .option("--repo <owner/repo>", "the repository on GitHub (default: the remote origin)")
    .option("--policy <file>", "judge under this policy in place of the repository's")
    .option("--shard <i/n>", "judge only this share of the changes");
  withOutput(withRelocation(audit)).addHelpText("after", AUDIT_EXIT_CODES).action(onDemand("audit"));

  withOutput(audit.command("merge").description("join the JSON reports of shards"))
    .argument("<parts...>", "files, or folders that hold them")
    .action(onDemand("merge"));
}

function addAgentCommands(program: Command): void {
  withRelocation(
    withWorkOptions(program.command("run").description("run one phase in one role, and judge what it wrote")),
  )
    .argument("<command...>", "the command and its arguments, after --")
    .requiredOption("--role <role>", "planner, test-author, executor, critic, orchestrator, or one of the policy's")
    .option("--commit", "commit a clean phase's writes, with its role")
    .option("--report <file>", "the run log to add to (default: mnm-gate/run.json in the git folder)")
    .passThroughOptions()
    .addHelpText("after", RUN_EXIT_CODES)
    .action(onDemand("run"));

  // A usual call starts in hook-main.ts.
  withRelocation(
    withWorkOptions(program.command("hook").description("answer a coding agent's hook call, on standard input")),
  )
    .option("--role <role>", "the session's role (default: from the name of the calling agent)")
    .option("--client <name>", `${CLIENT_NAMES} (default: told from the call)`)
    .action(onDemand("hook"));

  withRelocation(
    withWorkOptions(program.command("doctor").description("check the agents' hooks here, and say what to mend")),
  )
    .addOption(formatOption(["text", "json"]))
    .addHelpText("after", "\nIt exits with 1 where there is something to mend.")
    .action(onDemand("doctor"));

  withRelocation(
    withWorkOptions(program.command("pre-push").description("a pre-push hook for the pre-commit framework")),
  ).action(onDemand("prePush"));

  program
    .command("mcp")
    .description("serve the contracts and the gate to an agent, over stdio")
    .option("--project <dir>", "the repository", ".")
    .option("--role <role>", "the agent's role, which decides its tools")
    .option("--base <ref>", "the branch that changes merge into (default: the remote's default branch)")
    .action(exitingWith(async (options: ServerOptions) => (await import("../mcp/server.ts")).serve(options)));
}

function addPlanningCommands(program: Command): void {
  withFolder(program.command("new").description("write a definition of done to fill in"))
    .argument("<task>")
    .action(onDemand("newTask"));

  withFolder(program.command("freeze").description("check a draft, and freeze it with its hash"))
    .argument("[draft]", "a task or a file (default: the only draft)")
    .option("--parallel", `give it a folder under ${TASKS_FOLDER}/ even if ${ROOT_FOLDER}/ is free`)
    .action(onDemand("freeze"));

  withWorkOptions(program.command("anchor").description("pin tests and recipes by their hashes"))
    .argument("<path...>")
    .action(onDemand("anchor"));

  withWorkOptions(program.command("brief").description("print the planner's contract"))
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("brief"));

  const plan = program.command("plan").description("take a planner's reply");
  withWorkOptions(plan.command("accept").description("check a reply, then save and anchor its plan"))
    .argument("[file]", "the reply, or - for standard input", "-")
    .action(onDemand("planAccept"));
}
