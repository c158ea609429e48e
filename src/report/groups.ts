import type { Finding } from "../engine/report.ts";
import { groupBy } from "../model/collections.ts";
import type { Severity } from "../model/finding.ts";
import { mostUseful } from "./selection.ts";

/** The findings of one rule at one severity. */
export interface Group {
  rule: Finding["rule"];
  severity: Severity;
  findings: readonly Finding[];
}

/** Findings that one fix cures, under their messages. */
export interface Remedy {
  fix: string;
  problems: { message: string; findings: readonly Finding[] }[];
}

/** As much of a group as a format shows, arranged so that nothing is said twice. */
export interface Outline {
  /** The message, when several findings are shown and all have it. */
  sharedMessage: string | undefined;
  remedies: Remedy[];
  findingsLeftOut: number;
  entries: string[];
  entriesLeftOut: number;
}

export function groupsOf(findings: readonly Finding[]): Group[] {
  return [...groupBy(findings, ({ severity }) => severity)].flatMap(([severity, ofSeverity]) =>
    [...groupBy(ofSeverity, ({ rule }) => rule)].map(([rule, ofRule]) => ({ rule, severity, findings: ofRule })),
  );
}

export function outlineOf({ findings }: Group, most: number): Outline {
  // Chosen by fix, so that a thousand files with one cure cannot hide the one that needs another.
  const shown = mostUseful(findings, most, ({ fix }) => fix);
  const firstMessage = shown[0]?.message;
  const isShared = shown.length > 1 && shown.every(({ message }) => message === firstMessage);
  const remedies = [...groupBy(shown, ({ fix }) => fix)].map(([fix, cured]) => ({
    fix,
    problems: [...groupBy(cured, ({ message }) => message)].map(([message, alike]) => ({ message, findings: alike })),
  }));
  const entries = new Set<string>();
  for (const { entry } of findings) if (entry !== undefined) entries.add(entry);
  return {
    sharedMessage: isShared ? firstMessage : undefined,
    remedies,
    findingsLeftOut: findings.length - shown.length,
    entries: [...entries].slice(0, most),
    entriesLeftOut: Math.max(0, entries.size - most),
  };
}
