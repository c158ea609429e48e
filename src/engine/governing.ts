import { posix } from "node:path";
import { filterAsync } from "../model/collections.ts";
import { Refusal } from "../model/refusal.ts";
import { isSameName } from "../sources/dod/task-names.ts";
import { findDefaultBase } from "../git/refs.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { scratchCommit } from "../git/synthetic.ts";
import { commitOfWorkTree } from "../git/work-tree.ts";
import type { Role } from "../model/policy/roles.ts";
import { type Jurisdiction, type PathVerdict, judgePath } from "../rules/path-verdict.ts";
import type { Explanation } from "../rules/scope-wording.ts";
import { WriteScope } from "../rules/write-scope.ts";
import { type Choice, HOW_TO_START, chooseTask } from "../tasks/choose-task.ts";
import { type InForce, findInForce } from "../tasks/in-force.ts";
import { loadContract } from "../tasks/load-contract.ts";
import { type Slot, listFolders, relocatedSlot, slotIn } from "../tasks/slot.ts";
import { Gate } from "./gate.ts";
import { type LocalChange, localRequest, relocationFrom } from "./local.ts";
import type { Request } from "./request.ts";
import type { Scene } from "./scene.ts";

/** The contract that would hold the next product file that a change writes. */
export interface Governing extends Jurisdiction {
  scene: Scene;
  inForce?: InForce;
}

/** Looks at the change so far, the uncommitted work included unless `head` is given. */
export function withScene<T>(change: LocalChange, use: (scene: Scene) => Promise<T>): Promise<T> {
  return withRepository(Repository.open(change.folder), async (repo) => use(await sceneSoFar(repo, change)));
}

export function withGoverning<T>(change: LocalChange, use: (governing: Governing) => Promise<T> | T): Promise<T> {
  return withScene(change, async (scene) => use(await findGoverning(scene)));
}

export async function sceneSoFar(repo: Repository, change: LocalChange): Promise<Scene> {
  return new Gate(repo).survey(await requestSoFar(repo, change));
}

/** Like a check's request, but a repository with no default branch or no commit yet is its own base. */
async function requestSoFar(repo: Repository, change: LocalChange): Promise<Request> {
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

/** `followsAmendments`: take the contract as it stands now, where the gate would hold to the frozen version. */
export async function findGoverning(scene: Scene, followsAmendments = false): Promise<Governing> {
  const { policy, layout, net } = scene;
  const choice = await chooseSlot(scene);
  if ("absence" in choice) return { scene, policy, layout, absence: choice.absence };
  const inForce = await findInForce(scene, choice.slot, false);
  const amended = followsAmendments ? await loadContract(scene, choice.slot, inForce.sides.latest) : undefined;
  const contract = amended ?? inForce.contract;
  if (!contract) return { scene, policy, layout, absence: noDodAt(choice.slot.paths.dod) };
  return { scene, policy, layout, inForce, scope: new WriteScope(contract, inForce, policy, [...net.keys()]) };
}

/** The gate's choice of task, for work that is still in progress. */
export async function chooseSlot(scene: Scene): Promise<Choice> {
  const relocated = await relocatedSlot(scene);
  const choice = await chooseTask(scene, relocated);
  if ("slot" in choice) return choice;
  if (choice.misnamed) throw new Refusal("task-ambiguous", choice.absence.message, choice.absence.fix);
  const spent = relocated ? [relocated] : await slotsWithDod(scene);
  if (spent.length === 0) return { absence: noDodAt(".mnm/dod.lock.md or under .mnm/tasks/") };

  // There is no trailer yet that could name a spent contract, so the one that the work most likely means is taken.
  const slot = spent.length === 1 ? spent[0] : await likeliestOf(scene, spent);
  return slot && scene.policy.severities["contract-missing"] !== "off" ? { slot } : choice;
}

/** The one that the branch is named after, or else the last to have landed. */
async function likeliestOf({ request, mainline, span }: Scene, slots: readonly Slot[]): Promise<Slot | undefined> {
  const branchEnd = posix.basename((await request.branch?.()) ?? "");
  const ages = new Map<Slot, number>();
  for (const slot of slots) {
    if (isSameName(posix.basename(slot.folder), branchEnd)) return slot;
    ages.set(slot, (await mainline.since(span.base, slot.paths.dod)).landings.length);
  }
  return [...ages].sort(([, a], [, b]) => a - b)[0]?.[0];
}

function noDodAt(place: string): Explanation {
  return { message: `There is no DoD at ${place}.`, fix: HOW_TO_START };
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
