import type { Command } from "commander";
import type { InitOptions } from "../agents/setup/set-up.ts";
import type { ServerOptions } from "../mcp/server.ts";
import {
  type Dispatch,
  type FolderOption,
  type WorkOptions,
  formatOption,
  hookCommand,
  withFolder,
  withRelocation,
  withWorkOptions,
} from "./options.ts";
import type { RunOptions } from "./run.ts";

const RUN_EXIT_CODES = `
Exit codes:
  4  the phase wrote outside its role
  3  it wrote outside the scope, or changed an anchored file
  2  it could not be judged
  otherwise the command's own`;

export function addHarnessCommands(program: Command, dispatch: Dispatch): void {
  addPlanningCommands(program, dispatch);

  withRelocation(
    withWorkOptions(program.command("run").description("run one phase in one role, and judge what it wrote")),
  )
    .argument("<command...>", "the command and its arguments, after --")
    .requiredOption("--role <role>", "planner, test-author, executor, critic, orchestrator, or one of the policy's")
    .option("--commit", "commit a clean phase's writes, with its role")
    .option("--report <file>", "the run log to add to (default: mnm-gate/run.json in the git folder)")
    .passThroughOptions()
    .addHelpText("after", RUN_EXIT_CODES)
    .action((command: string[], options: RunOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).run(command, options, terminal)),
    );

  // Only for --help: a call starts in hook-main.ts.
  hookCommand(program);

  withRelocation(
    withWorkOptions(program.command("pre-push").description("a pre-push hook for the pre-commit framework")),
  ).action((options: WorkOptions) =>
    dispatch(async (terminal) => (await import("./commands.ts")).prePush(options, terminal)),
  );

  program
    .command("mcp")
    .description("serve the contracts and the gate to an agent, over stdio")
    .option("--project <dir>", "the repository", ".")
    .option("--role <role>", "the agent's role, which decides its tools")
    .option("--base <ref>", "the branch that changes merge into (default: the remote's default branch)")
    .action((options: ServerOptions) =>
      dispatch(async (terminal) => (await import("./mcp.ts")).mcp(options, terminal)),
    );
}

function addPlanningCommands(program: Command, dispatch: Dispatch): void {
  withFolder(program.command("init").description("write the workflow, a policy and instructions for agents"))
    .option("--report", "start in report mode, where nothing blocks")
    .option("--claude", "add hooks and subagents for Claude Code")
    .action((options: FolderOption & InitOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).init(options, terminal)),
    );

  withFolder(program.command("new").description("write a definition of done to fill in"))
    .argument("<task>")
    .action((task: string, options: FolderOption) =>
      dispatch(async (terminal) => (await import("./commands.ts")).newTask(task, options, terminal)),
    );

  withFolder(program.command("freeze").description("check a draft, and freeze it with its hash"))
    .argument("[draft]", "a task or a file (default: the only draft)")
    .option("--parallel", "give it a folder under .mnm/tasks/ even if .mnm/ is free")
    .action((draft: string | undefined, options: FolderOption) =>
      dispatch(async (terminal) => (await import("./commands.ts")).freeze(draft, options, terminal)),
    );

  withWorkOptions(program.command("anchor").description("pin tests and recipes by their hashes"))
    .argument("<path...>")
    .action((paths: string[], options: WorkOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).anchor(paths, options, terminal)),
    );

  withWorkOptions(program.command("brief").description("print the planner's contract"))
    .addOption(formatOption(["text", "json"]))
    .action((options: WorkOptions & { format: string }) =>
      dispatch(async (terminal) => (await import("./commands.ts")).brief(options, terminal)),
    );

  withWorkOptions(
    program
      .command("plan")
      .description("take a planner's reply")
      .command("accept")
      .description("check a reply, then save and anchor its plan"),
  )
    .argument("[file]", "the reply, or - for standard input", "-")
    .action((file: string, options: WorkOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).planAccept(file, options, terminal)),
    );
}
