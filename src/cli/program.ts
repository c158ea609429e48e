import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { errorReport } from "../engine/verdict.ts";
import { EXIT } from "../model/finding.ts";
import { refusal } from "../model/refusal.ts";
import { forLog } from "../report/escape.ts";
import { renderJson } from "../report/json.ts";
import { describeFailure, failClosed } from "./terminal.ts";

/** Wraps a command as a commander action, and makes its result the exit code. */
export function exitingWith<Args extends unknown[]>(
  command: (...args: Args) => Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await command(...args);
  };
}

/** Runs this process's command line, as a program with the commands that `addCommands` gives it. */
export function start(addCommands: (program: Command) => unknown): void {
  failClosed();
  // A reader that stops early, such as `head`, leaves the verdict as it is.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  process.stderr.on("error", () => undefined);

  const program = new Command("mnm-gate")
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help to see what is accepted.")
    .configureOutput({ outputError: (text, write) => write(`${forLog(text.trim().replaceAll("\n", " "))}\n`) });
  addCommands(program);
  const args = process.argv.slice(2);
  program.parseAsync(args, { from: "user" }).catch((error: unknown) => {
    if (!(error instanceof CommanderError)) process.stderr.write(describeFailure(error));
    else if (error.exitCode === 0) process.exitCode = EXIT.pass;
    else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" ")))
      process.stdout.write(renderJson(errorReport(refusal(error.message, "See mnm-gate check --help."))));
  });
}
