import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { TestRepo, temporaryFolder } from "../support/repo.js";
import { CLI } from "../support/run.js";
import { startModel } from "./scripted-model.js";

const SERVER_PORT = "4096";
const PATIENCE_MS = 90_000;

if (Object.keys(os.networkInterfaces()).join() !== "lo")
  throw new Error("The real clients run only in a network that has nothing but loopback: npm run test:clients");

/** Runs a client in `cwd` until its model has played `moves`. Gives what the model heard, and what the user saw. */
export async function runSession(driver, cwd, moves, { hasCli = true } = {}) {
  const model = await startModel(moves);
  const bin = temporaryFolder();
  fs.symlinkSync(process.execPath, path.join(bin, "node"));
  if (hasCli) fs.symlinkSync(CLI, path.join(bin, "mnm-gate"));
  // Codex will not keep its helpers in the temporary folder.
  const home = fs.mkdtempSync(path.join(process.env.MNM_CLIENTS, "home-"));
  new TestRepo(home, { init: false }).write(driver.home ?? {});
  const variables = {
    HOME: home,
    PATH: [bin, path.join(process.env.MNM_CLIENTS, "node_modules/.bin"), "/usr/bin", "/bin"].join(":"),
    GITHUB_API_URL: process.env.GITHUB_API_URL,
    GITHUB_SERVER_URL: process.env.GITHUB_SERVER_URL,
    ...driver.env(model.url),
  };
  const settings = Object.entries(variables).map((pair) => pair.join("="));
  const start = (argv) =>
    spawn("env", ["-i", ...settings, ...argv], { cwd, stdio: ["ignore", "pipe", "pipe"], timeout: PATIENCE_MS });

  const { argv: serverArgv, flags = [] } = driver.server?.(SERVER_PORT) ?? {};
  const server = serverArgv && start(serverArgv);
  try {
    if (server) await once(server.stdout, "data");
    const client = start([...driver.argv(model.url), ...flags]);
    const [seen, said] = await Promise.all([text(client.stdout), text(client.stderr)]);
    // A server's agent is sent back after the user's command has ended.
    const deadline = Date.now() + PATIENCE_MS / 3;
    while (server && model.heard.length < moves.length && Date.now() < deadline) await sleep(100);
    if (model.heard.length === 0) throw new Error(`The client asked its model nothing:\n${seen}${said}`);
    return { heard: model.heard, seen };
  } finally {
    if (server?.kill("SIGKILL")) await once(server, "exit");
    model.stop();
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
