/** A word that may stand for a file or a folder. */
export interface Name {
  text: string;
  /** It stands alone in a code span, or is an entry of a tree or a declared list. */
  isQuoted: boolean;
}

const EXTENSIONS = new Set(
  (
    "astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart ejs erb erl ex example exs feature fs gd go " +
    "gql gradle graphql h hbs hcl heex hpp hs htm html ini ipynb j2 java jl js json jsonc jsx kt kts less lock lua md mdc " +
    "mdx mjs mk mod mts nix php plist png prisma properties proto ps1 py pyi razor rb rs rst sass scala scss sh sln sol " +
    "sql svelte svg swift tf tmpl toml tpl ts tscn tsx txt vue xaml xml yaml yml zig zsh"
  ).split(" "),
);
const WELL_KNOWN =
  /^(?:(?:Docker|Make|Gem|Rake|Proc|[Jj]ust)file|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc|attributes|keep|config)|\.env)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine|auth|ember|p5|pdf|video)\.js$/i;
const LINE_RANGE = /(?:::|#|:(?=[~L]?\d)|(?<=\.\w{1,6}):).*$/;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** By its form alone. The repository may show other names to be files too. */
export function looksLikeFile(path: string): boolean {
  const name = baseName(path);
  if (WELL_KNOWN.test(name)) return true;
  const extension = /[^.]\.([a-z][a-z\d]{0,11})$/.exec(name)?.[1];
  if (extension === undefined) return false;
  return name === path ? EXTENSIONS.has(extension) && !PRODUCT.test(name) && !name.startsWith(".test") : true;
}

export function hasKnownExtension(path: string): boolean {
  return looksLikeFile(baseName(path));
}

/** The word as a path, without what prose puts around one; nothing where it cannot be one. */
export function nameIn(word: string, isQuoted: boolean): Name | undefined {
  if (word.length > 400 || /^[a-z]+:\/\/|^[@~$-]|^www\./i.test(word)) return undefined;
  const text = word
    .replace(/\\(?=[_*$[\]]|$)/g, "")
    .replaceAll("\\", "/")
    .replace(/^[a-z]:(?=\/)/i, "")
    .replace(LINE_RANGE, "")
    .replace(/^(?:\.\/|(?:<[\w -]*(?:root|repo)[\w -]*>|\{[\w-]*root\})\/)/i, "")
    .replace(/, /g, ",");
  // A command has spaces too, but starts with a program's name.
  if (text.includes(" ") && !(/^(?:\p{Lu}|[^ .]*\/[^ .]* )[^.]*\//u.test(text) && hasKnownExtension(text)))
    return undefined;
  if (!/^[^"'`=|;:!?\p{Cc}\uFFFD]+$/u.test(text) || !/\p{L}/u.test(text) || /\(\)|\)$/.test(text)) return undefined;
  // "README.md/AGENTS.md" is a list of two.
  if (/\w\.(?:md|json|ts|py|ya?ml)\/./.test(text)) return undefined;
  const isPath =
    text.includes("/") && (isQuoted || text.endsWith("/") || /\/.*\/|\.[\w{]|^\./.test(text) || looksLikeFile(text));
  const mayBeFile = isQuoted ? /\.[a-z_{]/.test(text) : /^\.[a-z]{3}/.test(text);
  return isPath || mayBeFile || looksLikeFile(text) ? { text, isQuoted } : undefined;
}

/** A name to be filled in, as against a route's folder such as `[id]`, which only the repository can tell from one. */
export function isUnfilledPath(path: string): boolean {
  return /[<>…]|\$[A-Z{]|\.\.\.(?!\w+\])|\{[^,}]*\}|path\/to\/|(?:^|[/_-])(?:[Xx]{3,}|N{3,}|YYYY|timestamp)|[^/[]\[|\d[xX]{1,3}[_-]/.test(
    path,
  );
}

/** A migration's number is chosen when it is made, as in `<timestamp>_fees.sql`. The rest of its name still holds. */
export function withAnyNumber(path: string): string {
  return path.replace(
    /(?<=\/)(?:<[\w-]+>|\{[\w-]+\}|\[\w+\]|[\dV]*(?:[XxN]{2,}|YYYY[A-Z_]*?|timestamp|TIMESTAMP))(?=[_-]+[a-z]{3})/,
    "*",
  );
}

/** Git seldom holds such a file, or holds it under a name that a tool chooses. */
export function isSeldomCommitted(path: string): boolean {
  return /(?:^|\/)(?:\.env(?!.*(?:example|sample|template))|(?:dist|build|out|output|target|coverage|node_modules|tmp|temp|logs?|\.venv|\.next|\.cache|migrations?|migrate|versions)\/|secrets?\.|credentials\.|\.gitkeep)|\.(?:local|log|db|sqlite3?|pem|key|tfvars|bak|tmp)(?:\.|$)|\[/.test(
    path,
  );
}
