import { conclude, exitCodeOfAudit } from "../audit/conclude.ts";
import type { AuditFormat } from "../audit/format-names.ts";
import { joinShards } from "../audit/join-shards.ts";
import type { Audit } from "../audit/model.ts";
import { progressOn } from "../audit/progress.ts";
import { renderAudit, saveAudit } from "../audit/report/formats.ts";
import { auditChanges } from "../library/audit.ts";
import type { AuditOptions } from "../library/options.ts";
import { type Terminal, usesColor } from "./terminal.ts";

export interface OutputOptions {
  format: AuditFormat;
  outDir?: string;
}

export type AuditCommandOptions = AuditOptions & OutputOptions;

export async function audit(options: AuditCommandOptions, terminal: Terminal): Promise<number> {
  return finish(
    await auditChanges(options, terminal.env, { onProgress: progressOn(terminal.stderr) }),
    options,
    terminal,
  );
}

export async function merge(places: readonly string[], options: OutputOptions, terminal: Terminal): Promise<number> {
  return finish(conclude(await joinShards(places)), options, terminal);
}

function finish(concluded: Audit, { format, outDir }: OutputOptions, terminal: Terminal): number {
  terminal.stdout.write(renderAudit(concluded, format, { color: usesColor(terminal) }));
  if (outDir !== undefined) saveAudit(concluded, outDir);
  return exitCodeOfAudit(concluded);
}
