import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { CallToolResult, ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import { whyLocal } from "../engine/ask.ts";
import { type LocalChange, withChange } from "../engine/local.ts";
import { openResults } from "../engine/open-results.ts";
import { requireWorkTree } from "../git/work-tree.ts";
import { EXIT } from "../model/finding.ts";
import { requireRole } from "../model/policy/roles.ts";
import { explainFailure } from "../report/wording.ts";
import { ROOT_FOLDER } from "../plans/mnm/paths.ts";
import { PLANS_FOLDER } from "../plans/spec/lanes.ts";
import { GateRefusal, claim, complete, release } from "./claims.ts";
import { type Workspace, type WritingWorkspace, withWorkspace, withWritingWorkspace } from "./plans.ts";
import { changeUnder, check, describePlan, describePlans, projectInfo } from "./queries.ts";

const LEASE_MINUTES = 60;
const LONGEST_LEASE_MINUTES = 24 * 60;

export interface ServerOptions {
  project: string;
  role?: string;
  base?: string;
}

const name = z.string().check(z.describe("A plan's name or path, as plans_list gives it."));
const task = z
  .optional(z.string())
  .check(z.describe("A plan's name. By default the one you have claimed, or the gate's choice."));
const agent = z
  .optional(z.string())
  .check(z.describe("A name to hold the claim under, so that you keep the claim after this server stops."));
const path = z.string().check(z.describe("The file's path, either absolute or from the repository's root."));
const reports = (of: string): z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>> =>
  z
    .optional(z.array(z.string()))
    .check(z.describe(`JUnit XML from ${of}: files or globs, from the repository's root.`));
const minutes = z
  .optional(z.number().check(z.positive(), z.lte(LONGEST_LEASE_MINUTES)))
  .check(z.describe(`How many minutes the claim lasts. ${LEASE_MINUTES} by default.`));

type AddTool<Given = Workspace> = <Shape extends z.core.$ZodShape>(
  name: string,
  description: string,
  inputs: Shape,
  answer: (workspace: Given, input: z.infer<z.ZodMiniObject<Shape>>) => Promise<object>,
) => void;

/** Serves until the client closes standard input. */
export async function serve({ project, role: roleName, base }: ServerOptions): Promise<number> {
  const { folder, role } = await withChange({ folder: project, base }, ({ repo, policy }) =>
    Promise.resolve({
      folder: requireWorkTree(repo),
      role: roleName === undefined ? undefined : requireRole(policy, roleName),
    }),
  );
  const server = new McpServer({ name: manifest.name, version: manifest.version });
  const adding =
    <Given>(
      hints: ToolAnnotations,
      open: (local: LocalChange, use: (workspace: Given) => Promise<object>) => Promise<object>,
    ): AddTool<Given> =>
    (tool, description, inputs, answer) => {
      // A client may leave the arguments out only where there is no schema.
      const inputSchema = Object.keys(inputs).length > 0 ? inputs : undefined;
      const config = { description, inputSchema, annotations: { ...hints, openWorldHint: false } };
      // The SDK has checked the input against the tool's own shape.
      server.registerTool<z.core.$ZodShape, z.core.$ZodShape>(tool, config, (input) =>
        open({ folder, base }, (workspace) => answer(workspace, input as never)).then(asResult, asFailure),
      );
    };
  // Who holds this server's claims, unless a call names an agent.
  const self = `agent-${randomUUID().slice(0, 8)}`;
  addReadTools(adding({ readOnlyHint: true }, withWorkspace), self, role?.name);
  // The claim tools are not registered for other roles, so a planner or a critic is never even offered them.
  if (!role || role.powers.movesPlans) addClaimTools(adding({ destructiveHint: false }, withWritingWorkspace), self);

  await server.connect(new StdioServerTransport());
  await once(process.stdin, "end");
  return EXIT.pass;
}

function addReadTools(add: AddTool, self: string, role?: string): void {
  add(
    "project_info",
    "The repository, its stack and test command, its policy and what each role may write.",
    {},
    (workspace) => projectInfo(workspace, role),
  );
  const kinds = `The tasks under ${ROOT_FOLDER}/, the specs under ${PLANS_FOLDER}/ and the planning tools' plans`;
  add("plans_list", `${kinds}, with their scopes and who has claimed them.`, {}, describePlans);
  add("plan_read", "One plan: its text, its criteria with their files, and its write scope.", { name }, describePlan);
  add(
    "can_write",
    "Say whether you may write a path, and which line of the contract or policy decides that.",
    { path, task },
    async (workspace, input) => whyLocal(await changeUnder(workspace, input.task, self), input.path, role),
  );
  add(
    "check",
    "Judge the work so far, committed or not, as the pull request's check will.",
    {
      task,
      results: reports("the change's tests"),
      baseResults: reports("the same tests on the base's code"),
      oldTestResults: reports("the base's tests on the change's code"),
    },
    async (workspace, input) =>
      check({
        ...(await changeUnder(workspace, input.task, self)),
        results: openResults(input, workspace.project.root),
      }),
  );
}

function addClaimTools(add: AddTool<WritingWorkspace>, self: string): void {
  add(
    "plans_claim",
    "Claim a plan for a limited time, or renew your claim. This is refused if another agent has claimed the plan, or one whose scope overlaps it.",
    { name, minutes, agent },
    (workspace, input) => claim(workspace, input.name, input.agent ?? self, input.minutes ?? LEASE_MINUTES),
  );
  add(
    "plans_release",
    "Give up your claim, and move a spec back to the folder that it came from.",
    { name, agent },
    (workspace, input) => release(workspace, input.name, input.agent ?? self),
  );
  add(
    "plans_complete",
    "Run the gate and, only if it passes, end your claim and move a spec to review-needed.",
    { name, agent },
    (workspace, input) => complete(workspace, input.name, input.agent ?? self),
  );
}

function asResult(value: object): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: { ...value } };
}

function asFailure(error: unknown): CallToolResult {
  const text = error instanceof GateRefusal ? error.message : explainFailure(error).join(" ");
  return { content: [{ type: "text", text }], isError: true };
}
