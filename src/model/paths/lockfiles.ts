import { posix } from "node:path";

const LOCKFILES_BY_MANIFEST: Record<string, string[]> = {
  "package.json": [
    "package-lock.json",
    "npm-shrinkwrap.json",
    "yarn.lock",
    "pnpm-lock.yaml",
    "bun.lock",
    "bun.lockb",
    "deno.lock",
  ],
  "pnpm-workspace.yaml": ["pnpm-lock.yaml"],
  "deno.json": ["deno.lock"],
  "deno.jsonc": ["deno.lock"],
  "Cargo.toml": ["Cargo.lock"],
  "go.mod": ["go.sum", "go.work.sum"],
  "pyproject.toml": ["poetry.lock", "uv.lock", "pdm.lock", "pylock.toml", "pixi.lock"],
  "pixi.toml": ["pixi.lock"],
  Pipfile: ["Pipfile.lock"],
  Gemfile: ["Gemfile.lock"],
  ".gemspec": ["Gemfile.lock"],
  "composer.json": ["composer.lock"],
  "mix.exs": ["mix.lock"],
  "pubspec.yaml": ["pubspec.lock"],
  Podfile: ["Podfile.lock"],
  "Package.swift": ["Package.resolved"],
  "flake.nix": ["flake.lock"],
  "build.gradle": ["gradle.lockfile"],
  "build.gradle.kts": ["gradle.lockfile"],
  ".csproj": ["packages.lock.json"],
  "Chart.yaml": ["Chart.lock"],
};
const LOCKFILES = new Map(Object.entries(LOCKFILES_BY_MANIFEST));
const LOCKFILE_NAMES = new Set([...LOCKFILES.values()].flat());

export function isLockfile(path: string): boolean {
  return LOCKFILE_NAMES.has(path.slice(path.lastIndexOf("/") + 1));
}

/**
 * The lockfiles that can belong to a manifest: in its folder or, as in a workspace, above it. Empty for any other file.
 */
export function lockfilesOf(manifest: string): string[] {
  const names = LOCKFILES.get(posix.basename(manifest)) ?? LOCKFILES.get(posix.extname(manifest));
  if (!names) return [];
  const folders = manifest.split("/").map((_, depth, segments) => segments.slice(0, depth));
  return folders.flatMap((folder) => names.map((name) => [...folder, name].join("/")));
}
