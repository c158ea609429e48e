import type { ExtraHeadings } from "../dod.ts";
import type { Location, Severity } from "../finding.ts";
import type { FrameworkName } from "../frameworks.ts";
import { enforceLimit } from "../limits.ts";
import type { ParsedDocument } from "../parse/document.ts";
import { Matcher } from "../paths/matcher.ts";
import { type Pattern, literalPattern, parsePattern } from "../paths/pattern.ts";
import { Refusal } from "../refusal.ts";
import type { Trust } from "../resolution.ts";
import { listed, nameKey } from "../text.ts";
import { ProtectedFiles } from "./protected-files.ts";
import { type Role, RoleMap, requireRole } from "./roles.ts";

export const POLICY_PATH = ".github/mnm-gate.yml";

const ALWAYS_PROTECTED = [
  ...[POLICY_PATH, ".github/workflows/**", ".github/actions/**"],
  ...["CODEOWNERS", ".github/CODEOWNERS", "docs/CODEOWNERS"],
];
// These patterns avoid braces, since expanding them would cost every run some milliseconds.
const USUAL_TESTS = [
  ...["test", "tests", "__tests__", "__snapshots__", "__mocks__", "testdata", "e2e"].map((name) => `**/${name}/`),
  // Gradle's source sets, .NET's and Swift's test projects, and RSpec's helpers.
  ...["**/src/*Test/", "**/src/testFixtures/", "**/Tests/", "**/*.Tests/"],
  ...["support/", "fixtures/", "factories/", "helpers/", "*_helper.rb"].map((name) => `**/spec/${name}`),
  ...["**/*.test.*", "**/*.spec.*", "**/*_test.*", "**/*_spec.*", "**/test_*.py", "**/conftest.py"],
  ...["Test", "Tests"].flatMap((name) => ["java", "kt", "cs", "php", "swift"].map((ending) => `**/*${name}.${ending}`)),
];

export type Level = Severity | "off";
type Lists<Key extends string> = Partial<Record<Key, string[]>>;

/** The policy as it is written. */
export interface PolicyFile extends Lists<"generated" | "protected" | "tests" | "approvers" | "plan-files"> {
  "min-trust"?: Trust;
  mode?: Policy["mode"];
  rules?: Policy["rules"];
  roles?: Record<string, Lists<"allow" | "deny">>;
  identities?: Record<string, string[]>;
  governs?: Lists<"authors" | "branches" | "labels" | "committers"> & { tasks?: boolean };
  exempt?: Lists<"authors" | "paths">;
  "self-approval"?: boolean;
  "review-accepts"?: boolean;
  partial?: boolean;
  issues?: boolean;
  "block-doubts"?: boolean;
  plans?: FrameworkName[];
  headings?: Partial<ExtraHeadings>;
}

/** Plain data from which a policy can be built again with no parser. */
export interface PolicySource {
  file: PolicyFile;
  path: string;
  /** The line of each entry, by its keys. */
  lines?: Record<string, number | undefined>;
  /** The files that run the gate on the base branch, such as an agent's hook settings. They are protected. */
  gateFiles?: string[];
}

const NO_POLICY: PolicySource = { file: {}, path: POLICY_PATH };

/** The policy with every default filled in. Logins and labels are in the form that `loginKey` gives. */
export interface Policy {
  source: PolicySource;
  /** Notes about settings in the policy that have no effect. */
  notes: string[];
  minTrust: Trust;
  mode: "enforce" | "report";
  /** Where the policy overrides a rule's own severity. */
  rules: Partial<Record<string, Level>>;
  generated: Matcher;
  protected: ProtectedFiles;
  tests: Matcher;
  roles: RoleMap;
  identities: Map<string, Role[]>;
  governs: { authors: string[]; branches: Matcher; labels: string[]; committers: Matcher; tasks: boolean };
  exempt: { authors: string[]; paths: Matcher };
  approvers: string[];
  selfApproval: boolean;
  reviewAccepts: boolean;
  partial: boolean;
  issues: boolean;
  blockDoubts: boolean;
  planFiles: Matcher;
  headings: ExtraHeadings;
}

/** GitHub compares logins and labels in any letter case, and people write a login with its "@". */
export function loginKey(login: string): string {
  return login.trim().replace(/^@/, "").toLowerCase();
}

export function buildPolicy(source = NO_POLICY, lineOf?: ParsedDocument["lineOf"]): Policy {
  const { file, path, gateFiles = [] } = source;
  const lines = { ...source.lines };
  const locationOf = (...keys: (string | number)[]): Location => ({
    path,
    line: (lines[keys.join("/")] ??= lineOf?.(keys)),
  });
  let expanded = 0;
  const patterns = (texts: readonly string[] | undefined, ...keys: string[]): Pattern[] =>
    (texts ?? []).map((text, index) => {
      const pattern = parsePattern(text, locationOf(...keys, index), "policy-malformed");
      enforceLimit("patterns", (expanded += pattern.alternatives.length), { path });
      return pattern;
    });
  const builtIn = (texts: readonly string[]): Pattern[] => texts.map((text) => parsePattern(text));
  const keys = (names: readonly string[] = []): string[] => names.map(loginKey);

  const isTeam = (name: string): boolean => name.includes("/");
  const { approvers = [] } = file;
  const teams = approvers.filter(isTeam);
  const onTeams = `The policy's approvers lists ${listed(teams)}, but a workflow's token cannot read who is in a team.`;
  // If logins are listed too, a team only gets a note. Refusing the policy would also block the change that fixes it.
  if (teams.length > 0 && teams.length === approvers.length)
    throw new Refusal("policy-malformed", onTeams, "List its members' logins.", locationOf("approvers", 0));

  const roles = new RoleMap(
    Object.entries(file.roles ?? {}).map(([name, { allow, deny }]) => ({
      name,
      allow: patterns(allow, "roles", name, "allow"),
      deny: patterns(deny, "roles", name, "deny"),
    })),
  );
  const grants = (login: string, names: readonly string[]): Role[] =>
    names.map((name, index) => requireRole({ roles }, name, locationOf("identities", login, index)));

  return {
    source: { ...source, lines },
    notes: teams.length > 0 ? [`${onTeams} List its members' logins.`] : [],
    minTrust: file["min-trust"] ?? "sequenced",
    mode: file.mode ?? "enforce",
    rules: file.rules ?? {},
    generated: new Matcher(patterns(file.generated, "generated")),
    protected: new ProtectedFiles(
      [...builtIn(ALWAYS_PROTECTED), ...gateFiles.map(literalPattern)],
      patterns(file.protected, "protected"),
    ),
    tests: new Matcher([...builtIn(USUAL_TESTS), ...patterns(file.tests, "tests")]),
    roles,
    identities: new Map(
      Object.entries(file.identities ?? {}).map(([login, names]) => [loginKey(login), grants(login, names)]),
    ),
    governs: {
      authors: keys(file.governs?.authors),
      branches: new Matcher(patterns(file.governs?.branches, "governs", "branches")),
      labels: keys(file.governs?.labels),
      committers: new Matcher(patterns(file.governs?.committers?.map(nameKey), "governs", "committers")),
      tasks: file.governs?.tasks ?? false,
    },
    exempt: {
      authors: keys(file.exempt?.authors),
      paths: new Matcher(patterns(file.exempt?.paths, "exempt", "paths")),
    },
    approvers: keys(approvers.filter((name) => !isTeam(name))),
    selfApproval: file["self-approval"] ?? false,
    reviewAccepts: file["review-accepts"] ?? false,
    partial: file.partial ?? false,
    issues: file.issues ?? false,
    blockDoubts: file["block-doubts"] ?? false,
    planFiles: new Matcher(patterns(file["plan-files"], "plan-files")),
    headings: { criteria: [], scope: [], deny: [], ...file.headings },
  };
}
