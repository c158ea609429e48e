import * as z from "zod/mini";
import { remember } from "../model/collections.ts";
import { ApiError } from "./api-error.ts";
import type { Api } from "./api.ts";

const NEEDS_PUSH = "Give a token of someone with push access: GitHub shows who has write access only to such a token.";

const knownAccess = new WeakMap<Api, Map<string, Promise<boolean>>>();

/** Asks once for each person. A review's `author_association` cannot be used, since it is not a level of access. */
export function hasWriteAccess(api: Api, login: string): Promise<boolean> {
  const answers = remember(knownAccess, api, () => new Map<string, Promise<boolean>>());
  return remember(answers, login, async () => {
    try {
      const route = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
      const { permission } = await api.request(route, { username: login }, z.object({ permission: z.string() }));
      return ["admin", "maintain", "write"].includes(permission);
    } catch (error) {
      answers.delete(login);
      const isDenied = error instanceof ApiError && error.fault === "denied";
      throw isDenied ? new ApiError("denied", error.message, NEEDS_PUSH) : error;
    }
  });
}
