// The gate's own contracts, for the commands that write them. No other front end needs to know which source a task is
// from.
import { describeApprovers } from "../model/policy/governance.ts";
import { refusal } from "../model/refusal.ts";
import { MnmCatalogue, type MnmTask } from "../plans/mnm/catalogue.ts";
import { severalTasks } from "../plans/naming.ts";
import type { LoadedChange } from "../plans/source.ts";
import { cataloguesOf, findInForce, tasksAtHand } from "./tasks.ts";

export async function ownCatalogue(change: LoadedChange): Promise<MnmCatalogue> {
  const own = (await cataloguesOf(change)).find((catalogue) => catalogue instanceof MnmCatalogue);
  if (!own) throw new Error("The gate's own contracts are not among the sources");
  return own;
}

/** The one task that a command is to edit. It refuses a plan that another tool keeps. */
export async function ownTaskAtHand(
  change: LoadedChange,
  options?: Parameters<typeof tasksAtHand>[1],
): Promise<{ catalogue: MnmCatalogue; task: MnmTask }> {
  const { tasks } = await tasksAtHand(change, options);
  const catalogue = await ownCatalogue(change);
  const own = catalogue.tasks.filter((one) => tasks.some(({ task }) => task === one));
  if (own.length > 1) throw severalTasks("The change works on", catalogue, own);
  const task = own[0] ?? catalogue.given;
  if (task) return { catalogue, task };
  const { contract } = (await findInForce(change, tasks[0])).inForce ?? {};
  throw refusal(
    `${contract?.task ?? ""} is planned with ${contract?.tool ?? "another tool"}, whose files mnm-gate does not write.`,
    `Edit the plan, and name each further path in the step that writes it. Once work has begun, that counts with an approval from ${describeApprovers(change.policy)}.`,
    { path: contract?.plan?.path },
  );
}
