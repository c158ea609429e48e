import { didYouMean } from "../../model/nearest.ts";
import { refusal } from "../../model/refusal.ts";
import { claude } from "./claude.ts";
import type { Client } from "./client.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { cursor } from "./cursor.ts";
import { gemini } from "./gemini.ts";
import { kiro } from "./kiro.ts";
import { opencode } from "./opencode.ts";
import type { Payload } from "./payload.ts";

export const CLIENTS: readonly Client[] = [claude, codex, copilot, gemini, opencode, cursor, kiro];

/** Clients are tried in this order, with the most distinctive payloads first. */
const BY_SIGN = [opencode, cursor, gemini, codex, copilot, kiro];

export function clientOf(payload: Payload): Client {
  return BY_SIGN.find((client) => client.recognises?.(payload)) ?? claude;
}

export function requireClient(given: string): Client {
  const client = CLIENTS.find(({ name }) => name === given.toLowerCase());
  if (client) return client;
  const names = CLIENTS.map(({ name }) => name);
  throw refusal(`"${given}" is not a client.`, `${didYouMean(given, names)}Use one of: ${names.join(", ")}.`);
}
