import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { Refusal } from "../model/refusal.ts";
import { EXIT, errorReport } from "../engine/verdict.ts";
import { forLog } from "../report/escape.ts";
import { renderJson } from "../report/json.ts";
import { addAuditCommands } from "./audit-commands.ts";
import { addGateCommands } from "./gate-commands.ts";
import { addHarnessCommands } from "./harness-commands.ts";
import type { Dispatch } from "./options.ts";
import { type Terminal, describeFailure } from "./terminal.ts";

/** Runs one command line and gives its exit code. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<number> {
  let exitCode: number = EXIT.pass;
  const program = buildProgram(terminal, async (command) => {
    exitCode = await command(terminal);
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

function buildProgram(terminal: Terminal, dispatch: Dispatch): Command {
  const program = new Command("mnm-gate")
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

  addGateCommands(program, dispatch);
  addAuditCommands(program, dispatch);
  addHarnessCommands(program, dispatch);
  return program;
}
