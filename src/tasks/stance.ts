/** From where the contract in force is asked for. Nothing else differs between the gate's front ends. */
export interface Stance {
  /** A product file is about to be written, so the change is not plan-only, whatever it holds so far. */
  expectsWork: boolean;
  /** Which amendments are in force. Beside the agent no approval can be seen, so more is followed there. */
  follows: "approved" | "committed" | "all";
  /** Work that no task covers is a fault. */
  needsTask: boolean;
  /** A finished task binds although only the branch's name, or nothing, points to it. */
  keepsFinishedTask: boolean;
}

export const STANCES = {
  /** `check`, the Action and the audit. */
  change: { expectsWork: false, follows: "approved", needsTask: true, keepsFinishedTask: true },
  /** `why`, `show` and the MCP server, which say what `check` will. */
  question: { expectsWork: true, follows: "approved", needsTask: true, keepsFinishedTask: true },
  /** The hook. */
  write: { expectsWork: true, follows: "committed", needsTask: false, keepsFinishedTask: false },
  /** `run`. */
  phase: { expectsWork: true, follows: "all", needsTask: false, keepsFinishedTask: true },
} as const satisfies Record<string, Stance>;
