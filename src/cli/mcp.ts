import { type ServerOptions, serve } from "../mcp/server.ts";
import { EXIT } from "../model/finding.ts";
import { type Terminal, describeFailure } from "./terminal.ts";

/** This is a bundle of its own, so it reports its own refusals: the rest of the CLI would not know them. */
export function mcp(options: ServerOptions, terminal: Terminal): Promise<number> {
  return serve(options, terminal).catch((error: unknown) => {
    terminal.stderr.write(describeFailure(error));
    return EXIT.error;
  });
}
