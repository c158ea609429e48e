import { hash } from "node:crypto";

export function sha256(content: Uint8Array | string): string {
  return hash("sha256", content);
}

/** The hash of these bytes, and then those of the same text on checkouts with other line endings. */
export function* checkoutHashes(content: Buffer): Generator<string> {
  yield sha256(content);
  if (content.includes(0)) return;
  const text = content.toString("latin1");
  for (const ending of ["\r\n", "\n"]) yield sha256(Buffer.from(text.replace(/\r?\n/g, ending), "latin1"));
}

export function hashMatches(sha: string, content: Buffer): boolean {
  for (const own of checkoutHashes(content)) if (own === sha) return true;
  return false;
}
