import * as z from "zod/mini";
import { statePath } from "../agents/state-path.ts";
import { StateFile } from "../agents/state.ts";
import type { Repository } from "../git/repository.ts";
import { LANES } from "../sources/spec/lanes.ts";

const claimSchema = z.object({
  key: z.string(),
  name: z.string(),
  holder: z.string(),
  worktree: z.string(),
  /** The DoD's SHA-256. */
  digest: z.string(),
  /** Lists of patterns that must all allow a path. */
  scope: z.array(z.array(z.string())),
  /** The lane that a spec goes back to when it is released. */
  cameFrom: z.optional(z.enum(LANES)),
  expiresAt: z.string(),
  /** Other worktrees still see a finished plan as open, so its record stays. */
  completed: z.optional(z.boolean()),
});
export type Claim = z.infer<typeof claimSchema>;

const claimsSchema = z.object({ schema: z.literal(1), claims: z.array(claimSchema) });
export type Claims = z.infer<typeof claimsSchema>;

/** In the folder that all of a repository's worktrees share. */
export function claimsOf({ places }: Repository): StateFile<Claims> {
  return new StateFile(statePath(places.commonDir, "claims.json"), claimsSchema, () => ({
    schema: 1 as const,
    claims: [],
  }));
}

export function isLive({ completed, expiresAt }: Claim): boolean {
  return !completed && Date.parse(expiresAt) > Date.now();
}
