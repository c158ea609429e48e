import fs from "node:fs";
import { limitExceeded, limitOf } from "../../model/limits.ts";
import { messageOf } from "../../model/refusal.ts";
import { decodeText } from "../../model/text.ts";
import { type Payload, isPayload, unreadable } from "../clients/payload.ts";

const FIRST_BYTES = 256 * 1024;
const PAUSE_MS = 10;
const SILENCE_MS = 5_000;

/** Returns the payload as soon as it is complete, since some clients never close standard input. */
export async function readPayload(): Promise<Payload> {
  const chunks: Buffer[] = [];
  let value: unknown;
  try {
    // Most payloads come in one piece, and Node's streams take longer to load than a write takes to judge.
    const first = Buffer.allocUnsafe(FIRST_BYTES);
    chunks.push(first.subarray(0, fs.readSync(0, first)));
    value = parsed(chunks);
  } catch {
    value = await readOn(chunks);
  }
  if (isPayload(value)) return value;
  throw unreadable("it is not a JSON object");
}

function parsed(chunks: readonly Buffer[]): unknown {
  return JSON.parse(decodeText(Buffer.concat(chunks)));
}

function readOn(chunks: Buffer[]): Promise<unknown> {
  let size = chunks[0]?.length ?? 0;
  let timer: NodeJS.Timeout | undefined;
  return new Promise((resolve, reject) => {
    const parse = (isLastTry: boolean): void => {
      try {
        resolve(parsed(chunks));
      } catch (error) {
        if (isLastTry) reject(unreadable(size === 0 ? "it is empty" : messageOf(error)));
        else timer = setTimeout(parse, SILENCE_MS, true);
      }
    };
    const take = (chunk: Buffer): void => {
      clearTimeout(timer);
      chunks.push(chunk);
      if ((size += chunk.length) > limitOf("hookBytes")) reject(limitExceeded("hookBytes", { path: "standard input" }));
      // Parse only after a pause. Parsing a large payload after every chunk would take minutes.
      else timer = setTimeout(parse, PAUSE_MS, false);
    };
    if (size > 0) timer = setTimeout(parse, SILENCE_MS, true);
    process.stdin
      .on("data", take)
      .on("error", reject)
      .on("end", () => parse(true));
  });
}
