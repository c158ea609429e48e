export const SEVERITIES = ["error", "warning", "notice"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Every rule that a policy may raise, lower or turn off, with its default severity. */
export const DEFAULT_SEVERITY = {
  "role-violation": "error",
  "role-unknown": "error",
  "protected-path": "error",
  "out-of-scope": "error",
  "contract-missing": "error",
  "plan-missing": "error",
  "contract-amended": "error",
  "contract-untrusted": "error",
  "anchor-mismatch": "error",
  "criterion-unmapped": "error",
  "criterion-unknown": "error",
  "mapped-file-missing": "error",
  "criterion-untouched": "error",
  "plan-inconsistent": "error",
  "change-untraced": "warning",
  "scope-too-broad": "warning",
  "verdict-not-done": "warning",
  "planned-file-untouched": "notice",
} as const satisfies Record<string, Severity>;
export type RuleId = keyof typeof DEFAULT_SEVERITY;
export const RULE_IDS = Object.keys(DEFAULT_SEVERITY) as RuleId[];

/** The ways in which the gate cannot judge. No policy lowers them. */
export const REFUSAL_IDS = [
  "contract-malformed",
  "policy-malformed",
  "task-ambiguous",
  "evidence-incomplete",
  "limit-exceeded",
] as const;
export type RefusalId = (typeof REFUSAL_IDS)[number];

export interface Location {
  path?: string;
  line?: number;
}

export interface Finding extends Location {
  rule: RuleId | RefusalId;
  severity: Severity;
  message: string;
  fix: string;
  /** The file that `line` is in, where that is not `path`: the plan, for a finding about one of its entries. */
  file?: string;
  commit?: string;
  role?: string;
  criterion?: string;
  /** The allowlist entry that would bring the path into scope. */
  entry?: string;
}
