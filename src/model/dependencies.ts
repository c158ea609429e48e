/** The names of the packages that a manifest asks for. It throws where the text cannot be parsed. */
type Reader = (text: string) => string[] | Promise<string[]>;

const LEADING_NAME = /^[\w.-]+/;
const HASH_COMMENT = /(?:^|[ \t])#.*/gm;
const SLASH_COMMENT = /(?:^|[ \t])\/\/.*/gm;
const XML_COMMENT = /<!--[^]*?(?:-->|$)/g;

const parseToml = async (text: string): Promise<unknown> => (await import("smol-toml")).parse(text);

/** Each kind of manifest, by its file's name. */
const READERS = Object.entries<Reader>({
  "package\\.json": underKeys(JSON.parse, /^(dependencies|(dev|peer|optional)Dependencies)$/),
  "composer\\.json": underKeys(JSON.parse, /^require(-dev)?$/),
  "(?:Cargo|pyproject)\\.toml": underKeys(parseToml, /^((\w+-)?dependencies|dependency-groups|requires)$/),
  Pipfile: underKeys(parseToml, /^(dev-)?packages$/),
  "(?:[\\w-]{1,40}[-_])?requirements(?:[-_./][\\w.-]+)?\\.(?:txt|in)": matching(
    /^[ \t]*(?:(?:-e[ \t]+)?([\w+]+:\/\/\S+)|(\w[\w.-]*))/gm,
    HASH_COMMENT,
  ),
  "go\\.mod": matching(/^[ \t]*(?:require[ \t]+)?([\w-]+\.\S+)[ \t]+v\d\S*[ \t]*$/gm, SLASH_COMMENT),
  "Gemfile|[^/]+\\.gemspec": matching(/(?:^[ \t]*gem|\.add_\w{0,12}dependency)[ \t(]+["']([\w.-]+)/gm, HASH_COMMENT),
  "pom\\.xml": matching(
    /<(?:dependency|plugin)>\s*(?:<(?:groupId>([^<]+)|artifactId>([^<]+)|\w+>[^<]*)<\/\w+>\s*)(?:<(?:groupId|artifactId)>([^<]+))?/g,
    XML_COMMENT,
  ),
  "build\\.gradle(?:\\.kts)?|[^/]+\\.versions\\.toml": matching(
    /["']([\w-]+\.[\w.-]+:[\w.-]+|[\w-]+:[\w.-]+(?=:))[:"']|\b(?:group|groupId)[ :=]+["']([\w.-]+)["'],\s*name[ :=]+["']([\w.-]+)/g,
    SLASH_COMMENT,
  ),
  "[^/]+\\.(?:cs|fs|vb)proj|Directory\\.(?:Packages|Build)\\.props": matching(
    /<Package(?:Reference|Version)\s[^<>]*?\bInclude=["']([^"'<>]+)/g,
    XML_COMMENT,
  ),
}).map(([names, read]) => ({ names, read, path: pathEndingIn(names) }));

const ANY_MANIFEST = pathEndingIn(READERS.map(({ names }) => names).join("|"));
/** A cheap first test before `ANY_MANIFEST`, which is too slow to run on 100,000 paths. */
const MANIFEST_ENDING = /(?:json|toml|file|txt|in|mod|spec|xml|gradle|kts|proj|props)$/;

export function isManifest(path: string): boolean {
  return MANIFEST_ENDING.test(path) && ANY_MANIFEST.test(path);
}

export async function dependenciesIn(manifest: string, text: string): Promise<Set<string>> {
  return new Set(await READERS.find(({ path }) => path.test(manifest))?.read(text));
}

function pathEndingIn(names: string): RegExp {
  return new RegExp(`(?:^|/)(?:${names})$`);
}

/** Reads a manifest that is code or a list of lines. A package's name is the pattern's captures, joined by colons. */
function matching(declaration: RegExp, comment: RegExp): Reader {
  return (text) =>
    [...text.replace(comment, "").matchAll(declaration)].map((match) => match.slice(1).filter(Boolean).join(":"));
}

/** Reads a manifest that is structured data, and lists its packages under certain keys at any depth. */
function underKeys(parse: (text: string) => unknown, holder: RegExp): Reader {
  const search = (value: unknown): string[] =>
    entriesOf(value).flatMap(([key, inner]) => (holder.test(key) ? namesIn(inner) : search(inner)));
  return async (text) => search(await parse(text));
}

/** `value` may be a list of requirements, a table of such lists, or a table keyed by package name. */
function namesIn(value: unknown): string[] {
  if (Array.isArray(value))
    return value.flatMap((one: unknown) => (typeof one === "string" ? (LEADING_NAME.exec(one) ?? []) : []));
  return entriesOf(value).flatMap(([key, inner]) => (isGroup(inner) ? namesIn(inner) : key));
}

/** Tells a group of requirements from the list of versions that Poetry allows for a single package. */
function isGroup(value: unknown): boolean {
  return Array.isArray(value) && !value.some((one: unknown) => entriesOf(one).some(([key]) => key === "version"));
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
