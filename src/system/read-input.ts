import fs from "node:fs";
import type { RefusalId } from "../model/finding.ts";
import { type LimitName, enforceLimit } from "../model/limits.ts";
import { Refusal, messageOf } from "../model/refusal.ts";
import { decodeText } from "../model/text.ts";
import { noteTextRead } from "./workload.ts";

/** A stream's text, refused as soon as it passes the limit. */
export async function readText(stream: AsyncIterable<Buffer>, limit: LimitName, path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    enforceLimit(limit, (size += chunk.length), { path });
    chunks.push(chunk);
    noteTextRead(chunk.length);
  }
  return decodeText(Buffer.concat(chunks));
}

/** The text of a file that the user named. It may be a pipe, as in `--context <(…)`. */
export async function readTextFile(
  path: string,
  limit: LimitName,
  rule: RefusalId = "evidence-incomplete",
): Promise<string> {
  try {
    // A file on disk that is too large is refused unread. A pipe has no size, so it is counted as it is read.
    enforceLimit(limit, fs.statSync(path).size, { path });
    return await readText(fs.createReadStream(path), limit, path);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(rule, `This file cannot be read: ${messageOf(error)}`, "Check the path.", { path });
  }
}
