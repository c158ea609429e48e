import type { Explanation, Location, RefusalId } from "./finding.ts";

/** Thrown wherever the gate cannot judge. It becomes the verdict `error`. */
export class Refusal extends Error {
  constructor(
    readonly rule: RefusalId,
    message: string,
    readonly fix: string,
    readonly location: Location = {},
  ) {
    super(message);
  }

  toFinding(): Explanation & Location & { rule: RefusalId; severity: "error" } {
    return { rule: this.rule, severity: "error", message: this.message, fix: this.fix, ...this.location };
  }
}

/** Creates the commonest refusal: something that the gate needs is unavailable, or was asked for wrongly. */
export function refusal(message: string, fix: string, location?: Location): Refusal {
  return new Refusal("evidence-incomplete", message, fix, location);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A crash is reported like any other failure to judge, so that it is never a pass and never a stack trace. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  return refusal(
    `mnm-gate stopped unexpectedly: ${messageOf(error)}`,
    "Run it again. If it stops again, report this message as a bug.",
  );
}

/** Returns undefined in place of throwing a refusal. Use it for files whose faults should not fail this change. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
