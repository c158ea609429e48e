/** From where the gate is asked. Nothing else differs between its front ends. */
export interface Stance {
  /** Which rules are asked: all of them about a finished change, some about the change at a stop, or those for a write. */
  occasion: "change" | "stop" | "write";
  /** A product file is about to be written, so the change is not plan-only, whatever it holds so far. */
  expectsWork: boolean;
  /** Which amendments are in force. Beside the agent no approval can be seen, so more is followed there. */
  follows: "approved" | "committed" | "all";
  /** Work that no task covers is a fault. */
  needsTask: boolean;
  /** A finished task binds although only the branch's name, or nothing, points to it. */
  keepsFinishedTask: boolean;
  /**
   * Where contracts are optional, a task that the change does not name binds it if its scope admits most of the work.
   * The hook cannot tell that from the next write, so it waits until the agent stops.
   */
  bindsByScope: boolean;
  /** A plan that nothing names or touches may be taken as a guess. A guess holds no agent. */
  guessesPlans: boolean;
}

const CHANGE: Stance = {
  occasion: "change",
  expectsWork: false,
  follows: "approved",
  needsTask: true,
  keepsFinishedTask: true,
  bindsByScope: true,
  guessesPlans: true,
};
const WRITE: Stance = {
  occasion: "write",
  expectsWork: true,
  follows: "committed",
  needsTask: false,
  keepsFinishedTask: false,
  bindsByScope: true,
  guessesPlans: false,
};

export const STANCES = {
  /** `check`, the Action and the audit. */
  change: CHANGE,
  /** `why`, `show` and the MCP server, which say what `check` will. */
  question: { ...CHANGE, occasion: "write", expectsWork: true },
  /** The hook, before a write and when the agent stops. */
  write: { ...WRITE, bindsByScope: false },
  stop: { ...WRITE, occasion: "stop", expectsWork: false },
  /** `run`, and `run` after a phase whose edit of the contract was rejected. */
  phase: { ...WRITE, follows: "all", keepsFinishedTask: true },
  retriedPhase: { ...WRITE, follows: "approved", keepsFinishedTask: true },
} as const satisfies Record<string, Stance>;

export type StanceName = keyof typeof STANCES;
