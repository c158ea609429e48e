import { conclude, exitCodeOfAudit } from "../audit/conclude.ts";
import type { AuditFormat } from "../audit/format-names.ts";
import { joinShards } from "../audit/join-shards.ts";
import { auditLocal } from "../audit/local.ts";
import type { AuditPart } from "../audit/model.ts";
import { auditOnGitHub } from "../audit/on-github.ts";
import { type WrittenOptions, readAuditOptions } from "../audit/options.ts";
import { progressOn } from "../audit/progress.ts";
import { renderAudit } from "../audit/report/formats.ts";
import { saveAudit } from "../audit/save.ts";
import { Refusal } from "../model/refusal.ts";
import type { Relocation } from "../sources/mnm/layout.ts";
import { relocationFrom } from "../engine/local.ts";
import { Git } from "../git/git.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { type Host, connect } from "../github/host.ts";
import { hostFromEnvironment } from "./check-pull-request.ts";
import type { FolderOption } from "./options.ts";
import { type Terminal, usesColor } from "./terminal.ts";

export interface OutputOptions {
  format: AuditFormat;
  outDir?: string;
}

export interface AuditCommandOptions extends WrittenOptions, OutputOptions, FolderOption, Relocation {
  repo?: string;
}

export async function audit(written: AuditCommandOptions, terminal: Terminal): Promise<number> {
  const options = { ...(await readAuditOptions(written)), onProgress: progressOn(terminal.stderr) };
  const { kind } = options.target;
  const isLocal = kind === "range" || (kind === "contracts" && written.repo === undefined);
  const part = isLocal
    ? await withRepository(Repository.open(written.C), (repo) =>
        auditLocal(repo, { ...options, relocation: relocationFrom(written, repo) }),
      )
    : await auditOnGitHub(await connect(await findHost(written, terminal.env)), {
        ...options,
        relocation: relocationFrom(written),
      });
  return finish(part, written, terminal);
}

export async function merge(places: readonly string[], options: OutputOptions, terminal: Terminal): Promise<number> {
  return finish(await joinShards(places), options, terminal);
}

function finish(part: AuditPart, { format, outDir }: OutputOptions, terminal: Terminal): number {
  const concluded = conclude(part);
  terminal.stdout.write(renderAudit(concluded, format, { color: usesColor(terminal) }));
  if (outDir !== undefined) saveAudit(concluded, outDir);
  return exitCodeOfAudit(concluded);
}

async function findHost({ pr, repo, C: folder }: AuditCommandOptions, env: NodeJS.ProcessEnv): Promise<Host> {
  const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? env.GITHUB_REPOSITORY;
  if (named !== undefined) return hostFromEnvironment(env, named);

  const origin = (await new Git(folder).attempt(["remote", "get-url", "origin"])).stdout.trim();
  const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
  const host = slug === undefined ? undefined : hostFromEnvironment(env, slug);
  // A repository of the same name on another forge is not the one meant.
  if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
  throw new Refusal(
    "evidence-incomplete",
    "The remote origin is not on GitHub.",
    "Name the repository with --repo OWNER/REPO, or use --range.",
  );
}
