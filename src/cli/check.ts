import { exitCodeOf } from "../engine/verdict.ts";
import { checkChange } from "../library/check.ts";
import type { CheckOptions } from "../library/options.ts";
import type { Format } from "../report/format-names.ts";
import { render } from "../report/formats.ts";
import { type Terminal, usesColor } from "./terminal.ts";

export interface CheckCommandOptions extends CheckOptions {
  format: Format;
}

export async function check(options: CheckCommandOptions, terminal: Terminal): Promise<number> {
  const report = await checkChange(options, terminal.env);
  terminal.stdout.write(render(report, options.format, { color: usesColor(terminal) }));
  return exitCodeOf(report);
}
