import { filterAsync } from "../base/collections.ts";
import { didYouMean } from "../base/nearest.ts";
import { Refusal } from "../base/refusal.ts";
import { ROOT_FOLDER } from "../contract/layout.ts";
import { findDefaultBase } from "../git/refs.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { scratchCommit } from "../git/synthetic.ts";
import { commitOfWorkTree } from "../git/work-tree.ts";
import type { Policy } from "../policy/policy.ts";
import type { Role } from "../policy/roles.ts";
import { type Jurisdiction, type PathVerdict, judgePath } from "../rules/path-verdict.ts";
import { WriteScope } from "../rules/write-scope.ts";
import { HOW_TO_START, chooseTask } from "./choice/choose-task.ts";
import { type InForce, findInForce } from "./choice/in-force.ts";
import { type Slot, listFolders, relocatedSlot, slotIn } from "./choice/slot.ts";
import { Gate } from "./gate.ts";
import { type LocalChange, localRequest, relocationFrom } from "./local.ts";
import type { Request } from "./request.ts";
import type { Scene } from "./scene.ts";

/** The contract that would hold the next product file that a change writes. */
export interface Governing extends Jurisdiction {
  scene: Scene;
  inForce?: InForce;
}

export function withGoverning<T>(change: LocalChange, use: (governing: Governing) => Promise<T> | T): Promise<T> {
  return withRepository(Repository.open(change.folder), async (repo) =>
    use(await findGoverning(await new Gate(repo).survey(await requestSoFar(repo, change)))),
  );
}

/** Like a check's request, but a repository with no default branch or no commit yet is its own base. */
export async function requestSoFar(repo: Repository, change: LocalChange): Promise<Request> {
  if (change.head !== undefined || (await repo.findCommit("HEAD"))) {
    return localRequest(repo, {
      ...change,
      base: change.base ?? (await findDefaultBase(repo)) ?? change.head ?? "HEAD",
    });
  }
  const emptyTree = (await repo.git.output(["mktree"])).trim();
  const root = await scratchCommit(repo, emptyTree, [], "No commit yet");
  const { task, context } = change;
  const workTree = await commitOfWorkTree(repo, root);
  return { base: root, head: root, workTree, task, context, relocation: relocationFrom(change, repo) };
}

export async function findGoverning(scene: Scene): Promise<Governing> {
  const { policy, layout, net } = scene;
  const relocated = await relocatedSlot(scene);
  const choice = await chooseTask(scene, relocated);
  if ("absence" in choice && choice.misnamed)
    throw new Refusal("task-ambiguous", choice.absence.message, choice.absence.fix);

  const slot = "slot" in choice ? choice.slot : (relocated ?? (await onlySpentSlot(scene)));
  const inForce = slot && (await findInForce(scene, slot, false));
  if (inForce?.contract) {
    return {
      scene,
      policy,
      layout,
      inForce,
      scope: new WriteScope(inForce.contract, inForce, policy, [...net.keys()]),
    };
  }
  const missing = {
    message: `There is no DoD at ${slot?.paths.dod ?? ".mnm/dod.lock.md or under .mnm/tasks/"}.`,
    fix: HOW_TO_START,
  };
  const hasSpentOnes = "absence" in choice && (await slotsWithDod(scene)).length > 0;
  return { scene, policy, layout, absence: hasSpentOnes ? choice.absence : missing };
}

/** Work in progress has no trailer yet that could name a spent contract, so the one that it can only mean is taken. */
async function onlySpentSlot(scene: Scene): Promise<Slot | undefined> {
  if (scene.policy.severities["contract-missing"] === "off") return undefined;
  const [first, ...others] = await slotsWithDod(scene);
  return others.length === 0 || first?.folder === ROOT_FOLDER ? first : undefined;
}

async function slotsWithDod(scene: Scene): Promise<Slot[]> {
  const slots = (await listFolders(scene)).map(slotIn);
  return filterAsync(slots, async ({ paths }) => (await scene.files.find(scene.span.base, paths.dod)) !== undefined);
}

/** `path` is from the repository's root. */
export async function judgeWrite(governing: Governing, path: string, role?: Role): Promise<PathVerdict> {
  const { repo, span } = governing.scene;
  return judgePath(governing, { path, role, isNew: (await repo.entryAt(span.origin, path)) === undefined });
}

export function requireRole({ roles }: Policy, name: string): Role {
  const role = roles.find(name);
  if (role) return role;
  const fix = `${didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
  throw new Refusal("evidence-incomplete", `"${name}" is not a role.`, fix);
}
