import { type Command, Option } from "commander";
import { FORMATS } from "../report/format-names.ts";
import type { CheckOptions } from "./check.ts";
import type { InspectOptions } from "./inspect.ts";
import { type Dispatch, formatOption, withContractOptions } from "./options.ts";

const EXIT_CODES = `
Exit codes:
  0  pass, waived or skipped
  1  fail
  2  could not judge
  3  fail: a file is out of scope or protected
  4  fail: a commit wrote outside its role`;

export function addGateCommands(program: Command, dispatch: Dispatch): void {
  const pullRequest = new Option("--pr <owner/repo#n>", "a pull request on GitHub, read with GITHUB_TOKEN or GH_TOKEN");
  withContractOptions(program.command("check").description("judge a change against its contract"))
    .addOption(pullRequest.conflicts(["base", "head", "context"]))
    .addOption(formatOption(FORMATS))
    .addHelpText("after", EXIT_CODES)
    .action((options: CheckOptions) =>
      dispatch(async (terminal) => (await import("./check.ts")).check(options, terminal)),
    );

  withContractOptions(program.command("show").description("print the contract as the gate reads it"))
    .addOption(formatOption(["text", "json"]))
    .action((options: InspectOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).show(options, terminal)),
    );

  withContractOptions(program.command("why").description("say whether a path may be written, and which line decides"))
    .argument("<path>")
    .option("--role <role>", "ask for one role")
    .addOption(formatOption(["text", "json"]))
    .action((path: string, options: InspectOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).why(path, options, terminal)),
    );

  program
    .command("demo")
    .description("judge one honest change and one that strays, in a temporary repository")
    .option("--keep", "keep the repository to try things in")
    .action((options: { keep?: boolean }) =>
      dispatch(async (terminal) => (await import("./commands.ts")).demo(options, terminal)),
    );
}
