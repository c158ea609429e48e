import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { type Refusal, refusal } from "../model/refusal.ts";
import { shortened } from "../model/text.ts";
import { noteRead } from "../system/workload.ts";

export const OLDEST_GIT = "2.39";

// A git hook inherits these, and each would point our calls at another repository or change what a path means.
const AMBIENT_VARIABLES =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|ATTR_SOURCE|DIFF_OPTS|\w*OBJECT_DIRECTOR\w+|\w+_PATHSPECS)$/;
const FIXED_VARIABLES = {
  GIT_GRAFT_FILE: "",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  GIT_FLUSH: "0",
  LC_ALL: "C",
};

export interface GitSettings {
  config?: Record<string, string>;
  env?: Record<string, string>;
}

export interface RunOptions {
  input?: string;
  /** The encoding of standard output. */
  encoding?: BufferEncoding;
  timeoutMs?: number;
}

export interface GitResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

export type GitProcess = ChildProcessByStdio<Writable | null, Readable, Readable>;

/** Each process, with the `Git` that started it. */
const running = new Map<GitProcess, Git>();

/** Runs git in one folder, in such a way that the user's settings cannot change the results. */
export class Git {
  readonly #env: NodeJS.ProcessEnv;
  #isStopped = false;

  constructor(
    readonly folder: string,
    readonly settings: GitSettings = {},
    inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !AMBIENT_VARIABLES.test(name))),
  ) {
    this.#env = { ...inherited, ...FIXED_VARIABLES, ...settings.env };
  }

  with({ config, env }: GitSettings, folder = this.folder): Git {
    const settings = { config: { ...this.settings.config, ...config }, env: { ...this.settings.env, ...env } };
    return new Git(folder, settings, this.#env);
  }

  /** Standard output, or a refusal where git failed. */
  async output(args: readonly string[], options?: RunOptions): Promise<string> {
    this.throwIfStopped();
    const result = await this.attempt(args, options);
    this.throwIfStopped();
    if (result.status !== 0) throw await this.failure(args, result.stderr);
    return result.stdout;
  }

  async lines(args: readonly string[], options?: RunOptions): Promise<string[]> {
    return (await this.output(args, options)).split("\n").filter(Boolean);
  }

  attempt(args: readonly string[], { input, encoding, timeoutMs }: RunOptions = {}): Promise<GitResult> {
    const child = this.start(args, input === undefined ? "ignore" : "pipe", timeoutMs);
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.stdin?.end(input);
    return new Promise((resolve, reject) => {
      child.on("error", (error) => reject(cannotStart(error)));
      child.on("close", (status) => {
        resolve({ status, stdout: Buffer.concat(stdout).toString(encoding), stderr: Buffer.concat(stderr).toString() });
      });
    });
  }

  start(args: readonly string[], stdin: "pipe" | "ignore", timeoutMs?: number): GitProcess {
    const config = Object.entries(this.settings.config ?? {}).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
    // Use -C, not cwd: Windows looks for git.exe in the working folder first, and the change controls that folder.
    const child = spawn("git", ["-C", this.folder, ...config, ...args], {
      env: this.#env,
      timeout: timeoutMs,
      stdio: [stdin, "pipe", "pipe"],
      windowsHide: true,
    }) as GitProcess;
    child.stdout.on("data", (chunk: Buffer) => noteRead(chunk.length));
    // A git that exits early closes its input, and its status already tells why.
    child.stdin?.on("error", () => undefined);
    if (running.size === 0) process.prependListener("exit", stopAll);
    running.set(child, this);
    child.on("close", () => {
      running.delete(child);
      if (running.size === 0) process.off("exit", stopAll);
    });
    return child;
  }

  /**
   * Kills the processes that this instance started, and makes later calls of `output` fail. An AbortSignal would be
   * slow to set up.
   */
  stop(): void {
    this.#isStopped = true;
    for (const [child, starter] of running) if (starter === this) child.kill();
  }

  throwIfStopped(): void {
    if (this.#isStopped) throw new Error("git was stopped, since its answer is no longer needed.");
  }

  /** Explains a failed call. The version is looked up only here, so that a run that works never pays for it. */
  async failure(args: readonly string[], stderr: string): Promise<Refusal> {
    const version = /\d+\.\d+/.exec((await new Git(".").attempt(["version"])).stdout)?.[0];
    if (version !== undefined && version.localeCompare(OLDEST_GIT, "en", { numeric: true }) < 0) {
      const message = `git ${version} is too old: mnm-gate needs ${OLDEST_GIT} or later.`;
      return refusal(message, "Install a newer git and put it first on PATH.");
    }
    const said = shortened(stderr.trim(), 500) || "it was stopped";
    return refusal(`git ${args[0] ?? ""} failed: ${said}`, "Fix what git reports, then run again.");
  }
}

export function cannotStart(error: Error): Refusal {
  const fix = `Install git ${OLDEST_GIT} or later and put it on PATH.`;
  return refusal(`git could not be started (${error.message}).`, fix);
}

function stopAll(): void {
  for (const child of running.keys()) child.kill();
}
