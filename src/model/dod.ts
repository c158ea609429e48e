import type { Pattern } from "./paths/pattern.ts";

export const TIERS = ["T", "L", "M", "H", "C"] as const;
export type Tier = (typeof TIERS)[number];

export interface Criterion {
  /** As written, or "1", "2", … where the DoD gives no ids. */
  id: string;
  /** The id with its task's name in front. Reports use it when a change has several tasks, whose ids may collide. */
  label?: string;
  text: string;
  line: number;
  /** The document that states the criterion. It is set where a task has several documents. */
  path?: string;
}

/** A line in a scope, deny or criteria section that has no effect, although its author may expect one. */
export interface InertLine {
  section: "scope" | "deny" | "criteria";
  text: string;
  line: number;
  /** The document that holds the line. It is set where a task has several documents. */
  path?: string;
  /** Why the line has no effect, as a clause such as "it is quoted". */
  reason?: string;
}

/** A definition of done, as read. Lines count from 1. */
export interface Dod {
  path: string;
  title?: string;
  /** The `Task:` line. */
  task?: string;
  tier?: Tier;
  criteria: Criterion[];
  /** Empty where the DoD lists no path and so leaves the scope to the plan. */
  scope: Pattern[];
  deny: Pattern[];
  generated: Pattern[];
  inertLines: InertLine[];
}

/** Section names that a policy adds to the built-in ones. */
export interface ExtraHeadings {
  criteria: readonly string[];
  scope: readonly string[];
  deny: readonly string[];
}
