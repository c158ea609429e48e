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
Without --pr, --open, --since or --range, it reports on the contracts that are
on the default branch.

Exit codes:
  0  no change fails
  1  a change fails
  2  a change could not be judged, or the audit is incomplete`;

const RUN_EXIT_CODES = `
Exit codes:
  4  the command wrote a file that its role may not write
  3  it wrote outside the scope, or changed an anchored file
  2  it could not be judged
  otherwise the command's own exit code`;

const CLIENT_NAMES = CLIENTS.map(({ name }) => name).join(", ");

const NEW_NAME = "a name for the task, such as invoice-reminders";

/** The headings of --help, each with its commands in the order in which people need them. */
const HELP_GROUPS = {
  // Scripts look for the list of commands under the line "Commands:", so it stands above the first group.
  "Commands:\n\nFor a lead who sets up the gate:": ["demo", "audit", "init", "doctor"],
  "For authors and reviewers:": ["check", "why", "show", "tasks", "start", "amend", "close"],
  "For coding agents, which call these themselves:": ["hook", "mcp"],
  "For pipelines that plan, run and test the work:": [
    "new",
    "freeze",
    "brief",
    "plan",
    "anchor",
    "run",
    "baseline",
    "pre-push",
  ],
};

start((program) => {
  addTaskCommands(program);
  addGateCommands(program);
  addAuditCommands(program);
  addPlanningCommands(program);
  addAgentCommands(program);
  groupHelp(program);
});

function groupHelp(program: Command): void {
  const groups = Object.entries(HELP_GROUPS);
  const order = groups.flatMap(([, names]) => names);
  // Commander prints headings and commands in the order of this list, and has no setting for another order.
  (program.commands as Command[]).sort((one, other) => order.indexOf(one.name()) - order.indexOf(other.name()));
  for (const command of program.commands)
    command.helpGroup(groups.find(([, names]) => names.includes(command.name()))?.[0] ?? "");
  program.commandsGroup("Help:").helpCommand("help [command]", "show a command's options");
}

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
    "a file, folder or glob that the work may write, relative to the current folder",
  ] as const;
  const commit = ["--commit", "commit the contract's files and no others, in the planner role"] as const;

  withFolder(program.command("init").description("add the workflow, a policy and instructions for agents"))
    .option("--action <owner/repo@ref>", "where the Action is hosted, for the workflow and the install command")
    .option("--strict", "require a contract in agents' pull requests, and block suspected faking too")
    .option("--all", "require a contract in everyone's pull requests, not only in agents'")
    .option("--report", "start in report mode, where nothing blocks")
    .option("--agents <names...>", `add hooks and roles for these clients, with commas between: ${CLIENT_NAMES}`)
    .option("--claude", "the same as --agents claude")
    .option("--tests", "run the tests in the workflow, and check each criterion against their results")
    .action(onDemand("init"));

  const startCommand = program
    .command("start")
    .description("write a task's criteria and allowed paths, before the work");
  const afterCriterion = (pattern: string, earlier: Served[] = []): Served[] => [
    ...earlier,
    { criterion: startCommand.opts<{ criterion?: string[] }>().criterion?.length ?? 0, pattern },
  ];
  withBase(startCommand)
    .usage("<task> --criterion <text> [--for <pattern...>] ... [--allow <pattern...>] [options]")
    .argument("<task>", NEW_NAME)
    .requiredOption("--criterion <text...>", "a result that can be checked, in quotes")
    .option(
      "--for <pattern...>",
      "the files that will change for the preceding --criterion; this also allows them",
      afterCriterion,
    )
    .option(...allow)
    .option(...commit)
    .action(onDemand("startTask"));

  withRelocation(withWorkOptions(program.command("amend").description("allow a task to change more paths")))
    .requiredOption(...allow)
    .option("--for <id>", "the id of the criterion that needs these paths")
    .option(...commit)
    .action(onDemand("amend"));

  withBase(program.command("tasks").description("list the tasks, and what each still has to deliver"))
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("tasks"));

  withBase(program.command("close").description("remove tasks that are done or abandoned"))
    .argument("[task...]", "the tasks to remove, by id or folder")
    .option("--finished", "remove every finished task")
    .option(...commit)
    .action(onDemand("close"));
}

function addGateCommands(program: Command): void {
  // Only for --help: a call starts in check-main.ts.
  checkCommand(program);

  withBase(program.command("baseline").description("run the change's tests on the base branch's code"))
    .argument("<command...>", "the command and its arguments, after --")
    .option("--head <ref>", "the change's last commit (default: HEAD with the uncommitted work)")
    .option("--out-dir <dir>", "a folder in which to keep the JUnit reports that the command writes")
    .option("--old-tests", "run the base's tests and runner configuration on the change's code instead")
    .option("--if-edited", "run the command only if the change edits or removes a test")
    .passThroughOptions()
    .addHelpText(
      "after",
      "\nThe command runs in a temporary worktree. The exit code is the command's own,\nor 2 if mnm-gate itself fails.",
    )
    .action(onDemand("baseline"));

  withContractOptions(program.command("show").description("print a task's contract: its criteria and allowed paths"))
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("show"));

  withContractOptions(program.command("why").description("say whether a path may be changed, and why"))
    .argument("<path>", "the file to ask about")
    .option("--role <role>", "answer for this role only")
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("why"));

  program
    .command("demo")
    .description("watch the gate judge an honest change and a dishonest one")
    .option("--keep", "keep the demo's temporary repository, to try things in")
    .action(onDemand("demo"));
}

function addAuditCommands(program: Command): void {
  const withOutput = (command: Command): Command =>
    command
      .addOption(formatOption(Object.keys(AUDIT_FORMATS)))
      .option("--out-dir <dir>", "also write the report in every format to this folder");

  const audit = withFolder(program.command("audit").description("judge many past or open changes in one report"))
    .option("--pr <number>", "one pull request, open or merged, as a number or as OWNER/REPO#N")
    .option("--open", "all open pull requests")
    .option("--since <date>", "what was merged or pushed since 2026-01-31, or since 30d ago")
    .option("--range <a..b>", "each first-parent commit of a local range, with no network")
    .option("--repo <owner/repo>", "the repository on GitHub (default: the remote origin)")
    .option("--policy <file>", "judge under this policy in place of the repository's")
    .option("--shard <i/n>", "split the changes into N parts, and judge only part I");
  withOutput(withRelocation(audit)).addHelpText("after", AUDIT_EXIT_CODES).action(onDemand("audit"));

  withOutput(audit.command("merge").description("join the JSON reports of audits run with --shard"))
    .argument("<parts...>", "files, or folders that hold them")
    .action(onDemand("merge"));
}

function addAgentCommands(program: Command): void {
  withRelocation(
    withWorkOptions(program.command("run").description("run an agent's command in a role, and judge what it wrote")),
  )
    .argument("<command...>", "the command and its arguments, after --")
    .requiredOption("--role <role>", "planner, test-author, executor, critic, orchestrator, or one of the policy's")
    .option("--commit", "commit what the command wrote, if it broke no rule")
    .option("--report <file>", "the run log to add to (default: mnm-gate/run.json in the git folder)")
    .passThroughOptions()
    .addHelpText("after", RUN_EXIT_CODES)
    .action(onDemand("run"));

  // A usual call starts in hook-main.ts.
  withRelocation(
    withWorkOptions(program.command("hook").description("answer a coding agent's hook call, read from standard input")),
  )
    .option("--role <role>", "the session's role (default: from the name of the calling agent)")
    .option("--client <name>", `${CLIENT_NAMES} (default: detected from the call)`)
    .action(onDemand("hook"));

  withRelocation(withWorkOptions(program.command("doctor").description("check the agents' hooks, and say what to fix")))
    .addOption(formatOption(["text", "json"]))
    .addHelpText("after", "\nThe exit code is 1 if there is something to fix.")
    .action(onDemand("doctor"));

  withRelocation(
    withWorkOptions(program.command("pre-push").description("check a push, as a hook of the pre-commit framework")),
  ).action(onDemand("prePush"));

  program
    .command("mcp")
    .description("start an MCP server for an agent, over stdio")
    .option("--project <dir>", "the repository", ".")
    .option("--role <role>", "the agent's role, which decides the tools that it gets")
    .option("--base <ref>", "the branch that changes merge into (default: the remote's default branch)")
    .action(exitingWith(async (options: ServerOptions) => (await import("../mcp/server.ts")).serve(options)));
}

function addPlanningCommands(program: Command): void {
  withFolder(program.command("new").description("write a draft definition of done, to fill in"))
    .argument("<task>", NEW_NAME)
    .action(onDemand("newTask"));

  withFolder(program.command("freeze").description("check a draft, and lock it as the contract"))
    .argument("[draft]", "a task or a file (default: the only draft)")
    .option("--parallel", `put the task under ${TASKS_FOLDER}/, even if ${ROOT_FOLDER}/ holds no task`)
    .action(onDemand("freeze"));

  withWorkOptions(program.command("anchor").description("lock tests or other files, so that the work cannot edit them"))
    .argument("<path...>", "the files to lock")
    .action(onDemand("anchor"));

  withWorkOptions(program.command("brief").description("print the instructions for an agent that writes the plan"))
    .addOption(formatOption(["text", "json"]))
    .action(onDemand("brief"));

  const plan = program.command("plan").description("save the plan that an agent wrote (plan accept)");
  withWorkOptions(plan.command("accept").description("check a planning agent's reply, then save and lock its plan"))
    .argument("[file]", "the reply, or - for standard input", "-")
    .action(onDemand("planAccept"));
}
