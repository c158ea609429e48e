import type { Payload } from "./payload.ts";

export type ClientName = "claude" | "codex" | "copilot" | "gemini" | "opencode" | "cursor" | "kiro";

export type Action =
  | { kind: "write"; paths: string[] }
  | { kind: "dispatch" | "start" | "other" }
  /** `wasSentBack` is undefined where the client does not keep count. */
  | { kind: "stop"; wasSentBack?: boolean; lastAnswer?: string };

/** What an agent is about to do, in no client's words. */
export type Call = Action & { cwd?: string; agent?: string; session?: string };

export interface Reply {
  exit: 0 | 2;
  stdout?: string;
  stderr?: string;
}

/** Where a client keeps its files. The paths are from `project` or `home`, and those of folders end in a slash. */
export interface ClientFiles {
  /** From the repository's root. */
  project: string;
  /** From the home folder, unless `homeVariable` moves it. */
  home: string;
  /** The variable, and the path from its value. */
  homeVariable?: readonly [name: string, below: string];
  /** In either folder: what installs a hook, or can switch it off. */
  settings: readonly string[];
  /** The agent's memory and plans. */
  notesAtHome?: RegExp;
  notesInProject?: RegExp;
  /** What the client leaves in the project by itself. */
  litter?: RegExp;
}

export interface Client {
  name: ClientName;
  title: string;
  /** Absent for Claude Code, whose form is what the others leave. */
  recognises?(payload: Payload): boolean;
  read(payload: Payload): Call;
  deny(reason: string, call?: Call): Reply;
  sendBack(reason: string): Reply;
  /** Adds to what the agent knows as its session starts. */
  tell(text: string): Reply;
  /** Where silence is not taken for consent. */
  allow?(call: Call): Reply;
  files: ClientFiles;
}

export function printed(answer: object, reason?: string): Reply {
  return { exit: reason === undefined ? 0 : 2, stdout: `${JSON.stringify(answer)}\n`, stderr: reason };
}
