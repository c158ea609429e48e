// Node starts a program by forking, which takes a jest worker several times as long as git takes to make a commit.
// So the commands that build fixtures go to one small shell for each test file, through named pipes.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const { env } = process;
const MARK = randomUUID();
const quoted = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;
const chunk = Buffer.alloc(2 ** 16);
const shells = new Map();

afterAll(async () => {
  for (const { child, commands, replies } of shells.values()) {
    for (const pipe of [commands, replies]) fs.closeSync(pipe);
    await once(child, "exit");
  }
});

function startShell() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "mnm-shell-"));
  const pipes = ["commands", "replies"].map((name) => path.join(folder, name));
  execFileSync("mkfifo", pipes);
  const child = spawn("/bin/sh", ["-c", 'exec /bin/sh <"$0" >"$1"', ...pipes], { env, stdio: "ignore" });
  const shell = { child, commands: fs.openSync(pipes[0], "w"), replies: fs.openSync(pipes[1], "r") };
  fs.rmSync(folder, { recursive: true });
  return shell;
}

function gitInShell(folder, args) {
  // A test that changes the environment gets a shell that has the change.
  const settings = JSON.stringify(env);
  if (!shells.has(settings)) shells.set(settings, startShell());
  const { commands, replies } = shells.get(settings);
  const command = ["git", "-C", folder, ...args].map(quoted).join(" ");
  const report = `printf '${MARK}%s${MARK}%s${MARK}' "$?" "$said"`;
  fs.writeFileSync(commands, `{ said=$(${command} </dev/null 2>&1 >&3 3>&-); } 3>&1; ${report}\n`);

  let reply = "";
  while (reply.split(MARK).length < 4) {
    const length = fs.readSync(replies, chunk);
    if (length === 0) throw new Error(`The shell ended during ${command}`);
    reply += chunk.toString("latin1", 0, length);
  }
  const [stdout, status, stderr] = Buffer.from(reply, "latin1").toString().split(MARK);
  if (status !== "0") throw Object.assign(new Error(`${command} failed: ${stderr}`), { stdout, stderr });
  return stdout;
}

/** Gives git's standard output, or throws an error with `stdout` and `stderr`. Windows does not fork, and needs no shell. */
export function runGit(folder, args) {
  if (process.platform !== "win32") return gitInShell(folder, args);
  return execFileSync("git", args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}
