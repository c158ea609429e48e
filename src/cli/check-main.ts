import { exitCodeOf } from "../engine/verdict.ts";
import { checkChange } from "../library/change.ts";
import type { CheckOptions } from "../library/options.ts";
import type { Format } from "../report/format-names.ts";
import { render } from "../report/formats.ts";
import { tuneForShortRun } from "../system/short-run.ts";
import { checkCommand } from "./options.ts";
import { exitingWith, start } from "./program.ts";
import { colorOption } from "./terminal.ts";

async function check(options: CheckOptions & { format: Format }): Promise<number> {
  const report = await checkChange(options);
  process.stdout.write(render(report, options.format, colorOption()));
  return exitCodeOf(report);
}

tuneForShortRun();
start((program) => checkCommand(program).action(exitingWith(check)));
