import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { errorReport } from "../engine/verdict.ts";
import { EXIT } from "../model/finding.ts";
import { refusal } from "../model/refusal.ts";
import { forLog } from "../report/escape.ts";
import { renderJson } from "../report/json.ts";
import { exitOnInterrupt } from "../system/interrupt.ts";
import type { Dispatch } from "./options.ts";
import { type Terminal, describeFailure } from "./terminal.ts";

type AddCommands = (program: Command, dispatch: Dispatch) => void;

/** Runs this process's command line, as a program with these commands. */
export function start(...commands: AddCommands[]): void {
  exitOnInterrupt();
  // Node's own code for a crash is 1, which would read as a verdict.
  process.on("uncaughtException", (error) => {
    process.stderr.write(describeFailure(error));
    process.exit(EXIT.error);
  });
  // A reader that stops early, such as `head`, leaves the verdict as it is.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  process.stderr.on("error", () => undefined);

  // Not a pass until a command says so, in case the work is ever dropped without a verdict.
  process.exitCode = EXIT.error;
  void runCli(process.argv.slice(2), process, commands).then((exitCode) => (process.exitCode = exitCode));
}

/** Runs one command line and gives its exit code. */
async function runCli(args: readonly string[], terminal: Terminal, commands: AddCommands[]): Promise<number> {
  let exitCode: number = EXIT.error;
  const program = buildProgram(terminal);
  const dispatch: Dispatch = async (command) => {
    exitCode = await command(terminal);
  };
  for (const add of commands) add(program, dispatch);
  try {
    await program.parseAsync(args, { from: "user" });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) terminal.stderr.write(describeFailure(error));
    else if (error.exitCode === 0) return EXIT.pass;
    else if (args[0] === "check" && /--format[ =]json\b/.test(args.join(" "))) {
      const usage = refusal(error.message, "See mnm-gate check --help.");
      terminal.stdout.write(renderJson(errorReport(usage)));
    }
    return EXIT.error;
  }
}

function buildProgram(terminal: Terminal): Command {
  return new Command("mnm-gate")
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("Add --help to see what is accepted.")
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
      outputError: (text, write) => write(`${forLog(text.trim().replaceAll("\n", " "))}\n`),
    });
}
