import fs from "node:fs";
import path from "node:path";
import { $ZodError, toDotPath } from "zod/v4/core";
import { unique } from "../model/collections.ts";
import { messageOf, refusal } from "../model/refusal.ts";
import { byCodeUnit, listed } from "../model/text.ts";
import { readTextFile } from "../system/read-input.ts";
import { type AuditPart, auditPartSchema } from "./model.ts";

const HOW_TO_MAKE =
  "Give the JSON reports of one audit's shards, as mnm-gate audit --shard I/N --format json writes them.";

/** Joins the parts in these files, and in the JSON files below these folders. */
export async function joinShards(places: readonly string[]): Promise<AuditPart> {
  const parts: (AuditPart & { file: string })[] = [];
  for (const file of places.flatMap(jsonFilesAt)) parts.push({ ...(await readPart(file)), file });
  const [first] = parts.sort((a, b) => indexOf(a) - indexOf(b));
  if (!first) throw refusal(`There is no JSON file in ${listed(places)}.`, HOW_TO_MAKE);

  const identity = ({ target, replayedPolicy, shard }: AuditPart): string =>
    JSON.stringify([target, replayedPolicy, shard?.count ?? 1]);
  const given = new Set<number>();
  for (const part of parts) {
    if (identity(part) !== identity(first)) {
      const message = `It is from another audit than ${first.file}: the target, the policy or the number of shards differs.`;
      throw refusal(message, HOW_TO_MAKE, { path: part.file });
    }
    if (given.has(indexOf(part)))
      throw refusal(`Shard ${indexOf(part)} is given twice.`, HOW_TO_MAKE, { path: part.file });
    given.add(indexOf(part));
  }

  const count = first.shard?.count ?? 1;
  const absent = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !given.has(index));
  const missing = absent.map((index) => `Shard ${index}/${count} is missing.`);
  const changes = parts.flatMap((part) => part.changes).sort((a, b) => a.change.order - b.change.order);
  return { ...first, shard: null, gaps: unique([...missing, ...parts.flatMap(({ gaps }) => gaps)]), changes };
}

function indexOf({ shard }: AuditPart): number {
  return shard?.index ?? 1;
}

function jsonFilesAt(place: string): string[] {
  if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place];
  const names = fs.readdirSync(place, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  return names.sort(byCodeUnit).map((name) => path.join(place, name));
}

async function readPart(file: string): Promise<AuditPart> {
  const text = await readTextFile(file, "auditBytes");
  try {
    const written = JSON.parse(text) as AuditPart;
    const { changes } = auditPartSchema.parse(written);
    // Keep each change as it was written, so that its keys stay in order and none is lost. Parsing only adds the
    // defaults.
    const completed = written.changes.map((change, index) => ({ ...change, ...changes[index], ...change }));
    return { ...written, changes: completed };
  } catch (error) {
    const cause =
      error instanceof $ZodError
        ? `${toDotPath(error.issues[0]?.path ?? [])} is missing or not valid`
        : messageOf(error);
    throw refusal(`This is not an audit's report: ${cause}.`, HOW_TO_MAKE, { path: file });
  }
}
