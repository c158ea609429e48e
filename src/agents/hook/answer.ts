import { refusal } from "../../model/refusal.ts";
import { asLines } from "../../report/contract-text.ts";
import { clientOf, requireClient } from "../clients/all.ts";
import { claude } from "../clients/claude.ts";
import type { Call, Client, Reply } from "../clients/client.ts";
import { decide } from "./decide.ts";
import { failureLines } from "./explain.ts";
import { readPayload } from "./input.ts";
import type { HookSettings } from "./settings.ts";

/**
 * The timeout that `init` sets in each client. Most clients allow the call once it runs out, so the hook answers
 * sooner.
 */
export const CLIENT_PATIENCE_S = 60;
const OWN_PATIENCE_S = CLIENT_PATIENCE_S - 10;

/**
 * Answers the call on standard input, in its client's format. If the hook itself fails it denies, except in report
 * mode.
 */
export async function answerHook(settings: HookSettings, clientName?: string): Promise<Reply> {
  let client: Client = claude;
  let call: Call | undefined;
  let remarks: string | undefined;
  const remark = (lines: string[]): void => {
    remarks = textOf(lines);
  };
  const judge = async (): Promise<string[]> => {
    if (clientName !== undefined) client = requireClient(clientName);
    const payload = await readPayload();
    if (clientName === undefined) client = clientOf(payload);
    call = client.read(payload);
    return call.kind === "other" ? [] : decide({ call, client, remark }, settings);
  };
  const lines = await Promise.race([judge(), outOfTime()]).catch(async (error: unknown) =>
    call?.kind !== "start" && (await (await import("./engine.ts")).isInReportMode(settings, call))
      ? []
      : failureLines(error),
  );
  if (lines.length === 0) return { exit: 0, ...(call && client.allow?.(call)), stderr: remarks };
  const text = textOf(lines);
  if (call?.kind === "start") return client.tell(text);
  return call?.kind === "stop" ? client.sendBack(text) : client.deny(text, call);
}

function textOf([lead = "", ...rest]: readonly string[]): string {
  return asLines([`mnm-gate: ${lead}`, ...rest]);
}

function outOfTime(): Promise<never> {
  return new Promise((_resolve, reject) => {
    const fix = "Try again. If it is as slow again, ask the user to run mnm-gate doctor.";
    const giveUp = (): void => reject(refusal(`The hook found no answer in ${OWN_PATIENCE_S} seconds.`, fix));
    setTimeout(giveUp, OWN_PATIENCE_S * 1000).unref();
  });
}
