import fs from "node:fs";
import * as z from "zod/mini";
import { Refusal, messageOf } from "../base/refusal.ts";
import { type PullRequest, pullRequestSchema } from "../github/pull-request.ts";

export interface Trigger {
  pullRequest: PullRequest;
  defaultBranch?: string;
}

const payloadSchema = z.object({
  repository: z.optional(z.object({ default_branch: z.optional(z.string()) })),
  pull_request: pullRequestSchema,
});

export function readTrigger({
  GITHUB_EVENT_NAME: event = "",
  GITHUB_EVENT_PATH: file = "",
}: NodeJS.ProcessEnv): Trigger {
  if (event !== "pull_request") {
    throw new Refusal(
      "evidence-incomplete",
      `mnm-gate does not run on the event "${event}".`,
      "Run it on pull_request.",
    );
  }
  try {
    const payload = payloadSchema.parse(JSON.parse(fs.readFileSync(file, "utf8")));
    return { pullRequest: payload.pull_request, defaultBranch: payload.repository?.default_branch };
  } catch (error) {
    throw new Refusal("evidence-incomplete", `The event cannot be read: ${messageOf(error)}`, "Run the job again.");
  }
}
