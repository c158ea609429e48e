import { generatedOnBase } from "../evidence/git-patterns.ts";
import { caseKey } from "../model/files.ts";
import type { Resolution } from "../model/resolution.ts";
import { anchoredOnBase } from "../plans/mnm/guards.ts";
import type { LoadedChange } from "../plans/source.ts";
import { ownCatalogue } from "./own-tasks.ts";
import type { RememberedBounds } from "./recalled.ts";

/** What holds a write to any file, as plain data from which `recallBounds` answers until a commit is made. */
export async function rememberableBounds(change: LoadedChange, { inForce }: Resolution): Promise<RememberedBounds> {
  const { around } = await ownCatalogue(change);
  const ownTests = inForce.flatMap(({ contract }) => contract.anchors?.tests.map(caseKey) ?? []);
  return {
    policy: change.policy.source,
    relocated: around.mnmFiles.relocated,
    inForce,
    markedGenerated: inForce.length > 0 ? await generatedOnBase(change) : [],
    anchored: [...anchoredOnBase(around).keys(), ...ownTests],
  };
}
