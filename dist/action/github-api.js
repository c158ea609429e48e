"use strict";

Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_index = require("../index.js");
let ___packages_octokit_retry_js = require("../packages/octokit-retry.js");
let ___packages_octokit_throttling_js = require("../packages/octokit-throttling.js");
let ___packages_octokit_rest_js = require("../packages/octokit-rest.js");
const require_step = require("./action-step.js");
const require_remote = require("./shared-git-remote.js");

// src/github/api.ts
const PROXY_VARIABLES = [
	"https_proxy",
	"HTTPS_PROXY",
	"http_proxy",
	"HTTP_PROXY"
];
const API_VERSION = "2022-11-28";
const RETRIES = 2;
const LONGEST_WAIT_SECONDS = 60;
const MOST_PAGES = 1e3;
const FINAL_STATUSES = [
	400,
	401,
	403,
	404,
	410,
	422,
	429,
	451
];
const failureSchema = require_step.object({
	status: require_step.int(),
	response: require_step.optional(require_step.object({ headers: require_step.record(require_step.string(), require_step.unknown()) }))
});
const partialSchema = require_step.object({
	data: require_step.unknown(),
	errors: require_step.array(require_step.object({ type: require_step.optional(require_step.string()) }))
});
const OUT_OF_REACH = ["NOT_FOUND", "FORBIDDEN"];
var Api = class {
	host;
	#octokit;
	#unthrottled;
	constructor(host) {
		this.host = host;
		const silent = () => void 0;
		const waitsFor = (seconds, _request, _client, retries) => seconds <= LONGEST_WAIT_SECONDS && retries < RETRIES;
		const options = {
			auth: host.token,
			baseUrl: host.apiUrl,
			userAgent: `mnm-gate/${require_step.package_default.version}`,
			log: {
				debug: silent,
				info: silent,
				warn: silent,
				error: silent
			},
			request: {
				fetch: createTransport(host),
				log: { warn: silent }
			}
		};
		this.#unthrottled = require_step.once(() => new (___packages_octokit_rest_js.Octokit.plugin(___packages_octokit_retry_js.retry))({
			...options,
			retry: { retries: RETRIES }
		}));
		this.#octokit = new (___packages_octokit_rest_js.Octokit.plugin(___packages_octokit_retry_js.retry, ___packages_octokit_throttling_js.throttling))({
			...options,
			retry: {
				retries: RETRIES,
				doNotRetry: FINAL_STATUSES
			},
			throttle: {
				onRateLimit: waitsFor,
				onSecondaryRateLimit: waitsFor
			}
		});
		this.#octokit.hook.before("request", ({ headers }) => {
			headers["x-github-api-version"] = API_VERSION;
		});
	}
	async request(route, parameters, reply) {
		try {
			return reply.parse((await this.#octokit.request(route, this.#withRepository(route, parameters))).data);
		} catch (error) {
			throw this.#describe(route, error);
		}
	}
	async list(route, parameters, item, isEnough) {
		const pages = [];
		try {
			const query = this.#withRepository(route, {
				...parameters,
				per_page: 100
			});
			for await (const { data } of this.#octokit.paginate.iterator(route, query)) {
				const page = require_step.array(item).parse(data);
				if (pages.push(page) > MOST_PAGES) throw new Error(`the list has more than ${MOST_PAGES} pages`);
				if (isEnough && page.some(isEnough)) break;
			}
		} catch (error) {
			throw this.#describe(route, error);
		}
		return pages.flat();
	}
	async query(what, query, variables, reply) {
		try {
			return reply.parse(await this.#unthrottled().graphql(query, variables));
		} catch (error) {
			const { data, errors } = partialSchema.safeParse(error).data ?? {};
			const isOutOfReach = errors?.every(({ type = "" }) => OUT_OF_REACH.includes(type));
			const partial = isOutOfReach ? reply.safeParse(data).data : void 0;
			if (partial !== void 0) return partial;
			const isLimited = errors?.some(({ type }) => type === "RATE_LIMITED");
			throw this.#describe(`The query for ${what}`, error, isLimited ? "rate-limited" : isOutOfReach ? "denied" : void 0);
		}
	}
	#withRepository(route, parameters) {
		const { owner, repo } = this.host;
		return route.includes("{owner}") ? {
			owner,
			repo,
			...parameters
		} : parameters;
	}
	#describe(route, error, fault) {
		const { status, response } = failureSchema.safeParse(error).data ?? {};
		const said = error instanceof require_step.$ZodError ? "the answer has an unexpected shape" : require_step.messageOf(error);
		const cause = require_step.shortened(require_remote.redacted(said, this.host.token), 200);
		const isLimited = response?.headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(said);
		const message = `${route.replace("/repos/{owner}/{repo}", `${this.host.owner}/${this.host.repo}`)} failed`;
		return new require_step.ApiError(fault ?? faultOf(status, isLimited), `${message}${response ? ` with ${status ?? ""}` : ""}: ${cause}`);
	}
};
function faultOf(status, isLimited) {
	if (status === 429 || status === 403 && isLimited) return "rate-limited";
	if (status === 401 || status === 403) return "denied";
	return status === 404 ? "not-found" : "failed";
}
function createTransport({ apiUrl, timeoutMs }) {
	const { origin } = new URL(apiUrl);
	return async (url, init) => {
		if (typeof url !== "string" || new URL(url).origin !== origin) throw new Error("the next page is on another host");
		const response = await (await proxyAwareFetch())(url, {
			...init,
			signal: AbortSignal.timeout(timeoutMs)
		});
		const body = await response.text();
		if (init?.method === "GET" && response.status === 409) throw new Error("the answer was 409 Conflict");
		if (init?.method === "GET" && response.ok && !isJson(body)) throw new Error("the answer was cut short or is not JSON");
		const { status, statusText, headers } = response;
		return new Response(body === "" ? null : body, {
			status,
			statusText,
			headers: [...headers]
		});
	};
}
async function proxyAwareFetch() {
	if (!PROXY_VARIABLES.some((name) => process.env[name])) return fetch;
	new Headers();
	const { defaults } = await Promise.resolve().then(() => /* @__PURE__ */ require_index.__toESM(require("../packages/proxy-client.js"), 1));
	return defaults.request?.fetch;
}
function isJson(text) {
	try {
		JSON.parse(text);
		return true;
	} catch {
		return false;
	}
}

exports.Api = Api;