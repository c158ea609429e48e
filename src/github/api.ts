import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import { Octokit } from "@octokit/rest";
import * as z from "zod/mini";
import { $ZodError } from "zod/v4/core";
import manifest from "../../package.json" with { type: "json" };
import { redacted } from "../git/remote.ts";
import { once } from "../model/collections.ts";
import { messageOf } from "../model/refusal.ts";
import { shortened } from "../model/text.ts";
import { ApiError, type ApiFault } from "./api-error.ts";
import type { Host } from "./host.ts";

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];
/** Later versions have no `merge_commit_sha`, which the audit needs. */
const API_VERSION = "2022-11-28";
const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 60;
const MOST_PAGES = 1_000;
/**
 * Statuses that are not retried. 429 is added to the plugin's own list, since the throttling plugin already retries it.
 */
const FINAL_STATUSES = [400, 401, 403, 404, 410, 422, 429, 451];

type Route = `${"GET" | "POST" | "PATCH" | "DELETE"} /${string}`;
type Shape<T> = z.ZodMiniType<T>;
type Parameters = Record<string, unknown>;

const failureSchema = z.object({
  status: z.int(),
  response: z.optional(z.object({ headers: z.record(z.string(), z.unknown()) })),
});

/** GraphQL answers 200 with what it could read, and lists the rest as errors. */
const partialSchema = z.object({ data: z.unknown(), errors: z.array(z.object({ type: z.optional(z.string()) })) });
const OUT_OF_REACH = ["NOT_FOUND", "FORBIDDEN"];

/** The one client. Every reply is checked against what the caller needs, and every fault is an ApiError. */
export class Api {
  readonly #octokit: Octokit;
  /** GraphQL queries skip the throttling plugin, which would treat each as a write and delay it by a second. */
  readonly #unthrottled: () => Octokit;

  constructor(readonly host: Host) {
    const silent = (): void => undefined;
    const waitsFor = (seconds: number, _request: unknown, _client: unknown, retries: number): boolean =>
      seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
    const options = {
      auth: host.token,
      baseUrl: host.apiUrl,
      userAgent: `mnm-gate/${manifest.version}`,
      // Octokit's log is off, since it would print the server's text unescaped.
      log: { debug: silent, info: silent, warn: silent, error: silent },
      request: { fetch: createTransport(host), log: { warn: silent } },
    };
    this.#unthrottled = once(() => new (Octokit.plugin(retry))({ ...options, retry: { retries: RETRIES } }));
    this.#octokit = new (Octokit.plugin(retry, throttling))({
      ...options,
      retry: { retries: RETRIES, doNotRetry: FINAL_STATUSES },
      throttle: { onRateLimit: waitsFor, onSecondaryRateLimit: waitsFor },
    });
    this.#octokit.hook.before("request", ({ headers }) => {
      headers["x-github-api-version"] = API_VERSION;
    });
  }

  async request<T>(route: Route, parameters: Parameters, reply: Shape<T>): Promise<T> {
    try {
      return reply.parse((await this.#octokit.request(route, this.#withRepository(route, parameters))).data);
    } catch (error) {
      throw this.#describe(route, error);
    }
  }

  /** Every item of every page. With `isEnough`, it stops after the first page that has a matching item. */
  async list<T>(route: Route, parameters: Parameters, item: Shape<T>, isEnough?: (item: T) => boolean): Promise<T[]> {
    const pages: T[][] = [];
    try {
      const query = this.#withRepository(route, { ...parameters, per_page: 100 });
      for await (const { data } of this.#octokit.paginate.iterator(route, query)) {
        const page = z.array(item).parse(data);
        if (pages.push(page) > MOST_PAGES) throw new Error(`the list has more than ${MOST_PAGES} pages`);
        if (isEnough && page.some(isEnough)) break;
      }
    } catch (error) {
      throw this.#describe(route, error);
    }
    return pages.flat();
  }

  /**
   * Runs a GraphQL query for `what`. A part that the token may not see is null, which is fine wherever `reply` allows
   * it.
   */
  async query<T>(what: string, query: string, variables: Parameters, reply: Shape<T>): Promise<T> {
    try {
      return reply.parse(await this.#unthrottled().graphql(query, variables));
    } catch (error) {
      const { data, errors } = partialSchema.safeParse(error).data ?? {};
      const isOutOfReach = errors?.every(({ type = "" }) => OUT_OF_REACH.includes(type));
      const partial = isOutOfReach ? reply.safeParse(data).data : undefined;
      if (partial !== undefined) return partial;
      const isLimited = errors?.some(({ type }) => type === "RATE_LIMITED");
      throw this.#describe(
        `The query for ${what}`,
        error,
        isLimited ? "rate-limited" : isOutOfReach ? "denied" : undefined,
      );
    }
  }

  #withRepository(route: Route, parameters: Parameters): Parameters {
    const { owner, repo } = this.host;
    return route.includes("{owner}") ? { owner, repo, ...parameters } : parameters;
  }

  #describe(route: string, error: unknown, fault?: ApiFault): ApiError {
    const { status, response } = failureSchema.safeParse(error).data ?? {};
    const said = error instanceof $ZodError ? "the answer has an unexpected shape" : messageOf(error);
    const cause = shortened(redacted(said, this.host.token), 200);
    const isLimited = response?.headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(said);
    const message = `${route.replace("/repos/{owner}/{repo}", `${this.host.owner}/${this.host.repo}`)} failed`;
    return new ApiError(
      fault ?? faultOf(status, isLimited),
      `${message}${response ? ` with ${status ?? ""}` : ""}: ${cause}`,
    );
  }
}

function faultOf(status: number | undefined, isLimited: boolean): ApiFault {
  if (status === 429 || (status === 403 && isLimited)) return "rate-limited";
  if (status === 401 || status === 403) return "denied";
  return status === 404 ? "not-found" : "failed";
}

/**
 * The `fetch` that Octokit uses. Octokit treats a truncated body as empty, and a 409 as the last page. Both are turned
 * into errors here, so that its retry plugin sees them.
 */
function createTransport({ apiUrl, timeoutMs }: Host): typeof fetch {
  const { origin } = new URL(apiUrl);
  return async (url, init) => {
    if (typeof url !== "string" || new URL(url).origin !== origin) throw new Error("the next page is on another host");
    const send = await proxyAwareFetch();
    const response = await send(url, { ...init, signal: AbortSignal.timeout(timeoutMs) });
    const body = await response.text();
    if (init?.method === "GET" && response.status === 409) throw new Error("the answer was 409 Conflict");
    if (init?.method === "GET" && response.ok && !isJson(body))
      throw new Error("the answer was cut short or is not JSON");
    const { status, statusText, headers } = response;
    return new Response(body === "" ? null : body, { status, statusText, headers: [...headers] });
  };
}

async function proxyAwareFetch(): Promise<typeof fetch> {
  // The toolkit's client honours the runner's proxy settings, but takes longer to load than a whole check.
  if (!PROXY_VARIABLES.some((name) => process.env[name])) return fetch;
  // Make Node set its own dispatcher first. Otherwise the toolkit's copy of undici would take over the whole process.
  new Headers();
  const { defaults } = await import("@actions/github/lib/utils");
  return defaults.request?.fetch as typeof fetch;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
