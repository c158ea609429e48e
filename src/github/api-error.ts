import { Refusal } from "../model/refusal.ts";

export type ApiFault = "denied" | "not-found" | "rate-limited" | "failed";

const FIXES: Record<ApiFault, string> = {
  denied: "Give a valid token with contents: read and pull-requests: read.",
  "not-found": "Check the name, and that the token may read this repository.",
  "rate-limited": "Run it again once the rate limit has reset.",
  failed: "Run it again.",
};

export class ApiError extends Refusal {
  constructor(
    readonly fault: ApiFault,
    message: string,
    fix = FIXES[fault],
  ) {
    super("evidence-incomplete", message, fix);
  }

  /** GitHub answers 404 as well as 403 for what a token may not see. */
  get isOutOfReach(): boolean {
    return this.fault === "denied" || this.fault === "not-found";
  }
}

/** The result, or undefined if the token may not read it. Any other error is thrown. */
export async function ifInReach<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError && error.isOutOfReach) return undefined;
    throw error;
  }
}
