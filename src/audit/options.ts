import { readPolicy } from "../engine/policy-file.ts";
import type { Request } from "../change/change.ts";
import { sha256 } from "../model/hashes.ts";
import type { Policy } from "../model/policy/policy.ts";
import { refusal } from "../model/refusal.ts";
import { DAY_MS } from "../model/time.ts";
import { readTextFile } from "../system/read-input.ts";
import type { Shard } from "./model.ts";

/** `words` say what it covers, as the report does. */
export type Target = { words: string } & (
  | { kind: "pull"; number: number }
  | { kind: "since"; since: string }
  | { kind: "range"; from: string; to: string }
  | { kind: "open" | "contracts" }
);

/** As flags or as the Action's inputs give them. */
interface WrittenOptions {
  pr?: string;
  open?: boolean;
  since?: string;
  range?: string;
  policy?: string;
  shard?: string;
}

/** What the caller's process asks of an audit. */
export interface AuditSetting {
  onProgress(done: number, total: number): void;
  /** The audit runs inside another program, so it must not change the process's settings. */
  isGuest?: boolean;
}

export interface AuditOptions extends AuditSetting, Pick<Request, "relocation"> {
  target: Target;
  replay?: { policy: Policy; digest: string };
  shard?: Shard;
}

export async function readAuditOptions(
  written: WrittenOptions,
): Promise<Pick<AuditOptions, "target" | "replay" | "shard">> {
  const shard = written.shard === undefined ? undefined : parseShard(written.shard);
  const target = parseTarget(written);
  if (written.policy === undefined) return { target, shard };
  const text = await readTextFile(written.policy, "policyBytes", "policy-malformed");
  return { target, shard, replay: { policy: readPolicy(text, written.policy), digest: sha256(text) } };
}

function parseTarget({ pr, open, since, range }: WrittenOptions): Target {
  if ([pr, since, range, open ? "open" : undefined].filter((given) => given !== undefined).length > 1) {
    throw refusal("An audit has one target.", "Give one of pr, open, since and range.");
  }
  if (pr !== undefined) {
    const number = /^(?:[^#]*#)?(\d+)$/.exec(pr)?.[1];
    if (number === undefined) throw refusal(`"${pr}" is not a pull request.`, "Give its number, or OWNER/REPO#NUMBER.");
    return { kind: "pull", number: Number(number), words: `pull request #${Number(number)}` };
  }
  if (range !== undefined) {
    const [from, to, ...rest] = range.split("..");
    if (!from || to === undefined || to.startsWith(".") || rest.length > 0)
      throw refusal(`"${range}" is not a range.`, "Write it as A..B, such as v1.0..main.");
    return { kind: "range", from, to: to || "HEAD", words: `the range ${from}..${to || "HEAD"}` };
  }
  if (since !== undefined) {
    const date = parseDate(since);
    return { kind: "since", since: date, words: `changes merged since ${date.replace("T00:00:00.000Z", "")}` };
  }
  if (open) return { kind: "open", words: "open pull requests" };
  return { kind: "contracts", words: "the contracts on the default branch" };
}

function parseDate(text: string): string {
  const days = /^(\d{1,5})d$/.exec(text)?.[1];
  // From midnight, so that the shards of one run agree.
  if (days !== undefined) return new Date((Math.floor(Date.now() / DAY_MS) - Number(days)) * DAY_MS).toISOString();
  const day = /^(\d{4}-\d\d-\d\d)(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.exec(text)?.[1] ?? "";
  // Date reads February 30 as a day in March.
  if (!Number.isNaN(Date.parse(text) + Date.parse(day)) && new Date(day).toISOString().startsWith(day))
    return new Date(text).toISOString();
  const fix = "Write it as 2026-01-31 (UTC), as 2026-01-31T09:00:00Z, or as 30d for 30 days ago.";
  throw refusal(`"${text}" is not a date.`, fix);
}

function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count)
    throw refusal(`"${text}" is not a shard.`, "Write it as I/N with I from 1 to N, such as 2/4.");
  return { index, count };
}
