import { unlessRefused } from "../model/refusal.ts";
import { toNfc } from "../model/text.ts";
import { type Write, isProduct } from "../sources/mnm/layout.ts";
import type { Scene } from "../engine/scene.ts";
import type { StoredFile } from "../engine/stored-files.ts";
import { readSides } from "./freeze.ts";
import type { Slot } from "./slot.ts";

/** Whether the change's only product files are tests that it newly anchors. */
export async function isPlanOnly(scene: Scene, changed: readonly Slot[]): Promise<boolean> {
  const tests: Write[] = [];
  for (const write of scene.net.values()) {
    if (write.kind === "product") return false;
    if (isProduct(write.kind)) tests.push(write);
  }
  if (tests.length === 0) return true;
  const anchored = new Set((await Promise.all(changed.map((slot) => newlyAnchored(scene, slot)))).flat());
  return tests.every(({ path }) => anchored.has(toNfc(path)));
}

async function newlyAnchored(scene: Scene, slot: Slot): Promise<string[]> {
  const { base, latest, isNewTask } = await readSides(scene, slot);
  // With no DoD there is no scope that a test could be held to.
  if (!latest.dod) return [];
  const testsIn = async (file?: StoredFile): Promise<string[]> => {
    const anchors = file && (await unlessRefused(scene.files.anchors(file)));
    return anchors?.entries.filter(({ test }) => test).map(({ path }) => path) ?? [];
  };
  const before = new Set(isNewTask ? [] : await testsIn(base.anchors));
  return (await testsIn(latest.anchors)).filter((path) => !before.has(path));
}
