import { isDeepStrictEqual } from "node:util";
import { visit } from "jsonc-parser";
import { sha256 } from "../../model/hashes.ts";
import { parseJson } from "../../model/parse/json.ts";
import { refusal } from "../../model/refusal.ts";
import { withValue } from "../../model/parse/json-edits.ts";
import type { Client } from "../clients/client.ts";
import { type Payload, isPayload } from "../clients/payload.ts";
import { type Moment, renewedCommand } from "./hook-command.ts";

/** One hook in a client's settings. */
export interface HookEntry {
  moment: Moment;
  event: string;
  /** The keys of the list that holds it. */
  list: string[];
  value: Payload;
  /** The hook as release 1.0 wrote it. */
  former?: Payload;
  client: Client;
}

/** Settings that we add to, or a script that is ours alone. */
export type HookFile = SettingsFile | { path: string; script: string; formerDigest: string };

interface SettingsFile {
  path: string;
  seed: object;
  entries: HookEntry[];
  /**
   * The syntax that the client accepts, if we know it. The client silently skips any other file, with all its hooks.
   */
  syntax?: "JSON" | "JSON with comments";
}

const OUR_COMMAND = /mnm-gate\S*"? hook\b/;

export function readSettings({ path, syntax }: Pick<SettingsFile, "path" | "syntax">, text: string): Settings {
  const document = parseJson(text, { path, rule: "evidence-incomplete" });
  const { value } = document;
  const onError = (_code: unknown, _offset: number, _length: number, line: number): never => {
    const message = `Its client reads only ${syntax ?? ""}, and would run none of this file's hooks.`;
    const fix = `Remove the ${syntax === "JSON" ? "comment here, or the " : ""}comma before the closing bracket.`;
    throw refusal(message, fix, { path, line: line + 1 });
  };
  if (syntax) visit(text, { onError }, { disallowComments: syntax === "JSON" });
  const misshapen = (keys: string[], shape: string): Error =>
    refusal(`${keys.join(".") || "The file"} is not ${shape}.`, `Make it ${shape}, or remove it.`, {
      path,
      line: document.lineOf(keys),
    });
  return {
    value,
    find({ list, value: ours }) {
      let reached = value;
      for (const [depth, key] of list.entries()) {
        if (!isPayload(reached)) throw misshapen(list.slice(0, depth), "an object");
        if ((reached = reached[key]) === undefined) return undefined;
      }
      if (!Array.isArray(reached)) throw misshapen(list, "a list");
      // Kiro keeps all its events in one list.
      const isOurs = (item: unknown): boolean =>
        isPayload(item) && item.trigger === ours.trigger && commandsIn(item).length > 0;
      const index = reached.findIndex(isOurs);
      // A copy, since the parser's objects have no prototype.
      return index === -1 ? undefined : { index, value: structuredClone(reached[index] as Payload) };
    },
  };
}

interface Settings {
  value: unknown;
  /** Our hook for this event, as the file has it. */
  find(entry: HookEntry): { index: number; value: Payload } | undefined;
}

export function commandsIn(value: unknown): string[] {
  if (typeof value === "string") return OUR_COMMAND.test(value) ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(commandsIn) : [];
}

/** The settings with our hooks beside whatever they hold. One of ours that somebody has edited is left alone. */
export function withHooks(file: HookFile, existing = ""): string {
  const isBlank = existing.trim() === "";
  if ("script" in file) return isBlank ? file.script : existing;
  let text = isBlank ? `${JSON.stringify(file.seed, undefined, 2)}\n` : existing;
  const settings = readSettings(file, text);
  for (const entry of file.entries) if (!settings.find(entry)) text = withValue(text, [...entry.list, -1], entry.value);
  // A client skips a file of hooks that does not say its version.
  if ("version" in file.seed && isPayload(settings.value) && !("version" in settings.value))
    text = withValue(text, ["version"], file.seed.version);
  return text;
}

/** The file with an earlier release's hooks brought up to date. What the user has set beside their commands stays. */
export function withRenewedHooks(file: HookFile, existing = ""): string {
  if ("script" in file) return digestOf(existing) === file.formerDigest ? file.script : existing;
  if (existing.trim() === "") return existing;
  const settings = readSettings(file, existing);
  return file.entries.reduce((text, entry) => {
    const found = settings.find(entry);
    if (!found) return text;
    const renew = (key: string, value: unknown): unknown =>
      typeof value === "string" ? renewedCommand(entry.client, entry.moment, key, value) : value;
    const isFormer = isDeepStrictEqual(found.value, entry.former);
    const renewed = isFormer ? entry.value : (JSON.parse(JSON.stringify(found.value), renew) as Payload);
    return isDeepStrictEqual(structuredClone(renewed), found.value)
      ? text
      : withValue(text, [...entry.list, found.index], renewed);
  }, existing);
}

/** A hash that stays the same if a formatter has run on the plugin, or if it names another address to install from. */
export function digestOf(script: string): string {
  return sha256(script.replace(/NOT_INSTALLED =[^]*?\n\s*export|[\s"',;()]/g, ""));
}
