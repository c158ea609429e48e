import { conclude } from "../audit/conclude.ts";
import { auditLocal } from "../audit/local.ts";
import type { Audit } from "../audit/model.ts";
import { auditOnGitHub } from "../audit/on-github.ts";
import { type AuditSetting, readAuditOptions } from "../audit/options.ts";
import { relocationFrom } from "../engine/typed-paths.ts";
import { Git } from "../git/git.ts";
import { Repository, withRepository } from "../git/repository.ts";
import { connect } from "../github/connect.ts";
import type { Host } from "../github/host.ts";
import { refusal } from "../model/refusal.ts";
import type { AuditOptions } from "./options.ts";
import { hostFromEnvironment } from "./pull-request.ts";

export async function auditChanges(given: AuditOptions, setting: AuditSetting): Promise<Audit> {
  const written = { ...given, C: given.C ?? ".", pr: given.pr?.toString() };
  const options = { ...(await readAuditOptions(written)), ...setting };
  const { kind } = options.target;
  const isLocal = kind === "range" || (kind === "contracts" && written.repo === undefined);
  const part = isLocal
    ? await withRepository(Repository.open(written.C), (repo) =>
        auditLocal(repo, { ...options, relocation: relocationFrom(written, repo) }),
      )
    : await auditOnGitHub(await connect(await findHost(written)), {
        ...options,
        relocation: relocationFrom(written),
      });
  return conclude(part);
}

async function findHost({ pr, repo, C: folder }: { pr?: string; repo?: string; C: string }): Promise<Host> {
  const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? process.env.GITHUB_REPOSITORY;
  if (named !== undefined) return hostFromEnvironment(named);

  const origin = (await new Git(folder).attempt(["remote", "get-url", "origin"])).stdout.trim();
  const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
  const host = slug === undefined ? undefined : hostFromEnvironment(slug);
  // A repository of the same name on another forge is not the one meant.
  if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
  throw refusal("The remote origin is not on GitHub.", "Name the repository with --repo OWNER/REPO, or use --range.");
}
