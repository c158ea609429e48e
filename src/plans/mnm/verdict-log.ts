import * as z from "zod/mini";
import { once } from "../../model/collections.ts";

export interface TerminalRow {
  state: string;
  line: number;
}

const terminalSchema = once(() =>
  z.object({ kind: z.literal("terminal"), dod_hash: z.string(), terminal_state: z.string() }),
);

/** The last terminal row for this DoD. The log never helps a change pass, so a row that is not JSON is passed over. */
export function lastTerminalRow(log: string, dodHashes: readonly string[]): TerminalRow | undefined {
  const rows = log.split(/\r\n?|\n/);
  for (let index = rows.length - 1; index >= 0; index--) {
    const row = parseRow(rows[index] ?? "");
    if (row && dodHashes.includes(row.dod_hash.toLowerCase())) {
      return { state: row.terminal_state, line: index + 1 };
    }
  }
  return undefined;
}

function parseRow(text: string): z.infer<ReturnType<typeof terminalSchema>> | undefined {
  if (!text.includes('"terminal_state"')) return undefined;
  try {
    return terminalSchema().safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}
