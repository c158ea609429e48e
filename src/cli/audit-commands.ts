import type { Command } from "commander";
import { AUDIT_FORMATS } from "../audit/format-names.ts";
import type { AuditCommandOptions, OutputOptions } from "./audit.ts";
import { type Dispatch, formatOption, withFolder, withRelocation } from "./options.ts";

const EXIT_CODES = `
With no target, it reports the contracts on the default branch.

Exit codes:
  0  no change fails
  1  a change fails
  2  a change could not be judged, or the audit is incomplete`;

export function addAuditCommands(program: Command, dispatch: Dispatch): void {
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
  withOutput(withRelocation(audit))
    .addHelpText("after", EXIT_CODES)
    .action((options: AuditCommandOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).audit(options, terminal)),
    );

  withOutput(audit.command("merge").description("join the JSON reports of shards"))
    .argument("<parts...>", "files, or folders that hold them")
    .action((parts: string[], options: OutputOptions) =>
      dispatch(async (terminal) => (await import("./commands.ts")).merge(parts, options, terminal)),
    );
}
