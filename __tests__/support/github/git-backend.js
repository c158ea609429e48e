import { spawn } from "node:child_process";

/** Answers one request of git's smart HTTP protocol with `git http-backend`. Gives the status, headers and body. */
export async function answerGit(gitFolder, request, url, body) {
  const env = {
    ...process.env,
    GIT_PROJECT_ROOT: gitFolder,
    GIT_HTTP_EXPORT_ALL: "1",
    PATH_INFO: url.pathname.replace(/^.*\.git/, ""),
    QUERY_STRING: url.search.slice(1),
    REQUEST_METHOD: request.method,
    CONTENT_TYPE: request.headers["content-type"] ?? "",
    CONTENT_LENGTH: String(body.length),
    HTTP_CONTENT_ENCODING: request.headers["content-encoding"] ?? "",
    GIT_PROTOCOL: request.headers["git-protocol"] ?? "",
  };
  const child = spawn("git", ["-c", "uploadpack.allowFilter=true", "http-backend"], {
    env,
    stdio: ["pipe", "pipe", "ignore"],
  });
  child.stdin.on("error", () => undefined).end(body);
  const output = Buffer.concat(await child.stdout.toArray());
  const split = output.indexOf("\r\n\r\n");
  const lines = output.toString("latin1", 0, split).split("\r\n");
  const { Status: status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: parseInt(status, 10), headers, body: output.subarray(split + 4) };
}
