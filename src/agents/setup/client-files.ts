// What `init` writes for agents' clients, and what it says of them.
import { unlessRefused } from "../../model/refusal.ts";
import { CLIENTS } from "../clients/all.ts";
import type { Client } from "../clients/client.ts";
import type { ProjectFiles } from "../project-files.ts";
import { copilotSetUpPath, installsTheCli, withInstallStep } from "./copilot-set-up.ts";
import { type HookFile, withHooks, withRenewedHooks } from "./hook-files.ts";
import { installCommand } from "./install.ts";
import { packageAddress } from "./instructions.ts";
import { SUBAGENTS } from "./subagents.ts";
import { WIRINGS } from "./wiring.ts";
import { DEFAULT_ACTION } from "./workflows.ts";

/** A file's new text from its present one. */
export type Edit = (existing: string | undefined) => string;

interface Wanted {
  clients: readonly Client[];
  action: string;
  /** False where a planning tool brings its own planner and executor. */
  withRoles: boolean;
}

/**
 * The edits for the clients that were asked for, and for any other client's file that has outdated hooks or the
 * placeholder.
 */
export function clientEdits(project: ProjectFiles, { clients, action, withRoles }: Wanted): Map<string, Edit> {
  const edits = new Map<string, Edit>();
  for (const { name } of clients) {
    const { hooks, roleFile } = WIRINGS[name];
    for (const file of hooks) edits.set(file.path, (existing) => withHooks(file, existing));
    for (const [path, text] of withRoles ? SUBAGENTS.map(roleFile) : [])
      edits.set(path, (existing) => existing ?? text);
    if (name === "copilot") edits.set(copilotSetUpPath(project), (existing) => withInstallStep(action, existing));
  }
  for (const file of CLIENTS.flatMap((client) => outdatedFiles(project, client))) {
    const edit = edits.get(file.path) ?? ((existing = "") => existing);
    edits.set(file.path, (existing) => edit(withRenewedHooks(file, existing)));
  }
  if (action === DEFAULT_ACTION) return edits;
  const others = [...CLIENTS.flatMap(hookFilesOf).map(({ path }) => path), copilotSetUpPath(project)];
  for (const path of others.filter(
    (one) => !edits.has(one) && unlessRefused(() => project.text(one))?.includes(packageAddress(DEFAULT_ACTION)),
  ))
    edits.set(path, (existing = "") => existing);
  return edits;
}

function hookFilesOf({ name }: Client): HookFile[] {
  return [...WIRINGS[name].hooks, ...(WIRINGS[name].roleHooks ?? [])];
}

export function outdatedFiles(project: ProjectFiles, client: Client): HookFile[] {
  return hookFilesOf(client).filter((file) => {
    const text = unlessRefused(() => project.text(file.path));
    return text !== undefined && (unlessRefused(() => withRenewedHooks(file, text)) ?? text) !== text;
  });
}

/** What a person has to do before these clients' hooks hold an agent, on their own machine and in the cloud. */
export function adviceOnClients(project: ProjectFiles, clients: readonly Client[], action: string): string[] {
  const places = clients.flatMap(({ name }) => {
    if (name !== "copilot") return WIRINGS[name].cloud ?? [];
    const path = copilotSetUpPath(project);
    const text = unlessRefused(() => project.text(path));
    return installsTheCli(text) ? [] : `for Copilot's cloud agent, in a step of the job copilot-setup-steps in ${path}`;
  });
  const inCloud = `The hooks check an agent in the cloud only if its sandbox runs this first: ${installCommand(action)}`;
  return [
    ...clients.flatMap(({ name }) => WIRINGS[name].caveat ?? []),
    ...(places.length > 0 ? [`${inCloud} (${places.join("; ")}).`] : []),
  ];
}
