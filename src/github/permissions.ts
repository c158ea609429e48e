import * as z from "zod/mini";
import { remember } from "../model/collections.ts";
import type { Api } from "./api.ts";

const ROUTE = "GET /repos/{owner}/{repo}/collaborators/{username}/permission";
const known = new WeakMap<Api, Map<string, Promise<boolean>>>();

/** Asked once for each person. A review's `author_association` would not do: it is no level of access. */
export function hasWriteAccess(api: Api, login: string): Promise<boolean> {
  const answers = remember(known, api, () => new Map<string, Promise<boolean>>());
  return remember(answers, login, async () => {
    try {
      const { permission } = await api.request(ROUTE, { username: login }, z.object({ permission: z.string() }));
      return ["admin", "maintain", "write"].includes(permission);
    } catch (error) {
      answers.delete(login);
      throw error;
    }
  });
}
