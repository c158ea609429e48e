import type { Api } from "./api.ts";
import type { Host } from "./host.ts";

/** Octokit is loaded only here, so that a run which needs no API does not wait for it. */
export async function connect(host: Host): Promise<Api> {
  return new (await import("./api.ts")).Api(host);
}
