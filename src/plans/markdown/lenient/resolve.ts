import { loadMinimatch } from "../../../model/paths/load-minimatch.cjs";
import { remember } from "../../../model/collections.ts";
import { endingsOf } from "../../../model/files.ts";
import { FileIndex, folderOf } from "../file-index.ts";
import { isWriting } from "../vocabulary/intents.ts";
import { hasKnownExtension, looksLikeFile } from "../vocabulary/paths.ts";
import { isUnfilledPath, withAnyNumber } from "../vocabulary/placeholders.ts";
import type { PlacedMention } from "./mentions.ts";
import { filesOfSymbol } from "./symbols.ts";

export interface Resolved {
  mention: PlacedMention;
  /** The paths are relative to the repository's root. A folder ends in a slash. */
  paths: string[];
  /** Why the name resolved to no path, if it seems meant as one. */
  doubt?: string;
}

const MOST_ALTERNATIVES = 32;
const HOME = /^\/(?:Users|home|root|workspaces?|mnt|Volumes|opt|srv|data|projects?|repos?|dev|code|work)\//i;
const SOURCE_ROOT =
  /^(?:(?:src|source|lib|app|apps|pkg|packages|internal|cmd|crates|main|java|kotlin|backend|frontend|server|client|web|api)\/)+$|(?:^|\/)src\/$/;

/** Turns each name into full paths, using the repository's files and the paths that the plan spells out elsewhere. */
export function resolveAll(mentions: readonly PlacedMention[], repository: FileIndex, project = ""): Resolved[] {
  const spelled = mentions
    .filter((mention) => !isOwnDocument(mention, repository))
    .map((mention) => ({
      mention,
      names: spellingsOf(mention, repository).map((name) => inProject(name, project, repository)),
    }));
  const alone = new Resolver(repository);
  const inFull = (wanted: typeof spelled): FileIndex =>
    new FileIndex(
      wanted.flatMap(({ mention, names }) =>
        names.flatMap((name) => (name.includes("/") ? (alone.find(name, mention) ?? []) : [])),
      ),
    );
  const resolver = new Resolver(
    repository,
    inFull(spelled.filter(({ mention }) => isWriting(mention.intent))),
    inFull(mentions.some(({ isSymbol }) => isSymbol) ? spelled : []),
  );
  return spelled
    .filter(({ mention }) => mention.intent !== "read")
    .map(({ mention, names }) => {
      const paths = names
        .flatMap((name) => resolver.find(name, mention) ?? [])
        .filter((path) => isNarrow(path, mention));
      const isDoubtful = paths.length === 0 && (mention.isDeclared === true || looksLikeFile(mention.text));
      return { mention, paths, doubt: isDoubtful ? doubtOf(mention, repository) : undefined };
    });
}

/** Whether the name is that of a file beside the plan, such as its research notes. */
function isOwnDocument({ text, at }: PlacedMention, repository: FileIndex): boolean {
  return !repository.has(text) && repository.has(folderOf(at.path) + text);
}

function doubtOf({ text }: PlacedMention, repository: FileIndex): string {
  if (repository.endingIn(text).length > 1) return `several files are called ${text}`;
  return /[*]|\/$/.test(text) ? `${text} covers too much` : `${text} is not a file of the repository`;
}

function spellingsOf({ text, root, folder }: PlacedMention, repository: FileIndex): string[] {
  const names =
    /\{.*,/.test(text) && !text.includes("..")
      ? loadMinimatch().braceExpand(text, { braceExpandMax: MOST_ALTERNATIVES })
      : [text];
  return names.map((name) => {
    if (root !== undefined) return belowRoot(name, root.replace(/\/?$/, "/"), repository);
    if (folder !== undefined && !name.includes("/")) return folder.replace(/^\//, "") + name;
    return name.startsWith("/") ? fromAbsolute(name, repository) : name;
  });
}

/**
 * In a monorepo, a plan's path may be relative to the project's folder or to the repository's root. This decides which.
 */
function inProject(name: string, project: string, repository: FileIndex): string {
  if (project === "" || name.startsWith(project) || name.startsWith("/")) return name;
  if (repository.has(project + name)) return project + name;
  const top = topOf(name);
  const isInside = top !== "" && (repository.has(project + top) || !repository.has(top));
  return isInside && !repository.has(name) ? project + name : name;
}

/** A drawn tree may start with the repository's own folder, under any name. This strips that folder. */
function belowRoot(path: string, root: string, repository: FileIndex): string {
  if (!path.startsWith(root) || repository.has(path) || root === "/") return path.replace(/^\/+/, "");
  const rest = path.slice(root.length);
  if (rest.includes("/") && repository.has(rest) && !repository.has(folderOf(path))) return rest;
  const isKnown = repository.has(rest) || repository.has(topOf(rest));
  if (isKnown && !repository.has(root) && repository.endingIn(path).length === 0) return rest;
  return path.startsWith("/") ? fromAbsolute(path, repository) : path;
}

/**
 * Finds the part of an absolute path that is inside the repository. A URL route or a system file is returned unchanged.
 */
function fromAbsolute(path: string, repository: FileIndex): string {
  const endings = endingsOf(path.slice(1)).slice(0, HOME.test(path) ? undefined : 1);
  if (!looksLikeFile(path) && !path.endsWith("/")) return path;
  return endings.find((ending) => repository.has(ending) || repository.has(folderOf(ending))) ?? path;
}

/** A passing mention of `src/` or `**` must not open the whole project. */
function isNarrow(path: string, { isDeclared }: PlacedMention): boolean {
  const fixed = path.includes("*") ? folderOf(path.slice(0, path.indexOf("*") + 1)) : path;
  if (fixed === "" || path.split("/").some((segment) => segment === ".." || segment === ".")) return false;
  return isDeclared === true || !SOURCE_ROOT.test(fixed) || (fixed !== path && !/\*\*|\/\*$/.test(path));
}

function topOf(path: string): string {
  return path.slice(0, path.indexOf("/") + 1);
}

class Resolver {
  readonly #nearest = new Map<string, readonly string[]>();

  constructor(
    readonly repository: FileIndex,
    /** The paths that the plan spells out and writes. */
    readonly plan = new FileIndex([]),
    /** The paths that it spells out for any purpose. */
    readonly mentioned = new FileIndex([]),
  ) {}

  /** The path from the root that a name stands for. The surest signs are tried first. */
  find(name: string, mention: PlacedMention): string | undefined {
    const { repository } = this;
    if (name.startsWith("/") || name.includes("//")) return undefined;
    if (mention.isSymbol) return this.#symbol(name);
    const isBare = !name.includes("/");
    const inPlan = this.plan.endingIn(name);
    if (isBare && inPlan.length === 1 && !mention.isDeclared && !repository.has(name)) return inPlan[0];
    if (repository.has(name)) return name;
    if (repository.has(`${name}/`) && (mention.isQuoted || !isBare)) return `${name}/`;
    if (withAnyNumber(name) !== name) return this.find(withAnyNumber(name), mention);
    if (isUnfilledPath(name)) return undefined;
    if (name.includes("*")) return name;
    const longer = inPlan.slice(0, 3).filter((path) => path !== name);
    const found = longer.length > 0 && (isBare || !repository.has(topOf(name))) ? longer : this.#candidates(name);
    if (found.length === 1 && !repository.has(folderOf(name))) return found[0];
    if (!looksLikeFile(name) && !name.endsWith("/")) return mention.isDeclared ? name : this.#module(name, mention);
    if (isBare)
      return found.length === 0 && (mention.intent === "create" || mention.isDeclared || name.startsWith("."))
        ? name
        : undefined;
    if (repository.has(topOf(name))) return name;
    const folders = name.endsWith("/") ? [] : this.#candidates(folderOf(name));
    if (folders.length === 1) return `${folders[0] ?? ""}${name.slice(folderOf(name).length)}`;
    const isPath = name.endsWith("/") ? mention.isQuoted || mention.intent === "create" : hasKnownExtension(name);
    return mention.isDeclared || (isPath && found.length === 0) ? name : undefined;
  }

  /** The paths with this ending. If exactly one is in a folder where the plan works, only that one is returned. */
  #candidates(ending: string): readonly string[] {
    return remember(this.#nearest, ending, () => {
      const all = this.repository.endingIn(ending);
      const near = all.filter((path) => this.plan.has(path.slice(0, -ending.length)));
      return near.length === 1 ? near : all;
    });
  }

  /**
   * Prefers a path that the plan itself gives for the symbol, since several files may share the name, or the file may
   * not exist yet.
   */
  #symbol(name: string): string | undefined {
    const endings = filesOfSymbol(name);
    const given = [this.plan, this.mentioned].map((paths) => endings.flatMap((ending) => paths.endingIn(ending)));
    return given.find((paths) => paths.length === 1)?.[0] ?? this.#only(endings);
  }

  /** `pkg.models` stands for a Python module, and `lib/models` for a folder or a file without its extension. */
  #module(name: string, { isQuoted }: PlacedMention): string | undefined {
    if (!isQuoted) return undefined;
    const endings = name.includes("/")
      ? ["/", ".ts", ".tsx", ".js", ".py"].map((end) => name + end)
      : [".py", "/__init__.py"].map((end) => name.replace(/\.__init__$/, "").replaceAll(".", "/") + end);
    return this.#only(endings);
  }

  #only(endings: readonly string[]): string | undefined {
    const found = endings.flatMap((ending) => this.#candidates(ending).slice(0, 2));
    return found.length === 1 ? found[0] : undefined;
  }
}
