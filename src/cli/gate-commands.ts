import type { Command } from "commander";
import type { InspectOptions } from "./inspect.ts";
import { type Dispatch, checkCommand, formatOption, withContractOptions } from "./options.ts";

export function addGateCommands(program: Command, dispatch: Dispatch): void {
  // Only for --help: a call starts in check-main.ts.
  checkCommand(program);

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
