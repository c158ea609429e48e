import { posix } from "node:path";
import * as z from "zod/mini";
import { once } from "../../model/collections.ts";
import type { Anchor } from "../../model/contract.ts";
import { enforceLimit } from "../../model/limits.ts";
import { parseJson } from "../../model/parse/json.ts";
import { validate } from "../../model/parse/validate.ts";
import { Refusal } from "../../model/refusal.ts";
import { toNfc } from "../../model/text.ts";

const anchorsSchema = once(() =>
  z.looseObject({ task_id: z.nullish(z.union([z.string(), z.number()], "Write it in quotes.")) }),
);

/** An anchors.json, as read. */
export interface AnchorsFile {
  taskId?: string;
  entries: Anchor[];
}

/** Reads every `{ path, sha }` under any key. */
export function readAnchors(text: string, path: string): AnchorsFile {
  const source = { path, rule: "contract-malformed" } as const;
  const document = parseJson(text, source);
  const { task_id: taskId } = validate(anchorsSchema(), document, source);
  const entries: Anchor[] = [];

  const collect = (value: unknown, keys: Anchor["keys"]): void => {
    if (typeof value !== "object" || value === null) return;
    if ("path" in value && ("sha" in value || keys[0] === "tests")) {
      const sha = "sha" in value ? value.sha : undefined;
      if (typeof value.path !== "string" || typeof sha !== "string") {
        const fix = 'Write it as { "path": "test/a.test.ts", "sha": "<SHA-256 of the file>" }.';
        throw new Refusal(source.rule, "An anchor needs a path and a sha.", fix, { path, line: document.lineOf(keys) });
      }
      enforceLimit("patterns", entries.push(toAnchor(value.path, sha, keys)), { path });
    }
    for (const [key, child] of Object.entries(value))
      collect(child, [...keys, Array.isArray(value) ? Number(key) : key]);
  };
  collect(document.value, []);
  return { taskId: taskId?.toString().trim() || undefined, entries };
}

function toAnchor(written: string, sha: string, keys: Anchor["keys"]): Anchor {
  const path = toNfc(posix.normalize(written.replaceAll("\\", "/")));
  const outside = /^(\/|~\/|[A-Za-z]:\/|\.\.(\/|$))/.test(path);
  return {
    path,
    sha: sha
      .trim()
      .toLowerCase()
      .replace(/^sha256:/, ""),
    outside,
    test: keys[0] === "tests",
    keys,
  };
}
