import fs from "node:fs";
import type { Finding } from "../../engine/report.ts";
import { judgeContract } from "../../engine/tasks.ts";
import type { Contract, Plan } from "../../model/contract.ts";
import { mapCriteria } from "../../model/criteria.ts";
import { sha256 } from "../../model/hashes.ts";
import { parseJson } from "../../model/parse/json.ts";
import { Refusal } from "../../model/refusal.ts";
import { asLines } from "../../report/contract-text.ts";
import { describeLocation, placeOf } from "../../report/wording.ts";
import { blocksOf } from "../../plans/markdown/outline/blocks.ts";
import { sourceLines } from "../../plans/markdown/outline/source.ts";
import { type PlanFile, readPlan } from "../../plans/mnm/plan.ts";
import { writeAtomically } from "../../system/atomic-write.ts";
import type { LoadedChange } from "../../plans/source.ts";
import type { Writer } from "../writing/writer.ts";
import { withAnchors } from "./anchor.ts";
import { lastRejectionFile, readFrozenTask } from "./frozen-task.ts";

const MOST_FAULTS = 30;

type Acceptance = { rejection: string } | { path: string; sha: string; warnings: string };

/** Saves and anchors the plan in a planner's reply, or rejects it and leaves the working tree as it is. */
export async function acceptPlan(
  change: LoadedChange,
  writer: Writer,
  reply: Promise<string>,
  source: string,
): Promise<Acceptance> {
  const { contract, planPath: path, anchorsPath } = await readFrozenTask(change);
  const lastRejection = lastRejectionFile(change.repo, contract);
  const reject = (faults: readonly Finding[]): Acceptance => {
    const rejection = `MALFORMED_RETURN: the plan was not saved. Correct this and reply with the whole plan.\n${describe(faults)}`;
    writeAtomically(lastRejection, rejection);
    return { rejection };
  };

  let json: string;
  let plan: PlanFile;
  try {
    json = planInReply(await reply, source);
    plan = readPlan(json, source);
  } catch (error) {
    if (error instanceof Refusal && error.rule !== "evidence-incomplete") return reject([error.toFinding()]);
    throw error;
  }
  const findings = await checkPlan(
    change,
    { ...contract, plan, scope: { ...contract.scope, allowlist: plan.allowlist } },
    plan,
  );
  const errors = findings.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return reject(errors);

  const text = `${JSON.stringify(parseJson(json, { path: source, rule: "contract-malformed" }).value, null, 2)}\n`;
  const sha = sha256(text);
  const anchors = withAnchors(writer.text(anchorsPath), anchorsPath, [{ key: "plan", path, sha }]);
  writer.write(path, text);
  writer.write(anchorsPath, anchors);
  fs.rmSync(lastRejection, { force: true });
  return { path, sha, warnings: describe(findings) };
}

/** The gate's own rules, on the plan alone. */
async function checkPlan(change: LoadedChange, contract: Contract, plan: Plan): Promise<Finding[]> {
  const findings = await judgeContract(change, contract, [
    "criterion-unmapped",
    "criterion-unknown",
    "plan-inconsistent",
    "scope-too-broad",
  ]);

  // Reject a criterion whose files cannot be written. The gate would fail it only after the work was done.
  const owed = mapCriteria(contract).filter(({ files, verifyOnly }) => !verifyOnly && files.length > 0);
  const filesToTouch = owed.flatMap(({ files }) => files);
  const unwritable = new Set(
    (await judgeContract(change, { ...contract, plan: { ...plan, filesToTouch } }, ["plan-inconsistent"])).map(
      ({ path }) => path,
    ),
  );
  const hopeless = owed.filter(({ files }) => files.every(({ text, negated }) => negated || unwritable.has(text)));
  return [
    ...findings,
    ...hopeless.map(({ criterion, files }): Finding => ({
      rule: "plan-inconsistent",
      severity: "error",
      path: plan.path,
      line: files[0]?.line,
      message: `Every file of criterion ${criterion.id} is outside the write scope.`,
      fix: "Map it to a file that may be written or, if it needs no change, list it under verify_only.",
    })),
  ];
}

function describe(findings: readonly Finding[]): string {
  const lines = findings
    .slice(0, MOST_FAULTS)
    .map((finding) => `- ${describeLocation(placeOf(finding)) ?? "reply"}: ${finding.message} ${finding.fix}`);
  return asLines(findings.length > MOST_FAULTS ? [...lines, `- And ${findings.length - MOST_FAULTS} more.`] : lines);
}

/** The JSON in a planner's reply, fenced or not. It keeps its line numbers, so that an error points into the reply. */
function planInReply(reply: string, source: string): string {
  const text = reply.replace(/\r\n?/g, "\n");
  const fences = blocksOf(sourceLines(text), "strict")
    .map(({ kind, line, lines }) => ({ kind, line, content: lines.map(({ text }) => `${text}\n`).join("") }))
    .filter(({ kind, content }) => kind === "fence" && /^\s*(\{|\/[/*])/.test(content));
  const plans = fences.length > 1 ? fences.filter(({ content }) => content.includes("acceptance_slice_map")) : fences;
  const [fence, second] = plans;
  if (second) {
    const location = { path: source, line: second.line };
    throw new Refusal("contract-malformed", "The reply holds more than one plan.", "Reply with exactly one.", location);
  }
  if (fence) return "\n".repeat(fence.line) + fence.content;

  const start = text.search(/\{\s*["/]/);
  if (start < 0) {
    const fix = "Reply with one JSON object that has files_to_touch, write_scope_allowlist and acceptance_slice_map.";
    throw new Refusal("contract-malformed", "The reply holds no JSON object.", fix, { path: source, line: 1 });
  }
  const end = text.lastIndexOf("}");
  return text.slice(0, start).replace(/[^\n]/g, "") + text.slice(start, end > start ? end + 1 : undefined);
}
