export const SEVERITIES = ["error", "warning", "notice"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const EXIT = { pass: 0, fail: 1, error: 2, scope: 3, role: 4 } as const;

/** The reasons for which the gate can refuse to judge. A policy cannot lower their severity. */
export const REFUSALS = {
  "contract-malformed": "The contract cannot be used as written",
  "policy-malformed": "The policy cannot be used as written",
  "task-ambiguous": "More than one task could govern this change",
  "evidence-incomplete": "Something that the gate needs could not be read",
  "limit-exceeded": "An input is over a limit",
} as const;
export type RefusalId = keyof typeof REFUSALS;

export interface Location {
  path?: string;
  line?: number;
}

/** Lines of a file as they stand in it. `path` is given where the file is not the finding's own. */
export interface Excerpt {
  path?: string;
  line: number;
  text: string;
}

export interface Explanation {
  message: string;
  fix: string;
}

/**
 * Separates a fix's command from its explanation. It is ASCII because any wider character would make a large report
 * take twice the memory.
 */
export const AFTER_COMMAND = " - ";
