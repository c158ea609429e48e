import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  auditLocal,
  auditOnGitHub,
  conclude,
  exitCodeOfAudit,
  joinShards,
  progressOn,
  readAuditOptions,
  renderAudit,
  saveAudit
} from "./chunk-U2CDMMFE.js";
import "./chunk-ZP2YNIH5.js";
import "./chunk-BXIBYVU6.js";
import "./chunk-AZX2GGD7.js";
import "./chunk-HJQMIU22.js";
import {
  usesColor
} from "./chunk-JZSZQQDQ.js";
import "./chunk-GXLFQ2ET.js";
import "./chunk-MN3YCV4R.js";
import "./chunk-AOITYUUF.js";
import "./chunk-FQ6274YE.js";
import "./chunk-SVIYIIWC.js";
import "./chunk-HIC7TY7J.js";
import "./chunk-W4YVMMC3.js";
import "./chunk-ASUFU7SW.js";
import "./chunk-YO6SCOUB.js";
import {
  hostFromEnvironment
} from "./chunk-6PIN5TDU.js";
import {
  connect
} from "./chunk-7SKT4AYF.js";
import {
  Git,
  Repository,
  relocationFrom,
  withRepository
} from "./chunk-QTYCWY7R.js";
import "./chunk-FRTSDDU3.js";
import "./chunk-EW52JDIF.js";
import "./chunk-YHLGNFL3.js";
import "./chunk-Z27TICPV.js";
import "./chunk-JZC3HOS2.js";
import "./chunk-TRMBFLTO.js";
import "./chunk-MLUYSDIL.js";
import {
  Refusal
} from "./chunk-KTDCL222.js";
import "./chunk-LZQXQOPJ.js";

// src/cli/audit.ts
async function audit(written, terminal) {
  const options = { ...await readAuditOptions(written), onProgress: progressOn(terminal.stderr) };
  const { kind } = options.target;
  const isLocal = kind === "range" || kind === "contracts" && written.repo === void 0;
  const part = isLocal ? await withRepository(
    Repository.open(written.C),
    (repo) => auditLocal(repo, { ...options, relocation: relocationFrom(written, repo) })
  ) : await auditOnGitHub(await connect(await findHost(written, terminal.env)), {
    ...options,
    relocation: relocationFrom(written)
  });
  return finish(part, written, terminal);
}
async function merge(places, options, terminal) {
  return finish(await joinShards(places), options, terminal);
}
function finish(part, { format, outDir }, terminal) {
  const concluded = conclude(part);
  terminal.stdout.write(renderAudit(concluded, format, { color: usesColor(terminal) }));
  if (outDir !== void 0) saveAudit(concluded, outDir);
  return exitCodeOfAudit(concluded);
}
async function findHost({ pr, repo, C: folder }, env) {
  const named = /^([^#]+)#/.exec(pr ?? "")?.[1] ?? repo ?? env.GITHUB_REPOSITORY;
  if (named !== void 0) return hostFromEnvironment(env, named);
  const origin = (await new Git(folder).attempt(["remote", "get-url", "origin"])).stdout.trim();
  const slug = /([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin)?.[1];
  const host = slug === void 0 ? void 0 : hostFromEnvironment(env, slug);
  if (host && origin.includes(new URL(host.webUrl).hostname)) return host;
  throw new Refusal(
    "evidence-incomplete",
    "The remote origin is not on GitHub.",
    "Name the repository with --repo OWNER/REPO, or use --range."
  );
}
export {
  audit,
  merge
};
