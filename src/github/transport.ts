import type { Host } from "./host.ts";

const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"];

/**
 * The `fetch` that Octokit is given. Octokit takes a body that broke off for an empty one, and a 409 for the last
 * page, so both are turned into faults here, which its retry plugin then sees.
 */
export async function createTransport({ apiUrl, timeoutMs }: Host): Promise<typeof fetch> {
  const send = await proxyAwareFetch();
  const { origin } = new URL(apiUrl);
  return async (url, init) => {
    if (typeof url !== "string" || new URL(url).origin !== origin) throw new Error("the next page is on another host");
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
