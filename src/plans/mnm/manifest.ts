import * as z from "zod/mini";
import type { ManifestEntry } from "../../model/contract.ts";
import { parseJson } from "../../model/parse/json.ts";
import { validate } from "../../model/parse/validate.ts";

/** Harnesses keep other data in the manifest, so a value that is not a test id is ignored rather than refused. */
export function readManifest(text: string, path: string): ManifestEntry[] {
  const source = { path, rule: "contract-malformed" } as const;
  const manifest = validate(z.looseObject({}), parseJson(text, source), source);
  return Object.entries(manifest).flatMap(([criterion, tests]) =>
    [tests].flat().flatMap((test) => (typeof test === "string" ? { criterion, test } : [])),
  );
}
