import { requireRole } from "../model/policy/roles.ts";
import { refusal } from "../model/refusal.ts";
import { findBounds, isNewFile } from "./bounds.ts";
import { type ContractView, viewContract } from "./contract-view.ts";
import { type PathVerdict, judgeWrite } from "./judge-write.ts";
import { type LocalChange, withChange } from "./local.ts";
import { findInForce, tasksAtHand } from "./tasks.ts";
import { placesInside } from "./typed-paths.ts";

const HOW_TO_GET_A_CONTRACT =
  "To read a plan in Markdown, list it under plan-files in the base branch's policy. To read an issue, pass it with --context. To write a contract, run: mnm-gate start TASK --criterion TEXT --for PATH --commit";

/** Whether a path, as a user typed it, may be written. For a symlink, its target must be writable too. */
export function whyLocal(local: LocalChange, given: string, roleName?: string): Promise<PathVerdict> {
  return withChange(local, async (change) => {
    const role = roleName === undefined ? undefined : requireRole(change.policy, roleName);
    const [path, ...targets] = placesInside(given, change.repo);
    const { bounds } = await findBounds(change, "question", [path, ...targets]);
    const ask = async (file: string): Promise<PathVerdict> =>
      judgeWrite(bounds, { path: file, role, isNew: await isNewFile(change, file) });
    const own = await ask(path);
    const denied = own.allowed ? (await Promise.all(targets.map(ask))).find(({ allowed }) => !allowed) : undefined;
    return denied ? { ...denied, path, reason: `It leads to ${denied.path}. ${denied.reason}` } : own;
  });
}

/** The contract as the gate reads it. */
export function showLocal(local: LocalChange): Promise<ContractView> {
  return withChange(local, async (change) => {
    if (change.linked && change.context.issues) {
      const { inForce, notes } = (await findBounds(change, "question")).resolution;
      const [first, ...otherContracts] = inForce.map((one) => viewContract(one, notes));
      if (first) return otherContracts.length > 0 ? { ...first, otherContracts } : first;
    }
    const { tasks, guess } = await tasksAtHand(change, { orLatest: true, fix: HOW_TO_GET_A_CONTRACT });
    const views: ContractView[] = [];
    for (const found of tasks) {
      const { inForce, notes } = await findInForce(change, found);
      const all = [...(guess ? [guess] : []), ...notes, ...found.catalogue.notes];
      if (inForce) views.push(viewContract(inForce, all));
    }
    const [first, ...otherContracts] = views;
    if (first) return otherContracts.length > 0 ? { ...first, otherContracts } : first;
    const { message, fix } = tasks[0].catalogue.explainAbsence(tasks[0].task);
    throw refusal(message, fix);
  });
}
