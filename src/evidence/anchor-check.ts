import { enforceLimit } from "../model/limits.ts";
import { type Anchor, hashMatches } from "../sources/mnm/anchors.ts";
import type { Contract } from "../model/contract.ts";
import { MODE } from "../git/tree.ts";
import type { ContractEvidence } from "../rules/evidence.ts";
import type { Scene } from "../engine/scene.ts";

export async function findBrokenAnchors(
  { repo, span }: Scene,
  contract: Contract,
): Promise<ContractEvidence["brokenAnchors"]> {
  const blobsOf = async ({ path }: Anchor): Promise<string[]> => {
    const [head, origin, base] = await Promise.all(
      [span.head, span.origin, span.base].map((commit) => repo.entryAt(commit, path)),
    );
    // The base branch may have changed a file and its anchor since the change left it.
    const versions = head?.oid === origin?.oid && head?.oid !== base?.oid ? [head, base] : [head];
    return versions.flatMap((entry) =>
      entry && entry.mode !== MODE.folder && entry.mode !== MODE.submodule ? entry.oid : [],
    );
  };
  const inside = contract.anchors.filter(({ outside }) => !outside);
  const checks = await Promise.all(inside.map(async (anchor) => ({ anchor, blobs: await blobsOf(anchor) })));
  const allBlobs = checks.flatMap(({ blobs }) => blobs);
  await repo.prefetch(allBlobs);
  const sizes = await Promise.all(allBlobs.map((oid) => repo.blobSize(oid)));
  enforceLimit(
    "anchoredBytes",
    sizes.reduce((sum, size) => sum + size, 0),
    { path: contract.anchorsPath },
  );

  const broken: ContractEvidence["brokenAnchors"] = [];
  for (const { anchor, blobs } of checks) {
    const contents = await Promise.all(blobs.map((oid) => repo.readBlob(oid)));
    if (!contents.some((content) => hashMatches(anchor.sha, content)))
      broken.push({ anchor, gone: blobs.length === 0 });
  }
  return broken;
}
