import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import { whyLocal } from "../engine/ask.ts";
import { EXIT } from "../model/finding.ts";
import { requireRole } from "../model/policy/roles.ts";
import { asRefusal } from "../model/refusal.ts";
import { describeLocation } from "../report/wording.ts";
import { GateRefusal, claim, complete, release } from "./lifecycle.ts";
import { type Workspace, findPlan, withWorkspace } from "./plans.ts";
import { changeUnder, check, describePlan, describePlans, projectInfo } from "./queries.ts";

const LEASE_MINUTES = 60;
const LONGEST_LEASE_MINUTES = 24 * 60;

export interface ServerOptions {
  project: string;
  role?: string;
  base?: string;
}

interface Tools {
  server: McpServer;
  answer: (use: (workspace: Workspace) => Promise<object>) => Promise<CallToolResult>;
  role?: string;
  /** Who holds this server's claims, unless a call names an agent. */
  self: string;
}

const name = z.string().check(z.describe("A plan's name or path, as plans_list gives it."));
const task = z
  .optional(z.string())
  .check(z.describe("A plan's name. By default the one you have claimed, or the gate's choice."));
const agent = z
  .optional(z.string())
  .check(z.describe("A name to hold the claim under, so that it outlives this server."));

/** Serves until the client closes standard input. */
export async function serve(
  { project, role: roleName, base }: ServerOptions,
  streams: { stdin: Readable; stdout: Writable },
): Promise<number> {
  const { change, role } = await withWorkspace({ folder: project, base }, (workspace) =>
    Promise.resolve({
      change: { folder: workspace.project.root, base },
      role: roleName === undefined ? undefined : requireRole(workspace.change.policy, roleName),
    }),
  );
  const server = new McpServer({ name: manifest.name, version: manifest.version });
  const answer: Tools["answer"] = (use) => withWorkspace(change, use).then(asResult, asFailure);
  const tools = { server, answer, role: role?.name, self: `agent-${randomUUID().slice(0, 8)}` };
  registerReadTools(tools);
  // Not registered at all, so that a planner or a critic is never even offered them.
  if (!role || role.powers.movesPlans) registerLifecycleTools(tools);

  await server.connect(new StdioServerTransport(streams.stdin, streams.stdout));
  await once(streams.stdin, "end");
  return EXIT.pass;
}

function registerReadTools({ server, answer, role, self }: Tools): void {
  const annotations = { readOnlyHint: true, openWorldHint: false };
  server.registerTool(
    "project_info",
    {
      description: "The repository, its stack and test command, its policy and what each role may write.",
      annotations,
    },
    () => answer((workspace) => projectInfo(workspace, role)),
  );
  server.registerTool(
    "plans_list",
    {
      description: "The tasks under .mnm/ and the specs under .plans/, with their scopes and who has claimed them.",
      annotations,
    },
    () => answer(describePlans),
  );
  server.registerTool(
    "plan_read",
    {
      description: "One plan: its text, its criteria with their files, and its write scope.",
      inputSchema: { name },
      annotations,
    },
    (input) => answer(async (workspace) => describePlan(workspace, await findPlan(workspace, input.name))),
  );
  const path = z.string().check(z.describe("From the repository's root, or absolute."));
  server.registerTool(
    "can_write",
    {
      description: "Whether you may write a path, and the line that decides.",
      inputSchema: { path, task },
      annotations,
    },
    (input) => answer(async (workspace) => whyLocal(await changeUnder(workspace, input.task, self), input.path, role)),
  );
  server.registerTool(
    "check",
    {
      description: "Judge the work so far, committed or not, as the pull request's check will.",
      inputSchema: { task },
      annotations,
    },
    (input) => answer(async (workspace) => check(await changeUnder(workspace, input.task, self))),
  );
}

function registerLifecycleTools({ server, answer, self }: Tools): void {
  const annotations = { destructiveHint: false, openWorldHint: false };
  const minutes = z
    .optional(z.number().check(z.positive(), z.lte(LONGEST_LEASE_MINUTES)))
    .check(z.describe(`How long the lease lasts. ${LEASE_MINUTES} by default.`));
  server.registerTool(
    "plans_claim",
    {
      description:
        "Take a lease on a plan, or renew yours. Refused where it is claimed, or its scope overlaps a live claim.",
      inputSchema: { name, minutes, agent },
      annotations,
    },
    (input) =>
      answer(async (workspace) =>
        claim(workspace, await findPlan(workspace, input.name), input.agent ?? self, input.minutes ?? LEASE_MINUTES),
      ),
  );
  server.registerTool(
    "plans_release",
    { description: "Give up your claim, and put a spec back in its lane.", inputSchema: { name, agent }, annotations },
    (input) =>
      answer(async (workspace) => release(workspace, await findPlan(workspace, input.name), input.agent ?? self)),
  );
  server.registerTool(
    "plans_complete",
    {
      description: "Run the gate and, only if it passes, end your claim and move a spec to review-needed.",
      inputSchema: { name, agent },
      annotations,
    },
    (input) =>
      answer(async (workspace) => complete(workspace, await findPlan(workspace, input.name), input.agent ?? self)),
  );
}

function asResult(value: object): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { ...value } };
}

function asFailure(error: unknown): CallToolResult {
  const { message, fix, location } = asRefusal(error);
  const where = describeLocation(location);
  const text =
    error instanceof GateRefusal ? error.message : `${where === undefined ? "" : `${where}: `}${message} ${fix}`;
  return { content: [{ type: "text", text }], isError: true };
}
