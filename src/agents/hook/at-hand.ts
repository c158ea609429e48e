import { Refusal } from "../../model/refusal.ts";
import { type Governing, findGoverning } from "../../engine/governing.ts";
import { type Scene, uncommittedWrites } from "../../engine/scene.ts";

/**
 * An approval given on GitHub cannot be seen from here, so an amendment that is committed is followed.
 * The Stop hook and the pull request's check both report it.
 */
export async function findGoverningAtHand(scene: Scene): Promise<Governing> {
  try {
    return await findGoverning(scene, !uncommittedWrites(scene).some(({ kind }) => kind === "planning"));
  } catch (error) {
    if (!(error instanceof Refusal) || error.rule !== "task-ambiguous") throw error;
    throw new Refusal(
      error.rule,
      error.message,
      `Name the branch after the task, or start the agent with MNM_GATE_TASK set. ${error.fix}`,
    );
  }
}
