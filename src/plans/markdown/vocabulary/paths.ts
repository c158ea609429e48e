import type { Mode } from "../outline/source.ts";

// Tests for what looks like a path, from the loosest to the strictest. An entry in a list of paths needs to pass only
// the loosest, while a word in a sentence needs more.

const EXTENSIONS = new Set(
  (
    "astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart ejs erb erl ex example exs feature fs gd go " +
    "gql gradle graphql h hbs hcl heex hpp hs htm html ini ipynb j2 java jl js json jsonc jsx kt kts less lock lua md mdc " +
    "mdx mjs mk mod mts nix php plist png prisma properties proto ps1 py pyi razor rb rs rst sass scala scss sh sln sol " +
    "sql svelte svg swift tf tmpl toml tpl ts tscn tsx txt vue xaml xml yaml yml zig zsh"
  ).split(" "),
);
const ALWAYS_A_FILE =
  /^(?:(?:Docker|Make|Gem|Rake|Proc|[Jj]ust)file|LICENSE|CODEOWNERS|\.[a-z]+(?:ignore|rc|attributes|keep|config)|\.env)$/;
/** These are files in a list of paths, and may be plain words in a sentence. */
const FILE_OR_WORD =
  /^(?:[A-Z][a-z]+file|LICEN[CS]E|README|CHANGELOG|CODEOWNERS|NOTICE|VERSION|BUILD|WORKSPACE|AUTHORS)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|express|nest|three|chart|d3|alpine|auth|ember|p5|pdf|video)\.js$/i;
/** What points into a file, as in `a.ts:10-20`, `a.ts#L10` or `a.py::test_b`. In prose it takes more forms. */
export const PLACE_IN_FILE: Record<Mode, RegExp> = {
  strict: /(?:::[\w:.]{1,200}|:L?\d[\d,L–-]{0,40}|#L\d[\dL-]{0,20})$/,
  lenient: /(?:::|#|:(?=[~L]?\d)|(?<=\.\w{1,6}):).*$/,
};

/** The title of a table's column of paths. Outside a list of paths, a column of patterns or folders is only data. */
export const PATH_COLUMN: Record<Mode, RegExp> = {
  strict: /\b(?:files?|paths?|locations?|globs?|patterns?|director(?:y|ies)|folders?|filename)\b/,
  lenient: /\b(?:files?|paths?|locations?|modules?)\b|ファイル|文件|파일/i,
};

export function looksLikePath(text: string): boolean {
  return /[/\\*]|\.[\p{L}{]/u.test(text) || FILE_OR_WORD.test(text);
}

/** No ordinary word has this shape, though "CI/CD" and "Node.js" look like paths. */
export function isUnmistakablePath(text: string): boolean {
  return /\/$|\*|^\.[\w/]/.test(text) || (text.includes("/") && /\.\w{1,10}$/.test(text));
}

/** Judges by the form alone. With no folder before it, a name needs an extension that is well known. */
export function looksLikeFile(path: string): boolean {
  const name = baseName(path);
  if (ALWAYS_A_FILE.test(name)) return true;
  const extension = /[^.]\.([a-z][a-z\d]{0,11})$/.exec(name)?.[1];
  if (extension === undefined) return false;
  return name === path ? EXTENSIONS.has(extension) && !PRODUCT.test(name) && !name.startsWith(".test") : true;
}

export function hasKnownExtension(path: string): boolean {
  return looksLikeFile(baseName(path));
}

/** Whether it is a glob, or could be a folder. */
export function mayHoldOtherPaths(path: string | undefined): boolean {
  if (path === undefined) return false;
  return path.includes("*") || !(/[^/]\.[\w{},]{1,20}$/.test(path) || FILE_OR_WORD.test(path));
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
