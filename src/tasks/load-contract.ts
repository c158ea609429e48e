import type { Anchor } from "../sources/mnm/anchors.ts";
import type { Contract } from "../model/contract.ts";
import { PART_NAMES } from "../sources/mnm/layout.ts";
import type { Scene } from "../engine/scene.ts";
import type { StoredFile } from "../engine/stored-files.ts";
import { type Slot, type Versions, taskIdOf } from "./slot.ts";

/** Further versions of the anchors file, whose new entries add to those of the version in force. */
export interface AnchorAdditions {
  beforeWork?: StoredFile;
  afterWork?: StoredFile;
}

/** Reads the given versions, or gives undefined where they hold no DoD. */
export async function loadContract(
  scene: Scene,
  slot: Slot,
  versions: Versions,
  additions: AnchorAdditions = {},
): Promise<Contract | undefined> {
  if (!versions.dod) return undefined;
  const { files, policy } = scene;
  const { dod, hashes } = await files.dod(versions.dod, policy.headings);
  const plan = versions.plan && (await files.plan(versions.plan));

  const anchors: Anchor[] = [];
  const addAnchors = async (file?: StoredFile): Promise<void> => {
    const known = new Set(anchors.map(({ path }) => path));
    for (const anchor of file ? (await files.anchors(file)).entries : [])
      if (!known.has(anchor.path)) anchors.push(anchor);
  };
  await addAnchors(versions.anchors);
  await addAnchors(additions.beforeWork);
  const anchoredTests = new Set(anchors.flatMap(({ path, test }) => (test && policy.tests.matches(path) ? path : [])));
  await addAnchors(additions.afterWork);

  return {
    task: (await taskIdOf(scene, slot, versions)) ?? slot.folder,
    folder: slot.folder,
    dod,
    dodHashes: hashes,
    plan,
    planPath: slot.paths.plan ?? `${slot.folder}/${PART_NAMES.plan}`,
    needsPlan: !slot.isSpec && dod.tier !== "T" && dod.tier !== "L",
    anchors,
    anchorsPath: slot.paths.anchors ?? `${slot.folder}/${PART_NAMES.anchors}`,
    anchoredTests,
    manifest: versions.manifest ? await files.manifest(versions.manifest) : [],
  };
}
