import type { ProjectFiles } from "../project-files.ts";

const RENOVATE_FILES = ["renovate", ".github/renovate", ".renovaterc"].flatMap((name) => [
  `${name}.json`,
  `${name}.json5`,
]);
const RELEASE_PLEASE_FILES = ["release-please-config.json", ".release-please-manifest.json"];

/** Each bot's login, with the files that configure it. */
const BOTS = {
  "dependabot[bot]": [".github/dependabot.yml", ".github/dependabot.yaml"],
  "renovate[bot]": [...RENOVATE_FILES, ".renovaterc"],
  "release-please[bot]": [...RELEASE_PLEASE_FILES, ".github/release-please.yml"],
};

export interface Bots {
  logins: string[];
  /** A release tool may open its pull requests as github-actions[bot], which any workflow can be. */
  releasesFromWorkflow: boolean;
}

/** The dependency and release bots that the repository configures. */
export function findBots(project: ProjectFiles): Bots {
  const hasAny = (files: readonly string[]): boolean => files.some((file) => project.has(file));
  return {
    logins: Object.entries(BOTS).flatMap(([login, files]) => (hasAny(files) ? login : [])),
    releasesFromWorkflow: hasAny([...RELEASE_PLEASE_FILES, ".changeset/config.json"]),
  };
}
