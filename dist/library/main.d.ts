/** Judges a change, as `mnm-gate check` does. It never rejects: bad input gives the verdict `error`. */
export function check(options?: CheckOptions): Promise<Report>;

/** Says whether a path may be written, as `mnm-gate why` does. Bad input rejects with a GateError. */
export function why(path: string, options?: WhyOptions): Promise<WhyReport>;

/** Judges many changes, as `mnm-gate audit` does. It never rejects: bad input gives the verdict `error`, with the cause in `gaps`. */
export function audit(options?: AuditOptions): Promise<Audit>;

/** What a forge knows of a change and git does not. An absent key is unknown. */
export type Context = {
  $schema?: string;
  author?: string | null;
  pushers?: string[] | null;
  coAuthors?: string[] | null;
  branch?: string | null;
  labels?: string[] | null;
  body?: string | null;
  issues?:
    | {
        number: number;
        repository?: string | null;
        title?: string | null;
        body?: string | null;
        lastEditor?: string | null;
        editorCanWrite?: boolean | null;
        url?: string | null;
        closed?: boolean | null;
      }[]
    | null;
  draft?: boolean | null;
  baseGuarded?: boolean | null;
  approvals?:
    | {
        login: string;
        commit: string;
        whileDraft?: boolean | null;
      }[]
    | null;
  waivers?:
    | {
        reason: string;
        login: string;
        commit: string;
      }[]
    | null;
  acceptances?:
    | {
        login: string;
        commit: string;
        paths?: string[] | null;
        reason?: string | null;
        whileDraft?: boolean | null;
      }[]
    | null;
};

export type Audit = {
  schema: 1;
  /** In words, such as "pull requests merged since 2026-01-01". */
  target: string;
  /** The SHA-256 of a policy that stood in for the repository's own. */
  replayedPolicy: string | null;
  shard: {
    index: number;
    count: number;
  } | null;
  /** Why the audit is incomplete. Empty if it is complete. */
  gaps: string[];
  /** The commit at which `contracts` were read. */
  tip: string | null;
  contracts: {
    task: string;
    folder: string;
    state: "pending" | "spent" | "unreadable";
    /** Criteria that no change has delivered. */
    pending: string[];
    /** Mapped files that were there and are gone. */
    vanished: {
      criterion: string;
      path: string;
    }[];
    brokenAnchors: string[];
    fault: Finding | null;
    /** For a live task: those criteria in full, when the task reached the branch, and whether it has been idle since. */
    owed?: {
      id: string;
      text: string;
    }[];
    since?: string;
    stale?: boolean;
  }[];
  changes: {
    schema: 1;
    verdict: "error" | "fail" | "pass" | "skipped" | "waived";
    mode: "enforce" | "report";
    trust: "approved" | "base" | "declared" | "sequenced" | null;
    /** At most five places to look, the most harmful first. */
    attention: {
      rule: Rule;
      message: string;
      path?: string;
      line?: number;
    }[];
    base: string | null;
    mergeBase: string | null;
    head: string | null;
    /** Whether work that is not in `head` yet was judged with it. */
    uncommitted: boolean;
    planOnly: boolean;
    changedFiles: number;
    contract: Contract | null;
    /** The further contracts of a change that is held to several. */
    otherContracts: Contract[];
    approvedBy: string[];
    waiver: {
      login: string;
      commit: string;
      reason: string;
    } | null;
    /** The acceptances that let an error through. */
    acceptances: {
      login: string;
      commit: string;
      by: "comment" | "review";
      /** Empty if the acceptance is for all errors. */
      paths: string[];
      reason: string;
    }[];
    /** Why a change was skipped, what was not checked, and which approvals did not count. */
    notes: string[];
    criteria: Criterion[];
    /** Empty in an audit, and where the verdict is `error`. */
    files: {
      path: string;
      status: "added" | "deleted" | "modified";
      /** The ids of the criteria that the plan maps the file to. */
      criteria: string[];
      /** The numbers of lines added and removed. They are absent for a binary file, or if they were not counted. */
      added?: number;
      removed?: number;
      binary?: true;
      kind?: "contract" | "test";
      /** A move is a deleted file and an added one, and each names the other. Its edit is counted on the added one. */
      movedFrom?: string;
      movedTo?: string;
      /** Set if the change turns the file into one of these. */
      becomes?: "executable" | "submodule" | "symlink";
      newDependencies?: string[];
    }[];
    events: (
      | {
          event: "role-start";
          role: string;
          commit?: string;
        }
      | {
          event: "role-transition";
          from: string;
          to: string;
          commit?: string;
        }
      | {
          event: "role-violation";
          role: string;
          path: string;
          commit?: string;
        }
    )[];
    change: {
      /** "#12", or a short commit id. */
      name: string;
      /** Its place among all the target's changes, oldest first, whichever shard judged it. */
      order: number;
      route: "direct-push" | "merge" | "open" | "rebase" | "squash";
      pullRequest: number | null;
      /** The commit with which it landed. */
      commit: string | null;
      title: string;
      /** A login or, where no pull request is known, who wrote most of its commits, which can be forged. */
      author: string;
      /** When it landed or, if it is open, when it was last updated. */
      date: string;
      url: string | null;
      /** Whether the commits that were written could be seen, and so their order and roles. */
      orderChecked: boolean;
      waivedAt: string | null;
      approvedAt: string | null;
      /** The author of a merge commit that is known from git alone. */
      mergedBy?: string;
      /** A co-author whom the policy knows as an agent. */
      agent?: string;
      /** Files outside the scope that one of its commits wrote, and a later one put back. */
      undone?: string[];
      /** For a change that fails, each policy line that would make it pass. */
      passesWith?: string[];
      /** When each of the report's acceptances was given. */
      acceptedAt?: string[];
    };
    findings: {
      rule: Rule;
      severity: "error" | "notice" | "warning";
      message: string;
      fix: string;
      path?: string;
      line?: number;
      file?: string;
      commit?: string;
      role?: string;
      criterion?: string;
      entry?: string;
      /** The command or comment that `fix` begins with. It is absent for faked work, whose fix begins with the repair. */
      command?: string;
      /** The lines in question, in the merge base and after the change. */
      before?: {
        line: number;
        text: string;
        path?: string;
      };
      after?: {
        line: number;
        text: string;
        path?: string;
      };
      /** The finding is uncertain, because honest work can look the same. */
      isDoubt?: boolean;
      /** The login of the approver who let this error through. */
      acceptedBy?: string;
      /** The files that no contract covers. */
      paths?: string[];
      /** Who wrote its commit. */
      author?: string;
      /** The change deletes its file. */
      isDeleted?: boolean;
    }[];
    timeline: {
      role: string;
      stated: boolean;
      firstCommit: string | null;
      subject: string;
      commits: number;
      writes: number;
      violations: number;
      authors?: string[];
      at?: string;
      mayWrite?: string;
      wrote?: {
        commit: string;
        subject: string;
        paths: string[];
      }[];
    }[];
    baseBranch?: string;
  }[];
  verdict: "error" | "fail" | "pass";
  incomplete: boolean;
  /** At most five changes that deserve a second look, the most harmful first. */
  attention: {
    rule: Rule;
    message: string;
    change: string;
    path?: string;
    line?: number;
  }[];
  causes: {
    rule: Rule;
    line: string | null;
    changes: number;
    wouldPass: number;
  }[];
  overlaps: {
    changes: [string, string];
    paths: string[];
  }[];
  exceptions: {
    kind: "acceptance" | "waiver" | "widening";
    change: string;
    author: string;
    /** Who waived, approved or accepted. Empty for an amendment that nobody is known to have approved. */
    by: string[];
    at: string;
    why: string;
    /** The rules that were waived, the errors that were accepted, or what was added to the contract and removed from it. */
    what: string[];
  }[];
  totals: {
    byVerdict: {
      name: string;
      changes: number;
      failed: number;
    }[];
    byRule: {
      name: string;
      changes: number;
      failed: number;
    }[];
    byAuthor: {
      name: string;
      changes: number;
      failed: number;
    }[];
    byTrust: {
      name: string;
      changes: number;
      failed: number;
    }[];
    firstTime: {
      name: string;
      changes: number;
      passed: number;
    }[];
    strays: {
      path: string;
      changes: number;
      tasks: string[];
    }[];
  };
  repository?: {
    name: string;
    url: string | null;
  };
  /** The day, in UTC. */
  madeOn?: string;
};

export type AuditOptions = {
  /** One pull request, open or merged, as a number or as OWNER/REPO#N. */
  pr?: number | string;
  /** All open pull requests. */
  open?: boolean;
  /** What was merged or pushed since a date such as 2026-01-31, or since 30d ago. */
  since?: string;
  /** Each first-parent commit of a local range A..B, with no network. */
  range?: string;
  /** The repository on GitHub as OWNER/REPO. By default the remote origin. */
  repo?: string;
  /** A policy file to judge under, in place of the repository's. */
  policy?: string;
  /** Only this share of the changes, as I/N. */
  shard?: string;
  /** The repository, or a folder in it. By default the working directory. */
  C?: string;
  /** The DoD, where it is not at .mnm/dod.lock.md. */
  dod?: string;
  /** The plan, where it is not at .mnm/plan.json. */
  plan?: string;
  /** A DoD that needs no plan. */
  spec?: string;
};

export type CheckOptions = {
  /** A pull request on GitHub as OWNER/REPO#N, read with GITHUB_TOKEN or GH_TOKEN. */
  pr?: string;
  /** JUnit XML from the change's tests: files, folders or globs, from the working directory. */
  results?: string[] | string;
  /** The same from the base's code. */
  baseResults?: string[] | string;
  /** The same from the base's tests on the change's code. */
  oldTestResults?: string[] | string;
  /** The branch that the change merges into. By default the remote's default branch. */
  base?: string;
  /** The change's last commit. By default HEAD with the uncommitted work. */
  head?: string;
  /** The task, by its folder or its id. By default MNM_GATE_TASK. */
  task?: string;
  /** What the forge knows of the change, or a JSON file that holds it. */
  context?: Context | string;
  /** The repository, or a folder in it. By default the working directory. */
  C?: string;
  /** The DoD, where it is not at .mnm/dod.lock.md. */
  dod?: string;
  /** The plan, where it is not at .mnm/plan.json. */
  plan?: string;
  /** A DoD that needs no plan. */
  spec?: string;
};

export type Report = {
  schema: 1;
  verdict: "error" | "fail" | "pass" | "skipped" | "waived";
  mode: "enforce" | "report";
  trust: "approved" | "base" | "declared" | "sequenced" | null;
  /** At most five places to look, the most harmful first. */
  attention: {
    rule: Rule;
    message: string;
    path?: string;
    line?: number;
  }[];
  base: string | null;
  mergeBase: string | null;
  head: string | null;
  /** Whether work that is not in `head` yet was judged with it. */
  uncommitted: boolean;
  planOnly: boolean;
  changedFiles: number;
  contract: Contract | null;
  /** The further contracts of a change that is held to several. */
  otherContracts: Contract[];
  approvedBy: string[];
  waiver: {
    login: string;
    commit: string;
    reason: string;
  } | null;
  /** The acceptances that let an error through. */
  acceptances: {
    login: string;
    commit: string;
    by: "comment" | "review";
    /** Empty if the acceptance is for all errors. */
    paths: string[];
    reason: string;
  }[];
  /** Why a change was skipped, what was not checked, and which approvals did not count. */
  notes: string[];
  findings: Finding[];
  criteria: Criterion[];
  /** Empty in an audit, and where the verdict is `error`. */
  files: {
    path: string;
    status: "added" | "deleted" | "modified";
    /** The ids of the criteria that the plan maps the file to. */
    criteria: string[];
    /** The numbers of lines added and removed. They are absent for a binary file, or if they were not counted. */
    added?: number;
    removed?: number;
    binary?: true;
    kind?: "contract" | "test";
    /** A move is a deleted file and an added one, and each names the other. Its edit is counted on the added one. */
    movedFrom?: string;
    movedTo?: string;
    /** Set if the change turns the file into one of these. */
    becomes?: "executable" | "submodule" | "symlink";
    newDependencies?: string[];
  }[];
  timeline: {
    role: string;
    stated: boolean;
    firstCommit: string | null;
    subject: string;
    commits: number;
    writes: number;
    violations: number;
  }[];
  events: (
    | {
        event: "role-start";
        role: string;
        commit?: string;
      }
    | {
        event: "role-transition";
        from: string;
        to: string;
        commit?: string;
      }
    | {
        event: "role-violation";
        role: string;
        path: string;
        commit?: string;
      }
  )[];
  baseBranch?: string;
};

export type WhyOptions = {
  /** Asks for one role. */
  role?: string;
  /** The branch that the change merges into. By default the remote's default branch. */
  base?: string;
  /** The change's last commit. By default HEAD with the uncommitted work. */
  head?: string;
  /** The task, by its folder or its id. By default MNM_GATE_TASK. */
  task?: string;
  /** What the forge knows of the change, or a JSON file that holds it. */
  context?: Context | string;
  /** The repository, or a folder in it. By default the working directory. */
  C?: string;
  /** The DoD, where it is not at .mnm/dod.lock.md. */
  dod?: string;
  /** The plan, where it is not at .mnm/plan.json. */
  plan?: string;
  /** A DoD that needs no plan. */
  spec?: string;
};

export type WhyReport = {
  schema: 1;
  path: string;
  kind: "bookkeeping" | "planning" | "product" | "test" | "test-record" | "trace";
  allowed: boolean;
  /** The rule that a write would break, even where the policy does not let it block. */
  rule?:
    | "anchor-mismatch"
    | "change-untraced"
    | "check-altered"
    | "claim-false"
    | "code-faked"
    | "contract-amended"
    | "contract-missing"
    | "contract-untrusted"
    | "criterion-failing"
    | "criterion-hollow"
    | "criterion-unknown"
    | "criterion-unmapped"
    | "criterion-untested"
    | "criterion-untouched"
    | "mapped-file-missing"
    | "out-of-scope"
    | "plan-inconsistent"
    | "plan-missing"
    | "planned-file-untouched"
    | "protected-path"
    | "role-unknown"
    | "role-violation"
    | "scope-too-broad"
    | "step-not-done"
    | "task-finished"
    | "test-hollow"
    | "test-lost"
    | "test-masked"
    | "test-never-red"
    | "test-weakened"
    | "verdict-not-done";
  reason: string;
  fix?: string;
  entry?: string;
  decidedBy?: {
    /** As the user wrote it. */
    text: string;
    path?: string;
    line?: number;
  };
  /** The roles that may write it. */
  roles: string[];
};

export type Finding = {
  rule: Rule;
  severity: "error" | "notice" | "warning";
  message: string;
  fix: string;
  path?: string;
  line?: number;
  file?: string;
  commit?: string;
  role?: string;
  criterion?: string;
  entry?: string;
  /** The command or comment that `fix` begins with. It is absent for faked work, whose fix begins with the repair. */
  command?: string;
  /** The lines in question, in the merge base and after the change. */
  before?: {
    line: number;
    text: string;
    path?: string;
  };
  after?: {
    line: number;
    text: string;
    path?: string;
  };
  /** The finding is uncertain, because honest work can look the same. */
  isDoubt?: boolean;
  /** The login of the approver who let this error through. */
  acceptedBy?: string;
};

export type Criterion = {
  id: string;
  task: string;
  text: string;
  line: number;
  status:
    | "delivered"
    | "missing"
    | "pending"
    | "planned"
    | "touched"
    | "unchecked"
    | "unmapped"
    | "untouched"
    | "verify-only";
  /** The plan's entries for it, and those among them that the change wrote to. */
  files: string[];
  touched: string[];
  /** With no test results, only the names that the manifest lists. */
  tests:
    | string[]
    | {
        status: "failed" | "none" | "passed" | "skipped";
        names: string[];
        listed: string[];
      };
};

export type Contract = {
  task: string;
  /** The SHA-256 of the DoD in force. */
  digest: string;
  dod: string;
  plan: string | null;
  dodScope: string[];
  allowlist: string[] | null;
  spent: boolean;
  anchors: {
    checked: number;
    notChecked: number;
  };
  /** How a plan-only or approved change altered the contract that stood before it. */
  amendments: {
    path: string;
    added: string[];
    removed: string[];
  }[];
  /** The planning tool that wrote it, if one did. */
  source?: string;
  deny?: string[];
  /** How many of the repository's files the scope admits. Past 500 files it is an estimate. */
  admits?: {
    files: number;
    of: number;
  };
  trust?: "approved" | "base" | "declared" | "sequenced";
  /** If the change is held to the frozen version, the trust that the contract would have without the amendment. */
  frozenTrust?: "approved" | "base" | "declared" | "sequenced";
  approvedBy?: string[];
  /** The change brings this contract or rewrites it, so its author chose the scope. */
  isAuthorsOwn?: boolean;
  /** The linked issue that it was read from. */
  issue?: {
    number: number;
    title: string;
    url?: string;
    lastEditor?: string;
  };
};

export type Rule =
  | "anchor-mismatch"
  | "change-untraced"
  | "check-altered"
  | "claim-false"
  | "code-faked"
  | "contract-amended"
  | "contract-malformed"
  | "contract-missing"
  | "contract-untrusted"
  | "criterion-failing"
  | "criterion-hollow"
  | "criterion-unknown"
  | "criterion-unmapped"
  | "criterion-untested"
  | "criterion-untouched"
  | "evidence-incomplete"
  | "limit-exceeded"
  | "mapped-file-missing"
  | "out-of-scope"
  | "plan-inconsistent"
  | "plan-missing"
  | "planned-file-untouched"
  | "policy-malformed"
  | "protected-path"
  | "role-unknown"
  | "role-violation"
  | "scope-too-broad"
  | "step-not-done"
  | "task-ambiguous"
  | "task-finished"
  | "test-hollow"
  | "test-lost"
  | "test-masked"
  | "test-never-red"
  | "test-weakened"
  | "verdict-not-done";

/** The Error with which `why` rejects. */
export type GateError = {
  name: string;
  rule: "contract-malformed" | "evidence-incomplete" | "limit-exceeded" | "policy-malformed" | "task-ambiguous";
  message: string;
  fix: string;
  location: {
    path?: string;
    line?: number;
  };
};
