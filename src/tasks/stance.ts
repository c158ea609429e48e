/** The situation in which the gate is asked. This is the only thing that differs between its front ends. */
export interface Stance {
  /**
   * Which rules run: all of them for a finished change, some of them when an agent stops, or those that can judge one
   * write.
   */
  occasion: "change" | "stop" | "write";
  /** A product file is about to be written, so the change is not plan-only, whatever it holds so far. */
  expectsWork: boolean;
  /** Which amendments are in force. Approvals cannot be seen on the agent's machine, so unapproved ones count there. */
  follows: "approved" | "committed" | "all";
  /** Work that no task covers is a fault. */
  needsTask: boolean;
  /** A finished task still applies, even if only the branch's name or nothing at all points to it. */
  keepsFinishedTask: boolean;
  /**
   * Where contracts are optional, a task that the change does not name applies if its scope allows most of the work.
   * The hook cannot tell that from one write, so it waits until the agent stops.
   */
  bindsByScope: boolean;
  /** The gate may guess a plan that the change neither names nor touches. An agent is never held to a guess. */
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
  /** `why`, `show` and the MCP server, which predict what `check` will say. */
  question: { ...CHANGE, occasion: "write", expectsWork: true },
  /** The hook, before a write and when the agent stops. */
  write: { ...WRITE, bindsByScope: false },
  stop: { ...WRITE, occasion: "stop", expectsWork: false },
  /** `run`, and `run` after a phase whose edit of the contract was rejected. */
  phase: { ...WRITE, follows: "all", keepsFinishedTask: true },
  retriedPhase: { ...WRITE, follows: "approved", keepsFinishedTask: true },
} as const satisfies Record<string, Stance>;

export type StanceName = keyof typeof STANCES;
