import type { PathKind } from "../files.ts";
import type { Location } from "../finding.ts";
import { didYouMean } from "../nearest.ts";
import { Matcher } from "../paths/matcher.ts";
import type { Pattern } from "../paths/pattern.ts";
import { Refusal } from "../refusal.ts";

export interface Target {
  path: string;
  kind: PathKind;
}

interface Powers {
  aliases: readonly string[];
  kinds: readonly PathKind[];
  /** Describes `kinds` for messages. */
  writes?: string;
  startsAgents?: boolean;
  movesPlans?: boolean;
}

/** A role of the policy's own, or its additions to a built-in one. */
export interface RoleSetting {
  name: string;
  allow: Pattern[];
  deny: Pattern[];
}

const BUILT_IN = {
  planner: { aliases: [], kinds: ["planning", "test-record", "trace"], writes: "planning and trace files" },
  "test-author": {
    aliases: [],
    kinds: ["test", "test-record", "trace"],
    writes: "tests, their anchors and manifest, and trace files",
  },
  executor: {
    aliases: ["implementer", "integrator"],
    kinds: ["product", "test", "trace"],
    writes: "product and trace files",
    movesPlans: true,
  },
  critic: { aliases: ["verifier", "reviewer", "arbiter"], kinds: [] },
  orchestrator: {
    aliases: [],
    kinds: ["planning", "test-record", "trace", "test", "product"],
    writes: "anything",
    startsAgents: true,
    movesPlans: true,
  },
} satisfies Record<string, Powers>;

export class Role {
  readonly allow: Matcher;
  readonly deny: Matcher;

  constructor(
    readonly name: string,
    readonly powers: Powers,
    settings: readonly RoleSetting[],
  ) {
    this.allow = new Matcher(settings.flatMap(({ allow }) => allow));
    this.deny = new Matcher(settings.flatMap(({ deny }) => deny));
  }

  mayWrite({ path, kind }: Target): boolean {
    return (
      (kind === "bookkeeping" || this.powers.kinds.includes(kind) || this.allow.matches(path)) &&
      !this.deny.matches(path)
    );
  }

  /** Describes what the role may write, as a phrase to follow "may write". */
  get remit(): string {
    const texts = (matcher: Matcher): string[] => matcher.patterns.map(({ text }) => text);
    const allowed = [this.powers.writes ?? [], texts(this.allow)].flat().join(", ") || "nothing";
    return this.deny.patterns.length > 0 ? `${allowed}, but not ${texts(this.deny).join(", ")}` : allowed;
  }
}

/** The one role map: the gate, the hook, guarded phases and the MCP server all ask it. */
export class RoleMap {
  readonly planner: Role;
  readonly testAuthor: Role;
  readonly executor: Role;
  readonly orchestrator: Role;
  readonly all: Role[] = [];
  readonly #byKey = new Map<string, Role>();

  constructor(settings: readonly RoleSetting[] = []) {
    const define = (name: string, powers: Powers): Role => {
      const keys = [name, ...powers.aliases].map(roleKey);
      const role = new Role(
        name,
        powers,
        settings.filter((setting) => keys.includes(roleKey(setting.name))),
      );
      for (const key of keys) this.#byKey.set(key, role);
      this.all.push(role);
      return role;
    };
    this.planner = define("planner", BUILT_IN.planner);
    this.testAuthor = define("test-author", BUILT_IN["test-author"]);
    this.executor = define("executor", BUILT_IN.executor);
    define("critic", BUILT_IN.critic);
    this.orchestrator = define("orchestrator", BUILT_IN.orchestrator);
    for (const { name } of settings) if (!this.find(name)) define(name, { aliases: [], kinds: [] });
  }

  get names(): string[] {
    return this.all.map(({ name }) => name);
  }

  /** By name or alias, in any letter case. */
  find(name: string): Role | undefined {
    return this.#byKey.get(roleKey(name));
  }

  /** Guesses the role for writes that state none. `held` lists the roles that the policy allows their author. */
  infer(writes: readonly Target[], held?: readonly Role[]): Role {
    const fits = (role: Role): boolean => writes.every((write) => role.mayWrite(write));
    if (!held) return [this.planner, this.testAuthor].find(fits) ?? this.executor;
    const candidates = this.all.filter((role) => held.includes(role));
    const closest = held.includes(this.executor) ? this.executor : held[0];
    return candidates.find(fits) ?? closest ?? new Role("author with no role", BUILT_IN.critic, []);
  }
}

/** Finds the role that a user named, or refuses. `location` is given if the name came from the policy. */
export function requireRole({ roles }: { roles: RoleMap }, name: string, location?: Location): Role {
  const role = roles.find(name);
  if (role) return role;
  const fix = `${didYouMean(name, roles.names)}Use one of: ${roles.names.join(", ")}.`;
  throw new Refusal(location ? "policy-malformed" : "evidence-incomplete", `"${name}" is not a role.`, fix, location);
}

function roleKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}
