import { jsonSchemaOf } from "../../engine/json-schemas.ts";
import type { LoadedChange } from "../../tasks/load.ts";
import { ProjectFiles } from "../project-files.ts";
import { LastRejection } from "./rejection.ts";
import { type Stack, readStack } from "./stack.ts";
import { readFrozenTask } from "./working-contract.ts";

/** The planner's contract: its eleven fields, and then what it needs to keep it. */
export interface Brief {
  schema: 1;
  owner: string;
  scope: { dod: string; sha: string };
  action: string;
  contextPayload: { dod: string; anchors: string | null; lastRejection?: string };
  verify: string;
  done: string;
  terminationCondition: string;
  evidence: string;
  writeBoundary: string;
  conflictBoundary: string;
  tools: string;
  criterionIds: string[];
  stack: Stack[];
  planSchema: object;
  standingRule: string;
}

export async function writeBrief(change: LoadedChange): Promise<Brief> {
  const contract = await readFrozenTask(change);
  const { dod, dodHashes, anchorsPath } = contract;
  const project = new ProjectFiles(change.repo);
  return {
    schema: 1,
    owner: "planner",
    scope: { dod: dod.path, sha: dodHashes[0] ?? "" },
    action:
      "Plan the work that meets this DoD: the files to touch in order, the narrowest allowlist that covers them, and the files that serve each criterion.",
    contextPayload: {
      dod: project.text(dod.path, "dodBytes") ?? "",
      anchors: project.text(anchorsPath) ?? null,
      lastRejection: new LastRejection(change.repo, contract).read(),
    },
    verify: "mnm-gate plan accept checks your reply against the plan's schema and the DoD.",
    done: "Every criterion id maps to at least one file, no other id is used, and every file to be written is inside both your allowlist and the DoD's write scope.",
    terminationCondition:
      "Stop after one reply. If no plan can meet the DoD, say why in place of a plan: the DoD is not yours to change.",
    evidence: "Your reply is one JSON object that fits the plan's schema.",
    writeBoundary: "none",
    conflictBoundary: "none",
    tools: "read only",
    criterionIds: dod.criteria.map(({ id }) => id),
    stack: readStack(project),
    planSchema: jsonSchemaOf("plan"),
    standingRule: "Planning runs on the strongest model at hand.",
  };
}
