import { once } from "node:events";
import http from "node:http";
import { checkRequest, replyTo } from "./description.js";
import { answerGit } from "./git-backend.js";
import { answerQuery } from "./graphql.js";
import { Forbidden, ROUTES, findRoute } from "./routes.js";

export const TOKEN = "ghs_standInToken0123456789";
export const BASIC_TOKEN = Buffer.from(`x-access-token:${TOKEN}`).toString("base64");

const json = (status, body, headers) => ({
  status,
  headers: { "content-type": "application/json", ...headers },
  body: Buffer.from(body === undefined ? "" : JSON.stringify(body)),
});
const refusal = (status, message, headers) => json(status, { message }, headers);

/** Ways for a request to go wrong. Each takes the reply that was due, and gives the one to send, if any. */
export const FAULTS = {
  "a 502": () => refusal(502, "Bad Gateway"),
  "a spent rate limit": () =>
    refusal(403, "API rate limit exceeded", {
      "x-ratelimit-remaining": "0",
      "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3600),
    }),
  "a secondary rate limit": () => refusal(429, "You have exceeded a secondary rate limit", { "retry-after": "1" }),
  "no answer": () => undefined,
  "half an answer": async (due) => ({ ...(await due()), isCut: true }),
  "a proxy's login page": () => ({ status: 200, headers: { "content-type": "text/html" }, body: Buffer.from("<p>") }),
};

/** Serves a hub's repository and APIs on loopback, as GitHub Enterprise lays them out. */
export async function serve(hub) {
  const server = http.createServer(async (request, response) => {
    const url = new URL(request.url, hub.url);
    const body = Buffer.concat(await request.toArray());
    const isApi = url.pathname.startsWith("/api/");
    const line = isApi
      ? `${request.method} ${request.url.replace(/^\/api(\/v3)?(\/repos\/acme\/billing)?/, "")}`
      : `git ${/command=([\w-]+)/.exec(body)?.[1] ?? (request.method === "GET" ? "connect" : "fetch")}`;
    hub.requests.push(line);
    const due = () => (isApi ? answerApi : answerRepository)(hub, request, url, body);
    const fault = hub.faults.find((one) => one.pattern.test(line) && one.after-- <= 0 && one.times-- > 0);
    try {
      send(response, await (fault ? fault.reply(due, request) : due()), hub);
    } catch (error) {
      hub.objections.push(error.message);
      send(response, refusal(422, error.message), hub);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

function send(response, reply, hub) {
  if (!reply) return;
  const { status, headers, body, isCut } = reply;
  hub.bytesSent += body.length;
  response.writeHead(status, { ...headers, "content-length": body.length });
  if (isCut) response.write(body.subarray(0, body.length / 2), () => response.destroy());
  else response.end(body);
}

function answerRepository(hub, request, url, body) {
  const isKnown = request.headers.authorization === `Basic ${BASIC_TOKEN}`;
  if (!isKnown) return refusal(401, "Bad credentials", { "www-authenticate": 'Basic realm="GitHub"' });
  return answerGit(hub.origin.path(".git"), request, url, body);
}

function answerApi(hub, request, url, bytes) {
  if (request.headers.authorization !== `token ${TOKEN}`) return refusal(401, "Bad credentials");
  if (url.pathname === "/api/graphql") return json(200, answerQuery(hub, JSON.parse(bytes)));
  const { route, parameters } = findRoute(request.method, new URL(url.href.replace("/api/v3", "")));
  const body = bytes.length > 0 ? JSON.parse(bytes) : undefined;
  checkRequest(route, parameters, body);
  if (request.headers["x-github-api-version"] !== "2022-11-28") throw new Error(`${route} asks for another version`);

  const [needed, handle] = ROUTES[route];
  const isGranted =
    needed === null || [needed, needed.replace("read", "write")].some((one) => hub.grants.includes(one));
  const isWorkflowAskingItsName = route === "GET /user" && hub.tokenLogin.endsWith("[bot]");
  if (!isGranted || isWorkflowAskingItsName) return refusal(403, "Resource not accessible by integration");
  const given = (parameters.repo ?? "billing") === "billing" ? handle(hub, parameters, body) : undefined;
  if (given === undefined) return refusal(404, "Not Found");
  if (given instanceof Forbidden) return refusal(403, given.message);

  const { items, headers } = Array.isArray(given) ? pageOf(given, parameters, url, hub.pageSize) : { items: given };
  const reply = replyTo(route, items);
  return json(reply.status, reply.body, headers);
}

/** The activity log is paged by a cursor, and all else by number. */
function pageOf(all, { page = 1, after = 0, per_page: wanted = 30 }, url, largest) {
  const size = Math.min(wanted, largest);
  const start = Number(after) + (page - 1) * size;
  const next = new URL(url);
  next.searchParams.set(...(url.pathname.endsWith("/activity") ? ["after", start + size] : ["page", page + 1]));
  const headers = start + size < all.length ? { link: `<${next}>; rel="next"` } : {};
  return { items: all.slice(start, start + size), headers };
}
