import type { Finding } from "../engine/report.ts";
import { exitCodeOf } from "../engine/verdict.ts";
import { checkChange } from "../library/change.ts";
import type { CheckOptions } from "../library/options.ts";
import { pointedAt } from "../model/shell.ts";
import type { Format } from "../report/format-names.ts";
import { render } from "../report/formats.ts";
import { tuneForShortRun } from "../system/short-run.ts";
import { checkCommand } from "./options.ts";
import { exitingWith, start } from "./program.ts";
import { colorOption } from "./terminal.ts";

async function check(options: CheckOptions & { format: Format }): Promise<number> {
  const report = await checkChange(options);
  const { C: folder = "." } = options;
  // The commands in a text report get -C too, since without it they could act on another worktree.
  if (options.format === "text" && folder !== ".") report.findings = report.findings.map((one) => runIn(folder, one));
  process.stdout.write(render(report, options.format, colorOption()));
  return exitCodeOf(report);
}

function runIn(folder: string, finding: Finding): Finding {
  const { command, fix } = finding;
  if (command === undefined) return finding;
  return { ...finding, command: pointedAt(folder, command), fix: pointedAt(folder, fix) };
}

tuneForShortRun();
start((program) => checkCommand(program).action(exitingWith(check)));
