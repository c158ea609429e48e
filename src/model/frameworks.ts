/** The planning tools whose plans the gate reads, each with the folders that show that a repository uses it. */
export const FRAMEWORK_HOMES = {
  "spec-kit": [".specify"],
  kiro: [".kiro"],
  openspec: ["openspec"],
  gsd: [".planning"],
  superpowers: ["docs/superpowers", "docs/plans"],
  bmad: ["_bmad", "_bmad-output", ".bmad-core", "docs/stories"],
} as const;

export type FrameworkName = keyof typeof FRAMEWORK_HOMES;
export const FRAMEWORK_NAMES = Object.keys(FRAMEWORK_HOMES) as FrameworkName[];

/** Any project may have these folders for its own purposes, so they do not prove that it uses a planning tool. */
export const SHARED_HOMES: readonly string[] = ["docs/plans", "docs/stories"];
