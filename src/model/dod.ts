import type { Pattern } from "./paths/pattern.ts";

export const TIERS = ["T", "L", "M", "H", "C"] as const;
export type Tier = (typeof TIERS)[number];

export interface Criterion {
  /** As written, or "1", "2", … where the DoD gives no ids. */
  id: string;
  /** What reports call it where a change has several tasks, whose ids may be alike: the id behind its task. */
  label?: string;
  text: string;
  line: number;
  /** Where a task has several documents. */
  path?: string;
}

/** A line that grants nothing, denies nothing or is not read as a criterion, though its place suggests so. */
export interface InertLine {
  section: "scope" | "deny" | "criteria";
  text: string;
  line: number;
  /** Where a task has several documents. */
  path?: string;
  /** A clause, as in "it is quoted". */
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
