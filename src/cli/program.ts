import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Refusal } from "../base/refusal.ts";
import { EXIT, errorReport } from "../gate/verdict.ts";
import { forLog } from "../report/escape.ts";
import { FORMATS } from "../report/formats.ts";
import { renderJson } from "../report/json.ts";
import { type CheckOptions, check } from "./check.ts";
import type { InspectOptions } from "./inspect.ts";
import { formatOption, withContractOptions } from "./options.ts";
import { type Terminal, describeFailure } from "./terminal.ts";

const EXIT_CODES = `
Exit codes:
  0  pass, waived or skipped
  1  fail
  2  could not judge
  3  fail: a file is out of scope or protected
  4  fail: a commit wrote outside its role`;

/** Runs one command line and gives its exit code. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.pass;
  const program = buildProgram(terminal, async (running) => {
    exitCode = await running;
  });
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) terminal.stderr.write(describeFailure(error));
    else if (error.exitCode === 0) return EXIT.pass;
    else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" "))) {
      const usage = new Refusal("evidence-incomplete", error.message, "See mnm-gate check --help.");
      terminal.stdout.write(renderJson(errorReport(usage)));
    }
    return EXIT.error;
  }
}

function buildProgram(terminal: Terminal, finish: (running: Promise<number>) => Promise<void>): Command {
  const program = new Command("mnm-gate")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError("Add --help to see what is accepted.")
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: (text, write) => write(`${forLog(text.trim().replaceAll("\n", " "))}\n`),
    });

  withContractOptions(program.command("check").description("judge a change against its contract"))
    .addOption(
      new Option("--pr <owner/repo#n>", "a pull request on GitHub, read with GITHUB_TOKEN or GH_TOKEN").conflicts([
        "base",
        "head",
        "context",
      ]),
    )
    .addOption(formatOption(FORMATS))
    .addHelpText("after", EXIT_CODES)
    .action((options: CheckOptions) => finish(check(options, terminal)));

  withContractOptions(program.command("show").description("print the contract as the gate reads it"))
    .addOption(formatOption(["text", "json"]))
    .action(async (options: InspectOptions) => finish((await import("./inspect.ts")).show(options, terminal)));

  withContractOptions(program.command("why").description("say whether a path may be written, and which line decides"))
    .argument("<path>")
    .option("--role <role>", "ask for one role")
    .addOption(formatOption(["text", "json"]))
    .action(async (path: string, options: InspectOptions) =>
      finish((await import("./inspect.ts")).why(path, options, terminal)),
    );

  program
    .command("demo")
    .description("judge one honest change and one that strays, in a temporary repository")
    .option("--keep", "keep the repository to try things in")
    .action(async (options: { keep?: boolean }) => finish((await import("./demo.ts")).demo(options, terminal)));

  return program;
}
