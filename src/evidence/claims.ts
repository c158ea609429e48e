import { posix } from "node:path";
import type { OpenChange } from "../change/change.ts";
import { languageOf } from "../code/languages.ts";
import { MODE, type Write, caseKey } from "../model/files.ts";
import { Matcher } from "../model/paths/matcher.ts";
import { type Claim, claimsIn } from "../plans/claims.ts";
import { indexOf } from "../plans/markdown/file-index.ts";
import { hasKnownExtension } from "../plans/markdown/vocabulary/paths.ts";
import { ignoredOnceMerged } from "./git-patterns.ts";
import { hollowFiles } from "./hollow-work.ts";
import { readerOf } from "./versions.ts";

const MOST_CLAIMS = 200;
/** A change with more files than this is not read to see whether it adds a test. */
const MOST_FILES_READ = 50;
const TEST_LIKE = /(?<![a-z])(?:test|spec|e2e|fixture|snap|bench)|Test|Spec|\.feature$|\.bats$/;
const DECLARES_TEST = /(?<![a-z])test|Test|TEST|\b(?:it|describe)\b ?[.("']|\[(?:Fact|Theory|InlineData)|assert|>>>/;
const NOT_PRODUCT_CODE = /(?:^|\/)(?:docs?|documentation|website|site|examples?|samples?|\.[^/]+)\//i;

/** A sentence of the description, and what the change shows instead. */
export interface FalseClaim {
  sentence: string;
  shows: "absent" | "untouched" | "kept" | "changed" | "no-test" | "code";
  paths: string[];
}
type Contradiction = Omit<FalseClaim, "sentence"> | undefined;

export async function findFalseClaims(change: OpenChange, description: string): Promise<FalseClaim[]> {
  const found = new Map<string, FalseClaim>();
  const answers = new Map<string, Contradiction>();
  for (const claim of claimsIn(description).slice(0, MOST_CLAIMS)) {
    const key = `${claim.says} ${"name" in claim ? claim.name : ""}`;
    if (answers.has(key)) continue;
    const contradiction = await contradict(claim, change);
    answers.set(key, contradiction);
    if (!contradiction) continue;
    const { sentence } = claim;
    const { shows, paths } = contradiction;
    const same = found.get(shows + sentence);
    found.set(shows + sentence, { sentence, shows, paths: [...(same?.paths ?? []), ...paths] });
  }
  return [...found.values()];
}

async function contradict(claim: Claim, change: OpenChange): Promise<Contradiction> {
  if (claim.says === "tests-added") return (await mayAddTest(change)) ? undefined : { shows: "no-test", paths: [] };
  if (claim.says === "docs-only") return findCode(change);
  if (claim.says !== "unchanged") return findUnwritten(claim.name, claim.says, change);
  const folder = claim.name.replace(/\/\*{0,2}$/, "");
  const paths = [...change.net.keys()].filter((path) => path === folder || path.startsWith(`${folder}/`));
  return paths.length > 0 ? { shows: "changed", paths } : undefined;
}

async function findUnwritten(name: string, says: string, change: OpenChange): Promise<Contradiction> {
  const { repo, span, net } = change;
  if (!hasKnownExtension(name) || /[*{<]|\.\./.test(name)) return undefined;
  const written = net.get(name);
  if (written)
    return says === "removed" && written.newMode !== MODE.absent ? { shows: "kept", paths: [name] } : undefined;
  // Descriptions often give a wrong folder or extension, so any changed file of that name satisfies the claim.
  const isExact = name.includes("/") && (await repo.fileAt(span.mergeBase, name)) !== undefined;
  const isNamesake = (path: string): boolean => (isExact ? path.endsWith(`/${name}`) : stemOf(path) === stemOf(name));
  if ([...net.keys()].some(isNamesake)) return undefined;

  const files = indexOf(await repo.listFiles(span.mergeBase, ""));
  const existing = files.has(name) ? [name] : files.endingIn(name);
  const [path, another] = existing;
  if (path !== undefined) {
    // An edit through a symlink changes the link's target, and not the link.
    const isLink = (await repo.fileAt(span.mergeBase, path))?.mode === MODE.symlink;
    if (another !== undefined || isLink || (await isNamedInChange(name, change))) return undefined;
    return { shows: says === "removed" ? "kept" : "untouched", paths: [path] };
  }
  // Any other name that the repository lacks may be a file that the product writes at run time.
  const isSource = languageOf(name) !== undefined && (name.includes("/") || TEST_LIKE.test(name));
  const wouldBeCommitted = isSource || files.has(`${posix.dirname(name)}/`);
  if (says === "removed" || !wouldBeCommitted || (await isNamedInChange(name, change))) return undefined;
  const ignored = new Matcher(await ignoredOnceMerged(change, [name]));
  return ignored.matches(name) ? undefined : { shows: "absent", paths: [name] };
}

function stemOf(path: string): string {
  return caseKey(posix.basename(path).replace(/(?<=.)\.\w+$/, "")).replace(/[_-]/g, "");
}

/**
 * If changed code names the file, the sentence may describe what the product does to it, or say that it was added to a
 * list.
 */
async function isNamedInChange(name: string, change: OpenChange): Promise<boolean> {
  const lines = await changedLines(
    change,
    [...change.net.values()].filter(({ path }) => !/\.md$/i.test(path)),
  );
  const names = (line: string): boolean => line.includes(posix.basename(name)) && !/^import\b/.test(line);
  return lines?.some(({ added, removed }) => added.some(names) || removed.some(names)) ?? true;
}

/** Some languages keep tests beside the code, and a new row in a table of cases is a test too. */
async function mayAddTest(change: OpenChange): Promise<boolean> {
  const written = [...change.net.values()].filter(({ newMode }) => newMode !== MODE.absent);
  const isTest = ({ kind, path }: Write): boolean => kind === "test" || TEST_LIKE.test(path);
  if (written.some((write) => isTest(write) && write.oldMode === MODE.absent)) return true;
  const lines = await changedLines(
    change,
    written.filter((write) => isTest(write) || !/\.md$/i.test(write.path)),
  );
  return (
    lines?.some(
      ({ write, added, removed }) =>
        (isTest(write) && added.length > removed.length) || added.some((line) => DECLARES_TEST.test(line)),
    ) ?? true
  );
}

/** The lines that only one side of each file has. Undefined where some cannot be read. */
async function changedLines(
  change: OpenChange,
  writes: readonly Write[],
): Promise<{ write: Write; added: string[]; removed: string[] }[] | undefined> {
  if (writes.length > MOST_FILES_READ) return undefined;
  const versions = await readerOf(change).read(writes);
  if (versions.some(({ unread }) => unread !== undefined && unread !== "binary")) return undefined;
  return versions.map(({ write, before, after }) => {
    const [old, now] = [before, after].map((text) => new Set(text.split("\n").map((line) => line.trim())));
    const only = (these?: Set<string>, those?: Set<string>): string[] =>
      [...(these ?? [])].filter((line) => line !== "" && !those?.has(line));
    return { write, added: only(now, old), removed: only(old, now) };
  });
}

async function findCode(change: OpenChange): Promise<Contradiction> {
  const code = [...change.net.values()].filter(
    ({ path, kind }) => kind === "product" && languageOf(path) !== undefined && !NOT_PRODUCT_CODE.test(path),
  );
  for (const write of code.slice(0, MOST_FILES_READ))
    if (!(await hollowFiles(change, [write]))) return { shows: "code", paths: [write.path] };
  return undefined;
}
