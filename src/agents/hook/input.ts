import type { Readable } from "node:stream";
import { limitExceeded, limitOf } from "../../model/limits.ts";
import { messageOf } from "../../model/refusal.ts";
import { decodeText } from "../../model/text.ts";
import { type Payload, isPayload, unreadable } from "../clients/payload.ts";

const PAUSE_MS = 10;
const SILENCE_MS = 5_000;

/** The payload as soon as it is whole, since some clients never close the hook's input. */
export async function readPayload(stream: Readable): Promise<Payload> {
  const chunks: Buffer[] = [];
  let size = 0;
  let timer: NodeJS.Timeout | undefined;
  const value = await new Promise((resolve, reject) => {
    const parse = (isLastTry: boolean): void => {
      try {
        resolve(JSON.parse(decodeText(Buffer.concat(chunks))));
      } catch (error) {
        if (isLastTry) reject(unreadable(size === 0 ? "it is empty" : messageOf(error)));
        else timer = setTimeout(parse, SILENCE_MS, true);
      }
    };
    const take = (chunk: Buffer): void => {
      clearTimeout(timer);
      if ((size += chunk.length) > limitOf("hookBytes")) reject(limitExceeded("hookBytes", { path: "standard input" }));
      else if (chunks.push(chunk) === 1) parse(false);
      // Parsing a large payload after each of its chunks would take minutes.
      else timer = setTimeout(parse, PAUSE_MS, false);
    };
    stream
      .on("data", take)
      .on("error", reject)
      .on("end", () => parse(true));
  }).finally(() => {
    clearTimeout(timer);
    stream.destroy();
  });
  if (isPayload(value)) return value;
  throw unreadable("it is not a JSON object");
}
