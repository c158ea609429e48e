import type { OpenChange } from "../../change/change.ts";
import type { Repository } from "../../git/repository.ts";
import { unique } from "../../model/collections.ts";
import type { PathKind } from "../../model/files.ts";
import type { FrameworkName } from "../../model/frameworks.ts";
import type { Matcher } from "../../model/paths/matcher.ts";
import type { Framework } from "../framework.ts";
import type { Catalogue, Source } from "../source.ts";
import { type Project, innerProjects } from "./projects.ts";
import { frameworksOf, kindAmong } from "./tools.ts";

/** The plans that are written in prose. The tools are one source, since a change may follow plans of several. */
export class ProseSource implements Source {
  readonly frameworks: Framework[];

  private constructor(
    readonly projects: readonly Project[],
    planFiles: Matcher,
  ) {
    this.frameworks = frameworksOf(projects, planFiles);
  }

  /** The base branch says where the tools work, so that a change cannot pass its code off as a tool's files. */
  static async on(
    repo: Repository,
    base: string,
    names: readonly FrameworkName[],
    planFiles: Matcher,
  ): Promise<Source> {
    const tools = unique(names);
    const inner = tools.length > 0 ? innerProjects(tools, await repo.listFiles(base, "")) : [];
    return new ProseSource([...tools.map((tool) => ({ tool, folder: "" })), ...inner], planFiles);
  }

  kindOf(path: string): PathKind | undefined {
    return kindAmong(this.frameworks, path);
  }

  /** The readers are loaded only now, since they are large and most calls of the hook need none of them. */
  async discover(change: OpenChange): Promise<Catalogue> {
    return (await import("./catalogue.ts")).ProseCatalogue.of(change, this.frameworks);
  }

  async hasPlanAt(repo: Repository, commit: string): Promise<boolean> {
    return (await import("./catalogue.ts")).hasRealPlan(repo, commit, this.frameworks);
  }
}
