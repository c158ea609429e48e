import { type ServerOptions, serve } from "../mcp/server.ts";
import { EXIT } from "../model/finding.ts";
import { describeFailure } from "./terminal.ts";

/** This is a bundle of its own, so it reports its own refusals: the rest of the CLI would not know them. */
export function mcp(options: ServerOptions): Promise<number> {
  return serve(options).catch((error: unknown) => {
    process.stderr.write(describeFailure(error));
    return EXIT.error;
  });
}
