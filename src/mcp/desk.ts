import { withScene } from "../engine/governing.ts";
import type { LocalChange } from "../engine/local.ts";
import type { Scene } from "../engine/scene.ts";
import { ProjectFiles } from "../agents/project-files.ts";
import { type PlanEntry, findPlan, listPlans } from "./plans.ts";

/** The project as it stands for one call. Nothing is kept between calls, since the agent keeps changing it. */
export class Desk {
  readonly project: ProjectFiles;

  private constructor(
    readonly change: LocalChange,
    readonly scene: Scene,
  ) {
    this.project = new ProjectFiles(scene.repo);
  }

  static use<T>(change: LocalChange, use: (desk: Desk) => Promise<T>): Promise<T> {
    return withScene(change, (scene) => use(new Desk(change, scene)));
  }

  plans(): Promise<PlanEntry[]> {
    return listPlans(this.scene, this.project);
  }

  async plan(name: string): Promise<PlanEntry> {
    return findPlan(await this.plans(), name);
  }
}
